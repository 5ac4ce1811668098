"""Tournaments: entrants, the draw, bouts and the champion."""

from collections.abc import Sequence

from chronicle.engine.state import Campaign
from chronicle.engine.table import Events, Table, rule
from chronicle.names import either
from chronicle.pendragon.fights.battles import place_of, require_no_battle_in_the_scene, take_the_field
from chronicle.pendragon.fights.combat import award
from chronicle.pendragon.fights.exchange import MOUNTED, Side, exchange, opponent_of, require_fit, roll_for
from chronicle.pendragon.fights.purposes import FOES
from chronicle.pendragon.fights.standing import is_beaten
from chronicle.pendragon.fights.state import Foe, Tournament, open_tournament
from chronicle.pendragon.person import Person
from chronicle.pendragon.renown.glory import require_one_deed
from chronicle.pendragon.rolls import d20
from chronicle.pendragon.rolls.rating import in_the_world
from chronicle.pendragon.vocabulary import find_stat
from chronicle.refusal import Command, Nonsense, Option, Refusal
from chronicle.world.company import meant
from events.pendragon import fights
from events.pendragon.rolls import FoeRolled

MOST_ENTRANTS = 64


def tournament_under_way(campaign: Campaign) -> Tournament:
    if tournament := open_tournament(campaign):
        return tournament
    raise Nonsense("No tournament is under way.", Command("tournament begin"), " begins one.")


def _naming(campaign: Campaign, tournament: Tournament, *entrants: int) -> tuple[int, tuple[int, ...], tuple[int, ...]]:
    """The first three fields of a tournament's event."""
    people = tuple(each for each in entrants if each in campaign.people)
    return tournament.id, people, tuple(each for each in entrants if each in campaign.things)


@rule(fights.BeginTournament)
def begin_tournament(table: Table, action: fights.BeginTournament) -> Events:
    if tournament := open_tournament(table.campaign):
        raise Nonsense(f"{tournament.name} is still under way.", "End it first, with ", Command("tournament end"), ".")
    require_no_battle_in_the_scene(table.campaign)
    terms = action.terms
    require_one_deed(table, max(terms.entry_glory, terms.win_glory, terms.prize_glory))
    yield from take_the_field(table, action)
    yield fights.TournamentBegan(table.new_id(), action.title, place_of(table.campaign, action), terms)


@rule(fights.EnterTournament)
def enter_tournament(table: Table, action: fights.EnterTournament) -> Events:
    campaign = table.campaign
    tournament = tournament_under_way(campaign)
    if tournament.places:
        raise Refusal("The bracket has been drawn.", "To let in more, take back the draw with ", Command("undo"), ".")
    named = list(dict.fromkeys([*meant(table, action, ()), *action.entrants]))
    new = [each for each in named if each not in tournament.entrants]
    if not new or (len(new) < len(named) and not action.everyone):
        names = either([campaign.name_of(each) for each in named if each not in new], "and")
        raise Nonsense(f"Entered already: {names}.", Command("tournament show"), " shows the entrants.")
    if len(tournament.entrants) + len(new) > MOST_ENTRANTS:
        raise Refusal(f"A tournament has at most {MOST_ENTRANTS} entrants.", "Enter those who matter to the story.")
    for entrant in new:
        if isinstance(opponent_of(campaign, entrant), Person):
            in_the_world(table, entrant)
        yield fights.TournamentEntered(*_naming(campaign, tournament, entrant), entrant)
        yield from award(table, [entrant], tournament.terms.entry_glory, f"Took part in {tournament.name}")


@rule(fights.DrawBracket)
def draw_bracket(table: Table, action: fights.DrawBracket) -> Events:
    """Each die picks the next from those who are left, in the order of entering. The first drawn have the byes."""
    tournament = tournament_under_way(table.campaign)
    if tournament.places:
        raise Nonsense("The bracket has been drawn.", Command("tournament show"), " shows it.")
    if len(tournament.entrants) < 2:
        raise Refusal("A tournament needs two entrants or more.", "Add them with ", Command("tournament enter"), ".")
    left, drawn = list(tournament.entrants), []
    while len(left) > 1 and not action.in_order:
        drawn.append(left.pop(table.dice.die(len(left), "the draw") - 1))
    drawn += left
    yield fights.BracketDrawn(*_naming(table.campaign, tournament, *drawn), with_byes(drawn))


def with_byes(entrants: Sequence[int]) -> tuple[int, ...]:
    """The places of the first round. Byes are spread, so that two who had one meet as late as may be."""
    order = [0]  # the bouts, in the order in which they are given a bye
    while 2 * len(order) < len(entrants):
        order = [2 * bout for bout in order] + [2 * bout + 1 for bout in order]
    byes = sorted(order[: 2 * len(order) - len(entrants)])
    resting, fighting = iter(entrants[: len(byes)]), iter(entrants[len(byes) :])
    places: list[int] = []
    for bout in range(len(order)):
        places += [next(resting), 0] if bout in byes else [next(fighting), next(fighting)]
    return tuple(places)


