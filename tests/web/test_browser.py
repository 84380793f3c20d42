"""The pages, used in headless Chromium as a player would use them."""

import json
import re

import pytest
from playwright.sync_api import expect

import manypaths as mp
from manypaths.catalog.sources.importing import import_files
from manypaths.catalog.store import Store

from helpers.browser import Server
from helpers.pages import add, fits_the_window, link, piece, press, settle
from helpers.paths import ROOT

PICTURE = ROOT / "docs" / "judge.png"


def test_search_and_open_a_rule_and_a_card(visit, pool_server, pool):
    page = visit(pool_server)
    page.get_by_role("searchbox").press_sequentially("could produce")
    page.get_by_role("link", name="106.7", exact=True).first.click()
    expect(page.get_by_role("heading", name="Rule 106.7")).to_be_visible()
    expect(page.get_by_role("article")).to_contain_text(pool.rule("106.7")[0].text[:60])
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("could produce")

    page.get_by_role("searchbox").fill("Reflecting Pool")
    page.get_by_role("link", name="Reflecting Pool").first.click()
    expect(page.get_by_role("region", name="How it was read")).to_contain_text("can be played")
    expect(page.get_by_role("article")).to_contain_text(pool.rulings("Reflecting Pool")[0].date)
    page.get_by_role("region", name="Related rules").get_by_role("link", name="106.5").focus()
    expect(page.get_by_role("tooltip")).to_contain_text(pool.rule("106.5")[0].text)
    page.get_by_role("link", name="Try it in the judge").click()
    expect(piece(page, "Reflecting Pool")).to_be_visible()


@pytest.fixture
def january_server(data, tmp_path):
    import_files(Store(tmp_path), [data / "formats/rules/2026-01-16-utf8-bom-cr.txt"])
    running = Server(tmp_path)
    yield running
    running.stop()


def test_the_answer_the_fold_and_the_installed_numbers(visit, january_server):
    cards = [
        {
            "name": "Kiln",
            "cost": "{2}",
            "type": "Artifact",
            "text": "Spells cost {1} more to cast.",
        },
        {"name": "Crown", "cost": "{R}", "type": "Sorcery", "text": "You become the monarch."},
    ]
    alice = {"battlefield": ["2 Mountain", "Kiln"], "hand": ["Crown"]}
    script = [{"cast": "Crown"}, {"resolve": "all"}]
    page = visit(january_server, link(alice, cards=cards, script=script))
    expect(page.get_by_role("status", name="In short")).to_contain_text("Kiln makes Crown cost")

    trace = page.get_by_role("log")
    expect(trace).not_to_contain_text("taps Mountain")
    trace.get_by_role("button", name="2 more").click()
    expect(trace.get_by_role("listitem").filter(has_text="taps Mountain")).to_have_count(2)

    crowning = trace.get_by_role("listitem").filter(has_text="becomes the monarch")
    expect(crowning.get_by_role("link")).to_have_attribute("href", "#/rule/724.1")
    crowning.get_by_role("link", name="724.1").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("The monarch")


def test_build_riku_and_fiery_confluence_by_clicking(visit, pool_server, pool, tmp_path):
    page = visit(pool_server, "#/judge")
    page.get_by_role("link", name="Build a position").click()
    add(page, "Alice's battlefield", "riku of m", "Riku of Many Paths")
    add(page, "Alice's battlefield", "4 mountai", "Mountain")
    add(page, "Alice's hand", "fiery con", "Fiery Confluence")
    press(page, "Play this position")
    press(page, "Fiery Confluence")
    for _ in range(3):
        press(page, ".*2 damage to each opponent", ".tray")
    press(page, "Exile", ".tray")
    expect(page.locator(".tray .closed")).to_contain_text("700.2d")
    press(page, "Put", ".tray")
    press(page, "Create", ".tray")
    press(page, "Resolve all")

    trace = page.get_by_role("log")
    expect(piece(page, "Bob")).to_have_accessible_name("Bob, 14 life")
    expect(piece(page, "Bird")).to_be_visible()
    cast = trace.get_by_role("listitem").filter(has_text="choosing modes 2, 2, 2")
    cast.get_by_role("link", name="700.2d").hover()
    expect(page.get_by_role("tooltip")).to_contain_text(pool.rule("700.2d")[0].text[:60])
    piece(page, "Riku of Many Paths").click()
    expect(page.get_by_role("list", name="Layers")).to_contain_text("3/3 → 4/4 613.4c")

    press(page, "Step back")
    expect(piece(page, "Bob")).to_have_accessible_name("Bob, 20 life")
    press(page, "Step forward")
    expect(piece(page, "Bob")).to_have_accessible_name("Bob, 14 life")

    press(page, "Every path")
    expect(page.get_by_role("dialog")).to_contain_text("32 paths lead to")
    expect(page.locator(".tree summary")).to_have_count(4)
    page.keyboard.press("Escape")

    press(page, "File")
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save").click()
    saving.value.save_as(tmp_path / "riku.yaml")
    assert mp.judge(tmp_path / "riku.yaml")[0].position["players"]["Bob"]["life"] == 14
    page.keyboard.press("Escape")

    press(page, "Link")
    shared = page.get_by_role("textbox", name="Link").input_value()
    other = visit(pool_server, shared.removeprefix(pool_server.url))
    expect(piece(other, "Bob")).to_have_accessible_name("Bob, 14 life")


