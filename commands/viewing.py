"""How a view gets at the campaign."""

import click

from chronicle.log import Log
from chronicle.refusal import Refusal
from commands.desk import desk
from projections.reading import Reading

_PLAYERS = "chronicle.players"


def open_log() -> Log:
    office = desk()
    if office.is_nested:
        raise Refusal(
            "This command records nothing, so it has no place in a script or an amendment. Give it by itself."
        )
    return office.store


def read(year: int | None = None, entry: int | None = None, players: bool = False) -> Reading:
    if players and entry is not None:
        raise Refusal(
            "--entry is not for the players, as it shows what has been struck or amended since. "
            "Give --year to stop at a year's end, or add --gm for a copy of your own."
        )
    context = click.get_current_context()
    context.meta[_PLAYERS] = context if players else None  # `meta` outlives one command, at a prompt
    return Reading(open_log(), year, entry, players)


def is_for_players() -> bool:
    """Whether the command under way reads as the players do. What any other writes is the Gamemaster's."""
    context = click.get_current_context(silent=True)
    return context is not None and context.meta.get(_PLAYERS) is context
