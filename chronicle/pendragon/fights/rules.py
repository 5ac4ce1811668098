"""Importing this brings in the rule for each action of a fight."""

from chronicle.pendragon.fights import battles, combat, tournaments  # noqa: F401
