"""The annal as a year's page sets it: in scenes, and in each knight's Winter steps."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from chronicle.engine.fold import watch
from chronicle.engine.state import Campaign, Scene
from chronicle.pendragon.person import Person
from events.base import Event, people_in
from events.entry import Entry
from projections.reading import Reading
from projections.site import entries, linked_text
from projections.site.entries import Part
from projections.site.survey import Survey, YearPage
from projections.views import annal
from projections.views.annal import Passage, Passages
from projections.views.fights import BattleView, TournamentView


class Round(Struct):
    title: str  # of the fold that holds it; with none, it stands open
    items: list[Part]


class Episode(Struct):
    battle: BattleView | None
    tournament: TournamentView | None
    rounds: list[Round]
    sums_up: bool = True  # of several scenes on one page, only the last has the tally or the bracket


class Block(Struct):
    """A scene, what falls between two, or one knight's Winter."""

    items: list[Part] = []
    episodes: dict[int, Episode] = {}  # by the place among the items at which each begins
    scene: Scene | None = None
    opens: int = 0  # the entry that opens the scene, unless that is on the page before
    date: str = ""
    knight: str = ""

    def runs(self) -> Iterator[list[Part] | Episode]:
        """Its items, with those of a battle or a tournament gathered into it."""
        done = 0
        for start, episode in self.episodes.items():
            yield self.items[done:start]
            yield episode
            done = start + sum(len(each.items) for each in episode.rounds)
        yield self.items[done:]


class YearContents(Struct):
    page: YearPage
    play: list[Block] = []
    has_winter: bool = False
    winter_scenes: list[Block] = []
    winters: dict[int, Block] = {}  # by knight
    winter_rest: Block | None = None

    @property
    def is_blank(self) -> bool:
        told = (each.scene or not item.is_blank for each in self.play for item in each.items)
        return not (self.has_winter or any(told))

    def passages(self) -> list[Block]:
        return [*self.play, *self.winter_scenes, *self.winters.values(), *filter(None, [self.winter_rest])]


def all_contents(reading: Reading, survey: Survey) -> Iterator[YearContents]:
    """Of each page in turn."""
    for page, passages in _by_page(Campaign(), reading.entries(), survey):
        yield _arrange(page, passages, reading, survey)


def contents_of(wanted: YearPage, reading: Reading, survey: Survey) -> YearContents:
    found = (passages for page, passages in _by_page(*reading.since(wanted.year), survey) if page is wanted)
    return _arrange(wanted, next(found, []), reading, survey)


def _by_page(campaign: Campaign, history: Iterator[Entry], survey: Survey) -> Iterator[tuple[YearPage, list[Passage]]]:
    passages = Passages(campaign)
    for page, its_entries in groupby(history, lambda entry: survey.page_of(entry.number)):
        for entry in its_entries:
            passages.add(watch(campaign, entry))
        found = passages.take()
        if page:  # the survey may be an entry or two behind
            yield page, found


def _arrange(year_page: YearPage, passages: list[Passage], reading: Reading, survey: Survey) -> YearContents:
    """The Winter's steps are taken out of their order, and set knight by knight."""
    page = YearContents(year_page)
    latest: dict[int, Episode] = {}

    def parts_of(item: annal.Item) -> list[tuple[int, Part]]:
        return entries.parts_of(item.moment, linked_text.linking(survey.campaign, item.names), reading, survey)

    for passage in passages:
        page.has_winter |= passage.winter
        block = Block(scene=passage.scene, date=passage.date)
        for item in passage.parts:
            if isinstance(item, annal.Episode):
                rounds = [
                    Round(_round_title(item, each.number), [part for one in each.items for _, part in parts_of(one)])
                    for each in item.rounds
                ]
                if item.id in latest:
                    latest[item.id].sums_up = False
                latest[item.id] = block.episodes[len(block.items)] = Episode(item.battle, item.tournament, rounds)
                block.items += [part for each in rounds for part in each.items]
                continue
            for who, part in parts_of(item):
                if not passage.winter or (passage.scene and not who):
                    block.items.append(part)
                else:
                    _winter_block(page, who, item, survey).items.append(part)
        if passage.scene and block.items and passage.items[0].moment.entry.identity == passage.scene.entry:
            block.opens, block.items[0].anchored = block.items[0].number, False  # its heading has the anchor
        if block.items:
            (page.winter_scenes if passage.winter else page.play).append(block)
    return page


def _round_title(episode: annal.Episode, number: int) -> str:
    if episode.tournament:
        return "The bouts, blow by blow"
    return f"Round {number}" if number else ""


def _winter_block(page: YearContents, who: int, item: annal.Item, survey: Survey) -> Block:
    if knight := who or _sole_knight(survey.campaign, item.moment.entry.events):
        if knight not in page.winters:
            page.winters[knight] = Block(knight=linked_text.linking(survey.campaign, item.names)(knight))
        return page.winters[knight]
    page.winter_rest = page.winter_rest or Block()
    return page.winter_rest


def _sole_knight(campaign: Campaign, events: tuple[Event, ...]) -> int:
    """The players' knight, if these events concern just one."""
    people = (campaign.people.get(who) for event in events for who in people_in(event))
    played = {knight.id for knight in people if isinstance(knight, Person) and knight.stats.traits and not knight.npc}
    return played.pop() if len(played) == 1 else 0
