"""Odd file names, stray variables, and whatever standard output may be."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.durability.processes import award, call, finish, start

NAMES = [
    "what?mode=memory",
    "a#b",
    "100%25 %zz",
    " two  words ",
    ":memory:",
    "file:x?mode=ro",
    "Siân's «saga»",
    "not-utf8-\udcff\udce9",
    "line\nbreak\x1b[31m",
    "x" * 230,
]
CONTROLS = re.compile("[\x00-\x09\x0b\x0c\x0e-\x1f\x7f-\x9f\u202e]|\r(?!\n)")


@pytest.mark.parametrize("name", NAMES, ids=lambda name: ascii(name[:20]))
def test_a_campaign_is_kept_under_just_the_name_that_it_was_given(folder, name):
    status, said, _ = call(["-c", name, "init", "Test", "--year", "508"])
    assert status == 0 and not CONTROLS.search(said)
    for words in (
        ["knight", "add", "Sir Bors"],
        ["winter", "close", "--skip-training"],
        ["export", f"{name}.x"],
        ["backup", f"{name}.b"],
        ["fork", f"{name}.f", "--year", "508"],
        ["salvage", f"{name}.s"],
        ["roster", "--csv", "-o", f"{name}.c"],
    ):
        folder.play(["-c", name, *words, "--json"])
    folder.play(["-c", f"{name}.r", "restore", f"{name}.x", "--json"])
    endings = ("", "-backups", ".b", ".c", ".f", ".r", ".s", ".x")
    assert sorted(path.name for path in folder.folder.iterdir()) == [name + ending for ending in endings]
    assert json.loads(folder.play(["-c", f"{name}.r", "sheet", "bors", "--json"]))["year"] == 509


@pytest.mark.parametrize("line", ["-c {} init Test --year 508", "-c {} roster", "backup {}", "export {}", "restore {}"])
@pytest.mark.parametrize("name", ["x" * 300, "no/such/folder", "campaign.chronicle/inside"])
def test_a_name_that_cannot_be_is_refused(table, line, name):
    assert table.refused(("-c new " * line.startswith("restore")) + line.format(name)).count(name) >= 1


def test_stray_variables_change_nothing(folder):
    library = {
        "PERSISTENCE_MODULE": "eventsourcing.popo",
        "INFRASTRUCTURE_FACTORY": "nowhere:Nothing",
        "SQLITE_DBNAME": "elsewhere.db",
        "SQLITE_LOCK_TIMEOUT": "soon",
        "CREATE_TABLE": "n",
        "TZINFO_TOPIC": "nowhere",
        "COMPRESSOR_TOPIC": "zlib",
        "CIPHER_TOPIC": "eventsourcing.cipher:AESCipher",
        "CIPHER_KEY": "x",
        "MAPPER_TOPIC": "nowhere:Nothing",
        "TRANSCODER_TOPIC": "nowhere:Nothing",
        "IS_SNAPSHOTTING_ENABLED": "n",
        "AGGREGATE_CACHE_MAXSIZE": "many",
        "ORIGINATOR_ID_TYPE": "uuid",
    }
    stray = {prefix + name: value for name, value in library.items() for prefix in ("", "_CHRONICLE_", "CHRONICLE_")}
    stray |= {"CHRONICLE_CAMPAIGN": "", "CHRONICLE_DRY_RUN": "1", "COLUMNS": "wide", "TMPDIR": "/nowhere", "TZ": "X-14"}
    for line in "init Test --year 508", 'knight add "Sir Bors"', 'glory bors 900 "The boar"':
        assert call(line, env=stray)[::2] == (0, "")
    assert call("ledger bors", env=stray) == (0, folder.play("ledger bors"), "")
    assert [path.name for path in folder.folder.iterdir()] == ["campaign.chronicle"]
    assert folder.sheet("bors")["glory"] == 900


@pytest.mark.parametrize("line", ["log", "log --json", "ledger bors --csv", 'note "Recorded all the same"'])
def test_a_closed_pipe_ends_the_answer_quietly(table, line):
    table.play('knight add "Sir Bors"')
    award(table, 300)
    reader, writer = os.pipe()
    os.close(reader)
    process = start(line, stdout=writer)
    os.close(writer)
    assert finish(process) == (0, "", "")
    assert table.json("audit")["entries"] == 302 + line.startswith("note")


def test_a_full_standard_output_is_reported_and_the_entry_stands(table):
    with Path("/dev/full").open("w") as full:
        status, _, error = call('note "Recorded all the same"', stdout=full)
    assert status == 1 and "could not be written" in error
    assert "Recorded all the same" in table.play("log")


@pytest.mark.parametrize("line", ['note "Unheard"', "roster --csv"])
def test_no_standard_output_at_all_does_no_harm(table, line):
    assert call(line, stdout=subprocess.DEVNULL, preexec_fn=lambda: os.close(1)) == (0, "", "")


def test_a_terminal_without_utf8_gets_plainer_letters_and_files_lose_nothing(table):
    table.play('knight add "Dame Siân"')
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": "ascii"}
    status, said, _ = call('glory sian 10 "The boar"', env=plain)
    assert status == 0 and said.isascii() and "Dame Sian" in said and "0 -> 10" in said
    assert json.loads(call("sheet sian --json", env=plain)[1])["name"] == "Dame Siân"
    assert "Dame Siân" in call("ledger sian --csv", env=plain)[1]


def test_control_characters_never_reach_the_terminal(table):
    nasty = "\x1b]0;title\x07\x1b[2J\x9b\x08\x7f\u202e\rend"
    table.play(["knight", "add", f"Sir Bors {nasty}", "--set", f"Hate ({nasty})=5"], ["scene", nasty, "--place", nasty])
    table.play(["dishonor", "bors", "1", nasty, "--note", nasty], ["note", nasty, "--secret"])
    recording = [["glory", "bors", "10", nasty, "--gm-note", nasty], ["undo"], ["redo"], ["sheet", nasty + "?x"]]
    views = ["log", "log --json", "roster", "roster --csv", "secrets", "year 508", "audit --year 508", "saga bors"]
    views += [f"{view} bors" for view in ("sheet", "ledger", "honor", "family", "ledger --csv", "honor --csv")]
    for line in *recording, *views, "sheet bors --markdown", "sheet bors --toml", "sheet bors --json":
        _, said, error = table.call(line)
        assert said or line == recording[-1], error
        assert not CONTROLS.search(said), line
    for words in ["sheet", nasty + "?x"], ["roll", "bors", "sword", "--mod", nasty], [nasty], ["roster", nasty]:
        status, _, error = call(words)
        assert status and not CONTROLS.search(error), words
    assert nasty in table.json("ledger bors")["rows"][0]["reason"]
