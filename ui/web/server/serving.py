"""Starting the server, and stopping it."""

import asyncio
import ctypes
import gc
import platform
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager

import uvicorn
from msgspec.structs import replace

from chronicle import progress
from chronicle.refusal import Refusal
from commands.campaign_file import campaigns_here
from commands.definition import Request
from ui.terminal.console import say, say_json
from ui.terminal.terminal import Terminal
from ui.web.host import Host
from ui.web.server.app import application
from ui.web.server.network import Network
from ui.web.server.sockets import Crier

M_ARENA_MAX = -8  # of glibc's malloc.h


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # there may be several, and `Listener` stops them all


class Listener:
    """To let the network in or shut it out, the socket is changed. Pages that are open keep their connections."""

    def __init__(self, host: Host) -> None:
        self.host, self.crier = host, Crier(host)
        self._config = uvicorn.Config(
            application(host, self.crier, self.let_in),
            log_level="error",
            access_log=False,  # an address may have a key in it
            lifespan="off",
            proxy_headers=False,
            server_header=False,
            ws="websockets-sansio",
            ws_max_size=1000,
            timeout_graceful_shutdown=2,
        )
        self._servers: dict[_Server, asyncio.Task[None]] = {}

    def _start(self, listening: socket.socket) -> None:
        server = _Server(self._config)
        self._servers[server] = asyncio.create_task(server.serve([listening]))

    async def let_in(self, lan: bool) -> None:
        network = self.host.network
        if lan == network.lan:
            return
        for listening in [*self._servers][-1].servers:
            listening.close()
        network.lan = lan
        try:
            self._start(network.bind())
        except Refusal:
            network.lan = not lan
            self._start(network.bind())
            raise
        self.host.note_address()

    async def run(self, listening: socket.socket) -> None:
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        for each in signal.SIGINT, signal.SIGTERM:
            signal.signal(each, lambda *_: loop.call_soon_threadsafe(stop.set))
        self._start(listening)
        crying = asyncio.create_task(self.crier.run())
        await stop.wait()
        crying.cancel()
        for server in self._servers:
            server.should_exit = True
        await asyncio.gather(*self._servers.values())


def serve(terminal: Terminal, request: Request) -> None:
    values, named = request.values, terminal.file.named
    network = Network(values["port"], values["lan"], values["url"])
    found = campaigns_here(named)
    progress.listeners.clear()
    _tune_for_a_long_run()
    with closing(Host(named, replace(terminal.options, piped=False), network)) as host:
        if len(found) == 1:
            host.open(found[0])
        listening = network.bind()
        host.note_address()
        listener = Listener(host)
        _announce(host, values["as_json"])
        if not (values["no_open"] or values["as_json"]):
            threading.Thread(
                target=webbrowser.open, args=[f"{network.here}/?key={host.first_key}"], daemon=True
            ).start()
        asyncio.run(listener.run(listening))
    if not values["as_json"]:
        say("", "Stopped. All that was answered is recorded.")


def _tune_for_a_long_run() -> None:
    gc.set_threshold(5_000)  # a command can leave its garbage until it ends, and a server cannot
    sys.setswitchinterval(0.0005)  # so that a long page gives way to a roll
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)  # or each thread hoards what it has freed


def _announce(host: Host, as_json: bool) -> None:
    network = host.network
    if as_json:
        say_json({"url": network.here, "key": host.key})
    else:
        say("Your own screen, with your secrets. Give this address to nobody:", f"  {network.here}/?key={host.key}")
        if network.for_players() != network.here:
            say(f"Players can reach {network.for_players()}. Invite them under Sharing.")
        elif network.lan:
            say("This computer is on no network, so no phone can reach it.")
        say("Ctrl-C stops it.")
    sys.stdout.flush()
