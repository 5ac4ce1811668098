"""Executing a request for someone at a terminal: asking its questions, and showing its answer."""

import os
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

import click
from msgspec.structs import replace

from chronicle.refusal import Refusal
from commands import catalogue
from commands.answers import Recorded, Shown
from commands.campaign_file import CampaignFile
from commands.definition import Request
from commands.execution import Outcome, Question, Refused, execute
from commands.job import Options
from projections.render.layout import wrap
from ui.terminal import console
from ui.terminal.console import complain, interactive, say

Asker = Callable[[str, Callable[[str], Options]], Options]


def options_from_environment() -> Options:
    charts = os.environ.get("CHRONICLE_CHARTS")
    return Options(
        can_ask=interactive(),
        table_dice=os.environ.get("CHRONICLE_TABLE_DICE", "").lower() not in ("", "0", "no", "false"),
        seed=os.environ.get("CHRONICLE_SEED", ""),
        charts=Path(charts) if charts else None,
        piped=bool(sys.stdin) and not sys.stdin.isatty(),
    )


class Terminal:
    def __init__(self, named: Path | None) -> None:
        name = os.environ.get("CHRONICLE_CAMPAIGN")
        self.file = CampaignFile(named or (Path(name) if name else None))
        self.options = options_from_environment()
        self.answered: list[Recorded] = []  # all that was stored, for the prompts
        self._open_prompts: set[str] = set()

    def perform(self, request: Request) -> int:
        """Gives the exit status. A refusal is raised."""
        if request.command in ("play", "winter") and interactive():
            self._converse(request.command)
            return 0
        options = replace(self.options, standard_input=cache(lambda most: sys.stdin.buffer.read(most)))
        if request.values.get("as_json"):
            options = replace(options, optional_questions=False)
        with self.file:
            while isinstance(outcome := self.execute(request, options), Question):
                options = ask(outcome)
            return show(answer_of(outcome, request))

    def execute(self, request: Request, options: Options) -> Outcome:
        outcome = execute(self.file, request, options)
        if isinstance(outcome, Recorded) and outcome.written:
            self.answered.append(outcome)
        elif isinstance(outcome, Question):
            self.file.close()  # it may be a long wait
        return outcome

    def _converse(self, command: str) -> None:
        if command in self._open_prompts:
            raise Refusal(f"You are in `{command}` already.", "Go on, or leave it with quit.")
        from ui.terminal.evening import evening
        from ui.terminal.winter.guide import guide

        self._open_prompts.add(command)
        try:
            if command == "play":
                evening(self)
            else:
                guide(self)
        finally:
            self._open_prompts.remove(command)


def answer_of(outcome: Recorded | Shown | Refused, request: Request) -> Recorded | Shown:
    """Raises a refusal as click and the prompts expect it."""
    if not isinstance(outcome, Refused):
        return outcome
    if outcome.malformed:
        context = click.Context(catalogue.definition_of(request.command), info_name=f"chronicle {request.command}")
        raise click.UsageError(outcome.cause, context)
    raise Refusal(outcome.cause, *outcome.remedy)


def ask(question: Question, asker: Asker = console.ask) -> Options:
    say(*(line for text in question.lead for line in wrap(text)))
    say(*(f"  {place}  {choice}" for place, choice in enumerate(question.choices, 1)))
    if question.usual:
        return console.ask(question.text, question.answered, question.usual)
    return asker(question.text, question.answered)


def show(answer: Recorded | Shown) -> int:
    if answer.as_json:
        console.write_lines(answer.json(), end="")
        console.write("\n")
    elif isinstance(answer, Recorded):
        console.write_lines(map(console.safe, answer.lines()))
    elif answer.content and not sys.stdout.isatty():
        console.write_bytes(answer.content.encode())  # on its way to a file, so the same bytes whatever the locale
    else:
        lines = answer.lines()
        if answer.prose and sys.stdout.isatty():
            lines = (line for paragraph in lines for line in wrap(paragraph))
        console.page(lines, answer.paged)
    if answer.trouble:
        complain(answer.trouble, err=True)
    if isinstance(answer, Recorded) and answer.backup and interactive():
        say(f"Backup: {answer.backup}", err=True)
    return answer.status if isinstance(answer, Shown) else 0
