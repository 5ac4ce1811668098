"""Running a file of commands."""

import re
import shutil
import sys
import tempfile
from pathlib import Path

import click

from chronicle import progress
from chronicle.refusal import Refusal
from chronicle.scribe import Scribe
from commands import options
from commands.answers import Answer
from commands.console import json_text, say, write
from commands.desk import desk
from commands.options import example
from commands.textfile import as_text, read_bytes
from projections.layout import counted

LARGEST_SCRIPT = 32 * 2**20
LONGEST_LINE = 65_000
_QUOTED = re.compile(r""""((?:[^"\\]|\\.)*)"|(?<![^\s=])'(.*?)'(?!\S)""")
_WORD = re.compile(rf"""(?:{_QUOTED.pattern}|[^\s"])+(?P<open>"?)|\"""")


def words_of(line: str) -> list[str]:
    """As a shell splits them; but an apostrophe inside a word is a letter, and curly double quotes are quotes."""
    if len(line) > LONGEST_LINE:
        raise Refusal(f"The line has {len(line):,} characters, and the limit is {LONGEST_LINE:,}. Shorten it.")
    if '"' not in line:
        line = re.sub("[“”„]", '"', line)
    words = []
    for found in _WORD.finditer(line):
        if found[0].startswith("#") and not re.fullmatch("#[0-9]+", found[0]):
            break
        if found[0] == '"' or found["open"]:
            raise Refusal("A quotation mark is opened and never closed. Close it.")
        words.append(_QUOTED.sub(lambda q: re.sub(r'\\(["\\])', r"\1", q[1]) if q[1] is not None else q[2], found[0]))
    return words[1:] if words[:1] == ["chronicle"] else words


def play_lines(text: str, name: object) -> None:
    """Carries out each line, within the write that is under way."""
    lines = re.finditer(r"([^\r\n]*)(?:\r\n?|\n|$)", text)
    for number, line in enumerate(progress.counted(lines, "Line", max(text.count("\n"), text.count("\r")) + 1), 1):
        try:
            if not line[1].lstrip().startswith("#") and (words := words_of(line[1])):
                desk().perform(words)
        except (Refusal, click.ClickException, click.exceptions.Exit) as error:
            cause = error.format_message() if isinstance(error, click.ClickException) else str(error)
            cause = "It asks for help, and records nothing." if isinstance(error, click.exceptions.Exit) else cause
            raise Refusal(
                f"{name}, line {number}: {line[1].strip()[:200]}\n{cause}\n"
                "Nothing was recorded. Mend the line, and run it again."
            ) from None


@click.command(epilog=example("run evening.txt"))
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True))
@click.option("--quiet", is_flag=True, help="Say only how many entries were added.")
@options.dry_run
@options.as_json
def run(file: Path, quiet: bool, dry_run: bool, as_json: bool) -> None:
    """Record a file of commands, all or nothing.

    It has one recording command a line, and # starts a comment. One undo takes it all back.
    """
    office = desk()
    if office.is_nested:
        raise Refusal("`run` cannot be used in a script or an amendment. Put the lines themselves there.")
    text = as_text(read_bytes(file, LARGEST_SCRIPT), file)
    # The answers wait on disk until all is stored, as a long script's do not fit in memory.
    with tempfile.SpooledTemporaryFile(2**22, "w+", encoding="utf-8", newline="\n") as said:

        def gather(answer: Answer) -> None:
            if as_json and not quiet:
                said.write("," * bool(said.tell()) + json_text(answer.data()))
            elif not quiet:
                said.write("\n".join(answer.lines()) + "\n")

        def work(scribe: Scribe) -> int:
            said.seek(0)
            said.truncate()
            play_lines(text, file)
            return scribe.log.head - scribe.log.base

        office.gather = gather
        try:
            added = office.write(work, dry_run)
        finally:
            office.gather = None
        said.seek(0)
        if as_json:
            write(f'{{"added":{added},"dry_run":{json_text(dry_run)},"answers":[')
            shutil.copyfileobj(said, sys.stdout)
            write("]}\n")
            return
        while lines := said.readlines(2**16):
            say("".join(lines)[:-1])
    count = counted(added, "entry", "entries")
    say(
        f"Dry run: {count} would be added."
        if dry_run
        else f"{count} added." + " One undo takes all back." * (added > 1)
    )
