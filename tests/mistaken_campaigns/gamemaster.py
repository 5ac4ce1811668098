"""A Gamemaster who types a history, and mends it only as the answers advise.

What they list is judged again, and what they call owed is filled in.
"""

from random import Random
from typing import NamedTuple

import click

from chronicle.corrections import mending
from chronicle.engine import history
from chronicle.refusal import Refusal
from commands import catalogue
from commands.job import Options, Transaction
from events.base import Die

CLOSE = ("winter", "close", "--skip-training")
WHY = ("--why", "A slip")
MOST_ROUNDS = 30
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
    pair: tuple = ()  # the names of those in a bout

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
        if is_play(line) and not takes_after(line):  # a scene, say: it is recorded today, and moved
            self.entries[line.key] = self.give(*self.spelled(line))
            move(self, [line], "--after", last.number)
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


def is_play(line):
    """And of its own year. Someone who joins with no year of birth has an age instead, so is never moved."""
    ageless = line.words[0] == "knight" and line.words[1] in JOINING and "--born" not in line.words
    return not (line.is_winter_step or "--year" in line.words or ageless)


def takes_after(line):
    return "after" in catalogue.parse([str(word) for word in line.words]).values


def move(gamemaster, lines, *where):
    entered = [line for line in lines if line.key in gamemaster.entries]
    if entered:
        numbers = ",".join(str(gamemaster.entries[line.key][0]) for line in entered)
        moved = gamemaster.give("move", numbers, *where, *WHY)
        gamemaster.entries |= {line.key: [number] for line, number in zip(entered, moved, strict=False)}
