"""The goal of any loop or win, against opponents who do nothing."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices.answers import Answer
from manypaths.engine.choices.decisions import Option
from manypaths.engine.state.game_state import State
from manypaths.engine.turn import stock
from manypaths.engine.turn.shortcuts import Loop, Moment
from manypaths.engine.turn.stock import Change
from manypaths.model import terms
from manypaths.model.types import LAND
from manypaths.planning.goals import Goal
from manypaths.planning.tree import Node

_LAST_TURN: Final = 4  # which leaves room for a round of extra turns, after waiting for one
_MOST_BACK: Final = 12  # earlier moments of the same stage that one is compared with
_MOST_TRIALS: Final = 3  # of loops that end at one moment
_CARD_TO_PLAY: Final = 1.0


class Find:
    """A line that wins; or with a `loop`, one that leads up to its first round."""

    def __init__(self, line: list[Answer], loop: Loop | None) -> None:
        self.line = line
        self.loop = loop


class LoopOrWin(Goal):
    """A win may wait for the player's next turn to begin. What is found gathers in `finds`."""

    def __init__(self, seat: int) -> None:
        super().__init__(seat, _LAST_TURN)
        self.is_opposed = False
        self.finds: list[Find] = []
        self.tried: set[int] = set()

    def is_too_late(self, g: State) -> bool:
        if g.turn > _LAST_TURN:
            return True
        is_combat = g.active == self.seat and g.step == terms.BEGIN_COMBAT
        return is_combat and self._has_waited(g) and not g.extra_turns

    def _has_waited(self, g: State) -> bool:
        return any(player.turns for player in g.players if player.id != self.seat)

    def lets_pass(self, g: State) -> bool:
        return not g.stack and not g.sorcery_timing(self.seat)

    def distance(self, g: State) -> float:
        hand = g.players[self.seat].hand
        return g.turn + _CARD_TO_PLAY * len([card for card in hand if not card.is_type(LAND)])

    def considers(self, g: State, action: Option) -> bool:
        """Plain lands are left to pay for things, and once others have had a turn it only waits."""
        if action.verb == "pass":
            return True
        if self._has_waited(g):
            return False
        obj = g.objects[action.subject]
        is_plain = obj.now.types == LAND and obj.now.abilities.single != 0
        return not (is_plain and action.verb == "make mana")

    def progress(self, g: State) -> str:
        return str(stock.count_events(g))

    def accepts(self, end: Node) -> bool:
        self.finds.append(Find(end.line_to(), None))
        return False

    def visit(self, g: State, node: Node) -> None:
        if self.lets_pass(g):
            return
        now = node.moment = Moment(g, 0)
        earlier, compared, trials = node.parent, 0, 0
        while earlier is not None and compared < _MOST_BACK and trials < _MOST_TRIALS:
            then = earlier.moment
            if then is not None and then.is_like(now):
                compared += 1
                change = now.stock.since(then.stock)
                if self._is_promising(change, trials):
                    trials += 1
                    loop = Loop(self.seat, now.stage, node.line_to(earlier), then.objects)
                    if self._is_new(loop, change) and loop.goes_on(g):
                        self.finds.append(Find(earlier.line_to(), loop))
                        return
            earlier = earlier.parent

    def _is_promising(self, change: Change, trials: int) -> bool:
        """Most rounds that spend mana just run out of it, so only the shortest is tried."""
        if change.runs_out(self.seat):
            return False
        return len(change.gains(self.seat)) > 0 and not (trials and change.spends_mana())

    def _is_new(self, loop: Loop, change: Change) -> bool:
        said = [option.label() for answer in loop.line for option in answer.options]
        trial = hash(f"{said} {sorted(change.amounts.items())}")
        is_new = trial not in self.tried
        self.tried.add(trial)
        return is_new
