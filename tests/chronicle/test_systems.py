"""Elric, RuneQuest and Errantry share all that a chronicle does, and Pendragon knows nothing of them."""

import random
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import msgspec
import pytest

from chronicle.engine import snapshot
from chronicle.storage.store import Store
from events.kinds import ACTIONS, EVENTS
from projections.reading import Reading
from projections.render.text.sheet import lines
from projections.views.sheet import data_of
from projections.wording import describe

ROOT = Path(__file__).parents[2]


class Game(NamedTuple):
    name: str
    join: str
    deed: str
    other_deed: str  # an amendment of it, which gives no dice
    told: str
    read: object  # from a sheet, what the deed moves
    values: tuple  # at first, after the deed, and after the other


GAMES = [
    Game(
        "elric",
        "elric add Zed --pow 12 --trait Shrewd=5 --trait Prudent=4",
        "elric resist zed shrewd --dice 20",
        "elric resist zed prudent",
        "sets POW 12 against Shrewd",
        lambda sheet: tuple(sheet["traits"].values()),
        ((5, 4), (4, 4), (5, 3)),
    ),
    Game(
        "runequest",
        "runequest add Zed --virtue Brave=16 --virtue Just=17",
        "runequest lapse zed brave --dice 2",
        "runequest lapse zed just",
        "Brave -2: 16 → 14",
        lambda sheet: sheet["will"]["total"],
        (33, 17, 31),
    ),
    Game(
        "errantry",
        "errantry encounter --type knight --cards KH,7S,10D --name Zed --record",
        "errantry win zed bors",
        "errantry lose zed bors",
        "Zed is beaten by Sir Bors",
        lambda sheet: [row["debt"] for row in sheet["debts"]],
        ([], ["boon"], ["obligation"]),
    ),
]


@pytest.fixture(params=GAMES, ids=lambda game: game.name)
def game(request, table):
    """Zed joins in entry 3."""
    table.play('knight add "Sir Bors"', request.param.join)
    return request.param


def next_year(table):
    table.play("knight retire bors Tired", "winter close")


def test_an_entry_belongs_to_its_scene_and_is_in_the_log(table, game):
    table.play('scene "The ford"', f'{game.deed} --note "At dusk"')
    last = table.json(f"log --knight zed --kind {game.name}")["entries"][-1]
    assert (last["entry"], last["scene"], last["note"]) == (5, "The ford", "At dusk")
    assert game.told in table.play("log")


def test_undo_and_redo(table, game):
    table.play(game.deed, "undo")
    assert game.read(table.sheet("zed")) == game.values[0]
    table.play("redo")
    assert game.read(table.sheet("zed")) == game.values[1]


def test_a_strike_takes_a_deed_back_but_not_the_one_who_did_it(table, game):
    table.play(game.deed)
    assert "entry 4" in table.refused("strike 3 --why Never")
    assert "Zed: " in table.play("strike 4 --why Never").partition("Today:")[2]
    assert game.read(table.sheet("zed")) == game.values[0]
    assert game.read(table.sheet("zed", "--entry 4")) == game.values[1]
    assert "[struck]" in table.play("log --struck")


def test_an_amendment_keeps_its_dice(table, game):
    table.play(game.deed, f"amend 4 --why Slip -- {game.other_deed}")
    assert game.read(table.sheet("zed")) == game.values[2]


def test_a_year_shows_things_as_they_then_stood(table, game):
    next_year(table)
    table.play(game.deed)
    assert (game.read(table.sheet("zed", "--year 508")), game.read(table.sheet("zed"))) == game.values[:2]


def test_a_late_entry_falls_in_its_year(table, game):
    next_year(table)
    table.play(f"{game.deed} --year 508", f"{game.join.replace('Zed', 'Yan')} --year 508")
    assert game.read(table.sheet("zed", "--year 508")) == game.read(table.sheet("zed")) == game.values[1]
    assert game.read(table.sheet("yan", "--year 508")) == game.values[0]


def test_a_command_of_one_system_names_the_right_one_for_a_character_of_another(table, game):
    assert f"`chronicle {game.name} " in table.refused("roll zed sword --dice 3")
    assert "Sir Bors is a Pendragon character" in table.refused(game.deed.replace("zed", "bors"))
    for other in GAMES:
        if other is not game:
            assert f"{table.sheet('zed')['system']} character" in table.refused(other.deed)


def test_a_later_roll_stands_as_played_and_the_audit_notes_it(table):
    table.play("elric add Zed --pow 12 --trait Shrewd=5", "elric resist zed shrewd --dice 35")
    said = table.play("amend 2 --why Slip -- elric add Zed --pow 11 --trait Shrewd=5")
    assert "would have gone otherwise" in said
    assert table.sheet("zed")["traits"] == {"Shrewd": 4}
    assert [note["entry"] for note in table.json("audit --notes")["notes"]] == [3]


def test_the_audit_finds_a_result_that_its_die_does_not_give(unaudited, monkeypatch):
    with monkeypatch.context() as loaded:
        loaded.setattr("chronicle.elric.rules.INSTINCT", 0)
        unaudited.play("elric add Zed --pow 12 --trait Shrewd=5", "elric resist zed shrewd --dice 60")
    status, said, _ = unaudited.call("audit")
    assert status == 1
    assert "Shrewd has its way" in " ".join(said.split())


