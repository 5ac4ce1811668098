"""What differs on Windows and macOS, as far as it can be tried on any system."""

import errno
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from chronicle.engine.state import Campaign
from chronicle.refusal import Damaged, Refusal
from chronicle.storage import errors, files
from chronicle.storage.store import Store
from commands.lines.line import Line
from commands.lines.tokens import words_of
from tests.durability.processes import call
from ui.terminal import console


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(files, "ON_WINDOWS", True)
    monkeypatch.setattr(console, "ON_WINDOWS", True)


@pytest.mark.parametrize(
    ("path", "uri"),
    [(r"\\nas\games\a.chronicle", "file:////nas/games/a.chronicle"), (r"C:\My games\a", "file:///C:/My%20games/a")],
)
def test_a_windows_path_is_given_as_sqlite_takes_it(path, uri):
    assert files.uri(PureWindowsPath(path)) == f"{uri}?mode=rw"


def test_an_error_that_is_not_damage_is_not_called_damage():
    with pytest.raises(Refusal, match="invalid uri authority") as raised, errors.plainly(Path("a.chronicle")):
        raise sqlite3.OperationalError("invalid uri authority: nas")
    assert not isinstance(raised.value, Damaged) and "damaged" not in str(raised.value)


@pytest.mark.parametrize("view", ["saga gw", "sheet gw", "log"])
def test_what_is_piped_is_utf8_whatever_the_code_page(table, view):
    table.play("knight add 'Sir Gwŷr'")
    in_a_code_page = "import sys; sys.stdout.reconfigure(encoding='cp1252')"
    assert "Gwŷr" in call(view, in_a_code_page, {"PYTHONIOENCODING": ""})[1]


def test_there_is_no_pager_on_windows(windows, monkeypatch, capsys):
    monkeypatch.setattr(console, "interactive", lambda: True)
    console.page(["Gwŷr"] * 500)
    assert capsys.readouterr().out == "Gwŷr\n" * 500


@pytest.mark.parametrize(
    "line", ["saga bors -o con.md", "export NUL", "backup com1.bak", "site aux.html", "site con", "fork a?b --year 508"]
)
def test_a_name_that_windows_forbids_is_refused(table, windows, line):
    table.play("knight add Bors")
    assert "Windows allows no file" in table.refused(line)


@pytest.mark.parametrize("line", ["export CAMPAIGN.CHRONICLE-JOURNAL", "backup campaign.chronicle-journal"])
def test_the_name_of_a_journal_is_refused(table, line):
    assert "journal" in table.refused(line)


def test_a_quoted_path_may_end_with_a_backslash():
    line = 'backup "D:\\share\\"'
    assert Line(line, Campaign()).words[-1] == words_of(line)[-1] == "D:\\share\\"


def test_a_closed_pipe_as_windows_reports_it_is_a_quiet_end(windows, monkeypatch):
    def write(text):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(console, "write", write)
    console.write_lines(["A line"])
    assert not console.is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "a file"))


def test_a_write_waits_for_the_disk_itself_on_macos(table):
    with closing(Store(table.path)) as store, store._transaction(commit=False) as cursor:
        cursor.execute("PRAGMA fullfsync")
        assert cursor.fetchone()[0] == 1


@pytest.mark.parametrize("reason", ["x,=1+1,y", "x, =1+1", "x;=1+1", "x\t=1+1"])
@pytest.mark.parametrize(("option", "opened_with"), [("--semicolons", ","), ("--csv", ";")])
def test_a_csv_opened_with_the_other_separator_has_no_formula(table, reason, option, opened_with):
    table.play("knight add Bors", ["glory", "bors", "5", reason])
    cells = [cell for line in table.play(f"ledger bors {option}").splitlines() for cell in line.split(opened_with)]
    assert [cell for cell in cells if cell.lstrip('"').startswith("=")] == []
