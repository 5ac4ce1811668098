"""Of what is due, who is away, and what the players are not told."""

from collections.abc import Iterator

from msgspec.structs import replace

from chronicle.engine.state import Campaign
from chronicle.names import either, likely, place_id
from chronicle.retelling.fold import retellings_of
from chronicle.world.state import Place, open_debts, place_called
from events.campaign import OpenYear, SceneBegan
from events.entry import Entry
from events.pendragon.estate import Inherited
from events.pendragon.winter import ChildBorn
from events.world import BeginEvening, Hidden, Introduce, Introduced, PlaceAdded


def reminders(campaign: Campaign, entry: Entry) -> Iterator[str]:
    if entry.by:
        return
    if isinstance(entry.action, OpenYear | BeginEvening) and entry.year == campaign.year and not entry.is_correction:
        yield from _due(campaign)
        if away := [one.name for one in campaign.people.values() if one.away and one.is_in_company(campaign)]:
            yield f"Still away: {either(away, 'and')}. `chronicle back` counts them in again."
    for event in entry.events:
        if isinstance(event, SceneBegan) and event.place:
            yield from _near_place(campaign, entry, event.place)
        elif isinstance(event, Inherited):
            yield from _debts(campaign, event.who)
        elif isinstance(event, Introduced):
            if not isinstance(entry.action, Introduce):
                yield f"The players now see all of {campaign.name_of(event.subject)}, but for secrets and your notes."
            yield from _veiled_retellings(campaign, campaign.named(event.subject).stand_in)
    is_routine = entry.action.is_winter_step and ChildBorn not in map(type, entry.events)
    if campaign.hidden and not (entry.secret or is_routine):
        yield from _withheld(campaign, entry)


def _due(campaign: Campaign) -> Iterator[str]:
    from projections.views.threads import threads

    for row in threads(campaign):
        if row.status == "due":
            yield f"Due: {row}"


def _debts(campaign: Campaign, heir: int) -> Iterator[str]:
    from projections.views.threads import row

    for debt in open_debts(campaign, heir):
        yield f"Debt: {row(campaign, debt)}"


def _veiled_retellings(campaign: Campaign, stand_in: str) -> Iterator[str]:
    """An edited passage begins as the players' text, and so may have kept the word that stood for a hidden name."""
    for who in campaign.people if stand_in else ():
        for each in retellings_of(campaign, who):
            if stand_in in each.text.lower():
                yield f'The retelling of {each.passage} for {campaign.name_of(who)} still says "{stand_in}".'


def _near_place(campaign: Campaign, entry: Entry, name: str) -> Iterator[str]:
    place = place_called(campaign, name)
    if place and place.entry == entry.identity:
        initial = name[:1].casefold()
        others = [each.name for each in campaign.every(Place) if each is not place and initial in each.name.casefold()]
        if close := likely(name, (other for other in others if abs(len(other) - len(name)) <= 1), 0.8):
            yield f"{name} is a new place. If you meant {close[0]}, `chronicle undo` takes the scene back."


def _withheld(campaign: Campaign, entry: Entry) -> Iterator[str]:
    """So that nobody stays hidden by oversight, long after they were met."""
    from chronicle.engine.veils import forms_for
    from chronicle.mentions import NameIndex
    from projections.views.mentions import Mentions, written_in

    if any(isinstance(event, Hidden | Introduced | PlaceAdded) for event in entry.events):
        return
    public = replace(entry, gm_note="")
    named, texts = written_in(public)
    named.update(place_id(event.place) for event in entry.events if isinstance(event, SceneBegan) and event.place)
    hidden = [one for each in sorted(campaign.hidden) if (one := campaign.named(each)).stand_in]
    index = NameIndex((form, one) for one in hidden for form in forms_for(one))
    for which in {one.id for text in texts for match in index.find(text) for one in match.bearers} - named:
        named |= Mentions(campaign, which).in_entry(public) & {which}
    if names := [one.name for one in hidden if one.id in named]:
        are = "are" if names[1:] else "is"
        yield f"{either(names, 'and')} {are} hidden, until you use `chronicle introduce`. {_as_read(campaign, entry)}"


def _as_read(campaign: Campaign, entry: Entry) -> str:
    from chronicle.engine.screen import for_players
    from projections.wording import as_recorded, tell

    shown = next(for_players([entry], (), campaign.screen()), None)

    def name(which: int) -> str:
        return "someone" if which in campaign.hidden else campaign.name_of(which)

    lines = [*tell(as_recorded(shown.events), name), shown.note] if shown else []
    if said := "; ".join(filter(None, lines)):
        return f'The players read: "{said}"'
    return "The players see nothing of this entry."
