"""Importing this brings in all of RuneQuest's rules."""

from chronicle.runequest.rules import fame, sources, spending, virtues

__all__ = ["fame", "sources", "spending", "virtues"]
