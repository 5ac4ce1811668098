"""What a knight owns, and the Gamemaster's own tables."""

SECTION: dict[str, str] = {}
