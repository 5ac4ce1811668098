"""The second walk: a year's entries as its page shows them, in scenes and in the Winter's steps."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from chronicle import calendar
from chronicle.engine.fold import Happening, Moment
from chronicle.engine.state import Campaign, Scene
from chronicle.names import either
from chronicle.pendragon.person import Person
from events.base import Event, Result, people_in
from events.campaign import Noted, SceneBegan, TimePassed
from events.kinds import Screen
from events.pendragon import afflictions, glory, honor, knights, winter
from events.pendragon.passions import Inspired
from events.pendragon.rolls import CheckMarked, ContestDecided, FoeRolled, Rolled
from projections.players import for_players
from projections.reading import Reading
from projections.site import prose
from projections.site.milestones import WEIGHTS
from projections.site.survey import Leaf, Survey
from projections.words import Namer, as_recorded
from projections.words.winter import STEP_NAMES

# An entry looks like the first of these that it has anything of. One with only dice in it is set small.
LOOKS: dict[str, set[type[Event]]] = {
    "turn": {*WEIGHTS, knights.KnightJoined, winter.ChildBorn},
    "woe": {honor.HonorLost, afflictions.AfflictionBegan, knights.Wounded},
    "glory": {glory.GloryAwarded},
}
_DICE = (Rolled, FoeRolled, ContestDecided, CheckMarked, Inspired)


class Item(Struct, gc=False):
    """An entry, or one Winter step of it. Its text has mentions in it."""

    number: int
    lines: list[str]
    look: str = ""
    step: str = ""
    anchored: bool = False
    secrecy: str = ""  # what players may know of it: that it was a secret, or that one comes out
    hidden: str = ""  # why players do not see it
    notes: list[str] = []
    about: str = ""  # whom the first note is
    gm_notes: list[tuple[str, str]] = []

    @property
    def is_blank(self) -> bool:
        return not (self.lines or self.step or self.notes or self.gm_notes or self.secrecy)


class Passage(Struct):
    """A scene, what falls between two, or one knight's Winter."""

    items: list[Item] = []
    scene: Scene | None = None
    opens: int = 0  # the entry that opens the scene, unless that is on the page before
    date: str = ""
    knight: str = ""


class Annal(Struct):
    leaf: Leaf
    play: list[Passage] = []
    has_winter: bool = False
    winter_scenes: list[Passage] = []
    winters: dict[int, Passage] = {}  # by knight
    winter_rest: Passage | None = None

    @property
    def is_blank(self) -> bool:
        told = (each.scene or not item.is_blank for each in self.play for item in each.items)
        return not (self.has_winter or any(told))

    def passages(self) -> list[Passage]:
        return [*self.play, *self.winter_scenes, *self.winters.values(), *filter(None, [self.winter_rest])]


def annals(reading: Reading, survey: Survey) -> Iterator[Annal]:
    """One page at a time."""
    names, npcs = prose.Names(), {who for who, character in reading.latest.people.items() if character.npc}
    for leaf, walk in groupby(reading.walk(), lambda step: survey.leaf_of(step[1].entry.number)):
        assert leaf
        annal = Annal(leaf)
        for campaign, moment in walk:
            name = names.at(campaign, moment)
            parts = _items(moment, name, survey)
            if not reading.players:
                hidden = _hidden(moment, survey, npcs)
                for _, item in parts:
                    item.hidden = hidden
            annal.has_winter |= moment.entry.winter
            for who, item in parts:
                _passage(annal, campaign, moment, who, name, item).items.append(item)
        yield annal


