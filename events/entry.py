"""An Entry is one action with all that followed from it, and is stored as one row."""

from typing import TYPE_CHECKING, Union

import events.systems  # noqa: F401
from events.base import Action, Die, Event, Record
from events.corrections import Redo, Strike, Undo

FORMAT = 1


def kinds(base: type) -> list[type]:
    """The classes that are stored: those that nothing else builds on."""
    built_on: list[type] = base.__subclasses__()
    return [leaf for kind in built_on for leaf in kinds(kind) or [kind]]


if TYPE_CHECKING:
    AnyAction = Action
    AnyEvent = Event
else:
    AnyAction, AnyEvent = Union[*kinds(Action)], Union[*kinds(Event)]


class Entry(Record, frozen=True):
    format: int
    rules: int  # the revision of the rules that decided it
    number: int
    batch: int  # the number of the first entry that the same command wrote
    year: int
    day: int  # of the year; a label, never a sort key
    recorded: str
    action: AnyAction
    events: tuple[AnyEvent, ...]
    winter: bool = False
    dice: tuple[Die, ...] = ()
    ids: tuple[int, ...] = ()  # of the characters that it brought in
    note: str = ""
    gm_note: str = ""
    secret: bool = False
    forced: bool = False
    late: bool = False  # it stands at the end of its year's phase
    after: int = 0  # it stands after this entry
    amends: int = 0  # it stands in place of this entry
    why: str = ""  # the reason for a correction
    source: str = ""  # marks an imported sheet or row, so that it is taken only once

    @property
    def identity(self) -> int:
        """The number by which other entries know this one, however often it is amended."""
        return self.amends or self.number

    @property
    def is_correction(self) -> bool:
        return bool(self.late or self.after or self.amends) or isinstance(self.action, Undo | Redo | Strike)
