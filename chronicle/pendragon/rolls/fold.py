"""A roll changes nothing by itself: what comes of it has events of its own."""

from chronicle.engine.registry import change_nothing
from events.pendragon import rolls

change_nothing(rolls.TraitRolled, rolls.SkillRolled, rolls.PassionRolled, rolls.CharacteristicRolled)
change_nothing(rolls.ObsessionRolled, rolls.FoeRolled, rolls.ContestDecided)
