"""Why a number is what it is."""

from collections.abc import Iterator

from projections.render.layout import heading, table, wrap
from projections.views.sheet.model import figure
from projections.views.why import Account, Step


def lines(name: str, found: Account) -> Iterator[str]:
    state = "is gone" if found.value is None else figure(found.value)
    yield from wrap(f"{name}: {found.stat} {state}", "  ", "")
    if found.formula:
        yield from wrap(f"It is {found.formula}.", "  ", "")
    if found.steps or not found.parts:
        yield from ("", *_steps(found.steps))
    for part in found.parts:
        yield from heading(f"{part.stat}: {figure(part.value)}")
        yield from _steps(part.steps)


def _steps(steps: list[Step]) -> list[str]:
    def moved(step: Step) -> str:
        after = "gone" if step.after is None else figure(step.after)
        return after if step.before is None else f"{figure(step.before)} → {after}"

    cells = ((str(step.year), f"#{step.entry}", moved(step), step.text) for step in steps)
    return table(("Year", "Entry", "Value", "Cause"), cells, numeric=(1, 2)) if steps else ["No entry has moved it."]
