"""Tab: commands, options, knights, their own Statistics, and whatever else a command lists."""

import re
from collections.abc import Callable, Iterator

import click
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from chronicle.engine.state import Campaign
from chronicle.names import begins, matches, untitled, words
from chronicle.refusal import Refusal
from commands.lines.candidates import candidates, takes_people
from commands.lines.line import Line, holds_command
from commands.lines.tokens import quoted
from ui.terminal.console import safe

# The word under the cursor: what follows an open quotation mark, or else the last space.
_LAST_WORD = re.compile(r'(?:"(?:[^"\\]|\\.)*"|[^"])*?("(?:[^"\\]|\\.)*|[^\s",]*)', re.DOTALL)
OWN_WORDS = {"help": "List the commands, or explain one.", "quit": "Leave the prompt."}


def split_last(text: str) -> tuple[str, str]:
    found = _LAST_WORD.fullmatch(text)
    return (text[: found.start(1)], found[1]) if found else (text, "")


def offers(typed: str, choices: dict[str, str], spelled: Callable[[str], str], then: str = " ") -> Iterator[Completion]:
    """Those that the typed letters could mean, by the same rule as a command finds a name."""
    start = words(typed)
    fitting = [choice for choice in choices if not start or begins(start, choice)]
    for choice in sorted(fitting, key=lambda choice: not " ".join(untitled(choice)).startswith(" ".join(start))):
        yield Completion(safe(spelled(choice)) + then, -len(typed), safe(choice), safe(choices[choice]))


class Commands(Completer):
    def __init__(self, campaign: Callable[[], Campaign]) -> None:
        self.campaign = campaign

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        before, typed = split_last(document.text_before_cursor)
        # The knights before a comma are chosen already.
        before = re.sub(r'(?:"[^"]*"|[^\s"])*,$', "", re.sub(r"^\s*help\s", "", before))
        try:
            line = Line(before, self.campaign())
        except Refusal:
            return
        own = OWN_WORDS if not document.text_before_cursor.lstrip().count(" ") else {}
        while line.inner:
            line = line.inner
        param = line.waiting or next(iter(line.places), None)
        if param and holds_command(param) and not typed.startswith("-"):
            line = Line("", line.campaign)
        if isinstance(line.command, click.Group):
            yield from _commands(line, line.command, typed, own)
        elif typed.startswith("-") or not param:
            yield from _options(line, typed)
        elif isinstance(param.type, click.Path):
            yield from _files(typed, complete_event)
        elif takes_people(line.path, param):
            names = [character.name for character in line.campaign.people.values()]
            found = candidates(line.campaign, line.path, param, line.given)
            yield from offers(typed, found, lambda name: _short(name, names))
        else:
            found = candidates(line.campaign, line.path, param, line.given)
            yield from offers(typed, found, quoted, "=" if "=" in param.type.name else " ")


def _commands(line: Line, group: click.Group, typed: str, own: dict[str, str]) -> Iterator[Completion]:
    if len(line.words) > len(line.path):
        return
    for name in [*group.list_commands(line.context), *own]:
        if name.startswith(typed.lower()) and name != "play":
            command = None if name in own else group.get_command(line.context, name)
            about = command.get_short_help_str(60) if command else own[name]
            yield Completion(f"{name} ", -len(typed), name, about)


def _options(line: Line, typed: str) -> Iterator[Completion]:
    for name, option in line.options.items():
        if name.startswith(typed) and name.startswith("--") and not option.hidden:
            yield Completion(f"{name} ", -len(typed), name, option.help or "")


def _files(typed: str, event: CompleteEvent) -> Iterator[Completion]:
    for found in PathCompleter(expanduser=True).get_completions(Document(typed.removeprefix('"')), event):
        if safe(found.display_text) == found.display_text:
            yield found


def _short(name: str, names: list[str]) -> str:
    """Bors for Sir Bors, if that means nobody else."""
    alone = (part for part in name.split() if part.isalpha() and words(part) == untitled(name)[:1])
    return next((part for part in alone if matches(part, names) == [name]), quoted(name))
