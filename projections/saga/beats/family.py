"""Knighting, titles, marriages, births and deaths: one's own, and those of kin and companions."""

import re
from itertools import permutations

from chronicle.names import gist_of, untitled
from chronicle.pendragon.life.kinship import siblings
from chronicle.pendragon.person import Person
from chronicle.pendragon.statistics.state import target
from events.pendragon import knights, winter
from projections.saga import gm_words
from projections.saga.beats.registry import hears, tells
from projections.saga.english import ORDINALS, THEIR, kin_word, listed, number, short_name, within, years
from projections.saga.life import ALWAYS, Mark, Witness

ONLY_ONE = ("husband", "wife", "spouse", "widow", "widower", "father", "mother")
CLOSEST = ("husband", "wife", "spouse", "son", "daughter", "child", "father", "mother", "parent")
DYING = re.compile(r"\b(?:dead|died|dies|death)\b", re.IGNORECASE)
KILLING = r"\b(?:kill|slay|slew|slain|murder|die[sd]\b|dead\b)"
NATURAL = {"age": "died of old age"} | {time: f"died in {time}" for time in ("childbirth", "infancy", "childhood")}


def _kin(seen: Witness, who: int, owner: str, tie: str = "") -> str:
    """As in "her son Emrys", with its commas. `owner` is "her", or "Morwen's"."""
    tie = tie or seen.tie_to(who) or "companion"
    known_as = tie if "'s " in tie else f"{owner} {tie}"
    if (one := seen.campaign.get(who, Person)).unnamed:
        # With an age, the dead child is not taken for one who has just been born.
        age = one.age(seen.year + 1) if one.dead and seen.moment.entry.winter else 0
        return f"{owner} {f'{number(age)}-year-old' if age > 1 else 'year-old'} {tie}" if age else known_as
    name = seen.called(who).removeprefix("the younger ") if tie != "companion" else seen.called(who)
    name = name.removeprefix(f"{tie.title()} ")  # not "her sister Sister Non"
    return f"{known_as}, {name}," if tie.endswith(ONLY_ONE) and "grand" not in tie else f"{known_as} {name}"


def _of_a_companion(seen: Witness, who: int) -> str:
    """As in "Kay's wife, Lady Ann,", if they are of a companion's family, or a relative's spouse or child."""
    other = seen.campaign.get(who, Person)
    ties = {"spouse": other.kin.spouses, "child": other.kin.parents, "parent": other.kin.children}
    for tie, kin in *ties.items(), ("sibling", siblings(seen.campaign, other)):
        for one in kin:
            if seen.is_companion(one) or (tie in ("spouse", "child") and seen.tie_to(one)):
                tie = "widow" if tie == "spouse" and one in seen.memory.deaths else tie
                return _kin(seen, who, f"{seen.called(one)}'s", kin_word(tie, other.pronouns))
    return ""


def _familiar(seen: Witness, who: int) -> str:
    """One of the knight's family or company; or nothing."""
    return _kin(seen, who, seen.owner) if seen.tie_to(who) else seen.called(who) if seen.is_companion(who) else ""


def _former_name(seen: Witness) -> str:
    return seen.person.former_names[-1] if seen.has(knights.Renamed) and seen.person.former_names else seen.person.name


@tells(knights.Knighted)
def knighted(seen: Witness, event: knights.Knighted) -> None:
    if event.who != seen.life.who:
        tie, name = seen.tie_to(event.who), short_name(seen.campaign.name_of(event.who))
        seen.did(f"knighted {seen.their} {tie} {name}" if tie.isalpha() else f"knighted {name}", 45)
        return
    seen.mark("knighted")
    lord, age = event.lord or (seen.called(event.other) if event.other else ""), seen.knight.age(seen.year)
    did = f"was knighted by {lord}" if lord else "was made a knight"
    at = f", at {number(age)}" if age and seen.year > seen.life.began.year else ""
    beat = seen.did(did + at, ALWAYS, title="The Winning of Spurs")
    beat.name, beat.arc = _former_name(seen), "turns"


