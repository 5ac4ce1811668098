"""Words that mark a secret. Whatever stands near one is the Gamemaster's, as a leak cannot be taken back.

There are three strengths. A *mark* is set apart from the text: "(secret)". A *hint* may be part of a sentence that
players would read: "Secretly wed". A *mention* counts only outside such a sentence: "sealed until 510".
"""

import re
from typing import Literal

from chronicle.importers.findings import Findings, quoted
from chronicle.names import words

Reach = Literal["below", "above", "all", "none"]

# "secretly", "spoiler": no deed is told with these by chance.
_STRONG = r"(?:secret(?:s|ly)?|secrecy|confidential|spoilers?|unrevealed|undisclosed|classified|redacted|sh{2,})"
# "hidden", "sealed": a valley or a treaty may be so too.
_WEAK = r"(?:hidden|private|sealed|concealed|covert|restricted|unpublished|noexport|unlisted|invisible|hush)"
_WORD = rf"(?:{_STRONG}|{_WEAK})"
_GAMEMASTER = r"(?:[gd]\.?m|game ?master|referee|ref(?= only)|keeper(?= only))(?:['’]?s)?"
# <div style="display:none">, <span class="gm-only">, [spoiler=Plot], <font color="white">. The group is its name.
HIDING_TAG = (
    r"(?:<(?=[^<>]{0,300}?(?:secret|spoiler|hidden|collaps|\bgm(?:only)?\b|display:\s?none"
    r"|(?<!-)color\W{1,3}(?:white|fff)))"
    r"|<(?=details|noinclude)|\[(?=spoiler|(?:hide|private|ooc)[\]=]|color=(?:white|transparent|\#fff)))(\w+)"
)
_KNOWING = r"(?:knows?|aware|tell|told|reveal(?:ed)?|mention|shared|introduced|announced|learn(?:ed|t)|aloud|site)"
# In brackets or after a dash, these are about who may know of the deed: "only Kim knows", "not yet introduced".
_WHO_KNOWS = (
    rf"(?:\b(?:only|not|no|never)|n['’]?t)\b[^()\[\]]{{0,25}}\b{_KNOWING}\b"
    r"|\b(?:unaware|reveal|whisper(?:ed)?|under wraps|off-?screen|and me)\b|(?-i:[A-Z])\w+(?:'s eyes)? only(?!\W*\w)"
)
_ABOUT_THE_TABLE = re.compile(
    r"(?ix)"
    rf"\b{_GAMEMASTER}[ -]+(?:eyes|only|notes?|info|knowledge|knows|stuff|section)\b"  # GM only
    rf"|(?:^\W*|[(\[]|\b(?:only|for|to)\ (?:the\ )?|\s[-–—]\s){_GAMEMASTER}\s*(?:$|[:)\]]|alone)"  # GM: ..., [DM]
    r"|\b(?:not|no|never|from|unknown|unseen)\b[^.,;]{0,20}\b(?:players?|pcs?)\b"  # not for the players
    r"|\b(?:players?|pcs?|party)\b[^.,;]{0,12}(?:\bnot|n['’]?t|\bunaware|\bkeep\ out)\b"  # players don't know
    r"|(?:\bnot|n['’]?t|\bnever)\ (?:yet\ |to\ be\ )?(?:public|reveal(?:ed)?|share|show|publish)\b"  # do not reveal
    r"|\b(?:do\ not|don['’]?t)\ (?:tell|read|let\ [\w ]{1,20}\ (?:see|know|read))\b"  # don't let Kim see
    r"|\bno\ ?(?:one|body)\ (?:else\ )?knows\b"  # nobody knows
    r"|\bbetween\ (?:us|ourselves)\b|\bonly\ (?:i|for\ me)\b|\bmy\ eyes\b|\bkeep\ (?:\w+\ )?quiet\b"  # between us
    r"|\beyes\ only\b|\bbehind\ the\ screen\b|\boff\ the\ record\b|[🔒🔐🤫🙈㊙]"
    r"|\|\|[^|\s][^|]{0,300}\|\|(?!\|)|%%|<!--|>!|\[!\w+\]-"  # what Discord, Obsidian, HTML and Reddit hide
    rf"|\[!{_GAMEMASTER}|{HIDING_TAG}"
)
# "Hid it - secret", "[hidden]", "Secret until 510", "#private"
_SET_APART = re.compile(
    rf"(?i)(?:^|[(\[{{<>^↑†*_#:;,.!|/=\t–—-])\s*(?:top |keep |is )?{_WORD}"
    r"(?:\s*(?:$|[)\]}>*_:;,.!?|/=(\t–—])| -| (?:until|till|from|notes?|info)\b)"
    r"|[(\[]hide[)\]]"
)
# "Hid the hemlock SECRET"
_SHOUTED = re.compile(rf"\b{_WORD.upper()}\b")
# "Secretly wed", "Kept it hidden", "unknown to Kay"
_HINTED = re.compile(
    rf"(?i)(?<![a-z]){_STRONG}(?![a-z])|\b{_WEAK}\W*$|\b(?:unknown to|unbeknown|not known)"
    rf"|(?:[(\[]|\s[-–—]\s|//)[^()\[\]]{{0,80}}?(?:{_WHO_KNOWS})"
)
# "between Kim and me", "not yet"
_ASIDE = re.compile(rf"(?i){_WHO_KNOWS}|\b(?:{_KNOWING}|players?|table|me|us|only|yet|until|keep|don['’]?t|do not)\b")
# "stays sealed for now"
_MENTIONED = re.compile(rf"(?i)(?<![a-z])(?:{_WEAK}|hides?|hiding)(?![a-z])")
# "The rows in red", "all of the above", "[S] = secret"
_POINTING = re.compile(
    r"(?i)\b(?:rows?|lines?|entries|above|below|following|italics?|bold|highlighted|colou?red|shaded|marked|starred"
    r"|in (?:red|grey|gray|yellow))\b|\S ?= ?\w"
)
# "^ secret", "(secret)", "* secret": a remark on something else, and no heading.
_REMARK = re.compile(
    r"(?i)^\s*(?:[(^↑†‡<]|\*(?!.*\*\W*$))|\S ?= ?\w|\b(?:above|previous|preceding|marked|red|italics?|bold)\b"
)
_OPENING = ("public", "known", "open", "players")


