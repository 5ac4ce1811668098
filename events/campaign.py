"""The campaign itself: its start, its clock, notes, secrets and house rules."""

from events.base import Action, Event, Span
from events.kinds import action, carries_its_entry, public


@action
class Begin(Action, frozen=True):
    title: str
    year: int
    forked_from: str = ""  # the last hash of the parent campaign
    copied: int = 0  # how many entries came from it


@action
class BeginScene(Action, frozen=True):
    title: str
    place: str = ""
    later: Span | None = None  # None: the next day, and nobody is counting


@action
class PassTime(Action, frozen=True):
    span: Span


@action
class BeginWinter(Action, frozen=True):
    pass


@action
class OpenYear(Action, frozen=True):
    pass


@action
class Note(Action, frozen=True):
    may_be_secret = everyday = True
    text: str
    about: tuple[int, ...] = ()
    everyone: bool = False
    things: tuple[int, ...] = ()


@action
class Reveal(Action, frozen=True):
    cause: int


@action
class ChangeHouseRule(Action, frozen=True):
    name: str
    value: int


@public
class CampaignBegan(Event, frozen=True):
    title: str
    year: int


@public
class SceneBegan(Event, frozen=True):
    title: str
    place: str = ""


@public
class SceneEnded(Event, frozen=True):
    pass


@public
class TimePassed(Event, frozen=True):
    span: Span
    counted: bool = False  # the Gamemaster gave the span, so this year shows its days


@public
class WinterBegan(Event, frozen=True):
    pass


@public
class YearOpened(Event, frozen=True):
    year: int


@carries_its_entry
@public
class Noted(Event, frozen=True):
    text: str
    others: tuple[int, ...] = ()
    things: tuple[int, ...] = ()


@public
class SecretRevealed(Event, frozen=True):
    """The sealed events of `cause` take effect here."""

    cause: int


@public
class HouseRuleChanged(Event, frozen=True):
    name: str
    value: int
