"""From clauses to sentences: an episode is what one scene, or one Winter, did to a knight."""

import re
import textwrap
from collections.abc import Container

from msgspec.structs import replace

from chronicle.engine.fold import Happening
from chronicle.engine.state import Scene
from events.campaign import Noted
from projections.saga.clauses import Clause, Wording, joined
from projections.saga.facts import Fact, Slots
from projections.saga.phrasebook import ALWAYS, ENGLISH, KINDS, PHRASES
from projections.saga.shapes import Setting, names_scene, says_where, setting_of, shares_a_word
from projections.saga.story import Sentence
from projections.saga.voice import Voice
from projections.wording import Namer, tell

_SAME_YEAR = ("", "also", "same-year", "opening-year", "that-year", "that-winter", "heralded")


class Narrator:
    """It tells one saga, in order."""

    def __init__(self, voice: Voice, names: Container[str], namer: Namer) -> None:
        self.voice, self.namer, self.wording = voice, namer, Wording(voice, names)
        self._said: set[str] = set()
        self._places: dict[str, Fact] = {}  # where something happened that is worth recalling

    def episode(self, facts: list[Fact], when: str, dates: Slots, scene: Scene | None) -> list[list[Sentence]]:
        """Paragraphs, of which there is one unless the Gamemaster wrote a passage. `when` names the phrases of time."""
        clauses = self.wording.fused([clause for fact in facts for clause in self.wording.clauses(fact)])
        if not clauses:
            return []
        self.voice.call(clauses[0].fact.name)
        self.voice.new_episode()
        opener, lead = self._opening(clauses[0], len(clauses), when, dates, scene)
        if lead:
            self.wording.make_way(clauses[0])
        paragraphs = [[opener] if opener else []]
        for group in joined(clauses, bool(lead)):
            if sentence := self._sentence(group, lead, dates, scene if lead else None):
                paragraphs[-1].append(sentence)
                lead = ""
            if group[-1].passage:
                paragraphs += [*_passage(group[-1]), []]
                self.voice.name_next()
        for fact in facts:
            if scene and scene.place and KINDS[fact.kind].recall:
                self._places[scene.place] = fact
        return paragraphs

    def summary(self, facts: list[Fact], when: str = "", dates: Slots | None = None) -> list[list[Sentence]]:
        """One paragraph that looks over many years."""
        told = self.episode(facts, when, dates or {}, None)
        return [[replace(sentence, summary=True) for sentence in paragraph] for paragraph in told if paragraph]

    def herald(self, theme: str, fact: Fact, name: str) -> Sentence | None:
        """What a year was about, if the chapter has a fresh phrase for it."""
        slots: Slots = {**fact.slots, "year": fact.year}
        if phrase := self.voice.pick(PHRASES[f"theme-{theme}"], slots, fact.entries[0], must=False):
            self.voice.call(name)
            return self._set(phrase, slots, fact)
        return None

    def _opening(
        self, first: Clause, length: int, when: str, dates: Slots, scene: Scene | None
    ) -> tuple[Sentence | None, str]:
        """A sentence that sets the scene, if the episode is full enough; and what goes before its first clause."""
        voice, fact, entry = self.voice, first.fact, first.fact.entries[0]
        at = setting_of(scene.title, scene.place) if scene else Setting()
        said = "" if first.prose else f"{fact.words} {fact.slots.get('foe', '')}"
        echoes = bool(scene and names_scene(said, "", scene.place))
        placed = echoes or (not first.prose and says_where(fact.words))
        if scene and (names_scene(said, scene.title) or first.shape == "event" or (placed and not at.happening)):
            at = Setting()
        if first.shape == "sentence" and first.prose and shares_a_word(fact.words, at.at):
            at = Setting()
        # One can come to a feast, but not to a drought.
        lasts = at.at.startswith(("during", "while"))
        dates |= {**at._asdict(), "where": at.at * (not lasts), "venue": at.happening * (not lasts)}
        if scene and any(at):
            if told := self._return(fact, when, dates, scene) if at.at and not echoes else None:
                return told, "" if first.prose else voice.pick(PHRASES["returned"], dates, entry)
            # "At Sarum, Cuthred came for the cattle" needs no sentence before it.
            leads_in = first.shape == "sentence" and at.at and (not at.happening or first.begins_with(voice))
            full = at.happening and length > 3
            if (first.prose and not leads_in) or placed or (full and not first.prose and when != "heralded"):
                phrase = voice.pick(PHRASES.get(f"{when}-scene", []), dates, entry, must=False)
                if not phrase and (present := voice.pick(PHRASES["present"], dates, entry)):
                    phrase = f"{self._time(when, dates, entry)} {present}".strip()
                if phrase and (told := self._set(phrase, dates, fact, scene.entry)):
                    return told, "" if first.prose or first.alone or placed else PHRASES["there"][0]
        unled = when in _SAME_YEAR and (first.shape == "prose" or not (fact.winter or any(at)))
        if first.prose and (unled or str(fact.year) in fact.words):
            return None, ""
        if first.prose and first.shape == "prose":
            phrase = voice.pick(PHRASES["bare-winter" if fact.winter else "bare-year"], dates, entry)
            return self._set(phrase, dates, fact), ""
        place = voice.pick(PHRASES["setting"], dates, entry) if any(at) else ""
        if place and when == "same-year" and entry % 4:
            return None, place
        return None, ", ".join(filter(None, [self._time(when, dates, entry), place]))

    def _time(self, when: str, dates: Slots, entry: int) -> str:
        """Beside a place, only the short ones."""
        placed = any(dates.get(slot) for slot in Setting._fields)
        return (
            self.voice.pick(PHRASES[when], dates | {"age": 0, "knighthood": 0} if placed else dates, entry)
            if when
            else ""
        )

    def _return(self, fact: Fact, when: str, dates: Slots, scene: Scene) -> Sentence | None:
        """To a place where something befell the knight long before."""
        earlier = self._places.get(scene.place)
        if not earlier or earlier.year > fact.year - 5 or self.voice.in_chapter["return"]:
            return None
        del self._places[scene.place]
        self.voice.in_chapter["return"] += 1
        entry = fact.entries[0]
        slots: Slots = {**dates, "ago": fact.year - earlier.year, "place": scene.place, "recalled": 1}
        recalled = self.voice.pick(PHRASES[f"recall-{KINDS[earlier.kind].recall}"], {}, entry)
        phrase = self.voice.pick(PHRASES["return"], slots, entry).replace("{recalled}", recalled)
        return self._set(
            f"{self._time(when, dates, entry)} {phrase}".strip(), slots, fact, scene.entry, *earlier.entries
        )

    def _set(self, phrase: str, slots: Slots, fact: Fact, *entries: int) -> Sentence | None:
        text = self.voice.finish(self.voice.say(phrase, slots))
        if text in self._said:
            return None
        self._said.add(text)
        return Sentence(text, tuple(dict.fromkeys([*entries, fact.entries[0]])), year=fact.year)

    def _sentence(self, group: list[Clause], lead: str, dates: Slots, scene: Scene | None) -> Sentence | None:
        voice, first = self.voice, group[0]
        voice.call(first.fact.name)
        entries = [entry for clause in group for entry in clause.fact.entries] + ([scene.entry] if scene else [])
        if first.fact.lead and (first.shape == "sentence" if first.prose else not first.alone):
            self.wording.make_way(first)
            lead = f"{lead} {voice.pick(PHRASES[first.fact.lead], first.slots, entries[0])}".strip()
            dates = dates | first.slots
        voice.begin(first.phrase)
        text = _led(voice.say(lead, dates), voice.say(first.phrase, first.slots), first.spurred)
        for clause in group[1:]:
            turn = KINDS[first.fact.kind].mood * KINDS[clause.fact.kind].mood < 0
            same = first.has_subject and not re.search(r" (who|whom|which) ", first.phrase)
            if first.leaves_doubt(voice):
                voice.name_next()
            phrase = clause.phrase.removeprefix("{they} ") if same else clause.phrase
            link = f" {PHRASES['but' if turn else 'and'][0]}" * (clause is group[-1])
            text += f",{link} {voice.say(phrase, clause.slots)}"
        text = voice.finish(text, group[-1].leaves_doubt(voice))
        if first.prose and not first.leaves_doubt(voice):
            voice.named()
        if group[-1].passage:
            text = text.removesuffix(".") + ":"
        if text in self._said:
            if all(clause.fact.weight < ALWAYS and not clause.passage for clause in group):
                return None
            text = f"{text[:-1]} ({first.fact.year}){text[-1]}"
        self._said.add(text)
        if group[-1].fact.kind == "renamed":
            voice.name = str(group[-1].slots["new"])
        return Sentence(text, tuple(dict.fromkeys(entries)), year=first.fact.year, figures=self._figures(group))

    def _figures(self, group: list[Clause]) -> str:
        each = {id(clause.fact.happenings): clause.fact.happenings for clause in group}
        lines = (line for happenings in each.values() for line in tell(_telling(happenings), self.namer))
        return "; ".join(textwrap.shorten(line, 140, placeholder="…").removesuffix(".") for line in lines)


