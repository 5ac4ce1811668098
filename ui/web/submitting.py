"""What a page's forms are sent to. The answer is JSON, with a piece of HTML for the page's script to place."""

from itertools import islice

import click
from msgspec.structs import replace
from starlette.responses import Response

from chronicle.refusal import Option, Refusal
from commands import catalogue
from commands.answers import Shown
from commands.definition import BadValue, Request
from commands.execution import Question, Refused, refused
from commands.job import Amending
from commands.lines.completing import completions
from commands.lines.line import Line
from commands.params import TEXT, Number
from ui.terminal.root import usage_text
from ui.web.asking import Asked
from ui.web.orders import Reply
from ui.web.parts.forms import request_of
from ui.web.parts.templating import part, render
from ui.web.parts.words import linked
from ui.web.permissions import Order, check_words
from ui.web.responses import as_json

MOST_LINES = 2000  # of a view that is asked for in the line
_ENTRY = Number(1, 10**9)


def submit(asked: Asked) -> Response:
    try:
        order = _order(asked)
        reply = asked.orders.carry_out(order, asked.viewer, asked.file)
    except click.ClickException as error:
        return respond(asked, Refused(usage_text(error)))
    except Refusal as refusal:
        return respond(asked, refused(refusal))
    return respond(asked, reply, order)


def _order(asked: Asked) -> Order:
    def text(name: str) -> str:
        return str(asked.form.get(name, ""))

    check_words(text("_command").split(), asked.viewer)
    if "_line" in asked.form and asked.viewer.is_gm:
        request = _typed(asked, text("_line"))
    else:
        request = request_of(text("_command"), asked.form)
    if text("_odds"):
        values = {name: value for name, value in request.values.items() if name not in ("dice", "note")}
        request = Request(f"odds {request.command}", values)
    amending = None
    if text("_amend"):
        if not text("_why").strip():
            raise BadValue("_why", Refusal("An amendment needs a reason.", "Say why, in a few words."))
        amending = Amending(_ENTRY.convert(text("_amend"), None, None), TEXT.convert(text("_why"), None, None))
    return Order(
        request,
        text("_id"),
        tuple(map(str, asked.form.getlist("_answer"))),
        can_ask=True,
        # Whoever types the first die is asked for any others.
        own_dice=bool(text("_own") or (text("_die") and "dice" in request.values)),
        preview=bool(text("_preview")),
        last=_ENTRY.convert(text("_last"), None, None) if text("_last") else None,
        amending=amending,
    )


def _typed(asked: Asked, line: str) -> Request:
    words = Line(line, asked.campaign).words
    if not words or words[0] in ("help", "?") or {"--help", "-h"} & set(words):
        raise Refusal("Every command is explained under Record.", "Or begin to type one, to see what may follow.")
    return catalogue.parse(words)


def respond(asked: Asked, reply: Reply, order: Order | None = None) -> Response:
    gm = asked.viewer.is_gm
    if isinstance(reply, Refused):
        overrule = gm and Option("force") in reply.remedy
        if not gm and Option("force") in reply.remedy:
            reply = replace(reply, remedy=("Only the Gamemaster can rule otherwise.",))
        said = part("refusal", linked(reply, links=gm), overrule)
        return as_json(
            {"refused": said, "field": reply.field or _field_meant(reply, order)}, 403 if reply.forbidden else 422
        )
    if isinstance(reply, Question):
        return as_json({"question": part("question", reply, gm)})
    if isinstance(reply, Shown) and isinstance(reply.data, dict) and "odds" in reply.data and asked.form.get("_odds"):
        return as_json({"shown": "".join(render("odds.html", odds=odds) for odds in reply.data["odds"])})
    if isinstance(reply, Shown):
        lines = list(islice(reply.lines(), MOST_LINES))
        changed = order and catalogue.definition_of(order.request.command).changes
        if order and order.request.command == "player invite":
            lines = ["The link and its QR code are under Sharing. Any earlier link has stopped working."]
        return as_json({"done": part("said", lines)} if changed else {"shown": part("shown", lines)})
    if order and order.preview:
        return as_json({"preview": part("preview", reply)})
    return as_json({"done": part("told", reply, gm), "stay": bool(reply.remarks)})


def _field_meant(reply: Refused, order: Order | None) -> str:
    """The one whose words the refusal quotes, or else the one that its remedy names."""
    if not order:
        return ""
    for name, value in order.request.values.items():
        parts = value if isinstance(value, tuple) else str(value).split(",")
        if any(f'"{each}"' in reply.cause for each in parts):
            return name
    if "dice" in order.request.values and (" cannot show " in reply.cause or "dice" in reply.cause):
        return "dice"
    flags = [f"--{each.name}" for each in reply.remedy if isinstance(each, Option) and each.name != "force"]
    params = catalogue.definition_of(order.request.command).params
    return next((str(param.name) for param in params if flags and flags[0] in param.opts), "")


def complete(asked: Asked) -> Response:
    return as_json([offer._asdict() for offer in completions(asked.query.get("line", "")[:2000], asked.campaign)[:12]])
