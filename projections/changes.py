"""What differs between two states of a campaign."""

from msgspec import Struct

from chronicle.engine.state import Campaign
from projections.sheets import sheet_of


class Change(Struct, frozen=True):
    name: str  # of the character; empty for the campaign itself
    what: str
    before: int | str | None
    after: int | str | None

    def __str__(self) -> str:
        before, after = (f"{v:,}" if isinstance(v, int) else v or "none" for v in (self.before, self.after))
        return f"{self.name}{': ' * bool(self.name)}{self.what} {before} → {after}"


def changes(before: Campaign, after: Campaign) -> list[Change]:
    found = _differences("", _facts(before), _facts(after))
    for who in before.people | after.people:
        was, now = before.people.get(who), after.people.get(who)
        if was and now and type(was) is type(now):
            if was != now:
                view = sheet_of(now)
                found += _differences(now.name, view.facts(before, was), view.facts(after, now))
        else:
            found += [Change(was.name, "in the chronicle", "yes", "no")] if was else []
            found += [Change(now.name, "in the chronicle", "no", "yes")] if now else []
    return found


def _facts(campaign: Campaign) -> dict[str, int | str]:
    date = f"Winter of {campaign.year}" if campaign.winter else str(campaign.year)
    return {"Title": campaign.title, "Year": date, "Sealed secrets": len(campaign.secrets), **campaign.house_rules}


def _differences(name: str, was: dict[str, int | str], now: dict[str, int | str]) -> list[Change]:
    return [Change(name, what, was.get(what), now.get(what)) for what in was | now if was.get(what) != now.get(what)]
