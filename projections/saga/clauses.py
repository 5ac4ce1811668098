"""From facts to clauses: a phrase for each, or a frame that suits the shape of the Gamemaster's words."""

import re
from collections.abc import Container, Iterator

from msgspec import Struct

from projections.saga.facts import NOTES, Fact, Slots
from projections.saga.lexicon import short_name
from projections.saga.phrasebook import ALWAYS, KINDS, PHRASES
from projections.saga.shapes import Shape, Words, shape_of
from projections.saga.voice import Voice

LONGEST_JOIN = 25  # words, of two clauses that become one sentence
NEEDED = 50  # the weight of a consequence that is told even in a phrase that is not fresh


class Clause(Struct):
    phrase: str
    slots: Slots
    fact: Fact
    closed: bool = False  # nothing can follow it in its sentence
    alone: bool = False  # it is never the second half of one
    shape: Shape | None = None  # of the Gamemaster's words in it
    prose: str = ""  # if it is just those, with no frame: how they go after words of time
    passage: str = ""  # it introduces this

    @property
    def length(self) -> int:
        return len(f"{self.phrase} {self.slots.get('words', '')}".split()) + 3 * self.phrase.count(":own}")

    def leaves_doubt(self, voice: Voice) -> bool:
        """Whether a pronoun in the next sentence could be taken for someone else."""
        if self.prose:
            return not _is_about(re.split(r"(?<=[.!?]) ", self.prose)[-1], voice)
        if {str(self.slots.get("kin")).rpartition(" ")[2], voice.pronouns} == {"he", "she"}:
            return False
        subject = re.match(r"(it was )?(\{their\} (little )?\{kin|\{(other|foe|spouse|words}))", self.phrase)
        return bool(subject)


class Wording:
    def __init__(self, voice: Voice, names: Container[str]) -> None:
        self.voice, self.names = voice, names
        self._heard: set[str] = set()  # a note is told only once

    def clauses(self, fact: Fact, follows: bool = False) -> list[Clause]:
        """With those of its consequences; or none, if it can be spared and the chapter has used all its phrases."""
        kind, slots = KINDS[fact.kind], {**fact.slots, "times": fact.times * (fact.times > 1)}
        clause = Clause("", slots, fact)
        phrases = kind.often if kind.often and fact.times > 1 else kind.say
        if fact.kind in NOTES and fact.words in self._heard:
            return [each for then in fact.then for each in self.clauses(then, follows)]
        slots["again"] = PHRASES["again"][0] * (fact.words in self._heard)
        self._heard.add(fact.words)
        if fact.words:
            phrases = self._frames(clause, shape_of(fact.words, self.names), follows)
        must = (
            bool(fact.words) or fact.weight >= (NEEDED if follows else ALWAYS) or any(each.words for each in fact.then)
        )
        if not self._word(clause, phrases, must):
            return []
        return [clause, *(each for then in fact.then for each in self.clauses(then, follows=True))]

    def _word(self, clause: Clause, phrases: list[str], must: bool = True) -> bool:
        phrase = self.voice.pick(phrases, clause.slots, clause.fact.entries[0], must)
        clause.alone |= phrase.startswith("^")
        clause.closed |= phrase.endswith("$") or ":" in re.sub(r"\{.*?\}", "", phrase)
        clause.phrase = phrase.strip("^$").replace("{they} {words}", str(clause.slots.get("subject", "{they} {words}")))
        return bool(phrase)

    def _frames(self, clause: Clause, words: Words, follows: bool) -> list[str]:
        kind, slots = KINDS[clause.fact.kind], clause.slots
        slots["words"], slots["was"], clause.closed = words.text, "was " * words.passive, words.closed
        clause.shape = words.shape
        if words.shape == "passage":
            clause.passage, clause.closed = words.text, True
            return kind.passage or PHRASES["passage-after" if follows else "passage"]
        if self.voice.pronouns == "they" and re.search(r"\b(was|has|is)\b", words.text):
            slots["subject"] = "{name} was {words}" if words.passive else "{name} {words}"
        elif words.passive:
            slots["subject"] = "{they} {were} {words}"
        if kind.prose and words.shape in ("sentence", "prose"):
            slots["words"], clause.prose, clause.closed, clause.alone = _given(clause), words.text, True, True
            return ["{words}"]
        frames: list[str] = getattr(kind, words.shape) if words.shape != "prose" else []
        if words.shape == "did" and kind.dying and words.tells_death:
            frames = kind.dying
        if words.shape == "sentence" and kind.mood > 0 and _is_about(words.text, self.voice):
            frames, clause.alone, clause.closed = ["{words}"], True, True
        if words.closed:
            frames = [frame for frame in frames if frame.rstrip("$").endswith("{words}")]
        return frames if frames and words.shape != "quoted" else self._quoted(clause, follows)

    def _quoted(self, clause: Clause, follows: bool) -> list[str]:
        clause.slots["words"], clause.closed, clause.prose = _given(clause), True, ""
        return KINDS[clause.fact.kind].quoted or PHRASES["quoted-after" if follows else "quoted"]

    def make_way(self, clause: Clause) -> None:
        """For words of time and place before it: the Gamemaster's sentence takes them, or else is quoted."""
        if clause.prose and clause.shape == "sentence":
            clause.slots["words"] = clause.prose
        elif clause.prose:
            self._word(clause, self._quoted(clause, follows=False))


def _is_about(sentence: str, voice: Voice) -> bool:
    """Whether its subject is the knight. "They" could be anybody."""
    subject = sentence.split()[0].lower()
    return subject != "they" and subject in (voice.forms["they"], short_name(voice.name).lower())


def _given(clause: Clause) -> str:
    return " ".join(clause.fact.words.split())


def joined(clauses: list[Clause], led: bool) -> Iterator[list[Clause]]:
    """Two short clauses make one sentence. A consequence stays with its cause."""
    place = 0
    while place < len(clauses):
        pair = clauses[place : place + 2]
        after = clauses[place + 2 : place + 3]
        joins = len(pair) == 2 and _can_join(pair[0], pair[1], 5 * (led and not place))
        if joins and after and after[0].fact in pair[1].fact.then and _can_join(pair[1], after[0], 0):
            joins = pair[1].fact in pair[0].fact.then
        yield pair if joins else pair[:1]
        place += 1 + joins


def _can_join(first: Clause, second: Clause, lead: int) -> bool:
    if first.closed or second.alone or second.passage or second.fact.lead or "{words:quote}" in second.phrase:
        return False
    if second.phrase.startswith(
        ("{words", "with ", "together ", "to ", "for ", "[", "{again}")
    ) or first.phrase.startswith("{words"):
        return False
    texts = (f"{clause.phrase} {clause.slots.get('words', '')}" for clause in (first, second))
    return (
        not any(re.search(r"\b(and|but|yet)\b|;", text) for text in texts)
        and first.length + second.length + lead <= LONGEST_JOIN
    )
