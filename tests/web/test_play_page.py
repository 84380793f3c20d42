"""The Play page, in headless Chromium, from positions that are saved as games."""

import re
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

import manypaths as mp
from manypaths.game.table.seat import Seat
from manypaths.game.table.stops import Habits
from manypaths.web import games

from helpers.browser import Server
from helpers.pages import button, fits_the_window, piece, press, settle
from helpers.paths import ROOT

PHONE = (390, 800)
CLIPPED = "texts => texts.filter((text) => text.scrollHeight > text.clientHeight + 1).length"


def save(server, players, **more):
    """The address of a game in which the first of the players has seat 0."""
    game = mp.Game.from_position({"players": players, **more})
    record = games.Record(bot="heuristic", seed=1, habits=Habits())
    path = server.home / "games" / f"{secrets.token_hex(16)}.json"
    match = games.Match(path, record, Seat.join(game, record.habits))
    match.advance(paced=False)
    match.save()
    return f"#/play/{path.stem}"


@pytest.fixture
def sit(visit, pool_server, pool):
    def open_game(own, *others, size=(), **more):
        players = dict(zip(["Ann", "Bob", "Cy", "Di"], [own, *(others or [{}])], strict=False))
        page = visit(pool_server, save(pool_server, players, **more), *size)
        page.evaluate("localStorage.setItem('manypaths.pause', '0')")
        settle(page)
        return page

    return open_game


def asked(page):
    return expect(page.locator(".ask"))


def test_an_evoked_creature_is_blinked_with_its_triggers_on_the_stack(sit):
    ann = {"battlefield": ["Plains"], "hand": ["Solitude", "Ephemerate", "Serra Angel"]}
    page = sit(ann, {"battlefield": ["Hill Giant"]})
    press(page, "Solitude", ".hand")
    press(page, "Serra Angel", ".hand")
    asked(page).to_contain_text("the last resolves first")
    press(page, "Solitude: Evoke: sacrifice it", ".tray")
    press(page, "Hill Giant", ".board")
    asked(page).to_contain_text("Respond to your Solitude?")
    press(page, "Resolve")
    asked(page).to_contain_text("Evoke: sacrifice it")
    press(page, "Ephemerate", ".hand")
    expect(piece(page, "Solitude")).to_be_visible()
    expect(page.get_by_role("log")).to_contain_text("Ann cast Solitude · Ephemerate")


def test_holding_priority_and_a_sacrifice_for_mana_on_a_phone(sit):
    ann = {"battlefield": ["Mountain", "Ashnod's Altar", "Hill Giant"], "hand": ["Shock"]}
    page = sit(ann, size=PHONE)
    press(page, "Hold priority")
    press(page, "Shock", ".hand")
    press(page, "Bob", ".board")
    asked(page).to_contain_text("Respond to your Shock?")
    assert fits_the_window(page)
    press(page, "Resolve")
    expect(button(page, "Hold priority")).to_have_attribute("aria-pressed", "false")
    press(page, "End turn")
    asked(page).to_contain_text("Bob's turn · Combat")
    expect(piece(page, "Ashnod's Altar")).to_have_class(re.compile("playable"))


def test_a_click_on_a_step_sets_a_stop_and_a_yield_passes_a_round(sit):
    page = sit({"battlefield": ["Mountain"], "hand": ["Shock"]}, {}, {}, {})
    press(page, "Stops: my turn")
    press(page, "Stop in Upkeep")
    button(page, "End turn").dblclick()
    settle(page)
    asked(page).to_contain_text("Bob's turn · Upkeep")
    press(page, "Yield")
    press(page, "Until my next turn")
    asked(page).to_contain_text("Di's turn · End")
    press(page, "Pass$")
    asked(page).to_contain_text("Your turn · Main 1")


