"""What a command has to hand while it is executed: its transaction, and its own options."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from chronicle.engine.dice import Dice
from chronicle.engine.log import Log
from chronicle.engine.scribe import Declaration, Scribe
from chronicle.engine.state import Campaign
from chronicle.refusal import Forbidden, Option, OtherSystem, Refusal, Unanswered
from chronicle.storage.errors import replaced
from commands import answers, catalogue
from commands.answers import Recorded, Shown
from commands.campaign_file import CampaignFile
from commands.definition import Request, Watch
from commands.dice_source import DiceSource
from commands.lookup import Build, Lookup
from commands.options import How
from events.base import Action, Die

if TYPE_CHECKING:
    from projections.reading import Reading
    from projections.views.log import EntryFinder

T = TypeVar("T")


class Options(Struct, frozen=True):
    """How a request is executed. The front end sets the first of these, and a Question the rest."""

    by: str = ""  # the player who asks; empty for the Gamemaster
    request: str = ""  # is stored with the first entry
    last: int | None = None  # the entry that must still be the last
    dry_run: bool = False
    can_ask: bool = False
    optional_questions: bool = True  # those that a command can do without
    table_dice: bool = False  # the program never rolls
    always_rolled: Callable[[str], bool] | None = None  # but for dice of these purposes
    seed: str = ""
    charts: Path | None = None  # for Errantry
    backups: bool = True
    files: bool = True  # whether a request may name a file
    standard_input: Callable[[int], bytes] | None = None  # gives up to so many bytes, and the same each time
    piped: bool = False  # nobody types it, so it may be read unasked

    kept: tuple[Die, ...] = ()
    lower: tuple[str, ...] = ()
    answers: Mapping[str, str] = {}
    seen: tuple[int, str] | None = None  # the last entry and its hash, which must still be there

    def may_roll(self, purpose: str) -> bool:
        return not self.table_dice or bool(self.always_rolled and self.always_rolled(purpose))


class Amending(NamedTuple):
    entry: int
    why: str


class Asking(Unanswered):
    """A question of a command's own."""

    def __init__(
        self, key: str, question: str, lead: Sequence[str] = (), choices: Sequence[str] = (), usual: str = ""
    ) -> None:
        super().__init__(" ".join([*lead, question]))
        self.key, self.question, self.lead, self.choices, self.usual = key, question, tuple(lead), tuple(choices), usual


class Transaction:
    """One try at one request. A script's lines, or the command within an amendment, share it."""

    def __init__(self, file: CampaignFile, options: Options) -> None:
        self.file, self.options = file, options
        self.dry_run, self.as_json = options.dry_run, False
        self.in_script = False
        self.source = DiceSource(options.kept, options.seed, self._next_number, options.may_roll)
        self.afterwards: dict[str, Callable[[Recorded], None]] = {}  # once, and only if, it is stored
        self._scribe: Scribe | None = None

    @property
    def scribe(self) -> Scribe:
        if self._scribe is None:
            store = self.file.store
            if (seen := self.options.seen) and store.hash_at(seen[0]) != seen[1]:
                raise replaced(store.path)
            if self.options.last not in (None, store.head):
                raise Refusal("Something else has been recorded since, so nothing was done.", "Look, and try again.")
            self._scribe = Scribe(store, self.options.by, self.options.request)
        return self._scribe

    @cached_property
    def finder(self) -> "EntryFinder":
        from projections.views.log import EntryFinder

        return EntryFinder(self.scribe.log)

    def _next_number(self) -> int:
        return self._scribe.log.head + 1 if self._scribe else 0

    def so_far(self) -> Options:
        """For another try."""
        seen = (self._scribe.log.base, self._scribe.log.base_hash) if self._scribe else self.options.seen
        return replace(self.options, kept=tuple(self.source.shown), seen=seen)

    def carry_out(self, request: Request, amending: Amending | None = None) -> Recorded | Shown:
        definition = catalogue.definition_of(request.command)
        values = definition.checked(request.values)
        if not self.options.files and definition.names_a_file(values):
            raise Forbidden("No file can be named here.", "Files come as uploads, and leave as downloads.")
        shared = How.__struct_fields__ if definition.records else ("as_json",)
        how = How(**{name: values.pop(name) for name in shared if name in values})
        job = Job(self, how, amending)
        if not definition.records:
            job.require_alone("This command records nothing")
        if self.in_script and how.dry_run:
            raise Refusal("A dry run cannot be of one line of a script.", "Give ", Option("dry-run"), " to `run`.")
        if not self.in_script:
            self.dry_run, self.as_json = self.dry_run or how.dry_run, self.as_json or how.as_json
        try:
            answer = definition.run(job, values)
        except OtherSystem as refusal:
            from commands.games.counterparts import redirected

            raise redirected(refusal, request.command) from None
        job.dice.finish()
        return answer

    def finish(self, answer: Recorded | Shown) -> Recorded | Shown:
        answer.as_json = self.as_json
        if isinstance(answer, Recorded):
            answer.dry_run = self.dry_run
            if self._scribe and not self.dry_run:
                self._scribe.commit()
                log = self._scribe.log
                answer.written, answer.last_hash = range(log.base + 1, log.head + 1), log.last_hash
                for task in self.afterwards.values():
                    task(answer)
        return answer


