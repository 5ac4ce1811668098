"""Reading dice as they are written."""

import re

from chronicle.refusal import Refusal
from events.base import Formula

MOST_DICE = 100


def read_formula(text: str) -> Formula | None:
    """From d20 or 3d6+2. None if it is not dice at all."""
    parts = re.fullmatch(r"([0-9]{0,6})d([0-9]{1,6})([+-][0-9]{1,3})?", "".join(text.lower().split()))
    if not parts:
        return None
    formula = Formula(int(parts[1] or 1), int(parts[2]), int(parts[3] or 0))
    if not (1 <= formula.count <= MOST_DICE and 2 <= formula.sides <= 100):
        raise Refusal(f"{text} cannot be rolled.", f"Give 1 to {MOST_DICE} dice, of 2 to 100 sides.")
    return formula
