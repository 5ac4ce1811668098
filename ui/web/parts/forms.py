"""A form from a command's definition, and a request from that form."""

from collections.abc import Mapping
from typing import Any, Literal

import click
from msgspec import Struct
from starlette.datastructures import ImmutableMultiDict

from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person
from commands import catalogue
from commands.definition import Definition, Request
from commands.lines.candidates import candidates, labels, takes_people
from commands.lookup import listed
from commands.params import TEXT, Number, Text, Word, as_typed
from ui.web.parts.words import label
from ui.web.permissions import NOT_HERE

Widget = Literal["line", "number", "text", "lines", "flag", "choice", "people"]
# The options that nearly every command has wait behind "More".
SELDOM = ("dice", "note", "gm_note", "secret", "year", "after", "why", "force", "lower", "entry")
DESCRIBED = ("person add", "place add", "thread open")  # their notes say who or what it is
NO_FIELD = ("as_json", "dry_run", "csv", "markdown", "toml", "semicolons", "gm", "alone")
MOST_OFFERED, MOST_GONE = 300, 6


class Field(Struct):
    name: str
    label: str
    widget: Widget
    hint: str = ""
    required: bool = False
    seldom: bool = False
    value: Any = ""
    choices: dict[str, str] = {}  # what may be given, each with its words
    company: list[str] = []  # the knights who are offered as buttons
    several: bool = False
    everyone: bool = False  # "all" may be given


def has_form(name: str, command: click.Command) -> bool:
    """Those that need a file have a screen of their own, or none."""
    if not isinstance(command, Definition) or name in (*NOT_HERE, "amend", "import"):
        return False
    return not any(isinstance(param.type, click.Path) and param.required for param in command.params)


def makes_an_entry(command: click.Command) -> bool:
    """One that can stand in the place of another."""
    return (
        isinstance(command, Definition) and command.records and any(each.name == "gm_note" for each in command.params)
    )


def fields(name: str, campaign: Campaign, values: Mapping[str, Any]) -> list[Field]:
    definition, found = catalogue.definition_of(name), []
    for param in definition.params:
        if param.name in NO_FIELD or isinstance(param.type, click.Path) or getattr(param, "hidden", False):
            continue
        field = _field(name.split(), param, campaign, values)
        is_wanted = field.required or field.value or (field.name == "year" and not definition.records)
        is_wanted = is_wanted or (field.name in ("note", "gm_note") and name in DESCRIBED)
        field.seldom = field.name in SELDOM and not is_wanted
        found.append(field)
    return found


def _field(path: list[str], param: click.Parameter, campaign: Campaign, values: Mapping[str, Any]) -> Field:
    name, many = str(param.name), param.multiple or param.nargs == -1
    called = max(param.opts, key=len) if isinstance(param, click.Option) else (param.metavar or name)
    words = label(called.strip("[].").replace(",...", "").replace("|", " or "))
    field = Field(name, words, "line", getattr(param, "help", None) or "", param.required, value=values.get(name) or "")
    if isinstance(param, click.Option) and param.is_flag:
        field.widget = "choice" if param.secondary_opts else "flag"
        field.choices = {"yes": "Yes", "no": "No"}
    elif isinstance(param.type, Word | click.Choice):
        field.widget = "choice"
        field.choices = {
            key: f"{key}: {said}" if said else key for key, said in candidates(campaign, path, param, []).items()
        }
    elif takes_people(path, param) and (many or isinstance(param, click.Argument)) and param.type is not TEXT:
        field.widget, field.everyone = "people", bool(labels(param) & {"KNIGHTS", "NAMES"})
        field.several = many or field.everyone
        field.choices = _offered(candidates(campaign, path, param, []))
        is_new = isinstance(param.type, Text)  # it may name someone who is not in the chronicle yet
        system = {"elric": "Elric", "runequest": "RuneQuest"}.get(path[0], "Pendragon")
        field.company = [] if is_new else [campaign.handle(who) for who in campaign.company(system)]
        if path in (["knight", "heir"], ["knight", "inherit"]) and labels(param) & {"PARENT", "FROM"}:
            gone = [one for one in campaign.everyone(Person) if not (one.npc or one.in_play)][-MOST_GONE:]
            field.company = [campaign.handle(one.id) for one in gone] + (field.company if path[1] == "heir" else [])
        given = field.value if isinstance(field.value, tuple | list) else listed(str(field.value))
        field.value = [name.strip() for name in given]
    elif many and isinstance(param, click.Option):
        field.widget, field.hint = "lines", field.hint.replace("Repeat for more.", "") + " One a line."
        field.value = "\n".join(map(as_typed, field.value)) if isinstance(field.value, tuple | list) else field.value
    elif param.type is TEXT and (name in ("text", "note", "gm_note", "block") or "\n" in field.value):
        field.widget = "text"
    elif isinstance(param.type, Number) and param.type.least >= 0:
        field.widget = "number"
    else:
        everyone = click.Argument(["knights"])
        field.choices = _offered(candidates(campaign, path, param, [(everyone, "all")]))
        field.value = " ".join(map(as_typed, field.value)) if isinstance(field.value, tuple | list) else field.value
    return field


def _offered(found: dict[str, str]) -> dict[str, str]:
    return dict(list(found.items())[:MOST_OFFERED])


def request_of(name: str, form: ImmutableMultiDict[str, Any]) -> Request:
    """A field named `settings:Sword` gives the parameter `settings` the value Sword=N."""
    values: dict[str, Any] = {}
    for param in catalogue.definition_of(name).params:
        key = str(param.name)
        given = [text.strip() for text in form.getlist(key) if isinstance(text, str) and text.strip()]
        for field, text in form.multi_items():
            if field.startswith(f"{key}:") and isinstance(text, str) and text.strip():
                given.append(f"{field.partition(':')[2]}={text.strip()}")
        if given and (param.multiple or param.nargs == -1):
            values[key] = tuple(line.strip() for text in given for line in text.splitlines() if line.strip())
        elif given:
            values[key] = ",".join(given)
        elif key in form and form.get("_amend") and key in ("note", "gm_note"):
            values[key] = ""  # it takes the original's away
    return Request(name, values)
