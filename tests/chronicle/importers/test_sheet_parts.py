"""Belongings, and the rarer lines and keys of a sheet."""

import json

import pytest

from tests.chronicle.importers.files import read, told
from tests.chronicle.importers.test_habits import sheets

ALED = "Sir Aled\nSword 15\n"
YAML = "name: Sir Aled\nskills: {Sword: 15}\n"


def owned(content):
    """Each thing in a few words."""
    found = []
    for thing, _, age in read(content).people[0].belongings:
        numbers = thing.damage, thing.born, age, thing.armor, thing.income, thing.glory
        found.append(" ".join(str(part) for part in (thing.name, thing.breed, *numbers) if part))
    return found


@pytest.mark.parametrize(
    ("content", "things"),
    [
        (ALED + "Horses: 2 chargers (6d6)", ["Charger charger 6D6"] * 2),
        (ALED + "Horses: Tempest, charger, 6d6", ["Tempest charger 6D6"]),
        (ALED + "Horses: Charger, Tempest", ["Tempest charger"]),
        (ALED + "Horses: Charger: Tempest (6d6)", ["Tempest charger 6D6"]),
        (ALED + "Horses: Charger, born 503, Rouncy (age 5)", ["Charger charger 503", "Rouncy rouncy 5"]),
        (ALED + "Horses:\nCharger\nTempest\nSIZ 34", ["Charger charger", "Tempest"]),
        (ALED + "Equipment: Mail (10), a charger", ["Mail 10", "Charger charger"]),
        (ALED + "Manor: Ebble, £6 a year, 5 Glory", ["Ebble 1440 5"]),
        (YAML + "horses:\n  Tempest: {type: charger}\n  Dobbin: rouncy", ["Tempest charger", "Dobbin rouncy"]),
        (YAML + "equipment:\n - Ring (secret)\n - lost his shield\n - Mail (10)", ["Mail 10"]),
    ],
)
def test_belongings(content, things):
    assert owned(content) == things


def test_money_by_the_coin():
    assert read(YAML + "money: {libra: 2, denarii: 60}").people[0].money == 540


@pytest.mark.parametrize(
    ("content", "heading", "said"),
    [
        (ALED + "Money: 12", "left", '"12": kept'),
        (ALED + "Money: £2, owes Kay 3", "left", '"owes Kay 3": kept'),
        (ALED + "Equipment: Mail (10), Shield (6)\nArmor 12+6", "left", "the items give 10 for armor"),
        (ALED + "Characteristics:\nLuck 12", "left", "it is no Statistic that a sheet has"),
        (ALED + "Notes: they say he was born 480 at sea", "left", '"Born 480": it is within prose'),
        (ALED + "Chaste/Lustfull 7/13", "left", '"Chaste/Lustfull 7/13": kept'),
        (ALED + "Chaste/Cruel 7/13", "left", "Cruel 7"),
        (ALED + "Equipment: He lost all of it at the ford last winter.", "unused", '"He lost all'),
        (ALED + "Horses: Charger, bad-tempered", "unused", '"bad-tempered": kept'),
        (ALED + "History:\n505: Knighted at Easter", "unused", '"505: Knighted at Easter": kept'),
        (YAML + "horses:\n - {name: Tempest, damage: fierce}", "unused", '"damage: fierce": kept'),
        ("name: Sir Aled\nskills:\n - Sword 15, rusty", "unused", '"rusty": kept'),
        ("- hello\n- name: Sir Aled\n  skills: {Sword: 15}", "unused", '"hello" is part of no sheet'),
        ('name = "Sir Aled"\n[skills]\nSword = 15\nSpear = ""', "unused", "skills.Spear: It has no value"),
    ],
)
def test_what_is_not_taken_is_reported(content, heading, said):
    assert sheets(content) == {"Sir Aled": {"Sword": 15}}
    assert said in told(getattr(read(content), heading))


@pytest.mark.parametrize(
    ("content", "values"),
    [
        (ALED + "Retired", {"status": "retired"}),
        (ALED + "Pagan Glory 300", {"religion": "Pagan", "glory": 300}),
        (ALED + "Equipment:\n\nSpear 12, Orate 3", {"Spear": 12, "Orate": 3}),
        (ALED + "Spear 12 or 12", {"Spear": 12}),
        (ALED + "Notes:\nSpear 12, but only on foot", {}),
        (ALED + "skills:\n  spear: [3", {}),
        ('Name: "Sir Aled"\nSword 15', {}),
        ("Secret: Sir Aled\nSword 15", {}),
        ("- {name: Sir Aled, skills: {Sword: 15}}", {}),
    ],
)
def test_what_is_taken(content, values):
    assert sheets(content) == {"Sir Aled": {"Sword": 15, **values}}


