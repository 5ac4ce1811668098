"""An encounter character from three cards, and the charts that they are read against."""

from pathlib import Path
from typing import Any, get_args

import click

from chronicle.engine.state import Character
from chronicle.errantry.cards import Hand, draw, read_hand
from chronicle.errantry.charts import OURS, Charts, Estate, Where
from chronicle.errantry.dealing import DIAL, Wish, deal
from chronicle.errantry.proofing import read_charts
from chronicle.refusal import Option, Refusal
from commands import options
from commands.answers import Recorded, Shown
from commands.definition import shows, writes
from commands.files.reading import as_text, read_bytes
from commands.files.writing import write_file
from commands.job import Asking, Job
from commands.lookup import Lookup, is_all
from commands.params import NAME, Word
from events.errantry import RecordEncounter
from projections.render.layout import wrap
from projections.render.text.errantry_sheet import card_lines
from projections.views.sheet.errantry import card_data

LARGEST_CHARTS = 2**20
IN_THE_FOLDER = Path("errantry.toml")


def load(job: Job, path: Path) -> Charts:
    return read_charts(as_text(read_bytes(job, path, LARGEST_CHARTS), path), path)


def _hand(job: Job, cards: str | None) -> tuple[Hand, bool]:
    """With whether the program drew it. Cards are drawn as dice are rolled, and an amendment keeps its original's."""
    if cards is not None:
        return read_hand(cards), False
    if job.amending:
        from chronicle.corrections.mending import standing

        if isinstance(action := standing(job.scribe.log, job.amending.entry).action, RecordEncounter):
            return read_hand(",".join(action.nature.cards)), False
    if not job.options.table_dice:
        return draw(lambda sides: job.transaction.source("a card", sides).value), True
    if hand := job.ask(Asking("cards", "The Encounter, Tens and Ones cards (as in KH,7S,10D)"), read_hand):
        return hand, False
    raise Refusal(
        "Three cards are needed, and only the table's are in use.", "Add them, as in ", Option("cards"), " KH,7S,10D."
    )


@writes(
    "errantry encounter --where wilds",
    "errantry encounter --type knight --cards KH,7S,10D --record",
    extra=options.of_recording(),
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
@options.pronouns
@click.option("--charts", type=click.Path(path_type=Path), metavar="FILE", help="Your own charts.")
@click.option("--record", is_flag=True, help="Enter the character in the chronicle.")
@click.option("--met", metavar="KNIGHTS", help="With --record, who meets them: one, several with commas, or all.")
def encounter(
    job: Job, cards: str | None, charts: Path | None, record: bool, met: str | None, **wished: Any
) -> Recorded | Shown:
    """Make an encounter character, and print their card.

    The cards decide all that you do not. No campaign is needed, and nothing is kept without --record. The charts are
    those of --charts, else CHRONICLE_CHARTS, else errantry.toml in this folder, else ours.
    """
    if job.how.dice:
        raise Refusal("An encounter is made with cards, not dice.", "Give them as in ", Option("cards"), " KH,7S,10D.")
    if not record and (met or job.how != options.How(as_json=job.how.as_json) or job.is_nested):
        raise Refusal(
            "Without --record, an encounter is only printed, and nothing of this is kept.",
            "Add ",
            Option("record"),
            ".",
        )
    path = charts or job.options.charts or (IN_THE_FOLDER if IN_THE_FOLDER.exists() else OURS)
    book, wish = load(job, path), Wish(**wished)
    source = [] if path == OURS else wrap(f"From the charts in {path}.")
    if record:
        return _record(job, book, cards, wish, met, source)
    hand, by_program = _hand(job, cards)
    guise, nature = deal(book, hand, wish)
    if by_program:
        source.append(f"Drawn by the program. To keep it, repeat with --cards {hand} --record.")
    lines = [*card_lines(guise, nature), "", *source] if source else card_lines(guise, nature)
    return Shown(card_data(guise, nature) | {"drawn": by_program}, lambda: lines, paged=False)


def _record(job: Job, book: Charts, cards: str | None, wish: Wish, met: str | None, source: list[str]) -> Recorded:
    scribe = job.scribe
    hand, by_program = _hand(job, cards)
    amended = scribe.log.entry(job.amending.entry).identity if job.amending else 0

    def build(lookup: Lookup) -> RecordEncounter:
        taken = [character.name for character in lookup.today.people.values() if character.entry != amended]
        knights = lookup.ids(met, Character) if met else ()
        return RecordEncounter(*deal(book, hand, wish, taken), knights, is_all(met or ""))

    answer = job.declare(build)
    action = answer.told[0][0].entry.action
    assert isinstance(action, RecordEncounter)
    if by_program:
        answer.remarks.append("The program drew the cards.")
    answer.remarks += [*source, "", *card_lines(action.sheet, action.nature)]
    answer.more |= card_data(action.sheet, action.nature) | {"drawn": by_program}
    return answer


@shows("errantry charts -o errantry.toml", "errantry charts --check errantry.toml")
@click.option("-o", "--output", type=click.Path(path_type=Path), metavar="FILE", help="Save ours there, to edit.")
@click.option("--check", type=click.Path(path_type=Path), metavar="FILE", help="Check yours, and list its types.")
def charts(job: Job, output: Path | None, check: Path | None) -> Shown:
    """Print our charts, save a copy, or check your own.

    Charts in errantry.toml, in this folder, are used in place of ours. Recorded encounters never change with them.
    """
    if output and check:
        raise click.UsageError("Give -o or --check, not both.")
    book = load(job, check or OURS)
    if output:
        write_file(output, OURS.read_bytes())
        lines = wrap(f"Our charts are in {output}. Edit them, and check them with `chronicle errantry charts --check`.")
    elif check:
        kinds = [f"{kind.name}: {', '.join(each.name for each in kind.subtype)}" for kind in book.type]
        lines = [*wrap(f"{check} is sound."), *(line for kind in kinds for line in wrap(kind, "    ", "  "))]
    else:
        lines = OURS.read_text("utf-8").splitlines()
    return Shown(book, lambda: lines, paged=False)
