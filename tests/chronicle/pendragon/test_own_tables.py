from contextlib import closing

import openpyxl
import pytest

from chronicle.storage.store import Store
from projections.reading import Reading

EVENTS = (
    "d6,Text,Glory,Money,Honor,Check\n1-2,Quiet,,,,\n3,Begged,,-£2,,Generous\n4-5,Praised,2d6,1d3,,\n6,Hanged,,,1,\n"
)


@pytest.fixture
def bors(table):
    table.play('knight add "Sir Bors"')
    return table


def paste(text, name="Events"):
    return ["table", "paste", name, text]


def rows(table):
    return table.json("table show events")["rows"]


def test_a_row_is_applied_with_its_dice_in_order(bors):
    bors.play(paste(EVENTS), "table roll events bors --dice 5,3,4,2", "table roll events bors --dice 3")
    sheet = bors.sheet("bors")
    assert (sheet["glory"], sheet["money"], sheet["checks"]) == (7, 0, ["Generous"])


@pytest.mark.parametrize(("mod", "text"), [(9, "Hanged"), (-9, "Quiet")])
def test_a_roll_past_either_end_takes_the_end_row(bors, mod, text):
    assert text in bors.play(paste(EVENTS), f"table roll events bors --mod {mod} --dice 3")


def test_what_a_knight_cannot_have_is_passed_over_and_said(bors):
    bors.play(paste('d2,Text,Check\n1-2,Feast,"homage, hatred (Picts)"'))
    assert "cannot have a check in Hate (Picts)" in bors.play("table roll events bors --dice 1")
    assert bors.sheet("bors")["checks"] == ["Homage (Lord)"]


def test_an_old_roll_stands_on_the_table_as_it_was(bors):
    bors.play(paste(EVENTS), "table roll events bors --dice 6", paste("d20,Text\n1-20,Nothing"))
    bors.play("amend 4 --why Misread -- table roll events bors --dice 3", "table remove events")
    assert (bors.sheet("bors")["money"], bors.json("tables")["tables"]) == (-480, [])


def test_winter_tables_are_rolled_once_in_the_order_of_adding(bors):
    bors.play([*paste("d4,Text,Glory\n1-4,One,1", "Zed"), "--winter"], [*paste("d8,Text,Glory\n1-8,Two,2"), "--winter"])
    bors.play("winter train bors --skip --dice 4,8", "winter solo bors Hunted", "winter close")
    assert [row["reason"] for row in bors.json("ledger bors")["rows"]] == ["One", "Two"]


def test_the_players_see_only_the_row_that_was_rolled(bors):
    bors.play(paste(EVENTS), "table roll events bors --dice 3")
    with closing(Store(bors.path)) as store:
        seen = repr(list(Reading(store, players=True).entries()))
    assert [text for text in ("Quiet", "Begged", "Praised", "Hanged") if text in seen] == ["Begged"]


@pytest.mark.parametrize(
    "text",
    [
        EVENTS.replace(",", ";"),
        EVENTS.replace(",", "\t").replace("\n", "\r\n"),
        "My table\n\n" + EVENTS.replace("d6,Text", "Roll (1D6),Event").replace("Honor", "Honour lost"),
        EVENTS.replace("1-2", "2 or less").replace("4-5", "4–5").replace("6,Hanged,,,1", "6+,Hanged,-,-,-1"),
        f"```csv\n{EVENTS}```",
        "".join(",".join(reversed(line.split(","))) + "\n" for line in EVENTS.splitlines()),
        EVENTS.replace("-£2", "(480d)").replace("Generous", "generous"),
        "".join(f",{line}\n" for line in [EVENTS.splitlines()[0], *reversed(EVENTS.splitlines()[1:])]),
    ],
)
def test_a_table_reads_the_same_however_it_is_written(bors, text):
    bors.play(paste(EVENTS))
    clean = rows(bors)
    bors.play(paste(text))
    assert rows(bors) == clean


def test_the_example_and_a_tables_own_csv_can_be_added(bors):
    bors.play(paste(bors.play("table example")))
    first = rows(bors)
    (bors.folder / "events.csv").write_text(bors.play("table show events --csv"), "utf-8")
    assert "replaced" in bors.play("table add events.csv")
    assert rows(bors) == first


def test_a_workbook_with_two_tables_is_added_a_tab_at_a_time(bors):
    book = openpyxl.Workbook()
    for name in "Weather", "Events":
        tab = book.create_sheet(name)
        for row in ("d6", "Text", "Money"), ("1 to 5", name, 0.5), (6, "Snow", -2):
            tab.append(row)
    book.save(bors.folder / "mine.xlsx")
    assert "Weather and Events" in bors.refused("table add mine.xlsx")
    bors.play("table add mine.xlsx --tab events")
    assert [row[:4] for row in rows(bors)] == [["1 to 5", "Events", "", "120d"], ["6", "Snow", "", "-£2"]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("d6,Text\n1-3,Rain\n5-6,Snow", "line 3: There is a gap, as no row has 4"),
        ("2d6,Text\n3-12,Rain", "line 2: There is a gap, as no row has 2"),
        ("d6,Text\n1-4,Rain", "no row has 5 to 6"),
        ("d6,Text\n1-4,Rain\n4-6,Snow", "line 3: There is an overlap, as line 2 has 4"),
        ("d6,Text\n3+,Rain\n1-2,Sun\n6,Snow", "line 4: There is an overlap"),
        ("d6,Text\n02-Jan,Rain\n3-6,Snow", "line 2: The spreadsheet has turned the rolls into a date"),
        ("d6,Text\n6-1,Rain", "backwards"),
        ("d6,Text\n1-6,Rain, then snow", "line 2: It has more cells"),
        ("d6,Text,Glory\n1-6,Rain,-5", "only grows"),
        ("d6,Text,Honor\n1-6,Rain,+1", "is a loss"),
        ("d6,Text,Money\n1-6,Rain,lots", 'line 2: "lots" is not an amount'),
        ("d6,Text,Check\n1-6,Rain,Generos", "slip for Generous"),
        ("d6,Text,Check\n1-6,Rain,yes", "Nobody has"),
        ("d6,Text,Glroy\n1-6,Rain,5", "slip for Glory"),
        ("Roll,Text,Glory\n1-6,Rain,2d6", "begins with the dice"),
        ("d6,Text", "0 rows"),
    ],
)
def test_a_faulty_table_is_refused_with_its_line(bors, text, cause):
    assert cause in bors.refused(paste(text))


def test_any_dice_are_recorded(bors):
    assert "1D20 + 2D6-1 gives 22" in bors.play("dice d20+2d6-1 --dice 20,1,2")
    assert "is not dice" in bors.refused("dice 12")
    assert "cannot be rolled" in bors.refused("dice 101d6")
