"""The program in a real terminal. Every wait is for output, never for time."""

import os
import re
import shlex
import shutil
import signal
import sys
from pathlib import Path

import pexpect

ROOT = Path(__file__).parent.parent
# prompt_toolkit turns bracketed paste on for as long as it waits for a line, and shows the cursor once it has drawn.
WAITING, DRAWN, TAKEN = "\x1b[?2004h", "\x1b[?25h", "\x1b[?2004l"
CTRL_C, CTRL_D, TAB, UP = "\x03", "\x04", "\t", "\x1b[A"


def plain(output):
    """One line of words, however the terminal wrapped and coloured them."""
    return " ".join(re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\x08", lambda code: " " * code[0].endswith("C"), output).split())


class Terminal:
    """Use it in a `with`. The methods that wait give what was printed meanwhile."""

    def __init__(self, line, **environment):
        self.child = pexpect.spawn(
            sys.executable,
            ["-c", "import cli; cli.main()", *shlex.split(line)],
            env={
                **os.environ,
                "PYTHONPATH": str(ROOT),
                "PYTHONUTF8": "1",
                "TERM": "xterm",
                "PROMPT_TOOLKIT_NO_CPR": "1",
                "XDG_STATE_HOME": str(Path.cwd() / "state"),
                **environment,
            },
            encoding="utf-8",
            timeout=60,
            dimensions=(24, 80),
            # A job in the background ignores Ctrl-C, and the program would inherit that.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.child.delaybeforesend = None
        self.raw = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)
        assert "Traceback" not in self.raw

    def see(self, text):
        try:
            self.child.expect_exact(text)
        except pexpect.ExceptionPexpect:
            raise AssertionError(f"{text!r} never came after: {plain(self.raw + self.child.before)}") from None
        said = self.child.before + ("" if text is pexpect.EOF else text)
        self.raw += said
        return plain(said)

    def press(self, keys):
        self.child.send(keys)

    def prompt(self):
        """Waits until a line is wanted."""
        return f"{self.see(WAITING)} {self.see(DRAWN)}".strip()

    def enter(self, text):
        self.press(text + "\r")
        self.see(TAKEN)

    def answer(self, *lines):
        """Types each at a prompt, and gives all that followed, down to the next question."""
        said = []
        for line in lines:
            self.enter(line)
            said.append(self.prompt())
        return " ".join(said)

    def end(self, keys="", status=0):
        self.press(keys)
        said = self.see(pexpect.EOF)
        assert self.child.wait() == status, said
        return said


def copied_last_entry(table):
    """Of a plain copy of the campaign's file, which must audit clean."""
    copy = shutil.copy(table.path, table.folder / "copy.backup")
    table.play(["-c", copy, "audit"])
    return table.play(["-c", copy, "log", "--last", "1"])
