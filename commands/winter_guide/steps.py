"""The eight steps, each as its questions, and which of them comes next."""

from collections.abc import Callable

import click

from chronicle.names import matches
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.knight import Knight
from chronicle.pendragon.rules.family import couple, infants
from chronicle.pendragon.rules.glory import passive_glory
from chronicle.pendragon.rules.winter import steps_due, wintering
from chronicle.pendragon.tables import STEPS
from chronicle.pendragon.vocabulary import value_text
from chronicle.refusal import Refusal
from commands.console import say
from commands.luck import table_dice_only
from commands.params import NAME
from commands.play.flow import flowed
from commands.play.line import Line, quoted
from commands.winter_guide import choices
from commands.winter_guide.questions import NO, YES, Aside, faces, usual_dice
from commands.winter_guide.sitting import Sitting
from events.pendragon.winter import Step
from projections.layout import heading, wrap
from projections.sheets import sheet_of
from projections.sheets.pendragon import checks
from projections.words.winter import STEP_NAMES


def title(step: Step, text: str = "") -> list[str]:
    return wrap(f"{STEPS.index(step) + 1}. {STEP_NAMES[step]}" + f": {text}" * bool(text), "   ", "")


def solo(sitting: Sitting, knight: Knight) -> None:
    name = "Madness Solo, in place of experience and training" if knight.mad else "Solo or personal event"
    if words := _tell(sitting, knight, "solo", f"1. {name} [none]"):
        sitting.record(words)


def experience(sitting: Sitting, knight: Knight) -> None:
    checked = (f"{stat} {value_text(knight.value(stat))}" for stat in checks(knight))
    sitting.questions.show(
        [*title("experience", "a d20 for each check, to beat its value"), *flowed(checked, ", ", "   ")]
    )
    sitting.step("experience")


def circumstances(sitting: Sitting, knight: Knight) -> None:
    if not (words := _tell(sitting, knight, "circumstances", "3. Circumstances: manor, horses, squire [as before]")):
        return
    if words[-1].lower().strip(".") == "impoverished":
        words[-1] = ""
    cost = number(sitting.campaign, "poverty-honor")
    question = f"Impoverished, at the cost of {cost} Honor?"
    if "--impoverished" not in words and (not words[-1] or sitting.questions.confirm(question, usual=False)):
        words.insert(2, "--impoverished")
    sitting.record(words)


def _tell(sitting: Sitting, knight: Knight, step: Step, question: str) -> list[str]:
    """The command for a step that is only words; or nothing, if it is not called for."""
    root = click.get_current_context().find_root()
    assert isinstance(root.command, click.Group)
    commands = root.command.list_commands(root)

    def read(text: str) -> list[str]:
        if not text or text.lower() in NO:
            return []
        first, second, *_ = *text.split(), ""
        if text.lower() in YES or not any(map(str.isalpha, text)):
            raise Refusal("Tell it in words, or press Enter to go on.")
        if first == "chronicle" or (
            first in commands and matches(second, (c.name for c in sitting.today.people.values()))
        ):
            raise Refusal(f"That looks like a command. To give one, begin with a slash: /{first} {second} ...")
        return Line(f"winter {step} {quoted(sitting.name(knight))} {text} --year={sitting.year}", sitting.today).words

    if not (words := sitting.questions.ask(question, read)):
        sitting.pass_over(knight.id, step)
    return words


def aging(sitting: Sitting, knight: Knight) -> None:
    sitting.questions.show(title("aging", f"at {knight.age(sitting.year + 1)}, two D6, and then one for each loss"))
    sitting.step("aging")


def training(sitting: Sitting, knight: Knight) -> None:
    choices.train(sitting, knight, title("training", "one of these, or none"))


def glory(sitting: Sitting, knight: Knight) -> None:
    sitting.questions.show(title("glory", "" if passive_glory(sitting.campaign, knight) else "none this year"))
    sitting.step("glory")


def prestige(sitting: Sitting, knight: Knight) -> None:
    due = _rewards(sitting, knight)
    choices.spend_prestige(sitting, knight, title("prestige", f"{due} Reward{'s' * (due > 1)} to spend or save"))


def _rewards(sitting: Sitting, knight: Knight) -> int:
    """One that was due in a deferred Winter may have been spent since."""
    return min(knight.prestige_due, sitting.today.get(knight.id, Knight).prestige_due)


