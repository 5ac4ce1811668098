"""Encounter characters for Mike Reeves-McMillan's Errantry."""
