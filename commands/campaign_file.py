"""Which file is the campaign, and that file while it is open."""

from pathlib import Path
from typing import Self

from chronicle.refusal import Command, Refusal
from chronicle.storage.store import Store


class CampaignFile:
    """For one thread. With no name, it is the one *.chronicle in this folder."""

    def __init__(self, named: Path | None = None) -> None:
        self.named = named
        self._store: Store | None = None

    @property
    def new_path(self) -> Path:
        """Where a command that makes a campaign puts it."""
        return self.named or Path("campaign.chronicle")

    @property
    def path(self) -> Path:
        if self.named is None:
            found = campaigns_here()
            if not found:
                raise Refusal(
                    "There is no campaign in this folder.", "Start one with ", Command("init"), ", or name one with -c."
                )
            if len(found) > 1:
                raise Refusal(
                    f"This folder has several campaigns: {', '.join(map(str, found))}.", "Name one with -c FILE."
                )
            self.named = found[0]
        return self.named

    @property
    def store(self) -> Store:
        """As it was when it was opened, with what has been written through it."""
        if self._store is None:
            self._store = Store(self.path)
        return self._store

    def close(self) -> None:
        """The next use opens whatever file then has the name."""
        if self._store:
            self._store.close()
            self._store = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def campaigns_here(named: Path | None = None) -> list[Path]:
    """Those in this folder; or the one that is named, if it exists."""
    if named:
        return [named] if named.exists() else []
    return sorted(path for path in Path().glob("[!.]*.chronicle") if path.is_file())
