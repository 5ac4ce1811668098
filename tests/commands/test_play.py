"""The evening's prompt: how a line is read, what Tab offers, and the prompt itself in a real terminal."""

import shlex
import shutil
import stat

import click
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from chronicle.refusal import Refusal
from commands import catalogue
from commands.lines.line import Line
from tests.terminal import CTRL_C, CTRL_D, TAB, TAKEN, UP, Terminal, copied_last_entry
from tests.test_docs import every_command
from ui.terminal import terminal
from ui.terminal.completion import Commands
from ui.terminal.prompting import Watch
from ui.terminal.status import status

with_one_campaign = settings(
    max_examples=150, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)


@pytest.fixture
def knights(table):
    table.play('knight add "Sir Bors" --set "Hate (Saxons)=16"', 'knight add "Sir Kay the Tall" --set Juggling=9')
    return table


@pytest.fixture
def watch(knights):
    return Watch(terminal.Terminal(knights.path))


def meaning(words):
    """The command, and its parameters as click reads them."""
    request = catalogue.parse(list(words))
    if "command" in request.values:
        return request.command, {**request.values, "command": meaning(request.values["command"])}
    return request.command, request.values


def offered(watch, text):
    return [each.text for each in Commands(watch.lately).get_completions(Document(text), CompleteEvent())]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("glory bors 50 Slew the king's boar --secret", """glory bors 50 "Slew the king's boar" --secret"""),
        (
            "glory --secret bors 50 Came #1 in the lists # twice",
            'glory bors 50 "Came #1 in the lists # twice" --secret',
        ),
        ("glory sir bors, kay the tall 50 The ford", 'glory "sir bors, kay the tall" 50 "The ford"'),
        ("note It's raining --about kay", """note "It's raining" --about kay"""),
        ("note --about Sir Kay It's raining", '''note "It's raining" --about "Sir Kay"'''),
        ('note "Never," he said, "again"', """note '"Never," he said, "again"'"""),
        ('note He is 6" tall --secret --gm-note or 7"', """note 'He is 6" tall' --secret --gm-note 'or 7"'"""),
        ("note 'Tis done --secret --note the boys'", '''note "'Tis done" --secret --note "the boys'"'''),
        ("note -5 degrees -- and snow - at last", 'note -- "-5 degrees -- and snow - at last"'),
        ('note "Keep it --secret"', 'note "Keep it --secret"'),
        ("note “Curly quotes”", 'note "Curly quotes"'),
        (r"note C:\tales\new", r"note 'C:\tales\new'"),
        (
            "scene The king's feast --place Old Sarum --later 3 weeks",
            '''scene "The king's feast" --place "Old Sarum" --later "3 weeks"''',
        ),
        (
            "roll bors first aid --mod -5 --dice 3 4 --note=Bors's luck",
            '''roll bors "first aid" --mod -5 --dice "3 4" --note "Bors's luck"''',
        ),
        ("invoke bors hate saxons first aid", 'invoke bors "hate saxons" "first aid"'),
        ("passion bors Hate (Picts) 12", 'passion bors "Hate (Picts)" 12'),
        ("knight add Sir Ector the Old --set Hate (Picts)=9", 'knight add "Sir Ector the Old" --set "Hate (Picts)=9"'),
        ("knight die Sir Kay The wolves had him", 'knight die "Sir Kay" "The wolves had him"'),
        ("winter train bors First Aid=4 Hunting=2", 'winter train bors "First Aid=4" Hunting=2'),
        ("strike #3 --why It wasn't him", '''strike "#3" --why "It wasn't him"'''),
        (
            "amend 3 --why It's a slip -- glory bors 5 Kay's boar",
            '''amend 3 --why "It's a slip" -- glory bors 5 "Kay's boar"''',
        ),
        ("chronicle Honour bors", "honor bors"),
    ],
)
def test_a_text_needs_no_quotes(watch, typed, meant):
    assert meaning(Line(typed, watch.now()).words) == meaning(shlex.split(meant))


def test_every_example_in_the_help_means_what_it_does_in_a_shell(watch):
    examples = [line.strip() for _, command in every_command() for line in command.epilog.splitlines()]
    examples = [line for line in examples if line.startswith("chronicle ") and not {"-c", "<", ">"} & {*line.split()}]
    assert len(examples) > 100
    for example in examples:
        assert meaning(Line(example, watch.now()).words) == meaning(shlex.split(example)[1:]), example


@pytest.mark.parametrize(
    "typed",
    [
        "note Kay lied --secert",
        "note Kay lied -secret",
        "note Kay lied —secret",
        "note Kay lied -- secret",
        "note Kay lied--secret",
        'note "Kay lied --secret',
        "note Kay lied --gm-note --secret",
        "note --gm-note He is the traitor The abbot smiles",
        "knight add Sir Ector Sword=15",
    ],
)
def test_a_slip_is_refused_and_never_becomes_part_of_the_story(watch, typed):
    with pytest.raises((Refusal, click.UsageError)):
        meaning(Line(typed, watch.now()).words)


