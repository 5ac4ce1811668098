"""Importing a module here makes its actions and events part of the format."""

from events import campaign, corrections, elric, errantry, players, runequest, saga, world  # noqa: F401
from events.pendragon import (  # noqa: F401
    afflictions,
    estate,
    fights,
    glory,
    honor,
    imports,
    knights,
    passions,
    rolls,
    statistics,
    tables,
    winter,
    wounds,
)
