"""The JSON API, its guards and its limits, against a real server."""

import json
import os
import random
import re
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.requests import Request

import manypaths as mp
from manypaths.lab.simulation import study
from manypaths.web import limits
from manypaths.web.errors import Problem
from manypaths.web.game_store import GameStore, finished_mark
from manypaths.web.request_guard import require_this_machine
from manypaths.web.workers import Workers, answer_from, new_worker

from helpers.paths import ROOT
from helpers.random_clicks import random_move

MANUAL = (ROOT / "docs" / "web.md").read_text("utf-8")
LANDS = {"name": "lands", "text": "60 Forest"}
EMPTY = {"players": {"Alice": {}, "Bob": {}}}


def builtin(server, *places):
    decks = server.get("decks")["decks"]
    return [{"name": decks[at]["name"], "text": decks[at]["text"]} for at in places]


def wait_for(server, job, until=lambda state: state["status"] != "running"):
    while not until(job):
        time.sleep(0.05)
        job = server.get(f"jobs/{job['id']}")
    return job


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8613"}, 200),
        ({"Host": "[::1]:8613"}, 200),
        ({"Host": "localhost.example"}, 400),
        ({"Host": "192.0.2.1"}, 400),
        ({"Host": "["}, 400),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Host": "localhost:1", "Origin": "http://localhost:2"}, 403),
        ({"Origin": "https://example.test"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
def test_host_and_origin(server, headers, status):
    response = server.api.post("judge/play", json={"scenario": EMPTY}, headers=headers)
    assert response.status_code == status
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]


def test_it_binds_to_loopback_and_warns_elsewhere(server):
    assert server.url.startswith("http://127.0.0.1:")
    command = [sys.executable, "-m", "manypaths", "serve", "--host", "0.0.0.0", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as exposed:
        warning = exposed.stderr.readline()
        exposed.kill()
    assert "can be reached from other machines" in warning


def test_a_port_in_use_is_a_clear_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [sys.executable, "-m", "manypaths", "serve", "--port", port]
        ran = subprocess.run(command, capture_output=True, text=True, check=False)
    assert ran.returncode == 2
    assert f"port {port}: Address already in use" in ran.stderr


def test_the_size_of_a_request_is_limited_even_without_a_length(server):
    chunks = (b" " * 100_000 for _ in range(11))
    response = server.api.post("judge/read", content=chunks)
    assert (response.status_code, "1,000,000 bytes" in response.json()["error"]) == (413, True)


def hand(*cards):
    return {"players": {"Alice": {"hand": list(cards)}, "Bob": {}}}


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("judge/read", {"text": "players: [", "name": "a.yaml"}, "the YAML is malformed"),
        ("judge/read", {"text": ""}, "holds no scenario"),
        ("judge/read", {}, "text: field required"),
        ("judge/play", {"scenario": {}}, "'players' is missing"),
        ("judge/play", {"scenario": hand("Cinder Drt")}, "Did you mean 'Cinder Dart'"),
        ("judge/play", {"scenario": hand("\ud800")}, "Alice"),
        ("judge/play", {"scenario": EMPTY, "at": 9}, "there is no moment 9"),
        ("judge/play", {"scenario": EMPTY, "moves": [{}]}, "an action's option, go or repeat"),
        ("judge/play", {"scenario": EMPTY, "moves": [{"go": "resolve"}]}, "the stack is empty"),
        ("judge/play", {"scenario": EMPTY, "moves": [{"go": "x"}]}, "moves.0.go"),
        ("judge/play", {"scenario": EMPTY, "moves": [{"option": ["cast", 999, 0, ""]}]}, "among"),
        ("judge/play", {"scenario": EMPTY, "moves": [{"option": ["a", 0, 0, ""], "by": 7}]}, "7"),
        ("judge/paths", {"scenario": {"players": 1}}, "players"),
        ("games", {"decks": [LANDS]}, "at least 2"),
        ("games", {"decks": [LANDS, {"name": "b", "text": "4 Forest\n4 Nope"}]}, "b:2"),
        ("games", {"decks": [LANDS, LANDS], "first_player": 2}, "from 0 to 1"),
        ("games", {"decks": [LANDS, LANDS], "bot": "collections:Counter"}, "bot: input should"),
        ("sim", {"decks": [LANDS, LANDS], "bot": "collections:Counter"}, "bot: input should"),
        ("sim", {"decks": [LANDS, LANDS], "games": 10**9}, "games: input should be less"),
        ("sim", {"decks": [LANDS, {"text": ""}]}, "no cards"),
        ("mana", {"deck": {"text": "3 Forest"}}, "too few cards"),
        ("decks/check", {"deck": LANDS, "format": "modern"}, "data update"),
    ],
)
def test_bad_input_is_a_422_with_its_cause(server, path, body, cause):
    headers = {"Content-Type": "application/json"}
    response = server.api.post(path, content=json.dumps(body), headers=headers)
    assert response.status_code == 422
    assert cause in response.json()["error"]


