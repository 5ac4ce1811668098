"""The Gamemaster's notes, and secrets that come out."""

from collections.abc import Collection

from chronicle.names import words
from events.campaign import Noted
from events.pendragon.winter import CircumstancesTold, SoloPlayed
from projections.saga import gm_words
from projections.saga.beats.registry import hears, tells
from projections.saga.english import WORDS, listed, short_name
from projections.saga.life import ALWAYS, NOTE, Beat, Witness

NAMED = 22  # the weight of another's note that names the knight
NEWS = 14  # and of one about nobody, outside any scene


def take_note(seen: Witness, text: str, about: Collection[int]) -> None:
    """One about nobody stays with its scene. One about others is told only if it names the knight, and stands alone."""
    if seen.moment.revealed and not about and seen.person.npc and not seen.is_named_in(text):
        return  # a child at home, for whom "their father" would be the wrong one
    if seen.moment.revealed and seen.life.who in (about or [seen.life.who]) and not seen.beats:
        beat = seen.add(NOTE, "note")  # however short it is
        beat.words, beat.about = text, seen.name if about and not gm_words.has_name(text, seen.name) else ""
    elif seen.life.who in about and len(about) > 1 and gm_words.lacks_a_subject(text, seen.memory.names):
        if not seen.beats:
            seen.note(text, NOTE, listed(short_name(seen.campaign.name_of(who)) for who in about))
        elif seen.life.who == next(iter(about)) or seen.full:  # after another's name, it would seem to be theirs
            seen.note(text, NOTE)
    elif seen.life.who in about:
        seen.note(text, NOTE, seen.name if len(about) == 1 else "")
    elif not (about or seen.full or seen.moment.revealed or _is_part_of_the_story(seen, text)):
        return
    elif not seen.life.ended and ((is_named := seen.is_named_in(text)) or (seen.moment.revealed and seen.scene)):
        names = [short_name(seen.campaign.name_of(who)) for who in about]
        is_plain = any(gm_words.has_name(text, name) for name in names) or gm_words.stands_alone(text, seen.name)
        is_plain = is_plain or bool(seen.beats)  # its entry has just been told
        if is_plain or not names or seen.moment.revealed or seen.full:
            seen.note(text, NAMED if is_named else 0, listed(names) if names and not is_plain else "")
    elif not about and seen.scene and not seen.person.away:
        seen.note(text, 0)
    elif not (about or seen.scene or seen.life.ended or seen.person.npc or getattr(seen.person, "retired", False)):
        seen.note(text, NEWS)


def _is_part_of_the_story(seen: Witness, text: str) -> bool:
    """Once a scene is under way, a jotting, or a few words on how things are, is story only if it names someone."""
    is_late = not seen.scene or seen.entry > seen.scene.entry + 2
    is_remark = not gm_words.is_closed(text) or not WORDS["rulings"].isdisjoint(words(text))
    is_short = gm_words.length(text) < gm_words.WRITTEN_OUT
    is_unplaced = is_late and is_short and not any(gm_words.has_name(text, name) for name in seen.memory.names)
    return not (is_remark and is_unplaced) and gm_words.sets_the_scene(text)


@tells(Noted)
@hears(Noted)
def noted(seen: Witness, event: Noted) -> None:
    take_note(seen, event.text, event.others)


@tells(SoloPlayed)
def solo(seen: Witness, event: SoloPlayed) -> None:
    if deed := gm_words.as_deed(seen.quotable(event.text), seen.memory.names):
        seen.did(deed, NOTE)
    elif event.text:
        seen.note(event.text, NOTE, seen.name)


@tells(CircumstancesTold)
def circumstances(seen: Witness, event: CircumstancesTold) -> None:
    """They are accounts, unless they were written out as whole sentences."""
    text = event.text
    is_written_out = gm_words.is_closed(text) and gm_words.length(text) >= 7
    if text and (seen.full or (is_written_out and gm_words.sets_the_scene(text, is_nobodys=False))):
        seen.note(text, NEWS, seen.name)
    if event.impoverished and seen.since("poor") != 1:
        seen.did("fell into want", NEWS, mood=-1)
    if event.impoverished:
        seen.mark("poor")


def reveal(seen: Witness, named: Collection[int]) -> None:
    """Makes a revelation of what the entry has told: it stands in the year in which it came out."""
    secret = seen.moment.revealed
    assert secret
    own = seen.life.who in named
    first = next((beat for beat in seen.beats if beat.did or beat.line or beat.words), None)
    if not first:
        return
    first.entries.append(secret.entry)
    first.role = "" if own or not named else first.role
    if own or (not named and not seen.person.npc):
        first.weight, first.title, first.arc = ALWAYS, "What Was Hidden", "turns"
        seen.life.episode(seen.scene, seen.entry).present = True
    last = seen.life.marks.get("revealed")
    place = str(seen.occasion)
    is_more = last is not None and (last.what, last.amount) == (place, secret.year)
    seen.mark("revealed", place, secret.year)
    first.line = _as_revealed(seen, first, named, secret.year, is_more)
    first.did = first.lead = first.party = first.then = first.about = ""


def _as_revealed(seen: Witness, beat: Beat, named: Collection[int], year: int, is_more: bool) -> str:
    """`is_more`: another secret of the same year has just come out."""
    came_out = seen.vary("revealed") if is_more else "it came out"
    when = f" in {year}" if year != seen.year and not is_more else ""
    if not beat.words:
        return f"{came_out} that{when} {beat.line or f'{seen.name} {beat.did}'}"
    if beat.did or beat.line:
        return f"{came_out} what {seen.name if beat.did else listed(map(seen.called, named))} had done{when}"
    about = f" about {beat.about}" if beat.about else ""
    if is_more:
        return f"this came out{about} too"
    return f"a secret{f' of {year}' if when else ''}{about} came to light"
