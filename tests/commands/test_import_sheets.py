import json

import pytest

from tests.chronicle.importers.files import actor, flat, item, questions, saved, xlsx

ALED = "Sir Aled\nGlory 1,900  Born 483\nProud 22, Valorous 17\nHate (Picts) 12\nSword 15 – left-handed\n"
CAI = "\nSir Cai\nLance 13\n"
ROSTER = "Name,Glory,Born,Status,Manor,Father\nSir Aled,1500,483,Alive,Ebble,Sir Emrys\nSir Emrys,n/a,450,Dead,,\n"


def test_a_sheet_gains_only_missing_traits_and_honor_and_the_import_says_so(table):
    said = flat(table.play(f"import {saved(ALED)}"))
    sheet = table.sheet("aled")
    assert (sheet["passions"], sheet["skills"]) == ({"Honor": 15, "Hate (Picts)": 12}, {"Sword": 15})
    assert (sheet["characteristics"], sheet["religion"], sheet["prestige_due"]) == ({}, "", 0)
    assert [sheet["traits"][trait] for trait in ("Proud", "Modest", "Chaste")] == [22, 0, 10]
    assert "taken as 10" in said
    assert "Honor is not given" in said


def test_prose_is_for_the_gamemaster_alone(table):
    table.play(f"import {saved(ALED)}")
    entry = table.json("log")["entries"][-1]
    assert (entry["gm_note"], entry["note"]) == ("Sword: left-handed", "")


def test_standard_input_is_a_file_like_any_other(table):
    status, said, _ = table.call("import - --npc --json", stdin=ALED + CAI)
    assert (status, json.loads(said)["added"], table.sheet("cai")["npc"]) == (0, 2, True)


def test_one_bad_sheet_keeps_all_out(table):
    assert "line 9" in table.refused(f"import {saved(ALED + CAI + 'Lance 9')}")


def test_a_dry_run_records_nothing(table):
    before = table.path.read_bytes()
    assert "Dry run" in table.play(f"import {saved(ALED)} --dry-run")
    assert table.path.read_bytes() == before


def test_one_undo_takes_an_import_back_and_it_can_be_made_again(table):
    table.play(f"import {saved(ALED + CAI)}", "undo")
    table.refused("sheet aled")
    assert table.json("import file.txt")["added"] == 2


def test_a_sheet_is_taken_once_even_after_play_and_a_grown_file_adds_the_new_one(table):
    table.play(f"import {saved(ALED)}", "set aled sword 16")
    assert table.json("import file.txt")["added"] == 0
    assert table.json(f"import {saved(ALED.upper() + CAI)}")["added"] == 1
    assert table.sheet("aled")["skills"] == {"Sword": 16}


def test_a_sheet_that_differs_from_one_in_play_is_for_reconcile(table):
    table.play('knight add "Sir Aled"')
    assert "reconcile" in table.refused(f"import {saved(ALED + CAI)}")
    assert table.json("import file.txt --skip aled")["added"] == 1


def test_a_court_over_its_limit_is_accepted_and_pointed_out(table):
    block = "Sir Aled\nHate (Picts) 20\nHate (Irish) 15\nLove (Family) 10"
    assert "Fervor court of Sir Aled stands at 45" in flat(table.play(f"import {saved(block)}"))


def test_a_roster_brings_people_without_statistics_and_their_ties(table):
    table.play(f"import {saved(ROSTER)} --npc")
    aled, emrys = table.sheet("aled"), table.sheet("emrys")
    assert (aled["glory"], aled["traits"], aled["parents"], aled["npc"]) == (1500, {}, ["Sir Emrys"], True)
    assert (emrys["glory"], emrys["status"]) == (0, "dead")


def test_someone_from_a_roster_can_be_given_a_sheet_and_no_glory_counts_twice(table):
    table.play(f"import {saved(ROSTER)}", "glory aled 100 Hunted")
    table.play(f"import {saved(ALED)}")
    sheet = table.sheet("aled")
    assert (sheet["glory"], sheet["skills"], sheet["parents"]) == (1900, {"Sword": 15}, ["Sir Emrys"])
    assert table.json("import file.txt")["added"] == 0


def test_a_workbook_may_have_the_roster_and_the_record(table):
    book = xlsx(Deeds=[["Knight", "Year", "Glory"], ["Cai", 505, 70]], People=[["Name", "Glory"], ["Sir Cai", 100]])
    table.play(f"import {saved(book)}")
    assert [row["amount"] for row in table.json("ledger cai")["rows"]] == [70, 30]


