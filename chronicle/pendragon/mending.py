"""What a correction does to the Pendragon entries that come after it."""

from collections.abc import Sequence

from msgspec.structs import replace

from chronicle.engine.state import Campaign
from chronicle.names import matches
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.life.dynasty import living_spouses
from chronicle.pendragon.person import Person
from chronicle.pendragon.statistics.state import Statistics
from chronicle.pendragon.winter.steps import excused, misowing
from events.base import About, Action, Event, people_in
from events.entry import Entry, ForEach
from events.pendragon import winter
from events.pendragon.knights import KnightDied
from events.pendragon.passions import AdorationConsummated, Consummate, GainPassion, PassionGained
from events.pendragon.statistics import SetStat, StatChanged, StatSet

_OF_CHILDBIRTH = (
    winter.ChildbirthRolled,
    winter.ChildbirthDeclined,
    winter.ChildBorn,
    winter.ChildLost,
    winter.MadeBarren,
)


def absurdity(campaign: Campaign, entry: Entry) -> str:
    if not entry.winter:
        return ""
    for event in entry.events:
        if isinstance(event, winter.PrestigeSpent):
            knight = campaign.people.get(event.who)
            if isinstance(knight, Person) and knight.prestige_due < 0:
                return f"{knight.name} spends a Prestige Reward that was never earned."
    return ""


def unfinished(campaign: Campaign) -> Action | None:
    return winter.OweWinter() if misowing(campaign) else None


def remainder(campaign: Campaign, entry: Entry) -> Entry | None:
    """Who is out of play takes no Winter, and the dead neither bear children nor share in what `all` did."""
    action = entry.action
    if isinstance(action, winter.WinterStep) and isinstance(knight := campaign.people.get(action.who), Person):
        left = () if excused(campaign, knight) else _steps_left(campaign, knight, entry)
        if left and isinstance(action, winter.RaiseFamily) and winter.StepTaken(knight.id, "family") not in left:
            action = winter.FinishWinter(knight.id, action.lower, action.apart)
    elif action.is_for_all() and not entry.forced:
        left = _without_the_dead(campaign, entry)
    else:
        return None
    if left == entry.events:
        return None
    gone = _named_in(entry.events) - _named_in(left)
    kept = [place for place in range(len(entry.dice)) if not entry.rollers or entry.rollers[place] not in gone]
    return replace(
        entry,
        action=action,
        events=left,
        ids=tuple(who for who in entry.ids if who not in gone),
        dice=tuple(entry.dice[place] for place in kept),
        rollers=tuple(entry.rollers[place] for place in kept if entry.rollers),
    )


def _named_in(events: Sequence[Event]) -> set[int]:
    return {who for event in events for who in people_in(event)}


def _is_gone(campaign: Campaign, entry: Entry, who: int) -> bool:
    return not campaign.people[who].is_alive() if who in campaign.people else who not in entry.ids


def _steps_left(campaign: Campaign, knight: Person, entry: Entry) -> tuple[Event, ...]:
    family = winter.StepTaken(knight.id, "family")
    if family not in entry.events:
        return entry.events
    start = entry.events.index(family)
    rolls = entry.events[start + 1 :]
    parents = [who for event in rolls if isinstance(event, _OF_CHILDBIRTH) for who in people_in(event)]
    widowed = knight.kin.spouses and not living_spouses(campaign, knight)
    no_birth = widowed or any(who in campaign.people and _is_gone(campaign, entry, who) for who in parents)
    left = []
    for event in rolls:
        of_birth = isinstance(event, _OF_CHILDBIRTH) or (isinstance(event, KnightDied) and event.of == "childbirth")
        if of_birth and no_birth:
            continue
        if of_birth or not any(_is_gone(campaign, entry, who) for who in people_in(event)):
            left.append(event)
    if left or not rolls:
        return *entry.events[:start], family, *left
    earlier = entry.events[:start]
    return earlier if any(isinstance(event, winter.StepTaken) for event in earlier) else ()


def _without_the_dead(campaign: Campaign, entry: Entry) -> tuple[Event, ...]:
    """Where each of several had a contest, the roll of a dead knight's opponent goes too."""
    dead = {who for who in _named_in(entry.events) if who in campaign.people and not campaign.people[who].is_alive()}
    left: list[Event] = []
    lapsing = False
    for event in entry.events:
        if isinstance(event, About):
            lapsing = event.who in dead
        if not dead.isdisjoint(others := getattr(event, "others", ())):
            if living := tuple(who for who in others if who not in dead):
                left.append(replace(event, others=living))
        elif not (lapsing and (isinstance(event, About) or isinstance(entry.action, ForEach))):
            left.append(event)
    return tuple(left)


def with_room(campaign: Campaign, entry: Entry, lower: Sequence[str]) -> Action | None:
    """A gain that now takes its court past the limit is made again, and the player chooses what falls."""
    action = entry.action
    if not isinstance(action, GainPassion | SetStat | Consummate | winter.WinterStep):
        return None
    knight = campaign.people.get(action.who)
    if not isinstance(knight, Person) or knight.dead:
        return None
    after = _passions_after(knight, entry)
    limit = number(campaign, "court-limit")
    courts = {court for passion in after.passions if (court := after.court(passion))}
    if all(after.court_total(court) <= max(limit, knight.stats.court_total(court)) for court in courts):
        return None
    chosen = (found[0] for text in lower if len(found := matches(text, after.passions)) == 1)
    return replace(action, lower=(*action.lower, *chosen))


def _passions_after(knight: Person, entry: Entry) -> Statistics:
    after = Statistics(passions=dict(knight.stats.passions), courts=dict(knight.stats.courts))
    for event in entry.events:
        if isinstance(event, PassionGained):
            after.passions[event.stat] = after.value(event.stat) + event.value
            if event.court:
                after.courts[event.stat] = event.court
        elif isinstance(event, StatSet) and event.kind == "passion":
            after.passions[event.stat] = event.value
        elif isinstance(event, StatChanged) and event.stat in after.passions:
            after.passions[event.stat] = max(after.value(event.stat) + event.by, 0)
        elif isinstance(event, AdorationConsummated):
            after.passions.pop(event.stat, None)
    return after
