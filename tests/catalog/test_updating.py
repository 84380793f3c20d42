"""Downloading, against a local server that replays the services' saved responses."""

import gzip
import io
import json
import os
import subprocess
import sys
from contextlib import suppress

import pytest

import manypaths as mp
from manypaths.catalog.sources import downloading, updating
from manypaths.catalog.store import Store
from manypaths.cli.data import offer_download

from helpers.command import run
from helpers.mock_services import Replay

CARDS = "/oracle-cards/oracle-cards-20260731210300.jsonl.gz"
PRINTINGS = "/default-cards/default-cards-20260731211028.jsonl.gz"
RULES = "/2026/MagicCompRules 20260116.txt"


@pytest.fixture
def server(data, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    replay, saved = Replay(), data / "formats" / "scryfall"
    listing = (saved / "bulk-data-2026-07-31.json").read_text("utf-8")
    listing = listing.replace("https://data.scryfall.io", replay.url)
    cards = (saved / "cards-all-layouts.jsonl.gz").read_bytes()
    objects = map(json.loads, gzip.decompress(cards).splitlines())
    riku = next(obj for obj in objects if obj["name"].startswith("Riku"))
    rulings = json.loads((saved / "rulings-list.json").read_text("utf-8"))["data"]
    lines = "\n".join(json.dumps(ruling | {"oracle_id": riku["oracle_id"]}) for ruling in rulings)
    entry = next(
        bulk_file for bulk_file in json.loads(listing)["data"] if bulk_file["type"] == "rulings"
    )
    replay.files = {
        "/bulk-data": listing.encode(),
        CARDS: cards,
        PRINTINGS: json.dumps(riku | {"flavor_name": "The Forker", "rarity": "mythic"}).encode(),
        entry["jsonl_download_uri"].removeprefix(replay.url): gzip.compress(lines.encode()),
        "/rules": f'<html><a href="/a.pdf">PDF</a><a href="{replay.url}{RULES}">TXT</a>'.encode(),
        RULES: (data / "formats/rules/2026-01-16-utf8-bom-cr.txt").read_bytes(),
    }
    yield replay
    replay.close()


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    slept = []
    monkeypatch.setattr(
        downloading.time, "sleep", lambda seconds: slept.extend([seconds] * (seconds > 0.1))
    )
    return slept


def update(server, cards="/bulk-data", rules=None):
    return updating.update(Store(), cards and server.url + cards, rules and server.url + rules)


def test_the_command_downloads_once_and_then_skips_what_is_unchanged(server):
    urls = ["--cards-url", f"{server.url}/bulk-data", "--rules-url", f"{server.url}/rules"]
    first = run("data", "update", *urls, "--json")
    assert (first.status, first.err) == (0, "")
    assert [first.json[kind] for kind in ("cards", "rulings", "rules")] == [32, 2, 3260]
    assert (first.json["cards_date"], first.json["rules_date"]) == ("2026-07-31", "2026-01-16")
    assert len(mp.card("Riku of Many Paths").rulings) == 2
    assert all(
        "manypaths" in headers["User-Agent"] and headers["Accept"] for headers in server.headers
    )
    assert update(server, rules="/rules").unchanged == ["cards", "rulings", "printings", "rules"]
    assert (server.asked[CARDS], server.asked[RULES], server.asked["/bulk-data"]) == (1, 1, 2)


def test_printings_bring_names_and_rarities_and_cards_can_do_without_them(server):
    server.faults[PRINTINGS] = [(404, {})]
    done = update(server)
    assert (done.errors, len(done.warnings), Store().status()["cards"]) == ([], 1, 32)
    assert update(server).warnings == []
    assert mp.Deck.parse("1 The Forker").main == {"Riku of Many Paths": 1}
    assert Store().rarities("Riku of Many Paths") == {"rare", "mythic"}


def test_a_new_file_at_the_same_address_is_fetched(server):
    update(server)
    server.files["/bulk-data"] = server.files["/bulk-data"].replace(b"2026-07-31T", b"2026-08-01T")
    text = gzip.decompress(server.files[CARDS]).replace(b"Dryad Arbor", b"Dryad Bower")
    server.files[CARDS] = gzip.compress(text)
    assert update(server).unchanged == ["rulings", "printings"]
    assert Store().find("Dryad Bower")


def test_the_older_listing_with_json_arrays(server, data):
    saved = data / "formats" / "scryfall"
    listing = (saved / "bulk-data-2023.json").read_text("utf-8")
    server.files = {"/bulk-data": listing.replace("https://data.scryfall.io", server.url).encode()}
    rulings = json.loads((saved / "rulings-list.json").read_text("utf-8"))["data"]
    for entry in json.loads(listing)["data"]:
        cards = (saved / "cards-array-2024.json").read_bytes()
        body = json.dumps(rulings).encode() if entry["type"] == "rulings" else cards
        server.files[entry["download_uri"].removeprefix("https://data.scryfall.io")] = body
    assert update(server).errors == []
    assert (Store().status()["cards"], Store().status()["rulings"]) == (48, 2)


def test_it_waits_after_a_429_follows_redirects_and_retries_what_is_cut_off(server, waits):
    server.files["/moved"] = server.files[CARDS]
    server.faults = {
        "/bulk-data": [(429, {}), (429, {"Retry-After": "7"}), (503, {})],
        CARDS: ["cut", "cut, with no length", (302, {"Location": "/moved"})],
        RULES: ["cut, with no length"],
    }
    assert update(server, rules="/rules").errors == []
    assert waits == [30, 7, 2, 0.5, 1, 0.5]
    assert (Store().status()["cards"], Store().status()["rules"]) == (32, 3260)


@pytest.mark.parametrize(
    ("faults", "message"),
    [
        (["cut"] * 4, "cut short"),
        (["cut, with no length"] * 4, "cut short"),
        ([(404, {})], "404"),
        ([(429, {"Retry-After": "3600"})], "try again in 60 minutes"),
        ([(302, {"Location": CARDS})] * 30, "redirects without end"),
    ],
)
def test_a_failed_download_names_its_cause_and_can_be_made_again(server, faults, message):
    server.faults[CARDS] = list(faults)
    (error,) = update(server).errors
    assert CARDS in error
    assert message in error
    assert Store().status()["cards"] == Store().status()["rulings"] == 0
    server.faults.clear()
    assert len(update(server).imported) == 3


def test_a_file_named_directly_is_skipped_by_its_etag_or_its_content(server):
    server.etags[CARDS] = '"one"'
    assert len(update(server, CARDS, RULES).imported) == 2
    assert update(server, CARDS, RULES).unchanged == ["cards", "rules"]
    assert server.headers[-2]["If-None-Match"] == '"one"'


def test_the_wrong_kind_of_address_is_explained(server):
    server.files["/empty"] = b"<html>Nothing here</html>"
    errors = update(server, "/rules", "/empty").errors + update(server, None, CARDS).errors
    for error, cause in zip(errors, ["web page", "no link", "not a file of rules"], strict=True):
        assert cause in error
    ran = run("data", "update", "--cards-url", "cards.json")
    assert (ran.status, "not an http" in ran.err) == (2, True)


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("stdin", "downloads"),
    [(Terminal("\n"), True), (Terminal("n\n"), False), (io.StringIO("y\n"), False)],
)
def test_a_download_is_offered_only_on_a_terminal(server, monkeypatch, stdin, downloads):
    monkeypatch.setattr(updating, "CARDS_URL", f"{server.url}/bulk-data")
    monkeypatch.setattr(updating, "RULES_URL", f"{server.url}/rules")
    monkeypatch.setattr(sys, "stdin", stdin)
    monkeypatch.setattr(sys, "stderr", shown := Terminal())
    assert offer_download() == Store().has_cards() == downloads
    assert ("Download the cards" in shown.getvalue()) == stdin.isatty()
    assert ("Downloading cards" in shown.getvalue()) == downloads


