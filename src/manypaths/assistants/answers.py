"""What the tools do. These functions run in a worker, and none takes a path."""

from typing import Any

import manypaths
from manypaths.decks.deck import Deck
from manypaths.scenarios.judging import judge_text
from manypaths.web import lookups
from manypaths.web.errors import Problem


def search(query: str, scope: str, limit: int) -> dict[str, Any]:
    found = lookups.find(query, scope, limit)
    if found is None:
        raise Problem(422, "that search needs an index, which `manypaths coverage` builds")
    return found


def ask(question: str) -> dict[str, Any]:
    return manypaths.ask(question).to_json()


def judge(scenario: str, every_path: bool) -> dict[str, Any]:
    return {"scenarios": [result.to_json() for result in judge_text(scenario, paths=every_path)]}


def combo(cards: list[str], decklist: str, seconds: float) -> dict[str, Any]:
    deck = Deck.parse(decklist) if decklist else None
    return manypaths.combo(cards, seconds, deck=deck).to_json()
