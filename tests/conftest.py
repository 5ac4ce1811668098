"""The `table` fixture: a new campaign in 508, played through the real commands, with the table's dice only."""

import json
import shlex

import pytest
from click.testing import CliRunner

from cli import chronicle


class Table:
    def __init__(self, folder):
        self.folder = folder
        self.path = folder / "campaign.chronicle"

    def call(self, line, stdin=None):
        """Gives the exit status, standard output and standard error. A crash is raised."""
        words = shlex.split(line) if isinstance(line, str) else [str(word) for word in line]
        result = CliRunner().invoke(chronicle, words, input=stdin, prog_name="chronicle")
        if result.exception and not isinstance(result.exception, SystemExit):
            raise result.exception
        return result.exit_code, result.stdout, result.stderr.removesuffix("\n")

    def play(self, *lines):
        """Each must succeed. Gives what the last one said."""
        for line in lines:
            status, said, error = self.call(line)
            assert status == 0, f"{line}\n{error or said}"
        return said

    def refused(self, line):
        """It must be refused and record nothing. Gives the message."""
        before = self.path.read_bytes()
        status, said, error = self.call(line)
        assert status != 0, f"{line} was accepted:\n{said}"
        assert error.strip()
        assert self.path.read_bytes() == before
        return error

    def json(self, line):
        return json.loads(self.play(f"{line} --json"))

    def sheet(self, knight, options=""):
        return self.json(f"sheet {shlex.quote(knight)} {options}")


@pytest.fixture
def folder(tmp_path, tmp_path_factory, monkeypatch):
    """An empty folder to work in, with no campaign."""
    monkeypatch.chdir(tmp_path)
    for name in "CHRONICLE_CAMPAIGN", "CHRONICLE_SEED":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("CHRONICLE_TABLE_DICE", "1")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
    return Table(tmp_path)


@pytest.fixture
def unaudited(folder):
    """For a test that damages its campaign."""
    folder.play("init Test --year 508")
    return folder


@pytest.fixture
def table(unaudited):
    """Whatever a test does with it, the audit must be clean at the end."""
    yield unaudited
    unaudited.play(["-c", unaudited.path, "audit"])


@pytest.fixture
def program_dice(folder, monkeypatch):
    """Lets the program roll, repeatably."""
    monkeypatch.delenv("CHRONICLE_TABLE_DICE")
    monkeypatch.setenv("CHRONICLE_SEED", "test")
