"""From chosen facts to sentences: an episode is what one scene, or one Winter, did to a knight."""

import re
import textwrap
from collections.abc import Container, Iterator

from msgspec import Struct
from msgspec.structs import replace

from chronicle.state import Scene
from projections import words as plain
from projections.saga.facts import Fact, Slots
from projections.saga.phrasebook import ALWAYS, KINDS, PHRASES
from projections.saga.shapes import Setting, Words, setting_of, shape_of, tokens
from projections.saga.story import Sentence
from projections.saga.voice import Voice

LONGEST_JOIN = 26  # words, of two clauses that become one sentence
_PEOPLE = ("other", "foe", "others", "names", "spouse", "kin")


class Clause(Struct):
    phrase: str
    slots: Slots
    fact: Fact
    closed: bool = False  # nothing can follow it in its sentence
    alone: bool = False  # nothing can go before it
    passage: str = ""  # it introduces this
    follows: bool = False

    @property
    def length(self) -> int:
        return len(self.phrase.split()) + len(str(self.slots.get("words", "")).split()) + 3 * ("own}" in self.phrase)

    @property
    def has_others(self) -> bool:
        spoken = "{words" in self.phrase and not re.search(r"\{(they|name)\} (\{were\} )?\{words", self.phrase)
        return spoken or any(self.slots.get(slot) and f"{{{slot}" in self.phrase for slot in _PEOPLE)


