"""A correction that takes away a hidden name must not leave it bare in the entries that have it."""

from chronicle.engine import history
from chronicle.engine.log import Log
from chronicle.engine.screen import for_players
from chronicle.engine.state import Campaign, Character
from chronicle.engine.veils import forms_for
from chronicle.names import either
from chronicle.refusal import Command, Refusal, Remedy

MOST_LISTED = 12


def require_veiled(log: Log, before: Campaign, after: Campaign) -> None:
    """`log` has the correction in it. What is no longer hidden, but has its own entry still, is shown on purpose."""
    now = after.screen()
    shown = {one.id: one.entry for one in (*after.people.values(), *after.things.values()) if one.id not in now.hidden}
    kept = [one for each in before.hidden if (one := before.named(each)).entry != shown.get(each)]
    forms = {form for one in kept for form in forms_for(one)}
    if not (lost := {veil for veil in before.screen().veils - now.veils if veil.stand_in and veil.form in forms}):
        return
    veiled = now._replace(hidden=now.hidden | {one.id for one in kept}, veils=now.veils | lost)
    numbers = [
        str(entry.number)
        for entry in history.effective(log)
        if list(for_players([entry], after.secrets, now)) != list(for_players([entry], after.secrets, veiled))
    ]
    if numbers:
        listed = either([*numbers[:MOST_LISTED], *(["more"] if numbers[MOST_LISTED:] else [])], "and")
        if any(veil.stand_in == Character.stand_in for veil in lost):
            to_rename: Remedy = Command("knight rename"), " changes a name and keeps both hidden."
        else:
            to_rename = ("For another name, first add that as a hidden place, and amend those entries to it.",)
        raise Refusal(
            f"The players would then read a hidden name, in {'entries' if numbers[1:] else 'entry'} {listed}.",
            *(*to_rename, " Otherwise strike those too, or first use ", Command("introduce"), "."),
        )
