"""The limits on Passions: what a court holds, and no Love and Hate for the same people."""

from collections.abc import Iterable, Mapping

from chronicle.engine.table import Events, Table
from chronicle.names import gist_of
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.statistics.state import head, target
from chronicle.refusal import ChoiceNeeded, Nonsense, Refusal
from events.pendragon.statistics import StatChanged


def refuse_love_and_hate(name: str, passions: Iterable[str], new: str) -> None:
    rival = {"Love": "Hate", "Hate": "Love"}.get(head(new))
    for passion in passions:
        if head(passion) == rival and gist_of(target(passion)) == gist_of(target(new)):
            raise Nonsense(
                f"{name} has {passion}, and nobody bears Love and Hate for the same people.",
                "Take that away first, or name one person among them.",
            )


def require_one_beloved(table: Table, knight: Person, new: str) -> None:
    if head(new) == "Adoration" and new not in knight.stats.passions:
        for held in knight.stats.passions_of("Adoration"):
            table.unless_forced(f"Adoration is for one person, and {knight.name} has {held}.")


def plan_room(
    table: Table,
    knight: Person,
    raised: Mapping[str, int],
    lower: tuple[str, ...],
    court: str = "",
    may_forgo: bool = False,
) -> dict[str, int]:
    """By how much to lower which Passions, so that these can have their new values. The player's first choice
    gives all that it has before the next gives any. With `may_forgo`, a raised Passion can be the choice."""
    cuts: dict[str, int] = {}
    for each in dict.fromkeys(filter(None, (court or knight.stats.court(passion) for passion in raised))):
        values = {p: value for p, value in knight.stats.passions.items() if knight.stats.court(p) == each}
        values |= {p: value for p, value in raised.items() if (court or knight.stats.court(p)) == each}
        # A court that arrived over the limit may stay there, but cannot grow.
        limit = max(number(table.campaign, "court-limit"), knight.stats.court_total(each))
        total = sum(min(value, 20) for value in values.values())
        over = total - limit
        others = [passion for passion in values if passion not in raised or may_forgo]
        for passion in dict.fromkeys(lower):
            if over > 0 and passion in others:
                freed = min(over, values[passion], 20)
                cuts[passion] = values[passion] - (min(values[passion], 20) - freed)
                over -= freed
        if over > 0:
            question = f"That could take the {each} court of {knight.name} to {total}, past its limit of {limit}."
            if choices := [passion for passion in others if passion not in lower]:
                raise ChoiceNeeded(f"{question} The player chooses what falls.", choices)
            raise Refusal(f"{question} There is nothing more to lower, so give a smaller value.")
    return cuts


def make_room(
    table: Table, knight: Person, raised: Mapping[str, int], lower: tuple[str, ...], court: str = ""
) -> Events:
    for passion, cut in plan_room(table, knight, raised, lower, court).items():
        yield StatChanged(knight.id, passion, -cut, "court")
