"""A gathered life as chapters, with the table's own words in place of ours wherever it has given some."""

import re
from itertools import groupby

from msgspec.structs import replace

from chronicle.engine.history import Order
from chronicle.engine.state import Campaign
from chronicle.retelling.fold import Retelling, retellings_of
from chronicle.retelling.outdated import is_newer
from events.saga import Passage
from projections.reading import Reading
from projections.saga import gm_words
from projections.saga.choosing import weight_of
from projections.saga.ending import Ending
from projections.saga.english import titled
from projections.saga.life import Episode, Life
from projections.saga.story import Chapter, Paragraph, Sentence
from projections.saga.telling import SHORT, Teller

SHORTEST = 220  # words, from which a turning point ends a chapter
LONGEST = 480  # from which any year does, unless a Madness or a disgrace is still going on
OWN_CHAPTER = 45  # from which the ending is a chapter
PLAIN_TITLES = ("The Middle Years", "Years of Service", "The Turning Years", "Season upon Season", "The Long Road")


class Chapters:
    def __init__(self, reading: Reading, campaign: Campaign, life: Life, since: int, is_brief: bool) -> None:
        self._reading, self._campaign, self._life, self._since = reading, campaign, life, since
        self._person, self._is_brief = campaign.people[life.who], is_brief
        self._teller = Teller(self._person.pronouns, campaign.name_of, joins=not is_brief)
        # A retelling is recorded long after its years, so a saga that stops early still has it.
        known = campaign if reading.year is None else reading.known
        self._retellings = [] if is_brief else retellings_of(known, life.who)
        self._placed: set[Retelling] = set()
        self._done: list[Chapter] = []
        self._paragraphs: list[Paragraph] = []
        self._episodes: list[Episode] = []  # of the chapter that is being told
        self._open_arcs = 0

    def tell(self) -> list[Chapter]:
        life = self._life
        told = [episode for episode in life.episodes if episode.beats and _year_of(episode) >= self._since]
        by_year = {year: list(found) for year, found in groupby(sorted(told, key=_year_of), _year_of)}
        for retelling in self._retellings:
            if self._since <= retelling.passage.last and 0 < retelling.passage.first <= self._campaign.year:
                by_year.setdefault(max(retelling.passage.first, self._since), [])
        years = sorted(by_year)
        if life.opening and self._since <= life.began.year:
            first = min([life.began.year, *years[:1]])
            for beat in life.opening:
                beat.year = first
            self._add_opening(first, self._teller.opening(life.opening))
        for year in years:
            self._tell_year(year, by_year[year])
            if year != years[-1] and self._is_chapter_over(by_year[year]):
                self._close()
        self._close()
        if not self._is_brief:
            self._end()
        return self._done

    def _retelling(self, passage: Passage) -> Retelling | None:
        return next((each for each in self._retellings if each.passage.covers(passage)), None)

    def _retold(self, retelling: Retelling, year: int) -> list[Paragraph]:
        """Its paragraphs, the first time that they are asked for."""
        if retelling in self._placed:
            return []
        self._placed.add(retelling)
        log, passage = self._reading.log, retelling.passage
        amended = Order(log.corrections(retelling.entry, self._reading.upto)).amended
        entry = amended.get(retelling.entry) or log.entry(retelling.entry)
        first, last = passage.first or year, passage.last or year
        if not retelling.text:
            return [Paragraph([], first, last, str(passage), "omitted", entry.number, entry.by)]
        paragraphs: list[Paragraph] = []
        for text in re.split(r"\n\s*\n", retelling.text):
            sentences = [Sentence(" ".join(text.split()), (entry.number,), first)]
            if not paragraphs and not passage.part and str(first) not in text[:80]:
                sentences.insert(0, Sentence(f"{str(passage).replace('-', '–')}.", (entry.number,), first, "label"))
            paragraphs.append(Paragraph(sentences, first, last, str(passage), "retold", entry.number, entry.by))
        return paragraphs

    def _add_opening(self, year: int, paragraphs: list[Paragraph]) -> None:
        if retelling := self._retelling(Passage(part="opening")):
            self._paragraphs += self._retold(retelling, year)
            self._teller.new_chapter()
        elif self._paragraphs and self._paragraphs[-1].passage == "opening":
            self._paragraphs[-1].sentences += paragraphs[0].sentences
            self._paragraphs += paragraphs[1:]
        else:
            self._paragraphs += paragraphs

    def _tell_year(self, year: int, episodes: list[Episode]) -> None:
        retelling, is_dated = self._retelling(Passage(year, year)), False
        for is_portrait, found in groupby(episodes, lambda episode: episode.beats[0].role == "opening"):
            some = list(found)
            if is_portrait:
                follows = bool(self._paragraphs) and self._paragraphs[-1].passage == "opening"
                self._add_opening(year, self._teller.opening(some[0].beats, follows))
            elif not retelling:
                self._paragraphs += self._teller.year(some, is_dated)
                is_dated = True
        if retelling:
            self._paragraphs += self._retold(retelling, year) + self._played_since(retelling, episodes)
        if not retelling or retelling.text:
            self._episodes += episodes

    def _played_since(self, retelling: Retelling, episodes: list[Episode]) -> list[Paragraph]:
        later = []
        for episode in episodes:
            beats = [beat for beat in episode.beats if is_newer(self._reading.log, retelling, beat.entries[0])]
            if beats and beats[0].role != "opening":
                later.append(replace(episode, beats=beats))
        paragraphs = self._teller.year(later, False) if later else []
        return [replace(each, passage=str(retelling.passage), retelling=retelling.entry) for each in paragraphs]

    def _is_chapter_over(self, episodes: list[Episode]) -> bool:
        arcs = [beat.arc for episode in episodes for beat in episode.beats]
        self._open_arcs = max(self._open_arcs + arcs.count("opens") - arcs.count("closes"), 0)
        words = sum(paragraph.words for paragraph in self._paragraphs)
        if self._open_arcs:
            return words >= 2 * LONGEST
        return words >= LONGEST or (words >= SHORTEST and ("closes" in arcs or "turns" in arcs))

    def _close(self) -> None:
        if not self._paragraphs:
            return
        first = min(paragraph.first_year for paragraph in self._paragraphs)
        last = max(paragraph.last_year for paragraph in self._paragraphs)
        self._done.append(Chapter(self._title(), max(first, self._since), last, self._paragraphs))
        self._paragraphs, self._episodes = [], []
        self._teller.new_chapter()

    def _title(self) -> str:
        """From its greatest turning point, or else its greatest scene. No two chapters have the same."""
        ranked: list[tuple[int, str]] = []
        for episode in self._episodes:
            for beat in episode.beats:
                if beat.title:
                    bonus = 200 if beat.key == "death" else {"closes": 100, "opens": 80, "turns": 30, "": 0}[beat.arc]
                    ranked.append((min(beat.weight, 45) + 5 + bonus, beat.title))
            title = gm_words.scene_title(episode.scene.title) if episode.scene else ""
            if len(title.split()) > 1 and (deeds := [beat for beat in episode.beats if beat.role == "deed"]):
                ranked.append((weight_of(Episode(None, deeds)), title))
        ranked.sort(key=lambda each: each[0], reverse=True)
        plain = PLAIN_TITLES if self._done else ("Beginnings",)
        used = {chapter.title for chapter in self._done}
        titles = [*(titled(title) for _, title in ranked), *plain]
        return next((title for title in titles if title not in used), "The Years Go On")

    def _end(self) -> None:
        life = self._life
        omitted = [each.passage for each in self._retellings if not each.text]
        left_out = {year for passage in omitted for year in range(passage.first, passage.last + 1)}
        ending = Ending(life, self._campaign, left_out)
        year = max([ending.year, *(chapter.last_year for chapter in self._done[-1:])])
        if retelling := self._retelling(Passage(part="ending")):
            paragraphs = self._retold(retelling, year)
        else:
            paragraphs = []
            for sentences in ending.paragraphs():
                if paragraphs and paragraphs[-1].words < SHORT:
                    paragraphs[-1].sentences += sentences
                else:
                    paragraphs.append(Paragraph(sentences, year, year, "ending"))
        if not paragraphs:
            return
        if not self._done or (len(self._done) > 1 and sum(each.words for each in paragraphs) >= OWN_CHAPTER):
            self._done.append(Chapter("Epitaph" if life.ended else "The Tale So Far", year, year, paragraphs))
        else:
            self._done[-1].paragraphs += paragraphs
            self._done[-1].last_year = year


def _year_of(episode: Episode) -> int:
    return episode.beats[0].year