def _items(moment: Moment, name: Namer, survey: Survey) -> list[tuple[int, Item]]:
    """Each with the knight whose Winter step it is."""
    entry = moment.entry
    runs: list[list[Happening]] = [[]]
    for happening in as_recorded(entry.events) if entry.secret else moment.happenings:
        if type(happening.event) is winter.StepTaken:
            runs.append([])
        runs[-1].append(happening)
    parts = [_part(entry.number, run, name) for run in runs]
    parts = [part for part in parts if not part[1].is_blank] or parts[:1]
    first, last = parts[0][1], parts[-1][1]
    first.anchored = True
    if secret := moment.revealed:
        first.secrecy = f"{prose.entry(secret.entry, f'A secret of {secret.year}')} comes out"
        last.notes += [secret.note] * bool(secret.note)
    elif entry.secret and (revelation := survey.revealed.get(entry.identity)):
        first.secrecy = f"A secret, until {prose.entry(revelation, f'it came out in {survey.year_of(revelation)}')}"
    last.notes += [entry.note] * bool(entry.note)
    last.gm_notes = [(label, text) for label, text in (("GM’s note", entry.gm_note), ("Why", entry.why)) if text]
    return parts


def _part(number: int, run: list[Happening], name: Namer) -> tuple[int, Item]:
    events = [happening.event for happening in run]
    unsaid = (Noted, TimePassed) if SceneBegan in map(type, events) else (Noted,)  # a scene's heading has its date
    item = Item(number, _lines([h for h in run if not isinstance(h.event, unsaid)], name), _look(events))
    for note in events:
        if type(note) is Noted:
            item.notes.append(note.text)
            item.about = f"about {either(map(name, note.others), 'and')}" if note.others else ""
    if events and type(step := events[0]) is winter.StepTaken:
        item.step, own = STEP_NAMES[step.step], f"{name(step.who)}: "
        item.lines[:1] = [line.removeprefix(own) for line in item.lines[:1]]  # the heading has the name
        return step.who, item
    return 0, item


def _lines(run: list[Happening], name: Namer) -> list[str]:
    """A deed leads with the Gamemaster's words for it, and its numbers follow."""
    deeds = [e for h in run if isinstance(e := h.event, glory.GloryAwarded | honor.HonorLost) and e.source == "deed"]
    if not deeds:
        return prose.said(run, name)
    doers = [name(deed.who) for deed in deeds]
    lines = [line.replace(f" ({deeds[0].reason})", "", 1) for line in prose.said(run, name)]
    if len(doers) == 1:
        lines[0] = lines[0].removeprefix(f"{doers[0]}: ")
    return [f"{either(doers, 'and')} — {deeds[0].reason}", *lines]


def _look(events: list[Event]) -> str:
    kinds = set(map(type, events))
    if look := next((look for look, those in LOOKS.items() if not kinds.isdisjoint(those)), ""):
        return look
    if not all(isinstance(event, _DICE) for event in events):
        return "plain"
    striking = any(isinstance(e, Rolled) and e.roll.result in (Result.CRITICAL, Result.FUMBLE) for e in events)
    return "dice striking" if striking else "dice"


def _hidden(moment: Moment, survey: Survey, npcs: set[int]) -> str:
    entry = moment.entry
    if entry.identity in survey.campaign.secrets:
        return "Sealed secret"
    seen = next(for_players([entry], set(), Screen(npcs)), None)
    return "Hidden from players" if seen is None else "Partly hidden from players" * (seen.events != entry.events)


def _passage(annal: Annal, campaign: Campaign, moment: Moment, who: int, name: Namer, item: Item) -> Passage:
    entry, scene = moment.entry, moment.scene
    if entry.winter and (who or not scene):
        if who := who or _sole_knight(campaign, entry.events):
            return annal.winters.setdefault(who, Passage(knight=name(who)))
        annal.winter_rest = annal.winter_rest or Passage()
        return annal.winter_rest
    passages = annal.winter_scenes if entry.winter else annal.play
    if not passages or passages[-1].scene != scene:
        passages.append(Passage(scene=scene))
        if scene and scene.entry == entry.identity:
            passages[-1].opens, item.anchored = entry.number, False
            passages[-1].date = calendar.date_text(campaign.clock) if campaign.counts_days else ""
    return passages[-1]


def _sole_knight(campaign: Campaign, events: tuple[Event, ...]) -> int:
    """The players' knight, if these events concern just one."""
    people = (campaign.people.get(who) for event in events for who in people_in(event))
    played = {knight.id for knight in people if isinstance(knight, Person) and knight.stats.traits and not knight.npc}
    return played.pop() if len(played) == 1 else 0
