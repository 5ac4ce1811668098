"""Who may roll, and at what value."""

from collections.abc import Sequence

from chronicle.engine.table import Table
from chronicle.names import begins, either, gist_of, likely, untitled
from chronicle.pendragon.person import Person
from chronicle.pendragon.rolls import d20
from chronicle.pendragon.statistics.state import head, target, trait_behind
from chronicle.pendragon.tables import OPPOSITE, SOURED_BY_JEALOUSY
from chronicle.refusal import Command, Nonsense, Refusal
from events.base import Modifier, Roll
from events.pendragon import rolls
from events.pendragon.statistics import Kind

_A = {
    "characteristic": "a Characteristic",
    "trait": "a Trait",
    "directed": "a Directed Trait or an Obsession",
    "passion": "a Passion",
    "skill": "a Skill",
}


def living(table: Table, who: int) -> Person:
    knight = table.campaign.get(who, Person)
    if knight.dead:
        table.unless_forced(f"{knight.name} is dead.", Nonsense)
    return knight


def in_the_world(table: Table, who: int) -> Person:
    """For a roll or an award."""
    knight = living(table, who)
    if knight.hermit and not knight.dead:
        table.unless_forced(f"{knight.name} is a hermit, and out of the game for good.")
    return knight


def able(table: Table, who: int) -> Person:
    knight = in_the_world(table, who)
    if knight.mad:
        raise Refusal(f"{knight.name} is mad, and a mad knight makes no rolls.", Command("cure"), " ends the Madness.")
    return knight


def kind_of(knight: Person, stat: str, *kinds: Kind) -> Kind:
    """Refuses a Statistic that the knight lacks, or that is of none of these kinds."""
    kind = knight.stats.kind(stat)
    if kind is None:
        raise Refusal(f"{knight.name} has no {stat}.", Command("sheet"), " shows the Statistics.")
    if kinds and kind not in kinds:
        raise Refusal(f"{stat} is {_A[kind]}, and this rule calls for {' or '.join(_A[k] for k in kinds)}.")
    return kind


def about(knight: Person, name: str) -> list[str]:
    """The knight's Directed Traits and Obsessions whose object has just this name."""
    return [stat for stat in knight.stats.directed if gist_of(target(stat)) == gist_of(name)]


def refuse_near_miss(table: Table, knight: Person, toward: str) -> None:
    """A slip in --toward would quietly leave a Directed Trait out."""
    if aimed_at(knight, toward):
        return
    if close := likely(toward, dict.fromkeys(map(target, knight.stats.directed)), 0.8):
        table.unless_forced(f'"{toward}" looks like a slip for {either(close)}. Use that name.')


def aimed_at(knight: Person, toward: str) -> list[str]:
    """The knight's Directed Traits and Obsessions that have this object."""
    if not toward:
        return []
    if exact := about(knight, toward):
        return exact
    begun = [stat for stat in knight.stats.directed if begins(untitled(toward), target(stat))]
    objects = sorted({target(stat).casefold(): target(stat) for stat in begun}.values())
    if len(objects) > 1:
        raise Refusal(f'''"{toward}" could be {" or ".join(objects)}.''', "Type more of the name.")
    return begun


def leanings(knight: Person, trait: str, toward: str) -> list[Modifier]:
    """What Directed Traits and Obsessions do to this side of a pair."""
    sign = {trait: 1, OPPOSITE[trait]: -1}
    aimed = aimed_at(knight, toward)
    return [Modifier(s, sign[trait_behind(s)] * knight.stats.directed[s]) for s in aimed if trait_behind(s) in sign]


def inspiration(knight: Person, stat: str, sign: int = 1) -> list[Modifier]:
    """Of two bonuses to one Statistic, the higher stands."""
    found = [each for each in knight.inspirations if each.stat == stat]
    if not found:
        return []
    best = max(reversed(found), key=lambda each: each.bonus)  # of equals, the latest
    return [Modifier("Impassioned" if best.impassioned else "Inspired", sign * best.bonus)]


def penalties(knight: Person) -> list[Modifier]:
    return [Modifier(kind, -suffering.penalty) for kind, suffering in knight.afflictions.items()]


def roll_trait(table: Table, knight: Person, trait: str, mod: int, toward: str) -> Roll:
    """A modifier moves the pair's one number, so what helps one side hinders the other."""
    opposite = OPPOSITE[trait]
    modifiers = [*leanings(knight, trait, toward), Modifier("modifier", mod)]
    if knight.inspirations:
        modifiers += inspiration(knight, trait) + inspiration(knight, opposite, -1)
    if any(head(stat) == "Jealousy" for stat in aimed_at(knight, toward)):
        if trait in SOURED_BY_JEALOUSY:
            modifiers.append(Modifier("toward the Rival", -5))
        elif opposite in SOURED_BY_JEALOUSY and trait != "Suspicious":  # that is the Obsession's own roll
            modifiers.append(Modifier("toward the Rival", 5))
    if (side := knight.stats.side(trait)) < 0 and (total := sum(modifier.amount for modifier in modifiers)) > 0:
        # This side stands at 0, and gains nothing until the other's bonus is worn away.
        modifiers.append(Modifier(f"Exalted {opposite}", max(side, -total)))
    return d20.roll(table.dice, trait, knight.value(trait), modifiers)


def roll_once(
    table: Table, knight: Person, stat: str, mod: int = 0, toward: str = "", extra: Sequence[Modifier] = ()
) -> rolls.Rolled:
    """Any Statistic, with all that modifies it, and nothing marked."""
    kind = kind_of(knight, stat)
    if kind == "trait":
        return rolls.TraitRolled(knight.id, stat, roll_trait(table, knight, stat, mod, toward), toward, "contest")
    if kind == "directed":
        roll = roll_trait(table, knight, trait_behind(stat), mod, target(stat))
        if head(stat) in OPPOSITE:
            return rolls.TraitRolled(knight.id, head(stat), roll, target(stat), "contest")
        return rolls.ObsessionRolled(knight.id, stat, roll, "contest")
    value, given = knight.value(stat), Modifier("modifier", mod)
    if kind == "characteristic":
        return rolls.CharacteristicRolled(knight.id, stat, d20.roll(table.dice, stat, value, [given], plain=True))
    modifiers = [given, *extra, *penalties(knight), *inspiration(knight, stat)]
    roll = d20.roll(table.dice, stat, value, modifiers)
    if kind == "skill":
        return rolls.SkillRolled(knight.id, stat, roll, toward)
    return rolls.PassionRolled(knight.id, stat, roll, toward)
