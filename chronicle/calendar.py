"""The game's clock: whole hours, on the Julian calendar."""

from events.base import Span

DAY = 24
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_HOURS = {"hours": 1, "days": DAY, "weeks": 7 * DAY}


def midnight(year: int, month: int, day: int) -> int:
    # Counting from March puts the leap day last; the constants give the Julian day number.
    years, months = divmod((year + 4800) * 12 + month - 3, 12)
    return (day + (153 * months + 2) // 5 + 365 * years + years // 4 - 32083) * DAY


def date(clock: int) -> tuple[int, int, int]:
    days = clock // DAY + 32082
    years = (4 * days + 3) // 1461
    days -= 1461 * years // 4
    months = (5 * days + 2) // 153
    return years - 4800 + months // 10, (months + 2) % 12 + 1, days - (153 * months + 2) // 5 + 1


def spring(year: int) -> int:
    return midnight(year, 4, 1)


def midwinter(year: int) -> int:
    return midnight(year, 12, 31)


def last_hour(year: int) -> int:
    return midwinter(year) + DAY - 1


def day_of_year(clock: int, year: int) -> int:
    return (clock - midnight(year, 1, 1)) // DAY + 1


def later(clock: int, span: Span) -> int:
    if span.unit in _HOURS:
        return clock + span.amount * _HOURS[span.unit]
    year, month, day = date(clock)
    month += span.amount * (12 if span.unit == "years" else 1)
    return min(midnight(year, month, day), midnight(year, month + 1, 0)) + clock % DAY


def days_until(clock: int, end: int) -> int:
    """Rounded up."""
    return (end - clock + DAY - 1) // DAY


def until_next_sunday(clock: int) -> int:
    """In days; on a Sunday, seven."""
    return (6 - clock // DAY) % 7 or 7


def date_text(clock: int) -> str:
    year, month, day = date(clock)
    return f"{WEEKDAYS[clock // DAY % 7]} {day} {MONTHS[month - 1]} {year}"


def sundays(since: int, until: int) -> int:
    """How many Sundays begin between the two times."""
    return (until // DAY + 1) // 7 - (since // DAY + 1) // 7
