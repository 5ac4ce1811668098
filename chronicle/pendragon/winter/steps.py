"""The Winter Phase: its steps in order, each once. Ages are those of the coming year."""

from collections.abc import Callable, Sequence

from chronicle.engine.fold import Happening
from chronicle.engine.state import Campaign
from chronicle.engine.table import Events, Table, decide, rule, settle
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.own_tables.rules import roll_on
from chronicle.pendragon.own_tables.state import winter_tables
from chronicle.pendragon.person import Person
from chronicle.pendragon.renown.glory import passive_glory
from chronicle.pendragon.tables import GAMEMASTERS_STEPS, STEPS
from chronicle.pendragon.winter import aging, family, growth, household, stable
from chronicle.refusal import Command, Nonsense, Option, Refusal
from chronicle.world.rules import begin_winter
from events.campaign import BeginWinter
from events.pendragon import winter
from events.pendragon.honor import HonorLost

# The steps that are taken whether or not anybody calls for them. A bare Train gives the training up.
REQUIRED: dict[winter.Step, type[winter.WinterStep]] = {
    "solo": winter.PlaySolo,
    "experience": winter.GainExperience,
    "circumstances": winter.TellCircumstances,
    "aging": winter.GrowOlder,
    "stable": winter.KeepStable,
    "training": winter.Train,
    "glory": winter.TallyGlory,
    "family": winter.RaiseFamily,
}


def required(
    who: int, step: winter.Step, lower: tuple[str, ...], decline_childbirth: bool = False, apart: bool = False
) -> winter.WinterStep:
    if step == "family":
        return winter.RaiseFamily(who, lower, apart, decline_childbirth)
    return REQUIRED[step](who, lower, apart)


def excused(campaign: Campaign, knight: Person) -> str:
    """Why the knight takes no Winter steps; or nothing."""
    if knight.dead or knight.retired:
        return f"is {knight.status}"
    if knight.npc:
        return "is played by the Gamemaster"
    return "" if knight.is_of_age(campaign) else f"is under {number(campaign, 'winter-age')}"


def wintering(campaign: Campaign) -> list[Person]:
    return [knight for knight in campaign.everyone(Person) if not excused(campaign, knight)]


def steps_due(campaign: Campaign, knight: Person) -> list[winter.Step]:
    """The required steps that are still open, and have something in them."""
    if excused(campaign, knight):
        return []
    needed = {
        "solo": bool(winter_tables(campaign)),
        "experience": bool(knight.stats.checks) and not knight.mad,
        "circumstances": household.has_accounts(campaign, knight),
        "aging": aging.is_aging(campaign, knight),
        "stable": bool(stable.horses_due(campaign, knight)),
        "training": not knight.mad,
        "glory": True,
        "family": family.has_business(campaign, knight),
    }
    return [step for step in STEPS if needed.get(step) and knight.winter.may_take(step)]


def steps_before(campaign: Campaign, knight: Person, step: winter.Step, apart: bool = False) -> list[winter.Step]:
    """The due steps that asking for this one takes first."""
    due = [earlier for earlier in steps_due(campaign, knight) if STEPS.index(earlier) < STEPS.index(step)]
    if apart:
        return [earlier for earlier in due if (earlier in GAMEMASTERS_STEPS) == (step in GAMEMASTERS_STEPS)]
    return due


def by_step(happenings: Sequence[Happening]) -> list[tuple[winter.StepTaken | None, list[Happening]]]:
    """An entry may hold several steps. What comes before the first belongs to none."""
    parts: list[tuple[winter.StepTaken | None, list[Happening]]] = [(None, [])]
    for happening in happenings:
        if type(happening.event) is winter.StepTaken:
            parts.append((happening.event, []))
        else:
            parts[-1][1].append(happening)
    return parts


def take(
    table: Table,
    action: winter.WinterStep,
    step: winter.Step,
    body: Callable[[Person, bool], Events],
    routine: bool = False,
    only_words: bool = False,
) -> Events:
    """Asking for a step first does the earlier ones that need only dice. `body` is told if it comes a second time."""
    campaign = table.campaign
    knight = campaign.get(action.who, Person)
    yield from begin_winter(table, BeginWinter())
    _require_turn(table, knight, step, routine, only_words)
    if "training" in steps_before(campaign, knight, step, action.apart):
        raise Refusal(
            f"{knight.name} has not trained this Winter.",
            *("Use ", Command("winter train"), " first, if only with ", Option("skip"), "."),
        )
    done: list[winter.Step] = []
    # One step may make another due, as when a table gives a check.
    while due := [each for each in steps_before(campaign, knight, step, action.apart) if each not in done]:
        done.append(due[0])
        yield from decide(table, required(knight.id, due[0], action.lower, apart=action.apart))
    if not knight.dead:
        again = step in knight.winter.steps
        taken = winter.StepTaken(knight.id, step, routine, action.apart and step in GAMEMASTERS_STEPS)
        if done:
            yield from settle(campaign, [taken])
        yield taken
        yield from body(knight, again)


