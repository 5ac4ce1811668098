"""A table of chances."""

from collections.abc import Iterator
from fractions import Fraction

from chronicle.arithmetic import divide
from projections.render.layout import table, wrap
from projections.views.odds import Chance, Odds

_WIDEST_FRACTION = 25  # one of many dice would crowd out the words


def lines(found: Odds) -> Iterator[str]:
    for roll in found.rolls:
        yield from wrap(roll.text + (", if it comes to that" if roll.fraction != "1" else ""), "  ", "")
    if found.rolls:
        yield ""
    effects = [("", "", ""), ("", "", "What may come of it"), *_cells(found.effects)] if found.effects else []
    yield from table(("Chance", "Exactly", "How it ends"), [*_cells(found.ends), *effects], numeric=(0, 1))


def _cells(chances: list[Chance]) -> Iterator[tuple[str, str, str]]:
    def row(chance: Chance, text: str) -> tuple[str, str, str]:
        exactly = chance.fraction if len(chance.fraction) <= _WIDEST_FRACTION else ""
        return _percent(Fraction(chance.fraction)), exactly, text

    for chance in chances:
        parts = chance.parts
        yield row(chance, f"{chance.text} {parts[0].text}" if len(parts) == 1 else chance.text)
        if len({part.fraction for part in parts}) > 1:
            yield from (row(part, f"  {part.text}") for part in parts)
        elif len(parts) > 1:
            yield row(parts[0], f"  {parts[0].text}, and so for each up to {parts[-1].text.partition(' ')[2]}")


def _percent(chance: Fraction) -> str:
    """What may happen never reads as 0%, nor what may not as 100%."""
    hundredths = divide(chance.numerator * 10_000, chance.denominator)
    if hundredths in (0, 10_000) and chance != 1:
        return ">99.99%" if hundredths else "<0.01%"
    return f"{hundredths / 100:.2f}%"
