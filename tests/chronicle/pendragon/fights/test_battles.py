from contextlib import closing
from random import Random

import pytest

from chronicle.pendragon.fights.state import Tournament
from chronicle.pendragon.fights.tournaments import with_byes
from chronicle.storage.store import Store
from commands.campaign_file import CampaignFile
from commands.catalogue import parse
from commands.execution import execute
from commands.job import Options
from projections.reading import Reading
from projections.render.text.annal import lines
from projections.views.annal import annal
from projections.wording.annal import told


def glories(table):
    return table.sheet("bors")["glory"], table.sheet("kay")["glory"]


@pytest.mark.parametrize(
    ("outcome", "glory"),
    [("decisive-victory", 60), ("victory", 45), ("indecisive", 30), ("defeat", 23), ("decisive-defeat", 15)],
)
def test_a_battle_pays_the_living_who_fought_by_its_outcome(field, outcome, glory):
    field.play("battle begin Badon --glory 30", "fight all sword saxon --dice 17/14,17/14", "knight die kay Slain")
    field.play(f"battle end {outcome}")
    assert glories(field) == (glory, 0)


def test_the_tally_is_shown_before_the_glory_is_awarded(field):
    field.play("wound bors 1", "battle begin Badon --glory 30", "fight bors sword saxon --dice 17,9 --other-damage 11")
    field.play("battle round", "defeat bors saxon --captured", "scene 'The second day'", "defeat bors saxon")
    battle = field.json("battle tally")
    [row] = battle["tally"]
    assert (battle["round"], row["wounds"], len(row["foes"]), len(row["captives"]), row["foe_glory"]) == (
        2,
        [3],
        2,
        1,
        50,
    )
    assert battle["glory_by_outcome"]["victory"] == 45
    assert "defeated Saxon (2); captured Saxon; 1 wound (3)" in " ".join(field.play("battle end victory").split())


def test_five_knights_fight_three_rounds_in_five_lines(field, program_dice):
    field.play(*(f"knight add {name} --set Sword=15" for name in ("Tor", "Ector", "Lionel")))
    field.play("item add all Plate --armor 40")
    field.play("battle begin Badon --glory 30", *["battle round sword saxon"] * 3, "battle end victory")
    battle = field.json("battle tally")
    assert (battle["round"], [row["battle_glory"] for row in battle["tally"]]) == (3, [45] * 5)
    events = [event["type"] for entry in field.json("log")["entries"] for event in entry["events"]]
    assert events.count("Exchanged") == 15


def test_a_battle_that_was_never_ended_takes_in_no_later_year_and_is_ended_late(field):
    field.play("battle begin Badon --glory 30", "fight bors sword saxon --dice 17,14")
    assert "--year 508" in " ".join(field.play("winter close --skip-training").split())
    field.play("fight kay sword saxon --dice 17,14")
    assert "--year 508" in field.refused("battle end victory")
    before = glories(field)
    field.play("battle end victory --year 508")
    assert glories(field) == (before[0] + 45, before[1])


def test_a_whole_battle_is_recorded_late(field):
    field.play("winter close --skip-training")
    before = glories(field)
    late = ["battle begin Badon --glory 30", "fight kay sword saxon --dice 17,14", "battle end indecisive"]
    field.play(*(f"{line} --year 508" for line in late))
    assert glories(field) == (before[0], before[1] + 30)


def test_striking_a_round_leaves_no_gap_and_a_battle_is_not_struck_from_under_its_end(field):
    begun = field.json("battle begin Badon")["entry"]
    field.play("battle round", "battle round", "battle round", "battle end defeat", f"strike {begun + 1} --why Slip")
    assert field.json("battle tally")["round"] == 2
    field.refused(f"strike {begun} --why Never")
    field.play(f"amend {begun} --why Name -- battle begin Camlann --place Dorset")
    assert field.json("battle tally")["title"] == "Camlann"


def test_the_annal_has_a_battle_as_one_episode_that_opens_into_rounds(field):
    field.play("battle begin Badon --glory 30", "battle round sword saxon --dice 17/14,17/14", "battle round")
    field.play("note 'The line holds'", "defeat kay saxon", "battle end victory", "note Afterwards")
    [folded], [opened] = (field.json(line)["scenes"][-1]["episodes"] for line in ("year", "year --rolls"))
    assert [(each["number"], len(each["entries"])) for each in opened["rounds"]] == [(0, 1), (1, 1), (2, 3), (0, 1)]
    assert [entry["text"] for each in folded["rounds"] for entry in each["entries"]] == [["Note: The line holds"]]
    text = field.play("year")
    assert text.index("The line holds") < text.index("Badon: a victory, in 2 rounds") < text.index("Afterwards")


@pytest.fixture
def lists(field):
    field.play("tournament begin Pentecost --entry-glory 5 --win-glory 10 --prize-glory 100 --for-love")
    field.play("tournament enter all,saxon")
    return field


