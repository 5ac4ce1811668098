"""One entry, with all the ways to mend it; the secrets; and the audit."""

from typing import Any

from starlette.responses import Response

from chronicle.engine import history
from chronicle.engine.fold import Moment
from commands import catalogue
from commands.lookup import handle_of
from events.corrections import Redo, Strike, Undo
from projections.render.entries import phase_of
from projections.wording import as_recorded, describe
from ui.web.asking import Asked
from ui.web.parts.forms import fields, has_form, makes_an_entry
from ui.web.parts.links import PlainLinks
from ui.web.parts.retyping import retyped
from ui.web.responses import Turned


def entry(asked: Asked) -> Response:
    campaign, log, number = asked.campaign, asked.file.store, asked.place["number"]
    if not 1 <= number <= log.head:
        raise Turned(404, f"There is no entry {number}.")
    found = log.entry(number)
    stands = not history.Order(log.corrections(found.identity - 1, log.head)).is_struck(found)
    command, values = retyped(found, campaign)
    recording = [name for name, each in catalogue.every_command() if has_form(name, each) and makes_an_entry(each)]
    if (chosen := asked.query.get("command")) in recording and chosen != command:
        command, values = chosen, {name: values[name] for name in ("note", "gm_note")}
    left_out = ["year", "after", "why"]  # it keeps its place
    if command == "knight add":
        left_out += ["armor", "shield"]  # they have entries of their own
    form = [each for each in fields(command, campaign, values) if each.name not in left_out] if command else []
    return asked.page(
        "entry",
        f"Entry {number}",
        entry=found,
        when=phase_of(found),
        text=describe(Moment(found, as_recorded(found.events)), campaign.name_of),
        mendable=stands and not isinstance(found.action, Undo | Redo | Strike),
        stands=stands,
        sealed=found.identity in campaign.secrets,
        command=command,
        fields=form,
        recording=sorted(recording),
        amending=bool(chosen),
    )


def secrets(asked: Asked) -> Response:
    campaign, links = asked.campaign, PlainLinks(asked.campaign)
    sealed: Any = asked.view("secrets").data
    hidden = [(handle_of(campaign, each), links.about(each)) for each in sorted(campaign.hidden)]
    return asked.page("secrets", "Secrets", secrets=sealed["secrets"], hidden=hidden)


def audit(asked: Asked) -> Response:
    return asked.page("audit", "The audit", report=asked.view("audit").data)
