"""One knight's Winter played again with other dice or choices, by the real rules, on a copy. It never rolls."""

from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from chronicle.engine import snapshot
from chronicle.engine.dice import Dice
from chronicle.engine.fold import Happening, enter, fold, witness
from chronicle.engine.state import Campaign
from chronicle.engine.table import Table, decide, settle
from chronicle.names import find, words
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import STEPS
from chronicle.pendragon.vocabulary import find_stat
from chronicle.pendragon.winter.steps import by_step, required, steps_due
from chronicle.refusal import ChoiceNeeded, DieMissing, Nonsense, Option, Refusal
from events.base import Die, people_in
from events.entry import Entry
from events.pendragon import winter
from events.pendragon.honor import Settled
from events.pendragon.winter import Step, StepTaken, WinterStep
from projections.views.winter.replay import Played, Winter
from projections.views.winter.rows import StepRow, rows

DICED: tuple[Step, ...] = ("experience", "aging", "family")


class Choice(NamedTuple):
    stat: str  # as it was typed
    amount: int | None = None


class Otherwise(Struct, frozen=True):
    """For a choice, None is as it was played, and nothing is to do without."""

    dice: dict[str, tuple[int, ...]] = {}  # by the name of a step or of a check, as it was typed
    training: tuple[Choice, ...] | None = None
    prestige: tuple[Choice, ...] | None = None
    lower: tuple[str, ...] = ()
    skip_family: bool = False


class _NoSuchFace(Refusal):
    """A slip in the dice that were given, which is never taken for a step that the rules forbid."""


