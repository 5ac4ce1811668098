"""Folds the campaign in FILE from nothing."""

import sys
from pathlib import Path

from chronicle import history
from chronicle.fold import fold
from chronicle.state import Campaign
from chronicle.store import Store

if __name__ == "__main__":
    print(fold(Campaign(), history.effective(Store(Path(sys.argv[1])))).year)
