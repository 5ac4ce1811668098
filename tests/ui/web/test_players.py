"""What a player may do, and that nothing which reaches one depends on a secret."""

import re

import pytest

from commands.catalogue import every_command
from commands.definition import Definition
from commands.players.locker import Locker
from events.base import Die
from tests.conftest import Table
from tests.ui.web.served import Server
from tests.ui.web.test_door import example
from ui.web.permissions import PLAYERS_MAY, PLAYERS_SEE
from ui.web.server.app import GET, POST


@pytest.fixture
def ann(server):
    return server.invite("Ann", "bors")


def test_every_command_that_is_not_a_players_is_forbidden(server, ann):
    commands = {name: command for name, command in every_command() if isinstance(command, Definition)}
    for name, (own, free) in PLAYERS_MAY.items():
        assert {own, *free.split()} - {""} <= {param.name for param in commands[name].params}, name
    for name, command in commands.items():
        words = command.epilog.splitlines()[2].strip().removeprefix("chronicle ")
        if name not in PLAYERS_MAY:
            assert [server.give(words, key).status for key in (ann, None)] == [403, 401], words
            assert server.submit(ann, _command=name).status == 403, name
    assert server.submit(ann, _line="glory bors 5 Boar").status == 403


def test_every_page_that_is_not_a_players_is_forbidden(server, ann):
    for method, routes in ("GET", GET), ("POST", POST):
        for route, function in routes.items():
            if function.__name__ not in PLAYERS_SEE:
                assert server.ask(method, example(route), key=ann).status == 403, route


def test_a_player_gives_only_dice_a_note_and_their_own_choices(server, table, ann):
    options = ["--mod 5", "--check", "--force", "--dry-run", "--year 508", "--after 2", "--gm-note x", "--against 1"]
    lines = [f"roll bors sword {option}" for option in options]
    lines += ["roll kay sword", "roll all sword", "roll bors,kay sword", "roll nobody sword", "note x --secret"]
    lines += ["winter train bors valorous", "odds roll kay sword", "odds oppose bors sword kay sword", "log --struck"]
    lines += ["sheet bors --entry 2", "sheet kay --toml", "knight rename bors Boris", "retell kay 508 Words"]
    before = table.path.read_bytes()
    assert {line: server.give(line, ann).status for line in lines} == dict.fromkeys(lines, 403)
    assert server.submit(ann, _command="roll", knights="bors", stat="sword", _preview="yes").status == 403
    assert server.submit(ann, _command="roll", knights="bors", stat="sword", _amend="2", _why="x").status == 403
    assert table.path.read_bytes() == before

    [entry] = server.play("roll bors sword --dice 3 --note Ha", key=ann)["entries"]
    assert (entry["by"], entry["dice"][0]["by"], entry["note"]) == ("Ann", "table", "Ha")
    assert server.play("invoke bors homage sword", key=ann)["entries"][0]["dice"][0]["by"] == "program"


def test_the_gamemaster_can_allow_only_the_programs_dice(server, ann):
    server.submit(path="/setting", program_dice_only="yes")
    assert server.give("roll bors sword --dice 3", ann).status == 403
    assert server.submit(ann, _command="roll", knights="bors", stat="sword", _own="yes").status == 403
    assert server.give("roll bors sword", ann).status == server.give("roll bors sword --dice 3").status == 200


def rolled(answer):
    return answer["entries"][0]["events"][0]["roll"]["value"]


def test_a_call_brings_its_modifier_once_and_waits_over_a_restart(server, table, ann):
    head = table.json("audit")["entries"]
    table.play("call all sword --mod -5 --check")
    assert table.json("audit")["entries"] == head
    server.stop()
    server.start()

    assert "Sword, at -5" in server.get("/", ann).text
    assert [rolled(server.play("roll bors sword --dice 3", key=ann)) for _ in range(2)] == [10, 15]
    assert table.sheet("bors")["checks"] == ["Sword"]
    assert [call["knight"] for call in table.json("calls")["calls"]] == ["Dame Kay"]


