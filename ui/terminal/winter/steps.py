"""The eight steps, each as its questions, and which of them comes next."""

from collections.abc import Callable
from typing import Any

import click

from chronicle.names import matches
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.renown.glory import passive_glory
from chronicle.pendragon.tables import STEPS
from chronicle.pendragon.vocabulary import value_text
from chronicle.pendragon.winter.family import couple, infants
from chronicle.pendragon.winter.steps import steps_due, wintering
from chronicle.refusal import Refusal
from commands import catalogue
from commands.definition import Request
from commands.lines.line import Line
from commands.lines.tokens import quoted
from commands.params import NAME
from events.pendragon.winter import Step
from projections.render.layout import flowed, heading, wrap
from projections.render.text import sheet as sheet_text
from projections.views.sheet.pendragon import checks
from projections.wording.winter import STEP_NAMES
from ui.terminal.console import say
from ui.terminal.winter import choices
from ui.terminal.winter.progress import Progress
from ui.terminal.winter.questions import NO, YES, Aside, faces


def title(step: Step, text: str = "") -> list[str]:
    return wrap(f"{STEPS.index(step) + 1}. {STEP_NAMES[step]}" + (f": {text}" if text else ""), "   ", "")


def solo(progress: Progress, knight: Person) -> None:
    name = "Madness Solo, in place of experience and training" if knight.mad else "Solo or personal event"
    if told := _tell(progress, knight, "solo", f"1. {name} [none]"):
        progress.step("solo", **told)


def experience(progress: Progress, knight: Person) -> None:
    checked = (f"{stat} {value_text(knight.value(stat))}" for stat in checks(knight))
    progress.questions.show(
        [*title("experience", "a d20 for each check, to beat its value"), *flowed(checked, ", ", "   ")]
    )
    progress.step("experience")


def circumstances(progress: Progress, knight: Person) -> None:
    if not (told := _tell(progress, knight, "circumstances", "3. Circumstances: manor, horses, squire [as before]")):
        return
    if told["text"].lower().strip(".") == "impoverished":
        told["text"] = ""
    cost = number(progress.campaign, "poverty-honor")
    question = f"Impoverished, at the cost of {cost} Honor?"
    told["impoverished"] = told["impoverished"] or not told["text"] or progress.questions.confirm(question, usual=False)
    progress.step("circumstances", **told)


def _tell(progress: Progress, knight: Person, step: Step, question: str) -> dict[str, Any]:
    """The values for a step that is only words, which may end with options; or nothing, if it is not called for."""
    commands = catalogue.ROOT.list_commands(click.Context(catalogue.ROOT))

    def read(text: str) -> dict[str, Any]:
        if not text or text.lower() in NO:
            return {}
        first, second, *_ = *text.split(), ""
        if text.lower() in YES or not any(map(str.isalpha, text)):
            raise Refusal("Tell it in words, or press Enter to go on.")
        if first == "chronicle" or (
            first in commands and matches(second, (c.name for c in progress.today.people.values()))
        ):
            raise Refusal(f"That looks like a command. To give one, begin with a slash: /{first} {second} ...")
        try:
            request = catalogue.parse(
                Line(f"winter {step} {quoted(progress.name(knight))} {text}", progress.today).words
            )
        except click.UsageError as error:
            raise Refusal(error.format_message()) from None
        return {**request.values, "year": progress.year}

    if not (told := progress.questions.ask(question, read)):
        progress.pass_over(knight.id, step)
    return told


def aging(progress: Progress, knight: Person) -> None:
    progress.questions.show(title("aging", f"at {knight.age(progress.year + 1)}, two D6, and then one for each loss"))
    progress.step("aging")


def training(progress: Progress, knight: Person) -> None:
    choices.train(progress, knight, title("training", "one of these, or none"))


def glory(progress: Progress, knight: Person) -> None:
    progress.questions.show(title("glory", "" if passive_glory(progress.campaign, knight) else "none this year"))
    progress.step("glory")


def prestige(progress: Progress, knight: Person) -> None:
    due = _rewards(progress, knight)
    choices.spend_prestige(
        progress, knight, title("prestige", f"{due} Reward{'s' if due > 1 else ''} to spend or save")
    )


def _rewards(progress: Progress, knight: Person) -> int:
    """One that was due in a deferred Winter may have been spent since."""
    return min(knight.prestige_due, progress.today.get(knight.id, Person).prestige_due)


def family(progress: Progress, knight: Person) -> None:
    parents = couple(progress.campaign, knight)
    rolls = [f"childbirth for {parents[0].name}"] if parents else []
    rolls += [f"survival for {child.name}" for child in infants(progress.campaign, knight)]
    progress.questions.show(title("family", ", ".join(rolls)))
    if not parents:
        progress.step("family")
        return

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
        return "" if text.lower() in NO else text and NAME.convert(text, None, None)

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


Play = Callable[[Progress, Person], None]
PLAYS: dict[Step, Play] = dict(
    zip(STEPS, (solo, experience, circumstances, aging, training, glory, prestige, family), strict=True)
)


def next_turn(progress: Progress) -> tuple[Person, Step | None] | None:
    """A knight and a step; or a newborn to name, with no step."""
    campaign = progress.campaign
    for child in progress.today.everyone(Person):
        newborn = child.unnamed and not child.dead and child.born == progress.year + 1
        if newborn and progress.owing in (0, *child.kin.parents) and (child.id, "naming") not in progress.passed:
            return child, None
    for knight in wintering(campaign):
        if knight.id in progress.away or progress.owing not in (0, knight.id):
            continue
        optional = {
            "solo": knight.winter.may_take("solo"),
            "circumstances": knight.winter.may_take("circumstances"),
            "prestige": knight.winter.may_take("family") and _rewards(progress, knight) > 0,
        }
        due = steps_due(campaign, knight)
        for step in STEPS:
            if step in due or (optional.get(step) and (knight.id, step) not in progress.passed):
                return knight, step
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
        reasons = {
            "experience": "none in Madness" if knight.mad else "no checks",
            "aging": "none to roll" if knight.born is None else f"not before {number(campaign, 'aging-from')}",
            "training": "none in Madness",
            "prestige": "no Reward due",
            "family": "nothing to roll",
        }
        for step in STEPS[self._reached : upto]:
            if step in reasons and step not in knight.winter.steps and (knight.id, step) not in self.progress.passed:
                say(*title(step, reasons[step]))


def play_next(progress: Progress, narrator: Narrator) -> bool:
    """Says whether there was anything left to play."""
    if not (turn := next_turn(progress)):
        return False
    knight, step = turn
    if step:
        narrator.turn_to(knight, step)
        PLAYS[step](progress, knight)
    else:
        naming(progress, knight)
    return True
