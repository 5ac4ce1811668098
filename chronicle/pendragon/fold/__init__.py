"""What Pendragon's events do to a knight. Importing a module registers its appliers."""

from chronicle.pendragon.fold import afflictions, life, renown, statistics, winter

__all__ = ["afflictions", "life", "renown", "statistics", "winter"]
