"""Make docs/judge.png: the judge, with a modal spell on the stack, on the built-in cards."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from helpers.browser import CHROMIUM, QUIET_BROWSER, Server  # noqa: E402

SCENARIO = """
title: Does a mode chosen three times count as three?
players:
  Alice:
    battlefield:
      - Ilka of the Forking Road
      - {card: Wayfarer's Staff, attached_to: Ilka of the Forking Road}
      - {card: Thornwall Sentinel, counters: {+1/+1: 1}}
      - Mossback Tender
      - 2 Island
      - 2 Mountain
      - Forest
      - Echoing Tarn
    hand: [Threefold Squall, Root and Branch, Polite Refusal]
    library: [Warding Mist]
  Bob:
    life: 17
    battlefield:
      [Kiln Drake, "Orrin, Ember Herald", Forge Duelist, 4 Mountain, Envious Meadow]
    hand: [Cinder Dart, Slagheap Brute]
script:
  - {cast: Threefold Squall, modes: [1, 1, 3], targets: ["Orrin, Ember Herald", Forge Duelist]}
  - choose: {modes: [1, 2, 3]}
  - resolve: 1
"""


def main():
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        server = Server(home)
        try:
            browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET_BROWSER)
            page = browser.new_page(viewport={"width": 1440, "height": 900}, color_scheme="dark")
            page.goto(f"{server.url}#/judge")
            page.get_by_role("button", name="Load a scenario file").click()
            page.get_by_role("textbox").fill(SCENARIO)
            page.get_by_role("button", name="Load this text").click()
            page.locator(".tile", has_text="Ilka").click()
            page.get_by_role("list", name="Layers").wait_for()
            page.screenshot(path=ROOT / "docs" / "judge.png")
        finally:
            server.stop()


if __name__ == "__main__":
    main()
