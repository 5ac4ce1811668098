"""The demo: a sample campaign, and a look at what the chronicle makes of it."""

import os
from itertools import count
from pathlib import Path

from chronicle.engine import history
from commands import catalogue, sample
from commands.answers import Shown
from commands.campaign_file import CampaignFile
from commands.definition import shows
from commands.execution import execute, succeeded
from commands.job import Job
from projections.render.layout import table, wrap

SHOWN = {"sheet": "sheet tegan", "ledger": "ledger tegan --year 519", "saga": "saga morwen"}
TURNING_POINT = "Burning of Chalke"
PASSAGE_LINES = 18
TO_TRY = {
    "recap --gm": "last time, and what is waiting for you",
    "about wakeful": "a sword, and who has had it",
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


def _printed(file: CampaignFile, line: str) -> list[str]:
    return list(succeeded(execute(file, catalogue.parse(line.split()), sample.OPTIONS)).lines())


@shows("demo")
def demo(job: Job) -> Shown:
    """Play a sample campaign, and show what comes of it.

    It leaves the sample's file and its site in this folder, under names that are free. No other campaign is touched.
    """
    path, site = _free_names()
    sample.play(path)
    with CampaignFile(path) as file:
        campaign, entries = history.load(file.store)[0], file.store.head
        shown = {name: _printed(file, line) for name, line in SHOWN.items()}
        _printed(file, f"site {site}")
    shown["saga"] = _passage(shown["saga"])
    program = "chronicle" if path.suffix == ".chronicle" and not job.file.named else f"chronicle -c {path}"
    lines = [f"{campaign.title}: a sample campaign, {campaign.first_year} to {campaign.year}, in {entries:,} entries."]
    for name, line in SHOWN.items():
        lines += ["", f"$ {program} {line}", *shown[name]]
    lines += [
        "",
        f"The campaign is kept in {path}.",
        f"For the players' site, open {site / 'index.html'} in a browser.",
    ]
    lines += ["", *table(("Try next", ""), ((f"{program} {line}", what) for line, what in TO_TRY.items()))]
    lines += ["", 'For your own campaign, in a new folder: chronicle init "My Knights" --year 485']
    data = {"file": str(path), "site": str(site), "title": campaign.title, "entries": entries, **shown}
    return Shown(data, lambda: lines, paged=False)
