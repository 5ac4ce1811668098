"""Battles: their rounds, and the Glory of their outcome."""

from chronicle.engine.state import Campaign
from chronicle.engine.table import Events, Table, decide, rule
from chronicle.names import words
from chronicle.pendragon.fights.combat import award, may_gain_glory
from chronicle.pendragon.fights.standing import glory_for
from chronicle.pendragon.fights.state import Battle, open_battle
from chronicle.pendragon.renown.glory import require_one_deed
from chronicle.refusal import Command, Nonsense, Refusal
from events.campaign import BeginScene
from events.pendragon import fights


def take_the_field(table: Table, action: fights.BeginBattle | fights.BeginTournament) -> Events:
    """A battle or a tournament is a scene, unless one with its title is under way."""
    scene = table.campaign.scene
    if action.as_scene and not (scene and words(scene.title) == words(action.title)):
        yield from decide(table, BeginScene(action.title, action.place, action.later))


def place_of(campaign: Campaign, action: fights.BeginBattle | fights.BeginTournament) -> str:
    return action.place or (campaign.scene.place if campaign.scene and action.as_scene else "")


def battle_under_way(campaign: Campaign) -> Battle:
    if battle := open_battle(campaign):
        return battle
    for battle in campaign.every(Battle):
        if not battle.outcome:
            raise Nonsense(
                f"No battle is under way, though {battle.name} was never ended in {battle.year}.",
                *("End it with ", Command(f"battle end OUTCOME --year {battle.year}"), "."),
            )
    raise Nonsense("No battle is under way.", Command("battle begin"), " begins one.")


def _still_under_way(battle: Battle, refusal: type[Refusal]) -> Refusal:
    return refusal(f"{battle.name} is still under way.", "End it first, with ", Command("battle end"), ".")


def require_no_battle_in_the_scene(campaign: Campaign) -> None:
    """One that was left open in an earlier scene may go on far away, so the Gamemaster is only reminded of it."""
    battle, scene = open_battle(campaign), campaign.scene
    if battle and scene and scene.entry <= battle.entry:
        raise _still_under_way(battle, Refusal)


@rule(fights.BeginBattle)
def begin_battle(table: Table, action: fights.BeginBattle) -> Events:
    if battle := open_battle(table.campaign):
        raise _still_under_way(battle, Nonsense)
    require_one_deed(table, action.glory)
    yield from take_the_field(table, action)
    yield fights.BattleBegan(table.new_id(), action.title, place_of(table.campaign, action), action.glory)


@rule(fights.BeginRound)
def begin_round(table: Table, action: fights.BeginRound) -> Events:
    yield fights.RoundBegan(battle_under_way(table.campaign).id)
    if action.fight:
        yield from decide(table, action.fight)


@rule(fights.EndBattle)
def end_battle(table: Table, action: fights.EndBattle) -> Events:
    battle = battle_under_way(table.campaign)
    require_one_deed(table, action.glory or 0)
    glory = glory_for(table.campaign, battle.glory if action.glory is None else action.glory, action.outcome)
    knights = tuple(who for who in battle.tallies if may_gain_glory(table, who))
    yield fights.BattleEnded(battle.id, action.outcome, knights, glory)
    yield from award(table, knights, glory, f"Fought at {battle.name}")
