"""The one place that decides what a player may ask. Whatever is not named here is the Gamemaster's.

Names are looked up on the players' side of the screen, so that no refusal depends on a secret.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec import Struct

from chronicle.engine.state import Campaign, Character
from chronicle.names import matches
from chronicle.pendragon.person import Person
from chronicle.pendragon.vocabulary import find_stat
from chronicle.refusal import Forbidden, Refusal
from commands import catalogue
from commands.definition import Request
from commands.job import Amending
from commands.lookup import is_all, listed
from ui.web.live import Now
from ui.web.responses import Turned
from ui.web.viewer import Viewer


class Order(Struct, frozen=True):
    request: Request
    id: str = ""
    answers: tuple[str, ...] = ()  # to the questions so far, in turn
    can_ask: bool = False
    own_dice: bool = False  # each is asked for
    preview: bool = False
    last: int | None = None
    amending: Amending | None = None
    uploaded: bool = False  # its files are ours


class Leave(NamedTuple):
    """`own` is the parameter that must name a knight of theirs. `free` are the others that they may give."""

    own: str
    free: str


_STEP = "dice note lower"
PLAYERS_MAY = {
    "roll": Leave("knights", "stat dice note"),
    "invoke": Leave("knight", "name stat dice note"),
    "fight": Leave("knights", "skill foe dice damage note"),
    "odds roll": Leave("knights", "stat"),
    "odds invoke": Leave("knight", "name stat"),
    "winter experience": Leave("knight", _STEP),
    "winter aging": Leave("knight", _STEP),
    "winter stable": Leave("knight", _STEP),
    "winter train": Leave("knight", f"what down skip {_STEP}"),
    "winter glory": Leave("knight", _STEP),
    "winter prestige": Leave("knight", f"stat down {_STEP}"),
    "winter family": Leave("knight", f"names skip {_STEP}"),
    "knight rename": Leave("", "name new_name"),
    "note": Leave("", "text about"),
    "retell": Leave("knight", "years text omit restore"),
    # These are read on the players' side.
    "sheet": Leave("", "knight year"),
    "roster": Leave("", "year precedence"),
    "ledger": Leave("", "knight year"),
    "honor": Leave("", "knight year"),
    "purse": Leave("", "knight year"),
    "why": Leave("", "knight stat year"),
    "family": Leave("", "knight year"),
    "year": Leave("", "year knight rolls"),
    "log": Leave("", "knight kind grep since last year"),
    "possessions": Leave("", "knight year"),
    "about": Leave("", "name year"),
    "threads": Leave("", "closed name year"),
    "recap": Leave("", "back"),
}
# The routes of `server/app.py`. Each of these reads on the players' side, or goes through `permitted`.
PLAYERS_SEE = {"home", "table", "sheet", "number", "why", "winter", "fight", "history", "index", "saga"}
PLAYERS_SEE |= {"recap", "place_of_entry", "winter_step"}
PLAYERS_SEE |= {"command", "submit", "stop_looking"}
GAMEMASTERS = "That is for the Gamemaster.", "Ask them."
NOT_HERE = ("init", "demo", "serve", "play")  # they make files, or need a terminal


def check_words(words: list[str], viewer: Viewer) -> None:
    """Before they are read, so that a player learns nothing of a command that is not theirs."""
    names = {" ".join(words[:count]).lower() for count in (1, 2)}
    if not viewer.is_gm and names.isdisjoint(PLAYERS_MAY):
        raise Forbidden(*GAMEMASTERS)


def permitted(order: Order, viewer: Viewer, look: Callable[[], Now]) -> Request:
    """The request as it is to be executed, with whatever a call adds to it."""
    request = order.request
    if request.command in NOT_HERE:
        raise Forbidden(f"`{request.command}` cannot be given here.", "Give it in a terminal.")
    if viewer.is_gm:
        return request
    if request.command not in PLAYERS_MAY or order.preview or order.amending or order.last is not None:
        raise Forbidden(*GAMEMASTERS)
    now = look()
    leave, definition = PLAYERS_MAY[request.command], catalogue.definition_of(request.command)
    values, campaign = definition.given(request.values), now.players.campaign
    if not values.keys() <= {leave.own, *leave.free.split(), "as_json"}:
        raise Forbidden("Only the Gamemaster can give that.", "Leave it out, or ask them to call for the roll.")
    if definition.records and viewer.onlooker:
        raise Forbidden(f"You are only looking at what {viewer.name} sees.", "Go back to your own screen to record.")
    if now.program_dice_only and (order.own_dice or values.keys() & {"dice", "damage"}):
        raise Forbidden("At this table the program rolls all the dice.", "Leave yours out.")
    if request.command == "knight rename":
        values["name"] = now.gm.campaign.handle(_own_newborn(campaign, viewer, str(values.get("name"))))
    if request.command == "note":
        known = [campaign.find(name, Character).id for name in listed(*values.get("about", ()))]
        values["about"] = tuple(map(now.gm.campaign.handle, known))
    if not leave.own:
        return Request(request.command, values)
    knight = _own_knight(campaign, viewer, str(values.get(leave.own, "")))
    values[leave.own] = now.gm.campaign.handle(knight.id)
    if request.command.startswith("winter") and not campaign.winter:
        raise Forbidden("The Gamemaster has not begun the Winter.", "Wait for them.")
    if request.command in ("roll", "odds roll", "fight"):
        return _as_called(request.command, values, knight, now)
    return Request(request.command, values)


def _own_knight(campaign: Campaign, viewer: Viewer, text: str) -> Person:
    if not is_all(text) and "," not in text:
        own = {campaign.handle(who): who for who in viewer.knights}
        found = [text] if text in own else matches(text, own)
        living = [name for name in found if campaign.people[own[name]].is_alive()] or found
        if len(living) == 1:
            return campaign.get(own[living[0]], Person)
    raise Forbidden("That can be done only for one knight, of your own.", "Name yours.")


def _own_newborn(campaign: Campaign, viewer: Viewer, text: str) -> int:
    parents = [campaign.people[who] for who in viewer.knights]
    children = [who for parent in parents if isinstance(parent, Person) for who in parent.kin.children]
    unnamed = {campaign.handle(who): who for who in children if campaign.get(who, Person).unnamed}
    if len(found := [text] if text in unnamed else matches(text, unnamed)) != 1:
        raise Forbidden("You can name only your own knight's newborn child.", "Ask the Gamemaster.")
    return unnamed[found[0]]


def _as_called(command: str, values: dict[str, Any], knight: Person, now: Now) -> Request:
    key = "skill" if command == "fight" else "stat"
    if key not in values:
        raise Refusal("Nothing is named to be rolled.", "Name a Skill, a Trait or a Passion.")
    stat = values[key] = find_stat(knight, values[key])
    for call in now.calls.values():
        if call.is_for(knight.id, None if command == "fight" else stat) and call.stat == stat:
            if command == "odds roll":  # of a call, they know only the modifier
                return Request(command, values | {"mod": call.values.get("mod", 0)})
            return Request(command, values | call.values)
    if command == "fight":
        raise Forbidden("The Gamemaster has not called for that exchange.", "Wait for them.")
    return Request(command, values)


def check_page(name: str, viewer: Viewer) -> None:
    if not viewer.is_gm and name not in PLAYERS_SEE:
        raise Turned(403, "That page is for the Gamemaster.")