def _telling(happenings: list[Happening]) -> list[Happening]:
    """One entry may hold a whole Winter. Of that, only what changed something."""
    happenings = [each for each in happenings if not isinstance(each.event, Noted)]
    return happenings if len(happenings) < 7 else [each for each in happenings if each.before != each.after][:8]


def _passage(clause: Clause) -> list[list[Sentence]]:
    parts = filter(None, (" ".join(part.split()) for part in re.split(r"\n\s*\n", clause.passage)))
    return [[Sentence(part, (clause.fact.entries[0],), year=clause.fact.year, passage=True)] for part in parts]


def _led(lead: str, clause: str, spurred: bool) -> str:
    """With a comma where the lead is long, or would run into the clause."""
    if not lead:
        return clause
    words, first = lead.split(), clause.split()[0]
    if words[-1] == "that":
        return f"{lead} {clause}"
    runs_on = (first[0].isupper() and words[-1][0].isupper()) or first in ENGLISH["prepositions"] | {"together"}
    runs_on |= spurred
    pause = (
        runs_on or len(words) > 4 or "," in lead or lead.endswith("”") or words[0] in ("while", "when", "as", "once")
    )
    return f"{lead}{',' * ((pause and words[-1] not in ('then', 'now')) or runs_on)} {clause}"
