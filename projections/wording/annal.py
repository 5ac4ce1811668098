"""An annal in the log's words, with its routine rolls folded away. This is what `year` gives, as text and as JSON."""

from msgspec import Struct
from msgspec.structs import replace

from chronicle.engine.fold import Happening
from chronicle.engine.state import Campaign
from events.base import Event, Result
from events.campaign import CampaignBegan, SceneBegan, TimePassed, WinterBegan, YearOpened
from events.corrections import Struck
from events.pendragon import fights, rolls, winter
from events.pendragon.estate import HorseWintered
from events.pendragon.passions import InspirationEnded
from projections.views.annal import Annal, Episode, Item, Standing
from projections.views.fights import BattleView, TournamentView
from projections.wording import describe, tell

_IN_HEADINGS = (CampaignBegan, YearOpened, SceneBegan, TimePassed, WinterBegan, Struck)
_PLAIN_ROLLS = (
    *(rolls.TraitRolled, rolls.SkillRolled, rolls.PassionRolled),
    *(rolls.CharacteristicRolled, rolls.ObsessionRolled, rolls.FoeRolled, fights.FoeRolledAgainst),
)
_WINTER_ROLLS = (
    *(winter.ExperienceRolled, winter.Aged, winter.AgingLossRolled),
    *(winter.FrailtyRolled, winter.ChildbirthRolled, winter.SurvivalRolled),
)
_UNEVENTFUL = (winter.StepTaken, winter.TrainingSkipped, winter.ChildbirthDeclined, InspirationEnded)
_SUMMED_UP_IN_A_BATTLE = (
    *(fights.BattleBegan, fights.RoundBegan, fights.BattleEnded),
    *(fights.Exchanged, fights.Defeated, fights.Captured),
)
_SUMMED_UP_IN_A_TOURNAMENT = (fights.TournamentBegan, fights.InTournament, fights.Exchanged)


class ToldEntry(Struct, gc=False):
    entry: int
    text: tuple[str, ...]
    late: bool


class ToldRound(Struct):
    number: int  # 0 for a tournament, and for what comes before a battle's first round or with its end
    entries: list[ToldEntry] = []


class ToldEpisode(Struct):
    """A battle or a tournament. It stands before the scene's entry at `place`."""

    place: int
    battle: BattleView | None
    tournament: TournamentView | None
    rounds: list[ToldRound] = []


class ToldScene(Struct):
    """Or the Winter, or what stands between scenes, which has no title."""

    title: str
    entry: int | None = None  # that began it
    place: str = ""
    date: str = ""
    winter: bool = False
    entries: list[ToldEntry] = []
    folded: int = 0  # routine rolls
    episodes: list[ToldEpisode] = []  # whose entries are their own


class ToldYear(Struct):
    title: str
    year: int
    closed: bool
    scenes: list[ToldScene]
    knights: list[Standing]


def told(annal: Annal, unfold: bool = False) -> ToldYear:
    scenes = []
    for passage in annal.passages:
        if at := passage.scene:
            scene = ToldScene(at.title, at.entry, at.place, passage.date, passage.winter)
        else:
            scene = ToldScene("The Winter Phase" if passage.winter else "", winter=passage.winter)
        for part in passage.parts:
            if isinstance(part, Episode):
                scene.episodes.append(_episode(scene, part, annal.campaign, unfold))
            else:
                scene.entries += _entry(scene, part, annal.campaign, unfold)
        if scene.entries or scene.episodes or scene.folded or scene.entry:
            scenes.append(scene)
    return ToldYear(annal.campaign.title, annal.campaign.year, annal.closed, scenes, annal.knights)


def _episode(scene: ToldScene, episode: Episode, campaign: Campaign, unfold: bool) -> ToldEpisode:
    """Its tally or bracket stands for the fighting, so folded it keeps only what else happened."""
    told_episode = ToldEpisode(len(scene.entries), episode.battle, episode.tournament)
    summed_up = _SUMMED_UP_IN_A_BATTLE if episode.battle else _SUMMED_UP_IN_A_TOURNAMENT
    for each in episode.rounds:
        entries = []
        for item in each.items:
            entry, events = item.moment.entry, [happening.event for happening in item.moment.happenings]
            knight_lost = any(type(event) is fights.Captured and event.by_foe for event in events)
            is_fighting = any(isinstance(event, summed_up) for event in events)
            if unfold or entry.note or entry.gm_note or knight_lost or not is_fighting:
                entries += _entry(scene, item, campaign, unfold)
            else:
                scene.folded += sum(isinstance(event, _PLAIN_ROLLS) for event in events)
        if entries:
            told_episode.rounds.append(ToldRound(each.number, entries))
    return told_episode


def is_routine(event: Event) -> bool:
    """A plain success or failure, or a contest that nobody won."""
    if isinstance(event, _PLAIN_ROLLS):
        compelled = isinstance(event, rolls.ObsessionRolled) and event.roll.succeeded
        return event.roll.result in (Result.SUCCESS, Result.FAILURE) and not compelled
    if isinstance(event, fights.Exchanged):
        return event.outcome == "neither"
    return isinstance(event, rolls.ContestDecided) and event.outcome in ("tie", "neither")


def _is_winter_roll(event: Event) -> bool:
    """One that is no news in itself."""
    return isinstance(event, _WINTER_ROLLS) or (isinstance(event, HorseWintered) and event.fate == "lives")


def _without(happenings: list[Happening], kinds: tuple[type, ...]) -> list[Happening]:
    return [happening for happening in happenings if not isinstance(happening.event, kinds)]


def _entry(scene: ToldScene, item: Item, campaign: Campaign, unfold: bool) -> list[ToldEntry]:
    """None, if it is folded away and counted in the scene, or has nothing to say."""
    moment, entry = item.moment, item.moment.entry

    def name(who: int) -> str:
        return item.names.get(who) or campaign.name_of(who)

    shown, annotated = _without(moment.happenings, _IN_HEADINGS), entry.note or entry.gm_note or entry.secret
    if not unfold:
        if not annotated and all(is_routine(happening.event) for happening in shown):
            scene.folded += len(shown) - len(_without(shown, _PLAIN_ROLLS))
            return []
        scene.folded += sum(_is_winter_roll(happening.event) for happening in shown)
        shown = [happening for happening in _without(shown, _UNEVENTFUL) if not _is_winter_roll(happening.event)]
    if entry.secret or tell(shown, name):
        text = describe(replace(moment, entry=entry if unfold else replace(entry, dice=()), happenings=shown), name)
    else:  # only its notes, without the "Nothing changes" that comes first
        text = describe(replace(moment, entry=replace(entry, dice=(), why=""), happenings=[]), name)[1:]
    return [ToldEntry(entry.number, tuple(text), entry.late or bool(entry.after))] if text else []
