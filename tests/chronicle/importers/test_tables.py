import pytest
from openpyxl.styles import Font

from chronicle.importers.readers import values
from chronicle.refusal import Refusal
from tests.chronicle.importers.files import ods, read, told, xlsx, zipped

CELLS = [["Knight", "Year", "Glory", "Deed"], ["Sir Aled", 505, 1200, "Knighted"], ["Dame Llŷr", 506, 40, "A hunt"]]
CSV = "Knight,Year,Glory,Deed\nSir Aled,505,1200,Knighted\nDame Llŷr,506,40,A hunt\n"
MEANT = [("Sir Aled", 505, 1200, "Knighted"), ("Dame Llŷr", 506, 40, "A hunt")]


def deeds(content, **hints):
    found = read(content, **hints)
    assert told(found.problems) == ""
    return [(deed.knight, deed.year, deed.glory, deed.text) for deed in found.deeds]


@pytest.mark.parametrize(
    "content",
    [
        CSV,
        CSV.encode("utf-8-sig"),
        CSV.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        "sep=;\nOur Glory;;;\n\n" + CSV.replace(",", ";").replace("1200", "1.200") + ";;;\nTotal;;1.240;\n",
        CSV.replace("Knight,Year,Glory,Deed", " NAME , game_year ,Glory (points),Reason").replace("1200", '"+1,200"'),
        CSV.replace("505", "505 AD").replace("1200", "1 200.0").replace("\n", "\r"),
        "|Deed|Glory|Knight|Year|\n|--|--|--|--|\n| Knighted | 1,200 | Sir Aled | 505 |\n|A hunt|40|Dame Llŷr|506|",
        xlsx(Cover=[["Our campaign"]], Glory=[["A title"], [], *CELLS]),
        ods(CELLS),
    ],
    ids=["plain", "bom", "utf-16", "continental", "other headings", "units", "markdown", "xlsx", "ods"],
)
def test_the_way_a_table_is_saved_makes_no_difference(content):
    assert deeds(content) == MEANT


def test_windows_text_keeps_its_accents():
    assert deeds("Knight,Year,Deed\nSir Gaël,505,Fête – “grand”".encode("cp1252")) == [
        ("Sir Gaël", 505, 0, "Fête – “grand”")
    ]


@pytest.mark.parametrize("cell", ["12.5", "-40", "(40)", "40-", "forty", "#REF!", "1,20", "2000000", "1e3"])
def test_glory_that_is_no_plain_gain_is_refused(cell):
    assert f'line 2: "{cell}"' in told(read(f"Knight;Year;Glory\nSir Aled;505;{cell}").problems)


@pytest.mark.parametrize("cell", ["505-506", "2024-03-01", "soon", "0"])
def test_a_year_is_one_year(cell):
    with pytest.raises(Refusal, match="not a year"):
        values.year(cell)


@pytest.mark.parametrize("row", ["Sir Aled,505,1,200,Knighted", "Sir Aled,505,1,200"])
def test_a_thousands_comma_outside_quotes_is_not_read_as_two_cells(row):
    assert "1,200 is cut in two" in told(read(f"Knight,Year,Glory,Deed\n{row}").problems)


def test_a_comma_in_a_last_column_of_text_is_text():
    assert deeds("Year,Knight,Text\n505,Sir Aled,Rode out, came back")[0][3] == "Rode out, came back"


def test_a_journals_one_other_column_is_its_text_but_a_column_of_numbers_needs_a_name():
    assert deeds("Year,Knight,Tale\n505,Sir Aled,Rode out") == [("Sir Aled", 505, 0, "Rode out")]
    assert 'No column is headed "Glory"' in told(read("Year,Knight,Fame\n505,Sir Aled,40").problems)


def test_a_quotation_mark_left_open_swallows_no_rows():
    with pytest.raises(Refusal, match="line 2 is opened"):
        read(CSV.replace("Knighted", '"Knighted'))


def test_stray_quotation_marks_are_not_guessed_at():
    with pytest.raises(Refusal, match="marks on line 2"):
        read('Name,Glory\n"Sir Aled "the Red"",900')


def test_a_merged_cell_serves_every_row_that_it_covers():
    content = xlsx(lambda book: book["Glory"].merge_cells("C2:C3"), Glory=CELLS)
    assert [glory for _, _, glory, _ in deeds(content)] == [1200, 1200]


def test_a_row_that_is_struck_through_is_left_and_listed():
    found = read(xlsx(lambda book: setattr(book["Glory"]["D2"], "font", Font(strike=True)), Glory=CELLS))
    assert ([deed.glory for deed in found.deeds], "struck through" in told(found.left)) == ([40], True)


