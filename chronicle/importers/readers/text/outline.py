"""Where each person begins in a file of stat blocks."""

from typing import NamedTuple

from chronicle.importers.doubts import Need
from chronicle.importers.findings import Findings, quoted
from chronicle.importers.readers import values
from chronicle.importers.readers.text import headings
from chronicle.importers.readers.text.headings import BELONGINGS, PROSE, Section
from chronicle.importers.readers.text.lines import LABELLED, TITLED, UNTITLED, Line, has_capitals
from chronicle.names import words

BODY = {"SIZ", "DEX", "STR", "CON"}  # all the Statistics that a horse has
_LARGEST_PERSON = 21  # SIZ


class Block(NamedTuple):
    start: Line | None  # None for what comes before the first name
    lines: list[Line]


class Candidate(NamedTuple):
    """A line that could be a name, with what follows it and what came before."""

    line: Line
    lines: list[Line]  # up to the next such line
    gives: set[str]
    above: Line | None
    current: Line | None  # the name that it stands under
    had: set[str]  # the values given since that name
    is_brief: bool  # that name has words beside it, and no value below it, as in a list of people
    section: Section


def is_huge(lines: list[Line]) -> bool:
    sizes = (item.value for line in lines for item in line.items if words(item.name) in (("siz",), ("size",)))
    return any(size.isdecimal() and len(size) < 4 and int(size) > _LARGEST_PERSON for size in sizes)


def blocks(lines: list[Line], found: Findings) -> list[Block]:
    starts: list[int] = []
    had: set[str] = set()
    section: Section = ""
    is_brief = False
    runs = _runs(lines)
    for at, end in zip(runs, [*runs[1:], len(lines)], strict=False):
        line, gives = lines[at], set[str]().union(*(line.facts() for line in lines[at:end]))
        above, current = lines[at - 1] if at else None, lines[starts[-1]] if starts else None
        candidate = Candidate(line, lines[at:end], gives, above, current, had, is_brief, section)
        if line.claim and _begins(candidate, found):
            starts.append(at)
            had, section, is_brief = set(), "", bool(line.items)
        had |= gives
        is_brief &= not any(each.facts() or each.heading for each in lines[at + 1 : end])
        section = next((s.heading for s in lines[at:end][::-1] if s.heading and not s.inline), section)
    if len(starts) == 1 and lines[starts[0]].claim == LABELLED:
        return [Block(lines[starts[0]], lines)]  # the one name may come anywhere
    named = [Block(lines[at], lines[at:end]) for at, end in zip(starts, [*starts[1:], None], strict=False)]
    return [Block(None, lines[: starts[0] if starts else None]), *named]


def _runs(lines: list[Line]) -> list[int]:
    """Of several likely names with no value between them, the likeliest: the others are titles and remarks."""
    runs: list[int] = [0] if lines else []
    only_names = not any(line.facts() for line in lines)
    open_run = True
    for at, line in enumerate(lines[1:], 1):
        first, above = lines[runs[-1]], lines[at - 1]
        open_run = (open_run or bool(above.claim)) and not above.facts() and above.heading is None
        both_sure = min(line.claim, first.claim) >= TITLED and (
            line.apart or only_names or (above.apart and not above.claim)
        )
        is_next = line.is_listed or (first.claim >= TITLED and 0 < line.level == first.level)
        if line.claim and (not open_run or is_next or (both_sure and line.claim == first.claim)):
            runs.append(at)
        elif first.claim and first.level and not line.level and line.claim <= first.claim:
            continue  # a line of words under a Markdown heading is no likelier than the heading
        elif line.claim and (line.claim, line.apart) > (first.claim, False):
            # An untitled name with words of its own under it is not lost to the next.
            if runs[-1] == 0 or first.is_listed or (first.apart and line.apart and first is not above):
                runs.append(at)
            else:
                runs[-1] = at
    return runs


