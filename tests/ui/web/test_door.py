"""Who gets in: keys, addresses and limits."""

import json
import os
import socket
import subprocess
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.ui.web.served import Server
from ui.web.orders import MOST_A_MINUTE
from ui.web.server.app import GET, POST
from ui.web.server.guard import MOST_FROM_A_PLAYER

ROLL = json.dumps({"words": ["roll", "bors", "sword"]})


def example(route):
    return route.replace("{who:id}", "20").replace("{number:id}", "2").replace("{year:id}", "508").split("{")[0]


def cookie_of(server, key):
    return server.get(f"/?key={key}", key=None).headers["set-cookie"].partition(";")[0]


def test_a_stranger_gets_only_static_files(server):
    for key in None, "0" * 40, server.key[:-1], "é":
        assert {server.get(example(route), key).status for route in GET} == {401}
        assert {server.ask("POST", route, ROLL, key).status for route in POST} == {401}
    assert "key" in server.give("roster", key=None).json["refused"]
    with pytest.raises(InvalidStatus):
        server.listen(key=None)
    assert server.get("/static/main.js", key=None).status == 200
    assert server.get("/static/../app.py", key=None).status == 404


def test_a_link_swaps_its_key_for_a_cookie_and_can_be_opened_twice(server):
    key = server.invite("Ann", "bors")
    for _ in range(2):
        opened = server.get(f"/sheet/20?key={key}&year=508", key=None)
        assert (opened.status, opened.headers["location"]) == (303, "/sheet/20?year=508")
    assert "HttpOnly" in opened.headers["set-cookie"] and "SameSite=lax" in opened.headers["set-cookie"]
    assert "Sir Bors" in server.get("/", key=None, Cookie=cookie_of(server, key)).text
    assert server.get(f"//elsewhere.example?key={key}", key=None).headers["location"] == "/elsewhere.example"


def test_a_replaced_or_removed_key_stops_at_once_and_no_undo_brings_it_back(server, table):
    old = server.invite("Ann", "bors")
    with server.listen(old) as listening:
        listening.recv(10)
        new = table.json("player invite ann")["key"]
        with pytest.raises(ConnectionClosed):
            listening.recv(10)
    assert [server.give("roster", key).status for key in (old, new)] == [401, 200]
    table.play("player remove ann", "undo")
    assert server.give("roster", new).status == 401


def test_keys_are_only_where_this_user_can_read_them(server, table):
    keys = [server.key.encode(), server.invite("Ann", "bors").encode()]
    table.play("export log.jsonl", "site site --gm", "backup copy.bak")
    assert not [path for path in Path().rglob("*") if path.is_file() and any(key in path.read_bytes() for key in keys)]
    private = [path for path in Path(os.environ["XDG_STATE_HOME"]).rglob("*") if path.is_file()]
    assert private and {path.stat().st_mode & 0o777 for path in private} == {0o600}


def test_a_new_campaign_under_the_same_name_does_not_take_the_old_keys(server, table):
    key = server.invite("Ann", "bors")
    table.path.unlink()
    table.play("init Another --year 600", "knight add Bors", "knight add Kay", "player add Bob --plays bors")
    assert server.give("roster", key).status == 401


def test_host_and_origin_are_checked(server):
    cookie, own = cookie_of(server, server.key), server.url
    assert server.get("/", Host=f"rebound.example:{server.port}").status == 403
    assert server.get("/", Host=f"localhost:{server.port}").status == 200
    for origin, status in (own, 200), ("http://127.0.0.1:1", 403), ("https://other.example", 403), ("null", 403):
        assert server.ask("POST", "/api/command", ROLL, None, Cookie=cookie, Origin=origin).status == status
    assert server.ask("POST", "/api/command", ROLL, None, Cookie=cookie).status == 403
    with pytest.raises(InvalidStatus):
        server.listen(origin="https://other.example")


