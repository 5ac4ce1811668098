"""What fights and wounds change. The players' events have no foe's numbers, and may leave out a hidden person's."""

from chronicle.engine.registry import applies, change_nothing, gauges
from chronicle.engine.state import Campaign
from chronicle.pendragon.derived import derived, fitness
from chronicle.pendragon.fights.standing import combats_with, foe_hit_points
from chronicle.pendragon.fights.state import Battle, Combat, Foe, Tally, Tournament, open_battle
from chronicle.pendragon.person import Person
from events.pendragon import fights
from events.pendragon.wounds import FirstAidGiven, Healed, Rested, Wounded

change_nothing(fights.FoeRolledAgainst, fights.KnightHit, fights.KnockedDown)

# Wounds.


@applies(Wounded)
def wound(campaign: Campaign, event: Wounded) -> None:
    health = campaign.get(event.who, Person).health
    health.wounds += event.points
    health.untreated.append(event.points)
    health.felled |= event.major
    campaign.watched.add(event.who)
    if (battle := open_battle(campaign)) and event.who in battle.tallies:
        battle.tallies[event.who].wounds.append(event.points)


@applies(Healed)
def heal(campaign: Campaign, event: Healed | Rested) -> None:
    health = campaign.get(event.who, Person).health
    health.wounds = 0 if event.points is None else max(health.wounds - event.points, 0)
    if not health.wounds:
        health.untreated = []


@applies(Rested)
def rest(campaign: Campaign, event: Rested) -> bool:
    health = campaign.get(event.who, Person).health
    if health.sundays != event.sundays or health.wintered != (event.points is None):
        return False
    hurt, health.sundays, health.wintered = bool(health.wounds), 0, False
    heal(campaign, event)
    return hurt


@applies(FirstAidGiven)
def give_first_aid(campaign: Campaign, event: FirstAidGiven) -> bool:
    """It lapses with the wound."""
    health = campaign.get(event.who, Person).health
    if not health.untreated:
        return False
    health.untreated.pop()
    heal(campaign, Healed(event.who, event.points or 0))
    return True


@gauges(Wounded, Healed, Rested, FirstAidGiven)
def hit_points(campaign: Campaign, event: Wounded | Healed | Rested | FirstAidGiven) -> int:
    knight = campaign.get(event.who, Person)
    values = derived(knight)
    return (values.hit_points if values else 0) - knight.health.wounds


# Foes and blows.


@applies(fights.FoeAdded)
def add_foe(campaign: Campaign, event: fights.FoeAdded) -> None:
    foe = Foe(id=event.thing, name=event.name, entry=campaign.entry, single=event.single, numbers=event.numbers)
    campaign.things[foe.id] = foe
    campaign.hidden.add(foe.id)


@applies(fights.FoeEdited)
def edit_foe(campaign: Campaign, event: fights.FoeEdited) -> None:
    campaign.thing(event.thing, Foe).numbers = event.numbers


def _combat(campaign: Campaign, who: int, opponent: int) -> Combat:
    """The knight's fight with this opponent, begun if need be, and now their latest."""
    combat = combats_with(campaign, opponent, who).get(who) or Combat()
    combats = campaign.get(who, Person).health.combats
    combats.pop(opponent, None)
    combats[opponent] = combat
    campaign.watched.add(who)
    _meet(campaign, opponent)
    return combat


def _meet(campaign: Campaign, *ids: int) -> None:
    campaign.hidden.difference_update(each for each in ids if type(campaign.things.get(each)) is Foe)


def _join_battle(campaign: Campaign, *sides: int) -> None:
    """The battle is told from the players' side. With no player's knight in a fight, the first-named is on it."""
    if battle := open_battle(campaign):
        battle.round = battle.round or 1
        players = [who for who in sides if who in campaign.people and not campaign.people[who].npc]
        for who in players or sides[:1]:
            battle.tallies.setdefault(who, Tally())


def _tallies(campaign: Campaign, *knights: int) -> list[Tally]:
    battle = open_battle(campaign)
    return [battle.tallies[who] for who in knights if who in battle.tallies] if battle else []


@applies(fights.Exchanged)
def exchange(campaign: Campaign, event: fights.Exchanged) -> None:
    combat = _combat(campaign, event.who, event.thing or event.other)
    combat.stat, combat.other_stat, combat.for_love = event.stat, event.other_stat, event.for_love
    if event.other:
        combat.over = False
    _break_off(campaign, event.other, event.who)
    _join_battle(campaign, event.who, event.other)


