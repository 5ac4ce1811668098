"""Export, restore and backup."""

import json
import os
from pathlib import Path

import pytest

from chronicle.storage import backups, transfer
from events.row import chain, hash_of
from tests.durability.processes import edit, sql

ROWS = "SELECT * FROM stored_events ORDER BY originator_version"
CLOSE = "winter close --skip-training"


@pytest.fixture
def exported(table):
    """The lines of all.jsonl."""
    table.play('knight add "Dame Siân"', 'glory sian 10 "Kept\u2028whole"', 'glory sian 99 "Undone"', "undo")
    table.play('dishonor sian 2 "Hidden" --secret', "export all.jsonl")
    return Path("all.jsonl").read_bytes().splitlines()


def refusal(table, data):
    Path("changed.jsonl").write_bytes(data if isinstance(data, bytes) else b"\n".join(data))
    before = sorted(Path().iterdir())
    message = table.refused("-c new.bak restore changed.jsonl")
    assert sorted(Path().iterdir()) == before
    return message


def test_an_export_is_the_stored_rows_one_a_line(table, exported):
    assert exported == [row for *_, row in sql(table.path, ROWS)]
    assert [json.loads(line)["entry"]["number"] for line in exported] == [1, 2, 3, 4, 5, 6]


def as_json_tools_write(text, **how):
    return "\n".join(json.dumps(json.loads(line), **how) for line in text.split("\n") if line).encode()


SAVED = {
    "as it was": str.encode,
    "with a BOM": lambda text: text.encode("utf-8-sig"),
    "with CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "with CR": lambda text: text.replace("\n", "\r").encode(),
    "with blank lines": lambda text: ("\n" + text.replace("\n", " \n\n")).encode(),
    "with no last line end": lambda text: text[:-1].encode(),
    "in UTF-16": lambda text: text.encode("utf-16"),
    "spaced and escaped": as_json_tools_write,
}


@pytest.mark.parametrize("case", SAVED)
def test_an_export_restores_to_the_same_campaign_however_it_was_saved(table, exported, case):
    Path("all.jsonl").write_bytes(SAVED[case](Path("all.jsonl").read_bytes().decode()))
    answer = table.json("-c copy.bak restore all.jsonl")
    assert sql("copy.bak", ROWS) == sql(table.path, ROWS)
    assert answer == {"file": "copy.bak", "entries": 6, "year": 508, "last_hash": table.json("audit")["last_hash"]}
    table.play("-c copy.bak reveal 6", "-c copy.bak audit")


def test_restore_names_the_line_of_a_fault(table, exported):
    a, b, c, d, *_ = exported
    assert "line 3: entry 3 does not match its hash" in refusal(table, [a, b, c.replace(b":10,", b":90,"), d])
    assert "line 4: it holds entry 4, where entry 3 should be" in refusal(table, [a, b"", b, d])
    assert "line 2: it holds entry 3" in refusal(table, [a, c, b])
    assert "line 3: it holds entry 2" in refusal(table, [a, b, b])
    assert "line 3: it is cut short" in refusal(table, [a, b, c[:-30]])
    assert "line 2: it is not UTF-8" in refusal(table, [a, b.decode().encode("cp1252")])
    assert "line 2 was written by a newer chronicle" in refusal(table, [a, chain(hash_of(a), b'{"format":2,"new":1}')])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \n", "is empty"),
        (b"Year,Glory\n", "not an export"),
        (b"[" * 10**5, "not an export"),
        (b"\xff\xfe{", "not text"),
    ],
    ids=["empty", "a table", "deep", "not text"],
)
def test_restore_refuses_what_is_no_export(table, data, message):
    assert message in refusal(table, data)


def test_restore_refuses_a_line_past_the_limit(table, monkeypatch):
    monkeypatch.setattr(transfer, "LONGEST_LINE", 1000)
    assert "line 1 is too long" in refusal(table, b"x" * 1001)


def test_restore_backup_fork_and_salvage_never_overwrite(table, exported):
    Path("link").symlink_to("nowhere")
    for name in "campaign.chronicle", "all.jsonl", "link":
        for line in "-c {} restore all.jsonl", "backup {}", "fork {} --year 508", "salvage {}":
            assert "never overwritten" in table.refused(line.format(name))
    assert Path("all.jsonl").read_bytes().splitlines() == exported


