"""Times whole processes in pairs, and prints the tables of docs/performance.md. Words choose the rows to run."""

import os
import platform
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

from bench import campaigns, serving
from bench.campaigns import FOLDER, chronicle
from chronicle.engine import history
from chronicle.pendragon.person import Person
from chronicle.storage.store import Store
from events.pendragon.glory import AwardGlory

SMALL, LARGE = 30_000, 300_000
MEMORY_MB = 300
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith(("CHRONICLE_", "PYTHON"))}
# A child's peak memory starts from its parent's, so a small process stands between.
MEASURE = (
    "import os,sys,time; start=time.perf_counter();"
    "pid=os.posix_spawnp(sys.argv[1],sys.argv[1:],os.environ,file_actions=[(os.POSIX_SPAWN_OPEN,1,os.devnull,1,0)]);"
    "_,status,usage=os.wait4(pid,0); print(time.perf_counter()-start,usage.ru_maxrss,status)"
)


class Run(NamedTuple):
    words: list[str]
    before: Callable[[], object] = lambda: None

    def measure(self):
        """Seconds, and peak memory in MB."""
        self.before()
        done = subprocess.run(
            [sys.executable, "-S", "-c", MEASURE, *self.words],
            env=ENVIRONMENT,
            capture_output=True,
            text=True,
            check=True,
        )
        seconds, peak, status = done.stdout.split()
        if status != "0":
            sys.exit(f"{' '.join(self.words)} failed:\n{done.stderr}")
        return float(seconds), int(peak) / (2**20 if sys.platform == "darwin" else 2**10)


class Subject:
    """A working copy of a played campaign, and the commands to time on it."""

    def __init__(self, entries):
        original, script = campaigns.played(entries)
        path, fresh, site = (FOLDER / f"{name}-{entries}" for name in ("work", "fresh", "site"))
        shutil.copy(original, path)
        store = Store(path)
        state = history.load(store)[0]
        knight = max((k for k in state.everyone(Person) if k.in_play and not k.mad), key=lambda k: k.glory).name
        self.entries, self.events = store.head, sum(len(entry.events) for entry in history.effective(store))
        early = next(e for e in history.effective(store) if isinstance(e.action, AwardGlory) and not e.secret)
        store.close()

        def run(*words, before=lambda: None):
            return Run(chronicle(path, *words), before)

        def clear(*paths):
            return lambda: [shutil.rmtree(p) if p.is_dir() else p.unlink(missing_ok=True) for p in paths]

        award = run("glory", knight, 10, "Won the joust")
        self.fold = Run([sys.executable, "-m", "bench.fold", str(original)])
        self.quick = {
            "roll": run("roll", knight, "valorous"),
            "glory": award,
            "sheet": run("sheet", knight),
            "undo": run("undo", before=award.measure),
        }
        self.knight, self.year = knight, state.year - 1
        self.about = run("about", knight)
        self.looking_back = {
            "sheet --year": run("sheet", knight, "--year", self.year),
            "sheet --year --markdown, the players'": run("sheet", knight, "--year", self.year, "--markdown"),
            "year": run("year", self.year),
            "winter replay": run("winter", "replay", self.year),
        }
        late = ("glory", state.name_of(early.action.knights[0]), 10, "Forgotten", "--after", early.number)
        self.long = {
            "audit": run("audit"),
            "saga": run("saga", knight),
            "site": run("site", site, before=clear(site)),
            "run": Run(chronicle(fresh, "run", script), lambda: campaigns.begin(fresh)),
            "a correction in the first year": run(*late),
        }
        export, new = FOLDER / "export.jsonl", FOLDER / "new"
        self.others = {
            "log --json": run("log", "--json"),
            "ledger": run("ledger", knight),
            "year": run("year", state.year - 1),
            "why": run("why", knight, "sword"),
            "winter replay": run("winter", "replay", state.year - 1),
            "site FILE.html": run("site", site.with_suffix(".html"), before=clear(site.with_suffix(".html"))),
            "export": run("export", export, before=clear(export)),
            "restore": Run(chronicle(new, "restore", export), clear(new)),
            "backup": run("backup", new, before=clear(new)),
            "fork": run("fork", new, "--year", state.year - 1, before=clear(new)),
            "salvage": run("salvage", new, before=clear(new)),
        }


