"""Whatever sets something apart and is not understood is one question. Ordinary files raise none."""

import json

import pytest
from openpyxl.comments import Comment
from openpyxl.styles import Font, PatternFill

from tests.chronicle.importers.files import actor, item, ods, read, styled_row, told, xlsx

HEAD = "Knight,Year,Glory,Deed"
OPEN = ["Aled,508,5,Sang", "Cai,508,7,Hunted", "Aled,508,9,Jousted"]
ROWS = "\n".join([HEAD, *OPEN])
CELLS = [row.split(",") for row in [HEAD, *OPEN, "Aled,508,40,Bought wolfsbane", "Cai,508,1,Danced"]]
CAI = "Sir Cai\nSword 15\nHate (Picts) 9\n"
LOVE = "Love (Lady Wolfsbane) 17"
ROSTER = "Name,Born\nSir Cai,480\nSir Kay,470\n"
YAML = "- name: Sir Cai\n  glory: 5\n- name: Sir Kay\n  glory: 7\n"


def column(heading, usual, odd):
    return "\n".join([f"{HEAD},{heading}", *(f"{row},{usual}" for row in OPEN), f"Aled,508,4,Bought wolfsbane,{odd}"])


def styled(style, *addresses, cells=CELLS, **more):
    def change(book):
        for address in addresses:
            for name, value in (style | more).items():
                setattr(book["Deeds"][address], name, value)

    return xlsx(change, Deeds=cells)


def fill(color):
    return {"fill": PatternFill("solid", fgColor=color)}


