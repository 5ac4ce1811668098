"""Pendragon's actions and events. Each module gives its actions first."""
