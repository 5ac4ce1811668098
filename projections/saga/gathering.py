"""The one walk of the history, which hands each entry to the lives that it touches."""

from collections.abc import Iterable

from msgspec.structs import replace

from chronicle.engine.fold import Happening, Moment
from chronicle.engine.state import Campaign
from chronicle.names import untitled
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import OPPOSITE
from events.base import About, Event, people_in
from events.campaign import Noted, SceneBegan, TimePassed, YearOpened
from events.elric import AdventurerJoined
from events.errantry import EncounterAppeared
from events.pendragon.afflictions import CureTried
from events.pendragon.glory import GloryAwarded, Recalled
from events.pendragon.honor import HonorLost
from events.pendragon.knights import HeirNamed, KinLinked, KnightEdited, KnightJoined
from events.pendragon.rolls import ContestDecided
from events.pendragon.statistics import DirectedTraitGained, StatSet
from events.pendragon.winter import ChildBorn
from events.runequest import QuesterJoined
from projections.reading import Reading
from projections.saga import sifting
from projections.saga.facts import NOTES, Aside, Fact, Life, Mark, Temper, Witness
from projections.saga.lexicon import short_name
from projections.saga.phrasebook import ALWAYS, KINDS, SLIGHT
from projections.saga.shapes import has_loose_pronoun, shape_of
from projections.saga.sifting.hearsay import Hearsay
from projections.saga.story import Standing

_ARRIVALS = {KnightJoined, ChildBorn, AdventurerJoined, QuesterJoined, EncounterAppeared}
# Until a life's first fact, these only finish the sheet.
_SETTING_UP = {StatSet, KnightEdited, KinLinked, HeirNamed, DirectedTraitGained}
_CLOCK = {SceneBegan, TimePassed, YearOpened}
_THIN_EVERY = 5000  # entries, should one year have so many