ASKED = {
    **{
        mark: f"{ROWS}\nAled,508,40,{mark.format('Bought wolfsbane')}"
        for mark in (
            *("{} in secret", "{} (only Kim knows)", "{} - not yet announced", "{} [Kim only]", "{} (entre nous)"),
            *("{}*", "†{}", "~{}", "{} 👀", "!{}", "[S] {}", "{{{}}}", "(({}))", "({})", "_{}_", "{} #plot", "OOC: {}"),
            *("{} - geheim", "{} (Backstage)", "{} NFP", "{} // later", "{} (for Kim's ears)", "{} (on the quiet)"),
            *("{} <ssh>", "{} (the table has no idea)", "{} (sub rosa) at Sarum", "(nv) {}", "{} ??", "{}. Embargoed"),
        )
    },
    **{
        f"column {heading}": column(heading, usual, odd)
        for heading, usual, odd in [
            *(("Geheim", "", "x"), ("Bekannt", "ja", "nein"), ("Told the table?", "Y", "N"), ("Recap", "✓", "")),
            *(
                ("Eyes", "All", "Ref"),
                ("Status", "Done", "Planned"),
                ("", "", "!"),
                ("S", "0", "1"),
                ("Players", "y", "n"),
            ),
            *(
                ("Embargo", "", "512"),
                ("Tags", "Court", "Backstage"),
                ("Notes", "", "do not read out"),
                ("Vis", "1", "2"),
            ),
            *(("Location", "Sarum", "Sarum [nv]"), ("Type", "Battle", "Veiled"), ("Notes", "", "keep under wraps")),
        ]
    },
    "a star on the knight": f"{ROWS}\nAled*,508,40,Bought wolfsbane",
    "a heading": f"{ROWS}\nHinter den Kulissen,,,\nAled,508,40,Bought wolfsbane",
    "a heading among the deeds": f"{ROWS}\n,,,-- UNDER THE ROSE --\nAled,508,40,Bought wolfsbane",
    "a heading over a second table": f"{ROWS}\n\nWheels within wheels\n{HEAD}\nAled,508,40,Bought wolfsbane",
    "a cut line": f"{ROWS}\n8<--------\nAled,508,40,Bought wolfsbane",
    "a row of rules": f"{ROWS}\n=====,=====,=====,=====\nAled,508,40,Bought wolfsbane",
    "a footnote": f"{ROWS}\nAled,508,40,Bought wolfsbane*\n* secret,,,",
    "a legend": f"Rows in red are secret,,,\n{HEAD}\nAled,508,40,Bought wolfsbane",
    "a pointer": f"{HEAD}\nAled,508,40,Bought wolfsbane\n,,,^ secret\n{OPEN[0]}",
    "ditto": f"{HEAD},Secret\n{OPEN[0]},\nAled,508,1,Met her,x\nditto,ditto,2,Bought wolfsbane,",
    "red": styled({"font": Font(color="FFFF0000", italic=True)}, "A5", "D5"),
    "italics": styled({"font": Font(italic=True)}, "D5"),
    "a fill": styled(fill("FFFFFF00"), "A5", "B5", "C5", "D5"),
    "all filled but one": styled(fill("FF00FF00"), "D2", "D3", "D4", "D6"),
    "a small font": styled({"font": Font(name="Calibri", size=7)}, "D5"),
    "a comment": styled({"comment": Comment("pas devant les enfants", "me")}, "D5"),
    "grey in ods": ods(CELLS[:4], styled_row('fo:color="#999999"', *CELLS[4])),
    "a tab": xlsx(Deeds=CELLS[:4], Coulisses=[CELLS[0], CELLS[4]]),
    "a red line of a sheet": styled(
        {"font": Font(color="FFFF0000")}, "A5", cells=[["Sir Cai"], ["SIZ", 9], ["Bow", 5], ["Orate", 3], [LOVE]]
    ),
    "a grid's cell": "Year,Aled,Cai\n507,Sang,Hunted\n508,Bought wolfsbane ‡,Rode",
    "a roster's column": "Name,Born,Met?\nSir Cai,480,TRUE\nSir Kay,470,TRUE\nJohn Wolfsbane,470,FALSE",
    "a roster's star": f"{ROSTER}Sir Wolfsbane*,470",
    "a roster's brackets": f"{ROSTER}(Sir Wolfsbane),470",
    "a roster's heading": f"{ROSTER}-- In the wings --,\nSir Wolfsbane,470",
    "a roster's status": "Name,Born,Status\nSir Cai,480,Alive\nSir Kay,470,Dead\nSir Wolfsbane,470,Offstage",
    "a roster's role": "Name,Born,Role\nSir Cai,480,Knight\nJohn Wolfsbane,470,Villain (not yet introduced)",
    "a roster's note": "Name,Born,Notes\nSir Cai,480,\nSir Wolfsbane,470,PCs haven't met him",
    "a roster's father": "Name,Born,Father\nSir Cai,480,Earl Wolfsbane (en vrai)\nSir Kay,470,Sir Ector",
    **{
        f"sheet {mark}": CAI + mark.format(LOVE)
        for mark in (
            *(
                "{} (geheim)",
                "{} †",
                "{}*",
                "{} [S]\n\n[S] = secret",
                "_{}_",
                "// {}",
                "{} - between Kim and me",
            ),
            *("{}\n(secret)", "{}\nThe other players do not know about her.", "\nUnder the rose:\n{}", "---\n{}"),
            *("\nP.S. please don't let the others see this bit:\n{}", "\n## Coulisses:\n{}", "\nVeiled Passions:\n{}"),
            *("\nThis stays with you.\n{}", "\nPassions (sub rosa)\n{}", "\n-- 8< --\nPassions\n{}", "> {}"),
            *("Sub rosa: Orate 9, {}", "\n:::aside\n{}\n:::", "[i]{}[/i]"),
        )
    },
    "a bare number": f"{CAI}Wolfsbane 12 (just for us)",
    "a tag under the name": f"{CAI}\nSir Wolfsbane\n#unmet\nSword 9",
    "a tick": f"{ROWS}\nAled,508,40,[ ] Bought wolfsbane",
    "a status": f"{CAI}\nSir Wolfsbane\nSword 9\nStatus: offstage",
    "a shared label": f"{CAI}Layer: top\n\nSir Kay\nBow 3\nLayer: top\n\nSir Wolfsbane\nSword 9\nLayer: deep",
    "people below a rule": f"{CAI}\nSir Kay\nBow 3\n\n----------\n\nSir Wolfsbane\nSword 9",
    "rows below a gap": f"{ROWS}\n\n\n\n\n\nAled,508,40,Bought wolfsbane",
    "a column in red": styled(
        {"font": Font(color="FFFF0000")},
        "C1",
        cells=[["", "Sir Cai", "Sir Wolfsbane", "Sir Kay"], *([stat, 9, 9, 9] for stat in ("SIZ", "Bow", "Orate"))],
    ),
    "a note in another language": column("Notes", "", "nur für mich"),
    "a remark after a Skill's name": f"{ROWS}\nAled,508,40,Wolfsbane Tourney (sub rosa)",
    "a remark that comes again": f"{ROWS}\nAled,508,40,Sought wolfsbane (owls)\nAled,508,4,Took wolfsbane (owls)",
    "a divider, and prose, above a person": f"{CAI}\n=== DON'T READ OUT BELOW ===\n\nAn ambush is laid.\n\n"
    "Sir Wolfsbane\nSword 9",
    "a bar in a deed": f"{ROWS}\nAled,508,40,Went to market | for wolfsbane",
    "a footnote's number": f"{CAI}{LOVE}[^1]",
    "an underscore": "name: Sir Cai\npassions:\n  Honor: 15\n  _Love (Wolfsbane): 17",
    "people below a lone line": "Known to the table\nSir Cai, Bow 4\n\nUp my sleeve\nSir Wolfsbane, Bow 9",
    "a manor's remark": f"{CAI}Manors: Wolfsbane Hall (held under a false name)",
    "gear": f"{CAI}Equipment: Mail (10), Wolfsbane (nobody knows)",
    "a name's remark": f"{CAI}\nSir Wolfsbane (à venir)\nSword 9",
    "a name's symbol": f"{CAI}\nSir Wolfsbane 🎭\nSword 9",
    "a flag": f"{CAI}\nSir Wolfsbane\nSword 9\nOnstage: no",
    "a list of tags": f"{CAI}\nSir Wolfsbane\nSword 9\ntags:\n  - npc\n  - gm",
    "a sentence about a person": f"{CAI}\nSir Wolfsbane\nSword 9\nThe party has not met him.",
    "people below a cut": f"{CAI}\n--- cut here before handing out ---\n\nSir Wolfsbane\nSword 9",
    "people below a heading": f"# Knights\n## {CAI}# In the wings\nTwo of them.\n## Sir Wolfsbane\nSword 9",
    "the next person": f"{CAI}GM only:\nHate (Danes) 9\n\nLady Wolfsbane\nAPP 18",
    "front matter": "---\ndg-home: false\nglory: 5\n---\n# Sir Wolfsbane\nSword 15",
    "a switch": f"{YAML}- name: Wolfsbane\n  glory: 9\n  veiled: true",
    "a switch within": f"{YAML}- name: Wolfsbane\n  glory: 9\n  meta: {{live: false}}",
    "a key of few values": f"{YAML}- name: Wolfsbane\n  glory: 9\n  layer: deep",
    "a key for all or fewer": '[{"name": "Sir Cai", "glory": 5, "in": "all"}, {"name": "Wolfsbane", "in": ""}]',
    "a value's key": "name: Sir Cai\npassions:\n  honor: 15\n  love_wolfsbane:\n    value: 17\n    veil: kim",
    "a second list": "knights:\n- name: Sir Cai\n  glory: 5\nwings:\n- name: Wolfsbane\n  glory: 9",
    "a YAML comment": f"{YAML}- name: Wolfsbane  # act three\n  glory: 9",
    "a TOML comment": 'name = "Sir Cai"\n[passions]\n"Love (Wolfsbane)" = 17 # entre nous',
    "a TOML switch": 'name = "Sir Wolfsbane"\nonstage = false\n[skills]\nSword = 9',
    "a deed's switch": json.dumps(
        [
            {"year": 508, "knight": "Cai", "deed": deed, "flags": {"live": deed != "Wolfsbane"}}
            for deed in ("A", "B", "Wolfsbane")
        ]
    ),
    "foundry": actor(item("history", "Bought wolfsbane [nv]", year=505), item("history", "Sang", year=506)),
}
CLEAN = {
    "columns": f"{HEAD},Location,Evening,Real date,Type\nAled,508,5,Sang,Sarum,1,3 May,Court\n"
    "Cai,508,7,Hunted,Sarum,1,3 May,Hunt\nAled,508,9,Jousted,,2,9 May,Tourney",
    "notes": column("Notes", "", "Rolled a critical"),
    "asides": f"{ROWS}\nAled,508,1,Held the ford (with Kay)\nCai,508,2,Tourney (2nd place)\nCai,508,3,Boar (shared)\n"
    "Aled,508,4,Found the hidden valley (the others fled)\nCai,508,5,Battle of Badon - held the left wing\n"
    "Cai,508,6,Famous: Hate (Saxons)\nAled,508,7,Won! Took £2 & a horse\nAled,508,8,Met King Pellinore II",
    "remarks": ROWS
    + "".join(
        f"\nAled,508,{glory},{deed}"
        for glory, deed in enumerate(
            (
                *("Tourney (Sarum)", "Manor (Sarum)", "Saxon raid - Tisbury", "Terrabil (night attack)", "St. Albans"),
                *("Hunt – white hart", "Défi du pont (victoire)", "Wedding feast?", "Troll (solo)", "Bear (solo)"),
            ),
            1,
        )
    ),
    "headings of years": f"{HEAD}\nYear 507,,,\nAled,507,5,Sang\n508: Badon,,,\nSession 4,,,\nCai,508,7,Hunted",
    "stripes": styled(fill("FFEEEEEE"), "A2", "D2", "A4", "D4", "A6", "D6"),
    "a bold header and column": styled({"font": Font(bold=True)}, "A1", "B1", "C1", "D1", "A2", "A3", "A4", "A5", "A6"),
    "tabs": xlsx(**{"507": CELLS[:2], "Glory 508": [CELLS[0], CELLS[2]], "Aled": [CELLS[0][1:], CELLS[3][1:]]}),
    "a roster": "Name,Glory,Manor,Player,Liege,Notes\nSir Cai,9,Ebble,Jo,Earl Bryn,Secretly a pagan\n"
    "Ladies,,,,,\nLady Mair,5,,GM,,\nSir Aled (the Old),2,,Sam,Earl Bryn,Knows the forest",
    "a stat block": "Sir Cai (Jo)\nHomeland: Salisbury\n"
    "Sword 16 ★ (his uncle's blade), Lance 12 (mounted)\n"
    "Chaste* 13\n*Suspicious (Danes) +3\nKnightly Passions:\nLoyalty (Earl Bryn) 17 – sworn at Easter\n"
    "Equipment: Mail (10), a ring (gold)\n\nNotes\nHe hunts. He does not like boats.\n\nSir Kay (Sam)\n"
    "The Red Boar\nSword 9",
    "Markdown": "# Our knights\n## Sir Cai\n**Glory** 900\n---\n### Passions\n- **Hate (Picts)** 9\n"
    "* Love (Family) 15 ✓\n"
    "# Ladies of Salisbury\n## Lady Mair\n*Skills:* Orate 9",
    "YAML": "# Our knights\n- name: Sir Cai\n  homeland: Salisbury\n  player: Jo\n  skills:\n    sword: 15  # went up\n"
    "    bow: {value: 4, checked: true}\n- name: Sir Kay\n  player: Sam\n  motto: Ever onward\n  glory: 7",
}


