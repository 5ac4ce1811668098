"""The Winter's board: each knight's steps, how they stand, what came of them, and what may be chosen."""

from typing import Literal

from msgspec import Struct

from chronicle.engine import snapshot
from chronicle.engine.dice import Dice
from chronicle.engine.fold import watch
from chronicle.engine.state import Campaign
from chronicle.engine.table import Table, play
from chronicle.pendragon.estate.owned import owned
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.own_tables.state import winter_tables
from chronicle.pendragon.person import Person
from chronicle.pendragon.renown.glory import passive_glory
from chronicle.pendragon.tables import GAMEMASTERS_STEPS, STEPS
from chronicle.pendragon.vocabulary import value_text
from chronicle.pendragon.winter.choices import Choices, for_prestige, for_training
from chronicle.pendragon.winter.family import couple, infants
from chronicle.pendragon.winter.stable import horses_due
from chronicle.pendragon.winter.steps import by_step, steps_due, wintering
from events.base import Die
from events.campaign import BeginWinter
from events.pendragon.winter import Step
from projections.reading import Reading
from projections.views.sheet.pendragon import checks
from projections.wording.briefly import tell_of
from projections.wording.winter import STEP_NAMES

# "waiting" is due, but not yet: it follows training, or to a player it is the Gamemaster's. "none" has nothing in it.
Status = Literal["done", "due", "optional", "waiting", "owed", "none"]


class Manor(Struct, frozen=True):
    name: str
    income: int  # in denarii


class Cell(Struct):
    step: Step
    title: str
    command: str  # that takes it
    status: Status
    gm: bool  # it is the Gamemaster's to take
    about: str = ""  # what is in it, or why there is nothing
    came_of_it: list[str] = []
    entries: list[int] = []
    choices: Choices | None = None  # for training and Prestige, while they can be made
    manors: list[Manor] = []  # whose harvest can be given
    childbirth: bool = False  # the roll can be declined, and a child named


class Row(Struct):
    id: int
    name: str
    handle: str  # what commands know them by
    steps: list[Cell]
    finished: bool  # nothing is due
    rewards: int  # of Prestige, to spend
    owed: dict[int, list[Step]]  # for earlier Winters, by year


class Board(Struct):
    year: int
    begun: bool
    closed: bool
    steps: list[Step]  # the columns. Stable is one only if somebody has a horse
    knights: list[Row]


def as_winter_opens(campaign: Campaign) -> Campaign:
    """The first step will begin the Winter, and a Madness may be over by then. No die bears on that."""
    if campaign.winter:
        return campaign
    campaign = snapshot.copy(campaign)
    play(Table(campaign, Dice(source=lambda purpose, sides: Die(purpose, sides, 1, "program"))), BeginWinter())
    return campaign


def steps_of(campaign: Campaign, knight: Person) -> list[Step]:
    """One who has no horse has no stable step."""
    has_stable = "stable" in knight.winter.steps or bool(owned(campaign, knight, "horse"))
    return [step for step in STEPS if step != "stable" or has_stable]


def cells(campaign: Campaign, knight: Person, rewards: int) -> list[Cell]:
    """As they stand, without what came of them."""
    due, winter = steps_due(campaign, knight), knight.winter
    found = []
    for step in steps_of(campaign, knight):
        cell = Cell(step, STEP_NAMES[step], f"winter {'train' if step == 'training' else step}", "none", False)
        cell.gm = step in GAMEMASTERS_STEPS
        may_spend = step == "prestige" and rewards > 0 and winter.may_take("family")
        if knight.dead:
            cell.status = "done" if step in winter.steps else "none"
        elif "training" in due and STEPS.index(step) > STEPS.index("training") and (step in due or may_spend):
            cell.status = "waiting"
        elif step in due:
            cell.status = "due"
        elif may_spend or (cell.gm and step not in winter.steps):
            cell.status = "optional"
        elif step in winter.steps:
            cell.status = "done"
        if cell.status == "none":
            cell.about = "" if knight.dead else _why_none(campaign, knight, step)
        elif cell.status != "done":
            cell.about = _about(campaign, knight, step, rewards)
        found.append(cell)
    return found


