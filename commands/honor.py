"""Honor and the Ideals."""

from typing import Any

import click

from chronicle.names import begins, words
from chronicle.pendragon.deeds import DEEDS, OFFENCES
from chronicle.pendragon.ideals import IDEALS
from chronicle.pendragon.vocabulary import find_stat
from commands import options
from commands.console import page, say, say_json
from commands.lookup import Lookup
from commands.options import How, example, recording
from commands.params import TEXT, Number, Word
from commands.prologue import record_deed
from commands.recording import record
from events.base import Action
from events.pendragon.glory import Recall
from events.pendragon.honor import ActHonorably, AllowIdeal, Dishonor, ForfeitIdeal, Offend, Ward
from projections.layout import table

HONOR = Number(1, 99)
IDEAL = Word("Ideal", IDEALS)
oath = click.option("--passion", help="Which Homage or Fealty is at stake, if there are several.")


@click.command(epilog=example('dishonor kay 2 "Rode past a lady in need"'))
@click.argument("knight")
@click.argument("amount", type=HONOR)
@click.argument("reason", type=TEXT)
@recording(secret=True, late=True)
def dishonor(knight: str, amount: int, reason: str, how: How) -> None:
    """Take away Honor, by your ruling."""
    record_deed(
        how,
        [knight],
        lambda lookup: Dishonor(lookup.knight(knight).id, amount, reason),
        lambda who, year, _: Recall(who, year, reason, honor_lost=amount),
    )


@click.command(epilog=example('offend kay lie --note "Said that the sword was his" --secret'))
@click.argument("knight")
@click.argument("offence", type=Word("offence", OFFENCES, "`chronicle offences` lists them."))
@click.option("--cost", type=HONOR, metavar="N", help="The Honor at stake, in place of the listed cost.")
@options.mod
@oath
@recording(secret=True, late=True)
def offend(knight: str, offence: str, cost: int | None, mod: int, passion: str | None, how: How) -> None:
    """Record a listed offence, with its roll and its cost.

    Most cost Honor only if the virtue that they betray is rolled with success. `chronicle offences` lists them.
    """

    def build(lookup: Lookup) -> Offend:
        found = lookup.knight(knight)
        return Offend(found.id, offence, cost, mod, find_stat(found, passion, "passion") if passion else "")

    record(how, build)


@click.command(epilog=example("honorable bors mercy --dice 7"))
@click.argument("knight")
@click.argument("deed", type=Word("honorable deed", DEEDS, "`chronicle offences --deeds` lists them."))
@options.mod
@oath
@recording(secret=True, late=True)
def honorable(knight: str, deed: str, mod: int, passion: str | None, how: How) -> None:
    """Record a listed honorable deed, for a check to Honor.

    Its virtue is rolled, and a success checks both. `chronicle offences --deeds` lists them.
    """

    def build(lookup: Lookup) -> ActHonorably:
        found = lookup.knight(knight)
        return ActHonorably(found.id, deed, mod, find_stat(found, passion, "passion") if passion else "")

    record(how, build)


@click.command(epilog=example("offences host", "offences --deeds"))
@click.argument("search", nargs=-1)
@click.option("--deeds", is_flag=True, help="List the honorable deeds instead.")
@options.as_json
def offences(search: tuple[str, ...], deeds: bool, as_json: bool) -> None:
    """List or search the offences against Honor."""
    listed: list[dict[str, Any]] = [
        {"key": key, **item._asdict()} for key, item in (DEEDS if deeds else OFFENCES).items()
    ]
    typed = words(" ".join(search))
    found = [
        row for row in listed if all(begins((word,), f"{row['key']} {row['virtue']} {row['text']}") for word in typed)
    ]
    if as_json:
        say_json({"deeds" if deeds else "offences": found})
    elif not found:
        say("Nothing listed has those words. `chronicle dishonor` and `chronicle check` take your own ruling.")
    elif deeds:
        page(table(("Deed", "Rolls", ""), ((row["key"], row["virtue"], row["text"]) for row in found)))
    else:
        page(table(("Offence", "Honor", "Rolls", ""), map(_cells, found), numeric=[1]))


def _cells(row: dict[str, Any]) -> tuple[str, ...]:
    cost = "all" if row["wholly"] else f"-{row['cost']}" if row["cost"] else "--cost"
    more = f" (-{row['chivalrous_cost']} if Chivalrous)" if row["chivalrous_cost"] else ""
    return (
        row["key"],
        cost,
        row["virtue"],
        row["text"] + more + (f"; sentence: {row['sentence']}" if row["sentence"] else ""),
    )


@click.command(epilog=example('ideal bors chivalrous --forfeit "Rode down a beggar"', "ideal bors chivalrous --allow"))
@click.argument("knight")
@click.argument("name", type=IDEAL)
@click.option("--forfeit", type=TEXT, metavar="REASON", help="Take it away, until you allow it again.")
@click.option("--allow", is_flag=True, help="Let it be won again, at the full minimums.")
@recording(late=True)
def ideal(knight: str, name: Any, forfeit: str | None, allow: bool, how: How) -> None:
    """Take an Ideal away, or allow it again.

    Otherwise Ideals are won and lost of themselves, and the sheet shows how near a knight is.
    """
    if bool(forfeit) == allow:
        raise click.UsageError("Give either --forfeit REASON or --allow.")

    def build(lookup: Lookup) -> Action:
        who = lookup.knight(knight).id
        return ForfeitIdeal(who, name, forfeit) if forfeit else AllowIdeal(who, name)

    record(how, build)


@click.command(epilog=example("ward bors magic --dice 9"))
@click.argument("knight")
@click.argument("against", type=Word("threat", ("magic", "miracle")))
@click.option("--ideal", "name", type=IDEAL, help="Which Ideal protects, for a knight who has both.")
@options.mod
@recording(late=True)
def ward(knight: str, against: Any, name: Any, mod: int, how: How) -> None:
    """Roll an Ideal's protection from magic or a miracle."""
    record(how, lambda lookup: Ward(lookup.knight(knight).id, against, name, mod))
