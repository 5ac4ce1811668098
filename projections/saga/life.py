"""What is kept of a life: its beats in their scenes, and what later beats can call back to."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeVar

from msgspec import Struct, field

from chronicle.engine.fold import Happening, Moment
from chronicle.engine.state import Campaign, Scene
from chronicle.names import capital, untitled
from chronicle.pendragon.life.kinship import siblings
from chronicle.pendragon.person import Person
from projections.saga import gm_words
from projections.saga.english import LEXICON, THEIR, THEM, feeling, kin_word, short_name, within
from projections.views.ledgers.honor import HonorHistory
from projections.views.sheet.model import Values

E = TypeVar("E")

ALWAYS = 100  # the weight of what no saga leaves out
NOTE = 28  # that of a note which is worth telling

# A "roll" gives way to an award that follows it, and a "spur" only leads in to the next meeting, roll or deed.
# A "share" is of an award that says nothing of what was done, and gives way to anything of the knight's own.
Role = Literal["", "roll", "spur", "meeting", "deed", "share", "note", "context", "opening"]


class Beat(Struct, eq=False):
    """One thing to tell. It has our words, in `did` or `line`, or the Gamemaster's, or ours and then theirs."""

    year: int
    entries: list[int]  # its own, and then those that it calls back to
    name: str  # the knight's, as it was then
    weight: int
    did: str = ""  # with the knight for its subject: "slew the boar"
    line: str = ""  # a whole sentence, without its capital and full stop
    words: str = ""  # the Gamemaster's, to be set apart
    role: Role = ""
    lead: str = ""  # before the subject: "driven by her hatred"
    party: str = ""  # and so is this, which names others: "with Kay"
    then: str = ""  # a whole sentence to follow, which looks back
    about: str = ""  # whom a note is about, if it does not say so; or the foe whom an award must name to stand for it
    signs: list[str] = []  # a note in its scene that has all these patterns says the same, and stands for it
    key: str = ""  # of two in a scene with the same key, only the later is told
    mood: int = 0  # 1 for a success, -1 for a reverse
    title: str = ""  # for its chapter
    arc: Literal["", "opens", "closes", "turns"] = ""
    herald: str = ""  # a sentence to begin its year
    aftermath: bool = False  # its entry's note is about the cause, and goes before it
    is_apart: bool = False  # it is never joined to the sentence before
    winter: bool = False
    happenings: list[Happening] = []


class Mark(NamedTuple):
    year: int
    entry: int
    what: str = ""
    amount: int = 0


class Episode(Struct, eq=False):
    """The beats of one scene, or of one entry outside any scene."""

    scene: Scene | None
    beats: list[Beat] = []
    present: bool = False  # the knight had a part in it
    recalls: Mark | None = None  # what befell the knight in the same place


class Life(Struct):
    who: int
    began: Mark  # on joining the chronicle; for an heir, on taking up play
    first_entry: int  # an heir's is earlier
    is_born_in_play: bool
    parents: list[int] = []  # as they are known at the last: a mother is often linked only when her child is played
    episodes: list[Episode] = []  # those that were chosen, in order
    fresh: list[Episode] = []  # this year's, from which the choice is still to be made
    room: int = 0  # words
    notes: set[str] = set()  # that have been told
    opening: list[Beat] = []  # birth and parents
    portrait: Episode | None = None
    likeness: dict[int, tuple[int, Values]] = {}  # as each year ended: the knight's last entry, and the sheet
    first_likeness: Values = {}
    honor: HonorHistory = field(default_factory=HonorHistory)
    counts: Counter[str] = field(default_factory=Counter)
    marks: dict[str, Mark] = {}  # the last time that each thing happened
    series: dict[str, list[Mark]] = {}  # every time
    last_entry: int = 0
    ended: Mark | None = None
    outlived_by: set[int] = set()  # those who have died since

    def lasts_to(self, entry: int) -> bool:
        """The entry of a death is still part of the life."""
        return not self.ended or self.ended.entry == entry

    def episode(self, scene: Scene | None, entry: int) -> Episode:
        """A scene that a late entry broke into goes on as another episode, so that the order holds."""
        last = self.fresh[-1] if self.fresh else None
        if last and last.scene == scene and (scene or (last.beats and last.beats[-1].entries[0] == entry)):
            return last
        self.fresh.append(Episode(scene))
        return self.fresh[-1]


