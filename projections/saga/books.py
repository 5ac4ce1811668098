"""What one file holds: a saga, a house over its generations, or everyone's."""

from collections.abc import Iterator

from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person
from chronicle.refusal import Refusal
from projections.reading import Reading
from projections.saga.episodes import Narrator
from projections.saga.facts import Fact, Life, Slots
from projections.saga.gathering import Gathering
from projections.saga.phrasebook import ALWAYS, LEXICON
from projections.saga.shapes import within
from projections.saga.story import Book, Saga, Sentence, span
from projections.saga.telling import tell
from projections.saga.voice import Voice


def book(reading: Reading, who: int = 0, house: bool = False, since: int = 0, full: bool = False) -> Book:
    """Of one knight, or with `house` of their line; with no `who`, of all the players' characters."""
    people = reading.latest.people
    if house:
        whos = _line(reading.latest, who)
    else:
        whos = [who] if who else [person.id for person in people.values() if not person.npc]
    gathering = Gathering(whos, since, full)
    gathering.walk(reading)
    campaign, sagas = gathering.campaign, tell(gathering, whos)
    if not sagas:
        raise Refusal(_nothing_to_tell(campaign, who, house, since))
    title, subtitle, foreword = sagas[0].title, sagas[0].subtitle, []
    if house or not who:
        subtitle = span(
            min(gathering.lives[s.who].first_year for s in sagas), max(s.chapters[-1].last_year for s in sagas)
        )
        name = within(campaign.name_of(sagas[0].who) if house else campaign.title)
        title = LEXICON["titles"]["house" if house else "company"].format(name=name)
        foreword = _foreword(gathering, sagas)
    return Book(title, subtitle, campaign.title, not reading.players, foreword, sagas)


def _nothing_to_tell(campaign: Campaign, who: int, house: bool, since: int) -> str:
    if who and not house and since:
        return f"{campaign.name_of(who)} died before {since}. Give an earlier year with --from, or leave it out."
    if since or who:
        return "None of them was in the chronicle in those years. Give other years, or none."
    return "The chronicle has no player's knight yet. Add one with `chronicle knight add NAME`."


def _line(campaign: Campaign, who: int) -> list[int]:
    """The knight's forebears and all their descendants, elder generations first, but only those who were played."""

    def kin(start: int, tie: str) -> set[int]:
        found, waiting = {start}, [start]
        while waiting:
            new = set(getattr(campaign.get(waiting.pop(), Person).kin, tie)) - found
            found |= new
            waiting += new
        return found

    line = {each for forebear in kin(who, "parents") for each in kin(forebear, "children")}
    played = [each for each in line if each == who or not campaign.people[each].npc]
    return sorted(played, key=lambda each: (campaign.get(each, Person).born or campaign.people[each].joined - 21, each))


def _foreword(gathering: Gathering, sagas: list[Saga]) -> list[list[Sentence]]:
    """Who came and went, and what they are to one another."""
    narrator = Narrator(Voice("they"), (), gathering.campaign.name_of)
    lives = [gathering.lives[saga.who] for saga in sagas]
    (told,) = narrator.summary(sorted(_comings_and_goings(gathering.campaign, lives), key=lambda fact: fact.year))
    return [told[start : start + 6] for start in range(0, len(told), 6)]


def _comings_and_goings(campaign: Campaign, lives: list[Life]) -> Iterator[Fact]:
    def fact(kind: str, year: int, marks: list[int], names: list[int], **slots: str) -> Fact:
        named: Slots = {"year": year, "names": list(map(campaign.name_of, names)), **slots}
        return Fact(kind, year, marks, "", ALWAYS, slots=named)

    whos, first = {life.who for life in lives}, min(life.began.year for life in lives)
    groups: dict[tuple[str, int], dict[int, int]] = {}
    for life in lives:
        person, year = campaign.people[life.who], life.began.year
        if year > first and (
            parents := [who for who in (person.kin.parents if isinstance(person, Person) else ()) if who in whos]
        ):
            yield fact(
                "heir-came", year, [life.began.entry], parents, other=person.name, kin=f"child {person.pronouns}"
            )
        else:
            groups.setdefault(("comers" if year > first else "first-comers", year), {})[life.who] = life.began.entry
    for life in lives:
        if life.ended:
            groups.setdefault(("goers", life.ended.year), {})[life.who] = life.ended.entry
    for life in lives:
        if not getattr(campaign.people[life.who], "dead", False) and campaign.year > first:
            groups.setdefault(("stayers", campaign.year), {})[life.who] = life.last_entry
    for (kind, year), entries in groups.items():
        yield fact(kind, year, list(entries.values()), list(entries))
