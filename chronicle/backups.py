"""Checked copies of a campaign, and the dated ones that each Winter leaves."""

import re
import time
from contextlib import closing, suppress
from pathlib import Path

from chronicle import store
from chronicle.copies import Copy, check_chain, summary
from chronicle.refusal import Refusal
from chronicle.store import Store

KEPT = 5
_DAY = 24 * 3600
_DATED = re.compile(r"(?P<when>[0-9-]{17})-winter-(?P<year>[0-9]+)-(?P<hash>[0-9a-f]{12})\.chronicle")


def backup(source: Path, path: Path) -> Copy:
    made = []

    def check(copied: Store) -> None:
        check_chain(copied)
        made.append(summary(copied))

    store.copy(source, path, check)
    return made[0]


def folder_of(campaign: Path) -> Path:
    return campaign.with_name(f"{campaign.name.removesuffix('.chronicle')}-backups")


def now() -> str:
    return time.strftime("%Y-%m-%d-%H%M%S")


def after_winter(campaign: Store) -> Path:
    """Old ones go only once the new one is checked, so a damaged campaign never costs a sound backup."""
    folder, today = folder_of(campaign.path), summary(campaign)
    path = folder / f"{now()}-winter-{today.year - 1}-{today.last_hash[:12]}.chronicle"
    try:
        folder.mkdir(exist_ok=True)
        backup(campaign.path, path)
        older = [found for file in folder.iterdir() if file != path and (found := _DATED.fullmatch(file.name))]
    except OSError as error:
        raise Refusal(f"The folder {folder} cannot be used: {error.strerror}.") from None
    older.sort(key=lambda found: (found["when"], int(found["year"])), reverse=True)
    ours = [folder / found[0] for found in older if _is_untouched(folder / found[0], found["hash"], campaign)]
    with suppress(OSError):
        # A draft of a day ago is one whose command was killed.
        stale = [draft for draft in folder.glob(f"{store.DRAFTS}*") if draft.stat().st_mtime < time.time() - _DAY]
        for spare in ours[KEPT - 1 :] + stale:
            spare.unlink()
    return path


def _is_untouched(path: Path, noted_hash: str, campaign: Store) -> bool:
    """One of another campaign, or one that somebody has played on in, is not ours to remove."""
    with suppress(Refusal), closing(Store(path)) as old:
        return old.hash_at(1) == campaign.hash_at(1) and old.hash_at(old.head).startswith(noted_hash)
    return False
