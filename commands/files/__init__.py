"""Whole campaigns, scripts, and the reading and writing of users' files."""