def test_a_refusal_with_its_rule_on_a_phone(visit, pool_server, pool):
    page = visit(pool_server, "#/judge", 390, 800)
    page.get_by_role("link", name="New Elves can't tap for mana").tap()
    piece(page, "Llanowar Elves").wait_for()
    press(page, "Start over")
    piece(page, "Llanowar Elves").tap()
    refusal = page.get_by_role("alert").filter(has_text="Can’t activate")
    expect(refusal).to_contain_text("since their turn began")
    assert fits_the_window(page)
    refusal.get_by_role("link", name="302.6").tap()
    expect(page.get_by_role("dialog")).to_contain_text(pool.rule("302.6")[0].text[:60])


def test_combat_and_a_payment_by_keyboard_and_mouse(visit, server):
    alice = {
        "battlefield": ["Slagheap Brute", "Forest", "Island", "Wastes"],
        "hand": ["Swelling Bramblehorn"],
    }
    page = visit(server, link(alice, {"battlefield": ["Fenland Adder", "Thornwall Sentinel"]}))
    piece(page, "Swelling Bramblehorn").hover()
    expect(page.locator("[data-paying]")).to_have_accessible_name("Forest")
    page.get_by_label("Choose mana myself").check()
    piece(page, "Swelling Bramblehorn").press("Enter")
    expect(page.locator(".ask")).to_contain_text("choose X")
    page.keyboard.press("2")
    expect(piece(page, "Wastes")).to_have_attribute("aria-pressed", "true")
    piece(page, "Wastes").press("Enter")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    page.keyboard.press("Space")
    expect(piece(page, "Island")).to_have_accessible_name("Island, tapped")
    expect(piece(page, "Wastes")).to_have_accessible_name("Wastes")

    press(page, "Resolve")
    press(page, "Attack")
    piece(page, "Slagheap Brute").click()
    press(page, "Attack with 1")
    press(page, "Next step")
    piece(page, "Fenland Adder").click()
    press(page, "Confirm 1 block")
    expect(page.locator(".dock").get_by_role("alert")).to_contain_text("702.111b")
    piece(page, "Thornwall Sentinel").click()
    press(page, "Confirm 2 blocks")
    expect(page.locator(".arrows .block")).to_have_count(2)
    page.keyboard.press("z")
    expect(page.locator(".ask")).to_contain_text("Declare blockers")


def test_dungeons_companions_and_naming_a_card(visit, pool_server):
    alice = {
        "battlefield": ["8 Plains", "2 Forest", "Invasion of Zendikar"],
        "hand": ["Veteran Dungeoneer", "Pithing Needle", "Malevolent Rumble"],
        "library": ["Opt", "Sol Ring"],
        "sideboard": [{"card": "Lurrus of the Dream-Den", "companion": True}],
    }
    script = [{"cast": "Veteran Dungeoneer", "pay": ["Plains"] * 4}, {"resolve": "all"}]
    page = visit(pool_server, link(alice, script=script))
    expect(page.get_by_role("region", name="Alice")).to_contain_text("Cave Entrance (Lost Mine")
    expect(piece(page, "Invasion of Zendikar")).to_contain_text("protected by Bob")

    press(page, "Malevolent Rumble")
    press(page, "Resolve")
    expect(page.locator(".tray .card .name").first).to_have_text("Opt")
    press(page, "No$")

    press(page, "Pithing Needle")
    press(page, "Resolve")
    page.get_by_label("Any card's name").fill("jace bel")
    page.get_by_role("option", name="Jace Beleren").click()
    expect(piece(page, "Pithing Needle")).to_contain_text("Jace Beleren")

    piece(page, "Lurrus").click()
    press(page, "Put Lurrus of the Dream-Den into your hand")
    expect(page.get_by_role("button", name="Alice: hand, 1 card")).to_be_visible()


