"""Elric, RuneQuest and Errantry."""
