"""Numbers that a table may change: each with its default, meaning, least and most."""

NUMBERS: dict[str, tuple[int, str, int, int]] = {}
