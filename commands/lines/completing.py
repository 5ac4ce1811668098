"""What may come next in a line: commands, options, knights, their own Statistics, and whatever else is listed."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

import click

from chronicle.engine.state import Campaign
from chronicle.names import begins, matches, untitled, words
from chronicle.refusal import Refusal
from commands.lines.candidates import candidates, takes_people
from commands.lines.line import Line, holds_command
from commands.lines.tokens import quoted

# The word under the cursor: `"Hate (Sa` after an open quotation mark, or else `bo` after a space or a comma.
_LAST_WORD = re.compile(r'(?:"(?:[^"\\]|\\.)*"|[^"])*?("(?:[^"\\]|\\.)*|[^\s",]*)', re.DOTALL)
_CHOSEN_ALREADY = re.compile(r'(?:"[^"]*"|[^\s"])*,$')  # `bors,"Sir Kay",` at the end
_HELP = re.compile(r"^\s*help\s")


class Offer(NamedTuple):
    insert: str
    replaces: int  # how many of the typed characters
    label: str
    about: str


def split_last(text: str) -> tuple[str, str]:
    """What stands before the word that is being typed, and that word."""
    found = _LAST_WORD.fullmatch(text)
    return (text[: found.start(1)], found[1]) if found else (text, "")


def offers(typed: str, choices: dict[str, str], spelled: Callable[[str], str], then: str = " ") -> Iterator[Offer]:
    """Those that the typed letters could mean, by the same rule as a command finds a name."""
    start = words(typed)
    fitting = [choice for choice in choices if not start or begins(start, choice)]
    for choice in sorted(fitting, key=lambda choice: not " ".join(untitled(choice)).startswith(" ".join(start))):
        yield Offer(spelled(choice) + then, len(typed), choice, choices[choice])


def completions(text: str, campaign: Campaign, files: Callable[[str], list[Offer]] | None = None) -> list[Offer]:
    """For the text before the cursor. Files' names are offered only by a front end that gives `files`."""
    before, typed = split_last(text)
    try:
        line = Line(_CHOSEN_ALREADY.sub("", _HELP.sub("", before)), campaign)
    except Refusal:
        return []
    while line.inner:
        line = line.inner
    param = line.waiting or next(iter(line.places), None)
    if param and holds_command(param) and not typed.startswith("-"):
        line = Line("", campaign)
    if isinstance(line.command, click.Group):
        return list(_commands(line, line.command, typed))
    if typed.startswith("-") or not param:
        return list(_options(line, typed))
    if isinstance(param.type, click.Path):
        return files(typed) if files else []
    found = candidates(campaign, line.path, param, line.given)
    if takes_people(line.path, param):
        names = [character.name for character in campaign.people.values()]
        return list(offers(typed, found, lambda name: _short(name, names)))
    return list(offers(typed, found, quoted, "=" if "=" in param.type.name else " "))


def _commands(line: Line, group: click.Group, typed: str) -> Iterator[Offer]:
    if len(line.words) > len(line.path):
        return
    for name in group.list_commands(line.context):
        if name.startswith(typed.lower()) and name != "play" and (command := group.get_command(line.context, name)):
            yield Offer(f"{name} ", len(typed), name, command.get_short_help_str(60))


def _options(line: Line, typed: str) -> Iterator[Offer]:
    for name, option in line.options.items():
        if name.startswith(typed) and name.startswith("--") and not option.hidden:
            yield Offer(f"{name} ", len(typed), name, option.help or "")


def _short(name: str, names: list[str]) -> str:
    """Bors for Sir Bors, if that means nobody else."""
    alone = (part for part in name.split() if part.isalpha() and words(part) == untitled(name)[:1])
    return next((part for part in alone if matches(part, names) == [name]), quoted(name))
