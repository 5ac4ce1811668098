"""Numbers that a table may change: each with its default, meaning, least and most."""

NUMBERS: dict[str, tuple[int, str, int, int]] = {
    "horse-dies": (1, "Highest stable roll on which a horse dies", 0, 20),
    "horse-falls-ill": (2, "Highest stable roll on which it falls ill", 0, 20),
    "ailing-penalty": (1, "Taken from an ailing horse's stable roll", 0, 20),
    "squire-skill-growth": (1, "What a Squire Skill grows each Winter", 0, 20),
    "squire-skill-limit": (15, "Highest that it grows to", 0, 40),
    "knighting-age": (21, "Age at which a squire may be knighted", 1, 100),
}
