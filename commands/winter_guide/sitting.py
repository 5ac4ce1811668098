"""One Winter at the table: how it stands, recording its steps through the real commands, and taking them back."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import NamedTuple

import click

from chronicle import undo
from chronicle.dice import Dice
from chronicle.fold import apply
from chronicle.pendragon.knight import Knight
from chronicle.refusal import ChoiceNeeded, Refusal
from chronicle.scribe import Scribe
from chronicle.state import Campaign
from chronicle.table import Table, decide
from commands.answers import Answer
from commands.console import say
from commands.play.doing import carry_out
from commands.recording import choose
from commands.winter_guide.questions import Aside, Leave, Questions, RollTheRest, TableDice
from events.base import Die
from events.campaign import BeginWinter
from events.corrections import Redo, Undo
from events.entry import Entry
from events.pendragon.knights import Rename
from events.pendragon.winter import TallyGlory, WinterStep
from projections.reading import Reading


class Footprint(NamedTuple):
    """An answer, with what it takes to go back to its question."""

    entry: int = 0
    passed: tuple[int, str] | None = None
    away: int = 0
    asked: bool = True


class Sitting:
    """With `owing`, it is that knight's deferred Winter, whose steps are late entries."""

    def __init__(self, questions: Questions, year: int, owing: int = 0) -> None:
        self.questions, self.watch, self.desk = questions, questions.watch, questions.watch.desk
        self.year, self.owing = year, owing
        self.today = self.campaign = self.watch.now()
        self._this_year = self.today.year if owing else year
        self.knight: Knight | None = None  # whose turn it is
        self.passed: set[tuple[int, str]] = set()  # the optional steps that were not called for, which leave no entry
        self.away: set[int] = set()
        self._trail: list[Footprint] = []

    def look(self) -> None:
        """Before each step: `campaign` is then as it stands in this Winter."""
        self.questions.answered = 0
        self.today = self.campaign = self._same_year(self.watch.now())
        if self.owing:
            self.campaign = Reading(self.desk.store, self.year).state
        elif not self.today.winter:
            # The first step will begin the Winter, and a Madness may be over by then. No die bears on that.
            self.campaign = deepcopy(self.today)
            dice = Dice(source=lambda purpose, sides: Die(purpose, sides, 1, "program"))
            for event in decide(Table(self.campaign, dice), BeginWinter()):
                apply(self.campaign, event)

    def _same_year(self, today: Campaign) -> Campaign:
        """Or an answer meant for one Winter would begin the next."""
        if today.year != self._this_year:
            raise Leave(f"The year was changed meanwhile, and is now {today.year}. `chronicle log --last 3` shows how.")
        return today

    def name(self, knight: Knight) -> str:
        """As commands know it, which is as it is today."""
        return self.today.name_of(knight.id)

    def step(self, command: str, *words: str, options: Sequence[str] = (), dice: str | None = None) -> None:
        assert self.knight
        self.record(["winter", command, *options, f"--year={self.year}", "--", self.name(self.knight), *words], dice)

    def record(self, words: list[str], dice: str | None = None) -> None:
        """`dice` is what was typed for them already, where nothing means that the program rolls."""
        office, answers = self.desk, list[Answer]()
        table_dice = TableDice(self.questions, dice or "")

        def work(scribe: Scribe) -> None:
            self._same_year(scribe.campaign)
            office.perform(words)
            table_dice.finish()

        office.gather, office.ask_die = answers.append, None if dice == "" else table_dice
        try:
            while True:
                try:
                    office.write(work)
                    break
                except RollTheRest:
                    office.ask_die = None
                except ChoiceNeeded as needed:
                    words.insert(words.index("--"), f"--lower={choose(needed, self.questions.ask)}")
        except click.UsageError as error:  # a story may end with options
            raise Refusal(error.format_message()) from None
        except click.exceptions.Exit:
            return
        finally:
            office.gather = office.ask_die = None
            office.forget_dice()
        self.questions.shown = []
        self._trail.append(Footprint(office.written[0], asked=bool(self.questions.answered)))
        # What a late step changes today is told once, in the summary.
        say(*(answers[-1] if answers[-1].more.get("otherwise") else Answer(answers[-1].told)).lines())

    def pass_over(self, who: int, step: str) -> None:
        self.passed.add((who, step))
        self._trail.append(Footprint(passed=(who, step)))

    def close(self, absent: Iterable[str]) -> None:
        self.desk.perform(["winter", "close", f"--year={self.year}", *(f"--defer={name}" for name in absent)])

    def attend_to(self, aside: Aside) -> None:
        if str(aside) == "undo":
            if self.questions.answered:
                say("This step begins again.")
            else:
                self._go_back()
                self.questions.shown = []
        elif str(aside) != "later":
            self.desk.written = range(0)
            carry_out(str(aside)[1:], self.watch)
            if self.desk.written and not isinstance(self.desk.store.entry(self.desk.written[0]).action, Undo | Redo):
                self._trail.append(Footprint(self.desk.written[0]))
        elif self.knight:
            self.away.add(self.knight.id)
            self._trail.append(Footprint(away=self.knight.id))
            say(f"{self.knight.name} is passed over for now.")
        else:
            say("It is nobody's turn. To close the Winter another day, type quit.")

    def _go_back(self) -> None:
        """To the last question, and past any step that asked none."""
        while last := self._trail.pop() if self._trail else self._earlier_step():
            self.passed.discard(last.passed)
            self.away.discard(last.away)
            if last.entry:
                on_top = self._last_standing()
                striking = f"strike {last.entry} --why Taken back in the guided Winter"
                # An undo would take back what another terminal has added since.
                if not carry_out("undo" if on_top and on_top.number == last.entry else striking, self.watch):
                    return
            if last.asked:
                return
        say("There is no more to take back here. `/log` shows earlier entries, and `/amend` changes one.")

    def _earlier_step(self) -> Footprint | None:
        """Of an earlier sitting, if nothing else has been recorded since."""
        entry = self._last_standing()
        if entry and entry.winter and entry.year == self.year and isinstance(entry.action, WinterStep | Rename):
            return Footprint(entry.number, asked=not isinstance(entry.action, TallyGlory))
        return None

    def _last_standing(self) -> Entry | None:
        """The first entry of what `undo` would take back."""
        try:
            action = undo.undo(Scribe(self.desk.store)).action
        except Refusal:
            return None
        assert isinstance(action, Undo)
        return self.desk.store.entry(action.first)
