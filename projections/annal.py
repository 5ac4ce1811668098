"""The annal of one year: scene by scene, and how each knight stood before and after."""

from collections.abc import Iterator
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from chronicle import calendar
from chronicle.engine.fold import Happening, Moment, apply, fold, watch
from chronicle.engine.state import Campaign, Character
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import OPPOSITE
from events.base import Event, Result, people_in
from events.campaign import CampaignBegan, SceneBegan, TimePassed, WinterBegan, YearOpened
from events.corrections import Struck
from events.entry import Entry
from events.pendragon import rolls, winter
from events.pendragon.glory import Recalled
from events.pendragon.knights import KnightJoined, Renamed
from events.pendragon.passions import InspirationEnded
from projections.layout import WIDTH, heading, wrap
from projections.reading import Reading
from projections.sheets import sheet_of
from projections.words import describe, tell

_IN_HEADINGS = (CampaignBegan, YearOpened, SceneBegan, TimePassed, WinterBegan, Struck)
_PLAIN_ROLLS = (
    *(rolls.TraitRolled, rolls.SkillRolled, rolls.PassionRolled),
    *(rolls.CharacteristicRolled, rolls.ObsessionRolled, rolls.FoeRolled),
)
# What comes of these is told by events of its own.
_WINTER_ROLLS = (
    *(winter.ExperienceRolled, winter.Aged, winter.AgingLossRolled),
    *(winter.FrailtyRolled, winter.ChildbirthRolled, winter.SurvivalRolled),
)
_UNEVENTFUL = (*_WINTER_ROLLS, winter.StepTaken, winter.TrainingSkipped, winter.ChildbirthDeclined, InspirationEnded)
_ALWAYS_SHOWN = ("Glory", "Honor")

Facts = dict[str, int | str]


class Item(Struct, gc=False):
    entry: int
    text: tuple[str, ...]
    late: bool


class Scene(Struct):
    """Or the Winter, or what stands between scenes, which has no title."""

    title: str
    entry: int | None = None  # that began it
    place: str = ""
    date: str = ""  # only in a year whose days were counted
    winter: bool = False
    entries: list[Item] = []
    folded: int = 0  # routine rolls


class Standing(Struct):
    name: str
    joined: bool  # in this year, so that `before` is how they arrived
    before: Facts
    after: Facts


class Annal(Struct):
    title: str
    year: int
    closed: bool
    scenes: list[Scene]
    knights: list[Standing]


def opening(reading: Reading, in_winter: bool = False) -> tuple[Campaign, Iterator[Entry]]:
    """The state as the reading's last year began, or its Winter, and the entries from there on."""
    start = (reading.year or reading.latest.year, in_winter)
    campaign, entries = Campaign(), reading.entries()
    for entry in entries:
        if (entry.year, entry.winter) >= start:
            return campaign, chain([entry], entries)
        fold(campaign, (entry,))
    return campaign, entries


def annal(reading: Reading, who: int = 0, unfold: bool = False) -> Annal:
    campaign, entries = opening(reading)
    before = {each: _facts(campaign, character) for each, character in campaign.people.items()}
    scenes: list[Scene] = []
    for entry in entries:
        names = {event.who: campaign.name_of(event.who) for event in entry.events if type(event) is Renamed}
        moment = watch(campaign, entry)
        before |= _arrivals(campaign, entry)
        scene = _scene(scenes, campaign, moment)
        if not who or _concerns(moment, who):
            _add(scene, moment, campaign, names, unfold)
    standings = (
        Standing(c.name, c.joined == campaign.year, before.get(c.id, {}), _facts(campaign, c))
        for c in campaign.people.values()
        if not who or c.id == who
    )
    playing = {c.name for c in campaign.people.values() if (c.in_play if isinstance(c, Person) else not c.npc)}
    return Annal(
        campaign.title,
        campaign.year,
        campaign.year < reading.latest.year,
        [scene for scene in scenes if scene.entries or scene.folded or (scene.entry and not who)],
        [each for each in standings if who or each.name in playing or each.before != each.after],
    )


def _facts(campaign: Campaign, character: Character) -> Facts:
    return sheet_of(character).facts(campaign, character)


def _arrivals(campaign: Campaign, entry: Entry) -> dict[int, Facts]:
    """A knight is taken from their sheet, before what the same entry gives them by inheritance or marriage."""
    bare = Campaign(year=entry.year)
    for event in entry.events:
        if type(event) is KnightJoined:
            apply(bare, event)
    arrived = {who: _facts(campaign, campaign.people[who]) for who in entry.ids if who in campaign.people}
    return arrived | {who: _facts(bare, knight) for who, knight in bare.people.items()}


