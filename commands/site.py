"""Writing the campaign's site, over its own files and no others."""

import os
from collections.abc import Callable
from pathlib import Path

import click

from chronicle.refusal import Refusal
from commands import options
from commands.console import say, say_json
from commands.options import example
from commands.output import cannot_write, check_writable, name_of, write_file
from commands.viewing import read
from projections.layout import wrap

MOST_BY_MAIL = 18_000_000  # bytes: most mail takes 25 MB, and an attachment grows by a third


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
        _require_place(target, single, gm)
        pages = Site(reading)
        if single:
            write_file(target, (piece.encode() for piece in pages.single_page()), _is_site(single=True))
            written, removed = [target], []
        else:
            written = [target / name for name in pages.file_names()]
            removed = _make_room(target, written, gm)
            for name, text in pages.files():
                write_file(target / name, text.encode(), _is_site(single=False))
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


def _is_site(single: bool, players: bool | None = None) -> Callable[[Path], bool]:
    from projections.site import marks

    wanted = [marks.mark(whose, single).encode() for whose in (True, False) if players in (None, whose)]

    def is_site(path: Path) -> bool:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            start = file.read(marks.WITHIN)
        return any(mark in start for mark in wanted)

    return is_site


def _own_files(folder: Path, players: bool | None = None) -> list[Path]:
    """A copy that someone has kept under another name is theirs, and so is a link."""
    from projections.site import marks

    is_site = _is_site(single=False, players=players)
    return [path for path in marks.named_as_ours(folder) if not path.is_symlink() and is_site(path)]


def _require_place(target: Path, single: bool, gm: bool) -> None:
    if single:
        check_writable(target, _is_site(single=True))
    elif target.exists() and not target.is_dir():
        raise Refusal(f"{target} is a file. Give a folder's name, or a name that ends in .html for a site in one page.")
    elif target.suffix.lower() in (".md", ".epub", ".pdf", ".zip", ".chronicle") and not target.exists():
        raise Refusal(f"A site cannot be a {target.suffix} file. Give a folder's name, or a name that ends in .html.")
    if not gm:
        if not single and (kept := _gamemasters_site_within(target)):
            raise Refusal(
                f"{kept} has your secrets in it, and would go to the players with this folder. "
                "Move it, or give another folder."
            )
        return
    # A folder is sent with all that is in it.
    for place in target.resolve(), *target.resolve().parents:
        if _is_site(single=True, players=True)(place) or _own_files(place, players=True):
            raise Refusal(
                f"{target if place == target.resolve() else place} is the players' site, and your secrets are never "
                "written over it or into it. Give --gm a place of its own."
            )


def _gamemasters_site_within(folder: Path) -> Path | None:
    """Not the folder's own, which is about to be replaced."""
    own = set(_own_files(folder))
    kinds = _is_site(single=True, players=False), _is_site(single=False, players=False)
    near = (path for depth in range(3) for path in folder.glob("*/" * depth + "*.htm*"))  # it may be a whole disk
    pages = (path for path in near if path not in own and os.access(path, os.R_OK))
    return next((path for path in pages if any(is_site(path) for is_site in kinds)), None)


def _make_room(folder: Path, planned: list[Path], gm: bool) -> list[Path]:
    """Changes nothing unless every name is free or the site's own. Gives the files that no longer belong."""
    own, shelf = _own_files(folder), planned[-1].parent
    if shelf.exists() and not shelf.is_dir():
        raise Refusal(f"{shelf} is a file, and the site needs that name for a folder. Move it, or give another folder.")
    for path in planned:
        if path.is_symlink():
            raise Refusal(f"{path} is a link to another file, which is left alone. Move it, or give another folder.")
        check_writable(path, _is_site(single=False))
    shelf.mkdir(parents=True, exist_ok=True)
    stale = sorted(set(own) - set(planned))
    # The Gamemaster's files go first, so that a write that is cut short leaves no secret among the players' pages.
    for path in {*stale, *([] if gm else _own_files(folder, players=False))}:
        path.unlink()
    return stale