class Gathering:
    def __init__(self, whos: Iterable[int], since: int = 0, full: bool = False) -> None:
        self.whos, self.since, self.full = set(whos), since, full
        self.lives: dict[int, Life] = {}
        self.campaign = Campaign()
        self.deaths: dict[int, Mark] = {}  # of everyone, with the Gamemaster's words for it
        self.gm = False
        self._year = 0
        self._hearsay = Hearsay(self.lives)
        self._common: list[tuple[int, Fact | Aside]] = []  # this year's words about nobody, with their scenes
        self._first_in: dict[int, int] = {}  # who acted first in each scene, and so is the "he" of its note

    def walk(self, reading: Reading) -> None:
        self.gm = not reading.players
        for count, (self.campaign, moment) in enumerate(reading.walk(), 1):
            if self.campaign.year != self._year:
                self._turn_year()
            self._take(moment)
            if count % _THIN_EVERY == 0:
                for life in self.lives.values():
                    if len(life.years.get(self._year, ())) > _THIN_EVERY // 10:
                        life.thin(self._year, self.full)
        self._close_year()
        if self.gm:
            self._take_players_lives(reading)

    def _take_players_lives(self, reading: Reading) -> None:
        """The Gamemaster's version of a player's knight is the players' own, with asides."""
        public = Gathering(self.whos, self.since, self.full)
        public.walk(Reading(reading.log, reading.year, reading.upto, players=True))
        for who, life in public.lives.items():
            if not self.campaign.people[who].npc:
                life.asides = self.lives[who].asides
                self.lives[who] = life

    def _turn_year(self) -> None:
        self._close_year()
        self._year = self.campaign.year
        self._hearsay.forget_names()
        if self._year == self.since:
            for life in self.lives.values():
                life.first_year = self.since
                life.take_likeness(self.campaign)

    def _close_year(self) -> None:
        for life in self.lives.values():
            if life.ended and life.ended.year < self._year:
                continue
            person = self.campaign.people[life.who]
            for scene, told in self._common:
                if scene not in life.scenes if scene else (person.npc or life.ended):
                    continue
                if isinstance(told, Aside):
                    life.asides.append(told)
                elif not (scene and has_loose_pronoun(told.words)) or self._first_in.get(scene) == life.who:
                    life.years.setdefault(self._year, []).append(replace(told, name=person.name))
            if isinstance(person, Person) and person.stats.traits and not person.npc and self._year in life.course:
                values = {trait: person.value(trait) for trait in OPPOSITE} | person.stats.passions
                life.tempers.append(Temper(self._year, life.last_entry, values))
            life.thin(self._year, self.full)
            life.scenes = set()
        self._common, self._first_in = [], {}

    def _take(self, moment: Moment) -> None:
        entry, campaign = moment.entry, self.campaign
        seen: dict[int, Witness] = {}
        for happening in moment.happenings:
            event = happening.event
            if moment.scene and moment.scene.entry != entry.identity and isinstance(event, About):
                self._first_in.setdefault(moment.scene.entry, event.who)
            if type(event) in _ARRIVALS:
                self._begin(people_in(event)[0], moment)
            for who in sifting.touched(campaign, happening, entry.number, self.deaths):
                if life := self.lives.get(who):
                    witness = seen.get(who) or seen.setdefault(who, Witness(life, campaign, moment, self.deaths))
                    self._show(witness, happening)
        if moment.revealed:
            for witness in seen.values():
                _reveal(witness, moment)
        if entry.note or entry.gm_note or entry.secret or not seen:
            self._take_words(moment, seen)
        for witness in seen.values():
            self._remember(witness)
        if not (entry.secret or moment.revealed):
            for life, fact in self._hearsay.heard(campaign, moment, seen):
                life.keep(fact)

    def _begin(self, who: int, moment: Moment) -> None:
        """A child's saga begins anew on taking up play."""
        if who in self.whos:
            began = Mark(self._year, moment.entry.number)
            before = self.lives.get(who)
            life = self.lives[who] = Life(who, began, self.campaign.people[who], self._year)
            life.first_year = max(self._year, getattr(life.arrival, "born", None) or 0)  # of a Winter's child, the next
            life.ties = [before.began.entry] if before else []
            life.take_likeness(self.campaign)

    def _show(self, witness: Witness, happening: Happening) -> None:
        life, event = witness.life, happening.event
        witness.happenings.append(happening)
        if type(event) in _SETTING_UP and life.began.year == self._year and self._year not in life.years:
            life.take_likeness(self.campaign)
            if type(event) is StatSet and not witness.moment.entry.note:
                return
        sifting.sift(witness, happening)

    def _take_words(self, moment: Moment, seen: dict[int, Witness]) -> None:
        """Notes go to those whom the entry is about, and else to those who are in its scene."""
        entry = moment.entry
        events = [happening.event for happening in moment.happenings] or entry.events
        of_clock = not _CLOCK.isdisjoint(map(type, events))
        about = {} if of_clock else dict.fromkeys(who for event in events for who in people_in(event))
        asides = [Aside("gm-note", self._year, entry.number, entry.gm_note)] if entry.gm_note else []
        if entry.secret:
            text = " ".join(map(sifting.closed, filter(None, [*dict.fromkeys(map(_words, events)), entry.note])))
            asides.insert(0, Aside("sealed", self._year, entry.number, text, entry.identity))
        if not about:
            self._take_common(moment, asides)
        # In a contest or a cure, a note that begins with a verb could be about either party.
        either = len(about) > 1 and any(isinstance(event, ContestDecided | CureTried) for event in events)
        for who in about:
            if life := self.lives.get(who):
                life.asides += asides
                if entry.note and not entry.secret and (witness := seen.get(who)):
                    _annotate(witness, "remark" if either else "note", entry.note)

    def _take_common(self, moment: Moment, asides: list[Aside]) -> None:
        entry, scene = moment.entry, moment.scene
        told: list[Fact | Aside] = [*asides]
        texts = [_words(happening.event) for happening in moment.happenings if type(happening.event) is Noted]
        for text in filter(
            None, [*texts, entry.note * (not entry.secret), moment.revealed.note if moment.revealed else ""]
        ):
            kind = "scenery" if scene and scene.entry == entry.identity else "news"
            fact = Fact(kind, self._year, [entry.number], "", KINDS[kind].weight, text, {}, text, scene, entry.winter)
            if kind == "news" and shape_of(text).shape in ("did", "thing", "event", "quoted"):
                fact.weight //= 2  # "Rode all night" is somebody's, and nothing says whose
            told.append(fact)
        self._common += [(scene.entry if scene else 0, each) for each in told]

    def _remember(self, witness: Witness) -> None:
        life, person, moment = witness.life, witness.person, witness.moment
        for fact in witness.facts:
            life.keep(fact)
        if witness.facts and moment.scene:
            life.scenes.add(moment.scene.entry)
        if not life.ended or life.ended.entry == witness.entry:
            life.last_entry = witness.entry
            glory = person.glory if isinstance(person, Person) else life.counts.get("fame")
            honor = person.stats.passions.get("Honor") if isinstance(person, Person) else None
            lowest = before.lowest_honor if (before := life.course.get(self._year)) else None
            life.course[self._year] = Standing(
                self._year, glory, honor, honor and min(honor, honor if lowest is None else lowest)
            )


