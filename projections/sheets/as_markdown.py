"""A character's sheet as Markdown, for a wiki."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec import to_builtins

from chronicle.engine.state import Campaign, Character
from chronicle.pendragon import derived
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import FAMOUS, PAIRS
from chronicle.pendragon.vocabulary import value_text
from projections.markdown import escape, table
from projections.sheets import pendragon, sheet_of

CHECK = " ✓"
_IN_THE_TITLE = ("name", "system", "year", "npc", "pronouns")


def text(campaign: Campaign, character: Character) -> str:
    when = f"{'Winter of ' * campaign.winter}{campaign.year}"
    whose = ", played by the Gamemaster" * character.npc
    blocks = [[f"# {escape(character.name)}"], [f"{escape(campaign.title)}, {when}. {character.system}{whose}."]]
    if isinstance(character, Person):
        blocks += _knight(campaign, character)
    else:
        blocks += _anyone(to_builtins(sheet_of(character).data(campaign, character)))
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _knight(campaign: Campaign, knight: Person) -> Iterator[list[str]]:
    kin = {
        "Parents": knight.kin.parents,
        "Married": knight.kin.spouses,
        "Children": knight.kin.children,
        "Squires": knight.kin.squires,
    }
    yield _facts(
        {
            "Station": [knight.station, *knight.titles],
            "Religion": knight.religion,
            "Born": knight.born,
            "Died": knight.died,
            "Age": None if knight.dead else knight.age(campaign.year),
            "Glory": f"{knight.glory:,}, {derived.rank(campaign, knight.glory)}" * knight.noble,
            "Yearly Glory": [f"{amount:,} for {reason}" for reason, amount in knight.standing_glory.items()],
            "Prestige Rewards due": knight.prestige_due or None,
            "Ideals": sorted(knight.ideals),
            **{tie: [campaign.name_of(who) for who in people] for tie, people in kin.items()},
            "Now": "; ".join(pendragon.conditions(campaign, knight)),
        }
    )
    checks = pendragon.checks(knight)

    def name(stat: str) -> str:
        famous = knight.stats.kind(stat) in ("trait", "passion") and knight.value(stat) >= FAMOUS
        return (f"**{escape(stat)}**" if famous else escape(stat)) + CHECK * (stat in checks)

    def value(stat: str) -> str:
        return value_text(knight.value(stat))

    if own := knight.stats.characteristics:
        yield from _section("Characteristics", list(own), [[str(number) for number in own.values()]], range(len(own)))
    if values := derived.derived(knight):
        shown = {_label(key).title(): str(number) for key, number in values._asdict().items() if number}
        if knight.health.wounds:
            shown["Hit Points"] = f"{values.hit_points - knight.health.wounds} of {values.hit_points}"
        yield table(list(shown), [list(shown.values())], range(len(shown)))
    pairs = [
        (name(left), value(left), value(right), name(right)) for left, right in PAIRS.items() if knight.stats.traits
    ]
    yield from _section("Traits", ("Trait", "Value", "Value", "Opposite"), pairs, [1, 2])
    directed = [(name(stat), str(number)) for stat, number in sorted(knight.stats.directed.items())]
    yield from _section("Directed Traits and Obsessions", ("Name", "Value"), directed, [1])
    passions = sorted((knight.stats.court(passion) or "", passion) for passion in knight.stats.passions)
    yield from _section("Passions", ("Passion", "Value", "Court"), [(name(p), value(p), c) for c, p in passions], [1])
    skills = [(name(skill), value(skill)) for skill in sorted(knight.stats.skills, key=str.casefold)]
    yield from _section("Skills", ("Skill", "Value"), skills, [1])
    if knight.stats.traits:
        yield [f"A{CHECK} is a check for experience. What is Famous or Exalted is in bold."]


def _anyone(data: Mapping[str, Any]) -> Iterator[list[str]]:
    """From the sheet's JSON, so that a system needs nothing more to be shown."""
    plain = {key: value for key, value in data.items() if key not in _IN_THE_TITLE and not _is_table(value)}
    yield _facts({_label(key): value for key, value in plain.items()})
    for key, value in data.items():
        if _is_table(value):
            rows = [{"name": _label(k), "value": v} for k, v in value.items()] if isinstance(value, dict) else value
            columns = list(rows[0]) if rows else []
            numeric = [n for n, column in enumerate(columns) if all(type(row[column]) is int for row in rows)]
            cells = [[_shown(row[column]) for column in columns] for row in rows]
            yield from _section(_label(key), list(map(_label, columns)), cells, numeric)


def _is_table(value: object) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and any(isinstance(row, dict) for row in value))


def _section(
    title: str, header: Sequence[str], rows: Sequence[Sequence[str]], numeric: Sequence[int]
) -> Iterator[list[str]]:
    if rows:
        yield [f"## {title}"]
        yield table(header, rows, numeric)


def _facts(facts: Mapping[str, object]) -> list[str]:
    return [f"- **{label}:** {shown}" for label, value in facts.items() if (shown := _shown(value))]


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{escape(str(key))} {shown}" for key, part in value.items() if (shown := _shown(part)))
    if isinstance(value, list | tuple):
        return ", ".join(map(_shown, value))
    if value is None or isinstance(value, bool):
        return "yes" * bool(value)
    return str(value) if isinstance(value, int) else escape(str(value))


def _label(key: str) -> str:
    if key == "pow":
        return "POW"
    return (key[:1].upper() + key[1:]).replace("_", " ") if key.islower() else key
