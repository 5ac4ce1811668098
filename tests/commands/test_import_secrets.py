"""Whatever a file marks secret or hides is sealed, is the Gamemaster's alone, or is refused with its line."""

import json
from pathlib import Path

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from tests.chronicle.importers.files import actor, answered, flat, item, ods, saved, styled_row, xlsx

HEAD = "Knight,Year,Glory,Deed"
OPEN = "Aled,508,5,Sang"
CELLS = [HEAD.split(","), ["Aled", 508, 5, "Sang"], ["Aled", 508, 40, "Bought wolfsbane"]]
CAI = "Sir Cai\nSword 15\n"
WHITE_WORD = TextBlock(InlineFont(color="FFFFFFFF"), " wolfsbane")
HIDDEN_ROW = '<table:table-row table:visibility="collapse">{}</table:table-row>'
ODS_CELL = '<table:table-cell office:value-type="string"{}><text:p>{}</text:p></table:table-cell>'


def ods_cells(*texts, last=""):
    return "".join(ODS_CELL.format(last if text is texts[-1] else "", text) for text in texts)


def changed(change, cells=CELLS):
    return xlsx(lambda book: change(book["Deeds"]), Deeds=cells)


KEPT = {
    **{
        mark: f"{HEAD}\n{OPEN}\nAled,508,40,Bought wolfsbane{mark}"
        for mark in (
            " - SECRET",
            " [GM]",
            " (players don't know)",
            " 🔒",
            " *hidden*",
            " #private",
            " (not for the players)",
        )
    },
    "spoiler bars": f"{HEAD}\n{OPEN}\nAled,508,40,Bought ||wolfsbane||",
    "after the name": f"{HEAD}\n{OPEN}\nAled (secret),508,40,Bought wolfsbane",
    "not revealed": f"{HEAD},Revealed?\n{OPEN},yes\nAled,508,40,Bought wolfsbane,not yet",
    "continued": "Knight,Year,Event,Secret\nAled,508,Sang,\nAled,508,Met her,yes\n,,and bought wolfsbane,",
    "marked on its last row": "Knight,Year,Event,Secret\nAled,508,Sang,\nAled,508,Bought wolfsbane,\n,,of her,yes",
    "a section": f"{HEAD}\n{OPEN}\n,,,\nGM only,,,\n{HEAD}\nAled,508,40,Bought wolfsbane",
    "a comment line": f"{HEAD}\n{OPEN}\n# everything below is secret\nAled,508,40,Bought wolfsbane",
    "a grid's cell": "Year,Aled\n508,Sang\n508,Bought wolfsbane (secret)",
    "merged": changed(
        lambda tab: tab.merge_cells("E3:E4"),
        [[*CELLS[0], "Secret"], CELLS[1], ["Aled", 508, 1, "Met her", "yes"], CELLS[2]],
    ),
    "hidden row": changed(lambda tab: setattr(tab.row_dimensions[3], "hidden", True)),
    "hidden column": changed(
        lambda tab: setattr(tab.column_dimensions["E"], "hidden", True),
        [[*CELLS[0][:3], "Notes", "Deed"], [*CELLS[1], "wolfsbane"]],
    ),
    "ods white on white": ods(CELLS[:2], styled_row('fo:color="#ffffff"', "Aled", "508", "40", "Bought wolfsbane")),
    "awards within an evening": '[{"year": 508, "awards": [{"knight": "Aled", "glory": 5, "reason": "Sang"},'
    '{"knight": "Aled", "glory": 40, "reason": "Bought wolfsbane", "secret": true}]}]',
    "white words in a cell": changed(lambda tab: setattr(tab["D3"], "value", CellRichText("Bought", WHITE_WORD))),
    "white on white": changed(lambda tab: setattr(tab["D3"], "font", Font(color="FFFFFFFF"))),
    "a tab": xlsx(Deeds=CELLS[:2], GM=[CELLS[0], CELLS[2]]),
    "ods hidden row": ods(CELLS[:2], HIDDEN_ROW.format(ods_cells("Aled", "508", "40", "Bought wolfsbane"))),
    "ods merged": ods(
        [[*CELLS[0], "Secret"], CELLS[1]],
        f"""<table:table-row>{ods_cells("Aled", "508", "1", "Met her", "x", last=' table:number-rows-spanned="2"')}"""
        f"</table:table-row><table:table-row>{ods_cells('Aled', '508', '4', 'Bought wolfsbane')}</table:table-row>",
    ),
    "deeds that share a line": "- year: 508\n  knight: Aled\n  awards:\n"
    "  - {glory: 4, deed: wolfsbane, secret: true}\n  - {glory: 5, deed: Sang}",
    "yaml deed": "- {knight: Aled, year: 508, deed: Sang}\n"
    "- knight: Aled\n  year: 508\n  deed: wolfsbane\n  secret: true",
}
PEOPLE = {
    "a roster's row": "Name,Born,Father,Secret\nSir Cai,480,,\nJohn Wolfsbane,505,Sir Aled,yes",
    "a roster's cell": "Name,Born,Father\nSir Cai,480,Earl Wolfsbane (secret)",
    "a roster's section": "Name,Born\nSir Cai,480\nHidden,\nJohn Wolfsbane,470",
    "a heading": f"{CAI}\nGM only:\nPassions\nHate (Earl Wolfsbane) 16",
    "a Markdown heading": "# Sir Cai\n## Secrets\nHate (Earl Wolfsbane) 16\n## Skills\nSword 15",
    "a secret section": "Sir Cai\nSecret Passions\nHate (Earl Wolfsbane) 16\nSkills\nSword 15",
    "a remark": f"{CAI}Love (Lady Wolfsbane) 17 (secret)",
    "a label": f"{CAI}Secret: Love (Lady Wolfsbane) 17\nHate (Earl Wolfsbane) 9",
    "an HTML comment": f"{CAI}<!--\n\nLove (Lady Wolfsbane) 17\n-->",
    "a forum's spoiler": f"{CAI}[spoiler=Plot]\n\nLove (Lady Wolfsbane) 17\n\nHate (Wolfsbane) 9\n[/spoiler]",
    "tags within tags": f'{CAI}<div style="display:none">\n<div>\nOrate 9\n</div>\nLove (Wolfsbane) 17\n</div>',
    "spoiler bars over lines": f"{CAI}||Orate 9\nLove (Lady Wolfsbane) 17\nDancing 3||",
    "a folded callout": f"{CAI}\n> [!note]- Plans\n> Love (Lady Wolfsbane) 17",
    "not published": "- name: Sir Cai\n  glory: 5\n- name: Wolfsbane\n  glory: 9\n  publish: false",
    "a YAML tag": "name: Sir Cai\npassions:\n  Love (Wolfsbane): !secret 17\nskills: !hidden\n  Lore (Wolfsbane): 3",
    "a narrow audience": "- name: Sir Cai\n  glory: 5\n- name: Wolfsbane\n  glory: 9\n  visibility: owner",
    "a name": f"{CAI}\nSir Wolfsbane (hidden)\nSword 9",
    "people under a heading": f"{CAI}\nGM ONLY\n\nSir Wolfsbane\nSword 9\n\nLady Wolfsbane of Ebble\nAPP 18",
    "a labelled flag": f"{CAI}\nSir Wolfsbane\nSword 9\nKnown to players: no",
    "a keyed flag": "npcs:\n  - name: Sir Cai\n    glory: 5\n  - name: Wolfsbane\n    known_to_players: no",
    "gear": f"{CAI}Equipment: Mail (10), wolfsbane (secret)",
    "yaml key": "name: Sir Cai\nskills:\n  sword: 15\nsecret_passions:\n  love_wolfsbane: 17",
    "yaml flag": "name: Sir Cai\npassions:\n  honor: 15\n  love_wolfsbane:\n    value: 17\n    secret: yes",
    "toml": 'name = "Sir Cai"\n[passions]\n"Love (Wolfsbane) (secret)" = 17\n[secret]\n"Hate (Wolfsbane)" = 9',
    "a heading with a sign": f"{CAI}Chaste* 9\n\n*GM only*\nHorses\nType: Charger\nName: Wolfsbane",
    "a relative": 'name = "Sir Cai"\n[[family]]\ntie = "child"\nname = "Wolfsbane"\nsecret = true',
    "a TOML comment": 'name = "Sir Cai"\n[passions]\n"Love (Wolfsbane)" = 17 # secret',
    "a YAML comment": "- name: Sir Cai\n  glory: 5\n# GM only\n- name: Wolfsbane\n  glory: 9",
    "foundry": actor(
        item("history", "Feast", year=505, description='<p>Ate</p><section class="secret">wolfsbane</section>'),
        item("passion", "Love (Wolfsbane)", value=9, GMdescription="<p>Secret!</p>"),
        name="Sir Cai",
    ),
}


