"""A life in chapters, which follow its arcs: a chapter stays open until a madness or a disgrace is over."""

from collections import Counter
from collections.abc import Iterator

from chronicle.pendragon.knight import Knight
from chronicle.state import Character
from projections.saga import choosing
from projections.saga.episodes import Narrator
from projections.saga.facts import Fact, Life, Slots
from projections.saga.lexicon import titled
from projections.saga.phrasebook import ALWAYS, KINDS, PHRASES
from projections.saga.shapes import PASSAGE, is_title, setting_of, shape_of
from projections.saga.story import Chapter, Sentence, count_words

# In words: a chapter may end at a turning point, ends unless an arc is open, and ends whatever is open.
SHORT, LONG, LONGEST = 170, 340, 520
PARAGRAPH = 55


def _all(fact: Fact) -> Iterator[Fact]:
    yield fact
    for each in fact.then:
        yield from _all(each)


class Teller:
    def __init__(self, life: Life, person: Character, narrator: Narrator, full: bool) -> None:
        self.life, self.person, self.narrator, self.voice = life, person, narrator, narrator.voice
        self.chooser = choosing.Chooser(full)
        self.chapters: list[Chapter] = []
        self._told: list[Fact] = []  # this and the next are of the chapter that is open
        self._untold: list[Fact] = []
        self._open_arcs = 0
        self._arc_closed = False
        self._spent = self._spare = 0
        self._last: Fact | None = None
        self._quiet = True  # nothing of weight has been passed over since the last episode

    def tell(self, years: dict[int, list[Fact]], opening: list[Fact]) -> list[Chapter]:
        first = min(years)
        self.chapters.append(Chapter("", first, first, [[]]))
        self._write([each for fact in opening for each in self.narrator.episode([fact], "", {}, None)], join=True)
        self._spent, lived = 0, 0
        for year in sorted(years):
            lived = year - max(first, self.life.first_year - 5) + 1
            facts = sorted(years[year], key=lambda fact: fact.winter)
            self._spare = choosing.room(max(lived, 1)) - self._spent
            chosen = self.chooser.choose(facts, self._spare)
            if chosen and self._is_break(chosen):
                self._close(year - 1)
                self.chapters.append(Chapter("", year, year, [[]]))
            for episode in choosing.episodes(chosen):
                self._episode(episode)
            passed = [fact for fact in facts if fact not in self.chooser.told]
            self._untold += passed
            self._quiet &= all(fact.weight < choosing.WORTH_TELLING for fact in passed)
        self._close(max(years))
        return self.chapters

    def _is_break(self, chosen: list[Fact]) -> bool:
        words = sum(map(count_words, self.chapters[-1].paragraphs))
        if self._open_arcs and words < LONGEST:
            return False
        turns = any(KINDS[each.kind].arc in ("opens", "turns") for fact in chosen for each in _all(fact))
        ends = any(fact.kind.startswith("death") for fact in chosen) and sum(map(choosing.cost, chosen)) < SHORT // 3
        ends |= bool(self.life.ended and self.life.ended.year < chosen[0].year)
        return not ends and (words >= LONG or (words >= SHORT and (turns or self._arc_closed)))

    def _episode(self, facts: list[Fact]) -> None:
        first, paragraph = facts[0], self.chapters[-1].paragraphs[-1]
        new_year = not self._last or first.year != self._last.year
        long = count_words(paragraph) >= PARAGRAPH * (1 if new_year else 2) - 25 * (len(facts) > 2)
        if paragraph and (
            long or (self._last and self._last.kind.startswith("portrait") and count_words(paragraph) > 30)
        ):
            self._new_paragraph()
        if told := self.narrator.episode(facts, self._when(first), self._dates(first), choosing.scene_of(first)):
            self._write(told)
            self._told += facts
            self._last, self._quiet = first, True
            self._arc_closed &= not new_year
            for arc in (KINDS[each.kind].arc for fact in facts for each in _all(fact)):
                self._open_arcs = max(self._open_arcs + (arc == "opens") - (arc == "closes"), 0)
                self._arc_closed |= arc == "closes"

    def _new_paragraph(self) -> None:
        self.chapters[-1].paragraphs.append([])
        self.voice.name_next()

    def _write(self, told: list[list[Sentence]], join: bool = False) -> None:
        paragraphs = self.chapters[-1].paragraphs
        for place, paragraph in enumerate(told):
            if place and not join:
                paragraphs.append([])
            paragraphs[-1] += paragraph
        passages = count_words([each for paragraph in told for each in paragraph if each.passage])
        self._spent += sum(map(count_words, told)) - passages + min(passages, PASSAGE)

    def _when(self, fact: Fact) -> str:
        """Which phrases of time lead into an episode."""
        last, season = self._last, "winter" if fact.winter else "year"
        if fact.kind.startswith("portrait") or fact.kind == "look":
            return ""
        if self.life.ended and self.life.ended.year < fact.year and not (last and last.year == fact.year):
            return "after-death"
        if not last or not self._told:
            return f"first-{season}"
        if last.kind.startswith("portrait") and last.year == fact.year:
            return f"opening-{season}"
        if (gap := fact.year - last.year) == 0:
            return "that-winter" if fact.winter else "same-year" if choosing.scene_of(fact) else "also"
        if gap > 2 and self._quiet and last.year >= self.life.began.year and not fact.winter:
            return "after-quiet"
        return f"next-{season}" if gap == 1 else f"later-{season}"

    def _dates(self, fact: Fact) -> Slots:
        gap = fact.year - self._last.year if self._last else 0
        dates: Slots = {"year": fact.year, "gap": gap, "between": max(gap - 1, 0)}
        ended, dubbed = self.life.ended, self.life.marks.get("knighted")
        if ended and ended.year < fact.year:
            dates["dead"] = fact.year - ended.year
        elif isinstance(self.person, Knight) and "age" not in fact.slots:
            dates["age"] = max(self.person.age(fact.year) or 0, 0) * (not fact.kind.startswith("death"))
            dates["knighthood"] = max(fact.year - dubbed.year, 0) if dubbed else 0
        return dates

    def _close(self, year: int) -> None:
        chapter = self.chapters[-1]
        chapter.last_year = max(year, chapter.first_year)
        length = chapter.last_year - chapter.first_year + 1
        digest = list(_digest(self._untold, self._told, self._spare > SHORT and length >= 5)) if length > 1 else []
        if digest and not (self.life.ended and self.life.ended.year <= year):
            if count_words(chapter.paragraphs[-1]) >= PARAGRAPH:
                self._new_paragraph()
            self._write(self.narrator.summary(digest, "those-years"))
        chapter.paragraphs = [paragraph for paragraph in chapter.paragraphs if paragraph]
        chapter.title = self._title(chapter)
        self._told, self._untold, self._open_arcs, self._arc_closed = [], [], 0, False
        self.voice.new_chapter()
        self.chooser.new_chapter()

    def _title(self, chapter: Chapter) -> str:
        taken = {each.title for each in self.chapters}
        return next((title for title in self._titles(chapter) if title not in taken), chapter.years)

    def _titles(self, chapter: Chapter) -> Iterator[str]:
        """From the weightiest fact down. An arc that has closed names the chapter before one that has only opened."""
        facts = [(each, fact) for fact in self._told for each in _all(fact)]

        def rank(pair: tuple[Fact, Fact]) -> int:
            fact, glory = pair[0], pair[0].slots.get("amount", 0)
            return KINDS[fact.kind].fame or min(fact.weight, ALWAYS - 35) + min(int(str(glory)) // 100, 10)

        for fact, whole in sorted(facts, key=rank, reverse=True):
            slots: Slots = dict(fact.slots)
            if scene := choosing.scene_of(whole):
                named = is_title(scene.title) and 1 < len(scene.title.split()) < 8
                slots |= {"scene": setting_of(scene.title, "").happening or scene.title * named, "place": scene.place}
            if (words := shape_of(fact.words)).shape == "event":
                slots["scene"] = words.text.partition(" ")[2]
            yield from self.voice.titles(KINDS[fact.kind].titles, slots, fact.entries[0])
        yield from map(titled, PHRASES["first-title" if len(self.chapters) == 1 else "plain-title"])


def _digest(untold: list[Fact], told: list[Fact], roomy: bool) -> Iterator[Fact]:
    """What a chapter passed over, in a sentence or two."""

    def summed(kind: str, facts: list[Fact], **slots: str | int | list[str]) -> Fact:
        entries = [entry for fact in facts for entry in fact.entries][:12]
        return Fact(kind, facts[-1].year, entries, "", slots=dict(slots))

    def of(*kinds: str) -> list[Fact]:
        return [fact for fact in untold if fact.kind in kinds]

    if births := of("birth"):
        yield summed("more-children" if len(births) > 1 else "another-child", births, count=len(births))
    if deaths := of("infant-died", "stillborn"):
        yield summed("children-lost" if len(deaths) > 1 else "child-lost", deaths, count=len(deaths))
    named = {fact.scene.place for fact in told if fact.scene}
    places = Counter(fact.scene.place for fact in of("deed") if fact.scene and fact.scene.place not in {"", *named})
    if len(places) > 1:
        yield summed("other-deeds", of("deed"), places=[place for place, _ in places.most_common(3)][:2])
    if len(shames := of("shame")) > 1:
        yield summed("other-shames", shames)
    if not roomy:
        return
    shown = Counter(str(fact.slots["stat"]) for fact in of("conduct", "strong-conduct") for _ in range(fact.times))
    practised = Counter(
        str(fact.slots["stat"]) for fact in of("practice") for _ in range(int(str(fact.slots["amount"])))
    )
    if not births and shown and (most := shown.most_common(1)[0])[1] >= 3:
        yield summed("habit", [fact for fact in untold if fact.slots.get("stat") == most[0]], stat=most[0])
    elif not (births and places) and (best := [stat for stat, points in practised.most_common(2) if points >= 4]):
        yield summed("practised", [fact for fact in of("practice") if fact.slots["stat"] in best], stats=best)
