"""Enters one simulated history twice: rightly, and with a mistake that is mended some Winters later.

The Gamemaster mends only as the answers advise: what they list is judged again, and what they call owed is filled in.
"""

from collections.abc import Callable
from itertools import takewhile
from random import Random
from typing import NamedTuple

import click

from chronicle.corrections import mending
from chronicle.engine import history, snapshot
from chronicle.engine.fold import fold
from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person
from chronicle.refusal import Refusal
from chronicle.world.state import Thread
from commands import catalogue
from commands.job import Options, Transaction
from events.base import Die
from events.campaign import OpenYear
from projections.views.sheet import values_of

CLOSE = ("winter", "close", "--skip-training")
WHY = ("--why", "A slip")
MOST_ROUNDS = 30
STRAY = -1  # the key of a line that should never have been typed
JOINING = "add", "heir", "marry", "kin", "squire"


class Fate:
    """The table's dice. They go by the year and the purpose, so they fall alike however the history is entered."""

    def __init__(self, seed):
        self.seed, self.year = seed, 0
        self.rolled_in = 0  # the true year of a line that is being typed in another

    def __call__(self, purpose, sides):
        value = Random(f"{self.seed} {self.rolled_in or self.year} {purpose}").randint(1, sides)
        return Die(purpose, sides, value, "table")


class Line(NamedTuple):
    key: int  # by which other lines name it: in `words`, a number that is not text is a key
    words: tuple
    year: int = 0
    dice: str = ""

    @property
    def is_winter_step(self):
        return self.words[0] == "winter"

    @property
    def closes_winter(self):
        return self.words[:2] == CLOSE[:2]


class Gamemaster:
    """Types lines into an empty campaign, in one transaction that is never stored."""

    def __init__(self, file, fate):
        self.transaction, self.fate = Transaction(file, Options(backups=False)), fate
        self.transaction.in_script = True
        self.scribe = self.transaction.scribe
        self.entries = {}  # of each line, by its key
        self.listed, self.owed = set(), set()
        self.typed = []

    def give(self, *words):
        self.typed.append(" ".join(map(str, words)))
        head = self.scribe.log.head
        try:
            answer = self.transaction.carry_out(catalogue.parse([str(word) for word in words]))
        except (Refusal, click.UsageError) as refusal:
            self.typed[-1] += f"  REFUSED: {refusal}"
            self.scribe.campaign = history.load(self.scribe.log)[0]
            raise Refusal(str(refusal)) from None
        self.typed[-1] += f"  #{head + 1}"
        self.listed |= {self.scribe.log.entry(each["entry"]).identity for each in answer.more.get("otherwise", ())}
        self.owed |= {year for each in answer.more.get("owed", ()) for year in each["years"]}
        return range(head + 1, self.scribe.log.head + 1)

    def spelled(self, line):
        if any(isinstance(word, int) and word not in self.entries for word in line.words):
            raise Refusal("It names a line that has not been entered.")
        return [self.entries[word][0] if isinstance(word, int) else word for word in line.words]

    def enter(self, line):
        """Says whether it was accepted."""
        head = self.scribe.log.head
        try:
            self.entries[line.key] = self.give(*self.spelled(line))
        except Refusal:
            if self.scribe.log.head > head:  # a `winter close` that stopped half way cannot be taken back here
                raise
            return False
        return True

    def stands(self, number):
        try:
            mending.standing(self.scribe.log, number)
        except Refusal:
            return False
        return True

    def last_of(self, lines):
        """Of these lines' entries, the one that stands last in the history."""
        log = self.scribe.log
        wanted = {log.entry(number).identity for line in lines for number in self.entries.get(line.key, ())} | {1}
        return [entry for entry in history.effective(log) if entry.identity in wanted][-1]

    def enter_late(self, line, earlier):
        last = self.last_of(earlier)
        if _is_play(line) and not _takes_after(line):  # a scene, say: it is recorded today, and moved
            self.entries[line.key] = self.give(*self.spelled(line))
            _move(self, [line], "--after", last.number)
            return
        if "--year" in line.words:  # of a prologue
            place = ()
        elif line.is_winter_step and not last.winter:
            place = "--year", line.year
        else:
            place = "--after", last.number
        self.entries[line.key] = self.give(*self.spelled(line), *place)[:1]

    def judge_again(self):
        """Gives those of the listed entries that the rules no longer allow."""
        forbidden = set()
        for _ in range(MOST_ROUNDS):
            waiting, self.listed = sorted(filter(self.stands, self.listed)), set()
            if not waiting:
                break
            try:
                self.give("rejudge", ",".join(map(str, waiting)))
            except Refusal as refusal:
                if "no longer possible" not in refusal.cause:
                    raise
                forbidden.update(waiting)
        self.listed |= forbidden
        return forbidden

    def fill_in(self, year):
        if year in self.owed:
            self.judge_again()
            try:
                self.give(*CLOSE, "--year", year)
            except Refusal as refusal:
                if "Nobody owes" not in refusal.cause:
                    raise
        self.owed.discard(year)

    def follow_the_answers(self):
        for _ in range(MOST_ROUNDS):
            if not (self.listed or self.owed):
                return
            if self.owed:
                self.fill_in(min(self.owed))
            for number in sorted(self.judge_again()):
                if self.stands(number) and not self._is_possible(number):
                    self.give("strike", number, *WHY)
                    break
                self.listed.discard(number)
        raise AssertionError("The answers never stop asking for more.")

    def _is_possible(self, number):
        try:
            self.give("rejudge", number)
        except Refusal:
            return False
        return True

    def years(self):
        """How everything stood as each year closed, and today."""
        campaign, found = Campaign(), {}
        for entry in history.effective(self.scribe.log):
            if type(entry.action) is OpenYear:
                found[campaign.year] = facts(campaign)
            fold(campaign, [entry])
        return found | {"today": facts(campaign)}


