"""How hurt someone is."""

from msgspec import Struct


class Health(Struct, omit_defaults=True):
    wounds: int = 0
    felled: bool = False  # by a Major Wound, until the scene ends
    sundays: int = 0  # that have passed, and have yet to heal anything
    wintered: bool = False  # the year has turned, and has yet to heal the wounds

    def end_scene(self) -> None:
        self.felled = False
