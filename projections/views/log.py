"""The log: entries in plain words, with filters."""

import re
from bisect import bisect_right
from collections.abc import Container, Iterator
from typing import NamedTuple

from chronicle import calendar
from chronicle.engine import history
from chronicle.engine.fold import Moment
from chronicle.engine.log import Log
from chronicle.names import begins, find, words
from chronicle.refusal import Command, Option, Refusal
from events.base import people_in
from events.entry import Entry
from events.kinds import EVENTS
from events.pendragon.knights import Renamed
from projections.reading import Reading
from projections.render.entries import phase_of, year_of
from projections.views.mentions import Mentions
from projections.wording import Namer, as_recorded, describe


class Line(NamedTuple):
    moment: Moment
    text: list[str]
    struck: bool
    date: str  # its heading

    @property
    def year(self) -> int:
        return year_of(self.moment.entry)


def kinds_named(text: str) -> set[type]:
    """The events whose name, or whose module's, has these words: "glory", "honor lost", "roll"."""
    labels = {
        kind: (re.sub("(?<=.)(?=[A-Z])", " ", kind.__name__), kind.__module__.rpartition(".")[2]) for kind in EVENTS
    }
    found = {k for k, (label, _) in labels.items() if begins(words(text), label) or words(text) == words(k.__name__)}
    if not found:
        topics = {"note", "scene", "check", "secret", *(topic for _, topic in labels.values())}
        topic = find(text, sorted(topics), "kind of entry")
        found = {kind for kind, (label, module) in labels.items() if module == topic or begins((topic,), label)}
    return found


def read(reading: Reading, struck: bool = False, who: int = 0, kind: str = "", grep: str = "") -> Iterator[Line]:
    """The effective history; or, with `struck`, every entry ever recorded, in order of number."""
    if struck and reading.players:
        raise Refusal("What has been struck is for the Gamemaster alone.", "Leave out ", Option("struck"), ".")
    wanted, needle = kinds_named(kind) if kind else None, " ".join(words(grep)) or grep
    names: dict[int, str] = {}
    mentions = Mentions(reading.known, who) if who else None

    def name(character: int) -> str:
        return names.get(character) or reading.known.name_of(character)

    for moment, is_struck, date in _everything(reading) if struck else _effective(reading):
        events = [*moment.entry.events, *(moment.revealed.events if moment.revealed else ())]
        for event in events:
            if sheet := getattr(event, "sheet", None):
                names[people_in(event)[0]] = sheet.name
        if not wanted or any(type(event) in wanted for event in events):
            concerned = not mentions or who in mentions.in_moment(moment)
            text = describe(moment, name) if concerned else []
            if text and (not grep or needle in " ".join(words.__wrapped__(" ".join(text))) or grep in " ".join(text)):
                yield Line(moment, text, is_struck, date)
        for event in events:
            if type(event) is Renamed:
                names[event.who] = event.name


def _effective(reading: Reading) -> Iterator[tuple[Moment, bool, str]]:
    for campaign, moment in reading.walk():
        by_day = campaign.counts_days and not campaign.winter and not moment.entry.late
        yield moment, False, calendar.date_text(campaign.clock) if by_day else phase_of(moment.entry)


def _everything(reading: Reading) -> Iterator[tuple[Moment, bool, str]]:
    order = history.order_of(reading.log, reading.upto)
    for entry in reading.log.entries(0, reading.upto):
        if reading.year is None or entry.year <= reading.year:
            yield Moment(entry, as_recorded(entry.events)), order.is_struck(entry), phase_of(entry)


class EntryFinder:
    """From a number, or from words that only one entry has. It reads the log once, however often a script asks."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._known = 0  # the last entry whose words it has
        self._words = bytearray()  # of every entry, a line each
        self._starts: list[int] = []
        self._numbers: list[int] = []

    def find(self, text: str, among: Container[int] | None, name: Namer) -> int:
        if digits := re.fullmatch(r"#?([0-9]{1,12})", text.strip()):
            return self._log.entry(int(digits[1])).number
        self._catch_up(name)
        found = [entry for entry in self._having(text) if among is None or entry.identity in among]
        if len(found) == 1:
            return found[0].number
        if not found and among is None:
            raise Refusal(f'No entry has the words "{text}".', Command("log"), " lists the entries.")
        if not found:
            raise Refusal(f'No sealed secret has the words "{text}".', Command("secrets"), " lists the secrets.")
        listed = (f"  #{entry.number} ({entry.year}) {_as_recorded(entry, name)[0][:70]}" for entry in found[-10:])
        raise Refusal("\n".join([f'{len(found)} entries have the words "{text}". Give the number of one:', *listed]))

    def _catch_up(self, name: Namer) -> None:
        if self._known:
            told = ((entry, _as_recorded(entry, name)) for entry in self._log.entries(self._known))
        else:
            told = ((line.moment.entry, line.text) for line in read(Reading(self._log)))
        for entry, text in told:
            self._starts.append(len(self._words))
            self._numbers.append(entry.number)
            self._words += " ".join(words.__wrapped__(" ".join(text))).encode() + b"\n"
        self._known = self._log.head

    def _having(self, text: str) -> list[Entry]:
        needle, numbers = " ".join(words(text)).encode(), set()
        at = self._words.find(needle) if needle else -1
        while at >= 0:
            numbers.add(self._numbers[bisect_right(self._starts, at) - 1])
            at = self._words.find(needle, at + 1)
        entries = [self._log.entry(number) for number in sorted(numbers)]
        since = min((entry.identity for entry in entries), default=self._log.head)
        order = history.Order(self._log.corrections(since - 1, self._log.head))
        return [entry for entry in entries if not order.is_struck(entry)]


def _as_recorded(entry: Entry, name: Namer) -> list[str]:
    return describe(Moment(entry, as_recorded(entry.events)), name)
