"""Writing the campaign's site, over its own files and no others."""

from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from chronicle.refusal import Refusal
from chronicle.store import is_campaign
from commands import options
from commands.console import say, say_json
from commands.desk import desk
from commands.options import example
from commands.output import cannot_write, check_writable, keep_from_players, name_of, write_file
from commands.viewing import read
from events.campaign import CampaignBegan
from projections import marks
from projections.layout import wrap
from projections.reading import Reading

MOST_BY_MAIL = 18_000_000  # bytes: most mail takes 25 MB, and an attachment grows by a third
# Maps and music are not opened, which on a synced drive would fetch them.
MAY_BE_SECRET = ("", ".chronicle", ".bak", ".fork", ".jsonl", ".htm", ".html", ".md", ".markdown", ".epub", ".toml")

_is_page, _is_shelved = partial(marks.is_site, single=True), partial(marks.is_site, single=False)


@click.command(epilog=example("site our-campaign", "site our-campaign.html", "site behind-the-screen --gm"))
@click.argument("place", metavar="FOLDER|FILE.html", type=click.Path(readable=False))
@click.option("--gm", is_flag=True, help="Add the secrets and your notes, plainly marked. Not for players.")
@options.at_year
@options.at_entry
@options.as_json
def site(place: str, gm: bool, year: int | None, entry: int | None, as_json: bool) -> None:
    """Write the campaign as pages for a browser.

    They work from disk, with no server, and are safe to give to the players. A name that ends in .html gives the
    whole site as one file, to be mailed. Writing again replaces the site's own files, and touches no others.
    """
    from projections.site import Site

    if not place.strip():
        raise Refusal("The site needs a place. Give a folder's name, or a name that ends in .html.")
    target, reading = Path(place), read(year, entry, players=not gm)
    single = target.suffix.lower() in (".html", ".htm")
    try:
        _require_place(target, single, reading)
        pages = Site(reading)
        if single:
            write_file(target, (piece.encode() for piece in pages.single_page()), _is_page)
            written, removed = [target], []
        else:
            written = [target / name for name in pages.file_names()]
            removed = _make_room(target, written, gm)
            for name, text in pages.files():
                write_file(target / name, text.encode(), _is_shelved)
        size = sum(path.stat().st_size for path in written)
    except OSError as error:
        raise cannot_write(target, error) from None
    campaign = pages.survey.campaign
    if as_json:
        say_json(
            {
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
        )
        return
    span = " to ".join(dict.fromkeys(map(str, (campaign.first_year, campaign.year))))
    said = [
        f"Wrote {'your own' if gm else 'the players’'} site of {campaign.title}, {span}: {len(pages.pages):,} pages.",
        f"Removed {len(removed):,} file{'s' * (len(removed) > 1)} that no longer belonged." * bool(removed),
        "It has the secrets and your notes in it, so keep it to yourself." * gm,
        f"At {size / 1e6:.0f} MB it is too large for most mail. Zip it first." * (single and size > MOST_BY_MAIL),
    ]
    say(*(line for part in said if part for line in wrap(part)), f"Open {name_of(written[0])} in a browser.")


def _require_place(target: Path, single: bool, reading: Reading) -> None:
    keep_from_players(target)
    if single:
        check_writable(target, _is_page)
    elif target.exists() and not target.is_dir():
        raise Refusal(f"{target} is a file. Give a folder's name, or a name that ends in .html for a site in one page.")
    elif target.suffix.lower() in (".md", ".epub", ".pdf", ".zip", ".chronicle") and not target.exists():
        raise Refusal(f"A site cannot be a {target.suffix} file. Give a folder's name, or a name that ends in .html.")
    elif reading.players and (kept := _secrets_within(target)):
        raise Refusal(
            f"{kept} has your secrets in it, and would go to the players with this folder. "
            "Move it, or give the site a folder of its own."
        )
    first_page = target if single else target / f"{marks.HOME}.html"
    if marks.is_site(first_page, single) and (title := marks.title_of(first_page)) not in _titles(reading):
        raise Refusal(
            f'{target} is the site of "{title}", and this campaign is "{reading.latest.title}". '
            f"Give another place, or delete {first_page} first to replace that site."
        )


def _titles(reading: Reading) -> set[str | None]:
    """An amendment may have changed it since the site was last written."""
    began = (event.title for event in reading.log.entry(1).events if isinstance(event, CampaignBegan))
    return {None, reading.latest.title, *began}


def _secrets_within(folder: Path) -> Path | None:
    """Not in the folder's own site, which is about to be replaced."""
    if (campaign := desk().path).resolve().is_relative_to(folder.resolve()):
        return campaign
    own = set(marks.own_files(folder))
    near = (path for depth in range(3) for path in folder.glob("*/" * depth + "*"))  # it may be a whole disk
    for path in near:
        if path.suffix.lower() in MAY_BE_SECRET and path not in own:
            with suppress(OSError):
                if path.is_file() and (is_campaign(path) or marks.is_gamemasters(path)):
                    return path
    return None


def _make_room(folder: Path, planned: list[Path], gm: bool) -> list[Path]:
    """Changes nothing unless every name is free or the site's own. Gives the files that no longer belong."""
    own, shelf = marks.own_files(folder), planned[-1].parent
    if shelf.exists() and not shelf.is_dir():
        raise Refusal(f"{shelf} is a file, and the site needs that name for a folder. Move it, or give another folder.")
    for path in planned:
        if path.is_symlink():
            raise Refusal(f"{path} is a link to another file, which is left alone. Move it, or give another folder.")
        check_writable(path, _is_shelved)
    shelf.mkdir(parents=True, exist_ok=True)
    stale = sorted(set(own) - set(planned))
    # The Gamemaster's files go first, so that a write that is cut short leaves no secret among the players' pages.
    for path in {*stale, *([] if gm else marks.own_files(folder, players=False))}:
        path.unlink()
    return stale