class Job:
    """One command within a transaction."""

    def __init__(self, transaction: Transaction, how: How, amending: Amending | None = None) -> None:
        self.transaction, self.how, self.amending = transaction, how, amending
        self.file, self.options = transaction.file, transaction.options
        self.dice = Dice(how.dice or (), transaction.source, program_rolls=not self.options.table_dice)
        self.lower = (*how.lower, *self.options.lower)

    @property
    def scribe(self) -> Scribe:
        return self.transaction.scribe

    @property
    def is_nested(self) -> bool:
        """Whether the command is a line of a script, or the body of an amendment."""
        return self.transaction.in_script or bool(self.amending)

    def require_alone(self, cause: str) -> None:
        if self.is_nested:
            raise Refusal(f"{cause}, so it has no place in a script or an amendment.", "Give it by itself.")

    def ask(self, question: Asking, read: Callable[[str], T]) -> T | None:
        """The answer, as `read` takes it; or None where nobody can be asked."""
        if not (self.options.can_ask and self.options.optional_questions) or self.is_nested:
            return None
        if (text := self.options.answers.get(question.key)) is None:
            raise question
        try:
            return read(text)
        except Refusal as refusal:
            question.lead = (str(refusal),)
            raise question from None

    # Reading.

    @property
    def log(self) -> Log:
        self.require_alone("This command records nothing")
        return self.file.store

    def read(self, year: int | None = None, entry: int | None = None, players: bool = False) -> "Reading":
        from projections.reading import Reading

        players = players or bool(self.options.by)
        if players and entry is not None:
            raise Refusal(
                "--entry is not for the players, as it shows what has been struck or amended since.",
                "Give ",
                Option("year"),
                " to stop at a year's end, or add ",
                Option("gm"),
                " for a copy of your own.",
            )
        return Reading(self.log, year, entry, players)

    def entry_number(self, text: str, sealed_only: bool = False) -> int:
        """From a number, or from words that only one entry has."""
        today = self.scribe.campaign
        return self.transaction.finder.find(text, today.secrets if sealed_only else None, today.name_of)

    # Recording.

    def lookup(self, campaign: Campaign | None = None) -> Lookup:
        """For an entry that is to stand where things are as in `campaign`; by default, today."""
        today = self.scribe.campaign
        return Lookup(today, campaign or today, self.how.force, self.lower, self.how.year)

    def declaration(self, action: Action | Callable[[Campaign], Action]) -> Declaration:
        how = self.how
        why = self.amending.why if self.amending else how.why or ""
        return Declaration(action, how.note, how.gm_note, how.secret, how.force, why)

    def is_late(self, in_winter: bool = False) -> bool:
        """Whether --after or --year puts the entry anywhere but at the end."""
        how, today = self.how, self.scribe.campaign
        if how.after or how.year not in (None, today.year):
            return True
        return how.year is not None and today.winter and not in_winter

    def declare(
        self, build: Build, in_winter: bool = False, prologue: bool = False, watch: Watch | None = None
    ) -> Recorded:
        """One entry: today, late, or as an amendment. `in_winter` says in which phase a late one belongs."""
        if self.amending or self.is_late(in_winter):
            from commands.mending.placing import place

            return place(self, build, in_winter, prologue)
        today = self.scribe.campaign
        before = watch(today) if watch else {}
        answer = answers.of_moments(today, [self.scribe.record(self.declaration(build(self.lookup())), self.dice)])
        after = watch(today) if watch else {}
        for what, value in after.items():
            if what not in before:
                answer.remark(f"{what}: {value:,}")
            elif value != before[what]:
                answer.remark(f"{what}: {before[what]:,} → {value:,}")
        return answer
