"""Striking, amending, moving, late entries, undo, and judging an entry again."""
