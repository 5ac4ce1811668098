"""The sample campaign: the scripts in this folder, played through the real commands."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

import click

from chronicle.errantry.charts import OURS
from chronicle.scribe import Declaration
from commands.campaign import begin
from commands.desk import Desk
from commands.script import play_lines
from events.campaign import Begin

BEGINNING = Begin("The Beacon at Chalke", 496)
# The Pendragon lines give their dice. The other games' dice and charts are the program's, the same for everyone.
_SETTINGS = {"CHRONICLE_SEED": "Chalke", "CHRONICLE_TABLE_DICE": "0", "CHRONICLE_CHARTS": str(OURS)}


class _WithoutBackups(Desk):
    """The sample can always be played again, so its Winters leave no copies."""

    def once_stored(self, task: Callable[[], None]) -> None:
        pass


@contextmanager
def desk_for(path: Path) -> Iterator[Desk]:
    """Commands given at this desk go to `path`, whichever campaign the user has named."""
    outer = click.get_current_context()
    with closing(_WithoutBackups(path)) as office, click.Context(outer.command, parent=outer, obj=office):
        yield office


@contextmanager
def _own_settings() -> Iterator[None]:
    theirs = {name: os.environ[name] for name in _SETTINGS if name in os.environ}
    os.environ.update(_SETTINGS)
    try:
        yield
    finally:
        for name in _SETTINGS:
            del os.environ[name]
        os.environ.update(theirs)


def _run(office: Desk, text: str, name: str) -> None:
    office.write(lambda scribe: play_lines(text, name))


def play(path: Path) -> None:
    """Makes the campaign, a script to a transaction. If it is cut short, no part of it is left."""
    scripts = {file.name: file for file in files(__name__).iterdir() if file.name.endswith(".txt")}
    begin(path, Declaration(BEGINNING))
    try:
        with _own_settings(), desk_for(path) as office:
            office.gather = lambda answer: None
            for name in sorted(scripts):
                _run(office, scripts[name].read_text("utf-8"), name)
    except BaseException:
        path.unlink()
        raise
