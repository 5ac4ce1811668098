"""Bringing a file's rows into the chronicle: into a prologue, late into a past year, or into this one."""

from collections.abc import Iterator

from chronicle.corrections.mending import Placed, insert
from chronicle.engine.dice import Dice
from chronicle.engine.scribe import Declaration
from chronicle.engine.state import Campaign
from chronicle.importers import limits
from chronicle.importers.findings import Deed
from chronicle.importers.intake import Intake
from chronicle.importers.reckoning import Due, Reckoning, marked
from chronicle.pendragon.person import Person
from chronicle.refusal import Option, Refusal
from events.base import Action
from events.campaign import Note
from events.pendragon.glory import AwardGlory, Recall
from events.pendragon.honor import Dishonor

_LONGEST_LIFE = 120


def plan(intake: Intake, deeds: dict[int, list[Deed]]) -> list[Placed]:
    campaign, found, marks = intake.scribe.campaign, intake.found, intake.earlier.marks
    limits.within(sum(map(len, deeds.values())), limits.MOST_ROWS, "rows")
    knights = {who: campaign.get(who, Person) if who else None for who in deeds}
    dues = {who: marked(who, deeds[who], k.joined if k else 0, campaign.year) for who, k in knights.items()}
    batches = {marks[due.mark][1] for theirs in dues.values() for due in theirs if due.mark in marks}
    placed = []
    for who, knight in knights.items():
        reckoning = Reckoning(knight, intake.earlier, batches, found, intake.hints.forced)
        joined_in_winter = bool(knight and intake.scribe.log.entry(knight.entry).winter)
        for due in reckoning.new(dues[who]):
            if knight is None and due.year < campaign.first_year:
                found.pass_over(due.deed.where, "It is about no knight, and is older than the chronicle")
                continue
            with found.at(due.deed.where):
                _require_possible(campaign, knight, due)
                winter = bool(knight and joined_in_winter and due.year == knight.joined)
                after = knight.entry if knight and due.prologue else 0
                placed += [Placed(each, due.year, winter, after) for each in _declarations(knight, due)]
                _tally(intake, knight, due)
        intake.again += reckoning.again
    return sorted(placed, key=lambda item: item.year)


def write(intake: Intake, placed: list[Placed]) -> None:
    scribe = intake.scribe
    today = scribe.campaign.year, scribe.campaign.winter
    if late := [item for item in placed if item.after or (item.year, item.winter) != today]:
        intake.corrected(insert(scribe, late, Dice()))
    intake.moments += [scribe.record(i.declaration) for i in placed if not i.after and (i.year, i.winter) == today]


def _require_possible(campaign: Campaign, knight: Person | None, due: Due) -> None:
    if due.year > campaign.year:
        raise Refusal(f"The year {due.year} has not come: it is {campaign.year} in the chronicle.", "Mend the year.")
    if knight is None:
        return
    if due.year < (knight.born or campaign.first_year) - _LONGEST_LIFE:
        raise Refusal(f"The year {due.year} is long before the life of {knight.name}.", "Write the year in full.")
    if due.glory and not knight.noble:
        raise Refusal(f"Only nobles have Glory, and {knight.name} is a {knight.station}.", "Leave the row out.")
    if due.prologue and due.deed.secret:
        raise Refusal(
            f"It is marked secret, but would be in the prologue of {knight.name}, which players see.",
            "Leave the row out, and record it with ",
            Option("secret"),
            ".",
        )
    if due.prologue:
        return
    if due.honor_lost and "Honor" not in knight.stats.passions:
        raise Refusal(f"{knight.name} has no Honor to lose.", "Import the sheet first.")
    if (due.glory or due.honor_lost) and knight.died and due.year > knight.died:
        raise Refusal(f"{knight.name} died in {knight.died}, before {due.year}.", "Mend the year, or the name.")


def _declarations(knight: Person | None, due: Due) -> Iterator[Declaration]:
    text = due.deed.text or (f"The deeds of {due.year}" if due.glory else f"A dishonor in {due.year}")
    actions: list[Action] = []
    if knight is None:
        actions.append(Note(text))
    elif due.prologue:
        actions.append(Recall(knight.id, due.year, text, due.glory, due.honor_lost))
    else:
        if due.glory:
            actions.append(AwardGlory((knight.id,), due.glory, text, imported=True))
        if due.honor_lost:
            actions.append(Dishonor(knight.id, due.honor_lost, text))
        actions = actions or [Note(text, (knight.id,))]
    # A deed of the year of a knight's death stands at that year's end, when they are dead already.
    forced = bool(knight and knight.dead and not due.prologue and (knight.died or due.year) == due.year)
    return (Declaration(action, "", due.deed.gm_note, due.deed.secret, forced, source=due.mark) for action in actions)


def _tally(intake: Intake, knight: Person | None, due: Due) -> None:
    taken = intake.of(knight.id if knight else 0)
    taken.years.append(due.year)
    if not due.deed.secret:
        taken.honor_lost += due.honor_lost
        if due.prologue:
            taken.prologue += due.glory
        if not due.prologue:
            taken.awarded += due.glory
    if due.deed.secret:
        intake.found.assume(due.deed.where, "It is marked secret, so it is sealed until you reveal it")
    if knight is None:
        return
    if due.deed.year is None:
        intake.found.assume(due.deed.where, f"It has no year, and is dated {due.year}")
    if knight.born and due.year < knight.born:
        intake.found.assume(due.deed.where, f"The year is right, though {knight.name} was born in {knight.born}")
    on_top = due.glory and due.deed.measure != "totals" and not due.prologue and knight.opening_glory
    if on_top and due.year == knight.joined:
        since = f"Glory of {due.year}, when {knight.name} joined, comes on top of the opening Glory"
        intake.found.assume(due.deed.where, since)
