"""The Winter Phase."""
