"""A RuneQuest character's sheet."""

from chronicle.engine.state import Campaign
from chronicle.runequest.quester import Quester, Source
from chronicle.runequest.tables import HERO_OVER, PAIRS
from projections.render.layout import heading, in_columns, table, wrap
from projections.render.text.banner import banner
from projections.views.sheet.runequest import CATEGORIES, is_withheld, will


def lines(campaign: Campaign, quester: Quester) -> list[str]:
    kind = "A RuneQuest hero" if quester.will > HERO_OVER else "A RuneQuest character"
    people = [kind, quester.culture, f"of the cult of {quester.cult}" if quester.cult else ""]
    text = banner(
        quester.name,
        campaign.date,
        ", ".join(filter(None, [*people, "played by the Gamemaster" if quester.npc else ""])),
        "On the hero plane" if quester.hero_plane else "",
        f"Will spent in this scene puts Fame at risk on {', '.join(quester.at_risk)}" if quester.at_risk else "",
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
    if quester.spent:
        rows.append(("Spent", f"{-quester.spent:,}", "until you restore it"))
    return rows


def _source(quester: Quester, source: Source) -> str:
    if source.category == "runic" and source.value != source.will:
        return f"{source.name} {source.value} (only on the hero plane)"
    if source.name in quester.allies:
        return f"{source.name}, POW {source.value}"
    shown = f"{source.name} {source.value:,}{'%' if source.name in quester.skills else ''}"
    return shown if source.value == source.will else f"{shown} gives {source.will}"


def _box(quester: Quester, virtue: str) -> str:
    up, down = (virtue, False) in quester.checks, (virtue, True) in quester.checks
    if up and down:
        return "[b]"
    if up:
        return "[+]"
    return "[-]" if down else "[ ]"


def _pair(quester: Quester, left: str, right: str) -> str:
    first, second = (side + ("*" if side in quester.esteemed else "") for side in (left, right))
    values = f"{quester.virtue(left):>2}/{quester.virtue(right):<2}"
    return f"{_box(quester, left)} {first:<11}{values} {second:>12} {_box(quester, right)}"
