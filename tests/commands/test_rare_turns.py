"""What comes up seldom in play, and what is said of it.

In each case the answer is that of the last command. The first command is entry 4.
"""

import re
from pathlib import Path

import pytest

TWINS = "knight marry bors Ann --pronouns she; winter close --skip-training --dice 13,3"
TRAINED = "winter train bors just; winter glory bors"

CASES = [
    ("note A; amend 4 --why x -- chronicle glory bors 5 B", "[amends #4] Sir Bors: Glory +5"),
    ('note "Born at sea" --about bors --year 490', "Sir Bors: Prologue, 490: Born at sea"),
    ("note A; knight die bors Age; knight die bors Fever --after 3", "now: Sir Bors is dead already"),
    ("capture kay bors; release bors; strike 4 --why x", "now: Sir Bors is nobody's captive"),
    (
        "oppose all sword Saxon 10 --dice 3/4,5/6; knight add Tor --after 3; rejudge 4 --dice 7,8",
        "Tor rolls Sword 6: 7, failure",
    ),
    (
        'knight die bors Age; knight die kay Age; knight add Tom --station squire; knight dub all --name "Sir Thomas"; '
        "knight add Wat --station squire --after 6; rejudge 7",
        "Wat is now called Sir Wat",
    ),
    (
        'passion bors "Hate (Picts)" 5; passion bors Wanderlust 5 --court fervor; set bors love 20 --after 4; '
        'passion bors "Hate (Scots)" 15 --after 4 --lower picts',
        "[amends #5] Sir Bors: Hate (Picts) -5 to make room in its court",
    ),
    (
        "knight marry bors Ann --pronouns she; winter close --skip-training --defer bors; "
        "winter close --owed --skip-training --dice 11; amend 10 --why x -- winter close --skip-family",
        "Ann: No childbirth roll this year",
    ),
    (
        'afflict bors madness --for "3 months"; pass "4 months"; strike 4 --why x; fork f --year 508; -c f audit',
        "No faults",
    ),
    (
        'set kay Merciful 16; afflict bors madness --for "2 years"; cure bors madness --by kay --dice 3; '
        'pass "1 month"; strike 6 --why x; log',
        "#7 1 month passes #8 Struck entry 6",  # and no month of care
    ),
    (
        'afflict bors madness --for "2 years"; winter close --skip-training; winter close --skip-training; '
        'pass "2 months"; amend 4 --why x -- afflict bors madness --for "2 months"',
        "Sir Bors: Glory 100 → 25",
    ),
    ("directed bors cruel Saxons 5; roll bors saxons --dice 12", "Cruel toward Saxons 15"),
    ("directed bors cruel Saxons 5; oppose bors saxons kay just --dice 12,3", "Sir Kay: Cruel checked"),
    ("roll bors recognize --toward Stranger --dice 3", "Recognize toward Stranger 5: 3, success"),
    ("odds roll all sword", "Sword checked Sir Kay rolls Sword 6"),
    ("afflict bors madness --passion honor --dice 3", "Madness for 3 weeks"),
    (
        'wound bors 3; afflict bors melancholy --for "2 weeks"; first-aid bors --by kay --dice 20,2',
        "The Melancholy ends with the wound",
    ),
    ('knight add Tor --set "Loyalty (Lord)=12"; offend tor disobey --dice 3', "Tor rolls Loyalty (Lord) 12: 3"),
    ("offences zzzz", "Nothing listed has those words"),
    ("offences --deeds standard", "raise-standard Valorous"),
    ("house-rule training-points 7; house-rule training-points", "(usually 6)"),
    (
        "foe add Chief --skill 12 --damage 4 --hp 20 --single; "
        "defeat bors chief; defeat bors chief --captured --glory 20",
        "Glory +20: 0 → 20 (Captured Chief)",
    ),
    ("tournament begin Joust; winter begin", "`chronicle tournament end --year 508` names its champion"),
    ('upkeep bors 1 "Hawks and hounds"; upkeep bors 0 hawks', "no more upkeep for Hawks and hounds"),
    ('horse add bors Grey; afflict bors madness --for "2 years"; winter stable bors --dice 2', "Grey, who is ailing"),
    (r'table paste W "d6,Omen,Colour\n1-6,Rain,red"', "These columns were left out: Colour."),
    (
        r'table paste W "d6,Text,Glory,Honor\n1-6,Rain,5,1"; person add Hob --station commoner; '
        "table roll w hob --dice 3",
        "Rain (cannot have Glory or a loss of Honor)",
    ),
    ("elric add Moon --pow 10; elric set moon --allegiance Law=20", "Allegiance to Law: 0 → 20"),
    ("player add Ann --plays bors; player edit ann --plays kay; player edit ann --name Anne", "Anne plays Sir Kay"),
    ("player add Ann --plays bors; player edit ann --nobody", "Ann plays nobody"),
    ("player add Ann; player invite ann", "Ann has a new key"),
    ("call bors just; roll bors,kay just --dice 3,4; calls", "No roll is called for"),
    (
        "fight bors sword kay --other-skill spear --for-love --dice 19,19; call bors --next-round; calls --json",
        '"foe":"Sir Kay","other_skill":"Spear","for_love":true',
    ),
    (f"{TWINS}; winter replay 508 --knight bors --train just=1", "Just 11, instead of 10"),
    (
        f"knight marry bors Ann --pronouns she; {TRAINED}; winter family bors --dice 11 --name Tor; set tor Sword 3; "
        "winter replay 508 --knight bors --skip-family",
        "Tor: in the chronicle no, instead of yes",
    ),
    (
        "knight marry bors Ann --pronouns she; winter close --skip-training --defer bors; "
        "winter close --owed --skip-training --dice 11; winter replay 508 --knight bors --skip-family",
        "Son born 509: in the chronicle no, instead of yes",
    ),
    ("glory bors 1000 A; winter begin; winter replay 508 --knight bors --prestige str", "STR 13, instead of 12"),
    (
        "set bors Honor 6; winter train bors just; dishonor bors 1 Lied; "
        "winter replay 508 --knight bors --train honor=-1",
        "Status outcast, instead of active",
    ),
    (
        "knight add Ector --born 440 --set CON=3; winter aging ector --dice 4,5,1,1; winter train ector just; "
        "winter glory ector; winter replay 508 --knight ector --dice aging=3,4,6",
        "Status dead, instead of active",
    ),
]


