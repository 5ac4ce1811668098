"""The one filter that decides what players may see. It stands before every projection that is meant for sharing."""

from collections.abc import Container, Iterable, Iterator

from msgspec.structs import replace

from events.corrections import Withheld
from events.entry import Entry
from events.kinds import EVENTS, Screen

_WITHHELD = Withheld()


def for_players(entries: Iterable[Entry], sealed: Container[int], screen: Screen) -> Iterator[Entry]:
    """Each event in the form that its kind allows, and of the entry's own fields only those that are named here.

    Actions are withheld as well, so that what is shown rests on events alone.
    """
    for entry in entries:
        if entry.identity in sealed:
            continue
        events = tuple(shown for event in entry.events if (shown := EVENTS[type(event)](event, screen)))
        if events or entry.note or entry.secret:
            bare = Entry(
                entry.format, entry.rules, entry.number, entry.batch, entry.year, entry.day, "", _WITHHELD, events
            )
            yield replace(
                bare,
                winter=entry.winter,
                dice=entry.dice if events == entry.events else (),
                ids=entry.ids,
                note=entry.note,
                secret=entry.secret,
                forced=entry.forced,
                late=entry.late,
                after=entry.after,
                amends=entry.amends,
                moved=entry.moved,
                by=entry.by,
            )
