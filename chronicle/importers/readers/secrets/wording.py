"""What words say about secrecy.

A *mark* is sure: "(secret)". A *hint* is a question: "Secretly wed". A *mention* counts only outside a sentence, as a
valley may be hidden too. Words that are *plain* need no question. Any others that set something apart do.
"""

import re

from chronicle.importers.readers import stat_names, values
from chronicle.importers.readers.text.headings import HEADING_WORDS
from chronicle.limits import LONGEST_NAME
from chronicle.names import TITLES, words

_SURE = r"(?:secrets?|confidential|spoilers?|unrevealed|hidden|private|noexport)"
_STRONG = r"(?:secret(?:s|ly)?|secrecy|confidential|spoilers?|unrevealed|undisclosed|unbeknown\w*|redacted)"
_WEAK = r"(?:hidden|hide(?<!a hide)|private|sealed|concealed|restricted|noexport)"
_GAMEMASTER = r"(?:[gd]\.?m|game ?master|referee)(?:['’]?s)?"
_KNOWING = (
    r"(?:kn[oe]w[ns]?|aware|idea|tell|told|reveal(?:ed)?|mention|share|show|me?et|seen|heard|introduced?|appears?|yet|announced|learn(?:ed|t)?"
    r"|read|see|hear|quiet|public|publish|table|recap|handout|site|wiki)"
)
_NOT = r"(?:n['’]t|\b(?:do|does|did|is|has|have|ca|wo)nt)\b"
# <div style="display:none">, <span class="gm-only">, [spoiler=Plot], <font color="white">. The group is its name.
HIDING_TAG = (
    r"(?:<(?=[^<>]{0,300}?(?:secret|spoiler|hidden|collaps|\bgm(?:only)?\b|display:\s?none"
    r"|(?<!-)color\W{1,3}(?:white|fff)))"
    r"|<(?=details|noinclude)|\[(?=spoiler|(?:hide|private|ooc)[\]=]|color=(?:white|transparent|\#fff)))(\w+)"
)
_MARK = re.compile(
    rf"(?ix)(?:^|[(\[{{<*_\#:!|\t=]|\s[-–—]|^\W+)\s*+(?:top\ |keep\ )?{_SURE}"  # "Hid it - secret", "[hidden]"
    r"(?:\s*+(?:[.\s=-]*+$|[)\]}>*_:!|\t])|\ [-–—]|\ (?:until|till|notes?|info)\b)"
    rf"|\b{_GAMEMASTER}[ -]+(?:eyes|only|notes?|info)\b|^\W*{_GAMEMASTER}:|\[!?{_GAMEMASTER}\]"  # "GM only", "[GM]"
    r"|\b(?:not\ for|hidden\ from|secret\ from)\ (?:the\ )?players\b|\bplayers\ do(?:\ not|n['’]?t)\ know|[🔒🔐🤫]"
    r"|\bdo(?:\ not|n['’]?t)\ (?:show|tell)\ (?:the\ )?players\b"
    rf"|\|\|[^|\s][^|]{{0,300}}\|\|(?!\|)|%%|<!--|>!|\[!\w+\]-|{HIDING_TAG}"  # what Discord, Obsidian and HTML hide
)
# "%%a spy%%", "||a spy||", "[secret: a spy]", "players don't know he is a spy"; but not "Found the secret: a door"
_ASIDE = re.compile(
    r"(?i)%%(.{1,300}?)%%|\|\|([^|\s][^|]{0,300})\|\||<!--(.{1,300}?)-->|>!(.{1,300}?)!<"
    rf"|[(\[](?:{_SURE}|{_GAMEMASTER}(?: only| note)?) ?(?::| -) ([^()\[\]]{{2,300}})[)\]]"
    rf"|(?:(?<!\w )|(?=(?-i:[A-Z]{{2}})))\b(?:{_SURE}|{_GAMEMASTER} note): (.{{2,300}})$"
    r"|\b(?:the )?players do(?: not|n['’]?t) know ((?:[^\s()]++ ){2,30}[^\s()]+)$"
)
_SHOUTED = re.compile(rf"\b{_SURE.upper()}\b")  # "Hid the hemlock SECRET"
# "the PCs", "nobody knows", "do not read out", "not yet", "between us"
_OF_THE_TABLE = re.compile(
    rf"(?i)\b(?:{_GAMEMASTER}|players|pcs|unknown to|between (?:us|ourselves|\w+ and me)|eyes only)\b"
    rf"|(?:\b(?:not|no|nobody|never|only|keep|until)\b|{_NOT})[^.;]{{0,30}}\b{_KNOWING}\b"
)
_HINT = re.compile(rf"(?i)(?<![a-z]){_STRONG}(?![a-z])|\b{_WEAK}\W*$")
_MENTION = re.compile(rf"(?i)(?<![a-z]){_WEAK}(?![a-z])")
# With one of these, a remark may be to the reader, and no part of the story.
_GUARDED = re.compile(
    rf"(?i)\b(?:{_KNOWING}|not?|never|only|yet|until|later|keep|i|me|us|you|we|player|eyes|ears|dark|confidence)\b|{_NOT}"
)
# How a remark says "behind the screen", in English and in some other languages.
_VEILED = re.compile(
    r"""(?ix)\b(?:(?:back|off)[- ]?(?:stage|screen)|embargo|hush|s+h+\b|whisper|veil|covert|classified|wraps|behind\ the
    |plot\b|twist|draft|planned|pending|future|foreshadow|actually|really|truth|unmet|unseen|untold|unknown|false
    |sub\ rosa|entre\ nous|inter\ nos|unter\ uns|onder\ ons|geheim|se[cg]r[eè]t|hemm?e?lig|tajn|oc+ult|cach[eé]|nascost
    |verborgen|versteckt|verdeckt|ukryt|priv[aeé]|reservad|riservat|vertraulich|confiden|секрет|тайн|秘
    |spielleit|meister|m[aá]ster|ma[iî]tre|spelleider|joueur|spieler|speler|jugador|giocator
    |(?:nur|nicht|nie|niet|alleen|pas|seul|seulement|non|sólo|solo\ (?:yo|para|per|el|il))\b)"""
)
# "with Kay", "his uncle's blade", "sworn at Easter", "2nd place", "x2"
_STORY = re.compile(
    r"(?:(?i:[a-z]+(?:ed|n|t) )?(?i:with|at|in|on|near|against|vs\.?|from|of|by|after|since|was|now)"
    r" (?:(?:the )?[A-Z\d]|(?=his |her ))|(?i:his|her|their|my|the|an?|played by|when) |(?:[-+x×£†]|[bcdm]\.)? ?\d)"
    rf"|(?i:{values.FATE}|up from \d|down from \d)"
)
# What records and rosters are ordinarily about. None of it says who may see.
_ORDINARY = {
    *HEADING_WORDS,
    *TITLES,
    *words(
        "he she him was is has had a an to by at on for his her these are rip "
        "name names id no nr location place where region county evening session "
        "scene chapter episode adventure scenario date real day month season spring summer autumn fall time title deed "
        "log journal ledger roster list people ladies lords allies enemies rivals villains foes foe enemy opponent "
        "rival ally battle tourney tournament joust melee duel hunt hunting feast quest raid siege war skirmish "
        "knighting marriage wedding romance intrigue conspicuous consumption award awards reward loot ransom cost "
        "income libra denarii roll result outcome total running role rank occupation homeland home culture liege "
        "holding heraldry coat blazon motto feature look looks hair height weight epithet nickname alias aliases "
        "son number house dynasty relation relationship owner portrait image avatar bio comment comments remarks "
        "again twice each shared split critical crit fumble won lost wounded unhorsed captured killed missing married "
        "source opening prestige entry change alive active "
        "ad kid families cause death faction allegiance kingdom side left right opposite value attitude "
        "from with surname last chivalry chivalric knighted debilitated alone boar bear first second third final "
        "round winner champion solo assist mounted failed decisive indecisive victory defeat small large "
        "inherited old new british christian roman pagan cymric saxon version schema created updated max"
    ),
} - {"secret", "hidden", "private", "gm", "gms", "only"}
_OPEN = {"public", "open", "known", "visible", "players", "party", "shared", "revealed", "all", "everyone", "everybody"}
# " (secret)" or " - GM only", after a name
_LAST_PART = re.compile(r"\s*(?:[(\[{][^()\[\]]*[)\]}]|\s[-–—]\s.*|\s[A-Z]{6,})\s*$")
_WRAPPED = re.compile(r"^[(\[]+([^()\[\]]+)[)\]]+$")  # "[[Sir Aled]]"
_STRAY = re.compile(r"^[^\w\"'“‘(\[]+|[^\w\"'”’)\].\u0300-\u1cff]+$")  # the "*" of "Aled*"


