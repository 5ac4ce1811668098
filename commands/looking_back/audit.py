"""The audit."""

import re

import click
from msgspec.structs import asdict

from chronicle.refusal import Refusal
from chronicle.storage.rivals import rivals
from commands import options
from commands.answers import Shown
from commands.definition import shows
from commands.job import Job
from commands.params import YEAR
from projections.render.layout import counted, table, wrap
from projections.views.audit import Finding, Report
from projections.views.audit import audit as run_audit

NOTES_SHOWN = 5
_HASH = re.compile("[0-9a-f]{12,64}")  # 9658aa19edb1, or more of it


@shows("audit", "audit --year 508")
@click.option("--year", type=YEAR, metavar="Y", help="Judge only this year, and show its opening and closing balances.")
@options.at_entry
@click.option("--hash", "noted", default="", metavar="HASH", help="A hash noted earlier, which must still be there.")
@click.option("--notes", "all_notes", is_flag=True, help="List every note.")
def audit(job: Job, year: int | None, entry: int | None, noted: str, all_notes: bool) -> Shown:
    """Check the whole record, and list every fault.

    It checks the hash chain, judges each entry again from its dice, and checks that the sheets and ledgers add up.
    Note the last hash: only a check against it can show that entries were lost from the end.
    """
    if noted and not _HASH.fullmatch(noted := noted.strip().lower()):
        raise Refusal(
            f'"{noted[:70]}" is not a hash.', "Give the one that an earlier audit printed, or its first 12 characters."
        )
    report = run_audit(job.log, year, entry, noted)
    copies = [str(rival) for rival in rivals(job.file.store)]
    data = {**asdict(report), "copies": copies}
    return Shown(data, lambda: _lines(report, copies, all_notes), status=int(bool(report.faults)))


def _listed(findings: list[Finding]) -> list[str]:
    return [line for finding in findings for line in wrap(f"Entry {finding.entry}: {finding.text}", "    ", "  ")]


def _balances(report: Report) -> list[str]:
    rows = []
    for each in report.balances:
        numbers = each.opening_glory, each.closing_glory, each.opening_honor, each.closing_honor
        rows.append((each.name, *("" if number is None else f"{number:,}" for number in numbers), ""))
    header = (str(report.year), "Glory from", "to", "Honor from", "to", "")
    return table(header, rows, numeric=range(1, 5))


def _lines(report: Report, copies: list[str], all_notes: bool) -> list[str]:
    lines = []
    if report.balances:
        lines += [*_balances(report), ""]
    if report.notes:
        shown = report.notes if all_notes else report.notes[:NOTES_SHOWN]
        lines += ["Notes (these stand as played, but a correction or a newer rule affects them):", *_listed(shown)]
        if len(shown) < len(report.notes):
            lines.append(f"  and {len(report.notes) - len(shown):,} more, which --notes lists")
    if report.owed:
        lines += ["Winters that are owed, which `chronicle winter close --owed` fills in:", *_listed(report.owed)]
    if report.faults:
        lines += [f"{counted(len(report.faults), 'fault', 'faults')}:", *_listed(report.faults)]
        lines.append("Put a backup in place, or save the sound entries: chronicle salvage NEW.chronicle")
    else:
        verdict = f"No faults in {report.year}." if report.year else "No faults."
        lines.append(f"{verdict} The chain of {counted(report.entries, 'entry', 'entries')} is whole.")
    lines += [line for copy in copies for line in wrap(copy)]
    return [*lines, f"Last hash: {report.last_hash}"]
