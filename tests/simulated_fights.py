"""The simulation's moves for fights."""

from chronicle.pendragon.fights.state import Foe, open_battle, open_tournament
from tests.simulated_play import modifier, noted, routine, some, turn

KINDS = ["Saxon spearman", "Pictish raider", "Forest bandit"]
SINGLES = ["Grey Boar", "Hill Giant"]
OUTCOMES = ["decisive-victory", "victory", "victory", "indecisive", "defeat", "decisive-defeat"]


def enter_foes(game):
    known = {foe.name for foe in game.state.every(Foe)}
    for name in KINDS + SINGLES:
        if name not in known:
            numbers = ["--skill", str(game.random.randint(8, 14)), "--damage", game.pick(["2", "3d6", "2d6+2"])]
            numbers += ["--armor", game.pick(["0", "4"]), "--hp", game.pick(["12", "20"]), "--glory", "10"]
            yield ["foe", "add", name, *numbers, *(["--single"] if name in SINGLES else ["--shield", "6"])]


def tend(game, knight):
    if any(each.health.untreated for each in game.party()):
        yield ["first-aid", "all", "--by", knight.name]
    if any(each.health.wounds for each in game.party()) and game.chance(0.7):
        yield ["heal", "all"]


@routine(1.5)
def skirmish(game, knight):
    yield from enter_foes(game)
    foe = game.pick(KINDS + SINGLES)
    yield ["fight", some(game, knight), "Sword", foe, *modifier(game), *noted(game)]
    if game.chance(0.4):
        yield ["fight", "all"]
    if game.chance(0.3):
        yield ["defeat", knight.name, foe, *game.maybe(0.5, "--captured")]
    if game.chance(0.1):
        captor, captive = game.pick([(foe, knight.name), (knight.name, foe)])
        yield ["capture", captor, captive, *game.maybe(0.5, "--ransom", "6")]
        if captive == knight.name:
            yield ["release", captive]
    if game.chance(0.1):
        yield ["foe", "edit", foe, "--skill", str(game.random.randint(8, 14))]
    yield from tend(game, knight)


@routine(0.2)
def duel(game, knight):
    if others := [each for each in game.party() if each.id != knight.id]:
        yield ["fight", knight.name, "Sword", game.pick(others).name, "--for-love"]


@turn(0.03)
def battle(game, knight):
    yield from enter_foes(game)
    if not open_battle(game.state):
        yield ["battle", "begin", game.write(["The battle of {place}"]), "--glory", "20"]
    yield ["battle", "round", "Sword", game.pick(KINDS)]
    yield ["battle", "round", *game.maybe(0.7, "--again")]
    yield ["battle", "end", game.pick(OUTCOMES)]
    yield from tend(game, knight)


@turn(0.025)
def tournament(game, knight):
    yield from enter_foes(game)
    terms = ["--entry-glory", "5", "--win-glory", "10", "--prize-glory", "25", "--for-love"]
    yield ["tournament", "begin", game.write(["The jousts at {place}"]), *terms, *game.maybe(0.2, "--to-the-fall")]
    yield ["tournament", "enter", ",".join(["all", *game.random.sample(KINDS, 2)])]
    if game.chance(0.5):
        yield ["tournament", "draw"]
    for _ in range(12):
        held = open_tournament(game.state)
        if not held or held.last_standing():
            break
        bout = next(held.ready_bouts(), None)
        on_word = bout and game.chance(0.4)
        yield ["tournament", "bout", *(["--winner", game.state.name_of(game.pick(bout))] if on_word else [])]
    yield ["tournament", "end", "--force"]
