"""Exchanges, defeats and captives."""

from typing import Any

import click

from chronicle.pendragon.derived import fitness
from chronicle.pendragon.fights.exchange import opponent_of
from chronicle.pendragon.fights.standing import next_attack
from chronicle.pendragon.fights.state import Foe
from chronicle.pendragon.person import Person
from chronicle.pendragon.vocabulary import find_stat
from chronicle.refusal import Command, Option, Refusal
from commands import options
from commands.answers import Recorded, Shown
from commands.definition import declares, shows, writes
from commands.fights import totals
from commands.fights.opponents import opponent, refuse_foe_first
from commands.job import Job
from commands.lookup import Lookup, is_all
from commands.params import GLORY, MONEY, NAME
from events.base import Action
from events.pendragon.fights import Attack, Capture, Defeat, Fight, Release
from projections.views import fights as view

_NAME_THEM = "Name the Skill and the foe, as in ", Command("fight bors sword saxon"), "."


def _other_stat(other: Person | Foe, text: str | None, usual: str) -> str:
    if isinstance(other, Person):
        return find_stat(other, text or usual, "skill") if other.stats.by_name() else usual
    if text:
        raise Refusal(f"{other.name} has one Skill for all its fighting.", "Leave out ", Option("other-skill"), ".")
    return ""


def _going_on(lookup: Lookup, knights: str) -> list[tuple[Person, Attack]]:
    found = []
    for knight in lookup.knights(knights):
        if attack := next_attack(lookup.campaign, knight):
            found.append((knight, attack))
        elif not is_all(knights):
            if state := fitness(knight):
                raise Refusal(f"{knight.name} is {state}, and fights no more.", "Name only those who go on.")
            raise Refusal(f"{knight.name} has no fight to go on with.", *_NAME_THEM)
    if not found:
        raise Refusal("Nobody has a fight to go on with.", *_NAME_THEM)
    return found


def fight_action(
    lookup: Lookup,
    knights: str,
    skill: str | None = None,
    foe: str | None = None,
    mod: int = 0,
    other_mod: int = 0,
    other_skill: str | None = None,
    for_love: bool = False,
    damage: int | None = None,
    other_damage: int | None = None,
) -> Fight:
    refuse_foe_first(lookup, knights, "Both sides roll in ", Command("fight bors sword saxon"), ".")
    if foe and not skill:
        raise Refusal(f"No Skill is named to fight {foe} with.", *_NAME_THEM)
    attacks = []
    if skill and foe:
        other = opponent(lookup, foe)
        for knight in lookup.knights(knights):
            stat = find_stat(knight, skill, "skill")
            other_stat = _other_stat(other, other_skill, stat)
            attacks.append(Attack(knight.id, stat, other.id, other_stat, for_love, damage, other_damage))
    else:
        for knight, last in _going_on(lookup, knights):
            stat = find_stat(knight, skill, "skill") if skill else last.stat
            other = opponent_of(lookup.campaign, last.opponent)
            other_stat = _other_stat(other, other_skill, last.other_stat)
            attacks.append(
                Attack(knight.id, stat, other.id, other_stat, for_love or last.for_love, damage, other_damage)
            )
    if len(attacks) > 1 and (damage, other_damage) != (None, None):
        raise Refusal("A damage total is for one knight's exchange.", "Name one knight, or leave the total out.")
    return Fight(tuple(attacks), mod, other_mod, is_all(knights), going_on=not foe)


@writes(
    "fight bors sword saxon --dice 9,15 --damage 14",
    "fight all charge saxon --mod 5",
    "fight bors sword kay --for-love",
    "fight all",
    extra=options.of_recording(),
)
@click.argument("knights")
@click.argument("skill", required=False)
@click.argument("foe", type=NAME, required=False, metavar="[FOE]")
@options.mod
@options.other_mod
@click.option("--other-skill", metavar="SKILL", help="What an opponent with a sheet uses, if not the same.")
@totals.for_love
@totals.damages
def fight(job: Job, **given: Any) -> Recorded:
    """Fight one exchange: both rolls, damage, wounds and Glory.

    FOE is a foe, or anyone with a sheet. Without it, each knight goes on with their last fight. The dice are the
    knight's d20, the foe's, the knight's damage, the foe's damage, and DEX.
    """
    return totals.declare(job, lambda lookup: fight_action(lookup, **given))


@shows("fights")
@options.at_entry
def fights(job: Job, entry: int | None) -> Shown:
    """Show who is fighting whom, and any battle or tournament."""
    from projections.render.text.fights import lines

    found = view.fights(job.read(entry=entry).state)
    return Shown(found, lambda: lines(found))


ransom_option = click.option(
    "--ransom", type=MONEY, default=0, metavar="MONEY", help="What the captive owes for their freedom."
)


@declares("defeat bors saxon", "defeat bors saxon --captured --ransom £6")
@click.argument("knight")
@click.argument("foe", type=NAME)
@click.option("--captured", is_flag=True, help="The foe is taken captive.")
@ransom_option
@click.option("--glory", type=GLORY, metavar="N", help="In place of the foe's own. Someone with a sheet has none.")
def defeat(lookup: Lookup, knight: str, foe: str, captured: bool, ransom: int, glory: int | None) -> Action:
    """Record, on your word, that a knight has defeated a foe."""
    refuse_foe_first(lookup, knight, "If the foe has won, use ", Command("wound"), " or ", Command("capture"), ".")
    return Defeat(lookup.knight(knight).id, opponent(lookup, foe).id, captured or bool(ransom), ransom, glory)


@declares("capture bors saxon --ransom £6", "capture saxon kay --ransom £18")
@click.argument("captor", type=NAME, metavar="KNIGHT|FOE")
@click.argument("captive", type=NAME, metavar="KNIGHT|FOE")
@ransom_option
def capture(lookup: Lookup, captor: str, captive: str, ransom: int) -> Action:
    """Record that the first takes the second captive, for no Glory.

    It is for a foe who has fallen already, or a knight who is taken. A ransom becomes a debt.
    """
    return Capture(opponent(lookup, captor).id, opponent(lookup, captive).id, ransom)


@declares("release kay")
@click.argument("knight")
def release(lookup: Lookup, knight: str) -> Action:
    """Record that a captive is let go, rescued or escapes.

    Any ransom is still owed. Repaying it frees a captive with no need of this.
    """
    if not lookup.knows(knight) and isinstance(foe := opponent(lookup, knight), Foe):
        cause = f"{foe.name} is a foe, and only someone with a sheet is kept as a captive."
        raise Refusal(cause, "Tell it in a ", Command("note"), ". ", Command("thread close"), " waives a ransom.")
    return Release(lookup.knight(knight).id)
