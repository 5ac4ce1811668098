"""A group of commands under headings, each loaded when it is first asked for."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

import click

from chronicle.names import either, likely
from chronicle.refusal import OtherSystem
from commands.console import safe


def _redirecting(callback: Callable[..., Any]) -> Callable[..., Any]:
    """A character of another game is sent to the right command, however this one was reached."""

    def run(**given: Any) -> Any:
        try:
            return callback(**given)
        except OtherSystem as refusal:
            from commands.counterparts import redirected

            context, names = click.get_current_context(), list[str]()
            while context.parent:
                names.insert(0, context.command.name or "")
                context = context.parent
            raise redirected(refusal, " ".join(names)) from None

    return run


class Menu(click.Group):
    def __init__(self, *args: Any, sections: dict[str, dict[str, str]], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.sections = {
            heading: {name: module for module, names in modules.items() for name in names.split()}
            for heading, modules in sections.items()
        }
        self.modules = {name: module for section in self.sections.values() for name, module in section.items()}

    def invoke(self, ctx: click.Context) -> Any:
        """Left to itself, click would print a user's control characters, and take a closed pipe for a failure."""
        try:
            return super().invoke(ctx)
        except click.ClickException as error:
            unquoted = error.message.startswith("Got unexpected extra argument") and error.message.endswith(")")
            hint = '. Put quotation marks around words that belong together, as in "Sir Bors".' * unquoted
            error.message = safe(error.message) + hint  # type: ignore[misc]
            raise
        except BrokenPipeError:
            return None

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.commands and cmd_name in self.modules:
            for member in vars(import_module(f"commands.{self.modules[cmd_name]}")).values():
                if isinstance(member, click.Command) and member.name == cmd_name:
                    for command in member, *(member.commands.values() if type(member) is click.Group else ()):
                        command.callback = command.callback and _redirecting(command.callback)
                    self.add_command(member)
        return self.commands.get(cmd_name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name = {"honour": "honor", "dishonour": "dishonor", "offenses": "offences"}.get(
            args[0].lower(), args[0].lower()
        )
        if name not in self.modules and not name.startswith("-") and not ctx.resilient_parsing:
            close = likely(name, self.modules)
            ctx.fail(f"No such command '{args[0]}'." + (f" Did you mean {either(close)}?" if close else ""))
        return super().resolve_command(ctx, [name, *args[1:]])

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        widest = max(map(len, self.modules))
        for heading, section in self.sections.items():
            commands = (command for name in section if (command := self.get_command(ctx, name)))
            with formatter.section(heading):
                formatter.write_dl([(f"{c.name:<{widest}}", c.get_short_help_str(74 - widest)) for c in commands])
