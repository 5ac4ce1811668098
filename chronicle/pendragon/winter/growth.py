"""The three ways to grow in a Winter: experience, training and Prestige."""

from chronicle.engine.table import Events, Table
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.rolls.rating import kind_of
from chronicle.pendragon.statistics.courts import plan_room
from chronicle.pendragon.statistics.rules import change
from chronicle.pendragon.tables import OPPOSITE
from chronicle.refusal import Nonsense, Option, Refusal
from events.pendragon.statistics import StatChanged
from events.pendragon.winter import ExperienceRolled, PrestigeSpent, SpendPrestige, Train, TrainingSkipped

CHARACTERISTIC_LIMITS = {"STR": 18, "DEX": 18, "APP": 18, "CON": 21}


def experience(table: Table, knight: Person, lower: tuple[str, ...]) -> Events:
    """A d20 for each check, against the values as the step began: +1 if it is higher, or is 20."""
    values = {stat: knight.value(stat) for stat in sorted(knight.stats.checks, key=str.casefold)}
    unseen = [stat for place, stat in enumerate(values, 1) if not table.dice.at_the_table(place)]
    raised: dict[str, int] = {}
    for stat, value in values.items():
        if unseen and stat == unseen[0]:
            might_rise = {passion: values[passion] + 1 for passion in unseen if passion in knight.stats.passions}
            plan_room(table, knight, raised | might_rise, lower, may_forgo=True)
        die = table.dice.die(20, f"experience in {stat}")
        gained = die > value or die == 20
        yield ExperienceRolled(knight.id, stat, die, value, gained)
        if gained and stat in knight.stats.passions:
            # Room is made at the end, so that the player chooses once for all that rose.
            raised[stat] = value + 1
        elif gained:
            yield from change(table, knight, stat, 1, "experience")
    cuts = plan_room(table, knight, raised, lower, may_forgo=True)
    yield from (StatChanged(knight.id, passion, 1, "experience") for passion in raised)
    yield from (StatChanged(knight.id, passion, -cut, "court") for passion, cut in cuts.items())


def train(table: Table, knight: Person, action: Train) -> Events:
    if action.points:
        yield from _train_skills(table, knight, action)
    elif not action.stat:
        yield TrainingSkipped(knight.id)
    else:
        stat, by = training_step(table, knight, action.stat, action.down)
        yield from change(table, knight, stat, by, "training", action.lower)


def training_step(table: Table, knight: Person, stat: str, down: bool) -> tuple[str, int]:
    """The one point that training gives or takes, if the rules allow it."""
    campaign, kind = table.campaign, kind_of(knight, stat)
    if kind == "trait" and down:
        stat = OPPOSITE[stat]
    elif kind == "directed" and not down:
        raise Refusal(
            "Training only lowers a Directed Trait or an Obsession.", "Add ", Option("down"), f" to lower {stat}."
        )
    elif down:
        if kind not in ("passion", "directed") or not knight.value(stat):
            raise Refusal(f"Training lowers only a Trait, a Passion or a Directed Trait above 0, and not {stat}.")
        return stat, -1
    value, limit = knight.value(stat), 20
    if kind == "trait":
        limit = number(campaign, "training-trait-limit")
    elif kind == "skill" and value < (spread := number(campaign, "training-skill-limit")):
        points = min(number(campaign, "training-points"), spread - value)
        raise Refusal(f"A Skill under {spread} is trained with points.", f'Write "{stat}={points}", with any others.')
    elif kind == "characteristic":
        if stat not in CHARACTERISTIC_LIMITS:
            raise Refusal("SIZ cannot be trained.", "Choose STR, DEX, CON or APP.")
        if (knight.age(campaign.year + 1) or 0) > (last := number(campaign, "training-age-limit")):
            raise Refusal(f"A Characteristic cannot be trained after the age of {last}.", "Choose other training.")
        limit = CHARACTERISTIC_LIMITS[stat]
    if value >= limit:
        raise Refusal(
            f"Training takes {stat} no higher than {limit}, and it is {value}.", "A Prestige Reward goes further."
        )
    return stat, 1


def _train_skills(table: Table, knight: Person, action: Train) -> Events:
    allowed, limit = number(table.campaign, "training-points"), number(table.campaign, "training-skill-limit")
    if (total := sum(share.points for share in action.points)) > allowed:
        raise Refusal(f"Training gives {allowed} Skill points, and that is {total}.", "Give fewer.")
    for share in action.points:
        kind_of(knight, share.skill, "skill")
        value = knight.stats.skills[share.skill]
        if len(action.points) == 1 and share.points == 1 and value >= limit:
            training_step(table, knight, share.skill, down=False)
        elif share.points < 1 or value + share.points > limit:
            raise Refusal(
                f"Each share is 1 or more, and takes a Skill no higher than {limit}; {share.skill} is {value}.",
                f"One Skill of {limit} or more can be the whole training, for +1.",
            )
        yield StatChanged(knight.id, share.skill, share.points, "training")


def spend_prestige(table: Table, knight: Person, action: SpendPrestige) -> Events:
    """A reward passes the limits of training. Courts still hold."""
    if knight.prestige_due < 1:
        raise Nonsense(f"{knight.name} has no Prestige Reward to spend.", "Each full 1,000 Glory passed earns one.")
    stat, by = action.stat, 1
    if stat and action.down:
        kind = kind_of(knight, stat, "passion", "trait", "directed")
        if kind != "trait" and not knight.value(stat):
            raise Refusal(f"{stat} is 0, and goes no lower.", "Spend the reward on something else.")
        stat, by = (OPPOSITE[stat], 1) if kind == "trait" else (stat, -1)
    elif stat:
        kind_of(knight, stat)
    yield PrestigeSpent(knight.id, stat)
    if stat:
        yield from change(table, knight, stat, by, "prestige", action.lower)
