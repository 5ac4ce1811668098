"""A life in chapters, which follow its arcs: a chapter stays open until a madness or a disgrace is over."""

from collections.abc import Iterator

from chronicle.engine.state import Character
from chronicle.pendragon.person import Person
from projections.saga import choosing, summing
from projections.saga.episodes import Narrator
from projections.saga.facts import Fact, Life, Slots
from projections.saga.lexicon import titled
from projections.saga.phrasebook import ALWAYS, KINDS, PHRASES
from projections.saga.shapes import PASSAGE, Setting, is_title, setting_of, shape_of
from projections.saga.story import Chapter, Sentence, count_words

# In words: a chapter may end at a turning point, ends unless an arc is open, and ends whatever is open.
SHORT, LONG, LONGEST = 170, 340, 520
PARAGRAPH = 70
LISTED = 4  # routine deeds, which are then summed up without waiting for the chapter's end


def _all(fact: Fact) -> Iterator[Fact]:
    yield fact
    for each in fact.then:
        yield from _all(each)


def _is_wintry(fact: Fact) -> bool:
    """How a manor fared is said in Winter, but of the whole year."""
    return fact.winter and fact.kind not in ("manor", "poverty", "surpassed")


def _sets_itself_apart(fact: Fact, last: Fact) -> bool:
    """Whether its scene says enough to do without a year, and does not sound like the one before."""
    at, before = (
        setting_of(s.title, s.place) if (s := choosing.scene_of(each)) else Setting() for each in (fact, last)
    )
    return bool(at.happening) and at.at.split()[:1] != before.at.split()[:1]


def _without_stragglers(paragraphs: list[list[Sentence]]) -> list[list[Sentence]]:
    """One short sentence is no paragraph."""
    kept: list[list[Sentence]] = []
    for paragraph in filter(None, paragraphs):
        alone = len(paragraph) == 1 and count_words(paragraph) < PARAGRAPH // 2
        if kept and alone and not (paragraph[0].passage or kept[-1][-1].passage):
            kept[-1] += paragraph
        else:
            kept.append(paragraph)
    return kept


