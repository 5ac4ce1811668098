"""Whole sagas, and what one file holds: a saga, a house over its generations, or everyone's."""

from collections.abc import Iterable, Iterator

from chronicle.engine.state import Campaign
from chronicle.names import capital
from chronicle.pendragon.life.kinship import lineage
from chronicle.pendragon.person import Person
from chronicle.refusal import Command, Option, Refusal
from projections.reading import Reading
from projections.saga.asides import add_asides
from projections.saga.chapters import Chapters
from projections.saga.choosing import Depth
from projections.saga.english import kin_word, listed, short_name, within
from projections.saga.gathering import Gathering
from projections.saga.life import Life
from projections.saga.story import Book, Paragraph, Saga, Sentence, Standing, span
from projections.views.sheet import sheet_of


def sagas(reading: Reading, whos: Iterable[int]) -> list[Saga]:
    """The Gamemaster's version, unless the reading is the players'. Whoever has not joined by then has none."""
    return [saga for saga, _, _ in _told(reading, list(whos), 0, "usual")]


def book(reading: Reading, who: int = 0, house: bool = False, since: int = 0, depth: Depth = "usual") -> Book:
    """Of one knight, or with `house` of their line; with no `who`, of all the players' characters."""
    if house:
        whos = _line(_players(reading).state if not reading.latest.people[who].npc else reading.state, who)
    else:
        whos = [who] if who else [person.id for person in reading.latest.people.values() if not person.npc]
    told = _told(reading, whos, since, depth)
    if not told:
        raise _nothing_to_tell(reading, who if not house else 0, bool(whos))
    found, campaign = [saga for saga, _, _ in told], told[0][2]
    if who and not house:
        return Book(found[0].title, found[0].subtitle, campaign.title, not reading.players, [], found)
    lives = [life for _, life, _ in told]
    first = max(min(life.began.year for life in lives), since)
    last = max(saga.chapters[-1].last_year for saga in found)
    title = f"The House of {within(found[0].name)}" if house else f"The Sagas of {within(campaign.title)}"
    said = [*_comings_and_goings(reading.state if house else campaign, lives)]
    said.sort(key=lambda each: (each.year, each.entries))
    foreword = [Paragraph(said[start : start + 6], first, last, "") for start in range(0, len(said), 6)]
    return Book(title, span(first, last), campaign.title, not reading.players, foreword, found)


def _players(reading: Reading) -> Reading:
    return reading if reading.players else Reading(reading.log, reading.year, reading.upto, players=True)


def _told(reading: Reading, whos: list[int], since: int, depth: Depth) -> list[tuple[Saga, Life, Campaign]]:
    """A player's knight is told from what the players know, even for the Gamemaster."""
    screen = reading.screen
    behind = [] if reading.players else [who for who in whos if who in screen.npcs or who in screen.hidden]
    told = {}
    for seen_by, some in (_players(reading), [who for who in whos if who not in behind]), (reading, behind):
        if some:
            gathering = Gathering(seen_by, some, since, depth)
            for who, life in gathering.lives.items():
                if (not life.ended or life.ended.year >= since) and (saga := _saga(seen_by, gathering, life)):
                    told[who] = saga, life, gathering.campaign
    if told and not reading.players:
        add_asides(reading, [saga for saga, _, _ in told.values()], since)
    return [told[who] for who in whos if who in told]


def _saga(reading: Reading, gathering: Gathering, life: Life) -> Saga | None:
    campaign, since = gathering.campaign, gathering.since
    person = campaign.people[life.who]
    chapters = Chapters(reading, campaign, life, since, is_brief=gathering.depth == "facts").tell()
    if not chapters:
        return None
    subtitle = span(max(life.began.year, since), max(life.began.year, chapters[-1].last_year))
    if isinstance(person, Person):
        if person.born and person.died and not since:
            subtitle = span(person.born, max(person.died, person.born))
        subtitle = ", ".join([*(capital(within(title)) for title in person.titles[-1:]), subtitle])
    renown = "Glory" if isinstance(person, Person) else "Fame"
    last = campaign.year if isinstance(person, Person) else chapters[-1].last_year
    course = _course(life, renown, [year for year in life.likeness if max(since, life.began.year) <= year <= last])
    title = f"The Saga of {within(person.name)}"
    return Saga(life.who, title, subtitle, chapters, person.name, sheet_of(campaign, person), course, renown)


