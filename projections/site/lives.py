"""One character's course through the chronicle: every change to the sheet, and the entry that made it."""

from bisect import bisect_right
from collections import Counter
from functools import cached_property

from msgspec import Struct

from chronicle.engine.fold import Happening, Moment
from chronicle.engine.state import Campaign, Character
from chronicle.pendragon import derived
from chronicle.pendragon.person import Person
from events.pendragon.knights import KnightJoined
from events.pendragon.passions import InspirationEnded, Inspired
from events.pendragon.rolls import CheckMarked, ContestDecided, Rolled
from events.pendragon.statistics import Kind
from events.pendragon.winter import StepTaken
from projections.glory import Ledger
from projections.honor import HonorHistory
from projections.sheets import sheet_of
from projections.sheets.pendragon import checks

Value = int | str | None  # None: not on the sheet
# What is not a Statistic has a colon before its name, as Station is also a Passion, and any word may be a Skill.
GLORY, NAME, STATUS, CHECKS = ":Glory", ":Name", ":Status", ":Checks"
DERIVED = [f":{field.replace('_', ' ').title().replace(' Of ', ' of ')}" for field in derived.Derived._fields]
_HERS = {"baron": "baroness", "count": "countess", "duke": "duchess", "king": "queen"}
_IDLE = (Rolled, ContestDecided, Inspired, InspirationEnded, StepTaken)  # most events, and none alters a sheet


class Change(Struct, frozen=True, gc=False):
    year: int
    entry: int
    value: Value


class Spell(Struct, gc=False):
    """Of an Affliction, an Ideal, or being cast out."""

    name: str
    began: int  # this and the next are entries
    ended: int = 0


class Life:
    def __init__(self) -> None:
        self.ledger = Ledger()
        self.honor = HonorHistory()
        self.spells: list[Spell] = []
        self.history: dict[str, list[Change]] = {}  # by the name of a fact
        self.opening: dict[str, int | str] = {}
        self.kinds: dict[str, Kind] = {}  # of every Statistic that the knight ever had
        self.joined = self.last = Change(0, 0, None)
        self._facts: dict[str, int | str] = {}
        self._running: dict[str, Spell] = {}

    def witness(self, moment: Moment, happening: Happening) -> bool:
        """Says whether the sheet may have changed."""
        event = happening.event
        if isinstance(event, _IDLE) or (type(event) is CheckMarked and happening.before):
            return False
        if type(event) is KnightJoined:  # a child who takes up play starts a new sheet
            self.history, self._facts, self.kinds = {}, {}, {}
        self.ledger.add(moment, event)
        self.honor.add(moment, happening)
        return True

    def look(self, campaign: Campaign, character: Character, entry: int) -> None:
        """Puts down to this entry whatever differs from the last look."""
        facts, before = _facts(campaign, character), self._facts
        if facts == before:
            return
        self.last = Change(campaign.year, entry, None)
        if not before:
            self.joined, self.opening = self.last, facts
        for name in [n for n, value in facts.items() if before.get(n) != value] + [n for n in before if n not in facts]:
            changes, value = self.history.setdefault(name, []), facts.get(name)
            if changes and changes[-1].year == campaign.year and (name == GLORY or isinstance(value, str)):
                changes.pop()  # no chart is drawn from these, so the year's last is enough
            changes.append(Change(campaign.year, entry, value))
            if isinstance(character, Person) and (kind := character.stats.kind(name)):
                self.kinds[name] = kind
        self._facts = facts
        if isinstance(character, Person):
            self._track_spells(character, entry)

    def at(self, name: str, year: int) -> Change | None:
        """The last change to a fact by the end of that year."""
        changes = self.history.get(name, [])
        place = bisect_right(changes, year, key=lambda change: change.year)
        return changes[place - 1] if place else None

    def gain(self, name: str, year: int) -> int:
        """Over that year, or since joining in it."""
        was, now = self.at(name, year - 1), self.at(name, year)
        before, after = was.value if was else self.opening.get(name), now and now.value
        return after - before if isinstance(before, int) and isinstance(after, int) else 0

    @cached_property
    def glory_won(self) -> Counter[int]:
        """By year, once the walk is over."""
        won: Counter[int] = Counter()
        for row in self.ledger.rows():
            won[row.year] += row.amount * (row.source not in ("opening", "prologue"))
        return won

    def _track_spells(self, knight: Person, entry: int) -> None:
        now = [] if knight.dead else [*knight.ideals, *knight.afflictions, *["Cast out"] * knight.outcast]
        for name in [name for name in self._running if name not in now]:
            self._running.pop(name).ended = entry
        for name in now:
            if name not in self._running:
                self._running[name] = Spell(name, entry)
                self.spells.append(self._running[name])


def _facts(campaign: Campaign, character: Character) -> dict[str, int | str]:
    if not isinstance(knight := character, Person):
        return sheet_of(character).facts(campaign, character)
    values = derived.derived(knight)
    return {
        **knight.stats.by_name(),
        **(dict(zip(DERIVED, values, strict=True)) if values else {}),
        GLORY: knight.glory,
        NAME: knight.name,
        STATUS: knight.status.capitalize(),
        CHECKS: ", ".join(checks(knight)),
        ":Rank": derived.rank(campaign, knight.glory),
        ":Station": station(knight).capitalize(),
        ":Titles": ", ".join(knight.titles),
        ":Faith": knight.religion,
        ":Ideals": ", ".join(sorted(knight.ideals)),
        ":Afflictions": ", ".join(sorted(knight.afflictions)),
        ":Yearly Glory": sum(knight.standing_glory.values()),
        ":Prestige due": knight.prestige_due,
        ":Hit Points lost": knight.health.wounds,
    }


def station(knight: Person) -> str:
    return _HERS.get(knight.station, knight.station) if knight.pronouns == "she" else knight.station
