import time
from pathlib import Path

import pytest

NEW_YEAR = "winter close --skip-training"


@pytest.fixture
def clock(monkeypatch):
    """Moves the time of recording on by so many hours."""
    now, gmtime = [1_700_000_000], time.gmtime
    monkeypatch.setattr(time, "gmtime", lambda *seconds: gmtime(*seconds or now))

    def wait(hours):
        now[0] += hours * 3600

    return wait


@pytest.fixture
def pair(clock, table):
    table.play('knight add "Sir Bors" --glory 900', 'knight add "Sir Kay"')
    return table


def entries(table, options=""):
    return table.json(f"recap {options}")["entries"]


def test_it_is_of_the_last_evening_that_has_entries(pair):
    pair.play("evening Ford", "glory bors 1 Ford", "evening Hunt", "glory bors 2 Boar", "evening Feast", "away kay")
    assert (pair.json("recap")["title"], entries(pair)) == ("Hunt", [7])


def test_with_no_mark_a_long_break_begins_an_evening(pair, clock):
    pair.play("glory bors 1 Ford")
    clock(24 * 7)
    pair.play("note Rain", "glory bors 2 Boar")
    clock(3)
    pair.play("glory kay 2 Stag")
    assert entries(pair) == [5, 6, 7]


def test_what_is_prepared_or_mended_between_evenings_does_not_take_the_last_ones_place(pair, clock):
    pair.play("evening Ford", "glory bors 1 Ford")
    clock(14)
    pair.play("glory kay 1 Forgotten")
    clock(24 * 5)
    pair.play("person add Hob", "thread open Mill", "amend 5 --why More -- glory bors 9 Ford")
    assert (pair.json("recap")["title"], entries(pair)) == ("Ford", [9, 6, 7, 8])
    clock(24 * 2)
    pair.play("scene Mill")
    assert (pair.json("recap")["title"], entries(pair)) == ("", [10])


def test_the_players_evening_does_not_depend_on_when_secrets_were_played(pair, clock):
    pair.play("glory bors 1 Ford", "knight add Mordred --hidden")
    clock(100)
    pair.play("glory mordred 5 Plot")
    assert (entries(pair)[-1], entries(pair, "--gm")) == (4, [6])


def test_an_evening_can_cross_the_new_year_and_has_no_routine_rolls_or_winter_arithmetic(pair):
    pair.play("evening", "scene Ford --place Wylye", "roll bors sword --dice 3", 'glory all 20 "Held the ford"')
    pair.play("knight die kay Drowned", NEW_YEAR, "scene Spring", "thread open Mill --due 509")
    assert pair.play("recap").splitlines() == [
        *("Last time in Test (508-509)", "", "Ford, at Wylye"),
        *("- Sir Bors and Sir Kay: Held the ford (20 Glory each).", "- Sir Kay is dead: Drowned.", ""),
        *("Spring", "- Thread opened: Mill (due in 509).", "", "What changed"),
        *("- Sir Bors: Glory 920 (+20)", "- Sir Kay: Glory 20 (+20), dead", ""),
        *("Still open", "- Mill (due in 509)", "", "It is now 509."),
    ]


def test_with_no_start_to_be_found_it_is_of_the_last_year_played(pair):
    for year in range(7):
        pair.play(f'glory bors 1 "Deed {year}"', NEW_YEAR)
    said = pair.play("recap")
    assert ("Deed 6" in said, "Deed 5" in said) == (True, False)


def test_a_long_evening_keeps_its_turning_points_and_says_what_it_left_out(pair):
    pair.play("evening", "knight die kay Drowned", *(f'glory bors 1 "Deed {number}"' for number in range(25)))
    found = pair.json("recap")
    assert (len(found["scenes"][0]["deeds"]), found["left_out"]) == (20, 6)
    assert "Drowned" in found["scenes"][0]["deeds"][0]["text"]


def test_the_gamemasters_has_all_that_needs_seeing_to_and_the_players_none_of_it(pair):
    virtues = " ".join(
        f"--set {each}=16" for each in ("Energetic", "Generous", "Just", "Merciful", "Modest", "Valorous")
    )
    pair.play(f'knight add "Sir Tor" {virtues} --set Chivalry=13 --set Station=10 --set Hospitality=10')
    pair.play("thread open Treason --due 509 --hidden", "note Poison --secret", "person add Morgan --hidden")
    pair.play(f"{NEW_YEAR} --defer kay", "wound kay 3", "knight add Ector", "horse add ector Tempest")
    pair.play("owe ector bors 1 Loan", "knight die ector Age", "glory bors 1 Ford --gm-note Luck")
    agenda = {each["key"]: [one["text"] for one in each["matters"]] for each in pair.json("recap --gm")["agenda"]}
    assert agenda == {
        "due": ["Treason (due in 509; hidden)"],
        "secrets": ["#6 (508) Note: Poison"],
        "winter": ["Sir Kay, for 508: training and glory"],
        "hurt": ["Sir Kay: 21 of 24 Hit Points"],
        "uninherited": ['Ector left Tempest and the debt "Loan"'],
        "near": ["Sir Bors: 99 Glory short of a Prestige Reward", "Sir Tor: Chivalrous needs Chivalry 13/15"],
        "hidden": ["Treason", "Morgan"],
    }
    theirs = pair.play("recap") + pair.play("recap --json")
    assert [word for word in ("Treason", "Poison", "Morgan", "Luck") if word in theirs] == []