@pytest.mark.parametrize(
    ("command", "answer", "status", "shown"),
    [
        (["card", "riku of many paths"], "y", 0, "700.2"),
        (["judge", "question.yaml"], "y", 0, "1 passed"),
        (["rule", "106.7"], "n", 2, "manypaths data update"),
    ],
)
def test_a_command_goes_on_once_its_offer_is_taken(
    server, tmp_path, command, answer, status, shown
):
    keyboard, terminal = pytest.importorskip("pty").openpty()
    scenario = "players: {Alice: {battlefield: [Riku of Many Paths]}, Bob: {}}"
    (tmp_path / "question.yaml").write_text(scenario)
    program = (
        "from manypaths.catalog.sources import updating as it;"
        " from manypaths.cli.main import main;"
        f" it.CARDS_URL, it.RULES_URL = '{server.url}/bulk-data', '{server.url}/rules'; main()"
    )
    os.write(keyboard, f"{answer}\n".encode())
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    process = subprocess.Popen([sys.executable, "-c", program, *command], cwd=tmp_path, **streams)
    os.close(terminal)
    screen = b""
    with open(keyboard, "rb", 0) as file, suppress(OSError):  # how Linux ends a terminal's output
        while more := file.read(4096):
            screen += more
    assert process.wait() == status
    assert b"Download the cards" in screen
    assert shown.encode() in screen