def test_an_export_replaces_only_an_earlier_one_of_the_same_campaign(table, exported):
    table.play("backup early.bak", 'note "One more"', "export all.jsonl", "-c other.bak init Other --year 500")
    assert len(Path("all.jsonl").read_bytes().splitlines()) == 7
    assert "would be lost" in table.refused("-c early.bak export all.jsonl")
    assert "would be lost" in table.refused("-c other.bak export all.jsonl")
    assert "never written over" in table.refused("export campaign.chronicle")
    assert "never written over" in table.refused("export early.bak")
    assert "Give a file's name" in table.refused("export -")


@pytest.mark.parametrize("line", ["export x", "restore x", "backup x", "salvage x", "fork x --year 508"])
def test_a_script_makes_no_files(table, line):
    Path("script.txt").write_text(line)
    assert "no place in a script" in table.refused("run script.txt")


def test_a_backup_is_the_same_campaign_and_can_be_restored(table, exported):
    Path("stick").mkdir()
    made = Path(table.json("backup stick")["file"])
    table.play(f"-c again.bak restore {made}")
    assert made.parent.name == "stick" and made.name.startswith("campaign-20")
    assert sql(made, ROWS) == sql("again.bak", ROWS) == sql(table.path, ROWS)


def test_a_second_campaign_in_the_folder_is_pointed_out(table):
    assert "several campaigns" not in table.play("backup copy.bak")
    assert "several campaigns" in table.play("backup copy.chronicle")


def years_kept(table):
    return [table.json(f"-c {path} roster")["year"] for path in sorted(Path("campaign-backups").glob("*-winter-*"))]


def test_closing_a_winter_leaves_a_dated_backup_and_the_old_ones_thin_out(table):
    table.play(f"{CLOSE} --dry-run")
    assert not Path("campaign-backups").exists()
    table.play(*[CLOSE] * 7)
    assert years_kept(table) == [509, 511, 512, 513, 514, 515]
    assert f"-winter-514-{table.json('audit')['last_hash'][:12]}." in max(Path("campaign-backups").iterdir()).name


def test_a_script_leaves_one_backup_and_only_when_it_is_recorded(table):
    Path("good.txt").write_text(f"{CLOSE}\n{CLOSE}\nnote Spring\n")
    Path("bad.txt").write_text(f"{CLOSE}\nglory nobody 5 Nothing\n")
    table.refused("run bad.txt")
    table.play("run good.txt --dry-run")
    assert not Path("campaign-backups").exists()
    table.play("run good.txt")
    [made] = Path("campaign-backups").iterdir()
    assert sql(made, ROWS) == sql(table.path, ROWS)


def test_only_a_campaigns_own_untouched_backups_are_removed(table):
    table.play(CLOSE)
    table.path.unlink()
    table.play("init Another --year 600", CLOSE)
    played_on = max(Path("campaign-backups").iterdir())
    table.play(f"-c {played_on} note Onward", "backup campaign-backups")
    Path("campaign-backups/2001-01-01-000000-winter-1-000000000000.chronicle").write_text("Not ours")
    Path("campaign-backups/.chronicle-0123456789ab.tmp").touch()
    kept = set(Path("campaign-backups").iterdir())
    (killed := Path("campaign-backups/.chronicle-ba9876543210.tmp")).touch()
    os.utime(killed, (0, 0))
    table.play(*[CLOSE] * 7)
    now = set(Path("campaign-backups").iterdir())
    assert kept <= now and len(now - kept) == backups.KEPT + 1


def test_a_backup_that_fails_is_a_warning_and_the_winter_is_closed(table):
    Path("campaign-backups").write_text("In the way")
    status, said, error = table.call(f"{CLOSE} --json")
    assert status == 0 and json.loads(said)["entries"][-1]["year"] == 509
    assert "The Winter is closed, but its backup failed" in error


def test_a_damaged_campaign_never_costs_a_sound_backup(unaudited):
    unaudited.play(*[CLOSE] * 5)
    edit(unaudited.path, 1, b"Test", b"Tost")
    status, _, error = unaudited.call(CLOSE)
    assert status == 0 and "Entry 1 is not as it was written" in error
    assert years_kept(unaudited) == [509, 510, 511, 512, 513]
