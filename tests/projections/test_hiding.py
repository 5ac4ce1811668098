"""Nothing that reaches a player depends on a hidden person, place or thread."""

from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from chronicle.engine import hiding, year_starts
from chronicle.engine.fold import fold
from chronicle.engine.state import Campaign, Character
from chronicle.refusal import Refusal
from chronicle.storage.store import Store
from commands.campaign_file import CampaignFile
from commands.catalogue import parse
from commands.execution import execute, succeeded
from commands.job import Options
from projections.reading import Reading
from projections.views import about, log, places, roster, threads
from projections.views.sheet import data_of
from projections.wording import describe
from tests.projections.site.reader import all_text, contents
from tests.simulation import simulate

NEW_YEAR = "winter close --skip-training"


def seen(path, **when):
    """Every view of the story that a player can ask for."""
    with closing(Store(Path(path))) as store:
        reading = Reading(store, players=True, **when)
        state = reading.state
        views = [roster.roster(state), places.places(state), threads.threads(state, closed=True)]
        views += [[line.text for line in log.read(reading)], list(reading.entries())]
        views += [data_of(state, one) for one in state.people.values()]
        views += [about.about(reading, which, last=10**6) for which in (*state.people, *state.things)]
        return msgspec.json.encode(views).decode()


def play_with_the_hidden(table, name, who, where, what, number):
    lines = [
        "init Test --year 508",
        'knight add "Sir Bors"',
        'knight add "Sir Kay"',
        f'knight add "Queen {who}" --hidden --set Sword={number + 8} --note {what}',
        f"place add {where} --in Logres --hidden --note {what}",
        f"place add Tor --in {where}",
        f"thread open {what} --about bors --due 509 --hidden",
        f'thread open "Find {who}" --about {who},kay,{where}',
        f"evening 'To {where}'",
        f'scene "The road to {where}" --place {where}',
        f'passion bors "Hate (Queen {who})" {number + 5}',
        f"directed kay suspicious {who} {number}",
        f"check bors hate --note {what}",
        f"wound bors 2 --by {who}",
        f'glory kay 10 "Defied {who.lower()}" --note "{who}\'s ravens watch"',
        f"glory {who} {number * 100} {what} --note {what}",
        f"note {what} --about bors,{who}",
        f"describe {where} {what}",
        f"knight marry kay {who}",
        f"knight kin bors child {what}son --born 49{number} --bastard --hidden",
        f"knight kin {who} parent {what}father",
        f"owe bors {who} {number} {what}debt",
        f"repay {what}debt 1",
        f"horse add {who} {what}horse",
        f"item add {who} Ring",
        f"give {who} ring bors",
        f"thread close {what} {what} --note {what}",
        f"foe add {what}beast --skill {number} --damage 4d6",
        f"battle begin 'The fight at {where}' --place {where} --glory 10",
        f"fight bors sword {who} --dice 19,19",
        f"defeat bors {who} --captured --ransom {number}",
        "battle end victory",
        "tournament begin Jousts",
        f"tournament enter bors,{who}",
        "tournament draw --in-order",
        "tournament bout --winner bors",
        "tournament end",
        f"retell bors 508 'He met {who}'",
        f"knight die {who} {what}",
        f"{NEW_YEAR} --dice {number * 4}",
        f"site {name}",
        f"saga all -o {name}/saga.md",
        f"recap -o {name}/recap.md",
        f"roster -o {name}/roster.csv",
        f"sheet bors -o {name}/bors.md",
    ]
    table.play(*(f"-c {name}.chronicle {line}" for line in lines))


def test_campaigns_that_differ_only_in_what_is_hidden_give_the_players_the_same(folder):
    play_with_the_hidden(folder, "a", "Morgan", "Avalon", "Poison", 2)
    play_with_the_hidden(folder, "b", "Brangwen", "Lyonesse", "Treason", 5)
    assert contents("a") == contents("b")
    assert seen("a.chronicle") == seen("b.chronicle")
    shown = all_text("a") + seen("a.chronicle")
    assert [word for word in ("morgan", "avalon", "poison", "queen") if word in shown.lower()] == []
    assert "Defied someone" in shown
    assert "The road to somewhere" in shown
    folder.play("-c a.chronicle audit")


def test_an_introduction_shows_the_whole_history_and_undo_hides_it_again(table):
    table.play('knight add "Sir Bors"', "person add Morgan --hidden --note Witch --gm-note Plots")
    table.play('passion bors "Hate (Morgan)" 9', "knight kin bors sibling morgan", "owe bors morgan 1 Spell")
    before = seen(table.path)
    assert "hidden because Morgan is" in table.refused("introduce spell")
    table.play("introduce morgan")
    shown = seen(table.path)
    assert [word in shown for word in ("Witch", "Hate (Morgan)", "Spell", "Plots")] == [True, True, True, False]
    assert "is not hidden" in table.refused("introduce morgan")
    table.play("undo")
    assert seen(table.path) == before


