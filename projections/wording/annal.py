"""An annal in the log's words, with its routine rolls folded away. This is what `year` gives, as text and as JSON."""

from msgspec import Struct
from msgspec.structs import replace

from chronicle.engine.fold import Happening
from chronicle.engine.state import Campaign
from events.base import Event, Result
from events.campaign import CampaignBegan, SceneBegan, TimePassed, WinterBegan, YearOpened
from events.corrections import Struck
from events.pendragon import rolls, winter
from events.pendragon.passions import InspirationEnded
from projections.views.annal import Annal, Item, Standing
from projections.wording import describe, tell

_IN_HEADINGS = (CampaignBegan, YearOpened, SceneBegan, TimePassed, WinterBegan, Struck)
_PLAIN_ROLLS = (
    *(rolls.TraitRolled, rolls.SkillRolled, rolls.PassionRolled),
    *(rolls.CharacteristicRolled, rolls.ObsessionRolled, rolls.FoeRolled),
)
_WINTER_ROLLS = (
    *(winter.ExperienceRolled, winter.Aged, winter.AgingLossRolled),
    *(winter.FrailtyRolled, winter.ChildbirthRolled, winter.SurvivalRolled),
)
_UNEVENTFUL = (*_WINTER_ROLLS, winter.StepTaken, winter.TrainingSkipped, winter.ChildbirthDeclined, InspirationEnded)


class ToldEntry(Struct, gc=False):
    entry: int
    text: tuple[str, ...]
    late: bool


class ToldScene(Struct):
    """Or the Winter, or what stands between scenes, which has no title."""

    title: str
    entry: int | None = None  # that began it
    place: str = ""
    date: str = ""
    winter: bool = False
    entries: list[ToldEntry] = []
    folded: int = 0  # routine rolls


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
        for item in passage.items:
            _add(scene, item, annal.campaign, unfold)
        if scene.entries or scene.folded or scene.entry:
            scenes.append(scene)
    return ToldYear(annal.campaign.title, annal.campaign.year, annal.closed, scenes, annal.knights)


def is_routine(event: Event) -> bool:
    """A plain success or failure, or a contest that nobody won."""
    if isinstance(event, _PLAIN_ROLLS):
        compelled = isinstance(event, rolls.ObsessionRolled) and event.roll.succeeded
        return event.roll.result in (Result.SUCCESS, Result.FAILURE) and not compelled
    return isinstance(event, rolls.ContestDecided) and event.outcome in ("tie", "neither")


def _without(happenings: list[Happening], kinds: tuple[type, ...]) -> list[Happening]:
    return [happening for happening in happenings if not isinstance(happening.event, kinds)]


def _add(scene: ToldScene, item: Item, campaign: Campaign, unfold: bool) -> None:
    moment, entry = item.moment, item.moment.entry

    def name(who: int) -> str:
        return item.names.get(who) or campaign.name_of(who)

    shown, annotated = _without(moment.happenings, _IN_HEADINGS), entry.note or entry.gm_note or entry.secret
    if not unfold:
        if not annotated and all(is_routine(happening.event) for happening in shown):
            scene.folded += len(shown) - len(_without(shown, _PLAIN_ROLLS))
            return
        scene.folded += len(shown) - len(_without(shown, _WINTER_ROLLS))
        shown = _without(shown, _UNEVENTFUL)
    if entry.secret or tell(shown, name):
        text = describe(replace(moment, entry=entry if unfold else replace(entry, dice=()), happenings=shown), name)
    else:
        text = describe(replace(moment, entry=replace(entry, dice=(), why=""), happenings=[]), name)[1:]
    if text:
        scene.entries.append(ToldEntry(entry.number, tuple(text), entry.late or bool(entry.after)))
