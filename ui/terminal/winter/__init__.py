"""The guided Winter."""
