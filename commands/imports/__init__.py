"""Bringing sheets and records in."""
