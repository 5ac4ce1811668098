"""A life, told from the chronicle alone.

`gathering` walks the history once, and `sifting` turns its events into facts. `choosing` keeps those that there is
room for, `episodes` words them, `summing` sums up the rest, and `chapters` arranges them. The phrases are in `data`.
"""

from collections.abc import Iterable

from projections.reading import Reading
from projections.saga.gathering import Gathering
from projections.saga.story import Saga
from projections.saga.telling import tell


def sagas(reading: Reading, whos: Iterable[int]) -> list[Saga]:
    """The Gamemaster's version, unless the reading is the players'. Whoever has not joined by then has none."""
    whos = list(whos)
    gathering = Gathering(whos)
    gathering.walk(reading)
    return tell(gathering, whos)
