"""The forms in which a view can be taken out: CSV, Markdown and TOML."""

import os
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from msgspec import Struct

from chronicle.refusal import Refusal
from commands import options
from commands.console import say, say_json
from commands.meter import meter
from commands.options import Decorator, Function

if TYPE_CHECKING:
    from projections.spreadsheet import Table

_FLAGS = {"csv": "As CSV, for a spreadsheet.", "markdown": "As Markdown, for a wiki.", "toml": "As TOML, for `import`."}
_SUFFIXES = {".csv": "csv", ".md": "markdown", ".markdown": "markdown", ".toml": "toml"}


class Out(Struct, frozen=True):
    """How a view is asked for. With no form, it is for the Gamemaster's terminal."""

    form: str
    file: Path | None
    gm: bool
    as_json: bool
    separator: str

    @property
    def players(self) -> bool:
        return self.form in ("csv", "markdown") and not self.gm


def forms(*names: str) -> Decorator:
    """Gives a view the options for these forms, and --json, gathered in its parameter `out`."""
    to_file = click.Path(path_type=Path, readable=False)
    added: list[Decorator] = [
        *(click.option(f"--{name}", is_flag=True, help=_FLAGS[name]) for name in names),
        click.option("-o", "--output", type=to_file, metavar="FILE", help="Write it to this file."),
        click.option("--gm", is_flag=True, help="With what is yours alone. Otherwise a file is the players'."),
        *[click.option("--semicolons", is_flag=True, help="CSV with ; between cells.")] * ("csv" in names),
        options.as_json,
    ]

    def decorate(function: Function) -> Function:
        @wraps(function)
        def command(output: Path | None, gm: bool, as_json: bool, semicolons: bool = False, **given: Any) -> None:
            asked = {name for name in names if given.pop(name) or semicolons}
            form = _one_form(names, asked, output)
            if form and as_json and not output:
                raise click.UsageError(f"Give --json or --{form}, not both.")
            function(out=Out(form, output, gm, as_json, ";" if semicolons else ","), **given)

        decorated: Function = command
        for option in reversed(added):
            decorated = option(decorated)
        return decorated

    return decorate


def _one_form(names: tuple[str, ...], asked: set[str], file: Path | None) -> str:
    suffix = file.suffix.lower() if file else ""
    if file and (suffix in _SUFFIXES or suffix in (".xlsx", ".xls", ".ods", ".json") or not asked):
        asked = asked | {_SUFFIXES.get(suffix, "")}
    if len(asked) > 1 or not asked <= set(names):
        ways = " or ".join(f"--{name} (FILE{next(s for s in _SUFFIXES if _SUFFIXES[s] == name)})" for name in names)
        raise click.UsageError(f"Ask for one form, and name the file to match: {ways}.")
    return next(iter(asked), "")


def give_table(out: Out, table: "Table") -> None:
    from projections.spreadsheet import text

    def is_ours(path: Path) -> bool:
        if out.gm:  # a CSV has no place for a mark that says whose it is
            raise Refusal(
                f"{path} exists, and may be the players'. A CSV with --gm never takes another file's place: "
                "give another name, or delete that file first."
            )
        # A spreadsheet saves without these quotes, so a file that has been worked on is not taken for ours.
        return path.read_bytes().startswith(text(table._replace(rows=()), out.separator).encode())

    _give(out, text(table, out.separator), is_ours)


def give_markdown(out: Out, text: str) -> None:
    from projections.marks import is_sealed_sheet, sheet_seal

    def is_unedited(path: Path) -> bool:
        content = path.read_bytes()
        theirs = is_sealed_sheet(content, players=True)
        if theirs and out.gm:
            raise Refusal(f"{path} is the players' sheet, and --gm would put secrets in its place. Give another name.")
        return theirs or is_sealed_sheet(content, players=False)

    _give(out, text + sheet_seal(text.encode(), out.players).decode() * bool(out.file), is_unedited)


def give_toml(out: Out, text: str) -> None:
    """A player may be keeping their sheet in it, so it never takes the place of another."""
    _give(out, text, lambda path: path.read_bytes() == text.encode())


def _give(out: Out, text: str, is_ours: Callable[[Path], bool]) -> None:
    from commands.output import name_of, write_file

    if out.file:
        replaced = os.path.exists(out.file)  # noqa: PTH110 (Path.exists can raise)
        write_file(out.file, text.encode(), lambda path: path.stat().st_size < 2**28 and is_ours(path))
        if out.as_json:
            say_json({"file": name_of(out.file), "gm": not out.players, "replaced": replaced})
        else:
            whom = "the players" if out.players else "you alone"
            say(f"{'Replaced' if replaced else 'Wrote'} {out.file}, for {whom}.")
    elif sys.stdout.isatty():
        say(*text.removeprefix("\ufeff").splitlines())
    else:
        meter.clear()
        sys.stdout.buffer.write(text.encode())  # on its way to a file, so the same bytes whatever the locale
