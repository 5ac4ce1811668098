"""Numbers that a table may change: each with its default, meaning, least and most."""

NUMBERS: dict[str, tuple[int, str, int, int]] = {
    "critical-dice": (4, "More D6 of damage for winning with a critical", 0, 20),
    "for-love-percent": (50, "Share of the damage that a blow for love deals", 0, 100),
    "foe-falls-percent": (25, "Share of its Hit Points below which a foe is defeated", 0, 100),
    "knockdown-percent": (200, "Damage, as a share of SIZ, over which a knight is down with no roll", 100, 1000),
    "first-aid-percent": (200, "Share of the Healing Rate that a critical First Aid heals", 100, 1000),
    "first-aid-fumble-die": (3, "Sides of the die that a fumbled First Aid costs", 2, 20),
    "decisive-victory-percent": (200, "Share of a battle's Glory for a decisive victory", 0, 1000),
    "victory-percent": (150, "Share of a battle's Glory for a victory", 0, 1000),
    "indecisive-percent": (100, "Share of a battle's Glory when it is indecisive", 0, 1000),
    "defeat-percent": (75, "Share of a battle's Glory for a defeat", 0, 1000),
    "decisive-defeat-percent": (50, "Share of a battle's Glory for a decisive defeat", 0, 1000),
}
