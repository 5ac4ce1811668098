"""Numbers, years, names and particulars, as people and spreadsheets write them."""

import html
import re
import unicodedata
from collections.abc import Callable
from typing import Literal

from chronicle.importers.findings import quoted
from chronicle.limits import LONGEST_NAME, LONGEST_TEXT, MOST_GLORY
from chronicle.names import words
from chronicle.pendragon.tables import STATIONS
from chronicle.pendragon.vocabulary import capitalised, faith_of
from chronicle.refusal import Refusal
from events.base import Pronouns
from events.pendragon.knights import Station

# Glory is whole, so a mark before three digits can only part the thousands.
NUMBER = r"(?:\d{1,3}(?:[,.'’ _]\d{3})+(?!\d)|\d+)(?:[.,]00?(?!\d))?"
ROUGHLY = r"(?:[~≈]|ca?\.|about|approx\.?|around) ?"
# "~200", "200ish", "50 each", "~~100~~ 50"
_HEDGE = re.compile(rf"(?i)^{ROUGHLY}(?=\d)|(?<=[\dk])[ -]?ish$| (?:each|ea\.?|apiece)$|^~~[^~]+~~ ?(?=\d)")
# "+1,200", "40 Glory", "40-"
_AMOUNT = re.compile(rf"([+-]?) ?({NUMBER})(-?) ?(?:glory|honou?r|points?|pts?|gp?)?\.?", re.IGNORECASE)
_THOUSANDS = re.compile(r"\d{1,3}(?:\.\d{1,3})?[kK]")  # "3.2k"
_SUM = re.compile(r"\d{1,6}(?: ?\+ ?\d{1,6}){1,20}")  # "150+35"
_SEASON = r"(?:year|winter|spring|summer|autumn|fall|phase|of|in|ca?|circa|a\.? ?d|c\.? ?e|so far|to date)\b"
# "507", "Winter of 507 AD"
_YEAR = re.compile(rf"(?:{_SEASON}|[ .,])*(\d{{1,4}})(?:[.,]0+)?(?:{_SEASON}|[ .,()])*", re.IGNORECASE)
_WHERE = re.compile(r"(?<=\d{3})(?: ?[,(]| [-–—] | at | in )\D{3,200}$")  # "508| (Netley Marsh)"
# "grand total", "total for 508", "sum of glory"
_TOTALS = re.compile(
    r"(?:(?:grand|sub|running|party|year|yearly|annual|glory|\d+) ?){0,3}totals?(?: glory)?"
    r"(?: for .*| (?:(?:in|of|by|to|at|as of|end of|year) ){0,3}\d+| so far| to date| this year| earned| gained)?"
    r"|(?:(?:party|group) )?(?:sum|average|avg)(?: (?:of )?glory)?(?: (?:for )?\d+)?"
)
_NOTHING = {"none", "na", "nil", "null", "nan", "unknown", "seesheet", "tbd", "tba"}
# A terminal's colors, control characters, soft hyphens and spaces with no width.
_UNSEEN = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b\u2060\ufeff\ud800-\udfff]")
_PRONOUNS: dict[str, Pronouns] = {
    **dict.fromkeys(("he", "him", "male", "m", "man", "boy"), "he"),
    **dict.fromkeys(("she", "her", "female", "f", "woman", "girl"), "she"),
    **dict.fromkeys(("they", "them", "nonbinary", "non", "other", "x"), "they"),
}
DEATH = "dead|deceased|died|dies|killed|slain|kia|rip|murdered|drowned|executed|hanged|perished"
# "retired", "slain by Aelle", "dead 501"; but not "killed the boar" or "killed 2 boars"
FATE = (
    rf"(?:{DEATH}|retired|ret)(?= ?(?:$|[.,;:!?()–—-]|\d{{3}}\b)"
    r"| (?:in|at|by|of|on|to|from|during|after|since|near|with|fighting|defending)\b)"
)
_STATUSES: dict[str, Literal["active", "retired", "dead"]] = {
    **dict.fromkeys(("alive", "active", "living", "ok", "playing"), "active"),
    **dict.fromkeys(DEATH.split("|"), "dead"),
    **dict.fromkeys(("retired", "ret"), "retired"),
}
_STATIONS: dict[str, Station] = {
    **{station: station for station in STATIONS},
    **dict.fromkeys(("earl", "countess"), "count"),
    **dict.fromkeys(("priest", "priestess", "monk", "nun", "friar", "chaplain", "druid", "hermit"), "cleric"),
    **dict.fromkeys(("abbot", "abbess", "bishop", "archbishop", "prior", "prioress"), "cleric"),
    **dict.fromkeys(("sir", "dame", "champion", "marshal", "castellan", "bodyguard"), "knight"),
    **dict.fromkeys(("peasant", "serf", "servant", "merchant", "maid"), "commoner"),
    **{"queen": "king", "duchess": "duke", "baroness": "baron", "damsel": "lady", "esquire": "squire", "page": "child"},
}
_ROLE_ENDS = re.compile(r"(?i)[,;(/]| (?:of|to|for|at|in|and|under) ")  # "Squire| to Earl Robert"
_DECIMALS = re.compile(r"[.,]00?$")  # the end of "1200.00"
_DIGIT_THEN_LETTER = re.compile(r"(?<=\d)(?=[A-Za-z])")  # within "507AD"
_NUMERAL = re.compile(r"\b[IVX][ivx]{1,3}\b")  # "Iii", once capitals have been lowered
_CAMEL_CASE = re.compile("(?<=[a-z])(?=[A-Z][a-z])")  # within "YearBorn"
_LINE_END = re.compile(r"(?i)</(?:p|li|div|h\d)>|<br ?/?>")  # </p>, <br>
_TAG_OR_LINK = re.compile(r"</?[A-Za-z][^<>]*+>|@\w++\[[^\[\]]*+\]\{([^{}]*+)\}")  # <b>, @UUID[Actor.x]{Sir Cai}


