"""Importing a module here makes its actions and events part of the format."""

from events import campaign, corrections, elric, errantry, pendragon, runequest

__all__ = ["campaign", "corrections", "elric", "errantry", "pendragon", "runequest"]
