"""Pendragon's actions and events. Each module gives its actions first."""

from events.pendragon import afflictions, glory, honor, knights, passions, rolls, statistics, winter

__all__ = ["afflictions", "glory", "honor", "knights", "passions", "rolls", "statistics", "winter"]
