"""The Gamemaster's own tables."""
