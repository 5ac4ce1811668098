"""The server's addresses."""

import mimetypes
from collections.abc import Awaitable, Callable
from pathlib import Path

from starlette.applications import Starlette
from starlette.convertors import IntegerConvertor, register_url_convertor
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from projections.site.environment import ASSETS
from ui.web import api, submitting
from ui.web.asking import endpoint
from ui.web.host import Host
from ui.web.orders import Orders
from ui.web.pages import fight, history, importing, mending, record, saga, sharing, sheet, start, table, tables, winter
from ui.web.responses import Turned, turned_away
from ui.web.server.guard import Guard
from ui.web.server.sockets import Crier

# Nothing here changes anything.
GET = {
    "/": table.home,
    "/start": start.start,
    "/table": table.table,
    "/recap": table.recap,
    "/call": table.call,
    "/complete": submitting.complete,
    "/sheet/{who:id}": sheet.sheet,
    "/number/{who:id}": sheet.number,
    "/new-knight": sheet.new_knight,
    "/winter": winter.winter,
    "/winter/step/{who:id}": winter.winter_step,
    "/winter/close": winter.closing,
    "/winter/{year:id}": winter.replay,
    "/tables": tables.tables,
    "/fight": fight.fight,
    "/fight/engage": fight.engage,
    "/record": record.commands,
    "/record/{command:path}": record.form,
    "/history": history.history,
    "/history/{key:path}": history.history,
    "/search-index": history.index,
    "/why/{who:id}": history.why,
    "/saga/{who:id}": saga.saga,
    "/entry/{number:id}": mending.entry,
    "/entry/{number:id}/place": history.place_of_entry,
    "/import": importing.dropping,
    "/import/review": importing.review,
    "/secrets": mending.secrets,
    "/audit": mending.audit,
    "/sharing": sharing.sharing,
    "/download": sharing.download,
}
POST = {
    "/api/command": api.command,
    "/do": submitting.submit,
    "/start": start.begin,
    "/import": importing.upload,
    "/import/answer": importing.answer,
    "/import/take": importing.take,
    "/setting": sharing.setting,
    "/look": sharing.look_as,
    "/look/back": sharing.stop_looking,
}


class _Id(IntegerConvertor):
    regex = "[0-9]{1,14}"


register_url_convertor("id", _Id())


def _not_here(request: Request, error: Exception) -> Response:
    status = error.status_code if isinstance(error, HTTPException) else 500
    messages = {
        405: "That address does not take such a request.",
        500: "The program has failed. Its terminal says how.",
    }
    return turned_away(request, Turned(status, messages.get(status, "There is nothing at that address.")))


def application(host: Host, crier: Crier, let_in: Callable[[bool], Awaitable[None]]) -> ASGIApp:
    routes = [
        *(Route(path, endpoint(function), methods=["GET"]) for path, function in GET.items()),
        *(Route(path, endpoint(function), methods=["POST"]) for path, function in POST.items()),
        WebSocketRoute("/live", crier.listen),
        Mount("/static/site", StaticFiles(directory=str(ASSETS))),
        Mount("/static", StaticFiles(directory=Path(__file__).parents[1] / "static")),
    ]
    app = Starlette(routes=routes, exception_handlers={HTTPException: _not_here, 500: _not_here})
    app.router.redirect_slashes = False
    app.state.host, app.state.orders, app.state.let_in = host, Orders(host), let_in
    mimetypes.add_type("text/javascript", ".js")  # Windows may have it as plain text, which no browser runs
    return Guard(app, host)
