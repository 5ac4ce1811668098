"""Encounter characters for Errantry."""
