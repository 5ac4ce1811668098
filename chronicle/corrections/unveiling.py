"""A correction that takes away a hidden name must not leave it bare in the entries that have it."""

from chronicle.engine import history
from chronicle.engine.log import Log
from chronicle.engine.screen import for_players
from chronicle.engine.state import Campaign
from chronicle.engine.veils import forms_for
from chronicle.names import either
from chronicle.refusal import Command, Refusal

MOST_LISTED = 12


def require_veiled(log: Log, before: Campaign, after: Campaign) -> None:
    """`log` has the correction in it. One who is still there, and no longer hidden, was shown on purpose."""
    was, now = before.screen(), after.screen()
    shown = {*after.people, *after.things} - after.hidden
    forms = {form for each in before.hidden - shown for form in forms_for(before.named(each))}
    if not (lost := {veil for veil in was.veils - now.veils if veil.stand_in and veil.form in forms}):
        return
    bare = now._replace(hidden=was.hidden | now.hidden)
    masked = bare._replace(veils=bare.veils | lost)
    numbers = [
        str(entry.number)
        for entry in history.effective(log)
        if list(for_players([entry], after.secrets, bare)) != list(for_players([entry], after.secrets, masked))
    ]
    if numbers:
        listed = either([*numbers[:MOST_LISTED], *(["more"] if numbers[MOST_LISTED:] else [])], "and")
        raise Refusal(
            f"The players would then read a hidden name, in {'entries' if numbers[1:] else 'entry'} {listed}.",
            Command("knight rename"),
            " changes a person's name and keeps both hidden. Otherwise strike those too, or first use ",
            Command("introduce"),
            ".",
        )
