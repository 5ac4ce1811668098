"""The names and numbers of Will."""

ATTRIBUTES = ("STR", "CON", "SIZ", "INT", "POW", "DEX", "APP", "CHA")
PAIRS = {
    "Brave": "Cautious",
    "Chaste": "Lustful",
    "Energetic": "Lazy",
    "Forgiving": "Vengeful",
    "Generous": "Selfish",
    "Honest": "Guileful",
    "Honorable": "Pragmatic",
    "Just": "Arbitrary",
    "Loyal": "Independent",
    "Merciful": "Cruel",
    "Modest": "Proud",
    "Pious": "Worldly",
    "Prudent": "Reckless",
    "Temperate": "Indulgent",
    "Trusting": "Suspicious",
}
OPPOSITE = {side: other for left, right in PAIRS.items() for side, other in ((left, right), (right, left))}

PAIR_SUM = 20  # also the highest that a passion goes
ATTRIBUTE_OVER = 15  # each point over this is a point of Will
MASTERY = 100  # from here, a skill gives a point for each full 20
SKILL_STEP = 20
RENOWNED = 15  # from here, a virtue, vice or passion counts in full
HERO_OVER = 100
