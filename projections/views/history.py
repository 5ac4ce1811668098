"""A character's course through the chronicle: every change to the sheet, and the entry that made it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection
from functools import cache
from itertools import islice

from msgspec import Struct

from chronicle.engine.fold import Happening, Moment, apply, enter, leave, scene_of, secret_of, witness
from chronicle.engine.state import Campaign, Character, Scene, Sealed
from chronicle.pendragon.derived import rank, recognize_bonus
from chronicle.pendragon.person import Person
from events.base import About, people_in
from events.campaign import HouseRuleChanged, SceneEnded
from events.entry import Entry
from events.pendragon.estate import ThingGained
from events.pendragon.glory import GloryAwarded
from events.pendragon.knights import KnightJoined
from events.pendragon.rolls import CheckMarked, ContestDecided, Rolled
from events.pendragon.statistics import Kind, StatChanged
from events.pendragon.winter import ExperienceRolled, StepTaken
from projections.reading import Reading
from projections.views.ledgers.glory import Ledger
from projections.views.ledgers.honor import HonorHistory
from projections.views.ledgers.purse import Purse
from projections.views.sheet import values_of
from projections.views.sheet.formulas import COURT_TOTALS, measure, worked_out
from projections.views.sheet.model import Value, Values
from projections.views.sheet.pendragon import AS_SKILL, checks

_IDLE = (Rolled, ContestDecided, StepTaken)  # most events, and none alters a sheet
_QUICK = (GloryAwarded, CheckMarked)  # most of the rest, which need no look at the whole sheet
_TOTALS = (*COURT_TOTALS, "Chivalrous Traits", "Recognize bonus")


class Cause(Struct, frozen=True, gc=False):
    """The little of an entry that explains a change. Whole entries would fill a server's memory."""

    happenings: tuple[Happening, ...]  # of the one event that made the change
    rolls: tuple[ExperienceRolled, ...]  # that led to it
    note: str
    scene: Scene | None
    revealed: Sealed | None


class Change(Struct, frozen=True, gc=False):
    year: int
    entry: int
    value: Value
    cause: Cause | None = None


class Spell(Struct, gc=False):
    """Of an Affliction, an Ideal, or being cast out."""

    name: str
    began: int  # this and the next are entries
    ended: int = 0


class Life:
    def __init__(self) -> None:
        self.ledger = Ledger()
        self.honor = HonorHistory()
        self.purse = Purse()
        self.things: list[int] = []  # all that they have had
        self.spells: list[Spell] = []
        self.history: dict[str, list[Change]] = {}  # by the value's name
        self.totals: dict[str, list[Change]] = {}  # such as a court's, which are on no chart
        self.opening: Values = {}
        self.kinds: dict[str, Kind] = {}  # of every Statistic that the knight ever had
        self.joined = self.last = Change(0, 0, None)
        self.values: Values = {}  # at the last look
        self._running: dict[str, Spell] = {}

    def begin_anew(self) -> None:
        """A child who takes up play starts a new sheet."""
        self.history, self.totals, self.values, self.kinds = {}, {}, {}, {}

    def look(self, character: Character, values: Values, now: Change) -> None:
        """Puts down to this moment whatever differs from the last look."""
        before = self.values
        if values == before:
            return
        self.last, self.values = now, values
        if not before:
            self.joined = now
        if now.entry == self.joined.entry:
            self.opening = values
        changed = [name for name, value in values.items() if before.get(name) != value]
        for name in changed + [name for name in before if name not in values]:
            changes, value = self.history.setdefault(name, []), values.get(name)
            if not now.cause and changes and changes[-1].year == now.year and isinstance(value, str):
                changes.pop()  # no chart is drawn from words, so the year's last is enough
            changes.append(Change(now.year, now.entry, value, now.cause))
            kind = character.stats.kind(name.removesuffix(AS_SKILL)) if isinstance(character, Person) else None
            if kind and name + AS_SKILL not in values:
                self.kinds[name] = kind
        if isinstance(character, Person):
            self._track_spells(character, now.entry)

    def look_at_totals(self, campaign: Campaign, knight: Person, now: Change) -> None:
        for name in _TOTALS:
            changes, value = self.totals.setdefault(name, []), measure(campaign, knight, name)
            if value != (changes[-1].value if changes else None):
                changes.append(Change(now.year, now.entry, value, now.cause))

    def explains(self, name: str) -> bool:
        """Whether it has the cause of each change to that value."""
        changes = self.changes_of(name)
        return bool(changes) and all(change.cause for change in changes)

    def changes_of(self, name: str) -> list[Change]:
        return self.history.get(name) or self.totals.get(name, [])

    def at(self, name: str, year: int) -> Change | None:
        """The last change to a value by the end of that year."""
        changes = self.history.get(name, [])
        place = bisect_right(changes, year, key=lambda change: change.year)
        return changes[place - 1] if place else None

    def gain(self, name: str, year: int) -> int:
        """Over that year, or since joining in it."""
        was, now = self.at(name, year - 1), self.at(name, year)
        before, after = was.value if was else self.opening.get(name), now and now.value
        return after - before if isinstance(before, int) and isinstance(after, int) else 0

    def _track_spells(self, knight: Person, entry: int) -> None:
        now: list[str] = [] if knight.dead else [*knight.ideals, *knight.afflictions]
        if knight.outcast and not knight.dead:
            now.append("Cast out")
        for name in [name for name in self._running if name not in now]:
            self._running.pop(name).ended = entry
        for name in now:
            if name in self._running:
                continue
            # One that ends and begins again in the same entry has never lifted.
            spell = next((each for each in self.spells if (each.name, each.ended) == (name, entry)), None)
            if spell is None:
                self.spells.append(spell := Spell(name, entry))
            self._running[name], spell.ended = spell, 0


