"""The guided Winter's steps, dice and choices, through a real terminal."""

from tests.terminal import TAB, Terminal
from tests.ui.terminal.guided import NOT_CALLED_FOR, events


def test_it_leads_a_knight_through_all_eight_steps_and_closes_the_winter(table):
    table.play(
        'knight add "Sir Ector" --born 470 --glory 990 --set Sword=15 --set Modest=16',
        'knight marry ector "Lady Elaine"',
        "check ector sword",
        "check ector honest",
    )
    with Terminal("winter") as gm:
        assert gm.prompt().endswith("1. Solo or personal event [none]:")
        assert "Honest 10, Sword 15" in gm.answer("Kept the king's ford # alone")
        assert "3. Circumstances" in gm.answer("4 17")
        assert "4. Aging" in gm.answer("The harvest failed", "yes")
        assert "5. Training" in gm.answer("4", "5", "1")
        assert "7. Prestige: 1 Reward" in gm.answer("valorous")
        assert "8. Family" in gm.answer("siz")
        assert "Name the daughter of Lady Elaine" in gm.answer("8")
        summary = gm.answer("Enid").partition("What the Winter of 508 changed")[2]
        assert "The year 509 opens" in gm.end("\r")

    for change in "Glory 990 → 1,020", "Sword 15 → 16", "Valorous 15 → 16", "Honor 15 → 13", "Enid born":
        assert change in summary
    sheet = table.sheet("ector")
    assert (sheet["year"], sheet["glory"], sheet["prestige_due"], sheet["checks"]) == (509, 1020, 0, [])
    assert sheet["characteristics"]["SIZ"] == 12  # lost to age, and won back by the Reward
    assert events(table, "SoloPlayed")[0]["text"] == "Kept the king's ford # alone"
    assert table.sheet("enid")["born"] == 509
    assert len(list(table.folder.glob("campaign-backups/*.chronicle"))) == 1


def test_enter_rolls_and_takes_the_usual_answer_but_never_gives_up_training(bors, program_dice):
    with Terminal("winter") as gm:
        gm.prompt()
        assert "rolled by the program" in gm.answer("", "")
        assert gm.answer("", "", "").endswith("Train:")
        gm.answer("none")
        gm.end("\r")

    assert len(events(bors, "ExperienceRolled")) == 2
    assert len(events(bors, "TrainingSkipped")) == 1
    assert events(bors, "SoloPlayed") == events(bors, "CircumstancesTold") == []


def test_real_dice_and_the_programs_can_share_a_step(bors, program_dice):
    with Terminal("winter") as gm:
        gm.prompt()
        gm.answer(NOT_CALLED_FOR, "19", "")
        gm.end("quit\r")

    dice = bors.json("log --last 1")["entries"][0]["dice"]
    assert [(die["purpose"], die["by"]) for die in dice] == [
        ("experience in Honest", "table"),
        ("experience in Sword", "program"),
    ]
    assert dice[0]["value"] == 19


def test_a_die_that_cannot_be_is_asked_again_and_the_good_ones_are_kept(bors):
    with Terminal("winter") as gm:
        gm.prompt()
        assert "Only the table's dice" in gm.answer(NOT_CALLED_FOR, "")
        assert "3 left over" in gm.answer("1 2 3")
        said = gm.answer("12, 21")
        assert 'cannot show "21"' in said
        assert said.endswith("d20 for experience in Sword:")
        gm.answer("20")

    assert [event["die"] for event in events(bors, "ExperienceRolled")] == [12, 20]


def test_only_legal_training_is_offered_or_taken(table):
    table.play('knight add "Sir Ector" --born 470 --set Modest=19 --set Sword=20 --set Spear=15 --set Station=20')
    table.play("obsession ector fear Wolves 5")
    with Terminal("winter") as gm:
        gm.prompt()
        menu = gm.answer(NOT_CALLED_FOR, NOT_CALLED_FOR, "3 4").partition("5. Training")[2]
        rising, _, falling = menu.partition("-1")
        assert "+1 Skill Spear 15 +1 Trait any but Modest 19" in rising
        assert [stat for stat in ("Sword", "Station", "STR", "SIZ") if stat in rising] == []
        assert "Station 20" in falling

        assert "no higher than 19" in gm.answer("modest")
        assert "after the age of 35" in gm.answer("str")
        assert "gives 6 Skill points" in gm.answer("hunting 4 courtesy 3")
        assert "only lowers" in gm.answer("fear +1")
        assert "Did you mean Valorous" in gm.answer("valorus")
        assert "Station -1 by training: 20 → 19" in gm.answer("station -1")


def test_skill_points_are_asked_for_until_all_are_spent(table):
    table.play('knight add "Sir Bors" --set Hunting=13')
    with Terminal("winter") as gm:
        gm.prompt()
        gm.answer(NOT_CALLED_FOR, NOT_CALLED_FOR)
        gm.press("hun" + TAB)
        gm.see("unting")
        assert gm.answer("").endswith("Points for Hunting 13 [2]:")
        assert gm.answer("").endswith("4 points left, for:")
        assert "has room" in gm.answer("hunting")
        assert gm.answer("first aid 3").endswith("1 point left, for:")
        gm.answer("orate", "")

    skills = table.sheet("bors")["skills"]
    assert (skills["Hunting"], skills["First Aid"], skills["Orate"]) == (15, 9, 8)