def test_any_decision_is_offered_by_its_labels(visit, server):
    """The server's answer is swapped for a kind of decision that no page has heard of."""

    def strange(route):
        shown = route.fetch().json()
        option = {"seat": 0, "verb": "vote", "subject": None, "text": "", "detail": ""}
        options = [option | {"key": ["vote", -1, n, ""], "label": f"vote {n}"} for n in (1, 2)]
        shown["decision"] = {"player": 0, "kind": "ballot", "prompt": "vote", "options": options}
        shown["board"]["players"][0]["top_speed"] = 4
        route.fulfill(json=shown)

    page = visit(server, "#/judge")
    page.route("**/api/judge/play", strange, times=1)
    page.goto(f"/{link({})}")
    expect(page.get_by_role("region", name="Alice")).to_contain_text("top speed: 4")
    with page.expect_request("**/api/judge/play") as sent:
        page.get_by_role("button", name="Vote 2").click()
    assert sent.value.post_data_json["moves"][0]["option"] == ["vote", -1, 2, ""]


@pytest.mark.parametrize(("width", "height"), [(1440, 900), (1280, 720)])
def test_the_board_holds_forty_permanents_a_side(visit, server, width, height):
    cards = [{"name": f"Soldier {n}", "type": "Creature", "pt": "1/1"} for n in range(24)]
    cards += [{"name": f"Field {n}", "type": "Land"} for n in range(16)]
    side = {"battlefield": [card["name"] for card in cards], "hand": ["Cinder Dart"]}
    page = visit(server, link(side, side, cards=cards), width, height)
    tiles = page.locator(".field-of-play .tile")
    expect(tiles).to_have_count(80)
    covered = """tiles => tiles.filter((tile) => {
        const box = tile.getBoundingClientRect();
        return [3, box.height - 3].some(
            (down) => !tile.contains(document.elementFromPoint(box.x + 20, box.y + down)));
    }).length"""
    assert tiles.evaluate_all(covered) == 0


def test_users_text_stays_text_and_bad_input_loses_nothing(visit, server, tmp_path):
    markup = "<b id=mine>bold</b>"
    card = {"name": markup, "type": "Creature", "pt": "1/1"}
    players = {markup: {"battlefield": [markup]}, "Bob": {}}
    text = json.dumps({"title": markup, "cards": [card], "players": players})
    page = visit(server, "#/judge")
    page.get_by_role("button", name="Load a scenario file").click()
    area = page.get_by_role("textbox", name="Scenario file")
    area.fill(text[:-1])
    page.get_by_role("button", name="Load this text").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("malformed")
    expect(area).to_have_value(text[:-1])
    (tmp_path / "mine.json").write_text(text, "utf-16")
    page.get_by_label("Choose a file").set_input_files(tmp_path / "mine.json")
    expect(page.get_by_role("heading", level=1)).to_have_text(markup)
    page.locator(".tile").click()
    expect(page.locator(".inspector")).to_contain_text(markup)
    expect(page.locator("#mine")).to_have_count(0)

    page.get_by_role("button", name="Edit position").click()
    box = page.get_by_role("combobox", name="Add to Bob's hand")
    box.fill("Zzyzx")
    box.press("Enter")
    expect(page.get_by_role("region", name="Bob").get_by_role("alert")).to_contain_text("Zzyzx")
    expect(box).to_have_value("Zzyzx")

    page.goto("/#/judge/cut-short")
    expect(page.get_by_role("alert")).to_contain_text("can't be read")


def test_pictures_are_fetched_only_when_turned_on(visit, server):
    page = visit(server, "#/card/Forest")
    expect(page.locator(".card")).to_be_visible()
    page.route("https://api.scryfall.com/**", lambda route: route.fulfill(path=PICTURE))
    expect(page.locator("img.art")).to_have_count(0)
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Show card pictures").check()
    page.reload()
    expect(page.locator("img.art")).to_have_attribute("src", re.compile("exact=Forest"))


