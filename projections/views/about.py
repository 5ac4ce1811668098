"""All that is known of one person, place, thing or thread."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from chronicle.engine.fold import Moment, fold, watch
from chronicle.engine.state import Campaign, Character, Named, Thing
from chronicle.money import money_text
from chronicle.names import place_id
from chronicle.pendragon import derived
from chronicle.pendragon.estate.state import Possession
from chronicle.pendragon.person import Person
from chronicle.world.state import Place, Thread, outward
from events.campaign import Noted, SceneBegan
from events.entry import Entry
from events.pendragon.knights import Renamed
from events.world import Described, PlaceAdded
from projections.reading import Reading
from projections.render.entries import phase_of, year_of
from projections.views import threads
from projections.views.mentions import Mentions
from projections.views.naming import naming
from projections.views.sheet import kin
from projections.views.standing import Standing, standing
from projections.views.threads import Link, ThreadRow, link
from projections.wording import describe

_JUMP = 3  # years


class Profile(Struct):
    id: int
    name: str
    kind: str  # person, place, thread, or a thing's own noun
    hidden: bool
    description: str = ""
    notes: list[str] = []  # those that were written about it
    gm_notes: list[str] = []
    facts: dict[str, str] = {}
    related: dict[str, list[Link]] = {}
    standing: list[Standing] = []
    threads: list[ThreadRow] = []


class Told(Struct, gc=False):
    entry: int
    year: int
    date: str
    scene: str
    text: list[str]


class About(Struct):
    profile: Profile
    entries: list[int]
    told: list[Told]  # all of those, or the last few


def about(reading: Reading, which: int, last: int) -> About:
    """It tells only the `last` entries. A knight has thousands, which would push all else off the screen."""
    moments = list(naming(reading, which))
    told = _tell(reading, [moment.entry for moment in moments[-last:]]) if last and moments else []
    return About(profile(reading.state, which, moments), [moment.entry.number for moment in moments], told)


def _tell(reading: Reading, wanted: list[Entry]) -> list[Told]:
    """What an entry did is known only by folding up to it. Long runs of years without one are jumped."""
    told: list[Told] = []
    campaign, entries = reading.since(wanted[0].year)
    for target in wanted:
        if target.year > campaign.year + _JUMP:
            campaign, entries = reading.since(target.year)
        fold(campaign, takewhile(lambda entry: entry.number != target.number, entries))  # noqa: B023
        former = {event.who: campaign.name_of(event.who) for event in target.events if type(event) is Renamed}
        names = {who: name for who, name in former.items() if who not in target.ids}
        told.append(_told(campaign, watch(campaign, target), names))
    return told


def _told(campaign: Campaign, moment: Moment, names: dict[int, str]) -> Told:
    entry = moment.entry
    text = describe(moment, lambda who: names.get(who) or campaign.name_of(who))
    date = phase_of(entry) if year_of(entry) == entry.year else str(year_of(entry))
    return Told(entry.number, year_of(entry), date, moment.scene.title if moment.scene else "", text)


def data(found: About) -> dict[str, Any]:
    return {**asdict(found.profile), "entries": found.entries, "told": found.told}


def profile(campaign: Campaign, which: int, moments: Sequence[Moment], mentions: Mentions | None = None) -> Profile:
    """`moments` are those that name it, in order. Whoever makes many profiles gives one `mentions` for them all."""
    one = campaign.named(which)
    hidden = not campaign.hidden.isdisjoint((which, *one.hidden_with()))
    found = Profile(which, one.name, "person" if one.is_person else one.noun, hidden)
    _describe(found, one, moments)
    if isinstance(one, Person):
        _of_person(found, campaign, one)
    elif isinstance(one, Character):
        found.facts["Game"] = one.system
    elif isinstance(one, Place):
        _of_place(found, campaign, one, moments)
    elif isinstance(one, Thread):
        _of_thread(found, campaign, one)
    elif isinstance(one, Thing):
        found.facts = {label: text for label, text in one.facts(campaign).items() if text}
        found.related["Held by"] = [link(campaign, one.holder())] if one.holder() else []
    if one.former_names:
        found.facts["Formerly"] = ", ".join(one.former_names)
    found.related = {label: links for label, links in found.related.items() if links}
    found.threads = threads.threads(campaign, closed=True, about=which)
    if not isinstance(one, Thread):
        found.standing = standing(campaign, one, moments, mentions, found.threads)
    return found


def _describe(found: Profile, one: Named, moments: Sequence[Moment]) -> None:
    """From the entries that are about it, and not those that only name it."""
    for moment in moments:
        entry = moment.entry
        first = entry.events[0] if entry.events else None
        if isinstance(first, PlaceAdded):
            brings_in = place_id(first.place) == one.id
        else:
            brings_in = one.id in entry.ids and entry.identity == one.entry
        is_about = brings_in
        if brings_in and entry.note:
            found.description = entry.note
        if isinstance(first, Described) and first.subject == one.id:
            found.description, is_about = first.text, True
        if isinstance(first, Noted) and one.id in (*first.others, *first.things):
            is_about = True
            if not entry.secret:
                found.notes.append(first.text)
        if is_about and entry.gm_note:
            found.gm_notes.append(entry.gm_note)


def _of_person(found: Profile, campaign: Campaign, person: Person) -> None:
    station = derived.standing_as(campaign, person)
    facts = {
        "Station": station if station != "commoner" or person.has_statistics else "",
        "Titles": ", ".join(person.titles),
        "Born": str(person.born or ""),
        "Died": str(person.died or ""),
        "Status": person.status if person.status != "active" and not person.died else "",
        "Glory": f"{person.glory:,}" if person.glory else "",
        "Played by": "the Gamemaster" if person.npc else "a player, who is away" if person.away else "a player",
    }
    found.facts = {label: text for label, text in facts.items() if text}
    for tie, people in kin.ties(campaign, person).items():
        found.related[tie] = [link(campaign, who, kin.remark(person, campaign.get(who, Person))) for who in people]
    masters = (master for master in campaign.everyone(Person) if person.id in master.kin.squires)
    found.related["Squire to"] = [link(campaign, master.id) for master in masters]
    found.related["Holds"] = [link(campaign, each) for each in person.estate.things]


def _of_place(found: Profile, campaign: Campaign, place: Place, moments: Sequence[Moment]) -> None:
    found.related["Within"] = [link(campaign, each) for each in outward(campaign, place.within)]
    found.related["Has"] = [link(campaign, each.id) for each in campaign.every(Place) if each.within == place.id]
    manors = [each for each in campaign.every(Possession) if each.place_of_its_name() == place.id and each.holder()]
    found.related["Manor"] = [link(campaign, each.id, f"held by {campaign.name_of(each.holder())}") for each in manors]
    scenes = [
        f"{event.title} ({moment.entry.year})"
        for moment in moments
        for event in moment.entry.events
        if type(event) is SceneBegan and event.place and place.id in outward(campaign, place_id(event.place))
    ]
    if scenes:
        found.facts |= {"Scenes": f"{len(scenes):,}", "Last scene": scenes[-1]}


def _of_thread(found: Profile, campaign: Campaign, thread: Thread) -> None:
    row = threads.row(campaign, thread)
    found.facts = {"Status": row.status, "Opened": str(row.opened)}
    if row.debtor and not row.closed:
        found.facts["Owed"] = f"{money_text(thread.owed)}, by {row.debtor.name} to {campaign.name_of(thread.creditor)}"
    if row.due:
        found.facts["Due"] = str(row.due)
    if row.closed:
        found.facts |= {"Closed": str(row.closed), "Outcome": row.outcome}
    found.related["About"] = row.about
