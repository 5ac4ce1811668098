"""The games that share the chronicle. A system's state is always loaded, and its rules only when they are needed."""

from typing import TypeAlias

import chronicle.elric.fold
import chronicle.errantry.fold
import chronicle.pendragon.fold
import chronicle.runequest.fold  # noqa: F401
from chronicle.elric.adventurer import Adventurer
from chronicle.errantry.encounter import Encounter
from chronicle.pendragon.knight import Knight
from chronicle.runequest.quester import Quester

AnyCharacter: TypeAlias = Knight | Adventurer | Quester | Encounter

# The rules for the actions of each module of `events`.
RULES = {
    "campaign": "chronicle.rules.campaign",
    "corrections": "chronicle.rules.corrections",
    "pendragon": "chronicle.pendragon.rules.book",
    "elric": "chronicle.elric.rules",
    "runequest": "chronicle.runequest.rules",
    "errantry": "chronicle.errantry.rules",
}
