"""The games that share the chronicle. Their state is always loaded, and their rules only when they are needed."""

import chronicle.elric.fold
import chronicle.errantry.fold
import chronicle.pendragon.afflictions.fold
import chronicle.pendragon.estate.fold
import chronicle.pendragon.fights.fold
import chronicle.pendragon.imported.fold
import chronicle.pendragon.life.fold
import chronicle.pendragon.own_tables.fold
import chronicle.pendragon.renown.fold
import chronicle.pendragon.rolls.fold
import chronicle.pendragon.statistics.fold
import chronicle.pendragon.winter.fold
import chronicle.players.fold
import chronicle.retelling.fold
import chronicle.runequest.fold
import chronicle.world.fold  # noqa: F401
from chronicle.elric.adventurer import Adventurer
from chronicle.engine import registry
from chronicle.errantry.encounter import Encounter
from chronicle.pendragon.person import Person
from chronicle.runequest.quester import Quester

registry.CHARACTERS += [Person, Adventurer, Quester, Encounter]

registry.RULE_MODULES |= {
    "events.campaign": ("chronicle.world.rules", "chronicle.pendragon.house_ruling"),
    "events.corrections": ("chronicle.corrections.rules",),
    "events.entry": ("chronicle.world.company",),
    "events.elric": ("chronicle.elric.rules",),
    "events.errantry": ("chronicle.errantry.rules",),
    "events.runequest": ("chronicle.runequest.rules",),
    "events.pendragon.afflictions": ("chronicle.pendragon.afflictions.rules", "chronicle.pendragon.afflictions.cures"),
    "events.players": ("chronicle.players.rules",),
    "events.saga": ("chronicle.retelling.rules",),
    "events.world": ("chronicle.world.story",),
    "events.pendragon.estate": ("chronicle.pendragon.estate.rules",),
    "events.pendragon.fights": ("chronicle.pendragon.fights.rules",),
    "events.pendragon.tables": ("chronicle.pendragon.own_tables.rules",),
    "events.pendragon.wounds": ("chronicle.pendragon.fights.wounds",),
    "events.pendragon.glory": ("chronicle.pendragon.renown.glory",),
    "events.pendragon.honor": ("chronicle.pendragon.renown.honor",),
    "events.pendragon.imports": ("chronicle.pendragon.imported.rules",),
    "events.pendragon.knights": ("chronicle.pendragon.life.rules", "chronicle.pendragon.life.dynasty"),
    "events.pendragon.passions": ("chronicle.pendragon.statistics.passions",),
    "events.pendragon.rolls": ("chronicle.pendragon.rolls.rules", "chronicle.pendragon.rolls.contests"),
    "events.pendragon.statistics": (
        "chronicle.pendragon.statistics.rules",
        "chronicle.pendragon.statistics.obsessions",
    ),
    "events.pendragon.winter": ("chronicle.pendragon.winter.steps",),
}

registry.HOOK_MODULES["settling"].append("chronicle.pendragon.settling")
registry.HOOK_MODULES["passing"].append("chronicle.pendragon.passing")
registry.HOOK_MODULES["mending"].append("chronicle.pendragon.mending")
