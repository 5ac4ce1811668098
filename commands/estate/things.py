"""Manors, horses and items."""

from typing import Any, get_args

import click

from chronicle.pendragon.person import Person
from chronicle.refusal import Option, Refusal
from commands import options
from commands.answers import Shown
from commands.definition import declares, shows
from commands.estate.finding import find_thing
from commands.job import Job
from commands.lookup import Lookup
from commands.options import example, stacked
from commands.params import DAMAGE, GLORY, MONEY, NAME, TEXT, YEAR, Number
from commands.sharing import forms
from events.base import Action
from events.pendragon.estate import AddThing, ChangeThing, Details, Field, GiveThing, Kind, LoseThing

POINTS = Number(0, 99)

# Each option is named as its field of Details.
of_manor = stacked(
    click.option("--income", type=MONEY, metavar="MONEY", help="What it pays each Winter."),
    click.option("--glory", type=GLORY, metavar="N", help="The Glory that it gives each Winter."),
    click.option("--steward", type=NAME, metavar="TEXT", help="Who runs it."),
    click.option("--improve", type=NAME, multiple=True, metavar="TEXT", help="An improvement. Repeat for more."),
)
of_horse = stacked(
    click.option("--kind", "breed", type=NAME, metavar="TEXT", help="Such as charger or rouncy."),
    click.option("--damage", type=DAMAGE, metavar="DICE", help="What its rider deals with Charge: 6 or 6d6."),
    click.option("--born", type=YEAR, metavar="Y", help="Its year of birth."),
)
of_item = stacked(
    click.option("--armor", type=POINTS, metavar="N", help="What it adds to the knight's armor."),
    click.option("--shield", type=POINTS, metavar="N", help="Its value as a shield. The best one counts."),
    click.option("--worth", type=MONEY, metavar="MONEY", help="What it would fetch."),
)
new_name = click.option("--name", type=NAME, help="Its new name.")


def _given(values: dict[str, Any]) -> dict[str, Any]:
    return {field: value for field, value in values.items() if value is not None}


def _change(
    lookup: Lookup,
    knight: str,
    text: str,
    kind: Kind,
    improve: tuple[str, ...] = (),
    ruin: tuple[str, ...] = (),
    **values: Any,
) -> Action:
    owner, given = lookup.knight(knight), _given(values)
    thing = find_thing(lookup, owner, text, kind)
    if not (given or improve or ruin):
        raise Refusal("That changes nothing.", "Say what is different, as with ", Option("name"), ".")
    fields = tuple(field for field in get_args(Field) if field in given)
    return ChangeThing(owner.id, thing.id, Details(kind, **{"name": "", **given}), fields, improve, ruin)


@declares("manor add bors Wylye --income 10 --glory 10", name="add")
@click.argument("knight")
@click.argument("name", type=NAME)
@of_manor
def add_manor(lookup: Lookup, knight: str, name: str, improve: tuple[str, ...], **values: Any) -> Action:
    """Give a knight a manor, which pays each Winter."""
    return AddThing(lookup.knight(knight).id, Details("manor", name, improvements=improve, **_given(values)))


@declares('manor edit bors wylye --improve "A mill" --income 12', name="edit")
@click.argument("knight")
@click.argument("manor")
@new_name
@of_manor
@click.option("--ruin", type=NAME, multiple=True, metavar="TEXT", help="An improvement that is gone.")
def edit_manor(lookup: Lookup, knight: str, manor: str, **values: Any) -> Action:
    """Rename a manor, or change its income, Glory, steward or improvements."""
    return _change(lookup, knight, manor, "manor", **values)


@declares("horse add bors Tempest --kind charger --damage 6d6", name="add")
@click.argument("knights")
@click.argument("name", type=NAME)
@of_horse
def add_horse(lookup: Lookup, knights: str, name: str, **values: Any) -> Action:
    """Give a knight a horse. The first is the one that they charge on. Several knights get one each."""
    return lookup.for_each(knights, lambda knight: AddThing(knight.id, Details("horse", name, **_given(values))))


@declares("horse edit bors tempest --name Storm", name="edit")
@click.argument("knight")
@click.argument("horse")
@new_name
@of_horse
@click.option("--ailing/--well", default=None, help="Whether it is ailing, which counts against it in Winter.")
def edit_horse(lookup: Lookup, knight: str, horse: str, **values: Any) -> Action:
    """Rename a horse, or change what is known of it."""
    return _change(lookup, knight, horse, "horse", **values)


@declares("item add bors Mail --armor 10", "item add all Shield --shield 6", name="add")
@click.argument("knights")
@click.argument("name", type=NAME)
@of_item
def add_item(lookup: Lookup, knights: str, name: str, **values: Any) -> Action:
    """Give a knight arms, armor or a treasure. Several knights get one each."""
    return lookup.for_each(knights, lambda knight: AddThing(knight.id, Details("item", name, **_given(values))))


@declares("item edit bors mail --armor 8", name="edit")
@click.argument("knight")
@click.argument("item")
@new_name
@of_item
def edit_item(lookup: Lookup, knight: str, item: str, **values: Any) -> Action:
    """Rename an item, or change its numbers."""
    return _change(lookup, knight, item, "item", **values)


def _group(name: str, about: str, first: str, *commands: click.Command) -> click.Group:
    return click.Group(name, list(commands), help=about, epilog=example(first))


manor = _group("manor", "Add a manor, or change one.", "manor add bors Wylye --income 10", add_manor, edit_manor)
horse = _group("horse", "Add a horse, or change one.", "horse add bors Tempest --damage 6", add_horse, edit_horse)
item = _group("item", "Add arms or a treasure, or change one.", "item add bors Mail --armor 10", add_item, edit_item)


@declares("give bors tempest kay")
@click.argument("knight")
@click.argument("thing")
@click.argument("other")
def give(lookup: Lookup, knight: str, thing: str, other: str) -> Action:
    """Pass a manor, a horse or an item to another."""
    giver = lookup.knight(knight)
    return GiveThing(giver.id, find_thing(lookup, giver, thing).id, lookup.knight(other).id)


@declares('lose bors tempest "Drowned at the ford"')
@click.argument("knight")
@click.argument("thing")
@click.argument("reason", type=TEXT)
def lose(lookup: Lookup, knight: str, thing: str, reason: str) -> Action:
    """Record that a manor, a horse or an item is gone."""
    owner = lookup.knight(knight)
    return LoseThing(owner.id, find_thing(lookup, owner, thing).id, reason)


@shows("possessions", "possessions bors -o bors-goods.csv")
@click.argument("knight", required=False)
@options.as_of
@forms.offered("csv")
def possessions(job: Job, knight: str | None, year: int | None, entry: int | None, **asked: Any) -> Shown:
    """List the manors, horses and items, with who has had each."""
    from projections.render.text.ledgers import holding_lines
    from projections.views.ledgers.things import holdings

    out = forms.chosen(**asked)
    reading = job.read(year, entry, out.players)
    found = holdings(reading, reading.find(knight, Person).id if knight else 0)
    if out.form:
        from projections.render.spreadsheet import of_holdings

        return forms.as_table(job, out, of_holdings(found))
    return Shown({"possessions": found}, lambda: holding_lines(found))
