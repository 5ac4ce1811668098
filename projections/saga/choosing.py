"""Which of a year's scenes are told, and what in each is told only once. No later year has a say in it."""

import re
from itertools import pairwise
from typing import Literal

from chronicle.names import words
from projections.saga.gm_words import LONG, length, stems
from projections.saga.life import ALWAYS, Beat, Episode, Life

# "closely" is for a few years by themselves, "full" leaves out none of the Gamemaster's words, and "facts" no rolls.
Depth = Literal["usual", "closely", "full", "facts"]

FIRST_ROOM = 500  # words, which is also the most that quiet years can save up
YEARLY_ROOM = {"usual": 60, "closely": 250}
WORTH_TELLING = 12
OUTSTANDING = 40  # the year's best scene is told if it weighs this much, room or no room
MOST_BEATS = 14  # of one scene, besides those that are always told


def choose(life: Life, depth: Depth) -> None:
    """Moves the chosen from `life.fresh` to `life.episodes`."""
    for each in life.fresh if depth in YEARLY_ROOM else ():
        each.beats = [beat for beat in each.beats if beat.did or beat.line or beat.words not in life.notes]
    offered = [episode for each in life.fresh if (episode := _told_once(each, depth)).beats]
    life.fresh = []
    if depth not in YEARLY_ROOM:
        life.episodes += offered
        return
    life.room = min(life.room + YEARLY_ROOM[depth], FIRST_ROOM)
    chosen: set[Episode] = set()
    for place, episode in enumerate(sorted(offered, key=weight_of, reverse=True)):
        weight = weight_of(episode)
        least = WORTH_TELLING if life.room > FIRST_ROOM // 2 else 2 * WORTH_TELLING
        if weight >= ALWAYS or (weight >= least and life.room > 0) or (place == 0 and weight >= OUTSTANDING):
            _shorten(episode)
            chosen.add(episode)
            life.room -= sum(map(_length, episode.beats))
    life.room = max(life.room, 0)
    life.episodes += [episode for episode in offered if episode in chosen]
    life.notes.update(beat.words for episode in chosen for beat in episode.beats if beat.words)


