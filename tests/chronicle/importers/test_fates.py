"""Deaths and retirements, and whose they are."""

import pytest

from tests.chronicle.importers.files import answered, flat, read, saved, told
from tests.chronicle.importers.test_habits import sheets

BLOCKS = "Sir Aled\nSword 15\n\n{}\n\nSir Cai\nSword 12\n\nSir Tor\nSword 9\n\n## Still riding\n\nSir Ban\nSword 8"


def statuses(found):
    return [person.facts.get("status") for person in found.people]


@pytest.mark.parametrize(
    ("heading", "status"),
    [("## Dead", "dead"), ("# The Fallen\nWe miss them.", "dead"), ("## Retired knights", "retired")],
)
def test_a_heading_gives_its_status_to_those_below_it(heading, status):
    assert statuses(read(BLOCKS.format(heading))) == [None, status, status, None]


@pytest.mark.parametrize(
    ("answer", "meant"), [("heading", [None, "dead", "dead", None]), ("above", ["dead", None, None, None])]
)
def test_a_bare_word_between_two_sheets_is_a_question(answer, meant):
    [doubt] = [each for each in read(BLOCKS.format("DEAD")).blocking() if each.topic == "split"]
    assert statuses(read(BLOCKS.format("DEAD"), answers={doubt.key: answer})) == meant


@pytest.mark.parametrize("remark", ["Fell at Badon.", "#### Notes\nHe was much loved by all."])
def test_a_remark_does_not_end_a_heading_or_part_it_from_its_people(remark):
    content = f"### Sir Al\nSword 8\n\n## Dead\n\nSo many.\n\n### Sir Cai\nSword 12\n\n{remark}\n\n### Sir Tor\nSword 9"
    assert statuses(read(content)) == [None, "dead", "dead"]


def test_the_last_line_of_a_sheet_is_its_own():
    assert statuses(read("Sir Aled\nSword 15\nDead\n\nSir Cai\nSword 12")) == ["dead", None]


def test_a_fate_beside_a_name_is_no_part_of_it():
    assert sheets("Name,Glory\nSir Cai (d. 489),12\nSir Tor (retired),10") == {
        "Sir Cai": {"status": "dead", "died": 489, "glory": 12},
        "Sir Tor": {"status": "retired", "glory": 10},
    }
    assert statuses(read("Name,Glory\nAnn (d. of Sir Cai),5\nSir Tor (killed the boar),9")) == [None, None]


def test_a_status_is_understood_or_listed_first():
    found = read("Name,Status\nSir Cai,KIA 491 (Terrabil)\nSir Tor,Lost at sea")
    assert (statuses(found), found.people[0].facts["died"]) == (["dead", None], 491)
    assert "Lost at sea" in found.left[0].text


def test_what_follows_a_name_on_its_line():
    content = (
        "SIR CAI -- played by dave\nsword 18\n\nSIR TOR -- was mikes, retired 491\nglory 44\n\n"
        "Sir Ban, son of Sir Lot, killed in 490\nglory 9\n\nSir Bruce (villain)\nglory 7\n\n"
        "npcs\nSir Blains - steward\nSir Amig - dead (490 lindsey)"
    )
    found = {one.name: one.facts for one in read(content).people}
    assert list(found) == ["Sir Cai", "Sir Tor", "Sir Ban", "Sir Bruce", "Sir Blains", "Sir Amig"]
    assert [facts.get("status") for facts in found.values()] == [None, "retired", None, None, None, "dead"]
    assert found["Sir Bruce"]["npc"] and found["Sir Amig"]["died"] == 490


@pytest.mark.parametrize("line", ["Father's Name    Sir Cadoc (d. 484)", "Father's Name  Sir Cadoc (d. 484)"])
def test_a_fathers_death_is_not_the_knights_unasked(line):
    [cai] = read(f"KING ARTHUR PENDRAGON      Character Sheet\n\nName  Sir Cai\n{line}\nSword 18").people
    assert "died" not in cai.facts