@hears(knights.Knighted)
def child_knighted(seen: Witness, event: knights.Knighted) -> None:
    if isinstance(seen.person, Person) and event.who in seen.person.kin.children:
        seen.line(f"{_kin(seen, event.who, seen.owner)} was made a knight", 45)


@tells(knights.TitleGranted)
def titled(seen: Witness, event: knights.TitleGranted) -> None:
    seen.did(f"{seen.vary('title')} {within(event.title)}", ALWAYS).name = _former_name(seen)


@tells(knights.Renamed)
def renamed(seen: Witness, event: knights.Renamed) -> None:
    """A name for an infant, or a mended spelling, is no event."""
    former = _former_name(seen)
    if not seen.beats and len(event.name) > len(former) and short_name(former) in event.name.split():
        seen.did(f"became known as {within(event.name)}", 30).name = former


@tells(knights.SquireTaken, knights.WardTaken)
def taken_in(seen: Witness, event: knights.SquireTaken | knights.WardTaken) -> None:
    what = "squire" if isinstance(event, knights.SquireTaken) else "ward"
    if event.who == seen.life.who:
        seen.did(f"took {seen.called(event.other)} as {seen.their} {what}", 30)
    else:
        seen.did(f"became {what} to {within(seen.campaign.name_of(event.who))}", 40)


@tells(knights.HeirNamed, knights.PlaceTakenUp)
def succeeded(seen: Witness, event: knights.HeirNamed | knights.PlaceTakenUp) -> None:
    is_heir = isinstance(event, knights.HeirNamed)
    if event.other == seen.life.who:
        seen.mark("heir", "carry on the name" if is_heir else f"take up {seen.their} place", event.who)
        if is_heir and not seen.life.ended:
            seen.line(f"{_kin(seen, event.who, seen.owner)} came forward as {seen.their} heir", 40)
        return
    _came_after(seen, event.other, "was heir to" if is_heir else "took up the place of", is_news=not is_heir)


@tells(knights.SiblingLinked)
def sibling_linked(seen: Witness, event: knights.SiblingLinked) -> None:
    if not seen.has(knights.PlaceTakenUp):
        _came_after(seen, event.other if event.who == seen.life.who else event.who, "came after", is_news=False)


def _came_after(seen: Witness, elder: int, did: str, is_news: bool) -> None:
    """A death from before this life's first entry has not been told."""
    did, death = f"{did} {_kin(seen, elder, seen.their).rstrip(',')}", seen.memory.deaths.get(elder)
    if death and death.entry < seen.life.first_entry:
        seen.did(f"{did}, who had died {f'in {death.year}' if death.year < seen.year else 'that year'}", ALWAYS)
    elif is_news:
        seen.did(did, 40)


@tells(knights.KinLinked)
@hears(knights.KinLinked)
def acknowledged(seen: Witness, event: knights.KinLinked) -> None:
    """A tie is usually just entered late. A child who was born or taken in since the tale began is news."""
    if event.tie != "parent" or event.who == seen.life.who or seen.has(knights.HeirNamed):
        return
    child, began = seen.campaign.get(event.who, Person), seen.life.began.year
    parent = seen.name if event.other == seen.life.who else _familiar(seen, event.other)
    is_news = (child.born or 0) >= began or (event.birth and seen.year > began)
    if not parent or not is_news or seen.count(f"birth of {child.id}") > 1:
        return
    did = f"had a {kin_word('child', child.pronouns)}{' out of wedlock' if event.birth else ''}, {within(child.name)}"
    if event.birth == "adopted":
        did = f"adopted {within(child.name)}"
    elif child.born != seen.year:
        role = kin_word("parent", seen.campaign.people[event.other].pronouns)
        did = f"was already the {role} of{did.removeprefix('had')}" + (f", born in {child.born}" if child.born else "")
    if event.other == seen.life.who:
        seen.did(did, ALWAYS)
    else:
        seen.line(f"{parent} {did}", ALWAYS)


