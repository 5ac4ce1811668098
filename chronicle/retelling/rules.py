"""Retelling a passage of a saga, leaving it out, and going back to the program's telling."""

from chronicle.engine.state import Character
from chronicle.engine.table import Events, Table, rule
from chronicle.pendragon.person import Person
from chronicle.refusal import Command, Option, Refusal
from chronicle.retelling.fold import retellings_of
from events.saga import RestoreTelling, Retell, Retold, TellingRestored


@rule(Retell)
def retell(table: Table, action: Retell) -> Events:
    campaign, passage = table.campaign, action.passage
    character = campaign.get(action.who, Character)
    if passage.last > campaign.year:
        raise Refusal(f"It is {campaign.year}, so {passage.last} cannot be told yet.", "Give a year that has begun.")
    if isinstance(character, Person) and character.born and 0 < passage.first < min(character.born, character.joined):
        raise Refusal(f"{character.name} was born in {character.born}.", "Give that year or a later one.")
    for earlier in retellings_of(campaign, character.id):
        if earlier.passage.overlaps(passage) and not passage.covers(earlier.passage):
            raise Refusal(
                f"Entry {earlier.entry} retells {earlier.passage} as one passage, and this would take a part of it.",
                "Give all of those years, or first take that retelling back with ",
                Option("restore"),
                ".",
            )
    yield Retold(character.id, passage, action.text)


@rule(RestoreTelling)
def restore(table: Table, action: RestoreTelling) -> Events:
    character = table.campaign.get(action.who, Character)
    standing = [each.passage for each in retellings_of(table.campaign, character.id)]
    overlapped = [passage for passage in standing if passage.overlaps(action.passage)]
    if not overlapped:
        cause = f"Nobody has retold that part of the saga of {character.name}."
        if standing:
            raise Refusal(cause, f"These are retold or left out: {', '.join(map(str, standing))}.")
        raise Refusal(cause, Command("saga"), " already tells it in the program's words.")
    for passage in overlapped:
        yield TellingRestored(character.id, passage)
