"""From facts to clauses: a phrase for each, or a frame that suits the shape of the Gamemaster's words."""

import re
from collections.abc import Container, Iterator

from msgspec import Struct
from msgspec.structs import replace

from projections.saga.facts import NOTES, Fact, Slots
from projections.saga.lexicon import short_name
from projections.saga.phrasebook import ALWAYS, ENGLISH, KINDS, PHRASES
from projections.saga.shapes import Shape, Words, head_of, is_label, matter_of, shape_of
from projections.saga.voice import Voice

LONGEST_JOIN = 27  # words, of two clauses that become one sentence
NEEDED = 50  # the weight of a consequence that is told even in a phrase that is not fresh
_ABOUT_ANOTHER = re.compile(
    r"(it was |madness took |\{they\} lost )?(\{their\} (little |old )?(\{kin|companion)|\{(other|foe|spouse|words}))"
)


class Clause(Struct):
    phrase: str
    slots: Slots
    fact: Fact
    closed: bool = False  # nothing can follow it in its sentence
    alone: bool = False  # it is never the second half of one
    shape: Shape | None = None  # of the Gamemaster's words in it
    prose: str = ""  # if it is just those, with no frame: how they go after words of time
    passage: str = ""  # it introduces this
    spurred: bool = False  # it begins with the Passion that was behind it

    @property
    def has_subject(self) -> bool:
        """Whether that is the knight."""
        return self.spurred or self.phrase.startswith(("{they} ", "with ", "together "))

    def begins_with(self, voice: Voice) -> bool:
        """Whether the Gamemaster's sentence begins with the knight."""
        return bool(self.prose) and _is_about(self.prose, voice)

    @property
    def length(self) -> int:
        words = self.slots.get("words") or self.slots.get("deeds", "")
        return len(f"{self.phrase} {words}".split()) + 3 * self.phrase.count(":own}")

    def leaves_doubt(self, voice: Voice) -> bool:
        """Whether a pronoun in the next sentence could be taken for someone else."""
        if self.prose:
            return not _is_about(re.split(r"(?<=[.!?]) ", self.prose)[-1], voice)
        if {str(self.slots.get("kin")).rpartition(" ")[2], voice.pronouns} == {"he", "she"}:
            return False
        return bool(_ABOUT_ANOTHER.match(self.phrase))


class Wording:
    def __init__(self, voice: Voice, names: Container[str]) -> None:
        self.voice, self.names = voice, names
        self._heard: set[str] = set()  # a note is told only once

    def clauses(self, fact: Fact, follows: bool = False) -> list[Clause]:
        """With those of its consequences; or none, if it can be spared and the chapter has used all its phrases."""
        kind, slots = KINDS[fact.kind], {**fact.slots, "times": fact.times * (fact.times > 1)}
        clause = Clause("", slots, fact)
        phrases = kind.often if kind.often and fact.times > 1 else kind.say
        if kind.gradual and "summed" in slots:
            phrases = kind.gradual
        if (fact.kind in NOTES and fact.words in self._heard) or (fact.then and fact.then[0].lead == "also-out"):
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

    def fused(self, clauses: list[Clause]) -> list[Clause]:
        """Where two clauses tell one thing."""
        told = clauses[:1]
        for clause in clauses[1:]:
            if self._spurs(told[-1].fact, clause):
                told[-1] = clause
            elif not self._glosses(told[-1], clause):
                told.append(clause)
        return told

    def _spurs(self, cause: Fact, clause: Clause) -> bool:
        """A Passion goes before what it led to: "spurred on by her hatred, she slew him"."""
        fact, kind = clause.fact, KINDS[clause.fact.kind]
        if not KINDS[cause.kind].spur or cause.times > 1 or kind.spur or kind.mood <= 0 or fact.lead or fact.winter:
            return False
        if not (
            clause.phrase.startswith("{they} ") and cause.scene and cause.scene == fact.scene and not kind.anywhere
        ):
            return False
        clause.slots["spur"], clause.spurred, clause.alone = cause.slots["stat"], True, True
        clause.phrase = f"{self.voice.pick(KINDS[cause.kind].spur, clause.slots, cause.entries[0])}, {clause.phrase}"
        clause.fact = replace(fact, entries=cause.entries + fact.entries, happenings=cause.happenings + fact.happenings)
        return True

    def _glosses(self, deed: Clause, note: Clause) -> bool:
        """The rules say what kind of deed it was, and the Gamemaster what it was: "he lied: he swore that..."."""
        if "listed" not in deed.slots or deed.closed or note.shape != "sentence" or note.fact not in deed.fact.then:
            return False
        if note.prose.split()[0] != self.voice.forms["they"]:
            return False
        deed.slots["gloss"], deed.phrase, deed.closed, deed.alone = note.prose, f"{deed.phrase}: {{gloss}}", True, True
        return True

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
        if matter := matter_of(clause.fact.words):
            slots["words"] = matter
            return kind.matter or self._quoted(clause, follows)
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
        if words.shape in ("event", "thing"):
            head = head_of(clause.fact.words)
            frames = next((kind.about[topic] for topic in kind.about if head in ENGLISH[topic]), frames)
        if words.shape == "did" and kind.dying and words.tells_death:
            frames = kind.dying
        if words.shape == "sentence" and kind.mood > 0 and _is_about(words.text, self.voice):
            frames, clause.alone, clause.closed = ["{words}"], True, True
        if words.closed:
            frames = [frame for frame in frames if frame.rstrip("$").endswith("{words}")]
        return frames if frames and words.shape != "quoted" else self._quoted(clause, follows)

    def _quoted(self, clause: Clause, follows: bool) -> list[str]:
        clause.slots["words"], clause.closed, clause.prose = _given(clause), True, ""
        if is_label(clause.fact.words) and (label := KINDS[clause.fact.kind].label):
            return label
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
    """Two short clauses make one sentence, or three that are alike. A consequence stays with its cause."""
    place = 0
    while place < len(clauses):
        pair = clauses[place : place + 2]
        after = clauses[place + 2 : place + 3]
        joins = len(pair) == 2 and _can_join(pair[0], pair[1], 5 * (led and not place))
        if joins and after and after[0].fact in pair[1].fact.then and _can_join(pair[1], after[0], 0):
            joins = pair[1].fact in pair[0].fact.then
        group = pair if joins else pair[:1]
        if joins and after and _is_series([*pair, *after]):
            group += after
        yield group
        place += len(group)


def _is_series(clauses: list[Clause]) -> bool:
    """As in "she took the bridge, unhorsed Kay, and spared him"."""
    plain = all(
        each.phrase.startswith("{they} ") and "," not in f"{each.phrase}{each.slots.get('words')}" for each in clauses
    )
    alike = len({KINDS[each.fact.kind].mood for each in clauses}) == 1
    return plain and alike and not clauses[2].fact.then and _can_join(clauses[1], clauses[2], clauses[0].length)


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
