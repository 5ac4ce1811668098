"""A campaign as someone sees it: the Gamemaster or the players, at the end of a year or at an entry."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain, takewhile

from chronicle.engine import history
from chronicle.engine.fold import Moment, fold, watch
from chronicle.engine.log import Log
from chronicle.engine.screen import for_players
from chronicle.engine.state import C, Campaign, Named
from chronicle.refusal import Refusal
from events.entry import Entry
from events.kinds import Screen


class Reading:
    """There are two clocks: `year` asks what was true then, `entry` what the chronicle said then."""

    def __init__(self, log: Log, year: int | None = None, entry: int | None = None, players: bool = False) -> None:
        self.log, self.year, self.players = log, year, players
        self.upto = log.head if entry is None else log.entry(entry).number
        if year is not None and not self.latest.first_year <= year <= self.latest.year:
            span = f"from {self.latest.first_year} to {self.latest.year}"
            raise Refusal(f"The chronicle runs {span}, so it has no year {year}.", "Give one of its years.")

    @cached_property
    def latest(self) -> Campaign:
        """With no regard to `year` or to the players. It is never for showing."""
        return history.load(self.log, self.upto)[0]

    @cached_property
    def known(self) -> Campaign:
        """With no regard to `year`, but only what these readers know. Names are found in it."""
        if not self.players:
            return self.latest
        return self.state if self.year is None else self._other(None, players=True).state

    @cached_property
    def state(self) -> Campaign:
        if not self.players and self.year in (None, self.latest.year):
            return self.latest
        return fold(*self.since((self.year or self.latest.year) + 1))  # a year ends as the next one opens

    def entries(self) -> Iterator[Entry]:
        """The effective history, streamed."""
        return self._as_seen(history.effective(self.log, self.upto))

    def sifted(self, may_matter: Callable[[bytes], bool]) -> Iterator[Entry]:
        return self._as_seen(history.sifted(self.log, self.upto, may_matter))

    def since(self, year: int, in_winter: bool = False) -> tuple[Campaign, Iterator[Entry]]:
        """The state as that year began, or its Winter, and the entries from there on."""
        from chronicle.engine import year_starts

        start = year_starts.latest_by(self.log, self.upto, year, self.screen if self.players else None)
        campaign = year_starts.thawed(start.players if self.players else start.gamemasters)
        if self.players:
            campaign.secrets = {entry: each for entry, each in campaign.secrets.items() if entry not in self._sealed}
        entries = self._as_seen(start.entries)
        for entry in entries:
            if (entry.year, entry.winter) >= (year, in_winter):
                return campaign, chain([entry], entries)
            fold(campaign, (entry,))
        return campaign, entries

    @cached_property
    def screen(self) -> Screen:
        return self.latest.screen()

    def _as_seen(self, entries: Iterator[Entry]) -> Iterator[Entry]:
        if (year := self.year) is not None:
            entries = takewhile(lambda entry: entry.year <= year, entries)
        return for_players(entries, self._sealed, self.screen) if self.players else entries

    def walk(self) -> Iterator[tuple[Campaign, Moment]]:
        """Each entry with its effects, and the state just after it. That is one object, which goes on changing."""
        campaign = Campaign()
        for entry in self.entries():
            yield campaign, watch(campaign, entry)

    def find(self, name: str, kind: type[C]) -> C:
        """By any name that they have borne. It is for their id: `state` has them as they were."""
        if self.players and self.year is not None:
            with suppress(Refusal):  # where then and now agree, the players' today need not be folded
                if (then := self.state.find(name, kind)).id == self.latest.find(name, kind).id:
                    return then
        try:
            character = self.known.find(name, kind)
        except Refusal:
            if self.players or self.upto == self.log.head:
                raise
            # They may have joined, or been named so, since that entry.
            today = history.load(self.log)[0].find(name, kind)
            if today.id not in self.latest.people:
                raise Refusal(
                    f"{today.name} joined the chronicle in entry {today.entry}.", "Give that or a later one."
                ) from None
            character = self.latest.get(today.id, kind)
        if self.year is not None and character.joined > self.year and character.id not in self.state.people:
            raise Refusal(
                f"{character.name} joined the chronicle in {character.joined}.", "Give that year or a later one."
            )
        return character

    def find_any(self, name: str) -> Named:
        """As `find`, for a person, place, thing or thread."""
        try:
            found = self.known.find_any(name)
        except Refusal:
            if self.players or self.upto == self.log.head:
                raise
            found = history.load(self.log)[0].find_any(name)
        if found.id not in self.state.people and found.id not in self.state.things:
            raise Refusal(f"{found.name} was not in the chronicle yet.", "Give a later year or entry.")
        return found

    @cached_property
    def _sealed(self) -> set[int]:
        return set((self.latest if self.year is None else self._other(self.year, players=False).state).secrets)

    def _other(self, year: int | None, players: bool) -> "Reading":
        other = Reading(self.log, None, self.upto, players)
        other.latest, other.year = self.latest, year
        return other
