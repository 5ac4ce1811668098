"""A knight joins, changes, and leaves."""

from typing import Any, get_args

import click

from chronicle.dice import Dice
from chronicle.names import pronouns_for
from chronicle.pendragon import starting
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.knight import Knight
from chronicle.pendragon.starting import station_for
from chronicle.pendragon.tables import COURTS, STATIONS
from chronicle.pendragon.vocabulary import find_faith
from chronicle.scribe import Scribe
from commands.answers import Answer
from commands.lookup import Lookup
from commands.options import How, example, recording
from commands.params import GLORY, NAME, TEXT, YEAR, Number, Setting, Word
from commands.recording import Build, enter, record, transact
from events.base import Action, Pronouns
from events.pendragon import knights
from events.pendragon.honor import Pardon
from events.pendragon.knights import Particulars, Sheet

STATION = Word("station", STATIONS)
born = click.option("--born", type=YEAR, metavar="Y", help="The year of birth.")
pronouns = click.option(
    "--pronouns", type=Word("pronoun", get_args(Pronouns)), help="By default, as the title suggests."
)
religion = click.option("--religion", type=NAME, metavar="R", help="Christian, Pagan, Wodanic, Heathen or another.")
settings = click.option(
    "--set", "settings", type=Setting(), multiple=True, help="A Statistic's value. Repeat for more."
)
opening_glory = click.option("--glory", type=GLORY, default=0, metavar="N", help="Glory won already.")


def joins(how: How, build: Build) -> None:
    """A sheet that arrives with a court over its limit is accepted, and pointed out."""

    def work(scribe: Scribe, dice: Dice, chosen: tuple[str, ...]) -> Answer:
        answer = enter(scribe, how, build, dice, chosen)
        limit = number(scribe.campaign, "court-limit")
        for event in answer.told[0][0].entry.events:
            if isinstance(event, knights.KnightJoined):
                totals = {court: scribe.campaign.get(event.who, Knight).court_total(court) for court in COURTS}
                over = {court: total for court, total in totals.items() if total > limit}
                answer.remarks += [
                    f"The {c} court is {t}, over its limit of {limit}: it cannot grow." for c, t in over.items()
                ]
        return answer

    transact(how, work)


@click.command(epilog=example('knight add "Dame Lynelle" --set Modest=13 --set "Hate (Saxons)=16" --glory 1200'))
@click.argument("name", type=NAME)
@settings
@born
@religion
@opening_glory
@pronouns
@click.option("--station", type=STATION, help="From commoner to king. By default, knight.")
@click.option("--prestige", type=Number(0, 99), default=0, metavar="N", help="Prestige Rewards still to spend.")
@click.option("--npc", is_flag=True, help="You play them, and they take no Winter steps.")
@recording(late=True)
def add(
    name: str,
    settings: tuple[tuple[str, int], ...],
    born: int | None,
    religion: str | None,
    glory: int,
    pronouns: Any,
    station: Any,
    prestige: int,
    npc: bool,
    how: How,
) -> None:
    """Add a knight, with the starting values or your own.

    A new knight is 21 and Christian, with Traits at 10 but Valorous 15, Characteristics at 12, the common Passions
    and the starting Skills.
    """

    def build(lookup: Lookup) -> Action:
        sheet = Sheet(
            name,
            pronouns or pronouns_for(name),
            born or lookup.campaign.year - starting.AGE,
            find_faith(religion, how.force) if religion else starting.RELIGION,
            station or station_for(name, "knight"),
            npc,
            glory,
            prestige,
        )
        return knights.AddKnight(starting.with_statistics(sheet, settings, how.force))

    joins(how, build)


@click.command(epilog=example('knight rename bors "Sir Bors the Bold"'))
@click.argument("name", metavar="KNIGHT")
@click.argument("new_name", type=NAME, metavar="NAME")
@recording(late=True)
def rename(name: str, new_name: str, how: How) -> None:
    """Give a new name. Earlier years keep the old one."""
    record(how, lambda lookup: knights.Rename(lookup.knight(name).id, new_name))


@click.command(epilog=example("knight edit bors --religion Pagan"))
@click.argument("name", metavar="KNIGHT")
@born
@religion
@pronouns
@click.option("--npc/--player", default=None, help="Who plays them from now on.")
@click.option("--can-bear/--cannot-bear", default=None, help="For childbirth. By default, those called she can.")
@recording(late=True)
def edit(name: str, religion: str | None, how: How, **given: Any) -> None:
    """Change a birth year, faith, pronouns or who plays them."""
    particulars = Particulars(religion=find_faith(religion, how.force) if religion else None, **given)
    if particulars == Particulars():
        raise click.UsageError("Say what changes, with one of the options.")
    record(how, lambda lookup: knights.EditKnight(lookup.knight(name).id, particulars))


@click.command(epilog=example('knight pardon kay "The king forgave him at Pentecost"'))
@click.argument("name", metavar="KNIGHT")
@click.argument("reason", type=TEXT)
@recording(late=True)
def pardon(name: str, reason: str, how: How) -> None:
    """Lift the sentence of a grievous dishonor."""
    record(how, lambda lookup: Pardon(lookup.knight(name).id, reason))


@click.command(epilog=example('knight retire bors "Went to pray for his sins" --hermitage'))
@click.argument("name", metavar="KNIGHT")
@click.argument("reason", type=TEXT)
@click.option("--hermitage", is_flag=True, help="To do penance, which ends every Obsession.")
@recording(late=True)
def retire(name: str, reason: str, hermitage: bool, how: How) -> None:
    """Take a knight out of play for good."""
    record(how, lambda lookup: knights.Retire(lookup.knight(name).id, reason, hermitage))


@click.command(epilog=example('knight die bors "Fell at Badon"'))
@click.argument("name", metavar="KNIGHT")
@click.argument("reason", type=TEXT)
@recording(late=True)
def die(name: str, reason: str, how: How) -> None:
    """Record a death."""
    record(how, lambda lookup: knights.DeclareDead(lookup.knight(name).id, reason))