def weight_of(episode: Episode) -> int:
    """What it changed for the knight: its greatest beat, and a little for each of the next few."""
    most, *rest = sorted((beat.weight for beat in episode.beats), reverse=True)
    return most if most >= ALWAYS else min(most + sum(rest[:4]) // 4, ALWAYS - 1)


def _length(beat: Beat) -> int:
    return length(f"{beat.lead} {beat.party} {beat.did} {beat.line} {beat.then}") + min(length(beat.words), LONG) + 2


def _shorten(episode: Episode) -> None:
    ranked = sorted(episode.beats, key=lambda beat: 15 if beat.role == "context" else beat.weight, reverse=True)
    episode.beats = [beat for beat in episode.beats if beat.weight >= ALWAYS or beat in ranked[:MOST_BEATS]]


def _told_once(episode: Episode, depth: Depth) -> Episode:
    beats = episode.beats
    if not episode.present and not any(beat.role == "note" for beat in beats):
        # It is only heard of, and is told without its scene.
        beats = [beat for beat in beats if beat.role != "context"]
        episode.scene = None
    if depth != "facts":
        beats = _without_rolls_that_won(_without_repeats(beats))
    episode.beats = _with_spurs(_without_shares(beats))
    for beat, note in pairwise(episode.beats):
        if beat.then and note.role == "note" and note.entries[0] == beat.entries[0]:  # a note stays by its deed
            beat.then, note.then, note.entries = "", beat.then, beat.entries
    is_placed = any(beat.role or beat.mood or (beat.did and (beat.words or beat.key)) for beat in episode.beats)
    if depth != "facts" and not is_placed:
        episode.scene = None  # a wedding, or news from home, is often entered under whatever scene was left open
    if all(beat.role == "context" for beat in episode.beats) and not (episode.present and depth not in YEARLY_ROOM):
        episode.beats = []
    return episode


def _without_repeats(beats: list[Beat]) -> list[Beat]:
    """Of two with the same key the later is told, and of two with the same words the earlier."""
    last = {beat.key: beat for beat in beats}
    kept: list[Beat] = []
    said: set[str] = set()
    for beat in beats:
        quoted = beat.words.casefold().rstrip(".")
        recent = (f"{each.did} {each.words}".casefold() for each in kept[-3:])
        if (
            length(quoted) > 2
            and not (beat.role == "deed" or beat.key or beat.line)
            and any(quoted in each for each in recent)
        ):
            beat.words, beat.did = "", beat.did.removesuffix(" for this").removesuffix(" by this")
        if beat.signs and not beat.then and beat.weight < ALWAYS and (note := _note_of(beat, beats)):
            note.weight = max(note.weight, beat.weight)
            if beat.role != "context":
                note.role = "deed" if beat.role == "deed" else "note"
            continue
        text = f"{beat.did} {beat.line} {beat.words}".casefold()
        is_new = text.strip() and text not in said and (not beat.key or last[beat.key] is beat)
        if is_new or beat.role == "spur" or (beat.weight >= ALWAYS and text.strip()):
            kept.append(beat)
            said.add(text)
    return kept


def _note_of(told: Beat, beats: list[Beat]) -> Beat | None:
    """One that says the same. If its own entry has another note, that needs it."""
    own = [beat for beat in beats if beat.role == "note" and beat.entries[0] == told.entries[0]]
    for note in own or beats:
        if note is not told and note.role in ("note", "context") and not note.line:
            said = " ".join(words(note.words))
            if all(re.search(sign, said) for sign in told.signs):
                return note
    return None


def _without_rolls_that_won(beats: list[Beat]) -> list[Beat]:
    """An award stands for the rolls that won it. A defeat keeps its place, and so do a roll that has a note,
    and a rematch with, or the fall of, a foe whom the award does not name.
    """
    noted = {beat.entries[0] for beat in beats if beat.role == "note"}
    kept: list[Beat] = []
    award = None
    for beat in reversed(beats):
        award = beat if beat.role == "deed" else award
        is_defeat = beat.mood < 0 and beat.weight >= WORTH_TELLING
        is_covered = award and (not beat.about or set(stems(beat.about)) & set(stems(f"{award.did} {award.words}")))
        if beat.role != "roll" or not is_covered or is_defeat or beat.words or beat.entries[0] in noted:
            kept.append(beat)
        elif award and award is kept[-1] and beat.lead == "this time" and not (award.words or award.party):
            award.lead = beat.lead
    return kept[::-1]


def _without_shares(beats: list[Beat]) -> list[Beat]:
    """That the knight had a part in a scene is worth saying only if nothing else says so."""
    shares = [beat for beat in beats if beat.role == "share"]
    own = [beat for beat in beats if (beat.did or beat.role == "deed") and beat.role != "share"]
    own = [beat for beat in own if beat.weight >= WORTH_TELLING]
    if own and shares:
        own[0].weight = max(own[0].weight, *(share.weight for share in shares))
    kept = None if own else max(shares, key=lambda share: share.weight, default=None)
    return [beat for beat in beats if beat.role != "share" or beat is kept]


def _with_spurs(beats: list[Beat]) -> list[Beat]:
    """An Inspiration leads in to the roll or deed that came next."""
    spur = None
    for beat in beats:
        if beat.role == "spur":
            spur = beat
        elif spur and beat.did and beat.role in ("meeting", "roll", "deed"):
            if not beat.lead and not beat.party and beat.mood >= 0:
                passion, _, whom = spur.lead.partition(" hatred of ")
                beat.lead = f"{passion} hatred" if whom and whom in beat.did else spur.lead
                beat.entries += spur.entries
            spur = None
    return [beat for beat in beats if beat.did or beat.line or beat.words]
