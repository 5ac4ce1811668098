"""How much one import takes. A campaign of eighty years has a few thousand rows."""

from chronicle.refusal import Refusal

LARGEST_FILE = 16 * 2**20
LARGEST_UNPACKED = 64 * 2**20
LARGEST_STAT_BLOCKS = 2 * 2**20
MOST_FILES = 200
MOST_ROWS = 50_000  # also of deeds, and of lines of text
MOST_COLUMNS = 500
MOST_CELLS = 1_000_000
MOST_PEOPLE = 2_000
MOST_STATISTICS = 500  # on one sheet


class TooMuch(Refusal):
    """Ends the reading at once, where any other refusal is noted and the reading goes on."""


def within(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise TooMuch(f"The file is past the limit of {limit:,} {what}. Split it, or check that it is the right file.")
