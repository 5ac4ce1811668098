"""What may be done with the Gamemaster's words. They are joined to ours only where they cannot be misread."""

import re
import unicodedata
from collections.abc import Container
from functools import lru_cache
from itertools import pairwise

from chronicle.names import TITLES, capital, gist_of, is_titled, words
from projections.saga.english import LEXICON, WORDS, titled, within

LONG = 60  # words, from which a note is a paragraph of its own
WRITTEN_OUT = 20  # words, from which a sentence is taken for story, whatever is in it
UNKNOWN = "a foe called "  # before words that may be a name, or a kind
_SHORTHAND = re.compile(
    r"""[+=/£$%<>@\#&|~^_] | \bvs\b
    | (?<!\w)-\d | \d[^\W\d] | [^\W\d]\d                              # -1, 2L, d6
    | \b(?:rounds?|pts?|librae?|pp?\.?|pg\.?|page|table)\ \d | \d\ (?:round|libr|denari|pound|pt|x\b|glory|hono|damage)
    | \bx\ ?\d | \d\W+(?:\w+\W+){0,3}\d\d?\b                           # x 30, or one number close after another
    | [:;]-?[()](?!\w) | :\ ?\d | (?<![\w'’])[^\W\di]\.(?!\w)            # a smiley, a count, an initial
    """,
    re.IGNORECASE | re.VERBOSE,
)
_ORDINAL = re.compile(r"\b\d+(?:st|nd|rd|th)\b")
_TERMS = "|".join(term for term in (*LEXICON["traits"], *LEXICON["skills"], "Major Wound") if term != "Battle")
_AT_THE_TABLE = re.compile(
    r"(?i:played by \w+\.?$|^\w+['aeiy]s (\w+ )?(knight|guy)\b(?! )|\bnew (guy|char)\b|\b(a|the) \w+ roll\b"
    rf"|\b(failed|passed) ({_TERMS})\W*$|^(same|idem|likewise)\W*$)|\bRIP\b"
)
# A Trait or Skill with its capital, among small letters: "Failed Valorous".
_RULES_TERM = re.compile(rf"[a-z,] (?<!\bthe )(?<!\bof )(?:{_TERMS})\b(?! [A-Z]|of\b)")
_SPEECH = re.compile(r"""["“„«].*?(?:["”“»]|$)|(?<!\w)['‘].*?['’](?!\w)""", re.DOTALL)
_ASIDE = re.compile(r" ?\([^()]*\)")
_SENTENCE_END = re.compile(r"(?<=[^\W\d]{3}[.!?])\s+|(?<=[!?]{2})\s+")
_SLIGHT = WORDS["small"] | WORDS["determiners"] | WORDS["prepositions"] | TITLES.keys()
_VERBS = WORDS["past"] | WORDS["transitive"] | WORDS["intransitive"]
_SET_OFF = re.compile(r"[,:;]| [–—-]|(?= \()")
_ONE_CLAUSE = re.compile(r"(?:[^\W\d_]|[ '’,-])+")
_BATTLE = re.compile(r"(?:the )?((?:battle|siege) (?:of|at) (?:the )?[\w'’.-]+(?: [\w'’-]+){0,2}?)\.?", re.I)
_LANDS = re.compile(r"(?:the )?((?:manor|lands|castle|estate|barony) of [\w'’ -]+)", re.I)
_IDIOMS = re.compile(r"(?:made (?:peace|the peace|amends|war)|won back (?:her|his|their|the))\b", re.I)
_NUMBERED = rf"(?:{'|'.join(sorted(WORDS['evenings']))}|s|(?:ep|ch|pt|sess)\.?)\s*#?\d+\b"
_EVENING = re.compile(rf"^(?:{_NUMBERED}|\d+\.\d+|(?:\w+ #?)?\d+(?=[:.]| -))[\s:.,–—-]*", re.I)