@pytest.fixture
def aled(table):
    table.play('knight add "Sir Aled"')
    return table


def players_read(table):
    table.play("site pub")
    return " ".join(path.read_text(errors="ignore") for path in Path("pub").rglob("*") if path.is_file()).lower()


@pytest.mark.parametrize("kind", [*KEPT, *PEOPLE])
def test_a_secret_is_kept_for_the_gamemaster_and_the_rest_comes_in(aled, kind):
    aled.play(["import", saved((KEPT | PEOPLE)[kind])])
    site = players_read(aled)
    assert ("wolfsbane" in site, "sang" in site if kind in KEPT else "sir cai" in site) == (False, True)
    assert "wolfsbane" in json.dumps(aled.json("log")).lower()


def test_a_mark_that_is_not_understood_is_one_question_with_its_lines_and_is_remembered(aled):
    rows = f"{HEAD}\n{OPEN}\nAled,508,40,Bought wolfsbane §\nAled,508,2,Hid wolfsbane §"
    assert "lines 3, 4:" in aled.refused(["import", saved(rows)])
    answered(aled, "import file.txt", "secret")
    aled.play(["import", saved(f"{rows}\nAled,508,1,Used wolfsbane ¶\nAled,508,10,Danced")])
    assert ("wolfsbane" in players_read(aled), aled.sheet("aled")["glory"]) == (False, 15)
    assert "Does that mark a secret?" in flat(aled.refused(["import", saved(rows.replace("508", "507"), "other.csv")]))


