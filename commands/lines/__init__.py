"""From a typed line to a command's words."""
