"""A Winter beside what it might have been."""

from collections.abc import Iterator

from projections.render.layout import WIDTH, heading, side_by_side, wrap
from projections.render.text.winter import title, verdict_lines
from projections.views.winter.replay import Played, Replay
from projections.views.winter.rows import StepRow
from projections.views.winter.what_if import WhatIf, paired

COLUMN = WIDTH // 2


def lines(record: Replay, found: WhatIf) -> Iterator[str]:
    yield from wrap(f"The Winter of {record.year} for {found.name}, as it might have been")
    yield from ("=" * WIDTH, *side_by_side([["  As played"], ["  What if"]], COLUMN))
    several = len(found.knights) > 1
    for step in found.steps:
        label = title(Played(step.step, step.entry, [])) + (f" of {step.name}" if step.name != found.name else "")
        if step.differs:
            yield from wrap(label)
            for played, supposed in paired(step.played, step.supposed):
                cells = [_cell(played, "  "), _cell(supposed, "  " if played == supposed else "* ")]
                yield from side_by_side(cells, COLUMN)
        elif not several:
            yield from wrap(f"{label}: the same")
    if not found.stopped:
        yield from heading("At the Winter's end" if record.closed else "So far")
        for change in found.changes:
            was, now = (f"{v:,}" if isinstance(v, int) else v or "none" for v in (change.before, change.after))
            yield from wrap(f"{change.name}: {change.what} {now}, instead of {was}", "  ", "")
        changed = {change.name for change in found.changes}
        if not changed:
            yield "Every sheet would be the same."
        elif several:
            for name in found.knights:
                if name not in changed:
                    yield from wrap(f"{name}: the same", "  ", "")
    yield ""
    if not record.agrees:
        yield from verdict_lines(record)
        yield "The what-if follows the rules, so it may show those differences too."
    yield "Nothing was recorded."


def _cell(row: StepRow | None, mark: str) -> list[str]:
    if row is None:
        return [f"{mark}-"]
    values = " → ".join(f"{value:,}" for value in dict.fromkeys((row.before, row.after)) if value is not None)
    lead = f"{row.what} {values}".strip() + (f", die {row.die}" if row.die else "")
    return wrap(". ".join(filter(None, [lead, row.rule])), "    ", mark, COLUMN - 1)
