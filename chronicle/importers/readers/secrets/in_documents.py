"""What sets some parts of a TOML, YAML or JSON document apart: a comment, or a key that has no other use."""

import re
from typing import Any

from chronicle.importers.findings import Findings, Mark, quoted
from chronicle.importers.readers import stat_names, values
from chronicle.importers.readers.keyed_values import Key, flattened, labelled
from chronicle.importers.readers.secrets import marks, wording

_COMMENT = re.compile(r"""(?:[^#"]|"[^"]*"|(?<=\S)#)*+#+(?!.*\w"? = )(.*)""")  # but not a line that is put out of use
_NAMES_SOMETHING = re.compile(r"(?i)name|year|deed|\w ?\(|(?:love|hate|amor|loyalty|fear)_")
# The keys that one value or belonging may have.
_PARTS = ("name", "type", "passion", "skill", "trait", "stat", "label", "target", "object", "court", "breed", "kind")
_STATES = ("value", "total", "current", "score", "base", "max", "check", "checked", "ailing", "equipped", "famous")


def with_comments(data: Any, text: str, found: Findings) -> Any:
    """A parser drops comments, so what they make secret gets a mark that the readers know."""
    things, above, has_begun = [], list[Mark](), False
    for number, line in enumerate(text.split("\n"), 1):
        comment = _COMMENT.match(line)
        said, code = (comment[1].strip(" -=#"), line[: comment.start(1)].strip(" #")) if comment else ("", line.strip())
        own = [] if wording.is_plain(said) or said.startswith("such as") else [Mark("a comment", "doubt", said)]
        own = [marks.sure("its comment says so")] if wording.is_mark(f"({said})") else own
        if not code or code.startswith("#"):
            # Comments at the top tell of the file, and sentences tell how to fill it in.
            above = own if wording.is_hint(said) or (has_begun and not said.endswith(".")) else []
            continue
        has_begun = True
        if said and found.forms[-1] == "YAML":  # our own blank sheet is full of comments
            tell = found.leave if values.has_digit(said) else found.pass_over
            tell(f"line {number}", f"The comment {quoted(said)}")
        is_sensitive = _NAMES_SOMETHING.search(code) or (wording.is_hint(said) and not code.startswith("npc"))
        given = [mark for mark in (*above, *own) if is_sensitive or mark.strength == "sure"]
        things.append((number, marks.Marked(f"line {number}", code, given)))
    whys = marks.judged(found, [thing for _, thing in things], "line")
    secret = {number: thing.text for (number, thing), why in zip(things, whys, strict=True) if why}
    keys = {code.partition("=")[0].strip(" \"'[]") for code in secret.values()}  # those of TOML know no line
    return _marked(data, {*secret, *keys}) if secret else data


def _marked(data: Any, secret: set[object]) -> Any:
    def is_covered(text: object) -> bool:
        return text.line in secret if isinstance(text, Key) else text in secret

    if isinstance(data, list):
        return [
            f"{each} (secret)" if isinstance(each, Key) and is_covered(each) else _marked(each, secret) for each in data
        ]
    if not isinstance(data, dict):
        return data
    is_whole = labelled(data).keys() & {"year", "value"}  # a deed, or one Statistic
    if any(is_covered(key) and (is_whole or values.label(key) == "name") for key in data):
        return {key: _marked(value, secret) for key, value in data.items()} | {"secret": "yes"}
    return {f"{key} (secret)" if is_covered(key) else key: _marked(value, secret) for key, value in data.items()}


def fields_of(data: dict[str, Any]) -> dict[str, str]:
    """Its short values, and the switches at any depth within it. Any of them may say who sees it."""
    fields: dict[str, str] = {}
    for key, value in data.items():
        if isinstance(value, dict):
            fields |= {label: text for label, text in fields_of(value).items() if len(text) == 1 or marks.is_flag(text)}
        elif len(text := flattened(value)) < 60:
            fields[key] = text
    return fields


def of_value(data: dict[str, Any]) -> list[Mark]:
    """Of one Statistic or belonging, as in {value: 17, veiled: true}."""
    found: list[Mark] = []
    is_one = labelled(data).keys() & {"value", "target", "name"}  # and not a list of them, each with its own marks
    for key, text in fields_of({k: v for k, v in data.items() if is_one or not isinstance(v, dict)}).items():
        label = values.label(key)
        if label in _PARTS:
            found += marks.in_text(text, asides=False)
        elif label not in _STATES and not stat_names.known(label):
            found += marks.in_column(key, [text])[0]
            is_strange = text and not (marks.is_flag(text) and not text.isdigit()) and not wording.is_ordinary(key)
            if is_strange and not marks.use_of(key) and labelled(data).keys() & {"value", "target"}:
                found.append(Mark("a key that is not understood", "doubt", key))
    return found
