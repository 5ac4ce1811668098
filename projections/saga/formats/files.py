"""A book as a file. Each ends with a seal, by which a later saga knows that it may take the file's place."""

from hashlib import sha256

from projections.saga.formats import markdown
from projections.saga.story import Book

FORMATS = {".md": "markdown", ".markdown": "markdown", ".html": "html", ".htm": "html", ".epub": "epub"}


def _seal(body: bytes, gm: bool) -> bytes:
    """It holds a hash, so that a file which someone has polished by hand is no longer ours."""
    reader = "gamemaster" if gm else "forplayers"
    return f"<!-- Pendragon Chronicle saga {reader} {sha256(body).hexdigest()[:16]} -->\n".encode()


_SEAL = len(_seal(b"", False))


def is_sealed(content: bytes, gm: bool) -> bool:
    return content[-_SEAL:] == _seal(content[:-_SEAL], gm)


def render(book: Book, form: str, footnotes: bool, appendix: bool) -> bytes:
    if form == "markdown":
        body = "".join(f"{block}\n\n" for block in markdown.blocks(book, footnotes, appendix)).encode()
    else:
        from projections.saga.formats import pages

        if form == "html":
            body = pages.html(book, footnotes, appendix)
        else:
            # The seal is the zip's comment, which comes last in the file.
            body = pages.epub(book, footnotes, appendix, comment=b" " * _SEAL)[:-_SEAL]
    return body + _seal(body, book.gm)
