"""One line of a stat block, cut into the things that it says."""

import re
from typing import Literal, NamedTuple

from chronicle.importers.readers import stat_names, values
from chronicle.importers.readers.text.headings import section_of
from chronicle.names import words
from chronicle.pendragon.tables import OPPOSITE, VIRTUES
from chronicle.pendragon.vocabulary import faith_of


class Item(NamedTuple):
    """A `stat` has a name of the game's, and a `number` has any other. `text` is the item as it was typed."""

    kind: Literal["fact", "stat", "number", "derived", "remark"]
    text: str
    name: str = ""
    value: str = ""
    checked: bool = False


_WORD = r"[^\W\d_]+"
# ✓, [x]
_TICK = r"(?:[✓✔☑☒✅]\ufe0f?|[\[(][xX✓✔][\])])"
# "(Saxons)", but not "(10)" or "[x]"
_OBJECT = r"[(\[](?!(?:[\d+ ]+|[xX✓✔])[)\]])[^()\[\]]{1,80}[)\]]"
# "First Aid", "2H Hafted"
_NAME = (
    rf"(?:2[- ]?[Hh])?[^\W\d_]?(?:{_WORD}|[ '’&-](?=[^\W\d_])|\. (?![Gg]lory)(?=[^\W\d_])"
    r"| - (?=[^\W\d_])|(?: -)? 2[Hh]\b){1,14}+"
)
# 15, +4, 20+2, 20 (+2)
_VALUE = r"[+-]?\d++(?:[.,]\d++(?![\d,]))?(?: ?\+ ?\d++(?![dD]\d)|(?<=20) ?\( ?\+ ?\d+ ?\))?"
# "[x] Hate (Saxons): 12"
_STAT = re.compile(
    rf"(?P<before>{_TICK} ?)?(?P<name>(?=\w){_NAME}(?: ?{_OBJECT})?)(?: ?(?P<between>{_TICK}))?"
    rf"(?:[ :=.|\t_]|(?<=\S)-|[-–—] |[–—]|,(?=\d))*+(?P<open>[(\[])?(?P<value>{_VALUE})(?(open)[)\]])"
    rf"(?P<stuck>\w*)(?P<after> ?{_TICK})?"
)
_FIGURES = ("glory", "born", "died", "age", "prestige_due")
_LABELS = {
    figure: "|".join(sorted((k for k, f in values.FACT_LABELS.items() if (f in _FIGURES) == figure), key=len)[::-1])
    for figure in (True, False)
}
# "Glory: 1,640", "Born c. 483 AD"
_FIGURE = re.compile(
    rf"(?i)({_LABELS[True]})(?:[ :=.|\t,]|[-–—] )*+"
    rf"((?:a\.?d\.? ?|{values.ROUGHLY})?[+-]?{values.NUMBER}(?:[.,]\d+)?\w*(?: a\.?d\b\.?)?)"
)
# "2,340 Glory", "5.4k Glory"
_LABEL_LAST = re.compile(
    rf"(?i)(\d{{1,3}}(?:\.\d{{1,3}})?k|{values.NUMBER}) (?:glory\b(?! ?:? ?\d)|(prestige rewards? due))"
)
# "Class: Vassal Knight"
_PARTICULAR = re.compile(
    rf"(?i)({_LABELS[False]}) ?[:=\t|] ?([^\W\d_][^\d,;|:=\t(]{{0,60}}?)(?=$|[,;|\t(]| \w+ ?[:=]| \w+ \d)"
)
# "Status: retired 500"
_DATED_STATUS = re.compile(r"(?i)(status) ?[:=\t|] ?([^\W\d_]+ (?:in )?\d{3})\b")
# "Hit Points 28", "Damage 5d6+1", or a court's "Fervor: 16 of 40"
_DERIVED = re.compile(
    r"(?i)(?:(?:total|current|max) )?(?:hp|hit ?points|major wound|mw|unconscious|unc|knock ?down|kd|hr"
    r"|heal(?:ing)?(?: rate)?|(?:\w+ )?damage|dmg|move(?:ment)?(?: rate)?|mov|armou?r(?: of virtue)?|shield)"
    r"[ :=.|\t]*+\+?\d+(?:d\d+)?(?: ?[+/-] ?\d+(?:d\d+)?| of \d+)*"
    r"|(?:fidelity|fervor|adoration|civility):? \d+ of \d+"
)
# What parts two items: ", ", " | ", " and "
_GAP = re.compile(r"[\s,;|/•·*★☆†☐.]*+(?:(?:and|&|[-–—]) |\[ ?\]\s*+)*+")
# "**", "`", "<b>", "[b]", and the "!" of a Famous Trait on our own sheets
_MARKUP = re.compile(
    r"^\{\| ?class=\"wikitable.*|\*+|`|[-=_]{4,}+(?! ?\d)|(?<=\w)!(?=\s++[\d\[])|(?<=\d)!"
    r"|(?<!\w)_+(?=[^\W_])|(?<=[^\W_])_+(?!\w)|</?\w{1,6} ?/?>|\\(?=\W)|'''?"
    r"|(?i:\[/?(?:[biu]|size|color|font|center|quote|code|list|url)(?:=[^\]]{0,200})?\])"
)
# [x], [ ]
_BOXED = re.compile(rf"{_TICK}|\[ ?\]|☐")
# "(his father's blade)"
_BRACKETED = re.compile(r"[(\[][^()\[\]]*+[)\]]")
# A remark, up to the next comma that is outside brackets and numbers.
_REST = re.compile(r"(?:[^,;|\t(.]|,(?=\d)|\.(?! \d| [Gg]lory:? [\d,]+(?:\.?$|, ))|\([^()]*+\)|\()*+")
# What may follow a whole value: the end, a mark, or a capital.
_ENDS = re.compile(r"\s*+(?:$|[^\w\s]|[A-Z])|\t")
# "Chaste/Lustful 7/13"
_PAIR = re.compile(rf"\b({_WORD}) ?/ ?({_WORD})[ :=|\t]++(\d+(?: ?\+ ?\d+)?)(?: ?[/|\t] ?(\d+(?: ?\+ ?\d+)?))?")
# "Chaste 7/13 Lustful"
_SIDES = re.compile(
    rf"(?<![a-z]/)\b({_WORD}(?: ?{_TICK})?)[ :=|\t]++(\d+(?:\+\d+)?)(?:\t/\t| ?[/|\t] ?)(\d+(?:\+\d+)?)"
    rf"(?:[ |\t]++({_WORD})\b(?![ :=]*\d)|( ?{_TICK})(?! ?\w))?"
)
# "7 Chaste"
_VALUE_FIRST = re.compile(rf"(^|[,;|/] ?)(\d{{1,2}}) ({_NAME}(?: ?{_OBJECT})?)(?= ?(?:$|[,;|/]))")
# "Sword (10)", before "16"
_DEFAULTED = re.compile(
    rf"\b({_WORD}[)\]]?):?[ \t]?[(\[]{stat_names.DEFAULT}[)\]]"
    rf"(?=(?:[ :=.|\t_]|[-–—] |{_TICK})*+(?:\d++(?!\w)|(?<!\] )(?<!\])\[\d+\]))"
)
# "Hate 12 (Saxons)"
_OBJECT_LAST = re.compile(rf"\b({_WORD}):? (\+?\d+) ({_OBJECT})")
# "Hate: Saxons 12"
_OBJECT_PARTED = re.compile(rf"\b({_WORD})[:,] ([A-Z][^\d,;|:()\t]{{1,60}}?):? (\+?\d)")
# What a value has taken the place of: the start of "6→7", "~~6~~ 7" or "1d6+10 = 14".
_FORMER = re.compile(
    r"(?<![\d,.])\d[\d,]{0,8}+ ?(?:[→⇒➔➜⟶]|[-=–]{0,2}>) ?(?=\d)|~~[^~]{1,80}~~ ?"
    r"|(?<![\w,.])\d[\d,d]{0,8}+(?: ?[+x×-] ?\d[\d,]{0,8}+){1,20}+ ?= ?(?=\d)"
)
# "[[Saxons|the Saxons]]", "[Saxons](saxons.md)"
_LINK = re.compile(
    r"\[\[(?:[^\[\]|]{0,200}+\|)?([^\[\]]{1,200}+)\]\]|\[([^\[\]]{2,200}+)\]\([^()\s]{0,300}?[./][^()\s]{0,300}+\)"
)
_STRUCK = re.compile(r"(?i)</?(?:s|del|strike)>|\[/?s\]")  # other ways to write "~~"
_DIED = re.compile(r"(?:\bd\.|(?<=\()[†✝]) ?(?=\d{3}\b)")  # "d. 506", "(†506)"
_DAGGER = re.compile(r",? ?[†✝] ?(?=\d{3}\b)")  # "†506"
_TICKED = re.compile(r"(?i)\((?:tick|check)(?:ed)?\)|(?:(?<=\d )x|(?<=[a-z][ \t])(?-i:x))(?=$|,)")  # "(tick)", "15 x"
# The space in "(Danes) + 4"
_AFTER_PLUS = re.compile(r"(?:(?<=[^\d\s]\+)|(?<=[^\d\s] \+)) (?=\d)")
_WIDE_GAP = re.compile(r"\t| {3,}|\.{4,}")  # or a row of dots
_FIELD = re.compile(r"(?<=\S) ?::(?= )")  # "Sword :: 15"
# "- ", "## ", "1. "
_BULLET = re.compile(r"^(?:[#>•·◦▪=|\s]|[-–—+](?![\d])|\d{1,2}[.)] )+")
# "24 years old" or "she's 22", between commas
_AGE = re.compile(r"(?i)(?:^|(?<=, )|(?<=- ))(?:(\d\d?) (?:y(?:ea)?rs? old|y/?o)|s?he(?:['’]?s| is) (\d\d?))(?=,|\.?$)")
# "Religion Pagan", as copied from a printed sheet
_BARE_LABEL = re.compile(r",? ?\b(Religion|Current Class) (?=[A-Z][a-z]+(?: [A-Z][a-z]+)?(?:$|[,;|\t]))")
# Beside a weapon's value, "Horse 14" is no count of horses.
_AMONG_SKILLS = re.compile(r"(?i)\b(?:sword|lance|spear|charge|battle|awareness):? \d")
_HORSE, _FIRST_AID = re.compile(r"(?i)\bhorse(?=:? \d\d?\b)"), re.compile(r"(?i)\b1st aid\b")
_DATE_GOES_ON = re.compile(r"[/:.-]\d")  # after the 03 of "03/14" or the 9 of "9:17"
_GLORY_LAST = re.compile(r"\. [Gg]lory:? [\d,]+\.?$")
_DASHED_LABEL = re.compile(r"([^\W\d_][\w ]{2,30}?)\s?[-–—=>]{1,2}\s+(?=[^\W\d])")  # "Traits - ", before "Just 14"
# "vain (Proud 17)", "his Sword is 19"
_IN_PROSE = re.compile(
    rf"\b(?:({_WORD}) )?({_WORD})( ?{_OBJECT})?(?::| of| is| at| was| skill of)? (?:\(|{values.ROUGHLY})?"
    rf"({values.NUMBER})(?![\ddDkK]|,\d{{3}}| [Gg]lory(?!:? \d))|(?i:\b({values.NUMBER}) glory\b)"
)