def test_a_sum_carried_over_is_not_counted_again_unasked():
    found = read(f"{CSV}Sir Aled,506,1200,Carried over from last year")
    assert (len(found.deeds), [doubt.where for doubt in found.blocking()]) == (2, ["line 4"])


def test_two_columns_for_one_value_are_a_question():
    assert len(read("Name,Glory (start),Glory (now)\nSir Aled,1000,2400").blocking()) == 2


def test_a_year_written_once_serves_its_run_of_rows_and_a_gap_that_is_not_plain_is_a_question():
    assert [deed[1] for deed in deeds("Year,Knight,Glory\n505,A,1\n,B,2\n506,A,3")] == [505, 505, 506]
    assert [deed[:2] for deed in deeds("Year,Knight,Glory\n505,A,1\n505,B,2\n,A,3\n,,4\n506,B,5")][2:4] == [
        ("A", 505)
    ] * 2
    for rows in "506,A,1\n505,B,2\n505,B,2\n,A,3", "505,A,1\n505,B,2\n505,A,2\n505,,3":
        assert [doubt.where for doubt in read(f"Year,Knight,Glory\n{rows}").blocking()] == ["line 5"]


@pytest.mark.parametrize(
    "top", ["Year 505\nKnight,Glory,Deed", "Knight,Glory,Deed\n505,,", "Knight,Glory,Deed,Year\n505"]
)
def test_a_heading_may_give_the_year_to_the_rows_under_it(top):
    assert [deed[1] for deed in deeds(f"{top}\nAled,1,Sang\n506: Badon,,\nAled,2,Fought")] == [505, 506]


def test_every_line_and_column_not_used_is_told():
    found = read("Our Glory\nKnight,Year,Glory,Session\nSir Aled,505,10,3\nSir Aled,506,-,4\nTotal,,10,")
    assert [where for where, _ in sorted(found.left + found.unused)] == [
        'column "Session"',
        "line 1",
        "line 4",
        "line 5",
    ]


@pytest.mark.parametrize(
    ("heading", "cells", "lost"),
    [("Honour lost", "2 -1", [2, 1]), ("Honor", "-2 +1", [2, 0]), ("Honor", "2 1", [2, 1]), ("Honor", "15 13", [0, 0])],
)
def test_losses_of_honor_are_told_from_gains_and_scores(heading, cells, lost):
    rows = "".join(f"\n505,Sir Aled,Lied,{cell}" for cell in cells.split())
    assert [deed.honor_lost for deed in read(f"Year,Knight,Deed,{heading}{rows}").deeds] == lost


@pytest.mark.parametrize(
    "grid",
    [
        "Year,Aled,Cai,Total,Notes\n505,10,,10,wet\n506,20 (boar),5,25,",
        ",Aled,Cai\n505,10,-\n506,20 (boar),5\n,30,5",
        "Knight,505,506,Total\nAled,10,20 (boar),30\nCai,absent,5,5",
    ],
)
def test_a_grid_may_run_either_way(grid):
    meant = [("Aled", 505, 10, ""), ("Aled", 506, 20, "boar"), ("Cai", 506, 5, "")]
    assert deeds(grid, measure="awards") == meant


def test_a_grid_of_words_is_a_journal():
    assert deeds("Year\tAled\tCai\n505\tHunted\t\n506\t\tWed") == [("Aled", 505, 0, "Hunted"), ("Cai", 506, 0, "Wed")]


@pytest.mark.parametrize(
    "content",
    [
        "Name,Glory,SIZ,Sword,Proud\nSir Aled,900,14,15,16\nSir Cai,0,1,1,1",
        "Name,Sir Aled,Sir Cai\nGlory,900,0\nSIZ,14,1\nSword,15,1\nProud,16,1",
        xlsx(Sheet=[["Name", "Sir Aled"], ["Glory", 900, None, "SIZ", 14], ["Sword", 15, None, "Proud", 16]]),
    ],
    ids=["rows", "columns", "one sheet"],
)
def test_a_table_may_hold_whole_sheets(content):
    person = read(content).people[0]
    values = {stat: said.value for stat, said in person.stats.items()}
    assert (person.name, person.facts, values) == ("Sir Aled", {"glory": 900}, {"SIZ": 14, "Sword": 15, "Proud": 16})


