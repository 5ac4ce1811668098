"""From a typed line to a command's words. The command's own parameters say where a text begins and ends."""

import re
from itertools import takewhile
from os.path import expanduser
from typing import NamedTuple

import click

from chronicle.names import TITLES, begins, untitled, words
from chronicle.refusal import Refusal
from chronicle.state import Campaign
from commands.params import TEXT, Number, Text, Value
from commands.play.candidates import Given, candidates, takes_people
from commands.script import words_of

# A single quote never reaches past an option, so that 'Tis and knights' cannot hide a --secret between them.
_QUOTED = r"""(?:"(?:[^"\\]|\\.)*"|“[^”]*”|'(?:(?!\s--\w).)*?'(?!\S))"""
_TOKEN = re.compile(rf"(?P<quoted>(?:[^\s\"=]*[=,])*{_QUOTED}(?:[=,](?:{_QUOTED}|\S)*)?)(?!\S)|\S+", re.DOTALL)
_OPTION = re.compile(r"--[^\W\d]")
_LONGEST_NAME = 12  # in words


class Token(NamedTuple):
    start: int
    end: int
    raw: str
    quoted: bool

    @property
    def word(self) -> str:
        if not self.quoted:
            return self.raw
        return words_of(f"x={self.raw}")[0][2:]


def tokens(text: str, start: int = 0) -> list[Token]:
    return [Token(*found.span(), found[0], bool(found["quoted"])) for found in _TOKEN.finditer(text, start)]


def quoted(name: str) -> str:
    """As it is typed."""
    return name if re.fullmatch(r"\w[\w'’.-]*", name) else '"' + re.sub(r'(["\\])', r"\\\1", name) + '"'


def holds_command(param: click.Parameter) -> bool:
    """As `amend` does."""
    return param.nargs == -1 and "COMMAND" in (param.metavar or param.name or "").upper()


