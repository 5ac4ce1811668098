"""Fights and wounds."""
