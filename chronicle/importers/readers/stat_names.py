"""Which Statistic a sheet's words mean, in the 6th edition's terms or the 5th's."""

import re
from functools import lru_cache

from chronicle.importers.readers import values
from chronicle.names import likely, words
from chronicle.pendragon.statistics.state import head, is_obsession, target
from chronicle.pendragon.tables import CHARACTERISTICS, OBSESSIONS, OPPOSITE, PASSION_WORDS, SKILLS
from chronicle.pendragon.vocabulary import kind_of_new, spelled
from chronicle.refusal import Refusal
from events.pendragon.statistics import Kind

# Skills of the 5th edition and of the supplements. They keep their names.
_OTHER_SKILLS = (
    *("Axe", "Boating", "Chirurgery", "Dagger", "Distaff", "Faerie Lore", "Flail", "Grapple", "Great Axe"),
    *("Great Spear", "Great Sword", "Hammer", "Heraldry", "Industry", "Javelin", "Lance", "Law", "Mace"),
    *("Morning Star", "Play", "Read", "Romance", "Siege", "Spear Expertise", "Swimming", "Tourney"),
)
_ALSO = {
    **{"valor": "Valorous", "valour": "Valorous", "valiant": "Valorous", "chastity": "Chaste", "mercy": "Merciful"},
    **{"justice": "Just", "piety": "Spiritual", "hates": "Hate", "loves": "Love", "fears": "Fear", "amour": "Amor"},
    **{"hafted2h": "Two-Handed Hafted", "2hhafted": "Two-Handed Hafted", "2handedhafted": "Two-Handed Hafted"},
    **{"thrownweapon": "Thrown", "thrownweapons": "Thrown", "dance": "Dancing", "sing": "Singing", "flirt": "Flirting"},
}
_HEADS = (*OPPOSITE, *OBSESSIONS, *PASSION_WORDS)
_NAMES = (*CHARACTERISTICS, *_HEADS, *SKILLS, *_OTHER_SKILLS)
_SQUEEZED = {"".join(words(name)): name for name in _NAMES} | _ALSO
# Where a Skill starts, as the printed sheets show it in brackets: "10", "DEX/2", "APP-5".
DEFAULT = r"(?:\d{1,2}|(?i:dex|str|app) ?[-–/] ?\d)"
_UNDIRECTED = ("Honor", "Chivalry", "Hospitality", "Station")
_LONGEST_OBJECT = 4  # in words, where no brackets show that it is one
_DEFAULT_LAST = re.compile(rf" ?[(\[]{DEFAULT}[)\]]$")  # the end of "Sword (10)"
_BEFORE_OBJECT = re.compile(r"(?i)^[-–: ]*(?:(?:of|to|for|towards?|vs\.?) )?(?:the )?")  # "of the ", before "Picts"


@lru_cache(4096)
def known(text: str) -> str | None:
    """The name of a Statistic of the game, with its object if it has one; or None."""
    text = _DEFAULT_LAST.sub("", text)
    left, slash, right = text.partition("/")
    if slash and (trait := known(left.strip())) in OPPOSITE:  # "Energetic / Lazy"
        return trait if known(right.strip()) == OPPOSITE[trait] else None
    bare, _, rest = (part.strip() for part in text.replace("[", "(").partition("("))
    first, _, more = bare.partition(" ")
    name = _SQUEEZED.get("".join(words(spelled(bare))))
    toward = _BEFORE_OBJECT.sub("", more)
    if name is None and not rest and len(toward.split()) <= _LONGEST_OBJECT:
        name, rest = _SQUEEZED.get("".join(words(spelled(first)))), toward
        takes_object = name in ("Play", "Read", "Religion") or (name in _HEADS and name not in _UNDIRECTED)
        if not takes_object or words(more)[:1] in (("knight",), ("bonus",), ("total",)):
            return None
    rest = values.cased(rest[:-1] if rest.endswith((")", "]")) else rest)
    if name is None or not words(rest) or rest in ("Famous", "Exalted") or name in CHARACTERISTICS:
        return name
    return f"{name} ({rest})"


@lru_cache(4096)
def slip_for(text: str) -> list[str]:
    bare = text.partition("(")[0].strip()
    return likely(bare, _NAMES, 0.8) or (likely(head(bare), _HEADS, 0.85) if " " in bare else [])


def cut_short(text: str, kind: Kind | None) -> str | None:
    """From "Val" or "Hosp.", the one name that it begins. Only under their heading are Skills cut short."""
    start = "".join(words(text))
    names = [n for n in (_NAMES if kind == "skill" else _HEADS) if len(start) > 2 and n.lower().startswith(start)]
    return names[0] if len(names) == 1 else None


def kind_of(stat: str) -> Kind:
    kind = kind_of_new(stat)
    if kind == "directed" and not target(stat):
        raise Refusal(f'{stat} needs an object, as in "{stat} (Wolves)".')
    return kind


def needs_object(stat: str) -> bool:
    return is_obsession(stat) or (stat in PASSION_WORDS and stat not in _UNDIRECTED)


def renamed(text: str, stat: str) -> bool:
    """Whether the Gamemaster should be told: case, brackets and British spelling are no news."""
    typed, taken = "".join(words(text)).replace("our", "or"), "".join(words(stat)).replace("our", "or")
    return stat not in CHARACTERISTICS and not typed.startswith(taken[: len(head(stat))])