def test_a_tournament_from_the_draw_to_the_prize(lists):
    assert "Sir Kay has a bye; Saxon meets Sir Bors" in lists.play("tournament draw --dice 2,2")
    assert "Nobody has won" in lists.refused("tournament end")
    assert "No bout is waiting" in lists.refused("tournament bout kay")
    assert "drawn" in lists.refused("tournament enter giant")
    assert "takes the bout" not in lists.play("tournament bout --dice 17,14")
    assert "Next: Sir Kay against Sir Bors" in lists.play("tournament bout --dice 9,14 --damage 48")
    lists.play("tournament bout bors --dice 3,9 --other-damage 23", "tournament end")
    assert glories(lists) == (15, 115)
    assert lists.sheet("bors")["wounds"] == 12 - 10
    assert "Sir Kay beat Sir Bors\nChampion: Sir Kay" in lists.play("year")


def test_a_bout_on_the_gamemasters_word_and_one_that_later_bouts_rest_on(lists):
    first = lists.json("tournament bout --winner bors --dice 2,2")["entry"]
    lists.play("tournament bout --winner bors")
    assert glories(lists) == (25, 5)
    assert "nonsense" in lists.refused(f"strike {first} --why Never")
    assert "last bout" in lists.refused("tournament bout")


def test_a_bout_to_the_fall_goes_on_until_one_is_down(field):
    field.play("tournament begin Grim --to-the-fall --skill sword", "tournament enter kay,bors")
    field.play("tournament draw --in-order")
    assert "takes the bout" not in field.play("tournament bout --dice 9,17 --damage 12")
    assert "Sir Kay takes the bout" in field.play("tournament bout --dice 9,17,20 --damage 13")


def test_two_foes_roll_their_skills_and_a_tournament_can_be_broken_off(field):
    field.play(
        "tournament begin Odd --prize-glory 9", "tournament enter saxon,giant,kay,bors", "tournament draw --in-order"
    )
    assert "Giant takes the bout" in field.play("tournament bout --dice 3,7")
    assert "no champion" in field.play("tournament end --force")
    field.play("undo", "tournament end --champion kay")
    assert glories(field) == (0, 9)


@pytest.mark.parametrize("count", range(2, 65))
def test_any_bracket_has_each_entrant_once_and_one_champion_after_a_bout_for_each_other(count):
    entrants, random = list(range(1, count + 1)), Random(count)
    tournament = Tournament(id=0, name="", entry=0, year=0, places=with_byes(entrants))
    assert sorted(filter(None, tournament.places)) == entrants
    assert all(tournament.places[::2]) and count <= len(tournament.places) < 2 * count
    for _ in range(count - 1):
        assert not tournament.last_standing()
        winner, loser = random.sample(random.choice(list(tournament.ready_bouts())), 2)
        tournament.beaten_by[loser] = winner
    assert {tournament.last_standing()} == set(entrants) - tournament.beaten_by.keys()


def test_whoever_a_correction_finds_dead_takes_no_part_in_what_all_did(field):
    before = field.json("note Before")["entry"]
    field.play("tournament begin Jousts --entry-glory 5", "battle begin Badon --glory 30")
    field.play("battle round sword saxon --dice 17/14,17/13", "battle round --again --dice 17/14,17/13")
    field.play("tournament enter all,saxon", f"knight die kay Fever --after {before}", "battle end victory")
    assert glories(field) == (50, 0)
    assert [each["name"] for each in field.json("tournament show")["entrants"]] == ["Sir Bors", "Saxon"]
    assert "12: 13" not in field.play("year --rolls")


def test_the_players_follow_a_tournament_and_a_fight_with_someone_hidden(field):
    field.play("knight add Lancelot --npc", "hide lancelot", "tournament begin Jousts --win-glory 5")
    field.play("tournament enter all,lancelot", "tournament draw --in-order")
    field.play("tournament bout --dice 17,3 --other-damage 9", "tournament bout --winner bors", "tournament end")
    field.play("first-aid kay --by lancelot --dice 1", "fight bors sword lancelot --dice 9,19 --damage 30")
    with closing(Store(field.path)) as store:
        reading = Reading(store, players=True)
        text = "\n".join(lines(told(annal(reading), unfold=True)))
        assert [knight.health.wounds for knight in reading.state.people.values()] == [0, 7]
    assert "Lancelot" not in text
    assert "someone beat Sir Kay" in text and "Champion: Sir Bors" in text


def test_where_someone_can_be_asked_the_tally_comes_with_a_question(field):
    field.play("battle begin Badon --glory 30", "defeat bors saxon")
    request = parse(["battle", "end", "victory"])
    with CampaignFile(field.path) as file:
        question = execute(file, request, Options(can_ask=True))
        assert "45 Glory" in question.text and "defeated Saxon" in question.lead[1]
        assert execute(file, request, question.answered("no")).cause == "The battle goes on."
        execute(file, request, question.answered("yes"))
    assert glories(field) == (70, 0)


def test_no_tournament_begins_during_a_battle(field):
    field.play("battle begin Badon")
    assert "Badon is still under way" in field.refused("tournament begin Jousts")
    field.play("battle end victory", "tournament begin Jousts")


def test_a_battle_may_break_in_on_a_tournament_whose_bouts_then_wait(field):
    field.play("tournament begin Jousts", "tournament enter all", "tournament draw --in-order", "battle begin Raid")
    assert "Raid is still under way" in field.refused("tournament bout --dice 18,18")
    field.play("battle end victory", "tournament bout --dice 18,18")


def test_a_tournament_in_a_later_scene_reminds_of_a_battle_that_was_never_ended(field):
    assert "Badon has not been ended" in field.play("battle begin Badon", "scene Court", "tournament begin Jousts")
