"""The one pass over the history that every correction makes before it is taken.

The history is folded as it would stand. The new entries are decided at their places, and each later entry that they
could affect is judged again. What must follow, such as a settling or a lapse, is more entries in the same batch.
"""

from collections.abc import Callable, Collection, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from chronicle import progress
from chronicle.corrections.judge import Verdict, absurdity, games, judge, missing, named_in
from chronicle.corrections.reach import Parting, Reach, newly_in_doubt
from chronicle.corrections.unveiling import require_veiled
from chronicle.engine import history, snapshot
from chronicle.engine.dice import Dice
from chronicle.engine.fold import Moment, enter, fold, watch
from chronicle.engine.scribe import Declaration, Scribe
from chronicle.engine.state import Campaign
from chronicle.engine.table import settle
from chronicle.refusal import Command, Nonsense, Refusal, Unanswered
from events.base import Action
from events.campaign import Begin, OpenYear
from events.corrections import Settle, Strike
from events.entry import Entry

MOST_IN_THE_WAY = 20


class Correction(Struct):
    before: Campaign  # today's state, as it was
    moments: list[Moment]  # the new entries, in order of number
    otherwise: list[tuple[Entry, Verdict]]  # later entries that stand as played, and would now go another way


class Change(Struct):
    """What a correction asks for."""

    blanks: list[Entry] = []  # the new entries, with their numbers and places
    declarations: dict[int, Declaration] = {}  # by those numbers
    dice: dict[int, Dice] = {}  # for those that do not take the command's
    again: Collection[int] = ()  # entries to be decided again, if they would go otherwise
    why: str = ""  # the reason for that
    rest: "Rest | None" = None


class Rest(Struct, frozen=True):
    """Of an entry that did several things, and is amended with one of them: the others are done again after it."""

    original: Entry
    action: Callable[[Campaign], Action | None]  # None if nothing is left to do


def amendment_blank(scribe: Scribe, number: int, original: Entry) -> Entry:
    return replace(
        scribe.blank(number),
        amends=original.identity,
        year=original.year,
        winter=original.winter,
        late=original.late and not original.moved,  # one that was moved may have a scene
        ids=original.ids,
        action=original.action,
        events=original.events,  # tells the fold whether the Winter began here
    )


def refold(scribe: Scribe, change: Change, dice: Dice, lower: Sequence[str] = ()) -> Correction:
    """`lower` is the Passions that the players chose to lower, should a later gain now overflow a court."""
    before = scribe.campaign
    first = _Pass(scribe, change, dice, lower, set(change.again))
    first.run()
    otherwise = {entry.identity: (entry, verdict) for entry, verdict in first.doubts()}
    implied = first.campaign.winter_implied
    if before.winter and (implied or not first.campaign.winter):
        first.end_winter()
    moments = first.finish()
    if scribe.campaign.winter_implied and any(_ends_winter(moment) for moment in moments):
        second = _Pass(scribe, Change(), dice, lower, {implied})
        second.run()
        otherwise |= {entry.identity: (entry, verdict) for entry, verdict in second.changed}
        moments += second.finish()
    scribe.remember(every=10)
    return Correction(before, moments, list(otherwise.values()))


def refold_plainly(scribe: Scribe, change: Change) -> Correction | None:
    """None, with nothing done, if more would come of it than the entries asked for."""
    before, only = scribe.campaign, _Pass(scribe, change, Dice(), (), set())
    only.run()
    if only.moments or only.lapsed or only.struck_too_late:
        return None
    if only.campaign.winter_implied or only.campaign.winter != before.winter:
        return None
    doubts = only.doubts()
    return Correction(before, only.finish(), doubts)


def _ends_winter(moment: Moment) -> bool:
    return isinstance(moment.entry.action, Strike) and moment.entry.action.ends_winter


