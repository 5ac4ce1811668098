"""The annal: entries in their scenes, and how each knight stood before and after a year."""

from msgspec import Struct

from chronicle import calendar
from chronicle.engine.fold import Moment, apply, watch
from chronicle.engine.state import Campaign, Scene
from chronicle.pendragon.fights.state import Battle, Tournament, open_battle, open_tournament
from events.base import people_in
from events.entry import Entry
from events.pendragon import fights
from events.pendragon.glory import Recalled
from events.pendragon.knights import KnightJoined, Renamed
from events.pendragon.winter import ChildBorn
from projections.reading import Reading
from projections.views.fights import BattleView, TournamentView, battle_view, tournament_view
from projections.views.sheet import values_of
from projections.views.sheet.model import Values

_OF_THE_FIELD = (
    *(fights.BattleBegan, fights.RoundBegan, fights.BattleEnded, fights.TournamentBegan, fights.InTournament),
    *(fights.Exchanged, fights.Defeated, fights.Captured),
)


class Item(Struct, gc=False):
    moment: Moment
    names: dict[int, str]  # of those in it, as they were called when it began


class Round(Struct):
    number: int  # 0 for all of a tournament, and for what comes before a battle's first round or with its end
    items: list[Item] = []


class Episode(Struct):
    """A battle or a tournament, or as much of it as is in one scene. The view is as its last entry there left it."""

    battle: BattleView | None = None
    tournament: TournamentView | None = None
    rounds: list[Round] = []

    @property
    def id(self) -> int:
        view = self.battle or self.tournament
        return view.id if view else 0


class Passage(Struct):
    """A scene; or with none, what stands between scenes, or the Winter."""

    scene: Scene | None
    winter: bool
    date: str  # only in a year whose days were counted
    items: list[Item] = []  # all of them
    parts: list[Item | Episode] = []  # the same, with those of a battle or a tournament gathered into it


class Standing(Struct):
    name: str
    joined: bool  # in this year, so that `before` is how they arrived
    before: Values
    after: Values


class Annal(Struct):
    campaign: Campaign  # at the year's end
    closed: bool
    passages: list[Passage]
    knights: list[Standing]


class Names:
    """Everyone as they were called when an entry began, so that a renaming reads from the old name to the new."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._known = {who: character.name for who, character in campaign.people.items()}

    def at(self, moment: Moment) -> dict[int, str]:
        """Give it each moment of a walk in turn."""
        names = {}
        renamed = {each.event.who for each in moment.happenings if type(each.event) is Renamed}
        for happening in moment.happenings:
            for who in people_in(happening.event):
                today = self._campaign.name_of(who)
                if who not in names:
                    names[who] = self._known.get(who, today) if who in renamed else today
                self._known[who] = today
        return names


class Passages:
    """Give it each moment of a walk in turn. `campaign` is the walk's own."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._names = campaign, Names(campaign)
        self._found: list[Passage] = []
        self._nameless: set[int] = set()  # children born in these passages
        self.first_names: dict[int, str] = {}  # that those have been given since

    def add(self, moment: Moment) -> None:
        found, campaign, in_winter = self._found, self._campaign, moment.entry.winter
        names = self._names.at(moment)
        if self._is_only_a_naming(moment):
            return
        if not found or (found[-1].scene, found[-1].winter) != (moment.scene, in_winter):
            date = calendar.date_text(campaign.clock) if campaign.counts_days and not in_winter else ""
            found.append(Passage(moment.scene, in_winter, date if moment.scene else ""))
        item = Item(moment, names)
        found[-1].items.append(item)
        field = _ended_in(campaign, moment) or open_battle(campaign) or open_tournament(campaign)
        if field and (_is_fought(moment) or _goes_on(found[-1], field)):
            self._gather(found[-1].parts, item, field)
        else:
            found[-1].parts.append(item)

    def _is_only_a_naming(self, moment: Moment) -> bool:
        """A child who is named in the year of birth has had that name from the start."""
        named = False
        for event in (happening.event for happening in moment.happenings):
            if type(event) is ChildBorn and not event.named:
                self._nameless.add(event.who)
            elif type(event) is Renamed and event.who in self._nameless:
                self._nameless.remove(event.who)
                self.first_names[event.who], named = event.name, True
                for item in (item for passage in self._found for item in passage.items if event.who in item.names):
                    item.names[event.who] = event.name
        return named and len(moment.happenings) == 1 and not (moment.entry.note or moment.entry.gm_note)

    def _gather(self, parts: list[Item | Episode], item: Item, field: Battle | Tournament) -> None:
        episode = parts[-1] if parts else None
        if not (isinstance(episode, Episode) and episode.id == field.id):
            parts.append(episode := Episode())
        number = 0
        if isinstance(field, Battle):
            episode.battle, number = battle_view(self._campaign, field), 0 if field.outcome else field.round
        else:
            episode.tournament = tournament_view(self._campaign, field)
        if not episode.rounds or episode.rounds[-1].number != number:
            episode.rounds.append(Round(number))
        episode.rounds[-1].items.append(item)

    def take(self) -> list[Passage]:
        """Those since the last time."""
        found, self._found, self._nameless = self._found, [], set()
        return found


def _ended_in(campaign: Campaign, moment: Moment) -> Battle | Tournament | None:
    for happening in moment.happenings:
        if type(happening.event) is fights.BattleEnded:
            return campaign.thing(happening.event.thing, Battle)
        if type(happening.event) is fights.TournamentEnded:
            return campaign.thing(happening.event.thing, Tournament)
    return None


def _is_fought(moment: Moment) -> bool:
    """In a later scene, a battle that is still open takes nothing in until the fighting starts again."""
    return any(isinstance(happening.event, _OF_THE_FIELD) for happening in moment.happenings)


def _goes_on(passage: Passage, field: Battle | Tournament) -> bool:
    last = passage.parts[-1] if passage.parts and not passage.winter else None
    return isinstance(last, Episode) and last.id == field.id


def annal(reading: Reading, who: int = 0) -> Annal:
    """Of the reading's last year: everyone's, or what concerns one character."""
    campaign, entries = reading.since(reading.year or reading.latest.year)
    before = {each: values_of(campaign, character) for each, character in campaign.people.items()}
    passages = Passages(campaign)
    for entry in entries:
        moment = watch(campaign, entry)
        before |= _arrivals(campaign, entry)
        is_prologue = entry.events and type(entry.events[0]) is Recalled  # which is of earlier years
        if not is_prologue and (not who or _concerns(moment, who)):
            passages.add(moment)
    standings = []
    for character in [campaign.people[who]] if who else campaign.people.values():
        was, now = before.get(character.id, {}), values_of(campaign, character)
        if character.id in passages.first_names:
            was = was | {"Name": passages.first_names[character.id]}
        if who or character.in_play or was != now:
            standings.append(Standing(character.name, character.joined == campaign.year, was, now))
    return Annal(campaign, campaign.year < reading.latest.year, passages.take(), standings)


def _arrivals(campaign: Campaign, entry: Entry) -> dict[int, Values]:
    """A knight is taken from their sheet, before what the same entry gives them by inheritance or marriage."""
    arrived = {who: values_of(campaign, campaign.people[who]) for who in entry.ids if who in campaign.people}
    for event in entry.events:
        if type(event) is KnightJoined:
            bare = Campaign(year=entry.year)
            apply(bare, event)
            arrived[event.who] = values_of(bare, bare.people[event.who])
    return arrived


def _concerns(moment: Moment, who: int) -> bool:
    events = (*moment.entry.events, *(moment.revealed.events if moment.revealed else ()))
    return any(who in people_in(event) for event in events)
