"""The answer to `why`: which number is meant, what it is made of, and its steps."""

from msgspec import Struct

from chronicle.engine.fold import Happening
from chronicle.engine.state import Campaign, Character
from chronicle.names import find, matches, words
from chronicle.pendragon.derived import BLESSINGS
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import OPPOSITE
from chronicle.pendragon.vocabulary import modernised
from events.base import people_in
from events.pendragon.honor import HonorLost
from events.pendragon.knights import KnightJoined
from projections.reading import Reading
from projections.views.history import Cause, Life, life_of
from projections.views.sheet import values_of
from projections.views.sheet.formulas import DERIVED, TOTALS, formula, measure
from projections.views.sheet.model import Value, figure
from projections.wording.briefly import tell_of


class Step(Struct, frozen=True, gc=False):
    """`before` is None where the number first appears, and `after` where it is gone. Only Damage is not a number."""

    entry: int
    year: int
    before: Value
    after: Value
    text: str


class Account(Struct):
    stat: str
    value: Value  # None: it is gone
    steps: list[Step]
    formula: str = ""
    parts: list["Account"] = []


def find_number(reading: Reading, character: Character, text: str, life: Life | None = None) -> str:
    """What is on the sheet comes first; then its totals, and what once was on it."""
    campaign = reading.state
    facts = values_of(campaign, character)
    names = [name for name, value in facts.items() if isinstance(value, int)]
    worked_out, totals = (
        [name for name in group if name not in names and measure(campaign, character, name) is not None]
        for group in (DERIVED, TOTALS)
    )
    names += worked_out
    text = text if matches(text, names) else modernised(text)
    if exact := [name for name in (*names, *totals) if words(name) == words(text)]:
        return exact[0]
    if not matches(text, names):
        names += [name for name in _once_had(reading, life or life_of(reading, character.id)) if name not in names]
    if not matches(text, names):
        names += totals
    return find(text, names, f"number on the sheet of {character.name}", "`chronicle sheet` shows what there is.")


def _once_had(reading: Reading, life: Life) -> list[str]:
    return [name for name in life.history if life.at(name, reading.state.year)]


def account(reading: Reading, character: Character, stat: str, life: Life | None = None) -> Account:
    """`life` saves a walk. It is one that has followed every value, with causes, and it may go on to later years."""
    made_of = formula(character, stat)
    parts = list(made_of.parts) if made_of else []
    if stat == "Hit Points" and isinstance(character, Person) and character.health.wounds:
        parts.append("Hit Points lost")
    needed = {stat, *parts} - {"Age"}
    if not life or life.joined.year > reading.state.year or not all(map(life.explains, needed)):
        life = life_of(reading, character.id, [stat, *parts])
    steps = {
        name: [step for step in steps_of(reading.state, life, character, name) if step.year <= reading.state.year]
        for name in (stat, *parts)
    }
    if parts == ["Born"]:
        steps[stat] = []  # the years bring age, and no entry does
    whole, *rest = (Account(name, measure(reading.state, character, name), steps[name]) for name in (stat, *parts))
    if made_of:
        whole.formula, whole.parts = made_of.text, rest
        for part in rest:
            whole.formula = whole.formula.replace(f"{{{part.stat}}}", f"{part.stat} {figure(part.value)}")
        if isinstance(character, Person) and "Religious" in character.ideals and character.religion in BLESSINGS:
            gifts = (gift for gift in BLESSINGS[character.religion].text.split(", ") if gift.startswith(stat))
            whole.formula += "".join(f", and{gift.removeprefix(stat)} as a Religious Knight" for gift in gifts)
    return whole


def trace(reading: Reading, who: int, names: list[str]) -> dict[str, list[Step]]:
    """Every change of each, in one walk. The names are exact."""
    life = life_of(reading, who, names)
    return {name: steps_of(reading.known, life, reading.known.people[who], name) for name in names}


def steps_of(campaign: Campaign, life: Life, character: Character, name: str) -> list[Step]:
    if name == "Glory" and isinstance(character, Person):
        return [Step(row.entry, row.year, row.total - row.amount, row.total, row.reason) for row in life.ledger.rows()]
    steps, before = [], None
    for change in life.changes_of(name):
        assert change.cause
        cause = _cause(campaign, change.cause, character.id, name)
        steps.append(Step(change.entry, change.year, before, change.value, cause))
        before = change.value
    return steps


def _cause(campaign: Campaign, cause: Cause, who: int, stat: str) -> str:
    event = cause.happenings[-1].event
    if type(event) is KnightJoined:
        return "On joining the chronicle"

    def bare(happening: Happening) -> Happening:
        """The step itself says from what to what."""
        moved = "Honor" if type(happening.event) is HonorLost else getattr(happening.event, "stat", "")
        return Happening(happening.event) if stat in (moved, OPPOSITE.get(moved)) else happening

    own = [bare(happening) for happening in cause.happenings if who in people_in(happening.event)]
    parts = tell_of(who, own, campaign.name_of) or ["Time passed"]
    parts[-1] += "".join(f": rolled {roll.die} against {roll.value}" for roll in cause.rolls)
    if type(event) is HonorLost and event.source == "offence" and not cause.revealed:
        parts[-1] += f" ({event.reason})"
    if cause.revealed:
        parts.append(f"Done in secret in {cause.revealed.year} (#{cause.revealed.entry})")
    if cause.scene:
        parts.append(f"Scene: {cause.scene.title}")
    if cause.note:
        parts.append(f"Note: {cause.note}")
    return ". ".join(parts)