def seconds_text(seconds):
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.2f} s"


def main(chosen):
    FOLDER.mkdir(parents=True, exist_ok=True)
    if not shutil.which("ledger"):
        sys.exit("The benchmarks compare with `ledger`, the accounting tool. Install it: apt-get install ledger")
    small, large = Subject(SMALL), Subject(LARGE)
    awards, journal = campaigns.awarded()
    imports = Run([sys.executable, "-c", "import click, msgspec, eventsourcing.sqlite"])
    register = Run(["ledger", "--args-only", "-f", str(journal), "reg", "Glory:Bors"])
    replay = Run([sys.executable, "-m", "bench.stock", str(campaigns.stock(small.events))])
    targets = {"roll": 1.6, "glory": 1.6, "sheet": 2.2, "undo": 2.2}
    pairs = [
        *((name, "the imports", small.quick[name], imports, most, 41) for name, most in targets.items()),
        *((name, "the imports", run, imports, 2.2, 21) for name, run in small.looking_back.items()),
        *((f"{name} at 300,000", "at 30,000", large.quick[name], small.quick[name], 1.2, 41) for name in targets),
        ("ledger --json", "ledger reg", Run(chronicle(awards, "ledger", "bors", "--json")), register, 1.0, 11),
        (
            "about, of the awards",
            "ledger",
            *(Run(chronicle(awards, verb, "bors")) for verb in ("about", "ledger")),
            1.0,
            11,
        ),
        ("about a knight", "ledger", small.about, small.others["ledger"], 1.0, 11),
        ("audit of the awards", "ledger reg", Run(chronicle(awards, "audit")), register, 4, 11),
        ("a fold from nothing", "the stock aggregate", small.fold, replay, 0.25, 11),
        *((f"{name} at 300,000", "at 30,000", large.long[name], small.long[name], 11, 3) for name in small.long),
    ]
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}, {time.strftime('%F')}")
    print(f"{small.entries:,} entries with {small.events:,} events; {large.entries:,} with {large.events:,}\n")
    print("| What | Time | Beside | Time | Ratio | Target | Peak memory |\n|---|---|---|---|---|---|---|")
    for name, beside, ours, theirs, most, rounds in pairs:
        if all(word in name for word in chosen):
            taken = [(ours.measure(), theirs.measure()) for _ in range(rounds)]
            ratio = median(a / b for (a, _), (b, _) in taken)
            first, second = (seconds_text(median(pair[side][0] for pair in taken)) for side in (0, 1))
            peak = max(memory for (_, memory), _ in taken)
            short = ", **not met**" if ratio > most or peak > MEMORY_MB else ""
            print(
                f"| {name} | {first} | {beside} | {second} | {ratio:.2f}× | {most}×{short} | {peak:.0f} MB |",
                flush=True,
            )
    if all(word in "server" for word in chosen):
        floor = median(imports.measure()[0] for _ in range(21))
        print(f"\n| The server | Time | Ratio to {seconds_text(floor)} | Target |\n|---|---|---|---|")
        for name, seconds, most in serving.measure(campaigns.played(SMALL)[0], small.knight, small.year):
            if "memory" in name:
                print(f"| {name} | {seconds:.0f} MB | | {most} MB{', **not met**' if seconds > most else ''} |")
                continue
            target = f"{most}×{', **not met**' if seconds / floor > most else ''}" if most else ""
            print(f"| {name} | {seconds_text(seconds)} | {seconds / floor:.2f}× | {target} |", flush=True)
    print("\n| At 300,000 entries | Time | Peak memory |\n|---|---|---|")
    for name, run in large.others.items():
        if all(word in f"other {name}" for word in chosen):
            seconds, peak = run.measure()
            print(
                f"| {name} | {seconds_text(seconds)} | {peak:.0f} MB{', **not met**' if peak > MEMORY_MB else ''} |",
                flush=True,
            )


if __name__ == "__main__":
    main(sys.argv[1:])
