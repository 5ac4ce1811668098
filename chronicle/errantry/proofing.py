"""Reading a file of charts. A fault is refused with its line and its place, in a Gamemaster's words."""

import re
import tomllib
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from typing import Any, get_args

import msgspec

from chronicle.errantry import charts as shape
from chronicle.errantry.charts import INNATE, Charts, Names, Secret, Subtype, Type
from chronicle.names import either, likely, words
from chronicle.refusal import Command, Refusal
from events.base import Pronouns
from events.errantry import Attitude, Magic

Place = tuple[str | int, ...]
Fault = tuple[Place, str]
MOST_SHOWN = 10
FEWEST_ABILITIES = 5  # so that one is always free when another passes Grand Master
CHOICES = {
    "magic": Magic,
    "estate": shape.Estate,
    "where": shape.Where,
    "pronouns": Pronouns,
    "pool": shape.Pool,
    "attitude": Attitude,
    "lent": shape.Suit,
}
_PARTS = (Charts, Type, Subtype, Secret, Names, shape.Grid)
# Parts of tomllib's and msgspec's messages.
_AT_LINE = re.compile(r" \(at line (\d+), column \d+\)")  # (at line 2, column 9)
_PATH_STEP = re.compile(r"\.(\w+)|\[(\d+)\]")  # each of .type, [3] and .name in $.type[3].name
_UNKNOWN_FIELD = re.compile("Object contains unknown field `(.*)`", re.DOTALL)
_WRONG_CHOICE = re.compile("Invalid enum value (.*)", re.DOTALL)
PLAINER = {
    r"Object missing required field (.*)": r"it needs \1.",
    r"Expected `array` of length (\d+).*": r"it needs exactly \1 entries.",
    r"Expected `array` of length >= 1": "it needs at least one entry.",
    r"Expected `str` matching regex '\\\\S'": "it needs some words.",
    r"Expected `str` matching regex.*": "a name needs a letter, and has one line and no comma.",
    r"Expected `str` of length <= (\d+)": r"it is longer than \1 characters.",
    r"Expected `str.*": "it needs text in quotation marks.",
    r"Expected `array.*": "it needs a list in square brackets.",
    r"Expected `int` <= (\d+)": r"it must be \1 or less.",
    r"Expected `int` >= (\d+)": r"it must be \1 or more.",
    r"Expected `int.*": "it needs a whole number.",
    r"Expected `bool.*": "it needs true or false.",
    r"Expected `object.*": "it needs a heading of its own, with settings under it.",
}


@lru_cache(1)  # a script may record many encounters
def read_charts(text: str, source: Hashable) -> Charts:
    text = re.sub("\r\n?", "\n", text).replace("\u00a0", " ")
    try:
        data = _tidied(tomllib.loads(text))
    except (ValueError, RecursionError) as error:
        raise _refusal([_syntax(text, source, str(error))]) from None
    if not data:
        raise _refusal([f"{source} has no charts in it."])
    try:
        charts = msgspec.convert(data, Charts, strict=False)
    except msgspec.ValidationError as error:
        faults = [_misshapen(str(error), data)]
    else:
        faults = list(_faults(charts))
    if faults:
        shown = [f"{source}{_line(text, at)}{_label(data, at)}: {fault}" for at, fault in faults[:MOST_SHOWN]]
        raise _refusal(shown + ([f"And {len(faults) - MOST_SHOWN} more."] if len(faults) > MOST_SHOWN else []))
    return charts


