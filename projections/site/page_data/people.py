"""All that one person's page shows."""

from chronicle.engine.state import Character
from chronicle.pendragon.person import Person
from projections.saga.story import Saga
from projections.site.graphs import Graphs
from projections.site.links import Links
from projections.site.page_data.sheet import SheetByYear
from projections.site.survey import Survey
from projections.views import family

GENERATIONS = 3  # of descendants; the page of families has them all


class PersonPage:
    def __init__(self, survey: Survey, who: Character, links: Links, saga: Saga | None) -> None:
        life = survey.lives[who.id]
        self.who = who
        self.saga = saga if saga and saga.told_chapters() else None
        self.turns = survey.milestones_of.get(who.id, [])
        self.knight = knight = who if isinstance(who, Person) else None
        self.sheet = SheetByYear(survey, who, links)
        self.ledger = life.ledger.rows()
        self.purse = life.purse.rows(survey.campaign.name_of)
        self.has_statistics = survey.has_sheet(who)
        self.has_honor = "Honor" in life.kinds
        self.honor = life.honor.rows()
        self.graphs = Graphs(survey, who, links)
        self.tree = None
        if knight and (knight.kin.spouses or knight.kin.children):
            self.tree = family.descendants(survey.campaign, who.id, GENERATIONS)
