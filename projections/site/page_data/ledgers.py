"""A ledger of Glory or of money, gathered into years."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, Protocol


class Row(Protocol):
    entry: int
    year: int
    amount: int
    reason: str
    total: int


class LedgerYear(NamedTuple):
    year: int
    rows: list[Row]
    change: int
    greatest: Row
    is_first: bool  # a prologue can come back to a year


def by_year(ledger: Sequence[Row]) -> list[LedgerYear]:
    found, seen = [], set()
    for year, of_year in groupby(ledger, lambda row: row.year):
        rows = list(of_year)
        greatest = max(rows, key=lambda row: abs(row.amount))
        found.append(LedgerYear(year, rows, sum(row.amount for row in rows), greatest, year not in seen))
        seen.add(year)
    return found
