"""Servers and a browser, shared by the tests of the web app.

Without Chromium the browser's tests are skipped, unless MANYPATHS_REQUIRE_POOL is set, which makes
them fail. MANYPATHS_CHROMIUM names one that is not on the path.
"""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from helpers.browser import CHROMIUM, QUIET_BROWSER, Server

PATIENCE = 60_000  # milliseconds


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One with no data imported."""
    running = Server(tmp_path_factory.mktemp("served"))
    yield running
    running.stop()


@pytest.fixture(scope="session")
def pool_server(imported_home, tmp_path_factory):
    home = tmp_path_factory.mktemp("served-pool")
    os.link(imported_home / "store.sqlite", home / "store.sqlite")
    running = Server(home)
    yield running
    running.stop()


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        problem = "needs Chromium, which is not on the path or in MANYPATHS_CHROMIUM"
        if os.environ.get("MANYPATHS_REQUIRE_POOL"):
            pytest.fail(problem)
        pytest.skip(problem)
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET_BROWSER)


@pytest.fixture
def visit(browser):
    """Open a page. The test fails if a script does, or if the page reaches for another host."""
    contexts, faults = [], []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    def open_page(server, address="", width=1440, height=900):
        context = browser.new_context(
            base_url=server.url,
            viewport={"width": width, "height": height},
            has_touch=width < 500,
            reduced_motion="reduce",
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.route(lambda url: not url.startswith(server.url), refuse)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on(
            "console",
            lambda message: "Security Policy" in message.text and faults.append(message.text),
        )
        page.goto(f"/{address}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
