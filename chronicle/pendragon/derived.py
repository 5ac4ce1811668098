"""What follows from a sheet's numbers."""

from typing import NamedTuple

from chronicle.arithmetic import divide
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.knight import Knight
from chronicle.pendragon.tables import CHARACTERISTICS, EXALTED, FAMOUS, RANKS, STATIONS
from chronicle.state import Campaign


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


class Derived(NamedTuple):
    hit_points: int
    unconscious: int
    knockdown: int
    major_wound: int
    healing_rate: int
    damage: str
    move: int
    armor_of_virtue: int


def derived(knight: Knight) -> Derived | None:
    """None for someone who lacks a Characteristic."""
    if len(knight.characteristics) < len(CHARACTERISTICS):
        return None
    siz, dex, strength, con, _ = (knight.characteristics[name] for name in CHARACTERISTICS)
    gift = BLESSINGS.get(knight.religion, Blessing("")) if "Religious" in knight.ideals else Blessing("")
    hit_points = siz + con + gift.hit_points
    return Derived(
        hit_points=hit_points,
        unconscious=divide(hit_points, 4),
        knockdown=siz,
        major_wound=con,
        healing_rate=divide(con, 5) + gift.healing_rate,
        damage=f"{divide(strength + siz, 6) + gift.damage_dice}D6" + (f"+{gift.damage}" if gift.damage else ""),
        move=divide(strength + dex, 2) + 5 + gift.move,
        armor_of_virtue=ARMOR_OF_VIRTUE if "Chivalrous" in knight.ideals else 0,
    )


def level(value: int) -> str:
    """Of a Trait or a Passion."""
    return "Exalted" if value >= EXALTED else "Famous" if value >= FAMOUS else "Normal" if value >= 5 else "Unsung"


def rank(campaign: Campaign, glory: int) -> str:
    return next((name for name in reversed(RANKS) if glory >= number(campaign, f"rank-{name.lower()}")), "Unproven")


def recognize_bonus(knight: Knight) -> int:
    """For others who try to know this knight."""
    return knight.glory // 1000


def precedence(knight: Knight) -> tuple[int, int]:
    """The greater goes first."""
    return 0 if knight.status == "outcast" else STATIONS[knight.station], knight.glory
