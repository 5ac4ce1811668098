"""The history of a manor, a horse or an item: who had it, from whom, and how it was lost."""

from msgspec import Struct

from chronicle.engine.fold import Happening, Moment
from chronicle.engine.state import Campaign
from chronicle.pendragon.estate.state import Possession
from events.pendragon.estate import Kind, Passing, ThingGained, ThingLost
from projections.reading import Reading
from projections.wording import Namer
from projections.wording.estate import details_text


class Tenure(Struct):
    """One owner's time with it."""

    who: int
    name: str
    entry: int
    year: int
    came: str  # as in "Inherited from Sir Ector"; empty for its first owner
    until_entry: int | None = None
    until_year: int | None = None
    went: str = ""  # as in "Given to Sir Kay", or how it was lost


class ThingToday(Struct):
    id: int
    name: str
    kind: Kind
    details: str
    owner: int  # 0 if it is lost; for the players, also if one of the Gamemaster's people has it
    former_names: list[str]


def thing_today(campaign: Campaign, which: int) -> ThingToday:
    thing = campaign.thing(which, Possession)
    details = thing.details
    return ThingToday(thing.id, thing.name, details.kind, details_text(details), thing.owner, thing.former_names)


class ThingHistories:
    """Of every thing. Give it each happening in turn."""

    def __init__(self) -> None:
        self._passings: dict[int, list[tuple[int, int, ThingGained | ThingLost]]] = {}

    def add(self, moment: Moment, happening: Happening) -> None:
        if isinstance(event := happening.event, ThingGained | ThingLost):
            self._passings.setdefault(event.thing, []).append((moment.entry.number, moment.entry.year, event))

    def rows(self, which: int, name: Namer) -> list[Tenure]:
        tenures: list[Tenure] = []
        for entry, year, event in self._passings.get(which, ()):
            if isinstance(event, ThingGained):
                came = f"{_CAME[event.how]} {name(event.other)}" if event.how else ""
                tenures.append(Tenure(event.who, name(event.who), entry, year, came))
            else:
                last = tenures[-1]
                last.until_entry, last.until_year = entry, year
                last.went = f"{_WENT[event.how]} {name(event.other)}" if event.how in _WENT else event.reason
        return tenures


_CAME: dict[Passing, str] = {"gift": "Given by", "inheritance": "Inherited from"}
_WENT: dict[Passing, str] = {"gift": "Given to", "inheritance": "Left to"}


class Holding(Struct):
    thing: ThingToday
    tenures: list[Tenure]


def holdings(reading: Reading, who: int = 0) -> list[Holding]:
    """Every thing that there has been, or that this knight has ever had, in the order of their coming."""
    histories, campaign = ThingHistories(), reading.state
    for _, moment in reading.walk():
        for happening in moment.happenings:
            histories.add(moment, happening)
    things = campaign.every(Possession)
    found = (Holding(thing_today(campaign, each.id), histories.rows(each.id, campaign.name_of)) for each in things)
    return [each for each in found if not who or any(tenure.who == who for tenure in each.tenures)]
