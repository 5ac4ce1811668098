"""Asking the table, and the words that work at every question."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from msgspec.structs import replace
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from chronicle.refusal import Refusal
from commands.execution import Question
from commands.job import Options
from ui.terminal.completion import Commands, offers
from ui.terminal.console import complain, safe, say
from ui.terminal.prompting import LEAVING, Watch

T = TypeVar("T")
YES, NO = ("y", "yes"), ("n", "no", "none", "skip", "-")
_ASIDES = {"undo": "undo", "back": "undo", "later": "later", "defer": "later", "absent": "later"}
HELP = (
    "  Enter      takes the usual answer, which stands in [brackets]",
    "  Tab        completes a name",
    "  undo       takes back your last answer; repeat to go further back",
    "  later      passes over this knight, whose steps stay owed if the Winter closes",
    "  sheet      shows this knight's sheet",
    "  /COMMAND   gives any other command: /roll bors valorous",
    "  quit       leaves, as do Ctrl-C and Ctrl-D. Every finished step is kept",
)


class Leave(Exception):
    pass


class Aside(Exception):
    """Something to see to, after which the step is asked afresh: "undo", "later", or a command after a slash."""


class Questions(Completer):
    def __init__(self, watch: Watch) -> None:
        self.watch = watch
        self.table_only = watch.terminal.options.table_dice
        self.usual_dice = "" if self.table_only else " [roll]"
        self.answered = 0  # since the step began
        self.sheet: Callable[[], list[str]] = list
        self.shown: list[str] = []
        self._choices: dict[str, str] = {}
        self._commands = Commands(watch.lately)
        self._session = PromptSession[str](completer=self, complete_while_typing=False)

    def show(self, lines: list[str]) -> None:
        """Not again when a question is asked again, which would push the reason off the screen."""
        if lines != self.shown:
            say(*lines)
        self.shown = lines

    def ask(self, question: str, read: Callable[[str], T], choices: dict[str, str] | None = None) -> T:
        """Until `read` takes the answer. `choices` are for Tab."""
        self._choices = choices or {}
        while True:
            try:
                text = self._session.prompt([("bold", safe(f"{question}: "))]).strip()
            except (KeyboardInterrupt, EOFError):
                raise Leave from None
            word = text.lower().removeprefix("/")
            if word in LEAVING:
                raise Leave
            if word in ("help", "?"):
                say(*HELP)
            elif word == "sheet":
                say(*(self.sheet() or ["Say whose: /sheet KNIGHT"]))
            elif word in _ASIDES or text.startswith("/"):
                raise Aside(_ASIDES.get(word, text))
            else:
                try:
                    answer = read(text)
                except Refusal as refusal:
                    complain(refusal)
                else:
                    self.answered += 1
                    return answer

    @staticmethod
    def agrees(text: str, usual: bool = True) -> bool | None:
        """None for what is neither yes nor no."""
        if not text:
            return usual
        if text.lower() in (*YES, *NO):
            return text.lower() in YES
        return None

    def confirm(self, question: str, usual: bool = True) -> bool:
        def read(text: str) -> bool:
            if (agreed := self.agrees(text, usual)) is None:
                raise Refusal("Answer yes or no.")
            return agreed

        return self.ask(f"{question} [{'yes' if usual else 'no'}]", read)

    def offer(self, question: str) -> bool:
        """Between two Winters, where there is no step to go back to."""
        while True:
            try:
                return self.confirm(question)
            except Aside as aside:
                if str(aside) == "later":
                    return False
                say("Answer yes or no first.")

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        if text.startswith("/"):
            return self._commands.get_completions(Document(text[1:]), complete_event)
        return offers(_last_name(text), self._choices)


def _last_name(text: str) -> str:
    """In "hunting 4 first a", "first a"."""
    start = max((place + 1 for place, letter in enumerate(text) if letter.isdigit() or letter in ",+"), default=0)
    return text[start:].lstrip("- ").removeprefix("lower ")


class TableDice:
    """One step's real dice, as they are typed: one at each question, or several at once."""

    def __init__(self, questions: Questions, typed: str = "") -> None:
        self.questions = questions
        self.ahead = faces(typed)

    def answer(self, question: Question) -> Options:
        def read(text: str) -> Options:
            if typed := faces(text):
                options, self.ahead = question.answered(typed[0]), typed[1:]
                return options
            if text and text.lower() != "roll":
                raise Refusal(f"Give the die, from 1 to {question.sides}.")
            if self.questions.table_only:
                raise Refusal("Only the table's dice are in use. Give the die.")
            return replace(question.options, table_dice=False)

        if self.ahead:
            try:
                return question.answered(self.ahead.pop(0))
            except Refusal as refusal:
                self.ahead = []
                complain(refusal)
        return self.questions.ask(question.text + self.questions.usual_dice, read)

    def finish(self) -> None:
        if self.ahead:
            raise Refusal(
                f"That is more dice than the step calls for: {', '.join(self.ahead)} left over. Give them again."
            )


def faces(text: str) -> list[str]:
    parts = text.replace(",", " ").split()
    return parts if parts and parts[0].isdecimal() else []