@pytest.mark.parametrize("body", [b"{", b"\xff", b"[" * 100_000, b"null"], ids=range(4))
def test_a_body_that_is_not_an_object_is_a_4xx(server, body):
    headers = {"Content-Type": "application/json"}
    response = server.api.post("judge/play", content=body, headers=headers)
    assert (response.status_code // 100, bool(response.json()["error"])) == (4, True)


@pytest.mark.parametrize("path", [f"games/{'0' * 32}", "games/store", "jobs/1", "nothing"])
def test_what_is_not_there_is_a_404(server, path):
    assert server.get(path, 404)["error"]


def test_the_manual_has_every_route_and_limit(server):
    paths = server.get("openapi.json")["paths"]
    routes = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    assert set(re.findall(r"`((?:GET|POST|PUT|DELETE) /api/[^`?]+)", MANUAL)) == routes
    assert all(route["description"] for methods in paths.values() for route in methods.values())
    for name, value in server.get("status")["limits"].items():
        assert f"| `{name}` | {value:,} |" in MANUAL


def test_without_data_there_are_the_built_in_cards(server):
    assert [hit["id"] for hit in server.get("search", q="ilka")["results"]] == [
        "Ilka of the Forking Road"
    ]
    assert server.get("names", q="cinder") == {
        "names": [{"name": "Cinder Dart", "supported": True}]
    }
    assert "data update" in server.get("rules/106.7", 404)["error"]
    for example in server.get("judge/gallery")["examples"]:
        assert example["builtin"]
        assert server.post("judge/play", scenario=example["scenario"])["problems"] == []


def test_a_pod_is_played_and_a_stale_move_is_refused(server):
    game = server.post("games", 201, decks=builtin(server, 2, 2, 2, 2), seed=4)
    assert re.fullmatch("[0-9a-f]{32}", game["id"])
    assert [player["life"] for player in game["board"]["players"]] == [40] * 4
    rng, moves = random.Random(0), f"games/{game['id']}/moves"
    while game["board"]["turn"] < 9:
        move = None if game["waiting"] else random_move(game, rng, False)
        response = server.api.post(moves, json={"move": move, "revision": game["revision"]})
        assert response.status_code == 200 or response.json()["rules"]
        game = response.json() if response.status_code == 200 else game
    assert all(player["battlefield"] for player in game["board"]["players"][1:])
    server.post(moves, 409, revision=game["revision"] - 1)
    assert server.get(f"games/{game['id']}") == game
    assert server.api.delete(f"games/{game['id']}").status_code == 200
    server.get(f"games/{game['id']}", 404)


@pytest.mark.parametrize("path", ["kept/games", "kept/decks"])
def test_what_is_kept_is_not_listed_through_a_proxy(server, path):
    assert server.api.get(path).status_code == 200
    assert server.api.get(path, headers={"Forwarded": "for=192.0.2.7"}).status_code == 403


@pytest.mark.parametrize(("client", "host"), [("192.0.2.7", "localhost"), ("::1", "table.example")])
def test_nor_to_another_machine(client, host):
    scope = {"type": "http", "path": "/", "headers": [(b"host", host.encode())]}
    with pytest.raises(Problem, match="own machine"):
        require_this_machine(Request(scope | {"client": (client, 1)}))


def test_a_damaged_game_is_reported(server):
    game = server.post("games", 201, decks=[LANDS, LANDS])
    (server.home / "games" / f"{game['id']}.json").write_text("{")
    assert "damaged" in server.get(f"games/{game['id']}", 422)["error"]
    listed = {found["id"]: found["status"] for found in server.get("kept/games")["games"]}
    assert listed[game["id"]] == "Can't be read"


def test_at_the_limit_only_finished_or_idle_games_make_room(monkeypatch):
    monkeypatch.setattr(limits, "OPEN_GAMES", 3)
    game_store = GameStore()
    game_store.folder.mkdir(parents=True)

    def add():
        with game_store.new() as path:
            path.touch()
        return path

    idle, finished, playing = add(), add(), add()
    with pytest.raises(Problem, match="3 games are open"):
        add()
    finished_mark(finished).touch()
    os.utime(idle, (0, 0))
    assert {add(), add(), playing} == set(game_store.folder.iterdir())


def test_work_past_the_time_limit_is_stopped():
    worker = new_worker()
    with pytest.raises(Problem, match="more than the limit"):
        answer_from(worker, (time.sleep, (600,)), 0.2)
    assert not worker.process.is_alive()


def test_a_simulation_gives_what_the_library_does(server):
    job = server.post("sim", 202, decks=builtin(server, 0, 1), games=6, seed=3, bot="random")
    result = wait_for(server, job)["result"]
    decks = [mp.Deck.load(f"builtin:{name}") for name in ("grove", "forge")]
    wanted = study(decks, 6, 3, bots="random").to_json()
    assert (result["wins"], result["lengths"]) == (wanted["wins"], wanted["lengths"])


def test_a_game_can_be_brawl(server):
    game = server.post("games", 201, decks=builtin(server, 2, 2), brawl=True, bot="random")
    assert [player["life"] for player in game["board"]["players"]] == [25, 25]


def test_jobs_are_limited_leave_the_server_free_and_can_be_cancelled(server):
    endless = {"decks": builtin(server, 0, 1), "games": limits.JOB_GAMES, "bot": "random"}
    jobs = [server.post("sim", 202, **endless) for _ in range(limits.RUNNING_JOBS)]
    assert "which is the limit" in server.post("sim", 429, **endless)["error"]
    server.api.delete(f"jobs/{jobs.pop()['id']}")
    wait_for(server, jobs[0], lambda job: job["progress"] and job["progress"]["done"])
    assert server.post("judge/play", scenario=EMPTY)["decision"]["kind"] == "priority"
    assert server.get(f"jobs/{jobs[0]['id']}")["status"] == "running"
    cancelled = server.api.delete(f"jobs/{jobs[0]['id']}").json()
    assert (cancelled["status"], cancelled["result"]["interrupted"]) == ("cancelled", True)
    assert 0 < cancelled["result"]["games"] < limits.JOB_GAMES


def test_requests_past_the_queue_are_turned_away(monkeypatch):
    monkeypatch.setattr(limits, "WORKERS", 1)
    monkeypatch.setattr(limits, "WAITING", 0)
    workers = Workers()
    with ThreadPoolExecutor(2) as threads:
        calls = [threads.submit(workers.call, time.sleep, 1) for _ in range(2)]
    workers.stop()
    assert sorted(getattr(call.exception(), "status", 200) for call in calls) == [200, 429]
