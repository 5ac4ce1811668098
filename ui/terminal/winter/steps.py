"""The steps, each as its questions, and which of them comes next."""

from collections.abc import Callable
from typing import Any

import click

from chronicle.money import money_text
from chronicle.names import matches
from chronicle.pendragon.estate.owned import owned
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import STEPS
from chronicle.pendragon.winter.family import couple
from chronicle.pendragon.winter.steps import wintering
from chronicle.refusal import Refusal
from commands import catalogue
from commands.definition import Request
from commands.lines.line import Line
from commands.lines.tokens import quoted
from commands.params import MONEY, NAME
from events.pendragon.winter import Step
from projections.render.layout import flowed, heading, wrap
from projections.render.text import sheet as sheet_text
from projections.views.winter.board import Cell, cells, steps_of
from ui.terminal.console import say
from ui.terminal.winter import choices
from ui.terminal.winter.progress import Progress
from ui.terminal.winter.questions import NO, YES, Aside, faces


def title(progress: Progress, knight: Person, cell: Cell, text: str = "") -> list[str]:
    heading = f"{steps_of(progress.campaign, knight).index(cell.step) + 1}. {cell.title}"
    return wrap(f"{heading}: {said}" if (said := text or cell.about) else heading, "   ", "")


def solo(progress: Progress, knight: Person, cell: Cell) -> None:
    name = "Madness Solo, in place of experience and training" if knight.mad else "Solo or personal event"
    told = _tell(progress, knight, "solo", f"1. {name} [none]")
    if cell.status == "due":
        progress.questions.show(wrap(f"Your tables: {cell.about}", "   ", "   "))
    if told or cell.status == "due":
        progress.step("solo", **told)
    else:
        progress.pass_over(knight.id, "solo")


def experience(progress: Progress, knight: Person, cell: Cell) -> None:
    heading = title(progress, knight, cell, "a d20 for each check, to beat its value")
    progress.questions.show([*heading, *flowed(cell.about.split(", "), ", ", "   ")])
    progress.step("experience")


def circumstances(progress: Progress, knight: Person, cell: Cell) -> None:
    told = _tell(progress, knight, "circumstances", "3. Circumstances: manor, horses, squire [as before]")
    if told and told["text"].lower().strip(".") == "impoverished":
        told["text"], told["impoverished"] = "", True
    if not told.get("harvests") and (harvests := _harvests(progress, knight)):
        told["harvests"] = harvests
    if told.get("text") and not told["impoverished"]:
        cost = number(progress.campaign, "poverty-honor")
        told["impoverished"] = progress.questions.confirm(f"Impoverished, at the cost of {cost} Honor?", usual=False)
    if told or cell.status == "due":
        progress.step("circumstances", **told)
    else:
        progress.pass_over(knight.id, "circumstances")


def _harvests(progress: Progress, knight: Person) -> list[str]:
    """Of the manors that do not pay their usual income."""

    def read(text: str) -> object:
        return MONEY.convert("0" if text.lower() == "none" else text, None, None) if text else None

    harvests = []
    for manor in owned(progress.campaign, knight, "manor"):
        if manor.paid_in != progress.year:
            amount = progress.questions.ask(f"Harvest of {manor.name} [{money_text(manor.details.income)}]", read)
            if amount is not None:
                harvests.append(f"{manor.name}={amount}d")
    return harvests


def _tell(progress: Progress, knight: Person, step: Step, question: str) -> dict[str, Any]:
    """The values for a step that is only words, which may end with options; or nothing, if it is not called for."""
    commands = catalogue.ROOT.list_commands(click.Context(catalogue.ROOT))

    def read(text: str) -> dict[str, Any]:
        if not text or text.lower() in NO:
            return {}
        first, second, *_ = *text.split(), ""
        if text.lower() in YES or not any(map(str.isalpha, text)):
            raise Refusal("Tell it in words, or press Enter to go on.")
        names = (character.name for character in progress.today.people.values())
        if first == "chronicle" or (first in commands and matches(second, names)):
            raise Refusal(f"That looks like a command. To give one, begin with a slash: /{first} {second} ...")
        line = Line(f"winter {step} {quoted(progress.name(knight))} {text}", progress.today)
        try:
            request = catalogue.parse(line.words)
        except click.UsageError as error:
            raise Refusal(error.format_message()) from None
        return {**request.values, "year": progress.year}

    return progress.questions.ask(question, read)


def dice_alone(progress: Progress, knight: Person, cell: Cell) -> None:
    """A step with nothing to choose."""
    progress.questions.show(title(progress, knight, cell))
    progress.step(cell.step)


