"""The file format: what a Gamemaster declares, and what happens. It imports nothing of ours."""
