"""The campaign at a glance: the timeline of years, the roster, and the houses."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from chronicle.engine.state import Campaign, Character, Scene
from chronicle.names import either
from chronicle.pendragon.person import Person
from projections.site.milestones import JOINING, JOINS, Milestone
from projections.site.survey import Survey
from projections.views import family
from projections.views.roster import RosterRow, roster

MOST_MILESTONES, MOST_SCENES = 4, 6


class Year(Struct):
    year: int
    scenes: list[Scene]
    more_scenes: int
    milestones: list[Milestone]


def timeline(survey: Survey) -> list[Year]:
    """Each year with its first scenes, and its weightiest turns in the order that they came."""
    by_year = defaultdict(list)
    for milestone in [*survey.milestones, *(deed for _, deed in survey.deeds.values())]:
        if milestone.weight > 1:
            by_year[milestone.year].append(milestone)
    years = []
    for year in survey.entries:
        chosen = sorted(_joined_together(by_year[year]), key=lambda milestone: -milestone.weight)[:MOST_MILESTONES]
        chosen.sort(key=lambda milestone: survey.when(milestone.entry))
        scenes = survey.scenes[year]
        years.append(Year(year, scenes[:MOST_SCENES], max(len(scenes) - MOST_SCENES, 0), chosen))
    return years


def _joined_together(milestones: list[Milestone]) -> list[Milestone]:
    joinings = [milestone for milestone in milestones if milestone.weight == JOINING]
    if len(joinings) < 2:
        return milestones
    names = either((milestone.text.removesuffix(JOINS) for milestone in joinings), "and")
    return [replace(joinings[0], text=f"{names} join the chronicle"), *(m for m in milestones if m.weight != JOINING)]


class Roster(Struct):
    playing: list[tuple[Character, RosterRow]]
    departed: list[tuple[Character, RosterRow]]
    others: list[Character]


def company(survey: Survey) -> Roster:
    named = {character.name: character for character in survey.campaign.people.values()}
    rows = [(named[row.name], row) for row in roster(survey.campaign)]
    heroes = [(character, row) for character, row in rows if survey.is_hero(character)]
    return Roster(
        [hero for hero in heroes if hero[1].status not in ("dead", "retired")],
        [hero for hero in heroes if hero[1].status in ("dead", "retired")],
        [character for character in survey.campaign.people.values() if not survey.is_hero(character)],
    )


def has_families(campaign: Campaign) -> bool:
    return any(person.kin.spouses or person.kin.children for person in campaign.everyone(Person))


def houses(campaign: Campaign) -> list[family.Branch]:
    """A tree from each founder. One who only married into a house stands in that house's tree."""

    def married_in(knight: Person) -> tuple[bool, bool]:
        return any(campaign.get(spouse, Person).kin.parents for spouse in knight.kin.spouses), knight.npc

    trees = []
    drawn: set[frozenset[int]] = set()
    for founder in sorted((knight for knight in campaign.everyone(Person) if not knight.kin.parents), key=married_in):
        tree = family.tree(campaign, founder.id)
        root = family.Branch(tree.person, tree.unions)
        if not drawn.issuperset(couples := list(_couples(root))):
            drawn.update(couples)
            trees.append(root)
    return trees


def _couples(branch: family.Branch) -> Iterator[frozenset[int]]:
    for union in branch.unions:
        yield frozenset({branch.person.id, (union.partner or branch.person).id})
        for child in union.children:
            yield from _couples(child)


def generations(unions: list[family.Union]) -> int:
    return 1 + max((generations(child.unions) for union in unions for child in union.children), default=0)
