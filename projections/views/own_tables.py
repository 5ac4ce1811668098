"""The Gamemaster's own tables, as they are written."""

from msgspec import Struct

from chronicle.money import money_text
from chronicle.pendragon.own_tables.row_cells import reach
from events.base import Formula
from events.pendragon.tables import RollTable, TableRow

HEADINGS = ("Text", "Glory", "Money", "Honor", "Check")

EXAMPLE = """\
d20,Text,Glory,Money,Honor,Check
1,Fire takes the tithe barn,,-£1d3,,
2,Quarrels with the abbot over a boundary stone,,-120d,,Proud
3,Is found to have turned a pilgrim from the gate,,,1,Selfish
4 to 5,Wolves come down to the folds,,-60d,,Hunting
6 to 14,The snow lies deep and nothing stirs,,,,
15 to 16,Keeps open house for the twelve days,,-£1,,"Generous, Hospitality"
17 to 18,Judges a dispute between two millers,,60d,,Just
19,A harper makes a song of the summer's deeds,3d6,,,
20+,The plough turns up a pot of Roman silver,,£1d6,,
"""


class TableView(Struct):
    name: str
    dice: str
    winter: bool
    header: tuple[str, ...]
    rows: list[tuple[str, ...]]


def table_view(table: RollTable) -> TableView:
    """Its cells can be read again as they are. "4 to 7" is written out, as a spreadsheet takes 4-7 for a date."""
    rows: list[tuple[str, ...]] = []
    lowest = min(reach(table.dice)[0], table.rows[0].highest)
    for row in table.rows:
        rolls = str(lowest) if lowest == row.highest else f"{lowest} to {row.highest}"
        rows.append((rolls, row.text, str(row.glory or ""), _money(row), str(row.honor or ""), ", ".join(row.checks)))
        lowest = row.highest + 1
    return TableView(table.name, str(table.dice), table.winter, (str(table.dice), *HEADINGS), rows)


def _money(row: TableRow) -> str:
    if not row.money:
        return ""
    text = f"£{row.money}" if isinstance(row.money, Formula) else money_text(row.money)
    return f"-{text}" if row.costs else text
