"""Copies beside a campaign that have gone their own way, as a synced folder leaves after a conflict."""

from bisect import bisect_left
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from chronicle.refusal import Refusal
from chronicle.storage.files import is_campaign
from chronicle.storage.store import Store


class Rival(NamedTuple):
    path: Path
    shared: int  # the last entry that the two have in common
    theirs: int  # how many follow it there, and here
    ours: int

    def __str__(self) -> str:
        return (
            f"{self.path.name} is a copy of this campaign that differs from it after entry {self.shared:,}. "
            f"Entries since then: {self.theirs:,} in the copy, and {self.ours:,} here. Compare the two with `log`, "
            "record here what is missing, and then move the copy away."
        )


def rivals(campaign: Store) -> list[Rival]:
    """Only files with a name like the campaign's are opened, as on a synced drive that would fetch them."""
    path, found = campaign.path, []
    with suppress(OSError):
        for other in sorted(path.parent.iterdir()):
            alike = other.suffix == path.suffix or other.name.startswith(path.stem)
            if alike and not other.name.startswith(".") and is_campaign(other) and not other.samefile(path):
                with suppress(Refusal), closing(Store(other)) as copy:
                    shared = _shared(campaign, copy)
                    if 0 < shared < copy.head:
                        found.append(Rival(other, shared, copy.head - shared, campaign.head - shared))
    return found


def _shared(ours: Store, theirs: Store) -> int:
    numbers = range(1, min(ours.head, theirs.head) + 1)
    return bisect_left(numbers, True, key=lambda number: ours.hash_at(number) != theirs.hash_at(number))
