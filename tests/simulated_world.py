"""The simulation's moves for world."""