def test_players_see_no_statistics_or_secrets_of_the_gamemasters_characters(table):
    table.play(
        "runequest add Gluk --skill Parry=145",
        "elric add Theleb --pow 87 --trait Jealous=5 --trait Sly=1 --allegiance chaos=77 --npc",
        "elric resist theleb sly --dice 73",
        "elric inspire theleb jealous Dodge",
        "elric allegiance theleb chaos --linked jealous",
        "runequest add General --skill Scimitar=213 --passion Ambition=18 --cult hrestol --magic 99 --npc",
        "runequest ensure general scimitar --dice 73",
        "runequest lapse general ambition --dice 2",
        "runequest duel general gluk --winner-used scimitar --loser-used parry --casual",
        "errantry encounter --type knight --crosstype troub --subtype errant --cards KH,7S,10D --record --met gluk",
    )
    card = table.json("log --last 1")["entries"][0]["action"]["nature"]
    hidden = ["87", "77", "73", "213", "Jealous", "Sly", "Chaos", "Scimitar", "Ambition", "Hrestol", "Troubadour"]
    hidden += [*card["cards"], *card["secrets"], *card["key"], *card["abilities"], card["boon"], card["obligation"]]

    def seen(players):
        store = Store(table.path)
        reading = Reading(store, players=players)
        shown = [(moment, describe(moment, campaign.name_of)) for campaign, moment in reading.walk()]
        for character in reading.state.people.values():
            if character.npc:
                shown += [character, lines(reading.state, character), data_of(reading.state, character)]
        store.close()
        return re.sub(r"\d{4}-[\d\-T:]+Z", "", msgspec.json.encode(shown).decode())

    gamemasters, players = seen(players=False), seen(players=True)
    assert [word for word in hidden if word not in gamemasters] == []
    assert [word for word in hidden if re.search(rf"\b{re.escape(word)}\b", players)] == []
    assert "General beats Gluk" in players
    assert "Knight Errant" in players


def test_a_pendragon_command_loads_no_other_games_rules(table, game):
    table.play(game.deed)
    program = "import sys, cli; cli.chronicle.main(standalone_mode=False); print(*sys.modules)"
    words = ["roll", "bors", "sword", "--dice", "3"]
    said = subprocess.run([sys.executable, "-c", program, *words], capture_output=True, text=True, check=True).stdout
    loaded = {module for module in said.split() if re.search("elric|runequest|errantry|tomllib", module)}
    state = r"events\.\w+|chronicle\.\w+(\.(fold|adventurer|quester|tables|encounter))?"
    assert "chronicle.pendragon.rolls.rules" in said
    assert {module for module in loaded if not re.fullmatch(state, module)} == set()


def test_pendragons_code_never_names_another_game():
    sources = [*ROOT.glob("chronicle/pendragon/**/*.py"), *ROOT.glob("events/pendragon/*.py")]
    assert sources
    assert [path for path in sources if re.search("(?i)elric|runequest|errantry", path.read_text("utf-8"))] == []


def test_no_two_systems_share_a_stored_tag():
    tags = [kind.__name__ for kind in [*ACTIONS, *EVENTS]]
    assert len(tags) == len(set(tags))


PLAY = [
    "elric resist zed {trait} --inspire Dodge",
    "elric gain zed {trait} 2",
    "elric practice zed {trait} --against --weeks {n}",
    "elric practice zed {trait} --weeks {n}",
    "elric allegiance zed law --linked {trait}",
    "elric check zed {trait} --down",
    "elric experience zed",
    "runequest choose gluk {virtue} --over amour",
    "runequest lapse gluk {virtue}",
    "runequest experience gluk",
    "runequest shift gluk sword fumble",
    "runequest ensure general axe",
    "runequest duel gluk general --winner-used sword,{virtue} --loser-used axe",
    "runequest duel general gluk --winner-used axe --loser-used sword --casual",
    "runequest restore gluk {n}",
    "errantry win wat zed,gluk",
    "errantry claim wat gluk",
    "scene Next",
    "undo",
    "strike {entry} --why Slip",
    "amend {entry} --why Slip -- elric set zed --trait {trait}={n}",
    "runequest lapse gluk amour --after {entry}",
]


@pytest.mark.parametrize("seed", range(3))
def test_any_play_and_any_corrections_leave_sound_sheets(table, program_dice, seed):
    luck = random.Random(seed)
    table.play(
        "elric add Zed --pow 14 --trait Sly=1 --trait Grim=2 --trait Wise=10",
        "runequest add Gluk --skill Sword=145 --passion Amour=5 --virtue Brave=19 --fame 9",
        "runequest add General --skill Axe=200 --magic 85 --npc",
        "errantry encounter --type lady --name Wat --record",
        "scene First",
    )
    accepted = 0
    for _ in range(90):
        trait, virtue = luck.choice(["Sly", "Grim", "Wise"]), luck.choice(["brave", "cautious"])
        line = luck.choice(PLAY).format(trait=trait, virtue=virtue, n=luck.randint(1, 9), entry=luck.randint(6, 30))
        accepted += table.call(line)[0] == 0
    assert accepted > 45
    assert all(1 <= score <= 10 for score in table.sheet("zed")["traits"].values())
    for name in "gluk", "general":
        sheet = table.sheet(name)
        assert sum(sheet["virtues"].values()) == 15 * 20
        assert table.json(f"runequest ledger {name}")["total"] == sheet["will"]["deeds"]
    table.play("log --struck", "audit --notes")
    store = Store(table.path)
    assert snapshot.copy(state := Reading(store).state) == state
    store.close()