@tells(knights.Married)
def wed(seen: Witness, event: knights.Married) -> None:
    spouse = event.other if event.who == seen.life.who else event.who
    name, nth = within(seen.campaign.name_of(spouse)), seen.knight.kin.spouses.index(spouse) + 1
    beat = seen.did(f"married {name}", ALWAYS, title=f"The Match with {name}")
    if nth in ORDINALS and ORDINALS[nth] not in seen.moment.entry.note:
        beat.then = f"it was {seen.their} {ORDINALS[nth]} marriage"
    for stat in seen.knight.stats.passions_of("Adoration", "Amor", "Love"):
        if gist_of(target(stat)) == gist_of(name) and (courted := seen.since(f"born {stat}")) > 1:
            beat.did += f", who had held {seen.their} heart for {years(courted)}"
            beat.title, beat.arc = f"The Winning of {name}", "turns"
            beat.entries.append(seen.life.marks[f"born {stat}"].entry)
            break


@hears(knights.Married)
def others_wed(seen: Witness, event: knights.Married) -> None:
    parents = seen.person.kin.parents if isinstance(seen.person, Person) else []
    for who, spouse in sorted(permutations((event.who, event.other)), key=lambda pair: pair[0] not in parents):
        if one := _familiar(seen, who):
            seen.line(f"{one} married {within(seen.campaign.name_of(spouse))}", ALWAYS)
            return


@tells(winter.ChildBorn)
@hears(winter.ChildBorn)
def born(seen: Witness, event: winter.ChildBorn) -> None:
    twins = [birth for birth in seen.events(winter.ChildBorn) if birth.others == event.others]
    if seen.life.began.entry == seen.entry:
        for twin in (each for each in twins if each.who != seen.life.who and event is twins[-1]):
            seen.did(f"was born with a twin {seen.tie_to(twin.who)}", ALWAYS)
    if event is not twins[0] or seen.life.began.entry == seen.entry:
        return
    child = "twins" if twins[1:] else f"a {kin_word('child', seen.campaign.people[event.who].pronouns)}"
    if all(twin.named for twin in twins):
        child += f", {listed(within(twin.sheet.name) for twin in twins)}"
    mother = event.others[0]
    if len(twins) == 1 and (tie := seen.tie_to(event.who)) in ("brother", "sister"):
        seen.did(f"gained a {tie}{child[child.find(',') :] if event.named else ''}", ALWAYS)
    elif seen.life.who not in event.others:
        nearest = sorted(event.others, key=lambda who: "'s " in seen.tie_to(who))  # a father before "his wife"
        if parents := [name for who in nearest if (name := _familiar(seen, who).rstrip(","))]:
            born = f"{child}{',' if ',' in child else ''} {'were' if twins[1:] else 'was'} born to {parents[0]}"
            has = f"{parents[0]}{',' if ',' in parents[0] else ''} had {child}"
            seen.line(born if seen.count("others' births") % 2 else has, ALWAYS)
    elif seen.knight.kin.children[0] == event.who and len(twins) == 1:
        seen.did(f"had {seen.their} first child, {child.replace(', ', ' named ', 1)}", ALWAYS)
    elif mother == seen.life.who:
        seen.did(f"gave birth to {child}", ALWAYS)
    else:
        seen.line(f"{seen.called(mother)} bore {seen.name} {child}", ALWAYS)


@tells(winter.ChildLost)
@hears(winter.ChildLost)
def stillborn(seen: Witness, event: winter.ChildLost) -> None:
    if seen.life.who in (event.who, event.other):
        seen.did("lost a child at birth", ALWAYS, mood=-1)
    elif parent := _familiar(seen, event.who) or (event.other and _familiar(seen, event.other)):
        seen.line(f"{parent} lost a child at birth", ALWAYS)


