"""The terminal: all output passes through here, so that users' text stays text."""

import codecs
import errno
import io
import os
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

import click
import msgspec

from chronicle import progress
from chronicle.refusal import Refusal
from commands.meter import meter
from projections.layout import CONTROLS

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
        from projections.layout import wrap

        lines = [part for line in lines for part in wrap(line, line.removesuffix(line.lstrip()), "")]
    say(*lines, err=err)


def page(lines: Iterable[str]) -> None:
    """Through a pager, if this is a terminal and they are more than it holds."""
    lines = iter(lines)
    if interactive():
        height = os.get_terminal_size().lines or 24
        first = list(islice(lines, height))
        if len(first) == height:
            meter.clear()
            meter.hushed = True
            try:
                click.echo_via_pager(safe(line) + "\n" for line in chain(first, lines))
            finally:
                meter.hushed = False
            return
        say(*first)
    with suppress(BrokenPipeError):  # the reader has had enough, and an audit has yet to give its status
        while chunk := list(islice(lines, 2000)):
            say(*chunk)


def json_text(data: object) -> str:
    """In ASCII, so that it means the same whatever the terminal's encoding."""
    text = msgspec.json.encode(data).decode()
    if text.isascii() and "\x7f" not in text:
        return text
    from json import dumps

    return re.sub("[^\x00-\x7e]+", lambda found: dumps(found[0])[1:-1].replace("\x7f", "\\u007f"), text)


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
            text = input(safe(question + f" [{usual}]" * bool(usual) + ": ")).strip() or usual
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

    lost = error.object[error.start : error.end]
    return "".join(
        _PLAINER.get(c) or normalize("NFKD", c).encode("ascii", "ignore").decode() or "?" for c in lost
    ), error.end


def exit_plainly(run: Callable[[], object]) -> int:
    """Runs the program, and turns a refusal into a message and an exit status."""
    codecs.register_error("plainer", _plainer)
    nowhere = Path(os.devnull).open("w")  # noqa: SIM115
    sys.stdout, sys.stderr = sys.stdout or nowhere, sys.stderr or nowhere
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainer")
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
    except Refusal as refusal:
        complain(refusal, err=True)
        return 1
    except OSError as error:
        if error.filename or error.errno not in (errno.EPIPE, errno.ENOSPC, errno.EFBIG, errno.EDQUOT, errno.EIO):
            raise
        # Python would try the flush again on its way out.
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
        if error.errno != errno.EPIPE:
            stands = "Whatever was recorded stands: `chronicle log --last 3` shows it."
            say(f"The answer could not be written: {error.strerror}.", stands, err=True)
            return 1
    return status
