"""Squires, knighting, titles, marriage and heirs."""

from collections.abc import Generator

from chronicle.arithmetic import divide
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.knight import Knight, is_obsession
from chronicle.pendragon.rules.glory import require_one_deed
from chronicle.pendragon.rules.knights import joining, renaming
from chronicle.pendragon.rules.rating import living
from chronicle.pendragon.tables import STATIONS
from chronicle.refusal import Nonsense, Refusal
from chronicle.state import Campaign
from chronicle.table import Events, Table, rule
from events.base import Event
from events.pendragon.glory import GloryAwarded, Source
from events.pendragon.knights import (
    Dub,
    GrantTitle,
    HeirNamed,
    KinLinked,
    Knighted,
    LinkKin,
    Married,
    Marry,
    NameHeir,
    Sheet,
    SquireTaken,
    TakeSquire,
    TitleGranted,
)
from events.pendragon.statistics import DirectedTraitGained


def _award(knight: Knight, amount: int, reason: str, source: Source) -> Events:
    if amount > 0 and knight.noble:
        yield GloryAwarded(knight.id, amount, reason, source)


def _other(table: Table, knight: Knight, other: int | Sheet) -> Generator[Event, None, Knight]:
    """Someone named for the first time joins, without Statistics."""
    if isinstance(other, Sheet):
        joined = joining(table, other)
        yield joined
        other = joined.who
    if other == knight.id:
        raise Refusal(f"That names {knight.name} twice. Name another person.")
    return table.campaign.get(other, Knight)


def living_spouses(campaign: Campaign, knight: Knight) -> list[Knight]:
    return [spouse for who in knight.spouses if not (spouse := campaign.get(who, Knight)).dead]


def ancestors(campaign: Campaign, knight: Knight) -> set[int]:
    return {up for who in knight.parents for up in (who, *ancestors(campaign, campaign.get(who, Knight)))}


@rule
def take_squire(table: Table, action: TakeSquire) -> Events:
    knight = living(table, action.who)
    squire = yield from _other(table, knight, action.squire)
    if squire.id in knight.squires:
        raise Refusal(f"{squire.name} is the squire of {knight.name} already.")
    if STATIONS[living(table, squire.id).station] >= STATIONS["knight"] and squire.station != "lady":
        table.unless_forced(f"{squire.name} is a {squire.station}, and past being a squire.")
    yield SquireTaken(knight.id, squire.id)


@rule
def dub(table: Table, action: Dub) -> Events:
    """Knighting gives its Glory, and a hundredth of the lord's."""
    knight = living(table, action.who)
    if knight.station != "lady" and STATIONS[knight.station] >= STATIONS["knight"]:
        table.unless_forced(f"{knight.name} is a {knight.station} already, and knighting gives its Glory once.")
    lord = (yield from _other(table, knight, action.lord)) if action.lord else None
    yield Knighted(knight.id, action.lord, action.lord_name)
    yield from renaming(table, knight, action.name)
    amount = number(table.campaign, "knighting-glory") + divide(lord.glory if lord else action.lord_glory, 100)
    by = lord.name if lord else action.lord_name
    yield from _award(knight, amount, f"Knighted by {by}" if by else "Knighted", "knighting")


@rule
def grant_title(table: Table, action: GrantTitle) -> Events:
    knight = living(table, action.who)
    require_one_deed(table, action.glory)
    yield TitleGranted(knight.id, action.title, action.station)
    yield from renaming(table, knight, action.name)
    yield from _award(knight, action.glory, action.title, "title")


@rule
def marry(table: Table, action: Marry) -> Events:
    """Each gains a quarter of the Glory that the other had."""
    knight = living(table, action.who)
    spouse = yield from _other(table, knight, action.spouse)
    if spouse.id in knight.spouses:
        raise Nonsense(f"{knight.name} and {spouse.name} are married already. `chronicle family` shows the tree.")
    for one in knight, living(table, spouse.id):
        for other in living_spouses(table.campaign, one):
            table.unless_forced(f"{one.name} is married to {other.name}, who is alive.")
    limit = number(table.campaign, "marriage-glory-limit")
    shares = [(one, min(divide(other.glory, 4), limit), other) for one, other in ((knight, spouse), (spouse, knight))]
    yield Married(knight.id, spouse.id)
    for one, amount, other in shares:
        yield from _award(one, amount, f"Married {other.name}", "marriage")


@rule
def link_kin(table: Table, action: LinkKin) -> Events:
    knight = table.campaign.get(action.who, Knight)
    other = yield from _other(table, knight, action.other)
    if other.id in (knight.spouses if action.tie == "spouse" else knight.parents):
        raise Refusal(f"{other.name} is the {action.tie} of {knight.name} already.")
    if action.tie == "parent":
        _require_parent(table, knight, other)
    yield KinLinked(knight.id, action.tie, other.id)


def _require_parent(table: Table, child: Knight, parent: Knight) -> None:
    if child.id in ancestors(table.campaign, parent):
        raise Nonsense(f"{parent.name} descends from {child.name}, so cannot be the parent. Name the child first.")
    if child.born is not None and parent.born is not None and child.born <= parent.born:
        table.unless_forced(f"{parent.name}, born in {parent.born}, is no older than {child.name}.")
    if len(child.parents) >= 2:
        table.unless_forced(f"{child.name} has two parents already.")


@rule
def name_heir(table: Table, action: NameHeir) -> Events:
    """An heir has a share of the higher parent's Glory, and half of each Directed Trait, but no Obsession."""
    campaign = table.campaign
    parent = campaign.get(action.parent, Knight)
    if action.child and not living(table, action.child).npc:
        raise Refusal(f"{campaign.name_of(action.child)} is in play already. `chronicle knight kin` links the family.")
    joined = joining(table, action.sheet, action.child)
    yield joined
    heir = campaign.get(joined.who, Knight)
    yield HeirNamed(heir.id, parent.id)
    if len(heir.parents) == 1 and (spouse := _spouse_at_birth(campaign, parent, heir)):
        yield KinLinked(heir.id, "parent", spouse.id)
    higher = max((campaign.get(who, Knight) for who in heir.parents), key=lambda one: one.glory)
    share = divide(higher.glory * number(campaign, "inheritance-percent"), 100)
    amount = min(share, number(campaign, "inheritance-limit"))
    yield from _award(heir, amount, f"Inherited from {higher.name}", "inheritance")
    grudges = (item for who in heir.parents for item in campaign.get(who, Knight).directed.items())
    for stat, value in sorted(grudges, key=lambda item: -item[1]):
        if not is_obsession(stat) and stat not in heir.directed:
            yield DirectedTraitGained(heir.id, stat, divide(value, 2), inherited=True)


def _spouse_at_birth(campaign: Campaign, parent: Knight, heir: Knight) -> Knight | None:
    """The other parent, where only one spouse was alive to be it."""
    spouses = [campaign.get(who, Knight) for who in parent.spouses if who != heir.id]
    alive = [
        spouse for spouse in spouses if None in (spouse.died, heir.born) or (spouse.died or 0) >= (heir.born or 0) - 1
    ]
    return alive[0] if len(alive) == 1 else None
