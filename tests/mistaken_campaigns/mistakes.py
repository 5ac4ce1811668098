"""The kinds of mistake. Each is given the lines up to where it is noticed."""

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from tests.mistaken_campaigns.gamemaster import WHY, Line, is_play, move, takes_after

STRAY = -1  # the key of a line that should never have been typed


class Mistake(NamedTuple):
    typed: list  # in place of the first `noticed` lines
    noticed: int
    mend: Callable = lambda gamemaster: None


def _of_weight(lines, random, fits):
    """Most lines are rolls, and less hangs on them than on the rest."""
    places = [place for place, line in enumerate(lines) if fits(line)]
    return min(random.choices(places, k=3), key=lambda place: lines[place].words[0] in ("roll", "note", "oppose"))


def _without(lines, place):
    return Mistake([*lines[:place], *lines[place + 1 :]], len(lines))


def _with_stray(lines, place, words):
    def mend(gamemaster):
        if STRAY in gamemaster.entries:
            gamemaster.give("strike", gamemaster.entries[STRAY][0], *WHY)

    return Mistake([*lines[:place], Line(STRAY, words), *lines[place:]], len(lines), mend)


def _spring(lines, random):
    """Where a year's play begins, and a place soon after, before any step of its Winter."""
    start = end = random.choice([place + 1 for place, line in enumerate(lines) if line.closes_winter] or [len(lines)])
    while end < min(start + 12, len(lines)) and not (lines[end].is_winter_step or "--year" in lines[end].words):
        end += 1
    return start, end


def leaving(lines, random):
    """A place in the history, and the words by which a knight who has joined by then leaves play there."""
    joinings = [place for place, line in enumerate(lines) if line.words[:2] == ("knight", "add")]
    joining = random.choice(joinings[:3])
    words = ("knight", random.choice(["die", "die", "retire"]), lines[joining].words[2], "Lost at sea")
    return random.randint(joining + 1, len(lines)), words


def forgotten(lines, random):
    return _without(lines, _of_weight(lines, random, lambda line: is_play(line) and takes_after(line)))


def death_forgotten(lines, random):
    deaths = [place for place, line in enumerate(lines) if line.words[:2] in (("knight", "die"), ("knight", "retire"))]
    return _without(lines, random.choice(deaths)) if deaths else forgotten(lines, random)


def never_happened(lines, random):
    place = _of_weight(lines, random, is_play)
    return _with_stray(lines, random.randint(place + 1, len(lines)), lines[place].words)


def false_death(lines, random):
    return _with_stray(lines, *leaving(lines, random))


def mistyped(lines, random):
    """Another of the campaign's lines was typed in its place: if it can be, one of the same command."""
    place = _of_weight(lines, random, lambda line: is_play(line) or line.words[:2] == ("winter", "train"))
    right = lines[place]
    if right.is_winter_step:
        others = [right._replace(words=(*right.words[:3], "valorous"))]
    else:
        # Amending `foe add` renames that foe, so with a later foe's name it would rightly keep that one's fights.
        others = [line for line in lines if line.words != right.words and is_play(line)]
        others = [line for line in others if line.words[:2] != ("foe", "add")]
    wrong = random.choice([line for line in others if line.words[0] == right.words[0]] or others)
    words = tuple(word for word in wrong.words if word != "--secret")  # an amendment would keep that

    def mend(gamemaster):
        if right.key in gamemaster.entries:
            dice = ("--dice", right.dice) if right.dice else ()
            gamemaster.give("amend", gamemaster.entries[right.key][0], *WHY, "--", *gamemaster.spelled(right), *dice)

    return Mistake([*lines[:place], right._replace(words=words), *lines[place + 1 :]], len(lines), mend)


def misplaced(lines, random):
    """A run of up to four lines, scenes too, was typed later than it happened."""
    first = last = _of_weight(lines, random, is_play)
    while last < min(first + 3, len(lines) - 1) and is_play(lines[last + 1]) and random.random() < 0.6:
        last += 1
    run, typed_at = lines[first : last + 1], random.randint(last + 1, len(lines))

    def mend(gamemaster):
        move(gamemaster, run, "--after", gamemaster.last_of(lines[:first]).number)

    return Mistake([*lines[:first], *lines[last + 1 : typed_at], *run, *lines[typed_at:]], len(lines), mend)


def winter_too_soon(lines, random):
    start, end = _spring(lines, random)
    knight = leaving(lines, random)[1][2]
    return _with_stray(lines[:end], random.randint(start, end), ("winter", "solo", knight, "A quiet year"))


def winter_left_open(lines, random):
    start, end = _spring(lines, random)
    close, spring = lines[start - 1], list(takewhile(is_play, lines[start:end]))
    if not close.closes_winter:
        return forgotten(lines, random)

    def mend(gamemaster):
        gamemaster.enter(close)
        move(gamemaster, spring, "--year", close.year + 1)

    return Mistake([*lines[: start - 1], *spring], start + len(spring), mend)


MISTAKES = (
    forgotten,
    death_forgotten,
    never_happened,
    false_death,
    mistyped,
    misplaced,
    winter_too_soon,
    winter_left_open,
)
