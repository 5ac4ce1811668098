"""The numbers on a sheet: Traits, Passions, Obsessions and Skills."""
