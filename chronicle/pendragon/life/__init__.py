"""Joining, names, kin, wounds and death."""
