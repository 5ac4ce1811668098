"""What a saga says of things that were played at the table."""

import re
from pathlib import Path

import pytest

CLOSE = "winter close --skip-training --skip-family"
BORS = 'knight add "Sir Bors" --born 487'
KAY = 'knight add "Sir Kay" --born 486'
PAGES = " ".join(["The rain went on and on."] * 12)


def told(table, who="bors"):
    return table.play(f"saga {who}")


def test_a_thin_life_is_short(table):
    table.play("knight add Gwyn --station squire --born 493 --pronouns he", 'glory gwyn 10 "Held the horses"')
    saga = told(table, "gwyn")
    assert "a squire of fifteen" in saga and "In 508 Gwyn held the horses." in saga and "spurs are still" in saga
    assert len(saga.split()) < 70


@pytest.mark.parametrize("words", ["Left for dead among the reeds", "A tué le cerf", "Holds the ford alone"])
def test_other_words_stand_whole_after_a_sentence_of_ours(table, words):
    table.play(BORS, ["glory", "bors", "100", words])
    assert f"Bors won renown for this: *{words}.*" in told(table)
    (chapter,) = table.json("saga bors")["sagas"][0]["chapters"]
    assert [(s["text"], s["style"]) for s in chapter["paragraphs"][-1]][-1] == (f"{words}.", "quoted")


def test_pages_of_notes_are_set_apart_with_their_paragraphs(table):
    table.play(BORS, ["note", f"{PAGES}\n\nThen it was dawn.", "--about", "bors"])
    assert f":\n\n> {PAGES}\n\n> Then it was dawn.\n" in told(table)


def test_they_never_takes_a_singular_verb(table):
    table.play('knight add "Syr Ash"', 'glory ash 50 "Slew the boar"', 'glory ash 50 "Was first over the wall"')
    assert "Ash slew the boar. Ash was first over the wall." in told(table, "ash")


def test_a_scene_keeps_its_notes_in_their_order(table):
    table.play(BORS, KAY, 'scene "The ambush" --place Wylye', 'note "The Duke killed the Prince."')
    table.play('glory bors 100 "Slew the Duke"', 'note "Nobody spoke of it afterwards."')
    assert (
        "**508, Wylye. The ambush.** *The Duke killed the Prince.* Bors slew the Duke. *Nobody spoke of it afterwards.*"
    ) in told(table)
    assert "Duke" not in told(table, "kay")


def test_bookkeeping_is_not_told_unless_all_is_asked_for(table):
    table.play(BORS, 'scene "Session 3"', 'glory bors 10 "misc"', 'note "owes Kay 2L" --about bors')
    table.play('winter circumstances bors "Ordinary year"', CLOSE)
    assert not re.search("Session|misc|2L|Ordinary", told(table))
    assert all(words in told(table, "bors --full") for words in ("misc", "2L", "Ordinary year"))


def test_an_award_stands_for_the_roll_that_won_it_but_the_brief_has_both(table):
    table.play(BORS, 'scene "The joust"', 'oppose bors sword "Sir Perrin" 10 --dice 5,19')
    table.play('glory bors 50 "Defeated Sir Perrin"')
    assert told(table).count("Perrin") == 1
    assert "\n  The joust.\n  - Bors got the better of Sir Perrin. (#4)\n  - Bors defeated Sir Perrin. (#5)" in told(
        table, "bors --brief"
    )


def test_a_finest_hour_is_a_knights_own(table):
    table.play(BORS, KAY, *(f'glory bors {n}0 "Slew the {beast}"' for n, beast in enumerate(("boar", "bear"), 1)))
    table.play('glory bors 100 "Captured the king"', 'glory all 900 "Battle of Badon"', *[CLOSE] * 6)
    assert "finest hour so far came in 508, when he captured the king" in told(table)
    assert "finest" not in told(table, "kay") and "fought at the Battle of Badon" in told(table, "kay")


def test_twins_and_a_companions_death_are_told(table):
    table.play(f"{BORS} --set CON=12", KAY, 'knight kin bors spouse "Lady Ann" --born 488', "winter train bors --skip")
    table.play("winter family bors --dice 13,3 --name Rolf --name Wren", CLOSE)
    table.play('knight die rolf "Fever"', 'knight die kay "crit, 29 dmg"')
    saga = told(table)
    assert "Lady Ann bore Bors twins, Rolf and Wren." in saga and "In 509 Bors's son Rolf died: *Fever.*" in saga
    assert "Bors's companion Kay died." in saga


def test_a_foe_met_again_is_remembered(table):
    table.play(BORS)
    for dice in "19,5", "5,19", "19,5":
        table.play(f"oppose bors sword Aelle 15 --dice {dice}", CLOSE)
    assert "faced Aelle for the third time. He had lost in 508, and won in 509." in told(table)


