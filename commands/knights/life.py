"""A knight joins, changes, and leaves."""

from typing import Any

import click

from chronicle.engine.scribe import Declaration
from chronicle.names import pronouns_for
from chronicle.pendragon.life import starting
from chronicle.pendragon.life.starting import station_for
from chronicle.pendragon.tables import STATIONS
from chronicle.pendragon.vocabulary import find_faith
from chronicle.refusal import Command, Refusal
from commands import answers, options
from commands.answers import Recorded
from commands.definition import declares, writes
from commands.job import Job
from commands.lookup import Lookup
from commands.params import GLORY, NAME, TEXT, YEAR, Number, Setting, Word
from events.base import Action
from events.pendragon import knights
from events.pendragon.estate import AddThing, Details
from events.pendragon.honor import Pardon
from events.pendragon.knights import Particulars, Sheet

STATION = Word("station", STATIONS)
born = click.option("--born", type=YEAR, metavar="Y", help="The year of birth.")
religion = click.option("--religion", type=NAME, metavar="R", help="Christian, Pagan, Wodanic, Heathen or another.")
settings = click.option(
    "--set", "settings", type=Setting(), multiple=True, help="A Statistic's value. Repeat for more."
)
opening_glory = click.option("--glory", type=GLORY, default=0, metavar="N", help="Glory won already.")


@writes(
    'knight add "Dame Lynelle" --set Modest=13 --set "Hate (Saxons)=16" --glory 1200',
    'knight add "Sir Bors" --armor 10 --shield 6',
    extra=options.of_recording(),
)
@click.argument("name", type=NAME)
@settings
@born
@religion
@opening_glory
@options.pronouns
@click.option("--station", type=STATION, help="From commoner to king. By default, knight.")
@click.option("--prestige", type=Number(0, 99), default=0, metavar="N", help="Prestige Rewards still to spend.")
@click.option("--armor", type=Number(0, 99), metavar="N", help="They come with an item, Armor, of this value.")
@click.option("--shield", type=Number(0, 99), metavar="N", help="They come with an item, Shield, of this value.")
@click.option("--npc", is_flag=True, help="You play them, and they take no Winter steps.")
@options.hidden
def add(
    job: Job,
    name: str,
    settings: tuple[tuple[str, int], ...],
    born: int | None,
    religion: str | None,
    glory: int,
    pronouns: Any,
    station: Any,
    prestige: int,
    armor: int | None,
    shield: int | None,
    npc: bool,
    hidden: bool,
) -> Recorded:
    """Add a knight, with the starting values or your own.

    A new knight is 21 and Christian, with Traits at 10 but Valorous 15, Characteristics at 12, the common Passions
    and the starting Skills.
    """

    def joining(lookup: Lookup) -> Action:
        year = born or lookup.campaign.year - starting.AGE
        faith = find_faith(religion, lookup.force) if religion else starting.RELIGION
        rank = station or station_for(name, "knight")
        sheet = Sheet(name, pronouns or pronouns_for(name), year, faith, rank, npc or hidden, glory, prestige)
        return knights.AddKnight(starting.with_statistics(sheet, settings, lookup.force), hidden)

    arms = []
    if armor:
        arms.append(Details("item", "Armor", armor=armor))
    if shield:
        arms.append(Details("item", "Shield", shield=shield))
    if arms and (job.amending or job.is_late()):
        cause = "Armor and a shield are entries of their own, so they cannot be part of a late entry or an amendment."
        raise Refusal(cause, "Leave them out, and then use ", Command("item add"), ".")
    answer = job.declare(joining)
    for details in arms:
        joined = answer.told[0][0].entry.events[0]
        assert isinstance(joined, knights.KnightJoined)
        moment = job.scribe.record(Declaration(AddThing(joined.who, details)))
        answer.told += answers.of_moments(job.scribe.campaign, [moment]).told
    return answer


@declares('knight rename bors "Sir Bors the Bold"')
@click.argument("name", metavar="KNIGHT")
@click.argument("new_name", type=NAME, metavar="NAME")
def rename(lookup: Lookup, name: str, new_name: str) -> Action:
    """Give a new name. Earlier years keep the old one."""
    return knights.Rename(lookup.knight(name).id, new_name)


@declares("knight edit bors --religion Pagan")
@click.argument("name", metavar="KNIGHT")
@born
@religion
@options.pronouns
@click.option("--npc/--player", default=None, help="Who plays them from now on.")
@click.option("--can-bear/--cannot-bear", default=None, help="For childbirth. By default, those called she can.")
def edit(lookup: Lookup, name: str, religion: str | None, **given: Any) -> Action:
    """Change a birth year, faith, pronouns or who plays them."""
    particulars = Particulars(religion=find_faith(religion, lookup.force) if religion else None, **given)
    if particulars == Particulars():
        raise click.UsageError("Say what changes, with one of the options.")
    return knights.EditKnight(lookup.knight(name).id, particulars)


@declares('knight pardon kay "The king forgave him at Pentecost"')
@click.argument("name", metavar="KNIGHT")
@click.argument("reason", type=TEXT)
def pardon(lookup: Lookup, name: str, reason: str) -> Action:
    """Lift the sentence of a grievous dishonor."""
    return Pardon(lookup.knight(name).id, reason)


@declares('knight retire bors "Went to pray for his sins" --hermitage')
@click.argument("name", metavar="KNIGHT")
@click.argument("reason", type=TEXT)
@click.option("--hermitage", is_flag=True, help="To do penance, which ends every Obsession.")
def retire(lookup: Lookup, name: str, reason: str, hermitage: bool) -> Action:
    """Take a knight out of play for good."""
    return knights.Retire(lookup.knight(name).id, reason, hermitage)


@declares('knight die bors "Fell at Badon"')
@click.argument("name", metavar="KNIGHT")
@click.argument("reason", type=TEXT)
def die(lookup: Lookup, name: str, reason: str) -> Action:
    """Record a death."""
    return knights.DeclareDead(lookup.knight(name).id, reason)
