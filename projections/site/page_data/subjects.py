"""What a page says of any person, place, thing or thread, and the lists in which they are found."""

from itertools import groupby
from typing import NamedTuple

from chronicle.engine.state import Campaign, Character, Named, Scene, Thing
from chronicle.names import untitled
from chronicle.pendragon.estate.state import Possession
from chronicle.pendragon.fights.state import Battle, Foe, Tournament
from chronicle.pendragon.person import Person
from chronicle.world.state import Place, Thread
from projections.reading import Reading
from projections.site import entries
from projections.site.survey import Survey
from projections.views import family, fights
from projections.views.about import profile

MOST_SHOWN = 100  # entries, the latest; the search has them all
# Each index's title, and what it lists.
INDEXES: dict[str, tuple[str, tuple[type[Thing], ...]]] = {
    "places": ("Places", (Place,)),
    "threads": ("Threads", (Thread,)),
    "holdings": ("Holdings", (Possession,)),
    "foes": ("Foes", (Foe, Battle, Tournament)),
}


class Passage(NamedTuple):
    year: int
    scene: Scene | None
    items: list[entries.Part]


class Subject:
    def __init__(self, reading: Reading, survey: Survey, one: Named) -> None:
        campaign, index = survey.campaign, survey.index
        is_hero = isinstance(one, Character) and survey.is_hero(one)
        moments = sorted(index.moments(index.naming(one.id)), key=lambda moment: survey.when(moment.entry.number))
        self.one = one
        self.profile = profile(campaign, one.id, moments, index.mentions)
        self.kind = one.details.kind if isinstance(one, Possession) else self.profile.kind
        self.count = len(index.concerning(one.id))
        # A knight's page tells their life in other ways, and their entries are thousands.
        shown = [] if is_hero else moments[-MOST_SHOWN:]
        self.is_cut = not is_hero and len(moments) > MOST_SHOWN
        self.passages = []
        for (year, scene), its in groupby(shown, lambda moment: (moment.entry.year, moment.scene)):
            if items := [part for moment in its for part in entries.quoted(moment, reading, survey)]:
                self.passages.append(Passage(year, scene, items))
        self.scenes = _scenes_in(survey, one.id) if isinstance(one, Place) else []
        self.tenures = survey.possessions.rows(one.id, campaign.name_of)
        self.battle = fights.battle_view(campaign, one) if isinstance(one, Battle) else None
        self.tournament = fights.tournament_view(campaign, one) if isinstance(one, Tournament) else None
        self.has_secret_numbers = isinstance(one, Foe) and one.numbers is not None


def _scenes_in(survey: Survey, place: int) -> list[tuple[int, Scene]]:
    within = (each for inner in survey.index.places_in(place) for each in survey.scenes_at.get(inner, ()))
    return sorted(within, key=lambda each: survey.when(each[1].entry))


class PersonRow(NamedTuple):
    id: int
    name: str
    alive: bool
    remarks: list[str]


def others(survey: Survey) -> list[PersonRow]:
    """Everyone but the players' own, by name."""
    rows = []
    for one in sorted(survey.campaign.people.values(), key=lambda one: untitled(one.name)):
        if not survey.is_hero(one):
            remarks = [*one.titles, family.years(family.person(one))] if isinstance(one, Person) else [one.system]
            rows.append(PersonRow(one.id, one.name, one.is_alive(), remarks))
    return rows


def listed(campaign: Campaign, key: str) -> list[Thing]:
    return [thing for thing in campaign.story_things() if isinstance(thing, INDEXES[key][1])]
