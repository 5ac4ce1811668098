"""A group of commands under headings, each loaded when it is first asked for."""

from importlib import import_module
from typing import Any

import click

from chronicle.names import either, likely
from commands.definition import Definition, Request, name_of

Sections = dict[str, dict[str, str]]  # under each heading: modules of `commands`, and the commands that each holds
SPELLINGS = {"honour": "honor", "dishonour": "dishonor", "offenses": "offences"}


def _defined_in(module: str) -> dict[str, click.Command]:
    members = vars(import_module(f"commands.{module}")).values()
    found = [member for member in members if isinstance(member, click.Command)]
    within = [command for group in found if isinstance(group, click.Group) for command in group.commands.values()]
    return {command.name: command for command in found if command.name and command not in within}


class Menu(click.Group):
    """`alone` is what the group's name means with no command after it."""

    def __init__(self, *args: Any, sections: Sections, alone: Definition | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if alone:
            self.invoke_without_command, self.no_args_is_help = True, False
            self.subcommand_metavar = "[COMMAND] [ARGS]..."
        self.sections, self.alone = sections, alone
        self.modules = [module for section in sections.values() for module in section]
        self._homes: dict[str, str] = {}  # the module of each command
        for section in sections.values():
            for module, names in section.items():
                self._homes |= dict.fromkeys(names.split(), module)

    def heading_of(self, name: str) -> str:
        return next(heading for heading, part in self.sections.items() if any(name in _defined_in(m) for m in part))

    def invoke(self, ctx: click.Context) -> Any:
        return super().invoke(ctx) or Request(name_of(ctx))

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for module in self.modules for name in _defined_in(module)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.commands:
            modules = [self._homes[cmd_name]] if cmd_name in self._homes else self.modules
            for module in modules:
                if command := _defined_in(module).get(cmd_name):
                    self.add_command(command)
        return self.commands.get(cmd_name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name = SPELLINGS.get(args[0].lower(), args[0].lower())
        if not (self.get_command(ctx, name) or name.startswith("-") or ctx.resilient_parsing):
            close = likely(name, self.list_commands(ctx))
            ctx.fail(f"No such command '{args[0]}'." + (f" Did you mean {either(close)}?" if close else ""))
        return super().resolve_command(ctx, [name, *args[1:]])

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        widest = max(map(len, self.list_commands(ctx)))
        for heading, section in self.sections.items():
            commands = [command for module in section for command in _defined_in(module).values()]
            with formatter.section(heading):
                formatter.write_dl([(f"{c.name:<{widest}}", c.get_short_help_str(74 - widest)) for c in commands])
