"""Checked copies of a campaign, and the dated ones that each Winter leaves."""

import re
import time
from contextlib import closing, suppress
from pathlib import Path

from chronicle.engine import snapshot
from chronicle.refusal import Refusal
from chronicle.storage import files, store
from chronicle.storage.copies import Copy, check_chain, summary
from chronicle.storage.store import Store

KEPT = 5  # of the latest Winters; earlier ones thin out with age
_DAY = 24 * 3600
# 2024-03-09-213000-winter-508-9658aa19edb1.chronicle
_DATED = re.compile(r"(?P<when>[0-9-]{17})-winter-(?P<year>[0-9]+)-(?P<hash>[0-9a-f]{12})\.chronicle")


def backup(source: Path, path: Path) -> Copy:
    made = []

    def check(copied: Store) -> None:
        check_chain(copied)
        made.append(summary(copied))

    store.copy(source, path, check)
    return made[0]


def after_winter(campaign: Store) -> Path:
    """Old ones go only once the new one is checked, so a damaged campaign never costs a sound backup."""
    folder, today = files.backups_of(campaign.path), summary(campaign)
    path = folder / f"{files.now()}-winter-{today.year - 1}-{today.last_hash[:12]}.chronicle"
    try:
        folder.mkdir(exist_ok=True)
        backup(campaign.path, path)
        older = [found for file in folder.iterdir() if file != path and (found := _DATED.fullmatch(file.name))]
    except OSError as error:
        raise Refusal(f"The folder {folder} cannot be used: {error.strerror}.") from None
    ours = [found for found in older if _is_start_of(campaign, folder / found[0], found["hash"])]
    ours.sort(key=lambda found: found["when"])
    latest = {int(found["year"]): found[0] for found in ours} | {today.year - 1: path.name}
    kept = {latest[year] for year in snapshot.worth_keeping(list(latest), latest=KEPT)}
    with suppress(OSError):
        # A draft of a day ago is one whose command was killed.
        stale = [draft for draft in folder.glob(f"{files.DRAFTS}*") if draft.stat().st_mtime < time.time() - _DAY]
        for spare in [folder / found[0] for found in ours if found[0] not in kept] + stale:
            spare.unlink()
    return path


def _is_start_of(campaign: Store, path: Path, noted_hash: str) -> bool:
    """One with anything that the campaign lacks may be the only copy of that, and is never removed."""
    with suppress(Refusal), closing(Store(path)) as old:
        last = old.hash_at(old.head)
        return last.startswith(noted_hash) and last == campaign.hash_at(old.head)
    return False
