"""How a simulated Gamemaster mends the record. In a command, a number that is not text is an entry's."""

from tests import simulated_play as play
from tests import simulated_words as words

UNDATED = play.scene, play.time, play.great_deed, play.house_rule  # their first commands cannot be recorded late
FORGOTTEN = [move for move in (*play.ROUTINE, *play.TURNS, *[play.glory] * 8) if move not in UNDATED]


def _earlier(game):
    """A line of the last few, or of any year."""
    reach = len(game.lines) if game.chance(game.far_off) else min(len(game.lines), 30)
    lines = [game.lines[-game.random.randint(1, reach)] for _ in range(2)]
    # Most lines are rolls and Winter steps, and less hangs on them than on the rest.
    return min(lines, key=lambda line: line.words[0] in ("roll", "winter"))


def _why(game):
    return ["--why", game.pick(words.WHYS)]


def _forgotten(game, year):
    knights = [knight for knight in game.party() if knight.joined <= year] or game.players()
    while True:
        for command in game.pick(FORGOTTEN)(game, game.pick(knights)):
            return command


def _otherwise(game, line):
    """The same command with another number or other dice; now and then, something else altogether."""
    said = list(line.words)
    if said[0] in ("amend", "strike", "undo", "redo") or game.chance(0.15):
        return _forgotten(game, line.year)
    for option in "--after", "--why":
        if option in said:
            del said[said.index(option) : said.index(option) + 2]
    if said[0] in ("glory", "dishonor", "standing", "wound"):
        said[2] = str(max(1, int(said[2]) * game.pick([1, 3, 4]) // 2))
    elif said[:2] == ["knight", "add"]:
        said += ["--set", f"Hunting={game.random.randint(6, 15)}", "--glory", game.pick(["900", "1500"])]
    elif line.dice and game.chance(0.7):
        said += ["--dice", str(game.random.randint(1, 6 if game.chance(0.3) else 20))]
    else:
        said += ["--note", game.write(words.NOTES)]
    return said


def strike(game):
    line = _earlier(game)
    yield ["strike", game.random.randint(line.first, line.last), *_why(game)]


def amend(game):
    line = _earlier(game)
    yield ["amend", line.first, *_why(game), "--", *_otherwise(game, line)]


def late(game):
    year = _earlier(game).year - game.chance(0.5)
    yield [*_forgotten(game, year), "--year", str(year), *_why(game)]


def after(game):
    line = _earlier(game)
    yield [*_forgotten(game, line.year), "--after", line.last, *game.maybe(0.5, *_why(game))]


def slip(game):
    yield _forgotten(game, game.state.year)
    yield ["undo"]


def second_thoughts(game):
    """Back through a few commands, whatever they were, and forward again."""
    steps = game.random.randint(1, 4)
    yield from [["undo"]] * steps
    yield from [["redo"]] * steps


def regret(game):
    head = game.head
    yield from game.pick([strike, amend, late, after])(game)
    if game.head > head:
        yield ["undo"]
        yield from game.maybe(0.3, ["redo"])


CORRECTIONS = [strike, strike, amend, amend, late, after, slip, slip, second_thoughts, regret]
