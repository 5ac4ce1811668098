"""Line charts as inline SVG, well-formed for HTML and XHTML alike, and legible with no style sheet.

Across, everything is placed in per cent, so a chart fills any width while its text keeps its size. Text takes the
colour of the page. A style sheet may recolour `.line.hue0` to `.line.hue7` and `.band.KIND` through `color`.
"""

import math
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

HUES = ("#9b2318", "#24528f", "#2f6b3a", "#a8700a", "#6b3a8c", "#0f7478", "#b0487a", "#5c5346")
DASHES = ("", "7 5", "1 5")
MOST_POINTS = 400  # of a line; more cannot be told apart
_RIGHT = 97.0  # per cent
_ABOVE, _AXIS, _LANE = 20, 24, 26  # pixels


class Point(NamedTuple):
    x: float  # a year; 508.5 is halfway through 508
    y: int
    label: str = ""  # a point with a label gets a dot that shows it
    href: str = ""


class Series(NamedTuple):
    name: str
    points: Sequence[Point]  # in order of x
    hue: int = 0  # this and the next count into `HUES` and `DASHES`
    dash: int = 0


class Band(NamedTuple):
    """A stretch of time, drawn under the axis. Those of one name share a lane."""

    name: str
    start: float
    end: float
    kind: str = ""  # a class, for its colour
    label: str = ""
    href: str = ""


def line_chart(
    title: str,
    series: Sequence[Series],
    bands: Sequence[Band] = (),
    *,
    years: tuple[float, float] | None = None,
    top: int = 0,
    mark: tuple[int, str] | None = None,
    stepped: bool = False,
    height: int = 200,
) -> str:
    """An `<svg>` element, with all text escaped; or nothing, if there are no points.

        line_chart("The Glory of Sir Bors", [Series("Glory", [Point(508, 1000), Point(509, 1250)])])

    `title` is for screen readers. The scale takes in 0 and `top`, and runs over `years` or else those of the
    points. `mark` rules a line at a value that matters, such as (5, "Cast out"). A `stepped` line holds each value
    until the next. A legend is the caller's to write.
    """
    points = [point for each in series for point in each.points]
    if not points:
        return ""
    first, last = years or (min(point.x for point in points), max(point.x for point in points))
    first, last = math.floor(first), max(math.ceil(last), math.floor(first) + 1)
    most = max(top, 1, *(point.y for point in points))
    least = min(0, *(point.y for point in points))
    step = _round_step((most - least) / 6)
    scale = _Scale(first, last, least // step * step, math.ceil(most / step) * step, height)
    lanes = list(dict.fromkeys(band.name for band in bands))
    below = _ABOVE + height + _AXIS
    # An image can hold no links.
    role = "group" if any(point.href for point in points) or any(band.href for band in bands) else "img"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" class="chart" width="100%" height="{below + _LANE * len(lanes) + 4}" '
        f'role="{role}" aria-label="{escape(title)}" font-size="12" fill="currentColor">',
        *_grid(scale, step, mark),
        *(part for n, name in enumerate(lanes) for part in _lane(scale, name, bands, below + _LANE * n)),
        *(part for each in series if each.points for part in _line(scale, each, stepped)),
        "</svg>",
    ]
    return "".join(parts)


class _Scale(NamedTuple):
    first: int
    last: int
    bottom: int
    top: int
    height: int

    def x(self, year: float) -> float:
        share = (year - self.first) / (self.last - self.first)
        left = 5 if self.top < 100 else 10  # clear of the scale's figures
        return round(left + min(max(share, 0), 1) * (_RIGHT - left), 2)

    def y(self, value: int) -> float:
        return round(_ABOVE + self.height * (self.top - value) / (self.top - self.bottom), 1)


def _round_step(least: float) -> int:
    """1, 2 or 5 times a power of ten."""
    power: int = 10 ** max(math.floor(math.log10(least)), 0)
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)


def _grid(scale: _Scale, step: int, mark: tuple[int, str] | None) -> Iterator[str]:
    for value in range(scale.bottom, scale.top + 1, step):
        y = scale.y(value)
        yield f'<line x2="100%" y1="{y}" y2="{y}" stroke="currentColor" opacity="{0.14 if value else 0.6}"/>'
        if value:
            yield f'<text y="{y - 4:g}">{value:,}</text>'
    if mark:
        y = scale.y(mark[0])
        yield f'<line x1="5%" x2="100%" y1="{y}" y2="{y}" stroke="currentColor" stroke-dasharray="1 4" opacity="0.7"/>'
        # Its key stands above the chart, where no line can cross it.
        yield f'<text x="100%" y="11" text-anchor="end" font-style="italic">· · · · {escape(mark[1])}</text>'
    every, floor = _round_step((scale.last - scale.first) / 7), scale.y(scale.bottom)
    for year in range(math.ceil(scale.first / every) * every, scale.last + 1, every):
        x = scale.x(year)
        yield f'<line x1="{x}%" x2="{x}%" y1="{floor}" y2="{floor + 4}" stroke="currentColor" opacity="0.6"/>'
        yield f'<text x="{x}%" y="{floor + 17}" text-anchor="middle">{year}</text>'


def _lane(scale: _Scale, name: str, bands: Sequence[Band], y: int) -> Iterator[str]:
    yield f'<text y="{y + 12}" font-style="italic">{escape(name)}</text>'
    yield f'<line x2="100%" y1="{y + 20}" y2="{y + 20}" stroke="currentColor" opacity="0.14"/>'
    for band in bands:
        if band.name == name:
            x = scale.x(band.start)
            width = max(round(scale.x(band.end) - x, 2), 0.6)
            bar = f'<rect class="band {escape(band.kind)}" x="{x}%" y="{y + 16}" width="{width}%" height="8" rx="2">'
            yield _linked(f"{bar}<title>{escape(band.label or name)}</title></rect>", band.href)


def _line(scale: _Scale, series: Series, stepped: bool) -> Iterator[str]:
    points = series.points
    if len(points) > MOST_POINTS:
        points = [points[i * (len(points) - 1) // (MOST_POINTS - 1)] for i in range(MOST_POINTS)]
    places = [(scale.x(point.x), scale.y(point.y)) for point in points]
    path = "".join(f"H{x:g}V{y:g}" if stepped else f"L{x:g} {y:g}" for x, y in places)
    dashes = f' stroke-dasharray="{DASHES[series.dash]}"' if series.dash else ""
    full = _ABOVE + scale.height + _AXIS
    yield f'<g class="line hue{series.hue}" color="{HUES[series.hue]}" fill="currentColor">'
    yield (
        f'<svg viewBox="0 0 100 {full}" width="100%" height="{full}" preserveAspectRatio="none">'
        f'<path d="M{places[0][0]:g} {places[0][1]:g}{path}" fill="none" stroke="currentColor" stroke-width="2" '
        'stroke-linejoin="round" stroke-linecap="round" vector-effect="non-scaling-stroke"'
        f"{dashes}><title>{escape(series.name)}</title></path></svg>"
    )
    for point, (x, y) in zip(points, places, strict=True):
        if point.label or len(points) == 1:
            dot = f'<circle cx="{x:g}%" cy="{y:g}" r="3"><title>{escape(point.label or series.name)}</title></circle>'
            yield _linked(dot, point.href)
    yield "</g>"


def _linked(shape: str, href: str) -> str:
    """Out of the keyboard's way: a chart may have hundreds, and the tables beside it have the same links."""
    return f'<a href="{escape(href)}" tabindex="-1">{shape}</a>' if href else shape
