"""Using the table as a player does."""

import base64
import json
import re
import zlib

from playwright.sync_api import expect


def link(alice, bob=None, **more):
    state = {"scenario": {"players": {"Alice": alice, "Bob": bob or {}}, **more}}
    packed = zlib.compress(json.dumps(state).encode(), wbits=-15)
    return f"#/judge/{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def add(page, place, typed, completion):
    box = page.get_by_role("combobox", name=f"Add to {place}")
    box.fill(typed)
    page.get_by_role("option", name=completion, exact=True).click()
    expect(box).to_have_value("")


def settle(page):
    page.locator(".table:not([aria-busy=true]):not([data-state=waiting])").wait_for()


def button(page, name, within="body"):
    return page.locator(within).get_by_role("button", name=re.compile(f"^{name}")).first


def press(page, name, within="body"):
    button(page, name, within).click()
    settle(page)


def piece(page, name):
    return button(page, name, ".board")


def fits_the_window(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
