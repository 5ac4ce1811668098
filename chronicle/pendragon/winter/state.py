"""How far a knight is with the Winter's steps."""

from msgspec import Struct

from chronicle.pendragon.tables import STEPS
from events.pendragon.winter import Step


class WinterSteps(Struct, omit_defaults=True):
    steps: set[Step] = set()  # taken this Winter
    deferred: tuple[Step, ...] = ()
    owed: dict[int, list[Step]] = {}  # by year

    def may_take(self, step: Step) -> bool:
        """Neither it nor any later step has been taken this Winter."""
        return self.steps.isdisjoint(STEPS[STEPS.index(step) :])
