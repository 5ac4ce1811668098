"""Squires, knighting, titles, marriage and heirs."""

from collections.abc import Generator

from chronicle.arithmetic import divide
from chronicle.engine.state import Campaign
from chronicle.engine.table import Events, Table, rule
from chronicle.names import TITLES
from chronicle.pendragon.derived import is_young_parent
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.life.kinship import lineage, siblings
from chronicle.pendragon.life.rules import joining, renaming
from chronicle.pendragon.person import Person
from chronicle.pendragon.renown.glory import require_one_deed
from chronicle.pendragon.rolls.rating import living
from chronicle.pendragon.statistics.state import is_obsession
from chronicle.pendragon.tables import MARRYING_AGE, STATIONS
from chronicle.refusal import Command, Nonsense, Refusal
from events.base import Event
from events.pendragon import knights
from events.pendragon.glory import GloryAwarded, Source
from events.pendragon.statistics import DirectedTraitGained, StatSet
from events.world import Hidden, Introduced


def _award(knight: Person, amount: int, reason: str, source: Source) -> Events:
    if amount > 0 and knight.noble:
        yield GloryAwarded(knight.id, amount, reason, source)


def _other(
    table: Table, knight: Person, other: int | knights.Sheet, hidden: bool = False
) -> Generator[Event, None, Person]:
    """Someone named for the first time joins, without Statistics. The new kin of the hidden are hidden too."""
    if isinstance(other, knights.Sheet):
        joined = joining(table, other)
        yield joined
        other = joined.who
        if hidden or knight.id in table.campaign.hidden:
            yield Hidden(other)
    if other == knight.id:
        raise Refusal(f"That names {knight.name} twice.", "Name another person.")
    return table.campaign.get(other, Person)


def living_spouses(campaign: Campaign, knight: Person) -> list[Person]:
    return [spouse for who in knight.kin.spouses if not (spouse := campaign.get(who, Person)).dead]


@rule(knights.TakeSquire)
def take_squire(table: Table, action: knights.TakeSquire) -> Events:
    knight = living(table, action.who)
    squire = yield from _other(table, knight, action.squire)
    if squire.id in knight.kin.squires:
        raise Refusal(f"{squire.name} is the squire of {knight.name} already.")
    if STATIONS[living(table, squire.id).station] >= STATIONS["knight"] and squire.station != "lady":
        table.unless_forced(f"{squire.name} is a {squire.station}, and past being a squire.")
    yield knights.SquireTaken(knight.id, squire.id)
    if action.skill is not None:
        yield StatSet(squire.id, "Squire", "skill", action.skill)


def knightly_name(squire: Person) -> str:
    first, _, rest = squire.name.partition(" ")
    bare = rest if first.casefold() == "squire" and rest else squire.name
    if bare.partition(" ")[0].casefold() in TITLES:
        return bare
    return f"Dame {bare}" if squire.pronouns == "she" else f"Sir {bare}"


@rule(knights.Dub)
def dub(table: Table, action: knights.Dub) -> Events:
    """Knighting gives its Glory, and a hundredth of the lord's."""
    knight = living(table, action.who)
    if knight.station != "lady" and STATIONS[knight.station] >= STATIONS["knight"]:
        table.unless_forced(f"{knight.name} is a {knight.station} already, and knighting gives its Glory once.")
    lord = (yield from _other(table, knight, action.lord)) if action.lord else None
    yield knights.Knighted(knight.id, action.lord, action.lord_name)
    yield from renaming(table, knight, action.name or knightly_name(knight))
    amount = number(table.campaign, "knighting-glory") + divide(lord.glory if lord else action.lord_glory, 100)
    by = lord.name if lord else action.lord_name
    yield from _award(knight, amount, f"Knighted by {by}" if by else "Knighted", "knighting")


@rule(knights.GrantTitle)
def grant_title(table: Table, action: knights.GrantTitle) -> Events:
    knight = living(table, action.who)
    require_one_deed(table, action.glory)
    yield knights.TitleGranted(knight.id, action.title, action.station)
    yield from renaming(table, knight, action.name)
    yield from _award(knight, action.glory, action.title, "title")


@rule(knights.Marry)
def marry(table: Table, action: knights.Marry) -> Events:
    """Each gains a share of the Glory that the other had."""
    knight = living(table, action.who)
    spouse = yield from _other(table, knight, action.spouse)
    if spouse.id in knight.kin.spouses:
        raise Nonsense(f"{knight.name} and {spouse.name} are married already.", Command("family"), " shows the tree.")
    for one in knight, living(table, spouse.id):
        for other in living_spouses(table.campaign, one):
            table.unless_forced(f"{one.name} is married to {other.name}, who is alive.")
        if (age := one.age(table.campaign.year)) is not None and age < MARRYING_AGE:
            table.unless_forced(f"{one.name} is {age}, and nobody marries under {MARRYING_AGE}.")
    limit = number(table.campaign, "marriage-glory-limit")
    percent = number(table.campaign, "marriage-percent")
    had = {knight.id: knight.glory, spouse.id: spouse.glory}
    yield knights.Married(knight.id, spouse.id)
    for one, other in (knight, spouse), (spouse, knight):
        share = divide(had[other.id] * percent, 100)
        yield from _award(one, min(share, limit), f"Married {other.name}", "marriage")


