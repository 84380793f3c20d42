"""Numbered games between the same decks and bots. Each depends only on the seed and its number."""

import json
import random
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, redirect_stdout, suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from manypaths.catalog.pool import face_of_any_card
from manypaths.engine import driver
from manypaths.engine.choices.decisions import Option
from manypaths.engine.state.game_state import State
from manypaths.engine.turn import pregame
from manypaths.game import saving
from manypaths.lab import bot_loading
from manypaths.lab.bot_loading import BotSpec
from manypaths.lab.packed_decks import PackedDeck
from manypaths.lab.playout import Playout
from manypaths.lab.results import MAX_KEPT_ERRORS, Record, SimResult
from manypaths.model.card import Card

Cancel = Callable[[], bool]


def game_seed(seed: int, number: int) -> int:
    """The seed of one game of a run; its first player is `number` modulo the players."""
    return (seed << 32) + number


@dataclass
class Match:
    """`keep` holds the numbers of the games to record."""

    decks: list[PackedDeck]
    bots: list[BotSpec]
    seed: int
    max_turns: int
    keep: frozenset[int] = field(default_factory=frozenset)
    brawl: bool = False

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "_cards"}

    @cached_property
    def _cards(self) -> list[list[list[Card]]]:
        sections = ("main", "commander", "sideboard")
        return [[deck.cards(getattr(deck, section)) for deck in self.decks] for section in sections]

    @cached_property
    def _names(self) -> list[str]:
        names = [deck.name for deck in self.decks]
        return [
            f"{name} ({at + 1})" if names.count(name) > 1 else name for at, name in enumerate(names)
        ]

    def empty_result(self) -> SimResult:
        names, bots = (
            [deck.name for deck in self.decks],
            [bot_loading.name_of(bot) for bot in self.bots],
        )
        return SimResult([0] * len(names), decks=names, bots=bots)

    def _opening(self, number: int) -> State:
        seed, first = game_seed(self.seed, number), number % len(self.decks)
        decks, commanders, sideboards = self._cards
        g = pregame.new_game(self._names, decks, commanders, seed, first, sideboards, self.brawl)
        g.lookup = face_of_any_card
        g.turn_limit = self.max_turns
        return g

    def play(self, numbers: range, cancel: Cancel | None = None) -> tuple[SimResult, list[Any]]:
        """The totals, and for each game that was finished whether seat 0 won; None for an error."""
        result = self.empty_result()
        outcomes: list[bool | None] = []
        with ExitStack() as guards:
            guards.enter_context(suppress(bot_loading.Cancelled))
            if not all(map(bot_loading.is_built_in, self.bots)):
                guards.enter_context(redirect_stdout(sys.stderr))
                guards.callback(random.setstate, random.getstate())
            assert self._cards  # compiling them is not timed
            for number in numbers:
                if cancel is not None and cancel():
                    break
                began = time.process_time()
                outcomes.append(self._play_one(number, result, cancel))
                result.games += 1
                result.cpu_seconds += time.process_time() - began
        return result, outcomes

    def _play_one(self, number: int, result: SimResult, cancel: Cancel | None) -> bool | None:
        game = Playout()
        try:
            seats = bot_loading.seats_for(self.bots, game_seed(self.seed, number), cancel)
            end = game.run(self._opening(number), seats)
        except (Exception, SystemExit) as error:  # one broken game must not lose the others
            why = f"{type(error).__name__}: {error}"
            if game.thinking >= 0:
                name = bot_loading.name_of(self.bots[game.thinking])
                why = f"the bot {name} in seat {game.thinking + 1}: {bot_loading.describe(error)}"
            result.error_reports.append(f"game {number}: {why}")
            if len(result.error_reports) <= MAX_KEPT_ERRORS:
                answers = [answer.key() for answer in game.answers]
                result.records.append(Record(number, answers, why, game.thinking < 0))
            return None
        if number in self.keep:
            result.records.append(Record(number, [answer.key() for answer in game.answers]))
        first = number % len(self.decks)
        result.seats[first].firsts += 1
        if game.capped:
            result.capped += 1
        elif game.winner < 0:
            result.draws += 1
        else:
            result.wins[game.winner] += 1
            result.seats[first].first_wins += game.winner == first
        result.turns += game.turns
        result.lengths[game.turns] += 1
        result.decisions += game.decisions
        result.plays += game.plays
        drawn, used = game.drawn(end), game.used(end)
        for seat, totals in enumerate(result.seats):
            totals.count(game.openings[seat], drawn[seat], used[seat], seat == game.winner)
        return game.winner == 0 and not game.capped

    def saved(self, record: Record) -> str:
        """A recorded game as a saved game. One that met an error resumes just before it, and its
        story goes on up to the error."""
        answers = [Option(*key) for key in record.answers]
        failing = [answers.pop()] if record.last_failed and answers else []
        running = driver.start(self._opening(record.number))
        running.replay(answers)
        if not record.error:
            return saving.dumps(running)
        data = json.loads(saving.dumps(running))
        with suppress(Exception):  # the error again; what led up to it is wanted
            running.replay(failing)
        g = running.state
        g.note("error", "", "The game stopped with an error: {detail}", detail=record.error)
        data["trace"] += map(saving.note_to_json, g.trace[len(data["trace"]) :])
        data["error"] = {"message": record.error, "answer": [answer.key() for answer in failing]}
        return json.dumps(data, separators=(",", ":"))
