"""What an undo or a correction changes today."""

from chronicle.engine.state import Campaign
from commands.answers import Recorded
from projections.render.layout import wrap
from projections.views.changes import changes

MOST_CHANGES = 48


def add_changes(answer: Recorded, before: Campaign, after: Campaign) -> None:
    found = answer.more["changes"] = changes(before, after)
    answer.remarks.append("Today:" if found else "No sheet changes today.")
    for change in found[:MOST_CHANGES]:
        answer.remarks += wrap(str(change), "    ", "  ")
    if len(found) > MOST_CHANGES:
        answer.remarks.append(f"  and {len(found) - MOST_CHANGES} more")
