"""From a typed line to a command's words. The command's own parameters say where a text begins and ends."""

import re
from itertools import accumulate, islice, takewhile
from os.path import expanduser

import click

from chronicle.engine.state import Campaign
from chronicle.names import TITLES, begins, untitled, words
from chronicle.refusal import Refusal
from commands import catalogue
from commands.lines.candidates import Given, candidates, takes_people
from commands.lines.tokens import Token, tokens
from commands.params import TEXT, Amount, Money, Number, Text

_OPTION = re.compile(r"--[^\W\d]")  # --note, but not --5
_NUMBER = re.compile("[+£-]?[0-9]")  # the start of 50, -5 or £2
_LONGEST_NAME = 12  # in words


def holds_command(param: click.Parameter) -> bool:
    """As `amend` does."""
    return param.nargs == -1 and "COMMAND" in (param.metavar or param.name or "").upper()


class Line:
    """A line, read as far as it goes. `words` is for carrying it out; the rest tells what may come next."""

    def __init__(self, text: str, campaign: Campaign) -> None:
        self.text, self.campaign = text, campaign
        self.context = click.Context(catalogue.ROOT, help_option_names=["-h", "--help"])
        self.command: click.Command = catalogue.ROOT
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

    def _run(self, most: int | None = None) -> list[Token]:
        """The words before the next option."""
        return list(takewhile(lambda token: not self._is_option(token), islice(self._rest, most)))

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
        elif self.places[0].nargs == -1:
            run = self._run(_LONGEST_NAME)
            self._arguments.append(self._take(self.places[0], run[: self._name_length(self.places[0], run)]))
        else:
            place, run = self.places.pop(0), self._run()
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
            self._rest[:0] = tokens(self.text, token.start + len(name) + 1, token.end)
        if not (run := self._run()):
            # The line ends here, or click would take the next option for the value.
            self.waiting, self._rest = option, []
            self._options.append(name)
            return
        self._options += [name, self._take(option, run[: self._value_extent(option, run)])]

    def _value_extent(self, option: click.Option, run: list[Token]) -> int:
        """All the words up to the next option, unless the command's own are still to come."""
        if isinstance(option.type, Money):
            return Money.extent([token.raw for token in run])
        if "=" in option.type.name:
            return next((count for count, token in enumerate(run, 1) if "=" in token.raw), len(run))
        filled = {param for param, _ in self.given}
        lacking = [place for place in self.places if place not in filled and not holds_command(place)]
        if not lacking:
            return len(run)
        if isinstance(option.type, Text) and not (run[0].quoted or run[-1].quoted):
            # Between two texts there is no telling where one ends, and a --gm-note must not spill into the story.
            texts = any(isinstance(place.type, Text) for place in lacking)
            if texts or not any(place.required for place in lacking):
                return len(run)
        return self._name_length(option, run)

    def _extent(self, place: click.Parameter, run: list[Token]) -> int:
        """How many of these words the place takes."""
        if isinstance(place.type, Money):
            return Money.extent([token.raw for token in run])
        later = [param for param in self.places if not holds_command(param)]
        if not later:
            # "knight add Sir Bors Sword=15" has lost its --set, and is no name.
            plain = takewhile(lambda token: place.type is TEXT or token.quoted or "=" not in token.raw, run)
            return 1 if isinstance(place.type, Number | Amount) else len(list(plain)) or 1
        numeric = isinstance(later[0].type, Number | Amount | Money) or later[0].name == "value"
        if isinstance(place.type, Text) and numeric and not run[0].quoted:
            return 1 + len(list(takewhile(lambda token: not _NUMBER.match(token.raw), run[1:])))
        count = self._name_length(place, run)
        while count < len(run) and "," in (run[count - 1].raw[-1], run[count].raw[0]):
            count += self._name_length(place, run[count:])
        return count

    def _name_length(self, param: click.Parameter, run: list[Token]) -> int:
        """One word; or more where they spell out a name, as Sir Bors and Hate (Saxons) do."""
        if len(run) == 1 or run[0].quoted:
            return 1
        names = candidates(self.campaign, self.path, param, self.given)
        whole = {form for name in names for form in (words(name), untitled(name))}
        typed = list(accumulate(words(token.raw.partition("=")[0]) for token in run[:_LONGEST_NAME]))
        for count in range(len(typed), 1, -1):
            if typed[count - 1] in whole and typed[count - 1] != typed[count - 2]:
                return count
        titled = takes_people(self.path, param) and run[0].raw.casefold() in TITLES
        return 2 if titled and any(begins(typed[1], name) for name in names) else 1

    def _take(self, param: click.Parameter, run: list[Token]) -> str:
        """Several words are kept as they were typed, quotation marks and all."""
        del self._rest[: len(run)]
        text = run[0].word if len(run) == 1 else self.text[run[0].start : run[-1].end]
        self._refuse_slips(run[0].outside_quotes if len(run) == 1 else text)
        self.given.append((param, text))
        return expanduser(text) if isinstance(param.type, click.Path) else text  # noqa: PTH111

    def _refuse_slips(self, text: str) -> None:
        names = "|".join(re.escape(name[2:]) for name in self.options if name.startswith("--"))
        # An option with one dash, a word processor's dash, or no space before it: -secret, —secret, traitor--secret
        if slip := re.search(rf"(?:(?<!\S)[-–—]|--\s?)({names})\b", text, re.IGNORECASE):
            raise Refusal(
                f'"{slip[0]}" looks like a slip for --{slip[1].lower()}.', "Write that, or put the text in quotes."
            )
        if text[:1] in '"“' and len(re.findall('["“”]', text)) == 1:
            raise Refusal("A quotation mark is opened and never closed.", "Close it, or leave it out.")