@with_one_campaign
@given(st.lists(st.text("ab'\"#\\=,()é!*", min_size=1, max_size=5), max_size=6))
def test_any_reason_is_kept_as_typed_and_stays_secret(watch, parts):
    reason = " ".join(["Slew", *parts])
    _, params = meaning(Line(f"glory bors 50 {reason} --secret", watch.lately()).words)
    assert (params["reason"], params["secret"]) == (reason, True)


SCRAPS = """roll amend winter train knight add elric runequest duel run help bors sir all 5
--note --set= --lower -- - , = " ' \\ “"""


@with_one_campaign
@given(st.lists(st.sampled_from(["", *SCRAPS.split()]), max_size=7))
def test_whatever_is_typed_tab_offers_only_plain_words(watch, parts):
    assert all(text.isprintable() for text in offered(watch, " ".join(parts)))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("inv", ["invoke "]),
        ("help inv", ["invoke "]),
        ("winter tr", ["train "]),
        ("roll ", ["Bors ", "Kay ", "all "]),
        ("roll bors,k", ["Kay "]),
        ("roll bors jug", []),
        ("roll kay jug", ["Juggling "]),
        ("roll sir kay fi", ['"First Aid" ']),
        ('invoke bors "hate s', ['"Hate (Saxons)" ']),
        ("invoke bors h", ["Honor ", '"Homage (Lord)" ', "Hospitality ", '"Hate (Saxons)" ']),
        ("oppose bors sword kay jug", ["Juggling "]),
        ("offend kay kill-p", ["kill-prisoner "]),
        ("glory bors 50 The boar --se", ["--secret "]),
        ("glory bors 50 b", []),
        ("note It's raining --about k", ["Kay "]),
        ("set bors love 17 --lower sax", ['"Hate (Saxons)" ']),
        ("amend 3 --why A slip -- roll kay jug", ["Juggling "]),
        ("house-rule court", ["court-limit "]),
        ("run camp", ["aign.chronicle"]),
    ],
)
def test_tab_offers_what_can_stand_there(watch, typed, expected):
    assert offered(watch, typed) == expected


def test_tab_knows_the_other_games_characters(knights, watch):
    knights.play("elric add Moonglum --pow 14 --trait Greedy=4")
    assert offered(watch, "elric resist ") == ["Moonglum "]
    assert offered(watch, "elric resist moon ") == ["Greedy "]


def test_tab_gives_the_whole_name_when_a_part_could_be_two_knights(knights, watch):
    knights.play('knight add "Sir Kay the Short"')
    assert offered(watch, "sheet ka") == ['"Sir Kay the Tall" ', '"Sir Kay the Short" ']


def test_the_status_has_the_date_the_scene_and_who_is_inspired_or_afflicted(knights, watch):
    assert status(watch.now()) == ["508"]
    knights.play(
        'scene "The feast" --place Sarum --later "3 weeks"',
        "invoke bors hate sword --dice 5",
        "afflict kay melancholy --dice 3",
    )
    assert status(watch.now()) == [
        "Tuesday 22 April 508",
        "The feast, Sarum",
        "Sir Bors: inspired, Sword +5",
        "Sir Kay the Tall: Melancholy (4 days)",
    ]
    knights.play("winter train kay --skip")
    assert status(watch.now()) == ["Winter of 508"]


def test_an_evening_at_the_prompt(knights):
    with Terminal("play") as gm:
        assert gm.prompt().endswith("508 >")
        assert gm.answer("scene The king's hunt").endswith("508 | The king's hunt >")
        gm.press("invoke bors sax" + TAB)
        gm.see('Saxons)"')
        assert gm.answer("sword --dice 5").endswith("Sir Bors: inspired, Sword +5 >")
        gm.answer("# a remark", "", "glory bors 50 Slew the king's boar")
        assert "Slew the king's boar" in copied_last_entry(knights)
        gm.end("quit\r")
    assert knights.sheet("bors")["glory"] == 50


def test_nothing_that_goes_wrong_ends_the_evening(knights):
    with Terminal("play", PAGER="cat") as gm:
        gm.prompt()
        assert "Did you mean Sir Bors" in gm.answer("glory bros 50 The boar")
        assert "Did you mean roll" in gm.answer("rol bors sword")
        assert "`roll --help` explains it" in gm.answer("roll bors")
        assert "Award Glory for a deed" in gm.answer("glory --help")
        assert "Honor and Glory:" in gm.answer("help")
        assert "Record a death" in gm.answer("knight")
        assert "in `play` already" in gm.answer("play")
        assert "quit and start again" in gm.answer("-c other.chronicle roster")
        gm.answer("amend 2 --why A slip -- glory nobody 5 Nothing")
        gm.press("glory bors 999 Never mind" + CTRL_C)
        gm.see(TAKEN)
        gm.prompt()
        assert gm.answer("glory bors 50 The boar").startswith("#4 Sir Bors")
        gm.end(CTRL_D)
    assert knights.sheet("bors")["glory"] == 50


