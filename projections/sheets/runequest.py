"""A RuneQuest character's sheet, with each source of Will."""

from typing import Any

from chronicle.engine.state import Campaign
from chronicle.runequest.quester import Quester, Source
from chronicle.runequest.tables import HERO_OVER, OPPOSITE, PAIRS
from projections.layout import heading, in_columns, table, wrap
from projections.sheets.newcomers import banner, date, particulars

CATEGORIES = ("statistics", "virtues", "deeds", "runic")


def is_withheld(quester: Quester) -> bool:
    """In the players' view of one of the Gamemaster's characters, every number but Fame is only a default."""
    return not quester.virtues


def will(quester: Quester) -> dict[str, int]:
    sources = quester.sources()
    by_category = {name: sum(each.will for each in sources if each.category == name) for name in CATEGORIES}
    return by_category | {"spent": quester.spent, "total": quester.will}


def checks(quester: Quester, negative: bool) -> list[str]:
    return [virtue for virtue, direction in quester.checks_in_order() if direction == negative]


def data(campaign: Campaign, quester: Quester) -> dict[str, Any]:
    if is_withheld(quester):
        return particulars(campaign, quester) | {"hero_plane": quester.hero_plane, "fame": quester.fame}
    return particulars(campaign, quester) | {
        "culture": quester.culture,
        "cult": quester.cult,
        "will": will(quester),
        "sources": [source._asdict() for source in quester.sources() if source.will],
        "hero": quester.will > HERO_OVER,
        "hero_plane": quester.hero_plane,
        "fame": quester.fame,
        "attributes": quester.attributes,
        "allies": quester.allies,
        "skills": quester.skills,
        "magic": quester.magic,
        "virtues": quester.all_virtues(),
        "esteemed": quester.esteemed,
        "passions": quester.passions,
        "runes": quester.runes,
        "checks": checks(quester, False),
        "negative_checks": checks(quester, True),
        "at_risk": sorted(quester.at_risk),
    }


def facts(campaign: Campaign, quester: Quester) -> dict[str, int | str]:
    plane = "hero" if quester.hero_plane else "mundane"
    if is_withheld(quester):
        return {"Name": quester.name, "Fame": quester.fame, "Plane": plane}
    return {
        "Name": quester.name,
        "Culture": quester.culture,
        "Cult": quester.cult,
        "Esteems": ", ".join(quester.esteemed),
        **{source.name: source.value for source in quester.sources()},
        "Will": quester.will,
        "Will spent": quester.spent,
        "Plane": plane,
        "Checks": ", ".join(checks(quester, False)),
        "Negative checks": ", ".join(checks(quester, True)),
        "Fame at risk on": ", ".join(sorted(quester.at_risk)),
    }


def lines(campaign: Campaign, quester: Quester) -> list[str]:
    kind = "A RuneQuest hero" if quester.will > HERO_OVER else "A RuneQuest character"
    people = [kind, quester.culture, f"of the cult of {quester.cult}" * bool(quester.cult)]
    text = banner(
        quester.name,
        date(campaign),
        ", ".join(filter(None, [*people, "played by the Gamemaster" * quester.npc])),
        "On the hero plane" * quester.hero_plane,
        f"Will spent in this scene puts Fame at risk on {', '.join(quester.at_risk)}" * bool(quester.at_risk),
    )
    if is_withheld(quester):
        return [*text, f"Fame {quester.fame:,}"]
    text += heading(f"Will {quester.will:,}") + table(("", "Will", "From"), _will_rows(quester), numeric=(1,))
    text += heading("Virtues") + in_columns([_pair(quester, *pair) for pair in PAIRS.items()], 2)
    for passion, value in sorted(quester.passions.items()):
        text += wrap(f"{passion} {value}", "     ", f"{_box(quester, passion)} ")
    return [*text, "", "[+] checked    [-] negative check    [b] both    * esteemed by culture or cult"]


def _will_rows(quester: Quester) -> list[tuple[str, str, str]]:
    rows: list[tuple[str, str, str]] = []
    sources, totals = quester.sources(), will(quester)
    for category in CATEGORIES:
        # Virtues have a table of their own, so only those that count are listed here.
        shown = [
            each
            for each in sources
            if each.category == category
            and (each.will or (category != "virtues" and each.value) or category == "runic")
        ]
        rows.append((category.capitalize(), f"{totals[category]:,}", "; ".join(_source(quester, s) for s in shown)))
    return rows + [("Spent", f"{-quester.spent:,}", "until you restore it")] * bool(quester.spent)


def _source(quester: Quester, source: Source) -> str:
    if source.category == "runic" and source.value != source.will:
        return f"{source.name} {source.value} (only on the hero plane)"
    if source.name in quester.allies:
        return f"{source.name}, POW {source.value}"
    shown = f"{source.name} {source.value:,}{'%' * (source.name in quester.skills)}"
    return shown if source.value == source.will else f"{shown} gives {source.will}"


def _box(quester: Quester, virtue: str) -> str:
    return f"[{' +-b'[((virtue, False) in quester.checks) + 2 * ((virtue, True) in quester.checks)]}]"


def _pair(quester: Quester, left: str, right: str) -> str:
    first, second = (side + "*" * (side in quester.esteemed) for side in (left, OPPOSITE[left]))
    values = f"{quester.virtue(left):>2}/{quester.virtue(right):<2}"
    return f"{_box(quester, left)} {first:<11}{values} {second:>12} {_box(quester, right)}"
