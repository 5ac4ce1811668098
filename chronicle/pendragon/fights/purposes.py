"""Whose die it is, in a fight: each one's purpose begins with these words."""

from chronicle.refusal import DieMissing, Option
from events.base import Formula

KNIGHTS, FOES = "the knight's ", "the foe's "


def is_foes_die(purpose: str) -> bool:
    """The foe is the side that is named second, with a sheet or without."""
    return purpose.startswith(FOES)


class DamageMissing(DieMissing):
    """None of a blow's dice has been given, so its total would serve as well."""

    def __init__(self, purpose: str, knight: int, question: str, dice: Formula) -> None:
        option = Option("other-damage" if is_foes_die(purpose) else "damage")
        way_on = "Add them to ", Option("dice"), ", or give their total with ", option, "."
        super().__init__(purpose, 6, "its dice were not given", *way_on)
        self.knight = knight  # whose exchange it is
        self.question, self.dice = question, dice
