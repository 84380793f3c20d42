"""The Lab's tests of one deck, in a browser."""

from playwright.sync_api import expect

from helpers.pages import fits_the_window


def open_lab(visit, server, test, decklist):
    page = visit(server, "#/lab", width=390)
    page.get_by_label("Deck 1: decklist").fill(decklist)
    page.get_by_role("button", name=test, exact=True).click()
    page.get_by_label("Games").fill("6")
    return page, page.get_by_role("region", name="Results")


def test_goldfish_for_a_goal(visit, server):
    page, results = open_lab(visit, server, "Goldfish", "15 Mountain\n10 Fenland Adder")
    page.get_by_label("Turns").fill("3")
    page.get_by_label("Goal").fill("Forest")
    page.get_by_role("button", name="Play deck 1 unopposed").click()
    expect(page.get_by_role("region", name="Options")).to_contain_text("has no Forest")
    page.get_by_label("Goal").fill("mountain; mountain")
    page.get_by_role("button", name="Play deck 1 unopposed").click()
    expect(results).to_contain_text("it has Mountain and Mountain out is 2.")
    expect(results.locator(".notice").first).to_contain_text("hardly used them: Fenland Adder")
    expect(results.get_by_role("figure", name="By each turn").locator("rect")).to_have_count(3)
    assert fits_the_window(page)


def test_a_sweep_over_the_number_of_lands(visit, server):
    page, results = open_lab(visit, server, "Mana", "15 Mountain\n15 Forge Duelist")
    page.get_by_label("Compare with").select_option("sweep")
    page.get_by_role("button", name="Test the mana").click()
    rows = results.get_by_role("figure", name="Spells on curve").locator(".label")
    expect(rows).to_have_text([f"{lands} lands" for lands in range(12, 19)])
    assert fits_the_window(page)