def is_mark(text: str) -> bool:
    shouted = _SHOUTED.search(text) and not text.isupper()
    return bool(shouted or _SET_APART.search(text) or _ABOUT_THE_TABLE.search(text))


def is_hint(text: str) -> bool:
    return is_mark(text) or bool(_HINTED.search(text))


def is_mention(text: str) -> bool:
    return is_hint(text) or bool(_MENTIONED.search(text))


def is_aside(comment: str) -> bool:
    """Of a comment on a cell. It need only touch on who knows what."""
    return is_mention(comment) or bool(_ASIDE.search(comment))


def is_legend(text: str) -> bool:
    """It speaks of other lines than its own."""
    return bool(_POINTING.search(text)) and is_mention(text)


def is_heading(text: str) -> bool:
    """It plainly stands over what is secret: "GM only:", "Secret deeds", "Everything below is secret"."""
    said = words(text)
    short = len(said) <= 4 or bool({"below", "following"} & set(said))
    return short and is_mention(text) and not _REMARK.search(text)


def is_public_heading(text: str) -> bool:
    said = words(text)
    return 0 < len(said) <= 3 and said[0] in _OPENING and not is_mention(text)


def reach(found: Findings, where: str, text: str, whole: str) -> Reach:
    """Of a mark that does not say what it covers. `whole` is what it stands in, such as "table"."""
    choices: dict[Reach, str] = {
        "all": f"the whole {whole} is secret",
        "below": "what is below it is secret",
        "above": "the line above it is secret",
        "none": "it makes nothing else secret",
    }
    question = f"{quoted(text)} speaks of a secret, but what does it cover?"
    return found.decide("reach", (words(text), whole), where, question, choices, "all", "needed")


# " (secret)" or " - GM only", after a name
_LAST_PART = re.compile(r"\s*(?:[(\[][^()\[\]]*[)\]]|\s[-–—]\s.*|[🔒🔐🤫🙈]|\s[A-Z]{6,})\s*$")


def without_mark(name: str) -> str:
    last = _LAST_PART.search(name)
    return name[: last.start()] if last and last.start() and is_mention(last[0]) else name