def test_a_get_changes_nothing_and_every_page_has_the_policy(server, table):
    before = table.path.read_bytes()
    for path in *map(example, GET), "/record/glory?knights=bors&amount=5&reason=x", "/record/withdraw", "/do":
        answer = server.get(path)
        assert answer.status < 500 and "script-src 'self';" in answer.headers["content-security-policy"], path
    assert table.path.read_bytes() == before


@pytest.mark.parametrize(("url", "status"), [("https://knights.example", 200), ("http://knights.example", 401)])
def test_the_gamemasters_key_goes_through_a_tunnel_only_with_https(table, url, status):
    table.play("knight add Bors")
    with Server(table.folder, "--url", url) as server:
        invited = server.play("player add Ann --plays bors", "player invite ann")
        assert invited["link"] == f"{url}/?key={(key := invited['key'])}"
        assert server.give("roster", Host="knights.example", Origin=url).status == status
        assert server.give("roster", X_Forwarded_For="203.0.113.9").status == status
        assert server.give("roster", key, Host="knights.example", Origin=url).status == 200


def test_it_listens_only_on_loopback_until_the_gamemaster_lets_the_network_in(server):
    key = server.invite("Ann", "bors")

    def from_elsewhere(key):
        """127.0.0.2 is this machine too, but not the address that the server has to itself."""
        return server.get("/", key, address="127.0.0.2").status

    with pytest.raises(ConnectionRefusedError):
        from_elsewhere(key)
    assert server.submit(key, "/setting", lan="yes").status == 403
    assert server.submit(path="/setting", lan="yes").status == 200
    assert from_elsewhere(key) == 200
    server.submit(path="/setting", lan="no")
    with pytest.raises(ConnectionRefusedError):
        from_elsewhere(key)
    assert server.get("/", key).status == 200


def test_no_request_names_a_file(server, table):
    lines = ["export out", "run /etc/hostname", "saga bors -o out.md", "sheet bors -o out.md", "site out", "demo"]
    lines += ["backup out", "import x", "amend 2 --why x -- import x", "serve", "init Other --year 1"]
    assert {line: server.give(line).status for line in lines} == dict.fromkeys(lines, 403)
    assert server.give("-c other roster").status == 422
    assert [path.name for path in table.folder.iterdir()] == ["campaign.chronicle"]


@pytest.mark.parametrize(
    "body", ["", "[]", '{"words": []}', '{"words": "roll"}', '{"words": [null]}', "[" * 5000, b"\xff"]
)
def test_a_body_that_is_no_command_is_refused(server, body):
    answer = server.ask("POST", "/api/command", body)
    assert answer.status == 422 and answer.json["refused"]


def test_a_players_size_and_rate_are_limited(server):
    key = server.invite("Ann", "bors")
    assert server.ask("POST", "/api/command", None, key, Content_Length=str(MOST_FROM_A_PLAYER + 1)).status == 413
    statuses = [server.give("roll bors sword", key).status for _ in range(MOST_A_MINUTE + 30)]
    assert statuses[:MOST_A_MINUTE] == [200] * MOST_A_MINUTE and 429 in statuses
    assert server.give("roll bors sword").status == 200


def refusal(server, *words):
    done = subprocess.run([*server.program, *words], capture_output=True, text=True, timeout=60, check=False)
    assert done.returncode == 1 and "Traceback" not in done.stderr
    return done.stderr


def test_what_cannot_be_served_gets_a_plain_message(server, table):
    assert f"being served already, at {server.url}" in refusal(server, "serve", "--port", "0")
    table.play("backup other.bak", "backup locked.bak")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in refusal(server, "-c", "other.bak", "serve", "--port", str(taken.getsockname()[1]))
    Path("locked.bak").chmod(0o444)
    assert "read-only" in refusal(server, "-c", "locked.bak", "serve", "--port", "0")
    Path("other.bak").write_bytes(table.path.read_bytes()[:5000])
    assert "damaged" in refusal(server, "-c", "other.bak", "serve", "--port", "0")
    assert "not an address" in refusal(server, "serve", "--url", "knights.example")
    assert server.stop() == 0
