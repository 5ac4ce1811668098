"""The rules of fights."""
