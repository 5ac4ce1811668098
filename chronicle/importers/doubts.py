"""What an import cannot tell from a file, as questions with keys by which they are answered and remembered."""

from hashlib import sha256
from typing import Literal

from msgspec import Struct

from chronicle.refusal import Option

# needed: nothing is imported until it is answered. offered: its usual answer is safe, and stands if nobody is asked.
# open: there is no doubt, but a review lets the Gamemaster say otherwise.
Need = Literal["needed", "offered", "open"]
Topic = Literal["split", "join", "who", "player", "secret", "mark", "value", "column", "grid", "knight", "deed"]


class Doubt(Struct):
    topic: Topic
    key: str
    where: str
    question: str
    choices: dict[str, str]  # each answer, with what it means
    usual: str
    need: Need
    answer: str = ""  # given now, or remembered
    shortcuts: tuple[Option, ...] = ()  # other ways to answer it

    @property
    def is_blocking(self) -> bool:
        return self.need == "needed" and not self.answer


def digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]


def key_for(topic: Topic, *about: object) -> str:
    """Made of what the file says and not of where, so that it stays the same as the file grows."""
    return f"{topic}-{digest(*about)[:8]}"
