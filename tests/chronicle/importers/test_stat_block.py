import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chronicle.pendragon.tables import CHARACTERISTICS, OPPOSITE, PAIRS, SKILLS
from chronicle.refusal import Refusal
from tests.chronicle.importers.files import read, told

fuzz = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def stats(person):
    return {stat: said.value for stat, said in person.stats.items()}


def one(text, **hints):
    found = read(text, **hints)
    assert (told(found.problems), found.blocking()) == ("", [])
    (person,) = found.people
    return person


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("Sword: 15 | Lance=12; bow - 7", {"Sword": 15, "Lance": 12, "Bow": 7}),
        ("SIZ 14 Dex 11 Strength 13", {"SIZ": 14, "DEX": 11, "STR": 13}),
        ("| SIZ | DEX |\n|---|---|\n| 14 | 11 |", {"SIZ": 14, "DEX": 11}),
        ("- **Sword** ..... [15]", {"Sword": 15}),
        ("Ｓｗｏｒｄ\xa0１５", {"Sword": 15}),
        ("Chaste/Lustful 7/13", {"Chaste": 7, "Lustful": 13}),
        ("Chaste 7/13 Lustful", {"Chaste": 7, "Lustful": 13}),
        ("7 Chaste / Lustful 13", {"Chaste": 7, "Lustful": 13}),
        ("Pious 12, Humble 6, Val 16", {"Spiritual": 12, "Modest": 6, "Valorous": 16}),
        ("Proud 20+2, Honour 20 (+1)", {"Proud": 22, "Honor": 21}),
        ("Sword 15 (+5)", {"Sword": 15}),
        ("Sword (16), Bow [7]", {"Sword": 16, "Bow": 7}),
        ("Sword (10) 16 Hunting [2] 12", {"Sword": 16, "Hunting": 12}),
        ("Loyalty (Lord) (15) 17", {"Loyalty (Lord)": 17}),
        ("Sword (10): 20 (+2), First Aid (10) ... 11, Bow (0) [4]", {"Sword": 22, "First Aid": 11, "Bow": 4}),
        ("Sword (DEX/2) 16\nPlay (Harp) (3)\t5\nNetting (2) 6", {"Sword": 16, "Play (Harp)": 5, "Netting": 6}),
        ("Hunting 6→7, Orate 8 -> 9, Bow ~~3~~ 4", {"Hunting": 7, "Orate": 9, "Bow": 4}),
        ("Hate ([[Saxons|Danes]]) 14, Bow 1d6+10 = 13", {"Hate (Danes)": 14, "Bow": 13}),
        ("Bow 3\nLance +2", {"Bow": 3}),
        ("Cruel (Danes) + 4", {"Cruel (Danes)": 4}),
        ("Bow 3\nCousins (3): Aun, Bec, Cai", {"Bow": 3}),
        ("SIZ 13 DEX 9\n\nType: Courser (grey)\nSIZ: 30\nDEX: 24\nBow 3", {"SIZ": 13, "DEX": 9, "Bow": 3}),
        ("Horse: Charger\nSIZ 14\nDEX 11", {"SIZ": 14, "DEX": 11}),
        ("Sword (16) 5d6", {"Sword": 16}),
        ("Bow 3\nHorses:\nCharger SIZ 34\n\nHunting 12\nSword 9\n\nSIZ 26", {"Bow": 3, "Hunting": 12, "Sword": 9}),
        ("HATRED OF THE IRISH 12", {"Hate (Irish)": 12}),
        ("Hate: Irish 12", {"Hate (Irish)": 12}),
        ("Hate 12 (Irish)", {"Hate (Irish)": 12}),
        ("Homage to the Earl of Ebble 14", {"Homage (Earl of Ebble)": 14}),
        ("Suspicious of Danes +3", {"Suspicious (Danes)": 3}),
        ("Folk Lore 4, Read [Latin] 2, Hafted - 2H 6", {"Folklore": 4, "Read (Latin)": 2, "Two-Handed Hafted": 6}),
        ("Religion 8 Religion (Pagan) 9", {"Religion": 8, "Religion (Pagan)": 9}),
    ],
)
def test_values_are_read_however_they_are_typed(line, meant):
    assert stats(one(f"Sir Aled\n{line}")) == meant