def undecorated(line: str) -> str:
    """Without Markdown and bullets. A wide gap parts two things as a tab does."""
    line = "\t".join(filter(None, map(values.plain, _WIDE_GAP.split(line))))
    line = _DIED.sub("died ", _LINK.sub(r"\1\2", _FIELD.sub(":", line)))
    line = _TICKED.sub("✓", _DAGGER.sub(", died ", line))
    line = _AFTER_PLUS.sub("", _FORMER.sub("", _MARKUP.sub("", _STRUCK.sub("~~", line))))
    line = _BARE_LABEL.sub(r", \1: ", line).removeprefix(", ")
    line = _BULLET.sub("", line).rstrip("#=| \t")
    label = _DASHED_LABEL.match(line)
    if label and section_of(label[1]) and not stat_names.known(label[1]):
        return f"{label[1]}: {line[label.end() :]}"
    return line


def is_derived(name: str) -> bool:
    return bool(_DERIVED.fullmatch(f"{name} 1"))


def items(line: str) -> list[Item]:
    line = _AGE.sub(r"age \1\2", line)
    line = _HORSE.sub("Horsemanship", _FIRST_AID.sub("First Aid", line)) if _AMONG_SKILLS.search(line) else line
    for pattern, plainer in _OTHER_ORDERS:
        line = pattern.sub(plainer, line)
    found: list[Item] = []
    at = 0
    while (at := _end(_GAP, line, at)) < len(line):
        item = _item(line, at, after_prose=bool(found) and found[-1].kind == "remark" and found[-1].text[0] not in "([")
        if item is None:
            dashed = bool(found) and line[:at].endswith(("- ", "– ", "— "))
            end = _end(_BRACKETED, line, at)
            if end == at and dashed and "|" not in line:  # the rest is a remark, but for a last word on Glory
                end = last.start() if (last := _GLORY_LAST.search(line, at + 1)) else len(line)
            elif end == at:
                end = max(_end(_REST, line, at), at + 1)
            item = _bare(line[at:end])
            if item.kind == "remark" and (first := _bare(item.text.split(". ")[0].partition(" (")[0])).kind == "fact":
                item = first  # "Christian. Vassal knight"
        found.append(item)
        at += len(item.text)
    return found


