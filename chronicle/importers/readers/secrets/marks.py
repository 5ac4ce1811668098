"""Whatever sets a row, a line or a person apart, and the question that it raises.

People mark secrets in more ways than any list could hold. So a mark is known by its form, and is harmless only if it
is understood, or if the Gamemaster says so: once for each kind of mark in a file.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from chronicle.importers import limits
from chronicle.importers.doubts import key_for
from chronicle.importers.findings import Findings, Mark, listed_places, quoted
from chronicle.importers.readers import stat_names, values
from chronicle.importers.readers.secrets import wording
from chronicle.names import TITLES, words
from chronicle.pendragon.vocabulary import kind_of_new

# What a column or a key holds: the GM's notes, marks on the secret rows, or marks on the rows that are not.
Use = Literal["private", "secret", "public"]

# Links, bold type, arrows and bullets.
_UNDERSTOOD = re.compile(
    r"\[\[|\]\]|\]\([^()\s]*[./][^()\s]*\)|\*\*|__|'''?|~~|\[/?(?:[bBsu*]|size|font|center|list|url|quote)(?:=[^\]]*)?\]"
    r"|</?(?:b|strong|br|p|li|s|del)\b ?/?>|[→⇒➔➜⟶×−°+`•·◦▪]|-?>(?= ?\d)|(?<=\w)_(?=\w)"
    r"|^(?:> )*[*>] |[#~≈](?= ?\d)|[_*]{3,}|(?<=\d) ?\|\| ?(?=\d)"
)
_TAG = re.compile(r"\{[^{}]*\}|<[^<>]*>|\(\([^()]*\)\)|\[[^\[\]]*\]|(?<!\S)[#@]\w+|(?<![:/])//.*")  # "[S]", "#plot"
_SHOUT = re.compile(r"^[A-Z]{1,12}(?=:| [-–—] )|(?<=[a-z)\d] )(?![IVXL]+$)[A-Z]{2,}$")  # "OOC: Met her", "Met her NFP"
_ASIDE = re.compile(r"(?<!\w)(\w*+) ?\(([^()]*)\)")  # with the word before it
_TAIL = re.compile(r"(\s[-–—/]{1,2}\s|—|[.;,] )([^–—.;,]*)\.?$")  # " - between us"
_FOOTNOTE = re.compile(r"(\[\w{1,3}\]|[^\w\s#]) ?[=:]? ?\w")
_PUBLIC = re.compile(
    r"(?:is )?(?:public|publish(?:ed)?|visible|visibility|known|revealed|not secret)(?: to .*)?"
    r"|(?:do )?(?:the )?(?:players|pcs|party) (?:knows?|can see)"
)
_NO = {"no", "n", "false", "0", "none", "n a", "na", "nil", "not secret", "not hidden"}
_OTHER_FLAGS = {"ja", "nein", "nee", "nej", "oui", "non", "si", "on", "off"}
_SORTING = ("type", "tag", "tags", "category", "status")  # ordinary headings, whose cells may not be
_EMPTY = re.compile(r"[-–— ]*|☐|\[ ?\]")  # a dash, or a box with no tick
_MOST_LISTED = 12
_REMARK = "a remark that is not understood"
HINTED = Mark("words that may speak of a secret")
UNSEEN = Mark("the workbook hides it", "sure")


class Marked(NamedTuple):
    where: str
    text: str
    marks: Sequence[Mark]


def sure(why: str) -> Mark:
    return Mark(why, "sure")


def in_text(text: str, asides: bool = True) -> list[Mark]:
    """Without `asides`, what is in round brackets or after a dash counts only if it hints."""
    return list(_in_text(text, asides))


def in_deed(text: str) -> list[Mark]:
    """Half of all deeds have some remark, and a question on each would be answered unread.

    So one is asked about only if it opens the deed, sounds like a word to the reader, or comes again and again.
    """
    found = in_text(text, asides=False)
    for remark in _remarks(text) if not wording.is_hint(text) else ():
        if wording.is_plain(remark):
            continue
        if text.startswith(f"({remark})") or wording.is_to_the_reader(remark):
            found.append(Mark(_REMARK, "doubt", remark))
        elif not remark.istitle():
            found.append(Mark("a remark that comes again and again", "habit", remark))
    return found


@lru_cache(1024)
def _in_text(text: str, asides: bool) -> list[Mark]:
    if wording.is_mark(text):
        return [sure(f"it says {quoted(text)}")]
    if wording.is_hint(text):
        return [HINTED]
    text = _UNDERSTOOD.sub(" ", text).strip()
    tags = [*_TAG.findall(text), *(word for word in _SHOUT.findall(text) if not text.isupper())]
    tags = [tag for tag in tags if "^" in tag or not (words(tag) and wording.is_plain(tag.strip("[]{}<>()#@ ")))]
    marks = [Mark("a tag", "odd", tag) for tag in tags]
    text = _TAG.sub(" ", text).strip()
    signs = [sign for sign in dict.fromkeys(text) if sign in "*†‡§¶#@^~_" or unicodedata.category(sign) == "So"]
    signs += re.findall(r"^[!?%$/<>.]|(?:[ ?]\?|!!| !)$|==(?=\w)|\||>>|<[-<]", text)
    marks += [Mark("a symbol", "odd", sign) for sign in signs]
    if asides and _ASIDE.fullmatch(text) and text[0] == "(":
        return [*marks, Mark("brackets around it", "odd", "(")]
    return marks + [each for remark in _remarks(text) if asides for each in of_remark(remark)]


def _remarks(text: str) -> list[str]:
    """What is in round brackets, and a few words at the end."""
    text = _TAG.sub(" ", _UNDERSTOOD.sub(" ", text)).strip()
    remarks = [remark for before, remark in _ASIDE.findall(text) if not _is_object(before, remark)]
    if tail := _TAIL.search(text):
        length = len(words(tail[2]))
        is_short = length <= {", ": 0, "; ": 1, ". ": 1}.get(tail[1], 2)
        remarks += [tail[2]] if is_short or (length < 7 and wording.is_guarded(tail[2])) else []
    return [remark.strip() for remark in remarks]


def _is_object(before: str, remark: str) -> bool:
    """As in "Hate (Saxons)"."""
    return remark[:1].isupper() and kind_of_new(stat_names.known(f"{before} ({remark})") or "") in (
        "passion",
        "directed",
    )


def of_remark(remark: str) -> list[Mark]:
    remark = remark.strip(" ()[]-–—,;:.")
    if wording.is_plain(remark):
        return []
    if remark.istitle() and not wording.is_veiled(remark):  # such as their player's name
        return []
    return [Mark(_REMARK, "doubt", remark)]


def sign_explained(line: str, others: str) -> str:
    """Of a footnote such as "† not yet known", if the `others` have its sign. They are then what is asked about."""
    said = _FOOTNOTE.match(line)
    return said[1] if said and not line.endswith(said[1]) and said[1] in others and in_text(f"a {said[1]}") else ""


def use_of(heading: str) -> Use | None:
    label = values.label(heading)
    if label.partition(" ")[0] in TITLES or label in values.FACT_LABELS:
        return None
    if wording.is_secret_name(heading):
        is_notes = label in ("gm", "dm") or re.search(r"\b(?:note|comment|remark)", label)
        return "private" if is_notes else "secret"
    return "public" if _PUBLIC.fullmatch(label) else None


def is_yes(cell: str) -> bool:
    return bool(values.yes(cell)) or cell.rstrip("\ufe0f") in ("✓", "✔", "☑", "☒", "✅")


def is_flag(cell: str) -> bool:
    return is_yes(cell) or values.label(cell) in _NO | _OTHER_FLAGS


def is_bare(cell: str) -> bool:
    """A mark and nothing more, which is not worth a note."""
    said = words(cell)
    return not said or is_flag(cell) or (len(said) == 1 and (wording.is_open(cell) or wording.is_mention(cell)))


def in_column(heading: str, cells: list[str], of_people: bool = False) -> list[list[Mark]]:
    """For each cell of a column, or each value of a key, that has no other use."""
    cells = ["" if _EMPTY.fullmatch(cell) else cell for cell in cells]
    use, says = use_of(heading), [sure(f"{quoted(heading)} says so")]
    if use == "public":
        # Where the public rows are ticked, a row with no tick is not one of them, unless others say no.
        shown = {cell for cell in set(cells) if is_yes(cell) or wording.is_open(cell)}
        marked = {cell: says for cell in set(cells) - shown if cell}
        if shown:
            marked[""] = [Mark(f"nothing under {quoted(heading)}")] if marked else says
        return [[] if cell in shown else marked.get(cell, []) for cell in cells]
    found = {cell: _in_cell(heading, cell, use, of_people) for cell in set(cells)}
    if use or not _divides(heading, [cell for cell in cells if not found[cell]]):
        return [found[cell] for cell in cells]
    counts = Counter(cell.casefold() for cell in cells)
    usual = max(counts, key=lambda cell: (wording.is_open(cell), counts[cell], not cell)) if cells[1:] else ""
    where = f"under {quoted(heading)}" if heading else "in a column with no heading"
    kind = f"something {f'other than {quoted(usual)} ' if usual else ''}{where}"
    for cell in found:
        if found[cell] != says:
            found[cell] = [Mark(kind, "lacking" if cell.casefold() == usual else "doubt", cell)]
    return [found[cell] for cell in cells]


def _in_cell(heading: str, cell: str, use: Use | None, of_people: bool) -> list[Mark]:
    """Someone may have a secret without being one, so "Secretly a pagan" is only a note."""
    if not cell or values.label(cell) in _NO | {"public", "open"}:
        return []
    is_mark = use == "secret" or (use and is_yes(cell)) or wording.is_mark(cell)
    if is_mark and (not of_people or (is_bare(cell) and (use or values.label(heading) in _SORTING))):
        return [sure(f"{quoted(heading)} says so")]
    is_telling = len(words(cell)) < 3 and wording.is_mention(cell) if of_people else wording.is_guarded(cell)
    if is_mark or wording.is_of_the_table(cell) or (is_telling and not use):
        return [Mark(f"words under {quoted(heading)}", "doubt", cell)]
    return [] if use or of_people else [mark for mark in in_text(cell, asides=False) if mark.kind == "a tag"]


def _divides(heading: str, cells: list[str]) -> bool:
    """Whether a column that we do not know sorts its rows into a few kinds."""
    kinds = {cell.casefold() for cell in cells}
    filled = kinds - {""}
    if not filled or (len(kinds) == 1 and (cells[1:] or not is_flag(cells[0]) or cells[0].isdigit())):
        return False
    if len(filled) == len(cells) > 4 and 2 * sum(" " in cell for cell in cells) > len(cells):
        return False  # each row has words of its own
    label = values.label(heading)
    is_audience = wording.is_open(heading) or label in ("player", "pc", "pcs")  # as in "Players: yes"
    is_sorting = label in _SORTING or filled & {"all", "public"} or (is_audience and any(map(is_bare, filled)))
    if label in ("note", "notes", "comment", "comments", "remarks"):
        return 2 * cells.count("") >= len(cells) and all(map(wording.is_strange, filled))
    if label and not is_sorting and (wording.is_ordinary(heading) or stat_names.known(heading[:99])):
        return False
    if wording.is_guarded(heading) or any(is_flag(cell) and not cell.isdigit() for cell in filled):
        return True
    if all(cell[0].isdigit() for cell in filled):
        is_dated = "" in kinds and all(400 < (values.year_in(cell) or 0) < 700 for cell in filled)  # kept until then
        return is_dated or (filled <= {"0", "1", "2", "3"} and ("0" in filled or len(filled) < len(cells)))
    if all(words(cell) and wording.is_ordinary(cell) and not wording.is_open(cell) for cell in filled):
        return False
    is_few = len(kinds) <= max(len(cells) // 2, 2) or any(wording.is_open(c) or wording.is_guarded(c) for c in filled)
    return "" in kinds or (is_few and min(len(words(cell)) for cell in filled) < 4)


def in_fields(records: list[dict[str, str]]) -> list[list[Mark]]:
    """Of the labelled values that several sheets have beyond what a sheet keeps."""
    marks: list[list[Mark]] = [[] for _ in records]
    labels = dict.fromkeys(label for record in records for label in record)
    limits.within(len(labels) * len(records), limits.MOST_CELLS, "values")
    for label in labels:
        cells = [record.get(label, "") for record in records]
        if use_of(label) in ("secret", "private"):  # with more than a yes, it is the GM's note
            cells = [cell if is_bare(cell) else "" for cell in cells]
        for own, more in zip(marks, in_column(label, cells, of_people=True), strict=True):
            own += more
    return marks


def judged(found: Findings, things: Sequence[Marked], noun: str) -> list[str]:
    """For each, why it is secret, if it is. Until a question is answered nothing is imported, so none need be."""
    whys = [next((mark.kind for mark in thing.marks if mark.strength == "sure"), "") for thing in things]
    counts = Counter(mark for thing in things for mark in set(thing.marks))
    kinds: dict[str, list[tuple[int, Mark]]] = {}
    for at, thing in enumerate(things):
        for mark in dict.fromkeys(thing.marks) if not whys[at] else ():
            if mark.strength == "habit" and not 1 < counts[mark] < len(things):
                continue
            if mark.strength != "odd" or counts[mark] < len(things) or (len(things) == 1 and mark.said):
                kinds.setdefault(mark.kind, []).append((at, mark))
    for kind, members in kinds.items():
        bearers = [(things[at], mark) for at, mark in members if mark.strength != "lacking"]
        answer = _ask(found, kind, bearers, noun, len(bearers) < len(members)) if bearers else ""
        for at, mark in members:
            if answer == "each":
                is_secret = _ask_of_one(found, things[at], mark)
            else:
                is_secret = answer == ("others" if mark.strength == "lacking" else "secret")
            whys[at] = whys[at] or ("you say so" if is_secret else "")
    return whys


def _ask(found: Findings, kind: str, bearers: list[tuple[Marked, Mark]], noun: str, has_others: bool) -> str:
    about = found.known_by, kind, noun
    places = found.marked.setdefault((kind, noun), {})
    places |= dict.fromkeys(thing.where for thing, _ in bearers)
    first = bearers[0][0]
    said = list(dict.fromkeys(quoted(mark.said) for _, mark in bearers if mark.said))
    choices = {"secret": f"keep each such {noun} from the players", "public": f"the players may see each such {noun}"}
    if noun == "person":
        choices["public"] = "the players may know of them, and what is noted about them stays yours"
    elif ' under "' in kind:  # a column or a key that no entry shows
        choices["public"] += ", but never what is written there"
    choices |= {"others": "those without it are the secret ones"} if has_others else {}
    choices |= {"each": "ask about each"} if len(places) > 1 or has_others else {}
    more = f", and is one of {len(places):,} that do" if len(places) > 1 else ""
    such = f" ({', '.join(said[:4])})" if said else ""
    question = f"{quoted(first.text)} has {kind}{such}{more}. Does that mark a secret?"
    where = listed_places(list(places)[:_MOST_LISTED])
    # That some words mark nothing says nothing of others, which a grown file may have.
    worded = sorted({mark.said or thing.text for thing, mark in bearers if mark.said or mark == HINTED})
    exact = about if has_others or not worded or found.answer_to("mark", about) else (about, worded)
    answer = found.decide("mark", exact, where, question, choices, "secret", "needed")
    if not found.answer_to("mark", exact):
        return ""
    if answer != "public" and exact != about:
        found.kept[key_for("mark", about)] = answer
    return answer


def _ask_of_one(found: Findings, thing: Marked, mark: Mark) -> bool:
    """Those that bear the very same mark share an answer."""
    about = found.known_by, mark.kind, mark.said or thing.text
    question = f"Is {quoted(thing.text)} secret" + (f", and all else with {quoted(mark.said)}?" if mark.said else "?")
    choices = {"secret": "keep it from the players", "public": "the players may see it"}
    found.decide("mark", about, thing.where, question, choices, "secret", "needed")
    return found.answer_to("mark", about) == "secret"


def hides(found: Findings, where: str, text: str, marks: list[Mark]) -> bool:
    return bool(marks and judged(found, [Marked(where, text, marks), Marked("", "", [])], "value")[0])
