"""The campaign at a glance: the timeline of years, and the roster."""

from collections import defaultdict

from msgspec import Struct
from msgspec.structs import replace

from chronicle.engine.state import Character, Scene
from chronicle.names import either
from projections.site.milestones import JOINING, JOINS, Milestone
from projections.site.survey import Survey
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
    others: int


def company(survey: Survey) -> Roster:
    rows = [(survey.campaign.people[row.id], row) for row in roster(survey.campaign)]
    heroes = [(character, row) for character, row in rows if survey.is_hero(character)]
    return Roster(
        [(hero, row) for hero, row in heroes if row.group != "departed"],
        [(hero, row) for hero, row in heroes if row.group == "departed"],
        len(rows) - len(heroes),
    )
