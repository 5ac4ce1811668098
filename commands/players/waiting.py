"""A call for a roll is no entry. It waits in the locker until the log shows that it is over."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from chronicle.engine import history
from chronicle.engine.log import Log
from chronicle.engine.state import Campaign
from commands.definition import Request
from events.base import Action, Event
from events.campaign import SceneEnded
from events.pendragon.fights import BeginRound, Captured, Defeated, Fight
from events.pendragon.knights import KnightDied
from events.pendragon.rolls import MakeRoll


class Call(Struct, frozen=True):
    """Of one knight. Whoever answers it gives the roll or the exchange, with these values of the Gamemaster's."""

    who: int
    stat: str
    values: dict[str, Any]
    after: int  # the last entry when it was made
    against: str = ""  # in an exchange, the other side, as the players know them
    only_foe: int = 0  # the other side, if there is just one such

    @property
    def command(self) -> str:
        return "fight" if self.against else "roll"

    def is_for(self, who: int, stat: str | None) -> bool:
        """With no Statistic, any exchange."""
        return self.who == who and (None if self.against else self.stat) == stat

    def is_ended_by(self, event: Event) -> bool:
        """The scene is over, or one side of it is out of the fight."""
        match event:
            case Defeated():
                out = event.thing or event.other
            case Captured():
                out = event.captive
            case KnightDied():
                return event.who in (self.who, self.only_foe)
            case _:
                return isinstance(event, SceneEnded)
        return bool(self.against) and out in (self.who, self.only_foe)

    def text(self, gm: bool = False) -> str:
        other = self.values["foe"] if gm and self.against else self.against
        said = f"{self.stat} against {other}" if other else self.stat
        if gm and "toward" in self.values:
            said += f" toward {self.values['toward']}"
        return f"{said}, at {self.values['mod']:+}" if self.values.get("mod") else said

    def whose(self, campaign: Campaign) -> dict[str, str]:
        """The values that name the knight and what is rolled, which are all that a player sends."""
        return {"knights": campaign.handle(self.who), "skill" if self.against else "stat": self.stat}

    def request(self, campaign: Campaign) -> Request:
        return Request(self.command, self.whose(campaign) | self.values)


def waiting(calls: dict[str, Call], log: Log, campaign: Campaign) -> dict[str, Call]:
    """Those that nobody has answered, in a scene that goes on. An answer that is undone is asked for again."""
    left = {name: call for name, call in calls.items() if call.who in campaign.people and call.after <= log.head}
    if not left:
        return left
    since = min(call.after for call in left.values())
    for entry in history.Order(log.corrections(since, log.head)).arrange(log.entries(since)):
        rolled = [] if entry.late or entry.after else list(_rolled(entry.action))
        for name, call in list(left.items()):
            is_over = any(map(call.is_ended_by, entry.events)) or any(call.is_for(*each) for each in rolled)
            if is_over and call.after < entry.identity:
                del left[name]
        if not left:
            break
    return left


def _rolled(action: Action | None) -> Iterator[tuple[int, str | None]]:
    if isinstance(action, MakeRoll):
        yield from ((pick.who, pick.stat) for pick in action.picks)
    elif isinstance(action, Fight):
        yield from ((attack.who, None) for attack in action.attacks)
    elif isinstance(action, BeginRound):
        yield from _rolled(action.fight)
