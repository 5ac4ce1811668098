"""From events to beats, a module for each topic."""

from projections.saga.beats import contests, family, fights, holdings, notes, other_games, passions, renown  # noqa: F401
