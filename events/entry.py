"""An Entry is one action with all that followed from it, and is stored as one row."""

from typing import TYPE_CHECKING, Union

import events.topics  # noqa: F401
from events.base import Action, Die, Event, Record
from events.corrections import Redo, Strike, Undo
from events.kinds import ACTIONS, EVENTS, action

FORMAT = 2


# It may hold any action, so it stands where all the kinds are known.
@action
class ForEach(Action, frozen=True):
    """The same action for several characters, in turn."""

    actions: "tuple[AnyAction, ...]"
    everyone: bool = False


if TYPE_CHECKING:
    AnyAction = Action
    AnyEvent = Event
else:
    AnyAction, AnyEvent = Union[*ACTIONS], Union[*EVENTS]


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
    ids: tuple[int, ...] = ()  # of the characters and things that it brought in
    note: str = ""
    gm_note: str = ""
    secret: bool = False
    forced: bool = False
    late: bool = False  # it stands at the end of its year's phase
    after: int = 0  # it stands after this entry
    amends: int = 0  # it stands in place of this entry
    why: str = ""  # the reason for a correction
    source: str = ""  # marks an imported sheet or row, so that it is taken only once
    by: str = ""  # the player who made it; empty for the Gamemaster
    rollers: tuple[int, ...] = ()  # whose each die is, where several rolled
    moved: int = 0  # it is that entry, recorded again in another place
    trimmed: bool = False  # it is an amendment with only those of the original's events that have not lapsed
    request: str = ""  # on a batch's first entry: a digest of its sender and their id, so that a retry records nothing

    @property
    def identity(self) -> int:
        """The number by which other entries know this one, however often it is amended."""
        return self.amends or self.number

    @property
    def is_correction(self) -> bool:
        return bool(self.late or self.after or self.amends) or isinstance(self.action, Undo | Redo | Strike)
