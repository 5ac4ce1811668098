"""What a saga makes of table talk, labels, small letters and things that were entered twice or in the wrong scene."""

import re

import pytest

from tests.projections.saga.test_telling import BORS, CLOSE, KAY, told

FIGHTER = f"{BORS} --set Sword=15 --set CON=14"
GRENDEL = "foe add Grendel --skill 14 --damage 6 --hp 30 --single"


@pytest.mark.parametrize(
    ("note", "is_told"),
    [
        ("We started late because Dave had no car.", False),
        ("Thanks for playing, everyone.", False),
        ("Fin de la saison 1, merci à tous !", False),
        ("Off for the summer, back in September", False),
        ("Ransom values are on the shared drive.", False),
        ("The people are singing about Bors now.", True),
        ("Nobody spoke of it afterwards.", True),
    ],
)
def test_a_note_about_nobody_is_told_unless_it_speaks_to_the_table(table, note, is_told):
    table.play(
        BORS, 'scene "The hunt"', 'glory bors 50 "Slew the boar"', 'glory bors 50 "Slew the sow"', ["note", note]
    )
    assert (note in told(table)) == is_told
    assert note in told(table, "bors --full")


def test_a_label_is_told_by_its_scene_and_a_yearly_award_not_at_all(table):
    table.play(BORS, 'scene "The Whitsun tournament"', 'glory bors 80 "Tournament, second day"', CLOSE)
    table.play('scene "At home"', 'glory bors 100 "Garrison duty"', 'glory bors 200 "Chivalry Bonus"')
    assert "**508. The Whitsun tournament.** Bors won renown there.\n\nIt is now 509" in told(table)


def test_the_words_that_lead_in_to_a_deed_are_not_the_same_twice_running(table):
    table.play(
        BORS, *(f'glory bors 50 "Holds the {place} alone"' for place in ("ford", "gate", "stair", "wall", "hall"))
    )
    assert len(set(re.findall(r"Bors ([a-z ]+): \*Holds", told(table)))) == 5


def test_a_note_that_tells_a_deed_stands_for_its_award(table):
    table.play(BORS, KAY, 'scene "The ford"', 'note "Bors dragged Kay out of the press by his belt." --about bors,kay')
    table.play('glory bors 100 "Dragged Kay out of the press"')
    assert told(table).count("press") == told(table, "kay").count("press") == 1
    assert told(table, "bors --full").count("press") == 2


def test_a_note_in_which_the_foe_does_the_deed_does_not(table):
    table.play(BORS, 'scene "The ford"', 'note "The Black Knight killed his horse." --about bors')
    table.play('glory bors 100 "Killed the Black Knight"')
    assert "Bors killed the Black Knight." in told(table)


def test_a_champion_and_a_battle_are_told_once(table):
    table.play(BORS, KAY, "tournament begin Pentecost --win-glory 20 --prize-glory 50", "tournament enter all")
    table.play("tournament draw --in-order", "tournament bout --winner bors", "tournament end")
    table.play(
        'glory bors 100 "Won the tournament"', 'scene "Battle of Badon"', 'glory all 300 "Battle of Badon, 6 rds"'
    )
    table.play('glory all 500 "Survival bonus"')
    assert told(table).count("the tournament") == told(table).count("fought at the Battle of Badon") == 1


def test_a_foe_in_small_letters_is_remembered_but_not_said_to_be_the_same(table):
    table.play(BORS, "oppose bors sword grunk 15 --dice 19,5", CLOSE, "oppose bors sword grunk 15 --dice 5,19")
    assert "faced “grunk” for the second time. He had lost in 508. This time he prevailed." in told(table)


def test_a_foe_is_known_again_without_title_or_capital(table):
    table.play(BORS, 'oppose bors sword "Sir Odo" 15 --dice 19,5', CLOSE, "oppose bors sword odo 15 --dice 19,5")
    assert "faced Sir Odo, who had worsted him a year before. Now he lost again." in told(table)