class Line:
    """A line, read as far as it goes. `words` is for carrying it out; the rest tells what may come next."""

    def __init__(self, text: str, campaign: Campaign) -> None:
        self.text, self.campaign = text, campaign
        self.context = click.get_current_context().find_root()
        self.command = self.context.command
        self.path: list[str] = []
        self.given: Given = []
        self.waiting: click.Option | None = None  # for its value
        self.inner: Line | None = None
        self._options: list[str] = []
        self._arguments: list[str] = []
        self._rest = tokens(text)
        if self._rest and self._rest[0].raw == "chronicle":
            del self._rest[0]
        self._find_command()
        self.places = [param for param in self.command.params if isinstance(param, click.Argument)]
        self.options = {
            name: param
            for param in self.command.get_params(self.context)
            if isinstance(param, click.Option)
            for name in (*param.opts, *param.secondary_opts)
        }
        while self._rest and not isinstance(self.command, click.Group):
            self._read_on()

    @property
    def words(self) -> list[str]:
        arguments = [*self._arguments, *(self.inner.words if self.inner else ())]
        # After "--", a text that begins with a dash stays a text.
        last = ["--", *arguments] if arguments and not self.waiting else []
        return [*self.path, *self._options, *last, *(token.word for token in self._rest)]

    def _find_command(self) -> None:
        while self._rest and isinstance(self.command, click.Group) and not self._rest[0].raw.startswith("-"):
            try:
                name, found, _ = self.command.resolve_command(self.context, [self._rest[0].word])
            except click.UsageError:
                return
            assert name and found
            self.command = found
            self.path.append(name)
            del self._rest[0]

    def _is_option(self, token: Token) -> bool:
        """Any --word, so that a slip for --secret is refused, and never published as part of a text."""
        if token.raw == "--":
            return any(map(holds_command, self.places))
        return bool(_OPTION.match(token.raw)) or token.raw in self.options

    def _run(self) -> list[Token]:
        """The words before the next option."""
        return list(takewhile(lambda token: not self._is_option(token), self._rest))

    def _read_on(self) -> None:
        first = self._rest[0]
        if first.raw == "--" and self._is_option(first):
            self._read_inner(first.end)
        elif self._is_option(first):
            self._read_option()
        elif first.raw == "--":
            del self._rest[0]
        elif not self.places:
            self._arguments.append(self._rest.pop(0).word)
        elif holds_command(self.places[0]):
            self._read_inner(first.start)
        else:
            place, run = self.places[0], self._run()
            if place.nargs != -1:
                del self.places[0]
            self._arguments.append(self._take(place, run[: self._extent(place, run)]))

    def _read_inner(self, start: int) -> None:
        self.inner, self._rest = Line(self.text[start:], self.campaign), []

    def _read_option(self) -> None:
        token = self._rest.pop(0)
        name, joined, _ = token.raw.partition("=")
        option = self.options.get(name)
        if not option or option.is_flag:
            self._options.append(token.word)
            return
        if joined:
            self._rest = tokens(self.text, token.start + len(name) + 1)
        if not (run := self._run()):
            # The line ends here, or click would take the next option for the value.
            self.waiting, self._rest = option, []
            self._options.append(name)
            return
        taken = {param for param, _ in self.given}
        lacking = [
            p
            for p in self.places
            if p not in taken and not holds_command(p) and (p.required or option.type is not TEXT)
        ]
        self._options += [name, self._take(option, run[: self._name_length(option, run)] if lacking else run)]

    def _extent(self, place: click.Parameter, run: list[Token]) -> int:
        """How many of these words the place takes."""
        if place.nargs == -1:
            return self._name_length(place, run)
        later = [param for param in self.places if not holds_command(param)]
        if not later:
            if isinstance(place.type, Number):
                return 1
            # "knight add Sir Bors Sword=15" has lost its --set.
            return len(run) if place.type is TEXT else 1 + len(list(takewhile(lambda t: "=" not in t.raw, run[1:])))
        if isinstance(place.type, Text) and isinstance(later[0].type, Number | Value) and not run[0].quoted:
            return 1 + len(list(takewhile(lambda token: not re.match("[+-]?[0-9]", token.raw), run[1:])))
        return self._name_length(place, run)

    def _name_length(self, param: click.Parameter, run: list[Token]) -> int:
        """One word; or more where they spell out a name, as Sir Bors and Hate (Saxons) do."""
        if len(run) == 1 or run[0].quoted:
            return 1
        names = candidates(self.campaign, self.path, param, self.given)
        whole = {form for name in names for form in (words(name), untitled(name))}
        typed = [
            words(" ".join(token.raw for token in run[:count])) for count in range(min(len(run), _LONGEST_NAME) + 1)
        ]
        for count in range(len(typed) - 1, 1, -1):
            if typed[count] in whole and typed[count] != typed[count - 1]:
                return count
        titled = takes_people(self.path, param) and run[0].raw.casefold() in TITLES
        return 2 if titled and any(begins(typed[2], name) for name in names) else 1

    def _take(self, param: click.Parameter, run: list[Token]) -> str:
        """Several words are kept as they were typed, quotation marks and all."""
        del self._rest[: len(run)]
        text = run[0].word if len(run) == 1 else self.text[run[0].start : run[-1].end]
        if not (len(run) == 1 and run[0].quoted):
            self._refuse_slips(text)
        self.given.append((param, text))
        return expanduser(text) if isinstance(param.type, click.Path) else text  # noqa: PTH111

    def _refuse_slips(self, text: str) -> None:
        names = "|".join(re.escape(name[2:]) for name in self.options if name.startswith("--"))
        if slip := re.search(rf"(?:(?<!\S)[-–—]|--\s?)({names})\b", text, re.IGNORECASE):
            raise Refusal(
                f'"{slip[0]}" looks like a slip for --{slip[1].lower()}. Write that, or put the text in quotes.'
            )
        if text[:1] in '"“' and len(re.findall('["“”]', text)) == 1:
            raise Refusal("A quotation mark is opened and never closed. Close it, or leave it out.")