def tidy(text: str) -> str:
    """Without what cannot be seen, and with each accent written in one way."""
    return unicodedata.normalize("NFC", _UNSEEN.sub("", text)).replace("\xa0", " ").strip()


def without_html(text: str) -> str:
    text = html.unescape(_TAG_OR_LINK.sub(r"\1", _LINE_END.sub("\n", text)))
    return "\n".join(" ".join(line.split()) for line in tidy(text).splitlines() if line.strip())


def plain(text: str) -> str:
    """For reading figures: one kind of digit, space and minus sign."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("−", "-").split())


def has_digit(text: str) -> bool:
    return any(map(str.isdecimal, text))


def is_blank(text: str) -> bool:
    """Empty, a dash, or a word that stands for no value."""
    return len(text) < 20 and not text.startswith("#") and "".join(words(text)) in {"", *_NOTHING}


def is_total(text: str) -> bool:
    """The label of a row or a column of sums. "Total victory" is none."""
    return len(text) < 60 and bool(_TOTALS.fullmatch(label(text)))


def whole(text: str) -> int:
    figure = _HEDGE.sub("", plain(text).replace("–", "-"))
    if _THOUSANDS.fullmatch(figure):
        return round(1000 * float(figure[:-1]))
    if _SUM.fullmatch(figure):
        return sum(map(int, figure.split("+")))
    bracketed = figure.startswith("(") and figure.endswith(")")  # as accountants write a loss
    found = _AMOUNT.fullmatch(figure[1:-1] if bracketed else figure) if len(figure) < 30 else None
    if not found:
        raise Refusal(f"{quoted(text)} is not a whole number.", "Write one, such as 1020, or leave it empty.")
    number = int("".join(filter(str.isdecimal, _DECIMALS.sub("", found[2]))))
    return -number if bracketed or "-" in (found[1], found[3]) else number


def count(text: str, most: int = 99) -> int:
    if not 0 <= (number := whole(text)) <= most:
        raise Refusal(f"{quoted(text)} is out of range.", f"Give a number from 0 to {most:,}.")
    return number


def glory(text: str) -> int:
    if whole(text) < 0:
        raise Refusal(f"{quoted(text)} would take Glory away, and Glory only grows.", "Mend the award that was wrong.")
    return count(text, MOST_GLORY)


def year_in(text: str) -> int | None:
    found = _YEAR.fullmatch(_DIGIT_THEN_LETTER.sub(" ", _HEDGE.sub("", plain(text)))) if len(text) < 40 else None
    return int(found[1]) or None if found else None


def year(text: str) -> int:
    if found := year_in(text):
        return found
    raise Refusal(f"{quoted(text)} is not a year.", "Write one year of the game, such as 507.")


def prose(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"A text has {len(text):,} characters, and the limit is {LONGEST_TEXT:,}.", "Shorten it.")
    return text


def cased(text: str) -> str:
    """Text all in capitals, or all in lower case, gets the usual ones."""
    if not text.isupper():
        return capitalised(text)
    return _NUMERAL.sub(lambda numeral: numeral[0].upper(), capitalised(text.lower()))


def name(text: str) -> str:
    """A comma stands between knights, so a name has none."""
    if len(text) > LONGEST_NAME:
        raise Refusal(f"{quoted(text)} is too long for a name: the limit is {LONGEST_NAME} characters.")
    return " ".join(text.replace(",", " ").split())


def pronouns(text: str) -> Pronouns | None:
    return _PRONOUNS.get("".join(words(text)[:1]))


def status(text: str) -> str | None:
    return _STATUSES.get("".join(words(text)[:1]))


def station(text: str) -> Station | None:
    """From "Household Knight" or "Squire to Earl Robert". A "King's champion" is no king."""
    said = words(_ROLE_ENDS.split(text[:200])[0])
    return _STATIONS.get(said[-1]) if said else None


def is_gamemaster(player: str) -> bool:
    return label(player) in ("gm", "dm", "gamemaster", "npc", "npcs", "gm character", "gmc")


def yes(text: str) -> bool | None:
    word = "".join(words(text))
    return True if word in ("true", "yes", "y", "1", "x") else False if word in ("false", "no", "n", "0") else None


# How each fact of a sheet is read. None means that the words are not understood.
FACTS: dict[str, Callable[[str], object]] = {
    "glory": glory,
    "born": lambda text: year(_WHERE.sub("", text)),
    "died": lambda text: year(_WHERE.sub("", text)),
    "age": lambda text: count(text, 999),
    "prestige_due": count,
    "religion": lambda text: faith_of(cased(name(text))),
    "pronouns": pronouns,
    "status": status,
    "station": station,
    "npc": lambda text: is_gamemaster(text) or (False if label(text) in ("player", "pc") else yes(text)),
    "barren": yes,
    "blessed": yes,
}
_LABELS = {
    "glory": "glory, total glory, glory total, current glory, opening glory, starting glory",
    "born": "born, year born, birth year, year of birth, birth, born in, b, dob",
    "died": "died, year died, death year, year of death, death, died in, dead, deceased",
    "age": "age, aged",
    "prestige_due": "prestige due, prestige rewards due, rewards due",
    "religion": "religion, faith",
    "pronouns": "pronouns, pronoun, gender, sex",
    "status": "status",
    "station": "station, class, current class, social class",
    "npc": "npc, is npc, isnpc, gm character, played by",
    "barren": "barren",
    "blessed": "blessed",
}
FACT_LABELS = {label: fact for fact, labels in _LABELS.items() for label in labels.split(", ")}


def label(text: str) -> str:
    """A heading or a key, without case or punctuation: from "Year_Born" or "YearBorn", "year born"."""
    return " ".join(words(_CAMEL_CASE.sub(" ", text[:200])))
