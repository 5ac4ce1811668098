"""The prompt itself, and its memory of earlier evenings."""

import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from chronicle.refusal import Refusal
from commands.console import complain, safe, say
from commands.play.completion import Commands
from commands.play.doing import LEAVING, Watch, carry_out
from commands.play.flow import flowed
from commands.play.status import status
from projections.layout import pad

PROMPT = "> "
MOST_STATUS_LINES = 4


class _Kept(FileHistory):
    def store_string(self, string: str) -> None:
        with suppress(OSError, UnicodeError):  # a line that cannot be remembered is still carried out
            super().store_string(string)


def _history(campaign: Path) -> History:
    """It holds secrets, so it is the user's alone, and never goes where the campaign is copied or shared."""
    state = Path(os.environ.get("XDG_STATE_HOME", ""))
    folder = (state if state.is_absolute() else Path.home() / ".local" / "state") / "pendragon-chronicle"
    file = folder / f"history-{hashlib.sha256(os.fsencode(campaign.resolve())).hexdigest()[:16]}"
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        file.touch(0o600)
        file.chmod(0o600)
    except OSError as error:
        complain(f"Tonight's lines will not be remembered, as {folder} cannot be written: {error.strerror}.")
        return InMemoryHistory()
    return _Kept(file)


def _message(watch: Watch) -> StyleAndTextTuples:
    """The status stands above the prompt, and goes when the line is given."""
    if get_app().is_done:
        return [("bold", PROMPT)]
    try:
        parts = status(watch.lately())
    except Refusal as refusal:
        parts = [str(refusal)]
    columns = max(get_app().output.get_size().columns - 1, 20)
    lines = flowed(map(safe, parts), "  |  ", " ", columns)[:MOST_STATUS_LINES]
    bar = "".join(pad(line.removesuffix("|"), columns) + "\n" for line in lines)
    return [("reverse", bar), ("bold", PROMPT)]


def evening() -> None:
    watch = Watch()
    say(watch.now().title, "Tab completes, `help` lists the commands, and `quit` leaves.")
    session = PromptSession[str](
        lambda: _message(watch),
        history=_history(watch.desk.path),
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
    return [line for line in re.findall(r'(?:(?<!\S)"[^"]*"(?!\S)|[^\n])+', text) if line.strip()]