@pytest.mark.parametrize("ending", ["withdraw", "withdraw bors sword", "scene Later", "roll bors sword"])
def test_a_call_ends(server, ann, ending):
    server.play("call bors sword --mod -5", ending)
    assert rolled(server.play("roll bors sword --dice 3", key=ann)) == 15


@pytest.mark.parametrize(("kind", "left"), [("--single", 0), ("", 2)])
def test_a_call_for_an_exchange_ends_with_its_one_foe(server, kind, left):
    server.play(f"foe add Wulf --skill 10 --damage 4d6 {kind}", "call all sword --foe wulf", "defeat bors wulf")
    assert len(server.play("calls")["calls"]) == left


def test_a_call_to_all_is_for_those_who_have_the_statistic(server):
    server.play("passion bors 'Hate (Saxons)' 12")
    assert [call["knight"] for call in server.play("call all hate")["calls"]] == ["Sir Bors"]
    assert server.give("call bors,kay hate").status == 422


def test_a_call_that_could_not_be_answered_is_refused_at_once(server):
    assert "swrod" in server.give("call all swrod").json["refused"]
    assert server.play("calls")["calls"] == []


def test_a_player_takes_the_winter_once_it_has_begun_and_waits_for_nobody(server, table, ann):
    server.play("check bors sword", "winter begin")
    server.play("winter experience bors --dice 20", "winter train bors valorous", "winter glory bors", key=ann)
    assert server.give("winter circumstances bors Rich", ann).status == 403
    server.play("winter circumstances bors Poor --impoverished")
    assert table.sheet("bors")["skills"]["Sword"] == 16


def test_a_die_that_the_program_has_rolled_cannot_be_had_again(table, monkeypatch):
    monkeypatch.delenv("CHRONICLE_TABLE_DICE")
    table.play("knight add Bors", "check bors awareness,bow,charge,dancing,hunting", "winter begin")
    with Server(table.folder) as server:
        ann = server.invite("Ann", "bors")
        assert server.give("winter train bors siz", ann).status == 422  # once the checks have been rolled
        server.stop()
        server.start()
        assert "its dice stand" in server.give("winter experience bors --dice 20,20,20,20,20", ann).json["refused"]
        locker = Locker(table.path, table.json("audit --entry 1")["last_hash"])
        [kept] = locker.all("dice", list[Die]).values()
        [entry] = server.play("winter experience bors", key=ann)["entries"]
    assert [die["value"] for die in entry["dice"]] == [die.value for die in kept] and len(kept) == 5


# The same story, but for what the players may not know. The two have as many entries, so their numbers agree.
STORY = """
knight add "Sir Bors" --set Sword=15
knight add "Dame Kay"
knight add "King Mark" --npc --set Sword={number} --set Cruel={number}
person add "{hidden}" --hidden
place add "{place}" --hidden
thread open "{thread}" --hidden --about bors
foe add Saxon --skill {number} --damage 4d6 --armor 0 --hp 9{number}
player add Ann --plays bors
scene "The feast" --gm-note "{word}"
note "{word} in the cup" --secret --about bors
dishonor bors {small} "{word}" --secret
oppose bors sword mark sword --dice 15,{small}
roll bors awareness --against {number} --dice 20
glory bors 50 "The boar" --gm-note "{word}"
glory bors {number} "{word}"
undo
earn mark {number} "{word}"
note "A quiet night" --gm-note "{hidden} watches"
winter close --skip-training
passion bors "Hate ({hidden})" 12
check bors hate
call bors sword --against {number} --toward "{hidden}"
winter begin
"""
ONE = {"number": 11, "small": 2, "word": "Hemlock", "hidden": "Morgan", "place": "Avalon", "thread": "The plot"}
OTHER = {"number": 13, "small": 3, "word": "Nightshade", "hidden": "Nimue", "place": "Lyonesse", "thread": "The ruse"}
LINES = [
    f"{view} {who}"
    for view in ("sheet", "ledger", "honor", "family", "about", "purse")
    for who in ("bors", "mark", "morgan", "morgn", "saxon")
]
LINES += ["roster", "log", "log --grep hemlock", "log --knight morgan", "year 508", "why bors honor", "why mark sword"]
LINES += [
    "recap",
    "threads --all",
    "possessions",
    "about avalon",
    "about plot",
    "odds roll bors sword",
    "roll morgan sword",
]
LINES += ["note Hello --about morgan", "roll bors sword --dice 20", "winter experience bors --dice 20", "note Hello"]


