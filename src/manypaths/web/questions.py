"""The work of `ask`, `combo` and `solve`. It is done in a worker, and takes no path."""

import math
import time
from collections.abc import Callable
from typing import Any

from manypaths.catalog.search.card_query import has_card_syntax
from manypaths.catalog.search.mentions import mentions_in
from manypaths.catalog.store import Store
from manypaths.explain.asking import answers
from manypaths.planning.combos import finding
from manypaths.planning.puzzles.solving import solve_text
from manypaths.process_pool import is_cancelled, report
from manypaths.web.decklists import DeckText, read_deck


def cards_in(query: str) -> dict[str, Any]:
    """A query is a question if it says more than one card's name, or ends as a question does."""
    store = Store()
    if not store.has_cards() or has_card_syntax(query) or store.find(query):
        return {"cards": [], "is_question": False}
    mentions = mentions_in(store, query)
    cards = list(dict.fromkeys(mention.card for mention in mentions.cards))
    is_one_name = any(query[mention.start : mention.end] == query for mention in mentions.cards)
    return {"cards": cards, "is_question": query.endswith("?") or bool(cards and not is_one_name)}


def ask(question: str) -> dict[str, Any]:
    return answers.ask(question).to_json()


def combo(cards: list[str], given: DeckText | None, seconds: int) -> dict[str, Any]:
    deck = None if given is None else read_deck(given)
    return finding.combo(cards, seconds, deck=deck, clock=_job_clock(seconds)).to_json()


def solve(
    text: str, name: str, seconds: int, player: str | None, turns: int | None
) -> dict[str, Any]:
    clock = _job_clock(seconds)
    return solve_text(text, name, seconds, player=player, turns=turns, clock=clock).to_json()


def _job_clock(seconds: int) -> Callable[[], float]:
    """It reports each second as progress, and runs out when the job is cancelled."""
    began, reported = time.monotonic(), -1

    def clock() -> float:
        nonlocal reported
        elapsed = time.monotonic() - began
        if int(elapsed) > reported:
            reported = int(elapsed)
            report({"done": min(reported, seconds), "total": seconds})
        return math.inf if is_cancelled() else elapsed

    return clock