@rule(knights.LinkKin)
def link_kin(table: Table, action: knights.LinkKin) -> Events:
    knight = table.campaign.get(action.who, Person)
    other = yield from _other(table, knight, action.other, action.hidden)
    kin = knight.kin
    linked = {"spouse": kin.spouses, "parent": kin.parents, "child": kin.children, "ward": kin.wards}
    if other.id in (siblings(table.campaign, knight) if action.tie == "sibling" else linked[action.tie]):
        raise Refusal(f"{other.name} is the {action.tie} of {knight.name} already.")
    if action.tie == "spouse":
        yield knights.KinLinked(knight.id, "spouse", other.id)
    elif action.tie == "ward":
        yield knights.WardTaken(knight.id, other.id)
    elif action.tie == "sibling":
        _require_no_descent(table, knight, other)
        yield knights.SiblingLinked(knight.id, other.id)
    else:
        child, parent = (knight, other) if action.tie == "parent" else (other, knight)
        _require_parent(table, child, parent, action.birth == "adopted")
        yield knights.KinLinked(child.id, "parent", parent.id, action.birth)


def _require_no_descent(table: Table, one: Person, other: Person) -> None:
    for elder, younger in (one, other), (other, one):
        if elder.id in lineage(table.campaign, younger.id, "parents"):
            raise Nonsense(f"{younger.name} descends from {elder.name}, so they cannot be siblings.")


def _require_parent(table: Table, child: Person, parent: Person, adopts: bool) -> None:
    if child.kin.children and child.id in lineage(table.campaign, parent.id, "parents"):
        raise Nonsense(f"{parent.name} descends from {child.name}, so cannot be the parent.", "Name the child first.")
    if child.born is not None and parent.born is not None and child.born <= parent.born:
        table.unless_forced(f"{parent.name}, born in {parent.born}, is no older than {child.name}.")
    if parent.id in child.kin.siblings:
        raise Nonsense(f"{parent.name} and {child.name} are siblings.", Command("family"), " shows the tree.")
    by_blood = [who for who in child.kin.parents if child.kin.births.get(who) != "adopted"]
    if len(by_blood) >= 2 and not adopts:
        table.unless_forced(f"{child.name} has two parents already.")


@rule(knights.NameHeir)
def name_heir(table: Table, action: knights.NameHeir) -> Events:
    """An heir has a share of the higher parent's Glory, and half of each Directed Trait, but no Obsession.

    A brother or sister takes the place at the table, and inherits none of that.
    """
    campaign = table.campaign
    parent = campaign.get(action.parent, Person)
    if action.child and not living(table, action.child).npc:
        raise Refusal(
            f"{campaign.name_of(action.child)} is in play already.", Command("knight kin"), " links the family."
        )
    if action.child in campaign.hidden:
        yield Introduced(action.child)
    joined = joining(table, action.sheet, action.child)
    yield joined
    heir = campaign.get(joined.who, Person)
    if action.sibling:
        _require_no_descent(table, heir, parent)
        yield knights.PlaceTakenUp(heir.id, parent.id)
        return
    yield knights.HeirNamed(heir.id, parent.id)
    of_the_marriage = len(heir.kin.parents) == 1 and not heir.kin.births and parent.id not in heir.kin.guardians
    if of_the_marriage and (spouse := _spouse_at_birth(campaign, parent, heir)):
        yield knights.KinLinked(heir.id, "parent", spouse.id)
    higher = max((campaign.get(who, Person) for who in heir.kin.parents), key=lambda one: one.glory)
    share = divide(higher.glory * number(campaign, "inheritance-percent"), 100)
    amount = min(share, number(campaign, "inheritance-limit"))
    yield from _award(heir, amount, f"Inherited from {higher.name}", "inheritance")
    grudges = (item for who in heir.kin.parents for item in campaign.get(who, Person).stats.directed.items())
    for stat, value in sorted(grudges, key=lambda item: -item[1]):
        if not is_obsession(stat) and stat not in heir.stats.directed:
            yield DirectedTraitGained(heir.id, stat, divide(value, 2), inherited=True)


def _spouse_at_birth(campaign: Campaign, parent: Person, heir: Person) -> Person | None:
    """The other parent, where only one spouse was alive and old enough to be it."""
    possible = []
    for who in parent.kin.spouses:
        spouse = campaign.get(who, Person)
        died_before = spouse.died is not None and heir.born is not None and spouse.died < heir.born - 1
        if who != heir.id and not died_before and not is_young_parent(spouse, heir):
            possible.append(spouse)
    return possible[0] if len(possible) == 1 else None
