"""Writing the campaign's site, over its own files and no others."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

import click

from chronicle.refusal import Refusal
from chronicle.storage.files import is_campaign, require_plain_name
from commands import options
from commands.answers import Shown
from commands.definition import shows
from commands.files.writing import cannot_write, check_writable, keep_from_players, name_of, write_file
from commands.job import Job
from events.campaign import CampaignBegan
from projections import file_marks
from projections.reading import Reading
from projections.render.layout import counted, wrap

MOST_BY_MAIL = 18_000_000  # bytes: most mail takes 25 MB, and an attachment grows by a third
LEFT_BY_SYSTEMS = (".DS_Store", ".localized", ".directory", "desktop.ini", "Thumbs.db")

_is_page, _is_shelved = partial(file_marks.is_site, single=True), partial(file_marks.is_site, single=False)


@shows("site our-campaign", "site our-campaign.html", "site behind-the-screen --gm")
@click.argument("place", metavar="FOLDER|FILE.html", type=click.Path(readable=False))
@click.option("--gm", is_flag=True, help="Add the secrets and your notes, plainly marked. Not for players.")
@options.as_of
def site(job: Job, place: str, gm: bool, year: int | None, entry: int | None) -> Shown:
    """Write the campaign as pages for a browser.

    They work from disk, with no server, and are safe to give to the players. A name that ends in .html gives the
    whole site as one file, to be mailed. A folder must be new or empty the first time. Writing again
    replaces the site's own files, and touches no others.
    """
    from projections.site.static import Site

    if not place.strip():
        raise Refusal("The site needs a place.", "Give a folder's name, or a name that ends in .html.")
    target, reading = Path(place), job.read(year, entry, players=not gm)
    single = target.suffix.lower() in (".html", ".htm")
    try:
        _require_place(target, single, reading, job.file.path)
        pages = Site(reading)
        if single:
            write_file(target, (piece.encode() for piece in pages.single_page()), _is_page, players=not gm)
            written, removed = [target], []
        else:
            written = [target / name for name in pages.file_names()]
            removed = _make_room(target, written, gm)
            for name, text in pages.files():
                write_file(target / name, text.encode(), _is_shelved, players=not gm)
        size = sum(path.stat().st_size for path in written)
    except OSError as error:
        raise cannot_write(target, error) from None
    campaign = pages.survey.campaign
    data = {
        "path": name_of(target),
        "open": name_of(written[0]),
        "for": "gm" if gm else "players",
        "first_year": campaign.first_year,
        "last_year": campaign.year,
        "pages": len(pages.pages),
        "bytes": size,
        "files": [name_of(path) for path in written],
        "removed": [name_of(path) for path in removed],
    }
    span = " to ".join(dict.fromkeys(map(str, (campaign.first_year, campaign.year))))
    whose = "your own" if gm else "the players’"
    said = [f"Wrote {whose} site of {campaign.title}, {span}: {len(pages.pages):,} pages."]
    if removed:
        said.append(f"Removed {counted(len(removed), 'file')} that no longer belonged.")
    if gm:
        said.append("It has the secrets and your notes in it, so keep it to yourself.")
    if single and size > MOST_BY_MAIL:
        said.append(f"At {size / 1e6:.0f} MB it is too large for most mail. Zip it first.")
    lines = [*(line for part in said for line in wrap(part)), f"Open {name_of(written[0])} in a browser."]
    return Shown(data, lambda: lines)


def _require_place(target: Path, single: bool, reading: Reading, campaign: Path) -> None:
    require_plain_name(target)
    if not reading.players:
        keep_from_players(target)
    if single:
        check_writable(target, _is_page, reading.players)
    elif target.exists() and not target.is_dir():
        raise Refusal(
            f"{target} is a file.", "Give a folder's name, or a name that ends in .html for a site in one page."
        )
    elif target.suffix.lower() in (".md", ".epub", ".pdf", ".zip", ".chronicle") and not target.exists():
        raise Refusal(
            f"A site cannot be a {target.suffix} file.", "Give a folder's name, or a name that ends in .html."
        )
    elif reading.players and (kept := _secrets_within(target, campaign)):
        raise Refusal(
            f"{kept} has your secrets in it, and would go to the players with this folder.",
            "Move it, or give the site a folder of its own.",
        )
    elif reading.players and not file_marks.own_files(target) and (other := next(_holdings(target), None)):
        raise Refusal(
            f"{other} is in that folder, and would go to the players with it.",
            "Give a folder that is new or empty, and add your maps and handouts afterwards.",
        )
    first_page = target if single else target / f"{file_marks.HOME}.html"
    if file_marks.is_site(first_page, single) and (title := file_marks.title_of(first_page)) not in _titles(reading):
        raise Refusal(
            f'{target} is the site of "{title}", and this campaign is "{reading.latest.title}".',
            f"Give another place, or delete {first_page} first to replace that site.",
        )


def _titles(reading: Reading) -> set[str | None]:
    """An amendment may have changed it since the site was last written."""
    began = (event.title for event in reading.log.entry(1).events if isinstance(event, CampaignBegan))
    return {None, reading.latest.title, *began}


def _holdings(folder: Path) -> Iterator[Path]:
    for holder, _, names in os.walk(folder):
        yield from (Path(holder, name) for name in sorted(names) if name not in LEFT_BY_SYSTEMS)


def _secrets_within(folder: Path, campaign: Path) -> Path | None:
    """Our own files are known by their content. Those of the folder's site are about to be replaced."""
    if campaign.resolve().is_relative_to(folder.resolve()):
        return campaign
    own = set(file_marks.own_files(folder))
    for path in _holdings(folder) if own else islice(_holdings(folder), 100):
        with suppress(OSError):
            if path not in own and path.is_file() and (is_campaign(path) or file_marks.is_gamemasters(path)):
                return path
    return None


def _make_room(folder: Path, planned: list[Path], gm: bool) -> list[Path]:
    """Changes nothing unless every name is free or the site's own. Gives the files that no longer belong."""
    own, shelf = file_marks.own_files(folder), planned[-1].parent
    if shelf.exists() and not shelf.is_dir():
        raise Refusal(
            f"{shelf} is a file, and the site needs that name for a folder.", "Move it, or give another folder."
        )
    for path in planned:
        if path.is_symlink():
            raise Refusal(f"{path} is a link to another file, which is left alone.", "Move it, or give another folder.")
        check_writable(path, _is_shelved, players=not gm)
    shelf.mkdir(parents=True, exist_ok=True)
    stale = sorted(set(own) - set(planned))
    # The Gamemaster's files go first, so that a write that is cut short leaves no secret among the players' pages.
    secret = [] if gm else file_marks.own_files(folder, players=False)
    for path in {*stale, *secret}:
        path.unlink()
    return stale
