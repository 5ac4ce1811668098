"""How a roll may end, in words that leave out the dice, so that like ends can be counted together."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from chronicle.engine.fold import Happening
from events.base import Action, Event, Result
from events.pendragon.afflictions import AfflictionBegan, AfflictionLoomed, AfflictionProlonged, Cure, CureTried
from events.pendragon.honor import HonorableDeedDone, OffenceCommitted
from events.pendragon.passions import CrisisRolled, PassionInvoked
from events.pendragon.rolls import ContestDecided, FoeRolled, Oppose, Outcome, Pick, Rolled
from events.pendragon.statistics import ObsessionGained, Redemption, RedemptionTried
from events.pendragon.wounds import GiveFirstAid
from projections.wording import Namer, tell
from projections.wording.afflictions import CURES
from projections.wording.briefly import tell_of, value_rolled

Onset = AfflictionBegan | AfflictionLoomed | AfflictionProlonged
_RESULTS = tuple(Result)
_BEST_FIRST = {ContestDecided: get_args(Outcome), RedemptionTried: get_args(Redemption), CureTried: tuple(CURES)}


class Prospect(NamedTuple):
    rank: tuple[int, ...]  # for listing the best first
    rolls: tuple[str, ...]  # who rolls what, at which value
    end: str
    extremes: tuple[str, ...]  # the criticals and fumbles of a contest
    effects: tuple[tuple[str, str], ...]  # each with a detail, such as a length


class Wording:
    def __init__(self, name: Namer, action: Action) -> None:
        self._name = name
        # Where one knight alone has a part, the name is given once.
        self._several = isinstance(action, Cure | GiveFirstAid) or (
            isinstance(action, Oppose) and isinstance(action.second, Pick) and action.second.who != action.first.who
        )
        self._told: dict[Event, tuple[str, str]] = {}

    def prospect(self, events: Sequence[Event]) -> Prospect:
        """A contest ends in its outcome, and anything else in the results of its rolls."""
        decided = next((e for e in events if isinstance(e, ContestDecided | RedemptionTried | CureTried)), None)
        rank: list[int] = []
        rolls, ends, extremes, effects = [], [], [], []
        for event in events:
            if event not in self._told:
                self._told[event] = self._words(event)
            text, detail = self._told[event]
            if event is decided:
                rank.append(_BEST_FIRST[type(decided)].index(decided.outcome))
                ends.append(text)
            elif not isinstance(event, Rolled | FoeRolled):
                if text:
                    effects.append((text, detail))
            else:
                rolls.append(detail)
                if not decided:
                    rank.append(_RESULTS.index(event.roll.result))
                    ends.append(text)
                elif event.roll.result in (Result.CRITICAL, Result.FUMBLE):
                    extremes.append(text)
        end = ", then ".join(ends) or "There is no roll"
        if any(isinstance(event, CrisisRolled) for event in events):
            onsets = [event.kind for event in events if isinstance(event, Onset)]
            if onsets:
                end += f": {' and '.join(onsets)}"
        return Prospect(tuple(rank), tuple(rolls), end, tuple(extremes), tuple(effects))

    def _words(self, event: Event) -> tuple[str, str]:
        who = getattr(event, "who", 0)
        whose = f"{self._name(who)}: " if who and self._several else ""
        match event:
            case FoeRolled():
                return f"{event.foe}: {event.roll.result}", f"{event.foe} rolls {value_rolled(event.roll)}"
            case Rolled():
                what = "Passion Crisis" if isinstance(event, CrisisRolled) else event.stat
                verb = "invokes" if isinstance(event, PassionInvoked) else "rolls"
                return (
                    f"{whose}{what} {event.roll.result}",
                    f"{self._name(who)} {verb} {what} {value_rolled(event.roll)}",
                )
            case AfflictionBegan() | AfflictionProlonged() | AfflictionLoomed():
                when = {AfflictionLoomed: " when the scene ends", AfflictionProlonged: " again"}.get(type(event), "")
                # Misery ends by the calendar, and has no length to roll.
                length = f"for {event.span}" if event.span and event.kind != "Misery" else ""
                return f"{whose}{event.kind}{when}", length
            case ObsessionGained():
                return f"{whose}Gains the Obsession {event.stat}", f"at +{event.value}"
            case OffenceCommitted() | HonorableDeedDone():
                return "", ""
        if self._several and getattr(event, "outcome", "") != "neither" and not isinstance(event, CureTried):
            return "".join(tell([Happening(event)], self._name)), ""
        return "".join(tell_of(who, [Happening(event)], self._name)), ""
