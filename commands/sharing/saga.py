"""The saga."""

import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import msgspec

from chronicle.engine.state import Character
from chronicle.pendragon.person import Person
from chronicle.refusal import Option, Refusal
from commands import options
from commands.answers import Recorded, Shown
from commands.definition import shows, writes
from commands.files.reading import as_text, read_bytes
from commands.files.writing import check_writable, name_of, write_file
from commands.job import Job
from commands.params import NAME, TEXT, YEAR
from events.saga import Passage, RestoreTelling, Retell
from projections.reading import Reading
from projections.render.layout import wrap
from projections.render.markdown import CONTROLS

if TYPE_CHECKING:
    from projections.saga.story import Book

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
@click.option("--brief", is_flag=True, help="Just the facts, in order, as plain text to write from.")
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
    brief: bool,
    gm: bool,
) -> Shown:
    """Tell a knight's life as a story.

    KNIGHT is one character, or all for every player's. The saga is for the players unless you add --gm. Without -o it
    is printed as Markdown.
    """
    from projections.saga import books
    from projections.saga.formats import files, markdown

    if brief and (gm or footnotes or appendix):
        raise Refusal("The brief is the players' facts and nothing more.", "Give ", Option("brief"), " by itself.")
    form = files.FORMATS.get(output.suffix.lower()) if output else "markdown"
    if not form and not brief:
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
    who = 0 if everyone else _find(reading, knight, Person if house else Character)
    if output:
        check_writable(output, partial(_may_replace, gm=gm) if not brief else _never, players=not gm)
    if brief:
        return _brief(books.book(reading, who, house, since or 0, "facts"), output)
    assert form
    book = books.book(reading, who, house, since or 0, "full" if full else "closely" if since else "usual")
    appendix = form != "markdown" if appendix is None else appendix
    words = sum(each.words for each in book.sagas)
    if not output:
        lines = "\n\n".join(markdown.blocks(book, footnotes, appendix)).split("\n")
        return Shown(_as_data(book), lambda: lines, prose=True)
    write_file(output, files.render(book, form, footnotes, appendix), partial(_may_replace, gm=gm), players=not gm)
    audience = "It holds secrets, and is for you alone." if gm else "It is safe to give to the players."
    data = {"file": name_of(output), "format": form, "title": book.title, "words": words, "gm": gm}
    return Shown(data, lambda: [*wrap(f"Wrote {output}: {book.title}, {words:,} words."), audience])


def _find(reading: Reading, name: str, kind: type[Character]) -> int:
    """A player's knight is known to all, which spares a pass over the history to learn whom the players know."""
    if reading.year is None:
        with suppress(Refusal):
            if not (found := reading.latest.find(name, kind)).npc:
                return found.id
    return reading.find(name, kind).id


def _as_data(book: "Book") -> dict[str, Any]:
    """In JSON a paragraph is the list of its sentences, and the rest of it is at the same place in `passages`."""
    data: dict[str, Any] = msgspec.to_builtins(book)
    data["foreword"] = [paragraph["sentences"] for paragraph in data["foreword"]]
    for each in data["sagas"]:
        for chapter in each["chapters"]:
            chapter["passages"] = chapter["paragraphs"]
            chapter["paragraphs"] = [passage.pop("sentences") for passage in chapter["passages"]]
    return data


def _brief(book: "Book", output: Path | None) -> Shown:
    from projections.saga.formats import brief

    lines = list(brief.lines(book))
    if not output:
        return Shown({"lines": lines}, lambda: lines)
    if output.suffix.lower() not in (".txt", ".md"):
        raise Refusal(f"The brief is plain text, so it cannot be {output}.", "Use .txt or .md.")
    text = "".join(f"{CONTROLS.sub(' ', line)}\n" for line in lines)
    write_file(output, text.encode(), _never, players=True)
    data = {"file": name_of(output), "format": "text", "title": book.title, "gm": False}
    return Shown(data, lambda: [*wrap(f"Wrote {output}: the facts for {book.title}.")])


def _never(path: Path) -> bool:
    """A brief is there to be written on."""
    return False


def _may_replace(path: Path, gm: bool) -> bool:
    """Only a saga that is as we wrote it; and never the players' by the Gamemaster's, as it may be sent on unread."""
    from projections.saga.formats.files import is_sealed

    content = path.read_bytes() if path.stat().st_size < LARGEST else b""
    if gm and is_sealed(content, gm=False):
        raise Refusal(f"{path} is the players' saga, and --gm would put secrets in its place.", "Give another name.")
    return is_sealed(content, gm=False) or is_sealed(content, gm=True)


@writes(
    'retell bors 510 "That was the year of the flood."',
    "retell bors 485-487 -",
    "retell bors 512 --omit",
    extra=options.of_recording(late=False),
)
@click.argument("knight")
@click.argument("years", type=NAME)
@click.argument("text", type=TEXT, required=False)
@click.option("--omit", is_flag=True, help="Leave the passage out of the saga.")
@click.option("--restore", is_flag=True, help="Go back to the program's telling.")
def retell(job: Job, knight: str, years: str, text: str | None, omit: bool, restore: bool) -> Recorded:
    """Put your own words in place of a passage of a saga.

    YEARS is a year, a run such as 485-487, opening or ending. TEXT may be - for standard input, and a blank line in it
    begins a new paragraph.
    """
    passage = _passage(years)
    if [bool(text), omit, restore].count(True) != 1:
        raise Refusal(
            "A passage is retold, left out or restored.",
            *("Give just one of your words, ", Option("omit"), " and ", Option("restore"), "."),
        )
    if text == "-":
        text = TEXT.convert(as_text(read_bytes(job, Path("-"), 2**20), "The text"), None, None)
    if restore:
        return job.declare(lambda lookup: RestoreTelling(lookup.character(knight, Character).id, passage))
    return job.declare(lambda lookup: Retell(lookup.character(knight, Character).id, passage, text or ""))


def _passage(years: str) -> Passage:
    if years.lower() == "opening":
        return Passage(part="opening")
    if years.lower() in ("ending", "epitaph"):
        return Passage(part="ending")
    found = re.fullmatch(r"([1-9][0-9]{0,3})(?: ?(?:[-–—]|to) ?([1-9][0-9]{0,3}))?", years)
    if not found or int(found[2] or found[1]) < int(found[1]):
        raise Refusal(f'"{years}" is no passage of a saga.', "Give a year, a run such as 485-487, opening or ending.")
    return Passage(int(found[1]), int(found[2] or found[1]))
