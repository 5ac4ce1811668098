"""The Gamemaster's own tables, and other dice."""
