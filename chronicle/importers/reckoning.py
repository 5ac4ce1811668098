"""Which of a knight's rows are new, and how much Glory each adds. No Glory is counted twice."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate, pairwise

from msgspec import Struct
from msgspec.structs import replace

from chronicle.importers.earlier import Earlier, Known, digest, parts_of
from chronicle.importers.findings import Deed, Findings
from chronicle.names import words
from chronicle.pendragon.person import Person

_OPENING = {("opening", "glory"), ("starting", "glory"), ("brought", "forward"), ("carried", "forward")}
_MOST_COMPARED = 50  # of the deeds with one year and amount


class Due(Struct, gc=False):
    """A row, with what is still to be taken from it."""

    deed: Deed
    year: int
    mark: str
    prologue: bool
    glory: int
    honor_lost: int


def marked(who: int, deeds: Iterable[Deed], joined: int, today: int) -> list[Due]:
    """A mark is made of what a row says, and not of where it stands. Equal rows are numbered, as they are two deeds."""
    equal: Counter[str] = Counter()
    dues = []
    for whole in deeds:
        both = whole.measure != "deed" and whole.honor_lost
        for deed in [replace(whole, honor_lost=0), replace(whole, glory=0, measure="deed")] if both else [whole]:
            mark = f"{deed.measure}:{digest(who, deed.year, deed.glory, deed.honor_lost, words(deed.text))}"
            equal[mark] += 1
            year = deed.year or today
            prologue = deed.prologue or year < joined or words(deed.text) in _OPENING
            dues.append(Due(deed, year, f"{mark}:{equal[mark]}", prologue, deed.glory, deed.honor_lost))
    return sorted(dues, key=lambda due: due.year)


class Reckoning:
    """For one knight. `batches` are the earlier imports that the file has rows of."""

    def __init__(
        self, knight: Person | None, earlier: Earlier, batches: set[int], found: Findings, forced: bool
    ) -> None:
        self.knight, self.marks, self.batches, self.found, self.forced = knight, earlier.marks, batches, found, forced
        self.name = knight.name if knight else "nobody"
        self.who = knight.id if knight else 0
        self.known = list(earlier.known.get(self.who, ()))
        self.public = {known.entry for known in self.known if not (known.secret or known.struck)}
        self.again = 0  # rows that were imported before

    def new(self, dues: list[Due]) -> list[Due]:
        self.again = sum(due.mark in self.marks for due in dues)
        for due in dues:
            if due.mark in self.marks:
                self._mind_secret(due, self.marks[due.mark][0])
        taken = self._deeds([due for due in dues if due.deed.measure == "deed"], {due.mark for due in dues})
        self._count(taken)
        for measure, add in ("awards", self._awards), ("totals", self._totals):
            if cells := [due for due in dues if due.deed.measure == measure]:
                self._refuse_other_measure(cells)
                add(cells)
                cells = [due for due in cells if due.mark not in self.marks and (due.glory or due.deed.text)]
                self._count(cells)
                taken += cells
        return sorted(taken, key=lambda due: due.year)

    def _mind_secret(self, due: Due, entry: int) -> None:
        """A mark added to a row does not reach back to the entry that has its deed."""
        if due.deed.secret and entry in self.public:
            self.found.pass_over(
                due.deed.where,
                f"It is marked secret, but players can see it already, as entry {entry}. `chronicle strike` removes it",
            )

    def _count(self, dues: list[Due]) -> None:
        self.known += [Known("glory", due.year, due.glory, "", due.prologue) for due in dues if due.glory]

    def _deeds(self, dues: list[Due], marks: set[str]) -> list[Due]:
        others = [known for known in self.known if known.mark not in marks]
        alike: dict[tuple[object, ...], list[Known]] = {}
        for known in others:
            if not known.struck and not known.mark.startswith(("awards", "totals")):
                alike.setdefault((known.part, known.year, known.amount), []).append(known)
        matched: set[tuple[int, str]] = set()
        fresh = [due for due in dues if due.mark not in self.marks and not self._recorded(due, alike, matched)]
        gone = [
            known
            for known in others
            if known.mark.startswith("deed") and self.marks[known.mark][1] in self.batches
            if (known.entry, known.part) not in matched
        ]
        fresh = fresh if self.forced or not dues else self._unedited(fresh, gone)
        grids = [known for known in others if known.mark.startswith(("awards", "totals")) and not known.struck]
        worded = {(k.year, words(k.text)): k for k in others if k.part == "glory" and k.text and not k.struck}
        for due in fresh:
            told = worded.get((due.year, words(due.deed.text)))
            if due.glory and told and told.amount != due.glory and (told.entry, "glory") not in matched:
                self.found.assume(
                    due.deed.where,
                    f"It is another deed than entry {told.entry}, which has the same words and year, but gives "
                    f"{self.name} {told.amount:,} Glory and not {due.glory:,}",
                )
            elif due.glory and (same := alike.get(("glory", due.year, due.glory))):
                self.found.assume(
                    due.deed.where,
                    f"It is another deed than entry {same[0].entry}, which also gives {self.name} {due.glory:,} Glory "
                    f"in {due.year}",
                )
            covering = (k for k in grids if k.year == due.year or (k.year > due.year and k.mark.startswith("totals")))
            if due.glory and not self.forced and (grid := next(covering, None)):
                self.found.object_to(
                    due.deed.where,
                    f"The Glory of {self.name} for {due.year} came from a grid, in entry {grid.entry}, and would count "
                    "twice. Strike that entry, or add --force if these deeds are not in it.",
                )
        return fresh

    def _recorded(self, due: Due, alike: dict[tuple[object, ...], list[Known]], matched: set[tuple[int, str]]) -> bool:
        """Whether the chronicle has the deed from elsewhere: typed at the table, or from another file."""
        said, knight = words(due.deed.text), self.knight
        if knight and said in _OPENING and due.glory == knight.opening_glory - knight.prologue_glory:
            self.found.pass_over(due.deed.where, f"It is the opening Glory of {self.name}")
            return True
        parts = parts_of(due.glory, due.honor_lost)
        for part, amount in list(parts):
            candidates = alike.get((part, due.year, amount), [])
            for known in candidates[:_MOST_COMPARED]:
                told = words(known.text)
                if said == told or (amount and said[: len(told)] == told[: len(said)]):
                    candidates.remove(known)
                    parts.remove((part, amount))
                    matched.add((known.entry, part))
                    self.found.pass_over(due.deed.where, f"The chronicle has it already, as entry {known.entry}")
                    self._mind_secret(due, known.entry)
                    break
        due.glory, due.honor_lost = dict(parts).get("glory", 0), dict(parts).get("honor", 0)
        return not parts

    def _unedited(self, fresh: list[Due], gone: list[Known]) -> list[Due]:
        """A row that takes the place of one imported before is that row, edited, and not a new deed."""
        by_amount: dict[object, list[Known]] = {}
        by_words: dict[object, Known] = {}
        for known in gone:
            if known.amount and not known.amendment:
                by_amount.setdefault((known.part, known.year, known.amount), []).append(known)
            if known.amount and not known.struck:
                by_words[known.part, words(known.text), "year", known.year] = known
                by_words[known.part, words(known.text), "amount", known.amount] = known
        new, reworded = [], set()
        for due in fresh:
            part, amount = parts_of(due.glory, due.honor_lost)[0]
            said = part, words(due.deed.text)
            if same := by_amount.get((part, due.year, amount)):
                reworded.add(mark := same.pop().mark)
                self.found.pass_over(
                    due.deed.where,
                    f"It is entry {self.marks[mark][0]} in other words. `chronicle amend` changes those, and --force "
                    "takes the row as another deed",
                )
            elif was := by_words.get((*said, "year", due.year)) or by_words.get((*said, "amount", amount)):
                self.found.object_to(
                    due.deed.where,
                    f"This deed is entry {was.entry}, with {was.amount:,} in {was.year}, but the row has {amount:,} "
                    f"in {due.year}. Amend or strike that entry first, or add --force if this is another deed.",
                )
            else:
                new.append(due)
        if left := sorted({known.entry for known in gone if not known.struck and known.mark not in reworded}):
            entries = ", ".join(map(str, left[:12])) + (f" and {len(left) - 12:,} more" if len(left) > 12 else "")
            self.found.assume("", f"What {self.name} has from rows that are no longer in the file stands: {entries}")
        return new

    def _refuse_other_measure(self, cells: list[Due]) -> None:
        measure, _, _ = cells[0].mark.partition(":")
        other = "awards" if measure == "totals" else "totals"
        if not self.forced and sum(due.mark.replace(measure, other) in self.marks for due in cells) > 1:
            self.found.object_to(
                "", f"These numbers were imported with --{other}. If that was wrong, `chronicle undo` takes it back."
            )

    def _by_year(self, cells: list[Due], prologue: bool) -> Counter[int]:
        """The Glory that the chronicle has. A cell that the Gamemaster struck or amended counts as it was imported."""
        own = {due.mark for due in cells}
        glory: Counter[int] = Counter()
        for known in self.known:
            counts = not known.amendment if known.mark in own else not known.struck
            if known.part == "glory" and known.prologue == prologue and counts:
                glory[known.year] += known.amount
        return glory

    def _awards(self, cells: list[Due]) -> None:
        """A cell is all the Glory of its year, so it adds only what the chronicle lacks."""
        has = self._by_year(cells, True) + self._by_year(cells, False)
        here, given = has.copy(), Counter[int]()
        for due in cells:
            given[due.year] += due.glory
        for due in sorted(cells, key=lambda due: due.mark not in self.marks):
            covered = min(has[due.year], due.glory)
            has[due.year] -= covered
            due.glory -= covered
            if due.mark in self.marks:
                continue
            if here[due.year] > given[due.year]:
                self.found.assume(
                    due.deed.where,
                    f"The chronicle's {here[due.year]:,} for {self.name} in {due.year} stands. "
                    f"The file has only {given[due.year]:,}",
                )
            elif covered:
                self.found.assume(
                    due.deed.where,
                    f"{due.deed.glory:,} for {self.name} in {due.year} includes the {covered:,} in the chronicle",
                )

    def _totals(self, cells: list[Due]) -> None:
        """Each adds what the chronicle lacks by then, but never so much that a later total would be passed."""
        cells.sort(key=lambda due: (due.year, due.glory))
        for one, later in pairwise(cells):
            if later.glory < one.glory:
                self.found.object_to(
                    later.deed.where,
                    f"The total of {self.name} falls from {one.glory:,} in {one.year} to {later.glory:,} in "
                    f"{later.year}, and Glory only grows. Mend it, or give --awards if these are not running totals.",
                )
                return
        before, since = self._by_year(cells, True), self._by_year(cells, False)
        early, late = [due for due in cells if due.prologue], [due for due in cells if not due.prologue]
        room = {due.mark: due.glory - _upto(since, due.year) for due in late}
        lacking = [due.glory - _upto(before, due.year) for due in early]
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

    def _share(self, cells: list[Due], lacking: list[int]) -> int:
        added = 0
        for due, most in zip(cells, list(accumulate(reversed(lacking), min))[::-1], strict=False):
            due.glory = 0 if due.mark in self.marks else max(most - added, 0)
            added += due.glory
        return added


def _upto(glory: Counter[int], year: int) -> int:
    return sum(amount for won, amount in glory.items() if won <= year)
