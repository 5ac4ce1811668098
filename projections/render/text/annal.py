"""A year's annal."""

from collections.abc import Iterator

from chronicle.pendragon.tables import OPPOSITE
from projections.render.layout import WIDTH, counted, heading, under_number, wrap
from projections.render.text.fights import battle_lines, tournament_lines
from projections.views.sheet.model import Values, figure
from projections.wording.annal import ToldEntry, ToldEpisode, ToldYear

_ALWAYS_SHOWN = ("Glory", "Honor")


def lines(year: ToldYear) -> Iterator[str]:
    yield from wrap(f"{year.title}: the year {year.year}{', so far' if not year.closed else ''}")
    yield "=" * WIDTH
    # One that runs through several scenes is summed up once, where it ends.
    last = {_id(episode): episode for scene in year.scenes for episode in scene.episodes}
    for place, scene in enumerate(year.scenes):
        where = f"at {scene.place}" if scene.place not in scene.title else ""
        title = ", ".join(filter(None, [scene.title, where, scene.date]))
        if title or place:
            yield from heading(title or "Outside the scenes")
        done = 0
        for episode in scene.episodes:
            yield from _entries(scene.entries[done : episode.place])
            yield from _episode(episode, sum_up=episode is last[_id(episode)])
            done = episode.place
        yield from _entries(scene.entries[done:])
        if scene.folded:
            yield f"({counted(scene.folded, 'routine roll')})"
    if not year.scenes:
        yield "Nothing is recorded."
    if year.knights:
        yield from heading("Before and after" if year.closed else "Before and now")
    for standing in year.knights:
        yield from wrap(standing.name + (" (joined this year)" if standing.joined else ""), "  ", "")
        yield from _packed(list(_movements(standing.before, standing.after)) or ["No change"])
    if any(scene.folded for scene in year.scenes):
        yield from ["", "--rolls unfolds the routine rolls."]


def _entries(entries: list[ToldEntry]) -> Iterator[str]:
    for item in entries:
        yield from under_number(item.entry, item.text, "[late] " if item.late else "")


def _id(episode: ToldEpisode) -> int:
    view = episode.battle or episode.tournament
    return view.id if view else 0


def _episode(episode: ToldEpisode, sum_up: bool) -> Iterator[str]:
    for each in episode.rounds:
        if each.number:
            yield f"Round {each.number}:"
        yield from _entries(each.entries)
    if sum_up and episode.battle:
        yield from battle_lines(episode.battle)
    if sum_up and episode.tournament:
        yield from tournament_lines(episode.tournament)


def _movements(before: Values, after: Values) -> Iterator[str]:
    for what in dict.fromkeys((*_ALWAYS_SHOWN, *before, *after)):
        was, now = before.get(what), after.get(what)
        old, new = figure(was), figure(now)
        # A pair is told once, by the side that rose.
        fell = what in OPPOSITE and isinstance(was, int) and isinstance(now, int) and now < was
        if old == new and what in _ALWAYS_SHOWN and now is not None:
            yield f"{what} {new}"
        elif old != new and not (fell and before.get(OPPOSITE[what]) != after.get(OPPOSITE[what])):
            yield f"{what} {old} → {new}"


def _packed(parts: list[str]) -> Iterator[str]:
    """As many to a line as fit whole."""
    line = ""
    for part in parts:
        if line and len(f"  {line}; {part}") > WIDTH:
            yield from wrap(line, "    ", "  ")
            line = ""
        line += f"; {part}" if line else part
    yield from wrap(line, "    ", "  ")
