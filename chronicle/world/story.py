"""The rules of people, places and threads."""
