"""Inspiration, Madness, Melancholy and Misery."""
