"""Purses, manors, horses, arms and treasures."""
