"""POST /api/command, for chat bots and scripts."""

import click
import msgspec
from starlette.responses import Response

from chronicle.refusal import Refusal
from commands import catalogue
from commands.execution import Question, Refused, refused
from ui.terminal.root import usage_text
from ui.web.asking import Asked
from ui.web.orders import Done, Reply
from ui.web.permissions import Order, check_words
from ui.web.responses import Turned, as_json

MOST_WORDS = 2000


class Body(msgspec.Struct):
    words: list[str | int]
    id: str | int | None = None


def command(asked: Asked) -> Response:
    try:
        body = msgspec.json.decode(asked.body, type=Body)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Turned(422, f'The body is not as in {{"words": ["roll", "bors", "sword"]}}: {error}.') from None
    if not 0 < len(body.words) <= MOST_WORDS:
        raise Turned(422, f"Give a command of 1 to {MOST_WORDS:,} words.")
    reply = _reply(asked, list(map(str, body.words)), "" if body.id is None else str(body.id))
    if isinstance(reply, Question | Refused):
        no = reply.unanswered if isinstance(reply, Question) else reply
        return as_json({"refused": str(no)}, 403 if no.forbidden else 422)
    if isinstance(reply, Done):
        return as_json(reply.data)
    if reply.data is None:  # CSV, Markdown or TOML
        return as_json({"text": reply.content})
    return Response("".join(reply.json()), media_type="application/json")


def _reply(asked: Asked, words: list[str], its_id: str) -> Reply:
    try:
        check_words(words, asked.viewer)
        return asked.orders.carry_out(Order(catalogue.parse(words), its_id), asked.viewer, asked.file)
    except click.ClickException as error:
        return Refused(usage_text(error))
    except Refusal as refusal:
        return refused(refusal)
