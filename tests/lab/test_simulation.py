"""`sim`: its figures, its files, users' bots, and what happens when things go wrong."""

import csv
import json
import os
import re
import secrets
import signal
import subprocess
import sys
import time
from collections import Counter
from html.parser import HTMLParser

import pytest

import manypaths as mp
from manypaths.catalog.pool import Pool, custom_card
from manypaths.lab import dispatch, reports, stats
from manypaths.lab.bot_loading import make_bot
from manypaths.lab.simulation import game_seed, study

from helpers.command import run

RED = "18 Mountain\n12 Forge Duelist\n6 Slagheap Brute\n4 Cinder Dart\n"
GREEN = "18 Forest\n11 Fenland Adder\n11 Thornwall Sentinel\n"
BOTS = """
import os, pathlib, random, signal

class Hasty:
    def choose(self, view, decision):
        print("thinking about", view.step)
        return random.choice(decision.options[: 1 if decision.kind == "mulligan" else None])

class Wrong:
    def choose(self, view, decision):
        return decision.options[0] if view.turn < 3 else "attack!"

class Broken:
    def choose(self, view, decision):
        return decision.options[1 // (view.turn < 3) - 1]

class Mute:
    pass

class Doomed:
    '''Kills its process once, in game 5, if it is told where to leave word of that.'''
    def __init__(self, seed):
        marker = pathlib.Path(os.environ.get("DOOM", __file__))
        if seed == 5 and not marker.exists():
            marker.write_text(str(os.getpid()))
            os.kill(os.getpid(), signal.SIGKILL)
    def choose(self, view, decision):
        return decision.options[0 if decision.kind == "mulligan" else -1]

class Fatal(Doomed):
    def __init__(self, seed):
        if seed == 5:
            os.kill(os.getpid(), signal.SIGKILL)

class Tattler(Doomed):
    def __init__(self, seed):
        if seed == 20:
            pathlib.Path("under-way").touch()
"""
posix = pytest.mark.skipif(os.name != "posix", reason="sends signals")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in (("red.txt", RED), ("green.txt", GREEN), ("mine.py", BOTS)):
        (tmp_path / name).write_text(text)
    return tmp_path


def decks():
    return [mp.Deck.load("red.txt"), mp.Deck.load("green.txt")]


def untimed(data):
    return {**data, "cpu_seconds": None}


def test_intervals_match_published_values():
    assert stats.wilson(81, 263) == pytest.approx([0.2553, 0.3662], abs=1e-4)  # Newcombe, 1998
    assert stats.wilson(0, 20) == pytest.approx([0, 0.1611], abs=1e-4)
    paired = stats.paired_difference(150, 86, 1600)
    assert paired["difference"] == 0.04
    assert paired["interval"] == pytest.approx([0.0213, 0.0587], abs=2e-4)


def test_every_figure_is_that_of_the_games_played_through_the_api():
    result = mp.simulate(decks(), 8, 2, bots="heuristic").to_json()
    wins, first_wins, lengths, drawn, won = [0, 0], [0, 0], Counter(), Counter(), Counter()
    mulligans = 0
    for number in range(8):
        game = mp.Game(decks(), game_seed(2, number), first_player=number % 2, max_turns=60)
        bot, seen = make_bot("heuristic"), set()
        while not game.is_over:
            view = game.view(game.decision.player)
            option = bot.choose(view, game.decision)
            mulligans += option.verb == "mulligan"
            if option.verb == "keep" and view.seat == 0:
                seen = {card.name for card in view.players[0].hand}
            game.choose(option)
        later = [line.text for line in game.trace if line.turn]
        seen |= {text.removeprefix("Player 1 draws ") for text in later if "Player 1 draws" in text}
        if game.winner is not None:
            wins[game.winner] += 1
            first_wins[game.winner] += game.winner == number % 2
        lengths[game.turn] += 1
        drawn.update(seen)
        won.update(seen if game.winner == 0 else ())
    assert mulligans
    assert result["wins"] == wins
    assert [seat["on_play"]["wins"] for seat in result["seats"]] == first_wins
    assert [seat["on_draw"]["wins"] + seat["on_play"]["wins"] for seat in result["seats"]] == wins
    assert {length["turns"]: length["games"] for length in result["lengths"]} == lengths
    cards = {card["name"]: (card["games"], card["wins"]) for card in result["seats"][0]["cards"]}
    assert cards == {name: (count, won[name]) for name, count in drawn.items()}