def test_an_ability_can_always_be_let_resolve(sit):
    ann = {"battlefield": ["Soul Warden", "Mountain"], "hand": ["2 Memnite", "Shock"]}
    page = sit(ann)
    press(page, "Memnite", ".hand")
    press(page, "Yield")
    press(page, "Always let this resolve")
    asked(page).to_contain_text("Your turn")
    press(page, "Memnite", ".hand")
    expect(piece(page, "Ann")).to_have_accessible_name("Ann, 22 life")
    press(page, "Stops and speed")
    expect(page.get_by_label("Ann's Soul Warden")).to_be_checked()


def test_a_double_click_answers_one_question(sit):
    page = sit({"battlefield": ["Hill Giant"], "hand": ["Forest", "Memnite"]})
    for name, within in [("Forest", ".hand"), ("To combat", ".dock")]:
        button(page, name, within).click()
        settle(page)
        if within == ".hand":
            button(page, "Memnite", within).hover()
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)
        settle(page)
    asked(page).to_contain_text("Declare attackers")
    expect(button(page, "Memnite", ".hand")).to_be_visible()


def test_prompts_say_what_they_mean(sit):
    lands = ["12 Island", "3 Forest"]
    hand = ["Preordain", "Three Steps Ahead", "Season of Weaving", "Willbender", "Rabid Bite"]
    page = sit(
        {"battlefield": [*lands, "2 Hill Giant"], "hand": hand}, {"battlefield": ["Memnite"]}
    )
    piece(page, "Willbender").click()
    expect(button(page, "Cast Willbender face down", ".menu")).to_have_accessible_name(
        re.compile("with morph 3")
    )
    page.keyboard.press("Escape")
    for card, said in [("Three Steps Ahead", r"^\+ 2 — Draw"), ("Season of", "^pawprint — Draw")]:
        press(page, card, ".hand")
        expect(page.locator(".tray").get_by_role("button", name=re.compile(said))).to_be_visible()
        press(page, "Cancel")
    press(page, "Rabid Bite", ".hand")
    asked(page).to_contain_text(re.compile("choose target 1 of 2.*deals damage equal to its power"))
    press(page, "Cancel")
    press(page, "Preordain", ".hand")
    asked(page).to_contain_text("the last ends deepest")
    press(page, "Leave on top")
    asked(page).to_contain_text("the last ends on top")
    press(page, "As listed")
    asked(page).to_contain_text("Your turn")


def test_a_pods_hands_recaps_and_previews(sit):
    ann = {"battlefield": ["Glasses of Urza"], "hand": ["Solitude", "Cryptic Command"]}
    bob = {"battlefield": ["2 Swamp"], "hand": ["Walking Corpse", "Craw Wurm"]}
    script = [{"activate": "Glasses of Urza", "targets": ["Bob"]}, {"resolve": "all"}]
    page = sit(ann, bob, {}, {}, script=script)
    press(page, "End turn")
    expect(page.get_by_role("group", name="Bob: hand")).to_contain_text(re.compile("In hand.*Craw"))
    turn = page.get_by_role("log").locator("details").filter(has_text="Turn 2: Bob")
    expect(turn).to_have_text("Turn 2: BobBob played Wastes; cast Walking Corpse")
    turn.locator("summary").click()
    expect(turn.get_by_role("link", name="305.1")).to_be_visible()

    piece(page, "Walking Corpse").hover()
    preview, log = page.locator(".preview").bounding_box(), page.get_by_role("log").bounding_box()
    assert preview["x"] + preview["width"] <= log["x"]
    assert page.locator(".hand .text, .tile .name").evaluate_all(CLIPPED) == 0
    looks = "crests => crests.map((crest) => getComputedStyle(crest).backgroundImage)"
    crests = page.locator(".board .crest").evaluate_all(looks)
    assert len(set(crests)) == len(crests) >= 5


