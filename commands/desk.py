"""What every command has to hand: the campaign, and the one way of writing to it."""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import click

from chronicle.dice import Dice, Source
from chronicle.refusal import Refusal
from chronicle.scribe import Scribe
from chronicle.store import Overtaken, Store
from commands.console import interactive
from commands.luck import dice_for
from events.base import Die

T = TypeVar("T")
RACE_SECONDS = 120


class Amending(NamedTuple):
    entry: int
    why: str
    dry_run: bool
    as_json: bool


class Desk:
    def __init__(self, named: Path | None) -> None:
        self._named = named or (Path(name) if (name := os.environ.get("CHRONICLE_CAMPAIGN")) else None)
        self._store: Store | None = None
        self.scribe: Scribe | None = None  # while a command is writing; `run` holds it for all its lines
        self.amending: Amending | None = None  # while `amend` has the rest of its line read
        self.gather: Callable[[Any], None] | None = None  # while `run` takes what its lines answer
        self.weigh: Callable[[Any, Any], None] | None = None  # while `odds` takes the action, and records nothing
        self.ask_die: Source | None = None  # while the guided Winter takes the table's dice
        self.written = range(0)  # the entries of the last write
        self._prompts: set[str] = set()
        self._shown: dict[int, list[Die]] = {}
        self._afterwards: list[Callable[[], None]] = []

    @property
    def is_nested(self) -> bool:
        """Whether the command is a line of a script, or the body of an amendment."""
        return bool(self.scribe or self.amending)

    @property
    def new_path(self) -> Path:
        """Where a command that makes a campaign puts it."""
        return self._named or Path("campaign.chronicle")

    @property
    def path(self) -> Path:
        if self._named is None:
            found = sorted(path for path in Path().glob("*.chronicle") if path.is_file() and path.name[0] != ".")
            if not found:
                raise Refusal(
                    "There is no campaign in this folder. Start one with `chronicle init`, or name one with -c."
                )
            if len(found) > 1:
                raise Refusal(
                    f"This folder has several campaigns: {', '.join(map(str, found))}. Name one with -c FILE."
                )
            self._named = found[0]
        return self._named

    @property
    def store(self) -> Store:
        if self._store is None:
            self._store = Store(self.path)
        else:
            self._store.refresh()
        return self._store

    def close(self) -> None:
        if self._store:
            self._store.close()
            self._store = None

    def write(self, work: Callable[[Scribe], T], dry_run: bool = False) -> T:
        """Does the work as one transaction. One that loses a race is decided again, with the dice that it had."""
        if self.scribe:
            return work(self.scribe)
        deadline = time.monotonic() + RACE_SECONDS
        while True:
            self.scribe, self._afterwards = Scribe(self.store), []
            try:
                result = work(self.scribe)
                if not dry_run:
                    self.scribe.commit()
                    self.written = range(self.scribe.log.base + 1, self.scribe.log.head + 1)
                break
            except Overtaken:
                if time.monotonic() > deadline:
                    raise Refusal("Other commands kept writing first, so nothing was recorded. Try again.") from None
                time.sleep(os.urandom(1)[0] / 5000)
            finally:
                self.scribe = None
        self.forget_dice()
        for task in () if dry_run else self._afterwards:
            task()
        return result

    def once_stored(self, task: Callable[[], None]) -> None:
        """Does the task now; or, within a write, once and only if that is committed."""
        if not self.scribe:
            task()
        elif task not in self._afterwards:
            self._afterwards.append(task)

    def dice(self, given: Iterable[int] = ()) -> Dice:
        """For the next entries of the write that is under way."""
        assert self.scribe
        log = self.scribe.log
        return dice_for(given, lambda: log.head + 1, self._shown.setdefault(log.head - log.base, []), self.ask_die)

    def forget_dice(self) -> None:
        """Until this, another try at the same command has the same dice."""
        self._shown = {}

    @contextmanager
    def prompting(self, command: str, way_on: str) -> Iterator[None]:
        """For a command that is a conversation. `way_on` says what serves in its place where nobody can answer."""
        if self.is_nested or self.weigh:
            raise Refusal(f"`{command}` asks questions, so it has no place in a script or another command. {way_on}")
        if not interactive():
            raise Refusal(f"`chronicle {command}` asks questions, so it needs a terminal. {way_on}")
        if command in self._prompts:
            raise Refusal(f"You are in `{command}` already. Go on, or leave it with quit.")
        self._prompts.add(command)
        try:
            yield
        finally:
            self._prompts.remove(command)

    def perform(self, words: list[str]) -> None:
        """Carries out a command, as if it had been typed after the program's name."""
        root = click.get_current_context().find_root()
        assert isinstance(root.command, click.Group)
        _, command, rest = root.command.resolve_command(root, words)
        assert command
        with command.make_context(command.name, rest, parent=root, obj=self) as context:
            command.invoke(context)


def desk() -> Desk:
    found: Desk = click.get_current_context().obj
    return found
