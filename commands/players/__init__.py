"""Players, their keys, and the rolls that are asked of them."""
