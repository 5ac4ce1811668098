"""The games that share the chronicle. Their state is always loaded, and their folds and rules when they are needed."""

from chronicle.elric.adventurer import Adventurer
from chronicle.engine import registry
from chronicle.engine.registry import Topic
from chronicle.errantry.encounter import Encounter
from chronicle.pendragon.estate.state import Possession
from chronicle.pendragon.fights.state import Battle, Foe, Tournament
from chronicle.pendragon.own_tables.state import OwnTable
from chronicle.pendragon.person import Person
from chronicle.players.fold import Player
from chronicle.retelling.fold import Retellings
from chronicle.runequest.quester import Quester
from chronicle.world.state import Place, Thread

registry.CHARACTERS += [Person, Adventurer, Quester, Encounter]
registry.THINGS += [Possession, Foe, Battle, Tournament, OwnTable, Place, Thread, Player, Retellings]

# For each module of `events`: the modules that apply its events, and those that have the rules for its actions.
registry.TOPICS |= {
    "events.campaign": Topic("world.fold", "world.rules pendragon.house_ruling"),
    "events.corrections": Topic("world.fold", "corrections.rules"),
    "events.entry": Topic("", "world.company"),
    "events.players": Topic("players.fold", "players.rules"),
    "events.saga": Topic("retelling.fold", "retelling.rules"),
    "events.world": Topic("world.story_fold", "world.story world.threads"),
    "events.elric": Topic("elric.fold", "elric.rules"),
    "events.errantry": Topic("errantry.fold", "errantry.rules"),
    "events.runequest": Topic(
        "runequest.fold", "runequest.sources runequest.virtues runequest.spending runequest.fame"
    ),
}

# The same, within `events/pendragon/` and `chronicle/pendragon/`.
_PENDRAGON = {
    "afflictions": ("afflictions.fold", "afflictions.rules afflictions.cures"),
    "estate": ("estate.fold", "estate.rules"),
    "fights": ("fights.fold", "fights.combat fights.battles fights.tournaments"),
    "glory": ("renown.fold", "renown.glory"),
    "honor": ("renown.fold", "renown.honor"),
    "imports": ("imported.fold", "imported.rules"),
    "knights": ("life.fold", "life.rules life.dynasty life.debts"),
    "passions": ("statistics.fold afflictions.fold", "statistics.passions"),
    "rolls": ("rolls.fold statistics.fold", "rolls.rules rolls.contests"),
    "statistics": ("statistics.fold", "statistics.rules statistics.obsessions"),
    "tables": ("own_tables.fold", "own_tables.rules"),
    "winter": ("winter.fold", "winter.steps"),
    "wounds": ("fights.fold", "fights.wounds"),
}
for topic, modules in _PENDRAGON.items():
    folds, rules = (" ".join(f"pendragon.{name}" for name in names.split()) for names in modules)
    registry.TOPICS[f"events.pendragon.{topic}"] = Topic(folds, rules)

registry.HOOK_MODULES["settling"].append("chronicle.pendragon.settling")
registry.HOOK_MODULES["passing"].append("chronicle.pendragon.passing")
registry.HOOK_MODULES["mending"].append("chronicle.pendragon.mending")
