"""The entries on the table, as they come."""

from msgspec import Struct
from msgspec.structs import replace

from events.base import Result
from events.campaign import SceneBegan, WinterBegan, YearOpened
from events.entry import Entry
from events.pendragon.glory import GloryAwarded
from events.pendragon.honor import HonorLost
from events.pendragon.wounds import Wounded
from projections.render.entries import phase_of
from projections.views.annal import Item
from projections.wording import describe
from ui.web.live import Sight

LOOKS = {"turn": (SceneBegan, YearOpened, WinterBegan), "woe": (HonorLost, Wounded), "glory": (GloryAwarded,)}


class Line(Struct):
    number: int
    text: list[str]
    look: str
    marks: list[str]  # who made it, and with whose dice
    secret: bool


def feed(sight: Sight) -> list[Line]:
    """The latest first."""
    return [
        _line(sight, item)
        for item in reversed(sight.recent)
        if item.moment.happenings or item.moment.entry.secret or item.moment.entry.note
    ]


def _line(sight: Sight, item: Item) -> Line:
    moment, entry = item.moment, item.moment.entry
    without_dice = replace(moment, entry=replace(entry, dice=()))
    text = describe(without_dice, lambda who: item.names.get(who) or sight.campaign.name_of(who))
    marks = [entry.by] if entry.by else []
    for by, words in ("table", "own dice"), ("program", "the program’s dice"):
        if faces := [str(die.value) for die in entry.dice if die.by == by]:
            marks.append(f"{words}: {', '.join(faces)}")
    if entry.amends:
        marks.append("amended")
    elif entry.late or entry.after:
        marks.append(f"late, {phase_of(entry)}")
    return Line(entry.number, text, _look(entry), marks, entry.secret)


def _look(entry: Entry) -> str:
    for look, kinds in LOOKS.items():
        if any(isinstance(event, kinds) for event in entry.events):
            return look
    results = {roll.result for event in entry.events if (roll := getattr(event, "roll", None))}
    if Result.CRITICAL in results:
        return "glory"
    return "woe" if Result.FUMBLE in results else ""
