"""Which command does in one game what another does in another, for a character who is given the wrong one."""

from collections.abc import Iterator

from chronicle.names import either
from chronicle.refusal import Nonsense, OtherSystem

GROUPS = {"elric": "Elric", "runequest": "RuneQuest", "errantry": "Errantry"}

# Each row does one job. The first row that has both the command and the character's game gives the answer.
ALIKE = (
    ("check", "elric check", "runequest check"),
    ("set", "elric set", "runequest set"),
    ("roll", "elric resist"),
    ("oppose", "elric oppose", "runequest duel", "errantry win", "errantry lose"),
    ("invoke", "elric inspire"),
    ("glory", "runequest fame"),
    ("ledger", "runequest ledger"),
    ("dishonor", "runequest lapse"),
    ("winter experience", "elric experience", "runequest experience"),
    ("winter train", "elric practice"),
    ("passion", "elric gain", "runequest set"),
)
# These do the job of another of their own game, or come nearest to it.
AS_IF = {
    "honorable": "check",
    "offend": "dishonor",
    "directed": "passion",
    "obsession": "passion",
    "reconcile": "set",
    "winter prestige": "set",
    "winter glory": "glory",
    "elric allegiance": "elric gain",
}
# Where that is not the same for each game.
NEAREST = {
    "crisis": {"Elric": "elric resist", "RuneQuest": "runequest choose"},
    "runequest choose": {"Pendragon": "check", "Elric": "elric oppose"},
    "runequest duel": {"Pendragon": "oppose", "Elric": ""},
    "elric oppose": {"Pendragon": "oppose", "RuneQuest": "runequest choose"},
}
VIEWS = ("ledger", "honor", "family", "runequest ledger", "winter replay")


def system_of(command: str) -> str:
    return GROUPS.get(command.partition(" ")[0], "Pendragon")


def counterparts(command: str, system: str) -> list[str]:
    if command in NEAREST:
        return [nearest] if (nearest := NEAREST[command].get(system)) else []
    rows = (row for row in ALIKE if AS_IF.get(command, command) in row)
    return next(filter(None, ([each for each in row if system_of(each) == system] for row in rows)), [])


def redirected(refusal: OtherSystem, command: str) -> Nonsense:
    """`command` is as it is typed, without its arguments: "knight die"."""
    return Nonsense(" ".join([refusal.cause, *_ways_on(command, refusal.system, refusal.entry)]))


def _ways_on(command: str, system: str, entry: int) -> Iterator[str]:
    if system_of(command) == "Errantry":  # anyone may meet an encounter, so the names are likely the wrong way round
        yield f"Name the encounter character first: `chronicle {command} ENCOUNTER KNIGHTS`."
    elif command == "saga":
        yield "Only knights have a house, so leave out --house."
    elif found := counterparts(command, system):
        yield f"Use {either(f'`chronicle {each}`' for each in found)}."
    else:
        group = "".join(f"{name} " for name in GROUPS if GROUPS[name] == system)
        yield f"{system} has no such command: `chronicle {group}--help` lists those it has."
        if command in VIEWS or command.startswith("odds "):
            yield "`chronicle sheet` and `chronicle why` show anyone's numbers."
        elif command in ("knight rename", "knight edit"):
            yield f"To change how they joined, use `chronicle amend {entry}`."
        else:
            yield "To put it in the story, use `chronicle note TEXT --about NAME`."
