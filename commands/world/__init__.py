"""People, places and threads."""