def family(sitting: Sitting, knight: Knight) -> None:
    parents = couple(sitting.campaign, knight)
    rolls = [f"childbirth for {parents[0].name}"] if parents else []
    rolls += [f"survival for {child.name}" for child in infants(sitting.campaign, knight)]
    sitting.questions.show(title("family", ", ".join(rolls)))
    if not parents:
        sitting.step("family")
        return

    def read(text: str) -> str:
        if faces(text) or text.lower() in NO:
            return text
        if text.lower() not in ("", "roll", *YES) or table_dice_only():
            raise Refusal("Give the die, from 1 to 20, or no to decline the roll.")
        return ""

    answer = sitting.questions.ask(f"d20 for childbirth, or no{usual_dice()}", read)
    if answer.lower() in NO:
        sitting.step("family", options=["--skip"])
    else:
        sitting.step("family", dice=answer)


def naming(sitting: Sitting, child: Knight) -> None:
    def read(text: str) -> str:
        if text.lower() in YES or (text and not any(map(str.isalpha, text))):
            raise Refusal("Give a name, or press Enter to leave it for another day.")
        return "" if text.lower() in NO else text and NAME.convert(text, None, None)

    mother = sitting.campaign.name_of(child.parents[0]) if child.parents else child.name
    question = f"Name the {'son' if child.pronouns == 'he' else 'daughter'} of {mother} [not yet]"
    try:
        name = sitting.questions.ask(question, read)
    except Aside as aside:
        if str(aside) != "later":
            raise
        name = ""
    if name:
        sitting.record(["knight", "rename", "--", child.name, name])
    else:
        sitting.pass_over(child.id, "naming")


Play = Callable[[Sitting, Knight], None]
PLAYS: dict[Step, Play] = dict(
    zip(STEPS, (solo, experience, circumstances, aging, training, glory, prestige, family), strict=True)
)


def next_turn(sitting: Sitting) -> tuple[Knight, Step | None] | None:
    """A knight and a step; or a newborn to name, with no step."""
    campaign = sitting.campaign
    for child in sitting.today.everyone(Knight):
        newborn = child.unnamed and not child.dead and child.born == sitting.year + 1
        if newborn and sitting.owing in (0, *child.parents) and (child.id, "naming") not in sitting.passed:
            return child, None
    for knight in wintering(campaign):
        if knight.id in sitting.away or sitting.owing not in (0, knight.id):
            continue
        optional = {
            "solo": knight.may_take("solo"),
            "circumstances": knight.may_take("circumstances"),
            "prestige": knight.may_take("family") and _rewards(sitting, knight) > 0,
        }
        due = steps_due(campaign, knight)
        for step in STEPS:
            if step in due or (optional.get(step) and (knight.id, step) not in sitting.passed):
                return knight, step
    return None


class Narrator:
    """Says whose turn it is, and why a step has nothing in it."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self._who = self._reached = 0

    def turn_to(self, knight: Knight | None, step: Step = "solo") -> None:
        sitting, place = self.sitting, STEPS.index(step)
        if knight and knight.id == self._who:
            self._tell_idle(place)
        else:
            if self._who not in sitting.away and (knight is None or knight.id > self._who):
                self._tell_idle(len(STEPS))
            if knight:
                sitting.questions.show(heading(f"{knight.name}, Winter of {sitting.year}"))
        sitting.knight, self._who, self._reached = knight, knight.id if knight else 0, place + 1
        sitting.questions.sheet = (lambda: sheet_of(knight).lines(sitting.campaign, knight)) if knight else list

    def _tell_idle(self, upto: int) -> None:
        campaign = self.sitting.campaign
        knight = campaign.people.get(self._who)
        if not isinstance(knight, Knight) or knight.dead:
            return
        reasons = {
            "experience": "none in Madness" if knight.mad else "no checks",
            "aging": "none to roll" if knight.born is None else f"not before {number(campaign, 'aging-from')}",
            "training": "none in Madness",
            "prestige": "no Reward due",
            "family": "nothing to roll",
        }
        for step in STEPS[self._reached : upto]:
            if step in reasons and step not in knight.steps and (knight.id, step) not in self.sitting.passed:
                say(*title(step, reasons[step]))


def play_next(sitting: Sitting, narrator: Narrator) -> bool:
    """Says whether there was anything left to play."""
    if not (turn := next_turn(sitting)):
        return False
    knight, step = turn
    if step:
        narrator.turn_to(knight, step)
        PLAYS[step](sitting, knight)
    else:
        naming(sitting, knight)
    return True