def test_a_sheet_written_and_imported_again_is_the_same_sheet(table):
    table.play(
        """knight add 'Dame Siân "the Red"' --set Cruel=23 --set "Hate (Earl O'Dea)=12" --glory 900 --religion Pagan""",
        "set siân Swords 4 --force",
        "passion siân Wanderlust 8 --court Fervor --force",
        "obsession siân fear Wolves 7",
        "check siân cruel",
        "glory siân 200 Fought",
        'standing siân 6 "Ebble \\\\ Manor"',
        "wound siân 5",
        'knight kin siân parent "Sir Emrys" --bastard',
        'knight kin siân sibling "Sir Cai"',
        "knight squire siân Wat --skill 12",
        "manor add siân Wylye --income '£6 20d' --glory 6",
        "horse add siân Tempest --kind charger --damage 6 --born 503",
        "item add siân Mail --armor 10 --worth 3",
        "spend siân 2.5 Ransom",
        "upkeep siân 1 Falconer",
        'afflict siân madness --for "3 months"',
    )
    saved(table.play("sheet siân --toml"))
    table.play("-c other.db init Other --year 508", "-c other.db import file.txt")
    assert table.json("-c other.db sheet siân") == table.sheet("siân")


def test_the_blank_needs_a_name_and_every_line_of_it_can_be_used(table):
    blank = table.play("import --blank")
    assert "name is missing" in table.refused(f"import {saved(blank)}")
    lines = (line.removeprefix("# ") if " = " in line or "[[" in line else line for line in blank.splitlines())
    table.play(["import", saved("\n".join(lines).replace('name = ""', 'name = "Dame Lynelle"'))])
    sheet = table.sheet("lynelle")
    assert (sheet["directed"]["Fear (Wolves)"], sheet["parents"], sheet["born"]) == (8, ["Sir Emrys"], 487)


@pytest.mark.parametrize(
    ("toml", "cause"),
    [
        ("glroy = 5", "Did you mean glory"),
        ("[traits]\nValorus = 5", "Did you mean Valorous"),
        ("[traits]\nJust = 5\nArbitrary = 5", "do not sum to 20"),
        ("[skills]\nSword = 500", "not a value"),
        ("[skills]\nglory = 50", "Move it up"),
        ("[skills]\nFirst Aid = 5", "line 3"),
        ("skills = 5", "table"),
        ("born = 600", "born in 600"),
    ],
)
def test_a_faulty_toml_sheet_is_refused_with_the_cause(table, toml, cause):
    assert cause in flat(table.refused(["import", saved(f'name = "Sir Aled"\n{toml}')]))


KNIGHTED = item("history", "Knighted", year=505, glory="1900", description="<p>At <b>Sarum</b> &amp; wed</p>")
RAID = item("history", "History", year=508, glory=150, description="A raid")


def test_a_foundry_actors_values_are_the_sums_of_their_parts(table):
    content = actor(
        item("trait", "Clément", "merciful", value=1, winter=-3, oppXP=True, directed="Cruel (Picts) +4, broods"),
        item("passion", "Honneur", "honor", value=14, winter=2, dishonour=3),
        item("passion", "Wanderlust", value=4, inherit=3, court="fervor"),
        item("passion", "Love (Person)", value=0),
        item("skill", "Épée", "sword", value=6, create=8, XP=True),
        item("family", "Sir Aled", relation="parent", born=450, died="499", glory=3000),
        item("family", "Mair", relation="child", born=507, gender="Female"),
        RAID,
        KNIGHTED,
        born=483,
        prestige=1,
        manualGlory=70,
    )
    said = table.play(f"import {saved(content)}")
    sheet = table.sheet("Sir Aled")
    assert (sheet["traits"]["Cruel"], sheet["directed"], sheet["skills"]) == (22, {"Cruel (Picts)": 4}, {"Sword": 14})
    assert (sheet["passions"], sheet["courts"]["Fervor"]) == ({"Honor": 16, "Wanderlust": 7}, 7)
    assert (sheet["glory"], sheet["prestige_due"], sheet["checks"]) == (2050, 1, ["Cruel", "Sword"])
    assert (sheet["parents"], sheet["children"]) == (["Sir Aled"], ["Mair"])
    assert [row["reason"] for row in table.json("ledger 'Sir Aled'")["rows"]] == ["Knighted: At Sarum & wed", "A raid"]
    assert "manualGlory 70" in said
    assert "hidden dishonor" in table.play("secrets")


def test_an_actor_exported_again_adds_only_its_new_history(table):
    table.play(f"import {saved(actor(KNIGHTED))}")
    assert table.json("import file.txt")["added"] == 0
    assert table.json(f"import {saved(actor(RAID, KNIGHTED))}")["added"] == 1
    assert table.sheet("aled")["glory"] == 2050


def test_a_foundry_npc_is_the_gamemasters(table):
    table.play(f"import {saved(actor(item('skill', 'Bow', value=9), kind='npc', gloryTotal=4200))}")
    sheet = table.sheet("aled")
    assert (sheet["npc"], sheet["glory"], sheet["prestige_due"]) == (True, 4200, 0)