@tells(knights.KnightRetired)
def retired(seen: Witness, event: knights.KnightRetired) -> None:
    reason = seen.quotable(event.reason)
    is_said = gm_words.says_what_was_done(reason) and "hermit" in reason.lower()
    did = "withdrew to a hermitage" if event.hermitage and not is_said else "gave up the life of arms"
    seen.mark("retired")
    deed = gm_words.as_deed(reason, seen.memory.names)
    beat = seen.did(f"{did}, and {deed}" if deed else did, ALWAYS, title="The Sword Laid Down", arc="turns")
    if not deed and (seen.full or gm_words.says_what_was_done(reason)):
        beat.words = reason


@hears(knights.KnightRetired)
def companion_retired(seen: Witness, event: knights.KnightRetired) -> None:
    if seen.is_companion(event.who):
        reason = seen.quotable(event.reason)
        words = reason if gm_words.says_what_was_done(reason) else ""
        seen.line(f"{_kin(seen, event.who, seen.owner)} gave up the life of arms", 45, words=words)


def _death(seen: Witness, event: knights.KnightDied) -> tuple[str, str]:
    """Our words for it, and any of the Gamemaster's that stand apart."""
    dead, reason = seen.campaign.get(event.who, Person), seen.reason(event.reason)
    if event.of == "infancy" and dead.unnamed:
        return "died", ""
    if event.of:
        return NATURAL["childhood" if event.of == "infancy" and (dead.age(seen.year) or 0) > 2 else event.of], ""
    if joined := gm_words.as_death(reason):
        return joined, ""
    if DYING.fullmatch(reason.strip(".")) or short_name(reason or "?") in seen.memory.names:
        return "died", ""
    return f"met {THEIR[dead.pronouns]} end thus" if DYING.search(reason) else "died", reason


@tells(knights.KnightDied)
def died(seen: Witness, event: knights.KnightDied) -> None:
    seen.life.ended = Mark(seen.year, seen.entry)
    did, words = _death(seen, event)
    title = gm_words.scene_title(seen.scene.title) if seen.scene else ""
    if len(title.split()) < 2:
        title = "The Last Winter" if seen.moment.entry.winter else "The Last Road"
    herald = f"the year {seen.year} was {seen.owner} last"
    seen.did(did, ALWAYS + 1, title=title, words=words, herald=herald, key="death")


@hears(knights.KnightDied)
def bereaved(seen: Witness, event: knights.KnightDied) -> None:
    tie, name, (did, words) = seen.tie_to(event.who), seen.campaign.name_of(event.who), _death(seen, event)
    # Only straight after the death that it leans on.
    last = seen.life.fresh[-1].beats[-1:] if seen.life.fresh and not event.of and (words or did != "died") else []
    if any(each.weight and each.key.startswith(f"death: {event.reason}:") for each in last):
        did, words = "met the same end", ""
    if tie or seen.is_companion(event.who):
        beat = seen.line(f"{_kin(seen, event.who, seen.owner)} {did}", ALWAYS)
    elif kin := _of_a_companion(seen, event.who):
        beat = seen.line(f"{kin} {did}", ALWAYS)
    elif seen.scene and not event.of:
        beat = seen.line(f"{seen.called(event.who)} {did}", 0, "context")
        beat.signs = [*untitled(name)[:1], KILLING] if not words else []
    else:
        return
    if did.endswith("thus") and words.startswith((short_name(name), name, beat.line.partition(",")[0])):
        beat.line = ""  # the words say who died
    beat.mood = -1 if seen.is_companion(event.who) or did.startswith(("was ", "fell ")) else 0  # so it keeps its scene
    beat.words, beat.key = words, f"death: {event.reason}: {event.who}"
    if tie in CLOSEST and event.of != "infancy":
        beat.title = f"The Loss of {seen.called(event.who)}"
        beat.herald = seen.vary("grief", seen.name, seen.year)
