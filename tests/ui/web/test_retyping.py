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
from events.entry import ForEach
from tests.events.formats import EXPORTS
from ui.web.parts.forms import fields, request_of
from ui.web.parts.retyping import COMMANDS, retyped


def as_sent(command, values, campaign):
    """As a browser sends the form, if nothing in it is touched."""
    sent = []
    for field in fields(command, campaign, values):
        if field.widget == "flag":
            sent += [(field.name, "yes")] if field.value else []
        elif field.widget == "people":
            sent += [(field.name, each) for each in field.value]
        else:
            assert field.widget != "choice" or field.value in ("", *field.choices)
            sent.append(
                (field.name, field.value if field.widget in ("text", "lines") else field.value.replace("\n", ""))
            )
    return request_of(command, FormData(sent))


def amended_as_they_open(path):
    """Each must give the same action or events. Gives the kinds of action that were tried."""
    with closing(Store(path)) as store:
        entries = list(history.effective(store))
    today, tried = fold(Campaign(), entries), set()
    for entry in entries:
        command, values = retyped(entry, today)
        if not command or entry.source:
            continue
        params = catalogue.definition_of(command).params
        assert values.keys() <= {param.name for param in params} | {"secret"}
        if any(param.required and param.name not in values for param in params):
            continue  # of a table or a player who is gone
        with CampaignFile(path) as file:
            options, amending = Options(dry_run=True, seed="same"), Amending(entry.number, "The same")
            answer = execute(file, as_sent(command, values, today), options, amending)
        assert isinstance(answer, Recorded), (entry.action, answer)
        again = answer.told[0][0].entry
        assert again.action == entry.action or again.events == entry.events, entry.action
        tried.add(type(entry.action.actions[0] if isinstance(entry.action, ForEach) else entry.action).__name__)
    return tried


def test_a_form_that_is_sent_as_it_opens_gives_the_same_entry(folder):
    tried = set()
    for export in EXPORTS:
        path = folder.folder / f"{export.parent.name}-{export.stem}"
        folder.play(["-c", path, "restore", export])
        tried |= amended_as_they_open(path)
    assert COMMANDS.keys() - tried <= {"RollOnTable"}  # the next test has it


def test_noughts_several_foes_and_new_names_are_kept(table, program_dice):
    table.play(
        'knight add "Sir Bors" --set Cruel=20+2 --set DEX=16 --set "Fealty (Earl)=12" --set Lance=14 --set Station=0',
        'knight add "Dame Kay"',
        'person add "Lady Enid"',
        "knight marry bors 'Lady Enid'",
        'knight rename enid "Queen Morgause"',
        "scene Feast --same-day",
        ["glory", "bors", "5", "Two\nlines"],
        "roll all awareness --against 0",
        "foe add Saxon --skill 1 --damage 1d6 --hp 999 --glory 25",
        "foe add Pict --skill 1 --damage 1d6 --hp 999",
        "battle begin Mearcred --glory 30 --same-day",
        "fight bors sword saxon",
        "fight kay spear pict",
        "fight all",
        "battle round --again",
        "defeat bors saxon --glory 0",
        "battle end victory --glory 0",
        ["table", "paste", "Weather", "d6,Text\n1-6,Rain"],
        "table roll weather all --mod 1",
        "horse add bors Ash",
        "horse edit bors ash --ailing",
        "horse edit bors ash --well",
        'winter train bors Hunting=4 "First Aid=2"',
    )
    assert {"Marry", "Train", "Defeat", "BeginRound", "RollOnTable"} <= amended_as_they_open(table.path)