def items_within(found: list[Item]) -> list[Item]:
    """Those that are values, and the values of the game that stand within the remarks."""
    within = []
    for item in found:
        if item.kind in ("stat", "number") or (item.kind == "fact" and values.has_digit(item.value)):
            within.append(item)
        for match in _IN_PROSE.finditer(item.text) if item.kind == "remark" else ():
            before, word, toward, value, glory = (part or "" for part in match.groups())
            name = next(filter(stat_names.known, [f"{before} {word}{toward}".strip(), word + toward]), "")
            if (fact := "glory" if glory else word.lower()) in ("glory", "born"):
                within.append(Item("fact", f"{fact.capitalize()} {glory or value}", fact, glory or value))
            elif name and len(value) < 3:
                within.append(Item("stat", f"{name} {value}", name, value))
    return within


def _end(pattern: re.Pattern[str], line: str, at: int) -> int:
    found = pattern.match(line, at)
    return found.end() if found else at


def _item(line: str, at: int, after_prose: bool) -> Item | None:
    if found := _FIGURE.match(line, at) or _DATED_STATUS.match(line, at) or _PARTICULAR.match(line, at):
        if not _in_a_sentence(line, found.end()):
            return Item("fact", found[0], values.FACT_LABELS[values.label(found[1].lower())], found[2])
    elif found := _LABEL_LAST.match(line, at):
        if _ENDS.match(line, found.end()) and (found[2] or not after_prose):
            return Item("fact", found[0], "prestige_due" if found[2] else "glory", found[1])
    elif found := _DERIVED.match(line, at):
        return Item("derived", found[0])
    elif (found := _STAT.match(line, at)) and not _in_a_sentence(line, found.end()):
        # In a line that begins with a box, a tick before a name is that name's.
        ahead = found["after"] and _BOXED.match(line) and line[found.end() : found.end() + 2].strip().isalpha()
        ahead = ahead and not _DERIVED.match(line, found.end() + 1)
        text = found[0].removesuffix(found["after"]) if ahead else found[0]
        name, checked = found["name"], bool(found["before"] or found["between"] or (found["after"] and not ahead))
        first, _, rest = name.partition(" ")
        if stat_names.known(name):
            return Item("stat", text, name, found["value"] + found["stuck"], checked)
        if _faith(first) and rest:  # "Pagan Glory 300"
            return _bare(first)
        if name.lower() in ("or", "to", "now", "currently"):  # "Sword 15 or 16"
            return None
        ends = _ENDS.match(line, found.end()) or _STAT.match(line, found.end() + 1)
        short = len(words(name.partition("(")[0])) <= 3 and not values.has_digit(name)
        is_a_date = _DATE_GOES_ON.match(line, found.end())
        if ends and short and not (found["stuck"] or after_prose or is_a_date):
            return Item("number", text, name, found["value"], checked)
    return None


