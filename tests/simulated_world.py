"""The simulated Gamemaster's people, places and threads."""

from chronicle.world.state import Thread
from tests import simulated_words as words
from tests.simulated_play import turn


def _open_threads(game):
    return [thread for thread in game.state.every(Thread) if thread.closed is None]


@turn(0.05)
def stranger(game, knight):
    name, hidden = f"Sir {game.new_name('he')}", game.maybe(0.4, "--hidden")
    yield ["person", "add", name, "--note", "A knight of the road", *hidden]
    yield ["directed", knight.name, "Suspicious", name, "3"]
    yield ["note", f"{name} was seen with {knight.name}"]
    if game.chance(0.3):
        yield ["knight", "kin", knight.name, game.pick(["sibling", "ward"]), name]
    if hidden and game.chance(0.6):
        yield ["introduce", name]


@turn(0.02)
def place(game, knight):
    yield ["place", "add", game.pick(words.PLACES), "--in", "Logres", *game.maybe(0.2, "--hidden")]


@turn(0.08)
def thread(game, knight):
    title, due = f"Errand {len(game.state.every(Thread))}", str(game.state.year + game.random.randint(0, 3))
    if game.chance(0.5):
        yield ["thread", "open", title, "--about", knight.name, "--due", due, *game.maybe(0.3, "--hidden")]
    else:
        yield ["owe", knight.name, game.pick(game.players()).name, "4", title, "--due", due]


@turn(0.1)
def ending(game, knight):
    for thread in _open_threads(game)[:1]:
        if thread.debtor:
            yield ["repay", thread.name, *game.maybe(0.5, "1")]
        else:
            yield ["thread", "close", thread.name, "It was done"]


@turn(0.05)
def evening(game, knight):
    yield ["evening", *game.maybe(0.5, "The road")]
    if game.chance(0.3):
        yield ["away", knight.name]
        yield ["glory", "all", "10", "The feast"]
        yield ["back", knight.name]
