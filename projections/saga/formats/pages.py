"""A book as one self-contained HTML page, or as an EPUB. Both are set from the same parts."""

import io
import re
import uuid
import zipfile
from collections.abc import Callable

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from projections.render.charts import Point, Series, line_chart
from projections.render.layout import CONTROLS
from projections.saga.formats.appendix import course_table, sheet_tables
from projections.saga.formats.footnotes import Footnotes
from projections.saga.story import Book, Saga

# What XML forbids, and what would turn the direction of writing.
_UNSAFE = re.compile(f"[{CONTROLS}\ufffe\uffff]")
_EPOCH = (2000, 1, 1, 0, 0, 0)  # in place of today, so that the same chronicle gives the same bytes


def _charts(saga: Saga) -> list[tuple[str, Markup]]:
    renown = [Point(each.year, max(each.glory, 0)) for each in saga.course if each.glory is not None]
    honor = [Point(each.year, each.honor) for each in saga.course if each.honor is not None]
    lines = [(saga.renown, renown, 0), ("Honor", honor, 20)]
    return [
        (name, Markup(line_chart(f"The {name} of {saga.name}", [Series(name, points)], top=top, height=130)))
        for name, points, top in lines
        if len(points) > 1
    ]


def _renderer(book: Book, footnotes: bool, appendix: bool, epub: bool) -> Callable[..., bytes]:
    environment = Environment(
        loader=PackageLoader("projections.saga.formats"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"book": book, "notes": Footnotes(footnotes), "appendix": appendix, "epub": epub}
    environment.globals |= {"charts": _charts, "course_table": course_table, "sheet_tables": sheet_tables}

    def render(name: str, **values: object) -> bytes:
        return (_UNSAFE.sub("\ufffd", environment.get_template(name).render(values)) + "\n").encode()

    return render


def html(book: Book, footnotes: bool, appendix: bool) -> bytes:
    return _renderer(book, footnotes, appendix, epub=False)("page.html")


def epub(book: Book, footnotes: bool, appendix: bool, comment: bytes = b"") -> bytes:
    render = _renderer(book, footnotes, appendix, epub=True)
    parts = {"title": render("part.xhtml", part="title", title=book.title)}
    if book.foreword:
        parts["foreword"] = render("part.xhtml", part="foreword", title=book.title)
    for saga in book.sagas:
        for number, chapter in enumerate(saga.told_chapters(), 1):
            values = {"saga": saga, "number": number, "title": chapter.title}
            parts[f"s{saga.who}-{number}"] = render("part.xhtml", part="chapter", **values)
        if appendix:
            parts[f"s{saga.who}-appendix"] = render("part.xhtml", part="appendix", saga=saga, title="Appendix")
    identifier = uuid.uuid5(uuid.NAMESPACE_OID, b"".join(parts.values()).decode()).urn
    drawn = {name for name, part in parts.items() if b"<svg " in part}
    files = {
        "META-INF/container.xml": render("container.xml"),
        "book/package.opf": render("package.opf", parts=parts, drawn=drawn, identifier=identifier),
        "book/contents.xhtml": render("part.xhtml", part="contents", title="Contents"),
        "book/saga.css": render("saga.css"),
        **{f"book/{name}.xhtml": part for name, part in parts.items()},
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = comment
        for name, content in {"mimetype": b"application/epub+zip", **files}.items():
            member = zipfile.ZipInfo(name, _EPOCH)
            member.create_system, member.external_attr = 3, 0o644 << 16
            archive.writestr(member, content, zipfile.ZIP_STORED if name == "mimetype" else zipfile.ZIP_DEFLATED)
    return packed.getvalue()
