"""Rolls and contests."""
