"""The terminal: all output passes through here, so that users' text stays text."""

import codecs
import errno
import io
import os
import re
import sys
from collections.abc import Callable, Iterable
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

import click

from chronicle import progress
from chronicle.refusal import Refusal
from chronicle.storage.files import ON_WINDOWS
from projections.render.json_text import json_text
from projections.render.layout import CONTROLS
from ui.terminal.meter import meter

T = TypeVar("T")

_UNSAFE = re.compile(f"[\t{CONTROLS}]")
_PLAINER = {"→": "->", "–": "-", "—": "--", "‘": "'", "’": "'", "“": '"', "”": '"', "…": "...", "×": "x"}


def safe(text: str) -> str:
    return _UNSAFE.sub(lambda found: " " if found[0] in "\t\r" else "\ufffd", text)


def say(*lines: str, err: bool = False) -> None:
    meter.clear()
    if lines:
        (sys.stderr if err else sys.stdout).write(safe("\n".join(lines)) + "\n")


def complain(message: object, err: bool = False) -> None:
    """On a terminal its lines break between words. Elsewhere they stay whole, for whoever searches them."""
    lines = str(message).split("\n")
    if (sys.stderr if err else sys.stdout).isatty():
        from projections.render.layout import wrap

        lines = [part for line in lines for part in wrap(line, line.removesuffix(line.lstrip()), "")]
    say(*lines, err=err)


def page(lines: Iterable[str], paged: bool = True) -> None:
    """Through a pager, if this is a terminal and they are more than it holds."""
    lines = map(safe, lines)
    # The pager of Windows reads a code page in which names are garbled, and its terminals scroll back.
    if paged and interactive() and not ON_WINDOWS:
        height = os.get_terminal_size().lines or 24
        first = list(islice(lines, height))
        lines = chain(first, lines)
        if len(first) == height:
            meter.clear()
            meter.hushed = True
            try:
                click.echo_via_pager(line + "\n" for line in lines)
            finally:
                meter.hushed = False
            return
    write_lines(lines)


def write_lines(lines: Iterable[str], end: str = "\n") -> None:
    lines = iter(lines)
    try:
        while chunk := list(islice(lines, 2000)):
            write(end.join(chunk) + end)
    except OSError as error:
        if not is_closed_pipe(error):  # the reader has had enough, and an audit has yet to give its status
            raise


def is_closed_pipe(error: OSError) -> bool:
    return not error.filename and (error.errno == errno.EPIPE or (ON_WINDOWS and error.errno == errno.EINVAL))


def write_bytes(content: bytes) -> None:
    meter.clear()
    sys.stdout.buffer.write(content)


def write(text: str) -> None:
    """For text that is safe already, such as JSON."""
    meter.clear()
    sys.stdout.write(text)


def say_json(data: object) -> None:
    write(json_text(data) + "\n")


def interactive() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


def ask(question: str, read: Callable[[str], T], usual: str = "") -> T:
    """Asks in the middle of a command, until `read` takes the answer. Ctrl-C and Ctrl-D give the command up."""
    meter.clear()
    while True:
        try:
            text = input(safe(f"{question} [{usual}]: " if usual else f"{question}: ")).strip() or usual
        except (KeyboardInterrupt, EOFError):
            say("")
            raise Refusal("Left unanswered, so nothing was recorded.") from None
        try:
            if text:
                return read(text)
        except Refusal as refusal:
            complain(refusal)


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    from unicodedata import normalize

    plain = ""
    for letter in error.object[error.start : error.end]:
        plain += _PLAINER.get(letter) or normalize("NFKD", letter).encode("ascii", "ignore").decode() or "?"
    return plain, error.end


def exit_plainly(run: Callable[[], object]) -> int:
    """Runs the program, and gives its exit status."""
    codecs.register_error("plainer", _plainer)
    nowhere = Path(os.devnull).open("w")  # noqa: SIM115
    sys.stdout, sys.stderr = sys.stdout or nowhere, sys.stderr or nowhere
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            # What is saved with > would otherwise be in the system's code page, which lacks many names' letters.
            own_choice = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if own_choice else "utf-8", errors="plainer")
    if sys.stderr.isatty():
        progress.listeners.append(meter)
    status = 0
    try:
        try:
            run()
        except SystemExit as ending:
            status = int(ending.code or 0)
        finally:
            meter.clear()
            sys.stdout.flush()
    except OSError as error:
        no_room = not error.filename and error.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT, errno.EIO)
        if not (no_room or is_closed_pipe(error)):
            raise
        # Python would try the flush again on its way out.
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
        if no_room:
            stands = "Whatever was recorded stands: `chronicle log --last 3` shows it."
            say(f"The answer could not be written: {error.strerror}.", stands, err=True)
            return 1
    return status