class OtherPlay:
    """Until the first step that is supposed otherwise, the record is folded as it stands. From there on the knight's
    steps, and a spouse's family step, are decided again. All else stands as it was played."""

    def __init__(self, past: Winter, ended: Campaign, who: int, supposition: Otherwise) -> None:
        self.campaign, self.who, self.supposition = snapshot.copy(past.start), who, supposition
        self.steps: dict[int, list[Played]] = {}
        self.stopped = ""
        self._past, self._ended = past, ended
        self._given: dict[Step, list[int]] = {}
        self._for_checks: dict[str, int] = {}
        self._sort_dice()
        opened = past.start.people.get(who)
        sheet = opened if isinstance(opened, Person) else ended.get(who, Person)
        self._lower = tuple(find_stat(sheet, text, "passion") for text in supposition.lower)
        self._used: dict[Step, list[int]] = {step: [] for step in DICED}
        chosen: dict[Step, bool] = {
            "experience": bool(self._for_checks),
            "training": supposition.training is not None,
            "prestige": supposition.prestige is not None,
            "family": supposition.skip_family,
        }
        self._supposed = {step for step in STEPS if step in self._given or chosen.get(step)}
        self._done: set[Step] = set()
        self._parted = bool(self._lower)  # from the record; any step may have to make room in a court

    def play(self) -> None:
        try:
            for entry in self._past.entries:
                self._follow(entry)
            self._finish()
        except DieMissing as missing:
            self.stopped = str(missing)

    @property
    def _knight(self) -> Person:
        return self.campaign.get(self.who, Person)

    def _sort_dice(self) -> None:
        events = (event for entry in self._past.entries for event in entry.events)
        checks = {e.stat for e in events if type(e) is winter.ExperienceRolled and e.who == self.who}
        names = [*DICED, *sorted(checks or self._ended.get(self.who, Person).stats.checks)]
        for text, faces in self.supposition.dice.items():
            name = find(text, names, "Winter step with dice, or experience check,")
            if name in self._given or name in self._for_checks:
                raise Refusal(f"--dice names {name} twice.", "Give all its dice at once.")
            if name in DICED:
                self._given[name] = list(faces)
            elif len(faces) == 1:
                self._for_checks[name] = faces[0]
            else:
                raise Refusal(f"The check of {name} has one d20.", "Give one number.")
        if self._for_checks and "experience" in self._given:
            raise Refusal("Give the dice of experience either all together or by their checks, and not both ways.")

    def _follow(self, entry: Entry) -> None:
        taken = [event for event in entry.events if type(event) is StepTaken]
        if (
            not taken
            or self.who not in self.campaign.people
            or taken[0].who not in (self.who, *self._knight.kin.spouses)
        ):
            self._as_played(entry)
            return
        action = entry.action
        assert isinstance(action, WinterStep)
        enter(self.campaign, entry)
        for mark, recorded in by_step([Happening(event) for event in entry.events]):
            if mark and self._is_in_doubt(mark):
                own = mark is taken[-1] and not isinstance(action, winter.FinishWinter)
                decline = isinstance(action, winter.FinishWinter) and action.decline_childbirth
                as_played = action if own else required(mark.who, mark.step, action.lower, decline)
                self._catch_up(STEPS.index(mark.step) if mark.who == self.who else 0)
                # As in `take`, the steps that were done on the way to another are settled together.
                settles = mark in taken[-2:] or isinstance(action, winter.FinishWinter)
                self._take(mark, as_played, entry, settles)
            else:
                happenings: list[Happening] = []
                for event in (*filter(None, [mark]), *(happening.event for happening in recorded)):
                    witness(self.campaign, event, happenings)
                if mark:
                    self._note(mark, entry, by_step(happenings)[-1][1], list(entry.dice))

    def _is_in_doubt(self, mark: StepTaken) -> bool:
        if mark.who == self.who:
            self._parted |= not self._supposed.isdisjoint(STEPS[: STEPS.index(mark.step) + 1])
            return self._parted
        self._parted |= mark.step == "family" and mark.step in self._supposed
        return self._parted and (mark.step == "family" or self.campaign.get(mark.who, Person).dead)

    def _as_played(self, entry: Entry) -> None:
        if not self._parted:
            fold(self.campaign, (entry,))
        elif all(who in self.campaign.people or who in entry.ids for e in entry.events for who in people_in(e)):
            events = tuple(event for event in entry.events if not isinstance(event, Settled))
            with suppress(Nonsense):
                fold(self.campaign, (replace(entry, events=events),))
            for event in settle(self.campaign, events):
                witness(self.campaign, event, [])

    def _catch_up(self, place: int) -> None:
        """Takes the steps before this place that are supposed, or have come due, and are not in the record."""
        for step in STEPS[:place]:
            if step in self._supposed - self._done or (self._parted and step in steps_due(self.campaign, self._knight)):
                self._parted = True
                self._take(StepTaken(self.who, step), None, None, settles=True)

    def _finish(self) -> None:
        untaken = steps_due(self._ended, self._ended.get(self.who, Person))
        waiting = (self._supposed - self._done) | set(steps_due(self.campaign, self._knight)).difference(untaken)
        self._catch_up(max((STEPS.index(step) + 1 for step in waiting), default=0))
        for step, faces in self._given.items():
            if faces and not (step == "family" and self._knight.dead):
                left = ",".join(map(str, faces))
                raise Refusal(f"The {step} step calls for fewer dice, which leaves {left} over.", "Leave that out.")

    def _take(self, mark: StepTaken, as_played: WinterStep | None, entry: Entry | None, settles: bool) -> None:
        own, step = mark.who == self.who, mark.step
        chosen = own and step in ("training", "prestige") and step in self._supposed
        again = step in self._done
        if own or step == "family":
            self._done.add(step)
        knight = self.campaign.get(mark.who, Person)
        if knight.dead:
            self._lapse(mark, entry, f"{knight.name} is dead")
            return
        if not chosen:
            actions = [as_played or required(mark.who, step, ())]
        else:
            actions = [] if again else _chosen(knight, step, self.supposition)
        if not actions:
            self._lapse(mark, entry, "" if again else "Nothing is spent")
        for action in actions:
            try:
                self._decide(mark, action, entry, settles)
            except (DieMissing, ChoiceNeeded, _NoSuchFace):
                raise
            except Refusal as refusal:
                if chosen or (step in self._supposed and not entry):
                    raise
                self._lapse(mark, entry, f"Not possible: {refusal.cause.rstrip('.')}")
                if step == "training":
                    self._decide(mark, winter.Train(mark.who), entry, settles)

    def _decide(self, mark: StepTaken, action: WinterStep, entry: Entry | None, settles: bool) -> None:
        """On a copy, as a refusal may come halfway."""
        campaign = snapshot.copy(self.campaign)
        if mark.who == self.who:
            action = replace(action, lower=(*self._lower, *action.lower))
        if isinstance(action, winter.RaiseFamily) and "family" in self._supposed:
            action = replace(action, decline=self.supposition.skip_family)
        recorded = list(entry.dice if entry else ())
        dice = Dice(source=lambda purpose, sides: self._die(mark.step, recorded, purpose, sides))
        table = Table(campaign, dice, bool(entry and entry.forced), entry.ids if entry else (), 10**12)
        happenings: list[Happening] = []
        for event in decide(table, action):
            witness(campaign, event, happenings)
        for event in settle(campaign, [mark]) if settles else ():
            witness(campaign, event, happenings)
        self.campaign = campaign
        self._note(mark, entry, [h for h in happenings if type(h.event) is not StepTaken], list(dice.take()[0]))

    def _die(self, step: Step, recorded: list[Die], purpose: str, sides: int) -> Die:
        """A given die takes the place of the one recorded for the same purpose."""
        kept = next((die for die in recorded if (die.purpose, die.sides) == (purpose, sides)), None)
        if kept:
            recorded.remove(kept)
        given = self._given.get(step, [])[:1] or [
            v for s, v in self._for_checks.items() if purpose.endswith(f" in {s}")
        ]
        del self._given.get(step, [])[:1]
        if not (given or kept):
            faces = ",".join(map(str, [*self._used[step], "N"]))
            way_on = "A replay never rolls: roll it yourself, and give it as the N of "
            raise DieMissing(purpose, sides, "none was recorded", way_on, Option("dice", f"{step}={faces}"), ".")
        try:
            die = kept if kept and not given else Dice((tuple(given),)).next(purpose, sides)
        except Refusal as refusal:
            raise _NoSuchFace(refusal.cause, *refusal.remedy) from None
        self._used[step].append(die.value)
        return die

    def _note(self, mark: StepTaken, entry: Entry | None, happenings: list[Happening], dice: list[Die]) -> None:
        found = rows(mark.who, mark.step, happenings, dice, self.campaign.name_of)
        self.steps.setdefault(mark.who, []).append(Played(mark.step, entry.number if entry else None, found))

    def _lapse(self, mark: StepTaken, entry: Entry | None, why: str) -> None:
        found = [StepRow(rule=why)] if why else []
        self.steps.setdefault(mark.who, []).append(Played(mark.step, entry.number if entry else None, found))


