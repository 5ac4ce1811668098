"""A player's sheet beside the chronicle."""

from chronicle.importers.merge.differences import shown
from chronicle.names import either
from projections.render.layout import wrap
from projections.views.reconcile import Comparison

MOST_STEPS = 8  # in a terminal; JSON has them all


def lines(comparison: Comparison) -> list[str]:
    count = len(comparison.differences)
    text = wrap(f"{comparison.knight}: {count or 'no'} difference{'s' if count != 1 else ''}")
    for each in comparison.differences:
        text += ["", *wrap(f"{each.what}: {shown(each.theirs)} in the file, {shown(each.ours)} here", "    ", "  ")]
        if (more := len(each.entries) - MOST_STEPS) > 0:
            text.append(f"    {more:,} earlier, which `chronicle why` lists, and then:")
        for step in each.entries[-MOST_STEPS:]:
            change = (f"{shown(step.before)} → " if step.before is not None else "") + shown(step.after)
            text += wrap(f"#{step.entry} ({step.year})  {change}  {step.text}", "        ", "    ")
    if comparison.not_given:
        text += ["", *wrap(f"Not in the file: {either(comparison.not_given, 'and')}.", "    ", "  ")]
    return text
