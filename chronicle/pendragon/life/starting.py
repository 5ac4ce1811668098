"""The sheet that a new knight starts with."""

from collections.abc import Iterable

from msgspec.structs import replace

from chronicle.arithmetic import divide
from chronicle.names import words
from chronicle.pendragon import tables
from chronicle.pendragon.person import Person
from chronicle.pendragon.statistics.state import head, pair_number
from chronicle.pendragon.vocabulary import kind_of_new, known_or_new, spelled
from chronicle.refusal import Option, Refusal
from events.pendragon.knights import Sheet, Station
from events.pendragon.statistics import Kind

AGE = 21
RELIGION = "Christian"


def station_for(name: str, otherwise: Station) -> Station:
    by_title: dict[str, Station] = {"sir": "knight", "dame": "knight", "lady": "lady", "squire": "squire"}
    return by_title.get("".join(words(name)[:1]), otherwise)


def station_of_a_stranger(name: str) -> Station:
    """Only a title makes a knight or a noble of someone who has no Statistics."""
    by_title: dict[str, Station] = {
        **dict.fromkeys(("king", "queen"), "king"),
        **dict.fromkeys(("duke", "duchess", "prince", "princess"), "duke"),
        **dict.fromkeys(("earl", "count", "countess"), "count"),
        **dict.fromkeys(("baron", "baroness", "lord"), "baron"),
        **dict.fromkeys(("brother", "sister", "father", "mother", "abbot", "abbess", "bishop"), "cleric"),
        "damsel": "lady",
    }
    return by_title.get("".join(words(name)[:1])) or station_for(name, "commoner")


def starting_skills(characteristics: dict[str, int]) -> dict[str, int]:
    return {
        **dict.fromkeys(tables.SKILLS_AT_FIVE, 5),
        **dict.fromkeys(tables.SKILLS_FROM_APP, max(characteristics["APP"] - 5, 0)),
        **dict.fromkeys(tables.SKILLS_FROM_DEX, divide(characteristics["DEX"], 2)),
        "Brawling": divide(characteristics["STR"], 2),
        "Literacy": 0,
    }


def read_pairs(given: dict[str, int]) -> dict[str, int]:
    """The numbers of the pairs that have a side in `given`."""
    pairs = {}
    for left, right in tables.PAIRS.items():
        if sides := [(given[trait], trait) for trait in (left, right) if trait in given]:
            value, trait = max(sides)
            if len(sides) == 2 and min(sides)[0] != max(20 - value, 0):
                raise Refusal(
                    f"{left} {given[left]} and {right} {given[right]} do not sum to 20.", "Give one side only."
                )
            pairs[left] = pair_number(trait, value)[1]
    return pairs


def with_statistics(
    sheet: Sheet, settings: Iterable[tuple[str, int]], forced: bool = False, had: Person | None = None
) -> Sheet:
    """The starting Statistics, changed by any that they had before, and by the settings, whose names are as typed."""
    had = had or Person(id=0, name=sheet.name, joined=0, entry=0)
    have = [*tables.CHARACTERISTICS, *tables.OPPOSITE, *tables.STARTING_PASSIONS, *tables.SKILLS, *had.stats.by_name()]
    given: dict[str, int] = {}
    for text, value in settings:
        # A named lord is a new name, however like "Lord" it looks.
        is_oath = head(spelled(text)) in ("Homage", "Fealty") and spelled(text) != "Homage"
        stat = known_or_new(text, dict.fromkeys(have), forced or is_oath or spelled(text) == tables.OLD_CHARGE)
        if given.setdefault(stat, value) != value:
            raise Refusal(f"{stat} is given as both {given[stat]} and {value}.", "Give it once.")

    def of(kind: Kind) -> dict[str, int]:
        named = {stat: value for stat, value in given.items() if (had.stats.kind(stat) or kind_of_new(stat)) == kind}
        return had.stats.values(kind) | named

    characteristics = dict.fromkeys(tables.CHARACTERISTICS, 12) | of("characteristic")
    sworn = any(head(stat) in ("Homage", "Fealty") for stat in of("passion")) or tables.OLD_HOMAGE in given
    if not forced and len([stat for stat in of("passion") if head(stat) == "Adoration"]) > 1:
        raise Refusal("Adoration is for one person.", "Give one; or, if you rule otherwise, add ", Option("force"), ".")
    skills = starting_skills(characteristics)
    if tables.OLD_CHARGE in given:
        del skills["Charge"]
    passions = {p: value for p, value in tables.STARTING_PASSIONS.items() if not (sworn and head(p) == "Homage")}
    return replace(
        sheet,
        characteristics=characteristics,
        traits=dict.fromkeys(tables.PAIRS, 10) | {"Valorous": 15} | had.stats.traits | read_pairs(given),
        courts=had.stats.courts,
        checks=tuple(sorted(had.stats.checks)),
        directed={stat: value for stat, value in of("directed").items() if value},
        passions={p: value for p, value in (passions | of("passion")).items() if value or p == "Honor"},
        skills=skills | of("skill"),
    )
