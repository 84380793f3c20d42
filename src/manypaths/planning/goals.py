"""What a search is after."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from manypaths.engine.choices.decisions import Option
from manypaths.engine.state.game_state import State
from manypaths.planning.tree import Node


@mypyc_attr(allow_interpreted_subclasses=True)
class Goal:
    """To win by the end of some turn, with no idea of how. Subclasses know better, or want more."""

    def __init__(self, seat: int, last_turn: int) -> None:
        self.seat = seat
        self.last_turn = last_turn
        self.is_opposed = True  # every choice of the others, and each coin and die, must be met
        self.patience = 0.0  # as for the frontier
        self.effort = 1.0  # what each choice adds to a line's distance

    def is_met(self, g: State) -> bool:
        return g.over and g.winner == self.seat

    def is_too_late(self, g: State) -> bool:
        return g.turn > self.last_turn

    def distance(self, g: State) -> float:
        """How far a position seems from the goal. The nearest are looked at first."""
        return 0.0

    def niche(self, g: State) -> str:
        """Which positions this one is to be compared with."""
        return ""

    def lets_pass(self, g: State) -> bool:
        """Whether its player, who has priority, passes without a thought."""
        return False

    def considers(self, g: State, action: Option) -> bool:
        return True

    def progress(self, g: State) -> str:
        """Whatever matters to the goal that is not in the position."""
        return ""

    def visit(self, g: State, node: Node) -> None:
        """Told of each time that its player has priority."""

    def accepts(self, end: Node) -> bool:
        """Told of a line that meets it. After a no, the search goes on."""
        return True
