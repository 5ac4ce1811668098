"""The rarer rows and columns of a table, and what only a workbook has."""

import pytest
from openpyxl.styles import Font, PatternFill
from openpyxl.styles.colors import Color

from chronicle.refusal import Refusal
from tests.chronicle.importers.files import ods, read, told, xlsx
from tests.chronicle.importers.test_habits import HEAD, deeds

RECORD = "Knight,Year,Glory,Deed\nAled,505,5,Boar\n"
ROWS = [HEAD, *([knight, 505, 5, "Boar"] for knight in ("Aled", "Cai", "Bors"))]


@pytest.mark.parametrize(
    "content",
    [
        "Year,Knight,Entry,Glory\n505,Aled,Boar,5",
        "Knight,Year,Glory,Name\nAled,505,5,Boar",
        RECORD + "Aled,,,",
        RECORD + ",,5,",
        RECORD + "(who),(when),(how much),(what)",
    ],
)
def test_one_deed(content):
    assert deeds(content) == [("Aled", 505, 5, "Boar")]


def test_a_quotation_mark_between_tabs_is_text():
    assert deeds('Knight\tYear\tGlory\tDeed\nAled\t505\t5\t"Red" boar') == [("Aled", 505, 5, '"Red" boar')]


@pytest.mark.parametrize(("given", "measure"), [(None, "totals"), ("awards", "deed")])
def test_a_lone_total_is_a_running_one_unless_you_say(given, measure):
    [deed] = read("Knight,Year,Total\nAled,505,100", measure=given).deeds
    assert (deed.glory, deed.measure) == (100, measure)


def test_a_history_of_honor_gives_its_changes():
    assert read("Knight,Year,Honor,Change,Deed\nAled,505,13,-2,Fled").deeds[0].honor_lost == 2


@pytest.mark.parametrize(
    ("content", "heading", "said"),
    [
        ("Knight,Glory,Deed\nAled,5,Boar", "problems", 'No column is headed "Year"'),
        ("Knight,Year,Glory,Glory\nAled,505,1,2", "problems", "Two columns have this heading"),
        ("Knight,Year,Glory\n,505,5", "problems", "line 2: It has no knight"),
        ("Knight,Year,Deed,Glory\nAled,505,Boar, big,5", "problems", "more cells than the header"),
        pytest.param(RECORD + "Aled,505,5," + "x" * 20_001, "problems", "the limit is 20,000", id="long deed"),
        pytest.param(f"Name,Born\n{'A' * 121},480", "problems", "too long for a name", id="long name"),
        ("Year,Aled,Cai\n505,1,000,20\n506,2,3", "problems", "1,000 is cut in two"),
        ("Year,Aled,Cai\n505,1,2\n,4,5\n506,6,7", "problems", "line 3: It has no year"),
        ("Name,Born,Status,Died\nSir A,480,died 500,501", "problems", "Died is 501 here, and 500"),
        ("Knight,Year,Deed\nAled,505,Won 40 Glory", "left", "Glory within the text is only text"),
        ("Name,Born,Glory\nSir A,480,3\n,481,4\nSir B,480,3", "left", '"481, 4" has no name'),
        ("Name,Born,Passions\nSir A,480,Hate (Picts) 12", "left", "a column holds one Statistic"),
        (RECORD + "Aled,506,none,Ford", "assumed", '"none" means no Glory'),
        ("Year,Aled,Cai\n505,1,2\n506,none,3", "assumed", '"none" means no Glory'),
        ("Year,Aled,Cai\n505,,\n506,2,3", "unused", '"505" has no Glory'),
    ],
)
def test_the_report(content, heading, said):
    assert said in told(getattr(read(content, "file.csv"), heading))


def test_two_totals_for_one_year_are_refused():
    assert "Aled has both 1 and 2 for 505" in told(read("Year,Aled,Aled\n505,1,2", measure="totals").problems)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (RECORD + f'Aled,505,5,"{"x" * 140_000}"', "A cell on line 3 is past the limit"),
        (xlsx(Glory=[HEAD, *[["Aled", 505, "=1+1", "Boar"]] * 1001]), "Cell C2 has a formula and no result"),
        ("name: Sir A\n[a,b]: 3", "the key on line 2 is not plain text"),
    ],
    ids=["long cell", "formulas", "key"],
)
def test_a_file_that_cannot_be_read(content, cause):
    with pytest.raises(Refusal, match=cause):
        read(content, "file.yml" if "key" in cause else "file")


