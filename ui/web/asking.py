"""One HTTP request, with all that a page needs to answer it."""

from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from chronicle.engine.state import C, Campaign
from chronicle.refusal import Refusal
from commands.answers import Shown
from commands.campaign_file import CampaignFile
from commands.definition import Request as Command
from commands.execution import succeeded
from projections.reading import Reading
from ui.web.host import Host, NoCampaign
from ui.web.live import Now
from ui.web.orders import Done, Orders
from ui.web.parts.cards import newborns
from ui.web.parts.templating import render
from ui.web.parts.words import without_flags
from ui.web.permissions import Order, check_page
from ui.web.responses import UNREADABLE, Turned, turned_away
from ui.web.viewer import Viewer

MOST_FIELDS, MOST_FILES, MOST_IN_A_FIELD = 2000, 50, 5_000_000


class Asked:
    def __init__(self, request: Request, form: FormData, body: bytes) -> None:
        self.request, self.form, self.body = request, form, body
        self.query, self.place = request.query_params, request.path_params
        self.host: Host = request.app.state.host
        self.orders: Orders = request.app.state.orders
        self.viewer: Viewer = request.scope["viewer"]
        self.file = CampaignFile(self.host.live.path if self.host.is_open else None)

    @cached_property
    def now(self) -> Now:
        return self.host.now()

    @property
    def campaign(self) -> Campaign:
        """Today's, as the viewer may see it."""
        return self.now.sight(self.viewer).campaign

    def reading(self, year: int | None = None) -> Reading:
        """It agrees with `now`, whatever has been written since."""
        now = self.now
        reading = Reading(self.file.store, None, min(now.head, self.file.store.head), not self.viewer.is_gm)
        reading.latest, reading.known, reading.year = now.gm.campaign, self.campaign, year
        if year is None:
            reading.state = self.campaign
        elif not now.gm.campaign.first_year <= year <= now.gm.campaign.year:
            raise Turned(404, f"The chronicle has no year {year}.")
        return reading

    def number(self, name: str) -> int | None:
        text = self.query.get(name, "")
        if text and not (text.isascii() and text.isdecimal() and len(text) < 13):
            raise Turned(404, f"The address has a {name} that is no number.")
        return int(text) if text else None

    def character(self, kind: type[C], campaign: Campaign | None = None) -> C:
        """The one that the address names."""
        found = (campaign or self.campaign).people.get(self.place["who"])
        if not isinstance(found, kind):
            raise Turned(404, "There is no such person in the chronicle.")
        return found

    def view(self, command: str, **values: Any) -> Shown:
        """Within the viewer's rights. A refusal is raised."""
        reply = self.orders.carry_out(Order(Command(command, values)), self.viewer, self.file)
        assert not isinstance(reply, Done)
        shown = succeeded(reply)
        assert isinstance(shown, Shown)
        return shown

    def page(self, template: str, title: str, **shown: Any) -> Response:
        shown["campaign"] = None
        if self.host.is_open and not self.host.live.trouble:
            shown |= {"campaign": self.campaign, "calls": self.now.calls_for(self.viewer)}
            shown["sight"] = self.now.sight(self.viewer)
            shown["unnamed"] = newborns(self.campaign, self.viewer)
            if self.viewer.is_gm:
                shown |= {"head": self.now.head, "to_undo": self.now.to_undo, "to_redo": self.now.to_redo}
            shown["own_dice"] = self.viewer.is_gm or not self.now.program_dice_only
        shown |= {"viewer": self.viewer, "gm": self.viewer.is_gm, "title": title, "path": self.request.url.path}
        return HTMLResponse(render(f"{template}.html", **shown))


def endpoint(function: Callable[[Asked], Response]) -> Callable[[Request], Awaitable[Response]]:
    """The function runs in a thread, as it reads the disk. Its name says whether a player may have it."""

    def answer(request: Request, form: FormData, body: bytes) -> Response:
        asked = Asked(request, form, body)
        with asked.file:
            try:
                return function(asked)
            except NoCampaign as refusal:
                if request.method == "GET":
                    return RedirectResponse("/start", 303)
                raise Turned(422, str(refusal)) from None
            except Refusal as refusal:
                if asked.host.is_open and refusal is asked.host.live.trouble:
                    raise Turned(503, str(refusal) if asked.viewer.is_gm else UNREADABLE) from None
                raise Turned(422, without_flags(refusal)) from None

    async def handle(request: Request) -> Response:
        try:
            check_page(function.__name__, request.scope["viewer"])
            if request.url.path.startswith("/api/"):
                return await run_in_threadpool(answer, request, FormData(), await request.body())
            async with request.form(
                max_files=MOST_FILES, max_fields=MOST_FIELDS, max_part_size=MOST_IN_A_FIELD
            ) as form:
                return await run_in_threadpool(answer, request, form, b"")
        except HTTPException as error:
            return turned_away(request, Turned(413, f"The form cannot be taken: {error.detail}"))
        except ClientDisconnect:
            return Response(status_code=400)
        except Turned as turned:
            return turned_away(request, turned)

    return handle