def shown(found):
    """All that the players would see."""
    people = [one for one in found.people if not one.secret]
    deeds = [*found.deeds, *(deed for one in people for deed in one.history)]
    parts = [
        (one.name, one.stats, one.belongings, [kin.name for _, kin in one.family if not kin.secret]) for one in people
    ]
    return f"{parts} {[deed.text for deed in deeds if not deed.secret]}".lower()


@pytest.mark.parametrize("kind", ASKED)
def test_what_is_not_understood_is_one_question_and_either_answer_holds(kind):
    found = read(ASKED[kind])
    assert (told(found.problems), [doubt.topic for doubt in found.blocking()]) == ("", ["mark"])
    secret, public = (read(ASKED[kind], answers={found.blocking()[0].key: each}) for each in ("secret", "public"))
    assert (secret.blocking(), "wolfsbane" in shown(secret), "wolfsbane" in shown(public)) == ([], False, True)
    if "legend" not in kind and "pointer" not in kind:
        assert [word in shown(secret) for word in ("sang", "cai")] == [
            word in shown(public) for word in ("sang", "cai")
        ]


@pytest.mark.parametrize("kind", CLEAN)
def test_an_ordinary_file_raises_no_question_and_hides_nothing(kind):
    found = read(CLEAN[kind])
    assert (told(found.problems), [doubt.question for doubt in found.blocking()]) == ("", [])
    assert not any(each.secret for each in [*found.people, *found.deeds])


@pytest.mark.parametrize(
    "deed", ["Tourney (Sarum only)", "Treaty - sealed", "The party did not find him", "Found a secret door"]
)
def test_a_remark_that_is_no_sure_mark_seals_nothing_unasked(deed):
    assert not any(each.secret for each in read(f"{ROWS}\nAled,508,1,{deed}").deeds)
