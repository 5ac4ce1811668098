"""Bringing a file's rows into the chronicle: into a prologue, late into a past year, or into this one."""

from collections.abc import Iterator
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from chronicle.corrections.mending import Placed, amend, insert, standing, strike
from chronicle.engine.dice import Dice
from chronicle.engine.scribe import Declaration
from chronicle.engine.state import Campaign
from chronicle.importers import limits
from chronicle.importers.findings import Deed, quoted
from chronicle.importers.merge.imported_before import RecordedDeed
from chronicle.importers.merge.intake import Intake
from chronicle.importers.merge.new_rows import NewRows
from chronicle.importers.merge.party import last_deed
from chronicle.importers.merge.pending_rows import PendingRow, marked
from chronicle.pendragon.person import Person
from chronicle.refusal import Refusal
from events.base import Action
from events.campaign import Note
from events.pendragon.glory import AwardGlory, Recall
from events.pendragon.honor import Dishonor

_LONGEST_LIFE = 120


class Plan(Struct):
    placed: list[Placed] = []
    amendments: list[tuple[int, int, Declaration]] = []  # whose, of which entry, and to what
    to_seal: list[tuple[int, RecordedDeed]] = []


def plan(intake: Intake, deeds: dict[int, list[Deed]]) -> Plan:
    campaign, found, marks = intake.scribe.campaign, intake.found, intake.earlier.marks
    limits.within(sum(map(len, deeds.values())), limits.MOST_ROWS, "rows")
    knights = {who: campaign.get(who, Person) if who else None for who in deeds}
    rows = {who: marked(who, deeds[who], k.joined if k else 0, campaign.year, found.file) for who, k in knights.items()}
    shared = {marks[row.mark][1] for theirs in rows.values() for row in theirs if row.mark in marks}
    planned = Plan()
    for who, knight in knights.items():
        new_rows = NewRows(knight, intake.earlier, shared, found)
        joined_in_winter = bool(knight and intake.scribe.log.entry(knight.entry).winter)
        if knight and knight.opening_glory:
            _mind_opening(intake, knight, rows[who])
        new = new_rows.new(rows[who])
        if knight and knight.in_play and (end := last_deed(deeds[who])) and any(row.deed is end for row in new):
            still = f"{knight.name} is still in play. If that is wrong, use `chronicle knight die` or `knight retire`"
            found.leave(end.where, f"{quoted(end.text)}: {still}")
        intake.outcomes |= {id(row.deed): "there already" for row in rows[who] if row.mark in marks}
        for row in new:
            if knight is None and row.year < campaign.first_year:
                found.pass_over(row.deed.where, "It is about no knight, and is older than the chronicle")
                continue
            as_read = id(row.deed)  # a secret row of a prologue gets another deed
            with found.at(row.deed.where):
                if knight and row.prologue and row.deed.secret and not _keeps_secret(intake, knight, row):
                    continue
                _require_possible(campaign, knight, row)
                intake.outcomes[as_read] = "amends" if row.replaces else "new"
                declarations = list(_declarations(knight, row))
                if row.replaces:
                    planned.amendments += [(who, *pair) for pair in zip(row.replaces, declarations, strict=True)]
                    continue
                winter = bool(knight and joined_in_winter and row.year == knight.joined)
                after = knight.entry if knight and row.prologue else 0
                planned.placed += [Placed(each, row.year, winter, after) for each in declarations]
                _tally(intake, knight, row)
        intake.again += new_rows.again
        planned.to_seal += [(who, known) for known in new_rows.to_seal]
    planned.placed.sort(key=lambda item: item.year)
    return planned


def write(intake: Intake, planned: Plan) -> None:
    scribe, placed = intake.scribe, planned.placed
    for who, number, declaration in planned.amendments:
        source, why = intake.source(declaration.source), "Its row was edited"
        kept = replace(declaration, note=None, gm_note=declaration.gm_note or None, why=why, source=source)
        intake.corrected(amend(scribe, number, kept, Dice()))
        intake.of(who).amended.append(number)
    for who, known in {known.entry: (who, known) for who, known in planned.to_seal}.values():
        entry, why = standing(scribe.log, known.entry), "Its row was marked secret"
        if known.prologue:
            intake.corrected(strike(scribe, [entry], why))
        else:
            intake.corrected(amend(scribe, entry.number, replace(Declaration.of(entry, why), secret=True), Dice()))
        intake.of(who).amended.append(entry.number)
    if placed:
        first = placed[0].declaration
        placed[0] = replace(placed[0], declaration=replace(first, source=intake.source(first.source)))
    today = scribe.campaign.year, scribe.campaign.winter
    if late := [item for item in placed if item.after or (item.year, item.winter) != today]:
        intake.corrected(insert(scribe, late, Dice()))
    intake.moments += [scribe.record(i.declaration) for i in placed if not i.after and (i.year, i.winter) == today]


