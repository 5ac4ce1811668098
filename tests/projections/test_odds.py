"""The chances that are written out here were worked out on paper."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from chronicle.engine import history
from chronicle.storage.store import Store
from events.pendragon.passions import Invoke
from projections.views.odds import falls


@pytest.fixture
def bors(table):
    table.play('knight add "Sir Bors" --set "Hate (Saxons)=16" --set Sword=15 --set Modest=13', 'knight add "Sir Kay"')
    return table


def chances(table, line, part="ends"):
    (found,) = table.json(f"odds {line}")["odds"]
    return {chance["text"]: Fraction(chance["fraction"]) for chance in found[part]}


def lengths(table, line, kind):
    (effect,) = (effect for effect in table.json(f"odds {line}")["odds"][0]["effects"] if effect["text"] == kind)
    return {part["text"]: Fraction(part["fraction"]) for part in effect["parts"]}


def test_a_skill_has_one_critical_and_one_fumble_in_twenty(bors):
    assert chances(bors, "roll bors sword") == {
        "Sword critical": Fraction(1, 20),
        "Sword success": Fraction(14, 20),
        "Sword failure": Fraction(4, 20),
        "Sword fumble": Fraction(1, 20),
    }


def test_past_twenty_nothing_fails(bors):
    assert chances(bors, "roll bors sword --mod 8") == {
        "Sword critical": Fraction(4, 20),
        "Sword success": Fraction(16, 20),
    }


def test_an_affliction_lowers_the_chances(bors):
    bors.play("afflict bors melancholy --dice 3")
    assert chances(bors, "roll bors sword")["Sword success"] == Fraction(9, 20)
    assert "Sword 10 (15, -5 Melancholy)" in bors.play("odds roll bors sword")


def test_a_failed_trait_passes_to_its_opposite(bors):
    ends = chances(bors, "roll bors modest")
    assert ends["Modest failure, then Proud success"] == Fraction(6, 20) * Fraction(6, 20)
    assert ends["Modest failure, then Proud failure"] == Fraction(6, 20) * Fraction(12, 20)
    assert "Proud 7, if it comes to that" in bors.play("odds roll bors modest")


def test_madness_takes_a_failed_invocation_and_a_critical_crisis(bors):
    effects = chances(bors, "invoke bors hate sword", "effects")
    assert effects["Madness"] == Fraction(4, 20) * Fraction(1, 20)
    assert effects["Melancholy"] == Fraction(4, 20) * Fraction(15, 20)
    assert effects["Inspired: +5 to Sword for the scene"] == Fraction(15, 20)
    months = lengths(bors, "invoke bors hate sword", "Madness")
    assert months == {f"for {n} month{'s' * (n > 1)}": Fraction(1, 600) for n in range(1, 7)}


def test_a_crisis_that_is_the_knights_own_fault_cannot_be_escaped(bors):
    assert chances(bors, "crisis bors hate --own-fault") == {
        "Passion Crisis critical: Madness": Fraction(7, 20),
        "Passion Crisis success: Melancholy": Fraction(13, 20),
    }


def test_dice_that_have_fallen_give_the_chances_from_there_on(bors):
    assert chances(bors, "invoke bors hate sword --dice 19", "effects")["Madness"] == Fraction(1, 20)
    assert "left 4 over" in bors.refused("odds invoke bors hate sword --dice 3,4")


@pytest.mark.parametrize(("ours", "theirs"), [(15, 14), (3, 19), (24, 21), (0, 10)])
def test_an_opposed_roll_agrees_with_a_count_of_all_four_hundred_pairs(bors, ours, theirs):
    def height(die, value):
        total = die + max(value - 20, 0)
        return 99 if total >= 20 <= value or die == value else total if die < value else 0

    def end(one, other):
        if one == other:
            return "Ties" if one else "Both"
        return "Wins" if one > other else "partial" if one else "Loses"

    counted = Counter(end(height(a, ours), height(b, theirs)) for a, b in product(range(1, 21), repeat=2))

    ends = chances(bors, f"oppose bors sword Ogre {theirs} --mod {ours - 15}")

    found = {"partial" if "partial" in text else text.split()[0]: chance for text, chance in ends.items()}
    assert found == {text: Fraction(count, 400) for text, count in counted.items()}


def test_the_odds_of_an_offence_agree_with_playing_every_die(bors):
    bors.play("set bors honest 13")
    played = [bors.json(f"offend bors lie --dice {die} --dry-run")["entries"][0]["events"] for die in range(1, 21)]
    lost = sum(any(event["type"] == "HonorLost" for event in events) for events in played)
    assert chances(bors, "offend bors lie", "effects")["Honor -1"] == Fraction(lost, 20) == Fraction(13, 20)


def test_being_cast_out_is_among_the_risks(bors):
    bors.play("set bors honor 5")
    assert chances(bors, "offend bors lie", "effects")["Is cast out, with Honor below 5"] == Fraction(1, 2)


def test_an_obsession_of_two_dice_is_likeliest_at_seven(bors):
    values = lengths(bors, "roll bors generous --toward Gold", "Gains the Obsession Avarice (Gold)")
    assert values["at +7"] == Fraction(1, 20) * Fraction(10, 20) * Fraction(6, 36) == 6 * values["at +12"]


@pytest.mark.parametrize(
    "line",
    [
        "roll bors valorous --mod -18 --toward Wolves",
        "roll bors sword --against 9 --check",
        "oppose bors modest kay proud",
        "oppose bors hate bors merciful",
        "invoke bors hate valorous --in-action",
        "redeem bors fear",
        'cure kay melancholy --by bors --with "love family"',
        "honorable bors mercy",
        "offend bors murder --secret --note Hush",
    ],
)
def test_the_ends_sum_to_one_and_nothing_is_written(bors, line):
    bors.play("obsession bors fear Bears 6", "afflict kay melancholy --dice 3", "knight kin kay spouse bors")
    before = bors.path.read_bytes()
    assert sum(chances(bors, line).values()) == 1
    assert max(map(len, bors.play(f"odds {line}").splitlines())) <= 80
    assert bors.path.read_bytes() == before


def test_weighing_leaves_the_state_as_it_was(bors):
    store = Store(bors.path)
    campaign = history.load(store)[0]
    action = Invoke(min(campaign.people), "Hate (Saxons)", "Sword")
    assert sum(chance for chance, _ in falls(campaign, action)) == 1
    assert campaign == history.load(store)[0]
    store.close()


def test_knights_who_roll_together_have_each_their_own_odds(bors):
    found = bors.json("odds roll all sword")["odds"]
    assert [each["rolls"][0]["text"] for each in found] == ["Sir Bors rolls Sword 15", "Sir Kay rolls Sword 6"]
    assert "Name one knight" in bors.refused("odds roll all sword --dice 3")


def test_what_the_rules_forbid_has_no_odds_unless_it_is_forced(bors):
    bors.play("invoke bors hate sword --dice 3")
    assert "once a day" in bors.refused("odds invoke bors hate sword")
    assert chances(bors, "invoke bors hate sword --force", "effects")["Madness"] == Fraction(4, 20) * Fraction(2, 20)


def test_the_odds_can_be_those_of_an_earlier_entry(bors):
    bors.play("set bors sword 19")
    assert chances(bors, "roll bors sword --entry 3")["Sword success"] == Fraction(14, 20)


def test_the_odds_have_no_place_in_a_script(bors):
    (bors.folder / "evening.txt").write_text("odds roll bors sword\n")
    assert "records nothing" in bors.refused("run evening.txt")
