"""A Magic: The Gathering rules engine that reads Oracle text and cites the rules.

Each name here is imported when it is first used, so `import manypaths` costs next to nothing.
"""

import importlib
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from manypaths.bots.heuristic import HeuristicBot as HeuristicBot
    from manypaths.bots.planner import PlannerBot as PlannerBot
    from manypaths.bots.random_bot import RandomBot as RandomBot
    from manypaths.bots.search import SearchBot as SearchBot
    from manypaths.decks.deck import Deck as Deck
    from manypaths.engine.choices.decisions import Decision as Decision
    from manypaths.engine.choices.decisions import Option as Option
    from manypaths.engine.errors import EngineError as EngineError
    from manypaths.engine.errors import IllegalAction as IllegalAction
    from manypaths.errors import BadInput as BadInput
    from manypaths.errors import ManypathsError as ManypathsError
    from manypaths.errors import MissingData as MissingData
    from manypaths.errors import UnknownCard as UnknownCard
    from manypaths.errors import UnsupportedCard as UnsupportedCard
    from manypaths.explain.asking.answers import ask as ask
    from manypaths.explain.card_page import card as card
    from manypaths.game.game import Game as Game
    from manypaths.game.judging import judge as judge
    from manypaths.game.view import View as View
    from manypaths.lab.bot_loading import make_bot as make_bot
    from manypaths.lab.goldfish import goldfish as goldfish
    from manypaths.lab.mana import analyse_mana as analyse_mana
    from manypaths.lab.simulation import simulate as simulate
    from manypaths.lab.simulation import study as study
    from manypaths.planning.combos.finding import combo as combo
    from manypaths.planning.puzzles.solving import solve as solve

_HOMES = {
    "bots.heuristic": "HeuristicBot",
    "bots.planner": "PlannerBot",
    "bots.random_bot": "RandomBot",
    "bots.search": "SearchBot",
    "decks.deck": "Deck",
    "engine.choices.decisions": "Decision Option",
    "engine.errors": "EngineError IllegalAction",
    "errors": "BadInput ManypathsError MissingData UnknownCard UnsupportedCard",
    "explain.asking.answers": "ask",
    "explain.card_page": "card",
    "game.game": "Game",
    "game.view": "View",
    "lab.goldfish": "goldfish",
    "lab.mana": "analyse_mana",
    "lab.bot_loading": "make_bot",
    "lab.simulation": "simulate study",
    "planning.combos.finding": "combo",
    "planning.puzzles.solving": "solve",
    "game.judging": "judge",
}
_MODULES = {name: module for module, names in _HOMES.items() for name in names.split()}
__all__ = sorted(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'manypaths' has no attribute {name!r}")
    value = globals()[name] = getattr(importlib.import_module(f"manypaths.{_MODULES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
