"""Every command, under the headings of --help, and from a command's words to a request."""

from collections.abc import Iterator

import click

from commands.definition import Definition, Request
from commands.menu import Menu, Sections

# A command is found in its module even if it is not named here. Its name lets the program load that module alone.
SECTIONS: Sections = {
    "Starting": {
        "files.campaign": "init",
        "sample.demo": "demo",
        "knights.group": "knight",
        "imports.importing": "import reconcile",
        "front_ends": "serve play",
    },
    "At the table": {
        "table.story": "scene note pass",
        "table.rolls": "roll oppose check",
        "table.odds": "odds",
        "table.statistics": "set directed obsession rebuff redeem",
        "table.passions": "passion invoke crisis consummate",
        "table.afflictions": "afflict cure",
    },
    "Fights": {
        "fights.foes": "foe foes",
        "fights.combat": "fight fights defeat capture release",
        "fights.wounds": "wound heal first-aid",
        "fights.battles": "battle",
        "fights.tournaments": "tournament",
    },
    "Honor and Glory": {
        "renown.glory": "glory standing",
        "renown.honor": "dishonor offend offences honorable ideal ward",
        "renown.secrets": "reveal secrets",
    },
    "Money, lands and tables": {
        "estate.money": "earn spend upkeep purse",
        "estate.things": "manor horse item give lose possessions",
        "estate.tables": "dice table tables",
    },
    "People, places and threads": {
        "world.people": "person place describe hide introduce away back",
        "world.threads": "thread owe repay",
        "world.remembering": "about places threads evening recap",
    },
    "The year's end": {"winter.group": "winter"},
    "Looking back": {
        "looking_back.views": "sheet roster ledger honor log",
        "looking_back.review": "year why family",
        "looking_back.audit": "audit",
    },
    "Mending": {"mending.corrections": "undo redo strike amend move rejudge", "mending.house_rules": "house-rule"},
    "Players": {"players.seats": "player players", "players.calls": "call calls withdraw"},
    "Sharing": {"sharing.saga": "saga retell", "sharing.site": "site"},
    "Files": {"files.script": "run", "files.copies": "export restore backup fork salvage"},
    "Other games": {
        "games.elric.group": "elric",
        "games.runequest.group": "runequest",
        "games.errantry.group": "errantry",
    },
}

ROOT = Menu("chronicle", sections=SECTIONS)


def parse(words: list[str], with_help: bool = False) -> Request:
    """Raises click's UsageError for words that are no command. `with_help` lets --help print, and raise Exit."""
    root = click.Context(ROOT, info_name="chronicle", help_option_names=["-h", "--help"] if with_help else [])
    _, command, rest = ROOT.resolve_command(root, words)
    assert command
    with command.make_context(command.name, rest, parent=root) as context:
        request: Request = command.invoke(context)
    return request


def definition_of(name: str) -> Definition:
    """`name` is as it is typed, without arguments: "knight add"."""
    command: click.Command | None = ROOT
    for word in name.split():
        command = command.get_command(_NO_CONTEXT, word) if isinstance(command, click.Group) else None
    if isinstance(command, Menu):
        command = command.alone
    if not isinstance(command, Definition):
        raise click.UsageError(f"No such command '{name}'.")
    return command


def every_command(group: click.Group = ROOT, path: str = "") -> Iterator[tuple[str, click.Command]]:
    """Groups too, each before its members."""
    for name in group.list_commands(_NO_CONTEXT):
        if command := group.get_command(_NO_CONTEXT, name):
            yield f"{path}{name}", command
            if isinstance(command, click.Group):
                yield from every_command(command, f"{path}{name} ")


_NO_CONTEXT = click.Context(ROOT)  # click asks for one, and finding a command makes no use of it
