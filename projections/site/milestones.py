"""The turns of a life, for the timeline of years and for each person's page."""

from collections.abc import Iterator

from msgspec import Struct

from chronicle.engine.fold import Moment
from chronicle.names import either
from events.base import Event, people_in
from events.pendragon import afflictions, glory, honor, knights, winter
from projections.site import linked_text
from projections.wording import Namer

# The heavier come first where a year has too many to show.
WEIGHTS: dict[type[Event], int] = {
    knights.KnightDied: 9,
    honor.CastOut: 8,
    honor.Sentenced: 8,
    knights.Knighted: 7,
    knights.KnightRetired: 7,
    knights.Married: 7,
    knights.TitleGranted: 6,
    honor.IdealWon: 6,
    knights.HeirNamed: 5,
    honor.IdealLost: 5,
    honor.Pardoned: 5,
    honor.Readmitted: 5,
    knights.SquireTaken: 1,
    knights.Renamed: 1,
}
GREAT_DEED, JOINING = 6, 4
SENTENCES = {"stripped": "stripped of knighthood", "outlawed": "outlawed", "death": "sentenced to death"}
JOINS = " joins the chronicle"


class Milestone(Struct, frozen=True, gc=False):
    year: int
    entry: int
    text: str
    people: list[int]
    weight: int


def milestones(moment: Moment, name: Namer) -> Iterator[Milestone]:
    for happening in moment.happenings:
        event = happening.event
        match event:
            case winter.ChildBorn():
                year, parents = moment.entry.year, either(map(name, event.others), "and")
                text, weight = (
                    f"In the Winter of {year}–{year + 1}, {name(event.who)} is born to {parents}",
                    3,
                )
            case afflictions.AfflictionBegan(kind="Madness"):
                text, weight = f"{name(event.who)} goes mad", 8
            case afflictions.AfflictionEnded(kind="Madness"):
                text, weight = f"{name(event.who)} is sane again", 5
            case honor.CastOut() | honor.Readmitted():
                standing = "cast out" if isinstance(event, honor.CastOut) else "received again"
                text, weight = f"{name(event.who)} is {standing}", WEIGHTS[type(event)]
            case knights.KnightDied(of="") | knights.KnightRetired():
                verb = "dies" if isinstance(event, knights.KnightDied) else "retires"
                text, weight = f"{name(event.who)} {verb} — {event.reason}", WEIGHTS[type(event)]
            case honor.Sentenced():
                text, weight = f"{name(event.who)} is {SENTENCES[event.sentence]}", WEIGHTS[honor.Sentenced]
            case knights.Renamed():
                text, weight = f"{name(event.who)} is now called {event.name}", 1
            case knights.KnightDied(of="infancy"):
                text, weight = f"{name(event.who)} dies in infancy", 2
            case _ if type(event) in WEIGHTS:
                text, weight = linked_text.said([happening], name)[0], WEIGHTS[type(event)]
            case _:
                continue
        yield Milestone(moment.entry.year, moment.entry.number, text, people_in(event), weight)


def greatest_deed(moment: Moment, name: Namer, to_beat: int) -> tuple[int, Milestone] | None:
    awards = [e for h in moment.happenings if type(e := h.event) is glory.GloryAwarded and e.source == "deed"]
    if not awards or awards[0].amount <= to_beat:
        return None
    entry, deed, people = moment.entry, awards[0], [award.who for award in awards]
    doers = either(map(name, people), "and") if len(people) < 4 else f"{len(people)} knights"
    text = f"{doers} — {deed.reason} ({deed.amount:,} Glory)"
    return deed.amount, Milestone(entry.year, entry.number, text, people, GREAT_DEED)
