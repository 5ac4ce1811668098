from hypothesis import given, settings
from hypothesis import strategies as st

from chronicle import calendar
from chronicle.arithmetic import divide
from events.base import Span


def test_play_opens_on_a_tuesday_in_508():
    assert calendar.date_text(calendar.spring(508)) == "Tuesday 1 April 508"


def test_every_fourth_year_leaps_even_at_a_century():
    assert calendar.date(calendar.midnight(500, 3, 1) - 1) == (500, 2, 29)
    assert calendar.date(calendar.midnight(501, 3, 1) - 1) == (501, 2, 28)


def test_a_month_from_the_31st_ends_with_the_shorter_month():
    assert calendar.date(calendar.later(calendar.midnight(508, 5, 31), Span(1, "months"))) == (508, 6, 30)


@settings(derandomize=True, database=None, deadline=None)
@given(st.integers(1, 9999), st.integers(1, 12), st.integers(1, 28))
def test_a_date_survives_the_clock(year, month, day):
    assert calendar.date(calendar.midnight(year, month, day)) == (year, month, day)


def test_halves_round_up():
    assert [divide(n, 2) for n in (1, 3, 5)] == [1, 2, 3]
    assert [divide(n, 4) for n in (5, 6, 7)] == [1, 2, 2]
