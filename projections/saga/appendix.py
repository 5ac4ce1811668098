"""The final sheet, as tables that every format can set."""

from chronicle.engine.state import Campaign, Character
from projections.saga.story import Saga, Standing, Table
from projections.views.sheet import sheet_of
from projections.views.sheet.model import Section


def sheet(campaign: Campaign, person: Character) -> list[Table]:
    whole = sheet_of(campaign, person)
    tables = [Table(each.title, _rows(each)) for each in whole.sections if each.title not in ("Courts", "Ideals")]
    if whole.conditions:
        tables[0].rows.append(("Now", "; ".join(whole.conditions)))
    return tables


def _rows(section: Section) -> list[tuple[str, ...]]:
    facts = section.facts
    if section.style == "pairs":
        return [
            (left.name, left.text, right.text, right.name) for left, right in zip(facts[::2], facts[1::2], strict=True)
        ]
    if section.style == "particulars":
        return [(fact.name, f"{fact.text} ({fact.note})" if fact.note else fact.text) for fact in facts]
    return [(fact.name, fact.text) for fact in facts]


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
