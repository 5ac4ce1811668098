"""Starting a campaign."""

from pathlib import Path

import click

from chronicle.engine.scribe import Declaration, Scribe
from chronicle.refusal import Option, Refusal
from chronicle.storage.store import Store, create
from commands import answers, options
from commands.answers import Recorded
from commands.definition import writes
from commands.files.writing import keep_from_players, name_of
from commands.job import Job
from commands.params import NAME, YEAR
from events.campaign import Begin


def begin(path: Path, declaration: Declaration) -> Recorded:
    made: list[Recorded] = []

    def fill(store: Store) -> None:
        scribe = Scribe(store)
        made.append(answers.of_moments(scribe.campaign, [scribe.record(declaration)]))
        scribe.commit()

    create(path, fill)
    return made[0]


@writes('init "The Knights of Salisbury" --year 485', extra=[options.as_json])
@click.argument("title", type=NAME)
@click.option("--year", type=YEAR, required=True, metavar="Y", help="The first year of play.")
def init(job: Job, title: str) -> Recorded:
    """Start a campaign, in a new file.

    The file is campaign.chronicle, unless -c or CHRONICLE_CAMPAIGN names another. Nothing is ever overwritten.
    """
    year = job.how.year or 0
    if job.amending:
        began = job.scribe.log.entry(1).action
        assert isinstance(began, Begin)
        if year != began.year:
            raise Refusal(
                f"Only the title can be amended: all else is dated from {began.year}.",
                "Give that ",
                Option("year"),
                ".",
            )
        job.how = options.How()
        return job.declare(lambda _: Begin(title, year, began.forked_from, began.copied))
    if job.is_nested or job.transaction.dry_run:
        raise Refusal("A script runs in a campaign that exists.", "Take `init` out of it, and give that command first.")
    path = job.file.new_path
    keep_from_players(path)
    answer = begin(path, Declaration(Begin(title, year)))
    answer.remarks += [f"The campaign is kept in {path}.", 'Next: chronicle knight add "Sir Bors" --set Sword=15']
    answer.more["file"] = name_of(path)
    return answer
