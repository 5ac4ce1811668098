"""The door. Every request passes here first: where it comes from, whose key it has, and how large it is."""

from hmac import compare_digest
from ipaddress import ip_address
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from ui.web.host import Host
from ui.web.responses import UNREADABLE, Turned, turned_away
from ui.web.viewer import GAMEMASTER, Viewer

MOST_FROM_A_PLAYER, MOST_IN_A_COMMAND, MOST_IN_AN_UPLOAD = 200_000, 2_000_000, 50_000_000  # bytes
UPLOADS = ("/import", "/start")
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "style-src-attr 'unsafe-inline'; img-src 'self' data:; connect-src 'self' {sockets}; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_FORWARDED = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")
_A_YEAR = 365 * 24 * 3600


class Guard:
    def __init__(self, app: ASGIApp, host: Host) -> None:
        self.app, self.host = app, host

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        asked, is_http = HTTPConnection(scope), scope["type"] == "http"
        try:
            self._check_source(asked)
            if is_http and scope["path"].startswith("/static/"):
                app = self.app
            elif is_http and scope["method"] == "GET" and "key" in asked.query_params:
                app = await run_in_threadpool(self._swap_key, asked)
            else:
                scope["viewer"] = await run_in_threadpool(admitted, self.host, asked)
                app, receive = self.app, _limited(asked, receive)
        except Turned as turned:
            app = turned_away(asked, turned) if is_http else WebSocketClose(1008)

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                name = quote(asked.headers.get("host", ""), safe=":[]")
                for header, value in HEADERS.items():
                    headers[header] = value.format(sockets=f"ws://{name} wss://{name}")
                headers["Cache-Control"] = "no-cache" if scope["path"].startswith("/static/") else "no-store"
            await send(message)

        await app(scope, receive, with_headers)

    def _check_source(self, asked: HTTPConnection) -> None:
        network, host = self.host.network, asked.headers.get("host", "")
        if not network.knows(host, asked.scope["server"][0]) or not (network.lan or _is_this_machine(asked)):
            raise Turned(403, "This server is not open at that address. Ask the Gamemaster for a link.")
        origin, changes = asked.headers.get("origin"), asked.scope.get("method") not in ("GET", "HEAD")
        if origin is None and changes and self.host.cookie in asked.cookies and "authorization" not in asked.headers:
            origin = "unknown"  # a browser always says
        if origin is not None and origin not in (f"http://{host}", network.url or None):
            raise Turned(403, "That request came from another site's page.")

    def _swap_key(self, asked: HTTPConnection) -> Response:
        host, key = self.host, asked.query_params["key"]
        if host.first_key and _same(key, host.first_key):
            key, host.first_key = host.key, None
        rest = asked.url.remove_query_params("key").query
        response = RedirectResponse("/" + quote(asked.url.path.lstrip("/\\")) + (f"?{rest}" if rest else ""), 303)
        own = asked.cookies.get(host.cookie, "")
        if _same(own, host.key) and _holder(host, asked, own) and not _same(key, host.key):
            # The Gamemaster who tries a player's link would otherwise be locked out of their own screen.
            if viewer := _holder(host, asked, key):
                response.set_cookie(f"{host.cookie}-as", str(viewer.player), httponly=True, samesite="lax")
            return response
        if not _holder(host, asked, key):
            raise Turned(401, "That link no longer works. Ask the Gamemaster for a new one.")
        secure = host.network.url.startswith("https") and _is_through_url(host, asked)
        response.delete_cookie(f"{host.cookie}-as")
        response.set_cookie(host.cookie, key, _A_YEAR, httponly=True, samesite="lax", secure=secure)
        return response


def admitted(host: Host, asked: HTTPConnection) -> Viewer:
    scheme, _, key = asked.headers.get("authorization", "").partition(" ")
    by_cookie = scheme.lower() != "bearer"
    viewer = _holder(host, asked, asked.cookies.get(host.cookie, "") if by_cookie else key.strip())
    if not viewer:
        raise Turned(
            401, "This needs a key. Open the link that the Gamemaster sent, or that `chronicle serve` printed."
        )
    player = asked.cookies.get(f"{host.cookie}-as", "")
    if viewer.is_gm and by_cookie and host.is_open and player.isdecimal() and len(player) < 15:
        theirs = host.live.now().viewer(int(player))
        return theirs._replace(onlooker=True) if theirs else viewer
    return viewer


def _holder(host: Host, asked: HTTPConnection, key: str) -> Viewer | None:
    if _same(key, host.key):
        safe = host.network.url.startswith("https") or not _is_through_url(host, asked)
        if not (safe and _is_this_machine(asked)):
            raise Turned(401, "The Gamemaster's key is good only on the server's own computer, or through HTTPS.")
        return GAMEMASTER
    if not host.is_open:
        return None
    now = host.live.now()
    players = [player for player, theirs in now.keys.items() if _same(key, theirs)]
    if key and not players and host.live.trouble:  # it may be a good one
        raise Turned(503, UNREADABLE)
    return now.viewer(int(players[0])) if players else None


def _same(one: str, other: str) -> bool:
    return compare_digest(one.encode(errors="replace"), other.encode())


def _is_this_machine(asked: HTTPConnection) -> bool:
    peer = asked.scope["client"][0]
    return bool(ip_address(peer).is_loopback or peer == asked.scope["server"][0])


def _is_through_url(host: Host, asked: HTTPConnection) -> bool:
    return host.network.is_url(asked.headers.get("host", "")) or any(name in asked.headers for name in _FORWARDED)


def _limited(asked: HTTPConnection, receive: Receive) -> Receive:
    most = MOST_FROM_A_PLAYER
    if asked.scope["viewer"].is_gm:
        most = MOST_IN_AN_UPLOAD if asked.url.path in UPLOADS else MOST_IN_A_COMMAND
    too_large = Turned(413, f"That is over the limit of {most:,} bytes. Send less at a time.")
    length = asked.headers.get("content-length", "0")
    if not length.isdecimal() or len(length) > 12 or int(length) > most:
        raise too_large
    size = 0

    async def counting() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > most:
            raise too_large
        return message

    return counting
