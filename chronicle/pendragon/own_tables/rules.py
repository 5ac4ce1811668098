"""Rolling on them."""
