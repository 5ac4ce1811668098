"""Fights and wounds."""

SECTION: dict[str, str] = {"fights.wounds": "wound heal"}