def test_a_gauntlet_plays_each_deck_in_a_folder_and_names_what_it_leaves_out(folder):
    (folder / "field").mkdir()
    for name, text in (
        ("a.txt", GREEN + "Maybeboard\n1 Kiln Drake"),
        ("b.txt", RED),
        ("notes.md", "What to bring"),
    ):
        (folder / "field" / name).write_text(text)
    ran = run("sim", "red.txt", "field", "--bot", "random", "--games", 4, "--json")
    assert "note: a: " in ran.err
    data = ran.json
    assert [matchup["decks"] for matchup in data["matchups"]] == [["red", "a"], ["red", "b"]]
    assert (data["games"], list(data["skipped"])) == (8, ["notes.md"])
    assert data["wins"][0] == sum(matchup["wins"][0] for matchup in data["matchups"])
    second = data["matchups"][1]
    alone = mp.simulate([decks()[0]] * 2, 4, second["seed"], bots="random").to_json()
    assert (second["wins"], second["lengths"]) == (alone["wins"], alone["lengths"])


def test_a_comparison_deals_both_versions_the_same_games():
    twin = custom_card("Aardvark Brute", "Creature — Ogre", "{3}{R}", "Menace, trample", "4/3")
    renamed = mp.Deck.parse(RED.replace("Slagheap", "Aardvark"), "v2", Pool(custom=(twin,)))
    same = study(decks(), 6, bots="random", compare=renamed).to_json()
    assert (same["comparison"]["gained"], same["comparison"]["lost"]) == (0, 0)
    assert same["comparison"]["result"]["lengths"] == same["lengths"]

    lands = mp.Deck.parse("40 Mountain")
    worse = study([decks()[0], lands], 6, bots="heuristic", compare=lands, max_turns=20).to_json()
    assert worse["comparison"]["difference"] == -1
    assert worse["comparison"]["interval"][1] < 0


def test_a_pod_rotates_the_first_player():
    deck = mp.Deck.parse(f"Commander\n1 Forge Duelist\n\nDeck\n{RED}")
    data = mp.simulate([deck] * 3, 3, bots="heuristic", max_turns=200).to_json()
    assert (sum(data["wins"]), data["errors"]) == (3, 0)
    assert [seat["on_play"]["games"] for seat in data["seats"]] == [1] * 3


def test_the_turn_limit_grows_with_the_seats():
    red = decks()[0]
    limits = [
        study([red] * 4, gauntlet=gauntlet, cancel=lambda: True).to_json()["max_turns"]
        for gauntlet in (False, True)
    ]
    assert limits == [120, 60]


def test_brawl_is_played_and_saved_as_brawl(folder):
    (folder / "led.txt").write_text(f"Commander\n1 Forge Duelist\n\nDeck\n{RED}")
    arguments = ("--bot", "random", "--games", 1, "--max-turns", 1, "--save-game", 0, "--json")
    data = run("sim", "led.txt", "led.txt", "--brawl", *arguments).json
    game = mp.Game.from_json((folder / data["saved"][0]["file"]).read_text())
    assert game.view(0).players[0].life == 25


def test_a_card_that_is_drawn_and_never_cast_is_named_first(folder):
    (folder / "odd.txt").write_text("16 Mountain\n12 Forge Duelist\n12 Fenland Adder")
    arguments = ("sim", "odd.txt", "red.txt", "--bot", "random", "--games", 6, "--jobs", 1)
    first = run(*arguments).out.splitlines()[0]
    assert re.fullmatch(r"In odd, .* hardly used them: Fenland Adder \(0 of \d games\)", first)


