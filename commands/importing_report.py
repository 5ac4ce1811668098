"""An import as one transaction, and its report: what was taken, what was assumed, and what was not used."""

from pathlib import Path

from chronicle.dice import Dice
from chronicle.importers.findings import Findings, Hints, Remark, gathered
from chronicle.importers.intake import Intake, Taken
from chronicle.importers.taking import take
from chronicle.names import either
from chronicle.pendragon.knight import Knight
from chronicle.refold import Correction
from chronicle.refusal import Refusal
from chronicle.scribe import Scribe
from chronicle.state import Campaign
from commands import answers
from commands.answers import Answer
from commands.desk import desk
from commands.options import How
from commands.recording import transact
from projections.layout import counted, wrap


class Report(Answer):
    """Its entries are too many to list, but for JSON."""

    def lines(self) -> list[str]:
        return self.remarks


def run_import(file: Path, found: Findings, hints: Hints, how: How) -> None:
    closing = not (how.dry_run or desk().scribe)

    def work(scribe: Scribe, dice: Dice, chosen: tuple[str, ...]) -> Answer:
        intake = take(scribe, found, hints)
        refuse_problems(file, intake.found, "Nothing was imported.")
        return _report(file, intake, closing, how.as_json or bool(desk().gather))

    transact(how, work)


def called(file: Path) -> str:
    return "Standard input" if str(file) == "-" else file.name


def listed(title: str, remarks: list[Remark]) -> list[str]:
    lines = [f"{where}: {text}" if where else text for where, text in gathered(remarks)]
    return [title, *(part for line in lines for part in wrap(line, "    ", "  "))] if lines else []


def as_data(remarks: list[Remark]) -> list[dict[str, str]]:
    return [remark._asdict() for remark in gathered(remarks)]


def refuse_problems(file: Path, found: Findings, outcome: str) -> None:
    if found.problems:
        raise Refusal("\n".join([*listed(f"{called(file)} cannot be used as it is:", found.problems), outcome]))


def _report(file: Path, intake: Intake, closing: bool, in_full: bool) -> Report:
    campaign, found, moments = intake.scribe.campaign, intake.found, intake.moments
    taken = [Remark("", line) for each in intake.taken.values() for line in _told(campaign, each)]
    assumed = [*found.assumed, *(r for each in intake.taken.values() for r in _beyond_opening(campaign, each))]
    unused = found.unused if moments else found.not_kept()
    lines = wrap(f"{called(file)} is read as {either(dict.fromkeys(found.forms), 'and')}.")
    lines += listed("Taken:", taken) + listed("Assumed:", assumed) + listed("Not used:", unused)
    later = answers.of_correction(intake.scribe, Correction(campaign, [], intake.otherwise))
    lines += later.remarks[1:]
    if intake.again:
        lines.append(f"Imported before, and left alone: {counted(intake.again, 'sheet or row', 'sheets or rows')}.")
    if not moments:
        lines.append("There is nothing new, so nothing was added.")
    else:
        first, last = moments[0].entry.number, moments[-1].entry.number
        numbers = f"#{first}" + f" to #{last}" * (last > first)
        undo = " `chronicle undo` takes the import back." * closing
        lines += wrap(f"{counted(len(moments), 'entry', 'entries')}: {numbers}.{undo}")
    more: dict[str, object] = {
        "added": len(moments),
        "forms": list(dict.fromkeys(found.forms)),
        "taken": [remark.text for remark in taken],
        "assumed": as_data(assumed),
        "unused": as_data(unused),
        "imported_before": intake.again,
        "otherwise": later.more["otherwise"],
    }
    return Report(answers.of_moments(campaign, moments).told if in_full else [], lines, more)


def _told(campaign: Campaign, taken: Taken) -> list[str]:
    knight = campaign.get(taken.who, Knight) if taken.who else None
    name = knight.name if knight else "About no knight"
    lines = [_sheet(knight, taken)] if knight and taken.entry else []
    if taken.kin:
        lines.append(f"The family of {name}: {', '.join(taken.kin)}")
    if taken.years:
        first, last = min(taken.years), max(taken.years)
        figures = [
            f"{counted(len(taken.years), 'row')} of {first}" + f" to {last}" * (last > first),
            f"{taken.prologue:,} Glory in the prologue" * bool(taken.prologue),
            f"{taken.awarded:,} Glory awarded" * bool(taken.awarded),
            f"{taken.honor_lost:,} Honor lost" * bool(taken.honor_lost),
        ]
        now = f". Glory is now {knight.glory:,}" if knight and (taken.prologue or taken.awarded) else ""
        if knight and taken.prologue and (rest := knight.opening_glory - knight.prologue_glory) > 0:
            now += f", with {rest:,} brought forward"
        if knight and taken.awarded and knight.prestige_due > 0:
            now += f"; {counted(knight.prestige_due, 'Prestige Reward')} due"
        lines.append(f"{name}: {', '.join(filter(None, figures))}{now}")
    return lines


def _sheet(knight: Knight, taken: Taken) -> str:
    counts = {
        "Characteristic": knight.characteristics,
        "Trait pair": knight.traits,
        "Directed Trait": knight.directed,
        "Passion": knight.passions,
        "Skill": knight.skills,
        "check": knight.checks,
        "title": knight.titles,
        "yearly award": knight.standing_glory,
    }
    facts = [
        f"born {knight.born}" * bool(knight.born),
        knight.religion,
        f"Glory {knight.opening_glory:,}" * bool(knight.opening_glory),
        f"{counted(knight.prestige_due, 'Prestige Reward')} due" * (knight.prestige_due > 0 and not taken.awarded),
        knight.status * (knight.status != "active"),
        "yours to play" if knight.npc else "a player's" * (taken.filled_in or not knight.stats()),
        *(counted(len(members), label) for label, members in counts.items() if members),
        "no Statistics" * (not knight.stats()),
    ]
    return f"#{taken.entry} {knight.name}{' now has a sheet' * taken.filled_in}: {', '.join(filter(None, facts))}"


def _beyond_opening(campaign: Campaign, taken: Taken) -> list[Remark]:
    if not taken.prologue or (knight := campaign.get(taken.who, Knight)).prologue_glory <= knight.opening_glory:
        return []
    sums = f"{knight.prologue_glory:,}, more than the opening Glory of {knight.opening_glory:,}"
    return [Remark("", f"The prologue of {knight.name} sums to {sums}. The sum stands")]
