"""Of what a Winter leaves to be done, and of what the dead have left."""

from collections.abc import Iterator

from chronicle.engine.state import Campaign
from chronicle.money import money_text
from chronicle.names import either
from chronicle.pendragon.estate.owned import left_behind, owned
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from events.campaign import WinterBegan, YearOpened
from events.entry import Entry
from events.pendragon.knights import HeirNamed, KnightDied, SquireTaken
from events.pendragon.winter import StepTaken


def reminders(campaign: Campaign, entry: Entry) -> Iterator[str]:
    for event in entry.events:
        if isinstance(event, StepTaken) and isinstance(knight := campaign.people.get(event.who), Person):
            for year, owed in knight.winter.owed.items():
                yield f"Still owed by {knight.name} for {year}: {', '.join(owed)}. Give those with --year {year}."
        elif entry.by:
            continue  # the rest are for the Gamemaster, and may be of the Gamemaster's people
        elif isinstance(event, KnightDied | HeirNamed):
            yield from _left_by(campaign, event.who if isinstance(event, KnightDied) else event.other)
        elif isinstance(event, SquireTaken):
            yield from _of_age(campaign, event.other)
        elif isinstance(event, WinterBegan | YearOpened):
            for knight in campaign.everyone(Person):
                yield from _left_by(campaign, knight.id)
                if isinstance(event, YearOpened):
                    for squire in knight.kin.squires:
                        yield from _of_age(campaign, squire, just=True)


def _left_by(campaign: Campaign, who: int) -> Iterator[str]:
    if isinstance(knight := campaign.people.get(who), Person) and left_behind(knight):
        left = [thing.name for thing in owned(campaign, knight)]
        if knight.estate.money:
            left.append(f"a purse of {money_text(knight.estate.money)}")
        command = f'chronicle knight inherit HEIR "{campaign.handle(who)}"'
        yield f"{knight.name} has left {either(left, 'and')}. To pass it on: {command}"


def _of_age(campaign: Campaign, who: int, just: bool = False) -> Iterator[str]:
    """`just` is for one who comes of age this year."""
    squire, least = campaign.people.get(who), number(campaign, "knighting-age")
    age = squire.age(campaign.year) if isinstance(squire, Person) and not squire.dead else None
    if age and (age == least or (age > least and not just)):
        yield f'{campaign.name_of(who)} is {age}, and may be knighted: chronicle knight dub "{campaign.handle(who)}"'
