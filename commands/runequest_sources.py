"""RuneQuest characters, and the sources of their Will."""

from collections.abc import Callable
from typing import Any

import click

from chronicle.names import matches, words
from chronicle.refusal import Refusal
from chronicle.runequest.quester import Quester
from chronicle.runequest.tables import ATTRIBUTES, OPPOSITE, PAIR_SUM
from chronicle.runequest.templates import CULTS, CULTURES, NEW_PASSION, Template, esteem
from chronicle.runequest.vocabulary import find_source, rune
from commands import newcomers, options
from commands.console import say, say_json
from commands.lookup import Lookup
from commands.newcomers import by_name, count, known_or_new, listed, new_name, rated
from commands.options import Function, How, example, recording
from commands.params import NAME
from commands.runequest_table import questers, record_will
from events.runequest import AddQuester, CrossPlanes, SetSources, Sources
from projections.layout import table

SOURCES = [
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
]


def source_options(function: Function) -> Function:
    for option in reversed(SOURCES):
        function = option(function)
    return function


def _virtue(text: str) -> str:
    return find_source(text, OPPOSITE, "virtue")


def _template(text: str | None, templates: dict[str, Template], what: str, own: bool) -> str:
    """A name of the Gamemaster's own needs its virtues given."""
    if not text:
        return ""
    if own and not matches(text, templates):
        return new_name(text)
    way_on = "`chronicle runequest templates` lists them. For one of your own, add --esteem."
    return find_source(text, templates, what, way_on)


def _sources(held: Quester, given: dict[str, Any], forced: bool) -> Sources:
    def among(known: dict[str, int]) -> Callable[[str], str]:
        return lambda text: known_or_new(text, known, forced)

    own = [_virtue(text) for text in listed(*given["esteem"])]
    if clash := next((side for side in own if OPPOSITE[side] in own), None):
        raise Refusal(f"{clash} and {OPPOSITE[clash]} are one pair: if one is the virtue, the other is the vice.")
    culture = _template(given["culture"], CULTURES, "culture", bool(own))
    cult = _template(given["cult"], CULTS, "cult", bool(own))
    passions = by_name(given["passion"], among(held.passions))
    runes = by_name(given["rune"], lambda text: rune(known_or_new(text, held.runes, forced)))
    for template in CULTURES.get(culture, Template()), CULTS.get(cult, Template()):
        known = {words(name) for name in held.passions | passions | held.runes | runes}
        passions |= {name: NEW_PASSION for name in template.passions if words(name) not in known}
        runes |= {rune(name): 0 for name in template.runes if words(rune(name)) not in known}
    return Sources(
        attributes=by_name(given["attribute"], lambda text: find_source(text, ATTRIBUTES, "attribute")),
        allies=by_name(given["ally"], among(held.allies)),
        skills=by_name(given["skill"], among(held.skills)),
        magic=given["magic"],
        virtues=by_name(given["virtue"], _virtue),
        passions=passions,
        runes=runes,
        culture=culture,
        cult=cult,
        esteemed=_esteemed(held, culture, cult, own) if culture or cult or own else (),
    )


def _esteemed(held: Quester, culture: str, cult: str, own: list[str]) -> tuple[str, ...]:
    """The cult has its way over the culture, and the Gamemaster's own list over both."""

    def of(culture: str, cult: str) -> tuple[str, ...]:
        return esteem(CULTURES.get(culture, Template()).virtues, CULTS.get(cult, Template()).virtues)

    own_before = set(held.esteemed).difference(of(held.culture, held.cult))
    return esteem(of(culture or held.culture, cult or held.cult), own_before, own)


@click.command(epilog=example("runequest add Gluk --skill Sword=145 --virtue Brave=16 --cult Orlanth"))
@click.argument("name", type=NAME)
@source_options
@count("--fame", -(10**6), 10**6, "Fame won already.", default=0)
@newcomers.pronouns
@newcomers.npc
@recording(late=True)
def add(name: str, fame: int, pronouns: Any, npc: bool, how: How, **given: Any) -> None:
    """Add a character, and work out their Will.

    Virtues that are left out stand at 10. A culture or a cult marks the sides that it holds to be virtues, and brings
    its passions and runes.
    """
    sources = _sources(Quester(id=0, name=name, joined=0, entry=0), given, how.force)
    record_will(how, lambda _: AddQuester(newcomers.newcomer(name, pronouns, npc), sources, fame))


@click.command("set", epilog=example("runequest set gluk --skill sword=160 --rune Storm=8"))
@click.argument("name")
@source_options
@recording(late=True)
def set_values(name: str, how: How, **given: Any) -> None:
    """Change or add a source of Will, by your ruling.

    A passion or an ally at 0 is gone. Fame changes only through `fame` and `duel`.
    """

    def build(lookup: Lookup) -> SetSources:
        quester = lookup.character(name, Quester)
        if (sources := _sources(quester, given, how.force)) == Sources():
            raise click.UsageError("Give something to set, such as --skill Sword=120.")
        return SetSources(quester.id, sources)

    record_will(how, build)


@click.command(epilog=example("runequest templates"))
@options.as_json
def templates(as_json: bool) -> None:
    """List the cultures and cults, with their virtues."""
    kinds = {"cultures": CULTURES, "cults": CULTS}
    if as_json:
        say_json({kind: {name: each._asdict() for name, each in known.items()} for kind, known in kinds.items()})
        return
    for kind, known in kinds.items():
        rows = [
            (name, ", ".join([*each.virtues, *(f"{p} (a passion)" for p in each.passions), *map(rune, each.runes)]))
            for name, each in known.items()
        ]
        say(*[""] * (known is CULTS), *table((kind.capitalize(), "Virtues, passions and runes"), rows))


@click.command(epilog=example("runequest plane gluk", "runequest plane all --leave"))
@click.argument("names")
@click.option("--leave", is_flag=True, help="They come back to the world.")
@recording(late=True)
def plane(names: str, leave: bool, how: How) -> None:
    """Enter the hero plane, where runes give Will.

    NAMES is one, several with commas, or all.
    """
    record_will(how, lambda lookup: CrossPlanes(questers(lookup, names), not leave))
