"""Fights and wounds."""

SECTION: dict[str, str] = {
    "fights.foes": "foe foes",
    "fights.combat": "fight fights defeat capture release",
    "fights.wounds": "wound heal first-aid",
    "fights.battles": "battle",
    "fights.tournaments": "tournament",
}
