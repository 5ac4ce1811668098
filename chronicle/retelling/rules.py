"""Retelling."""
