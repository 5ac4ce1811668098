"""What only an import records."""

from events.base import Action, Event, Record, Span
from events.kinds import action, gm_only
from events.pendragon.afflictions import Affliction
from events.pendragon.honor import Ideal, Sentence


class Suffered(Record, frozen=True):
    kind: Affliction
    left: Span
    passion: str = ""


class Inspiration(Record, frozen=True):
    passion: str
    stat: str
    bonus: int
    impassioned: bool = False


@action
class CarryOver(Action, frozen=True):
    """The state in which a knight arrives. It all befell them elsewhere, so it rolls no dice and brings no Glory."""

    who: int
    wounds: int = 0
    money: int = 0
    afflictions: tuple[Suffered, ...] = ()
    inspirations: tuple[Inspiration, ...] = ()
    sentences: tuple[Sentence, ...] = ()
    forfeited: tuple[Ideal, ...] = ()
    hermit: bool = False


@action
class KeepAnswers(Action, frozen=True):
    """An entry's `source` has the answers to an import's questions. This is for those that no other entry carries."""


@gm_only
class AnswersKept(Event, frozen=True):
    pass
