"""Plays a campaign of random commands through the real command words. The same seed gives the same campaign.

    game = simulate(Path("long.chronicle"), seed=1, years=80, entries_per_year=375)     # about 30,000 entries
    Path("long.txt").write_text(game.script())      # for `run`, after `init Simulated --year 485`

Or: python -m tests.simulation FILE [SEED [YEARS [ENTRIES_PER_YEAR [CORRECTIONS_PER_YEAR]]]], which writes both.
"""

import re
import sys
from itertools import accumulate, groupby
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from chronicle.engine import history
from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person
from chronicle.refusal import ChoiceNeeded, Refusal
from commands import catalogue, job
from commands.campaign_file import CampaignFile
from commands.definition import Request
from commands.execution import Question, execute, succeeded
from commands.job import Options
from events.pendragon.fights import BeginRound, Fight
from events.pendragon.rolls import MakeRoll
from events.pendragon.wounds import GiveFirstAid
from tests import simulated_estate, simulated_fights, simulated_world  # noqa: F401
from tests import simulated_houses as houses
from tests import simulated_words as words
from tests.simulated_corrections import CORRECTIONS
from tests.simulated_play import ROUTINE, TURNS

TITLE, FIRST_YEAR = "Simulated", 485
STRETCH = 500  # the most commands in one transaction


class Line(NamedTuple):
    """A command that was accepted, and the entries that it added."""

    words: tuple
    year: int
    first: int
    last: int
    dice: str


class Transaction(NamedTuple):
    """One command given by itself, or a stretch of them, whose `words` are ("run",)."""

    words: tuple
    refusal: str
    added: int
    before: Campaign
    after: Campaign  # as loaded from the file
    held: Campaign | None  # as a stretch had it in memory


def simulate(
    path, seed, years=80, knights=6, entries_per_year=60, corrections_per_year=1, far_off=0.25, alone=0, witness=None
):
    """Makes the campaign at `path`, and returns the Game.

    A year has at least its Winter and its turning points, some 7 entries a knight. `far_off` is the share of
    corrections that may reach any year: each costs a pass over the history, and all else is linear. `alone` is the
    share of stretches whose commands are each a transaction. `witness` is called with every Transaction.
    """
    with CampaignFile(Path(path)) as file:
        # A backup each Winter would copy the whole file eighty times.
        options = Options(seed=str(seed), backups=False)
        succeeded(execute(file, Request("init", {"title": TITLE, "year": FIRST_YEAR}), options))
        game = Game(file, options, seed, knights, entries_per_year, corrections_per_year, far_off, alone, witness)
        while game.state.year < FIRST_YEAR + years:
            game.play_year()
            game.play_winter()
    return game


