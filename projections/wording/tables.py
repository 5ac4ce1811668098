from chronicle.engine.fold import Happening
from chronicle.names import either
from events.base import Event
from events.pendragon.tables import DiceRolled, TableAdded, TableRemoved, TableRolled
from projections.wording import Namer


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case TableAdded(table=table):
            rows = "1 row" if len(table.rows) == 1 else f"{len(table.rows)} rows"
            when = ", rolled for each knight every Winter" if table.winter else ""
            return f"The table {table.name} is {'replaced' if event.replaces else 'added'}: {table.dice}, {rows}{when}"
        case TableRemoved():
            return f"The table {event.name} is put away"
        case TableRolled():
            rolled = f"{event.rolled}{event.mod:+}" if event.mod else str(event.rolled)
            line = f"rolls {rolled} on {event.table}" + (f": {event.text}" if event.text else "")
            return f"{line} (cannot have {either(event.passed_over)})" if event.passed_over else line
        case DiceRolled():
            rolled = f"{' + '.join(map(str, event.dice))} gives {event.total:,}"
            return f"{event.reason}: {rolled}" if event.reason else rolled
    return ""