def test_a_dagger_marks_the_dead_and_a_secret_cell_is_a_note():
    dead, living = read("Name,Born,Sword\nSir A †,480,3\nSir B,481,12 (secret)").people
    assert (dead.name, dead.facts["status"]) == ("Sir A", "dead")
    assert (living.secret, living.stats, living.notes) == (False, {}, ["Sword: 12 (secret)"])


def test_an_untitled_name_alone_in_a_roster_is_a_question():
    content = "Name,Born,Glory\nSir A,480,3\nMair\nSir B,480,3"
    found = read(content, answers={read(content).blocking()[0].key: "person"})
    assert [person.name for person in found.people] == ["Sir A", "Mair", "Sir B"] and not found.blocking()


def test_a_column_with_words_for_each_row_is_no_mark():
    rows = "".join(f"Aled,50{day},5,Boar,the {day}th of it\n" for day in range(6))
    assert len(deeds(f"Knight,Year,Glory,Deed,Omen\n{rows}")) == 6


def test_knights_side_by_side_are_hidden_if_all_their_values_are():
    found = read("Name,Sir A,Sir B\nSword (secret),3,4\nSpear (secret),5,6\nValorous (secret),3,4")
    assert [(person.secret, person.stats) for person in found.people] == [(True, {})] * 2


def test_a_column_may_be_left_out():
    key = next(doubt.key for doubt in read(RECORD, reviewing=True).doubts.values() if '"Deed" hold' in doubt.question)
    [deed] = read(RECORD, answers={key: "leave"}).deeds
    assert (deed.glory, deed.text, deed.gm_note) == (5, "", "")


def with_c_hidden(*rows):
    return xlsx(lambda book: setattr(book.active.column_dimensions["C"], "hidden", True), Glory=rows)


def test_a_hidden_column_keeps_its_numbers_from_the_players():
    assert read(with_c_hidden(*ROWS[:2])).deeds[0].secret
    grid = read(with_c_hidden(["Year", "Aled", "Cai"], [505, 5, 6]), measure="awards")
    assert [(deed.knight, deed.secret) for deed in grid.deeds] == [("Aled", False), ("Cai", True)]
    [aled] = read(with_c_hidden(["Name", "Sir Aled"], ["Sword", 15, "Love (Ann) 12"], ["Spear", 3])).people
    assert (list(aled.stats), aled.notes) == (["Sword", "Spear"], ["Love (Ann) 12"])


@pytest.mark.parametrize(
    ("ink", "is_secret", "asked"),
    [
        (Color(auto=True), False, []),
        (Color(indexed=8), False, []),
        (Color(indexed=9), True, []),
        (Color(indexed=10), False, ['"Boar" has text in red #FF0000']),
        (Color(theme=5), False, ['"Boar" has text in theme color 5']),
    ],
)
def test_ink_by_palette_or_theme(ink, is_secret, asked):
    found = read(xlsx(lambda book: setattr(book.active["D3"], "font", Font(color=ink)), Glory=ROWS))
    assert [deed.secret for deed in found.deeds] == [False, is_secret, False]
    assert [doubt.question.partition(". ")[0] for doubt in found.blocking()] == asked


def test_a_color_for_each_knight_is_no_mark():
    def paint(book):
        for row in book.active.iter_rows(min_row=2):
            for cell in row:
                cell.fill = PatternFill("solid", {"Aled": "FFCCCC", "Cai": "CCFFCC", "Bors": "CCCCFF"}[row[0].value])

    assert len(deeds(xlsx(paint, Glory=ROWS + ROWS[1:]))) == 6


def test_an_ods_comment_is_a_note_without_its_date_and_a_hidden_column_is_yours():
    comment = "<office:annotation><office:date>2020-01-01</office:date><text:p>Kay did it</text:p></office:annotation>"
    cells = [f"<text:p>{text}</text:p>" for text in ("Aled", 505, 5, "Boar<text:s/>hunt", "A lie")]
    cells[3] = comment + cells[3]
    row = "".join(f'<table:table-cell office:value-type="string">{cell}</table:table-cell>' for cell in cells)
    columns = '<table:table-column table:number-columns-repeated="4"/><table:table-column table:visibility="collapse"/>'
    found = read(ods([[*HEAD, "Truth"]], f"<table:table-row>{row}</table:table-row>", columns))
    assert [(deed.text, deed.gm_note) for deed in found.deeds] == [("Boar hunt", "A lie\nKay did it")]
    assert 'has a comment ("Kay did it")' in found.blocking()[0].question
