"""A Winter played again on a copy, with other dice or choices for any of the company.

Each recorded step is asked for again, and the Winter's own rules say what comes before it and what comes of it.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy

from msgspec import Struct
from msgspec.structs import replace

from chronicle.engine import snapshot
from chronicle.engine.dice import Dice, Source
from chronicle.engine.fold import Happening, apply, enter, fold, watch
from chronicle.engine.state import Campaign
from chronicle.engine.table import Table, play, settle
from chronicle.names import matches
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import STEPS
from chronicle.pendragon.vocabulary import find_stat
from chronicle.pendragon.winter.otherwise import Choice, GivenDice, Otherwise, chosen_actions, dice_names, sort_dice
from chronicle.pendragon.winter.steps import by_step, required, steps_before, steps_due
from chronicle.refusal import ChoiceNeeded, DieMissing, Nonsense, Option, Refusal
from events.base import Die, people_in
from events.entry import Entry
from events.pendragon.honor import Settled
from events.pendragon.winter import FinishWinter, RaiseFamily, Step, StepTaken, WinterStep

NEW_IDS = 10**12  # for children who were never born
Witness = Callable[[StepTaken, list[Happening], Sequence[Die], Campaign], None]


class _NoSuchFace(Refusal):
    """A slip in the dice that were given, which is never taken for a step that the rules forbid."""


class _Cup(Struct):
    """One knight's dice: those given for this play, those in the record, and those used so far."""

    given: GivenDice
    recorded: list[Die] = []
    used: dict[Step, list[int]] = {}


