"""Stat blocks typed as free text."""
