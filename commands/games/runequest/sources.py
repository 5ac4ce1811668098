"""RuneQuest characters, and the sources of their Will."""

from collections.abc import Callable
from typing import Any

import click

from chronicle.names import matches
from chronicle.refusal import Command, Refusal
from chronicle.runequest.quester import Quester
from chronicle.runequest.tables import ATTRIBUTES, OPPOSITE, PAIR_SUM
from chronicle.runequest.templates import CULTS, CULTURES, Template, brought_by, esteemed
from chronicle.runequest.vocabulary import find_source, rune
from commands import options
from commands.answers import Shown
from commands.definition import declares, shows
from commands.games import newcomers
from commands.games.newcomers import by_name, count, known_or_new, new_name, rated
from commands.games.runequest.party import wills
from commands.job import Job
from commands.lookup import Lookup, is_all, listed
from commands.params import NAME
from events.base import Action
from events.runequest import AddQuester, CrossPlanes, SetSources, Sources
from projections.render.layout import table

source_options = options.stacked(
    rated("--attribute", 0, 999, "STR, CON, SIZ, INT, POW, DEX, APP or CHA."),
    rated("--ally", 0, 999, "The POW of an allied spirit or familiar, but not of a bound spirit."),
    rated("--skill", 0, 999, "A skill's percentage."),
    count("--magic", 0, 999, "Points known of spirit magic, reusable divine magic and sorcery."),
    rated("--virtue", 0, PAIR_SUM, "Either side of a pair."),
    rated("--passion", 0, PAIR_SUM, "A passion of any name."),
    rated("--rune", 0, 999, "The Will that a rune gives on the hero plane."),
    click.option("--culture", type=NAME, help="One that `runequest templates` lists, or your own with --esteem."),
    click.option("--cult", type=NAME, help="Likewise."),
    click.option("--esteem", multiple=True, metavar="VIRTUE,...", help="Sides that their people hold to be virtues."),
)


def _virtue(text: str) -> str:
    return find_source(text, OPPOSITE, "virtue")


def _template(text: str | None, templates: dict[str, Template], what: str, own: bool) -> str:
    """A name of the Gamemaster's own needs its virtues given."""
    if not text:
        return ""
    if own and not matches(text, templates):
        return new_name(text)
    way_on = (Command("runequest templates"), " lists them. For one of your own, add --esteem.")
    return find_source(text, templates, what, *way_on)


def _sources(held: Quester, given: dict[str, Any], forced: bool) -> Sources:
    def among(known: dict[str, int]) -> Callable[[str], str]:
        return lambda text: known_or_new(text, known, forced)

    own = [_virtue(text) for text in listed(*given["esteem"])]
    for side in own:
        if OPPOSITE[side] in own:
            raise Refusal(f"{side} and {OPPOSITE[side]} are one pair: if one is the virtue, the other is the vice.")
    culture = _template(given["culture"], CULTURES, "culture", bool(own))
    cult = _template(given["cult"], CULTS, "cult", bool(own))
    passions = by_name(given["passion"], among(held.passions))
    runes = by_name(given["rune"], lambda text: rune(known_or_new(text, held.runes, forced)))
    new_passions, new_runes = brought_by(culture, cult, held.passions | passions | held.runes | runes)
    return Sources(
        attributes=by_name(given["attribute"], lambda text: find_source(text, ATTRIBUTES, "attribute")),
        allies=by_name(given["ally"], among(held.allies)),
        skills=by_name(given["skill"], among(held.skills)),
        magic=given["magic"],
        virtues=by_name(given["virtue"], _virtue),
        passions=passions | new_passions,
        runes=runes | new_runes,
        culture=culture,
        cult=cult,
        esteemed=esteemed(held, culture, cult, own) if culture or cult or own else (),
    )


@declares("runequest add Gluk --skill Sword=145 --virtue Brave=16 --cult Orlanth", watch=wills)
@click.argument("name", type=NAME)
@source_options
@count("--fame", -(10**6), 10**6, "Fame won already.", default=0)
@options.pronouns
@newcomers.npc
def add(lookup: Lookup, name: str, fame: int, pronouns: Any, npc: bool, **given: Any) -> Action:
    """Add a character, and work out their Will.

    Virtues that are left out stand at 10. A culture or a cult marks the sides that it holds to be virtues, and brings
    its passions and runes.
    """
    sources = _sources(Quester(id=0, name=name, joined=0, entry=0), given, lookup.force)
    return AddQuester(newcomers.newcomer(name, pronouns, npc), sources, fame)


@declares("runequest set gluk --skill sword=160 --rune Storm=8", name="set", watch=wills)
@click.argument("name")
@source_options
def set_values(lookup: Lookup, name: str, **given: Any) -> Action:
    """Change or add a source of Will, by your ruling.

    A passion or an ally at 0 is gone. Fame changes only through `fame` and `duel`.
    """
    quester = lookup.character(name, Quester)
    if (sources := _sources(quester, given, lookup.force)) == Sources():
        raise click.UsageError("Give something to set, such as --skill Sword=120.")
    return SetSources(quester.id, sources)


@shows("runequest templates")
def templates(job: Job) -> Shown:
    """List the cultures and cults, with their virtues."""
    kinds = {"cultures": CULTURES, "cults": CULTS}
    lines: list[str] = []
    for kind, known in kinds.items():
        rows = [
            (name, ", ".join([*each.virtues, *(f"{p} (a passion)" for p in each.passions), *map(rune, each.runes)]))
            for name, each in known.items()
        ]
        lines += ["", *table((kind.capitalize(), "Virtues, passions and runes"), rows)]
    data = {kind: {name: each._asdict() for name, each in known.items()} for kind, known in kinds.items()}
    return Shown(data, lambda: lines[1:])


@declares("runequest plane gluk", "runequest plane all --leave", watch=wills)
@click.argument("names")
@click.option("--leave", is_flag=True, help="They come back to the world.")
def plane(lookup: Lookup, names: str, leave: bool) -> Action:
    """Enter the hero plane, where runes give Will.

    NAMES is one, several with commas, or all.
    """
    return CrossPlanes(lookup.ids(names, Quester), not leave, is_all(names))