class Narrator:
    """It tells one saga, in order."""

    def __init__(self, voice: Voice, names: Container[str], namer: plain.Namer) -> None:
        self.voice, self.names, self.namer = voice, names, namer
        self.said: set[str] = set()
        self._places: dict[str, Fact] = {}  # where something happened that is worth recalling

    def clauses(self, fact: Fact, must: bool = False, follows: bool = False) -> list[Clause]:
        """Nothing, if every way of telling it has been used in this chapter and it can be spared."""
        kind, slots = KINDS[fact.kind], {**fact.slots, "times": fact.times * (fact.times > 1)}
        must = must or fact.weight >= ALWAYS or bool(fact.words)
        clause = Clause("", slots, fact, follows=follows)
        phrases = kind.often if kind.often and fact.times > 1 else kind.say
        if fact.words:
            phrases = self._frames(clause, shape_of(fact.words, self.names))
        if not (phrase := self.voice.pick(phrases, slots, fact.entries[0], must)):
            return []
        clause.alone |= phrase.startswith("^")
        clause.closed |= phrase.endswith("$") or ":" in re.sub(r"\{.*?\}", "", phrase)
        clause.phrase = phrase.strip("^$").replace("{they} {words}", str(slots.get("subject", "{they} {words}")))
        return [clause, *(each for then in fact.then for each in self.clauses(then, then.weight >= 50, follows=True))]

    def _frames(self, clause: Clause, words: Words) -> list[str]:
        kind, slots = KINDS[clause.fact.kind], clause.slots
        slots["words"], clause.closed = words.text, words.closed
        if words.shape == "passage":
            clause.passage, clause.closed = words.text, True
            return kind.passage or PHRASES["passage-after" if clause.follows else "passage"]
        if words.passive:
            slots["subject"] = "{they} {were} {words}"
        if re.search(r"\b(was|has|is)\b", words.text) and self.voice.pronouns == "they":
            slots["subject"] = "{name} was {words}" if words.passive else "{name} {words}"
        frames: list[str] = getattr(kind, words.shape)
        if clause.fact.kind == "death" and words.shape in ("did", "sentence") and words.tells_death:
            frames = PHRASES[f"death-{words.shape}"]
        if words.closed:
            frames = [frame for frame in frames if frame.endswith("{words}") and not frame.startswith("[")] or [
                frame for frame in frames if frame.endswith("{words}")
            ]
        if words.alone and not (clause.follows and "{words}" in frames):
            frames = []
        clause.alone = words.alone and bool(frames)
        if not frames:
            given = " ".join(clause.fact.words.split())
            slots["words"], clause.closed = given, True
            return kind.quoted or PHRASES["quoted-after" if clause.follows else "quoted"]
        return frames

    def episode(self, facts: list[Fact], when: str, dates: Slots, scene: Scene | None) -> list[list[Sentence]]:
        """Paragraphs, of which there is one unless the Gamemaster wrote a passage. `when` names the phrases of time."""
        clauses = [clause for fact in facts for clause in self.clauses(fact)]
        if not clauses:
            return []
        first = clauses[0]
        self.voice.name = first.fact.name or self.voice.name
        paragraphs: list[list[Sentence]] = [[]]
        setting = setting_of(scene.title, scene.place) if scene else Setting()
        lead = self._opening(paragraphs[0], clauses, when, dates, setting, scene)
        for group in _joined(clauses, bool(lead)):
            if sentence := self._sentence(group, lead, dates, scene if lead else None):
                paragraphs[-1].append(sentence)
            if group[-1].passage:
                paragraphs += [*self._passage(group[-1]), []]
                self.voice.name_next()
            lead = ""
        if scene and scene.place:
            self._places |= {scene.place: fact for fact in facts if KINDS[fact.kind].recall}
        return paragraphs

    def summary(self, facts: list[Fact], when: str = "") -> list[list[Sentence]]:
        """One paragraph that looks over many years."""
        told = self.episode(facts, when, {}, None)
        return [[replace(sentence, summary=True) for sentence in paragraph] for paragraph in told if paragraph]

    def _opening(
        self, told: list[Sentence], clauses: list[Clause], when: str, dates: Slots, at: Setting, scene: Scene | None
    ) -> str:
        """The words that go before the first clause. A full episode may get a sentence of its own to set the scene."""
        voice, fact = self.voice, clauses[0].fact
        entry = fact.entries[0]
        if scene and _names_its_scene(clauses[0], scene):
            at = Setting()
        dates |= {"at": at.at, "happening": at.happening, "matter": at.matter, "called": at.called}
        earlier = self._places.get(scene.place) if scene and at.at else None
        if scene and earlier and earlier.year < fact.year - 1:
            dates["recalled"] = voice.pick(PHRASES[f"recall-{KINDS[earlier.kind].recall}"], {}, entry) or ""
            dates["ago"], dates["place"] = fact.year - earlier.year, scene.place
            del self._places[scene.place]
            time = voice.pick(PHRASES[when], dates, entry) or ""
            phrase = str(voice.pick(PHRASES["return"], dates, entry)).replace("{recalled}", str(dates["recalled"]))
            text = voice.finish(_led(voice.say(time, dates), voice.say(phrase, dates)))
            told.append(Sentence(text, (scene.entry, earlier.entries[0], entry), year=fact.year))
            dates["happening"] = setting_of(scene.title, "").happening
            return voice.pick(PHRASES["returned"], dates, entry) or ""
        if scene and at.happening and len(clauses) > 1 and (len(clauses) > 2 or entry % 2):
            opener = voice.pick(PHRASES.get(f"{when}-scene", []), dates, entry, must=False)
            if opener and (text := voice.finish(voice.say(opener, dates))) not in self.said:
                self.said.add(text)
                told.append(Sentence(text, (scene.entry, entry), year=fact.year))
                return "" if clauses[0].alone or "{words:quote}" in clauses[0].phrase else PHRASES["there"][entry % 2]
        time = voice.pick(PHRASES[when], dates, entry) if when else ""
        place = voice.pick(PHRASES["setting"], dates, entry) if any(at) else ""
        if place and when in ("same-year", "same-winter") and not time:
            return place
        return ", ".join(filter(None, [time, place]))

    def _sentence(self, group: list[Clause], lead: str, dates: Slots, scene: Scene | None) -> Sentence | None:
        voice, first = self.voice, group[0]
        voice.name = first.fact.name or voice.name
        entries = [entry for clause in group for entry in clause.fact.entries] + ([scene.entry] if scene else [])
        if first.fact.lead and not lead and not first.alone:
            lead, dates = voice.pick(PHRASES[first.fact.lead], first.slots, entries[0]) or "", first.slots
        text = _led(voice.say(lead, dates), voice.say(first.phrase, first.slots))
        for clause in group[1:]:
            turn = KINDS[first.fact.kind].mood * KINDS[clause.fact.kind].mood < 0
            same = first.phrase.startswith("{they} ") and not first.has_others and "," not in first.phrase
            phrase = clause.phrase.removeprefix("{they} ") if same else clause.phrase
            text += f", {PHRASES['but' if turn else 'and'][0]} {voice.say(phrase, clause.slots)}"
        text = voice.finish(text, any(clause.has_others for clause in group))
        if group[-1].passage:
            text = text.removesuffix(".") + ":"
        if text in self.said and not group[-1].passage:
            if all(clause.fact.weight < ALWAYS for clause in group):
                return None
            text = f"{text.removesuffix('.')}, in {first.fact.year}."
        self.said.add(text)
        if any(clause.fact.kind in ("renamed", "knighted", "title") for clause in group):
            voice.introduce_next() if group[-1].fact.kind != "renamed" else None
        return Sentence(text, tuple(dict.fromkeys(entries)), year=first.fact.year, figures=self._figures(group))

    def _passage(self, clause: Clause) -> list[list[Sentence]]:
        fact = clause.fact
        parts = filter(None, (" ".join(part.split()) for part in re.split(r"\n\s*\n", clause.passage)))
        return [[Sentence(part, (fact.entries[0],), year=fact.year, passage=True)] for part in parts]

    def _figures(self, group: list[Clause]) -> str:
        each = {id(clause.fact.happenings): clause.fact.happenings for clause in group}
        lines = (line for happenings in each.values() for line in plain.tell(_telling(happenings, group), self.namer))
        return "; ".join(textwrap.shorten(line, 140, placeholder="…") for line in lines)


