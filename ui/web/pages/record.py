"""Every command, each with a plain form from its definition."""

import re
from contextlib import suppress
from itertools import islice
from typing import Any

import click
from starlette.responses import Response

from chronicle.refusal import Refusal
from commands import catalogue
from commands.definition import Definition
from commands.games.counterparts import GROUPS
from commands.lines.candidates import takes_people
from commands.lines.line import Line
from ui.web.asking import Asked
from ui.web.parts.forms import fields, has_form, makes_an_entry, request_of
from ui.web.parts.templating import address
from ui.web.parts.words import linked
from ui.web.responses import Turned

MOST_LINES = 5000
# Besides those that have odds, these may roll dice, so their forms offer to ask for each.
ROLLING = ("winter", "passion", "directed", "obsession", "afflict", "first-aid", "dice", "table", "elric", "runequest")
# Those that have a better screen than a plain form.
SCREENS = {"knight add": "/new-knight", "import": "/import", "call": "/call", "audit": "/audit", "recap": "/recap"}
SCREENS |= {"winter board": "/winter", "tables": "/tables", "table paste": "/tables", "secrets": "/secrets"}
SCREENS |= {"players": "/sharing", "player invite": "/sharing"}


def commands(asked: Asked) -> Response:
    """With a knight, only what can be done to one, and with that knight filled in."""
    headings: dict[str, list[tuple[str, str, str, bool]]] = {}
    knight = asked.query.get("knight")
    for name, command in catalogue.every_command():
        first = command.params[0] if command.params else None
        if knight and not (first and takes_people(name.split(), first) and makes_an_entry(command)):
            continue
        if name in SCREENS or has_form(name, command):
            heading = catalogue.ROOT.heading_of(name.split()[0])
            if heading == "Other games":
                if knight:
                    continue
                heading = GROUPS[name.split()[0]]
            given = {str(first.name): knight} if first else {}
            href = SCREENS.get(name) or address("/record/" + name.replace(" ", "/"), **given)
            in_dialog = name == "call" or (name not in SCREENS and getattr(command, "records", False))
            about = command.get_short_help_str(200)
            headings.setdefault(heading, []).append((name.capitalize(), href, about, in_dialog))
    return asked.page("commands", knight or "Record anything", headings=headings)


def form(asked: Asked) -> Response:
    name = asked.place["command"].replace("/", " ")
    if name == "line":
        name, values = _from_line(asked, asked.query.get("line", ""))
    else:
        _definition(name)
        values = dict(request_of(name, asked.query).values)
    definition = _definition(name)
    shown: dict[str, Any] = {"lines": None, "refusal": None, "is_view": not (definition.records or definition.changes)}
    lacking = [param for param in definition.params if param.required and str(param.name) not in values]
    if shown["is_view"] and not lacking:
        try:
            shown["lines"] = list(islice(asked.view(name, **values).lines(), MOST_LINES))
        except Refusal as refusal:
            shown["refusal"] = linked(refusal)
    # The sentences that name an argument in capitals are about typing it.
    sentences = re.split(r"(?<=\.) ", " ".join((definition.help or "").split()))
    explained = " ".join([sentences[0], *(each for each in sentences[1:] if not re.search("[A-Z]{4}", each))])
    previews = name in ("strike", "move", "rejudge", "undo", "winter close")
    shown |= {"command": name, "fields": fields(name, asked.campaign, values), "previews": previews}
    shown["has_odds"] = any(other == f"odds {name}" for other, _ in catalogue.every_command())
    shown["rolls"] = shown["has_odds"] or name.split()[0] in ROLLING
    return asked.page("form", name.capitalize(), explained=explained, **shown)


def _definition(name: str) -> Definition:
    with suppress(click.UsageError):
        if has_form(name, definition := catalogue.definition_of(name)):
            return definition
    raise Turned(404, "That has no form here. Files come and go under Sharing, and by Import.")


def _from_line(asked: Asked, text: str) -> tuple[str, dict[str, Any]]:
    """A command that a remedy names, with as much as it gives. A word in capitals is for the reader to fill in."""
    line = Line(text[:2000], asked.campaign)
    values: dict[str, Any] = {str(param.name): given for param, given in line.given if not given.isupper()}
    for word in text.split():
        if (option := line.options.get(word)) and option.is_flag:
            values[str(option.name)] = True
    return " ".join(line.path), values