def test_a_death_with_more_words_in_a_roster():
    cai, tor = read("Name,Wife,Dead?\nSir Cai,Lady Tegan (dead 501),N\nSir Tor,,Y - Badon 518").people
    assert [one.facts.get("died") for one in (cai, cai.family[0][1], tor)] == [None, 501, 518]


def test_a_cross_marks_a_dead_wife():
    [cai] = read("Name,Wife\nSir Cai,Lady Hild (+487)").people
    assert cai.family[0][1].facts["died"] == 487


def test_a_death_in_a_family_tree_is_not_given_to_the_last_name_unasked():
    found = read("Sir Cynan\nGlory 40\n   Elen b. 491 d. 492")
    assert "died" not in found.people[0].facts and found.blocking()


@pytest.mark.parametrize("gone", ["'Biscuit (charger, died 511)'", "{name: Biscuit, dead: true}"])
def test_a_dead_horse_is_listed_and_not_owned(gone):
    found = read(f"name: Sir Cai\nskills: {{sword: 9}}\nhorses: [{gone}, {{name: Dun, dead: false}}]")
    assert [each.details.name for each in found.people[0].belongings] == ["Dun"]
    assert "Biscuit" in found.people[0].notes[0]


def test_keys_for_who_plays_and_who_has_retired():
    found = read("- {name: Sir Kay, type: npc, glory: 1}\n- {name: Sir Al, type: PC, isRetired: true}\n- {name: Wat}")
    assert [one.facts["npc"] for one in found.people] == [True, False, True]
    assert statuses(found) == [None, "retired", None]


def test_the_report_gives_a_year_of_death_and_offers_a_review_only_of_what_it_could_take(table):
    said = table.play(f"import {saved('Sir Cai, died 501' + chr(10) + 'Sword 9, Page 2')}")
    assert "died 501" in said and "mend the file" in said and "--review" not in said


def test_a_heading_with_two_fates_is_a_question_for_each():
    [doubt] = read("## Retired / Dead\n\n### Sir Cai\nGlory 40").blocking()
    assert list(doubt.choices) == ["retired", "dead"]


def test_a_dead_knights_joining_does_not_name_his_living_namesake(table):
    table.play(f"import {saved('Name,Status,Born' + chr(10) + 'Sir Cai,dead,470', 'old.csv')}")
    table.play('knight add "Sir Cai the Younger"')
    assert table.play("about younger").count("joins the chronicle") == 1


@pytest.mark.parametrize(
    ("said", "meant"),
    [("retired 500", ("retired", None)), ("ret 500", ("retired", None)), ("killed in 500", ("dead", 500))],
)
def test_a_status_with_its_year_in_a_stat_block(said, meant):
    [cai] = read(f"Sir Cai\nStatus: {said}\nSword 9").people
    assert (cai.facts["status"], cai.facts.get("died")) == meant


@pytest.mark.parametrize(
    ("content", "meant"),
    [
        ("Sir Elad - marshal of Vagon. Glory 5200. DEAD 489 (Lindsey)", ("dead", 489)),
        ("Sir Elad - marshal. Retired to Amesbury in 511.", ("retired", None)),
        ("Name,Glory,Notes\nSir Elad,900,Killed at Lindsey", ("dead", None)),
        ('Name,Glory,Role\nSir Elad,900,"marshal, but drowned in 490"', ("dead", 490)),
    ],
)
def test_a_fate_in_the_few_words_on_someone_is_a_question(content, meant):
    [doubt] = read(content).blocking()
    [elad] = read(content, answers={doubt.key: "take"}).people
    assert (elad.facts["status"], elad.facts.get("died")) == meant
    assert "status" not in read(content, answers={doubt.key: "leave"}).people[0].facts


@pytest.mark.parametrize(
    "content",
    [
        "Sir Cai\nSword 9\nNotes: A brave man. He was slain by Aelle.",
        "name: Sir Cai\nfate: slain by Aelle\nskills: {sword: 9}",
    ],
)
def test_a_fate_in_the_prose_of_a_sheet_is_listed_first(content):
    found = read(content)
    assert '"slain by Aelle"' in told(found.left) and not found.blocking() and statuses(found) == [None]


