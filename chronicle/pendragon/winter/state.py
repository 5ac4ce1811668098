"""How far a knight is with the Winter's steps."""

from msgspec import Struct

from chronicle.pendragon.tables import GAMEMASTERS_STEPS, STEPS
from events.pendragon.winter import Step


class WinterSteps(Struct, omit_defaults=True):
    steps: set[Step] = set()  # taken this Winter
    deferred: tuple[Step, ...] = ()
    owed: dict[int, list[Step]] = {}  # by year
    routine: set[Step] = set()  # of the steps taken, those in which the Gamemaster said nothing, and may yet
    apart: set[Step] = set()  # and those that leave the player's earlier steps open

    def later_than(self, step: Step) -> list[Step]:
        """The steps that have been taken, and that close this one."""
        return [later for later in STEPS[STEPS.index(step) + 1 :] if later in self.steps and later not in self.apart]

    def is_in_turn(self, step: Step) -> bool:
        """Neither it nor any later step has been taken this Winter."""
        return step not in self.steps and not self.later_than(step)

    def may_take(self, step: Step) -> bool:
        return step not in self.steps if step in GAMEMASTERS_STEPS else self.is_in_turn(step)