def _chosen(knight: Person, step: Step, supposition: Otherwise) -> list[WinterStep]:
    if step == "prestige":
        return [_spending(knight, choice) for choice in supposition.prestige or ()]
    match choices := supposition.training or ():
        case (Choice(text, None | -1 as amount),):
            return [winter.Train(knight.id, stat=find_stat(knight, text), down=bool(amount))]
        case (Choice(text, 1),) if knight.stats.kind(stat := find_stat(knight, text, "skill")) != "skill":
            return [winter.Train(knight.id, stat=stat)]
    if any((choice.amount or 0) < 1 for choice in choices):
        raise Refusal(
            "Training is one Statistic, or points among Skills.",
            "Give ",
            Option("train"),
            " once, or SKILL=POINTS for each.",
        )
    points = tuple(winter.Points(find_stat(knight, text, "skill"), amount or 0) for text, amount in choices)
    return [winter.Train(knight.id, points=points)]


def _spending(knight: Person, choice: Choice) -> winter.SpendPrestige:
    if choice.amount not in (None, 1, -1):
        raise Refusal(
            "A Prestige Reward moves a Statistic by one point.", "Repeat ", Option("prestige"), " for each reward."
        )
    heir = words(choice.stat) in (("heir",), ("sure", "heir"))
    return winter.SpendPrestige(
        knight.id, stat="" if heir else find_stat(knight, choice.stat), down=choice.amount == -1
    )
