"""Places, threads, absence and hiding."""

from chronicle.engine.registry import applies, change_nothing, gauges
from chronicle.engine.state import Campaign, Character
from chronicle.world.state import Thread, make_place, outward
from events import world

change_nothing(world.Described, world.EveningBegan)


@applies(world.PlaceAdded)
def add_place(campaign: Campaign, event: world.PlaceAdded) -> None:
    place = make_place(campaign, event.place)
    place.name = event.place
    if event.within:
        around = make_place(campaign, event.within)
        if place.id not in outward(campaign, around.id):
            place.within = around.id
    if event.hidden:
        campaign.hide(place.id)


@applies(world.Hidden)
def hide(campaign: Campaign, event: world.Hidden) -> None:
    campaign.hide(event.subject)


@applies(world.Introduced)
def introduce(campaign: Campaign, event: world.Introduced) -> None:
    campaign.hidden.discard(event.subject)


@applies(world.ThreadOpened)
def open_thread(campaign: Campaign, event: world.ThreadOpened) -> None:
    thread = Thread(id=event.thing, name=event.title, entry=campaign.entry, opened=campaign.year, due=event.due)
    thread.about = [*event.others, *event.things]
    if debt := event.debt:
        thread.debtor, thread.creditor, thread.owed = debt.debtor, debt.creditor, debt.amount
        thread.veiled_by = debt.debtor, debt.creditor
    elif campaign.hidden.issuperset(thread.about):
        thread.veiled_by = tuple(thread.about)
    campaign.things[thread.id] = thread


@applies(world.ThreadPutOff)
def put_off(campaign: Campaign, event: world.ThreadPutOff) -> None:
    campaign.thing(event.thing, Thread).due = event.due


@applies(world.DebtRepaid)
def repay(campaign: Campaign, event: world.DebtRepaid) -> None:
    debt = campaign.thing(event.thing, Thread)
    debt.owed = max(debt.owed - event.amount, 0)
    if not debt.owed and debt.closed is None:
        debt.closed, debt.outcome = campaign.year, "Paid"


@gauges(world.DebtRepaid)
def owed(campaign: Campaign, event: world.DebtRepaid) -> int:
    return campaign.thing(event.thing, Thread).owed


@applies(world.ThreadClosed)
def close_thread(campaign: Campaign, event: world.ThreadClosed) -> bool:
    thread = campaign.thing(event.thing, Thread)
    if thread.closed is not None:
        return False
    thread.closed, thread.outcome = campaign.year, event.outcome
    return True


@applies(world.WentAway, world.CameBack)
def go_or_come(campaign: Campaign, event: world.WentAway | world.CameBack) -> None:
    campaign.get(event.who, Character).away = isinstance(event, world.WentAway)
