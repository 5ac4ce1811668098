"""All that one person's page shows."""

from itertools import groupby

from msgspec import Struct

from chronicle.engine.state import Character
from chronicle.pendragon.person import Person
from projections.saga.story import Saga
from projections.site.graphs import Graphs
from projections.site.links import Links
from projections.site.sheet import SheetByYear
from projections.site.survey import Survey
from projections.views import family
from projections.views.ledgers import glory


class GloryYear(Struct):
    year: int
    rows: list[glory.GloryRow]
    gained: int
    greatest: glory.GloryRow
    anchored: bool  # a prologue can come back to a year


def ledger_years(ledger: list[glory.GloryRow]) -> list[GloryYear]:
    found, seen = [], set()
    for year, of_year in groupby(ledger, lambda row: row.year):
        rows = list(of_year)
        greatest = max(rows, key=lambda row: row.amount)
        found.append(GloryYear(year, rows, sum(row.amount for row in rows), greatest, year not in seen))
        seen.add(year)
    return found


class PersonPage:
    def __init__(self, survey: Survey, who: Character, links: Links, saga: Saga | None) -> None:
        life = survey.lives[who.id]
        self.who, self.saga, self.turns = (
            who,
            saga if saga and saga.chapters else None,
            survey.milestones_of.get(who.id, []),
        )
        self.knight = knight = who if isinstance(who, Person) else None
        self.sheet = SheetByYear(survey, who, links) if survey.has_sheet(who) else None
        self.ledger = life.ledger.rows()
        self.has_honor = "Honor" in life.kinds
        self.honor = life.honor.rows()
        self.graphs = Graphs(survey, who, links)
        self.tree = family.tree(survey.campaign, who.id) if knight and _has_kin(knight) else None


def _has_kin(knight: Person) -> bool:
    return bool(knight.kin.parents or knight.kin.spouses or knight.kin.children)
