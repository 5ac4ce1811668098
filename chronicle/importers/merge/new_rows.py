"""Which of a knight's rows are new. No Glory is counted twice, and no row is dropped without a word."""

from difflib import SequenceMatcher

from chronicle.importers.doubts import Need
from chronicle.importers.findings import Findings, quoted
from chronicle.importers.merge.grid_sums import GridSums
from chronicle.importers.merge.imported_before import ImportedBefore, RecordedDeed, parts_of
from chronicle.importers.merge.pending_rows import OPENING, PendingRow
from chronicle.names import words
from chronicle.pendragon.person import Person
from chronicle.refusal import Option

_MOST_COMPARED = 50  # of the deeds with one year
_PASSIVE = {"annual", "passive", "yearly"}
_GRID = ("awards", "totals")
_FORCE = (Option("force"),)


class NewRows:
    """For one knight. `shared` are the earlier imports that the file has rows of, by their batches."""

    def __init__(self, knight: Person | None, earlier: ImportedBefore, shared: set[int], found: Findings) -> None:
        self.knight, self.marks, self.shared, self.found = knight, earlier.marks, shared, found
        self.name = knight.name if knight else "nobody"
        self.known = list(earlier.known.get(knight.id if knight else 0, ()))
        self.by_mark: dict[str, list[RecordedDeed]] = {}
        for known in self.known:
            self.by_mark.setdefault(known.mark, []).append(known)
        self.again = 0  # rows that were imported before
        self.to_seal: list[RecordedDeed] = []  # entries whose rows have been marked secret since

    def new(self, rows: list[PendingRow]) -> list[PendingRow]:
        self._mind_repeats(rows)
        self.again = sum(row.mark in self.marks for row in rows)
        for row in rows:
            self._mind_secret(row, self.by_mark.get(row.mark, []))
        taken = self._deeds([row for row in rows if row.deed.measure == "deed"], {row.mark for row in rows})
        self._count(taken)
        for measure in _GRID:
            if cells := [row for row in rows if row.deed.measure == measure]:
                GridSums(self.knight, self.known, self.marks, self.found).reduce(cells)
                cells = [row for row in cells if row.mark not in self.marks and (row.glory or row.deed.text)]
                self._count(cells)
                taken += cells
        return sorted(taken, key=lambda row: row.year)

    def _ask(self, row: PendingRow, what: object, question: str, choices: dict[str, str], need: Need) -> str:
        """The first choice is the usual one. --force says that it is another deed."""
        given = "another" if self.found.hints.forced and need == "needed" and "another" in choices else ""
        about, usual = (row.mark, what), next(iter(choices))
        return self.found.decide(
            "deed", about, row.deed.where, question, choices, usual, need, given, _FORCE if "another" in choices else ()
        )

    def _mind_repeats(self, rows: list[PendingRow]) -> None:
        """Two evenings may each have a feast. A file that has all the rows of another is that file, grown."""
        marks = {row.mark for row in rows}
        lacking = {known.file for known in self.known if known.mark.startswith("deed") and known.mark not in marks}
        for row in rows:
            first = next(iter(self.by_mark.get(row.mark, ())), None)
            if first and first.file not in ("", row.file) and first.file in lacking and row.deed.measure == "deed":
                question = (
                    f"{quoted(row.deed.text)} came from another file too, as entry {first.entry}. Is it that deed?"
                )
                choices = {"same": "it is the same deed", "another": "it happened again"}
                if self._ask(row, row.file, question, choices, "offered") == "another":
                    row.mark += f":{row.file.partition(':')[2]}"
                else:
                    self.found.leave(row.deed.where, f"It is taken to be entry {first.entry}, from another file")

    def _mind_secret(self, row: PendingRow, entries: list[RecordedDeed]) -> None:
        """A row may be marked secret after the players have been shown its deed."""
        if row.deed.secret and (public := [known for known in entries if not (known.secret or known.struck)]):
            question = (
                f"It is marked secret, but players can see it already, as entry {public[0].entry}. What is to be done?"
            )
            hide = "strike that line of the prologue" if public[0].prologue else "seal that entry"
            choices = {"seal": hide, "public": "leave it public"}
            was_allowed = self.found.answer_to("secret", row.mark) == "public"  # as it went into a prologue
            if was_allowed or self._ask(row, "secret", question, choices, "needed") == "public":
                self.found.take_back_sealing(row.deed.where)
            else:
                self.to_seal += public

    def _count(self, rows: list[PendingRow]) -> None:
        self.known += [RecordedDeed("glory", row.year, row.glory, "", row.prologue) for row in rows if row.glory]

    def _deeds(self, rows: list[PendingRow], marks: set[str]) -> list[PendingRow]:
        kept = {known.identity for known in self.known if known.mark in marks}
        others = [known for known in self.known if known.identity not in kept]
        alike: dict[tuple[object, ...], list[RecordedDeed]] = {}
        for known in others:
            if not known.struck and not known.mark.startswith(_GRID):
                alike.setdefault((known.part, known.year, known.amount), []).append(known)
        matched: set[int] = set()
        fresh = [row for row in rows if row.mark not in self.marks and not self._recorded(row, alike, matched)]
        files = {row.file for row in rows}
        latest = {(known.identity, known.part): known for known in others if known.identity not in matched}
        gone = [known for known in latest.values() if known.mark.startswith("deed") and self._is_of(known, files)]
        # The Gamemaster is not asked twice about one entry that has gone.
        settled = {
            row.year: self.marks[row.mark][1]
            for row in rows
            if gone and row.mark in self.marks and self._was_asked(row) == "another"
        }
        gone = [known for known in gone if known.batch >= settled.get(known.year, 0)]
        fresh = self._unedited(fresh, gone, is_edit=any(row.mark in self.marks for row in rows)) if gone else fresh
        standing = [known for known in others if known.part == "glory" and not known.struck]
        worded = {(known.year, words(known.text)): known for known in standing if known.identity not in matched}
        grids = [known for known in standing if known.mark.startswith(_GRID)]
        passive = {known.year: known for known in standing if known.passive}
        for row in fresh:
            if row.glory and not row.replaces and not row.settled:
                self._point_out(row, worded.get((row.year, words(row.deed.text))), alike)
        return [row for row in fresh if row.replaces or not row.glory or not self._counts_twice(row, grids, passive)]

    def _was_asked(self, row: PendingRow) -> str:
        return self.found.answer_to("deed", (row.mark, "edited"))

    def _is_of(self, known: RecordedDeed, files: set[str]) -> bool:
        """Whether it came from this file. Where either has no name, a row in common shows that."""
        if known.file and "" not in files:
            return known.file in files
        return self.marks[known.mark][1] in self.shared

    def _point_out(
        self, row: PendingRow, told: RecordedDeed | None, alike: dict[tuple[object, ...], list[RecordedDeed]]
    ) -> None:
        if told and told.text and told.amount != row.glory:
            gives = f"has the same words and year, but gives {self.name} {told.amount:,} Glory and not {row.glory:,}"
            self.found.assume(row.deed.where, f"It is another deed than entry {told.entry}, which {gives}")
        elif same := alike.get(("glory", row.year, row.glory)):
            gives = f"also gives {self.name} {row.glory:,} Glory in {row.year}"
            self.found.assume(row.deed.where, f"It is another deed than entry {same[0].entry}, which {gives}")

    def _counts_twice(self, row: PendingRow, grids: list[RecordedDeed], passive: dict[int, RecordedDeed]) -> bool:
        covering = (k for k in grids if k.year == row.year or (k.year > row.year and k.mark.startswith("totals")))
        said = set(words(row.deed.text))
        is_passive = not row.prologue and (row.deed.passive or bool(said & _PASSIVE and said <= _PASSIVE | {"glory"}))
        if grid := next(covering, None):
            cause = f"The Glory of {self.name} for {row.year} came from a grid, in entry {grid.entry}"
        elif is_passive and row.year in passive:
            cause = f"The Winter of {row.year} gave {self.name} Passive Glory, in entry {passive[row.year].entry}"
        elif is_passive:
            self.found.assume(
                row.deed.where, f"It comes on top of any Passive Glory that the Winter of {row.year} gives"
            )
            return False
        else:
            return False
        choices = {"leave": "leave the row out", "another": "it is more Glory than that"}
        if (
            self._ask(row, "twice", f"{cause}, and would count twice. What is to be done?", choices, "needed")
            == "leave"
        ):
            self.found.leave(row.deed.where, cause)
            return True
        return False

    def _recorded(
        self, row: PendingRow, alike: dict[tuple[object, ...], list[RecordedDeed]], matched: set[int]
    ) -> bool:
        """Whether the chronicle has the deed from elsewhere: typed at the table, or from another file."""
        said, knight = words(row.deed.text), self.knight
        if knight and said in OPENING and row.glory == knight.opening_glory - knight.prologue_glory:
            self.found.pass_over(row.deed.where, f"It is the opening Glory of {self.name}")
            return True
        parts = parts_of(row.glory, row.honor_lost)
        for part, amount in list(parts) if row.mark.count(":") < 3 else ():  # a fourth part says that it happened again
            candidates = alike.get((part, row.year, amount), [])
            for known in candidates[:_MOST_COMPARED]:
                told = words(known.text)
                is_cut_short = amount and said[: len(told)] == told[: len(said)] and not known.mark
                if said == told or is_cut_short:
                    candidates.remove(known)
                    parts.remove((part, amount))
                    matched.add(known.identity)
                    self.found.pass_over(row.deed.where, f"The chronicle has it already, as entry {known.entry}")
                    self._mind_secret(row, [known])
                    break
        row.glory, row.honor_lost = dict(parts).get("glory", 0), dict(parts).get("honor", 0)
        return not parts

    def _unedited(self, fresh: list[PendingRow], gone: list[RecordedDeed], is_edit: bool) -> list[PendingRow]:
        """A row that stands where one imported before has gone may be that row, edited."""
        by_year: dict[int, list[RecordedDeed]] = {}
        by_words: dict[object, list[RecordedDeed]] = {}
        for known in gone:
            by_year.setdefault(known.year, []).append(known)
            by_words.setdefault((words(known.text), known.amount), []).append(known)
        new, used = [], set[str]()
        # The rows that have an answer, and then those most like a gone one, have the first claim to it.
        ranked = {
            row.mark: max((_likeness(row, k) for k in by_year.get(row.year, ())[:_MOST_COMPARED]), default=0)
            for row in fresh
        }
        for row in sorted(fresh, key=lambda row: (self._was_asked(row) in ("", "another"), -ranked[row.mark])):
            amount = parts_of(row.glory, row.honor_lost)[0][1]
            near = [*by_year.get(row.year, ())[:_MOST_COMPARED], *by_words.get((words(row.deed.text), amount), ())[:1]]
            was = max((k for k in near if k.mark not in used), key=lambda known: _likeness(row, known), default=None)
            if was is None or _likeness(row, was) < (0 if is_edit else 0.6):
                new.append(row)
                continue
            answer = self._ask_if_edited(row, was)
            row.settled = True
            if answer != "another":
                used.add(was.mark)
            if answer == "leave":
                self.found.pass_over(row.deed.where, f"It is entry {was.entry}, which stays as it is")
            else:
                new.append(row)
        if left := sorted({known.entry for known in gone if not known.struck and known.mark not in used}):
            entries = ", ".join(map(str, left[:12])) + (f" and {len(left) - 12:,} more" if len(left) > 12 else "")
            self.found.assume("", f"What {self.name} has from rows that are no longer in the file stands: {entries}")
        order = {row.mark: place for place, row in enumerate(fresh)}
        return sorted(new, key=lambda row: order[row.mark])

    def _ask_if_edited(self, row: PendingRow, was: RecordedDeed) -> str:
        entries = [known for known in self.by_mark[was.mark] if not known.struck]
        parts = [part for part, _ in parts_of(row.glory, row.honor_lost)]
        choices = {"leave": "it is that deed: leave the entry as it is", "another": "it is another deed"}
        is_sealable = not (row.deed.secret and was.prologue)
        if was.year == row.year and parts == [known.part for known in entries] and is_sealable:
            choices = {"amend": "it is that deed: amend the entry to match"} | choices
        had = f"{quoted(was.text)} of {was.year}" + (f", for {was.amount:,}" if was.amount else "")
        question = f"The file no longer has entry {was.entry}, {had}. Is {quoted(row.deed.text)} that deed, edited?"
        answer = self._ask(row, "edited", question, choices, "needed")
        if answer == "amend":
            row.replaces = list(dict.fromkeys(known.entry for known in entries))
            row.prologue = was.prologue
        elif answer == "leave":
            self._mind_secret(row, entries)
        return answer


def _likeness(row: PendingRow, known: RecordedDeed) -> float:
    part, amount = parts_of(row.glory, row.honor_lost)[0]
    likeness = SequenceMatcher(None, row.deed.text[:200].casefold(), known.text[:200].casefold()).ratio()
    return likeness + 1 if (part, amount) == (known.part, known.amount) else likeness