def _telling(happenings: list[plain.Happening], group: list[Clause]) -> list[plain.Happening]:
    """One entry may hold a whole Winter. Of that, only what changed something."""
    return happenings if len(happenings) < 7 else [each for each in happenings if each.before != each.after][:6]


def _names_its_scene(clause: Clause, scene: Scene) -> bool:
    said = f" {' '.join(tokens(clause.fact.words))} "
    title = " ".join(word for n, word in enumerate(tokens(scene.title)) if n or word not in ("the", "a", "an"))
    return any(name and f" {name} " in said for name in (title, " ".join(tokens(scene.place))))


def _led(lead: str, clause: str) -> str:
    """A comma, where the lead is long or two names would run together."""
    if not lead:
        return clause
    pause = len(lead.split()) > 4 or "," in lead or (clause[:1].isupper() and lead.split()[-1][0].isupper())
    if lead.endswith(("”", "?", "!")) or lead.split()[0] in ("while", "when", "as", "not"):
        pause = True
    return f"{lead}{',' * pause} {clause}"


def _joined(clauses: list[Clause], led: bool) -> Iterator[list[Clause]]:
    """Two short clauses make one sentence."""
    waiting: Clause | None = None
    for clause in clauses:
        if waiting and _can_join(waiting, clause, 6 * (led and waiting is clauses[0])):
            yield [waiting, clause]
            waiting = None
            continue
        if waiting:
            yield [waiting]
        waiting = clause
    if waiting:
        yield [waiting]


def _can_join(first: Clause, second: Clause, lead: int) -> bool:
    if first.closed or second.alone or second.passage or second.fact.lead or "{words:quote}" in second.phrase:
        return False
    if second.fact.words and not second.phrase.startswith(("{they}", "[")):
        return False
    texts = (f"{clause.phrase} {clause.slots.get('words', '')}" for clause in (first, second))
    if any(re.search(r"\b(and|but|yet)\b|;", text) for text in texts):
        return False
    return first.length + second.length + lead <= LONGEST_JOIN and not (first.has_others and "{the" in second.phrase)
