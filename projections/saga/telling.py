"""A year's episodes as paragraphs. The year is named first, and the beats keep their order."""

import re
from collections.abc import Callable
from itertools import cycle

from msgspec.structs import replace

from chronicle.engine.state import Scene
from chronicle.names import capital, gist_of
from events.base import Pronouns
from projections import wording
from projections.saga import gm_words
from projections.saga.english import WORDS, short_name, within, years
from projections.saga.life import Beat, Episode
from projections.saga.story import Paragraph, Sentence, Style

SHORT = 30  # words; a paragraph that has fewer goes on with the next scene of its year
LONGEST = 110  # and one that has more is ended at the next entry
LONGEST_JOINED = 20
TALES = ("this is remembered of {}", "of {} it is told", "the chronicle has this of {}")
_SINGULAR = re.compile(r"\b(?:was|is)\b")
_OPENS_WITH_PRONOUN = re.compile(r"(?:He|She|They|His|Her|Their)\b")


class Teller:
    def __init__(self, pronouns: Pronouns, name_of: Callable[[int], str], joins: bool = True) -> None:
        """Without `joins`, each beat is a sentence that stands by itself."""
        self._pronouns, self._name_of, self._joins = pronouns, name_of, joins
        self._paragraphs: list[Paragraph] = []
        self._year, self._passage = 0, ""
        self._introduced = ""  # the name as it was last given in full
        self._run = 0  # sentences in a row that had the knight for their subject
        self._topic = ""  # whom the last sentence was about
        self._last: Beat | None = None  # that of the last sentence, while another may be joined to it
        self._place = ""
        self._scene: Scene | None = None
        self._is_dated = self._in_winter = self._in_scene = False
        self._is_framed = False  # the last words came after a colon, which must not seem to take in the next

    def new_chapter(self) -> None:
        self._introduced = ""

    def opening(self, beats: list[Beat], follows: bool = False) -> list[Paragraph]:
        run = self._run
        self._begin(beats[0].year, "opening")
        self._is_dated, self._run = True, run if follows else 0
        for beat in beats:
            self._tell(beat)
        return [each for each in self._paragraphs if each]

    def year(self, episodes: list[Episode], is_dated: bool) -> list[Paragraph]:
        """`is_dated`: the year has been named already."""
        self._begin(episodes[0].beats[0].year, str(episodes[0].beats[0].year))
        self._is_dated = is_dated
        beats = [beat for episode in episodes for beat in episode.beats]
        heralds = [beat for beat in beats[2:] if beat.herald]
        if heralds and self._joins and not is_dated and len(beats) > 3:
            beat = max(heralds, key=lambda beat: (beat.weight, beat.arc == "opens"))
            self._add(f"{capital(beat.herald)}.", beat, summary=True)
            self._is_dated = True
        for episode in episodes:
            self._episode(episode)
        return [each for each in self._paragraphs if each]

    def _begin(self, year: int, passage: str) -> None:
        self._year, self._passage, self._paragraphs = year, passage, []
        self._in_winter, self._in_scene, self._place = False, False, ""
        self._tales = cycle(TALES[year % 3 :] + TALES[: year % 3])  # by the year, so that a retelling moves no other
        self._break()

    def _break(self) -> None:
        self._paragraphs.append(Paragraph([], self._year, self._year, self._passage))
        self._run, self._topic, self._last, self._is_framed = 0, "", None, False

    def _add(self, text: str, beat: Beat, style: Style = "", summary: bool = False) -> None:
        figures = "" if style or summary else "; ".join(wording.tell(beat.happenings[:12], self._name_of))
        sentence = Sentence(text, tuple(dict.fromkeys(beat.entries)), self._year, style, summary, figures=figures)
        self._paragraphs[-1].sentences.append(sentence)
        self._last = None

    def _label(self, text: str, entry: int) -> None:
        sentence = Sentence(gm_words.closed(capital(text)), (entry,), self._year, "label")
        self._paragraphs[-1].sentences.append(sentence)
        self._run, self._topic, self._last, self._is_dated = 0, "", None, True
        self._is_framed = False

    def _episode(self, episode: Episode) -> None:
        first, when = episode.beats[0], ""
        self._last = None
        if episode.scene and (label := self._label_for(episode.scene, first)):
            if self._paragraphs[-1].words >= SHORT:
                self._break()
            self._label(label, episode.scene.entry)
            self._place, self._in_scene = episode.scene.place, True
        else:
            if self._paragraphs[-1].words >= LONGEST:
                self._break()
            when, self._in_scene = self._when(first), False
        self._scene, self._in_winter = episode.scene or self._scene, self._in_winter or first.winter
        is_rematch = any(beat.role == "meeting" for beat in episode.beats)
        if episode.recalls and self._in_scene and self._joins and not is_rematch:
            mark, name = episode.recalls, short_name(first.name)
            text = f"It was here that {name} had {mark.what}, {years(self._year - mark.year)} before."
            self._paragraphs[-1].sentences.append(Sentence(text, (mark.entry,), self._year, summary=True))
        for before, beat in zip([first, *episode.beats], episode.beats, strict=False):
            if self._paragraphs[-1].words >= LONGEST and beat.entries[0] != before.entries[0]:
                self._break()
            self._tell(beat, when if beat is first else "")

    def _label_for(self, scene: Scene, first: Beat) -> str:
        """As in "517, Withy Ford. Drust comes back". A scene that goes on, or that a sentence names, needs none."""
        title = gm_words.scene_title(scene.title)
        if scene == self._scene or (first.role == "share" and first.key):
            return ""
        named = set(gist_of(scene.place)) - WORDS["small"]
        place = scene.place if scene.place != self._place and named.isdisjoint(gist_of(title)) else ""
        if not title and not place:
            return ""
        dateline = [] if self._is_dated else [str(self._year)]
        if first.winter and not self._in_winter:
            dateline.append("winter")
        if place:
            dateline.append(within(place))
        return ". ".join(capital(part) for part in (", ".join(dateline), title) if part)

    def _when(self, beat: Beat) -> str:
        if not self._is_dated:
            return f"in the winter of {self._year}" if beat.winter else f"in {self._year}"
        if beat.winter:
            return "" if self._in_winter else "that winter"
        return "that same year" if self._in_scene else ""

    def _tell(self, beat: Beat, when: str = "") -> None:
        name = short_name(beat.name)
        stop = ":" if (beat.words and beat.role != "context") or (beat.line and beat.words) else "."
        if beat.did and not when and self._can_join(beat):
            self._join(beat)
        elif beat.did:
            leads = [each for each in (when, beat.lead, beat.party) if each]
            start = f"{', '.join(leads)}," if beat.party or len(beat.lead.split()) > 2 else " ".join(leads)
            self._add(capital(f"{start} {self._subject(beat)} {beat.did}{stop}".strip()), beat)
            self._last = beat
            if beat.party and self._pronouns == "they":
                self._run = 0  # a "they" would now mean all of them
        elif beat.line:
            self._add(capital(f"{when} {beat.line}{stop}".strip()), beat)
            self._introduced = self._introduced or (beat.name if name in beat.line else "")
            self._run, self._topic = self._run if beat.role == "opening" else 0, ""
        else:
            self._introduce(beat, when)
        self._is_dated = True
        self._topic = "" if beat.words else name if beat.did else self._topic
        if beat.words:
            self._quote(beat)
        self._is_framed = bool(beat.words and (beat.did or beat.line) and not beat.then and self._paragraphs[-1])
        if beat.then:
            self._add(f"{capital(beat.then)}.", beat)
            self._run = max(self._run, 1) if beat.did and not beat.words else 0

    def _subject(self, beat: Beat) -> str:
        """A pronoun only straight after a sentence of ours that had the knight for its subject."""
        self._run += 1
        if beat.name != self._introduced:
            self._introduced = beat.name
            return within(beat.name)
        if self._pronouns == "they":
            is_clear = self._run == 2 and not beat.lead and not _SINGULAR.search(beat.did)
        else:
            is_clear = 1 < self._run <= 4
        if is_clear and self._joins and not beat.party:
            return self._pronouns
        self._run = 1
        return short_name(beat.name)

    def _can_join(self, beat: Beat) -> bool:
        """Two short things that the knight did make one sentence, if they are of one entry or one fight."""
        last = self._last
        if not self._joins or not last or last.role in ("meeting", "opening") or beat.role == "opening":
            return False
        if last.party or beat.is_apart or beat.lead or beat.party or beat.words:
            return False
        both = f"{last.did} {beat.did}"
        if re.search(",| and | but ", both) or len(both.split()) > LONGEST_JOINED or beat.name != last.name:
            return False
        if self._pronouns == "they" and _SINGULAR.search(beat.did) and self._run > 1:
            return False
        return last.entries[0] == beat.entries[0] or bool(last.mood and beat.mood)

    def _join(self, beat: Beat) -> None:
        assert self._last
        sentences, link = self._paragraphs[-1].sentences, "but" if self._last.mood * beat.mood < 0 else "and"
        before = sentences.pop()
        self._add(f"{before.text[:-1]}, {link} {beat.did}.", beat)
        entries = tuple(dict.fromkeys(before.entries + sentences[-1].entries))
        figures = "; ".join(dict.fromkeys(each for each in (before.figures, sentences[-1].figures) if each))
        sentences[-1] = replace(sentences[-1], entries=entries, figures=figures)

    def _introduce(self, beat: Beat, when: str) -> None:
        """Words that stand alone need to be placed in time, and it must be plain whom they are about."""
        sentences = self._paragraphs[-1].sentences
        has_lead_in = bool(sentences) and beat.entries[0] in sentences[-1].entries
        is_plain = not beat.about or (not when and (has_lead_in or beat.about == self._topic))
        if beat.about == short_name(beat.name) and gm_words.is_closed(beat.words):
            is_first = bool(when) or not sentences or sentences[-1].style == "label"
            is_plain = is_plain or (is_first and (beat.winter or bool(_OPENS_WITH_PRONOUN.match(beat.words))))
        if not is_plain:
            start = f"{when} it was told of {beat.about}" if when else next(self._tales).format(beat.about)
            self._add(f"{capital(start)}:", beat)
        elif not self._is_dated:
            self._label(f"{self._year}, winter" if beat.winter else str(self._year), beat.entries[0])
        elif when == "that winter":
            self._label("Winter", beat.entries[0])
        elif self._is_framed and not has_lead_in:
            self._break()

    def _quote(self, beat: Beat) -> None:
        parts = [" ".join(part.split()) for part in re.split(r"\n\s*\n", beat.words)]
        self._run = 0
        if len(parts) == 1 and gm_words.length(beat.words) < gm_words.LONG:
            self._add(gm_words.closed(parts[0]), beat, "quoted")
            return
        for part in parts:
            self._break()
            self._paragraphs[-1].kind = "quoted"
            self._add(part, beat, "quoted")
        self._break()
