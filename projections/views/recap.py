"""Last time, in one screen: the scenes, the deeds, what changed and what is open."""

from msgspec import Struct

from chronicle.engine import history
from chronicle.engine.fold import fold, watch
from chronicle.engine.screen import for_players
from chronicle.engine.state import Campaign
from chronicle.money import money_text
from chronicle.pendragon.person import Person
from events.entry import Entry
from events.kinds import Screen
from events.pendragon.knights import KnightJoined, Renamed
from events.world import EveningBegan, Introduced
from projections.reading import Reading
from projections.views import threads
from projections.views.agenda import Heading, Matter, agenda
from projections.views.evenings import Evening, last_evening
from projections.views.threads import ThreadRow
from projections.wording import Namer
from projections.wording.recap import Weight, retold

MOST_LINES = 20  # of deeds, unless more than that are turning points


class Deed(Struct):
    entry: int
    text: str
    weight: Weight


class RecapScene(Struct):
    """Or the Winter, or what stands between scenes, which has no title."""

    title: str
    place: str
    year: int
    entry: int | None  # that began it
    deeds: list[Deed] = []


class Changed(Struct):
    id: int
    name: str
    changes: list[str]


class Recap(Struct):
    campaign: str
    title: str = ""  # of the evening, if it was given one
    recorded: str = ""
    years: list[int] = []
    now: str = ""  # the campaign's date
    entries: list[int] = []
    scenes: list[RecapScene] = []
    left_out: int = 0  # lesser deeds, for want of room
    changed: list[Changed] = []
    threads: list[ThreadRow] = []  # all that are open
    gm: bool = False
    agenda: list[Heading] = []  # for the Gamemaster alone
    has_earlier: bool = False

    def still_open(self) -> list[ThreadRow]:
        """The soonest due first, and then the newest. The Gamemaster has those that are due in the agenda."""
        rows = [row for row in reversed(self.threads) if not (self.gm and row.status == "due")]
        return sorted(rows, key=lambda row: (row.due is None, row.due))


class _Numbers(Struct, frozen=True):
    """What a recap follows of a knight."""

    glory: int = 0
    honor: int | None = None
    money: int = 0
    status: str = "active"
    feelings: frozenset[str] = frozenset()


def recap(reading: Reading, back: int = 0) -> Recap:
    """`back` is how many evenings before the last. What is open is as of today."""
    evening = last_evening(reading, back)
    campaign = evening.campaign
    before = {knight.id: _numbers(knight) for knight in campaign.everyone(Person) if knight.in_play}
    scenes = _scenes(evening, before, None if reading.players else reading.latest.screen())
    found = Recap(
        campaign.title, evening.title, evening.recorded, gm=not reading.players, has_earlier=evening.has_earlier
    )
    found.entries = [entry.number for entry in evening.entries if EveningBegan not in map(type, entry.events)]
    found.left_out = _make_room(scenes)
    found.scenes = [scene for scene in scenes if scene.deeds or scene.entry]
    found.years = sorted({scene.year for scene in found.scenes})
    for who, was in before.items():
        knight = campaign.get(who, Person)
        if changes := _changes(was, knight):
            found.changed.append(Changed(who, knight.name, changes))
    fold(campaign, evening.later)
    found.now, found.threads = campaign.date, threads.threads(campaign)
    if found.gm:
        found.agenda = agenda(campaign) + _notes_on(found.threads, reading)
    return found


def _notes_on(rows: list[ThreadRow], reading: Reading) -> list[Heading]:
    """The Gamemaster's, from the entries that opened those threads."""
    amended = history.order_of(reading.log, reading.upto).amended if rows else {}
    notes = [(row, (amended.get(row.entry) or reading.log.entry(row.entry)).gm_note) for row in rows]
    matters = [Matter(f"{row.title}: {' '.join(note.split())}", row.id) for row, note in notes if note]
    return [Heading("notes", "Your notes on what is open", matters)] if matters else []