def length(text: str) -> int:
    """In words. Scripts that have no spaces have about two signs to a word."""
    if text.isascii():
        return len(text.split())
    return max(len(text.split()), sum(unicodedata.east_asian_width(sign) == "W" for sign in text) // 2)


def is_closed(text: str) -> bool:
    return bool(re.search(r"""[.!?…。！？]["'”’»)」]*$""", text))


def closed(text: str) -> str:
    return text if is_closed(text) or text.endswith((":", ";", ",")) else f"{text}."


def _doubts(text: str) -> int:
    """How many of its words may be the game's."""
    has_term = not text.istitle() and _RULES_TERM.search(text)
    return len(WORDS["maybe_table_talk"].intersection(words(text))) + (1 if has_term else 0)


def _has_a_speaker(text: str) -> bool:
    """An "I" or a "we" that is not in somebody's speech."""
    return bool(re.search(r"\b(?:i|we|my|our|let's)\b", _SPEECH.sub("", text), re.IGNORECASE))


@lru_cache(4096)
def is_story(text: str) -> bool:
    """Whether it is free of shorthand, sums and talk about the game."""
    if length(text) >= WRITTEN_OUT:
        return True
    if _SHORTHAND.search(_ORDINAL.sub("", text)) or _AT_THE_TABLE.search(text):
        return False
    is_jotted = length(text) <= (6 if is_closed(text) else 8) or text[:1].islower() or re.search(r"\d", text)
    if (doubts := _doubts(text)) and (doubts > 1 or is_jotted or _has_a_speaker(text)):
        return False
    return bool(words(text)) and WORDS["table_talk"].isdisjoint((*words(text), *map("_".join, pairwise(words(text)))))


@lru_cache(4096)
def story_in(text: str) -> str:
    """Its sentences up to the first that is about the game, without any such remark in brackets."""
    if length(text) >= LONG:
        return text
    for aside in _ASIDE.findall(text):
        if not is_story(aside) or _has_a_speaker(aside) or re.search(r"\d", aside):
            text = text.replace(aside, "").strip()
    start = 0
    for end in [*(found.start() for found in _SENTENCE_END.finditer(text)), len(text)]:
        if any(speech.start() < end < speech.end() for speech in _SPEECH.finditer(text)):
            continue
        if not is_story(text[start:end].strip()):
            return text[:start]
        start = end
    return text


def is_worth_telling(note: str) -> bool:
    """A scrap of a few words, or a list of such, is a reminder for the Gamemaster."""
    note = story_in(note)
    if re.match(r"\w+ ?: ", note) or max(map(length, re.split("[.,:;!?]", note))) < 3:
        return length(note) >= WRITTEN_OUT
    return length(note) >= (8 if note[:1].islower() else 3 if is_closed(note) else 5)


def leans_on_its_entry(note: str, people: int) -> bool:
    """As "It went in under the arm" and "with wine and a rag" do, which mean nothing if the wound is not told."""
    first = "".join(words(note)[:1])
    is_a_fragment = not note[:1].isupper() and (people > 1 or first in WORDS["prepositions"] | {"and", "but"})
    return is_a_fragment or first in ("it", "this", "that", "these", "those", "which")


def lacks_a_subject(note: str, names: Container[str]) -> bool:
    first = "".join(words(note)[:1])
    return (first == "was" or first.endswith("ed") or first in _VERBS) and capital(first) not in names


def sets_the_scene(note: str, is_nobodys: bool = True) -> bool:
    """A note about nobody is where remarks to the table go, so a short one gets no benefit of the doubt."""
    is_to_the_table = _has_a_speaker(note) or not WORDS["announcements"].isdisjoint(words(_SPEECH.sub("", note)))
    is_doubtful = (is_nobodys and is_to_the_table) or (_doubts(note) and length(note) < WRITTEN_OUT)
    return length(note) >= 2 * WRITTEN_OUT or (story_in(note) == note and not is_doubtful)


def is_routine(reason: str) -> bool:
    return length(reason) <= 5 and not WORDS["routine"].isdisjoint(words(reason)) and not as_deed(reason, ())


def says_what_was_done(reason: str) -> bool:
    """As "Holds the ford alone" does. "Tournament, second day" is only a label."""
    if battle_in(reason):
        reason = "".join(_SET_OFF.split(reason)[1:])
    parts = words(_ASIDE.sub("", reason))
    if not parts or not is_story(reason) or is_routine(reason):
        return False
    if parts[0] in _VERBS or _IDIOMS.match(reason):
        return len(parts) > 1
    has_a_verb = any(part.endswith("ed") for part in parts) or not WORDS["determiners"].isdisjoint(parts[1:])
    return length(_ASIDE.sub("", reason)) >= (3 if has_a_verb and not re.fullmatch(r"\w{3,}ing", parts[0]) else 5)


def stems(text: str) -> list[str]:
    """Enough of each weighty word to know it again in another form."""
    return [word[:4] for word in words(text) if len(word) > 2 and word not in _SLIGHT]


def signs_of(deed: str) -> list[str]:
    """A note that has its first few weighty words, in their order, tells the same deed."""
    wanted = stems(deed)[:3]
    return [r"\b" + r".*\b".join(wanted)] if len(wanted) > 1 else []


def as_deed(text: str, names: Container[str]) -> str:
    """The words as they follow a knight's name, as in "slew the boar"; or nothing, if that could bend them."""
    text = text.removesuffix(".")
    parts = text.split()
    if len(parts) < 2 or not _is_one_clause(text) or parts[0].isupper():
        return ""
    for at, word in enumerate(parts[1:] if text.islower() else (), 1):
        is_known = capital(word) in names and parts[at - 1] not in WORDS["determiners"]
        if word in WORDS["peoples"] or (is_known and WORDS["prepositions"].issuperset(parts[at + 1 : at + 2])):
            parts[at] = capital(word)
        elif is_known or capital(re.sub("['’]?s?,?$", "", word)) in names:
            return ""  # "over aldous body" cannot be mended
    verb, second = parts[0].lower(), parts[1]
    is_name = second[0].isupper() and (second.lower() in TITLES or re.sub("['’]s?$|,$", "", second) in names)
    has_object = is_name or (second in WORDS["determiners"] and WORDS["times"].isdisjoint(words(text)[2:4]))
    if verb in WORDS["past"]:
        is_safe = has_object or second in WORDS["prepositions"] | WORDS["determiners"]
    elif verb in WORDS["intransitive"]:
        is_safe = second in WORDS["prepositions"] - {"up", "down"}
    elif verb in ("was", "would"):
        is_safe = second in ("first", "last", "not", "the")
    else:
        is_safe = (verb in WORDS["transitive"] and has_object) or bool(_IDIOMS.match(text))
    return " ".join([verb, *parts[1:]]) if is_safe else ""


def as_death(text: str) -> str:
    """As in "fell at the ford" or "was slain by Cuthred"; or nothing."""
    text = text.removesuffix(".")
    verb, rest = text.partition(" ")[0].lower(), text.partition(" ")[2]
    rest = rest[:2].lower() + rest[2:] if text.isupper() else rest
    if not _is_one_clause(text) or rest.partition(" ")[0] not in ("at", "by", "in", "of", "on"):
        return ""
    if verb in ("died", "perished") or (verb == "fell" and rest.lower().startswith(("at ", "in battle"))):
        return f"{verb} {rest}"
    return f"was {verb}{' to death' if verb.startswith('burn') else ''} {rest}" if verb in WORDS["killed"] else ""


def is_knighting(text: str) -> bool:
    return text.lower().startswith(("knighted by ", "knighted at ")) and _is_one_clause(text.removesuffix("."))


def _is_one_clause(text: str) -> bool:
    """After a comma, only what plainly goes on with the same sentence."""
    if not _ONE_CLAUSE.fullmatch(text) or " - " in text or not WORDS["speakers"].isdisjoint(words(text)):
        return False
    if any(word.istitle() and word.lower() in WORDS["small"] | WORDS["prepositions"] for word in text.split()[1:]):
        return False  # Every Word Has A Capital
    going_on = WORDS["prepositions"] | {"and", "but"}
    return is_story(text) and all(word in going_on or word.endswith("ing") for word in re.findall(r", *(\S*)", text))


def battle_in(text: str) -> str:
    """As in "the Battle of Badon", if it begins with the name of one, and any more is set off from that."""
    found = _BATTLE.fullmatch(_SET_OFF.split(text)[0])
    if not found or not is_story(found[1]) or re.search(r"\d", found[1]):
        return ""
    return f"the {titled(found[1].lower() if found[1].isupper() else found[1])}"


def lands_in(text: str) -> str:
    found = _LANDS.fullmatch(text)
    return f"the {found[1][0].lower()}{found[1][1:]}" if found else ""


def scene_title(title: str) -> str:
    """Without the number of the evening, or any other part that is about the game."""
    title = _ASIDE.sub("", _EVENING.sub("", title))
    parts = re.split(r": | [–—-] ", title)
    title = title if all(map(is_story, parts)) else next(filter(is_story, parts), "")
    return titled(title) if title.islower() and length(title) <= 3 else capital(title)


def is_individual(foe: str) -> bool:
    """Cuthred is the same one each time, and so is the Grey Sow. A Saxon thane is not."""
    parts = foe.split()
    if not parts or parts[0].lower() in ("a", "an", "one", "some") or re.search(r"\d", foe) or not is_story(foe):
        return False
    if parts[0].lower() == "the":
        return not foe[1:].islower() and parts[-1][0].isupper() and not foe.endswith("s")
    is_a_name = not (foe.islower() or _is_a_kind(foe) or parts[0].lower() in WORDS["determiners"])
    return is_a_name or is_titled(foe)


def one_of(kind: str) -> str:
    """Of a kind of foe: "a Saxon Warrior", or "one of the Picts"."""
    bare = _with_capitals(re.sub(r"(?i)^(?:the|an?) ", "", kind))
    if re.search(r"(?:[^su]s|men)$", bare.partition(" of ")[0]):
        return f"one of the {bare}"
    return f"an {bare}" if bare[0].lower() in "aeiou" else f"a {bare}"


def _with_capitals(kind: str) -> str:
    if kind.istitle() and kind.lower() in WORDS["foes"] - WORDS["peoples"]:
        return kind.lower()
    return " ".join(capital(word) if word in WORDS["peoples"] else word for word in kind.split())


def _is_a_kind(foe: str) -> bool:
    is_common = WORDS["foes"].intersection(gist_of(foe)[-1:]) or WORDS["peoples"].intersection(words(foe))
    return bool(is_common) and WORDS["particles"].isdisjoint(gist_of(foe))


def foe_called(foe: str) -> str:
    """With the article that it needs. One of several, "saxon 2", is "a Saxon"."""
    bare = re.sub(r"\s*#?\d+$", "", foe) or foe
    first, *rest = bare.split()
    if first.lower() in WORDS["foreign_articles"] and rest:
        return bare if not bare.islower() else f"{UNKNOWN}“{bare}”"
    if first.lower() in WORDS["determiners"] or first.isdigit():
        return bare if bare.islower() else within(bare)
    if first.lower() in TITLES and rest:
        return titled(bare) if bare.islower() else bare
    if _is_a_kind(bare):
        return f"the {_with_capitals(bare)}" if bare == foe or words(bare)[-1] not in WORDS["foes"] else one_of(bare)
    return bare if not bare.islower() else f"{UNKNOWN}“{bare}”"


def has_name(text: str, name: str) -> bool:
    """With its capital, so that Will and Lark are not found where they are common words, if the text has both cases."""
    name = name.lower() if text.islower() else name.upper() if text.isupper() else name
    return name in text and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))


def slayer_in(death: str) -> str:
    """Only where the words for a death say "slain by" one who has a name."""
    found = re.match(r"was \w+(?: to death)? by (.+?)(?:$|,| at | in | on )", as_death(death))
    return found[1] if found and is_individual(found[1]) else ""


def stands_alone(text: str, name: str) -> bool:
    """Whether it plainly has its own subject, with no "he" or "you" that would need explaining."""
    has_subject = text.startswith((name, "The ", "A ", "In ", "At "))
    return has_subject and {"he", "she", "him", "his", "her", "they", *WORDS["speakers"]}.isdisjoint(words(text))