@pytest.mark.parametrize("said", ["killed 2 boars", "Killed the giant", "his father died in 480", "dead shot"])
def test_other_deaths_raise_no_question(said):
    found = read(f"Name,Glory,Notes\nSir Cai,900,{said}")
    assert not found.blocking() and statuses(found) == [None]


def test_a_name_that_is_struck_through_is_a_question():
    content = "- Sir Cai - marshal\n- ~~Sir Tor~~ - castellan\n- ~~Sir Ban~~ - died 490"
    [doubt] = read(content).blocking()
    assert statuses(read(content, answers={doubt.key: "retired"}))[:2] == [None, "retired"]


@pytest.mark.parametrize(
    "content",
    [
        "- {name: Sir Cai, glory: 5}\n- {name: Sir Tor, glory: 9, active: no}",
        "Name,Glory\nSir Cai,5\n~~Sir Tor~~,9",
        "Name,Glory,Active\nSir Cai,5,Y\nSir Tor,9,N",
    ],
)
def test_someone_who_is_out_of_play_for_no_given_reason_is_a_question(table, content):
    answered(table, f"import {saved(content)}", "leave")
    assert "Sir Tor" not in table.play("roster")
    answered(table, f"import {saved(content.replace('Tor', 'Ban'))}", "retired")
    assert table.sheet("ban")["status"] == "retired"


@pytest.mark.parametrize(
    "content",
    [
        "name: Sir Cai\ndead: 491\nskills: {sword: 9}",
        "Sir Cai, lord of Vagon †491",
        "Name,Glory,Dead\n~~Sir Cai~~,5,491",
    ],
)
def test_other_ways_to_give_a_year_of_death(content):
    found = read(content)
    assert found.people[0].facts["died"] == 491 and not found.blocking()


def test_a_comment_in_yaml_is_listed():
    assert '"retired 508"' in told(read("name: Sir Cai\nskills:\n  sword: 9  # retired 508").left)


@pytest.mark.parametrize("content", ["name: Sir Cai\ndied: {}\nskills: {{sword: 9}}", 'Name,Died\nSir Cai,"{}"'])
@pytest.mark.parametrize("said", ["508 (Netley Marsh)", "508, Netley Marsh"])
def test_a_year_of_death_may_have_its_place(content, said):
    [cai] = read(content.format(said)).people
    assert cai.facts["died"] == 508 and "Netley Marsh" in cai.notes[0]


def test_a_line_of_a_sheet_that_opens_with_a_fate_is_a_question():
    assert "is retired?" in read("Dame Ann\nGlory 2875\nretired to her manor in 493").blocking()[0].question


def test_a_review_can_say_what_an_unknown_status_means():
    content = "Name,Status\nSir Cai,poisoned at St Albans"
    [doubt] = [each for each in read(content).doubts.values() if "What does that mean" in each.question]
    assert statuses(read(content)) == [None] and statuses(read(content, answers={doubt.key: "dead"})) == ["dead"]


def test_a_year_beside_a_name_under_the_dead_is_that_of_the_death():
    found = read("## Dead\nSir Amig (493)\nPrince Madoc 491")
    assert {one.name: one.facts["died"] for one in found.people} == {"Sir Amig": 493, "Prince Madoc": 491}


def test_a_dagger_and_a_year_in_brackets_after_other_words_are_a_question():
    assert "died 491" in read("Sir Cai, lord of Vagon (†491)").blocking()[0].question


def test_a_record_that_ends_with_a_living_knights_death_says_so(table):
    table.play('knight add "Sir Cai"')
    name = saved("Knight,Year,Glory,Deed\nCai,506,50,Killed the boar\nCai,507,500,Died holding the ford", "log.csv")
    assert '"Died holding the ford": Sir Cai is still in play' in flat(table.play(f"import {name}"))


def test_a_roster_may_have_a_column_for_the_retired():
    found = read("Name,Died,Retired\nSir Cai,,502\nSir Tor,,no\nSir Ban,,Y\nSir Al,505,500\nSir Bo,,soon")
    assert statuses(found) == ["retired", None, "retired", None, None]
    assert ["Sir Bo" in doubt.question for doubt in found.blocking()] == [True]
