"""A command of one game, given a character of another, names the right one."""

from pathlib import Path

import pytest

from commands.games.counterparts import ALIKE, AS_IF, NEAREST, VIEWS


@pytest.fixture
def company(table):
    table.play("knight add Bors", "elric add Sick --pow 12 --trait Wise=4", "runequest add Gluk --fame 9")
    table.play("errantry encounter --type knight --cards KH,7S,10D --name Maugrin --record")
    return table


@pytest.mark.parametrize(
    ("line", "way_on"),
    [
        ("ledger gluk", "Use `chronicle runequest ledger`."),
        ("check sick wise", "Use `chronicle elric check`."),
        ("roll sick wise", "Use `chronicle elric resist`."),
        ("set sick wise 5", "Use `chronicle elric set`."),
        ("glory gluk 5 Deed", "Use `chronicle runequest fame`."),
        ("elric check bors valorous", "Use `chronicle check`."),
        ("elric check gluk brave", "Use `chronicle runequest check`."),
        ("runequest fame bors 5 Deed", "Use `chronicle glory`."),
        ("runequest experience bors", "Use `chronicle winter experience`."),
        ("winter experience sick", "Use `chronicle elric experience`."),
        ("crisis gluk brave", "Use `chronicle runequest choose`."),
        ("amend 2 --why Slip -- check sick wise", "Use `chronicle elric check`."),
        ("errantry win bors maugrin", "first: `chronicle errantry win ENCOUNTER KNIGHTS`."),
        ("knight die sick Fever", "use `chronicle note TEXT --about NAME`."),
        ("runequest plane bors", "use `chronicle note TEXT --about NAME`."),
        ("knight rename sick Sicko", "use `chronicle amend 3`."),
        ("family maugrin", "`chronicle why` show anyone's numbers."),
        ("odds roll sick wise", "`chronicle why` show anyone's numbers."),
        ("saga sick --house", "leave out --house."),
    ],
)
def test_the_refusal_names_the_very_command_or_the_real_way_on(company, line, way_on):
    assert company.refused(line).endswith(way_on)


def test_a_script_is_told_the_same(company):
    Path("evening.txt").write_text("knight die sick Fever\n")
    assert "for Pendragon. Elric has no such command: `chronicle elric --help`" in company.refused("run evening.txt")


def test_every_command_that_is_named_exists(folder):
    nearest = [each for row in NEAREST.values() for each in row.values() if each]
    for command in {*(each for row in ALIKE for each in row), *AS_IF, *AS_IF.values(), *NEAREST, *nearest, *VIEWS}:
        assert f"chronicle {command} " in folder.play(f"{command} --help")


def test_glory_and_fame_stand_for_each_other(company):
    assert company.refused("why gluk glory") == "Gluk has no Glory. Did you mean Fame?"
    assert company.refused("why bors fame") == "Bors has no Fame. Did you mean Glory?"
