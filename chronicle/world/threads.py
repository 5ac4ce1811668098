"""Opening and closing threads."""

from chronicle.engine.state import Campaign
from chronicle.engine.table import Events, Table, rule
from chronicle.names import words
from chronicle.refusal import Command, Nonsense, Refusal
from chronicle.world.state import Thread
from events import world


def people_among(campaign: Campaign, ids: list[int]) -> tuple[int, ...]:
    return tuple(each for each in ids if each in campaign.people)


def still_open(campaign: Campaign, which: int) -> Thread:
    thread = campaign.thing(which, Thread)
    if thread.closed is not None:
        raise Nonsense(
            f'"{thread.name}" was closed in {thread.closed}.', Command("threads"), " lists those that are open."
        )
    return thread


def _require_due(table: Table, due: int | None) -> None:
    year = table.campaign.year
    if due is not None and due < year:
        table.unless_forced(f"It is {year}, so the year {due} is past. Give the year itself, such as {year + 1}.")


@rule(world.OpenThread)
def open_thread(table: Table, action: world.OpenThread) -> Events:
    campaign, debt = table.campaign, action.debt
    if not words(action.title):
        raise Refusal(f'"{action.title}" cannot be the title of a thread.', "Give some words.")
    _require_due(table, action.due)
    if debt and debt.debtor == debt.creditor:
        raise Refusal(f"That names {campaign.name_of(debt.debtor)} twice.", "Name who owes, and then who is owed.")
    if debt and debt.amount <= 0:
        raise Refusal("A debt of nothing is no debt.", "Give the sum that is owed.")
    parties = (debt.debtor, debt.creditor) if debt else ()
    about = [campaign.named(each).id for each in dict.fromkeys((*parties, *action.about))]
    things = tuple(each for each in about if each in campaign.things)
    thread = table.new_id()
    yield world.ThreadOpened(thread, action.title, people_among(campaign, about), things, action.due, debt)
    if action.hidden:
        yield world.Hidden(thing=thread)


@rule(world.PutOffThread)
def put_off(table: Table, action: world.PutOffThread) -> Events:
    thread = still_open(table.campaign, action.thread)
    _require_due(table, action.due)
    yield world.ThreadPutOff(thread.id, action.due)


@rule(world.CloseThread)
def close_thread(table: Table, action: world.CloseThread) -> Events:
    thread = still_open(table.campaign, action.thread)
    yield world.ThreadClosed(thread.id, action.outcome, people_among(table.campaign, thread.about))
