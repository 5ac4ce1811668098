"""The server's speed, with a Gamemaster and eight players' screens."""

import os
import shutil
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median, quantiles

from bench.campaigns import FOLDER, PROGRAM
from chronicle.engine import history
from chronicle.storage.store import Store
from tests.ui.web.served import Server

ROLLS, SCREENS = 100, 8


def timed(function, *arguments, **options):
    start = time.perf_counter()
    answer = function(*arguments, **options)
    assert answer.status == 200, (arguments, answer.text)
    return time.perf_counter() - start


def measure(original, knight, year):
    """Rows of a name, seconds, and the most that is allowed as a multiple of the imports."""
    with tempfile.TemporaryDirectory(dir=FOLDER) as folder:
        os.environ["XDG_STATE_HOME"] = folder
        shutil.copy(original, Path(folder, "campaign.chronicle"))
        with closing(Store(original)) as store:
            state = history.load(store)[0]
        who = next(one.id for one in state.people.values() if one.name == knight)
        joined = state.people[who].joined
        yield "from `serve` to the first page", median(_first_page(folder) for _ in range(5)), 12
        with Server(folder, program=[PROGRAM]) as server:
            key = server.invite("Ann", knight)
            yield "until the History is ready, after a start or a correction", timed(server.get, "/history"), 0
            server.get("/history", key)
            yield from _rolls(server, key, knight)
            years = range(state.first_year, year + 1)
            pages = {
                "the Table": (["/table"] * 21, 0.75),
                "a year": ([f"/history/year/{each}" for each in years], 0.75),
                "a Winter's replay": ([f"/winter/{each}" for each in years], 0.75),
                "a sheet in any year": ([f"/sheet/{who}?year={each}" for each in range(joined, year + 1)], 0.75),
                "a knight's page, with the ledger": ([f"/history/person/{who}"] * 21, 1),
                "why": ([f"/why/{who}?name={name}" for name in ("Sword", "Honor", "Glory", "Hit+Points") * 5], 1),
            }
            for name, (paths, most) in pages.items():
                yield name, median(timed(server.get, path) for path in paths), most
            yield (
                "a sheet in any year, for a player",
                median(timed(server.get, path, key) for path in pages["a sheet in any year"][0]),
                0.75,
            )
            with ThreadPoolExecutor(1) as pool:
                audit = pool.submit(server.get, "/audit")
                during = []
                while not audit.done():
                    during.append(timed(server.give, ["roll", knight, "awareness"]))
            yield "a roll during the audit", median(during), 0
            status = Path(f"/proc/{server.process.pid}/status").read_text()
            yield "peak memory", int(status.partition("VmHWM:")[2].split()[0]) / 1024, 150


def _first_page(folder):
    start = time.perf_counter()
    with Server(folder, program=[PROGRAM]) as server:
        server.get("/table")
        return time.perf_counter() - start


def _rolls(server, key, knight):
    """Each screen has the entry once its socket brings it, and then fetches the rest of its page, as a browser does."""

    def follow(socket):
        socket.recv(10)
        arrived = time.perf_counter()
        server.get("/", key)
        return arrived

    answered, everywhere = [], []
    with ExitStack() as stack, ThreadPoolExecutor(SCREENS) as pool:
        sockets = [stack.enter_context(server.listen(key)) for _ in range(SCREENS)]
        list(pool.map(follow, sockets))
        for number in range(ROLLS):
            screens = [pool.submit(follow, socket) for socket in sockets]
            start = time.perf_counter()
            answered.append(timed(server.give, ["roll", knight, "awareness"], id=f"roll {number}"))
            everywhere.append(max(screen.result() for screen in screens) - start)
    yield "a roll, from request to answer", median(answered), 0.25
    yield "the same, until eight other screens have it, 95th percentile", quantiles(everywhere, n=20)[-1], 1
