"""Places, threads, evenings, and what is hidden from the players.

A place is stored by its name, so that any scene can make one, and no scene depends on another.
"""

from msgspec.structs import replace

from events.base import About, Action, Event, Record
from events.kinds import action, carries_its_entry, gm_only, public, public_as


class Debt(Record, frozen=True):
    """Either party may be a character or a foe."""

    debtor: int
    creditor: int
    amount: int  # in denarii


@action
class AddPlace(Action, frozen=True):
    name: str
    within: str = ""
    hidden: bool = False


@action
class Describe(Action, frozen=True):
    subject: int
    text: str


@action
class Hide(Action, frozen=True):
    subject: int


@action
class Introduce(Action, frozen=True):
    subject: int


@action
class OpenThread(Action, frozen=True):
    title: str
    about: tuple[int, ...] = ()
    due: int | None = None
    hidden: bool = False
    debt: Debt | None = None


@action
class PutOffThread(Action, frozen=True):
    thread: int
    due: int


@action
class CloseThread(Action, frozen=True):
    thread: int
    outcome: str


@action
class BeginEvening(Action, frozen=True):
    title: str = ""


@action
class GoAway(Action, frozen=True):
    who: int


@action
class ComeBack(Action, frozen=True):
    who: int


@public_as(lambda event, screen: replace(event, hidden=False))
class PlaceAdded(Event, frozen=True):
    place: str
    within: str = ""
    hidden: bool = False


class Naming(Event, frozen=True):
    """Of one character or one thing."""

    other: int = 0
    thing: int = 0

    @property
    def subject(self) -> int:
        return self.other or self.thing


@public
class Described(Naming, frozen=True):
    text: str = ""


@gm_only
class Hidden(Naming, frozen=True):
    pass


@public
class Introduced(Naming, frozen=True):
    pass


@public
class ThreadOpened(Event, frozen=True):
    """`others` and `things` are what it is about."""

    thing: int
    title: str
    others: tuple[int, ...] = ()
    things: tuple[int, ...] = ()
    due: int | None = None
    debt: Debt | None = None


@public
class ThreadPutOff(Event, frozen=True):
    thing: int
    due: int


@carries_its_entry
@public
class DebtRepaid(Event, frozen=True):
    thing: int
    amount: int
    others: tuple[int, ...] = ()


@public
class ThreadClosed(Event, frozen=True):
    thing: int
    outcome: str
    others: tuple[int, ...] = ()


@public
class EveningBegan(Event, frozen=True):
    title: str = ""


@public
class WentAway(About, frozen=True):
    pass


@public
class CameBack(About, frozen=True):
    pass
