"""Importing a system's module here makes its actions and events part of the format."""

from events import campaign, corrections, pendragon

__all__ = ["campaign", "corrections", "pendragon"]
