"""People, places and threads."""

SECTION: dict[str, str] = {}
