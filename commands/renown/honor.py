"""Honor and the Ideals."""

from typing import Any

import click

from chronicle.names import begins, words
from chronicle.pendragon.renown.deeds import DEEDS, OFFENCES
from chronicle.pendragon.renown.ideals import IDEALS
from chronicle.pendragon.vocabulary import find_stat
from chronicle.refusal import Command
from commands import options
from commands.answers import Shown
from commands.definition import declares, shows
from commands.job import Job
from commands.lookup import Lookup
from commands.params import TEXT, Number, Word
from events.base import Action
from events.pendragon.honor import ActHonorably, AllowIdeal, Dishonor, ForfeitIdeal, Offend, Ward
from projections.render.layout import table

HONOR = Number(1, 99)
IDEAL = Word("Ideal", IDEALS)
oath = click.option("--passion", help="Which Homage or Fealty is at stake, if there are several.")


@declares('dishonor kay 2 "Rode past a lady in need"', secret=True, prologue=True)
@click.argument("knight")
@click.argument("amount", type=HONOR)
@click.argument("reason", type=TEXT)
def dishonor(lookup: Lookup, knight: str, amount: int, reason: str) -> Action:
    """Take away Honor, by your ruling."""
    return Dishonor(lookup.knight(knight).id, amount, reason)


@declares('offend kay lie --note "Said that the sword was his" --secret', secret=True)
@click.argument("knight")
@click.argument("offence", type=Word("offence", OFFENCES, Command("offences"), " lists them."))
@click.option("--cost", type=HONOR, metavar="N", help="The Honor at stake, in place of the listed cost.")
@options.mod
@oath
def offend(lookup: Lookup, knight: str, offence: str, cost: int | None, mod: int, passion: str | None) -> Action:
    """Record a listed offence, with its roll and its cost.

    Most cost Honor only if the virtue that they betray is rolled with success. `chronicle offences` lists them.
    """
    found = lookup.knight(knight)
    return Offend(found.id, offence, cost, mod, find_stat(found, passion, "passion") if passion else "")


@declares("honorable bors mercy --dice 7", secret=True)
@click.argument("knight")
@click.argument("deed", type=Word("honorable deed", DEEDS, Command("offences --deeds"), " lists them."))
@options.mod
@oath
def honorable(lookup: Lookup, knight: str, deed: str, mod: int, passion: str | None) -> Action:
    """Record a listed honorable deed, for a check to Honor.

    Its virtue is rolled, and a success checks both. `chronicle offences --deeds` lists them.
    """
    found = lookup.knight(knight)
    return ActHonorably(found.id, deed, mod, find_stat(found, passion, "passion") if passion else "")


@shows("offences host", "offences --deeds")
@click.argument("search", nargs=-1)
@click.option("--deeds", is_flag=True, help="List the honorable deeds instead.")
def offences(job: Job, search: tuple[str, ...], deeds: bool) -> Shown:
    """List or search the offences against Honor."""
    rows: list[dict[str, Any]] = [
        {"key": key, **item._asdict()} for key, item in (DEEDS if deeds else OFFENCES).items()
    ]
    typed = words(" ".join(search))
    found = [
        row for row in rows if all(begins((word,), f"{row['key']} {row['virtue']} {row['text']}") for word in typed)
    ]
    if not found:
        lines = ["Nothing listed has those words. `chronicle dishonor` and `chronicle check` take your own ruling."]
    elif deeds:
        lines = table(("Deed", "Rolls", ""), ((row["key"], row["virtue"], row["text"]) for row in found))
    else:
        lines = table(("Offence", "Honor", "Rolls", ""), map(_cells, found), numeric=[1])
    return Shown({"deeds" if deeds else "offences": found}, lambda: lines)


def _cells(row: dict[str, Any]) -> tuple[str, ...]:
    cost, text = "--cost", row["text"]
    if row["wholly"]:
        cost = "all"
    elif row["cost"]:
        cost = f"-{row['cost']}"
    if row["chivalrous_cost"]:
        text += f" (-{row['chivalrous_cost']} if Chivalrous)"
    if row["sentence"]:
        text += f"; sentence: {row['sentence']}"
    return row["key"], cost, row["virtue"], text


@declares('ideal bors chivalrous --forfeit "Rode down a beggar"', "ideal bors chivalrous --allow")
@click.argument("knight")
@click.argument("name", type=IDEAL)
@click.option("--forfeit", type=TEXT, metavar="REASON", help="Take it away, until you allow it again.")
@click.option("--allow", is_flag=True, help="Let it be won again, at the full minimums.")
def ideal(lookup: Lookup, knight: str, name: Any, forfeit: str | None, allow: bool) -> Action:
    """Take an Ideal away, or allow it again.

    Otherwise Ideals are won and lost of themselves, and the sheet shows how near a knight is.
    """
    if bool(forfeit) == allow:
        raise click.UsageError("Give either --forfeit REASON or --allow.")
    who = lookup.knight(knight).id
    return ForfeitIdeal(who, name, forfeit) if forfeit else AllowIdeal(who, name)


@declares("ward bors magic --dice 9")
@click.argument("knight")
@click.argument("against", type=Word("threat", ("magic", "miracle")))
@click.option("--ideal", "name", type=IDEAL, help="Which Ideal protects, for a knight who has both.")
@options.mod
def ward(lookup: Lookup, knight: str, against: Any, name: Any, mod: int) -> Action:
    """Roll an Ideal's protection from magic or a miracle."""
    return Ward(lookup.knight(knight).id, against, name, mod)
