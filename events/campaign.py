"""The campaign itself: its start, its clock, notes, secrets and house rules."""

from events.base import Action, Event, Span


class Begin(Action, frozen=True):
    title: str
    year: int
    forked_from: str = ""  # the last hash of the parent campaign
    copied: int = 0  # how many entries came from it


class BeginScene(Action, frozen=True):
    title: str
    place: str = ""
    later: Span | None = None  # None: the next day, and nobody is counting


class PassTime(Action, frozen=True):
    span: Span


class BeginWinter(Action, frozen=True):
    pass


class OpenYear(Action, frozen=True):
    pass


class Note(Action, frozen=True):
    may_be_secret = True
    text: str
    about: tuple[int, ...] = ()


class Reveal(Action, frozen=True):
    cause: int


class ChangeHouseRule(Action, frozen=True):
    name: str
    value: int


class CampaignBegan(Event, frozen=True):
    title: str
    year: int


class SceneBegan(Event, frozen=True):
    title: str
    place: str = ""


class SceneEnded(Event, frozen=True):
    pass


class TimePassed(Event, frozen=True):
    span: Span
    counted: bool = False  # the Gamemaster gave the span, so this year shows its days


class WinterBegan(Event, frozen=True):
    pass


class YearOpened(Event, frozen=True):
    year: int


class Noted(Event, frozen=True):
    text: str
    others: tuple[int, ...] = ()


class SecretRevealed(Event, frozen=True):
    """The sealed events of `cause` take effect here."""

    cause: int


class HouseRuleChanged(Event, frozen=True):
    name: str
    value: int
