"""Folds the campaign in FILE from nothing."""

import sys
from pathlib import Path

from chronicle.engine import history
from chronicle.engine.fold import fold
from chronicle.engine.state import Campaign
from chronicle.storage.store import Store

if __name__ == "__main__":
    print(fold(Campaign(), history.effective(Store(Path(sys.argv[1])))).year)
