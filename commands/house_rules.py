"""House rules."""

import click

from chronicle.names import find
from chronicle.pendragon.house_rules import HOUSE_RULES, number
from chronicle.refusal import Refusal
from commands import options
from commands.console import page, say_json
from commands.options import How, example, recording
from commands.params import Number
from commands.recording import record
from commands.viewing import read
from events.campaign import ChangeHouseRule
from projections.layout import table


@click.command("house-rule", epilog=example("house-rule", "house-rule court-limit 50"))
@click.argument("name", required=False)
@click.argument("value", required=False)
@options.at_year
@options.at_entry
@recording()
def house_rule(name: str | None, value: str | None, entry: int | None, how: How) -> None:
    """List the numbers that a table may change, or change one.

    The change holds from now on. Earlier years stand as they were played.
    """
    names = [find(name, HOUSE_RULES, "house rule", "`chronicle house-rule` lists them.")] if name else list(HOUSE_RULES)
    if value is not None:
        if how.year or entry:
            raise Refusal("A house rule holds from now on. Leave out --year and --entry, which are for the list.")
        amount = Number(-(10**9), 10**9).convert({"on": "1", "off": "0"}.get(value.lower(), value), None, None)
        record(how, lambda _: ChangeHouseRule(names[0], amount))
        return
    campaign = read(how.year, entry).state
    rows = [(key, number(campaign, key), HOUSE_RULES[key]) for key in names]
    if how.as_json:
        say_json({"house_rules": [{"name": key, "value": now, **rule._asdict()} for key, now, rule in rows]})
    else:
        cells = [
            (key, f"{now:,}", rule.meaning + f" (by the book, {rule.default:,})" * (now != rule.default))
            for key, now, rule in rows
        ]
        page(table(("House rule", "Now", ""), cells, numeric=[1]))
