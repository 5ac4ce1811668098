"""A grid's cell is a sum, so it adds only the Glory that the chronicle lacks."""

from collections import Counter
from collections.abc import Container
from itertools import accumulate, pairwise

from chronicle.importers.findings import Findings
from chronicle.importers.merge.imported_before import RecordedDeed
from chronicle.importers.merge.pending_rows import PendingRow
from chronicle.pendragon.person import Person


class GridSums:
    """For one knight. `marks` are those of all that was imported before."""

    def __init__(
        self, knight: Person | None, known: list[RecordedDeed], marks: Container[str], found: Findings
    ) -> None:
        self.knight, self.known, self.marks, self.found = knight, known, marks, found
        self.name = knight.name if knight else "nobody"

    def reduce(self, cells: list[PendingRow]) -> None:
        """Leaves in each cell the Glory that is still to be taken."""
        self._refuse_other_measure(cells)
        if cells[0].deed.measure == "awards":
            self._awards(cells)
        else:
            self._totals(cells)

    def _refuse_other_measure(self, cells: list[PendingRow]) -> None:
        measure, _, _ = cells[0].mark.partition(":")
        other = "awards" if measure == "totals" else "totals"
        if not self.found.hints.forced and sum(cell.mark.replace(measure, other) in self.marks for cell in cells) > 1:
            self.found.object_to(
                "", f"These numbers were imported with --{other}. If that was wrong, `chronicle undo` takes it back."
            )

    def _by_year(self, cells: list[PendingRow], prologue: bool) -> Counter[int]:
        """The Glory that the chronicle has. A cell that the Gamemaster struck or amended counts as it was imported."""
        own = {cell.mark for cell in cells}
        glory: Counter[int] = Counter()
        for known in self.known:
            counts = not known.amendment if known.mark in own else not known.struck
            if known.part == "glory" and known.prologue == prologue and counts:
                glory[known.year] += known.amount
        return glory

    def _awards(self, cells: list[PendingRow]) -> None:
        """A cell is all the Glory of its year, so it adds only what the chronicle lacks."""
        has = self._by_year(cells, True) + self._by_year(cells, False)
        here, given = has.copy(), Counter[int]()
        for cell in cells:
            given[cell.year] += cell.glory
        for cell in sorted(cells, key=lambda cell: cell.mark not in self.marks):
            covered = min(has[cell.year], cell.glory)
            has[cell.year] -= covered
            cell.glory -= covered
            if cell.mark in self.marks:
                continue
            if here[cell.year] > given[cell.year]:
                self.found.assume(
                    cell.deed.where,
                    f"The chronicle's {here[cell.year]:,} for {self.name} in {cell.year} stands. "
                    f"The file has only {given[cell.year]:,}",
                )
            elif covered:
                self.found.assume(
                    cell.deed.where,
                    f"{cell.deed.glory:,} for {self.name} in {cell.year} includes the {covered:,} in the chronicle",
                )

    def _totals(self, cells: list[PendingRow]) -> None:
        """Each adds what the chronicle lacks by then, but never so much that a later total would be passed."""
        cells.sort(key=lambda cell: (cell.year, cell.glory))
        for one, later in pairwise(cells):
            if later.glory < one.glory:
                self.found.object_to(
                    later.deed.where,
                    f"The total of {self.name} falls from {one.glory:,} in {one.year} to {later.glory:,} in "
                    f"{later.year}, and Glory only grows. Mend it, or give --awards if these are not running totals.",
                )
                return
        before, since = self._by_year(cells, True), self._by_year(cells, False)
        early, late = [cell for cell in cells if cell.prologue], [cell for cell in cells if not cell.prologue]
        room = {cell.mark: cell.glory - _upto(since, cell.year) for cell in late}
        lacking = [cell.glory - _upto(before, cell.year) for cell in early]
        added = self._share(early, [*lacking, *(left - before.total() for left in room.values())])
        opening = max(self.knight.opening_glory if self.knight else 0, before.total() + added)
        added = self._share(late, [left - opening for left in room.values()])
        last = cells[-1]
        has = opening + added + _upto(since, last.year) if late else _upto(before, last.year)
        if has > last.deed.glory:
            self.found.assume(
                last.deed.where,
                f"The chronicle's {has:,} for {self.name} by {last.year} stands. The file has {last.deed.glory:,}",
            )

    def _share(self, cells: list[PendingRow], lacking: list[int]) -> int:
        added = 0
        for cell, most in zip(cells, list(accumulate(reversed(lacking), min))[::-1], strict=False):
            cell.glory = 0 if cell.mark in self.marks else max(most - added, 0)
            added += cell.glory
        return added


def _upto(glory: Counter[int], year: int) -> int:
    return sum(amount for won, amount in glory.items() if won <= year)