def test_a_loop_is_repeated_and_the_game_conceded(sit):
    lunch = {"name": "Free Lunch", "type": "Artifact", "text": "{0}: You gain 1 life."}
    page = sit({"battlefield": ["Free Lunch"]}, cards=[lunch])
    piece(page, "Free Lunch").click()
    press(page, "Activate", ".menu")
    press(page, "Repeat the loop")
    page.get_by_label("more times").fill("500")
    press(page, "Go round")
    expect(piece(page, "Ann")).to_have_accessible_name("Ann, 521 life")
    press(page, "Concede")
    press(page, "Concede", "dialog")
    asked(page).to_contain_text("Bob wins")
    page.get_by_role("link", name="New game").click()
    expect(page.get_by_role("region", name="Your games")).to_contain_text("You lost")


def test_an_unsupported_card_is_marked_and_asked_about(visit, pool_server):
    decks = [{"text": "30 Wastes\n30 Chaos Orb"}, {"text": "60 Wastes"}]
    game = pool_server.post("games", 201, decks=decks, seed=2, allow_unsupported=True)
    page = visit(pool_server, f"#/play/{game['id']}")
    page.evaluate("localStorage.setItem('manypaths.pause', '0')")
    expect(page.locator(".tray .unplayed").first).to_contain_text("Not played")
    for name in ("Keep", "Wastes", "End turn", "Wastes", "Chaos Orb, not supported"):
        press(page, name, ".dock, .hand")
    expect(page.get_by_role("dialog")).to_contain_text("this text will do nothing")
    press(page, "Keep it")
    expect(page.locator(".tile.tapped")).to_have_count(0)
    press(page, "Chaos Orb", ".hand")
    press(page, "Play it anyway")
    expect(page.locator(".tile.unsupported")).to_contain_text("⚠")
    expect(page.get_by_role("log")).to_contain_text("Not played in full: Chaos Orb")


@pytest.fixture
def pictures():
    """A stand-in for Scryfall, which notes what it is asked for."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            mirror.asked.append(self.path)
            self.send_response(404 if "Mountain" in self.path else 200)
            self.end_headers()
            self.wfile.write(b"" if "Mountain" in self.path else picture)

    picture = (ROOT / "docs" / "judge.png").read_bytes()
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as mirror:
        mirror.asked, mirror.url = [], f"http://127.0.0.1:{mirror.server_port}"
        threading.Thread(target=mirror.serve_forever, daemon=True).start()
        yield mirror
        mirror.shutdown()


def test_pictures_are_offered_and_what_is_kept_is_found_on_another_port(visit, pictures, tmp_path):
    server = Server(tmp_path, "--pictures", pictures.url)
    try:
        page = visit(server, "#/play", *PHONE)
        page.context.route(f"{pictures.url}/**", lambda route: route.continue_())
        own = page.get_by_role("region", name="Your deck")
        own.get_by_role("textbox", name="decklist").fill("30 Mountain\n30 Kiln Drake")
        own.get_by_role("textbox", name="name").fill("Drakes")
        button(page, "Keep this deck").click()
        expect(button(page, "Forget this deck")).to_be_visible()
        page.get_by_role("textbox", name="bot's deck: decklist").fill(
            "Commander\n1 Ilka of the Forking Road\n\nDeck\n59 Forest"
        )
        expect(page.get_by_role("status")).to_contain_text(re.compile("^Drakes has no.*at 40 life"))
        assert fits_the_window(page)
        page.get_by_label("Seed").fill("2")
        press(page, "Start the game")
        assert pictures.asked == []
        press(page, "Show pictures")
        expect(piece(page, "Kiln Drake").locator("img.art")).to_be_visible()
        expect(piece(page, "Mountain").locator("img.art")).to_have_count(0)
        assert "/cards/named?exact=Kiln+Drake&format=image&version=art_crop" in pictures.asked

        server.stop()
        server.port = 0
        server.start()
        page = visit(server, "#/play")
        page.get_by_role("combobox", name="Your deck: source").select_option(label="Drakes")
        expect(page.get_by_role("region", name="Your deck")).to_contain_text("60 cards · 30 lands")
        page.get_by_role("link", name="Drakes against Ilka of the Forking Road").click()
        expect(piece(page, "Player")).to_have_accessible_name("Player, 40 life")
    finally:
        server.stop()
