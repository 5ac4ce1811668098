"""The root group, where whatever went wrong becomes a message."""

from typing import Any

import click

from chronicle.refusal import Refusal
from commands.menu import Menu
from ui.terminal.console import complain, is_closed_pipe, safe, say_json


def usage_text(error: click.ClickException) -> str:
    text = error.format_message()
    if text.startswith("Got unexpected extra argument") and text.endswith(")"):
        text += '. Put quotation marks around words that belong together, as in "Sir Bors".'
    return text


class Root(Menu):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.obj = "--json" in args  # known even if the line cannot be read
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        """Left to itself, click would print a user's control characters, and take a closed pipe for a failure."""
        try:
            return super().invoke(ctx)
        except click.exceptions.NoArgsIsHelpError:
            raise
        except click.UsageError as error:
            if ctx.obj:
                say_json({"refused": usage_text(error)})
            raise click.UsageError(safe(usage_text(error)), error.ctx) from None
        except Refusal as refusal:
            if ctx.obj:
                say_json({"refused": str(refusal)})
            complain(refusal, err=True)
            ctx.exit(1)
        except OSError as error:
            if not is_closed_pipe(error):
                raise
