"""From events to facts: what each one means for a life, and what it calls back to."""

from chronicle.engine.fold import Happening
from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person
from events.base import people_in
from events.campaign import Noted
from events.pendragon.knights import KnightDied, Knighted, Married
from projections.saga.facts import Mark, Witness
from projections.saga.shapes import ends_sentence
from projections.saga.sifting import deeds, heart, kin, other_games, rolls

_SIFTERS = {
    "knights": kin.sift,
    "wounds": kin.sift,
    "winter": kin.sift_winter,
    "glory": deeds.sift,
    "honor": deeds.sift,
    "rolls": rolls.sift,
    "passions": heart.sift,
    "afflictions": heart.sift_affliction,
    "statistics": heart.sift_statistic,
    "elric": other_games.sift_elric,
    "runequest": other_games.sift_runequest,
    "errantry": other_games.sift_errantry,
}


def touched(campaign: Campaign, happening: Happening, entry: int, deaths: dict[int, Mark]) -> list[int]:
    """Those whom an event names, and the near kin of one who dies, weds or is knighted."""
    event = happening.event
    people = people_in(event)
    if isinstance(event, KnightDied | Knighted | Married):
        knight = campaign.get(event.who, Person)
        near = knight.kin.parents
        if isinstance(event, KnightDied):
            deaths[event.who] = Mark(campaign.year, entry, "" if event.of else event.reason)
            near = [*near, *knight.kin.spouses, *knight.kin.children]
        people += [who for who in near if not campaign.get(who, Person).dead]
    return list(dict.fromkeys(people)) if len(people) > 1 else people


def sift(witness: Witness, happening: Happening) -> None:
    event = happening.event
    if isinstance(event, Noted):
        witness.add("note", event.text, event.text, more=min(len(event.text) // 20, 15))
    elif sifter := _SIFTERS.get(type(event).__module__.rpartition(".")[2]):
        sifter(witness, event, happening)


def closed(text: str) -> str:
    return text if ends_sentence(text) else f"{text}."
