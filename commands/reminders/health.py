"""Of those who are badly hurt, of fumbles and captives, and of a battle or a tournament that waits."""

from collections.abc import Iterator

from chronicle.engine.state import Campaign
from chronicle.pendragon import derived
from chronicle.pendragon.estate.owned import armor
from chronicle.pendragon.fights.state import open_battle, open_tournament
from chronicle.pendragon.person import Person
from events.base import Result
from events.campaign import BeginScene, TimePassed, WinterBegan, YearOpened
from events.entry import Entry
from events.pendragon import fights
from events.pendragon.rolls import Rolled, SkillRolled
from events.pendragon.wounds import FirstAidGiven, Wounded


def reminders(campaign: Campaign, entry: Entry) -> Iterator[str]:
    kinds = {type(event) for event in entry.events}
    if fights.Exchanged in kinds:
        yield from _fumbles(campaign, entry)
        yield from _unarmored(campaign, entry)
    for event in entry.events:
        if isinstance(event, Wounded | FirstAidGiven) and isinstance(knight := campaign.people.get(event.who), Person):
            if derived.is_dying(knight):
                yield f"{knight.name} is unconscious and dying. A death is yours to record: `chronicle knight die`."
            elif derived.is_unconscious(knight):
                yield f"{knight.name} is unconscious."
    if entry.is_correction:
        return
    yield from _captives(campaign, entry)
    if not (entry.action.is_winter_step or kinds & {fights.Exchanged, FirstAidGiven, TimePassed}):
        yield from _unconscious_rollers(campaign, entry)
    if isinstance(entry.action, BeginScene) or kinds & {WinterBegan, YearOpened}:
        yield from _still_open(campaign, entry)
    elif isinstance(entry.action, fights.FightBout | fights.AwardBout):
        yield from _next_bout(campaign)
    elif fights.TournamentBegan in kinds and (battle := open_battle(campaign)):
        yield f"{battle.name} has not been ended, so bouts count as fighting in it until `chronicle battle end`."
    elif entry.winter and kinds & {fights.BattleBegan, fights.TournamentBegan}:
        yield f"This stands in the Winter of {campaign.year}, which is open until `chronicle winter close`."


def _unconscious_rollers(campaign: Campaign, entry: Entry) -> Iterator[str]:
    """Only fighting and First Aid are refused them. Whether another roll makes sense is the Gamemaster's to say."""
    for who in dict.fromkeys(event.who for event in entry.events if isinstance(event, Rolled)):
        knight = campaign.get(who, Person)
        if derived.is_unconscious(knight) and not (knight.npc and entry.by):
            yield f"{knight.name} is unconscious. The roll is recorded all the same."


def _captives(campaign: Campaign, entry: Entry) -> Iterator[str]:
    for event in entry.events:
        if isinstance(event, fights.Captured) and event.captive in campaign.people:
            yield f"{campaign.name_of(event.captive)} is a captive until a ransom is repaid, or `chronicle release`."


def _fumbles(campaign: Campaign, entry: Entry) -> Iterator[str]:
    for event in entry.events:
        if isinstance(event, SkillRolled | fights.FoeRolledAgainst) and event.roll.result is Result.FUMBLE:
            name = campaign.name_of(event.who if isinstance(event, SkillRolled) else event.thing)
            yield f"{name} has fumbled. What that costs is yours to say."


def _unarmored(campaign: Campaign, entry: Entry) -> Iterator[str]:
    """Most who have no armor have only not had it recorded."""
    for who in dict.fromkeys(event.who for event in entry.events if isinstance(event, Wounded)):
        knight = campaign.people.get(who)
        if isinstance(knight, Person) and not (knight.npc or entry.by or armor(campaign, knight)):
            yield f"{knight.name} has no armor recorded, and took the whole blow. `chronicle item add` gives some."


def _still_open(campaign: Campaign, entry: Entry) -> Iterator[str]:
    year = campaign.year
    if any(type(event) is YearOpened for event in entry.events):
        year -= 1
    late = f" --year {year}" if year != campaign.year or campaign.winter else ""
    if battle := open_battle(campaign, year):
        yield f"{battle.name} has not been ended: `chronicle battle end OUTCOME{late}` awards its Glory."
    if tournament := open_tournament(campaign, year):
        yield f"{tournament.name} has not been ended: `chronicle tournament end{late}` names its champion."


def _next_bout(campaign: Campaign) -> Iterator[str]:
    if tournament := open_tournament(campaign):
        if bout := next(tournament.ready_bouts(), None):
            yield f"Next: {campaign.name_of(bout[0])} against {campaign.name_of(bout[1])}."
        else:
            yield "That was the last bout. `chronicle tournament end` gives the prize."
