"""Whole campaigns: out, back in, copied, saved and forked."""

import os
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click
from msgspec.structs import asdict

from chronicle import backups, transfer
from chronicle.copies import Copy, summary
from chronicle.names import either
from chronicle.refusal import Refusal
from chronicle.store import Store, is_campaign
from commands import options
from commands.console import say, say_json
from commands.desk import desk
from commands.options import example
from commands.output import keep_from_players, name_of, write_file
from commands.params import YEAR
from commands.viewing import open_log
from projections.layout import counted, wrap

if TYPE_CHECKING:
    from chronicle.salvage import Losses

MOST_LISTED = 20
file_argument = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.command(epilog=example("export salisbury.jsonl"))
@file_argument
@options.as_json
def export(file: Path, as_json: bool) -> None:
    """Write every entry to a file of JSON Lines.

    It holds all that was ever recorded, secrets and undone entries too. `restore` makes the same campaign from it.
    Only an earlier export of this campaign is written over.
    """
    log = open_log()
    write_file(file, transfer.export(log), lambda path: transfer.is_start_of(log, path), sync=True)
    _tell(file, summary(log), as_json, "Exported", "It holds your secrets and notes, so it is not for the players.")


@click.command(epilog=example("restore salisbury.jsonl", "-c salisbury.chronicle restore salisbury.jsonl"))
@file_argument
@options.as_json
def restore(file: Path, as_json: bool) -> None:
    """Make a campaign from an export or a backup.

    It is identical, hashes and all. The new file is campaign.chronicle, unless -c names another. Nothing is ever
    overwritten.
    """
    _require_alone()
    path = desk().new_path
    keep_from_players(path)
    if is_campaign(file):
        Store(file).close()  # refuses a newer format by its own name
        copy = backups.backup(file, path)
    else:
        copy = transfer.restore(file, path)
    _tell(path, copy, as_json, "Restored", _choosing(path))


@click.command(epilog=example("backup /media/stick/salisbury.chronicle", "backup /media/stick"))
@file_argument
@options.as_json
def backup(file: Path, as_json: bool) -> None:
    """Make a checked copy of the campaign.

    It is safe while the campaign is in use. Given a folder, it makes a dated file there. Nothing is ever overwritten.
    """
    _require_alone()
    source = desk().store.path
    if os.path.isdir(file):  # noqa: PTH112 (Path.is_dir can raise)
        file /= f"{source.stem}-{backups.now()}.chronicle"
    keep_from_players(file)
    _tell(file, backups.backup(source, file), as_json, "Copied and checked", _choosing(file))


@click.command(epilog=example("fork what-if.chronicle --year 508"))
@file_argument
@click.option("--year", type=YEAR, required=True, metavar="Y", help="The last year to take, with its Winter.")
@options.as_json
def fork(file: Path, year: int, as_json: bool) -> None:
    """Start a new campaign from the end of any year.

    It has the history as corrected, numbered afresh, and goes its own way. This campaign does not change.
    """
    from chronicle.fork import fork as fork_at

    keep_from_players(file)
    _tell(file, fork_at(open_log(), year, file), as_json, "Forked", _choosing(file) or "Use it with -c.")


@click.command(epilog=example("salvage saved.chronicle", "-c broken.chronicle salvage saved.chronicle"))
@file_argument
@click.option(
    "--until-damage/--past-damage",
    default=None,
    help="Save only the unbroken start, with its numbers and hashes; or even the scraps past a cut.",
)
@options.as_json
def salvage(file: Path, until_damage: bool | None, as_json: bool) -> None:
    """Save a damaged campaign's sound entries.

    They go into the new file FILE, and the answer says what was lost. The damaged file is left as it is.
    """
    from chronicle.salvage import salvage as save

    _require_alone()
    keep_from_players(file)
    copy, losses = save(desk().path, file, until_damage)
    _tell(file, copy, as_json, "Saved", *_lost(losses), _choosing(file), **asdict(losses))


def _require_alone() -> None:
    if desk().is_nested:
        raise Refusal("This command makes a file, so it has no place in a script or an amendment. Give it by itself.")


def _tell(path: Path, copy: Copy, as_json: bool, did: str, *remarks: str, **more: object) -> None:
    if as_json:
        say_json({"file": name_of(path), **asdict(copy), **more})
        return
    first = f"{did} {counted(copy.entries, 'entry', 'entries')}, up to {copy.year}: {path}"
    say(first, *(line for text in remarks if text for line in wrap(text, "  ", "")), f"Last hash: {copy.last_hash}")


def _choosing(path: Path) -> str:
    """A second campaign in this folder would otherwise come as a surprise at the next command."""
    here = list(Path().glob("[!.]*.chronicle"))
    if len(here) > 1 and any(found.resolve() == path.resolve() for found in here):
        return "This folder now has several campaigns. Name one with -c FILE, or move the others away."
    return ""


def _lost(losses: "Losses") -> list[str]:
    when = losses.last_recorded.replace("T", " at ").replace("Z", " UTC")
    said = [f"The file is cut short. What came after the entry recorded on {when} is lost." * losses.cut]
    if losses.dropped and not losses.renumbered:
        return [
            *said,
            f"The damage begins at entry {losses.damaged[0]}. Past it, {len(losses.damaged):,} or more are lost, and "
            f"the {len(losses.dropped):,} that can be read were left out. --past-damage saves those too.",
        ]
    said += [
        _listed("Lost, as damaged or missing", losses.damaged),
        _listed("Left out, as nonsense without those", losses.dropped),
        _listed("Put back in order", losses.moved),
        _listed("Kept unchecked, as the hash before is gone", losses.unproven),
    ]
    if losses.stand_ins:
        said.append(f"Stand-ins were made for {_some(losses.stand_ins)}. `chronicle amend` can put a sheet right.")
    if losses.renumbered:
        said.append("Those are the old file's numbers. The new one is numbered afresh, with its corrections in place.")
    if not (losses.cut or losses.damaged):
        said.append("Nothing was lost, unless from the end: only `chronicle audit --hash` can show that.")
    return said


def _listed(label: str, numbers: list[int]) -> str:
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    spans = [f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs]
    return f"{label}: {'entries' if numbers[1:] else 'entry'} {_some(spans)}." if numbers else ""


def _some(items: list[str]) -> str:
    return either(items[:MOST_LISTED] + ["more, which --json lists"] * (len(items) > MOST_LISTED), "and")
