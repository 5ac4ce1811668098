"""The final sheet and the course of the years, as tables that every format can set."""

from projections.saga.story import Saga, Standing
from projections.views.sheet.model import Section

Rows = list[tuple[str, ...]]


def sheet_tables(saga: Saga) -> list[tuple[str, Rows]]:
    """Each with its title."""
    tables = [(each.title, _rows(each)) for each in saga.sheet.sections if each.title not in ("Courts", "Ideals")]
    if saga.sheet.conditions:
        tables[0][1].append(("Now", "; ".join(saga.sheet.conditions)))
    return tables


def _rows(section: Section) -> Rows:
    facts = section.facts
    if section.style == "pairs":
        return [
            (left.name, left.text, right.text, right.name) for left, right in zip(facts[::2], facts[1::2], strict=True)
        ]
    if section.style == "particulars":
        return [(fact.name, f"{fact.text} ({fact.note})" if fact.note else fact.text) for fact in facts]
    return [(fact.name, fact.text) for fact in facts]


def course_table(saga: Saga) -> Rows:
    """A heading, and a row for each year's end. Honor that fell lower within the year shows how low."""

    def honor(year: Standing) -> str:
        low = "" if year.lowest_honor is None else f" (low {year.lowest_honor})"
        return "" if year.honor is None else f"{year.honor}{low}"

    columns = [
        ["Year", *(str(year.year) for year in saga.course)],
        [saga.renown, *("" if year.glory is None else f"{year.glory:,}" for year in saga.course)],
        ["Honor", *map(honor, saga.course)],
    ]
    columns = [column for column in columns if any(column[1:])]
    return list(zip(*columns, strict=True)) if len(columns) > 1 else []
