"""Telling what a file keeps from the players."""
