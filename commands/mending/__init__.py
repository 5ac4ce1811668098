"""Corrections and house rules."""
