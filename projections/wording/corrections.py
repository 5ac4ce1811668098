from chronicle.engine.fold import Happening
from chronicle.names import either
from events.base import Event
from events.corrections import Redone, Struck, Undone
from projections.render.layout import spans
from projections.wording import Namer


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case Undone() | Redone():
            what = f"entry {event.first}" if event.first == event.last else f"entries {event.first} to {event.last}"
            return f"{'Undid' if isinstance(event, Undone) else 'Redid'} {what}"
        case Struck():
            which = f"{'entries' if len(event.entries) > 1 else 'entry'} {either(spans(event.entries), 'and')}"
            line = f"Dropped {which}, as the knight was out of play by then" if event.lapsed else f"Struck {which}"
            return f"{line}. It is no longer Winter" if event.ends_winter else line
    return ""
