"""An encounter character from three cards, and the charts that they are read against."""

import os
from pathlib import Path
from typing import Any, get_args

import click

from chronicle.dice import Dice
from chronicle.errantry.cards import Hand, draw, read_hand
from chronicle.errantry.charts import OURS, Charts, Estate, Where
from chronicle.errantry.dealing import DIAL, Wish, deal
from chronicle.errantry.proofing import read_charts
from chronicle.refusal import Refusal
from chronicle.scribe import Scribe
from commands import newcomers, options
from commands.answers import Answer
from commands.console import interactive, say, say_json
from commands.desk import desk
from commands.errantry_meetings import party
from commands.lookup import Lookup
from commands.luck import program_dice, table_dice_only
from commands.options import How, example, recording
from commands.output import write_file
from commands.params import NAME, Word
from commands.recording import enter, transact
from commands.textfile import as_text, read_bytes
from events.errantry import RecordEncounter
from projections.layout import wrap
from projections.sheets.errantry import card_data, card_lines

LARGEST_CHARTS = 2**20
IN_THE_FOLDER = Path("errantry.toml")


def charts_file(named: Path | None) -> Path:
    if named or (named := Path(name) if (name := os.environ.get("CHRONICLE_CHARTS")) else None):
        return named
    return IN_THE_FOLDER if IN_THE_FOLDER.exists() else OURS


def load(path: Path) -> Charts:
    return read_charts(as_text(read_bytes(path, LARGEST_CHARTS), path), path)


def drawn(entry: int) -> tuple[Hand, bool]:
    """The hand, and whether the program drew it. Cards are drawn as dice are rolled."""
    if not table_dice_only():
        roll = program_dice(lambda: entry)
        return draw(lambda sides: roll("a card", sides).value), True
    if not interactive():
        raise Refusal("Three cards are needed, and only the table's are in use. Add them, as in --cards KH,7S,10D.")
    while True:
        try:
            return read_hand(click.prompt("The Encounter, Tens and Ones cards (as in KH,7S,10D)")), False
        except Refusal as refusal:
            say(str(refusal))


def amended_hand(scribe: Scribe) -> Hand | None:
    """An amendment keeps its original's cards, as it would keep dice."""
    if not (amending := desk().amending):
        return None
    from chronicle.corrections import standing

    action = standing(scribe.log, amending.entry).action
    return read_hand(",".join(action.nature.cards)) if isinstance(action, RecordEncounter) else None


@click.command(
    epilog=example(
        "errantry encounter --where wilds",
        "errantry encounter --type knight --cards KH,7S,10D --record",
    )
)
@click.option("--type", type=NAME, help="Knight, Lady, Troubadour, Ecclesiastic, Enchanter, Beast, Merchant...")
@click.option("--subtype", type=NAME, help="A variation of the type, such as Hermit.")
@click.option("--crosstype", type=NAME, metavar="TYPE", help="A second type, which adds abilities and Secrets.")
@click.option("--estate", type=Word("estate", get_args(Estate)), help="Only someone of this estate.")
@click.option("--where", type=Word("place", get_args(Where)), help="Only someone who is met there.")
@click.option("--magic", type=Word("setting", DIAL), help="The magic dial. By default, as the charts set it.")
@click.option("--cards", metavar="KH,7S,10D", help="The Encounter, Tens and Ones cards. By default they are drawn.")
@click.option("--ability", type=NAME, help="The free ability, where one would pass Grand Master.")
@click.option("--name", type=NAME, help="By default, one from the charts.")
@newcomers.pronouns
@click.option("--charts", type=click.Path(path_type=Path), metavar="FILE", help="Your own charts.")
@click.option("--record", is_flag=True, help="Enter the character in the chronicle.")
@click.option("--met", metavar="KNIGHTS", help="With --record, who meets them: one, several with commas, or all.")
@recording(late=True)
def encounter(cards: str | None, charts: Path | None, record: bool, met: str | None, how: How, **wished: Any) -> None:
    """Make an encounter character, and print their card.

    The cards decide all that you do not. No campaign is needed, and nothing is kept without --record. The charts are
    those of --charts, else CHRONICLE_CHARTS, else errantry.toml in this folder, else ours.
    """
    if how.dice:
        raise Refusal("An encounter is made with cards, not dice. Give them as in --cards KH,7S,10D.")
    office, wish, path = desk(), Wish(**wished), charts_file(charts)
    if not record and (met or how != How(as_json=how.as_json) or office.is_nested):
        raise Refusal("Without --record, an encounter is only printed, and nothing of this is kept. Add --record.")
    given, book = (None if cards is None else read_hand(cards)), load(path)
    source = [] if path == OURS else wrap(f"From the charts in {path}.")
    if record:
        _record(how, book, given, wish, met, source)
        return
    hand, by_program = (given, False) if given else drawn(0)
    guise, nature = deal(book, hand, wish)
    if how.as_json:
        say_json(card_data(guise, nature) | {"drawn": by_program})
    else:
        keep = [f"Drawn by the program. To keep it, repeat with --cards {hand} --record."] * by_program
        say(*card_lines(guise, nature), *[""] * bool(keep or source), *source, *keep)


