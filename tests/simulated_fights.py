"""The simulation's moves for fights."""
