"""Foes met again, and a parent's fate."""

import re

from chronicle.names import words
from chronicle.pendragon.person import Person
from projections.saga.facts import Fact, Witness


def foe_key(name: str) -> str:
    """Nothing for "a Saxon", who is not the same one each time."""
    parts = words(name)
    named = parts and parts[0] not in ("a", "an", "some") and not name.islower() and not parts[0].isdigit()
    plural = parts and parts[-1].endswith("s") and parts[0] == "the"
    return f"foe {' '.join(parts)}" if named and not plural else ""


def mentions(text: str, name: str) -> bool:
    return f" {' '.join(words(name))} " in f" {' '.join(words(text[:300]))} "


def to_parent(seen: Witness, fact: Fact, foe: str) -> bool:
    """Only where the words for the parent's death say "by" this foe."""
    if isinstance(seen.person, Person) and foe_key(foe) and "avenging" not in seen.life.marks:
        for who in seen.person.kin.parents:
            if (death := seen.deaths.get(who)) and mentions(death.what, f"by {foe}"):
                seen.mark("avenging")
                kin = f"parent {seen.campaign.people[who].pronouns}"
                since = (seen.year - death.year) * ("since" not in fact.slots)
                told = fact.follow(seen.fact("parents-bane", foe=foe, kin=kin, since=since))
                told.entries.append(death.entry)
                return True
    return False


def to_foe_in(seen: Witness, deed: Fact) -> bool:
    """Where a deed's words name one who once wounded the knight, or slew a parent."""
    if isinstance(seen.person, Person):
        for who in seen.person.kin.parents:
            slayer = (death := seen.deaths.get(who)) and re.search(r"\bby (.+?)(?: at | in | on |[,.;]|$)", death.what)
            if slayer and mentions(deed.words, slayer[1]) and to_parent(seen, deed, slayer[1]):
                return True
    for foe, wound in seen.life.wounds.items():
        if wound.year < seen.year and mentions(deed.words, foe):
            deed.follow(seen.fact("old-wound", foe=foe, since=seen.year - wound.year)).entries.append(wound.entry)
            del seen.life.wounds[foe]
            return True
    return False
