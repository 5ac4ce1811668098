"""The write side: state and its fold, the rules, the store and the importers."""

from chronicle import games  # noqa: F401 (so that the engine is never used without them)
