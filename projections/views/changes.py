"""What differs between two states of a campaign."""

from msgspec import Struct

from chronicle.engine.state import Campaign, Thing
from chronicle.money import money_text
from chronicle.pendragon.derived import captor_of
from chronicle.pendragon.person import Person
from chronicle.world.state import Thread
from projections.views.sheet import values_of
from projections.views.sheet.model import figure


class Change(Struct, frozen=True):
    name: str  # of the character; empty for the campaign itself
    what: str
    before: int | str | None
    after: int | str | None

    def __str__(self) -> str:
        said = f"{self.what} {figure(self.before)} → {figure(self.after)}"
        return f"{self.name}: {said}" if self.name else said


def changes(before: Campaign, after: Campaign) -> list[Change]:
    found = _differences("", _facts(before), _facts(after))
    # A sheet shows what is owned.
    holders = {thing.holder() for which, thing in after.things.items() if thing != before.things.get(which)}
    for who in before.people | after.people:
        was, now = before.people.get(who), after.people.get(who)
        if was and now and type(was) is type(now):
            if was.away != now.away:
                found.append(Change(now.name, "away", *(("no", "yes") if now.away else ("yes", "no"))))
            if isinstance(was, Person) and isinstance(now, Person):
                captors = captor_of(before, was) or None, captor_of(after, now) or None
                if captors[0] != captors[1]:
                    found.append(Change(now.name, "captor", *captors))
            if was != now or who in holders:
                found += _differences(now.name, values_of(before, was), values_of(after, now))
        else:
            found += [Change(was.name, "in the chronicle", "yes", "no")] if was else []
            found += [Change(now.name, "in the chronicle", "no", "yes")] if now else []
    for which in before.things | after.things:
        old, new = before.things.get(which), after.things.get(which)
        if isinstance(thread := new or old, Thread) and old != new:
            found += _differences(thread.name, _of_thread(before, old), _of_thread(after, new))
    for which in sorted(before.hidden ^ after.hidden):
        if before.name_of(which) == after.name_of(which):
            said = ("no", "yes") if which in after.hidden else ("yes", "no")
            found.append(Change(after.name_of(which), "hidden", *said))
    return found


def _of_thread(campaign: Campaign, thread: Thing | None) -> dict[str, int | str]:
    if not isinstance(thread, Thread):
        return {}
    facts: dict[str, int | str] = {"thread": thread.status(campaign.year)}
    if thread.debtor:
        facts |= {"owed": money_text(thread.owed), "owed by": campaign.name_of(thread.debtor)}
    if thread.due:
        facts["due"] = str(thread.due)
    return facts


def _facts(campaign: Campaign) -> dict[str, int | str]:
    return {
        "Title": campaign.title,
        "Year": campaign.date,
        "Sealed secrets": len(campaign.secrets),
        **campaign.house_rules,
    }


def _differences(name: str, was: dict[str, int | str], now: dict[str, int | str]) -> list[Change]:
    return [Change(name, what, was.get(what), now.get(what)) for what in was | now if was.get(what) != now.get(what)]