def _in_a_sentence(line: str, end: int) -> bool:
    """As in "Just 3 horses are left." """
    return line.endswith((".", "!", "?")) and not _ENDS.match(line, end) and not values.has_digit(line[end : end + 40])


def _faith(text: str) -> bool:
    return 0 < len(words(text)) <= 3 and faith_of(text) in VIRTUES and faith_of(words(text)[-1]) in VIRTUES


def _bare(text: str) -> Item:
    """Some particulars need no label."""
    said = words(text)
    if said and said[-1] in ("christian", "pagan", "wodanic", "wodinic", "wotanic", "heathen") and _faith(text):
        if all(word[0].isupper() for word in re.findall(_WORD, text)) or len(said) == 1 or "christian" in said:
            return Item("fact", text, "religion", text)
    elif said in (("she", "her"), ("he", "him"), ("they", "them"), ("male",), ("female",)):
        return Item("fact", text, "pronouns", text)
    elif said in (("squire",), ("a", "squire"), ("still", "a", "squire")) and text[0] not in "([":
        return Item("fact", text, "station", "squire")
    elif said == ("npc",) or (said in (("villain",), ("enemy",)) and text[0] in "(["):
        return Item("fact", text, "npc", "npc")
    return Item("remark", text)


def _pair(found: re.Match[str]) -> str:
    """From "Chaste/Lustful 7/13"."""
    left = stat_names.known(found[1])
    if left not in OPPOSITE or stat_names.known(found[2]) != OPPOSITE[left]:
        return found[0]
    return f"{found[1]} {found[3]}" + (f", {found[2]} {found[4]}" if found[4] else "")


