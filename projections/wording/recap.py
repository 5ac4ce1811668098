"""An entry as it would be told a week later: the deed, with no dice or arithmetic."""

from collections.abc import Iterator
from enum import IntEnum

from chronicle.engine.fold import Happening, Moment
from chronicle.money import money_text
from chronicle.names import capital, either
from events import campaign, corrections, elric, errantry, players, runequest, saga, world
from events.base import About, Event, Result
from events.pendragon import (
    afflictions,
    estate,
    fights,
    glory,
    honor,
    knights,
    passions,
    rolls,
    statistics,
    tables,
    winter,
    wounds,
)
from projections.wording import Namer, as_recorded, tell


class Weight(IntEnum):
    """Where a recap has no room for all, the lightest goes first."""

    UNTOLD = 0
    PASSING = 1
    DEED = 2
    TURNING_POINT = 3


_UNTOLD = (
    *(campaign.CampaignBegan, campaign.SceneBegan, campaign.TimePassed, campaign.WinterBegan, campaign.YearOpened),
    *(campaign.HouseRuleChanged, campaign.SecretRevealed, corrections.Struck, knights.KnightEdited),
    *(world.EveningBegan, world.WentAway, world.CameBack, world.Hidden, world.PlaceAdded, world.Described),
    *(rolls.FoeRolled, fights.FoeRolledAgainst, rolls.CheckMarked, passions.InspirationEnded),
    *(glory.Recalled, glory.StandingGlorySet),
    *(statistics.StatSet, statistics.StatChanged, statistics.ObsessionThreatened, honor.IdealAllowed),
    *(wounds.Healed, wounds.Rested, afflictions.CareGiven, afflictions.CareStopped, afflictions.AfflictionLoomed),
    *(estate.UpkeepSet, estate.ThingChanged, estate.HorseWintered, estate.SquireSchooled, wounds.FirstAidGiven),
    *(fights.FoeAdded, fights.FoeEdited, fights.Exchanged, fights.KnightHit, fights.FoeHit, fights.KnockedDown),
    *(fights.BattleBegan, fights.RoundBegan, fights.TournamentBegan, fights.TournamentEntered, fights.BracketDrawn),
    *(tables.TableAdded, tables.TableRemoved, tables.DiceRolled, saga.Retold, saga.TellingRestored),
    *(players.PlayerSeated, players.PlayerRemoved, errantry.EncounterDealt, elric.PersonalitySet, elric.TraitChecked),
    *(elric.ResistanceRolled, elric.TraitConflictRolled, elric.TraitPractised, elric.TraitGrowthRolled),
    *(runequest.SourcesSet, runequest.VirtueChecked, runequest.VirtueRolled, runequest.ResultShifted),
    *(winter.StepTaken, winter.WinterDeferred, winter.ExperienceRolled, winter.TrainingSkipped, winter.PrestigeSpent),
    *(winter.Aged, winter.AgingLossRolled, winter.FrailtyRolled),
    *(winter.ChildbirthDeclined, winter.MadeBarren, winter.SurvivalRolled),
)
_PASSING = (
    *(passions.Inspired, afflictions.CureTried, afflictions.AfflictionEnded, afflictions.AfflictionProlonged),
    *(knights.KinLinked, knights.SiblingLinked, knights.Renamed, world.ThreadOpened, world.ThreadPutOff),
    *(estate.MoneyChanged, winter.CircumstancesTold, fights.BoutDecided, tables.TableRolled),
)
_TURNING_POINTS = (
    *(knights.KnightDied, knights.KnightRetired, knights.Married, knights.Knighted, knights.TitleGranted),
    *(knights.HeirNamed, knights.PlaceTakenUp, winter.ChildBorn, world.ThreadClosed, world.Introduced),
    *(honor.Sentenced, honor.CastOut, honor.IdealWon, honor.IdealLost, afflictions.AfflictionBegan),
    *(fights.Captured, fights.BattleEnded, fights.TournamentEnded),
)


def weight_of(event: Event) -> Weight:
    """A kind that is named nowhere here is a deed."""
    match event:
        case rolls.Rolled():
            return Weight.PASSING if event.roll.result in (Result.CRITICAL, Result.FUMBLE) else Weight.UNTOLD
        case rolls.ContestDecided():
            is_between_two = event.foe or event.other not in (0, event.who)
            return Weight.PASSING if is_between_two and event.outcome not in ("tie", "neither") else Weight.UNTOLD
        case glory.GloryAwarded():
            return Weight.DEED if event.source == "deed" else Weight.UNTOLD
        case estate.MoneyChanged() if event.source != "deed" or event.other:
            return Weight.UNTOLD
        case estate.ThingGained(how="inheritance") | estate.ThingLost(how="inheritance" | "gift"):
            return Weight.UNTOLD
        case estate.ThingGained() if not event.other and event.details.kind != "manor":
            return Weight.PASSING
        case knights.KnightJoined() if event.sheet.npc:
            return Weight.PASSING
        case wounds.Wounded():
            return Weight.DEED if event.major else Weight.PASSING
    if isinstance(event, _UNTOLD):
        return Weight.UNTOLD
    if isinstance(event, _TURNING_POINTS):
        return Weight.TURNING_POINT
    return Weight.PASSING if isinstance(event, _PASSING) else Weight.DEED


