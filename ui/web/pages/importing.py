"""Files are dropped in, seen beside what would come of them, and then taken as one import."""

from typing import Any

from msgspec.structs import replace
from starlette.datastructures import UploadFile
from starlette.responses import RedirectResponse, Response

from commands.execution import Refused
from commands.imports.uploads import Upload
from ui.web.asking import Asked
from ui.web.host import Intake
from ui.web.orders import Done
from ui.web.permissions import Order
from ui.web.responses import Turned, as_json
from ui.web.submitting import respond

A_PAGE = 100  # people or rows


def dropping(asked: Asked) -> Response:
    return asked.page("import", "Import", waiting=asked.host.intake, year=asked.campaign.year)


def upload(asked: Asked) -> Response:
    files = [each for each in asked.form.getlist("files") if isinstance(each, UploadFile) and each.filename]
    # Only a label, but a browser may send the folders too.
    uploads = [Upload(str(each.filename).replace("\\", "/").rpartition("/")[2], each.file.read()) for each in files]
    if pasted := str(asked.form.get("text", "")).strip():
        uploads.append(Upload("", pasted.encode(errors="replace")))
    if not uploads:
        return respond(asked, Refused("Nothing was given.", ("Choose a file, or paste some text.",), field="files"))
    options = {name: str(asked.form[name]) for name in ("npc", "year", "knight") if asked.form.get(name)}
    asked.host.intake = Intake(uploads, options, {})
    return as_json({"done": "", "go": "/import/review"})


def review(asked: Asked) -> Response:
    from commands.imports.review import review_of

    if not (intake := asked.host.intake):
        return RedirectResponse("/import", 303)
    found = review_of(asked.file, intake.uploads, intake.answers, **intake.options)
    start = asked.number("from") or 0
    longest = max((len(each.people) + len(each.rows) for each in found.files), default=0)
    shown: dict[str, Any] = {"start": start, "end": start + A_PAGE, "has_more": start + A_PAGE < longest}
    return asked.page("review", "Review the import", review=found, **shown)


def answer(asked: Asked) -> Response:
    _intake(asked).answers |= {key: str(text) for key, text in asked.form.items() if not key.startswith("_")}
    return as_json({"done": ""})


def take(asked: Asked) -> Response:
    from commands.imports.review import import_request

    intake = _intake(asked)
    order = Order(import_request(intake.uploads, intake.answers, **intake.options), str(asked.form.get("_id", "")))
    reply = asked.orders.carry_out(replace(order, uploaded=True), asked.viewer, asked.file)
    if not isinstance(reply, Done):
        return respond(asked, reply)
    count = len(reply.data["entries"])
    return as_json(
        {"done": f"<p>Imported, in {count:,} {'entry' if count == 1 else 'entries'}. Undo takes it all back.</p>"}
    )


def _intake(asked: Asked) -> Intake:
    if not asked.host.intake:
        raise Turned(422, "The server has been restarted, and no longer has those files. Drop them in again.")
    return asked.host.intake
