"""Places and threads, as things stand."""

from chronicle.engine.state import Campaign, Thing
from chronicle.names import place_id


class Place(Thing, kw_only=True, tag="place", gc=False):
    noun = "place"
    stand_in = "somewhere"

    within: int = 0

    def may_be_hidden(self) -> bool:
        return True


class Thread(Thing, kw_only=True, tag="thread"):
    """A promise, a quest, a feud or a debt. Its name is its title."""

    noun = "thread"
    is_mentioned = False

    opened: int
    about: list[int] = []  # a debt's first parties among them
    due: int | None = None
    closed: int | None = None
    outcome: str = ""
    debtor: int = 0
    creditor: int = 0
    owed: int = 0  # in denarii
    veiled_by: tuple[int, ...] = ()  # a debt's first parties; or all that it is about, if that was all hidden

    def status(self, year: int) -> str:
        if self.closed is not None:
            return "closed"
        return "due" if self.due is not None and self.due <= year else "open"

    def is_alive(self, year: int | None = None) -> bool:
        return self.closed is None

    def may_be_hidden(self) -> bool:
        return True

    def hidden_with(self) -> tuple[int, ...]:
        return self.veiled_by

    def told_apart(self, campaign: Campaign) -> str:
        if self.debtor:
            return f"{campaign.name_of(self.debtor)} to {campaign.name_of(self.creditor)}, {self.opened}"
        return f"opened {self.opened}"


def place_called(campaign: Campaign, name: str) -> Place | None:
    place = campaign.things.get(place_id(name))
    return place if isinstance(place, Place) else None


def make_place(campaign: Campaign, name: str) -> Place:
    if not (place := place_called(campaign, name)):
        place = Place(id=place_id(name), name=name, entry=campaign.entry)
        campaign.things[place.id] = place
    return place


def outward(campaign: Campaign, place: int) -> list[int]:
    """The place, the one that it lies within, and so on."""
    found: list[int] = []
    while place not in found and isinstance(here := campaign.things.get(place), Place):
        found.append(place)
        place = here.within
    return found


def open_debts(campaign: Campaign, who: int) -> list[Thread]:
    """What they owe, and what is owed to them."""
    return [debt for debt in campaign.every(Thread) if debt.closed is None and who in (debt.debtor, debt.creditor)]


def pass_debts(campaign: Campaign, leaver: int, heir: int) -> None:
    """For the applier of an inheritance. Nobody owes themselves."""
    for debt in open_debts(campaign, leaver):
        if debt.debtor == leaver:
            debt.debtor = heir
        else:
            debt.creditor = heir
        if debt.debtor == debt.creditor:
            debt.closed, debt.outcome = campaign.year, "Ended by the inheritance"
        elif heir not in debt.about:
            debt.about.append(heir)
