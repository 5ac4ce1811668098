"""A life, told from the chronicle alone."""

from collections.abc import Iterable

from events.pendragon.glory import GloryAwarded
from projections.reading import Reading
from projections.saga.story import Chapter, Saga, Sentence


def sagas(reading: Reading, whos: Iterable[int]) -> list[Saga]:
    """The Gamemaster's version, unless the reading is the players'."""
    told: dict[int, list[Sentence]] = {who: [] for who in whos}
    for _, moment in reading.walk():
        for happening in moment.happenings:
            if isinstance(event := happening.event, GloryAwarded) and event.who in told and event.source == "deed":
                told[event.who].append(Sentence(f"{event.reason}.", (moment.entry.number,)))
    state = reading.state
    return [
        Saga(who, f"The Saga of {state.name_of(who)}", "", [Chapter("Deeds", state.first_year, state.year, [said])])
        for who, said in told.items()
    ]
