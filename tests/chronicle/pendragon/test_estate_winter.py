from contextlib import closing

import pytest

from chronicle.storage.store import Store
from commands.campaign_file import CampaignFile
from commands.catalogue import parse
from commands.execution import execute, succeeded
from commands.job import Options
from projections.reading import Reading
from projections.views.winter.board import board

WEATHER = ["table", "paste", "Weather", "d6,Text,Glory,Check\n1-5,Rain,,\n6,Sun,5,Energetic", "--winter"]


@pytest.fixture
def landed(table):
    table.play('knight add "Sir Bors"', 'knight add "Sir Kay"')
    table.play("manor add bors Wylye --income 10 --glory 10", "upkeep bors 6 Living")
    return table


def pounds(table, knight="bors"):
    return table.sheet(knight)["money"] / 240


def as_player(table, line):
    with CampaignFile(table.path) as file:
        succeeded(execute(file, parse(line.split()), Options(by="Ann", table_dice=True)))


def statuses(table, players=False, year=None):
    with closing(Store(table.path)) as store:
        found = board(Reading(store, year, players=players))
    return {cell.step: cell.status for cell in found.knights[0].steps if cell.status != "none"}


def test_a_manor_pays_once_a_winter_however_often_it_is_told_of_or_changes_hands(landed):
    landed.play("winter circumstances bors Rain", "winter circumstances bors More", "winter train bors --skip")
    assert "once" in landed.refused("winter circumstances bors --harvest 3")
    landed.play("winter glory bors", "give bors wylye kay", "winter close --skip-training")
    assert [(pounds(landed, k), landed.sheet(k)["glory"]) for k in ("bors", "kay")] == [(4, 10), (0, 0)]
    landed.play("winter close --skip-training")
    assert [(pounds(landed, k), landed.sheet(k)["glory"]) for k in ("bors", "kay")] == [(-2, 10), (10, 10)]


def test_a_harvest_that_is_told_after_the_training_makes_up_the_difference(landed):
    landed.play("winter train bors --skip")
    assert pounds(landed) == 4
    landed.play("winter circumstances bors --harvest wylye=120d --impoverished")
    assert (pounds(landed), landed.sheet("bors")["passions"]["Honor"]) == (-5.5, 13)
    assert "once" in landed.refused("winter circumstances bors --impoverished")


def test_what_the_dead_leave_earns_nothing(landed):
    landed.play("knight die bors Fever", "winter close --skip-training")
    assert (pounds(landed), landed.sheet("bors")["glory"]) == (0, 0)


def test_a_struck_manor_takes_its_income_and_glory_with_it(landed):
    landed.play("winter close --skip-training", "strike 4 --why Never")
    assert (pounds(landed), landed.sheet("bors")["glory"]) == (-6, 0)


def test_a_manor_that_is_entered_late_is_owed_its_income(table):
    table.play('knight add "Sir Bors"', "winter close --skip-training", "manor add bors Wylye --income 10 --year 508")
    assert table.sheet("bors")["owed"] == {"508": ["circumstances"]}
    table.play("winter close --owed")
    assert (pounds(table), table.sheet("bors")["owed"]) == (10, {})


def test_a_players_steps_leave_the_gamemasters_open(landed):
    landed.play(WEATHER, "check bors sword", "winter begin")
    as_player(landed, "winter train bors --skip --dice 3")
    as_player(landed, "winter glory bors")
    assert pounds(landed) == 0
    done = dict.fromkeys(("experience", "training", "glory"), "done")
    assert statuses(landed) == {"solo": "due", "circumstances": "due", **done}
    assert statuses(landed, players=True) == {"solo": "optional", "circumstances": "waiting", **done}

    landed.play("amend 9 --why Slip winter train bors valorous")
    assert pounds(landed) == 0
    landed.play("winter circumstances bors --harvest 3 --impoverished --dice 6")
    assert (pounds(landed), landed.sheet("bors")["glory"]) == (-3, 15)


def test_circumstances_alone_leave_the_experience_to_the_player(landed):
    landed.play("check bors sword", "winter circumstances bors --alone")
    assert statuses(landed)["experience"] == "due"
    as_player(landed, "winter experience bors --dice 20")
    assert landed.sheet("bors")["skills"]["Sword"] == 7


def test_the_board_has_the_choices_what_came_of_each_step_and_what_is_owed(landed):
    landed.play("set bors sword 15", "set bors hunting 13", "glory bors 1000 Deeds", "winter circumstances bors")
    cells = {cell["step"]: cell for cell in landed.json("winter board")["knights"][0]["steps"]}
    assert "The income of Wylye" in cells["circumstances"]["came_of_it"][0]
    assert [cells[step]["status"] for step in ("training", "glory", "prestige")] == ["due", "waiting", "waiting"]
    choices = cells["training"]["choices"]
    assert {"Sword", "Valorous", "STR"} <= {choice["stat"] for choice in choices["up"]}
    assert "SIZ" not in {choice["stat"] for choice in choices["up"]}
    assert {choice["stat"]: choice["room"] for choice in choices["skills"]}["Hunting"] == 2

    landed.play("winter close --skip-training --defer bors")
    assert statuses(landed, year=508) == {"circumstances": "done", "training": "owed", "glory": "owed"}


@pytest.mark.parametrize(
    ("ailing", "dice", "after"),
    [
        (False, "3", "well"),
        (False, "1", "dead"),
        (False, "2,6", "well"),
        (False, "2,5", "ailing"),
        (False, "2,7", "ailing"),
        (False, "2,20", "dead"),
        (True, "2", "dead"),
        (True, "3,6", "well"),
        (True, "3,7", "ailing"),
        (True, "4", "ailing"),
    ],
)
def test_a_horse_in_winter_with_horsemanship_6(table, ailing, dice, after):
    table.play(
        'knight add "Sir Bors"', "horse add bors Tempest", *(["horse edit bors tempest --ailing"] if ailing else [])
    )
    table.play(f"winter stable bors --dice {dice}")
    found = ["ailing" if horse.get("ailing") else "well" for horse in table.sheet("bors")["things"]]
    assert (found or ["dead"]) == [after]


def test_the_stable_comes_after_aging_and_a_horse_has_one_roll_a_winter(table):
    table.play('knight add "Sir Bors" --born 460', 'knight add "Sir Kay"', "horse add bors Tempest")
    table.play("winter train bors --skip --dice 3,4,15", "give bors tempest kay")
    assert "no horse to roll for" in table.refused("winter stable kay")


def test_a_squire_skill_grows_to_15_and_the_gamemaster_is_reminded_at_21(table):
    table.play('knight add "Sir Bors"', "knight squire bors Wat --born 489 --skill 14")
    assert "may be knighted" not in table.play("winter close --skip-training")
    assert "Wat is 21, and may be knighted" in table.play("winter close --skip-training")
    assert table.sheet("wat")["skills"] == {"Squire": 15}


def test_the_winter_begins_once_and_with_no_step(landed):
    landed.play("winter begin")
    assert "done" not in statuses(landed).values()
    assert "begun already" in landed.refused("winter begin")