def test_hiding_someone_changes_nothing_that_the_players_have_read(table):
    table.play('knight add "Sir Kay of Avalon"', 'note "A rumour of Morgan"', 'passion kay "Hate (Morgan)" 9')
    before = seen(table.path)
    table.play("person add Morgan --hidden", "place add Avalon --hidden", 'person add "Kay the Grim" --hidden')
    assert seen(table.path) == before
    table.play('set "sir kay" "Hate (Morgan)" 11', 'note "Kay rides, Kay of Avalon, with Kay the Grim"')
    assert '"Hate (Morgan)":11' in seen(table.path)
    assert "Kay rides, Kay of Avalon, with someone" in seen(table.path)


def test_a_player_cannot_try_names_by_writing_them(table):
    table.play("person add Morgan --hidden")
    with CampaignFile(table.path) as file:
        answer = succeeded(execute(file, parse(["note", "Is it Morgan?"]), Options(by="Ann")))
    assert "hidden" not in " ".join(answer.lines())
    assert "Is it Morgan?" in seen(table.path)


def test_the_gamemaster_is_told_when_an_entry_names_someone_hidden(table):
    table.play("person add Morgan --hidden")
    assert "Morgan is hidden" in table.play('note "Morgan rides in"')
    assert "hidden" not in table.play("note Rain --gm-note Morgan")


@pytest.mark.parametrize("name", ["morgan", "morgen", "queen"])
def test_the_players_neither_find_nor_are_offered_someone_hidden(table, name):
    table.play('knight add "Sir Bors"', 'person add "Queen Morgan" --hidden')
    with closing(Store(table.path)) as store:
        for find in lambda reading: reading.find(name, Character), lambda reading: reading.find_any(name):
            with pytest.raises(Refusal, match="There is no") as refusal:
                find(Reading(store, players=True))
            assert "Morgan" not in str(refusal.value)


def test_a_hidden_namesake_makes_no_tie_for_the_players(table):
    table.play("person add Hob --born 450 --hidden", "person add Hob --born 480")
    with closing(Store(table.path)) as store:
        assert Reading(store, players=True).find("hob", Character).born == 480


def test_a_players_knight_cannot_be_hidden_and_an_heir_is_no_longer(table):
    table.play('knight add "Sir Bors" --born 460', "knight kin bors child Elyan --born 488 --bastard --hidden")
    assert "cannot be hidden" in table.refused("hide bors")
    table.play('knight heir bors "Sir Elyan"')
    assert '"children":["Sir Elyan"]' in seen(table.path)


def test_a_kept_start_of_a_year_is_not_used_once_the_screen_has_moved(table, monkeypatch):
    monkeypatch.setattr(year_starts, "APART", 1)
    table.play('knight add "Sir Bors"', NEW_YEAR, "person add Morgan --hidden")
    table.play('passion bors "Hate (Morgan)" 9 --year 508', NEW_YEAR)
    assert "Hate (Morgan)" not in seen(table.path, year=509)
    table.play("introduce morgan")
    assert '"Hate (Morgan)":9' in seen(table.path, year=509)


@pytest.mark.parametrize("seed", [1, 2])
def test_whoever_and_whatever_is_hidden_the_players_history_folds_and_is_told(folder, seed, monkeypatch):
    game = simulate(folder.path, seed=seed, years=12, entries_per_year=50)
    candidates = [one for one in (*game.state.people.values(), *game.state.things.values()) if one.may_be_hidden()]
    with closing(Store(folder.path)) as store:
        reading = Reading(store, players=True)
        for one in candidates:
            if game.chance(0.6):
                reading.latest.hide(one.id)
        hidden, campaign = reading.latest.all_hidden(), Campaign()
        for campaign, moment in reading.walk():
            assert describe(moment, campaign.name_of)
        assert len(hidden) > 5
        quickly = list(reading.entries())
        monkeypatch.setattr(hiding, "may_change", lambda entry, screen: True)
        assert list(reading.entries()) == quickly
        assert hidden.isdisjoint([*campaign.people, *campaign.things])
        assert campaign == fold(Campaign(), reading.entries())
        assert all(data_of(campaign, one) for one in campaign.people.values())


def test_a_thread_about_only_the_hidden_and_a_new_place_within_them_are_hidden_too(table):
    table.play('knight add "Sir Bors"', "person add Garlon --hidden", 'place add "Crow Tower" --hidden')
    before = seen(table.path)
    assert "players see nothing" in table.play('thread open "Garlon will poison the Earl" --about garlon')
    table.play('place add Cellar --in "Crow Tower" --note "Where the boy is held"')
    assert seen(table.path) == before
    answer = " ".join(table.play('thread open "Find Garlon" --about garlon,bors').split())
    assert 'The players read: "Thread opened: Find someone (about Sir Bors)"' in answer
    table.play("introduce garlon")
    assert "poison the Earl" in seen(table.path) and "Cellar" not in seen(table.path)


def test_an_introduction_points_out_a_retelling_that_has_no_name_for_them(table):
    table.play('knight add "Sir Bors"', "person add Mab --hidden", 'retell bors 508 "He rode to reach someone."')
    assert 'The retelling of 508 for Sir Bors still says "someone"' in table.play("introduce mab")