def test_an_heir_who_meets_a_parents_slayer_is_told_so(table):
    table.play('knight add "Sir Bors" --born 460', 'knight die bors "Slain by Aelle"')
    table.play('knight heir bors "Dame Elen" --born 487', 'glory elen 100 "Killed Aelle\'s brother"')
    assert "hands" not in told(table, "elen")
    table.play('glory elen 100 "Slew Aelle"')
    assert "at the hands of Aelle that her father had died" in told(table, "elen")


def test_a_sword_that_three_generations_bore(table):
    table.play('knight add "Sir Bors" --born 476', "item add bors Heron", 'knight heir bors "Sir Kay" --born 491')
    table.play(CLOSE, "give bors heron kay", CLOSE, 'knight die kay "Fever"', 'knight heir kay "Dame Elen" --born 507')
    table.play("knight inherit elen kay")
    assert "In 509 Bors gave “Heron” to Kay." in told(table)
    assert "inherited “Heron” from Kay. Bors and Kay had each held “Heron” before her." in told(table, "elen")


def test_a_promise_is_open_and_then_kept(table):
    table.play(BORS, 'thread open "Bring home the bell" --about bors', CLOSE, CLOSE)
    assert "A matter of 508 is open still: *Bring home the bell.*" in told(table)
    table.play('thread close "home the bell" kept')
    assert "In 510 a promise was kept, after two years: *Bring home the bell.*" in told(table)
    assert "open still" not in told(table)


def test_someone_hidden_is_not_in_the_players_saga(table):
    table.play(BORS, 'person add "Lady Morgause" --hidden', "knight kin bors sibling morgause")
    table.play('knight die morgause "Slain by Aelle"')
    assert not re.search(
        "Morgause|sister|Aelle", told(table) + told(table, "bors --brief") + told(table, "bors --house")
    )


def test_a_knight_has_the_name_that_was_held_in_the_year(table):
    table.play("knight add Gwyn --station squire --pronouns he", 'glory gwyn 10 "Held the horses"', CLOSE)
    table.play('knight rename gwyn "Sir Owain"', 'glory owain 10 "Slew the boar"')
    before, after = told(table, "owain").split("held the horses")
    assert "Gwyn" in before and before.count("Owain") == 1 and "Sir Owain" in after


def test_the_prologue_comes_before_the_joining(table):
    table.play(f"{BORS} --glory 2000", 'glory bors 300 "Held the ford" --year 503')
    assert "In 503 Bors held the ford.\n\nBors came into the chronicle in 508" in told(table)


def test_a_secret_is_told_in_the_year_in_which_it_came_out(table):
    table.play(BORS, 'dishonor bors 3 "Betrayed the abbot" --secret', CLOSE, CLOSE)
    assert "abbot" not in told(table)
    table.play("reveal 3")
    assert "In 510 it came out that in 508 Bors betrayed the abbot." in told(table)
    assert "abbot" not in told(table, "bors --year 509")


def test_what_is_struck_is_not_told_unless_the_saga_is_of_an_earlier_entry(table):
    table.play(BORS, 'glory bors 100 "Slew the boar"', "strike 3 --why slip")
    assert "boar" not in told(table) + told(table, "bors --gm")
    assert "boar" in told(table, "bors --entry 3 --gm")


def test_a_span_tells_only_its_years(table):
    table.play(BORS)
    for beast in "boar", "wolf", "bear":
        table.play(f'glory bors 100 "Slew the {beast}"', CLOSE)
    assert re.findall("boar|wolf|bear", told(table, "bors --from 509 --to 509")) == ["wolf"]
    assert "no later" in table.refused("saga bors --from 510 --to 509")
    table.play('knight die bors "Died of a fever"', CLOSE)
    assert "nothing in those years" in table.refused("saga bors --from 512")


def test_full_leaves_out_none_of_the_gamemasters_words(table):
    table.play(BORS, *(f'glory bors 10 "Slew the giant of tower {n}"' for n in range(70)))
    assert told(table).count("of tower") < 50
    assert len(set(re.findall(r"tower \d+", told(table, "bors --full")))) == 70


def test_a_house_is_its_line_and_all_is_everyone(table):
    table.play('knight add "Sir Bors" --born 478', KAY, CLOSE, 'knight heir bors "Dame Elen" --born 495')
    house, everyone = table.json("saga elen --house"), table.json("saga all")
    assert [saga["name"] for saga in house["sagas"]] == ["Sir Bors", "Dame Elen"]
    assert house["title"] == "The House of Sir Bors"
    assert [saga["name"] for saga in everyone["sagas"]] == ["Sir Bors", "Sir Kay", "Dame Elen"]


def test_footnotes_give_the_numbers_that_the_prose_leaves_out(table):
    table.play(BORS, 'glory bors 137 "Slew the boar"')
    assert "137" not in told(table)
    assert re.search(r"\[\^\d\]: Entry 3: .*\+137", told(table, "bors --footnotes"))


