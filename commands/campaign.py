"""Starting a campaign."""

from pathlib import Path

import click

from chronicle.refusal import Refusal
from chronicle.scribe import Declaration, Scribe
from chronicle.store import Store, create
from commands import answers, options
from commands.answers import Answer
from commands.desk import desk
from commands.lookup import Lookup
from commands.options import How, example
from commands.output import keep_from_players
from commands.params import NAME, YEAR
from commands.recording import record
from events.campaign import Begin


def begin(path: Path, declaration: Declaration) -> Answer:
    made: list[Answer] = []

    def fill(store: Store) -> None:
        scribe = Scribe(store)
        made.append(answers.of_moments(scribe.campaign, [scribe.record(declaration)]))
        scribe.commit()

    create(path, fill)
    return made[0]


@click.command(epilog=example('init "The Knights of Salisbury" --year 485'))
@click.argument("title", type=NAME)
@click.option("--year", type=YEAR, required=True, metavar="Y", help="The first year of play.")
@options.as_json
def init(title: str, year: int, as_json: bool) -> None:
    """Start a campaign, in a new file.

    The file is campaign.chronicle, unless -c or CHRONICLE_CAMPAIGN names another. Nothing is ever overwritten.
    """
    if desk().amending:
        record(How(), lambda lookup: _retitled(lookup, title, year))
        return
    if desk().scribe:
        raise Refusal("A script runs in a campaign that exists. Take `init` out of it, and give that command first.")
    path = desk().new_path
    keep_from_players(path)
    answer = begin(path, Declaration(Begin(title, year)))
    answer.remarks += [f"The campaign is kept in {path}.", 'Next: chronicle knight add "Sir Bors" --set Sword=15']
    answer.more["file"] = str(path).encode(errors="replace").decode()
    answers.show(answer, as_json=as_json)


def _retitled(lookup: Lookup, title: str, year: int) -> Begin:
    began = desk().store.entry(1).action
    if not isinstance(began, Begin) or year != began.year:
        raise Refusal(
            f"Only the title can be amended: all else is dated from {lookup.today.first_year}. Give that --year."
        )
    return Begin(title, year, began.forked_from, began.copied)
