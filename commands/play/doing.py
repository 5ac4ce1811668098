"""What the evening's prompt and the guided Winter share: the campaign as it stands, and carrying out a line."""

import click

from chronicle import history
from chronicle.refusal import Refusal
from chronicle.state import Campaign
from commands.console import complain, page, say
from commands.desk import desk
from commands.play.line import Line

LEAVING = ("quit", "exit", "q")
LONGEST_LINE = 50_000


class Watch:
    """The campaign, read again whenever its file has changed. Between readings the file is not even open."""

    def __init__(self) -> None:
        self.desk = desk()
        self._seen: object = None
        self._campaign = Campaign()

    def forget(self) -> None:
        """Some disks keep a file's time too coarsely to show a change."""
        self._seen = None

    def now(self) -> Campaign:
        self.forget()
        return self.lately()

    def lately(self) -> Campaign:
        """Cheap enough for every keystroke."""
        try:
            facts = self.desk.path.stat()
            stamp: object = facts.st_ino, facts.st_size, facts.st_mtime_ns
        except OSError:
            stamp = object()  # opening it says what is wrong
        # A question in the middle of a command must leave that command's file open.
        if stamp != self._seen and not self.desk.scribe:
            self.desk.close()
            try:
                self._campaign, self._seen = history.load(self.desk.store)[0], stamp
            finally:
                self.desk.close()
        return self._campaign


def carry_out(text: str, watch: Watch) -> bool:
    """Says whether it went well. However it went, the desk is left clear for the next."""
    office = watch.desk
    try:
        if len(text) > LONGEST_LINE:
            raise Refusal(f"That line has {len(text):,} characters, and the limit is {LONGEST_LINE:,}. Shorten it.")
        if not text.lstrip().startswith("#"):
            _perform(Line(text, watch.now()).words)
    except click.exceptions.Exit as ending:
        return not ending.exit_code
    except click.exceptions.NoArgsIsHelpError as error:
        say(error.format_message())
    except click.ClickException as error:
        complain(error.format_message())
        context = error.ctx if isinstance(error, click.UsageError) else None
        name = context.command_path.partition(" ")[2] if context else ""
        complain(f"`{name} --help` explains it." if name else "`help` lists the commands.")
    except Refusal as refusal:
        complain(refusal)
    except (KeyboardInterrupt, click.Abort):
        say("", "Stopped. A command is recorded whole or not at all: `log --last 3` shows which.")
    else:
        return True
    finally:
        office.forget_dice()
        office.close()
        watch.forget()
    return False


def _perform(words: list[str]) -> None:
    if words[:1] and words[0].lower() in ("help", "?", "--help", "-h"):
        if len(words) == 1:
            root = click.get_current_context().find_root()
            listing = root.make_formatter()
            assert isinstance(root.command, click.Group)
            root.command.format_commands(root, listing)
            page([*listing.getvalue().splitlines(), "", "`help COMMAND` explains one, and `quit` leaves."])
            return
        words = [*words[1:], "--help"]
    if words and words[0].startswith("-"):
        raise Refusal(f"Begin with a command: {words[0]} has no use here. For another campaign, quit and start again.")
    if words:
        desk().perform(words)
