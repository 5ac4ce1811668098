"""How things stand between someone and each knight: feelings, meetings and debts."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from chronicle.engine.fold import Moment
from chronicle.engine.state import Campaign, Character, Named
from chronicle.mentions import in_brackets
from events.pendragon.glory import Recalled
from events.pendragon.knights import KinLinked, KnightJoined, SiblingLinked
from events.pendragon.passions import PassionGained
from events.pendragon.rolls import CheckMarked
from events.pendragon.statistics import DirectedTraitGained, ObsessionGained, StatSet
from events.world import Described, ThreadClosed, ThreadOpened
from projections.views.mentions import Mentions
from projections.views.threads import ThreadRow, link

# An entry that begins so names two people without their having met.
_NO_MEETING = (
    *(KnightJoined, KinLinked, SiblingLinked, Described, ThreadOpened, ThreadClosed, Recalled),
    *(StatSet, PassionGained, DirectedTraitGained, ObsessionGained, CheckMarked),
)


class Standing(Struct):
    """How things are between the subject and one knight."""

    id: int
    name: str
    feels: dict[str, int] = {}  # the knight's Passions and Directed Traits toward the subject
    felt: dict[str, int] = {}  # the subject's toward the knight
    meetings: int = 0  # the scenes that they shared, and any entries outside a scene
    last_met: int | None = None
    debts: list[ThreadRow] = []


def standing(
    campaign: Campaign, one: Named, moments: Sequence[Moment], given: Mentions | None, own: list[ThreadRow]
) -> list[Standing]:
    """With each of the players' knights; or, for one of those, with everyone else."""
    is_played = isinstance(one, Character) and not one.npc
    company = [who for who, character in campaign.people.items() if not character.npc]
    # A knight's own feelings may be toward anyone.
    sought = [] if is_played and isinstance(one, Character) and one.feelings() else [one.id, *company]
    mentions = given or Mentions(campaign, *sought)

    def toward(holder: Named) -> dict[int, dict[str, int]]:
        found: dict[int, dict[str, int]] = {}
        for stat, value in holder.feelings().items() if isinstance(holder, Character) else ():
            for span in mentions.spans(in_brackets(stat)):
                found.setdefault(span.id, {})[stat] = value
        return found

    felt, rows = toward(one), []
    met = {} if is_played else _meetings(one, moments, mentions)
    for other in campaign.people.values():
        if other.id == one.id or (other.npc and not is_played):
            continue
        debts = [row for row in own if not row.closed and link(campaign, other.id) in (row.debtor, row.creditor)]
        years = met.get(other.id, {})
        row = Standing(other.id, other.name, toward(other).get(one.id, {}), felt.get(other.id, {}))
        row.meetings, row.last_met, row.debts = len(years), max(years.values(), default=None), debts
        if row.feels or row.felt or row.meetings or row.debts:
            rows.append(row)
    return rows


def _meetings(one: Named, moments: Sequence[Moment], mentions: Mentions) -> dict[int, dict[int, int]]:
    """For each knight, the scenes in which an entry names them both, with their years."""
    met: dict[int, dict[int, int]] = {}
    if one.is_person or one.noun == "foe":
        for moment in moments:
            entry = moment.entry
            if entry.secret or any(isinstance(event, _NO_MEETING) for event in entry.events[:1]):
                continue
            if moment.scene or not entry.winter:
                for who in mentions.in_entry(replace(entry, gm_note="")):
                    met.setdefault(who, {})[moment.scene.entry if moment.scene else entry.number] = entry.year
    return met
