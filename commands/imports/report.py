"""An import's report: the values that were left, and then what was taken, assumed and not used."""

from collections.abc import Callable, Iterable
from typing import get_args

from chronicle.engine.state import Campaign
from chronicle.importers.findings import Findings, Remark, gathered
from chronicle.importers.merge.intake import Intake, Taken
from chronicle.money import money_text
from chronicle.names import either
from chronicle.pendragon.estate.owned import owned
from chronicle.pendragon.person import Person
from commands import answers
from commands.answers import Recorded
from commands.mending.reports import add_otherwise, add_owed
from events.pendragon.estate import Kind
from projections.render.layout import counted, wrap


class Report(Recorded):
    """Its entries are too many to list, but for JSON."""

    def entry_lines(self) -> list[str]:
        return []


LEFT = "Looks like a value, and was not taken:"
_BY_HAND = "To have one of these, undo the import and mend the file."


def called(file: str) -> str:
    return file or "The pasted text"


def of_all(files: list[Findings], remarks: Callable[[Findings], Iterable[Remark]]) -> list[Remark]:
    """Where there are several files, each place has its file's name."""
    if len(files) == 1:
        return list(remarks(files[0]))
    named = ((called(found.file), remark) for found in files for remark in remarks(found))
    return [Remark(f"{file}, {where}" if where else file, text) for file, (where, text) in named]


def listed(title: str, remarks: list[Remark]) -> list[str]:
    lines = [f"{where}: {text}" if where else text for where, text in gathered(remarks)]
    return [title, *(part for line in lines for part in wrap(line, "    ", "  "))] if lines else []


def as_data(remarks: list[Remark]) -> list[dict[str, str]]:
    return [remark._asdict() for remark in gathered(remarks)]


def report_of(intake: Intake, before: Campaign, closing: bool, in_full: bool) -> Report:
    campaign, files, moments = intake.scribe.campaign, intake.files, intake.moments
    taken = [Remark("", line) for each in intake.taken.values() for line in _told(campaign, each)]
    assumed = of_all(files, lambda found: found.assumed)
    assumed += [remark for each in intake.taken.values() for remark in _beyond_opening(campaign, each)]
    left = of_all(files, lambda found: found.left)
    unused = of_all(files, lambda found: found.unused if moments else found.not_kept())
    lines = []
    for found in files:
        lines += wrap(f"{called(found.file)} is read as {either(dict.fromkeys(found.forms or ['nothing']), 'and')}.")
    lines += listed(LEFT, left)
    if left and closing:
        doubts = (doubt for found in files for doubt in found.doubts.values() if not doubt.answer)
        can_take = any(doubt.topic in ("value", "column") for doubt in doubts)
        way_on = "Add --review to see which of these can be taken." if can_take else _BY_HAND
        lines += wrap(way_on, "  ", "  ")
    lines += listed("Taken:", taken) + listed("Assumed:", assumed) + listed("Not used:", unused)
    report = Report(answers.of_moments(campaign, moments).told if in_full else [], lines)
    add_owed(report, before, campaign)
    add_otherwise(report, campaign, intake.otherwise)
    lines = report.remarks
    if intake.again:
        lines.append(f"Imported before, and left alone: {counted(intake.again, 'sheet or row', 'sheets or rows')}.")
    if not moments and left and not intake.again:
        lines.append('Nothing was added. For awards, make a table with the header "Knight, Year, Glory, Deed".')
    elif not moments:
        lines.append("There is nothing new, so nothing was added.")
    else:
        first, last = moments[0].entry.number, moments[-1].entry.number
        numbers = f"#{first}" + (f" to #{last}" if last > first else "")
        undo = " `chronicle undo` takes the import back." if closing else ""
        lines += wrap(f"{counted(len(moments), 'entry', 'entries')}: {numbers}.{undo}")
    report.more |= {
        "added": len(moments),
        "forms": list(dict.fromkeys(form for found in files for form in found.forms)),
        "left": as_data(left),
        "taken": [remark.text for remark in taken],
        "assumed": as_data(assumed),
        "unused": as_data(unused),
        "imported_before": intake.again,
    }
    return report


def _told(campaign: Campaign, taken: Taken) -> list[str]:
    knight = campaign.get(taken.who, Person) if taken.who else None
    name = knight.name if knight else "About no knight"
    lines = [_sheet(campaign, knight, taken)] if knight and taken.entry else []
    if taken.kin:
        lines.append(f"The family of {name}: {', '.join(taken.kin)}")
    if taken.amended:
        lines.append(f"{name}: changed to match the file: {', '.join(f'#{number}' for number in taken.amended)}")
    if taken.years:
        first, last = min(taken.years), max(taken.years)
        figures = [
            f"{counted(len(taken.years), 'row')} of {first}" + (f" to {last}" if last > first else ""),
            f"{taken.prologue:,} Glory in the prologue" if taken.prologue else "",
            f"{taken.awarded:,} Glory awarded" if taken.awarded else "",
            f"{taken.honor_lost:,} Honor lost" if taken.honor_lost else "",
        ]
        now = f". Glory is now {knight.glory:,}" if knight and (taken.prologue or taken.awarded) else ""
        if knight and taken.prologue and (rest := knight.opening_glory - knight.prologue_glory) > 0:
            now += f", with {rest:,} brought forward"
        if knight and taken.awarded and knight.prestige_due > 0:
            now += f"; {counted(knight.prestige_due, 'Prestige Reward')} due"
        lines.append(f"{name}: {', '.join(filter(None, figures))}{now}")
    return lines


def _sheet(campaign: Campaign, knight: Person, taken: Taken) -> str:
    counts = {
        "Characteristic": knight.stats.characteristics,
        "Trait pair": knight.stats.traits,
        "Directed Trait": knight.stats.directed,
        "Passion": knight.stats.passions,
        "Skill": knight.stats.skills,
        "check": knight.stats.checks,
        "title": knight.titles,
        "yearly award": knight.standing_glory,
        **{kind: owned(campaign, knight, kind) for kind in get_args(Kind)},
    }
    status = knight.status if knight.status != "active" else ""
    facts = [
        knight.station if knight.station != "knight" else "",
        "hidden from the players" if knight.id in campaign.hidden else "",
        f"born {knight.born}" if knight.born else "",
        knight.religion,
        f"Glory {knight.opening_glory:,}" if knight.opening_glory else "",
        f"{counted(knight.prestige_due, 'Prestige Reward')} due"
        if knight.prestige_due > 0 and not taken.awarded
        else "",
        f"died {knight.died}" if knight.died else status,
        "yours to play" if knight.npc else "a player's",
        *(counted(len(members), label) for label, members in counts.items() if members),
        money_text(knight.estate.money) if knight.estate.money else "",
        "no Statistics" if not knight.stats.by_name() else "",
    ]
    return (
        f"#{taken.entry} {knight.name}{' now has a sheet' if taken.filled_in else ''}: {', '.join(filter(None, facts))}"
    )


def _beyond_opening(campaign: Campaign, taken: Taken) -> list[Remark]:
    if not taken.prologue or (knight := campaign.get(taken.who, Person)).prologue_glory <= knight.opening_glory:
        return []
    sums = f"{knight.prologue_glory:,} Glory, and the sheet had {knight.opening_glory:,}"
    return [Remark("", f"The earlier years of {knight.name} add up to {sums}. The larger is taken")]