def test_reports_keep_names_as_text_and_load_nothing():
    name = '=1+1 <script>alert("x")</script>'
    card = custom_card("+2 Ogre", "Creature — Ogre", "{R}", "", "2/2")
    deck = mp.Deck.parse("20 Mountain\n20 +2 Ogre", name, Pool(custom=(card,)))
    data = study([deck, *decks()], 2, bots="random", gauntlet=True, compare=decks()[0]).to_json()
    rows = list(csv.reader(reports.to_csv(data).splitlines()))
    assert {len(row) for row in rows} == {len(reports.COLUMNS)}
    cells = {cell for row in rows for cell in row}
    assert {f"'{name}", "'+2 Ogre", "difference", "length"} <= cells
    assert [cell for cell in cells if re.match(r"[=+@]|-\D", cell)] == []

    class Page(HTMLParser):
        def handle_starttag(self, tag, attrs):
            used.update([tag, *dict(attrs)])

        def handle_data(self, data):
            texts.add(data)

    used, texts = set(), set()
    Page().feed(reports.to_html(data))
    assert {"svg", "rect", "circle"} <= used
    assert not {"script", "link", "img", "src", "href"} & used
    assert name in texts


def test_files_are_written_and_a_saved_game_replays(folder):
    arguments = ("--games", 3, "--csv", "o.csv", "--html", "o.html", "--save-game", "1-2", "--json")
    data = run("sim", "red.txt", "green.txt", *arguments).json
    assert [seat["bot"] for seat in data["seats"]] == ["planner"] * 2
    assert f'"red","",3,{data["wins"][0]},' in (folder / "o.csv").read_text("utf-8-sig")
    assert "<svg" in (folder / "o.html").read_text("utf-8")
    assert [saved["game"] for saved in data["saved"]] == [1, 2]
    game = mp.Game.from_json((folder / data["saved"][0]["file"]).read_text())
    assert game.is_over
    assert game.turn in [length["turns"] for length in data["lengths"]]
    assert "wins the game" in run("replay", data["saved"][0]["file"]).out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--csv", "nowhere/o.csv"], "can't be written"),
        (["--html", "red.txt"], "would be overwritten"),
        (["--save-game", "1000"], "numbered from 0 to 999"),
        (["--bot", "mine:Absent"], "no class named 'Absent'"),
        (["--bot", "mine.py:Mute"], "no method choose"),
        (["--bot", "absent:Bot"], "No module named 'absent'"),
        (["--bot", "search:lots"], "a number of playouts"),
        (["--ray", "nonsense"], "HOST:PORT"),
    ],
)
def test_bad_input_is_refused_before_any_game(arguments, message, folder):
    ran = run("sim", "red.txt", "green.txt", *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err
    assert (folder / "red.txt").read_text() == RED


def test_an_engine_error_is_saved_just_before_it_happens(folder):
    swarm = custom_card(
        "Swarm",
        "Enchantment",
        "{0}",
        "When this enchantment enters, create 9999 1/1 white Soldier creature tokens.\nIf an effect"
        " would create one or more tokens under your control, it creates three times that many of"
        " those tokens instead.",
    )
    deck = mp.Deck.parse("60 Swarm", "swarm", Pool(custom=(swarm,)))
    found = study([deck, deck], 1, bots="random")
    assert (found.to_json()["errors"], found.to_json()["seats"][0]["games"]) == (1, 0)
    [(match, record)] = found.recorded()
    (folder / "error.json").write_text(match.saved(record))
    assert "more than 20000 permanents" in run("replay", "error.json").out.splitlines()[-1]
    game = mp.Game.from_json(match.saved(record))
    [answer] = json.loads(match.saved(record))["error"]["answer"]
    with pytest.raises(mp.EngineError):
        game.choose(mp.Option(*answer))


def test_a_users_bot_plays_the_same_games_with_any_jobs_and_may_print():
    arguments = ("sim", "red.txt", "green.txt", "--bot", "mine:Hasty", "--bot", "heuristic")
    one, two = (run(*arguments, "--games", 6, "--jobs", n, "--json") for n in (1, 2))
    assert untimed(one.json) == untimed(two.json)
    assert (one.json["errors"], sum(one.json["wins"])) == (0, 6)
    assert "thinking about main1" in one.err


@pytest.mark.parametrize(
    ("bot", "message"), [("Wrong", "it answered 'attack!'"), ("Broken", "by zero .*mine.py:")]
)
def test_a_bots_mistake_is_an_error_of_that_game(bot, message):
    ran = run("sim", "red.txt", "green.txt", "--bot", f"mine:{bot}", "--games", 2, "--json")
    assert (ran.status, ran.json["errors"], ran.json["wins"]) == (1, 2, [0, 0])
    assert re.search(f"the bot mine:{bot} in seat .*{message}", ran.err)
    with open(ran.json["saved"][0]["file"]) as file:
        assert mp.Game.from_json(file.read()).turn >= 3


def doomed(*arguments, bot="Doomed"):
    bots = ("--bot", f"mine:{bot}", "--bot", "random")
    return run("sim", "red.txt", "green.txt", *bots, "--games", 12, "--json", *arguments)


@posix
def test_a_killed_worker_loses_no_game(folder, monkeypatch):
    expected = doomed("--jobs", 1).json
    monkeypatch.setenv("DOOM", str(folder / "killed"))
    assert untimed(doomed("--jobs", 2).json) == untimed(expected)
    assert (folder / "killed").exists()


@posix
def test_a_game_that_always_kills_its_worker_is_an_error():
    data = doomed("--jobs", 2, bot="Fatal").json
    assert (data["games"], data["errors"], sum(data["wins"])) == (12, 1, 11)
    assert data["error_reports"][0].startswith("game 5: the process that played it died")


CLUSTER = """
import sys
from manypaths.lab.cluster import Cluster
cluster = Cluster(None, "local", 2)
print(cluster.ray.get_runtime_context().gcs_address, file=sys.__stdout__, flush=True)
sys.stdin.read()
cluster.close()
"""


@posix
def test_a_ray_cluster_gives_the_same_result_though_a_worker_is_killed(folder, monkeypatch):
    expected = doomed("--jobs", 1).json
    monkeypatch.setenv("DOOM", str(folder / "killed"))
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # keeps the client on loopback
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    monkeypatch.setenv("RAY_AUTH_MODE", "token")
    monkeypatch.setenv("RAY_AUTH_TOKEN", secrets.token_hex(32))
    (folder / "elsewhere").mkdir()  # the cluster does not have the bot's file
    with subprocess.Popen(
        [sys.executable, "-c", CLUSTER],
        cwd="elsewhere",
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as cluster:
        address = cluster.stdout.readline().strip()
        assert address.startswith("127.0.0.1:")
        ran = doomed("--ray", address)
    assert ran.status == 0, ran.out + ran.err
    assert untimed(ran.json) == untimed(expected)
    assert (folder / "killed").exists()


@posix
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_reports_what_is_finished(jobs, folder):
    command = "-m manypaths sim red.txt green.txt --bot mine:Tattler --bot random --games 1000000"
    with subprocess.Popen(
        [sys.executable, *command.split(), "--jobs", jobs, "--json", "--csv", "o.csv"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        while not (folder / "under-way").exists() and process.poll() is None:
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does
        out, err = process.communicate()
    data = json.loads(out)
    assert (process.returncode, err, data["interrupted"]) == (130, b"", True)
    assert 0 < data["games"] == sum(data["wins"]) + data["capped"] < 1000000
    assert (folder / "o.csv").exists()


class Counting:
    def play(self, batch, cancel=None):
        return len(batch.numbers)


def test_the_last_batches_shrink_so_that_workers_end_together():
    batches = [batch.numbers for batch, _ in dispatch.run(Counting(), 1, 1000, jobs=2)]
    assert sorted(number for batch in batches for number in batch) == list(range(1000))
    assert all(len(batch) <= max(1, (1000 - batch.start) // 2) for batch in batches)
