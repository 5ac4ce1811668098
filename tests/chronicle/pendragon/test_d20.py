from collections import Counter

import pytest

from chronicle.pendragon.rolls import d20
from events.base import Result, Roll

VALUES = range(-5, 41)


def rolled(die, value):
    return Roll(die, value, d20.resolve(die, value))


@pytest.mark.parametrize("value", VALUES)
def test_every_die_is_read_by_the_ruling(value):
    if value <= 0:
        faces = ["failure"] * (19 + value) + ["fumble"] * (1 - value)
    elif value < 20:
        faces = ["success"] * (value - 1) + ["critical"] + ["failure"] * (19 - value) + ["fumble"]
    else:
        criticals = min(value - 19, 20)
        faces = ["success"] * (20 - criticals) + ["critical"] * criticals
    assert [d20.resolve(die, value) for die in range(1, 21)] == faces


def test_a_higher_value_is_never_worse():
    counts = [Counter(d20.resolve(die, value) for die in range(1, 21)) for value in VALUES]
    successes = [count[Result.SUCCESS] + count[Result.CRITICAL] for count in counts]
    fumbles = [count[Result.FUMBLE] for count in counts]
    assert successes == sorted(successes)
    assert fumbles == sorted(fumbles, reverse=True)


@pytest.mark.parametrize(
    ("first", "second", "outcome"),
    [
        ((5, 5), (18, 19), "win"),
        ((5, 5), (19, 19), "tie"),
        ((9, 15), (8, 15), "win"),
        ((8, 15), (9, 15), "partial"),
        ((16, 15), (1, 15), "loss"),
        ((8, 15), (8, 12), "tie"),
        ((16, 15), (20, 15), "neither"),
        ((8, 24), (11, 15), "win"),
    ],
)
def test_opposed_rolls(first, second, outcome):
    assert d20.opposed(rolled(*first), rolled(*second)) == outcome


def test_at_most_one_side_wins():
    rolls = [rolled(die, value) for die in range(1, 21) for value in (-2, 7, 15, 20, 26)]
    mirror = {"win": {"partial", "loss"}, "partial": {"win"}, "loss": {"win"}, "tie": {"tie"}, "neither": {"neither"}}
    assert all(d20.opposed(b, a) in mirror[d20.opposed(a, b)] for a in rolls for b in rolls)


@pytest.mark.parametrize(("die", "outcome"), [(8, "win"), (7, "partial"), (13, "loss")])
def test_a_fixed_number_must_be_beaten(die, outcome):
    assert d20.against_fixed(rolled(die, 12), 7) == outcome


def test_a_critical_beats_any_fixed_number():
    assert d20.against_fixed(rolled(3, 3), 30) == "win"
