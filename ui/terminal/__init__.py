"""The command line, the evening's prompt and the guided Winter."""
