"""A kind of action or event that is only half wired fails here, by name."""

import subprocess
import sys
from contextlib import closing

import pytest

from chronicle.engine.table import rule_for
from chronicle.storage.store import Store
from events.base import About, Action, Event
from events.corrections import Redo, Strike, Undo
from events.kinds import ACTIONS, EVENTS
from projections.reading import Reading
from projections.wording import as_recorded, tell
from tests.events.formats import EXPORTS

UNTOLD = {"SceneEnded"}  # the next scene's heading says it
NO_RULE = {Undo, Redo, Strike}  # corrections write these themselves


def kinds_of(base):
    return [kind for child in base.__subclasses__() for kind in (child, *kinds_of(child))]


def names(kinds):
    return sorted(kind.__name__ for kind in kinds)


def test_every_event_says_who_may_see_it():
    leaves = [kind for kind in kinds_of(Event) if kind.__module__.startswith("events.") and not kind.__subclasses__()]
    assert About not in leaves
    assert names(kind for kind in leaves if kind not in EVENTS) == []


def test_every_action_is_part_of_the_format():
    leaves = [kind for kind in kinds_of(Action) if kind.__module__.startswith("events.") and not kind.__subclasses__()]
    assert names(kind for kind in leaves if kind not in ACTIONS) == ["Withheld"]  # which is never stored


def test_every_event_has_an_applier_or_says_that_it_changes_nothing():
    """In a new process for each topic, as a fold is loaded only when one of its events comes."""
    check = "import sys, chronicle, events.topics, events.kinds; from chronicle.engine.registry import APPLIERS\n"
    check += "[APPLIERS[kind] for kind in events.kinds.EVENTS if kind.__module__ == sys.argv[1]]"
    for topic in {kind.__module__ for kind in EVENTS}:
        done = subprocess.run([sys.executable, "-c", check, topic], capture_output=True, text=True, check=False)
        assert done.stderr.splitlines()[-1:] == []


@pytest.mark.parametrize("kind", [kind for kind in ACTIONS if kind not in NO_RULE], ids=lambda kind: kind.__name__)
def test_every_action_has_a_rule(kind):
    assert callable(rule_for(kind))


def test_every_event_has_its_words(folder):
    told = set()
    for export in EXPORTS:
        path = folder.folder / f"{export.parent.name}-{export.stem}"
        folder.play(["-c", path, "restore", export])
        with closing(Store(path)) as store:
            happenings = [each for _, moment in Reading(store).walk() for each in moment.happenings]
            happenings += [each for entry in store.entries() for each in as_recorded(entry.events)]
        told.update(type(each.event) for each in happenings if tell([each], str))
    assert [name for name in names(EVENTS.keys() - told) if name not in UNTOLD] == []