def training(progress: Progress, knight: Person, cell: Cell) -> None:
    choices.train(progress, knight, title(progress, knight, cell, "one of these, or none"))


def prestige(progress: Progress, knight: Person, cell: Cell) -> None:
    choices.spend_prestige(progress, knight, title(progress, knight, cell))


def family(progress: Progress, knight: Person, cell: Cell) -> None:
    if not couple(progress.campaign, knight):
        dice_alone(progress, knight, cell)
        return
    progress.questions.show(title(progress, knight, cell))

    def read(text: str) -> str:
        if faces(text) or text.lower() in NO:
            return text
        if text.lower() not in ("", "roll", *YES) or progress.questions.table_only:
            raise Refusal("Give the die, from 1 to 20, or no to decline the roll.")
        return ""

    answer = progress.questions.ask(f"d20 for childbirth, or no{progress.questions.usual_dice}", read)
    if answer.lower() in NO:
        progress.step("family", skip=True)
    else:
        progress.step("family", typed=answer)


def naming(progress: Progress, child: Person) -> None:
    def read(text: str) -> str:
        if text.lower() in YES or (text and not any(map(str.isalpha, text))):
            raise Refusal("Give a name, or press Enter to leave it for another day.")
        if not text or text.lower() in NO:
            return ""
        return NAME.convert(text, None, None)

    mother = progress.campaign.name_of(child.kin.parents[0]) if child.kin.parents else child.name
    question = f"Name the {'son' if child.pronouns == 'he' else 'daughter'} of {mother} [not yet]"
    try:
        name = progress.questions.ask(question, read)
    except Aside as aside:
        if str(aside) != "later":
            raise
        name = ""
    if name:
        progress.record(Request("knight rename", {"name": progress.name(child), "new_name": name}))
    else:
        progress.pass_over(child.id, "naming")


PLAYS: dict[Step, Callable[[Progress, Person, Cell], None]] = {
    "solo": solo,
    "experience": experience,
    "circumstances": circumstances,
    "training": training,
    "prestige": prestige,
    "family": family,
}


def _cells(progress: Progress, knight: Person) -> list[Cell]:
    """A Reward that was due in a deferred Winter may have been spent since."""
    rewards = min(knight.prestige_due, progress.today.get(knight.id, Person).prestige_due)
    return cells(progress.campaign, knight, rewards)


def next_turn(progress: Progress) -> tuple[Person, Cell | None] | None:
    """A knight and a step; or a newborn to name, with no step."""
    campaign = progress.campaign
    for child in progress.today.everyone(Person):
        newborn = child.unnamed and not child.dead and child.born == progress.year + 1
        if newborn and progress.owing in (0, *child.kin.parents) and (child.id, "naming") not in progress.passed:
            return child, None
    for knight in wintering(campaign):
        if knight.id in progress.away or progress.owing not in (0, knight.id):
            continue
        for cell in _cells(progress, knight):
            # Words are asked for in their turn, and not again once the knight has gone further.
            gone_by = cell.gm and not knight.winter.is_in_turn(cell.step)
            offered = cell.status == "optional" and not gone_by and (knight.id, cell.step) not in progress.passed
            if offered or cell.status == "due":
                return knight, cell
    return None


class Narrator:
    """Says whose turn it is, and why a step has nothing in it."""

    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self._who = self._reached = 0

    def turn_to(self, knight: Person | None, step: Step = "solo") -> None:
        progress, place = self.progress, STEPS.index(step)
        if knight and knight.id == self._who:
            self._tell_idle(place)
        else:
            if self._who not in progress.away and (knight is None or knight.id > self._who):
                self._tell_idle(len(STEPS))
            if knight:
                progress.questions.show(heading(f"{knight.name}, Winter of {progress.year}"))
        progress.knight, self._who, self._reached = knight, knight.id if knight else 0, place + 1
        progress.questions.sheet = (lambda: sheet_text.lines(progress.campaign, knight)) if knight else list

    def _tell_idle(self, upto: int) -> None:
        campaign = self.progress.campaign
        knight = campaign.people.get(self._who)
        if not isinstance(knight, Person) or knight.dead:
            return
        for cell in _cells(self.progress, knight):
            idle = cell.status == "none" and (knight.id, cell.step) not in self.progress.passed
            if idle and cell.step in STEPS[self._reached : upto]:
                say(*title(self.progress, knight, cell))


def play_next(progress: Progress, narrator: Narrator) -> bool:
    """Says whether there was anything left to play."""
    if not (turn := next_turn(progress)):
        return False
    knight, cell = turn
    if cell:
        narrator.turn_to(knight, cell.step)
        PLAYS.get(cell.step, dice_alone)(progress, knight, cell)
    else:
        naming(progress, knight)
    return True
