"""What the site's charts plot."""

from collections import Counter

from markupsafe import Markup
from msgspec import Struct

from chronicle.engine.state import Character
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.renown.ideals import IDEALS
from chronicle.pendragon.tables import FAMOUS, PAIRS
from projections.render.charts import DASHES, HUES, Band, Point, Series, line_chart
from projections.site.links import Links
from projections.site.survey import Survey
from projections.views.ledgers import glory

SHOWN = 5  # lines at first; the legend turns the others on
DOTS = 40  # on a line of Glory: its greatest awards


class Figure(Struct):
    title: str
    svg: Markup
    legend: list[Series] = []
    shown: int = 0  # how many of the lines are on at first


def company_glory(survey: Survey, links: Links) -> Figure | None:
    """A point for each year's end, in the knights' own colours. Those in play come first, and then the greatest."""
    knights = [knight for who in survey.heroes if isinstance(knight := survey.campaign.people[who], Person)]
    knights = sorted((knight for knight in knights if knight.glory), key=lambda each: (not each.in_play, -each.glory))
    series = []
    for knight in knights:
        life = survey.lives[knight.id]
        points = [Point(survey.when(life.joined.entry), int(life.opening["Glory"]))]
        for change in {each.year: each for each in life.history["Glory"]}.values():
            label = f"{knight.name}, {change.year}: {change.value:,}"
            points.append(Point(survey.when(change.entry), int(change.value or 0), label, links.entry(change.entry)))
        if knight.in_play:
            points.append(Point(survey.campaign.year + 1, knight.glory))
        dash = survey.heroes[knight.id] // len(HUES) % len(DASHES)
        series.append(Series(knight.name, points, survey.hue(knight.id), dash))
    title, years = "The knights’ Glory, year by year", (survey.campaign.first_year, survey.campaign.year + 1)
    svg = line_chart(title, series, years=years, height=280)
    playing = sum(knight.in_play for knight in knights)
    shown = playing if playing and len(knights) > len(HUES) else len(HUES)
    return Figure(title, Markup(svg), series, shown) if svg else None


class Graphs:
    """One character's. All run over the same years, with the same Afflictions and Ideals along them."""

    def __init__(self, survey: Survey, character: Character, links: Links) -> None:
        self._survey, self._links, self._name = survey, links, character.name
        self._life = life = survey.lives[character.id]
        dead = isinstance(character, Person) and character.dead
        self._end = survey.when(life.last.entry) if dead else survey.campaign.year + 1
        self._years = life.joined.year, int(self._end) + dead
        self._bands = []
        for spell in sorted(life.spells, key=lambda spell: (spell.name not in IDEALS, spell.name)):
            start, end = survey.when(spell.began), survey.when(spell.ended) if spell.ended else self._end
            until = (f" to {int(end)}" if int(end) != int(start) else "") if spell.ended else " onward"
            kind = "ideal" if spell.name in IDEALS else spell.name.split()[0].lower()
            label = f"{spell.name}, {int(start)}{until}"
            self._bands.append(Band(spell.name, start, end, kind, label, links.entry(spell.began)))

    def glory(self, rows: list[glory.GloryRow]) -> Figure | None:
        if len(rows) < 2:
            return None
        start = self._survey.when(self._life.joined.entry)
        least = sorted(row.amount for row in rows)[-DOTS:][0] if len(rows) > DOTS else 0
        points = (
            []
            if rows[0].source in ("opening", "prologue")
            else [Point(min(start, self._survey.when(rows[0].entry)), 0)]
        )
        for row in rows:
            x = min(row.year + 0.5, start) if row.source == "prologue" else self._survey.when(row.entry)
            label = f"{row.year}: +{row.amount:,}, {row.reason[:120]}" if row.amount > least else ""
            points.append(Point(x, row.total, label, self._links.entry(row.entry) if label else ""))
        points.append(Point(self._end, rows[-1].total))
        years = min(self._years[0], rows[0].year), self._years[1]
        title = f"The Glory of {self._name}"
        return Figure(title, Markup(line_chart(title, [Series("Glory", points)], self._bands, years=years)))

    def honor(self) -> Figure | None:
        below = number(self._survey.campaign, "outcast-below")
        return self._figure(
            "Honor", ["Honor"] if "Honor" in self._life.kinds else [], (below, f"Cast out below {below}")
        )

    def traits(self) -> Figure | None:
        """Of each pair, the side that is the stronger at the last."""
        pairs = [pair for pair in PAIRS.items() if pair[0] in self._life.kinds]
        sides = [max(pair, key=lambda trait: int(self._life.history[trait][-1].value or 0)) for pair in pairs]
        sides += [stat for stat, kind in self._life.kinds.items() if kind == "directed"]
        return self._figure("Traits", sides, (FAMOUS, f"Famous, at {FAMOUS}"))

    def passions(self) -> Figure | None:
        stats = [stat for stat, kind in self._life.kinds.items() if kind == "passion" and stat != "Honor"]
        return self._figure("Passions", stats, (FAMOUS, f"Famous, at {FAMOUS}"))

    def numbers(self) -> Figure | None:
        """For a character of another game: whatever has changed."""
        moved = [name for name, changes in self._life.history.items() if len(changes) > 1]
        values = {name: [change.value for change in self._life.history[name]] for name in moved}
        return self._figure("numbers", [n for n in moved if all(isinstance(v, int) for v in values[n])], None)

    def _figure(self, what: str, stats: list[str], mark: tuple[int, str] | None) -> Figure | None:
        series = _styled(sorted(map(self._series, stats), key=_interest))
        title, top = f"The {what} of {self._name}", 20 if mark else 0
        svg = line_chart(
            title,
            series,
            self._bands,
            years=self._years,
            top=top,
            mark=mark,
            stepped=True,
            height=180 if what == "Honor" else 240,
        )
        return Figure(title, Markup(svg), series if what != "Honor" else [], SHOWN) if svg else None

    def _series(self, stat: str) -> Series:
        changes = list({change.entry: change for change in self._life.history[stat]}.values())  # an entry's last
        points = [
            Point(
                self._survey.when(change.entry),
                int(change.value or 0),
                f"{stat}, {change.year}: {'gone' if change.value is None else change.value}",
                self._links.entry(change.entry),
            )
            for change in changes
        ]
        return Series(stat, points + ([Point(self._end, points[-1].y)] if changes[-1].value is not None else []))


def _styled(series: list[Series]) -> list[Series]:
    """A line that ends level with an earlier one is broken, so that the other shows through it."""
    styled, ends = [], Counter[int]()
    for place, each in enumerate(series):
        last = each.points[-1].y
        styled.append(each._replace(hue=place % len(HUES), dash=max(ends[last], place // len(HUES)) % len(DASHES)))
        ends[last] += 1
    return styled


def _interest(series: Series) -> tuple[int, str]:
    """Those that rose high or moved far come first."""
    values = [point.y for point in series.points]
    return min(values) - 2 * max(values), series.name
