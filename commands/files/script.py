"""Running a file of commands."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click

from chronicle import progress
from chronicle.refusal import DieMissing, Refusal
from commands import catalogue
from commands.answers import Recorded
from commands.definition import Request, writes
from commands.files.reading import as_text, read_bytes
from commands.job import Job, Transaction
from commands.lines.tokens import words_of
from projections.render.json_text import json_text
from projections.render.layout import counted

LARGEST_SCRIPT = 32 * 2**20
_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|$)")  # with the ending of Windows, Unix or an old Mac


class ScriptLine(NamedTuple):
    number: int
    text: str
    request: Request


class Script:
    """Its lines are carried out within one transaction."""

    def __init__(self, transaction: Transaction, name: object) -> None:
        self.transaction, self.name = transaction, name

    def play(self, text: str) -> Iterator[Recorded]:
        self.transaction.in_script = True
        strikes: list[ScriptLine] = []
        for line in self._lines(text):
            if line.request.command == "strike":
                strikes.append(line)
            else:
                yield from self._strike(strikes)
                strikes = []
                yield self._carry_out(line)
        yield from self._strike(strikes)

    def _lines(self, text: str) -> Iterator[ScriptLine]:
        lines = (found[1].strip() for found in _LINE.finditer(text))
        for number, line in enumerate(progress.counted(lines, "Line", max(text.count("\n"), text.count("\r")) + 1), 1):
            words: list[str] = []
            try:
                if not line.startswith("#") and (words := words_of(line)):
                    yield ScriptLine(number, line, catalogue.parse(words))
            except (Refusal, click.ClickException) as error:
                if "--help" in words or "-h" in words:
                    raise self._at(number, line, Refusal("It asks for help, and records nothing.")) from None
                raise self._at(number, line, error) from None

    def _carry_out(self, line: ScriptLine) -> Recorded:
        try:
            answer = self.transaction.carry_out(line.request)
        except (Refusal, click.ClickException) as error:
            if isinstance(error, DieMissing) and self.transaction.options.can_ask:
                raise
            raise self._at(line.number, line.text, error) from None
        assert isinstance(answer, Recorded)
        return answer

    def _strike(self, lines: list[ScriptLine]) -> Iterator[Recorded]:
        """Each would take a pass over the history. Several in a row share one, unless more than that comes of them."""
        if len(lines) < 2:
            yield from map(self._carry_out, lines)
            return
        from commands.mending.corrections import strike_together

        together = None
        with suppress(Refusal):
            together = strike_together(self.transaction, [line.request for line in lines])
        if together:
            yield from together
        else:
            yield from self._strike(lines[: len(lines) // 2])
            yield from self._strike(lines[len(lines) // 2 :])

    def _at(self, number: int, text: str, error: Refusal | click.ClickException) -> Refusal:
        cause = error.format_message() if isinstance(error, click.ClickException) else str(error)
        return Refusal(
            f"{self.name}, line {number}: {text[:200]}\n{cause}",
            "Nothing was recorded. Mend the line, and run it again.",
        )


class ScriptAnswer(Recorded):
    """The lines' answers wait on disk until all is stored, as a long script's do not fit in memory."""

    def __init__(self) -> None:
        super().__init__()
        self.added = 0
        self.said = tempfile.SpooledTemporaryFile(2**22, "w+", encoding="utf-8", newline="\n")  # noqa: SIM115

    def _read(self) -> Iterator[str]:
        with self.said:
            self.said.seek(0)
            yield from (line[:-1] for line in self.said)

    def lines(self) -> Iterator[str]:
        yield from self._read()
        count = counted(self.added, "entry", "entries")
        if self.dry_run:
            yield f"Dry run: {count} would be added."
        else:
            yield f"{count} added. One undo takes all back." if self.added > 1 else f"{count} added."

    def json(self) -> Iterator[str]:
        yield f'{{"added":{self.added},"dry_run":{json_text(self.dry_run)},"answers":['
        for place, text in enumerate(self._read()):
            yield f",{text}" if place else text
        yield "]}"


@writes("run evening.txt")
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True))
@click.option("--quiet", is_flag=True, help="Say only how many entries were added.")
def run(job: Job, file: Path, quiet: bool) -> Recorded:
    """Record a file of commands, all or nothing.

    It has one recording command a line, and # starts a comment. One undo takes it all back.
    """
    if job.is_nested:
        raise Refusal("`run` cannot be used in a script or an amendment.", "Put the lines themselves there.")
    text, whole, log = as_text(read_bytes(job, file, LARGEST_SCRIPT), file), ScriptAnswer(), job.scribe.log
    for answer in Script(job.transaction, file).play(text):
        if not quiet:
            said = json_text(answer.data()) if job.how.as_json else "\n".join(answer.lines())
            whole.said.write(said + "\n")
    whole.added = log.head - log.base
    return whole
