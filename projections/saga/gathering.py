"""The one walk of the history, which hands each entry to the lives that it touches."""

from collections.abc import Collection, Iterable

from chronicle.engine.fold import Moment, watch
from chronicle.engine.state import Campaign, Scene
from chronicle.pendragon.person import Person
from events.base import Event, people_in
from events.campaign import Noted, SceneBegan, SceneEnded, TimePassed, YearOpened
from events.elric import AdventurerJoined, PersonalitySet
from events.errantry import EncounterAppeared
from events.pendragon import knights
from events.pendragon.estate import ThingGained
from events.pendragon.fights import RoundBegan
from events.pendragon.glory import GloryAwarded, Recalled
from events.pendragon.honor import HonorLost
from events.pendragon.statistics import DirectedTraitGained, StatSet
from events.pendragon.winter import ChildBorn
from events.runequest import QuesterJoined, SourcesSet
from events.saga import Retold, TellingRestored
from events.world import ThreadClosed
from projections.reading import Reading
from projections.saga import beats, gm_words, portrait
from projections.saga.beats.registry import hears, tells
from projections.saga.choosing import FIRST_ROOM, Depth, choose
from projections.saga.english import short_name
from projections.saga.life import Life, Mark, Memory, Witness
from projections.views.sheet import values_of

_ARRIVALS = {knights.KnightJoined, ChildBorn, AdventurerJoined, QuesterJoined, EncounterAppeared}
# Until a life's first beat, these only finish the sheet.
_SETTING_UP = {StatSet, DirectedTraitGained, PersonalitySet, SourcesSet}
_SETTING_UP |= {knights.KnightEdited, knights.KinLinked, knights.HeirNamed}
_CLOCK = {SceneBegan, TimePassed, YearOpened}
_SETTINGS = {*_CLOCK, RoundBegan}  # whose notes are part of the story, though they name nobody
_OF_THE_DEAD = {Noted, GloryAwarded, HonorLost, Recalled, ThreadClosed, knights.HeirNamed, knights.PlaceTakenUp}
_ALWAYS_READ = {*_ARRIVALS, *_OF_THE_DEAD, knights.Renamed, knights.KnightDied, ThingGained, SceneBegan}


