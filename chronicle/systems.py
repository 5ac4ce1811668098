"""The games that share the chronicle. A system's state is always loaded, and its rules only when they are needed."""

from typing import TypeAlias

import chronicle.pendragon.fold  # noqa: F401
from chronicle.pendragon.knight import Knight

AnyCharacter: TypeAlias = Knight

# The rules for the actions of each module of `events`.
RULES = {
    "campaign": "chronicle.rules.campaign",
    "corrections": "chronicle.rules.corrections",
    "pendragon": "chronicle.pendragon.rules.book",
}