def _about(campaign: Campaign, knight: Person, step: Step, rewards: int) -> str:
    match step:
        case "solo":
            return ", ".join(table.name for table in winter_tables(campaign))
        case "experience":
            return ", ".join(f"{stat} {value_text(knight.value(stat))}" for stat in checks(knight))
        case "circumstances":
            return ", ".join([*(manor.name for manor in owned(campaign, knight, "manor")), *knight.estate.upkeep])
        case "aging":
            return f"at {knight.age(campaign.year + 1)}, two D6, and then one for each loss"
        case "stable":
            return f"a d20 each for {', '.join(horse.name for horse in horses_due(campaign, knight))}"
        case "glory":
            return "" if passive_glory(campaign, knight) else "none this year"
        case "prestige":
            return f"{rewards} Reward{'s' if rewards > 1 else ''} to spend or save"
        case "family":
            parents = couple(campaign, knight)
            rolls = [f"childbirth for {parents[0].name}"] if parents else []
            return ", ".join([*rolls, *(f"survival for {child.name}" for child in infants(campaign, knight))])
    return ""


def _why_none(campaign: Campaign, knight: Person, step: Step) -> str:
    reasons = {
        "experience": "none in Madness" if knight.mad else "no checks",
        "aging": "none to roll" if knight.born is None else f"not before {number(campaign, 'aging-from')}",
        "training": "none in Madness" if knight.mad else "passed over",
        "prestige": "saved" if knight.prestige_due > 0 else "no Reward due",
    }
    return reasons.get(step, "nothing to roll")


def board(reading: Reading) -> Board:
    """Of the reading's year. For the players it rests on their own reading, so on nothing that is secret."""
    year = reading.year or reading.latest.year
    campaign, entries = reading.since(year, in_winter=True)
    taken: dict[tuple[int, Step], list[tuple[int, list[str]]]] = {}
    for entry in entries:
        for mark, happenings in by_step(watch(campaign, entry).happenings):
            if mark:
                told = tell_of(mark.who, happenings, campaign.name_of)
                taken.setdefault((mark.who, mark.step), []).append((entry.number, told))
    found = Board(year, campaign.winter, year < reading.latest.year, [], [])
    campaign = as_winter_opens(campaign)
    playing = {knight.id for knight in wintering(campaign)}
    for knight in campaign.everyone(Person):
        if knight.id in playing or knight.winter.steps:
            row = _row(campaign, knight, found.closed, reading.players)
            for cell in row.steps:
                for entry_number, told in taken.get((knight.id, cell.step), ()):
                    cell.entries.append(entry_number)
                    cell.came_of_it += told
            found.knights.append(row)
    found.steps = [step for step in STEPS if any(cell.step == step for row in found.knights for cell in row.steps)]
    return found


def _row(campaign: Campaign, knight: Person, closed: bool, players: bool) -> Row:
    steps = cells(campaign, knight, knight.prestige_due)
    due = steps_due(campaign, knight)
    for cell in steps:
        if closed and cell.step in due:
            cell.status = "owed"
        elif closed and cell.status != "done":
            cell.status = "done" if cell.step in knight.winter.steps else "none"
        elif players and cell.gm and cell.status == "due":
            cell.status = "waiting"
        if cell.status in ("due", "optional", "owed"):
            _offer(campaign, knight, cell)
    rewards = max(knight.prestige_due, 0)
    return Row(knight.id, knight.name, campaign.handle(knight.id), steps, not due, rewards, knight.winter.owed)


def _offer(campaign: Campaign, knight: Person, cell: Cell) -> None:
    if cell.step == "training":
        cell.choices = for_training(campaign, knight)
    elif cell.step == "prestige":
        cell.choices = for_prestige(campaign, knight)
    elif cell.step == "circumstances":
        cell.manors = [Manor(manor.name, manor.details.income) for manor in owned(campaign, knight, "manor")]
    elif cell.step == "family":
        cell.childbirth = couple(campaign, knight) is not None
