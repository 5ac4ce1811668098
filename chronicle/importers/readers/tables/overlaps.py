"""Two tables of one file that give the same Glory, as an old copy of a tab does."""

from collections import Counter

from chronicle.importers.findings import Deed, Findings
from chronicle.names import untitled

_CHOICES = {"leave": "leave this one out", "instead": "leave the other out", "add": "they are different Glory"}


def settle(found: Findings) -> None:
    first_in: dict[tuple[object, ...], str] = {}
    shared: Counter[tuple[str, str]] = Counter()  # how much a table has in common with an earlier one
    example: dict[tuple[str, str], Deed] = {}
    for deed in found.deeds:
        if deed.glory and deed.table and (earlier := first_in.setdefault(_what(deed), deed.table)) != deed.table:
            # One deed may happen twice, but a year has just one sum.
            shared[deed.table, earlier] += 1 if deed.measure == "deed" else 2
            example.setdefault((deed.table, earlier), deed)
    left_out: set[str] = set()
    for (table, earlier), count in shared.items():
        if count > 1 and left_out.isdisjoint((table, earlier)):
            deed = example[table, earlier]
            whose = f" for {deed.knight}" if deed.knight else ""
            question = f"This table has Glory of {deed.year}{whose} that the one at {earlier} has too. Which counts?"
            about = "overlap", found.known_by, _what(deed)
            answer = found.decide("deed", about, table, question, _CHOICES, "leave", "needed")
            if answer != "add":
                left_out.add(table if answer == "leave" else earlier)
    for table in sorted(left_out):
        found.pass_over(table, "You left this table out")
    found.deeds = [deed for deed in found.deeds if deed.table not in left_out]


def _what(deed: Deed) -> tuple[object, ...]:
    """With no column of knights, the tab's name begins with one."""
    who = untitled(deed.knight) or untitled(next(filter(None, deed.captions), ""))[:1]
    return (who, deed.year, deed.text.casefold(), deed.glory) if deed.measure == "deed" else (who, deed.year)
