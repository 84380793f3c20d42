"""Using the table as a player does."""

import re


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
