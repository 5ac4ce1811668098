"""The forms in which a view can be taken out: CSV, Markdown and TOML."""

import os
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

import click
from msgspec import Struct

from chronicle.refusal import Option, Refusal
from commands import options
from commands.answers import Shown
from commands.job import Job
from commands.user_folder import private_file

if TYPE_CHECKING:
    from projections.render.spreadsheet import Grid

_FLAGS = {"csv": "As CSV, for a spreadsheet.", "markdown": "As Markdown, for a wiki.", "toml": "As TOML, for `import`."}
_SUFFIXES = {".csv": "csv", ".md": "markdown", ".markdown": "markdown", ".toml": "toml"}


class Out(Struct, frozen=True):
    """How a view is asked for. With no form, it is for the Gamemaster's terminal."""

    form: str
    file: Path | None
    gm: bool
    separator: str

    @property
    def players(self) -> bool:
        return self.form in ("csv", "markdown") and not self.gm


def offered(*names: str) -> options.Decorator:
    """A view's options for these forms. Its function hands their values to `chosen`."""
    to_file = click.Path(path_type=Path, readable=False)
    added = [
        *(click.option(f"--{name}", is_flag=True, help=_FLAGS[name]) for name in names),
        click.option("-o", "--output", type=to_file, metavar="FILE", help="Write it to this file."),
        click.option("--gm", is_flag=True, help="With what is yours alone. Otherwise a file is the players'."),
    ]
    if "csv" in names:
        added.append(click.option("--semicolons", is_flag=True, help="CSV with ; between cells."))
    return options.stacked(*added)


def chosen(output: Path | None, gm: bool, semicolons: bool = False, **flags: bool) -> Out:
    asked = {name for name, given in flags.items() if given or semicolons}
    return Out(_one_form(tuple(flags), asked, output), output, gm, ";" if semicolons else ",")


def _one_form(names: tuple[str, ...], asked: set[str], file: Path | None) -> str:
    suffix = file.suffix.lower() if file else ""
    if file and (suffix in _SUFFIXES or suffix in (".xlsx", ".xls", ".ods", ".json") or not asked):
        asked = asked | {_SUFFIXES.get(suffix, "")}
    if len(asked) > 1 or not asked <= set(names):
        ways = " or ".join(f"--{name} (FILE{next(s for s in _SUFFIXES if _SUFFIXES[s] == name)})" for name in names)
        raise click.UsageError(f"Ask for one form, and name the file to match: {ways}.")
    return next(iter(asked), "")


def as_table(job: Job, out: Out, table: "Grid") -> Shown:
    """A CSV has no place for a seal, so a sum of what was last written there is kept in the user's own folder."""
    from projections.render.spreadsheet import text

    content = text(table, out.separator)

    def is_unedited(path: Path) -> bool:
        if out.gm:
            raise Refusal(
                f"{path} exists, and may be the players'.",
                "A CSV with ",
                Option("gm"),
                " never takes another file's place: give another name, or delete that file first.",
            )
        old = path.read_bytes()
        with suppress(OSError):
            if private_file("csv", path).read_bytes() == sha256(old).digest():
                return True
        return content.encode().startswith(old)

    shown = _give(job, out, content, is_unedited)
    if out.file:
        with suppress(OSError):
            private_file("csv", out.file).write_bytes(sha256(content.encode()).digest())
    return shown


def as_markdown(job: Job, out: Out, text: str) -> Shown:
    from projections.file_marks import is_sealed_sheet, sheet_seal

    def is_unedited(path: Path) -> bool:
        content = path.read_bytes()
        theirs = is_sealed_sheet(content, players=True)
        if theirs and out.gm:
            raise Refusal(
                f"{path} is the players' sheet, and --gm would put secrets in its place.", "Give another name."
            )
        return theirs or is_sealed_sheet(content, players=False)

    seal = sheet_seal(text.encode(), out.players).decode() if out.file else ""
    return _give(job, out, text + seal, is_unedited)


def as_toml(job: Job, out: Out, text: str) -> Shown:
    """A player may be keeping their sheet in it, so it never takes the place of another."""
    return _give(job, out, text, lambda path: path.read_bytes() == text.encode())


def _give(job: Job, out: Out, text: str, is_ours: Callable[[Path], bool]) -> Shown:
    from commands.files.writing import name_of, write_file

    if not out.file:
        if job.how.as_json:
            raise click.UsageError(f"Give --json or --{out.form}, not both.")
        return Shown(None, text.removeprefix("\ufeff").splitlines, content=text, paged=False)
    replaced = os.path.exists(out.file)  # noqa: PTH110 (Path.exists can raise)
    write_file(out.file, text.encode(), lambda path: path.stat().st_size < 2**28 and is_ours(path), players=out.players)
    line = f"{'Replaced' if replaced else 'Wrote'} {out.file}, for {'the players' if out.players else 'you alone'}."
    return Shown({"file": name_of(out.file), "gm": not out.players, "replaced": replaced}, lambda: [line])