class Gathering:
    def __init__(self, reading: Reading, whos: Iterable[int], since: int = 0, depth: Depth = "usual") -> None:
        self.whos, self.since, self.depth = set(whos), since, depth
        self.campaign = Campaign()
        self.lives: dict[int, Life] = {}
        self.memory = Memory()
        self._year, self._at_last = 0, reading.state
        for entry in reading.entries():
            if entry.year != self._year:
                self._close_year()
                self._year = entry.year
            scene = self.campaign.scene
            moment = watch(self.campaign, entry)
            if not entry.secret and not (entry.events and type(entry.events[0]) in (Retold, TellingRestored)):
                self._take(moment, scene)
        self._close_year()

    def _close_year(self) -> None:
        for life in self.lives.values():
            choose(life, self.depth if self._year >= self.since else "usual")
            if not life.ended or life.ended.year == self._year:
                person = self.campaign.people[life.who]
                life.likeness[self._year] = life.last_entry, values_of(self.campaign, person)
                if self._year + 1 == self.since and not life.ended:
                    portrait.resume(life, self.campaign, self.since)

    def _witness(self, seen: dict[int, Witness], who: int, moment: Moment, scene: Scene | None) -> Witness:
        if who not in seen:
            seen[who] = Witness(self.lives[who], self.campaign, moment, self.memory, self.depth in ("full", "facts"))
        seen[who].scene = scene
        return seen[who]

    def _take(self, moment: Moment, scene_before: Scene | None) -> None:
        seen: dict[int, Witness] = {}
        named: dict[int, None] = {}
        kinds: set[type] = {type(happening.event) for happening in moment.happenings}
        if kinds.isdisjoint(_ALWAYS_READ) and not moment.revealed and all(life.ended for life in self.lives.values()):
            return
        # What comes on as a scene ends belongs to that scene, and not to the next.
        scene = scene_before if SceneEnded in kinds else moment.scene
        for happening in moment.happenings:
            event, kind = happening.event, type(happening.event)
            if kind is SceneEnded or kind is SceneBegan:
                scene = moment.scene if kind is SceneBegan else None
            people = people_in(event)
            named.update(dict.fromkeys(people))
            if kind in _ARRIVALS or kind is knights.Renamed:
                self.memory.namesakes.setdefault(short_name(self.campaign.name_of(people[0])), set()).add(people[0])
            if kind in _ARRIVALS:
                self._arrive(event, people[0], moment)
            elif type(event) is knights.KnightDied:
                self.memory.deaths[event.who] = Mark(self._year, moment.entry.number, event.reason)
                for life in self.lives.values():
                    if not life.lasts_to(moment.entry.number):
                        life.outlived_by.add(event.who)
            elif type(event) is ThingGained:
                self.memory.bearers[event.thing][event.who] = None
            elif type(event) is SceneBegan:
                self.memory.names.update(word for word in event.place.split()[:1] if word.istitle())
            for who in dict.fromkeys(people):
                if who in self.lives:
                    witness = self._witness(seen, who, moment, scene)
                    witness.happenings.append(happening)
                    witness.before, witness.after = happening.before or 0, happening.after or 0
                    if who == people[0]:
                        witness.life.honor.add(moment, happening)
                    if not self._sets_up(witness, event) and kind in tells and _may_befall(witness, kind):
                        tells[kind](witness, event)
            for who, life in self.lives.items() if kind in hears else ():
                if who not in people and life.lasts_to(moment.entry.number):
                    hears[kind](self._witness(seen, who, moment, scene), event)
        if not kinds.isdisjoint(_CLOCK):
            named = {}
        self._finish(moment, seen, named, kinds)

    def _finish(self, moment: Moment, seen: dict[int, Witness], named: Collection[int], kinds: set[type]) -> None:
        notes = [note for note in (moment.revealed and moment.revealed.note, moment.entry.note) if note]
        for who in self.lives if notes else list(seen):
            witness = self._witness(seen, who, moment, moment.scene)
            life = witness.life
            for note in notes if witness.beats or _may_befall(witness, Event) else ():
                if knights.KnightDied in kinds and witness.beats and who not in named:
                    witness.note(note, witness.beats[-1].weight and 1)
                elif life.began.entry == witness.entry and who in named and life.portrait:
                    portrait.describe(witness, note)
                elif not witness.beats and kinds.isdisjoint(_SETTINGS) and _hangs(note, kinds, len(named)):
                    continue
                elif named or not kinds.isdisjoint(_SETTINGS):
                    beats.notes.take_note(witness, note, named)
            if moment.revealed:
                beats.notes.reveal(witness, named)
            if who in named and life.lasts_to(witness.entry):
                life.last_entry = witness.entry
                if witness.scene and life.began.entry != witness.entry:
                    _take_part(witness)

    def _arrive(self, event: Event, who: int, moment: Moment) -> None:
        """An heir keeps the childhood that the chronicle has of them."""
        self.memory.names.add(short_name(self.campaign.name_of(who)))
        if who in self.whos:
            began = Mark(self._year, moment.entry.number)
            life = self.lives.setdefault(who, Life(who, began, began.entry, type(event) is ChildBorn, room=FIRST_ROOM))
            life.began, life.last_entry = began, began.entry
            if isinstance(grown := self._at_last.people.get(who), Person):
                life.parents = grown.kin.parents
            portrait.begin(life, self.campaign, is_birth=type(event) is ChildBorn)

    def _sets_up(self, witness: Witness, event: Event) -> bool:
        """Whether the event only finishes a new sheet. If so, the portrait is taken again."""
        life = witness.life
        if type(event) not in _SETTING_UP or life.began.year != self._year or not portrait.is_wet(life):
            return False
        portrait.retake(life, self.campaign, witness.entry)
        return type(event) is StatSet


def _hangs(note: str, kinds: set[type], people: int) -> bool:
    """Whether it makes no sense without its entry, which is not told."""
    return knights.KinLinked in kinds or gm_words.leans_on_its_entry(note, people)


def _may_befall(witness: Witness, kind: type) -> bool:
    """The dead do nothing more, whatever becomes of their estate. They can still be spoken of."""
    return witness.life.lasts_to(witness.entry) or kind in _OF_THE_DEAD or bool(witness.moment.revealed)


def _take_part(witness: Witness) -> None:
    """On coming back to a place where something befell the knight years ago, that is recalled."""
    life, scene = witness.life, witness.scene
    episode = life.episode(scene, witness.entry)
    if episode.present or not scene:
        return
    episode.present = True
    key = f"place {scene.place.casefold()}"
    if witness.since(key) >= 3 and gm_words.scene_title(scene.title):
        episode.recalls = life.marks.pop(key)
