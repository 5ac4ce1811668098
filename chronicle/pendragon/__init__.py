"""Pendragon, 6th edition. In each topic's folder, `fold.py` applies events, and the other modules decide them."""
