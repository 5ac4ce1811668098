"""Personality Traits for Elric!"""