class OtherPlay:
    """Until the first step that is supposed otherwise, the record is folded as it stands. From there on the steps of
    those knights, and their spouses' family steps, are decided again. All else stands as it was played.

    `fresh` gives every die anew, in place of the record. `witness` is told of each step as it is taken.
    """

    def __init__(
        self,
        start: Campaign,
        entries: Sequence[Entry],
        ended: Campaign,
        supposed: dict[int, Otherwise],
        witness: Witness,
        fresh: Source | None = None,
    ) -> None:
        self.campaign = snapshot.copy(start)
        self.impossible: dict[tuple[int, Step], str] = {}  # recorded steps that the rules would forbid, and why
        self.stopped = ""
        self._entries, self._ended, self._supposed = entries, ended, supposed
        self._witness, self._fresh = witness, fresh
        self._cups = {who: _Cup(GivenDice()) for who in ended.people}
        self._choices: dict[int, dict[Step, tuple[Choice, ...]]] = {}  # that are yet to be made
        self._changed: dict[int, set[Step]] = {}
        for who, otherwise in supposed.items():
            given = self._cups[who].given = sort_dice(otherwise.dice, dice_names(entries, ended, who))
            choices: dict[Step, tuple[Choice, ...] | None] = {
                "training": otherwise.training,
                "prestige": otherwise.prestige,
            }
            self._choices[who] = {step: choice for step, choice in choices.items() if choice is not None}
            self._changed[who] = given.steps() | self._choices[who].keys()
            if otherwise.skip_family:
                self._changed[who].add("family")
        for entry in entries:
            if isinstance(entry.action, WinterStep):
                self._cups[entry.action.who].recorded += entry.dice
        # Any step may have to make room in a court.
        self._parted = bool(fresh) or any(otherwise.lower for otherwise in supposed.values())

    def run(self) -> None:
        try:
            for entry in self._entries:
                taken = [event.step for event in entry.events if type(event) is StepTaken]
                if isinstance(action := entry.action, WinterStep) and taken and self._is_in_doubt(action.who, taken):
                    self._parted = True
                    self._play_again(entry, action, "family" if isinstance(action, FinishWinter) else taken[-1])
                else:
                    self._as_played(entry)
            for who in self._supposed:
                self._finish(who)
            self._require_dice_used()
        except DieMissing as missing:
            self.stopped = str(missing)

    def _knight(self, who: int) -> Person:
        return self.campaign.get(who, Person)

    def _family_of(self, who: int) -> list[int]:
        """Those of a couple whose family step is supposed otherwise, as their one roll may be in either's step."""
        return [each for each in (who, *self._knight(who).kin.spouses) if "family" in self._changed.get(each, ())]

    def _is_in_doubt(self, who: int, taken: list[Step]) -> bool:
        if who not in self.campaign.people:
            return False
        knight = self._knight(who)
        if "family" in taken and self._family_of(who):
            return True
        if who in self._supposed:
            return self._parted or not self._changed[who].isdisjoint(STEPS[: STEPS.index(taken[-1]) + 1])
        is_spouse = not self._supposed.keys().isdisjoint(knight.kin.spouses)
        return self._parted and is_spouse and ("family" in taken or knight.dead)

    def _as_played(self, entry: Entry) -> None:
        campaign = self.campaign
        if not all(who in campaign.people or who in entry.ids for event in entry.events for who in people_in(event)):
            return
        if self._parted and not isinstance(entry.action, WinterStep):
            entry = replace(entry, events=tuple(event for event in entry.events if not isinstance(event, Settled)))
            with suppress(Nonsense):
                fold(campaign, (entry,))
            for event in settle(campaign, entry.events):
                apply(campaign, event)
        else:
            self._tell(watch(campaign, entry).happenings, entry.dice)

    def _tell(self, happenings: list[Happening], dice: Sequence[Die]) -> None:
        for mark, own in by_step(happenings):
            if mark:
                self._witness(mark, own, dice, self.campaign)

    def _play_again(self, entry: Entry, action: WinterStep, step: Step) -> None:
        who = action.who
        enter(self.campaign, entry)
        is_replaced = step in ("training", "prestige") and step in self._changed.get(who, ())
        self._make_choices(who, step, action)
        if is_replaced:
            self._catch_up(action, step, entry)
            return
        if "training" in steps_before(self.campaign, self._knight(who), step) and not isinstance(action, FinishWinter):
            self._catch_up(action, step, entry)  # as for one who would have been sane
        try:
            self._take(action, entry)
        except (DieMissing, ChoiceNeeded, _NoSuchFace):
            raise
        except Refusal as refusal:
            self.impossible[who, step] = refusal.cause
            self._catch_up(action, step, entry)
            if step in steps_due(self.campaign, self._knight(who)):
                self._take(required(who, step, action.lower, apart=action.apart), entry)

    def _catch_up(self, action: WinterStep, step: Step, entry: Entry) -> None:
        """Takes the steps that the action would have taken on its way."""
        while due := steps_before(self.campaign, self._knight(action.who), step, action.apart):
            self._take(required(action.who, due[0], action.lower, apart=action.apart), entry)

    def _make_choices(self, who: int, upto: Step, recorded: WinterStep) -> None:
        """The other training and Prestige, once the Winter has come to them."""
        waiting = self._choices.get(who, {})
        for step in [step for step in waiting if STEPS.index(step) <= STEPS.index(upto)]:
            for action in chosen_actions(self._knight(who), step, waiting.pop(step)):
                if step == "prestige" and "training" in steps_due(self.campaign, self._knight(who)):
                    self._take(required(who, "training", recorded.lower, apart=recorded.apart))
                self._take(replace(action, lower=recorded.lower, apart=recorded.apart))

    def _finish(self, who: int) -> None:
        """Takes the steps that are supposed, or have come due, and are not in the record."""
        if who not in self.campaign.people:
            return
        untaken = steps_due(self._ended, self._ended.get(who, Person))
        for step in STEPS:
            self._make_choices(who, step, WinterStep(who))
            knight = self._knight(who)
            due, changed = steps_due(self.campaign, knight), self._changed[who]
            leads_on = step in due and not changed.isdisjoint(STEPS[STEPS.index(step) :])
            unused = self._cups[who].given.of_steps.get(step) and step not in self._cups[who].used
            if leads_on or (step in due and step not in untaken) or (unused and step not in knight.winter.steps):
                self._take(required(who, step, ()), forced=True)

    def _require_dice_used(self) -> None:
        for who in self._supposed:
            for step, faces in self._cups[who].given.of_steps.items():
                if faces and not (self._knight(who).dead and step not in self._cups[who].used):
                    left = ",".join(map(str, faces))
                    raise Refusal(f"The {step} step calls for fewer dice, which leaves {left} over.", "Leave that out.")

    def _take(self, action: WinterStep, entry: Entry | None = None, forced: bool = False) -> None:
        """On copies, as a refusal may come halfway."""
        who = action.who
        if self._knight(who).dead:
            return
        campaign, cups = snapshot.copy(self.campaign), dict(self._cups)
        for each in (who, *self._family_of(who)):
            cups[each] = deepcopy(cups[each])
        winter = campaign.get(who, Person).winter
        earlier = set(winter.steps)

        def source(purpose: str, sides: int) -> Die:
            under_way = max(winter.steps - earlier, key=STEPS.index, default=STEPS[0])
            return self._die(cups, who, under_way, purpose, sides)

        dice = Dice(source=source)
        free_id = max([NEW_IDS, *campaign.people]) + 1
        ids = [each for each in entry.ids if each not in campaign.people] if entry else []
        table = Table(campaign, dice, forced or bool(entry and entry.forced), ids, free_id)
        happenings = play(table, self._with_choices(action))[1]
        self.campaign, self._cups = campaign, cups
        self._tell(happenings, dice.take()[0])

    def _with_choices(self, action: WinterStep) -> WinterStep:
        knight = self._knight(action.who)
        if otherwise := self._supposed.get(knight.id):
            named = (
                text for text in otherwise.lower if len(self._supposed) == 1 or matches(text, knight.stats.passions)
            )
            action = replace(action, lower=(*(find_stat(knight, text, "passion") for text in named), *action.lower))
        if couple := self._family_of(knight.id):
            decline = any(self._supposed[each].skip_family for each in couple)
            if isinstance(action, RaiseFamily):
                return replace(action, decline=decline)
            if isinstance(action, FinishWinter):
                return replace(action, decline_childbirth=decline)
        return action

    def _die(self, cups: dict[int, _Cup], who: int, step: Step, purpose: str, sides: int) -> Die:
        """A given die takes the place of the one recorded for the same purpose."""
        recorded = cups[who].recorded
        die = next((die for die in recorded if (die.purpose, die.sides) == (purpose, sides)), None)
        if die:
            recorded.remove(die)
        giver = next(iter(self._family_of(who)), who) if step == "family" else who
        used = cups[giver].used.setdefault(step, [])
        if (face := cups[giver].given.take(step, purpose)) is not None:
            try:
                die = Dice(((face,),)).next(purpose, sides)
            except Refusal as refusal:
                raise _NoSuchFace(refusal.cause, *refusal.remedy) from None
        elif self._fresh:
            die = self._fresh(purpose, sides)
        elif not die:
            whose = f"{self.campaign.handle(giver)}:" if list(self._supposed) != [giver] else ""
            given = f"{whose}{step}={','.join(map(str, [*used, 'N']))}"
            way_on = "A replay never rolls: roll it yourself, and give it as the N of "
            option = Option("dice", f'"{given}"' if whose else given)
            raise DieMissing(purpose, sides, "none was recorded", way_on, option, ".")
        used.append(die.value)
        return die
