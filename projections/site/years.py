"""The annal as a year's page sets it: in scenes, and in each knight's Winter steps."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from chronicle.engine.fold import Happening, Moment, watch
from chronicle.engine.screen import for_players
from chronicle.engine.state import Campaign, Scene
from chronicle.names import either
from chronicle.pendragon.person import Person
from events.base import Event, Result, people_in
from events.campaign import Noted, SceneBegan, TimePassed
from events.entry import Entry
from events.kinds import Screen
from events.pendragon import afflictions, glory, honor, knights, winter
from events.pendragon.passions import Inspired
from events.pendragon.rolls import CheckMarked, ContestDecided, FoeRolled, Rolled
from events.pendragon.wounds import Wounded
from projections.reading import Reading
from projections.site import linked_text
from projections.site.milestones import WEIGHTS
from projections.site.survey import Survey, YearPage
from projections.views.annal import Passage, Passages
from projections.wording import Namer, as_recorded
from projections.wording.winter import STEP_NAMES

# An entry looks like the first of these that it has anything of. One with only dice in it is set small.
LOOKS: dict[str, set[type[Event]]] = {
    "turn": {*WEIGHTS, knights.KnightJoined, winter.ChildBorn},
    "woe": {honor.HonorLost, afflictions.AfflictionBegan, Wounded},
    "glory": {glory.GloryAwarded},
}
_DICE = (Rolled, FoeRolled, ContestDecided, CheckMarked, Inspired)


class Part(Struct, gc=False):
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


class Block(Struct):
    """A scene, what falls between two, or one knight's Winter."""

    items: list[Part] = []
    scene: Scene | None = None
    opens: int = 0  # the entry that opens the scene, unless that is on the page before
    date: str = ""
    knight: str = ""


class YearContents(Struct):
    page: YearPage
    play: list[Block] = []
    has_winter: bool = False
    winter_scenes: list[Block] = []
    winters: dict[int, Block] = {}  # by knight
    winter_rest: Block | None = None

    @property
    def is_blank(self) -> bool:
        told = (each.scene or not item.is_blank for each in self.play for item in each.items)
        return not (self.has_winter or any(told))

    def passages(self) -> list[Block]:
        return [*self.play, *self.winter_scenes, *self.winters.values(), *filter(None, [self.winter_rest])]


def all_contents(reading: Reading, survey: Survey) -> Iterator[YearContents]:
    """Of each page in turn."""
    for page, passages in _by_page(Campaign(), reading.entries(), survey):
        yield _arrange(page, passages, reading, survey)


def contents_of(wanted: YearPage, reading: Reading, survey: Survey) -> YearContents:
    found = (passages for page, passages in _by_page(*reading.since(wanted.year), survey) if page is wanted)
    return _arrange(wanted, next(found, []), reading, survey)


def _by_page(campaign: Campaign, entries: Iterator[Entry], survey: Survey) -> Iterator[tuple[YearPage, list[Passage]]]:
    passages = Passages(campaign)
    for page, its_entries in groupby(entries, lambda entry: survey.page_of(entry.number)):
        for entry in its_entries:
            passages.add(watch(campaign, entry))
        found = passages.take()
        if page:  # the survey may be an entry or two behind
            yield page, found


def _arrange(year_page: YearPage, passages: list[Passage], reading: Reading, survey: Survey) -> YearContents:
    """The Winter's steps are taken out of their order, and set knight by knight."""
    page = YearContents(year_page)
    for passage in passages:
        page.has_winter |= passage.winter
        block = Block(scene=passage.scene, date=passage.date)
        for item in passage.items:
            entry, name = item.moment.entry, linked_text.linking(survey.campaign, item.names)
            hidden = "" if reading.players else _hidden(item.moment, survey, reading.screen)
            for who, part in _items(item.moment, name, survey):
                part.hidden = hidden
                if passage.scene and passage.scene.entry == entry.identity:
                    block.opens, part.anchored = entry.number, False
                if not passage.winter or (passage.scene and not who):
                    block.items.append(part)
                elif knight := who or _sole_knight(survey.campaign, entry.events):
                    page.winters.setdefault(knight, Block(knight=name(knight))).items.append(part)
                else:
                    page.winter_rest = page.winter_rest or Block()
                    page.winter_rest.items.append(part)
        if block.items:
            (page.winter_scenes if passage.winter else page.play).append(block)
    return page


def _items(moment: Moment, name: Namer, survey: Survey) -> list[tuple[int, Part]]:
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
        first.secrecy = f"{linked_text.entry(secret.entry, f'A secret of {secret.year}')} comes out"
        if secret.note:
            last.notes.append(secret.note)
    elif entry.secret and (revelation := survey.revealed.get(entry.identity)):
        first.secrecy = (
            f"A secret, until {linked_text.entry(revelation, f'it came out in {survey.year_of(revelation)}')}"
        )
    if entry.note:
        last.notes.append(entry.note)
    last.gm_notes = [(label, text) for label, text in (("GM’s note", entry.gm_note), ("Why", entry.why)) if text]
    return parts


def _part(number: int, run: list[Happening], name: Namer) -> tuple[int, Part]:
    events = [happening.event for happening in run]
    unsaid = (Noted, TimePassed) if SceneBegan in map(type, events) else (Noted,)  # a scene's heading has its date
    item = Part(number, _lines([h for h in run if not isinstance(h.event, unsaid)], name), _look(events))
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
        return linked_text.said(run, name)
    doers = [name(deed.who) for deed in deeds]
    lines = [line.replace(f" ({deeds[0].reason})", "", 1) for line in linked_text.said(run, name)]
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


def _hidden(moment: Moment, survey: Survey, screen: Screen) -> str:
    entry = moment.entry
    if entry.identity in survey.campaign.secrets:
        return "Sealed secret"
    seen = next(for_players([entry], set(), screen), None)
    return (
        "Hidden from players" if seen is None else ("Partly hidden from players" if seen.events != entry.events else "")
    )


def _sole_knight(campaign: Campaign, events: tuple[Event, ...]) -> int:
    """The players' knight, if these events concern just one."""
    people = (campaign.people.get(who) for event in events for who in people_in(event))
    played = {knight.id for knight in people if isinstance(knight, Person) and knight.stats.traits and not knight.npc}
    return played.pop() if len(played) == 1 else 0
