"""Whole campaigns: out, back in, copied, saved and forked."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click
from msgspec.structs import asdict

from chronicle.names import either
from chronicle.storage import backups, transfer
from chronicle.storage.copies import Copy, summary
from chronicle.storage.files import is_campaign, now
from chronicle.storage.store import Store
from commands.answers import Shown
from commands.campaign_file import campaigns_here
from commands.definition import shows
from commands.files.writing import keep_from_players, name_of, write_file
from commands.job import Job
from commands.params import YEAR
from projections.render.layout import counted, spans, wrap

if TYPE_CHECKING:
    from chronicle.storage.salvage import Losses

MOST_LISTED = 20
file_argument = click.argument("file", type=click.Path(path_type=Path, readable=False))


@shows("export salisbury.jsonl")
@file_argument
def export(job: Job, file: Path) -> Shown:
    """Write every entry to a file of JSON Lines.

    It holds all that was ever recorded, secrets and undone entries too. `restore` makes the same campaign from it.
    Only an earlier export of this campaign is written over.
    """
    log = job.log
    whole = summary(log)
    write_file(file, transfer.export(log), lambda path: transfer.is_start_of(log, path), sync=True)
    return _told(file, whole, "Exported", "It holds your secrets and notes, so it is not for the players.")


@shows("restore salisbury.jsonl", "-c salisbury.chronicle restore salisbury.jsonl")
@file_argument
def restore(job: Job, file: Path) -> Shown:
    """Make a campaign from an export or a backup.

    It is identical, hashes and all. The new file is campaign.chronicle, unless -c names another. Nothing is ever
    overwritten.
    """
    path = job.file.new_path
    keep_from_players(path)
    if is_campaign(file):
        Store(file).close()  # refuses a newer format by its own name
        copy = backups.backup(file, path)
    else:
        copy = transfer.restore(file, path)
    return _told(path, copy, "Restored", _choosing(path))


@shows("backup /media/stick/salisbury.chronicle", "backup /media/stick")
@file_argument
def backup(job: Job, file: Path) -> Shown:
    """Make a checked copy of the campaign.

    It is safe while the campaign is in use. Given a folder, it makes a dated file there. Nothing is ever overwritten.
    """
    source = job.file.store.path
    if os.path.isdir(file):  # noqa: PTH112 (Path.is_dir can raise)
        file /= f"{source.stem}-{now()}.chronicle"
    keep_from_players(file)
    return _told(file, backups.backup(source, file), "Copied and checked", _choosing(file))


@shows("fork what-if.chronicle --year 508")
@file_argument
@click.option("--year", type=YEAR, required=True, metavar="Y", help="The last year to take, with its Winter.")
def fork(job: Job, file: Path, year: int) -> Shown:
    """Start a new campaign from the end of any year.

    It has the history as corrected, numbered afresh, and goes its own way. This campaign does not change.
    """
    from chronicle.storage.fork import fork as fork_at

    keep_from_players(file)
    return _told(file, fork_at(job.log, year, file), "Forked", _choosing(file) or "Use it with -c.")


@shows("salvage saved.chronicle", "-c broken.chronicle salvage saved.chronicle")
@file_argument
@click.option(
    "--until-damage/--past-damage",
    default=None,
    help="Save only the unbroken start, with its numbers and hashes; or even the scraps past a cut.",
)
def salvage(job: Job, file: Path, until_damage: bool | None) -> Shown:
    """Save a damaged campaign's sound entries.

    They go into the new file FILE, and the answer says what was lost. The damaged file is left as it is.
    """
    from chronicle.storage.salvage import salvage as save

    keep_from_players(file)
    copy, losses = save(job.file.path, file, until_damage)
    return _told(file, copy, "Saved", *_lost(losses), _choosing(file), **asdict(losses))


def _told(path: Path, copy: Copy, did: str, *remarks: str, **more: object) -> Shown:
    first = f"{did} {counted(copy.entries, 'entry', 'entries')}, up to {copy.year}: {path}"
    lines = [
        first,
        *(line for text in remarks if text for line in wrap(text, "  ", "")),
        f"Last hash: {copy.last_hash}",
    ]
    return Shown({"file": name_of(path), **asdict(copy), **more}, lambda: lines)


def _choosing(path: Path) -> str:
    """A second campaign in this folder would otherwise come as a surprise at the next command."""
    here = campaigns_here()
    if len(here) > 1 and any(found.resolve() == path.resolve() for found in here):
        return "This folder now has several campaigns. Name one with -c FILE, or move the others away."
    return ""


def _lost(losses: "Losses") -> list[str]:
    when = losses.last_recorded.replace("T", " at ").replace("Z", " UTC")
    said = []
    if losses.cut:
        said.append(f"The file is cut short. What came after the entry recorded on {when} is lost.")
    if losses.dropped and not losses.renumbered:
        return [
            *said,
            f"The damage begins at entry {losses.damaged[0]}. Past it, {len(losses.damaged):,} or more are lost, and "
            f"the {len(losses.dropped):,} that can be read were left out. --past-damage saves those too.",
        ]
    kinds = {
        "Lost, as damaged or missing": losses.damaged,
        "Left out, as nonsense without those": losses.dropped,
        "Put back in order": losses.moved,
        "Kept unchecked, as the hash before is gone": losses.unproven,
    }
    for label, numbers in kinds.items():
        if numbers:
            said.append(f"{label}: {'entry' if len(numbers) == 1 else 'entries'} {_some(spans(numbers))}.")
    if losses.stand_ins:
        said.append(f"Stand-ins were made for {_some(losses.stand_ins)}. `chronicle amend` can put a sheet right.")
    if losses.renumbered:
        said.append("Those are the old file's numbers. The new one is numbered afresh, with its corrections in place.")
    if not (losses.cut or losses.damaged):
        said.append("Nothing was lost, unless from the end: only `chronicle audit --hash` can show that.")
    return said


def _some(items: list[str]) -> str:
    if len(items) > MOST_LISTED:
        items = [*items[:MOST_LISTED], "more, which --json lists"]
    return either(items, "and")