def test_a_remark_that_was_harmless_does_not_vouch_for_a_new_one(aled):
    rows = f"{HEAD}\n{OPEN}\nAled,508,40,Tourney (lance only)"
    answered(aled, "import " + saved(rows), "public")
    aled.play(["import", saved(f"{rows}\nAled,508,1,Joust (lance only)")])
    assert "entre nous" in flat(aled.refused(["import", saved(f"{rows}\nAled,508,1,Met her (entre nous)")]))


@pytest.mark.parametrize(
    ("answers", "glory"), [(["secret"], 3), (["others"], 4), (["public"], 7), (["each", "secret", "public"], 4)]
)
def test_every_answer_about_a_column_is_a_way_on(aled, answers, glory):
    saved(f"{HEAD},Bekannt\nAled,508,1,A,ja\nAled,508,2,B,ja\nAled,508,4,C,nein")
    answered(aled, "import file.txt", *answers)
    assert aled.sheet("aled")["glory"] == glory


def test_a_secret_tie_between_people_whom_the_players_know_is_left_and_listed(aled):
    said = flat(aled.play(["import", saved("Name,Father\nSir Cai,Sir Aled (secret)")]))
    assert ("players would see the link" in said, "Cai" in aled.play("family aled")) == (True, False)


def test_a_secret_value_costs_its_neighbours_nothing(aled):
    aled.play(["import", saved(PEOPLE["yaml flag"].replace("honor: 15", "honor: 12"))])
    assert aled.sheet("cai")["passions"] == {"Honor": 12}


def test_a_secret_deed_of_the_prologue_is_a_question(aled):
    assert "line 2:" in aled.refused(["import", saved(f"{HEAD}\nAled,505,40,Bought wolfsbane (secret)")])
    answered(aled, "import file.txt", "note")
    assert "wolfsbane" not in players_read(aled)


def test_a_word_that_only_tells_the_deed_seals_nothing(aled):
    lines = "Aled,508,1,Found the hidden valley (the others fled)\nAled,508,2,Sealed it\nAled,508,4,Took a hide"
    aled.play(["import", saved(f"{HEAD}\n{lines}")])
    assert aled.sheet("aled")["glory"] == 7


def test_a_secret_line_costs_a_sheet_nothing_else_and_is_listed_first(aled):
    said = flat(aled.play(["import", saved(PEOPLE["a Markdown heading"])]))
    assert aled.sheet("cai")["skills"] == {"Sword": 15}
    assert said.index("Hate (Earl Wolfsbane) 16") < said.index("Taken:")


def test_someone_marked_secret_later_is_hidden_and_once_introduced_stays_known(aled):
    aled.play(["import", saved("Name,Born\nJohn Wolfsbane,470"), "--npc"])
    answered(aled, "import " + saved("Name,Born,Secret\nJohn Wolfsbane,470,x"), "hide")
    assert "wolfsbane" not in players_read(aled)
    aled.play("introduce john", "import file.txt")
    assert "wolfsbane" in players_read(aled)
