"""Recognising a ruling that a later change to the rules has made wrong."""

import re
from dataclasses import dataclass

from manypaths.catalog.search.words import table
from manypaths.catalog.store import Store
from manypaths.text import unaccented


@dataclass(frozen=True)
class Overturned:
    """The rule that contradicts a ruling, by manypaths' number, and what holds now."""

    rule: str
    now: str


def overturned(store: Store, date: str, text: str) -> Overturned | None:
    """A rulebook from before the change contradicts nothing."""
    for rule, changed, pattern, now in table("overturned.tsv"):
        if date < changed and re.search(pattern, unaccented(text)):
            if changed <= (store.meta().get("rules_date") or changed):
                return Overturned(rule, now)
    return None
