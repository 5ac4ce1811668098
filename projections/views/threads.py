"""The threads of the story, and which are due."""

from msgspec import Struct

from chronicle.engine.state import Campaign
from chronicle.money import money_text
from chronicle.names import either
from chronicle.world.state import Thread


class Link(Struct, frozen=True):
    """Someone or something that has a page of its own."""

    id: int
    name: str
    remark: str = ""


class ThreadRow(Struct):
    id: int
    title: str
    status: str  # open, due or closed
    due: int | None
    owed: int | None  # in denarii; None if it is no debt
    debtor: Link | None
    creditor: Link | None
    about: list[Link]
    opened: int
    closed: int | None
    outcome: str
    hidden: bool
    entry: int
    overdue: bool  # it was due before this year

    def when_due(self) -> str:
        return f"due since {self.due}" if self.overdue else f"due in {self.due}"

    def owing(self) -> str:
        assert self.debtor and self.creditor
        if self.closed:
            return f"{self.debtor.name} owed {self.creditor.name}"
        return f"{self.debtor.name} owes {self.creditor.name} {money_text(self.owed or 0)}"

    def summary(self) -> str:
        """All but its title, in a line."""
        said = []
        if self.debtor:
            said.append(self.owing())
        elif self.about:
            said.append(either([each.name for each in self.about], "and"))
        if self.closed:
            said.append(f"closed in {self.closed}: {self.outcome}")
        elif self.due:
            said.append(self.when_due())
        if self.hidden:
            said.append("hidden")
        return "; ".join(said)

    def __str__(self) -> str:
        return f"{self.title} ({said})" if (said := self.summary()) else self.title


def link(campaign: Campaign, which: int, remark: str = "") -> Link:
    return Link(which, campaign.name_of(which), remark)


def row(campaign: Campaign, thread: Thread) -> ThreadRow:
    is_debt = bool(thread.debtor)
    return ThreadRow(
        thread.id,
        thread.name,
        thread.status(campaign.year),
        thread.due,
        (thread.owed if thread.closed is None else 0) if is_debt else None,
        link(campaign, thread.debtor) if is_debt else None,
        link(campaign, thread.creditor) if is_debt else None,
        [link(campaign, each) for each in thread.about if each in campaign.people or each in campaign.things],
        thread.opened,
        thread.closed,
        thread.outcome,
        not campaign.hidden.isdisjoint((thread.id, *thread.hidden_with())),
        thread.entry,
        thread.status(campaign.year - 1) == "due",
    )


def threads(campaign: Campaign, closed: bool = False, about: int = 0) -> list[ThreadRow]:
    """In the order of opening."""
    wanted = (thread for thread in campaign.every(Thread) if closed or thread.closed is None)
    return [row(campaign, thread) for thread in wanted if not about or about in thread.about]
