"""What a knight owns, and the Gamemaster's own tables."""
