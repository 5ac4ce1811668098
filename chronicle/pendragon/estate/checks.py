"""What must always hold of purses and possessions."""

from collections import Counter
from collections.abc import Iterator

from chronicle.engine.fold import Moment
from chronicle.engine.state import Campaign
from chronicle.money import money_text
from chronicle.pendragon.estate.state import Possession
from chronicle.pendragon.person import Person
from events.pendragon.estate import MoneyChanged


class EstateCheck:
    """Give it each moment in turn, and then the state that they led to."""

    def __init__(self) -> None:
        self._sums: Counter[int] = Counter()
        self._unbalanced: list[int] = []

    def add(self, moment: Moment) -> None:
        passed = 0
        for happening in moment.happenings:
            if type(event := happening.event) is MoneyChanged:
                self._sums[event.who] += event.amount
                if event.source in ("gift", "bequest", "inheritance"):
                    passed += event.amount
        if passed:
            self._unbalanced.append(moment.entry.number)

    def faults(self, campaign: Campaign) -> Iterator[tuple[int, str]]:
        """Each with its entry."""
        for entry in self._unbalanced:
            yield entry, "What one purse pays is not what the other gets."
        holders: dict[int, list[int]] = {}
        for knight in campaign.everyone(Person):
            if (money := knight.estate.money) != (total := self._sums[knight.id]):
                yield knight.entry, f"{knight.name} has {money_text(money)}, but a ledger of {money_text(total)}."
            for which in knight.estate.things:
                holders.setdefault(which, []).append(knight.id)
        for thing in campaign.every(Possession):
            if holders.get(thing.id, [0]) != [thing.owner]:
                yield thing.entry, f"{thing.name} does not have just one owner."
