"""Telling every open page that something has changed, if it has changed for whoever is looking."""

import asyncio
from contextlib import suppress

from starlette.concurrency import run_in_threadpool
from starlette.websockets import WebSocket, WebSocketDisconnect

from projections.render.json_text import json_text
from ui.web.host import Host
from ui.web.live import Now
from ui.web.parts.templating import part
from ui.web.responses import Turned
from ui.web.server.guard import admitted
from ui.web.viewer import Viewer

LOOK_EVERY = 0.25  # seconds, for what a terminal writes
MOST_PAGES = 40  # of one viewer
TURNED_AWAY = 4401


class Page:
    def __init__(self, socket: WebSocket) -> None:
        self.socket, self.viewer = socket, socket.scope["viewer"]
        self.seen: object = None
        self.news: asyncio.Queue[str | None] = asyncio.Queue(1)

    def tell(self, message: str | None) -> None:
        """Only the latest is kept, so a phone that sleeps holds up nobody. None closes it."""
        if self.news.full():
            self.news.get_nowait()
        self.news.put_nowait(message)


class Crier:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._pages: set[Page] = set()
        self._stirred = asyncio.Event()

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        self._host.changed = lambda: None if loop.is_closed() else loop.call_soon_threadsafe(self._stirred.set)
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stirred.wait(), LOOK_EVERY)
            self._stirred.clear()
            if self._pages and self._host.is_open:
                for page, message in await run_in_threadpool(self._news, list(self._pages)):
                    page.tell(message)

    def _news(self, pages: list[Page]) -> list[tuple[Page, str | None]]:
        now = self._host.live.now(look=True)
        news: list[tuple[Page, str | None]] = []
        messages: dict[bool, str] = {}
        for page in pages:
            try:
                viewer = admitted(self._host, page.socket)
            except Turned as turned:
                if turned.status == 401:
                    news.append((page, None))
                continue
            if (seen := _seen(now, viewer, bool(self._host.live.trouble))) != page.seen:
                if viewer.is_gm not in messages:
                    messages[viewer.is_gm] = json_text({"feed": part("feed", now.sight(viewer), viewer.is_gm)})
                page.seen = seen
                news.append((page, messages[viewer.is_gm]))
        return news

    async def listen(self, socket: WebSocket) -> None:
        page = Page(socket)
        if sum(other.viewer.player == page.viewer.player for other in self._pages) >= MOST_PAGES:
            await socket.close(1013)
            return
        await socket.accept()
        self._pages.add(page)
        self._stirred.set()
        speaking = asyncio.create_task(self._speak(page))
        try:
            with suppress(WebSocketDisconnect, RuntimeError, KeyError):
                while True:
                    await socket.receive_text()  # a page that has slept asks whether we are still there
                    await socket.send_text("{}")
        finally:
            self._pages.discard(page)
            speaking.cancel()

    async def _speak(self, page: Page) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while message := await page.news.get():
                await page.socket.send_text(message)
            await page.socket.close(TURNED_AWAY)


def _seen(now: Now, viewer: Viewer, trouble: bool) -> object:
    """All that a viewer's pages are made from. A player is not told even that a secret was recorded."""
    if viewer.is_gm:
        return now.last_hash, now.calls, now.keys, now.program_dice_only, trouble
    calls = [(call.who, call.text()) for call in now.calls_for(viewer).values()]
    return now.players, calls, viewer, now.program_dice_only, trouble
