"""Foes, exchanges, battles and tournaments."""
