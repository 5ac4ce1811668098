"""Foes, the fights under way, a battle's tally and a tournament's bracket.

Made from the players' campaign, none of these has a number of the Gamemaster's.
"""

from typing import get_args

from msgspec import Struct

from chronicle.engine.state import Campaign
from chronicle.pendragon import derived
from chronicle.pendragon.fights.standing import foe_hit_points, glory_for, next_attack
from chronicle.pendragon.fights.state import Battle, Combat, Foe, Tournament, open_battle, open_tournament
from chronicle.pendragon.person import Person
from events.pendragon.fights import BattleOutcome, FoeNumbers, Terms


class Named(Struct, frozen=True):
    id: int
    name: str
    is_foe: bool = False  # if not, a character


class FoeView(Struct):
    id: int
    name: str
    single: bool
    met: bool
    numbers: FoeNumbers | None


class Fighter(Struct):
    id: int
    name: str
    is_foe: bool
    skill: str  # the last that was used; none for a foe
    hit_points: int | None  # left. None where they are secret, or not counted
    most_hit_points: int | None
    state: str  # "defeated", "unconscious", "dying", "dead" or nothing


class Pairing(Struct):
    knight: Fighter
    opponent: Fighter
    for_love: bool
    goes_on: bool  # `fight KNIGHT`, with no more words, is its next exchange


class TallyRow(Struct):
    knight: Named
    foes: list[Named]  # one for each that was defeated
    captives: list[Named]
    wounds: list[int]
    state: str
    foe_glory: int
    battle_glory: int  # 0 until it ends


class BattleView(Struct):
    id: int
    title: str
    year: int
    place: str
    round: int
    outcome: BattleOutcome | None
    glory: int
    glory_by_outcome: dict[str, int]  # for each knight, should it end so
    tally: list[TallyRow]


class BoutView(Struct):
    first: Named | None  # None: that place is still to be won
    second: Named | None
    winner: Named | None
    bye: bool  # for the first


class BracketRound(Struct):
    title: str
    bouts: list[BoutView]


class TournamentView(Struct):
    id: int
    title: str
    year: int
    place: str
    terms: Terms
    entrants: list[Named]
    rounds: list[BracketRound]  # none before the draw
    next_bouts: list[BoutView]
    champion: Named | None
    ended: bool


class Fights(Struct):
    pairings: list[Pairing]
    battle: BattleView | None
    tournament: TournamentView | None


def named(campaign: Campaign, which: int) -> Named:
    return Named(which, campaign.name_of(which), which in campaign.things)


def foe_view(campaign: Campaign, foe: Foe) -> FoeView:
    return FoeView(foe.id, foe.name, foe.single, foe.id not in campaign.hidden, foe.numbers)


def _person(knight: Person, skill: str) -> Fighter:
    values = derived.derived(knight)
    most = values.hit_points if values else None
    return Fighter(knight.id, knight.name, False, skill, derived.hit_points_left(knight), most, derived.fitness(knight))


def _opponent(campaign: Campaign, knight: Person, which: int, combat: Combat) -> Fighter:
    person, foe = campaign.people.get(which), campaign.things.get(which)
    fighter = Fighter(which, campaign.name_of(which), isinstance(foe, Foe), "", None, None, "")
    if isinstance(person, Person):
        fighter = _person(person, combat.other_stat)
    elif isinstance(foe, Foe) and foe.numbers and foe.numbers.hit_points:
        most = fighter.most_hit_points = foe.numbers.hit_points
        fighter.hit_points = foe_hit_points(campaign, foe, knight.id) if foe.single else most - combat.dealt
    if combat.over and not fighter.state:
        fighter.state = "defeated"
    return fighter


def pairings(campaign: Campaign) -> list[Pairing]:
    """Each knight who has fought in this scene, with their latest opponent."""
    found = []
    for who in sorted(campaign.watched):
        knight = campaign.people[who]
        if isinstance(knight, Person) and knight.health.combats:
            which, combat = list(knight.health.combats.items())[-1]
            ours, theirs = _person(knight, combat.stat), _opponent(campaign, knight, which, combat)
            found.append(Pairing(ours, theirs, combat.for_love, next_attack(campaign, knight) is not None))
    return found


def battle_view(campaign: Campaign, battle: Battle) -> BattleView:
    rows = []
    for who, tally in battle.tallies.items():
        if isinstance(knight := campaign.people.get(who), Person):
            foes, captives = ([named(campaign, each) for each in ids] for ids in (tally.foes, tally.captives))
            state = tally.state if battle.outcome else derived.fitness(knight)
            glory = tally.foe_glory, tally.battle_glory
            rows.append(TallyRow(named(campaign, who), foes, captives, list(tally.wounds), state, *glory))
    by_outcome = {outcome: glory_for(campaign, battle.glory, outcome) for outcome in get_args(BattleOutcome)}
    return BattleView(
        battle.id, battle.name, battle.year, battle.place, battle.round, battle.outcome, battle.glory, by_outcome, rows
    )


def tournament_view(campaign: Campaign, tournament: Tournament) -> TournamentView:
    def entrant(which: int | None) -> Named | None:
        return named(campaign, which) if which else None

    rounds = []
    for place, bouts in enumerate(tournament.rounds(), 1):
        title = {1: "Final", 2: "Semi-finals"}.get(len(bouts), f"Round {place}")
        views = [BoutView(entrant(b.first), entrant(b.second), entrant(b.winner), b.second == 0) for b in bouts]
        rounds.append(BracketRound(title, views))
    ready = [BoutView(entrant(first), entrant(second), None, False) for first, second in tournament.ready_bouts()]
    return TournamentView(
        id=tournament.id,
        title=tournament.name,
        year=tournament.year,
        place=tournament.place,
        terms=tournament.terms,
        entrants=[named(campaign, each) for each in tournament.entrants],
        rounds=rounds,
        next_bouts=[] if tournament.ended else ready,
        champion=entrant(tournament.champion),
        ended=tournament.ended,
    )


def fights(campaign: Campaign) -> Fights:
    battle, tournament = open_battle(campaign), open_tournament(campaign)
    return Fights(
        pairings(campaign),
        battle_view(campaign, battle) if battle else None,
        tournament_view(campaign, tournament) if tournament else None,
    )
