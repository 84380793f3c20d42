"""Playing a copy of a game on for a few turns, with the heuristic bot in every seat."""

from __future__ import annotations

from typing import Final

from manypaths.bots import plays
from manypaths.bots.heuristic import HeuristicBot
from manypaths.bots.table import Table
from manypaths.engine.choices.decisions import PASS, Decision
from manypaths.engine.queries import rules
from manypaths.engine.state.game_state import State
from manypaths.engine.turn import legal_actions, priority
from manypaths.engine.verdict import QUICK

_MOST_ACTIONS: Final = 3000


def play_until(g: State, turn: int) -> None:
    """From a point at which a player has priority, to the first such point in a later turn.

    Options are listed only where the bot might take one, which is most of what makes this fast.
    """
    bot = HeuristicBot()
    running = _play(g, turn)
    try:
        decision: Decision = running.send(None)
        while True:
            decision = running.send(bot.place(Table(g, decision.player), decision))
    except StopIteration:
        return


async def _play(g: State, turn: int) -> None:
    for _ in range(_MOST_ACTIONS):
        if g.over or g.turn >= turn:
            return
        option = PASS
        table = Table(g, g.priority)
        if plays.is_a_moment_to_act(table) and rules.decider(g, g.priority) == g.priority:
            options = legal_actions.list_options(g, g.priority)
            if len(options) > 1:
                option = options[plays.choose(table, options)]
        await priority.act(g, option, QUICK)