def _both_sides(found: re.Match[str]) -> str:
    """From "Chaste 7/13 Lustful". In "Chaste 7/13 ✓", the check is for the side that is named."""
    left = stat_names.known(_BOXED.sub("", found[1]).strip())
    if left not in OPPOSITE:
        return found[0]
    if found[4] and stat_names.known(found[4]) == OPPOSITE[left]:
        return f"{found[1]} {found[2]}, {found[4]} {found[3]}"
    return f"{found[1]} {found[2]}{found[5] or ''}, {OPPOSITE[left]} {found[3]} {found[4] or ''}".rstrip()


def _without_default(found: re.Match[str]) -> str:
    """From "Sword (10) 16". A Trait has no default: the number after "Chaste (7)" is its opposite's."""
    return (
        found[0]
        if stat_names.known(found[1]) in OPPOSITE
        else found[1] + (" " if found.string[found.end()].isdigit() else "")
    )


def _value_last(found: re.Match[str]) -> str:
    """From "7 Chaste", as on the printed sheet."""
    return f"{found[1]}{found[3]} {found[2]}" if stat_names.known(found[3]) else found[0]


def _object(found: re.Match[str]) -> str:
    """From "Hate 12 (Saxons)"."""
    stat = stat_names.known(found[1]) or ""
    directed = stat_names.needs_object(stat) or (stat in OPPOSITE and found[2].startswith("+"))
    is_object = found[3][1].isupper() or found[3][1:-1] in ("lord", "family") or stat in OPPOSITE
    return f"{found[1]} {found[3]} {found[2]}" if directed and is_object else found[0]


def _object_after_colon(found: re.Match[str]) -> str:
    """From "Hate: Saxons 12"."""
    parted = stat_names.needs_object(stat_names.known(found[1]) or "") and not stat_names.known(found[2])
    return f"{found[1]} ({found[2]}) {found[3]}" if parted else found[0]


_OTHER_ORDERS = (
    (_DEFAULTED, _without_default),
    (_VALUE_FIRST, _value_last),
    (_OBJECT_LAST, _object),
    (_OBJECT_PARTED, _object_after_colon),
    (_PAIR, _pair),
    (_SIDES, _both_sides),
)