@applies(fights.FoeHit)
def hit_foe(campaign: Campaign, event: fights.FoeHit) -> None:
    _combat(campaign, event.who, event.thing).dealt += event.lost or 0


@gauges(fights.FoeHit)
def foes_hit_points(campaign: Campaign, event: fights.FoeHit) -> int:
    return foe_hit_points(campaign, campaign.thing(event.thing, Foe), event.who) or 0


@applies(fights.Defeated)
def defeat(campaign: Campaign, event: fights.Defeated) -> None:
    opponent = event.thing or event.other
    for who in event.who, *event.others:
        _combat(campaign, who, opponent).over = True
    _break_off(campaign, event.other, event.who)
    _join_battle(campaign, event.who, event.other)
    for tally in _tallies(campaign, event.who, *event.others):
        tally.foes.append(opponent)
        tally.foe_glory += event.glory


@applies(fights.Captured)
def capture(campaign: Campaign, event: fights.Captured) -> None:
    _meet(campaign, event.thing)
    _join_battle(campaign, event.who, event.other)
    _break_off(campaign, event.captive, event.captor)
    for tally in _tallies(campaign, event.captor):
        tally.captives.append(event.captive)
    if isinstance(captive := campaign.people.get(event.captive), Person):
        captive.captor, captive.captured_in = event.captor, campaign.entry


@applies(fights.Released)
def release(campaign: Campaign, event: fights.Released) -> bool:
    """It lapses with the capture."""
    knight = campaign.get(event.who, Person)
    if not knight.captor:
        return False
    knight.captor = knight.captured_in = 0
    return True


def _break_off(campaign: Campaign, who: int, opponent: int) -> None:
    if isinstance(knight := campaign.people.get(who), Person):
        knight.health.combats.pop(opponent, None)


# Battles.


@applies(fights.BattleBegan)
def begin_battle(campaign: Campaign, event: fights.BattleBegan) -> None:
    campaign.things[event.thing] = Battle(
        id=event.thing, name=event.title, entry=campaign.entry, year=campaign.year, place=event.place, glory=event.glory
    )


@applies(fights.RoundBegan)
def begin_round(campaign: Campaign, event: fights.RoundBegan) -> None:
    campaign.thing(event.thing, Battle).round += 1


@gauges(fights.RoundBegan)
def round_of(campaign: Campaign, event: fights.RoundBegan) -> int:
    return campaign.thing(event.thing, Battle).round


@applies(fights.BattleEnded)
def end_battle(campaign: Campaign, event: fights.BattleEnded) -> None:
    battle = campaign.thing(event.thing, Battle)
    battle.outcome = event.outcome
    for who in event.others:
        battle.tallies.setdefault(who, Tally()).battle_glory = event.glory
    for who, tally in battle.tallies.items():
        tally.state = fitness(campaign.get(who, Person))


# Tournaments.


@applies(fights.TournamentBegan)
def begin_tournament(campaign: Campaign, event: fights.TournamentBegan) -> None:
    campaign.things[event.thing] = Tournament(
        id=event.thing, name=event.title, entry=campaign.entry, year=campaign.year, place=event.place, terms=event.terms
    )


@applies(fights.TournamentEntered)
def enter_tournament(campaign: Campaign, event: fights.TournamentEntered) -> None:
    campaign.thing(event.thing, Tournament).entrants.append(event.entrant)
    _meet(campaign, *event.things)


@applies(fights.BracketDrawn)
def draw_bracket(campaign: Campaign, event: fights.BracketDrawn) -> None:
    campaign.thing(event.thing, Tournament).places = event.places


@applies(fights.BoutDecided)
def decide_bout(campaign: Campaign, event: fights.BoutDecided) -> None:
    campaign.thing(event.thing, Tournament).beaten_by[event.loser] = event.winner
    _break_off(campaign, event.winner, event.loser)
    _break_off(campaign, event.loser, event.winner)


@applies(fights.TournamentEnded)
def end_tournament(campaign: Campaign, event: fights.TournamentEnded) -> None:
    tournament = campaign.thing(event.thing, Tournament)
    tournament.ended, tournament.champion = True, event.champion
