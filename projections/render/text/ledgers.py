"""Ledgers of Glory, Honor, money and Fame."""

from collections.abc import Iterator
from itertools import groupby

from chronicle.money import money_text
from chronicle.names import capital
from chronicle.pendragon.tables import GLORY_PER_REWARD
from projections.render.layout import heading, table, wrap
from projections.views.ledgers.fame import FameRow
from projections.views.ledgers.glory import GloryRow
from projections.views.ledgers.honor import HonorRow
from projections.views.ledgers.purse import PurseRow
from projections.views.ledgers.things import Holding, Tenure


def glory_lines(name: str, rows: list[GloryRow]) -> list[str]:
    if not rows:
        return wrap(f"{name} has no Glory yet.")
    header = ("Year", "Entry", "Glory", "Total", "For")
    return [*wrap(f"The Glory of {name}: {rows[-1].total:,}"), "", *table(header, _cells(rows), numeric=(1, 2, 3))]


def _cells(rows: list[GloryRow]) -> Iterator[tuple[str, ...]]:
    for year, of_year in groupby(rows, lambda row: row.year):
        for place, row in enumerate(of_year):
            yield "" if place else str(year), f"#{row.entry}", f"+{row.amount:,}", f"{row.total:,}", row.reason
            for passed in range(row.prestige - 1, -1, -1):
                threshold = (row.total // GLORY_PER_REWARD - passed) * GLORY_PER_REWARD
                yield "", "", "", "", f"** {threshold:,} passed: a Prestige Reward"


def honor_lines(name: str, honor: int, rows: list[HonorRow]) -> list[str]:
    if not rows:
        return wrap(f"The Honor of {name} is {honor}, and has not changed.")
    cells = (
        (
            str(row.year),
            f"#{row.entry}",
            f"{row.change:+}",
            "prologue" if row.value is None else f"{row.value - row.change} → {row.value}",
            row.reason + (f" ** {row.standing}" if row.standing else ""),
        )
        for row in rows
    )
    return [
        *wrap(f"The Honor of {name}: {honor}"),
        "",
        *table(("Year", "Entry", "Change", "Honor", "For"), cells, (1, 2, 3)),
    ]


def purse_lines(name: str, rows: list[PurseRow]) -> list[str]:
    if not rows:
        return wrap(f"{name} has had no money in or out yet.")
    cells = (
        ("" if place else str(year), f"#{row.entry}", money_text(row.amount, True), money_text(row.total), row.reason)
        for year, of_year in groupby(rows, lambda row: row.year)
        for place, row in enumerate(of_year)
    )
    total = money_text(rows[-1].total) + (", which is below nothing" if rows[-1].total < 0 else "")
    header = ("Year", "Entry", "Money", "Total", "For")
    return [*wrap(f"The purse of {name}: {total}"), "", *table(header, cells, numeric=(1, 2, 3))]


def tenure_lines(tenures: list[Tenure]) -> list[str]:
    cells = (
        (str(each.year), str(each.until_year or ""), each.name, ". ".join(filter(None, (each.came, each.went))))
        for each in tenures
    )
    return table(("From", "Until", "Owner", "How it came and went"), cells)


def holding_lines(holdings: list[Holding]) -> list[str]:
    lines = []
    for each in holdings:
        about = ", ".join(filter(None, (each.thing.kind, each.thing.details)))
        lines += [*heading(each.thing.name), *wrap(capital(about)), *tenure_lines(each.tenures)]
    return lines[1:] or ["There are no manors, horses or items to list."]


def fame_lines(name: str, rows: list[FameRow]) -> list[str]:
    if not rows:
        return [f"{name} has won and lost no Fame yet."]
    cells = [(str(row.year), f"#{row.entry}", f"{row.amount:+,}", f"{row.total:,}", row.reason) for row in rows]
    header = ("Year", "Entry", "Fame", "Total", "For")
    return [f"The Fame of {name}: {rows[-1].total:,}", "", *table(header, cells, numeric=(1, 2, 3))]
