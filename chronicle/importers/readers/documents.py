"""TOML, YAML and JSON: parsed by their libraries, and then searched for sheets and records."""

import json
import re
import tomllib
from typing import Any

from chronicle.importers import limits
from chronicle.importers.findings import Findings, quoted
from chronicle.importers.readers import foundry, keyed_sheet
from chronicle.importers.readers.keyed_values import Key
from chronicle.importers.readers.secrets import in_documents
from chronicle.refusal import Command, Refusal

_JSON_START = re.compile(r"\s*+(?:(?://|#).*+\s*+)?(?:\{(?!\{)|\[\s*+(?:[\]{\"]|\[(?!\w)))")  # '{' or '[{'
_OUR_EXPORT = re.compile(r'\s*\{"(?:hash|format|chronicle)"')
_ONE_A_LINE = re.compile(r"\}[ \t]*+\n\{")  # as Foundry's own .db files have them
# name = "Sir Aled", or [skills] above Sword = 15
_TOML_SIGN = re.compile(
    rf"""(?im)^[ \t]*+(?:"?name"?[ \t\xa0]*+=[ \t\xa0]*+["'“]"""
    rf"""|\[(?:{"|".join(keyed_sheet.TABLES)})\]\s*+[^\n=]{{1,99}}=)"""
)
# "skills:" above an indented "sword: 15"; "- year: 505" above "  glory: 80"; first_aid: 11; "Hate (Picts)": 12
_YAML_SIGN = re.compile(
    r"""(?m)^[\w "'-]{1,40}:[ \t]*+\n(?: +| *- )[^\n:]{1,80}:\s|^- \w[\w ]{0,40}: .*+\n  \w"""
    r"""|^(?:[a-z]+_[a-z_]+|"[^"\n]+"|'[^'\n]+'): |^\w+: \{|^- \{\w+: """
)
_MOST_DEPTH = 30


def read(text: str, found: Findings) -> bool:
    """Says whether the text is such a document."""
    if _JSON_START.match(text):
        data = _json(text)
        actors = data if isinstance(data, list) else [data]
        if any(map(foundry.has_stats, actors)):
            found.forms.append("a Foundry VTT actor")
            foundry.read(actors, found)
            return True
        form = "JSON"
    elif _TOML_SIGN.search(text):
        data, form = _toml(text), "a TOML sheet"
    elif (data := _yaml(text, found.file.lower().endswith((".yml", ".yaml")))) is not None:
        form = "YAML"
    else:
        return False
    found.forms.append(form)
    if form != "JSON":
        data = in_documents.with_comments(data, text, found)
    if form == "a TOML sheet":
        keyed_sheet.read_own(data, found)
    else:
        keyed_sheet.search(data, "", found)
    if form == "JSON" and not (found.deeds or any(one.stats or one.facts for one in found.people) or found.problems):
        raise foundry.not_an_actor(1)
    if len(found.people) == 1:
        found.people[0].lines = list(found.source)
    return True


def _unreadable(form: str, error: Exception, way_on: str) -> Refusal:
    cause = "it is nested too deeply" if isinstance(error, RecursionError) else " ".join(str(error).split())
    return Refusal(f"The file looks like {form}, but cannot be read: {cause}.", way_on)


def _without_twins(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data and data[key] != value:
            raise ValueError(f"{quoted(key)} comes twice" + (f", on line {key.line}" if isinstance(key, Key) else ""))
        data[key] = value
    return data


def _merged(own: dict[str, Any]) -> dict[str, Any]:
    """YAML's "<<: *defaults" gives whatever the mapping lacks."""
    given = own.get("<<", [])
    sources = given if isinstance(given, list) else [given]
    if all(isinstance(source, dict) for source in sources):
        own.pop("<<", None)
        for source in sources:
            own |= {key: value for key, value in source.items() if key not in own}
    return own


def _json(text: str) -> Any:
    if _OUR_EXPORT.match(text):
        raise Refusal("The file is an export of a whole campaign.", Command("restore"), " makes a campaign from it.")
    limits.within(text.count("{") + text.count("[") + text.count(","), 2 * limits.MOST_CELLS, "values")
    try:
        if _ONE_A_LINE.search(text):
            return [json.loads(line, object_pairs_hook=_without_twins) for line in text.split("\n") if line.strip()]
        return json.loads(text, object_pairs_hook=_without_twins)
    except (ValueError, RecursionError) as error:
        raise _unreadable("JSON", error, "Mend it, or export it again.") from None


def _toml(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    limits.within(len(lines), limits.MOST_ROWS, "lines")
    limits.within(max(line.partition("=")[0].partition("#")[0].count(".") for line in lines), 200, "dots in a key")
    try:
        # A word processor puts in spaces that do not break, which TOML does not allow.
        return tomllib.loads(text.replace("\xa0", " "))
    except (ValueError, RecursionError) as error:
        way_on = (
            'Text needs straight quotes, as does a name with a space or a bracket: "Hate (Saxons)" = 12. No name may '
            "come twice."
        )
        raise _unreadable("a TOML sheet", error, way_on) from None


def _yaml(text: str, is_named_so: bool) -> Any:
    """None for a stat block that only looks a little like YAML."""
    if not (is_named_so or _YAML_SIGN.search(text[: limits.LARGEST_STAT_BLOCKS])):
        return None
    import yaml

    limits.within(text.count("\n"), limits.MOST_ROWS, "lines")
    limits.within(-(-len(text) >> 20), limits.LARGEST_STAT_BLOCKS >> 20, "MB of YAML")
    count = 0

    def plain(node: Any, depth: int) -> Any:
        """Every value stays text, so "no" is no boolean. An alias counts each time that it is used."""
        nonlocal count
        limits.within(count := count + 1, limits.MOST_CELLS, "values")
        if depth > _MOST_DEPTH:
            raise RecursionError
        is_tagged = node.tag.startswith("!")  # !secret: no tag of its own is for the players
        if isinstance(node, yaml.SequenceNode):
            members = [plain(item, depth + 1) for item in node.value]
            return {"secret": members} if is_tagged else members
        if isinstance(node, yaml.MappingNode):
            pairs = [(Key.at(k.value, k.start_mark.line + 1), plain(v, depth + 1)) for k, v in node.value]
            return _merged(_without_twins([*pairs, ("secret", "yes")] if is_tagged else [*pairs]))
        if is_tagged:
            return f"{node.value} (secret)"
        return "" if node.value == "~" else Key.at(node.value, node.start_mark.line + 1)

    try:
        parts = [plain(node, 0) for node in yaml.compose_all(text.replace("\xa0", " "), yaml.SafeLoader)]
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        if is_named_so:
            raise _unreadable("YAML", error, "Mend that line.") from None
        return None
    parts = [part for part in parts if part]
    is_keyed = parts and all(isinstance(part, dict | list) for part in parts)
    return parts if is_keyed and (is_named_so or keyed_sheet.has_names(parts)) else None
