from chronicle.engine.fold import Happening
from events.base import Event
from events.saga import Passage, Retold, TellingRestored
from projections.wording import Namer

SHOWN = 60  # characters of a retelling, which the saga has whole


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case Retold() if event.text:
            text = " ".join(event.text.split())
            start = text if len(text) <= SHOWN else f"{text[:SHOWN].rstrip()}..."
            return f"The saga now tells {_called(event.passage)} in the table's own words: {start}"
        case Retold():
            return f"The saga now leaves out {_called(event.passage)}"
        case TellingRestored():
            return f"The saga tells {_called(event.passage)} in the program's words again"
    return ""


def _called(passage: Passage) -> str:
    return f"its {passage}" if passage.part else str(passage)
