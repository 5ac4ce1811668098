"""One Winter at the table: how it stands, recording its steps through the real commands, and taking them back."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from chronicle.corrections import undo
from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person
from chronicle.refusal import Refusal
from chronicle.storage.store import Store
from commands.answers import Recorded
from commands.definition import Request
from commands.execution import Question, succeeded
from events.corrections import Redo, Undo
from events.entry import Entry
from events.pendragon.knights import Rename
from events.pendragon.winter import TallyGlory, WinterStep
from projections.reading import Reading
from projections.views.winter.board import as_winter_opens
from ui.terminal.console import complain, say
from ui.terminal.prompting import carry_out
from ui.terminal.terminal import ask
from ui.terminal.winter.questions import Aside, Leave, Questions, TableDice


class Footprint(NamedTuple):
    """An answer, with what it takes to go back to its question."""

    entry: int = 0
    passed: tuple[int, str] | None = None
    away: int = 0
    asked: bool = True


class Progress:
    """With `owing`, it is that knight's deferred Winter, whose steps are late entries."""

    def __init__(self, questions: Questions, year: int, owing: int = 0) -> None:
        self.questions, self.watch, self.terminal = questions, questions.watch, questions.watch.terminal
        self.year, self.owing = year, owing
        self.today = self.campaign = self.watch.now()
        self._this_year = self.today.year if owing else year
        self.knight: Person | None = None  # whose turn it is
        self.passed: set[tuple[int, str]] = set()  # the optional steps that were not called for, which leave no entry
        self.away: set[int] = set()
        self._trail: list[Footprint] = []

    @property
    def store(self) -> Store:
        return self.terminal.file.store

    def look(self) -> None:
        """Before each step: `campaign` is then as it stands in this Winter."""
        self.questions.answered = 0
        self.today = self._same_year(self.watch.now())
        if self.owing:
            self.campaign = Reading(self.store, self.year).state
        else:
            self.campaign = as_winter_opens(self.today)

    def _same_year(self, today: Campaign) -> Campaign:
        """Or an answer meant for one Winter would begin the next."""
        if today.year != self._this_year:
            raise Leave(f"The year was changed meanwhile, and is now {today.year}. `chronicle log --last 3` shows how.")
        return today

    def name(self, knight: Person) -> str:
        """As commands know it, which is as it is today."""
        return self.today.handle(knight.id)

    def step(self, command: str, typed: str | None = None, **values: object) -> None:
        assert self.knight
        self.record(
            Request(f"winter {command}", {"knight": self.name(self.knight), "year": self.year, **values}), typed
        )

    def record(self, request: Request, typed: str | None = None) -> None:
        """`typed` is the dice that were given already, where nothing means that the program rolls."""
        table_dice = TableDice(self.questions, typed or "")
        options = replace(self.terminal.options, table_dice=typed != "")
        while True:
            self._same_year(self.watch.now())
            # Dice that were typed ahead may be too many, and that must be known before anything is stored.
            outcome = self.terminal.execute(request, replace(options, dry_run=bool(table_dice.ahead)))
            if not isinstance(outcome, Question):
                break
            options = table_dice.answer(outcome) if outcome.key == "die" else ask(outcome, self.questions.ask)
        answer = succeeded(outcome)
        table_dice.finish()
        assert isinstance(answer, Recorded)
        self.questions.shown = []
        if answer.written:
            self._trail.append(Footprint(answer.written[0], asked=bool(self.questions.answered)))
        # What a late step changes today is told once, in the summary.
        say(*(answer.lines() if answer.more.get("otherwise") else answer.entry_lines()))

    def pass_over(self, who: int, step: str) -> None:
        self.passed.add((who, step))
        self._trail.append(Footprint(passed=(who, step)))

    def close(self, absent: Iterable[str]) -> None:
        self.terminal.perform(Request("winter close", {"year": self.year, "absent": tuple(absent)}))

    def attend_to(self, aside: Aside) -> None:
        if str(aside) == "undo":
            if self.questions.answered:
                say("This step begins again.")
            else:
                self._go_back()
                self.questions.shown = []
        elif str(aside) != "later":
            before = len(self.terminal.answered)
            carry_out(str(aside)[1:], self.watch)
            for answer in self.terminal.answered[before:]:
                if not isinstance(self.store.entry(answer.written[0]).action, Undo | Redo):
                    self._trail.append(Footprint(answer.written[0]))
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
                # An undo would take back what another terminal has added since.
                striking = Request("strike", {"entries": str(last.entry), "why": "Taken back in the guided Winter"})
                try:
                    self.terminal.perform(Request("undo") if on_top and on_top.number == last.entry else striking)
                except Refusal as refusal:
                    complain(refusal)
                    return
            if last.asked:
                return
        say("There is no more to take back here. `/log` shows earlier entries, and `/amend` changes one.")

    def _earlier_step(self) -> Footprint | None:
        """Of an earlier `winter`, if nothing else has been recorded since."""
        entry = self._last_standing()
        if entry and entry.winter and entry.year == self.year and isinstance(entry.action, WinterStep | Rename):
            return Footprint(entry.number, asked=not isinstance(entry.action, TallyGlory))
        return None

    def _last_standing(self) -> Entry | None:
        """The first entry of what `undo` would take back."""
        self.terminal.file.close()
        batch = next(undo.standing_batches(self.store), None)
        return self.store.entry(batch[0]) if batch else None
