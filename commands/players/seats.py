"""Adding players, and inviting them."""

import secrets

import click

from chronicle.engine import history
from chronicle.engine.state import Campaign, Character
from chronicle.names import find
from chronicle.players.fold import Player
from chronicle.refusal import Command, Option, Refusal
from commands.answers import Recorded, Shown
from commands.definition import declares, shows, writes
from commands.job import Job
from commands.lookup import Lookup
from commands.options import example
from commands.params import NAME
from commands.players.locker import Locker
from events.base import Action
from events.players import RemovePlayer, SeatPlayer
from projections.render.layout import table, wrap

plays = click.option("--plays", multiple=True, metavar="KNIGHT", help="A knight of theirs. Repeat for more.")
named = click.argument("name", metavar="PLAYER")


def new_key() -> str:
    return secrets.token_hex(20)


def find_player(campaign: Campaign, text: str) -> Player:
    players = {player.name: player for player in campaign.every(Player)}
    return players[find(text, players, "player", Command("player add"), " adds one.")]


def _knights(lookup: Lookup, texts: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(who for text in texts for who in lookup.ids(text, Character)))


@declares("player add Ann --plays bors", late=False)
@click.argument("name", type=NAME)
@plays
def add(lookup: Lookup, name: str, plays: tuple[str, ...]) -> Action:
    """Add a player, who can then be invited."""
    return SeatPlayer(name, _knights(lookup, plays))


@declares("player edit ann --plays bors --plays elyan", late=False)
@named
@plays
@click.option("--name", "new_name", type=NAME, help="Another name for them.")
@click.option("--nobody", is_flag=True, help="They only watch.")
def edit(lookup: Lookup, name: str, plays: tuple[str, ...], new_name: str | None, nobody: bool) -> Action:
    """Change a player's name, or all the knights that they play."""
    player = find_player(lookup.campaign, name)
    if not (plays or new_name or nobody):
        raise Refusal("That changes nothing.", "Give ", Option("plays"), " or ", Option("name"), ".")
    if plays and nobody:
        raise Refusal(
            "A player who only watches plays no knight.", "Give ", Option("plays"), " or ", Option("nobody"), "."
        )
    knights = _knights(lookup, plays) if plays or nobody else player.knights
    return SeatPlayer(new_name or player.name, knights, player.id)


@writes("player remove ann")
@named
def remove(job: Job, name: str) -> Recorded:
    """Remove a player. Their link stops working, even if this is undone."""
    player = find_player(job.scribe.campaign, name)
    locker = Locker.of(job.file.path, job.scribe.log)
    job.transaction.afterwards[f"key {player.id}"] = lambda _: locker.put("keys", {str(player.id): None})
    return job.declare(lambda _: RemovePlayer(player.id))


@shows("player invite ann", changes=True)
@named
def invite(job: Job, name: str) -> Shown:
    """Make a player a new link, in place of their last."""
    player, locker = find_player(history.load(job.log)[0], name), Locker.of(job.file.path, job.log)
    key = new_key()
    locker.put("keys", {str(player.id): key})
    address = locker.get("server", "address", str)
    link = f"{address}/?key={key}" if address else None
    if link:
        lines = [f"The link for {player.name}, and for nobody else:", link]
    else:
        lines = wrap(f"{player.name} has a new key. `chronicle serve` shows its link and QR code, under Sharing.")
    return Shown({"player": player.name, "key": key, "link": link}, lambda: lines, paged=False)


player = click.Group(
    "player",
    [add, edit, remove, invite],
    help="Say who plays whom, and invite them to the browser.",
    epilog=example("player add Ann --plays bors", "player invite ann"),
)


@shows("players")
def players(job: Job) -> Shown:
    """List the players, and the knights that each plays."""
    campaign, keys = history.load(job.log)[0], Locker.of(job.file.path, job.log).all("keys", str)
    seated = campaign.every(Player)
    knights = {player.id: list(map(campaign.name_of, player.knights)) for player in seated}
    rows = [(each.name, "yes" if str(each.id) in keys else "no", ", ".join(knights[each.id])) for each in seated]
    lines = table(("Player", "Invited", "Plays"), rows) if rows else ["No players yet: `chronicle player add NAME`."]
    data = [{"name": each.name, "plays": knights[each.id], "invited": str(each.id) in keys} for each in seated]
    return Shown({"players": data}, lambda: lines)
