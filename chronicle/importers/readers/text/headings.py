"""The headings of a stat block, and the words that tell one from a name."""

import re
from typing import Literal

from chronicle.names import TITLES, words

# Under "notes", a line of nothing but Statistics is still the knight's. Under a list of belongings, a Sword or a SIZ is
# not, and under "others" nothing is.
Section = Literal[
    "", "characteristic", "trait", "passion", "skill", "checks", "notes", "others", "horses", "gear", "manors", "money"
]
BELONGINGS = ("horses", "gear", "manors", "money")
PROSE = ("notes", "others", *BELONGINGS)

_HEADINGS: dict[Section, str] = {
    "checks": "checks checked",
    "skill": "skill skills combat weapon weapons attacks",
    "passion": "passion passions fidelitas fidelity fervor fervour adoratio civilitas civility",
    "trait": "trait traits personality virtues obsession obsessions",
    "characteristic": "characteristic characteristics attribute attributes statistics stats derived",
    "others": "squire squires family wife husband spouse children kin father mother history followers events ideals "
    "brother brothers sister sisters son sons daughter daughters siblings parents heir relatives retinue "
    "ward wards guardians spouses",
    "horses": "horse horses warhorse warhorses mount mounts steed stable stables",
    "gear": "equipment gear possessions inventory belongings item items arms armor armour treasure treasures",
    "manors": "manor manors holdings fief fiefs estate lands estates",
    "money": "money wealth purse cash coin funds",
    "notes": "note notes description background story biography features appearance upkeep debts",
}
_SECTIONS = {word: section for section, heads in _HEADINGS.items() for word in heads.split()}
_QUALIFIERS = words(
    "in his her their my "
    "and of the directed famous notable significant other courtly knightly non gm gms court distinctive experience "
    "key main general primary melee missile personal glory war riding secret hidden private"
)
# Words of headings that say nothing of what is under them.
_EVERYDAY = words(
    "yearly annual passive dead deceased retired child commoner cleric banneret household vassal mercenary "
    "basic basics details information info data character characters sheet sheets summary overview profile matters "
    "misc miscellaneous values current starting vital vitals identity abilities ability social martial special "
    "additional extra more record records knight knights player players npc npcs pc pcs cast party campaign "
    "pendragon chivalrous religious exalted unproven veteran bonus bonuses health wounds year winter phase only our "
    "tag tags type category"
)
HEADING_WORDS = {*_SECTIONS, *_QUALIFIERS, *_EVERYDAY}
_COUNTED = re.compile(r"\(.*|[\d/]+\W*$")  # the end of "Fervor 30/40" or "Manors (2)"
_HAS_COUNT = re.compile(r"\d/\d|\(")
_NOUN_ENDING = re.compile(r"(?:[^suy]s|ess|ions?|ings?|ments?|ity|ties|ships?)$")  # "Quirks", "Prowess", "Training"


def section_of(text: str, set_off: bool = False) -> Section | None:
    """A line that is `set_off` as a heading may have a word that we do not know: "EQUIPMENT CARRIED"."""
    said = words(_COUNTED.sub("", text[:80]) if _HAS_COUNT.search(text) else text[:80])
    sections = [_SECTIONS[word] for word in said if word in _SECTIONS]
    unknown = [word for word in said if word not in _SECTIONS and word not in _QUALIFIERS]
    if not sections or (unknown and not (set_off and len(unknown) == 1 and "others" not in sections)):
        return None
    for section in "gear", "horses":
        if section in sections:
            return section
    return sections[-1]


def is_heading(name: str) -> bool:
    """Every word of it is one that headings have."""
    return HEADING_WORDS.issuperset(words(name))


def may_be_heading(name: str) -> bool:
    said = [word for word in words(name) if word not in ("of", "the") and word not in TITLES]
    return not HEADING_WORDS.isdisjoint(said) or bool(said and _NOUN_ENDING.search(said[-1]))
