from itertools import count

from chronicle import progress
from ui.terminal import meter as module
from ui.terminal.meter import Meter


def shown(monkeypatch, capsys, seconds_a_step, work):
    clock = count(100, seconds_a_step)
    monkeypatch.setattr(module.time, "monotonic", lambda: next(clock))
    monkeypatch.setattr(progress, "listeners", [meter := Meter()])
    work()
    meter.clear()
    return capsys.readouterr().err.split("\r")[:-1]


def work():
    assert sum(progress.counted(range(1024), "Line", 1024)) == 523_776


def test_quick_work_shows_nothing(monkeypatch, capsys):
    assert shown(monkeypatch, capsys, 0.1, work) == []


def test_after_a_second_one_line_shows_how_far_it_is_and_is_then_wiped(monkeypatch, capsys):
    lines = shown(monkeypatch, capsys, 0.5, work)
    assert lines[0] == "Line [###############     ] 768 of 1,024"
    assert lines[-1] == " " * len(lines[-2])


def test_running_and_reading_a_long_campaign_report_their_progress(table, monkeypatch):
    heard = set()
    monkeypatch.setattr(progress, "listeners", [lambda what, done, total: heard.add(what)])
    (table.folder / "long.txt").write_text("note Rain\n" * 1200)
    table.play("run long.txt --quiet", "audit")
    assert heard == {"Line", "Writing", "Reading"}