def test_a_known_name_outweighs_its_heading_and_the_heading_decides_any_other():
    person = one("Sir Aled\nPassions\nValorous 18\nSIZ 14\nFear (Wolves) 9\nWanderlust 8\nSkills\nNetting 4")
    kinds = {stat: said.kind for stat, said in person.stats.items()}
    assert kinds == {
        "Valorous": "trait",
        "SIZ": "characteristic",
        "Fear (Wolves)": "directed",
        "Wanderlust": "passion",
        "Netting": "skill",
    }


def test_particulars_are_found_on_any_line():
    person = one("# Dame Bethan (Glory 2.300)\nAge 24, British Christian, she/her\nClass: Vassal Knight\nSword 9")
    assert person.name == "Dame Bethan"
    assert person.facts == {"glory": 2300, "age": 24, "religion": "Christian", "pronouns": "she", "station": "knight"}


def test_ticks_and_a_list_are_checks():
    assert one("Sir Aled\nSword 12 ✓\n[x] Just 13\nOrate 5 ★\nChecks: proud").checks == {"Sword", "Just", "Proud"}


def test_the_numbers_of_horses_relatives_and_stories_are_not_the_knights():
    person = one(
        "Sir Aled\nSIZ 14\nGlory 900\nGlory this year 120\nShe won 200 Glory at Badon.\nJust 3 horses are left.\n"
        "Father: Sir Emrys, Glory 3000\n\nHorses\nCharger 1\nSIZ 36\n\nSquire\nSword 8\nBorn 490"
    )
    assert (stats(person), person.facts) == ({"SIZ": 14}, {"glory": 900})
    assert {"SIZ 36", "Sword 8", "Father: Sir Emrys, Glory 3000"} < set(person.notes)


def test_a_horse_straight_after_the_name_is_not_the_knight():
    person = one("Sir Aled\nHorses:\nCharger SIZ 34\n\nSword 15\nHunting 9")
    assert (person.name, stats(person)) == ("Sir Aled", {"Sword": 15, "Hunting": 9})


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Our knights\n\nSir Aled\nLord of Ebble\nSword 9\nDame Bethan\nLance 8", ["Sir Aled", "Dame Bethan"]),
        ("Aled\nSword 9\n\nBethan\nSword 8", ["Aled", "Bethan"]),
        ("Name: Aled\nSword 9\nName: Bethan\nLance 8", ["Aled", "Bethan"]),
        ("Sir Aled (the Old)\nSword 9\n---\nAled the Red\nSword 8", ["Sir Aled (the Old)", "Aled the Red"]),
        ("Lady Mair\nOrate 9\n\nOsk Tull\nBow 8", ["Lady Mair", "Osk Tull"]),
        ("Personal Information\nSheet Name: Aled\nSword 9", ["Aled"]),
        ("Sir Aled, the Grey Heron\nSword 9\nSquire\nName: Wat\nAge 15", ["Sir Aled the Grey Heron"]),
        ("# Mair\n\nThe Beacon on the Hill, 526. Pendragon.\n\n- **Born:** 500", ["Mair"]),
        ("Sir Aled: Sword 9\nSir Cai: Sword 8", ["Sir Aled", "Sir Cai"]),
        ("Sir Aled\nSword 9\n\nCourtly Matters\nOrate 8", ["Sir Aled"]),
        ("Sir Aled\nSword 9\nNotes\nHe hunts.\n\nSir Cai\nSword 8", ["Sir Aled", "Sir Cai"]),
    ],
)
def test_each_name_begins_a_knight_and_a_heading_does_not(text, names):
    found = read(text)
    assert ([person.name for person in found.people], found.problems, found.blocking()) == (names, [], [])


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("He is vain (Proud 17), they say.", "Proud 17"),
        ("Passions\nGlory 14", "Glory 14"),
        ("History\n505: Knighted (1,000 Glory)", "505: Knighted"),
    ],
)
def test_what_looks_like_a_value_and_is_not_taken_is_listed_apart_from_prose(line, value):
    found = read(f"Sir Aled\nSword 9\nHe hunts.\n{line}")
    assert (stats(found.people[0]), found.people[0].facts) == ({"Sword": 9}, {})
    assert (value in told(found.left), "hunts" in told(found.left)) == (True, False)


@pytest.mark.parametrize(
    "line",
    [
        "Bow 12-15",
        "Bow 12 (now 13)",
        "Bow 14 (+1 in Winter) 15",
        "Glory 900 / 1,200",
        "Liege: Earl Bryn, Glory 8000",
        "Mair\nOrate 9",
    ],
)
def test_a_doubt_about_whose_number_it_is_or_which_needs_an_answer(line):
    assert [doubt.where for doubt in read(f"Sir Aled\nSword 9\n{line}").blocking()] == ["line 3"]


