"""The one filter that decides what players may see. It stands before every projection that is meant for sharing."""

from collections.abc import Container, Iterable, Iterator

from events.base import Event
from events.corrections import Withheld
from events.entry import Entry
from events.kinds import CARRIERS, EVENTS, Screen

_WITHHELD = Withheld()


def for_players(entries: Iterable[Entry], sealed: Container[int], screen: Screen) -> Iterator[Entry]:
    """Each event in the form that its kind allows, and of the entry's own fields only those that are named here.

    Actions are withheld as well, so that what is shown rests on events alone.
    """
    for entry in entries:
        if entry.identity in sealed:
            continue
        events = tuple(shown for event in entry.events if (shown := EVENTS[type(event)](event, screen)))
        note = entry.note
        if entry.by:
            events = tuple(event.in_a_players_entry() for event in events)
        if screen.hidden:
            events, note = _without_the_hidden(entry, events, screen)
        if events or note or entry.secret:
            yield Entry(
                *(entry.format, entry.rules, entry.number, entry.batch, entry.year, entry.day, "", _WITHHELD, events),
                winter=entry.winter,
                dice=entry.dice if events == entry.events else (),
                ids=tuple(each for each in entry.ids if each not in screen.hidden),
                note=note,
                secret=entry.secret,
                forced=entry.forced,
                late=entry.late,
                after=entry.after,
                amends=entry.amends,
                moved=entry.moved,
                by=entry.by,
            )


def _without_the_hidden(entry: Entry, events: tuple[Event, ...], screen: Screen) -> tuple[tuple[Event, ...], str]:
    """The events that are left, and the note. That goes if it may be about what was taken out."""
    from chronicle.engine.hiding import Hiding, may_change  # only a campaign that hides something loads it

    if not may_change(entry, screen):
        return events, entry.note
    hiding = Hiding(entry, screen)
    concerned = [event for event in entry.events if hiding.concerns(event)]
    if any(type(event) in CARRIERS for event in concerned):
        events = tuple(event for event in events if getattr(event, "who", 0) in entry.ids)
    left = tuple(shown for event in events if (shown := hiding.event(event)))
    if concerned and (not left or any(hiding.event(event) is None for event in concerned)):
        return left, ""
    return left, hiding.text(entry.note)
