"""Asking, searching, combos and puzzles, in the browser."""

import re

import pytest
from playwright.sync_api import expect

from helpers.pages import fits_the_window, piece


@pytest.mark.parametrize("size", [(1440, 900), (390, 800)], ids=["wide", "phone"])
def test_a_question_shows_its_cards_answer_and_rulings_at_once(visit, pool_server, size):
    page, held = visit(pool_server, "", *size), []
    page.route("**/api/ask?*", lambda route: held.append(route))
    with page.expect_request("**/api/ask?*"):
        page.get_by_role("searchbox").fill("blood moon and urza's saga")
    expect(page.get_by_role("search").get_by_role("status")).to_have_text("Playing it out…")
    expect(page.locator(".named a")).to_have_text(["Blood Moon", "Urza's Saga"])
    held[0].continue_()
    situation = page.get_by_role("region", name="What happens")
    expect(situation).to_contain_text("Mountain")
    rulings = page.get_by_role("region", name="Rulings")
    expect(rulings.get_by_role("listitem").first).to_be_in_viewport()
    expect(rulings.locator(".overturned").first).to_contain_text("Overturned by 714.4")
    assert fits_the_window(page)
    situation.get_by_role("link", name="Open in the judge").click()
    expect(piece(page, "Blood Moon")).to_be_visible()


def test_a_card_s_page_marks_overturned_rulings_and_names_formats(visit, pool_server):
    page = visit(pool_server, "#/card/Urza's Saga")
    expect(page.locator(".overturned")).to_contain_text(["Overturned by 714.4"])
    expect(page.locator(".formats")).to_contain_text("Duel Commander")


def test_back_keeps_the_place_and_rules_lead_to_their_neighbours(visit, pool_server):
    page = visit(pool_server, "#/?q=damage&in=rules")
    page.get_by_role("button", name="Show more").click()
    far = page.locator(".hit h3 a").nth(40)
    far.scroll_into_view_if_needed()
    far.click()
    expect(page.get_by_role("navigation", name="Nearby rules")).to_be_visible()
    page.go_back()
    expect(far).to_be_in_viewport()

    page.goto("/#/rule/702.9b")
    page.get_by_role("link", name="Next: 702.10").click()
    expect(page.get_by_role("article")).to_contain_text("702.10a")
    page.goto("/#/rule/200")
    expect(page.get_by_role("link", name=re.compile(r"Previous: 1\d\d "))).to_be_visible()


def test_a_combo_is_found_and_opens_in_the_judge(visit, pool_server):
    page = visit(pool_server, "#/combo", 390, 800)
    for name in ("Basalt Monolith", "Forsaken Monument"):
        page.get_by_role("combobox", name="Add a card").fill(name)
        page.get_by_role("option", name=name, exact=True).click()
    page.get_by_role("button", name="Look for a combo").click()
    expect(page.get_by_role("region", name="Results")).to_contain_text("Each round")
    assert fits_the_window(page)
    page.get_by_role("link", name="Open in the judge").click()
    expect(page.get_by_role("log")).to_contain_text("732.2a")
    page.go_back()
    expect(page.get_by_role("region", name="Results")).to_contain_text("Each round")


def test_a_puzzle_is_solved_and_a_path_is_only_text(visit, server, tmp_path):
    page = visit(server, "#/solve")
    page.get_by_role("button", name="Use an example").click()
    (tmp_path / "won.yaml").write_text(page.get_by_role("textbox", name="Puzzle").input_value())
    page.get_by_role("textbox", name="Puzzle").fill(str(tmp_path / "won.yaml"))
    page.get_by_role("button", name="Look for a win").click()
    expect(page.get_by_role("alert")).to_contain_text("a map")

    page.get_by_label("Choose a file").set_input_files(tmp_path / "won.yaml")
    expect(page.get_by_role("textbox", name="Puzzle")).to_have_value(re.compile("Alice"))
    page.get_by_role("button", name="Look for a win").click()
    page.get_by_role("link", name="Open in the judge").click()
    expect(page.locator(".ask")).to_contain_text("Alice wins")
    assert "seconds" in server.post("solve", 422, text="", seconds=301)["error"]