def test_an_error_or_an_unworked_formula_is_not_an_empty_cell():
    assert "#REF!" in told(read(xlsx(Glory=[CELLS[0], ["Sir Aled", 505, "#REF!"]])).problems)
    with pytest.raises(Refusal, match="C2 has a formula"):
        read(xlsx(Glory=[CELLS[0], ["Sir Aled", 505, "=20+20"]]))


def test_a_hidden_tab_is_left_out():
    content = xlsx(lambda book: setattr(book["Old"], "sheet_state", "hidden"), Glory=CELLS, Old=CELLS)
    assert deeds(content) == MEANT


REPEATED = '<table:table-row table:number-rows-repeated="900000"><table:table-cell office:value-type="float" '
REPEATED += 'office:value="1" table:number-columns-repeated="400"/></table:table-row>'


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: xlsx(lambda book: book["Glory"].cell(1_048_576, 16_384, 1), Glory=CELLS), "50,000 rows"),
        (lambda: xlsx(lambda book: book["Glory"].cell(40_000, 400, 1), Glory=CELLS), "1,000,000 cells"),
        (lambda: ods(CELLS, REPEATED), "50,000 rows"),
        (lambda: zipped({"xl/workbook.xml": " " * 70 * 2**20}), "64 MB when unpacked"),
        (lambda: "Knight,Year,Glory\n" + "A,505,1\n" * 60_000, "50,000 rows"),
        (lambda: "Name,Glory\n" + "".join(f"Sir N{n},1\n" for n in range(2001)), "2,000 people"),
        (lambda: zipped({"xl/workbook.xml": "", "xl/sheet1.xml": '<mergeCell ref="A1:XFD9999"/>'}), "merged cells"),
        (lambda: "[" * 100_000, "nested too deeply"),
        (lambda: 'name = "A"\nx = ' + "[" * 5000, "nested too deeply"),
        (lambda: xlsx(Glory=CELLS)[:900], "cannot be read as xlsx"),
        (lambda: zipped({"word/document.xml": ""}), "not an xlsx or ods"),
        (lambda: b"%PDF-1.7", "a PDF"),
        (lambda: " \n", "empty"),
        (lambda: "Knight,Year,Glory\n", "no rows"),
    ],
)
def test_what_is_too_large_or_of_another_kind_is_refused_with_the_cause(make, cause):
    with pytest.raises(Refusal, match=cause):
        read(make())


@pytest.mark.parametrize("save", [lambda rows: xlsx(Glory=rows), ods], ids=["xlsx", "ods"])
@pytest.mark.parametrize(
    "rows",
    [
        [CELLS[0], ["Sir Aled", 505, 3.125]],
        [["Year", "Aled"], [505, 33.333]],
        [["Name", "Glory"], ["Sir Aled", 1.001]],
        [["Name", "Sir Aled"], ["Glory", 3.125], ["SIZ", 14], ["Sword", 15], ["Proud", 16]],
    ],
    ids=["rows", "grid", "roster", "sheet"],
)
def test_the_point_in_a_numeric_cell_is_never_a_thousands_mark(save, rows):
    assert "is not a whole number" in told(read(save(rows), measure="awards").problems)


@pytest.mark.parametrize("label", ["Total", "Subtotal", "Total for 508", "Aled's total", "508 TOTAL:", "Total so far"])
def test_a_row_of_totals_is_no_deed_though_it_names_the_knight(label):
    found = read(
        f"Year,Knight,Deed,Glory\n505,Aled,Total victory at Badon,9\n506,Aled,Sum for a ransom,1\n,Aled,{label},10"
    )
    assert ([deed.glory for deed in found.deeds], told(found.unused)) == ([9, 1], "line 4: A row of totals")


def test_an_unworked_formula_does_no_harm_in_a_row_of_totals():
    summed = [*CELLS, ["Total", None, "=SUM(C2:C3)"]]
    assert deeds(xlsx(Glory=summed)) == MEANT
    with pytest.raises(Refusal, match="C4 has a formula"):
        read(xlsx(Glory=summed, More=[*CELLS, ["Sir Aled", 507, "=1+1"]]))


def test_a_journals_row_with_no_year_and_no_knight_goes_on_from_the_row_above():
    journal = "Year,Knight,Text\n505,Aled,Rode\n506,Aled,Wed\n,,Had a son\n507,,Plague\n,,Famine"
    assert [deed[:2] for deed in deeds(journal)[2:]] == [("Aled", 506), ("", 507), ("", 507)]


def test_a_default_in_a_heading_is_no_part_of_the_skills_name():
    assert read("Name,Sword (10)\nSir Aled,16").people[0].of_kind("skill") == {"Sword": 16}
