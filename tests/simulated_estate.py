"""The simulated knights' money, lands and goods, and the Gamemaster's own tables."""

from chronicle.pendragon.estate.owned import owned
from chronicle.pendragon.own_tables.state import OwnTable
from chronicle.pendragon.person import Person
from projections.views.own_tables import EXAMPLE
from tests import simulated_words as words
from tests.simulated_play import some, turn

AMOUNTS = ["1", "£3", "2.5", "120d", "£2 60d", "7L"]
ON_ONE_LINE = EXAMPLE.strip().replace("\n", "\\n")
HORSES = ["Tempest", "Dobbin", "Grey Mare", "Passelande", "Burr"]
GOODS = {"Mail": ["--armor", "8"], "Helm": ["--armor", "2"], "Shield": ["--shield", "6"], "Cup": ["--worth", "2"]}


@turn(0.15)
def money(game, knight):
    if game.chance(0.5):
        yield ["earn", some(game, knight), game.pick(AMOUNTS), "Plunder", *game.maybe(0.3, "--split")]
    elif game.chance(0.2):
        yield ["earn", knight.name, "2d6", "A ransom"]
    else:
        paid = game.pick(list(game.state.people.values()))
        yield ["spend", knight.name, game.pick(AMOUNTS), "A wager", *game.maybe(0.5, "--to", paid.name)]


@turn(0.03)
def upkeep(game, knight):
    yield ["upkeep", knight.name, "0" if knight.estate.upkeep else "6", "An ordinary living"]


@turn(0.1)
def getting(game, knight):
    kind = game.pick(["manor", "horse", "item"])
    if kind == "manor":
        yield ["manor", "add", knight.name, game.pick(words.PLACES), "--income", "10", "--glory", "10"]
    elif kind == "horse":
        yield ["horse", "add", knight.name, game.pick(HORSES), "--damage", "6"]
    else:
        yield ["item", "add", knight.name, name := game.pick(list(GOODS)), *GOODS[name]]


@turn(0.08)
def parting(game, knight):
    if not (things := owned(game.state, knight)):
        return
    thing = game.pick(things)
    if game.chance(0.3):
        yield [thing.details.kind, "edit", knight.name, thing.name, "--name", f"Old {thing.name}"]
    elif game.chance(0.6):
        yield ["give", knight.name, thing.name, game.pick(list(game.state.people.values())).name]
    else:
        yield ["lose", knight.name, thing.name, "Taken by the Saxons"]


@turn(0.1)
def inheriting(game, knight):
    gone = [one for one in game.state.everyone(Person) if (one.dead or one.retired) and one.estate.things]
    if gone:
        yield ["knight", "inherit", knight.name, game.pick(gone).name]


@turn(0.06)
def own_table(game, knight):
    if not game.state.every(OwnTable):
        yield ["table", "paste", "Winter at home", ON_ONE_LINE, *game.maybe(0.5, "--winter")]
    elif game.chance(0.4):
        yield ["table", "remove", "Winter at home"]
    else:
        yield ["table", "roll", "Winter at home", knight.name, *game.maybe(0.3, "--mod", "5")]


@turn(0.03)
def other_dice(game, knight):
    yield ["dice", game.pick(["3d6+2", "d20", "d20+2d6"]), "Days lost in the forest"]