def _record(how: How, book: Charts, given: Hand | None, wish: Wish, met: str | None, source: list[str]) -> None:
    hands: list[tuple[Hand, bool]] = []  # so that a writer who loses a race keeps the cards

    def work(scribe: Scribe, dice: Dice, chosen: tuple[str, ...]) -> Answer:
        if not hands:
            hands.append((kept, False) if (kept := given or amended_hand(scribe)) else drawn(scribe.log.head + 1))
        (hand, by_program), amending = hands[0], desk().amending
        amended = scribe.log.entry(amending.entry).identity if amending else 0

        def build(lookup: Lookup) -> RecordEncounter:
            taken = [character.name for character in lookup.today.people.values() if character.entry != amended]
            return RecordEncounter(*deal(book, hand, wish, taken), party(lookup, met) if met else ())

        answer = enter(scribe, how, build, dice, chosen)
        action = answer.told[0][0].entry.action
        assert isinstance(action, RecordEncounter)
        answer.remarks += ["The program drew the cards."] * by_program + source
        answer.remarks += ["", *card_lines(action.sheet, action.nature)]
        answer.more |= card_data(action.sheet, action.nature) | {"drawn": by_program}
        return answer

    transact(how, work)


@click.command(epilog=example("errantry charts -o errantry.toml", "errantry charts --check errantry.toml"))
@click.option("-o", "--output", type=click.Path(path_type=Path), metavar="FILE", help="Save ours there, to edit.")
@click.option("--check", type=click.Path(path_type=Path), metavar="FILE", help="Check yours, and list its types.")
@options.as_json
def charts(output: Path | None, check: Path | None, as_json: bool) -> None:
    """Print our charts, save a copy, or check your own.

    Charts in errantry.toml, in this folder, are used in place of ours. Recorded encounters never change with them.
    """
    if desk().is_nested:
        raise Refusal("`errantry charts` records nothing, so it has no place in a script or an amendment.")
    if output and check:
        raise click.UsageError("Give -o or --check, not both.")
    if output:
        write_file(output, OURS.read_bytes())
    if as_json:
        say_json(load(check or OURS))
    elif output:
        say(*wrap(f"Our charts are in {output}. Edit them, and check them with `chronicle errantry charts --check`."))
    elif check:
        kinds = [f"{kind.name}: {', '.join(each.name for each in kind.subtype)}" for kind in load(check).type]
        say(*wrap(f"{check} is sound."), *(line for kind in kinds for line in wrap(kind, "    ", "  ")))
    else:
        say(*OURS.read_text("utf-8").splitlines())