class Memory(Struct):
    """What all the lives of one walk share."""

    names: set[str] = set()  # of the people, foes and places so far
    namesakes: dict[str, set[int]] = {}  # all who have had each short name
    deaths: dict[int, Mark] = {}  # with the Gamemaster's words
    bearers: dict[int, dict[int, None]] = field(default_factory=lambda: defaultdict(dict))  # of each thing, in order


class Witness:
    """One entry, as it bears on one life."""

    def __init__(self, life: Life, campaign: Campaign, moment: Moment, memory: Memory, full: bool) -> None:
        self.life, self.campaign, self.moment, self.memory, self.full = life, campaign, moment, memory, full
        self.person = person = campaign.people[life.who]
        self.year, self.entry, self.scene = moment.entry.year, moment.entry.number, moment.scene
        self.is_winter = moment.entry.winter
        self.full_name = "the child" if isinstance(person, Person) and person.unnamed else person.name
        self.name = short_name(self.full_name)
        self.owner = f"{self.name}'s"
        # A knight who is "they" keeps the name, and so our verbs need no plural.
        self.they = self.name if person.pronouns == "they" else person.pronouns
        self.their, self.them = THEIR[person.pronouns], THEM[person.pronouns]
        self.beats: list[Beat] = []
        self.happenings: list[Happening] = []  # the knight's own
        self.before = self.after = 0  # the number that the last of those moved

    @property
    def knight(self) -> Person:
        return self.campaign.get(self.life.who, Person)

    @property
    def occasion(self) -> int:
        """The same for all of one scene, or for all of a year that is outside any."""
        return self.scene.entry if self.scene else -self.year

    def feeling(self, stat: str) -> str:
        return feeling(stat, self.their)

    def called(self, who: int) -> str:
        """The players' knights go by their short names. Others have their titles, and so has anyone with a namesake."""
        name, people = self.campaign.name_of(who), self.campaign.people
        namesakes = self.memory.namesakes.get(short_name(name), ())
        if who in people and not people[who].npc and len(namesakes) < 2:
            return short_name(name)
        twins = [one for each in namesakes if isinstance(one := people[each], Person) and one.name == name]
        born = {one.id: one.born for one in twins if one.born}
        return f"the younger {name}" if born.get(who, 0) > min(born.values(), default=0) else within(name)

    def meant_by(self, foe: str) -> int:
        """The one living person whom a foe's name means, however it was typed; or 0."""
        typed = untitled(foe)
        bearers = self.memory.namesakes.get(capital(typed[0]), ()) if typed else ()
        people = [self.campaign.people[who] for who in bearers]
        found = [one.id for one in people if one.is_alive() and untitled(one.name)[: len(typed)] == typed]
        return found[0] if len(found) == 1 and found[0] != self.life.who else 0

    def tie_to(self, who: int) -> str:
        """What they are to the knight, as in "father" or "Kay's wife"; or nothing."""
        knight, other = self.person, self.campaign.people.get(who)
        if not isinstance(knight, Person) or not isinstance(other, Person) or other is knight:
            return ""
        own, theirs = knight.kin, other.kin
        ties = {
            "spouse": who in own.spouses,
            "child": who in own.children,
            "parent": who in own.parents or who in self.life.parents,
            "sibling": who in siblings(self.campaign, knight),
            "grandchild": not set(own.children).isdisjoint(theirs.parents),
            "grandparent": not set(own.parents).isdisjoint(theirs.children),
            "stepparent": not set(own.parents).isdisjoint(theirs.spouses),
            "stepchild": not set(own.spouses).isdisjoint(theirs.parents),
            "relative": not set(own.parents).isdisjoint(siblings(self.campaign, other)),
            "ward": who in own.wards,
            "guardian": who in own.guardians,
            "squire": who in own.squires and other.station == "squire",
        }
        tie = next((tie for tie, holds in ties.items() if holds), "")
        if tie == "stepparent" and len(own.parents) == 1:
            return f"{self.called(own.parents[0])}'s {kin_word('spouse', other.pronouns)}"  # who may prove a parent
        return kin_word(tie, other.pronouns)

    def slain_parent(self, is_slayer: Callable[[str], bool]) -> tuple[str, str, int] | None:
        """The first time that a parent's slayer is met: "father", the slayer, and the entry of the death."""
        for parent in self.person.kin.parents if isinstance(self.person, Person) else ():
            death = self.memory.deaths.get(parent)
            slayer = gm_words.slayer_in(gm_words.story_in(death.what)) if death else ""
            if death and slayer and is_slayer(slayer) and self.count(f"avenging {death.entry}") == 1:
                return self.tie_to(parent), slayer, death.entry
        return None

    def is_companion(self, who: int) -> bool:
        other = self.campaign.people[who]
        return not (other.npc or self.person.npc) and other.system == self.person.system

    def is_named_in(self, text: str) -> bool:
        """A short name that two people have had is neither's."""
        return gm_words.has_name(text, self.called(self.life.who) if not self.person.npc else self.name)

    # Each of these adds a beat.

    def add(self, weight: int, role: Role = "", **more: Any) -> Beat:
        """`more` are fields of the beat."""
        beat = Beat(self.year, [self.entry], self.full_name, weight, role=role, **more)
        beat.winter, beat.happenings = self.is_winter, self.happenings
        beat.signs = [] if self.full else beat.signs
        self.life.episode(self.scene, self.entry).beats.append(beat)
        self.beats.append(beat)
        return beat

    def did(self, did: str, weight: int, role: Role = "", mood: int = 0, **more: Any) -> Beat:
        return self.add(weight, role, did=did, mood=mood, **more)

    def line(self, line: str, weight: int, role: Role = "", **more: Any) -> Beat:
        return self.add(weight, role, line=line, **more)

    def note(self, text: str, weight: int, about: str = "") -> None:
        """A scrap is passed over. `about` is the short name of the one whom it is about, if there is just one."""
        if self.full or gm_words.is_worth_telling(text):
            text = self.quotable(text)
            about = "" if gm_words.has_name(text, about) else about
            self.add(weight, "note" if weight else "context", words=text, about=about)
            beats = self.life.fresh[-1].beats
            place = len(beats) - 1
            while place and beats[place - 1].aftermath and beats[place - 1] in self.beats[1:]:
                place -= 1
            beats.insert(place, beats.pop())

    def quotable(self, text: str) -> str:
        return text if self.full else gm_words.story_in(text)

    def reason(self, text: str) -> str:
        """Of "took the banner, rd 3", the deed without the bookkeeping."""
        first = text.partition(", ")[0]
        return self.quotable(text) or (self.quotable(first) if gm_words.length(first) >= 3 else "")

    # Remembering.

    def count(self, key: str) -> int:
        """Which time this is."""
        self.life.counts[key] += 1
        return self.life.counts[key]

    def vary(self, key: str, *parts: object) -> str:
        """Each of the lexicon's phrases in its turn, so that what is still to come never changes the choice."""
        phrases = LEXICON["phrases"][key]
        phrase = phrases[(self.count(f"phrase {key}") - 1) % len(phrases)]
        return phrase.format(*parts, their=self.their, them=self.them)

    def mark(self, key: str, what: str = "", amount: int = 0) -> None:
        self.life.marks[key] = Mark(self.year, self.entry, what, amount)

    def tally(self, key: str, what: str = "", amount: int = 0) -> None:
        self.life.series.setdefault(key, []).append(Mark(self.year, self.entry, what, amount))

    def just(self, key: str) -> Mark | None:
        """One that was marked with this same occasion."""
        mark = self.life.marks.get(key)
        return mark if mark and mark.amount == self.occasion else None

    def since(self, key: str) -> int:
        """In years; 0 if it never happened."""
        mark = self.life.marks.get(key)
        return self.year - mark.year if mark else 0

    def events(self, kind: type[E]) -> list[E]:
        """Those of this entry."""
        return [each.event for each in self.moment.happenings if isinstance(each.event, kind)]

    def has(self, *kinds: type) -> bool:
        return any(map(self.events, kinds))
