"""How a view gets at the campaign."""

from chronicle.log import Log
from chronicle.refusal import Refusal
from commands.desk import desk
from projections.reading import Reading


def open_log() -> Log:
    office = desk()
    if office.scribe or office.amending:
        raise Refusal(
            "This command records nothing, so it has no place in a script or an amendment. Give it by itself."
        )
    return office.store


def read(year: int | None = None, entry: int | None = None, players: bool = False) -> Reading:
    return Reading(open_log(), year, entry, players)