def test_a_fight_that_was_lost_and_left_has_an_outcome(table):
    table.play(FIGHTER, GRENDEL, 'scene "The mere"', "fight bors sword grendel --dice 3,12 --other-damage 4")
    assert "Bors was hard pressed by Grendel." in told(table)
    table.play("fight bors sword grendel --dice 14,3 --damage 5")
    assert "Bors traded blows with Grendel." in told(table) and "pressed" not in told(table)


def test_names_in_small_letters_are_given_capitals(table):
    table.play('knight add "sir bors" --born 487', 'knight add "sir kay"', 'scene raid --place "eel ford"')
    table.play('glory bors 50 "saved kay"')
    assert "**508, Eel Ford. Raid.** Bors saved Kay." in told(table)
    assert "Sir Bors was born" in told(table) and "Bors saved Kay." in told(table, "kay")


def test_a_wedding_is_not_put_in_a_scene_that_was_left_open(table):
    table.play(BORS, 'scene "Troll bridge"', 'knight marry bors "Lady Ann"')
    assert "In 508 Bors married Lady Ann." in told(table) and "Troll" not in told(table)


def test_a_child_of_the_winter_is_born_in_the_same_winter_in_every_saga(table):
    table.play(FIGHTER, 'knight kin bors spouse "Lady Ann" --born 488', "winter train bors --skip")
    table.play("winter family bors --dice 3 --name Col", CLOSE, 'knight die bors "Died in his sleep, aged 22"')
    assert "In the winter of 508 Bors had his first child" in told(table)
    assert "Col was born in the winter between 508 and 509" in told(table, "col --gm")
    assert "Bors met his end thus: *Died in his sleep" in told(table)


def test_a_mother_who_is_linked_only_with_the_heir_is_the_mother_in_every_year(table):
    table.play('knight add "Sir Bors" --born 460', 'knight kin bors spouse "Lady Ann" --born 465')
    table.play("knight kin bors child Col --born 490 --pronouns he", 'knight die ann "Fever"', "knight heir bors Col")
    assert "In 508 Col's mother, Lady Ann, died" in told(table, "col") and "came to the fore" in told(table, "col")


def test_a_mother_who_marries_a_companion_is_named_first(table):
    table.play('knight add "Sir Bors" --born 460', KAY, 'knight kin bors spouse "Lady Ann" --born 465')
    table.play('knight die bors "Fever"', 'knight heir bors "Sir Col" --born 487', "knight marry kay ann")
    assert "Col's mother, Lady Ann, married Sir Kay." in told(table, "col")


def test_a_companions_capture_and_a_death_among_their_kin_are_told(table):
    table.play(
        BORS, KAY, GRENDEL, 'knight kin kay sibling "Sister Non"', "capture grendel kay", 'knight die non "Fever"'
    )
    assert "Kay was taken captive by Grendel. Kay's sister Non died: *Fever.*" in told(table)


def test_a_knight_whose_secret_came_out_is_not_called_blameless(table):
    table.play(BORS, KAY, *[CLOSE] * 6, 'knight die kay "Fever"', 'note "Bors sold the timber." --about bors --secret')
    table.play("reveal timber", 'knight die bors "Fever"')
    assert "No dishonor" in told(table, "kay") and "No dishonor" not in told(table)


def test_a_blow_that_decided_nothing_is_not_told_even_in_the_brief(table):
    table.play(FIGHTER, "foe add Saxon --skill 12 --damage 3 --hp 24", "fight bors sword saxon --dice 14,3 --damage 5")
    assert "Saxon" not in told(table) + told(table, "bors --brief")


