"""The sample campaign: the scripts in this folder, played through the real commands."""

from importlib.resources import files
from pathlib import Path

from chronicle.engine.scribe import Declaration
from chronicle.errantry.charts import OURS
from commands.campaign_file import CampaignFile
from commands.definition import Request
from commands.execution import execute, succeeded
from commands.files.campaign import begin
from commands.job import Options
from events.campaign import Begin

BEGINNING = Begin("The Beacon at Chalke", 496)
# The Pendragon lines give their dice. The other games' dice and charts are the program's, the same for everyone.
# The sample can always be played again, so its Winters leave no backups.
OPTIONS = Options(seed="Chalke", charts=OURS, backups=False)


def play(path: Path) -> None:
    """Makes the campaign, a script to a transaction. If it is cut short, no part of it is left."""
    scripts = sorted(str(file) for file in files(__name__).iterdir() if file.name.endswith(".txt"))
    begin(path, Declaration(BEGINNING))
    try:
        with CampaignFile(path) as file:
            for script in scripts:
                succeeded(execute(file, Request("run", {"file": script, "quiet": True}), OPTIONS))
    except BaseException:
        path.unlink()
        raise
