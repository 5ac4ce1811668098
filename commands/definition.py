"""A command is defined once. Its options, limits, help, completion and form all come from that definition.

There are three kinds, each with a decorator that goes above click's `argument` and `option`:

    @declares(...)  function(lookup, ...) -> Action    one entry. It can be late, an amendment, a dry run or odds
    @writes(...)    function(job, ...) -> Recorded     any other change to the campaign
    @shows(...)     function(job, ...) -> Shown        a view, or a file; the campaign does not change
"""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

import click
from msgspec import Struct

from chronicle.engine.state import Campaign
from chronicle.refusal import Refusal
from commands import options
from commands.answers import Recorded, Shown
from events.base import Action

if TYPE_CHECKING:
    from commands.job import Job

Watch = Callable[[Campaign], dict[str, int]]  # numbers that an answer gives, if the entry moved them


class Request(Struct, frozen=True):
    """A command's name, as in "knight add", and its parameters' values by name, as text or as what they stand for."""

    command: str
    values: Mapping[str, Any] = {}


class BadValue(Refusal):
    """Of one parameter."""

    def __init__(self, field: str, refusal: Refusal) -> None:
        super().__init__(refusal.cause, *refusal.remedy)
        self.field = field


def name_of(context: click.Context) -> str:
    names: list[str] = []
    while context.parent:
        names.insert(0, context.command.name or "")
        context = context.parent
    return " ".join(names)


class Definition(click.Command):
    records = True
    changes = False  # a view that changes something outside the campaign, such as a key
    declares = False  # its function gives an Action
    has_prologue = False  # it can be dated before its knight joined
    watch: Watch | None = None

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        typed = list(args)  # click uses them up
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            if self.name == "amend" and "--" not in typed:
                raise click.UsageError("Put -- before the command that is to take the entry's place.", ctx) from None
            if not error.option_name[1:].isdigit():
                raise
            raise click.UsageError(
                "A number below 0 cannot stand here. To take something away, use `spend`, `dishonor`, `wound` "
                "or the like. If these are words for the story, put -- before them.",
                ctx,
            ) from None

    def invoke(self, ctx: click.Context) -> Request:
        """click only reads the words. `execute` does the rest."""
        flags = {flag for param in self.params for flag in param.opts if flag.startswith("--")}
        for param in self.params:
            value = ctx.params.get(str(param.name))
            # click would take the --secret of `--note --secret` for the note, and the entry would be public.
            if isinstance(param, click.Option) and isinstance(value, str) and value in flags:
                raise click.UsageError(f"{param.opts[-1]} needs a value, and {value} is another option.", ctx)
        return Request(name_of(ctx), ctx.params)

    def run(self, job: "Job", values: dict[str, Any]) -> Recorded | Shown:
        function = self.callback
        assert function
        if self.declares:
            return job.declare(lambda lookup: function(lookup, **values), prologue=self.has_prologue, watch=self.watch)
        answer: Recorded | Shown = function(job, **values)
        return answer

    def checked(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """Every parameter's value, within its limits, whichever front end it came from."""
        checked = dict(self._defaults)
        if unknown := values.keys() - checked.keys():
            raise click.UsageError(f"No such option '{min(unknown)}'.")
        for param in self.params:
            name, given = str(param.name), values.get(str(param.name))
            try:
                if given is None or given == ():
                    if param.required:
                        raise Refusal(f"{param.human_readable_name.upper()} is missing.", "Give it.")
                elif param.multiple or param.nargs == -1:
                    several = [given] if isinstance(given, str) else given
                    checked[name] = tuple(param.type.convert(each, param, None) for each in several)
                elif given is not checked[name] or param.required:
                    checked[name] = param.type.convert(given, param, None)
            except click.BadParameter as error:
                raise BadValue(name, Refusal(error.message)) from None
            except Refusal as refusal:
                raise BadValue(name, refusal) from None
        return checked

    def given(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """Those that say something: neither empty nor the default."""
        return {name: value for name, value in values.items() if value not in (None, (), self._defaults.get(name))}

    def names_a_file(self, values: Mapping[str, Any]) -> bool:
        return any(isinstance(param.type, click.Path) and values.get(str(param.name)) for param in self.params)

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        return self.make_context(self.name, [], resilient_parsing=True).params


def _define(
    examples: tuple[str, ...], name: str | None, extra: list[options.Decorator], **traits: object
) -> Callable[[Callable[..., Any]], Definition]:
    def decorate(function: Callable[..., Any]) -> Definition:
        definition = click.command(name, Definition, epilog=options.example(*examples))(function)
        for option in extra:
            option(definition)
        vars(definition).update(traits)
        return definition

    return decorate


def declares(
    *examples: str,
    name: str | None = None,
    secret: bool = False,
    late: bool = True,
    prologue: bool = False,
    watch: Watch | None = None,
) -> Callable[[Callable[..., Action]], Definition]:
    extra = options.of_recording(secret, late)
    return _define(examples, name, extra, declares=True, has_prologue=prologue, watch=watch)


def writes(
    *examples: str, name: str | None = None, extra: list[options.Decorator] | None = None
) -> Callable[[Callable[..., Recorded | Shown]], Definition]:
    """It has --dry-run and --json, or else the `extra` options."""
    return _define(examples, name, extra or [options.dry_run, options.as_json])


def shows(
    *examples: str, name: str | None = None, changes: bool = False
) -> Callable[[Callable[..., Shown]], Definition]:
    return _define(examples, name, [options.as_json], records=False, changes=changes)
