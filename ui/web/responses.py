"""What goes back: JSON, or a plain page that says why not."""

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, Response

from projections.render.json_text import json_text
from ui.web.parts.templating import render

UNREADABLE = "The campaign cannot be read just now. Tell the Gamemaster."


class Turned(Exception):
    """A request that is turned away, with its HTTP status."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status, self.message = status, message


def as_json(data: object, status: int = 200) -> Response:
    return Response(json_text(data), status, media_type="application/json")


def turned_away(asked: HTTPConnection, turned: Turned) -> Response:
    if "text/html" in asked.headers.get("accept", "") and not asked.url.path.startswith("/api/"):
        response: Response = HTMLResponse(render("turned.html", turned=turned), turned.status)
    else:
        response = as_json({"refused": turned.message}, turned.status)
    if turned.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response
