"""The Gamemaster's own tables."""

from projections.render.layout import table, wrap
from projections.views.own_tables import HEADINGS, TableView


def list_lines(views: list[TableView]) -> list[str]:
    if not views:
        return wrap("You have added no tables. `chronicle table example` shows one to copy.")
    cells = ((each.dice, str(len(each.rows)), "every Winter" if each.winter else "", each.name) for each in views)
    return table(("Dice", "Rows", "Rolled", "Table"), cells, numeric=(1,))


def lines(view: TableView) -> list[str]:
    def told(row: tuple[str, ...]) -> str:
        names = (*HEADINGS[1:3], "Honor lost", HEADINGS[4])
        effects = "; ".join(f"{name} {cell}" for name, cell in zip(names, row[2:], strict=True) if cell)
        return f"{row[1]} ({effects})".strip() if effects else row[1]

    title = f"{view.name}, rolled for each knight every Winter" if view.winter else view.name
    return [*wrap(title), "", *table((view.dice, "Result"), ((row[0], told(row)) for row in view.rows))]
