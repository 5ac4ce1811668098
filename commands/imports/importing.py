"""Bringing sheets and records in, and comparing them with the chronicle."""

from pathlib import Path
from typing import Any

import click

from chronicle.importers.findings import Hints, Measure
from chronicle.names import words
from commands import options
from commands.answers import Recorded, Shown
from commands.definition import writes
from commands.imports.uploads import FileOrUpload, Upload
from commands.job import Job
from commands.params import NAME, YEAR

FILE = FileOrUpload(path_type=Path, allow_dash=True)


hinted = options.stacked(
    click.option("--awards", is_flag=True, help="A grid has the Glory won in each year."),
    click.option("--totals", is_flag=True, help="A grid has running totals of Glory."),
    click.option("--knight", type=NAME, metavar="NAME", help="Whose it is, if the file does not say."),
    click.option("--year", type=YEAR, metavar="Y", help="The year of rows that have none."),
    click.option("--as", "aliases", multiple=True, metavar="NAME=KNIGHT", help="Who a name in the file is."),
    click.option("--skip", multiple=True, type=NAME, metavar="NAME", help="Leave this person out. Repeat for more."),
    click.option("--answer", "answers", multiple=True, metavar="KEY=CHOICE", help="Answer a question about the file."),
    click.option("--force", is_flag=True, help="Take what looks like a slip, or like a deed told twice."),
)


def _hints(
    job: Job,
    awards: bool,
    totals: bool,
    knight: str | None,
    aliases: tuple[str, ...],
    skip: tuple[str, ...],
    answers: tuple[str, ...],
    npc: bool = False,
    review: bool = False,
) -> Hints:
    """How a file is to be read."""
    if awards and totals:
        raise click.UsageError("Give --awards or --totals, not both.")
    pairs = [alias.partition("=")[::2] for alias in aliases]
    if not all(words(name) and words(meant) for name, meant in pairs):
        raise click.UsageError('--as needs both names, as in --as "Gwynn=Sir Gwyn".')
    answered = dict(answer.strip().partition("=")[::2] for answer in answers)
    if not all(answered.values()):
        raise click.UsageError("--answer needs a question's key and a choice, as in --answer split-3fa9c2d1=person.")
    measure: Measure | None = "awards" if awards else "totals" if totals else None
    known_as = {words(name): meant for name, meant in pairs}
    skipped = frozenset(map(words, skip))
    return Hints(measure, knight or "", job.how.year, npc, job.how.force, known_as, skipped, answered, reviewing=review)


@writes("import knights.txt --dry-run", "import glory.xlsx --totals", name="import")
@click.argument("file", type=FILE, nargs=-1)
@click.option("--npc", is_flag=True, help="You play the people in it, and not the players.")
@hinted
@click.option("--review", is_flag=True, help="Show what was read, and every choice that you have. Nothing is recorded.")
@click.option("--blank", is_flag=True, help="Print a blank TOML sheet to fill in.")
def import_(job: Job, file: tuple[Path | Upload, ...], blank: bool, **given: Any) -> Recorded | Shown:
    """Bring in sheets, a Glory record or a roster.

    A FILE is known by its content: stat blocks typed as text, a TOML sheet, YAML, JSON, a Foundry VTT actor, or a table
    in CSV, TSV, xlsx or ods. With no FILE, or with -, it is standard input.

    You are asked about whatever is in doubt, and your answers are remembered. It is all or nothing, and one undo takes
    it back. A file that was imported before adds only its new rows.
    """
    from commands.imports.running import run_import
    from projections.render.toml_sheet import BLANK

    if blank and (file or job.is_nested):
        raise click.UsageError("--blank only prints. Give it by itself: chronicle import --blank > knight.toml")
    if blank:
        return Shown({"blank": BLANK}, BLANK.rstrip().splitlines, paged=False)
    if not file and (job.is_nested or not job.options.piped):
        raise click.UsageError("Name the FILE, or give - to paste a stat block.")
    return run_import(job, file or (Path("-"),), _hints(job, **given))


@writes("reconcile gwyn.txt", "reconcile gwyn.txt --record --only sword")
@click.argument("file", type=FILE)
@click.option("--record", is_flag=True, help="Make the file's values your rulings. Glory never falls.")
@click.option("--only", multiple=True, type=NAME, metavar="STAT", help="Just this difference. Repeat for more.")
@options.lower
@hinted
def reconcile(job: Job, file: Path | Upload, record: bool, only: tuple[str, ...], **given: Any) -> Recorded | Shown:
    """Compare a player's sheet with the chronicle.

    FILE may be in any form that `import` reads. Each difference is listed with the entries behind the chronicle's
    number. Nothing changes without --record.
    """
    from commands.imports.reconciling import Reconciling

    reconciling = Reconciling(job, file, _hints(job, **given), only, record)
    return reconciling.record() if record else reconciling.show()