@pytest.mark.parametrize(
    ("lines", "said", "unsaid"),
    [
        (
            [GRENDEL, "fight bors sword grendel --dice 19,3 --other-damage 1", 'wound bors 14 --by "Saxon axeman"'],
            "He was gravely wounded by a Saxon axeman.",
            "Grendel, and",
        ),
        (['wound bors 3 --note "It went in under the arm."'], "Bors was wounded. *It went in", "remembered"),
        (['earn bors 3 Loot --note "It was all in clipped coin."', "glory bors 90 'Slew the boar'"], "boar", "coin"),
        (['item add bors "silver cup"', "give bors cup kay"], "gave the silver cup to Kay", "“"),
        (['item add bors "a cup of gold"', "give bors cup kay"], "gave a cup of gold to Kay", "“"),
        (['item add bors "taken from abbey"', "give bors taken kay"], "gave “taken from abbey”", "the taken"),
        (
            ["item add bors Horn", 'note "That night Bors handed Kay the horn." --about bors', "give bors horn kay"],
            "handed Kay the horn",
            "gave",
        ),
        (
            [
                *("person add Madoc", 'note "The Duke kills Madoc in the dark."'),
                *('knight die madoc "killed by Gorlois"', "glory bors 90 'Slew the Duke'"),
            ],
            "The Duke kills Madoc",
            "was killed",
        ),
        (['glory bors 90 "Bors pulled Kay out of the river"'], "*Bors pulled Kay out of the river.*", "this:"),
        (['glory bors 250 "takes Octas standard"'], "*takes Octas standard.*", "fought there"),
        (['wound bors 14 --by "un berserker"'], "Bors was gravely wounded", "the un"),
        (
            [
                "wound bors 3",
                'first-aid bors --by kay --dice 19 --note "with wine and a long piece of his own cloak"',
                "glory bors 90 'Slew the boar'",
            ],
            "boar",
            "wine",
        ),
        (
            ['note "Kay was dragged clear by Bors." --about bors', 'glory bors 90 "Rescued Kay from the axes"'],
            "rescued Kay",
            "dragged",
        ),
        (
            ['oppose bors sword "Sir Tor" 10 --dice 9,19', 'oppose bors flirting "Sir Tor" 10 --dice 19,9'],
            "Sir Tor at wooing",
            "traded blows",
        ),
        (
            [
                'thread open "Vengeance on the Wolf" --about bors',
                CLOSE,
                "knight die bors Wounds",
                'thread close vengeance "The Wolf was slain by Bors"',
            ],
            "The Wolf was slain by Bors",
            "left open",
        ),
        (['person add "Sir Blains"', "oppose bors sword blains 10 --dice 9,19"], "of Sir Blains", "a foe called"),
        (
            [
                *("item add bors Harp", 'note "Kay had long wanted the harp." --about bors'),
                'give bors harp kay --note "As a morning gift."',
            ],
            "to Kay. *As a morning gift.*",
            "harp.* *As",
        ),
        (['thread open "Who took the cup?" --about bors', "thread close cup Mordred"], "*Mordred.*", "left open"),
        (['glory bors 100 "took the enemy banner, rd 3"'], "took the enemy banner.", "rd 3"),
        (
            ["knight kin bors parent Ban", 'knight kin ban sibling "Lady Maud"', "knight die maud Fever"],
            "Bors's aunt Lady Maud died",
            "companion",
        ),
        (
            [
                "knight squire bors Wat --born 487",
                'knight dub wat --by bors --note "Kept vigil at the tomb all night."',
            ],
            "knighted",
            "vigil",
        ),
        ([GRENDEL, "capture grendel bors --ransom 5", "thread close ransom Paid"], "was set free", "matter"),
        (
            ['oppose bors sword "Saxon chief" 15 --dice 19,9', 'wound bors 14 --by "saxon chief"'],
            "chief, and was",
            "by a",
        ),
        (['afflict bors madness --for "2 weeks"', CLOSE], "recovered his wits", "That winter he recovered"),
        (['knight kin bors child Ned --born 503 --note "The boy was owned at last."'], "Sir Bors", "The boy"),
        (["knight die kay ditto"], "Kay died.", "ditto"),
        (["glory bors 50 Peacemaker"], "*Peacemaker.*", "there."),
        (["knight die kay same"], "Kay died.", "same"),
        (['knight die kay "poison at the feast (failed temperate)"'], "poison at the feast.", "temperate"),
        ([GRENDEL, "capture grendel bors", "release bors"], "was set free", "released"),
        ([GRENDEL, "capture grendel bors --ransom 5", "repay ransom"], "was ransomed", "matter"),
        ([GRENDEL, "capture grendel bors --ransom 5", "repay ransom 2"], "taken captive", "ransomed"),
        (["owe bors kay 5 Loan", *[CLOSE] * 3, "repay loan"], "paid off his debt to Kay, after three years", "Loan"),
        (
            [
                "owe bors kay 5 Loan",
                *[CLOSE] * 3,
                "knight kin kay child Ned --born 505",
                "knight die kay Fever",
                "knight inherit ned kay",
                "repay loan",
            ],
            "paid off his debt to Ned",
            "debt to Kay",
        ),
        (['glory bors 75 "stood over kay body till the end"'], "*stood over kay body till the end.*", "Bors stood"),
        (['glory bors 75 "burnt the saxon boats with kay"'], "burnt the Saxon boats with Kay", "saxon"),
        (
            [
                GRENDEL,
                'battle begin "Battle of Badon" --glory 400',
                "defeat bors grendel",
                'scene "The second day"',
                "battle end victory",
            ],
            "Battle of Badon",
            "fought at",
        ),
        ([GRENDEL, "defeat bors grendel", 'glory bors 60 "Killing blow"'], "defeated Grendel", "fought"),
        (["foe add Pict --skill 10 --damage 4d6", "defeat bors pict", "capture bors pict"], "Pict captive", "defeated"),
        (["away bors", 'note "They search the tower."', "knight die kay Fever", "back bors"], "Kay died", "tower"),
        (['scene "Ch. 1 - The Stone"', 'glory bors 50 "Slew the boar"'], "The Stone", "Ch."),
        (
            ["oppose bors sword Cuthred 15 --dice 19,9", 'glory bors 50 "fell in the sea but kept his sword"'],
            "fell in the sea but kept",
            "but fell",
        ),
        (['scene "Ep. 1 - The road"', 'glory bors 50 "Slew the boar"'], "The road", "Ep."),
        (['thread open "Find the lost hound" --about bors', "thread close hound Completed."], "hound", "Completed"),
        ([*[CLOSE] * 5, 'dishonor bors 2 "Fled from the field"'], "no blot", "want"),
        (
            ["winter circumstances bors Blight --impoverished", *[CLOSE] * 5, 'dishonor bors 2 "Fled from the field"'],
            "fled from the field",
            "no blot",
        ),
    ],
)
def test_each_thing_is_told_once_and_leans_on_nothing_that_is_untold(table, lines, said, unsaid):
    table.play(FIGHTER, KAY, 'scene "The ford"', *lines)
    saga = told(table)
    assert said in saga
    assert unsaid not in saga


