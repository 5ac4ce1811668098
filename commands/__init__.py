"""The click commands, one module a family, and how their results look in a terminal."""
