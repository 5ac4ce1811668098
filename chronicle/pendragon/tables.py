"""The names and lists of the game. The numbers that a table may change are in `house_rules`."""

from typing import get_args

from events.pendragon.knights import Station
from events.pendragon.statistics import Obsession
from events.pendragon.winter import Step

CHARACTERISTICS = ("SIZ", "DEX", "STR", "CON", "APP")
PAIRS = {
    "Chaste": "Lustful",
    "Energetic": "Lazy",
    "Forgiving": "Vengeful",
    "Generous": "Selfish",
    "Honest": "Deceitful",
    "Just": "Arbitrary",
    "Merciful": "Cruel",
    "Modest": "Proud",
    "Prudent": "Reckless",
    "Spiritual": "Worldly",
    "Temperate": "Indulgent",
    "Trusting": "Suspicious",
    "Valorous": "Cowardly",
}
OPPOSITE = PAIRS | {right: left for left, right in PAIRS.items()}
FAMOUS = 16
EXALTED = 21

# Each Obsession's Trait, and its starting value as a number of D6 and what is added.
OBSESSIONS: dict[Obsession, tuple[str, int, int]] = {
    "Avarice": ("Selfish", 2, 0),
    "Fear": ("Cowardly", 1, 5),
    "Jealousy": ("Suspicious", 2, 0),
}
SOURED_BY_JEALOUSY = ("Forgiving", "Just", "Merciful", "Prudent", "Spiritual", "Trusting")

COURTS = ("Fidelity", "Fervor", "Adoration", "Civility")
COURT_OF = {
    **dict.fromkeys(("Duty", "Fealty", "Homage", "Loyalty"), "Fidelity"),
    **dict.fromkeys(("Hate", "Love"), "Fervor"),
    **dict.fromkeys(("Adoration", "Devotion"), "Adoration"),
    **dict.fromkeys(("Chivalry", "Hospitality", "Station"), "Civility"),
}
PASSION_WORDS = (*COURT_OF, "Honor", "Amor", "Concern")
OLD_HOMAGE, OLD_CHARGE = "Loyalty (Lord)", "Lance"  # the 5th edition's names
BONDS = ("Love", "Loyalty", "Adoration")
STARTING_PASSIONS = {"Honor": 15, "Homage (Lord)": 15, "Love (Family)": 10, "Hospitality": 10, "Station": 10}

SKILLS_AT_FIVE = (
    *("Awareness", "Battle", "Compose", "Falconry", "Gaming"),
    *("Hunting", "Recognize", "Religion", "Singing", "Stewardship"),
)
SKILLS_FROM_APP = ("Courtesy", "Fashion", "Flirting", "Folklore", "Intrigue", "Orate")
SKILLS_FROM_DEX = (
    *("Bow", "Charge", "Crossbow", "Dancing", "First Aid", "Hafted", "Horsemanship"),
    *("Play Instrument", "Spear", "Sword", "Thrown", "Two-Handed Hafted"),
)
SKILLS = (*SKILLS_AT_FIVE, *SKILLS_FROM_APP, *SKILLS_FROM_DEX, "Brawling", "Literacy")

# Other spellings, and the words of older editions and of everyday speech.
ALSO_CALLED = {
    "honour": "Honor",
    "hatred": "Hate",
    "pious": "Spiritual",
    "humble": "Modest",
    "valourous": "Valorous",
    "brave": "Valorous",
    "recognise": "Recognize",
    "size": "SIZ",
    "dexterity": "DEX",
    "strength": "STR",
    "constitution": "CON",
    "appeal": "APP",
    "appearance": "APP",
}

VIRTUES = {
    "Christian": ("Chaste", "Forgiving", "Merciful", "Modest", "Spiritual", "Temperate"),
    "Pagan": ("Energetic", "Generous", "Honest", "Lustful", "Proud", "Spiritual"),
    "Wodanic": ("Generous", "Indulgent", "Proud", "Reckless", "Valorous", "Worldly"),
    "Heathen": ("Arbitrary", "Honest", "Proud", "Spiritual", "Suspicious", "Vengeful"),
}
CHIVALROUS_TRAITS = ("Energetic", "Generous", "Just", "Merciful", "Modest", "Valorous")

# From the lowest precedence up.
STATIONS: dict[Station, int] = {
    "commoner": 0,
    "cleric": 0,
    "child": 1,
    "squire": 1,
    "lady": 2,
    "knight": 2,
    "banneret": 3,
    "baron": 4,
    "count": 5,
    "duke": 6,
    "king": 7,
}
RANKS = {
    "Veteran": 3000,
    "Respected": 4000,
    "Notable": 6000,
    "Renowned": 8000,
    "Illustrious": 12000,
    "Extraordinary": 16000,
    "Legendary": 32000,
}
GLORY_PER_REWARD = 1000
SURE_HEIRS = "Sure heirs"
MARRYING_AGE = 14
PARENTING_AGE = 18

STEPS: tuple[Step, ...] = get_args(Step)  # the Winter's order
GAMEMASTERS_STEPS: tuple[Step, ...] = ("solo", "circumstances")  # which may come after any of the player's
