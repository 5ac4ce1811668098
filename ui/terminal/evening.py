"""The prompt itself, and its memory of earlier evenings."""

import re
from contextlib import suppress
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app, run_in_terminal
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from chronicle.refusal import Refusal
from commands.user_folder import private_file
from projections.render.layout import flowed, pad
from ui.terminal.completion import Commands
from ui.terminal.console import complain, safe, say
from ui.terminal.prompting import LEAVING, Watch, carry_out
from ui.terminal.status import status
from ui.terminal.terminal import Terminal

PROMPT = "> "
MOST_STATUS_LINES = 4
_PASTED_LINE = re.compile(r'(?:(?<!\S)"[^"]*"(?!\S)|[^\n])+')  # note "Two\nlines" is one


class _Kept(FileHistory):
    def store_string(self, string: str) -> None:
        with suppress(OSError, UnicodeError):  # a line that cannot be remembered is still carried out
            super().store_string(string)


def _history(campaign: Path) -> History:
    """It holds secrets, so it is the user's alone, and never goes where the campaign is copied or shared."""
    try:
        return _Kept(private_file("history", campaign))
    except OSError as error:
        complain(f"Tonight's lines will not be remembered, as {error.filename} cannot be written: {error.strerror}.")
        return InMemoryHistory()


def _message(watch: Watch) -> StyleAndTextTuples:
    """The status stands above the prompt, and goes when the line is given."""
    if get_app().is_done:
        return [("bold", PROMPT)]
    try:
        parts = status(watch.lately())
    except Refusal as refusal:
        parts = [str(refusal)]
    if watch.news:
        run_in_terminal(watch.tell_news)
    columns = max(get_app().output.get_size().columns - 1, 20)
    lines = flowed(map(safe, parts), "  |  ", " ", columns)[:MOST_STATUS_LINES]
    bar = "".join(pad(line.removesuffix("|"), columns) + "\n" for line in lines)
    return [("reverse", bar), ("bold", PROMPT)]


def evening(terminal: Terminal) -> None:
    watch = Watch(terminal)
    say(watch.now().title, "Tab completes, `help` lists the commands, and `quit` leaves.")
    session = PromptSession[str](
        lambda: _message(watch),
        history=_history(terminal.file.path),
        enable_history_search=True,
        completer=Commands(watch.lately),
        complete_while_typing=False,
        refresh_interval=1,  # to show what another terminal records
    )
    while True:
        try:
            lines = _lines(session.prompt())
            for place, line in enumerate(lines, 1):
                if line.strip().lower() in LEAVING:
                    return
                if not carry_out(line, watch) and place < len(lines):
                    say(f"Stopped at line {place} of the {len(lines)} that were pasted.")
                    break
        except KeyboardInterrupt:
            if not session.default_buffer.text:
                say("`quit` leaves.")
        except EOFError:
            return


def _lines(text: str) -> list[str]:
    """What is pasted is a command a line, but for line breaks inside quotes."""
    return [line for line in _PASTED_LINE.findall(text) if line.strip()]
