"""Markdown in which users' text stays text."""

import re
from collections.abc import Iterable, Sequence

from projections.render import layout

CONTROLS = re.compile(f"[\t\n{layout.CONTROLS}]")
_MARKUP = re.compile(
    r"""[\\`*_\[\]<>|~#${}]
    | &(?=\#?\w+;)              # an entity
    | [=%](?=[=%])              # a wiki's highlight or comment
    | ^[-+=]                    # a list, a rule or an underlined heading
    """,
    re.VERBOSE,
)
_NUMBERED = re.compile(r"^([0-9]{1,9})([.)])(?= |$)")


def escape(text: str) -> str:
    """One line that shows as `text` wherever it is put: in a paragraph, a heading, a list or a table's cell.

    Line breaks and runs of spaces become one space, so give each paragraph by itself.
    """
    line = CONTROLS.sub("\ufffd", " ".join(text.split()))
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line))


def table(header: Sequence[str], rows: Iterable[Sequence[str]], numeric: Iterable[int] = ()) -> list[str]:
    """The cells are Markdown already. The columns named in `numeric` are set to the right."""
    right = set(numeric)
    rule = ["---:" if column in right else "---" for column in range(len(header))]
    return [f"| {' | '.join(row)} |" for row in (header, rule, *rows)]