class _Pass:
    def __init__(self, scribe: Scribe, change: Change, dice: Dice, lower: Sequence[str], touched: set[int]) -> None:
        self.scribe, self.change, self.dice, self.lower, self.touched = scribe, change, dice, lower, touched
        log = scribe.log
        self._entries: Iterable[Entry]
        if [blank.after for blank in change.blanks] == [scribe.campaign.entry]:
            # It follows the history's last entry, so a chain of such needs no pass over the history for each.
            self.start, self.campaign, self.order = log.head, snapshot.copy(scribe.campaign), history.Order([])
            self._entries = change.blanks
        else:
            self.start, self.campaign, self.order = history.starting_point(
                log, log.head, change.blanks, min(touched, default=None)
            )
            self._entries = self.order.arrange(log.entries(self.start), struck_too=True)
        self.reach, self.parting = Reach(), Parting(self.start)
        self.moments: list[Moment] = []
        self.changed: list[tuple[Entry, Verdict]] = []
        self._refused: list[tuple[Entry, Verdict]] = []  # were to be decided again, and the rules now forbid them
        self._in_the_way: list[tuple[Entry, str]] = []
        self.lapsed: list[int] = []
        self.struck_too_late = False  # of several strikes, one leaves nonsense until a later one takes it away
        self._first_strike = 0  # the lowest number of the new strikes whose entries have been passed
        self._displaced: set[int] = set()  # ids that an amendment has given to somebody or something else
        self._unsettled = self._ends_winter = False
        self._last_number = log.head + len(change.blanks)

    def run(self) -> None:
        log, order = self.scribe.log, self.order
        for entry in self._entries:
            is_new = order.struck.get(entry.identity, entry.number) > log.head
            self.parting.note(self.campaign, entry, is_new or entry.identity in self.touched)
            if entry.identity in self.touched:
                self.reach.add(entry)
                self.reach.everyone |= not self.change.again
            if entry.identity in order.struck:
                if is_new:
                    self._pass_over(entry, order.struck[entry.identity])
            elif entry.number in self.change.declarations:
                progress.tick("Placing", len(self.moments), len(self.change.blanks))
                self._fill(entry, self.change.declarations[entry.number], self.change.dice.get(entry.number, self.dice))
                if self.change.rest and entry.identity not in order.followers:
                    self._do_the_rest(self.change.rest)
            elif self.reach.touches(entry):
                self._follow(entry)
            else:
                fold(self.campaign, [entry])
            # An entry placed after this one would stand behind those that follow it already.
            if self._unsettled and entry.identity not in order.followers and not self._winter_in_doubt():
                self._unsettled = False
                if any(settle(self.campaign)):
                    blank = replace(self.scribe.blank(self._number()), after=entry.identity)
                    self.moments.append(self.scribe.enact(self.campaign, blank, Declaration(Settle()), Dice()))
        if self._in_the_way:
            raise self._nonsense()

    def doubts(self) -> list[tuple[Entry, Verdict]]:
        found = newly_in_doubt(self.scribe.log, self.parting, self.changed) + self._refused
        return sorted(found, key=lambda doubt: (doubt[0].year, doubt[0].winter))

    def end_winter(self) -> None:
        self._ends_winter = True

    def finish(self) -> list[Moment]:
        """Adds the strikes, which stand today, and puts all the new entries in the log."""
        scribe = self.scribe
        strikes = [(b, self.change.declarations[b.number]) for b in self.change.blanks if isinstance(b.action, Strike)]
        if self.lapsed:
            strikes.append((scribe.blank(self._number()), Declaration(Strike(tuple(self.lapsed), lapsed=True))))
        for blank, declaration in strikes:
            assert isinstance(declaration.action, Strike)
            action = replace(declaration.action, ends_winter=self._ends_winter and blank is strikes[-1][0])
            moment = scribe.enact(self.campaign, blank, replace(declaration, action=action), Dice())
            if self._ends_winter and self.campaign.winter:  # the second pass settles, once the clock is put back
                moment = Moment(replace(moment.entry, events=moment.entry.events[:1]), moment.happenings[:1])
            self.moments.append(moment)
        self.moments.sort(key=lambda moment: moment.entry.number)
        for moment in self.moments:
            scribe.log.add(moment.entry)
        if scribe.campaign.hidden:
            require_veiled(scribe.log, scribe.campaign, self.campaign)
        scribe.campaign, scribe.folded_from = self.campaign, min(self.start, scribe.folded_from)
        return self.moments

    def _winter_in_doubt(self) -> bool:
        return bool(self.campaign.winter_implied) and self.campaign.year == self.scribe.campaign.year

    def _number(self) -> int:
        self._last_number += 1
        return self._last_number

    def _pass_over(self, entry: Entry, strike: int) -> None:
        """An entry that is now struck. Between an earlier strike and its own, it still stands."""
        self.reach.add(entry)
        self._first_strike = min(self._first_strike or strike, strike)
        if self._first_strike < strike and not self.struck_too_late:
            if entry.action.is_everyday():
                self.struck_too_late = bool(missing(self.campaign, entry))
            elif verdict := judge(snapshot.copy(self.campaign), entry):
                self.struck_too_late = verdict.nonsense

    def _follow(self, entry: Entry) -> None:
        """An entry that stands after the correction, and may depend on it."""
        campaign = self.campaign
        if self._displaced and (gone := self._displaced.intersection(named_in(entry))):
            self._needs(entry, min(gone))
            return
        for game in games():
            if type(entry.action) is OpenYear and (action := game.unfinished(campaign)):
                blank = replace(self.scribe.blank(self._number()), late=True, year=campaign.year, winter=True)
                self._fill(blank, Declaration(action), Dice())
            if self.reach.names(entry) and (left := game.remainder(campaign, entry)):
                self._lapse(entry, left)
                return
            if self.reach.names(entry) and (action := game.with_room(campaign, entry, self.lower)):
                self._decide_again(replace(entry, action=action), "A correction has left less room in the court")
                return
        if entry.identity in self.change.again and self._may_decide_again(entry):
            self._decide_again(entry, self.change.why)
            return
        verdict = judge(campaign, entry)
        self._unsettled |= bool(verdict and verdict.unsettled)
        if verdict and verdict.nonsense:
            if absent := missing(campaign, entry):
                self._needs(entry, absent[0])
            else:
                self._in_the_way.append((entry, verdict.stopped))
        elif reason := absurdity(campaign, entry):
            self._in_the_way.append((entry, reason))
        elif verdict and verdict.otherwise:
            (self._refused if entry.identity in self.change.again else self.changed).append((entry, verdict))

    def _do_the_rest(self, rest: Rest) -> None:
        """With the original's dice, and with its children, whom later entries may name."""
        original, amendment = rest.original, self.moments[-1].entry
        if action := rest.action(self.campaign):
            ids = tuple(each for each in original.ids if each not in amendment.ids)
            blank = replace(amendment, number=self._number(), amends=0, late=False, after=original.identity, ids=ids)
            declaration = Declaration(action, why=f"The rest of entry {original.number}")
            self._fill(blank, declaration, Dice.of(original, self.dice.next))

    def _needs(self, entry: Entry, absent: int) -> None:
        today = self.scribe.campaign
        who = "which" if absent in today.things else "who"
        self._in_the_way.append((entry, f"It needs {today.name_of(absent)}, {who} would not be there."))

    def _note_displaced(self, blank: Entry, entry: Entry) -> None:
        """The same command may mend a name. Another command, with another name, brings in somebody else."""
        if blank.amends and type(blank.action) is not type(entry.action):
            for kept in set(blank.ids) & set(entry.ids):
                was = self.scribe.campaign.people.get(kept)
                names = [self.scribe.campaign.name_of(kept), *(was.former_names if was else ())]
                if self.campaign.name_of(kept) not in names:
                    self._displaced.add(kept)

    def _may_decide_again(self, entry: Entry) -> bool:
        verdict = judge(snapshot.copy(self.campaign), entry)
        return bool(verdict and verdict.otherwise and (verdict.unanswered or not verdict.stopped))

    def _decide_again(self, entry: Entry, why: str) -> None:
        blank = amendment_blank(self.scribe, self._number(), entry)
        self._fill(blank, Declaration.of(entry, why), Dice.of(entry, self.dice.next))

    def _lapse(self, entry: Entry, left: Entry) -> None:
        self.reach.add(entry)
        self._unsettled = True
        if not left.events:
            self.lapsed.append(entry.identity)
            return
        if entry.action.is_for_all() and (verdict := judge(snapshot.copy(self.campaign), left)):
            self._refused.append((left, verdict))
        blank = amendment_blank(self.scribe, self._number(), entry)
        marks = {
            name: getattr(blank, name) for name in ("format", "number", "batch", "recorded", "amends", "late", "by")
        }
        trimmed = replace(left, **marks, after=0, moved=0, trimmed=True, why="Part of it has lapsed with a correction")
        self.moments.append(watch(self.campaign, trimmed))

    def _fill(self, blank: Entry, declaration: Declaration, dice: Dice) -> None:
        enter(self.campaign, blank)
        try:
            moment = self.scribe.enact(self.campaign, blank, declaration, dice)
        except Refusal as refusal:
            if isinstance(refusal, Unanswered) or (blank.year == self.scribe.campaign.year and not blank.moved):
                raise
            where = f"Entry {blank.moved} cannot stand there" if blank.moved else f"As things stood in {blank.year}"
            raise Refusal(f"{where}: {refusal.cause}", *refusal.remedy) from None
        if (blank.identity == 1) != isinstance(moment.entry.action, Begin):
            raise Refusal("Entry 1 is the start of the campaign: it is amended with `init`, and no other entry is.")
        if (moment.entry.year, moment.entry.winter) != (blank.year, blank.winter):
            phase = f"the Winter of {blank.year}" if blank.winter else f"the play of {blank.year}"
            raise Refusal(
                f"That cannot stand in {phase}, at that place.", "Strike the old entry, and record the new one."
            )
        self._note_displaced(blank, moment.entry)
        self.reach.add(blank)  # an amendment's blank has the original's events
        self.reach.add(moment.entry)
        self.moments.append(moment)

    def _nonsense(self) -> Nonsense:
        lines = [f"  entry {entry.number} ({entry.year}): {reason.rstrip('.')}" for entry, reason in self._in_the_way]
        if len(lines) > MOST_IN_THE_WAY:
            lines[MOST_IN_THE_WAY:] = [f"  and {len(lines) - MOST_IN_THE_WAY} more"]
        cause = "\n".join(["That would leave nonsense. In the way:", *lines])
        return Nonsense(cause, "Strike or amend those first. ", Command("log"), " shows them.")