def _is_veiled(entry: Entry, screen: Screen | None) -> bool:
    """Whether the players have less of it, because of something hidden."""
    if not (screen and screen.hidden):
        return False
    return list(for_players([entry], (), screen)) != list(for_players([entry], (), Screen(screen.npcs)))


def _scenes(evening: Evening, before: dict[int, _Numbers], screen: Screen | None) -> list[RecapScene]:
    """Folds the evening in. A knight who joins during it is added to `before`, as they arrived."""
    campaign, scenes = evening.campaign, list[RecapScene]()
    for entry in evening.entries:
        year = campaign.year or entry.year
        former = {event.who: campaign.name_of(event.who) for event in entry.events if type(event) is Renamed}
        moment = watch(campaign, entry)
        for event in entry.events:
            if type(event) is KnightJoined and not event.sheet.npc and event.who in campaign.people:
                before[event.who] = _numbers(campaign.get(event.who, Person))
        text, weight = retold(moment, _namer(campaign, former))
        if at := moment.scene:
            scene = RecapScene(at.title, at.place, year, at.entry)
        else:
            scene = RecapScene(f"The Winter of {year}" if entry.winter else "", "", year, None)
        is_same = bool(scenes) and (scenes[-1].entry, scenes[-1].title) == (scene.entry, scene.title)
        if not is_same and (text or (at and at.entry == entry.identity)):
            scenes.append(scene)
        if (
            former
            and len(entry.events) == 1
            and not entry.note
            and not entry.gm_note
            and _renamed_on_arrival(campaign, scenes, former)
        ):
            continue
        if Introduced in map(type, entry.events):  # they come into the story here, and not where they were prepared
            for earlier in scenes:
                earlier.deeds = [deed for deed in earlier.deeds if deed.text != text]
        if text:
            marked = f"[Hidden] {text}" if _is_veiled(entry, screen) else text
            scenes[-1].deeds.append(Deed(entry.number, marked, weight))
    return scenes


def _renamed_on_arrival(campaign: Campaign, scenes: list[RecapScene], former: dict[int, str]) -> bool:
    """A newborn's name, or a mended spelling, goes into the line that brought them in, if this evening has it."""
    [(who, name)] = former.items()
    for deed in (deed for scene in scenes for deed in scene.deeds):
        if deed.entry == campaign.people[who].entry and name in deed.text:
            deed.text = deed.text.replace(name, campaign.name_of(who), 1)
            return True
    return False


def _namer(campaign: Campaign, former: dict[int, str]) -> Namer:
    return lambda who: former.get(who) or campaign.name_of(who)


def _make_room(scenes: list[RecapScene]) -> int:
    """Leaves out the lightest deeds, and of those the earliest. Returns how many."""
    deeds = sorted((deed for scene in scenes for deed in scene.deeds), key=lambda deed: deed.weight)
    gone = {deed.entry for deed in deeds[: max(len(deeds) - MOST_LINES, 0)] if deed.weight < Weight.TURNING_POINT}
    for scene in scenes:
        scene.deeds = [deed for deed in scene.deeds if deed.entry not in gone]
    return len(gone)


def _numbers(knight: Person) -> _Numbers:
    honor = knight.stats.passions.get("Honor")
    return _Numbers(knight.glory, honor, knight.estate.money, knight.status, frozenset(knight.feelings()))


def _changes(was: _Numbers, knight: Person) -> list[str]:
    now, said = _numbers(knight), []
    if now.glory != was.glory:
        said.append(f"Glory {now.glory:,} ({now.glory - was.glory:+,})")
    if now.honor is not None and was.honor is not None and now.honor != was.honor:
        said.append(f"Honor {now.honor} ({now.honor - was.honor:+})")
    if now.money != was.money:
        said.append(f"purse {money_text(now.money)} ({money_text(now.money - was.money, signed=True)})")
    said += [f"gained {stat}" for stat in sorted(now.feelings - was.feelings)]
    said += [f"lost {stat}" for stat in sorted(was.feelings - now.feelings)]
    if now.status != was.status:
        said.append("in play again" if now.status == "active" else now.status)
    return said