def is_mark(text: str) -> bool:
    return bool(_MARK.search(text) or (_SHOUTED.search(text) and not text.isupper()))


def secret_aside(text: str) -> str:
    """A part of a line that holds a secret, and does not just say that the line is one."""
    found = _ASIDE.search(text)
    return found[0] if found and not is_mark(f"({found[found.lastindex or 0].strip()})") else ""


def parted(deed: str) -> tuple[str, list[str]]:
    """What the players may be told of a deed, and the secrets within it."""
    told, asides = deed, list[str]()
    while len(asides) < 9 and (aside := secret_aside(told)):
        told = " ".join(told.replace(aside, "").split())
        asides.append(aside)
    return (told, asides) if words(told) else (deed, [])


def is_of_the_table(text: str) -> bool:
    """It speaks of the people who play, or of who knows."""
    return bool(_OF_THE_TABLE.search(text))


def is_hint(text: str) -> bool:
    return is_mark(text) or is_of_the_table(text) or bool(_HINT.search(text))


def is_mention(text: str) -> bool:
    return is_hint(text) or bool(_MENTION.search(text))


def is_guarded(text: str) -> bool:
    return is_mention(text) or bool(_GUARDED.search(text))


def is_veiled(remark: str) -> bool:
    return is_guarded(remark) or bool(_VEILED.search(remark))