class Lives:
    """Give it the effective history, entry by entry. `who` and `names` narrow what it follows, which is quicker."""

    def __init__(self, who: int = 0, names: Collection[str] = (), causes: bool = False) -> None:
        self.campaign = Campaign()
        self.of: dict[int, Life] = defaultdict(Life)
        self._who, self._names, self._causes = who, names, causes
        self._restless: set[int] = set()  # those for whom time can end something, with no event to say so
        self._seen = 0

    def follow(self, entry: Entry) -> Moment:
        """With `who`, the moment lacks what happened only to others."""
        campaign = self.campaign
        clock = enter(campaign, entry)
        revealed = secret_of(campaign, entry.events)
        happenings: list[Happening] = []
        for event in () if entry.secret else entry.events:
            if self._who and isinstance(event, About) and event.who != self._who and _names_no_other(type(event)):
                apply(campaign, event)
                continue
            start = len(happenings)
            witness(campaign, event, happenings)
            if self._causes and not isinstance(event, _IDLE):
                self._note(Moment(entry, happenings[start:], scene_of(campaign, entry), revealed))
        scene = scene_of(campaign, entry)
        if not self._causes:  # then one look at the entry's end is enough
            self._note(
                Moment(entry, [each for each in happenings if not isinstance(each.event, _IDLE)], scene, revealed)
            )
        leave(campaign, entry, clock)
        return Moment(entry, happenings, scene, revealed)

    def _note(self, moment: Moment) -> None:
        campaign, stirred = self.campaign, set[int]()
        for happening in moment.happenings:
            event = happening.event
            if type(event) is SceneEnded:
                stirred.update(self._restless)
            elif type(event) is HouseRuleChanged:
                stirred.update(campaign.people)
            elif not (type(event) is CheckMarked and happening.before):
                stirred.update(people_in(event))
            if (who := getattr(event, "who", 0)) and self._who in (0, who):
                if type(event) is KnightJoined:
                    self.of[who].begin_anew()
                elif type(event) is ThingGained:
                    self.of[who].things.append(event.thing)
                self.of[who].ledger.add(moment, event)
                self.of[who].honor.add(moment, happening)
                self.of[who].purse.add(moment, happening)
        if len(campaign.people) > self._seen:
            stirred.update(islice(campaign.people, self._seen, None))
            self._seen = len(campaign.people)
        for who in stirred & {self._who} if self._who else stirred:
            if character := campaign.people.get(who):
                self._look(character, moment)
                if character.is_running() or not isinstance(character, Person):
                    self._restless.add(who)
                else:
                    self._restless.discard(who)

    def _look(self, character: Character, moment: Moment) -> None:
        life, entry = self.of[character.id], moment.entry
        kinds = {type(happening.event) for happening in moment.happenings}
        kind = kinds.pop() if len(kinds) == 1 else None
        # To keep everyone's rolls for the sake of their checks would take half as much memory again.
        keeps_cause = self._causes and (self._who or kind is not CheckMarked)
        now = Change(entry.year, entry.number, None, _cause_in(moment) if keeps_cause else None)
        if kind in _QUICK and life.values and isinstance(character, Person):
            moved = _moved_by(kind, self.campaign, character)
            known = {name: value for name, value in moved.items() if name in life.values and name not in life.kinds}
            life.look(character, life.values | known, now)
        else:
            life.look(character, self._values(character), now)
        if keeps_cause and not self._names and life.last is now and isinstance(character, Person):
            life.look_at_totals(self.campaign, character, now)

    def _values(self, character: Character) -> Values:
        if not self._names:
            return worked_out(self.campaign, character) | values_of(self.campaign, character)
        measured: dict[str, Value] = {}
        for name in self._names:
            if name == "Glory" and isinstance(character, Person) and not character.stats.kind(name):
                measured[name] = character.glory  # `measure` would make the whole sheet for it
            else:
                measured[name] = measure(self.campaign, character, name)
        return {name: value for name, value in measured.items() if value is not None}


@cache
def _names_no_other(kind: type[About]) -> bool:
    return not hasattr(kind, "other") and not hasattr(kind, "others")


def _cause_in(moment: Moment) -> Cause:
    event, rolls = moment.happenings[-1].event, []
    if type(event) is StatChanged and event.why == "experience":
        rolls = [roll for roll in moment.entry.events if type(roll) is ExperienceRolled and roll.stat == event.stat]
    note = (moment.revealed.note if moment.revealed else "") or moment.entry.note
    return Cause(tuple(moment.happenings), tuple(rolls), note, moment.scene, moment.revealed)


def _moved_by(kind: type | None, campaign: Campaign, knight: Person) -> Values:
    """All that one of the `_QUICK` events can change."""
    if kind is CheckMarked:
        return {"Checks": ", ".join(checks(knight))}
    return {
        "Glory": knight.glory,
        "Prestige Rewards due": knight.prestige_due,
        "Rank": rank(campaign, knight.glory),
        "Recognize bonus": recognize_bonus(knight),
    }


def life_of(reading: Reading, who: int, names: Collection[str] = ()) -> Life:
    """With the cause of each change: of the values that are named, or of all."""
    lives = Lives(who, names, causes=True)
    for entry in reading.entries():
        lives.follow(entry)
    return lives.of[who]
