"""Bringing sheets and records in, and comparing them with the chronicle."""

import sys
from functools import wraps
from pathlib import Path
from typing import Any

import click

from chronicle.importers.findings import Findings, Hints, Measure
from chronicle.importers.limits import LARGEST_FILE
from chronicle.names import words
from chronicle.refusal import Refusal
from commands import options
from commands.console import say, say_json
from commands.desk import desk
from commands.options import Function, How, example
from commands.params import NAME, YEAR

FILE = click.Path(path_type=Path, allow_dash=True)


def _hinted(function: Function) -> Function:
    """The options that say how a file is to be read, gathered in the parameter `hints`."""

    @click.option("--awards", is_flag=True, help="A grid has the Glory won in each year.")
    @click.option("--totals", is_flag=True, help="A grid has running totals of Glory.")
    @click.option("--knight", type=NAME, metavar="NAME", help="Whose it is, if the file does not say.")
    @click.option("--year", type=YEAR, metavar="Y", help="The year of rows that have none.")
    @click.option("--as", "aliases", multiple=True, metavar="NAME=KNIGHT", help="Who a name in the file is.")
    @click.option("--skip", multiple=True, type=NAME, metavar="NAME", help="Leave this person out. Repeat for more.")
    @click.option("--force", is_flag=True, help="Take what looks like a slip, or like a deed told twice.")
    @wraps(function)
    def command(awards: bool, totals: bool, knight: str | None, year: int | None, force: bool, **given: Any) -> None:
        if awards and totals:
            raise click.UsageError("Give --awards or --totals, not both.")
        pairs = [alias.partition("=")[::2] for alias in given.pop("aliases")]
        if not all(words(name) and words(meant) for name, meant in pairs):
            raise click.UsageError('--as needs both names, as in --as "Gwynn=Sir Gwyn".')
        measure: Measure | None = "awards" if awards else "totals" if totals else None
        known_as = {words(name): meant for name, meant in pairs}
        skipped = frozenset(map(words, given.pop("skip")))
        function(hints=Hints(measure, knight or "", year, given.pop("npc", False), force, known_as, skipped), **given)

    return command


def _read(file: Path, hints: Hints) -> Findings:
    from chronicle.importers import forms
    from commands.textfile import as_text, read_bytes

    if desk().amending:
        raise Refusal("A file cannot stand in for one entry. Undo the import, or amend the entry with another command.")
    if desk().scribe and str(file) == "-":
        raise Refusal("A line of a script cannot read standard input. Name a file.")
    return forms.read(read_bytes(file, LARGEST_FILE), lambda data: as_text(data, file), hints)


@click.command("import", epilog=example("import knights.txt --dry-run", "import glory.xlsx --totals"))
@click.argument("file", type=FILE, required=False)
@click.option("--npc", is_flag=True, help="You play the people in it, and not the players.")
@_hinted
@click.option("--blank", is_flag=True, help="Print a blank TOML sheet to fill in.")
@options.dry_run
@options.as_json
def import_(file: Path | None, blank: bool, hints: Hints, dry_run: bool, as_json: bool) -> None:
    """Bring in sheets, a Glory record or a roster.

    FILE is known by its content: stat blocks typed as text, a TOML sheet, a Foundry VTT actor, or a table in CSV, TSV,
    xlsx or ods. With no FILE, or with -, it is standard input.

    It is all or nothing, and one undo takes it back. A file that was imported before adds only its new rows.
    """
    if blank:
        return _print_blank(file, as_json)
    from commands.importing_report import run_import

    if file is None and (desk().scribe or not sys.stdin or sys.stdin.isatty()):
        raise click.UsageError("Name the FILE, or give - to paste a stat block.")
    file = file or Path("-")
    return run_import(file, _read(file, hints), hints, How(dry_run=dry_run, as_json=as_json))


def _print_blank(file: Path | None, as_json: bool) -> None:
    from projections.sheets.as_toml import BLANK

    if file or desk().is_nested:
        raise click.UsageError("--blank only prints. Give it by itself: chronicle import --blank > knight.toml")
    if as_json:
        say_json({"blank": BLANK})
    else:
        say(BLANK.rstrip())


@click.command(epilog=example("reconcile gwyn.txt", "reconcile gwyn.txt --record --only sword"))
@click.argument("file", type=FILE)
@click.option("--record", is_flag=True, help="Make the file's values your rulings. Glory never falls.")
@click.option("--only", multiple=True, type=NAME, metavar="STAT", help="Just this difference. Repeat for more.")
@options.lower
@_hinted
@options.dry_run
@options.as_json
def reconcile(
    file: Path, record: bool, only: tuple[str, ...], lower: tuple[str, ...], hints: Hints, dry_run: bool, as_json: bool
) -> None:
    """Compare a player's sheet with the chronicle.

    FILE may be in any form that `import` reads. Each difference is listed with the entries behind the chronicle's
    number. Nothing changes without --record.
    """
    from commands.importing_reconcile import Reconciling

    reconciling = Reconciling(file, _read(file, hints), hints, only)
    if record:
        reconciling.record(lower, How(dry_run=dry_run, as_json=as_json))
    else:
        reconciling.show(as_json)