def _tidied(value: Any, setting: str = "") -> Any:
    """A choice may be typed in any case."""
    if isinstance(value, dict):
        return {name: _tidied(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_tidied(each, setting) for each in value]
    if isinstance(value, str) and setting in CHOICES:
        return next((choice for choice in get_args(CHOICES[setting]) if words(choice) == words(value)), value)
    return value.upper() if isinstance(value, str) and setting == "suits" else value


def _refusal(faults: list[str]) -> Refusal:
    return Refusal("\n".join(faults), "Mend the charts. ", Command("errantry charts"), " prints ours, to compare.")


def _syntax(text: str, source: object, error: str) -> str:
    lines = text.split("\n")
    found = _AT_LINE.search(error)
    number = int(found[1]) if found else len(text.rstrip().split("\n"))
    line = lines[number - 1].strip()
    fault = f"{source}, line {number}: this is not TOML. {error.partition(' (at ')[0]}."
    if "“" in line or "”" in line:
        fault += ' Use straight quotation marks ("), not curly ones.'
    return f"{fault}\n  {line[:76]}"


def _misshapen(error: str, data: dict[str, Any]) -> Fault:
    fault, _, path = error.partition(" - at ")
    place: Place = tuple(name or int(index) for name, index in _PATH_STEP.findall(path))
    if unknown := _UNKNOWN_FIELD.match(fault):
        known = {name for kind in _PARTS for name in kind.__struct_fields__}
        guess = "".join(f" Did you mean {name}?" for name in likely(unknown[1], sorted(known - {unknown[1]}))[:1])
        misplaced = " It may be under the wrong heading."
        return (*place, unknown[1]), f"there is no such setting here.{misplaced if unknown[1] in known else guess}"
    if wrong := _WRONG_CHOICE.match(fault):
        choices = get_args(CHOICES[[step for step in place if isinstance(step, str)][-1]])
        return place, f"it cannot be {wrong[1]}. Choose from {either(choices)}."
    if place == ("keys",) and isinstance(data["keys"], dict):  # msgspec does not say which
        place += tuple(name for name, text in data["keys"].items() if not _is_key(name, text))[:1]
    found = ((re.fullmatch(pattern, fault, re.DOTALL), plain) for pattern, plain in PLAINER.items())
    return place, next((match.expand(plain) for match, plain in found if match), f"{fault}.")


def _is_key(name: str, text: object) -> bool:
    try:
        return bool(msgspec.convert((name, text), tuple[shape.Name, shape.Prose]))
    except msgspec.ValidationError:
        return False


def _line(text: str, place: Place) -> str:
    """Follows the headings down as far as they go, as tomllib keeps no line numbers."""
    lines, start, heading = text.split("\n"), -1, ""

    def starting(pattern: str, until: str) -> Iterator[int]:
        for number in range(start + 1, len(lines)):
            if re.match(rf"\s*{pattern}", lines[number]):
                yield number
            elif re.match(until, lines[number]):
                return

    for step, after in zip(place, (*place[1:], None), strict=False):
        if isinstance(step, int):
            continue
        next_of_parent = rf"\s*\[\[\s*{heading.removesuffix('[.]')}\s*\]\]" if heading else "(?!)"
        headings = list(starting(rf"\[\[?\s*{heading}{re.escape(step)}\s*\]", next_of_parent))
        index = after if isinstance(after, int) else 0
        if index >= len(headings):
            start = next(starting(rf"""["']?{re.escape(step)}["']?\s*=""", r"\s*\[\[?[\w. ]+\]"), start)
            break
        start, heading = headings[index], f"{heading}{re.escape(step)}[.]"
    return f", line {start + 1}" if start >= 0 else ""


def _label(data: Any, place: Place) -> str:
    """As in "(type Knight, subtype 3, keys)", with names where there are any."""
    parts: list[str] = []
    for step in place:
        data = data[step] if isinstance(step, int) else data.get(step)
        if isinstance(step, str):
            parts.append(step)
        else:
            name = data.get("name") if isinstance(data, dict) else None
            parts[-1] += f" {name[:40]}" if isinstance(name, str) and name.strip() else f", entry {step + 1}"
    return f" ({', '.join(parts)})" if parts else ""


def _faults(charts: Charts) -> Iterator[Fault]:
    yield from _repeats(("names",), charts.names)
    yield from _repeats(("type",), charts.type)
    majors = [each.name for each in charts.type if not each.minor]
    for index, kind in enumerate(charts.type):
        at: Place = ("type", index)
        others = [] if kind.minor else [name for name in majors if name != kind.name]
        yield from _repeats((*at, "subtype"), kind.subtype)
        yield from _unknown((*at, "crosstypes"), kind.crosstypes, others, "other type with a sheet")
        yield from _minor_faults(at, kind) if kind.minor else _major_faults(at, kind)
        for number, subtype in enumerate(kind.subtype):
            here = (*at, "subtype", number)
            crosstypes = [subtype.crosstype] if subtype.crosstype else []
            yield from _unknown(
                (*here, "names"), [subtype.names], [each.name for each in charts.names], "list of names"
            )
            yield from _unknown((*here, "keys"), subtype.keys or (), list(charts.keys), "Key")
            yield from _unknown((*here, "crosstype"), crosstypes, others, "other type with a sheet")


def _minor_faults(at: Place, kind: Type) -> Iterator[Fault]:
    for setting in "pool", "abilities", "always", "secret", "weapons", "armour":
        if getattr(kind, setting):
            yield (*at, setting), "a minor character has no sheet. Leave this out, or leave out `minor`."
    for number, subtype in enumerate(kind.subtype):
        if not subtype.offers:
            yield (*at, "subtype", number), "a minor character needs `offers`."


def _major_faults(at: Place, kind: Type) -> Iterator[Fault]:
    for setting in "pool", "abilities", "weapons", "armour":
        if not getattr(kind, setting):
            yield at, f"it needs `{setting}`, unless it has `minor = true`."
    abilities = kind.abilities.entries() if kind.abilities else []
    if 0 < len(abilities) < FEWEST_ABILITIES:
        yield (*at, "abilities"), f"it needs at least {FEWEST_ABILITIES} different abilities."
    for ability in [*abilities, *kind.always]:
        listed = (*at, "abilities" if ability in abilities else "always")
        if ability.strip().title() in INNATE.values():
            yield listed, f"everyone has {ability} from a pool. Name another ability."
        elif len(ability) > 40 or "\n" in ability:
            yield listed, f'"{ability[:20]}..." is too long for an ability, which has 40 characters on one line.'
    for number, subtype in enumerate(kind.subtype):
        if not subtype.keys:
            yield (*at, "subtype", number), "it needs `keys`: one each for a Jack, a Queen and a King."
    yield from _repeats((*at, "secret"), kind.secret)
    for number, secret in enumerate(kind.secret):
        if not (secret.always or secret.suits or secret.lent):
            yield (*at, "secret", number), "nobody can have it. Give it `suits`, `lent` or `always`."
        for suits in secret.suits:
            if not re.fullmatch("[SCDH]{3}", suits):
                yield (*at, "secret", number, "suits"), f'"{suits}" is not three of the letters S, C, D and H.'
            elif len(set(suits)) == 1:
                yield (*at, "secret", number, "suits"), f'"{suits}" gives an enchanted weapon or armour, and no Secret.'


def _repeats(at: Place, named: Sequence[Names | Type | Subtype | Secret]) -> Iterator[Fault]:
    seen = set()
    for index, each in enumerate(named):
        if words(each.name) in seen:
            yield (*at, index, "name"), "an earlier one has this name. Give each its own."
        seen.add(words(each.name))


def _unknown(at: Place, names: Sequence[str], known: list[str], what: str) -> Iterator[Fault]:
    for name in names:
        if name not in known:
            close = likely(name, known[:200])
            fault = f'there is no {what} called "{name}".'
            yield at, f"{fault} Did you mean {either(close)}?" if close else fault