@pytest.mark.parametrize(("name", "deed"), [("a.md", r"\*Held\* \<b\>"), ("a.txt", "*Held* <b>")])
def test_it_is_written_to_a_file_that_the_gamemasters_never_replaces(pair, name, deed):
    pair.play("glory bors 1 '*Held* <b>'", f"recap -o {name}", f"recap -o {name}")
    assert deed in Path(name).read_text("utf-8")
    assert "the players'" in pair.refused(f"recap --gm -o {name}")


def test_a_new_campaign_has_one_too(table):
    assert "Nothing of note" in table.play("recap --gm")


def test_a_winter_that_is_played_between_evenings_counts_with_the_last(pair, clock):
    pair.play("evening Ford", "glory bors 1 Ford")
    clock(24 * 5)
    pair.play(NEW_YEAR)
    assert (pair.json("recap")["title"], pair.json("recap")["now"]) == ("Ford", "509")


def test_a_battle_is_told_by_its_outcome_and_not_blow_by_blow(pair):
    pair.play("evening", "foe add Saxon --skill 10 --damage 4d6 --hp 20 --glory 35", "battle begin Badon --glory 30")
    pair.play("fight bors sword saxon --dice 19,19", "battle round", "defeat bors saxon", "battle end victory")
    [scene] = pair.json("recap --gm")["scenes"]
    assert [deed["text"].partition(".")[0] for deed in scene["deeds"]] == [
        "Sir Bors: Defeated Saxon (35 Glory)",
        "Badon ends in a victory",
    ]


def deeds(table, *lines):
    table.play("evening", *lines)
    return [deed["text"] for scene in table.json("recap --gm")["scenes"] for deed in scene["deeds"]]


def test_nothing_is_told_twice(pair):
    pair.play(["table", "paste", "Luck", "d2,Text,Glory\n1 to 2,A fair,10"], "knight squire bors Wat --pronouns he")
    pair.play("foe add Saxon --skill 9 --damage 3", "capture saxon kay --ransom 6")
    jousts = ("tournament begin Jousts --win-glory 5 --prize-glory 9", "tournament enter bors,kay")
    jousts += ("tournament draw --in-order", "tournament bout --winner kay", "tournament end")
    assert deeds(pair, "table roll luck bors --dice 1", "repay ransom 2", "item add all Mail", *jousts) == [
        "Sir Bors: A fair (10 Glory).",
        "Repaid £2: The ransom of Sir Kay.",
        "Sir Bors and Sir Kay: Mail, one each.",
        "Sir Kay: Defeated Sir Bors at Jousts (5 Glory).",
        "Sir Kay: Won Jousts (9 Glory).",
    ]
    assert deeds(pair, "knight dub wat") == ["Wat is knighted."]


def test_a_note_on_a_routine_roll_says_whom_it_is_about(pair):
    roll = "roll bors sword --dice 3"
    assert deeds(pair, f"{roll} --note 'He wept'", f"{roll} --note 'Bors wept'", f"{roll} --gm-note 'He lies'") == [
        *("Sir Bors: He wept.", "Bors wept.", "[GM, of Sir Bors: He lies]")
    ]


def test_the_gamemaster_hears_of_an_open_battle_and_an_empty_purse_is_no_hurt(pair):
    pair.play("spend kay 2 Wine", "battle begin Badon")
    agenda = {each["key"]: [one["text"] for one in each["matters"]] for each in pair.json("recap --gm")["agenda"]}
    assert (agenda["fighting"], agenda["purses"], "hurt" in agenda) == (["Badon"], ["Sir Kay: -£2"], False)


def test_tonights_first_rolls_leave_last_time_in_place_and_earlier_evenings_can_be_had(pair):
    pair.play("evening Ford", "glory bors 1 Ford", *[NEW_YEAR] * 6, "evening Hunt", "glory bors 2 Boar")
    pair.play("evening Feast", "roll bors sword --dice 5")
    assert pair.json("recap")["title"] == "Hunt"
    assert "Ford (1 Glory)" in pair.play("recap --back 1") and "It is now 514" in pair.play("recap --back 1")
    assert "so far back" in pair.refused("recap --back 9")


def test_the_gamemasters_marks_what_the_players_lack_and_has_the_notes_on_old_threads(pair):
    pair.play("evening Ford", "thread open Feud --gm-note 'Kay did it'", "evening Hunt", "person add Mab --hidden")
    pair.play("glory bors 5 'Defied Mab'", "glory kay 5 Boar")
    told = pair.play("recap --gm")
    assert "- [Hidden] Sir Bors: Defied Mab" in told and "- Sir Kay: Boar" in told and "- Feud: Kay did it" in told
    assert "Kay did it" not in pair.play("recap")
    pair.play("introduce mab")
    assert pair.play("recap").count("Mab comes into the story") == 1


def test_a_newborn_or_a_newcomer_is_told_once_under_the_name_that_they_are_given(pair):
    pair.play('knight kin bors spouse "Lady Ann" --born 488', "winter train bors --skip", "winter family bors --dice 5")
    pair.play('knight rename "born 509" Perkin', "person add Morwena --hidden", "knight rename morwena Morwenna")
    pair.play("introduce morwenna")
    told = pair.play("recap")
    assert (told.count("Perkin"), told.count("Morwen"), told.count("born 509")) == (1, 1, 0)