def test_the_dice_of_a_command_that_was_given_up_do_not_pass_to_the_next(knights):
    with Terminal("play") as gm:
        gm.prompt()
        gm.enter("roll bors,kay sword")
        gm.see("d20 for Sword: ")
        gm.press("20\r")
        gm.see("d20 for Sword: ")
        gm.press(CTRL_D)
        assert "nothing was recorded" in gm.prompt()
        gm.enter("roll kay sword")
        gm.see("d20 for Sword: ")
        gm.press("3\r")
        assert "Sword 6: 3, success" in gm.prompt()


def test_entries_from_another_terminal_are_picked_up(knights):
    with Terminal("play") as gm:
        gm.prompt()
        knights.play('knight add "Dame Lynelle"', "scene Ambush")
        gm.see("Ambush")
        assert gm.answer("glory lyn 10 Arrived").startswith("#6 Dame Lynelle")


def test_a_backup_put_in_place_meanwhile_is_the_one_written_to(knights):
    backup = shutil.copy(knights.path, knights.folder / "old.backup")
    with Terminal("play") as gm:
        gm.prompt()
        gm.answer("glory bors 900 A mistake")
        backup.replace(knights.path)
        gm.answer("glory bors 50 The boar")
    assert knights.sheet("bors")["glory"] == 50


def test_pasted_lines_are_commands_that_stop_at_the_first_refusal(knights):
    pasted = 'glory bors 1 It\'s one\rnote "Two\rlines"\rglory nobody 2 Two\rglory bors 4 Four'
    with Terminal("play") as gm:
        gm.prompt()
        assert "Stopped at line 3 of the 4" in gm.answer(f"\x1b[200~{pasted}\x1b[201~")
    assert knights.sheet("bors")["glory"] == 1
    assert knights.json("log --last 1")["entries"][0]["action"]["text"] == "Two\nlines"


def test_history_is_kept_between_evenings_for_the_user_alone(knights):
    with Terminal("play") as gm:
        gm.prompt()
        gm.answer("note Kay is the traitor --secret")
        gm.end(CTRL_D)
    with Terminal("play") as gm:
        gm.prompt()
        gm.answer("")  # the history is read in the background
        gm.press(UP)
        gm.see("traitor")

    (kept,) = (knights.folder / "state" / "pendragon-chronicle").iterdir()
    assert (stat.S_IMODE(kept.stat().st_mode), stat.S_IMODE(kept.parent.stat().st_mode)) == (0o600, 0o700)
    assert sorted(path.name for path in knights.folder.iterdir()) == ["campaign.chronicle", "state"]


def test_an_evening_goes_on_without_a_place_for_history(knights):
    with Terminal("play", XDG_STATE_HOME=str(knights.path)) as gm:
        assert "will not be remembered" in gm.prompt()
        assert "#4" in gm.answer("note It's raining")


def test_the_guided_winter_works_from_the_prompt(knights):
    with Terminal("play") as gm:
        gm.prompt()
        assert "in `play` already" in gm.answer("winter", "/play")
        assert gm.answer("", "", "just", "quit").endswith("Winter of 508 >")
        assert gm.answer("winter", "later", "").endswith("509 >")
    assert knights.sheet("bors")["traits"]["Just"] == 11


def test_control_characters_never_reach_the_terminal(table):
    mischief = "\x1b]0;title\x07\x9b\u202e"
    table.play(["knight", "add", f"Sir Mal{mischief}", "--set", f"Juggling{mischief}=9"], ["scene", f"Fair{mischief}"])
    table.play('knight add "Sir Malo"', "afflict title melancholy --dice 3")
    with Terminal("play") as gm:
        gm.prompt()
        gm.press("roll ma" + TAB)
        gm.see("Malo")
        gm.press(TAB + "jug")
        gm.see("jug")
        gm.press(TAB)
        gm.see("Juggling")
        assert "3, success" in gm.answer("--dice 3")
    assert [each for each in ("\x1b]", "\x9b", "\u202e", "title\x07") if each in gm.raw] == []


def test_off_a_terminal_or_in_a_script_it_is_refused_with_the_way_on(table):
    (table.folder / "evening.txt").write_text("play\n")
    assert "chronicle run FILE" in table.refused("play")
    assert "no place in a script" in table.refused("run evening.txt")