@pytest.fixture
def knights(table):
    table.play('knight add "Sir Bors"', 'knight add "Sir Kay"')
    return table


@pytest.mark.parametrize(("commands", "said"), CASES)
def test_the_answer_says_what_came_of_it(knights, commands, said):
    assert said in " ".join(knights.play(*commands.split("; ")).split())


def test_a_knight_whom_all_oppose_does_not_oppose_himself(knights):
    knights.play("knight add Tor")
    said = knights.play("oppose all awareness kay intrigue --dice 3/4,5/2")
    assert re.findall(r"(\w+) rolls Awareness", said) == ["Bors", "Tor"]


@pytest.mark.parametrize("tie", ["child", "sibling"])
def test_an_heirs_whole_name_tells_two_of_one_first_name_apart(knights, tie):
    knights.play(f'knight kin bors {tie} "Tor the Red" --born 489', f'knight kin bors {tie} "Tor the Black" --born 490')
    knights.play('knight heir bors "Sir Tor the Black"')
    assert (knights.sheet("black")["born"], knights.sheet("black")["npc"]) == (490, False)
    assert knights.sheet("red")["npc"]


def test_a_second_call_for_a_roll_takes_the_place_of_the_first(knights):
    knights.play("call bors sword", "call bors sword --mod 5")
    assert knights.play("calls").splitlines() == ["Sir Bors is to roll Sword, at +5"]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [("__.csv", b"d6,Text\n1-6,Rain", "The table has no name"), ("a.xls", b"\xd0\xcf\x11\xe0", "an old Office file")],
)
def test_a_tables_file_that_will_not_do_is_refused(table, name, data, cause):
    Path(name).write_bytes(data)
    assert cause in table.refused(f"table add {name}")


def test_a_group_by_itself_lists_its_commands(table):
    assert "Record a death" in table.refused("knight")
