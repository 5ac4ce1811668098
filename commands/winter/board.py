"""How far each knight is with the Winter."""

from commands import options
from commands.answers import Shown
from commands.definition import shows
from commands.job import Job
from projections.render.text.winter import board_lines
from projections.views.winter import board as view


@shows("winter board")
@options.at_year
def board(job: Job, year: int | None) -> Shown:
    """Show which steps each knight has taken, and which are left."""
    found = view.board(job.read(year))
    return Shown(found, lambda: board_lines(found))
