"""Which command does in one game what another does in another, for a character who is given the wrong one."""

from chronicle.refusal import Command, Nonsense, Option, OtherSystem, Remedy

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
    for row in ALIKE:
        theirs = [each for each in row if system_of(each) == system]
        if theirs and AS_IF.get(command, command) in row:
            return theirs
    return []


def redirected(refusal: OtherSystem, command: str) -> Nonsense:
    """`command` is as it is typed, without its arguments: "knight die"."""
    return Nonsense(refusal.cause, *_way_on(command, refusal.system, refusal.entry))


def _way_on(command: str, system: str, entry: int) -> Remedy:
    if system_of(command) == "Errantry":  # anyone may meet an encounter, so the names are likely the wrong way round
        return "Name the encounter character first: ", Command(f"{command} ENCOUNTER KNIGHTS"), "."
    if command == "saga":
        return "Only knights have a house, so leave out ", Option("house"), "."
    if found := counterparts(command, system):
        parts: list[str | Command] = ["Use ", Command(found[0])]
        for other in found[1:]:
            parts += [" or ", Command(other)]
        return *parts, "."
    group = "".join(f"{name} " for name in GROUPS if GROUPS[name] == system)
    none = f"{system} has no such command: ", Command(f"{group}--help"), " lists those it has. "
    if command in VIEWS or command.startswith("odds "):
        return *none, Command("sheet"), " and ", Command("why"), " show anyone's numbers."
    if command in ("knight rename", "knight edit"):
        return *none, "To change how they joined, use ", Command(f"amend {entry}"), "."
    return *none, "To put it in the story, use ", Command("note TEXT --about NAME"), "."
