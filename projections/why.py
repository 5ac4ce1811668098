"""Any number on a sheet, traced back to the entries that made it."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from chronicle.engine.fold import Happening, Moment, enter, fold, leave, secret_of, witness
from chronicle.engine.registry import APPLIERS
from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import OPPOSITE
from events.base import people_in
from events.campaign import SecretRevealed
from events.pendragon.honor import HonorLost
from events.pendragon.knights import KnightJoined
from events.pendragon.statistics import StatChanged
from events.pendragon.winter import ExperienceRolled
from projections.glory import Ledger
from projections.numbers import Value, measure
from projections.reading import Reading
from projections.retelling import tell_of
from projections.sheets import sheet_of


class Step(Struct, frozen=True, gc=False):
    """`before` is None where the number first appears, and `after` where it is gone. Only Damage is not a number."""

    entry: int
    year: int
    before: Value
    after: Value
    text: str


def trace(reading: Reading, who: int, stats: Iterable[str]) -> dict[str, list[Step]]:
    """Every change of each, in one walk. Names are exact: as `facts` has them, or `projections.numbers`."""
    steps: dict[str, list[Step]] = {stat: [] for stat in stats}
    ledger = Ledger() if "Glory" in steps and isinstance(reading.latest.people.get(who), Person) else None
    values: dict[str, Value] = {stat: None for stat in steps if not (ledger and stat == "Glory")}
    for campaign, moment in _touching(reading, who):
        for stat, before in values.items():
            if (after := measure(campaign, campaign.people[who], stat)) != before:
                text = _cause(campaign, moment, who, stat)
                steps[stat].append(Step(moment.entry.number, moment.entry.year, before, after, text))
                values[stat] = after
        if ledger:
            for happening in moment.happenings:
                if getattr(happening.event, "who", 0) == who:
                    ledger.add(moment, happening.event)
    if ledger:
        steps["Glory"] = [Step(r.entry, r.year, r.total - r.amount, r.total, r.reason) for r in ledger.rows()]
    return steps


def ever_held(reading: Reading, who: int) -> list[str]:
    """The names of all the numbers that have been on the character's sheet."""
    held: dict[str, int | str] = {}
    for campaign, _ in _touching(reading, who):
        held |= sheet_of(character := campaign.people[who]).facts(campaign, character)
    return [name for name, value in held.items() if isinstance(value, int)]


def _touching(reading: Reading, who: int) -> Iterator[tuple[Campaign, Moment]]:
    """Each event that may move one of the character's numbers, by itself, with the state just after it."""
    campaign = Campaign()
    for entry in reading.entries():
        touching = [
            event
            for event in entry.events
            if type(event) in APPLIERS and (type(event) is SecretRevealed or who in people_in(event))
        ]
        if entry.secret or not touching:
            fold(campaign, (entry,))
            continue
        clock = enter(campaign, entry)
        revealed = secret_of(campaign, entry.events)
        for event in entry.events:
            happenings: list[Happening] = []
            witness(campaign, event, happenings)
            if happenings and event in touching and who in campaign.people:
                yield campaign, Moment(entry, happenings, None if entry.late else campaign.scene, revealed)
        leave(campaign, entry, clock)


def _cause(campaign: Campaign, moment: Moment, who: int, stat: str) -> str:
    entry, event = moment.entry, moment.happenings[-1].event
    if type(event) is KnightJoined:
        return "On joining the chronicle"

    def bare(happening: Happening) -> Happening:
        """The step itself says from what to what."""
        moved = "Honor" if type(happening.event) is HonorLost else getattr(happening.event, "stat", "")
        return Happening(happening.event) if stat in (moved, OPPOSITE.get(moved)) else happening

    own = [bare(happening) for happening in moment.happenings if who in people_in(happening.event)]
    parts = tell_of(who, own, campaign.name_of)
    if type(event) is StatChanged and event.why == "experience":
        rolls = (e for e in entry.events if type(e) is ExperienceRolled and e.stat == event.stat)
        parts[-1] += "".join(f": rolled {roll.die} against {roll.value}" for roll in rolls)
    if type(event) is HonorLost and event.source == "offence" and not moment.revealed:
        parts[-1] += f" ({event.reason})"
    if moment.revealed:
        parts.append(f"Done in secret in {moment.revealed.year} (#{moment.revealed.entry})")
    if moment.scene:
        parts.append(f"Scene: {moment.scene.title}")
    if note := (moment.revealed.note if moment.revealed else "") or entry.note:
        parts.append(f"Note: {note}")
    return ". ".join(parts)
