"""Who the knight was: at birth, when the telling takes them up, and as each chapter's years changed them."""

from collections.abc import Iterator

from msgspec.structs import replace

from chronicle.elric.adventurer import Adventurer
from chronicle.engine.state import Campaign, Character
from chronicle.names import words
from chronicle.pendragon.person import Person
from chronicle.pendragon.statistics.state import is_obsession
from chronicle.pendragon.tables import FAMOUS
from chronicle.runequest.quester import Quester
from projections.saga import english, gm_words
from projections.saga.english import ADJECTIVES, LEXICON, THEIR, feeling, listed, noun, number, skill, within
from projections.saga.life import ALWAYS, Beat, Episode, Life, Witness
from projections.views.sheet import values_of

MARKED = 13  # a Trait that is worth a mention
STRIKING = 15  # and a Characteristic or a Skill


def begin(life: Life, campaign: Campaign, is_birth: bool) -> None:
    """A newborn has no portrait yet. Nor is that of a child kept, once they take up play."""
    if life.portrait:
        life.portrait.beats = [beat for beat in life.portrait.beats if beat.role != "opening"]
    life.portrait = None if is_birth else Episode(None, present=True)
    if life.portrait:
        life.fresh.append(life.portrait)
    retake(life, campaign, life.began.entry)


def is_wet(life: Life) -> bool:
    """Whether nothing has happened to the knight since the portrait was taken."""
    if life.portrait not in life.fresh:
        return False
    later = life.fresh[life.fresh.index(life.portrait) + 1 :]
    return not any(beat.weight and beat.year >= life.began.year for episode in later for beat in episode.beats)


def retake(life: Life, campaign: Campaign, entry: int) -> None:
    person = campaign.people[life.who]
    entries = list(dict.fromkeys([life.began.entry, entry]))
    life.first_likeness = values_of(campaign, person)
    life.opening = _beats(person, life.began.year, entries, _origin(campaign, person, life.is_born_in_play))
    if life.portrait:
        notes = [beat for beat in life.portrait.beats if beat.role != "opening"]
        comes = "came to the fore in" if life.began.entry != life.first_entry else "came into the chronicle in"
        arrival = _beats(person, life.began.year, entries, _arrival(campaign, person, life.began.year, comes))
        life.portrait.beats = arrival + notes


def resume(life: Life, campaign: Campaign, year: int) -> None:
    """For a saga that begins in a later year."""
    person = campaign.people[life.who]
    beats = _beats(person, year, [life.last_entry], _arrival(campaign, person, year, "began the year"))
    life.first_likeness = values_of(campaign, person)
    life.fresh.append(Episode(None, beats, present=True))


def describe(seen: Witness, note: str) -> None:
    """The note with which a knight joined."""
    note = seen.quotable(note)
    # "Tobin was her younger brother" leans on the entry before.
    others = {"he", "him", "his", "she", "her"} - {seen.person.pronouns, seen.their, seen.them}
    is_named = any(gm_words.has_name(note, name) for name in seen.memory.names - {seen.name})
    is_clear = is_named or others.isdisjoint(words(note)[:4]) or seen.person.pronouns == "they"
    if seen.life.portrait and (seen.full or (gm_words.length(note) >= 3 and is_clear)):
        beat = Beat(seen.year, [seen.entry], seen.person.name, ALWAYS, words=note, role="note")
        if not gm_words.is_closed(note) and not gm_words.has_name(note, seen.name):
            beat.line = f"this was said of {seen.them}"
        seen.life.portrait.beats.append(beat)


def _beats(person: Character, year: int, entries: list[int], said: Iterator[str]) -> list[Beat]:
    """What begins with a capital is a whole sentence."""
    beat = Beat(year, entries, person.name, ALWAYS, role="opening")
    return [replace(beat, line=text) if text[0].isupper() else replace(beat, did=text) for text in said]


def _origin(campaign: Campaign, person: Character, is_born_in_play: bool) -> Iterator[str]:
    """A child of the Winter counts its age from the coming year, and its parents' sagas have it in the old one."""
    if not isinstance(person, Person):
        return
    parents = listed(within(campaign.name_of(who)) for who in person.kin.parents) if person.kin.parents else ""
    child = f"the {english.kin_word('child', person.pronouns)} of {parents}"
    faith = LEXICON["faiths"].get(person.religion, f"the faith called {person.religion}")
    faith = f", and kept {faith}" if person.religion and person.stats.traits else ""
    if person.born:
        when = f"the winter between {person.born - 1} and {person.born}" if is_born_in_play else person.born
        yield f"was born in {when}, {child}{faith}" if parents else f"was born in {when}{faith}"
    elif parents:
        yield f"was {child}{faith}"


def _arrival(campaign: Campaign, person: Character, year: int, verb: str) -> Iterator[str]:
    comes = f"{verb} {year}"
    if not isinstance(person, Person):
        yield comes if verb.startswith("came") else f"is taken up again in {year}"
        yield from _nature(person)
        return
    age, station = person.age(year) or 0, LEXICON["stations"].get(person.station, "a child")
    if person.dead:
        yield f"is first spoken of in {year}, but had died {f'in {person.died}' if person.died else 'by then'}"
        return
    yield f"{comes} as {station} of {number(age)}" if age > 0 else f"{comes} as {station}"
    their, stats = THEIR[person.pronouns], person.stats
    builds = [build for stat, build in LEXICON["builds"].items() if stats.characteristics.get(stat, 0) >= STRIKING]
    build = f", and was {listed(builds[:3])}" if builds else ""
    marked = [trait for trait in stats.all_traits() if person.value(trait) >= MARKED]
    marked.sort(key=person.value, reverse=True)
    if famous := [trait for trait in marked[:3] if person.value(trait) >= FAMOUS]:
        yield f"was already known for {their} {listed(map(noun, famous))}{build}"
    elif marked and marked != ["Valorous"]:  # which every knight is
        yield f"was by nature {listed(ADJECTIVES[trait] for trait in marked[:3])}{build}"
    best = [name for name, value in stats.skills.items() if STRIKING <= value == max(stats.skills.values())]
    ruling = [name for name, value in stats.passions.items() if FAMOUS <= value == max(stats.passions.values())]
    gifts = [f"{their} ruling passion was {feeling(ruling[0], their)}"] if len(ruling) == 1 else []
    if 0 < len(best) <= 2:
        gifts.append(f"{their} greatest skill was {listed(map(skill, best))}")
    if gifts:
        yield ", and ".join(gifts).replace(their, their.capitalize(), 1)
    for stat in [stat for stat in stats.directed if is_obsession(stat)][:1]:
        yield f"was dogged by {feeling(stat, their)}"
    if spouses := [campaign.people[who] for who in person.kin.spouses if campaign.people[who].is_alive()]:
        yield f"was married to {within(spouses[-1].name)}"


def _nature(person: Character) -> Iterator[str]:
    """Of a character of another game, whose Traits may be any words at all."""
    scores = person.traits if isinstance(person, Adventurer) else person.virtues if isinstance(person, Quester) else {}
    least = MARKED if isinstance(person, Quester) else 1
    if marked := sorted((name for name in scores if scores[name] >= least), key=scores.__getitem__, reverse=True)[:2]:
        names = listed(f"“{name}”" for name in marked)
        yield f"was marked above all by the {'traits' if marked[1:] else 'trait'} of {names}"
    if isinstance(person, Quester) and person.cult:
        yield f"followed {person.cult}"
