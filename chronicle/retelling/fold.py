"""The retellings that stand."""

from msgspec import Struct

from chronicle.engine.registry import applies
from chronicle.engine.state import Campaign, Thing
from events.saga import Passage, Retold, TellingRestored


class Retelling(Struct, frozen=True):
    entry: int
    passage: Passage
    text: str  # empty: the passage is left out


class Retellings(Thing, kw_only=True, tag="retellings"):
    """Those of one character's saga. No entry names it, so its id is just the character's, negated."""

    in_story = is_mentioned = False

    standing: list[Retelling] = []


def retellings_of(campaign: Campaign, who: int) -> list[Retelling]:
    kept = campaign.things.get(-who)
    return kept.standing if isinstance(kept, Retellings) else []


@applies(Retold, TellingRestored)
def retell(campaign: Campaign, event: Retold | TellingRestored) -> None:
    standing = [each for each in retellings_of(campaign, event.who) if not each.passage.overlaps(event.passage)]
    if isinstance(event, Retold):
        standing.append(Retelling(campaign.entry, event.passage, event.text))
    campaign.things[-event.who] = Retellings(id=-event.who, name="", entry=campaign.entry, standing=standing)
