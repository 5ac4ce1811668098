"""Wounds, fights, battles and tournaments."""