def retold(moment: Moment, name: Namer) -> tuple[str, Weight]:
    """One line, with its note; and how much it matters."""
    entry, revealed = moment.entry, moment.revealed
    if entry.secret:
        return "", Weight.UNTOLD
    told = [each for each in moment.happenings if weight_of(each.event) and not _is_a_winters_roll(moment, each)]
    weight = max((weight_of(each.event) for each in told), default=Weight.UNTOLD)
    if weight > Weight.PASSING:
        told = [each for each in told if not isinstance(each.event, rolls.Rolled)]
    events = [each.event for each in told]
    said = list(_sentences([event for event in events if not _is_told_by_another(event, events)], name))
    # A note on a roll that is left out must still say whom it is about.
    whose = "" if said else _whose(moment, name)
    if note := (revealed.note if revealed else "") or entry.note:
        weight = max(weight, Weight.DEED)
        if len(told) == 1 and isinstance(joined := told[0].event, knights.KnightJoined):
            said, note = [f"{joined.sheet.name}: {note}"], ""
        elif isinstance(place := entry.events[0] if entry.events else None, world.PlaceAdded):
            note = f"{place.place}: {note}"
        said.append(note if not whose or _names(note, whose) else f"{whose}: {note}")
    if revealed and said:
        said[0], weight = f"It comes out: {said[0]}", Weight.TURNING_POINT
    if entry.gm_note:
        label = f"GM, of {whose}" if whose and not said else "GM"
        said, weight = [*said, f"[{label}: {entry.gm_note}]"], max(weight, Weight.DEED)
    return " ".join(map(_closed, filter(None, said))), weight


def _whose(moment: Moment, name: Namer) -> str:
    """The one character whom the entry is about, if it is about just one."""
    about = {each.event.who for each in moment.happenings if isinstance(each.event, About)}
    return name(about.pop()) if len(about) == 1 else ""


def _names(text: str, name: str) -> bool:
    return any(word in text for word in name.split()[-2:])


def _is_told_by_another(event: Event, events: list[Event]) -> bool:
    """Of two events of one entry that say the same, the fuller is kept."""
    reasons = [each.reason for each in events if isinstance(each, glory.GloryAwarded | honor.HonorLost)]
    match event:
        case fights.Defeated():
            return bool(event.glory and reasons)
        case fights.BoutDecided():
            return bool(reasons)
        case fights.TournamentEnded():
            return bool(reasons) and not event.prize
        case tables.TableRolled():
            return event.text in reasons
        case estate.MoneyChanged():
            return any(isinstance(each, world.DebtRepaid) for each in events)
        case knights.Renamed():
            return any(isinstance(each, knights.Knighted) for each in events)
    return False


def _is_a_winters_roll(moment: Moment, happening: Happening) -> bool:
    return moment.entry.winter and not moment.scene and isinstance(happening.event, rolls.Rolled)


def _closed(text: str) -> str:
    line = " ".join(capital(text).split())
    return line if line.rstrip("\"'”’]").endswith((".", "!", "?")) or line.endswith("]") else f"{line}."


def _sentences(events: list[Event], name: Namer) -> Iterator[str]:
    awards: dict[tuple[str, int], list[str]] = {}
    getters: dict[estate.Details, list[str]] = {}
    for event in events:
        if isinstance(event, glory.GloryAwarded):
            awards.setdefault((event.reason, event.amount), []).append(name(event.who))
        elif isinstance(event, estate.ThingGained):
            getters.setdefault(event.details, []).append(name(event.who))
    has_more = any(not isinstance(event, knights.KnightJoined) for event in events)
    for event in events:
        match event:
            case glory.GloryAwarded():
                if names := awards.pop((event.reason, event.amount), None):
                    each = " each" if len(names) > 1 else ""
                    yield f"{either(names, 'and')}: {event.reason.rstrip('.')} ({event.amount:,} Glory{each})"
            case honor.HonorLost(source="deed"):
                cost = "all Honor" if event.wholly else f"{event.amount} Honor"
                yield f"{name(event.who)}: {event.reason.rstrip('.')} ({cost} lost)"
            case honor.HonorLost(source="offence"):
                pass  # the offence tells it
            case estate.ThingGained() if len(getters[event.details]) > 1:
                if name(event.who) == getters[event.details][0]:
                    yield f"{either(getters[event.details], 'and')}: {event.details.name}, one each"
            case tables.TableRolled():
                yield f"{name(event.who)}: {event.text}" if event.text else ""
            case campaign.Noted():
                named = [name(each) for each in (*event.others, *event.things)]
                is_plain = not named or any(_names(event.text, each) for each in named)
                yield event.text if is_plain else f"{either(named, 'and')}: {event.text}"
            case knights.KnightJoined():
                if not has_more:
                    yield f"{event.sheet.name} {'comes into the story' if event.sheet.npc else 'joins the company'}"
            case estate.MoneyChanged():
                did = "gains" if event.amount > 0 else "pays"
                yield f"{name(event.who)} {did} {money_text(abs(event.amount))}: {event.reason}"
            case world.Introduced():
                yield f"{name(event.subject)} comes into the story"
            case rolls.Rolled():
                how = "a critical" if event.roll.result is Result.CRITICAL else "a fumble"
                yield f"{name(event.who)} rolls {how} on {event.stat}"
            case _:
                yield from tell(as_recorded([event]), name)
