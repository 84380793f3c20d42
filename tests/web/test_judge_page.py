"""The judge's builder, links and paths, in the browser."""

import re

from playwright.sync_api import expect

from helpers.pages import add, fits_the_window, link, piece, press


def every_path(page):
    press(page, "Every path")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("paths? leads? to"))
    return page.get_by_role("dialog")


def build(visit, server, alice, bob=None, size=(), **more):
    page = visit(server, link(alice, bob, **more), *size)
    page.get_by_role("button", name="Edit position").click()
    return page


def test_every_path_tries_attacks_and_blocks(visit, server):
    bob = {"battlefield": ["Fenland Adder"]}
    page = visit(server, link({"battlefield": ["Forge Duelist"]}, bob), 390, 800)
    press(page, "Attack")
    paths = every_path(page)
    expect(paths.locator(".answer")).to_have_text(
        ["Don't attack", "Attack Bob", "Don't block", "Block Forge Duelist"]
    )
    expect(paths.locator(".badge")).to_have_text(["Outcome 1", "Outcome 2", "Outcome 3"])
    assert fits_the_window(page)
    page.keyboard.press("Escape")
    piece(page, "Forge Duelist").click()
    press(page, "Attack with 1")
    press(page, "Next step")
    expect(every_path(page).locator(".leaf")).to_contain_text(["life: 18", "Fenland Adder"])


def test_outcomes_that_differ_only_in_a_library_say_so(visit, pool_server):
    alice = {"battlefield": ["Swamp"], "hand": ["Vampiric Tutor"], "library": ["Opt", "Sol Ring"]}
    page = visit(pool_server, link(alice, script=[{"cast": "Vampiric Tutor"}]))
    leaves = every_path(page).locator(".leaf").all_inner_texts()
    assert sorted(leaf.rpartition(": ")[2] for leaf in leaves) == ["Opt", "Sol Ring", "Wastes"]


def test_a_link_keeps_the_order_of_one_card_s_triggers(visit, pool_server):
    page, survivors = visit(pool_server), []
    on_the_battlefield = page.locator(".field-of-play .tile", has_text="Mulldrifter")
    for place in (0, 1):
        page.goto("/" + link({"battlefield": ["3 Island"], "hand": ["Mulldrifter"]}))
        expect(page.locator(".hand").get_by_role("button", name="Mulldrifter")).to_be_visible()
        press(page, "Mulldrifter", ".hand")
        press(page, "Resolve")
        page.locator(".dock .option").nth(place).click()
        press(page, "Resolve$")
        survivors.append(on_the_battlefield.count())
        press(page, "Link")
        page.goto(page.get_by_role("textbox", name="Link").input_value())
        expect(page.get_by_role("button", name="Undo")).to_be_disabled()  # it is all a script
        expect(on_the_battlefield).to_have_count(survivors[-1])
    assert sorted(survivors) == [0, 1]


def test_a_failed_request_leaves_the_moves_in_the_address(visit, server):
    page = visit(server, link({"hand": ["Forest"]}))
    piece(page, "Forest").wait_for()
    before = page.url
    press(page, "Forest", ".hand")
    expect(page).not_to_have_url(before)
    page.route("**/api/judge/play", lambda route: route.abort(), times=1)
    page.reload()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".tile", has_text="Forest")).to_be_visible()


def test_permanents_are_as_old_as_the_order_shown(visit, pool_server):
    page = visit(pool_server, "#/judge/new")
    add(page, "Bob's battlefield", "opalesc", "Opalescence")
    add(page, "Alice's battlefield", "humilit", "Humility")
    ages = page.get_by_role("region", name="Oldest to newest").locator(".entry")
    expect(ages).to_have_text(["Bob's Opalescence", "Alice's Humility"])
    expect(page.locator(".tile", has_text="Humility")).to_contain_text("1/1")
    page.get_by_role("button", name="Make Alice's Humility older").click()
    expect(page.locator(".tile", has_text="Humility")).to_contain_text("4/4")


