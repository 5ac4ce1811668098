"""A player's own sheet or Glory record beside the chronicle, with the entries behind our numbers."""

from collections import Counter

from msgspec import Struct

from chronicle.importers.findings import Deed, FoundPerson
from chronicle.importers.merge.differences import FAITH, Value, differences, our_names
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import OPPOSITE
from projections.reading import Reading
from projections.views.why import Step, trace


class Traced(Struct):
    what: str
    theirs: Value
    ours: Value
    entries: list[Step]


class Comparison(Struct):
    knight: str
    differences: list[Traced] = []
    not_given: list[str] = []  # Statistics that we have, and their sheet does not


def of_sheet(reading: Reading, knight: Person, person: FoundPerson) -> Comparison:
    found = differences(knight, person)
    steps = trace(reading, knight.id, [each.what for each in found if each.what != FAITH]) if found else {}
    given = {name for stat in our_names(knight, person).values() for name in (stat, OPPOSITE.get(stat))}
    ours = [stat for stat in knight.stats.by_name() if stat not in OPPOSITE or stat in knight.stats.traits]
    return Comparison(
        knight.name,
        [Traced(*each, steps.get(each.what, [])) for each in found],
        [stat for stat in ours if stat not in given] if person.stats and not person.partial else [],
    )


def of_record(reading: Reading, knight: Person, deeds: list[Deed]) -> Comparison:
    """Year by year, over the years that their record covers."""
    steps = trace(reading, knight.id, ["Glory", "Honor"])
    comparison = Comparison(knight.name)
    won, lost, totals = Counter[int](), Counter[int](), dict[int, int]()
    for deed in deeds:
        year = deed.year or reading.state.year
        lost[year] += deed.honor_lost
        if deed.measure == "totals":
            totals[year] = max(totals.get(year, 0), deed.glory)
        elif deed.glory:
            won[year] += deed.glory
    by_year: dict[int, list[Step]] = {}
    for step in steps["Glory"]:
        by_year.setdefault(step.year, []).append(step)
    for year, total in sorted(totals.items()):
        upto = [each for won_in in by_year if won_in <= year for each in by_year[won_in]]
        comparison.differences.append(Traced(f"Glory by {year}", total, _gain(upto), by_year.get(year, upto[-1:])))
    for year in range(min(won, default=1), max(won, default=0) + 1):
        of_year = by_year.get(year, [])
        if _gain(of_year) != won[year]:  # a record of deeds need not list the opening Glory
            of_year = [step for step in of_year if step.entry != knight.entry]
        comparison.differences.append(Traced(f"Glory won in {year}", won[year], _gain(of_year), of_year))
    for year in sorted(year for year, amount in lost.items() if amount and year >= knight.joined):
        falls = [step for step in steps["Honor"] if step.year == year and _gain([step]) < 0]
        comparison.differences.append(Traced(f"Honor lost in {year}", lost[year], -_gain(falls), falls))
    comparison.differences = [each for each in comparison.differences if each.theirs != each.ours]
    return comparison


def _gain(steps: list[Step]) -> int:
    return sum(int(step.after or 0) - int(step.before or 0) for step in steps)