class Game:
    def __init__(self, file, options, seed, knights, entries_per_year, corrections_per_year, far_off, alone, witness):
        self.file, self.options, self.random, self.witness = file, options, Random(seed), witness
        self.open = None  # the transaction of a stretch
        self.knights, self.entries_per_year = knights, entries_per_year
        self.corrections_per_year, self.far_off, self.alone = corrections_per_year, far_off, alone
        self.lines = []  # but for those that are undone
        self.refusals = []  # the words, and what was said to them
        self._batches, self._undone = [], []  # where each standing batch begins in `lines`; the lines of the others
        self._names = set()
        self._stored, self._head = history.load(file.store)[0], file.store.head

    # What the moves have to hand.

    @property
    def state(self):
        return self.open.scribe.campaign if self.open else self._stored

    @property
    def head(self):
        return self.open.scribe.log.head if self.open else self._head

    def players(self):
        return [one for one in self.state.people.values() if not one.npc and one.in_play]

    def party(self):
        return [knight for knight in self.players() if not knight.mad]

    def chance(self, likelihood):
        return self.random.random() < likelihood

    def maybe(self, likelihood, *things):
        return list(things) if self.chance(likelihood) else []

    def times(self, mean):
        return int(mean) + self.chance(mean % 1)

    def pick(self, things):
        return self.random.choice(things)

    def write(self, texts, **given):
        text = self.pick(texts)
        if "{" not in text:
            return text
        blanks = {"place": words.PLACES, "foe": words.FOES, "people": words.PEOPLES, "wild": words.WILDS}
        return text.format(**{blank: self.pick(choices) for blank, choices in blanks.items()} | given)

    def gm_note(self):
        return self.pick(words.GM_NOTES)

    def pronouns(self):
        return self.pick(["he", "he", "she", "she", "they"])

    def new_name(self, pronouns):
        name = self.pick(words.GIVEN[pronouns])
        while name in self._names:
            name = f"{self.pick(words.GIVEN[pronouns])} of {self.pick(words.PLACES)}"
            name += f" {len(self._names)}" * (len(self._names) > 400)
        self._names.add(name)
        return name

    # The course of a year.

    def play_year(self):
        year = self.state.year
        if self.state.winter:
            return
        self.stretch(houses.households(self))
        start = self.head
        room = max((year - FIRST_YEAR + 1) * self.entries_per_year - start - 4 * self.knights, self.knights)
        turns = [move for move, yearly in TURNS.items() for _ in range(self.times(yearly * self.knights))]
        self.random.shuffle(turns)
        corrections = self.times(self.corrections_per_year)
        parts = max(corrections, room // STRETCH) + 1
        for part in range(parts):
            self.stretch(self._adventures(turns[part::parts], start + room * (part + 1) // parts))
            if part < corrections:
                self.correct()

    def _adventures(self, turns, until):
        moves, weights = list(ROUTINE), list(accumulate(ROUTINE.values()))
        move = moves[0]  # a scene
        while party := self.party():
            yield from move(self, self.pick(party))
            if turns and self.chance(2 * len(turns) / max(until - self.head, 1)):
                move = turns.pop()
            elif self.head < until:
                move = self.random.choices(moves, cum_weights=weights)[0]
            else:
                return

    def play_winter(self):
        year, knights = self.state.year, self.players()
        absent = [knight for knight in knights if self.chance(0.03)]
        hurried = self.chance(0.05)  # `winter close` does it all
        present = [knight.id for knight in knights if knight not in absent and not hurried]
        self.stretch(command for who in present for command in houses.winter_steps(self, who))
        if self.chance(self.corrections_per_year / 4):
            self.correct()
        deferred = [word for knight in absent for word in ("--defer", knight.name)]
        if not self.give(["winter", "close", "--skip-training", *deferred, *self.maybe(0.05, "--skip-family")]):
            assert self.give(["winter", "close", "--skip-training"]), f"{year} cannot be closed: {self.refusals[-1]}"
        for knight in self.state.everyone(Person):
            for owed in [owed for owed in knight.winter.owed if owed >= year - 2 and self.chance(0.6)]:
                self.give([*houses.training(self, knight), "--year", str(owed)])
                self.give(["winter", "close", "--skip-training", "--year", str(owed)])

    def correct(self):
        if self.players():
            for command in self.pick(CORRECTIONS)(self):
                self.give(command)

    # Giving commands.

    def stretch(self, commands):
        """As one transaction, as `run` would; but a refused line is passed over."""
        if self.chance(self.alone):
            for command in commands:
                self.give(command)
            return
        first, self.open = len(self.lines), job.Transaction(self.file, self.options)
        self.open.in_script = True
        for command in commands:
            self.give(command)
        self.open.scribe.commit()
        held, self.open = self.open.scribe.campaign, None
        self._ended(("run",), "", first, held)

    def give(self, command):
        """Whether it was accepted. Where a Passion must fall, the player chooses one."""
        scribe, head, year, first = self.open and self.open.scribe, self.head, self.state.year, len(self.lines)
        refusal = None
        try:
            request = catalogue.parse([str(word) for word in command])
            self.answer = self.open.carry_out(request) if scribe else self._alone(request)
        except Refusal as error:
            refusal = error
            self.refusals.append((command, str(error)))
            if scribe:
                assert scribe.log.head == head, f"{command} was refused, and added an entry"
                scribe.campaign = history.load(scribe.log)[0]
        except Exception as crash:
            crash.add_note(f"In {year}, after entry {head}: {command}")
            raise
        else:
            log = scribe.log if scribe else self.file.store
            dice = _dice_of(list(log.entries(head)))
            if command[0] not in ("undo", "redo"):
                self.lines.append(Line(tuple(command), year, head + 1, log.head, dice))
        if not scribe:
            self._ended(tuple(command), str(refusal or ""), first)
        if isinstance(refusal, ChoiceNeeded) and command.count("--lower") < 8 and _takes_lower(command):
            return self.give([*command, "--lower", self.pick(refusal.choices)])
        return refusal is None

    def _alone(self, request):
        outcome = execute(self.file, request, replace(self.options, can_ask=True, optional_questions=False))
        if isinstance(outcome, Question):
            raise ChoiceNeeded(outcome.lead[0], outcome.choices)
        return succeeded(outcome)

    def _ended(self, command, refusal, first, held=None):
        store, before, head = self.file.store, self._stored, self._head
        self._stored, self._head = history.load(store)[0], store.head
        if len(self.lines) > first:
            self._batches.append(first)
            self._undone = []
        elif command == ("undo",) and not refusal:
            first = self._batches.pop()
            self._undone.append(self.lines[first:])
            del self.lines[first:]
        elif command == ("redo",) and not refusal:
            self._batches.append(first)
            self.lines += self._undone.pop()
        if self.witness:
            self.witness(Transaction(command, refusal, self._head - head, before, self._stored, held))

    def script(self):
        """The lines that stand, with their dice. What was undone is left out, so the entries are numbered anew."""
        numbers, text = {}, []
        for line in self.lines:
            numbers.update({old: len(numbers) + 2 + old - line.first for old in range(line.first, line.last + 1)})
            said = [str(numbers[word]) if isinstance(word, int) else word for word in line.words]
            text.append(" ".join(map(_quoted, [*said, *["--dice", line.dice] * bool(line.dice)])) + "\n")
        return "".join(text)


def _takes_lower(command):
    inner = command[command.index("--") + 1 :] if command[0] == "amend" else command
    request = catalogue.parse([str(word) for word in inner])
    return "lower" in request.values


def _dice_of(entries):
    """As they are typed. What a correction decides again of itself keeps its own."""
    if isinstance(entries[0].action, MakeRoll | Fight | BeginRound | GiveFirstAid) and len(set(entries[0].rollers)) > 1:
        rolled = groupby(zip(entries[0].rollers, entries[0].dice, strict=True), lambda pair: pair[0])
        return ",".join("/".join(str(die.value) for _, die in own) for _, own in rolled)
    own = [entry for entry in entries if entry is entries[0] or not entry.amends]
    return ",".join(str(die.value) for entry in own for die in entry.dice)


def _quoted(word):
    return word if re.fullmatch(r"[\w=,-]+", word) else '"' + word.replace('"', '\\"') + '"'


if __name__ == "__main__":
    file, *given = sys.argv[1:]
    kinds = {"seed": int, "years": int, "entries_per_year": int, "corrections_per_year": float}
    played = simulate(file, **{"seed": 1} | {name: kinds[name](n) for name, n in zip(kinds, given, strict=False)})
    Path(file).with_suffix(".txt").write_text(played.script(), "utf-8")
    print(f"{played.head:,} entries; {len(played.refusals):,} commands were refused.")
