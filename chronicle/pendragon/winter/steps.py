"""The Winter Phase: its steps in order, each once. Ages are those of the coming year."""

from collections.abc import Callable

from chronicle.engine.state import Campaign
from chronicle.engine.table import Events, Table, decide, rule, settle
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.renown.glory import passive_glory
from chronicle.pendragon.tables import STEPS
from chronicle.pendragon.winter import aging, family, growth
from chronicle.refusal import Command, Nonsense, Option, Refusal
from chronicle.world.rules import begin_winter
from events.campaign import BeginWinter
from events.pendragon.honor import HonorLost
from events.pendragon.winter import (
    CircumstancesTold,
    DeferWinter,
    FinishWinter,
    GainExperience,
    GrowOlder,
    OweWinter,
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


def excused(campaign: Campaign, knight: Person) -> str:
    """Why the knight takes no Winter steps; or nothing."""
    if knight.dead or knight.retired:
        return f"is {knight.status}"
    if knight.npc:
        return "is played by the Gamemaster"
    return "" if knight.is_of_age(campaign) else f"is under {number(campaign, 'winter-age')}"


def wintering(campaign: Campaign) -> list[Person]:
    return [knight for knight in campaign.everyone(Person) if not excused(campaign, knight)]


def steps_due(campaign: Campaign, knight: Person) -> list[Step]:
    """The required steps that are still open, and have something in them."""
    if excused(campaign, knight):
        return []
    needed = {
        "experience": bool(knight.stats.checks) and not knight.mad,
        "aging": aging.is_aging(campaign, knight),
        "training": not knight.mad,
        "glory": True,
        "family": family.has_business(campaign, knight),
    }
    return [step for step in REQUIRED if needed[step] and knight.winter.may_take(step)]


def take(
    table: Table, action: WinterStep, step: Step, body: Callable[[Person], Events], only_words: bool = False
) -> Events:
    """Asking for a step first does the earlier ones that need only dice."""
    campaign = table.campaign
    knight = campaign.get(action.who, Person)
    yield from begin_winter(table, BeginWinter())
    _require_turn(table, knight, step, only_words)
    due = [earlier for earlier in steps_due(campaign, knight) if STEPS.index(earlier) < STEPS.index(step)]
    if "training" in due:
        raise Refusal(
            f"{knight.name} has not trained this Winter.",
            "Use ",
            Command("winter train"),
            " first, if only with ",
            Option("skip"),
            ".",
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


def _require_turn(table: Table, knight: Person, step: Step, only_words: bool) -> None:
    if why := excused(table.campaign, knight):
        raise Refusal(
            f"{knight.name} {why}, and takes no Winter steps.", Command("set"), " makes any change that you rule."
        )
    if knight.mad and step in ("experience", "training"):
        raise Refusal(
            f"{knight.name} is mad, and has a Madness Solo in place of {step}.", "Use ", Command("winter solo"), "."
        )
    if step in knight.winter.steps and step != "prestige" and not (only_words and step == "circumstances"):
        raise Nonsense(
            f"{knight.name} has had the {step} step of this Winter, which comes once.", Command("amend"), " changes it."
        )
    later = [other for other in STEPS[STEPS.index(step) + 1 :] if other in knight.winter.steps]
    if later and not only_words:
        table.unless_forced(
            f"The Winter's steps go in order, and {knight.name} has had {later[0]}, which follows {step}."
        )


@rule(PlaySolo)
def play_solo(table: Table, action: PlaySolo) -> Events:
    return take(
        table, action, "solo", lambda knight: iter([SoloPlayed(knight.id, action.text, knight.mad)]), only_words=True
    )


@rule(GainExperience)
def gain_experience(table: Table, action: GainExperience) -> Events:
    return take(table, action, "experience", lambda knight: growth.experience(table, knight, action.lower))


@rule(TellCircumstances)
def tell_circumstances(table: Table, action: TellCircumstances) -> Events:
    def circumstances(knight: Person) -> Events:
        yield CircumstancesTold(knight.id, action.text, action.impoverished)
        if action.impoverished and (cost := number(table.campaign, "poverty-honor")):
            yield HonorLost(knight.id, cost, "A year Impoverished", "poverty")

    return take(table, action, "circumstances", circumstances, only_words=not action.impoverished)


@rule(GrowOlder)
def grow_older(table: Table, action: GrowOlder) -> Events:
    return take(table, action, "aging", lambda knight: aging.grow_older(table, knight))


@rule(Train)
def train(table: Table, action: Train) -> Events:
    return take(table, action, "training", lambda knight: growth.train(table, knight, action))


@rule(TallyGlory)
def tally_glory(table: Table, action: TallyGlory) -> Events:
    return take(table, action, "glory", lambda knight: iter(passive_glory(table.campaign, knight)))


@rule(SpendPrestige)
def spend_prestige(table: Table, action: SpendPrestige) -> Events:
    return take(table, action, "prestige", lambda knight: growth.spend_prestige(table, knight, action))


@rule(RaiseFamily)
def raise_family(table: Table, action: RaiseFamily) -> Events:
    return take(table, action, "family", lambda knight: family.raise_family(table, knight, action))


@rule(FinishWinter)
def finish_winter(table: Table, action: FinishWinter) -> Events:
    knight = table.campaign.get(action.who, Person)
    while due := steps_due(table.campaign, knight):
        yield from decide(table, required(knight.id, due[0], action.lower, action.decline_childbirth))
        yield from settle(table.campaign, [StepTaken(knight.id, due[0])])


@rule(DeferWinter)
def defer_winter(table: Table, action: DeferWinter) -> Events:
    knight = table.campaign.get(action.who, Person)
    yield from begin_winter(table, BeginWinter())
    yield WinterDeferred(knight.id, tuple(steps_due(table.campaign, knight)))


def misowing(campaign: Campaign) -> list[Person]:
    """Those who, if the Winter closed now, would owe other steps than are due. Only a correction leaves any."""
    return [
        k
        for k in campaign.everyone(Person)
        if (k.in_play or k.winter.deferred) and k.left_owed() != steps_due(campaign, k)
    ]


@rule(OweWinter)
def owe_winter(table: Table, action: OweWinter) -> Events:
    for knight in misowing(table.campaign):
        yield WinterDeferred(knight.id, tuple(steps_due(table.campaign, knight)))
