"""The tree that a search grows. Each node is a choice, and a win is proved from the leaves up."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from manypaths.engine.choices.answers import PRIORITY, Answer
from manypaths.engine.choices.decisions import Option
from manypaths.engine.turn.shortcuts import Moment

NO_PICKS: Final[list[int]] = []
_LONGEST_ROUND: Final = 6  # actions


@mypyc_attr(acyclic=True)
class Choice:
    """One way on from a node: an action, or the places of the items that answer a question."""

    def __init__(self, action: Option | None, picks: list[int] = NO_PICKS) -> None:
        self.action = action
        self.picks = picks
        self.is_fussy = False  # as for a node
        self.name = ""  # the same for this answer in other positions, if experience is kept of it


class Node:
    """A point at which a player chooses, or at which a line ends.

    `edge` holds the choices that lead here from the parent: the parent's own, and then those that
    had no alternative. `answers` say the same in a form that fits other positions.
    """

    def __init__(self, parent: Node | None, edge: list[Choice], answers: list[Answer]) -> None:
        self.parent = parent
        self.edge = edge
        self.answers = answers
        self.kind = ""  # "priority", or that of a question; empty where a line ends
        self.is_own = True  # one winning choice is enough; otherwise every choice must win
        self.untried: list[Choice] | None = None  # the next is last; None until they are listed
        self.first_action: Option | None = None  # taken by the walk that left this node
        self.is_keyed = False  # its position has been looked up among those seen
        self.is_whole = True  # no choice was left off that list
        self.effort: float = parent.effort if parent else 0.0  # for the choices that lead here
        self.delay = 0.0  # how much less promising it is to choose anew here than to go on
        self.distance = 0.0  # from the goal, where the walk that left it ended
        self.niche = ""  # of that same position
        self.lane = 0
        self.is_fussy: bool = parent.is_fussy if parent else False  # mana was made or paid by hand
        self.is_proving: bool = parent.is_proving if parent else False  # a reply has been beaten
        self.is_lucky: bool = parent.is_lucky if parent else False  # something was shuffled
        self.moment: Moment | None = None  # kept for goals that look for loops
        self.is_won = False
        self.best: Node | None = None  # the child that the winning line goes through
        self.twins: list[Node] = []  # the same position, reached in other ways

    def last_priority(self) -> Node:
        node = self
        while node.kind != PRIORITY and node.parent is not None:
            node = node.parent
        return node

    def descends_from(self, other: Node) -> bool:
        node = self.parent
        while node is not None and node is not other:
            node = node.parent
        return node is not None

    def is_settled(self) -> bool:
        """Whether it is won, or lies on a way that no longer needs trying."""
        node: Node | None = self
        while node is not None and not node.is_won:
            node = node.parent
        return node is not None

    def repeated_line(self) -> list[Answer]:
        """The last few actions with their answers, if the same ones came just before them."""
        line = self.line_to()
        places = [place for place, answer in enumerate(line) if answer.is_action()]
        actions = [line[place].options[0].label() for place in places[-2 * _LONGEST_ROUND :]]
        for length in range(1, len(actions) // 2 + 1):
            if actions[-length:] == actions[-2 * length : -length]:
                return line[places[-length] :]
        return []

    def line_to(self, start: Node | None = None) -> list[Answer]:
        """The answers that lead here from the root, or from another ancestor."""
        edges: list[list[Answer]] = []
        node: Node | None = self
        while node is not None and node is not start:
            edges.append(node.answers)
            node = node.parent
        return [answer for edge in edges[::-1] for answer in edge]

    def winning_line(self) -> list[Answer]:
        """From here on, with the first of the others' replies at each point."""
        line: list[Answer] = []
        node = self
        while node.best is not None:
            if node.best.parent is node:
                line += node.best.answers
            node = node.best
        return line