def test_a_full_court_asks_the_player_what_falls(table):
    table.play('knight add "Sir Bors" --set "Love (Family)=15" --set "Hate (Picts)=15" --set "Hate (Saxons)=10"')
    with Terminal("winter") as gm:
        gm.prompt()
        assert gm.answer(NOT_CALLED_FOR, NOT_CALLED_FOR, "love").endswith("Lower which:")
        gm.answer("saxons")

    passions = table.sheet("bors")["passions"]
    assert (passions["Love (Family)"], passions["Hate (Picts)"], passions["Hate (Saxons)"]) == (16, 15, 9)


def test_a_mad_knight_has_the_madness_solo_in_place_of_experience_and_training(bors):
    bors.play('afflict bors madness --for "2 years"')
    with Terminal("winter") as gm:
        assert "Madness Solo" in gm.prompt()
        said = gm.answer("Ran wild in the forest", NOT_CALLED_FOR)
        assert "2. Experience: none in Madness" in said
        assert said.endswith("Close the Winter of 508? [yes]:")

    assert events(bors, "SoloPlayed")[0]["mad"]
    assert bors.sheet("bors")["checks"] == ["Honest", "Sword"]


def test_a_madness_that_is_over_by_midwinter_costs_no_steps(bors):
    bors.play('afflict bors madness --for "2 months"')
    with Terminal("winter") as gm:
        assert "Madness" not in gm.prompt()
        assert "Sword 15: 16, a gain" in gm.answer(NOT_CALLED_FOR, "1 16")


def test_a_knight_who_dies_of_age_takes_no_more_steps(table):
    table.play('knight add "Sir Ector" --born 440 --set CON=3')
    with Terminal("winter") as gm:
        gm.prompt()
        said = gm.answer(NOT_CALLED_FOR, NOT_CALLED_FOR, "3 4 6")
    assert "Training" not in said
    assert "Sir Ector died" in said.partition("What the Winter of 508 changed")[2]


def test_twins_are_named_in_turn_and_a_name_can_wait(table):
    table.play('knight add "Sir Bors"', 'knight marry bors "Lady Elaine"', "winter train bors --skip")
    with Terminal("winter") as gm:
        gm.prompt()
        assert "Name the son" in gm.answer("13 3")
        assert "cannot be a name" in gm.answer("all")
        assert "Name the daughter" in gm.answer("Elyan")
        assert "Elyan and Daughter born 509 born" in gm.answer("")


def test_the_childbirth_roll_can_be_declined_and_a_reward_saved(table):
    table.play('knight add "Sir Bors" --prestige 2', 'knight marry bors "Lady Elaine"', "winter train bors --skip")
    with Terminal("winter") as gm:
        assert "2 Rewards" in gm.prompt()
        assert "1 Reward to" in gm.answer("honor -1")
        gm.answer("", "no")
        gm.end("\r")

    sheet = table.sheet("bors")
    assert (sheet["passions"]["Honor"], sheet["prestige_due"]) == (14, 1)
    assert len(events(table, "ChildbirthDeclined")) == 1


def test_off_a_terminal_it_is_refused_with_the_way_on(bors):
    message = bors.refused("winter")
    assert "needs a terminal" in message
    assert "winter close" in message


def test_a_script_cannot_hold_it(bors):
    (bors.folder / "evening.txt").write_text("winter\n")
    assert "no place in a script" in bors.refused("run evening.txt")


def test_it_rolls_the_tables_and_asks_for_the_harvest_and_the_stable(table):
    table.play('knight add "Sir Bors"', "manor add bors Wylye --income 10", "horse add bors Tempest")
    table.play(["table", "paste", "Weather", "d6,Text,Glory\n1-6,Rain,5", "--winter"])
    with Terminal("winter") as gm:
        gm.prompt()
        assert gm.answer(NOT_CALLED_FOR).endswith("d6 for Weather:")
        assert gm.answer("3", NOT_CALLED_FOR).endswith("Harvest of Wylye [£10]:")
        assert "5. Stable: a d20 each for Tempest" in gm.answer("£2 60d")
        assert "6. Training" in gm.answer("1")
        gm.answer("none")
        gm.end("\r")

    sheet = table.sheet("bors")
    assert (sheet["year"], sheet["glory"], sheet["money"], sheet["horses"]) == (509, 5, 540, [])


def test_the_summary_gives_nobody_a_namesakes_changes(table):
    table.play('knight add "Sir Bors" --born 460', "knight die bors Age", 'knight add "Sir Bors"')
    with Terminal("winter") as gm:
        gm.prompt()
        summary = gm.answer(NOT_CALLED_FOR, NOT_CALLED_FOR, "valorous").partition("What the Winter of 508 changed")[2]
    assert summary.count("Valorous 15 → 16") == 1
