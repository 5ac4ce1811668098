"""State, the fold, deciding, dice and a transaction. It knows no game."""
