"""Fame, duels and spending Will."""

import pytest

GLUK, GENERAL = "sword,parry,hate", "scimitar,dodge"
GENERAL_WINS = f"runequest duel general gluk --winner-used {GENERAL} --loser-used {GLUK}"


@pytest.fixture
def siege(table):
    table.play(
        'runequest add Gluk --skill Sword=145 --skill Parry=100 --passion "Hate (Chaos)=15" --fame 20',
        "runequest add General --skill Scimitar=200 --skill Dodge=200",
    )
    return table


def fame(table, *names):
    return tuple(table.sheet(name)["fame"] for name in names)


def test_the_worked_example_where_gluk_wins(siege):
    siege.play(f"runequest duel gluk general --winner-used {GLUK} --loser-used {GENERAL}")
    assert fame(siege, "gluk", "general") == (40, -20)


def test_the_worked_example_where_gluk_loses_more_fame_than_he_has(siege):
    before = siege.sheet("gluk")["will"]["total"]
    siege.play(GENERAL_WINS + ' --contest "The siege"')
    assert fame(siege, "gluk", "general") == (-7, 27)
    assert siege.sheet("gluk")["will"]["total"] == before - 27
    rows = siege.json("runequest ledger gluk")["rows"]
    assert [(row["amount"], row["total"], row["reason"]) for row in rows] == [
        (20, 20, "Opening Fame"),
        (-27, -7, "Lost to General: The siege"),
    ]


def test_the_worked_example_where_the_general_is_renowned_for_bravery(siege):
    siege.play("runequest set general --virtue brave=15")
    siege.play(f"runequest duel gluk general --winner-used {GLUK} --loser-used {GENERAL},bravery")
    assert fame(siege, "general") == (-35,)


@pytest.mark.parametrize(
    ("sides", "vincenzo", "bard"),
    [
        ("vincenzo bard", 7, -7),
        ("bard vincenzo", 0, 0),
        ("vincenzo bard --winner-criticals 1 --loser-criticals 1", 8, -6),
    ],
)
def test_the_worked_example_of_the_poetry_contest(table, sides, vincenzo, bard):
    table.play('runequest add Vincenzo --skill "Compose Poetry=95"', 'runequest add Bard --skill "Compose Poetry=150"')
    table.play(f"runequest duel {sides} --winner-used poetry --loser-used poetry")
    assert fame(table, "vincenzo", "bard") == (vincenzo, bard)


@pytest.mark.parametrize(
    ("die", "sides", "shang", "smith"),
    [(2, "shang smith", 1, 3), (90, "shang smith", 0, 3), (90, "smith shang", -3, 3)],
)
def test_the_worked_example_of_the_arm_wrestling(table, die, sides, shang, smith):
    """STR 18 is worth 3, and the die of 2 is a critical."""
    table.play("runequest add Shang --attribute STR=18", "runequest add Smith --attribute STR=15 --npc")
    table.play(f"runequest ensure shang str --chance 65 --dice {die}")
    table.play(f"runequest duel {sides} --winner-used str --loser-used str --casual")
    assert fame(table, "shang", "smith") == (shang, smith)
    assert (table.sheet("shang")["will"]["spent"], table.sheet("shang")["at_risk"]) == (1, [])


@pytest.mark.parametrize(("magic", "won"), [(80, 0), (81, 27)])
def test_a_casual_contest_counts_only_with_will_over_a_hundred(siege, magic, won):
    siege.play(f"runequest set general --magic {magic}", GENERAL_WINS + " --casual --loser-criticals 1")
    assert fame(siege, "general", "gluk") == (won, 20 - won + bool(won))


def test_spent_will_adds_nothing_to_a_stake(siege):
    siege.play(GENERAL_WINS + " --casual --loser-spent 9")
    assert fame(siege, "gluk", "general") == (-7, 27)
    assert siege.sheet("gluk")["will"]["spent"] == 9


def test_a_winner_who_spent_will_gives_the_stake_and_loses_nothing(siege):
    siege.play(GENERAL_WINS + " --winner-spent 1")
    assert fame(siege, "gluk", "general") == (13, 27)


def test_will_spent_on_something_else_or_in_another_scene_is_no_part_of_a_duel(siege):
    siege.play("runequest set general --skill Climb=100", "runequest ensure general climb --dice 1", GENERAL_WINS)
    assert fame(siege, "gluk", "general") == (-7, 27)
    siege.play("runequest ensure general dodge --dice 1", "scene Later", GENERAL_WINS)
    assert fame(siege, "gluk", "general") == (-34, 54)


def test_a_stake_can_be_raised_but_not_lowered(siege):
    assert "only be raised" in siege.refused(GENERAL_WINS + " --loser-stake 26")
    siege.play(GENERAL_WINS + " --loser-stake 30")
    assert fame(siege, "general") == (30,)


def test_a_duel_takes_two_and_counts_each_source_once(siege):
    assert "both winner and loser" in siege.refused("runequest duel gluk gluk --winner-used none --loser-used none")
    assert "no source of Will" in siege.refused("runequest duel general gluk --winner-used axe --loser-used none")
    siege.play("runequest duel general gluk --winner-used none --loser-used sword,sw")
    assert fame(siege, "general") == (7,)


def test_fame_for_a_task_is_divided_with_halves_up(siege):
    siege.play("runequest add Foe --npc", 'runequest fame all 25 "Relit the fire"')
    assert fame(siege, "gluk", "general", "foe") == (33, 13, 0)
    siege.play('runequest fame gluk,general 5 "Fell off the cliff" --lose')
    assert fame(siege, "gluk", "general") == (30, 10)
    assert "comes to nothing" in siege.refused("runequest fame gluk,general,foe 1 Little")


@pytest.mark.parametrize(("die", "result"), [(7, "critical"), (8, "special"), (29, "special"), (100, "success")])
def test_one_point_ensures_success_and_the_die_may_better_it(siege, die, result):
    assert f"{die}, {result}" in siege.play(f"runequest ensure gluk sword --dice {die}")
    assert siege.sheet("gluk")["will"]["total"] == 46


@pytest.mark.parametrize(
    ("shift", "cost"), [("fumble --to success --dice 2,5,1", 8), ("success --dice 4", 4), ("botch --dice 6", 6)]
)
def test_each_step_of_a_shift_costs_a_d6(siege, shift, cost):
    siege.play(f"runequest shift gluk sword {shift}")
    sheet = siege.sheet("gluk")
    assert (sheet["will"]["spent"], sheet["will"]["total"], sheet["at_risk"]) == (cost, 47 - cost, ["Sword"])


def test_will_only_betters_a_result(siege):
    assert "only betters" in siege.refused("runequest shift gluk sword critical")
    assert "only betters" in siege.refused("runequest shift gluk sword success --to botch")


def test_spending_needs_will_and_stays_spent_until_it_is_restored(table):
    table.play("runequest add Imp --magic 2 --skill Dodge=40")
    assert "at least 3 Will" in table.refused("runequest shift imp dodge fumble --to success --dice 1,1,1")
    table.play("runequest shift imp dodge fumble --dice 6", "scene Later")
    assert "has -4" in table.refused("runequest ensure imp dodge --dice 50")
    assert "-4 → 1" in table.play("runequest restore imp 5")
    assert "1 → 2" in table.play("runequest restore imp")
    assert "spent no Will" in table.refused("runequest restore imp")