def _words(event: Event) -> str:
    return getattr(event, "text", "") or getattr(event, "reason", "")


def _annotate(witness: Witness, kind: str, note: str) -> None:
    """Words of the Gamemaster's make a fact worth telling."""
    if not witness.facts:
        witness.add(kind, note, note)
        return
    fact = max(witness.facts, key=lambda fact: fact.weight)
    name, shape = short_name(witness.person.name), shape_of(note, untitled(witness.person.name)[:1]).shape
    says_all = shape == "did" or (shape == "sentence" and note.startswith(f"{name} "))
    if fact.weight < SLIGHT and not fact.then and kind == "note" and says_all:
        # The note says what the roll came to.
        witness.facts = [witness.fact(kind, note, note)]
        return
    told = witness.fact(kind, words=note)
    told.year = fact.year
    fact.then.insert(0 if fact.words else len(fact.then), told)
    fact.weight = fact.weight if fact.weight >= ALWAYS else min(max(fact.weight + 15, told.weight), ALWAYS - 1)


def _reveal(witness: Witness, moment: Moment) -> None:
    """The secret is told in the year in which it came out."""
    assert moment.revealed
    secret = [h for h in witness.happenings if h.event in moment.revealed.events]
    if not secret or not witness.facts:
        return
    deed, *rest = witness.facts
    if moment.revealed.note:
        deed.then.insert(0, witness.fact("note", words=moment.revealed.note))
    since = witness.year - moment.revealed.year
    good = any(type(h.event) in (GloryAwarded, Recalled) for h in secret)
    last = witness.life.marks.get("revealed")
    more = bool(
        last and last.year == witness.year and last.amount == moment.revealed.year and last.what == str(moment.scene)
    )
    revelation = witness.fact("revealed-more" if more else "revealed-deed" if good else "revealed", since=since)
    witness.mark("revealed", str(moment.scene), moment.revealed.year)
    revelation.entries.append(moment.revealed.entry)
    deed.lead, deed.slots["then"] = "back" * bool(since and not more), moment.revealed.year
    if more and deed.kind not in NOTES and shape_of(deed.words).shape == "did":
        deed.lead = "also-out"
    if not good and any(type(h.event) is HonorLost for h in secret) and since:
        revelation.slots["theme"] = "exposure"
    deed.entries.append(moment.revealed.entry)
    for consequence in [fact for fact in deed.then if not fact.words][:1]:
        consequence.lead = "now"
    revelation.then = [deed, *rest]
    witness.facts = [revelation]