def _begins(candidate: Candidate, found: Findings) -> bool:
    line, current = candidate.line, candidate.current
    is_person, need = _judged(candidate)
    under = f"it is part of the sheet of {current.name}" if current else "it is a heading or a remark"
    choices = {"person": "someone's sheet begins here", "heading": under}
    question = f"Is {quoted(line.name)} the name of someone whose sheet begins here?"
    about = words(line.name), words(current.name) if current else ()
    usual = "person" if is_person else "heading"
    begins = found.decide("split", about, line.where, question, choices, usual, need) == "person"
    if begins and need == "offered":
        found.assume(line.where, f"{quoted(line.name)} is another person")
    elif need == "offered":
        found.leave(line.where, f"{quoted(line.name)} may be another person, and is only a note")
    return begins


def _judged(candidate: Candidate) -> tuple[bool, Need]:
    """Whether it is a person's name, and how far that needs asking."""
    line, lines, gives, above, current, had, is_brief, section = candidate
    is_beast = gives <= BODY | {"age", "born"} and (section == "horses" or is_huge(lines))
    if line.claim == LABELLED:
        theirs = current and above and above.heading in ("horses", "others") and not above.inline and not line.apart
        return not (theirs or (current and section == "horses" and is_beast)), "open"
    if line.claim == TITLED and current and 0 < line.level <= current.level:
        return True, "open"
    if (line.is_listed or (is_brief and line.items and not line.apart)) and section not in PROSE:
        # The values below may be those of the first, if this is only their wife or their lord.
        takes_values = above and above.claim and gives - line.facts()
        is_on_a_sheet = bool(had - values.FACTS.keys()) and not (is_brief or line.apart or (above and above.apart))
        return not is_on_a_sheet, "open" if line.claim == TITLED and not (takes_values or is_on_a_sheet) else "needed"
    if not gives:
        # The first knight may open with a list of horses, and give no value until after it.
        is_listed = (line.apart and section not in ("notes", "others")) or not above or above.claim == TITLED
        if line.claim == TITLED and (current is None or is_listed or is_brief):
            return True, "offered" if had else "open"
        if current and 0 < line.level == current.level and not headings.may_be_heading(line.name):
            return True, "needed"
        is_doubtful = line.claim == TITLED or (is_brief and bool(line.items))
        return False, "offered" if is_doubtful and section not in PROSE else "open"
    if current is None:
        return line.claim == TITLED or not had, "needed" if _is_doubtful_first(line) else "open"
    if section == "others":
        has_sheet = bool(gives - values.FACTS.keys())
        if line.apart and (len(gives) > 3 or (line.claim == TITLED and has_sheet)):
            return True, "open"
        return False, "needed" if line.apart and (has_sheet or "glory" in gives) else "open"
    if line.claim == TITLED:
        is_sure = line.apart or section not in PROSE or len(gives & had) > 1
        # After someone's particulars, and before any Statistic of theirs, it may be their lord: "Lord Earl Bryn".
        goes_on = not (line.apart or line.facts() or gives & had) and bool(had) and had <= values.FACTS.keys()
        return True, "open" if is_sure and not goes_on else "needed"
    return _judged_untitled(candidate, current, is_beast)


def _is_doubtful_first(line: Line) -> bool:
    return (
        line.claim == UNTITLED
        and len(words(line.name)) > 1
        and (headings.may_be_heading(line.name) or not has_capitals(line.name))
    )


def _judged_untitled(candidate: Candidate, current: Line, is_beast: bool) -> tuple[bool, Need]:
    line, lines, gives, _, _, had, _, section = candidate
    if section in BELONGINGS and (is_beast or not line.apart):
        return False, "open"
    if is_beast:
        return False, "needed"
    if line.level and current.level:
        return line.level <= current.level, "open"
    repeats = len(gives & had) >= (1 if current.claim == UNTITLED or line.ruled else 2)
    if repeats and (line.apart or line.facts()):
        is_prompt = any(each.facts() for each in lines[:3])  # a letter's signature may stand above a quoted sheet
        return is_prompt, "open" if is_prompt and (has_capitals(line.name) or len(words(line.name)) == 1) else "needed"
    is_like_a_name = has_capitals(line.name) and (len(words(line.name)) > 1 or current.claim == UNTITLED)
    if line.apart and is_like_a_name and not headings.may_be_heading(line.name):
        return True, "offered"
    return not headings.may_be_heading(line.name), "needed"
