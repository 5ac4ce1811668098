"""Other dice and choices for one knight's Winter, from the words in which they are given."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from chronicle.engine.state import Campaign
from chronicle.names import find, words
from chronicle.pendragon.estate.owned import owned
from chronicle.pendragon.own_tables.state import winter_tables
from chronicle.pendragon.person import Person
from chronicle.pendragon.vocabulary import find_stat
from chronicle.refusal import Option, Refusal
from events.entry import Entry
from events.pendragon import winter
from events.pendragon.estate import HorseWintered
from events.pendragon.winter import Step, WinterStep


class Choice(NamedTuple):
    stat: str  # as it was typed
    amount: int | None = None


class Otherwise(Struct):
    """For a choice, None is as it was played, and nothing is to do without."""

    dice: dict[str, tuple[int, ...]] = {}  # by the name of a step, a check or a horse, as it was typed
    training: tuple[Choice, ...] | None = None
    prestige: tuple[Choice, ...] | None = None
    lower: tuple[str, ...] = ()
    skip_family: bool = False


class GivenDice(Struct):
    """Those that are yet to be used."""

    of_steps: dict[Step, list[int]] = {}
    singly: dict[tuple[Step, str], int] = {}  # for a check or a horse, by its name

    def steps(self) -> set[Step]:
        return {*self.of_steps, *(step for step, _ in self.singly)}

    def take(self, step: Step, purpose: str) -> int | None:
        if faces := self.of_steps.get(step):
            return faces.pop(0)
        for its_step, name in self.singly:
            if its_step == step and purpose.endswith((f" in {name}", f" of {name}")):
                return self.singly.pop((step, name))
        return None


def dice_names(entries: Sequence[Entry], ended: Campaign, who: int) -> dict[str, Step]:
    """What the knight's dice can be given for, each with its step."""
    knight = ended.get(who, Person)
    own = [event for entry in entries for event in entry.events if getattr(event, "who", 0) == who]
    checks = {event.stat for event in own if type(event) is winter.ExperienceRolled} or knight.stats.checks
    horses = [ended.name_of(event.horse) for event in own if type(event) is HorseWintered]
    horses = horses or [horse.name for horse in owned(ended, knight, "horse")]
    steps: list[Step] = ["experience", "aging", "family"]
    if horses:
        steps.append("stable")
    if winter_tables(ended):
        steps.append("solo")
    names: dict[str, Step] = {step: step for step in steps}
    names.update(dict.fromkeys(sorted(checks), "experience"))
    names.update(dict.fromkeys(horses, "stable"))
    return names


def sort_dice(typed: dict[str, tuple[int, ...]], names: dict[str, Step]) -> GivenDice:
    given = GivenDice()
    for text, faces in typed.items():
        name = find(text, names, "Winter step with dice, experience check or horse")
        step = names[name]
        if (name == step and step in given.of_steps) or (step, name) in given.singly:
            raise Refusal(f"The dice of {name} are given twice.", "Give them all at once.")
        if name == step:
            given.of_steps[step] = list(faces)
        elif len(faces) == 1:
            given.singly[step, name] = faces[0]
        else:
            raise Refusal(f"The roll for {name} has one d20.", "Give one number.")
    for step, _ in given.singly:
        if step in given.of_steps:
            raise Refusal(f"Give the dice of {step} either all together or by their names, and not both ways.")
    return given


def chosen_actions(knight: Person, step: Step, choices: tuple[Choice, ...]) -> list[WinterStep]:
    """For training or Prestige."""
    if step == "prestige":
        return [_spending(knight, choice) for choice in choices]
    match choices:
        case (Choice(text, None | -1 as amount),):
            return [winter.Train(knight.id, stat=find_stat(knight, text), down=bool(amount))]
        case (Choice(text, 1),) if knight.stats.kind(stat := find_stat(knight, text, "skill")) != "skill":
            return [winter.Train(knight.id, stat=stat)]
    if any((choice.amount or 0) < 1 for choice in choices):
        raise Refusal(
            "Training is one Statistic, or points among Skills.",
            *("Give ", Option("train"), " once, or SKILL=POINTS for each."),
        )
    points = tuple(winter.Points(find_stat(knight, text, "skill"), amount or 0) for text, amount in choices)
    return [winter.Train(knight.id, points=points)]


def _spending(knight: Person, choice: Choice) -> winter.SpendPrestige:
    if choice.amount not in (None, 1, -1):
        raise Refusal(
            "A Prestige Reward moves a Statistic by one point.", "Repeat ", Option("prestige"), " for each reward."
        )
    heir = words(choice.stat) in (("heir",), ("sure", "heir"))
    return winter.SpendPrestige(
        knight.id, stat="" if heir else find_stat(knight, choice.stat), down=choice.amount == -1
    )