def _require_turn(table: Table, knight: Person, step: winter.Step, routine: bool, only_words: bool) -> None:
    if why := excused(table.campaign, knight):
        raise Refusal(
            f"{knight.name} {why}, and takes no Winter steps.", Command("set"), " makes any change that you rule."
        )
    if knight.mad and step in ("experience", "training"):
        raise Refusal(
            f"{knight.name} is mad, and has a Madness Solo in place of {step}.", "Use ", Command("winter solo"), "."
        )
    adds_to_it = only_words or (step in knight.winter.routine and not routine)
    if step in knight.winter.steps and step != "prestige" and not adds_to_it:
        raise Nonsense(
            f"{knight.name} has had the {step} step of this Winter, which comes once.", Command("amend"), " changes it."
        )
    if step not in GAMEMASTERS_STEPS and (later := knight.winter.later_than(step)):
        table.unless_forced(
            f"The Winter's steps go in order, and {knight.name} has had {later[0]}, which follows {step}."
        )


@rule(winter.PlaySolo)
def play_solo(table: Table, action: winter.PlaySolo) -> Events:
    def solo(knight: Person, again: bool) -> Events:
        if action.text:
            yield winter.SoloPlayed(knight.id, action.text, knight.mad)
        if not again:
            for own in winter_tables(table.campaign):
                yield from roll_on(table, own, knight)

    return take(table, action, "solo", solo, routine=not action.text)


@rule(winter.GainExperience)
def gain_experience(table: Table, action: winter.GainExperience) -> Events:
    return take(table, action, "experience", lambda knight, _: growth.experience(table, knight, action.lower))


@rule(winter.TellCircumstances)
def tell_circumstances(table: Table, action: winter.TellCircumstances) -> Events:
    def circumstances(knight: Person, again: bool) -> Events:
        if action.text or action.impoverished:
            yield winter.CircumstancesTold(knight.id, action.text, action.impoverished)
        yield from household.keep_accounts(table.campaign, knight, action.harvests, again)
        if action.impoverished and (cost := number(table.campaign, "poverty-honor")):
            yield HonorLost(knight.id, cost, "A year Impoverished", "poverty")

    rules_something = action.impoverished or bool(action.harvests)
    routine = not (action.text or rules_something)
    return take(table, action, "circumstances", circumstances, routine, only_words=not (routine or rules_something))


@rule(winter.GrowOlder)
def grow_older(table: Table, action: winter.GrowOlder) -> Events:
    return take(table, action, "aging", lambda knight, _: aging.grow_older(table, knight))


@rule(winter.KeepStable)
def keep_stable(table: Table, action: winter.KeepStable) -> Events:
    return take(table, action, "stable", lambda knight, _: stable.keep_stable(table, knight))


@rule(winter.Train)
def train(table: Table, action: winter.Train) -> Events:
    return take(table, action, "training", lambda knight, _: growth.train(table, knight, action))


@rule(winter.TallyGlory)
def tally_glory(table: Table, action: winter.TallyGlory) -> Events:
    return take(table, action, "glory", lambda knight, _: iter(passive_glory(table.campaign, knight)))


@rule(winter.SpendPrestige)
def spend_prestige(table: Table, action: winter.SpendPrestige) -> Events:
    return take(table, action, "prestige", lambda knight, _: growth.spend_prestige(table, knight, action))


@rule(winter.RaiseFamily)
def raise_family(table: Table, action: winter.RaiseFamily) -> Events:
    return take(table, action, "family", lambda knight, _: family.raise_family(table, knight, action))


@rule(winter.FinishWinter)
def finish_winter(table: Table, action: winter.FinishWinter) -> Events:
    knight = table.campaign.get(action.who, Person)
    while due := [s for s in steps_due(table.campaign, knight) if not (action.apart and s in GAMEMASTERS_STEPS)]:
        yield from decide(table, required(knight.id, due[0], action.lower, action.decline_childbirth, action.apart))
        yield from settle(table.campaign, [winter.StepTaken(knight.id, due[0])])


@rule(winter.DeferWinter)
def defer_winter(table: Table, action: winter.DeferWinter) -> Events:
    knight = table.campaign.get(action.who, Person)
    yield from begin_winter(table, BeginWinter())
    yield winter.WinterDeferred(knight.id, tuple(steps_due(table.campaign, knight)))


def misowing(campaign: Campaign) -> list[Person]:
    """Those who, if the Winter closed now, would owe other steps than are due. Only a correction leaves any."""
    return [
        k
        for k in campaign.everyone(Person)
        if (k.in_play or k.winter.deferred) and k.left_owed() != steps_due(campaign, k)
    ]


@rule(winter.OweWinter)
def owe_winter(table: Table, action: winter.OweWinter) -> Events:
    for knight in misowing(table.campaign):
        yield winter.WinterDeferred(knight.id, tuple(steps_due(table.campaign, knight)))