def bout_of(campaign: Campaign, tournament: Tournament, entrants: Sequence[int]) -> tuple[int, int]:
    """The first bout that is ready and has all of these, with the first of them first."""
    for first, second in tournament.ready_bouts():
        if set(entrants) <= {first, second}:
            return (second, first) if entrants and entrants[0] == second else (first, second)
    if not entrants:
        raise Nonsense("The last bout has been fought.", Command("tournament end"), " names the champion.")
    names = either(map(campaign.name_of, entrants), "and")
    raise Nonsense(f"No bout is waiting for {names}.", Command("tournament show"), " shows the bracket.")


def _draw_if_need_be(table: Table) -> Events:
    if not tournament_under_way(table.campaign).places:
        yield from draw_bracket(table, fights.DrawBracket())


def _decide(table: Table, tournament: Tournament, winner: int, loser: int) -> Events:
    yield fights.BoutDecided(*_naming(table.campaign, tournament, winner, loser), winner, loser)
    reason = f"Defeated {table.campaign.name_of(loser)} at {tournament.name}"
    yield from award(table, [winner], tournament.terms.win_glory, reason)


@rule(fights.AwardBout)
def award_bout(table: Table, action: fights.AwardBout) -> Events:
    if not action.loser:
        yield from _draw_if_need_be(table)
    tournament = tournament_under_way(table.campaign)
    named = [action.winner, action.loser] if action.loser else [action.winner]
    yield from _decide(table, tournament, *bout_of(table.campaign, tournament, named))


@rule(fights.FightBout)
def fight_bout(table: Table, action: fights.FightBout) -> Events:
    """One exchange. A knight rolls before a foe, and two foes only roll their Skills."""
    campaign = table.campaign
    require_no_battle_in_the_scene(campaign)
    if len(action.entrants) < 2:
        yield from _draw_if_need_be(table)
    tournament = tournament_under_way(campaign)
    first, second = (opponent_of(campaign, each) for each in bout_of(campaign, tournament, action.entrants))
    if isinstance(first, Person):
        yield from _joust(table, tournament, action, first, second)
    elif isinstance(second, Person):
        yield from _joust(table, tournament, action, second, first)
    else:
        yield from _between_foes(table, tournament, action, first, second)


def _between_foes(table: Table, tournament: Tournament, action: fights.FightBout, first: Foe, second: Foe) -> Events:
    rolls = []
    for foe, mod in (first, action.mod), (second, action.other_mod):
        rolls.append(roll_for(table, Side(foe, "", mod, None, FOES)).roll)
        yield FoeRolled(foe.name, rolls[-1])
    if (outcome := d20.opposed(*rolls)) == "win":
        yield from _decide(table, tournament, first.id, second.id)
    elif outcome in ("partial", "loss"):
        yield from _decide(table, tournament, second.id, first.id)


def _skill(fighter: Person | Foe, text: str) -> str:
    if isinstance(fighter, Foe):
        return ""
    usual = next((skill for skill in MOUNTED if fighter.stats.kind(skill)), MOUNTED[0])
    return find_stat(fighter, text or usual, "skill")


def _joust(
    table: Table, tournament: Tournament, action: fights.FightBout, knight: Person, opponent: Person | Foe
) -> Events:
    terms, skill = tournament.terms, action.skill or tournament.terms.skill
    try:
        require_fit(table, knight, opponent.id)
        require_fit(table, opponent, knight.id)
    except Refusal as refusal:
        raise type(refusal)(refusal.cause, "Say who takes the bout, with ", Option("winner"), ".") from None
    skills, for_love = (_skill(knight, skill), _skill(opponent, skill)), terms.for_love or action.for_love
    attack = fights.Attack(knight.id, skills[0], opponent.id, skills[1], for_love, action.damage, action.other_damage)
    fight = fights.Fight((attack,), action.mod, action.other_mod)
    fallen, outrolled = set(), 0
    for event in exchange(table, fight, attack):
        yield event
        if isinstance(event, fights.KnockedDown):
            fallen.add(event.who)
        elif isinstance(event, fights.Exchanged):
            outrolled = {"win": opponent.id, "partial": knight.id, "loss": knight.id}.get(event.outcome, 0)
    fallen |= {side.id for side in (knight, opponent) if is_beaten(table.campaign, side, knight.id)}
    losers = {outrolled} if outrolled and not terms.to_the_fall else fallen
    if losers == {opponent.id}:
        yield from _decide(table, tournament, knight.id, opponent.id)
    elif losers == {knight.id}:
        yield from _decide(table, tournament, opponent.id, knight.id)


@rule(fights.EndTournament)
def end_tournament(table: Table, action: fights.EndTournament) -> Events:
    campaign = table.campaign
    tournament = tournament_under_way(campaign)
    champion = action.champion or tournament.last_standing()
    if not champion and not table.forced:
        raise Refusal(
            f"Nobody has won {tournament.name} yet.",
            *("Go on with ", Command("tournament bout"), ", name the ", Option("champion"), ", or add "),
            *(Option("force"), " to break it off."),
        )
    if champion and champion not in tournament.entrants:
        raise Nonsense(f"{campaign.name_of(champion)} has not entered.", Command("tournament show"), " shows who has.")
    yield fights.TournamentEnded(*_naming(campaign, tournament, champion), champion, tournament.terms.prize)
    yield from award(table, [champion], tournament.terms.prize_glory, f"Won {tournament.name}")
