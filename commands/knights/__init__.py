"""A knight's life and family."""
