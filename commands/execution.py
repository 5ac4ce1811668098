"""The one way to execute a command, for every front end. It needs no terminal, and shares nothing between requests.

outcome = execute(file, Request("roll", {"knights": "bors", "stat": "sword"}), Options(table_dice=True, can_ask=True))
if isinstance(outcome, Question):
    outcome = execute(file, request, outcome.answered("12"))
"""

import os
import time

import click
from msgspec import Struct
from msgspec.structs import replace

from chronicle.engine.log import Overtaken
from chronicle.names import find
from chronicle.refusal import ChoiceNeeded, DieMissing, Forbidden, Refusal, Remedy
from commands.answers import Recorded, Shown
from commands.campaign_file import CampaignFile
from commands.definition import BadValue, Request
from commands.dice_source import read_die
from commands.job import Amending, Asking, Options, Transaction
from events.base import Die

RACE_SECONDS = 120


class Refused(Struct, frozen=True):
    """Nothing was recorded."""

    cause: str
    remedy: Remedy = ()
    field: str = ""  # the parameter at fault, where that is known
    malformed: bool = False  # it was no well-formed command
    forbidden: bool = False
    dice: tuple[Die, ...] = ()  # that had fallen by then

    def __str__(self) -> str:
        return str(Refusal(self.cause, *self.remedy))


class Question(Struct, frozen=True):
    """Nothing is recorded yet. Ask it, and execute the same request with the options that `answered` gives."""

    key: str  # "die", "lower", or one of the command's own
    text: str
    options: Options  # with the dice and the answers so far
    unanswered: Refused  # what to say if nobody answers
    lead: tuple[str, ...] = ()  # sentences that go before it
    choices: tuple[str, ...] = ()
    usual: str = ""
    purpose: str = ""  # of a die
    sides: int = 0

    def answered(self, text: str) -> Options:
        """Raises a Refusal for what is no die or no choice."""
        options = self.options
        if self.key == "die":
            return replace(options, kept=(*options.kept, read_die(self.purpose, self.sides, text)))
        if self.choices:
            numbered = {str(place): choice for place, choice in enumerate(self.choices, 1)}
            text = numbered.get(text) or find(text, self.choices, "choice")
        if self.key == "lower":
            return replace(options, lower=(*options.lower, text))
        return replace(options, answers={**options.answers, self.key: text})


Outcome = Recorded | Shown | Question | Refused


def execute(file: CampaignFile, request: Request, options: Options, amending: Amending | None = None) -> Outcome:
    """As one transaction. One that loses a race is decided again, with the dice that it had.

    A view may go on reading the file as it is shown, so close the file only after that.
    """
    deadline = time.monotonic() + RACE_SECONDS
    while True:
        file.close()
        transaction = Transaction(file, options)
        try:
            return transaction.finish(transaction.carry_out(request, amending))
        except Overtaken:
            if time.monotonic() > deadline:
                return Refused("Other commands kept writing first, so nothing was recorded.", ("Try again.",))
            options = transaction.so_far()
            time.sleep(os.urandom(1)[0] / 5000)
        except click.UsageError as error:
            return Refused(error.format_message(), malformed=True)
        except Refusal as refusal:
            return _question_or_refusal(refusal, transaction.so_far())


def succeeded(outcome: Outcome) -> Recorded | Shown:
    """For a caller that has nobody to ask, and would only pass a refusal on."""
    if isinstance(outcome, Question | Refused):
        no = outcome.unanswered if isinstance(outcome, Question) else outcome
        raise Refusal(no.cause, *no.remedy)
    return outcome


def refused(refusal: Refusal, dice: tuple[Die, ...] = ()) -> Refused:
    field = refusal.field if isinstance(refusal, BadValue) else ""
    return Refused(refusal.cause, refusal.remedy, field, forbidden=isinstance(refusal, Forbidden), dice=dice)


def _question_or_refusal(refusal: Refusal, options: Options) -> Question | Refused:
    no = refused(refusal, options.kept)
    if options.can_ask and isinstance(refusal, DieMissing) and options.table_dice:
        text = f"d{refusal.sides} for {refusal.purpose}"
        return Question("die", text, options, no, purpose=refusal.purpose, sides=refusal.sides)
    if options.can_ask and isinstance(refusal, ChoiceNeeded):
        return Question("lower", "Lower which", options, no, (refusal.cause,), tuple(refusal.choices))
    if options.can_ask and isinstance(refusal, Asking):
        return Question(refusal.key, refusal.question, options, no, refusal.lead, refusal.choices, refusal.usual)
    return no