def test_the_tale_does_not_go_on_for_one_who_has_retired(table):
    table.play(BORS, KAY, 'knight retire kay "becomes a hermit in the wood" --hermitage', CLOSE)
    book = told(table, "all")
    assert "In 508 Sir Kay gave up the life of arms. In 509 the tale goes on for Sir Bors." in book
    assert "Bors's companion Kay gave up the life of arms: *becomes a hermit in the wood.*" in book
    assert "hermitage" not in book


def test_a_portrait_has_no_word_that_leans_on_another_knights(table):
    table.play('knight add "Sir Bors" --note "Bors was her younger brother."')
    assert "younger brother" not in told(table)


def test_one_who_comes_in_after_a_brothers_death_is_told_of_it(table):
    table.play(BORS, "knight die bors Fever", CLOSE, 'knight heir bors "Sir Drogo" --sibling --born 488')
    assert "took up the place of his brother Bors, who had died in 508." in told(table, "drogo")
    table.play('knight add "Sir Lucan"', "knight kin bors sibling lucan")
    assert "came after his brother Bors, who had died in 508." in told(table, "lucan")


def test_a_child_who_dies_in_the_same_winter_as_its_mother_is_told_and_not_left_behind(table):
    table.play('knight add "Dame Ann" --born 487', 'knight marry ann "Sir Tor" --born 486')
    table.play("winter train ann --skip", "winter family ann --name Mair --dice 6", CLOSE)
    table.play("winter train ann --skip", "winter family ann --dice 20,3,2")
    saga = told(table, "ann")
    assert "daughter Mair died in infancy" in saga and "two children" not in saga
