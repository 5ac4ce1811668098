"""The simulation's moves for estate."""
