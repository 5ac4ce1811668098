"""A gathered life as a whole saga: portrait, chapters, ending, and the Gamemaster's asides."""

from chronicle.engine.state import Character
from chronicle.names import untitled
from chronicle.pendragon.person import Person
from projections.saga import appendix
from projections.saga.chapters import Teller
from projections.saga.episodes import Narrator
from projections.saga.facts import Life
from projections.saga.gathering import Gathering
from projections.saga.phrasebook import LEXICON, PHRASES
from projections.saga.portrait import Portrait
from projections.saga.shapes import within
from projections.saga.sifting import closed
from projections.saga.story import Chapter, Saga, Sentence, count_words, span
from projections.saga.voice import Voice

OWN_CHAPTER = 45  # words, from which the ending is a chapter


def tell(gathering: Gathering, whos: list[int]) -> list[Saga]:
    """Of those who were alive in the years that it covers."""
    names = {word for person in gathering.campaign.people.values() for word in untitled(person.name)[:1]}
    lives = (life for who in whos if (life := gathering.lives.get(who)))
    return [_saga(gathering, life, names) for life in lives if not life.ended or life.ended.year >= gathering.since]


def _saga(gathering: Gathering, life: Life, names: set[str]) -> Saga:
    campaign, person = gathering.campaign, gathering.campaign.people[life.who]
    narrator = Narrator(Voice(person.pronouns), names, campaign.name_of)
    portrait = Portrait(life, campaign, gathering.deaths)
    years = {year: facts for year, facts in life.years.items() if year >= gathering.since}
    opening = portrait.origin() if gathering.since <= life.began.year else []
    newborn = opening and life.first_year > life.began.year
    years[life.first_year] = [*[portrait.arrival()] * (not newborn), *years.get(life.first_year, [])]
    chapters = Teller(life, person, narrator, gathering.full).tell(years, opening)
    _end(chapters, life, portrait, narrator)
    for aside in life.asides if gathering.gm else ():
        if aside.year >= gathering.since and (not aside.sealed or aside.sealed in campaign.secrets):
            text = LEXICON["asides"][aside.kind].format(year=aside.year, text=closed(" ".join(aside.text.split())))
            _set_aside(chapters, Sentence(text, (aside.entry,), secret=True, year=aside.year))
    title = LEXICON["titles"]["saga"].format(name=within(person.name))
    subtitle = _subtitle(person, life, chapters, gathering.since)
    course = [standing for standing in life.course.values() if standing.year >= gathering.since]
    renown = "Glory" if isinstance(person, Person) else "Fame"
    return Saga(life.who, title, subtitle, chapters, person.name, appendix.sheet(campaign, person), course, renown)


def _end(chapters: list[Chapter], life: Life, portrait: Portrait, narrator: Narrator) -> None:
    back, summed, remains = portrait.looking_back(), portrait.in_sum(), portrait.what_remains()
    # For the dead, the epithet has the last word.
    parts = [[*back[:1], *remains], back[1:], summed] if life.ended else [back, summed, [*portrait.today(), *remains]]
    if len(back) + len(summed) < 6:
        parts = [parts[0], parts[1] + parts[2]] if life.ended else [parts[0] + parts[1], parts[2]]
    if len(parts[0]) == 1:
        parts[:2] = [parts[0] + parts[1]]
    paragraphs = []
    for facts in filter(None, parts):
        narrator.voice.name_next()
        paragraphs += narrator.summary(facts)
    year = max(life.ended.year, chapters[-1].last_year) if life.ended else portrait.campaign.year
    if sum(map(count_words, paragraphs)) >= OWN_CHAPTER and len(chapters) > 1:
        chapters.append(Chapter(PHRASES["epitaph" if life.ended else "open-ending"][0], year, year, paragraphs))
    elif paragraphs:
        chapters[-1].paragraphs.append([sentence for paragraph in paragraphs for sentence in paragraph])
        chapters[-1].last_year = max(chapters[-1].last_year, year)


def _set_aside(chapters: list[Chapter], aside: Sentence) -> None:
    """In a paragraph of its own, after the last one that has reached its year."""
    told = [chapter for chapter in chapters if not chapter.paragraphs[0][0].summary]
    chapter = next((each for each in reversed(told) if each.first_year <= aside.year), chapters[0])
    reached = [n for n, (first, *_) in enumerate(chapter.paragraphs) if first.year <= aside.year and not first.summary]
    chapter.paragraphs.insert(max(reached, default=0) + 1, [aside])


def _subtitle(person: Character, life: Life, chapters: list[Chapter], since: int) -> str:
    told = span(chapters[0].first_year, chapters[-1].last_year)
    if not isinstance(person, Person):
        return told
    if person.born and person.died and not since:
        told = span(person.born, max(person.died, person.born))
    return ", ".join([*person.titles[-1:], told])
