"""Pendragon's rules: each decides the events that follow from an action."""