@pytest.mark.parametrize("lines", ["Wife: Lady Gwen\nAPP 17", "\nOld Garr the huntsman\nHunting 21"])
def test_values_after_someone_elses_name_are_not_the_knights_unasked(lines):
    found = read(f"Sir Aled\nSword 9\n{lines}")
    assert (stats(found.people[0]), [doubt.where for doubt in found.blocking()]) == ({"Sword": 9}, ["line 4"])


def test_a_list_of_horses_ends_at_the_next_heading_or_paragraph():
    person = one(
        "Sir Aled\nBow 3\nBEST WARHORSE\nType: Charger\n\nEQUIPMENT CARRIED\nMail (10)\n\nFond of apples, Pears"
    )
    assert [(each.details.kind, each.details.name) for each in person.belongings] == [
        ("horse", "Charger"),
        ("item", "Mail"),
    ]


def test_every_faulty_line_is_named():
    found = read("Sir Aled\nChaste 12\nLustful 9\nBow 5\nBow 6\nValorus 12\nSword 150\nLance 1O\nFear 8\nGlory -5")
    assert [where for where, _ in found.problems] == [f"line {n}" for n in (3, 7, 8, 9, 10)]
    assert [doubt.where for doubt in found.blocking()] == ["line 5", "line 6"]
    assert "slip for Valorous" in found.blocking()[1].question


def test_a_slip_is_kept_as_typed_when_forced():
    assert stats(one("Sir Aled\nBow 5\nSwords 12", forced=True)) == {"Bow": 5, "Swords": 12}


def test_a_block_with_no_name_needs_one():
    assert "No name" in told(read("Sword 15").problems)
    assert one("Sword 15", knight="Sir Aled").name == "Sir Aled"


def test_prose_alone_is_no_stat_block():
    with pytest.raises(Refusal, match="Nothing in the file"):
        read("We played on Sunday.\nNobody died.")


NAMES = [*CHARACTERISTICS, *PAIRS, *SKILLS, "Honor", "Hate (Saxons)", "Love (Family)", "Cruel (Bandits)"]


@fuzz
@given(st.dictionaries(st.sampled_from(NAMES), st.integers(0, 20), min_size=1, max_size=14), st.data())
def test_any_sheet_in_any_layout_is_read_as_it_was_meant(sheet, data):
    text = "Sir Aled\n"
    for stat, value in sheet.items():
        if stat in PAIRS and data.draw(st.booleans()):
            text += f"{PAIRS[stat]} {20 - value} / "
        text += data.draw(st.sampled_from([str, str.lower, str.upper]))(stat)
        text += data.draw(st.sampled_from([" ", ": ", ":", "\t", " = ", " - ", " ... "])) + str(value)
        text += data.draw(
            st.sampled_from([", ", "; ", " | ", " ", "\n", "\r\n\r\n", "\n* ", " (old)\n", "\nSkills:\n"])
        )
    assert {stat: value for stat, value in stats(one(text)).items() if stat not in PAIRS.values()} == sheet


PIECES = [*NAMES[::4], *OPPOSITE, "Sir Aled", "Name:", "Glory", "Born", "Passions", "Notes:", "Horses", "Checks", "of"]
PIECES += ["Pagan", "HP", "Fear", "0", "7", "20", "480", "3,480", *"\n\n\n\t  ,;|/:()[]+-–*#✓.=\"'", "&", "9" * 5000]


@fuzz
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=40), st.sampled_from(["", " "]))
def test_any_text_is_read_within_bounds_or_refused(pieces, gap):
    with contextlib.suppress(Refusal):
        found = read(("Sir Cai\nBow 3\n" + gap.join(pieces)).encode("utf-8", "replace"))
        assert found.people or found.deeds or found.problems
        assert all(0 <= said.value <= 99 for person in found.people for said in person.stats.values())


@fuzz
@given(st.lists(st.from_regex(r"[A-Z][a-z]{2,6}( [a-z]{2,6}){2,5}\.", fullmatch=True), min_size=1, max_size=4))
def test_no_line_of_prose_is_lost(sentences):
    [person] = read("Sir Aled\nSword 9\n" + "\n".join(sentences)).people  # a word such as "dm" may raise a question
    assert person.notes == sentences
