"""A foe's numbers: how they are read from a stat block, weighed, and kept from the players."""

from collections import Counter
from contextlib import closing
from fractions import Fraction
from pathlib import Path

import pytest
from msgspec.structs import replace

from chronicle.storage.store import Store
from commands.fights.combat import fight_action
from commands.lookup import Lookup
from events.pendragon.fights import Defeated, FoeHit, KnockedDown
from events.pendragon.wounds import Wounded
from projections.reading import Reading
from projections.views.fights import fights
from projections.views.odds import falls

BLOCKS = {
    "one line": "Old Boar: Tusks 18, Damage 6d6, Armor 5, HP 45",
    "a book's": "OLD BOAR\r\nSIZ 20  Move 8  Major Wound 25\r\nDEX 15  Damage 6d6  Unconscious 11\r\n"
    "STR 30  Hit Points 45  Knockdown 20\r\nCON 25  Armour 5\r\nAttacks: Tusk slash @18\r\nAvoidance 10",
    "markdown": "## Old Boar\n- **Skill:** 18\n- **Damage:** 6D6\n- **Armor:** hide (5)\n**Hit\u00a0Points:** 45",
    "a table": "Old Boar\n| Skill | Damage | Armor | HP |\n|---|---|---|---|\n| 18 | 6d6 | 5 | 45 |",
    "worked out": "Name: Old Boar\nSIZ: 20 | STR 16 | CON 25\nGlory 3,480\nProtection 5\nGore 18",
}


def numbers(table):
    found = table.json("foes")["foes"][-1]
    return found["name"], found["numbers"]


@pytest.mark.parametrize("form", BLOCKS)
def test_a_pasted_stat_block(table, form):
    assert table.call("foe add --block -", stdin=BLOCKS[form].encode())[0] == 0
    assert numbers(table) == ("Old Boar", {"skill": 18, "damage": [6, 6, 0], "armor": 5, "hit_points": 45})


@pytest.mark.parametrize(
    "armor", ["Armor 10 + 6", "Armor 10 (+6 shield)", "Armor: 10, Shield: 6", "Mail armor 10 + shield (6)"]
)
def test_a_shield_in_a_stat_block_and_what_is_typed_comes_first(table, armor):
    table.play(
        ["foe", "add", "Thegn", "--skill", "9", "--block", f"Saxon\nGreat Axe 14 (5d6+1)\n{armor}\nGlory won: 35"]
    )
    assert numbers(table) == ("Thegn", {"skill": 9, "damage": [5, 6, 1], "armor": 10, "shield": 6, "glory": 35})


@pytest.mark.parametrize(
    ("block", "said"),
    [
        ("Wolf\nBite 12, Damage 3d6, HP 12\nBear\nHP 40", "12 and as 40"),
        ("Wolf\nHP 12", "--skill"),
        ("Bite 9, Dmg 2d6", "name"),
    ],
)
def test_a_stat_block_that_will_not_do(table, block, said):
    assert said in table.refused(["foe", "add", "--block", block])


def test_the_odds_are_those_of_every_fall_of_the_dice(table):
    table.play("knight add Bors --set Sword=3 --set SIZ=4 --set STR=3 --set CON=4", "house-rule critical-dice 1")
    table.play("item add bors Mail --armor 1", "item add bors Shield --shield 2")
    table.play("foe add Imp --skill 2 --damage 1 --armor 1 --shield 1 --hp 6")
    counted = Counter()
    with closing(Store(table.path)) as store:
        campaign = Reading(store).state
    for chance, events in falls(campaign, fight_action(Lookup(campaign, campaign), "bors", "sword", "imp")):
        counted["Imp is wounded"] += chance if any(type(e) is FoeHit and e.lost for e in events) else 0
        counted["Bors takes a Major Wound"] += chance if any(type(e) is Wounded and e.major for e in events) else 0
        for kind, text in (
            (Defeated, "Imp is defeated"),
            (Wounded, "Bors is wounded"),
            (KnockedDown, "Bors is knocked down"),
        ):
            counted[text] += chance if kind in map(type, events) else 0

    [odds] = table.json("odds fight bors sword imp")["odds"]

    found = {each["text"]: Fraction(each["fraction"]) for each in odds["effects"]}
    assert all(counted.values()) and {text: found[text] for text in counted} == counted
    assert sum(Fraction(end["fraction"]) for end in odds["ends"]) == 1


def test_the_odds_from_dice_that_have_fallen(field):
    [odds] = field.json("odds fight bors sword saxon --dice 9,14")["odds"]
    assert [(end["text"], end["fraction"]) for end in odds["ends"]] == [("Sir Bors hits", "1")]
    assert {each["text"]: each["fraction"] for each in odds["effects"]}["Saxon is defeated"] == "5/1296"


def played(table, name, foe, lycus, dice):
    """What the players have of a campaign: its entries, its fights and its site."""
    lines = ["init Test --year 508", "knight add Bors --set Sword=15", "item add bors Mail --armor 10"]
    lines += [f"foe add Saxon --glory 25 {foe}", f"foe add Unmet{name} {foe}", "foe edit saxon --shield " + dice[0]]
    lines += [f"knight add Lycus --npc {lycus}", f"item add lycus Plate --armor {dice[0]}", "battle begin Badon"]
    lines += [f"fight bors sword saxon --dice {each}" for each in dice[1:4]]
    lines += [f"fight bors sword lycus --dice {dice[4]}", "site " + name]
    table.play(*(f"-c {name}.file {line}" for line in lines))
    with closing(Store(table.folder / f"{name}.file")) as store:
        reading = Reading(store, players=True)
        entries = [replace(entry, recorded="") for entry in reading.entries()]
        pages = {str(path.relative_to(name)): path.read_bytes() for path in Path(name).rglob("*.html")}
        return entries, fights(reading.state), pages


def test_campaigns_that_differ_only_in_a_foes_numbers_look_the_same_to_the_players(folder):
    dice = ["3", "9,2,3,3,3,3", "17,5,1,1", "4,6,6,6", "9,2,3,3,3,3"]
    one = played(folder, "a", "--skill 12 --damage 2 --armor 4 --hp 24", "--set Sword=12", dice)
    dice = ["9", "9,20,3,3,3,3", "17,17,1,1,1,1,1,1,1", "4,13,4,4,3", "9,19,3,3,3,3"]
    other = played(folder, "b", "--skill 17 --damage 3d6+1 --armor 20 --hp 90", "--set Sword=5 --set CON=20", dice)
    assert one == other
    assert [(p.opponent.name, p.knight.hit_points, p.opponent.hit_points) for p in one[1].pairings] == [
        ("Lycus", 22, None)
    ]
    assert one[2]
