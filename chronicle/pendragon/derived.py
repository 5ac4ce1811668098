"""What follows from a sheet's numbers."""

from typing import NamedTuple

from chronicle.arithmetic import divide
from chronicle.engine.state import Campaign
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import CHARACTERISTICS, GLORY_PER_REWARD, MARRYING_AGE, RANKS, STATIONS
from chronicle.world.state import Thread
from events.base import Formula
from events.pendragon.glory import GloryAwarded


class Blessing(NamedTuple):
    text: str
    hit_points: int = 0
    damage_dice: int = 0
    damage: int = 0
    healing_rate: int = 0
    move: int = 0


BLESSINGS = {
    "Christian": Blessing("Hit Points +4", hit_points=4),
    "Pagan": Blessing("Damage +2, Healing Rate +2", damage=2, healing_rate=2),
    "Wodanic": Blessing("Damage +1D6", damage_dice=1),
    "Heathen": Blessing("Move +2, Healing Rate +1", move=2, healing_rate=1),
}
ARMOR_OF_VIRTUE = 4
_HERS = {"baron": "baroness", "count": "countess", "duke": "duchess", "king": "queen"}


class Derived(NamedTuple):
    hit_points: int
    unconscious: int
    knockdown: int
    major_wound: int
    healing_rate: int
    damage: str
    move: int
    armor_of_virtue: int


def _blessing(knight: Person) -> Blessing:
    return BLESSINGS.get(knight.religion, Blessing("")) if "Religious" in knight.ideals else Blessing("")


def damage_dice(knight: Person) -> Formula:
    gift = _blessing(knight)
    return Formula(divide(knight.value("STR") + knight.value("SIZ"), 6) + gift.damage_dice, 6, gift.damage)


def derived(knight: Person) -> Derived | None:
    """None for someone who lacks a Characteristic."""
    if len(knight.stats.characteristics) < len(CHARACTERISTICS):
        return None
    siz, dex, strength, con, _ = (knight.stats.characteristics[name] for name in CHARACTERISTICS)
    gift = _blessing(knight)
    hit_points = siz + con + gift.hit_points
    return Derived(
        hit_points=hit_points,
        unconscious=divide(hit_points, 4),
        knockdown=siz,
        major_wound=con,
        healing_rate=divide(con, 5) + gift.healing_rate,
        damage=str(damage_dice(knight)),
        move=divide(strength + dex, 2) + 5 + gift.move,
        armor_of_virtue=ARMOR_OF_VIRTUE if "Chivalrous" in knight.ideals else 0,
    )


def hit_points_left(knight: Person) -> int | None:
    values = derived(knight)
    return values.hit_points - knight.health.wounds if values else None


def is_unconscious(knight: Person) -> bool:
    if knight.dead:
        return False
    if knight.health.felled:
        return True
    if knight.health.wounds and (values := derived(knight)):
        return values.hit_points - knight.health.wounds < values.unconscious
    return False


def is_dying(knight: Person) -> bool:
    if knight.dead or not knight.health.wounds:
        return False
    left = hit_points_left(knight)
    return left is not None and left <= 0


def fitness(knight: Person) -> str:
    """Why they cannot fight, in a word; or nothing."""
    if knight.dead:
        return "dead"
    if is_dying(knight):
        return "dying"
    return "unconscious" if is_unconscious(knight) else ""


def captor_of(campaign: Campaign, knight: Person) -> str:
    """Who holds them captive; or nothing. The ransom is the debt that the capture opened, and its end frees them."""
    if knight.dead or not knight.captor:
        return ""
    if any(debt.entry == knight.captured_in and debt.closed for debt in campaign.every(Thread)):
        return ""
    return campaign.name_of(knight.captor)


def standing_as(campaign: Campaign, knight: Person) -> str:
    """The station, as a sheet is headed."""
    if "stripped" in knight.sentences:
        return "stripped of knighthood"
    if knight.station in ("child", "squire") and (age := knight.age(knight.died or campaign.year)) is not None:
        of_age = age >= number(campaign, "winter-age")
        if knight.station == "child":
            return "of noble birth" if of_age else "child"
        if not of_age and not any(knight.id in master.kin.squires for master in campaign.everyone(Person)):
            return "child"
    return _HERS.get(knight.station, knight.station) if knight.pronouns == "she" else knight.station


def rank(campaign: Campaign, glory: int) -> str:
    return next((name for name in reversed(RANKS) if glory >= number(campaign, f"rank-{name.lower()}")), "Unproven")


def rewards_earned(event: GloryAwarded, before: int, after: int) -> int:
    """A Prestige Reward for each full thousand that is passed, but for what is inherited."""
    return 0 if event.source == "inheritance" else after // GLORY_PER_REWARD - before // GLORY_PER_REWARD


def recognize_bonus(knight: Person) -> int:
    """For others who try to know this knight."""
    return knight.glory // 1000


def precedence(knight: Person) -> tuple[int, int]:
    """The greater goes first."""
    return 0 if knight.status == "outcast" else STATIONS[knight.station], knight.glory


def is_young_parent(parent: Person, child: Person) -> bool:
    return parent.born is not None and child.born is not None and child.born - parent.born < MARRYING_AGE
