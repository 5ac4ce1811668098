"""Joining, names, kin, debts and death."""
