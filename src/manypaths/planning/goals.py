"""What a search is after."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from manypaths.engine.choices.decisions import Option
from manypaths.engine.state.game_state import State
from manypaths.engine.turn import legal_actions
from manypaths.planning.tree import Node


@mypyc_attr(allow_interpreted_subclasses=True)
class Goal:
    """To win by the end of some turn, with no idea of how. Subclasses know better, or want more."""

    def __init__(self, seat: int, last_turn: int) -> None:
        self.seat = seat
        self.last_turn = last_turn
        self.is_opposed = True  # every choice of the others, and each coin and die, must be met
        self.patience = [0.0]  # as for the frontier
        self.shares = [1.0]  # of the time, for each lane
        self.effort = 1.0  # what each choice adds to a line's distance

    def is_met(self, g: State) -> bool:
        return g.over and g.winner == self.seat

    def has_not_begun(self, g: State) -> bool:
        """Whether everyone must pass, because the problem is set a little later."""
        return False

    def is_too_late(self, g: State) -> bool:
        return g.turn > self.last_turn

    def distance(self, g: State) -> float:
        """How far a position seems from the goal. The nearest are looked at first."""
        return 0.0

    def niche(self, g: State) -> str:
        """Which positions this one is to be compared with."""
        return ""

    def lane(self, g: State, is_fussy: bool) -> int:
        """Which of `shares` a choice is searched on. A fussy line makes or pays mana by hand."""
        return 0

    def lets_pass(self, g: State) -> bool:
        """Whether its player, who has priority, passes without a thought."""
        return not g.sorcery_timing(self.seat) and not has_options(g)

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


def has_options(g: State) -> bool:
    """Whether the player with priority can do more than pass, or tap for mana with no use."""
    for number in g.index.sources:
        source = g.objects[number]
        if source.controller == g.priority and not source.now.abilities.single:
            if any(ability.cost.actions for ability in source.now.abilities.mana):
                return True
    return len(legal_actions.list_options(g, g.priority)) > 1
