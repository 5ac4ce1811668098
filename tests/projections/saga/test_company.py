"""What a saga says of the others at the table, and of their families."""

import pytest

from tests.projections.saga.test_telling import BORS, CLOSE, KAY, told


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("--born 509", "Bors had a daughter, Nest."),
        ("--born 509 --bastard", "Bors had a daughter out of wedlock, Nest."),
        ("--born 508", "Bors was already the father of a daughter, Nest, born in 508."),
        ("--born 500 --adopted", "Bors adopted Nest."),
    ],
)
def test_a_child_who_is_linked_is_in_the_parents_saga_and_the_companions(table, link, said):
    table.play(BORS, KAY, CLOSE, f"knight kin bors child Nest --pronouns she {link}")
    assert said in told(table) and said in told(table, "kay")


def test_a_child_from_before_the_tale_is_no_news_and_one_of_two_knights_is_born_once(table):
    table.play(BORS, 'knight add "Dame Lyn" --born 486', CLOSE, "knight kin bors child Nest --born 506")
    table.play("knight kin bors child Tom --born 509", "knight kin lyn child tom")
    assert "Nest" not in told(table, "lyn") and told(table, "lyn").count("had a") == 1


def test_a_companions_twins_and_their_deaths_are_told(table):
    table.play(f"{BORS} --set CON=12", KAY, 'knight kin bors spouse "Lady Ann" --born 488', "winter train bors --skip")
    table.play("winter family bors --dice 13,3 --name Rolf --name Wren", CLOSE, 'knight die rolf "Fever"')
    assert "twins, Rolf and Wren, were born to Bors." in told(table, "kay")
    assert "In 509 Bors's son Rolf died: *Fever.*" in told(table, "kay")


def test_a_relative_whose_wedding_and_children_are_told_has_their_deaths_told_too(table):
    table.play(BORS, 'knight kin bors sibling "Sir Lionel" --born 485', 'knight marry lionel "Lady Ann"')
    table.play("knight kin lionel child Tom --born 508 --pronouns he", "knight die tom Fever")
    table.play("knight die lionel Fever", CLOSE, "knight die ann Grief")
    assert "Sir Lionel's son Tom died" in told(table)
    assert "Sir Lionel's widow, Lady Ann, died" in told(table)


@pytest.mark.parametrize(("heir", "called"), [("Sir Bors the Tall",) * 2, ("Bors", "the younger Sir Bors")])
def test_namesakes_are_told_apart(table, heir, called):
    table.play('knight add "Sir Bors" --born 460', KAY, 'knight die bors "Fever"')
    table.play(f'knight heir bors "{heir}" --born 487', *(["knight dub bors"] if heir == "Bors" else []))
    table.play('glory all 100 "Slew the boar"')
    assert f"ith {called}, Kay slew the boar." in told(table, "kay")


def test_a_knight_who_is_knocked_out_has_lost_and_it_is_remembered(table):
    table.play(f"{BORS} --set Sword=15", "foe add Grendel --skill 14 --damage 6 --hp 30 --single", 'scene "The mere"')
    table.play("fight bors sword grendel --dice 3,12,2 --other-damage 22")
    assert "Bors was struck down by Grendel" in told(table)
    table.play("heal bors", CLOSE, 'scene "Again"', "fight bors sword grendel --dice 14,3 --damage 40")
    assert "faced Grendel, who had worsted him a year before. This time he defeated Grendel." in told(table)


def test_what_says_nothing_or_says_it_again_is_left_out(table):
    table.play(BORS, KAY, 'scene "The wyrm"', 'glory all 200 "Slew the wyrm"', "honorable bors share-glory --dice 5")
    table.play('scene "Sarum"', 'glory all 10 "garrison duty"', 'thread open "Find who paid the Saxons" --about bors')
    table.play('note "She made one exception, for Bors." --about kay')
    assert told(table).endswith("With Kay, Bors slew the wyrm.\n")


def test_a_few_words_for_a_notable_deed_are_kept(table):
    table.play(BORS, KAY, 'scene "The ford"', 'glory bors 80 "drags kay out"', 'glory kay 50 "Made peace with Bors"')
    assert "Bors won renown for this: *drags kay out.* Kay made peace with Bors." in told(table)


def test_nothing_is_joined_to_the_portrait(table):
    table.play(BORS, 'knight die bors "Fever"', 'knight heir bors "Sir Dunn" --sibling --born 488')
    assert ". He took up the place of his brother Bors, who had died that year." in told(table, "dunn")


def test_a_knight_who_lay_senseless_does_not_defeat_the_foe(table):
    table.play(f"{BORS} --set Sword=15", f"{KAY} --set Sword=15", 'scene "The mere"')
    table.play("foe add Grendel --skill 14 --damage 6 --hp 30 --single --glory 100")
    table.play("fight bors sword grendel --dice 3,12,2 --other-damage 22")
    table.play("fight kay sword grendel --dice 14,3 --damage 40")
    assert "Bors was struck down by Grendel, and was gravely wounded. Kay defeated Grendel." in told(table)