def all_that_a_player_gets(folder, secrets, monkeypatch):
    folder.mkdir()
    monkeypatch.chdir(folder)
    Table(folder).play("init Test --year 508", *STORY.format(**secrets).strip().splitlines())
    with Server(folder) as server:
        key = server.play("player invite ann")["key"]
        got, waiting = {}, ["/", "/search-index", "/winter", "/fight", *(f"/sheet/{who}" for who in range(10, 90, 10))]
        while waiting:
            if (path := waiting.pop()) not in got:
                got[path] = server.get(path, key)[::2]
                links = re.findall(r'href="(/(?!static)[^"#]*)', got[path][1].decode())
                waiting += [link.replace("&amp;", "&") for link in links if "/number/" not in link or "Sword" in link]
        with server.listen(key) as listening:
            got["first"] = listening.recv(10)
            server.play(["note", secrets["word"], "--secret"])
            server.play(
                *([["note", "More", "--secret"], "undo"] if secrets is ONE else ["set mark bow 3", "set mark bow 4"])
            )
            server.play("note Dawn")
            got["second"] = listening.recv(10)
        got |= {line: server.give(line, key)[::2] for line in LINES}
    return {name: re.sub(r"call-[0-9a-f]+|[0-9-]{10}T[0-9:]{8}Z", "", str(value)) for name, value in got.items()}


def test_two_campaigns_that_differ_only_in_secrets_give_a_player_the_same(folder, program_dice, monkeypatch):
    one = all_that_a_player_gets(folder.folder / "one", ONE, monkeypatch)
    other = all_that_a_player_gets(folder.folder / "other", OTHER, monkeypatch)
    assert "Dawn" in one["second"] and "The boar" in one["/history/year/508"]
    assert one.keys() == other.keys()
    for name in one:
        assert one[name] == other[name], name


def test_a_player_answers_only_a_called_exchange_and_gives_no_die_of_the_foes(server, table, ann):
    server.play("foe add Saxon --skill 1 --damage 1d6 --hp 987")
    assert server.give("fight bors sword saxon", ann).status == 403
    server.play("call bors sword --foe saxon")
    assert "from 4 to 24" in server.give("fight bors sword saxon --dice 14 --damage 99", ann).json["refused"]
    assert "987" not in server.give("fight bors sword saxon --dice 14,1,2,3,4", ann).text
    [entry] = table.json("log --last 1")["entries"]
    assert [die["by"] for die in entry["dice"]] == ["table", "program"] and "for 10" in " ".join(entry["text"])
    assert server.give("fight bors sword saxon", ann).status == 403


@pytest.mark.parametrize("heir", ['"Sir Lionel" --sibling --born 489', "Elyan --born 505"])
def test_whoever_played_the_elder_plays_the_heir(table, heir):
    table.play(
        'knight add "Sir Bors" --born 480', "player add Ann --plays bors", "player add Ben", "knight die bors Fell"
    )
    name = heir.split(" --")[0].strip('"')
    answer = table.play(f"knight heir bors {heir}")
    assert f"Ann plays {name}." in answer and "Ben" not in answer and name in table.play("players")
    table.play("undo")
    assert name not in table.play("players")
