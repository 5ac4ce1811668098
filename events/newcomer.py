"""How a character of another game comes into the chronicle."""

from events.base import Pronouns, Record


class Newcomer(Record, frozen=True):
    """All that the players may know. Statistics follow in a private event, so the players' filter needs no help."""

    name: str
    pronouns: Pronouns = "they"
    npc: bool = False
