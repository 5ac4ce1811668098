"""The Winter Phase: its steps in order, each once. Ages are those of the coming year."""

from collections.abc import Callable

from chronicle.pendragon.house_rules import number
from chronicle.pendragon.knight import Knight
from chronicle.pendragon.rules import aging, family, growth
from chronicle.pendragon.rules.glory import passive_glory
from chronicle.pendragon.rules.settling import settle
from chronicle.pendragon.tables import STEPS
from chronicle.refusal import Nonsense, Refusal
from chronicle.rules.campaign import begin_winter
from chronicle.state import Campaign
from chronicle.table import Events, Table, decide, rule
from events.campaign import BeginWinter
from events.pendragon.honor import HonorLost
from events.pendragon.winter import (
    CircumstancesTold,
    DeferWinter,
    FinishWinter,
    GainExperience,
    GrowOlder,
    PlaySolo,
    RaiseFamily,
    SoloPlayed,
    SpendPrestige,
    Step,
    StepTaken,
    TallyGlory,
    TellCircumstances,
    Train,
    WinterDeferred,
    WinterStep,
)

# The steps that are taken whether or not the Gamemaster calls for them. A bare Train gives the training up.
REQUIRED: dict[Step, Callable[[int, tuple[str, ...]], WinterStep]] = {
    "experience": GainExperience,
    "aging": GrowOlder,
    "training": Train,
    "glory": TallyGlory,
    "family": RaiseFamily,
}


def required(who: int, step: Step, lower: tuple[str, ...], decline_childbirth: bool = False) -> WinterStep:
    return RaiseFamily(who, lower, decline_childbirth) if step == "family" else REQUIRED[step](who, lower)


def excused(campaign: Campaign, knight: Knight) -> str:
    """Why the knight takes no Winter steps; or nothing."""
    if knight.dead or knight.retired:
        return f"is {knight.status}"
    if knight.npc:
        return "is played by the Gamemaster"
    age = knight.age(campaign.year + 1)
    return f"is under {least}" if age is not None and age < (least := number(campaign, "winter-age")) else ""


def wintering(campaign: Campaign) -> list[Knight]:
    return [knight for knight in campaign.everyone(Knight) if not excused(campaign, knight)]


def steps_due(campaign: Campaign, knight: Knight) -> list[Step]:
    """The required steps that are still open, and have something in them."""
    if excused(campaign, knight):
        return []
    needed = {
        "experience": bool(knight.checks) and not knight.mad,
        "aging": aging.is_aging(campaign, knight),
        "training": not knight.mad,
        "glory": True,
        "family": family.has_business(campaign, knight),
    }
    return [step for step in REQUIRED if needed[step] and knight.may_take(step)]


def take(table: Table, action: WinterStep, step: Step, body: Callable[[Knight], Events]) -> Events:
    """Asking for a step first does the earlier ones that need only dice."""
    campaign = table.campaign
    knight = campaign.get(action.who, Knight)
    yield from begin_winter(table, BeginWinter())
    _require_turn(table, knight, step)
    due = [earlier for earlier in steps_due(campaign, knight) if STEPS.index(earlier) < STEPS.index(step)]
    if "training" in due:
        raise Refusal(
            f"{knight.name} has not trained this Winter. Use `chronicle winter train` first, if only with --skip."
        )
    for earlier in due:
        if not knight.dead:
            yield from decide(table, required(knight.id, earlier, action.lower))
    if not knight.dead:
        taken = StepTaken(knight.id, step)
        if due:
            yield from settle(campaign, [taken])
        yield taken
        yield from body(knight)


def _require_turn(table: Table, knight: Knight, step: Step) -> None:
    if why := excused(table.campaign, knight):
        raise Refusal(
            f"{knight.name} {why}, and takes no Winter steps. `chronicle set` makes any change that you rule."
        )
    if knight.mad and step in ("experience", "training"):
        raise Refusal(f"{knight.name} is mad, and has a Madness Solo in place of {step}. Use `chronicle winter solo`.")
    if step in knight.steps and step != "prestige":
        raise Nonsense(
            f"{knight.name} has had the {step} step of this Winter, which comes once. `chronicle amend` changes it."
        )
    if later := [other for other in STEPS[STEPS.index(step) + 1 :] if other in knight.steps]:
        table.unless_forced(
            f"The Winter's steps go in order, and {knight.name} has had {later[0]}, which follows {step}."
        )


@rule
def play_solo(table: Table, action: PlaySolo) -> Events:
    return take(table, action, "solo", lambda knight: iter([SoloPlayed(knight.id, action.text, knight.mad)]))


@rule
def gain_experience(table: Table, action: GainExperience) -> Events:
    return take(table, action, "experience", lambda knight: growth.experience(table, knight, action.lower))


@rule
def tell_circumstances(table: Table, action: TellCircumstances) -> Events:
    def circumstances(knight: Knight) -> Events:
        yield CircumstancesTold(knight.id, action.text, action.impoverished)
        if action.impoverished and (cost := number(table.campaign, "poverty-honor")):
            yield HonorLost(knight.id, cost, "A year Impoverished", "poverty")

    return take(table, action, "circumstances", circumstances)


@rule
def grow_older(table: Table, action: GrowOlder) -> Events:
    return take(table, action, "aging", lambda knight: aging.grow_older(table, knight))


@rule
def train(table: Table, action: Train) -> Events:
    return take(table, action, "training", lambda knight: growth.train(table, knight, action))


@rule
def tally_glory(table: Table, action: TallyGlory) -> Events:
    return take(table, action, "glory", lambda knight: iter(passive_glory(table.campaign, knight)))


@rule
def spend_prestige(table: Table, action: SpendPrestige) -> Events:
    return take(table, action, "prestige", lambda knight: growth.spend_prestige(table, knight, action))


@rule
def raise_family(table: Table, action: RaiseFamily) -> Events:
    return take(table, action, "family", lambda knight: family.raise_family(table, knight, action))


@rule
def finish_winter(table: Table, action: FinishWinter) -> Events:
    knight = table.campaign.get(action.who, Knight)
    while due := steps_due(table.campaign, knight):
        yield from decide(table, required(knight.id, due[0], action.lower, action.decline_childbirth))
        yield from settle(table.campaign, [StepTaken(knight.id, due[0])])


@rule
def defer_winter(table: Table, action: DeferWinter) -> Events:
    knight = table.campaign.get(action.who, Knight)
    yield from begin_winter(table, BeginWinter())
    if not (due := steps_due(table.campaign, knight)):
        raise Refusal(f"{knight.name} has no Winter steps left to defer. Leave out that --defer.")
    yield WinterDeferred(knight.id, tuple(due))
