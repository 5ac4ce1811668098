"""The saga."""

from functools import partial
from pathlib import Path

import click

from chronicle.engine.state import Character
from chronicle.pendragon.person import Person
from chronicle.refusal import Option, Refusal
from commands import options
from commands.answers import Shown
from commands.definition import shows
from commands.files.writing import check_writable, name_of, write_file
from commands.job import Job
from commands.params import YEAR
from projections.render.layout import wrap

LARGEST = 200_000_000  # bytes; a bigger file is no saga, and is not read to find out


@shows("saga bors", "saga bors -o bors.epub", "saga bors --from 510 --to 515", "saga all -o sagas.html")
@click.argument("knight")
@click.option("-o", "--output", type=click.Path(path_type=Path), metavar="FILE", help="A .md, .html or .epub file.")
@click.option("--house", is_flag=True, help="The knight's whole line, generation by generation.")
@click.option("--from", "since", type=YEAR, metavar="Y", help="Begin with this year, and tell it more closely.")
@click.option("--to", "--year", "year", type=YEAR, metavar="Y", help="End with this year, as things then stood.")
@options.at_entry
@click.option("--full", is_flag=True, help="Leave out none of your own words, however long it gets.")
@click.option("--footnotes", is_flag=True, help="Give the rolls, numbers and entries behind each sentence.")
@click.option("--appendix/--no-appendix", default=None, help="The sheet, Glory and Honor. HTML and EPUB have it.")
@click.option("--gm", is_flag=True, help="Add sealed secrets and your own notes, plainly marked.")
def saga(
    job: Job,
    knight: str,
    output: Path | None,
    house: bool,
    since: int | None,
    year: int | None,
    entry: int | None,
    full: bool,
    footnotes: bool,
    appendix: bool | None,
    gm: bool,
) -> Shown:
    """Tell a knight's life as a story.

    KNIGHT is one character, or all for every player's. The saga is for the players unless you add --gm. Without -o it
    is printed as Markdown.
    """
    from projections.saga import books, files, markdown

    form = files.FORMATS.get(output.suffix.lower()) if output else "markdown"
    if not form:
        raise Refusal(
            f"The end of the file's name chooses its format, and {output} names none.", "Use .md, .html or .epub."
        )
    everyone = knight.strip().casefold() == "all"
    if everyone and house:
        raise Refusal("--house tells one knight's line.", "Name a knight of it, or leave out ", Option("house"), ".")
    reading = job.read(year, entry, players=not gm)
    if since and since > (last := year or reading.latest.year):
        raise Refusal(
            f"The saga would begin in {since} and end in {last}.",
            "Give ",
            Option("from"),
            " a year no later than that.",
        )
    who = 0 if everyone else reading.find(knight, Person if house else Character).id
    if output:
        check_writable(output, partial(_may_replace, gm=gm), players=not gm)
    book = books.book(reading, who, house, since or 0, full)
    appendix = form != "markdown" if appendix is None else appendix
    words = sum(each.words for each in book.sagas)
    if not output:
        lines = "\n\n".join(markdown.blocks(book, footnotes, appendix)).split("\n")
        return Shown(book, lambda: lines, prose=True)
    write_file(output, files.render(book, form, footnotes, appendix), partial(_may_replace, gm=gm), players=not gm)
    audience = "It holds secrets, and is for you alone." if gm else "It is safe to give to the players."
    data = {"file": name_of(output), "format": form, "title": book.title, "words": words, "gm": gm}
    return Shown(data, lambda: [*wrap(f"Wrote {output}: {book.title}, {words:,} words."), audience])


def _may_replace(path: Path, gm: bool) -> bool:
    """Only a saga that is as we wrote it; and never the players' by the Gamemaster's, as it may be sent on unread."""
    from projections.saga.files import is_sealed

    content = path.read_bytes() if path.stat().st_size < LARGEST else b""
    if gm and is_sealed(content, gm=False):
        raise Refusal(f"{path} is the players' saga, and --gm would put secrets in its place.", "Give another name.")
    return is_sealed(content, gm=False) or is_sealed(content, gm=True)