def test_the_builder_asks_for_choices_made_on_entering(visit, pool_server):
    alice = {"battlefield": ["Clone", "Cavern of Souls", "Pithing Needle"]}
    bob = {"battlefield": ["Grizzly Bears", "Serra Angel"]}
    page = build(visit, pool_server, alice, bob, (390, 800))
    play = page.get_by_role("button", name="Play this position")
    play.click()
    expect(page.get_by_role("alert")).to_contain_text("Clone has a choice to make")
    page.get_by_label("Clone:").select_option(label="Yes")
    page.get_by_label("Clone:").nth(1).select_option(label="Bob's Serra Angel")
    page.get_by_label("Cavern of Souls:").select_option(label="Sliver")
    page.get_by_label("Pithing Needle:").fill("jace bel")
    page.get_by_role("option", name="Jace Beleren").click()
    expect(page.locator(".unanswered")).to_have_count(0)
    assert fits_the_window(page)
    play.click()
    expect(piece(page, "Pithing Needle")).to_contain_text("Jace Beleren")
    expect(piece(page, "Cavern of Souls")).to_contain_text("Sliver")
    expect(page.locator(".tile", has_text="Serra Angel")).to_have_count(2)


def test_attachments_counters_and_tokens_as_people_type_them(visit, server):
    page = build(visit, server, {"battlefield": ["2 Fenland Adder", "Wayfarer's Staff"]})
    box = page.get_by_role("combobox", name="Add to Bob's battlefield")
    box.fill("1/1 Soldier")
    box.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("like '1/1 white Soldier creature")

    page.get_by_role("button", name="Wayfarer's Staff edit").click()
    page.get_by_label("Attached to").select_option("Alice's Fenland Adder (2 of 2)")
    page.get_by_role("button", name="Done").click()
    page.get_by_role("button", name="Fenland Adder #1", exact=True).click()
    counters = page.get_by_role("dialog").get_by_label("Counters")
    counters.fill("+1/+1 x2")
    counters.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("not a kind of counter")
    counters.fill("2 +1+1")
    page.get_by_role("button", name="Done").click()
    page.get_by_label("Player", exact=True).first.fill("Zoe")
    page.keyboard.press("Enter")
    expect(page.get_by_role("region", name="Zoe")).to_have_count(2)  # her form, and her board
    page.get_by_role("button", name="Play this position").click()
    expect(page.locator(".table .tile", has_text="Fenland Adder")).to_contain_text(["1/2", "4/5"])


def test_old_moves_are_replayed_only_while_they_fit(visit, server):
    alice = {"battlefield": ["Mountain"], "hand": ["Cinder Dart"]}
    page = build(visit, server, alice, script=[{"cast": "Cinder Dart", "targets": ["Bob"]}])
    expect(page.get_by_label("Replay the 1 step")).to_be_checked()
    page.get_by_role("button", name="One fewer Mountain").click()
    expect(page.locator(".setup-foot")).to_contain_text("won't be replayed")
    press(page, "Play this position")
    expect(page.locator(".notices")).to_be_empty()
    expect(page.locator(".hand")).to_contain_text(["Cinder Dart"])


def test_a_card_is_tried_where_it_does_its_job(visit, pool_server):
    page = visit(pool_server, "#/card/Counterspell")
    page.get_by_role("link", name="Try it in the judge").click()
    press(page, "Counterspell", ".board")
    press(page, "Resolve")
    expect(page.get_by_role("log")).to_contain_text("701.6a")

    page.goto("/#/judge/new?card=Riku of Many Paths")
    press(page, "Test Instant", ".board")
    press(page, "You get", ".tray")
    press(page, "Done")
    expect(page.get_by_role("log")).to_contain_text("Riku of Many Paths triggers")


def test_a_loop_is_repeated_and_written_down(visit, pool_server):
    page = visit(pool_server, link({"battlefield": ["Basalt Monolith", "Forsaken Monument"]}))
    for ability in ("Add", "Untap") * 2:
        piece(page, "Basalt Monolith").click()
        press(page, f".*{ability}", ".menu")
        if ability == "Untap":
            press(page, "Resolve")
    press(page, "Repeat the loop")
    page.get_by_role("button", name="Go round").click()
    expect(page.get_by_role("log")).to_contain_text("gone round 10 times")
    press(page, "File")
    expect(page.get_by_role("textbox")).to_have_value(re.compile("repeat: 10"))
    expect(page.get_by_role("dialog").locator(".notice")).to_have_count(0)