def facts(campaign):
    """All but the numbers of entries and people, which depend on the order of typing."""
    campaign = snapshot.copy(campaign)
    for child in campaign.everyone(Person):
        if child.unnamed:  # which is "Son born 487 (2)" depends on whose Winter was typed first
            child.name = f"{child.name.partition(' (')[0]} to {campaign.name_of(child.kin.parents[0])}"
    found = {
        "date": (campaign.date, campaign.clock, campaign.scene and campaign.scene.title),
        "secrets": len(campaign.secrets),
        "house rules": dict(campaign.house_rules),
        "things": sorted(thing.name for thing in campaign.things.values()),
        "hidden": sorted(map(campaign.name_of, campaign.hidden)),
    }
    for thread in campaign.every(Thread):
        parties = campaign.name_of(thread.debtor), campaign.name_of(thread.creditor)
        found["thread", thread.name, thread.opened] = thread.due, thread.closed, thread.outcome, thread.owed, parties
    for who, person in campaign.people.items():
        found |= {(campaign.handle(who), what): value for what, value in values_of(campaign, person).items()}
    return found


def enter_rightly(gamemaster, lines):
    """Gives the lines that were accepted, each with its year and dice."""
    accepted = []
    for line in lines:
        year = gamemaster.scribe.campaign.year
        if gamemaster.enter(line):
            entry = gamemaster.scribe.log.entry(gamemaster.entries[line.key][0])
            dice = "" if entry.rollers else ",".join(str(die.value) for die in entry.dice)
            accepted.append(line._replace(year=year, dice=dice))
    return accepted


class Mistake(NamedTuple):
    typed: list  # in place of the first `noticed` lines
    noticed: int
    mend: Callable = lambda gamemaster: None


def enter_mistakenly(gamemaster, lines, mistake):
    """Raises a Refusal if a correction is refused."""
    for line in mistake.typed:
        gamemaster.fate.rolled_in = line.year
        gamemaster.enter(line)
    gamemaster.fate.rolled_in = 0
    mistake.mend(gamemaster)
    # What the mistake kept out of the record is entered late, in its order.
    for place, line in enumerate(lines[: mistake.noticed]):
        if line.key not in gamemaster.entries:
            gamemaster.judge_again()
            gamemaster.enter_late(line, lines[:place])
        elif line.closes_winter:
            gamemaster.fill_in(line.year)
    gamemaster.follow_the_answers()
    for line in lines[mistake.noticed :]:
        gamemaster.enter(line)


# The mistakes. Each is given the lines up to where it is noticed.


def _is_play(line):
    """And of its own year. Someone who joins with no year of birth has an age instead, so is never moved."""
    ageless = line.words[0] == "knight" and line.words[1] in JOINING and "--born" not in line.words
    return not (line.is_winter_step or "--year" in line.words or ageless)


def _takes_after(line):
    return "after" in catalogue.parse([str(word) for word in line.words]).values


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


def _move(gamemaster, lines, *where):
    entered = [line for line in lines if line.key in gamemaster.entries]
    if entered:
        numbers = ",".join(str(gamemaster.entries[line.key][0]) for line in entered)
        moved = gamemaster.give("move", numbers, *where, *WHY)
        gamemaster.entries |= {line.key: [number] for line, number in zip(entered, moved, strict=False)}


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
    return _without(lines, _of_weight(lines, random, lambda line: _is_play(line) and _takes_after(line)))


def death_forgotten(lines, random):
    deaths = [place for place, line in enumerate(lines) if line.words[:2] in (("knight", "die"), ("knight", "retire"))]
    return _without(lines, random.choice(deaths)) if deaths else forgotten(lines, random)


def never_happened(lines, random):
    place = _of_weight(lines, random, _is_play)
    return _with_stray(lines, random.randint(place + 1, len(lines)), lines[place].words)


def false_death(lines, random):
    return _with_stray(lines, *leaving(lines, random))


def mistyped(lines, random):
    """Another of the campaign's lines was typed in its place: if it can be, one of the same command."""
    place = _of_weight(lines, random, lambda line: _is_play(line) or line.words[:2] == ("winter", "train"))
    right = lines[place]
    if right.is_winter_step:
        others = [right._replace(words=(*right.words[:3], "valorous"))]
    else:
        # Amending `foe add` renames that foe, so with a later foe's name it would rightly keep that one's fights.
        others = [line for line in lines if line.words != right.words and _is_play(line)]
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
    first = last = _of_weight(lines, random, _is_play)
    while last < min(first + 3, len(lines) - 1) and _is_play(lines[last + 1]) and random.random() < 0.6:
        last += 1
    run, typed_at = lines[first : last + 1], random.randint(last + 1, len(lines))

    def mend(gamemaster):
        _move(gamemaster, run, "--after", gamemaster.last_of(lines[:first]).number)

    return Mistake([*lines[:first], *lines[last + 1 : typed_at], *run, *lines[typed_at:]], len(lines), mend)


def winter_too_soon(lines, random):
    start, end = _spring(lines, random)
    knight = leaving(lines, random)[1][2]
    return _with_stray(lines[:end], random.randint(start, end), ("winter", "solo", knight, "A quiet year"))


def winter_left_open(lines, random):
    start, end = _spring(lines, random)
    close, spring = lines[start - 1], list(takewhile(_is_play, lines[start:end]))
    if not close.closes_winter:
        return forgotten(lines, random)

    def mend(gamemaster):
        gamemaster.enter(close)
        _move(gamemaster, spring, "--year", close.year + 1)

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
