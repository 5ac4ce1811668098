"""Questions and dice, over requests that remember nothing: the answers come again, and the program's dice are kept."""

from msgspec.structs import replace

from chronicle.pendragon.fights.purposes import is_foes_die
from chronicle.refusal import Refusal
from commands.answers import Shown
from commands.campaign_file import CampaignFile
from commands.definition import Request
from commands.execution import Outcome, Question, Refused, execute, refused
from commands.job import Options
from commands.params import FACES
from events.base import Die
from ui.web.permissions import Order
from ui.web.viewer import Viewer


def answered(file: CampaignFile, request: Request, options: Options, order: Order) -> Outcome:
    """A browser sends all its answers each time, so the questions are gone through again."""
    waiting = list(order.answers)
    while isinstance(outcome := execute(file, request, options, order.amending), Question) and waiting:
        try:
            options = outcome.answered(waiting.pop(0))
        except Refusal as refusal:
            return replace(refused(refusal, outcome.options.kept), field="_answer")
    return outcome


def players_exchange(file: CampaignFile, request: Request, options: Options, order: Order) -> Outcome:
    """A player's numbers are taken only as answers, so that they stand for no die of the foe's, and are in range."""
    values = dict(request.values)
    faces = []
    if "dice" in values:
        faces = [str(face) for group in FACES.convert(values.pop("dice"), None, None) for face in group]
    total = str(values.pop("damage", "")) or " ".join(faces[1:])  # the first die is the d20
    request = Request(request.command, values)
    own = options.table_dice or bool(faces or total)
    options = replace(options, table_dice=own, can_ask=True, always_rolled=is_foes_die)
    order = replace(order, answers=(*faces[:1], *order.answers))
    outcome = answered(file, request, options, order)
    if isinstance(outcome, Question) and total and "damage" in outcome.key:
        outcome = execute(file, request, outcome.answered(total))
        if isinstance(outcome, Question) and "damage" in outcome.key:
            return Refused(" ".join(outcome.lead), dice=outcome.options.kept)
    if isinstance(outcome, Question) and not order.can_ask:
        return execute(file, request, replace(outcome.options, table_dice=False))
    return outcome


def kept_for(request: Request, viewer: Viewer, options: Options) -> str:
    """What the program's dice are kept for. A player cannot get others by asking anew, or by another Winter step."""
    if viewer.is_gm:
        return options.request
    knight = request.values.get("knight") or request.values.get("knights")
    return f"{knight} {request.command.split()[0]}" if knight else ""


def unused(outcome: Outcome, kept: tuple[Die, ...]) -> tuple[Die, ...]:
    """The program's dice that have fallen and are in no entry."""
    if isinstance(outcome, Question | Refused):
        fallen = outcome.options.kept if isinstance(outcome, Question) else outcome.dice or kept
        return tuple(die for die in fallen if die.by == "program")
    if isinstance(outcome, Shown):
        return kept
    used = [die for moment, _ in outcome.told for die in moment.entry.dice if die.by == "program"]
    if outcome.dry_run:
        return tuple(used)
    left = list(kept)
    for die in used:
        if die in left:
            left.remove(die)
    return tuple(left)
