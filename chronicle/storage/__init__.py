"""The campaign's file, and copies of it."""
