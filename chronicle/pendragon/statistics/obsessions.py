"""Directed Traits, and the Obsessions that are their dark form."""

from typing import Literal

from chronicle.arithmetic import divide
from chronicle.engine.table import Events, Table, rule
from chronicle.names import gist_of
from chronicle.pendragon.person import Person
from chronicle.pendragon.rolls import d20
from chronicle.pendragon.rolls.rating import able, aimed_at, kind_of, living, roll_once, roll_trait
from chronicle.pendragon.statistics.state import head, is_obsession, target, trait_behind
from chronicle.pendragon.tables import OBSESSIONS
from chronicle.pendragon.vocabulary import capitalised
from chronicle.refusal import Command, Nonsense, Refusal
from events.base import Modifier, Result
from events.pendragon import statistics
from events.pendragon.rolls import ObsessionRolled, TraitRolled

_OBSESSION_OF = {trait: kind for kind, (trait, _, _) in OBSESSIONS.items()}


def _new_name(knight: Person, word: str, toward: str) -> str:
    name = f"{word} ({capitalised(toward)})"
    for stat in knight.stats.by_name():
        if head(stat) == word and gist_of(target(stat)) == gist_of(toward):
            raise Nonsense(f"{knight.name} has {stat} already.", "To change it, use ", Command("set"), ".")
    return name


@rule(statistics.GainDirectedTrait)
def gain_directed_trait(table: Table, action: statistics.GainDirectedTrait) -> Events:
    knight = living(table, action.who)
    kind_of(knight, action.trait, "trait")
    stat = _new_name(knight, action.trait, action.toward)
    yield statistics.DirectedTraitGained(knight.id, stat, action.value or table.dice.die(6, "the Directed Trait"))


@rule(statistics.GainObsession)
def gain_obsession(table: Table, action: statistics.GainObsession) -> Events:
    yield obsess(table, living(table, action.who), action.kind, action.toward, "ruling", action.value)


@rule(statistics.Rebuff)
def rebuff(table: Table, action: statistics.Rebuff) -> Events:
    """A Lover whom the Beloved rebuffs in public is Jealous of the Beloved."""
    knight = living(table, action.who)
    if action.adoration not in knight.stats.passions_of("Adoration") or not target(action.adoration):
        raise Refusal(
            f"{action.adoration} is not an Adoration of someone.", "Use ", Command("obsession"), " for a Jealousy."
        )
    yield obsess(table, knight, "Jealousy", target(action.adoration), "rebuff")


def obsess(
    table: Table,
    knight: Person,
    kind: statistics.Obsession,
    toward: str,
    how: Literal["ruling", "fumble", "rebuff"],
    value: int | None = None,
) -> statistics.ObsessionGained:
    trait, dice, added = OBSESSIONS[kind]
    kind_of(knight, trait)
    stat = _new_name(knight, kind, toward)
    return statistics.ObsessionGained(knight.id, stat, value or table.dice.roll(dice, 6, kind) + added, how)


def after_fumble(table: Table, knight: Person, vice: str, mod: int, toward: str) -> Events:
    """A fumble of Generous, Valorous or Trusting, and then a success of the vice, is an Obsession."""
    if kind := _OBSESSION_OF.get(vice):
        if not toward or any(head(stat) == kind for stat in aimed_at(knight, toward)):
            yield statistics.ObsessionThreatened(knight.id, kind)
            return
        roll = roll_trait(table, knight, vice, mod, toward)
        yield TraitRolled(knight.id, vice, roll, toward, "contest")
        if roll.succeeded:
            yield obsess(table, knight, kind, next(map(target, aimed_at(knight, toward)), toward), "fumble")


@rule(statistics.Redeem)
def redeem(table: Table, action: statistics.Redeem) -> Events:
    """Honor against the Obsession, in the presence of its object."""
    knight, stat = able(table, action.who), action.obsession
    if stat not in knight.stats.directed or not is_obsession(stat):
        raise Refusal(f"{stat} is not an Obsession of {knight.name}.", "Name an Avarice, a Fear or a Jealousy.")
    value = knight.stats.directed[stat]
    honor = roll_once(table, knight, "Honor")
    yield honor
    modifiers = [Modifier(stat, value), Modifier("doubled", value if stat in knight.stats.doubled else 0)]
    roll = d20.roll(table.dice, stat, knight.value(trait_behind(stat)), modifiers)
    yield ObsessionRolled(knight.id, stat, roll, "contest")
    results: dict[str, tuple[statistics.Redemption, int]] = {
        "critical": ("overcome", 0),
        "win": ("halved", divide(value, 2)),
        "tie": ("tie", value),
        "partial": ("eased", value - 1),
        "loss": ("worsened", value + divide(value, 2)),
        "neither": ("unchanged", value),
        "fumble": ("doubled", value),
    }
    contest, result = d20.opposed(honor.roll, roll), honor.roll.result
    decisive = result is Result.FUMBLE or (result is Result.CRITICAL and contest == "win")
    outcome, left = results[result if decisive else contest]
    yield statistics.RedemptionTried(knight.id, stat, outcome)
    if not left:
        yield statistics.ObsessionEnded(knight.id, stat, "redemption")
    elif left != value:
        yield statistics.StatChanged(knight.id, stat, left - value, "redemption")
