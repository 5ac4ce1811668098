"""The campaigns that the benchmarks use. They are kept in build/bench, as the largest takes minutes to play."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

from tests.simulation import FIRST_YEAR, TITLE, simulate

FOLDER = Path("build/bench").absolute()
PROGRAM = str(Path(sys.executable).with_name("chronicle"))
YEARS = 80
AWARDS = 30_000
KNIGHTS = ("Bors", "Kay", "Ector", "Lucan", "Dinadan", "Gareth")


def chronicle(path, *words):
    return [PROGRAM, "-c", str(path), *map(str, words)]


def begin(path):
    path.unlink(missing_ok=True)
    subprocess.run(chronicle(path, "init", TITLE, "--year", FIRST_YEAR), check=True, stdout=subprocess.DEVNULL)


def played(entries):
    """Eighty years of six knights, and the script that plays them again.

    There is a correction for every 375 entries or so. About eight in all reach into far-off years.
    """
    path = FOLDER / f"played-{entries}.chronicle"
    script = path.with_suffix(".txt")
    if not script.exists():
        print(f"Playing {entries:,} entries...", flush=True)
        path.unlink(missing_ok=True)
        corrections = entries / 375
        game = simulate(
            path, 1, YEARS, 6, entries // YEARS, corrections_per_year=corrections / YEARS, far_off=8 / corrections
        )
        script.write_text(game.script(), "utf-8")
    return path, script


def awarded():
    """Six knights' awards over eighty years, as a campaign and as a journal for `ledger`."""
    path = FOLDER / "awards-of-six.chronicle"
    journal = path.with_suffix(".ledger")
    if not journal.exists():
        print(f"Awarding Glory {AWARDS:,} times...", flush=True)
        random, lines, postings = Random(1), [f'knight add "Sir {name}" --npc' for name in KNIGHTS], []
        for number in range(AWARDS):
            amount, reason = random.randint(1, 250), f"Won the joust at the tourney of the {number}th day"
            year, of_year = divmod(number, AWARDS // YEARS)
            if number > 0 and of_year == 0:
                lines.append("winter close")
            knight = random.choice(KNIGHTS)
            lines.append(f'glory {knight} {amount} "{reason}"')
            # `ledger` knows no year before 1400.
            postings.append(f"{1000 + FIRST_YEAR + year}/04/01 {reason}\n  Glory:{knight}  {amount}\n  Deeds\n")
        begin(path)
        subprocess.run(chronicle(path, "run", "-", "--quiet"), input="\n".join(lines).encode(), check=True)
        journal.write_text("\n".join(postings))
    # A snapshot serves only the code that took it, and any entry brings a new one.
    subprocess.run(chronicle(path, "note", "Timed"), check=True, stdout=subprocess.DEVNULL)
    return path, journal


def stock(events):
    """As many events, kept by eventsourcing's own aggregate."""
    path = FOLDER / f"stock-{events}.db"
    if not path.exists():
        subprocess.run([sys.executable, "-m", "bench.stock", f"{path}.new", str(events)], check=True)
        os.replace(f"{path}.new", path)  # noqa: PTH105
    return path
