"""Pendragon, 6th edition. The state applies events; `rules/` decides them."""
