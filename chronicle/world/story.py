"""The rules of places, evenings, absence and hiding."""

from chronicle.engine.state import Character
from chronicle.engine.table import Events, Table, rule
from chronicle.names import place_id, words
from chronicle.refusal import Command, Option, Refusal
from chronicle.world.state import outward
from events import world


@rule(world.AddPlace)
def add_place(table: Table, action: world.AddPlace) -> Events:
    """One that is known already is moved, hidden, or spelled anew."""
    campaign = table.campaign
    for name in action.name, action.within or action.name:
        if not words(name):
            raise Refusal(f'"{name}" cannot be the name of a place.', "Give one with a letter in it.")
    place, around = place_id(action.name), place_id(action.within)
    if action.within and (place == around or place in outward(campaign, around)):
        raise Refusal(f"{action.name} would lie within itself.", "Give the larger place with ", Option("in"), ".")
    yield world.PlaceAdded(action.name, action.within, action.hidden)


def _naming(table: Table, subject: int) -> tuple[int, int]:
    """As a `Naming` event's fields."""
    return (subject, 0) if isinstance(table.campaign.named(subject), Character) else (0, subject)


@rule(world.Describe)
def describe(table: Table, action: world.Describe) -> Events:
    yield world.Described(*_naming(table, action.subject), action.text)


@rule(world.Hide)
def hide(table: Table, action: world.Hide) -> Events:
    subject = table.campaign.named(action.subject)
    if subject.id in table.campaign.hidden:
        raise Refusal(f"{subject.name} is hidden already.")
    if not subject.may_be_hidden():
        raise Refusal(f"{subject.name} cannot be hidden.", "Name a place, a thread, or someone whom you play.")
    yield world.Hidden(*_naming(table, subject.id))


@rule(world.Introduce)
def introduce(table: Table, action: world.Introduce) -> Events:
    campaign = table.campaign
    subject = campaign.named(action.subject)
    if subject.id not in campaign.hidden:
        if party := next((each for each in subject.hidden_with() if each in campaign.hidden), None):
            name = campaign.name_of(party)
            raise Refusal(
                f'"{subject.name}" is hidden because {name} is.', Command(f'introduce "{name}"'), " shows both."
            )
        raise Refusal(f"{subject.name} is not hidden, so there is nothing to show the players.")
    yield world.Introduced(*_naming(table, subject.id))


@rule(world.BeginEvening)
def begin_evening(table: Table, action: world.BeginEvening) -> Events:
    yield world.EveningBegan(action.title)


@rule(world.GoAway)
def go_away(table: Table, action: world.GoAway) -> Events:
    character = table.campaign.get(action.who, Character)
    if character.npc:
        raise Refusal(f'You play {character.name}, who is never among "all".', "Name a player's knight.")
    yield world.WentAway(character.id)


@rule(world.ComeBack)
def come_back(table: Table, action: world.ComeBack) -> Events:
    yield world.CameBack(table.campaign.get(action.who, Character).id)