def is_to_the_reader(remark: str) -> bool:
    """It may speak of who knows, or it is a few letters that could stand for anything."""
    return is_veiled(remark) or len(remark.replace(".", "")) <= 3


def is_ordinary(text: str) -> bool:
    """As "Location", "Session 12" and "Ladies of Salisbury" are."""
    said = values.label(re.sub(r"\b(?:of|in|at) (?:the )?[A-Z]\w+", "", text)).split()
    return all(word in _ORDINARY or word.removesuffix("s") in _ORDINARY or values.has_digit(word) for word in said)


def is_strange(text: str) -> bool:
    """None of its words is known, as in another language."""
    return not any(is_ordinary(word) or stat_names.known(word) for word in words(text[:200]) if word not in ("a", "an"))


def is_plain(remark: str) -> bool:
    tells = _STORY.match(remark) or (remark[:1].isalpha() and stat_names.known(remark[:99]))
    if re.fullmatch(r"was \d+ (?:until|till|before) [\w ]+", remark):
        return True
    return is_ordinary(remark) or (bool(tells) and not is_guarded(remark))


def is_secret_name(name: str) -> bool:
    """Of a key, a tab or a heading: "Secret deeds", "gm_notes"."""
    said = values.label(name)
    is_named = re.search(rf"\b(?:{_SURE}|{_GAMEMASTER})\b", said) and not said.startswith(("not ", "no ", "non "))
    return is_mark(name) or (bool(is_named) and len(said.split()) <= 4)


def is_open(text: str) -> bool:
    """As "Public" and "Known to all" are."""
    said = words(text)
    return 0 < len(said) <= 4 and said[0] in _OPEN and not is_guarded(" ".join(set(said) - _OPEN - {"table", "know"}))


def without_mark(name: str) -> str:
    if len(name) > 2 * LONGEST_NAME:
        return name
    name = " ".join(_WRAPPED.sub(r"\1", values.without_html(name)).split()) or name
    last = _LAST_PART.search(name)
    if last and last.start() and (is_mention(last[0]) or last[0].strip()[0] in "[{"):
        name = name[: last.start()]
    return _STRAY.sub("", name) or name