def test_a_foundry_actors_belongings_wounds_and_second_copies(table):
    content = actor(
        item("skill", "Bow", value=0),
        item("skill", "Bow", value=9),
        item("horse", "Rouncy", damage="4d6"),
        item("horse", "Charger", horseName="Tempest", chargeDmg="6d6", equipped=True),
        item("armour", "Hauberk", ap=10, type=True, equipped=True),
        item("armour", "Spare mail", ap=8, type=True, equipped=False),
        item("armour", "Kite", ap=6, type=False),
        item("wound", "Wound", value=14),
        item("family", "Mair", relation="spouse", barrenMarriage=True),
        money={"libra": 2, "denarii": 60},
        **{"class": "Squire"},
        name="Aled",
    )
    table.play(f"import {saved(content)}")
    sheet = table.sheet("aled")
    assert (sheet["skills"], sheet["horses"], sheet["money"]) == ({"Bow": 9}, ["Tempest", "Rouncy"], 540)
    assert (sheet["armor"], sheet["shield"], sheet["station"]) == (10, 6, "squire")
    assert "wounds = 14" in table.play("sheet aled --toml")
    assert "barren = true" in table.play("sheet mair --toml")


def test_foundry_caps_a_knights_characteristics_and_gives_an_npc_its_value_alone(table):
    stats = {"siz": {"value": 18, "winter": 2}, "con": {"value": 18, "culture": 3, "winter": 2}}
    bow = item("skill", "Bow", value=9, culture=3)
    table.play(["import", saved(actor(stats=stats)), saved(actor(bow, name="Ogre", kind="npc", stats=stats), "b")])
    assert table.sheet("aled")["characteristics"] == {"SIZ": 18, "CON": 21}
    assert (table.sheet("ogre")["characteristics"]["SIZ"], table.sheet("ogre")["skills"]) == (20, {"Bow": 9})


def test_a_foundry_effect_is_an_affliction_whose_length_is_asked_and_that_brings_no_glory(table):
    saved(json.dumps(json.loads(actor()) | {"effects": [{"name": "Fou", "statuses": ["maddened"]}]}))
    assert "Its Madness has no length" in flat(table.play("import file.txt --dry-run"))
    (key,) = (each["key"] for each in questions(table, "import file.txt") if each["topic"] == "value")
    table.play(f"import file.txt --answer {key}=month")
    assert (table.sheet("aled")["status"], table.sheet("aled")["glory"]) == ("mad", 0)


def test_foundrys_newborns_are_each_a_person_and_take_their_names_later(table):
    baby = item("family", "Child", relation="child", born=507, gender="Male")
    table.play(["import", saved(actor(baby, baby)), saved(actor(baby, name="Sir Cai"), "cai.json")])
    table.play(["import", saved(actor(baby | {"name": "Tal"}, baby))], "import file.txt")
    assert table.sheet("aled")["children"] == ["Tal", "Son born 507"]
    assert (table.sheet("cai")["children"], len(table.json("roster")["knights"])) == (["Son born 507"], 5)


def test_a_stat_blocks_horses_gear_manors_and_money_come_in(table):
    block = (
        'Sir Aled\nSword 15\nHorses: Charger "Tempest" (6d6), 2 rouncies\nManor: Wylye (£6)\nMoney: £2 60d\n'
        "Equipment\n- Chainmail (10)\n- Shield (6 points)\n- Sword\n\nLady Mair\nThe earl's daughter."
    )
    table.play(f"import {saved(block)}")
    sheet = table.sheet("aled")
    assert (sheet["horses"], sheet["manors"], sheet["money"]) == (["Tempest", "Rouncy", "Rouncy"], ["Wylye"], 540)
    assert (sheet["items"], sheet["armor"], sheet["shield"]) == (["Chainmail", "Shield", "Sword"], 10, 6)
    assert (table.sheet("mair")["station"], table.sheet("mair")["traits"]) == ("lady", {})


def test_other_json_is_refused(table):
    assert "not an actor" in table.refused(["import", saved('{"name": "Rouncy", "type": "horse"}')])
    assert "not an actor" in table.refused(["import", saved(actor(name=""))])


def test_an_import_may_be_a_line_of_a_script_but_no_amendment(table):
    saved(ALED)
    table.play(["run", saved("import file.txt\nimport file.txt\nglory aled 5 Sang", "script.txt")])
    assert table.sheet("aled")["glory"] == 1905
    assert "one entry" in table.refused("amend 3 --why slip -- import file.txt")


def test_an_age_that_does_not_fit_the_year_of_birth_is_pointed_out(table):
    said = flat(table.play(["import", saved("Sir Aled\nBorn 480\nAge 21\nSword 12")]))
    assert "line 3: Age 21: Sir Aled was born in 480, which makes 28 in 508" in said
    assert table.sheet("aled")["born"] == 480


def test_an_actors_birth_is_on_the_sheet_and_not_in_the_prologue(table):
    said = table.play(f"import {saved(actor(item('history', 'Born', year=485, glory=0), KNIGHTED, born=485))}")
    assert "The sheet has the birth already" in flat(said)
    assert "1 row of 505" in flat(said)


def test_a_rosters_small_child_is_no_knight(table):
    table.play(["import", saved("Name,Born\nTal,506\nRhys,480")])
    assert (table.sheet("tal")["station"], table.sheet("rhys")["station"]) == ("child", "knight")
