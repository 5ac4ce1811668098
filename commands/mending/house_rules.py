"""House rules."""

import click

from chronicle.names import find
from chronicle.pendragon.house_rules import HOUSE_RULES, number
from chronicle.refusal import Command, Option, Refusal
from commands import options
from commands.answers import Recorded, Shown
from commands.definition import writes
from commands.job import Job
from commands.params import Number
from events.campaign import ChangeHouseRule
from projections.render.layout import table


@writes("house-rule", "house-rule court-limit 50", extra=options.of_recording(late=False))
@click.argument("name", required=False)
@click.argument("value", required=False)
@options.as_of
def house_rule(job: Job, name: str | None, value: str | None, entry: int | None) -> Recorded | Shown:
    """List the numbers that a table may change, or change one.

    The change holds from now on. Earlier years stand as they were played.
    """
    names = list(HOUSE_RULES)
    if name:
        names = [find(name, names, "house rule", Command("house-rule"), " lists them.")]
    if value is not None:
        if job.how.year or entry:
            raise Refusal(
                "A house rule holds from now on.",
                "Leave out ",
                Option("year"),
                " and ",
                Option("entry"),
                ", which are for the list.",
            )
        amount = Number(-(10**9), 10**9).convert({"on": "1", "off": "0"}.get(value.lower(), value), None, None)
        return job.declare(lambda _: ChangeHouseRule(names[0], amount))
    campaign = job.read(job.how.year, entry).state
    data, cells = [], []
    for key in names:
        now, rule = number(campaign, key), HOUSE_RULES[key]
        data.append({"name": key, "value": now, **rule._asdict()})
        meaning = rule.meaning
        if now != rule.default:
            meaning += f" (usually {rule.default:,})"
        cells.append((key, f"{now:,}", meaning))
    return Shown({"house_rules": data}, lambda: table(("House rule", "Now", ""), cells, numeric=[1]))
