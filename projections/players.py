"""The one filter that decides what players may see. It stands before every projection that is meant for sharing."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from events.base import About, Event, Private
from events.corrections import Struck, Withheld
from events.entry import Entry
from events.pendragon.afflictions import AfflictionBegan, AfflictionLoomed, AfflictionProlonged
from events.pendragon.honor import IdealLost, IdealWon, Readmitted
from events.pendragon.knights import KnightJoined
from events.pendragon.rolls import FoeRolled


def for_players(entries: Iterable[Entry], sealed: set[int], npcs: set[int]) -> Iterator[Entry]:
    """Without sealed secrets, the Gamemaster's notes and reasons, or the Statistics of the Gamemaster's characters.

    Actions are withheld as well, so that what is shown rests on events alone.
    """
    for entry in entries:
        if entry.identity in sealed:
            continue
        events = tuple(shown for event in entry.events if (shown := _shown(event, npcs)))
        if events or entry.note or entry.secret:
            dice = entry.dice if events == entry.events else ()
            yield replace(
                entry, action=Withheld(), events=events, dice=dice, gm_note="", why="", source="", recorded=""
            )


def _shown(event: Event, npcs: set[int]) -> Event | None:
    if not (isinstance(event, About) and event.who in npcs):
        return None if isinstance(event, Struck | FoeRolled) else event
    if isinstance(event, KnightJoined):
        numbers = ("characteristics", "traits", "directed", "passions", "courts", "skills")
        return replace(event, sheet=replace(event.sheet, checks=(), **{field: {} for field in numbers}))
    if isinstance(event, AfflictionBegan | AfflictionLoomed | AfflictionProlonged):
        return replace(event, passion="")
    if isinstance(event, IdealWon | IdealLost):
        return type(event)(event.who, event.ideal)
    if isinstance(event, Readmitted):
        return Readmitted(event.who)
    return None if isinstance(event, Private) else event
