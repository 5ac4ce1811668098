"""What a command gives back, as data. Each has its lines for a terminal, and its JSON."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from chronicle.engine.fold import Moment
from chronicle.engine.state import Campaign
from commands.reminders import reminders
from events.pendragon.knights import Renamed
from projections.render import entries
from projections.render.json_text import json_text
from projections.render.layout import wrap
from projections.wording import describe


class Stream(NamedTuple):
    """JSON of one key and a list that may not fit in memory."""

    key: str
    items: Iterator[object]


class Shown:
    """A view. `content` is for one that was asked for as a file, and has the same bytes wherever it goes."""

    as_json = False

    def __init__(
        self,
        data: object,
        lines: Callable[[], Iterable[str]],
        status: int = 0,
        content: str = "",
        trouble: str = "",
        paged: bool = True,
        prose: bool = False,
    ) -> None:
        self.data, self._lines, self.content = data, lines, content
        self.paged = paged
        self.prose = prose  # each line is a paragraph, which only a terminal breaks
        self.status, self.trouble = status, trouble  # as when the audit finds a fault, or a replay stops short

    def lines(self) -> Iterable[str]:
        return self._lines()

    def json(self) -> Iterable[str]:
        """In pieces."""
        if not isinstance(self.data, Stream):
            yield json_text(self.data)
            return
        texts = map(json_text, self.data.items)
        yield f'{{"{self.data.key}":[' + next(texts, "")  # nothing is given until the first has been read
        for text in texts:
            yield f",{text}"
        yield "]}"


class Recorded:
    as_json = dry_run = False
    written = range(0)  # the entries that were stored
    last_hash = ""
    backup: Path | None = None
    trouble = ""  # that came after they were stored

    def __init__(self, told: Sequence[tuple[Moment, list[str]]] = (), remarks: Iterable[str] = ()) -> None:
        self.told = list(told)
        self.remarks = list(remarks)  # lines that follow the entries
        self.more: dict[str, object] = {}  # the same, for JSON

    def remark(self, text: str) -> None:
        self.remarks += wrap(text, "  ", "")

    def entry_lines(self) -> list[str]:
        return [line for moment, text in self.told for line in entries.numbered(moment.entry, text)]

    def lines(self) -> Iterable[str]:
        lines = [*self.entry_lines(), *self.remarks]
        if self.dry_run:
            lines.append("Dry run: nothing was recorded.")
        return lines

    def data(self) -> dict[str, object]:
        listed = [entries.data(moment, text) for moment, text in self.told]
        return {"entry": listed[0]["entry"] if listed else None, "entries": listed, **self.more}

    def json(self) -> Iterable[str]:
        return [json_text({**self.data(), "dry_run": self.dry_run})]


def of_moments(campaign: Campaign, moments: Sequence[Moment]) -> Recorded:
    def told(moment: Moment) -> list[str]:
        former = {}
        for event in moment.entry.events:
            if type(event) is Renamed and (renamed := campaign.people.get(event.who)) and renamed.former_names:
                former[event.who] = renamed.former_names[-1]
        return describe(moment, lambda who: former.get(who) or campaign.name_of(who))

    answer = Recorded([(moment, told(moment)) for moment in moments])
    for reminder in dict.fromkeys(text for moment in moments for text in reminders(campaign, moment.entry)):
        answer.remark(reminder)
    return answer
