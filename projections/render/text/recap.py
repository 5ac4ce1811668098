"""The recap. Each line is whole, so that a chat program breaks it to its own width."""

from collections.abc import Iterator

from projections.render.layout import counted
from projections.render.markdown import escape
from projections.views.recap import Recap

MOST_LISTED = 8


def _title(found: Recap) -> str:
    years = "-".join(map(str, dict.fromkeys([*found.years[:1], *found.years[-1:]])))
    title = f"Last time in {found.campaign}" + (f": {found.title}" if found.title else "")
    return f"{title} ({years})" if years else title


def _few(items: list[str]) -> list[str]:
    """The first, where they would fill the screen."""
    if len(items) <= MOST_LISTED + 1:
        return items
    return [*items[:MOST_LISTED], f"and {len(items) - MOST_LISTED:,} more"]


def _parts(found: Recap) -> Iterator[tuple[str, list[str]]]:
    """Headings, each with its list."""
    for place, scene in enumerate(found.scenes):
        title = scene.title or ("Meanwhile" if place else "")
        where = f", at {scene.place}" if scene.place not in title else ""
        yield title + where, [deed.text for deed in scene.deeds]
    if not found.scenes:
        yield "Nothing of note is recorded.", []
    if found.left_out:
        yield f"({counted(found.left_out, 'lesser deed is', 'lesser deeds are')} left out.)", []
    if found.changed:
        yield "What changed", [f"{each.name}: {', '.join(each.changes)}" for each in found.changed]
    if threads := found.still_open():
        yield "Still open", _few([str(row) for row in threads])
    yield f"It is now {'the ' if found.now.startswith('Winter') else ''}{found.now}.", []
    if found.agenda:
        yield "FOR YOU ALONE", []
    for heading in found.agenda:
        texts = [matter.text for matter in heading.matters]
        yield heading.title, [", ".join(_few(texts))] if heading.key in ("hidden", "away") else texts


def lines(found: Recap) -> Iterator[str]:
    yield _title(found)
    for heading, items in _parts(found):
        yield ""
        if heading:
            yield heading
        yield from (f"- {item}" for item in items)


def markdown(found: Recap) -> str:
    text = [f"# {escape(_title(found))}"]
    for heading, items in _parts(found):
        if heading:
            text += ["", f"**{escape(heading)}**" if items else escape(heading)]
        if items:
            text += ["", *(f"- {escape(item)}" for item in items)]
    return "\n".join(text) + "\n"
