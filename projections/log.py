"""The log: entries in plain words, with filters."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chronicle import calendar, history
from chronicle.fold import Moment
from chronicle.names import begins, find, words
from chronicle.refusal import Refusal
from events.base import Event, people_in
from events.entry import kinds
from events.pendragon.knights import Renamed
from projections.entries import numbered, phase_of, year_of
from projections.reading import Reading
from projections.words import as_recorded, describe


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
        kind: (re.sub("(?<=.)(?=[A-Z])", " ", kind.__name__), kind.__module__.rpartition(".")[2])
        for kind in kinds(Event)
    }
    found = {k for k, (label, _) in labels.items() if begins(words(text), label) or words(text) == words(k.__name__)}
    if not found:
        topics = {"note", "scene", "check", "secret", *(topic for _, topic in labels.values())}
        topic = find(text, sorted(topics), "kind of entry")
        found = {kind for kind, (label, module) in labels.items() if module == topic or begins((topic,), label)}
    return found


def read(reading: Reading, struck: bool = False, who: int = 0, kind: str = "", grep: str = "") -> Iterator[Line]:
    """The effective history; or, with `struck`, every entry ever recorded, in order of number."""
    wanted, needle = kinds_named(kind) if kind else None, " ".join(words(grep)) or grep
    names: dict[int, str] = {}

    def name(character: int) -> str:
        return names.get(character) or reading.latest.name_of(character)

    for moment, is_struck, date in _everything(reading) if struck else _effective(reading):
        events = [*moment.entry.events, *(moment.revealed.events if moment.revealed else ())]
        for event in events:
            if sheet := getattr(event, "sheet", None):
                names[people_in(event)[0]] = sheet.name
        chosen = (not who or any(who in people_in(event) for event in events)) and (
            not wanted or any(type(event) in wanted for event in events)
        )
        if chosen:
            text = describe(moment, name)
            if not grep or needle in " ".join(words.__wrapped__(" ".join(text))) or grep in " ".join(text):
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


def lines(found: Iterable[Line]) -> Iterator[str]:
    date = ""
    for line in found:
        if line.date != date:
            yield from [""] * bool(date) + [f"== {line.date} =="]
            date = line.date
        yield from numbered(line.moment.entry, line.text, ["struck"] * line.struck)
    if not date:
        yield "No entries match."


def find_entry(reading: Reading, text: str, among: Iterable[int] | None = None) -> int:
    """From a number, or from words that match the text of just one entry."""
    if digits := re.fullmatch(r"#?([0-9]{1,12})", text.strip()):
        return reading.log.entry(int(digits[1])).number
    only = None if among is None else set(among)
    found = [line for line in read(reading, grep=text) if only is None or line.moment.entry.identity in only]
    if len(found) == 1 and words(text):
        return found[0].moment.entry.number
    if not found or not words(text):
        where = "`chronicle log` lists the entries" if only is None else "`chronicle secrets` lists the secrets"
        raise Refusal(f'No {"entry" if only is None else "sealed secret"} has the words "{text}". {where}.')
    listed = (f"  #{line.moment.entry.number} ({line.year}) {line.text[0][:70]}" for line in found[-10:])
    raise Refusal("\n".join([f'{len(found)} entries have the words "{text}". Give the number of one:', *listed]))
