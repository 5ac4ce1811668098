"""The houses, each drawn once however tangled they are, and no tree so deep that it cannot be read."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person
from projections.views import family

GENERATIONS = 6  # below the head of one tree


class House(NamedTuple):
    root: family.Branch
    is_continued: bool  # from a tree above


def has_families(campaign: Campaign) -> bool:
    return any(map(_has_household, campaign.everyone(Person)))


def houses(campaign: Campaign) -> Iterator[House]:
    """A tree from each founder. One who only married into a house stands in that house's tree."""

    def married_in(knight: Person) -> tuple[bool, bool]:
        return any(campaign.get(spouse, Person).kin.parents for spouse in knight.kin.spouses), knight.npc

    seen: set[int] = set()
    for founder in sorted((knight for knight in campaign.everyone(Person) if not knight.kin.parents), key=married_in):
        if seen.issuperset([*founder.kin.spouses, *founder.kin.children]):
            continue
        heads = deque([founder.id])
        while heads:
            head = heads.popleft()
            seen.discard(head)
            root = family.descendants(campaign, head, GENERATIONS, seen)
            heads.extend(_cut_off(campaign, root, GENERATIONS))
            yield House(root, head != founder.id)


def generations(branch: family.Branch) -> int:
    """How many boxes wide its tree is. Each of several partners takes one of their own."""
    below = (generations(child) for union in branch.unions for child in union.children)
    return 1 + max(below, default=0) + (1 if len(branch.unions) > 1 else 0)


def _has_household(person: Person) -> bool:
    return bool(person.kin.spouses or person.kin.children)


def _cut_off(campaign: Campaign, branch: family.Branch, left: int) -> Iterator[int]:
    if not left and not branch.repeated and campaign.get(branch.person.id, Person).kin.children:
        yield branch.person.id
    for union in branch.unions:
        for child in union.children:
            yield from _cut_off(campaign, child, left - 1)
