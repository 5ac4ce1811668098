"""An amendment's form starts from what was recorded."""

from contextlib import closing

from starlette.datastructures import FormData

from chronicle.engine import history
from chronicle.engine.fold import fold
from chronicle.engine.state import Campaign
from chronicle.storage.store import Store
from commands import catalogue
from commands.answers import Recorded
from commands.campaign_file import CampaignFile
from commands.execution import execute
from commands.job import Amending, Options
from tests.events.formats import EXPORTS
from ui.web.forms import fields, request_of
from ui.web.retyping import COMMANDS, retyped


def as_sent(command, values, campaign):
    sent = []
    for field in fields(command, campaign, values):
        given = field.value if isinstance(field.value, list) else ["yes" if field.value is True else field.value]
        sent += [(field.name, each) for each in given]
    return request_of(command, FormData(sent))


def test_a_form_that_is_sent_as_it_opens_gives_the_same_action(folder):
    tried = set()
    for export in EXPORTS:
        path = folder.folder / f"{export.parent.name}-{export.stem}"
        folder.play(["-c", path, "restore", export])
        with closing(Store(path)) as store:
            entries = list(history.effective(store))
        today = fold(Campaign(), entries)
        for entry in entries:
            command, values = retyped(entry, today)
            if not command or entry.source or entry.rules < 2:
                continue
            assert values.keys() <= {param.name for param in catalogue.definition_of(command).params} | {"secret"}
            with CampaignFile(path) as file:
                options, amending = Options(dry_run=True, seed="same"), Amending(entry.number, "The same")
                answer = execute(file, as_sent(command, values, today), options, amending)
            assert isinstance(answer, Recorded), (entry.action, answer)
            assert answer.told[0][0].entry.events == entry.events, entry.action
            tried.add(type(entry.action).__name__)
    assert len(tried & COMMANDS.keys()) > 15
