"""The rarer parts of a Foundry VTT actor."""

import json

import pytest

from tests.chronicle.importers.files import actor, flat, item, read, saved, told


def test_squires_faith_class_gear_and_yearly_glory_reach_the_sheet(table):
    items = [
        item("squire", "Wat", age=16, skill=15),
        item("squire", "Squire"),
        item("family", "Wife", relation="spouse"),
        item("religion", "Wotanic"),
        item("class", "Banneret"),
        item("gear", "Javelin", quantity=3, libra=1),
        item("horse", "Charger", age=6),
        item("history", "Won the joust", glory=30),
    ]
    report = flat(table.play(["import", saved(actor(*items, passglory={"estate": 6, "inyear": 20}))]))
    assert "20 Glory that waits for Foundry's next Winter" in report and "has no year, and is dated 508" in report
    sheet = flat(table.play("sheet 'Sir Aled'"))
    assert "Banneret, Wodanic" in sheet and "6 for Estate" in sheet
    assert "Spouses: Spouse of Sir Aled Squires: Wat, Squire of Sir Aled" in sheet
    assert "Charger (charger, born 502)" in sheet and "Javelin (3) (worth £1)" in sheet
    assert "born 492" in table.play("sheet wat") and table.sheet("wat")["skills"] == {"Squire": 15}


def test_particulars_may_be_fields():
    [aled] = read(actor(religion="Pagan", status={"barren": True}, motto="Ever on")).people
    assert (aled.facts["religion"], aled.facts["barren"], aled.notes) == ("Pagan", True, ["Motto: Ever on"])


@pytest.mark.parametrize(
    ("given", "stats", "notes"),
    [
        (item("ideal", "Chivalrous"), {}, ["Ideal: Chivalrous"]),
        (item("trait", "Odd", value=4), {}, ["Trait: Odd"]),
        (item("trait", "Just", value=12, directed="secretly Kay +3"), {"Just": 12}, ["Directed: secretly Kay +3"]),
        (item("passion", "Station", value=12, dishonour=2), {"Station": 12}, ["Station: dishonour 2"]),
        (item("skill", "Valorous", value=3), {}, ["Skill: Valorous 3"]),
        (item("skill", "Play (Specify)", value=0), {}, []),
        (item("history", "Born in Sarum", year=483), {}, ["Born in Sarum"]),
    ],
)
def test_what_has_no_place_on_a_sheet_is_a_note(given, stats, notes):
    [aled] = read(actor(given, born=483)).people
    assert {stat: said.value for stat, said in aled.stats.items() if said.kind != "characteristic"} == stats
    assert (aled.notes, aled.history) == (notes, [])


def test_an_effect_is_noted_by_its_name_or_its_label():
    content = json.dumps(json.loads(actor()) | {"effects": [{"name": "Prone"}, {"label": "Cursed"}, {}]})
    assert read(content).people[0].notes == ["Effect: Prone", "Effect: Cursed"]


def test_a_note_about_who_knows_is_a_question():
    [doubt] = read(actor(item("skill", "Sword", value=3, description="The players have not seen this"))).blocking()
    assert "a note about who knows" in doubt.question


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (item("trait", "Just"), "It has no value"),
        (item("skill", "Sword", value=5000), "It comes to 5000, and the limit is 99"),
        (item("skill", "Sword", value=3, winter=[1]), "Its winter is not a number"),
    ],
)
def test_a_faulty_item_is_named(given, cause):
    assert f'"{given["name"]}" of Sir Aled: {cause}' in told(read(actor(given)).problems)
