"""The demo: a sample campaign, and a look at what the chronicle makes of it."""

import io
import os
from contextlib import redirect_stdout
from itertools import count
from pathlib import Path

import click

from chronicle import history
from chronicle.refusal import Refusal
from commands import options, sample
from commands.console import say, say_json
from commands.desk import Desk, desk
from commands.options import example
from projections.layout import table, wrap

SHOWN = {"sheet": "sheet tegan", "ledger": "ledger tegan --year 519", "saga": "saga morwen"}
TURNING_POINT = "Burning of Chalke"
PASSAGE_LINES = 18
TO_TRY = {
    "saga brannoc": "a disgrace, and how it was mended",
    "honor brannoc": "the same, in numbers",
    "year 518": "the year of Badon, scene by scene",
    "sheet morwen --year 501": "a knight as she stood back then",
    "winter replay 512": "an old Winter, judged again",
    "secrets": "what the players do not know yet",
    "winter": "play on, with the Winter of 526",
}


def _free_names() -> tuple[Path, Path]:
    """For the campaign and its site. A second *.chronicle would leave every command asking which is meant."""
    ending = "demo" if any(Path().glob("*.chronicle")) else "chronicle"
    stems = ("sample" if number == 1 else f"sample-{number}" for number in count(1))
    stem = next(
        stem for stem in stems if not any(os.path.lexists(stem + end) for end in (".chronicle", ".demo", "-site"))
    )
    return Path(f"{stem}.{ending}"), Path(f"{stem}-site")


def _printed(office: Desk, line: str) -> list[str]:
    with redirect_stdout(io.StringIO()) as printed:
        office.perform(line.split())
    return printed.getvalue().splitlines()


def _passage(saga: list[str]) -> list[str]:
    """From the paragraph that tells of the turning point, as many as fit."""
    paragraphs = [paragraph for paragraph in saga if paragraph]
    start = next((place for place, text in enumerate(paragraphs) if TURNING_POINT in text), 0)
    lines = ["...", ""]
    for paragraph in paragraphs[start:]:
        if len(lines) >= PASSAGE_LINES:
            break
        lines += [*wrap(paragraph), ""]
    return [*lines, "..."]


@click.command(epilog=example("demo"))
@options.as_json
def demo(as_json: bool) -> None:
    """Play a sample campaign, and show what comes of it.

    It leaves the sample's file and its site in this folder, under names that are free. No other campaign is touched.
    """
    if desk().is_nested:
        raise Refusal("`demo` makes a campaign of its own, so it has no place in a script. Give it by itself.")
    path, site = _free_names()
    sample.play(path)
    with sample.desk_for(path) as office:
        campaign, entries = history.load(office.store)[0], office.store.head
        shown = {name: _printed(office, line) for name, line in SHOWN.items()}
        _printed(office, f"site {site}")
    shown["saga"] = _passage(shown["saga"])
    found_unnamed = path.suffix == ".chronicle" and not os.environ.get("CHRONICLE_CAMPAIGN")
    program = "chronicle" if found_unnamed else f"chronicle -c {path}"
    if as_json:
        say_json({"file": str(path), "site": str(site), "title": campaign.title, "entries": entries, **shown})
        return
    say(f"{campaign.title}: a sample campaign, {campaign.first_year} to {campaign.year}, in {entries:,} entries.")
    for name, line in SHOWN.items():
        say("", f"$ {program} {line}", *shown[name])
    say("", f"The campaign is kept in {path}.", f"For the players' site, open {site / 'index.html'} in a browser.")
    say("", *table(("Try next", ""), ((f"{program} {line}", what) for line, what in TO_TRY.items())))
    say("", 'For your own campaign, in a new folder: chronicle init "My Knights" --year 485')
