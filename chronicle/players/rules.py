"""Seating players."""

from chronicle.engine.state import Character
from chronicle.engine.table import Events, Table, rule
from chronicle.names import words
from chronicle.players.fold import Player
from chronicle.refusal import Command, Refusal
from events.players import PlayerRemoved, PlayerSeated, RemovePlayer, SeatPlayer


@rule(SeatPlayer)
def seat(table: Table, action: SeatPlayer) -> Events:
    campaign = table.campaign
    campaign.require_name(action.name)
    for other in campaign.every(Player):
        if other.id != action.player and words(other.name) == words(action.name):
            cause = f"{other.name} is a player already."
            if action.player:
                raise Refusal(cause, "Give another name.")
            raise Refusal(cause, Command("player edit"), " changes whom they play.")
    for who in action.knights:
        if (knight := campaign.get(who, Character)).npc:
            raise Refusal(
                f"You play {knight.name}, whose numbers the players do not see.",
                Command("knight edit"),
                " can make them a player's knight.",
            )
    player = campaign.thing(action.player, Player).id if action.player else table.new_id()
    yield PlayerSeated(player, action.name, action.knights)


@rule(RemovePlayer)
def remove(table: Table, action: RemovePlayer) -> Events:
    player = table.campaign.thing(action.player, Player)
    yield PlayerRemoved(player.id, player.name)
