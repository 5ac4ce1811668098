"""Ending an Affliction before its time."""

from chronicle import calendar
from chronicle.engine.state import Campaign
from chronicle.engine.table import Events, Table, rule
from chronicle.names import begins, untitled, words
from chronicle.pendragon.afflictions.rules import after_adoration
from chronicle.pendragon.person import Person, Suffering
from chronicle.pendragon.rolls import d20
from chronicle.pendragon.rolls.rating import able, kind_of, living, roll_once
from chronicle.pendragon.statistics.state import head, target
from chronicle.pendragon.tables import BONDS, FAMOUS
from chronicle.refusal import Command, Option, Refusal
from events.base import Span
from events.pendragon.afflictions import (
    Affliction,
    AfflictionEnded,
    CareStopped,
    Cure,
    CureOutcome,
    CureTried,
    EndAffliction,
    StopCare,
)
from events.pendragon.rolls import Foe, FoeRolled, Rolled

_MISERY_CURES: dict[str, CureOutcome] = {"win": "cured", "tie": "failed"}  # any other contest ends in a rage


def _suffering(knight: Person, kind: Affliction) -> Suffering:
    if kind not in knight.afflictions:
        raise Refusal(f"{knight.name} has no {kind} to cure.", Command("sheet"), " shows the Afflictions.")
    return knight.afflictions[kind]


@rule(EndAffliction)
def end_affliction(table: Table, action: EndAffliction) -> Events:
    knight = living(table, action.who)
    suffering = _suffering(knight, action.kind)
    if action.remedy == "beloved" and (action.kind == "Madness" or head(suffering.passion) != "Adoration"):
        table.unless_forced("The sight of the Beloved cures only a Misery or Melancholy that came of Adoration.")
    if action.remedy == "attack" and action.kind != "Melancholy":
        table.unless_forced("An attack ends only Melancholy.")
    yield AfflictionEnded(knight.id, action.kind, action.remedy)


@rule(StopCare)
def stop_care(table: Table, action: StopCare) -> Events:
    knight = living(table, action.who)
    if _suffering(knight, "Madness").cared_from is None:
        raise Refusal(
            f"Nobody is caring for {knight.name}.", "Care begins with ", Command("cure ... madness --by HEALER"), "."
        )
    yield CareStopped(knight.id)


@rule(Cure)
def cure(table: Table, action: Cure) -> Events:
    knight = living(table, action.who)
    suffering = _suffering(knight, action.kind)
    if action.healer == knight.id:
        raise Refusal(
            "A cure needs another person.", "Leave out ", Option("by"), f" to end the {action.kind} on your own word."
        )
    other, stranger = (0, action.healer.name) if isinstance(action.healer, Foe) else (action.healer, "")
    tried_today = suffering.tried.get(stranger.casefold() or str(other)) == table.campaign.clock // calendar.DAY
    if tried_today and action.kind != "Misery":
        name = stranger or table.campaign.name_of(other)
        table.unless_forced(f"A healer has one try a day, and {name} has had today's. Use `chronicle pass 1 days`.")
    if action.kind == "Madness":
        _require_care_can_begin(table, knight, suffering, action)
    elif action.kind == "Misery" and action.against is None and suffering.passion not in knight.stats.passions:
        raise Refusal(
            "No Passion is behind this Misery.", "Say how strongly it resists, with ", Option("against", "N"), "."
        )
    rolled = _healer_rolls(table, knight, action)
    yield rolled
    outcome: CureOutcome
    if action.kind == "Madness":
        outcome = "calmed" if rolled.roll.succeeded else "failed"
    elif action.kind == "Melancholy":
        days = calendar.days_until(table.campaign.clock, suffering.ends)
        if rolled.roll.succeeded:
            outcome = "cured" if d20.against_fixed(rolled.roll, days) == "win" or days <= 1 else "eased"
        else:
            outcome = "violent" if rolled.roll.die > days else "failed"
    else:
        resisted = _misery_resists(table, knight, suffering, action)
        yield resisted
        outcome = _MISERY_CURES.get(d20.opposed(rolled.roll, resisted.roll), "violent")
    yield CureTried(knight.id, action.kind, outcome, other, stranger)
    if outcome == "cured":
        yield AfflictionEnded(knight.id, action.kind, "cure", other=other, healer=stranger)
    if isinstance(rolled, Rolled):
        yield from after_adoration(table, table.campaign.get(rolled.who, Person), rolled)


def _healer_rolls(table: Table, knight: Person, action: Cure) -> Rolled | FoeRolled:
    if isinstance(action.healer, Foe):
        return FoeRolled(action.healer.name, d20.roll(table.dice, "the healer", action.healer.value))
    healer = able(table, action.healer)
    if action.kind == "Madness":
        if action.stat not in ("", "Merciful"):
            raise Refusal("A mad knight is calmed with Merciful.", "Leave out ", Option("with"), ".")
        return roll_once(table, healer, "Merciful")
    if not action.stat:
        raise Refusal("Say what the healer rolls.", "Add ", Option("with"), " and a Statistic.")
    holder, toward = (knight, healer) if action.holder == knight.id else (healer, knight)
    kind_of(holder, action.stat, "passion", "skill", "trait")
    if action.kind == "Melancholy" and action.stat not in bonds(table.campaign, holder, toward, *BONDS):
        table.unless_forced(
            f"A friendly cure rolls a Love, Loyalty or Adoration between the two, unlike {action.stat}."
        )
    return roll_once(table, holder, action.stat)


def _misery_resists(table: Table, knight: Person, suffering: Suffering, action: Cure) -> Rolled | FoeRolled:
    if action.against is None:
        return roll_once(table, knight, suffering.passion)
    return FoeRolled("The Misery", d20.roll(table.dice, "the Misery", action.against))


def _require_care_can_begin(table: Table, knight: Person, madness: Suffering, action: Cure) -> None:
    if madness.ends < calendar.later(madness.began, Span(1, "months")):
        raise Refusal(
            "A Madness of less than a month must run its course.",
            "Let time pass, or leave out ",
            Option("by"),
            " to end it.",
        )
    if madness.cared_from is not None:
        raise Refusal(f"{knight.name} is being cared for already.", Command("pass 1 months"), " lets the care work.")
    if isinstance(action.healer, int):
        healer = living(table, action.healer)
        loves = bonds(table.campaign, healer, knight, "Love", "Adoration")
        is_loved = bonds(table.campaign, knight, healer, *BONDS)
        if not (loves or is_loved) and healer.value("Merciful") < FAMOUS:
            table.unless_forced(
                f"{healer.name} cannot heal Madness: that takes a bond of Love, Adoration or the sufferer's "
                "Loyalty, a Famous Merciful, or a healer by calling."
            )


def bonds(campaign: Campaign, holder: Person, toward: Person, *heads: str) -> list[str]:
    """The holder's Passions of these kinds that take in the other."""

    def takes_in(whom: str) -> bool:
        if words(whom) == ("family",):
            return bool(_kin(campaign, holder) & _kin(campaign, toward))
        names = (toward.name, *toward.former_names)
        return words(whom) == ("companions",) or any(begins(untitled(whom), name) for name in names)

    return [passion for passion in holder.stats.passions_of(*heads) if takes_in(target(passion))]


def _kin(campaign: Campaign, knight: Person) -> set[int]:
    grandparents = (who for parent in knight.kin.parents for who in campaign.get(parent, Person).kin.parents)
    return {knight.id, *knight.kin.spouses, *knight.kin.parents, *grandparents}
