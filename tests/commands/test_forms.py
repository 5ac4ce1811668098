"""Views taken out as CSV, Markdown and TOML."""

import csv
import io
import tomllib
from pathlib import Path

import pytest


@pytest.fixture
def court(table):
    table.play('knight add "Dame Siân" --glory 950 --set Valorous=17', 'knight add "King Mark" --npc --set Honor=11')
    table.play(
        'glory sian 1,000 "The boar, \\"Twrch\\"" --gm-note Fudged', 'dishonor sian 2 "Lied"', "check sian sword"
    )
    table.play('glory sian 77 "Hidden deed" --secret', 'dishonor sian 5 "Hidden shame" --secret')
    return table


def cells(text, separator=","):
    """As a spreadsheet reads them: what is not in quotes is a number."""
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:]), delimiter=separator, quoting=csv.QUOTE_NONNUMERIC))


def test_a_ledger_has_a_row_an_award_and_its_numbers_are_numbers(court):
    assert cells(court.play("ledger sian --csv")) == [
        ["Knight", "Year", "Entry", "Glory", "Total", "Reason", "Source", "Prestige Rewards"],
        ["Dame Siân", 508, 2, 950, 950, "Opening Glory", "opening", 0],
        ["Dame Siân", 508, 4, 1000, 1950, 'The boar, "Twrch"', "deed", 1],
    ]


def test_a_loss_of_honor_is_a_number_below_zero(court):
    assert cells(court.play("honor sian --semicolons"), ";")[1:] == [["Dame Siân", 508, 5, -2, 13, "Lied", ""]]


@pytest.mark.parametrize(
    ("reason", "cell"),
    [
        ("=HYPERLINK(A1)", "'=HYPERLINK(A1)"),
        ("+1 for style", "'+1 for style"),
        ("-2+3", "'-2+3"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("\t =1+1", "'=1+1"),
        ("＝1+1", "'＝1+1"),
        ("Fought;=1+1", "Fought;'=1+1"),
        ("Fought\n=1+1", "Fought\n'=1+1"),
        ("3/4", "'3/4"),
        ("1e5", "'1e5"),
        ("3 Saxons - all slain; well done", "3 Saxons - all slain; well done"),
    ],
)
def test_no_text_becomes_a_formula_or_a_number(table, reason, cell):
    table.play('knight add "=Bors"', ["glory", "--", "bors", "5", reason])
    assert cells(table.play("ledger bors --csv"))[1][::5] == ["'=Bors", cell]


def test_files_are_the_players_unless_the_gamemaster_asks(court):
    def honor_of_mark(options):
        header, _, mark = cells(court.play(f"roster --csv {options}"))
        return mark[header.index("Honor")]

    assert (honor_of_mark(""), honor_of_mark("--gm")) == ("", 11)
    assert "Honor" not in court.play("sheet mark --markdown")
    assert "| Honor | 11 |" in court.play("sheet mark --markdown --gm")
    assert "Add --gm" in court.refused("honor mark --csv")
    for line in "ledger sian --csv", "honor sian --csv", "sheet sian --markdown":
        assert "Hidden" not in court.play(line) and "Fudged" not in court.play(line)


def test_a_sheet_in_markdown_has_the_knights_numbers_and_checks(court):
    page = court.play("sheet sian --markdown").splitlines()
    assert page[0] == "# Dame Siân"
    assert {"| **Valorous** | 17 | 3 | Cowardly |", "| Sword ✓ | 6 |", "| Honor | 13 |  |"} <= set(page)
    assert any(line.startswith("- **Glory:** 1,950") for line in page)


def test_users_text_is_no_markup_in_a_sheet(table):
    table.play(["knight", "add", "Sir <b>Bors</b>", "--set", "Hate (a|b *c*)=5"])
    page = table.play("sheet bors --markdown")
    assert page.startswith(r"# Sir \<b\>Bors\</b\>") and r"\|b \*c\*) | 5 |" in page


@pytest.mark.parametrize(
    ("line", "row"),
    [("elric add Rackhir --pow 14 --trait Brave=6", "Brave"), ("runequest add Rackhir --skill Bow=6", "Bow")],
)
def test_any_systems_character_has_a_sheet_in_markdown(table, line, row):
    table.play(line)
    assert f"| {row} | 6" in table.play("sheet rackhir --markdown")
    assert "for Pendragon" in table.refused("sheet rackhir --toml")


def test_an_encounters_card_is_for_the_gamemaster_and_its_debts_are_for_all(table):
    table.play("knight add Bors", "errantry encounter --type knight --cards KH,7S,10D --name Maugrin --record")
    table.play('errantry win maugrin bors --boon "A horse"')
    assert "| Maugrin | Bors, boon, A horse, 508 |" in (page := table.play("sheet maugrin --markdown"))
    assert "Valour" not in page and "| Valour | 4 |" in table.play("sheet maugrin --markdown --gm")


def test_a_files_name_says_its_form(court):
    court.play("sheet sian -o sian.toml", "sheet sian -o sian.MD", "roster -o all.csv", "roster --csv -o all.txt")
    assert tomllib.loads(Path("sian.toml").read_text("utf-8"))["glory"] == 1950
    assert Path("sian.MD").read_text("utf-8").startswith(court.play("sheet sian --markdown"))
    assert Path("all.csv").read_bytes() == Path("all.txt").read_bytes()
    assert Path("all.csv").read_bytes().count(b"\r\n") == 3


@pytest.mark.parametrize(
    "line",
    [
        "roster -o all",
        "roster --csv -o all.xlsx",
        "roster --csv --json",
        "sheet sian --toml -o a.md",
        "sheet sian -o a.csv",
    ],
)
def test_two_forms_or_none_are_malformed(court, line):
    assert court.call(line)[0] == 2


@pytest.mark.parametrize(("line", "name"), [("ledger sian", "a.csv"), ("sheet sian", "a.md")])
def test_a_file_is_brought_up_to_date_unless_somebody_has_worked_on_it(court, line, name):
    court.play(f"{line} -o {name}", "glory sian 11 More", f"{line} -o {name}")
    assert "1961" in Path(name).read_text("utf-8").replace(",961", "961")
    Path(name).write_bytes(worked_on := Path(name).read_bytes().replace(b'"', b"").replace(b"# ", b"# Our "))
    assert "would be lost" in court.refused(f"{line} -o {name}")
    assert Path(name).read_bytes() == worked_on


def test_someone_with_no_honor_is_not_said_to_have_none_left(court):
    court.play('knight marry sian "Lord Idris"')
    assert "has no Honor on the sheet" in court.play("honor idris")
    assert court.json("honor idris")["honor"] is None
