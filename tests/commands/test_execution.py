"""The application layer by itself: no terminal, and no command line."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from commands.answers import Recorded
from commands.campaign_file import CampaignFile
from commands.definition import Request
from commands.execution import Question, Refused, execute
from commands.job import Options

ASKING = Options(table_dice=True, can_ask=True)


@pytest.fixture
def ask(folder):
    def ask(command, *answers, options=ASKING, **values):
        """Gives the outcome, once each question has had the next answer."""
        with CampaignFile(folder.path) as file:
            outcome = execute(file, Request(command, values), options)
            for answer in answers:
                assert isinstance(outcome, Question), outcome
                outcome = execute(file, Request(command, values), outcome.answered(answer))
            return outcome

    ask("init", title="Test", year=508)
    ask("knight add", name="Sir Bors", born=470, settings=["Sword=15", "Homage=20", "Fealty=15"], glory=950)
    return ask


def test_an_evening_and_a_winter(ask):
    ask("scene", title="The ford")
    question = ask("roll", knights="bors", stat="sword")
    assert (question.key, question.sides, question.purpose) == ("die", 20, "Sword")
    assert "critical" in ask("roll", "15", knights="bors", stat="sword").told[0][1][0]
    ask("glory", knights="bors", amount=90, reason="Held the ford")
    full_court = ask("set", knight="bors", stat="Loyalty (Earl)", value="10")
    assert full_court.key == "lower" and "Fealty" in full_court.choices
    ask("set", "Fealty", knight="bors", stat="Loyalty (Earl)", value="10")

    ask("winter experience", "18", knight="bors")
    ask("winter aging", "3", "4", knight="bors")
    assert isinstance(trained := ask("winter train", knight="bors", what=["Valorous"]), Recorded), trained
    ask("winter prestige", knight="bors", stat="Sword")
    assert isinstance(closed := ask("winter close"), Recorded), closed

    sheet = ask("sheet", knight="bors").data
    assert (sheet["year"], sheet["skills"]["Sword"], sheet["passions"]["Fealty"]) == (509, 17, 10)
    assert ask("audit").status == 0


@pytest.mark.parametrize(
    ("command", "values", "field"),
    [("wound", {"knights": "bors", "points": -9}, "points"), ("note", {"text": "x" * 20_001}, "text")],
)
def test_limits_hold_with_no_front_end(ask, command, values, field):
    refused = ask(command, **values)
    assert isinstance(refused, Refused) and refused.field == field


def test_a_dry_run_in_one_thread_takes_nothing_from_a_write_in_another(ask):
    def award(number):
        return ask("glory", knights="bors", amount=1, reason=f"Deed {number}", options=Options(dry_run=number % 2 == 1))

    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(award, range(20)))

    assert [len(answer.written) for answer in answers] == [1, 0] * 10
    assert ask("sheet", knight="bors").data["glory"] == 960


def test_a_foe_who_is_named_with_no_skill_is_not_passed_over(ask):
    for name in "Saxon", "Pict":
        ask("foe add", name=name, skill=1, damage="1d6", hp=99)
    ask("battle begin", title="Mearcred")
    assert isinstance(ask("fight", "20", "2", knights="bors", skill="sword", foe="saxon"), Recorded)
    for outcome in (
        ask("fight", knights="bors", foe="pict"),
        ask("battle round", foe="pict"),
        ask("call", knights="bors", foe="pict", next_round=True),
    ):
        assert outcome.cause == "No Skill is named to fight pict with."


@pytest.mark.parametrize(
    "what", [["Hunting=4 First Aid=2"], ["Hunting=4,", "First", "Aid=2"], ["Hunting=4", "First Aid=2"]]
)
def test_skill_points_may_come_as_one_text_or_as_several(ask, folder, what):
    ask("winter train", "3", "4", knight="bors", what=what)
    skills = folder.sheet("bors")["skills"]
    assert (skills["Hunting"], skills["First Aid"]) == (9, 8)


def test_a_knight_joins_with_arms_and_one_undo_takes_all_back(ask, folder):
    answer = ask("knight add", name="Dame Kay", armor=10, shield=6, note="From the north")
    assert [moment.entry.note for moment, _ in answer.told] == ["From the north", "", ""]
    assert (folder.sheet("kay")["armor"], folder.sheet("kay")["shield"]) == (10, 6)
    ask("undo")
    assert "Kay" not in folder.play("roster") + folder.play("possessions")
    assert "item add" in str(ask("knight add", name="Dame Kay", armor=10, after="1"))