@pytest.mark.parametrize(
    "content",
    [
        '{"name": "Aled", "skills": {"Sword": 15}}\n{"name": "Sir Cai", "skills": {"Sword": 3}}',
        "# Aled\nSword 15\n# Sir Cai\nSword 3",
        "Aled\nSword 15\n\nSquire:\nWat, a miller's son\n\nSir Cai\nSword 3",
        "Aled\nSword 15\n\nFamily:\nCol\nLady Ann, his wife\n\nSir Cai\nSword 3",
        "Aled\nSword 15\nGM only:\nLove (Ann) 12\n\nSir Cai\nSword 3\nGM only:\nHate (Kay) 3",
    ],
)
def test_two_people_in_one_file(content):
    assert sheets(content) == {"Aled": {"Sword": 15}, "Sir Cai": {"Sword": 3}}
    assert not any(person.secret for person in read(content).people)


@pytest.mark.parametrize("more", ["\nFamily:\nWife Ann\n\nMair\nSword 12", "\nMair\nSIZ 34 CON 12"])
def test_an_untitled_name_after_kin_or_above_a_beasts_numbers_is_a_question(more):
    assert 'Is "Mair" the name of someone' in read(ALED + more).blocking()[0].question


def test_a_lesser_heading_is_part_of_the_sheet_and_an_equal_one_begins_another():
    found = sheets("# Sir Aled\nSword 15\n\n# Mair\nSpear 3\n\n## Courtly\nOrate 3")
    assert found == {"Sir Aled": {"Sword": 15}, "Mair": {"Spear": 3, "Orate": 3}}


def test_front_matter_hides_everyone_in_its_note():
    found = read(f"---\npublish: false\n---\n{ALED}\nSir Cai\nSword 3")
    assert [person.secret for person in found.people] == [True, True]


def test_the_second_of_two_values_may_be_chosen():
    content = ALED + "Glory 100\nGlory 200\nSword 16"
    [aled] = read(content, answers={doubt.key: "second" for doubt in read(content).blocking()}).people
    assert (aled.facts["glory"], aled.stats["Sword"].value) == (200, 16)


@pytest.mark.parametrize("word", ["or", "now", "to"])
def test_a_word_between_two_numbers_is_no_skill(word):
    content = f"Sir Aled\nSword 14 {word} 16"
    [doubt] = read(content).blocking()
    found = read(content, answers={doubt.key: "second"})
    assert {stat: said.value for stat, said in found.people[0].stats.items()} == {"Sword": 16} and not found.left


def test_words_of_a_secret_about_someone_with_no_values_are_a_question():
    [doubt] = read(ALED + "\nSir Cai\nHe is a spy for the Saxons, in secret.").blocking()
    assert doubt.question.startswith('"Sir Cai" has words beside it')


def test_a_dated_award_among_the_notes_may_be_taken():
    content = ALED + "History:\n505: Knighted, 1000 Glory"
    [deed] = read(content, answers=dict.fromkeys(read(content).doubts, "take")).people[0].history
    assert (deed.year, deed.text, deed.glory) == (505, "Knighted", 1000)


def test_a_key_may_be_someones_name():
    assert read("sir_aled:\n  skills: {Sword: 15}", "knights.yml").people[0].name == "Sir Aled"


def test_a_role_gives_a_station():
    assert read(YAML + "role: Earl").people[0].role == "count"


def test_a_roll20_faith_and_a_row_with_no_value():
    given = {"religion_name": "Pagan", "sword": "12", "repeating_skills_-a_name": "Thatching"}
    attribs = [{"name": name, "current": value} for name, value in given.items()]
    [aled] = read(json.dumps({"name": "Sir Aled", "attribs": attribs})).people
    assert (aled.facts, list(aled.stats)) == ({"religion": "Pagan"}, ["Sword"]) and "Thatching" in aled.notes[0]


@pytest.mark.parametrize(
    ("toml", "cause"),
    [
        ('status = "sleepy"', '"sleepy" is not understood'),
        ("born = [1]", "This takes one value"),
        ('sentences = ["degraded"]', "Choose from stripped, outlawed or death"),
        ("[[inspirations]]\nbonus = 5", "An Inspiration needs its passion and its stat"),
        ("[skills]\n12 = 3", "needs a letter"),
        ("[directed]\nSword = 3", "This is no Directed Trait"),
    ],
)
def test_a_faulty_key_is_named(toml, cause):
    assert cause in told(read(f'name = "Sir Aled"\n{toml}', "aled.toml").problems)
