"""Importing a module registers its rules."""

from chronicle.pendragon.rules import (
    afflictions,
    contests,
    cures,
    dynasty,
    glory,
    honor,
    knights,
    obsessions,
    passions,
    rolls,
    statistics,
    winter,
)

__all__ = [
    "afflictions",
    "contests",
    "cures",
    "dynasty",
    "glory",
    "honor",
    "knights",
    "obsessions",
    "passions",
    "rolls",
    "statistics",
    "winter",
]