def _course(life: Life, renown: str, years: list[int]) -> list[Standing]:
    def at(name: str, year: int) -> int | None:
        value = life.likeness[year][1].get(name) if year in life.likeness else None
        return value if isinstance(value, int) else None

    lows: dict[int, int] = {}
    for row in life.honor.rows():
        if row.change < 0 and row.value is not None:
            lows[row.year] = min(row.value, lows.get(row.year, row.value))
    course = []
    for year in years:
        honor, before = at("Honor", year), at("Honor", year - 1)
        dipped = year in lows and all(value is None or lows[year] < value for value in (honor, before))
        course.append(Standing(year, at(renown, year), honor, lows[year] if dipped else None))
    return course


def _nothing_to_tell(reading: Reading, who: int, has_knights: bool) -> Refusal:
    if who:
        cause = f"The saga of {reading.known.name_of(who)} has nothing in those years."
        return Refusal(cause, "Give an earlier year with ", Option("from"), ", or leave it out.")
    if has_knights:
        return Refusal("None of them was in the chronicle in those years.", "Give other years, or none.")
    return Refusal("The chronicle has no player's knight yet.", "Add one with ", Command("knight add NAME"), ".")


def _line(campaign: Campaign, who: int) -> list[int]:
    """The knight's forebears and all their descendants, elder generations first, but only those who were played."""
    forebears = {who, *lineage(campaign, who, "parents")}
    line = forebears.union(*(lineage(campaign, each, "children") for each in forebears))
    played = [each for each in line if each == who or not campaign.people[each].npc]
    return sorted(played, key=lambda each: (campaign.get(each, Person).born or campaign.people[each].joined - 21, each))


def _comings_and_goings(campaign: Campaign, lives: list[Life]) -> Iterator[Sentence]:
    """Each sentence stands by itself, and names its year."""

    def called(life: Life, is_new: bool = False) -> str:
        person = campaign.people[life.who]
        parents = [who for who in person.kin.parents if who in whos] if isinstance(person, Person) else []
        if not any(is_new or campaign.name_of(who) == person.name for who in parents):
            return within(person.name)
        names = listed(short_name(campaign.name_of(who)) for who in parents)
        return f"{within(person.name)} ({kin_word('child', person.pronouns)} of {names})"

    whos, first = {life.who for life in lives}, min(life.began.year for life in lives)
    for year in sorted({life.began.year for life in lives}):
        comers = [life for life in lives if life.began.year == year]
        names = listed(called(life, is_new=True) for life in comers)
        text = f"The tale begins in {year}, with {names}." if year == first else f"In {year} {names} came into it."
        yield Sentence(text, tuple(life.began.entry for life in comers), year, summary=True)
    for life in lives:
        if life.ended:
            text = f"In {life.ended.year} {called(life)} died."
            yield Sentence(text, (life.ended.entry,), life.ended.year, summary=True)
    living = []
    for life in lives:
        person, mark = campaign.people[life.who], life.marks.get("retired")
        if mark and isinstance(person, Person) and person.retired:
            text = f"In {mark.year} {called(life)} gave up the life of arms."
            yield Sentence(text, (mark.entry,), mark.year, summary=True)
        elif person.is_alive():
            living.append(life)
    if living and campaign.year > first:
        names = listed(map(called, living))
        entries = tuple(sorted((life.last_entry for life in living), reverse=True))
        yield Sentence(f"In {campaign.year} the tale goes on for {names}.", entries, campaign.year, summary=True)