def test_a_low_of_honor_is_below_both_ends_of_its_year(table):
    table.play(BORS, CLOSE, 'dishonor bors 5 "Fled"', CLOSE, "set bors honor 12", CLOSE)
    table.play('dishonor bors 4 "Fled"', "set bors honor 13")
    assert re.findall(r"\d+ \(low \d+\)", told(table, "bors --appendix")) == ["13 (low 8)"]


def test_an_encounter_is_in_the_saga_of_the_knight_who_met_it(table, program_dice):
    table.play(BORS, KAY)
    table.play('errantry encounter --type knight --name "Sir Orm" --record --met bors', "errantry win orm bors")
    assert re.search("met Sir Orm.*boon", told(table))
    assert "Orm" not in told(table, "kay")


def test_the_characters_of_other_games_have_sagas(table):
    table.play(
        "elric add Rackhir --pow 14 --trait Curiosity=4 --pronouns he", "elric resist rackhir curiosity --dice 2"
    )
    table.play("runequest add Harrek --pronouns he", 'runequest fame harrek 30 "Took the city"')
    assert "mastered his trait of “Curiosity”" in told(table, "rackhir")
    assert "took the city" in told(table, "harrek")
    assert "| Year | Fame |" in told(table, "harrek --appendix")


def test_a_battle_is_told_by_its_deeds_and_not_its_blows_or_its_glory(table):
    table.play(BORS, KAY, "foe add Saxon --skill 12 --damage 3 --hp 24 --glory 25")
    table.play('battle begin "Battle of Terrabil" --glory 30', "fight kay sword saxon --dice 19,19")
    table.play(*["defeat bors saxon"] * 3, "capture saxon kay", "battle end victory")
    assert "**508. Battle of Terrabil.** Bors defeated a Saxon, and then two more. Kay was taken" in told(table)
    assert "**508. Battle of Terrabil.** Kay was taken captive by a Saxon. The battle was won." in told(table, "kay")


def test_a_tournament_has_a_champion_and_a_loser(table):
    table.play(BORS, KAY, 'tournament begin Pentecost --win-glory 20 --prize-glory 50 --prize "A falcon"')
    table.play("tournament enter all", "tournament draw --in-order", "tournament bout --winner bors", "tournament end")
    assert "**508. Pentecost.** Bors was the champion of the tournament. The prize was this: *A falcon.*" in told(table)
    assert "**508. Pentecost.** Kay lost a bout to Bors." in told(table, "kay")


def test_a_win_and_a_loss_in_one_scene_are_not_told_as_either(table):
    table.play(BORS, 'scene "The ford"', *(f"oppose bors sword bandits 10 --dice {dice}" for dice in ("5,19", "19,5")))
    assert "Bors fought the bandits with mixed fortune." in told(table)


@pytest.mark.parametrize(
    ("habit", "said", "unsaid"),
    [
        (
            "ledger",
            "Perrin won a name by this: *Dragged Aldous Out Of The Cave.*",
            "Session|Bonus|Harvest|Sam|Gytha",
        ),
        ("letters", "It came out that in 486 Gauvin sold the ford to the Saxons.", "(?:He|She) (?:a|hat) "),
        ("bullets", "Cynric took a Saxon ship single-handed.", "rounds|check|next time"),
        ("minutes", "Hamon won renown for this: *Witch: captured, tried, burned.*", r"NB|\d\.\d|victory|attendance"),
        ("players", "*We have to find Madog.* It ended thus: *Too late.*", "They married|Ferch"),
    ],
)
def test_campaigns_in_other_habits(folder, program_dice, habit, said, unsaid):
    year = {"minutes": 495, "players": 531}.get(habit, 485)
    folder.play(f"init Test --year {year}", ["run", Path(__file__).parent / "campaigns" / f"{habit}.txt"])
    book = told(folder, "all")
    assert said in book and not re.search(unsaid, book)


def test_the_dead_do_nothing_with_their_estate(table):
    table.play(BORS, "item add bors Mail", "item add bors Shield", 'knight die bors "Slain by Aelle"', CLOSE)
    table.play('lose bors mail "Buried with him in the hill"', 'knight heir bors "Dame Elen" --born 506')
    table.play('knight inherit elen bors --note "She took it all, and wept."')
    assert not re.search("509|mail|wept", told(table))
    assert "inherited the shield from Bors. *She took it all, and wept.*" in told(table, "elen")


def test_an_improvement_to_a_manor_is_told(table):
    table.play(BORS, "manor add bors Chalke", CLOSE, 'manor edit bors chalke --improve "A new hall"')
    assert "In 509 Bors added to the manor of Chalke: *A new hall.*" in told(table)