class Teller:
    def __init__(self, life: Life, person: Character, narrator: Narrator, full: bool) -> None:
        self.life, self.person, self.narrator, self.voice = life, person, narrator, narrator.voice
        self.chooser = choosing.Chooser(full)
        self.chapters: list[Chapter] = []
        self._told: list[Fact] = []  # this and the next are of the chapter that is open
        self._untold: list[Fact] = []
        self._routine: list[Fact] = []  # waiting to be summed up
        self._deeds = 0  # told by themselves
        self._undated = 0  # new years in a row that were not named
        self._summed = False  # since the last episode, so that "a year later" would have nothing to count from
        self._company: Slots = {}  # the companions who were last named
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
            chosen = self.chooser.choose([fact for fact in facts if not summing.is_gradual(fact)], self._spare)
            if chosen and self._is_break(chosen):
                self._close(year - 1)
                self.chapters.append(Chapter("", year, year, [[]]))
            self._year(chosen)
            passed = [fact for fact in facts if fact not in self.chooser.told]
            self._untold += passed
            self._quiet &= all(fact.weight < choosing.WORTH_TELLING or summing.is_gradual(fact) for fact in passed)
        self._close(max(years))
        return self.chapters

    def _year(self, chosen: list[Fact]) -> None:
        dies = any(fact.kind.startswith("death") for fact in chosen)
        if dies:
            self._sum_up(chosen[0].year - 1)
        lives = not (chosen and self.life.ended and self.life.ended.year <= chosen[0].year)
        episodes, routine = [], []
        for episode in choosing.episodes(chosen):
            routine += summing.routine(episode) if self._deeds >= 2 and lives else []
            if told := [fact for fact in episode if fact not in routine]:
                episodes.append(told)
                self._deeds += sum(fact.kind == "deed" for fact in told)
        arrives = any(fact.kind.startswith("portrait") for fact in chosen)
        if len(self._routine) >= (1 if arrives else LISTED):
            self._list_routine()
        heralded = not arrives and self._herald(episodes)
        for place, episode in enumerate(episodes):
            self._episode(episode, heralded and not place)
        self._routine += routine
        self._quiet &= not routine

    def _herald(self, episodes: list[list[Fact]]) -> bool:
        """A full year that has a theme begins by naming it."""
        facts = [fact for episode in episodes for fact in episode]
        themed = {str(each.slots.get("theme", KINDS[each.kind].theme)): each for fact in facts for each in _all(fact)}
        if "triumph" in themed and (loss := themed.get("grief") or themed.get("parting")):
            themed["mixed"] = loss
        elif "triumph" in themed and not any(themed["triumph"] in _all(fact) for fact in episodes[0]):
            themed.pop("triumph", None)  # it would be a promise too long unkept
        if any(fact.weight >= ALWAYS and KINDS[fact.kind].mood > 0 for fact in facts) and "grief" in themed:
            themed["joy-and-grief"] = themed["grief"]
        theme = next((theme for theme in PHRASES["themes"] if theme in themed), "")
        if not theme or sum(map(choosing.cost, facts)) < PARAGRAPH:
            return False
        self.voice.name_next()
        if told := self.narrator.herald(theme, themed[theme], facts[0].name):
            self.chapters[-1].paragraphs.append([])
            self._write([[told]])
        return bool(told)

    def _is_break(self, chosen: list[Fact]) -> bool:
        words = sum(map(count_words, self.chapters[-1].paragraphs))
        if self._open_arcs and words < LONGEST:
            return False
        turns = any(KINDS[each.kind].arc in ("opens", "turns") for fact in chosen for each in _all(fact))
        ends = any(fact.kind.startswith("death") for fact in chosen) and sum(map(choosing.cost, chosen)) < SHORT // 3
        ends |= bool(self.life.ended and self.life.ended.year < chosen[0].year)
        return not ends and (words >= LONG or (words >= SHORT and (turns or self._arc_closed)))

    def _episode(self, facts: list[Fact], heralded: bool) -> None:
        first, paragraph = facts[0], self.chapters[-1].paragraphs[-1]
        new_year = not self._last or first.year != self._last.year
        full = sum(map(choosing.cost, facts)) >= PARAGRAPH  # enough for a paragraph of its own
        enough = 30 if full or (self._last and self._last.kind.startswith("portrait")) else PARAGRAPH * (2 - new_year)
        if not heralded and count_words(paragraph) >= enough and not (first.winter and not new_year and not full):
            self._new_paragraph()
        when = ("that-winter" if _is_wintry(first) else "heralded") if heralded else self._when(first)
        if told := self.narrator.episode(facts, when, self._dates(first), choosing.scene_of(first)):
            self._undated = self._undated + 1 if when == "onward" else self._undated * (not new_year)
            self._write(told)
            self._told += facts
            self._last, self._quiet, self._summed = first, True, False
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
        last, season = self._last, "winter" if _is_wintry(fact) else "year"
        if fact.kind.startswith("portrait") or fact.kind == "look":
            return ""
        if self.life.ended and self.life.ended.year < fact.year and not (last and last.year == fact.year):
            return "after-death"
        if not last or not self._told or self._summed:
            return f"first-{season}"
        if last.kind.startswith("portrait") and last.year == fact.year:
            return f"opening-{season}"
        if (gap := fact.year - last.year) == 0:
            if fact.winter:
                return "that-winter" if _is_wintry(fact) else "that-year"
            return "same-year" if choosing.scene_of(fact) else "also"
        if gap == 1 and self._undated <= bool(self.chapters[-1].paragraphs[-1]) and _sets_itself_apart(fact, last):
            return "onward"
        if gap > 2 and self._quiet and last.year >= self.life.began.year and not fact.winter:
            return "after-quiet"
        return f"next-{season}" if gap == 1 else f"later-{season}"

    def _dates(self, fact: Fact) -> Slots:
        gap = fact.year - self._last.year if self._last else 0
        dates: Slots = {"year": fact.year, "gap": gap, "between": max(gap - 1, 0)}
        ended, dubbed = self.life.ended, self.life.marks.get("knighted")
        if ended and ended.year < fact.year:
            dates["dead"] = fact.year - ended.year
        elif isinstance(self.person, Person) and "age" not in fact.slots:
            dates["age"] = max(self.person.age(fact.year) or 0, 0) * (not fact.kind.startswith("death"))
            dates["knighthood"] = max(fact.year - dubbed.year, 0) if dubbed else 0
        return dates

    def _list_routine(self, when: str = "", *others: Fact) -> None:
        """With whatever else was passed over."""
        deeds, self._routine = self._routine, []
        years = sorted({deed.year for deed in deeds})
        dates: Slots = {"year": years[0], "until": years[-1]} if years else {}
        if not when and count_words(self.chapters[-1].paragraphs[-1]) >= PARAGRAPH:
            self._new_paragraph()
        facts = [*summing.service(deeds, also=any(fact.kind == "deed" for fact in self._told)), *others]
        self._write(self.narrator.summary(facts, when or ("between" if len(years) > 1 else "in-year"), dates))
        self._told += deeds
        self._summed = True

    def _sum_up(self, year: int) -> None:
        """A paragraph of what was passed over, and of the knight as those years left them."""
        facts, years = [*self._told, *self._routine], year - self.chapters[-1].first_year + 1
        others = list(summing.passed_over(self._untold, facts))
        changes = list(summing.changes(self.life, year - years + 1, year, [*facts, *self._untold])) * (years > 2)
        likeness = list(summing.likeness(self._untold, changes, self._spare > SHORT and years >= 5))
        company, self._untold = summing.company([*facts, *self._untold]), []
        if not (self._routine or others or changes or any(KINDS[fact.kind].gradual for fact in likeness)):
            return
        if company and years > 1 and company.slots != self._company:
            others.append(company)
            self._company = company.slots
        if count_words(self.chapters[-1].paragraphs[-1]) >= PARAGRAPH // 2:
            self._new_paragraph()
        if self._routine or others:
            spans = "those-years" if self._told or not self._routine else ""
            self._list_routine(spans if years > 1 or not self._told else "that-year", *others)
        age = max(self.person.age(year) or 0, 0) if isinstance(self.person, Person) else 0
        self._write(self.narrator.summary(likeness, "by-then", {"year": year, "age": age}))
        self._summed = True

    def _close(self, year: int) -> None:
        chapter = self.chapters[-1]
        chapter.last_year = max(year, chapter.first_year)
        if not (self.life.ended and self.life.ended.year <= year):
            self._sum_up(year)
        chapter.paragraphs = _without_stragglers(chapter.paragraphs)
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
            yield from self.voice.titles(KINDS[fact.kind].titles, slots)
        yield from map(titled, PHRASES["first-title" if len(self.chapters) == 1 else "plain-title"])
