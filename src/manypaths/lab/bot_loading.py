"""Bots by name: the built-in ones, `search:PLAYOUTS` and `module:Class`."""

import importlib
import importlib.util
import inspect
import os
import random
import re
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, Protocol

from manypaths.bots.heuristic import HeuristicBot
from manypaths.bots.planner import PlannerBot
from manypaths.bots.random_bot import RandomBot
from manypaths.bots.search import PLAYOUTS, SearchBot
from manypaths.engine.choices.decisions import Decision, Option
from manypaths.engine.choices.questions import OpenQuestion
from manypaths.engine.driver import Driver
from manypaths.errors import BadInput
from manypaths.game.game import Game
from manypaths.game.view import View
from manypaths.lab.playout import RandomSeat, Seat

BUILT_IN = ("planner", "heuristic", "search", "random")
DEFAULT = "planner"


class Bot(Protocol):
    def choose(self, view: View, decision: Decision) -> Option: ...


# A name, or something that makes a bot when it is called, such as its class.
BotSpec = str | Callable[..., Any]


class Cancelled(BaseException):
    """The run was stopped in the middle of a game."""


def is_built_in(spec: BotSpec) -> bool:
    """Whether it names one of ours. Any other name runs the code that it names."""
    return isinstance(spec, str) and (spec in BUILT_IN or spec.startswith("search:"))


def name_of(spec: BotSpec) -> str:
    return spec if isinstance(spec, str) else getattr(spec, "__name__", type(spec).__name__)


def make_bot(spec: BotSpec, seed: int = 0) -> Bot:
    """A new bot. A user's class is given the seed if it has a parameter of that name."""
    if spec == "random":
        return RandomBot(seed)
    if spec == "heuristic":
        return HeuristicBot()
    if spec == "planner":
        return PlannerBot(seed)
    if isinstance(spec, str) and is_built_in(spec):
        return SearchBot(seed, _budget(spec))
    maker = load(spec) if isinstance(spec, str) else spec
    try:
        takes_seed = "seed" in inspect.signature(maker).parameters
    except (TypeError, ValueError):
        takes_seed = maker in (RandomBot, PlannerBot, SearchBot)
    try:
        bot: Bot = maker(seed=seed) if takes_seed else maker()
    except Exception as error:
        raise BadInput(f"the bot {name_of(spec)} could not be made: {describe(error)}") from None
    if not callable(getattr(bot, "choose", None)):
        raise BadInput(f"the bot {name_of(spec)} has no method choose(view, decision)")
    return bot


def _budget(spec: str) -> int:
    if spec == "search":
        return PLAYOUTS
    if not re.fullmatch(r"search:[1-9][0-9]{0,6}", spec):
        raise BadInput(f"in {spec!r}, the budget must be a number of playouts, as in search:200")
    return int(spec.removeprefix("search:"))


def load(spec: str) -> Callable[..., Any]:
    """What `module:Class` or `file.py:Class` names. The current folder is searched last."""
    where, _, name = spec.rpartition(":")
    if not where or not name:
        known = ", ".join(BUILT_IN)
        raise BadInput(f"there is no bot {spec!r}; the bots are {known}, or yours as module:Class")
    folder = os.getcwd()
    if where.endswith(".py"):
        if not Path(where).is_file():
            raise BadInput(f"the bot {spec}: there is no file {where}")
        folder, where = str(Path(where).resolve().parent), Path(where).stem
    if folder not in sys.path:
        sys.path.append(folder)
    try:
        with redirect_stdout(sys.stderr):
            module = importlib.import_module(where)
    except (Exception, SystemExit) as error:
        raise BadInput(f"the bot {spec} could not be imported: {describe(error)}") from None
    maker: Callable[..., Any] | None = getattr(module, name, None)
    if not callable(maker):
        origin = getattr(module, "__file__", where)
        raise BadInput(f"the bot {spec}: {origin} has no class named {name!r}")
    return maker


def describe(error: BaseException) -> str:
    """An exception, with the last line of someone else's code that it passed through."""
    ours = str(Path(__file__).parent.parent)
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith((ours, "<", os.path.dirname(importlib.__file__)))
        if os.path.isabs(frame.filename)
    ]
    place = f" ({frames[-1].filename}:{frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{place}"


def for_each_seat(bots: BotSpec | Sequence[BotSpec], seats: int) -> list[BotSpec]:
    """One for each seat, each known to work."""
    if not isinstance(bots, str | Sequence) and not callable(bots):
        raise BadInput("give a bot's name or its class, since each game gets a new bot")
    specs = [bots] if isinstance(bots, str) or callable(bots) else list(bots)
    if len(specs) not in (1, seats):
        raise BadInput(f"give --bot once, or once for each of the {seats} seats")
    with redirect_stdout(sys.stderr):
        for spec in specs:
            make_bot(spec)
    return specs * (seats // len(specs))


class Thinker(Seat):
    """A built-in bot that tries its plays in copies of the game."""

    def __init__(self, bot: PlannerBot, cancel: Callable[[], bool] | None) -> None:
        super().__init__()
        self.bot = bot
        self.cancel = cancel
        self.copies = True
        self.turn = 0  # in which it last looked whether the run was stopped

    def place(self, running: Driver, decision: Decision) -> int:
        if running.state.turn != self.turn:
            self.turn = running.state.turn
            if self.cancel is not None and self.cancel():
                raise Cancelled
        return self.bot.place(running, decision)


class _Guest(Seat):
    """A bot that plays through the public API. It can be slow, so it is watched."""

    def __init__(self, bot: Bot, cancel: Callable[[], bool] | None) -> None:
        super().__init__()
        self.bot = bot
        self.cancel = cancel
        self.copies = True
        self.reads_trace = True

    def place(self, running: Driver, decision: Decision) -> int:
        if self.cancel is not None and self.cancel():
            raise Cancelled
        options = decision.options.copy()
        answer = self.bot.choose(View(running, decision.player, Game._around), decision)
        decision.options[:] = options  # the bot may have sorted or shuffled them
        question = decision.question
        if isinstance(question, OpenQuestion) and isinstance(answer, Option):
            place = question.place_for(answer)
            if place >= 0:
                return place
        if not isinstance(answer, Option) or answer not in options:
            raise BadInput(f"it answered {answer!r}, which is not among {options}")
        return options.index(answer)


def seats_for(
    specs: Sequence[BotSpec], seed: int, cancel: Callable[[], bool] | None = None
) -> list[Seat]:
    """New bots for one game. The random seats share one generator."""
    shared = RandomSeat(seed)
    seats: list[Seat] = []
    for seat, spec in enumerate(specs):
        if spec == "random":
            seats.append(shared)
            continue
        if not is_built_in(spec):
            random.seed(seed)  # so that a bot that uses this module repeats its games too
        bot = make_bot(spec, seed + (seat << 24))
        if is_built_in(spec) and isinstance(bot, PlannerBot):
            seats.append(Thinker(bot, cancel))
        else:
            seats.append(_Guest(bot, cancel))
    return seats
