from chronicle.fold import Happening
from events.base import Event
from events.corrections import Redone, Struck, Undone
from projections.words import Namer


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case Undone() | Redone():
            what = f"entry {event.first}" if event.first == event.last else f"entries {event.first} to {event.last}"
            return f"{'Undid' if isinstance(event, Undone) else 'Redid'} {what}"
        case Struck():
            return f"Struck entry {event.entries[0]}" + "".join(f", and its revelation {n}" for n in event.entries[1:])
    return ""