def _mind_opening(intake: Intake, knight: Person, rows: list[PendingRow]) -> None:
    """Rows of the year of joining come on top of a sheet's Glory, unless the sheet may have counted them.

    It may if it comes in with them and has room for them, or if it is their very sum.
    """
    if any(row.deed.measure == "totals" for row in rows):
        return
    sums = list(accumulate(row.glory for row in rows))
    if knight.opening_glory in sums:
        rows = rows[: sums.index(knight.opening_glory) + 1]
    elif not (knight.id in intake.taken and intake.of(knight.id).entry and sums[-1] < knight.opening_glory):
        return
    doubtful = [row for row in rows if row.glory and not row.prologue and row.mark not in intake.earlier.marks]
    if doubtful and rows[-1].year == knight.joined:
        question = f"{knight.name} has {knight.opening_glory:,} Glory. Are the rows of {knight.joined} counted in that?"
        choices = {"counted": "they explain the sheet's Glory", "add": "they come on top of it"}
        where, about = doubtful[0].deed.where, (knight.id, "opening")
        if intake.found.decide("deed", about, where, question, choices, "counted", "needed") == "counted":
            for row in doubtful:
                row.prologue = True


def _keeps_secret(intake: Intake, knight: Person, row: PendingRow) -> bool:
    """Whether to go on with a secret row of a prologue, which has no secrets. It is changed as the answer says."""
    question = (
        f"{quoted(row.deed.text)} is marked secret, but would be in the prologue of {knight.name}, which players see. "
        "What is to be done?"
    )
    choices = {"note": "keep it as a sealed note, which awards nothing", "leave": "leave it out"}
    choices["public"] = "the players may see it"
    answer = intake.found.decide("secret", row.mark, row.deed.where, question, choices, "note", "needed")
    if answer == "note":
        numbers = [
            f"{row.glory:,} Glory" if row.glory else "",
            f"{row.honor_lost} Honor lost" if row.honor_lost else "",
        ]
        text = ", ".join(filter(None, [f"In {row.year}: {row.deed.text}", *numbers]))
        row.deed = replace(row.deed, text=text)
        row.year, row.prologue, row.glory, row.honor_lost = intake.scribe.campaign.year, False, 0, 0
        return True
    intake.found.take_back_sealing(row.deed.where)
    if answer == "public":
        row.deed = replace(row.deed, secret=False)
        return True
    intake.found.pass_over(row.deed.where, "You left it out")
    return False


def _require_possible(campaign: Campaign, knight: Person | None, row: PendingRow) -> None:
    if row.year > campaign.year:
        raise Refusal(f"The year {row.year} has not come: it is {campaign.year} in the chronicle.", "Mend the year.")
    if knight is None:
        return
    if row.year < (knight.born or campaign.first_year) - _LONGEST_LIFE:
        raise Refusal(f"The year {row.year} is long before the life of {knight.name}.", "Write the year in full.")
    if row.glory and not knight.noble:
        raise Refusal(f"Only nobles have Glory, and {knight.name} is a {knight.station}.", "Leave the row out.")
    if row.prologue:
        return
    if row.honor_lost and "Honor" not in knight.stats.passions:
        raise Refusal(f"{knight.name} has no Honor to lose.", "Import the sheet first.")
    if (row.glory or row.honor_lost) and knight.died and row.year > knight.died:
        raise Refusal(f"{knight.name} died in {knight.died}, before {row.year}.", "Mend the year, or the name.")


def _declarations(knight: Person | None, row: PendingRow) -> Iterator[Declaration]:
    text = row.deed.text or (f"The deeds of {row.year}" if row.glory else f"A dishonor in {row.year}")
    actions: list[Action] = []
    if knight is None:
        actions.append(Note(text))
    elif row.prologue:
        actions.append(Recall(knight.id, row.year, text, row.glory, row.honor_lost))
    else:
        if row.glory:
            actions.append(AwardGlory((knight.id,), row.glory, text, imported=True))
        if row.honor_lost:
            actions.append(Dishonor(knight.id, row.honor_lost, text))
        actions = actions or [Note(text, (knight.id,))]
    # A deed of the year of a knight's death stands at that year's end, when they are dead already.
    forced = bool(knight and knight.dead and not row.prologue and (knight.died or row.year) == row.year)
    source = f"{row.mark} {row.file}".strip()
    return (Declaration(action, "", row.deed.gm_note, row.deed.secret, forced, source=source) for action in actions)


def _tally(intake: Intake, knight: Person | None, row: PendingRow) -> None:
    taken = intake.of(knight.id if knight else 0)
    taken.years.append(row.year)
    if not row.deed.secret:
        taken.honor_lost += row.honor_lost
        if row.prologue:
            taken.prologue += row.glory
        else:
            taken.awarded += row.glory
    if knight is None:
        return
    if row.deed.year is None:
        intake.found.assume(row.deed.where, f"It has no year, and is dated {row.year}")
    if knight.born and row.year < knight.born:
        intake.found.assume(row.deed.where, f"{row.year} is taken, though {knight.name} was born in {knight.born}")
    on_top = row.glory and row.deed.measure != "totals" and not row.prologue and knight.opening_glory
    if on_top and row.year == knight.joined:
        since = f"Glory of {row.year}, when {knight.name} joined, comes on top of the opening Glory"
        intake.found.assume(row.deed.where, since)
