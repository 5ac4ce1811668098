from chronicle.engine.fold import Happening
from events.base import Event
from projections.wording import Namer


def tell(event: Event, happening: Happening, name: Namer) -> str:
    return "The answers to an import's questions are kept"