def take_a_turn_step(page):
    """Play whatever can be played, attack with everything, and never block."""
    state = page.locator(".table").get_attribute("data-state")
    playable = page.locator(".hand .playable")
    if state == "priority" and playable.count():
        playable.first.click()
    elif state == "targets":
        piece(page, "Bot").click()
    elif state == "objects":
        page.locator(".board .open").first.click()
    else:
        if state == "attack":
            press(page, "All attack")
        page.locator(".dock .primary, .dock .option").first.click()
    settle(page)
    return state


def test_play_a_game_to_its_end_with_a_reload_and_a_restart(visit, tmp_path):
    server = Server(tmp_path)
    try:
        page = visit(server, "#/play")
        deck = page.get_by_role("textbox", name="Your deck: decklist")
        deck.fill("20 Mountain\n10 Cinder Dart\n10 Kiln Drak")
        expect(page.get_by_role("region", name="Your deck")).to_contain_text("'Kiln Drake'?")
        page.reload()
        expect(deck).to_have_value("20 Mountain\n10 Cinder Dart\n10 Kiln Drak")
        deck.fill("18 Mountain\n6 Cinder Dart\n8 Slagheap Brute\n8 Kiln Drake")
        page.get_by_label("Seed").fill("1")
        press(page, "Start the game")
        press(page, "Stops and speed")
        page.get_by_label("The bots' pace").select_option(label="Instant")
        page.keyboard.press("Escape")

        asked = []
        while "attack" not in asked:
            asked.append(take_a_turn_step(page))
        shown = page.locator(".felt").inner_text()
        server.crash_and_restart()
        page.reload()
        settle(page)
        assert page.locator(".felt").inner_text() == shown
        press(page, "Undo")
        expect(page.locator(".ask")).to_contain_text("Declare attackers")
        while page.locator(".table").get_attribute("data-state") != "over":
            asked.append(take_a_turn_step(page))
        expect(page.locator(".ask")).to_contain_text(re.compile("You win|Bot wins"))
        page.get_by_role("log").locator("summary").last.click()
        expect(page.get_by_role("log")).to_contain_text("704.5a")
        assert {"mulligan", "priority", "targets"} <= set(asked)
        page.get_by_role("link", name="New game").click()
        expect(page.get_by_role("region", name="Your games")).to_contain_text(
            re.compile("You (won|lost)")
        )
    finally:
        server.stop()


def test_check_decks_and_run_a_simulation(visit, pool_server):
    page = visit(pool_server, "#/lab")
    first = page.get_by_role("region", name="Deck 1")
    first.get_by_role("textbox").first.fill("55 Mountain\n4 Lightning Bolt\n1 Chaos Orb")
    page.get_by_label("Format").select_option("legacy")
    expect(first.locator(".bad")).to_contain_text("Chaos Orb")
    expect(first).to_contain_text("1 unsupported card")
    page.get_by_role("button", name="Play them").click()
    expect(first.get_by_role("alert")).to_contain_text("Chaos Orb is not supported")

    first.get_by_role("combobox").select_option("Grove")
    results = page.get_by_role("region", name="Results")
    page.get_by_label("Bot").select_option("random")
    page.get_by_label("Games").fill("100000")
    page.get_by_role("button", name="Play them").click()
    expect(results).to_contain_text(re.compile(r"[1-9]\d* of 100,000 games"))
    results.get_by_role("button", name="Cancel").click()
    expect(results).to_contain_text("Cancelled: these figures")

    page.get_by_label("Games").fill("10")
    page.get_by_role("button", name="Play them").click()
    expect(results).to_contain_text("Grove against Forge: 10 games")
    rates = results.locator(".bars").first.locator("b").all_inner_texts()
    assert sum(int(rate.rstrip("%")) for rate in rates) == 100
    first.get_by_role("combobox").select_option("Forge")
    expect(results).to_have_text("The decks have changed since the last run.")
    page.reload()
    expect(results).to_have_text("The decks have changed since the last run.")
    page.get_by_label("Turn limit").fill("2")
    page.get_by_role("button", name="Play them").click()
    expect(results).to_contain_text("10 stopped at the turn limit")
    expect(results).to_contain_text("matchups with real results")
    page.get_by_role("button", name="Mana", exact=True).click()
    page.get_by_role("button", name="Test the mana").click()
    expect(results.get_by_role("figure", name="Land drops").locator("rect")).to_have_count(8)
    page.set_viewport_size({"width": 390, "height": 800})
    assert fits_the_window(page)
