"""The final sheet, as tables that every format can set."""

from chronicle.engine.state import Campaign, Character
from chronicle.pendragon.derived import rank
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import PAIRS
from chronicle.pendragon.vocabulary import value_text
from projections.saga.story import Saga, Standing, Table
from projections.sheets import sheet_of


def sheet(campaign: Campaign, person: Character) -> list[Table]:
    if not isinstance(person, Person):
        facts = sheet_of(person).facts(campaign, person)
        return [Table("Particulars", [(name, str(value)) for name, value in facts.items() if value])]
    particulars = {
        "Born": str(person.born or ""),
        "Died": str(person.died or ""),
        "Station": person.station.capitalize(),
        "Titles": ", ".join(person.titles),
        "Religion": person.religion,
        "Glory": f"{person.glory:,}, {rank(campaign, person.glory)}" * person.noble,
        "Ideals": ", ".join(sorted(person.ideals)),
        "Afflictions": ", ".join(sorted(person.afflictions)),
    }
    pairs: list[tuple[str, ...]] = [
        (left, value_text(person.value(left)), value_text(person.value(right)), right) for left, right in PAIRS.items()
    ]
    tables = [
        Table("Particulars", [(name, value) for name, value in particulars.items() if value]),
        Table("Characteristics", [(name, str(value)) for name, value in person.stats.characteristics.items()]),
        Table("Traits", pairs * bool(person.stats.traits)),
        Table("Passions", _strongest_first(person.stats.passions)),
        Table("Directed Traits and Obsessions", [(name, f"+{value}") for name, value in person.stats.directed.items()]),
        Table("Skills", _strongest_first({name: value for name, value in person.stats.skills.items() if value})),
    ]
    return [table for table in tables if table.rows]


def _strongest_first(values: dict[str, int]) -> list[tuple[str, ...]]:
    return [(name, value_text(values[name])) for name in sorted(values, key=lambda name: (-values[name], name))]


def course_table(saga: Saga) -> list[tuple[str, ...]]:
    """A heading, and a row for each year's end. Honor that fell lower within the year shows how low."""

    def honor(year: Standing) -> str:
        dipped = year.lowest_honor is not None and year.lowest_honor != year.honor
        return "" if year.honor is None else f"{year.honor} (low {year.lowest_honor})" if dipped else str(year.honor)

    columns = [
        ["Year", *(str(year.year) for year in saga.course)],
        [saga.renown, *("" if year.glory is None else f"{year.glory:,}" for year in saga.course)],
        ["Honor", *map(honor, saga.course)],
    ]
    columns = [column for column in columns if any(column[1:])]
    return list(zip(*columns, strict=True)) if len(columns) > 1 else []