def _scene(scenes: list[Scene], campaign: Campaign, moment: Moment) -> Scene:
    """The one in which the entry stands, which is added if it is new."""
    at, in_winter = moment.scene, moment.entry.winter
    if not scenes or (scenes[-1].entry, scenes[-1].winter) != (at.entry if at else None, in_winter):
        date = calendar.date_text(campaign.clock) if campaign.counts_days and not in_winter else ""
        untitled = Scene("The Winter Phase" * in_winter, winter=in_winter)
        scenes.append(Scene(at.title, at.entry, at.place, date, in_winter) if at else untitled)
    return scenes[-1]


def _concerns(moment: Moment, who: int) -> bool:
    events = (*moment.entry.events, *(moment.revealed.events if moment.revealed else ()))
    return any(who in people_in(event) for event in events)


def _is_routine(event: Event) -> bool:
    if isinstance(event, _PLAIN_ROLLS):
        compelled = isinstance(event, rolls.ObsessionRolled) and event.roll.succeeded
        return event.roll.result in (Result.SUCCESS, Result.FAILURE) and not compelled
    return isinstance(event, rolls.ContestDecided)


def _add(scene: Scene, moment: Moment, campaign: Campaign, names: dict[int, str], unfold: bool) -> None:
    entry = moment.entry

    def name(who: int) -> str:
        return names.get(who) or campaign.name_of(who)

    def without(happenings: list[Happening], kinds: tuple[type, ...]) -> list[Happening]:
        return [happening for happening in happenings if not isinstance(happening.event, kinds)]

    if entry.events and type(entry.events[0]) is Recalled:
        return  # the prologue is of earlier years
    shown, annotated = without(moment.happenings, _IN_HEADINGS), entry.note or entry.gm_note or entry.secret
    if not unfold:
        if not annotated and all(_is_routine(happening.event) for happening in shown):
            scene.folded += len(shown) - len(without(shown, _PLAIN_ROLLS))
            return
        scene.folded += len(shown) - len(without(shown, _WINTER_ROLLS))
        shown = without(shown, _UNEVENTFUL)
    if entry.secret or tell(shown, name):
        text = describe(replace(moment, entry=entry if unfold else replace(entry, dice=()), happenings=shown), name)
    else:
        text = describe(replace(moment, entry=replace(entry, dice=(), why=""), happenings=[]), name)[1:]
    if text:
        scene.entries.append(Item(entry.number, tuple(text), entry.late or bool(entry.after)))


def lines(year: Annal) -> Iterator[str]:
    yield from wrap(f"{year.title}: the year {year.year}{', so far' * (not year.closed)}")
    yield "=" * WIDTH
    for place, scene in enumerate(year.scenes):
        title = ", ".join(filter(None, [scene.title, scene.place and f"at {scene.place}", scene.date]))
        if title or place:
            yield from (part for line in heading(title or "Outside the scenes") for part in wrap(line))
        for item in scene.entries:
            label = f"#{item.entry}  "
            for row, line in enumerate(item.text):
                indent = " " * len(label)
                yield from wrap("[late] " * (item.late and not row) + line, indent + "  ", indent if row else label)
        if scene.folded:
            yield f"({scene.folded:,} routine roll{'s' * (scene.folded > 1)})"
    if not year.scenes:
        yield "Nothing is recorded."
    if year.knights:
        yield from heading("Before and after" if year.closed else "Before and now")
    for standing in year.knights:
        yield from wrap(standing.name + " (joined this year)" * standing.joined, "  ", "")
        yield from _packed(list(_movements(standing.before, standing.after)) or ["No change"])
    if any(scene.folded for scene in year.scenes):
        yield from ["", "--rolls unfolds the routine rolls."]


def _movements(before: Facts, after: Facts) -> Iterator[str]:
    for what in dict.fromkeys((*_ALWAYS_SHOWN, *before, *after)):
        was, now = before.get(what), after.get(what)
        old, new = (f"{value:,}" if isinstance(value, int) else value or "none" for value in (was, now))
        # A pair is told once, by the side that rose.
        fell = what in OPPOSITE and isinstance(was, int) and isinstance(now, int) and now < was
        if old == new and what in _ALWAYS_SHOWN and now is not None:
            yield f"{what} {new}"
        elif old != new and not (fell and before.get(OPPOSITE[what]) != after.get(OPPOSITE[what])):
            yield f"{what} {old} → {new}"


def _packed(parts: list[str]) -> Iterator[str]:
    """As many to a line as fit whole."""
    line = ""
    for part in parts:
        if line and len(f"  {line}; {part}") > WIDTH:
            yield from wrap(line, "    ", "  ")
            line = ""
        line += f"; {part}" if line else part
    yield from wrap(line, "    ", "  ")
