"""The terminal's sentences as a browser should have them: no flags, and a link where a command is named."""

import re
from collections.abc import Iterable
from urllib.parse import urlencode

from markupsafe import Markup, escape

from chronicle.refusal import Command, Option, Refusal
from commands.execution import Refused
from projections.render.layout import WIDTH

# `chronicle winter close --owed`, or the same without its marks at the end of a line, after a colon
_COMMAND = re.compile(r"`(?:chronicle )?([a-z][^`]*)`|(?<=: )chronicle ([a-z].*)$")
_FLAG = re.compile(r"(?<![\w-])--([a-z][a-z-]*)")  # --gm-note
_PLACE = re.compile(r"^(?!SIZ|DEX|STR|CON|APP|POW)[A-Z_]{3,}(?= (is|cannot|has) )")  # KNIGHTS is missing
LABELS = {
    "gm-note": "Your own note",
    "gm": "With your secrets",
    "npc": "You play them",
    "mod": "Modifier",
    "other-mod": "Their modifier",
    "hp": "Hit Points",
    "stat": "Statistic",
    "k": "Knight",
    "force": "Overrule",
    "grep": "With the words",
    "pow": "POW",
    "set": "Statistics",
    "dry-run": "Preview",
    "defer": "Absent",
    "from": "From the year",
}


def label(name: str) -> str:
    """Of a field, from its option's or its argument's name."""
    if name == "FROM":  # the argument is a person, and the option a year
        return "From whom"
    name = name.lstrip("-").lower().replace("_", "-")
    return LABELS.get(name) or name.replace("-", " ").capitalize()


def without_flags(refusal: Refusal | Refused) -> str:
    return linked(refusal, links=False).unescape()


def linked(refusal: Refusal | Refused, links: bool = True) -> Markup:
    parts = [sentence(refusal.cause, links), Markup(" ")]
    for part in refusal.remedy:
        if isinstance(part, Option):
            parts.append(escape(f"“{label(part.name)}”"))
            if part.value.islower() or part.value[:1].isdigit():  # an example, and not a word to be filled in
                parts.append(escape(f" ({part.value})"))
        elif isinstance(part, Command):
            parts.append(_link(part.words, links))
        else:
            parts.append(sentence(part, links))
    return Markup("").join(parts)


def sentence(text: str, links: bool = True) -> Markup:
    parts, end = [], 0
    for found in _COMMAND.finditer(text):
        parts += [_plain(text[end : found.start()]), _link(found[1] or found[2], links)]
        end = found.end()
    return Markup("").join([*parts, _plain(text[end:])])


def _plain(text: str) -> Markup:
    text = _PLACE.sub(lambda place: f"“{label(place[0])}”", text)
    return escape(_FLAG.sub(lambda flag: f"“{label(flag[1])}”", text))


def _link(words: str, links: bool) -> Markup:
    """`winter train --year 508` is called Winter train, and leads to its form."""
    start = re.match(r"[a-z][a-z-]*( [a-z][a-z-]*)?", words)
    name = start[0].capitalize() if start else words
    if not links:
        return escape(f"“{name}”")
    form = "/record/line?" + urlencode({"line": words})
    return Markup('<a class="remedy" data-dialog href="{}">{}</a>').format(form, name)


def unwrapped(lines: Iterable[str]) -> list[str]:
    """A line that the terminal broke for want of room is whole again."""
    whole: list[str] = []
    last = ""
    for line in lines:
        if line.startswith(" ") and line.strip() and len(last) + 1 + len(line.split()[0]) > WIDTH:
            whole[-1] += f" {line.strip()}"
        elif line.strip():
            whole.append(line)
        last = line
    return whole
