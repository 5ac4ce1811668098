import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chronicle.money import MOST_POUNDS, POUND, money_text, read_money
from chronicle.refusal import Refusal
from commands.params import MONEY, Money


@pytest.mark.parametrize(
    ("text", "denarii"),
    [
        *[(six, 1440) for six in ("6", "£6", "6L", "6£", "£ 6", "6 pounds", "6.00", "1440d")],
        *[("2.5", 600), (".5", 120), ("0.333", 80), ("120d", 120), ("120 d.", 120), ("£1,000", 240_000), ("0", 0)],
        *[("£2 60d", 540), ("2L60d", 540), ("£2, 60d", 540), ("£1 5s 3d", 303), ("£2 240d", 720)],
    ],
)
def test_money_is_read_as_it_is_written(text, denarii):
    assert read_money(text) == denarii


@pytest.mark.parametrize(
    "text", ["", "£", "lots", "-2", "2,5", "2 60", "£120d", "2.5d", "1e3", "2d6", "1000001", "9" * 5000]
)
def test_anything_else_is_refused(text):
    with pytest.raises(Refusal):
        read_money(text)


@settings(max_examples=100, derandomize=True, database=None)
@given(st.integers(0, MOST_POUNDS * POUND))
def test_what_is_written_reads_back_and_an_amount_is_never_taken_for_pounds_twice(denarii):
    assert read_money(money_text(denarii)) == denarii
    assert MONEY.convert(denarii, None, None) == denarii


def test_an_amount_in_a_line_ends_where_the_reason_begins():
    assert [Money.extent(line.split()) for line in ("£2 60d A cloak", "2 A cloak", "6 2 horses", "2d6 Loot")] == [
        2,
        1,
        1,
        1,
    ]
