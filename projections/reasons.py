"""The answer to `why`: which number is meant, what it is made of, and its steps."""

from collections.abc import Iterator

from msgspec import Struct

from chronicle.engine.state import Character
from chronicle.names import find, matches, words
from chronicle.pendragon.derived import BLESSINGS
from chronicle.pendragon.person import Person
from chronicle.pendragon.vocabulary import modernised
from projections.layout import heading, table, wrap
from projections.numbers import DERIVED, TOTALS, Value, formula, measure
from projections.reading import Reading
from projections.sheets import sheet_of
from projections.why import Step, ever_held, trace


class Account(Struct):
    stat: str
    value: Value  # None: it is gone
    steps: list[Step]
    formula: str = ""
    parts: list["Account"] = []


def find_number(reading: Reading, character: Character, text: str) -> str:
    """What is on the sheet comes first; then its totals, and what once was on it."""
    campaign = reading.state
    facts = sheet_of(character).facts(campaign, character)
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
        names += [name for name in ever_held(reading, character.id) if name not in names]
    if not matches(text, names):
        names += totals
    return find(text, names, f"number on the sheet of {character.name}", "`chronicle sheet` shows what there is.")


def account(reading: Reading, character: Character, stat: str) -> Account:
    made_of = formula(character, stat)
    parts = list(made_of.parts) if made_of else []
    if stat == "Hit Points" and isinstance(character, Person) and character.health.wounds:
        parts.append("Hit Points lost")
    steps = trace(reading, character.id, [stat, *parts])
    if parts == ["Born"]:
        steps[stat] = []  # the years bring age, and no entry does
    whole, *rest = (Account(name, measure(reading.state, character, name), steps[name]) for name in (stat, *parts))
    if made_of:
        whole.formula, whole.parts = made_of.text, rest
        for part in rest:
            whole.formula = whole.formula.replace(f"{{{part.stat}}}", f"{part.stat} {_figure(part.value)}")
        if isinstance(character, Person) and "Religious" in character.ideals and character.religion in BLESSINGS:
            gifts = (gift for gift in BLESSINGS[character.religion].text.split(", ") if gift.startswith(stat))
            whole.formula += "".join(f", and{gift.removeprefix(stat)} as a Religious Knight" for gift in gifts)
    return whole


def lines(name: str, found: Account) -> Iterator[str]:
    state = "is gone" if found.value is None else _figure(found.value)
    yield from wrap(f"{name}: {found.stat} {state}", "  ", "")
    if found.formula:
        yield from wrap(f"It is {found.formula}.", "  ", "")
    if found.steps or not found.parts:
        yield from ("", *_steps(found.steps))
    for part in found.parts:
        yield from (wrapped for line in heading(f"{part.stat}: {_figure(part.value)}") for wrapped in wrap(line))
        yield from _steps(part.steps)


def _figure(value: Value) -> str:
    return f"{value:,}" if isinstance(value, int) else value or "none"


def _steps(steps: list[Step]) -> list[str]:
    def moved(step: Step) -> str:
        after = "gone" if step.after is None else _figure(step.after)
        return after if step.before is None else f"{_figure(step.before)} → {after}"

    cells = ((str(step.year), f"#{step.entry}", moved(step), step.text) for step in steps)
    return table(("Year", "Entry", "Value", "Cause"), cells, numeric=(1, 2)) if steps else ["No entry has moved it."]
