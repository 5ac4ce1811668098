"""What the evening's prompt and the guided Winter share: the campaign as it stands, and carrying out a line."""

import click

from chronicle.engine import history
from chronicle.engine.state import Campaign
from chronicle.refusal import Refusal
from chronicle.storage.rivals import rivals
from chronicle.storage.store import Store
from commands import catalogue
from commands.lines.line import Line
from projections.render.layout import wrap
from ui.terminal.console import complain, page, say
from ui.terminal.root import usage_text
from ui.terminal.terminal import Terminal

LEAVING = ("quit", "exit", "q")


class Watch:
    """The campaign, read again whenever its file has changed. Between readings the file is not even open."""

    def __init__(self, terminal: Terminal) -> None:
        self.terminal, self.file = terminal, terminal.file
        self.news: list[str] = []  # about the file, to be said as soon as can be
        self._stamp: object = None
        self._end = 0, ""  # the last entry seen, and its hash
        self._rivals: set[object] = set()
        self._campaign = Campaign()

    def now(self) -> Campaign:
        """Some disks keep a file's time too coarsely to show a change, so it is read whatever that says."""
        self._stamp = None
        self.lately()
        self.tell_news()
        return self._campaign

    def lately(self) -> Campaign:
        """Cheap enough for every keystroke."""
        try:
            facts, folder = self.file.path.stat(), self.file.path.absolute().parent.stat()
            stamp: object = facts.st_ino, facts.st_size, facts.st_mtime_ns, folder.st_mtime_ns
        except OSError:
            stamp = object()  # opening it says what is wrong
        if stamp != self._stamp:
            self.file.close()
            with self.file:
                self._look_for_losses(self.file.store)
                self._campaign, self._stamp = history.load(self.file.store)[0], stamp
        return self._campaign

    def tell_news(self) -> None:
        say(*self.news)
        self.news = []

    def _look_for_losses(self, store: Store) -> None:
        answered, gone = self.terminal.answered, []
        while answered and store.hash_at(answered[-1].written[-1]) != answered[-1].last_hash:
            gone.append(answered.pop())
        if gone or (self._end[0] and store.hash_at(self._end[0]) != self._end[1]):
            self.news += wrap(f"{store.path} was replaced by another copy, which ends at entry {store.head}.")
            self.news += wrap("Entries are missing from it. Look for the newer file in your synced folder or backups.")
        if gone:
            self.news.append("These were answered here, and are gone:")
            for answer in reversed(gone):
                self.news += answer.entry_lines() or [f"Entries {answer.written[0]} to {answer.written[-1]}"]
        self._end = store.head, store.hash_at(store.head)
        for rival in rivals(store):
            if rival.path not in self._rivals:
                self._rivals.add(rival.path)
                self.news += wrap(str(rival))


def carry_out(text: str, watch: Watch) -> bool:
    """Says whether it went well."""
    try:
        if text.lstrip().startswith("#"):
            return True
        return not _perform(Line(text, watch.now()).words, watch.terminal)
    except click.exceptions.Exit as ending:
        return not ending.exit_code
    except click.exceptions.NoArgsIsHelpError as error:
        say(error.format_message())
    except click.ClickException as error:
        complain(usage_text(error))
        context = error.ctx if isinstance(error, click.UsageError) else None
        name = context.command_path.partition(" ")[2] if context else ""
        complain(f"`{name} --help` explains it." if name else "`help` lists the commands.")
    except Refusal as refusal:
        complain(refusal)
    except (KeyboardInterrupt, click.Abort):
        say("", "Stopped. A command is recorded whole or not at all: `log --last 3` shows which.")
    return False


def _perform(words: list[str], terminal: Terminal) -> int:
    if words[:1] and words[0].lower() in ("help", "?", "--help", "-h"):
        if len(words) == 1:
            root = click.Context(catalogue.ROOT)
            listing = root.make_formatter()
            catalogue.ROOT.format_commands(root, listing)
            page([*listing.getvalue().splitlines(), "", "`help COMMAND` explains one, and `quit` leaves."])
            return 0
        words = [*words[1:], "--help"]
    if words and words[0].startswith("-"):
        raise Refusal(f"Begin with a command: {words[0]} has no use here. For another campaign, quit and start again.")
    return terminal.perform(catalogue.parse(words, with_help=True)) if words else 0
