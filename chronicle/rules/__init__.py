"""The rules that all systems share."""
