"""A best-first search for a line that meets a goal, whatever the other players do.

The others are first taken to make their likeliest reply. Only once that has been beaten is the next
one tried, and the line that beat the last is tried against it before any other. A reply that holds
becomes the likeliest. A position that is reached twice is searched once.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from manypaths.engine.choices.answers import PRIORITY, Answer
from manypaths.engine.choices.decisions import PASS
from manypaths.engine.errors import BoundError, IllegalAction
from manypaths.engine.queries import position_key
from manypaths.engine.state.game_state import State
from manypaths.engine.state.rng import seeded
from manypaths.engine.turn.following import Follower
from manypaths.engine.turn.shortcuts import MAX_GROWTH
from manypaths.model import terms
from manypaths.planning import walking
from manypaths.planning.experience import Experience
from manypaths.planning.frontier import Frontier
from manypaths.planning.goals import Goal
from manypaths.planning.replies import Combat, Replies
from manypaths.planning.tree import Choice, Node
from manypaths.planning.walking import Walk

MAX_WALKS: Final = 500_000  # each leaves a few kilobytes behind
_MOST_AT_ONCE: Final = 32  # ways of taking one action, before the rest are left to wait their turn
_MARGIN: Final = 0.2  # of distance, within which answers seem as good as each other
_MOST_KEPT: Final = 1000  # positions; any other is played to again
OTHER_SHUFFLES: Final = 5
_MOST_REPETITIONS: Final = 3  # times that one series of actions is tried over and over,
_ROUNDS: Final = 50  # and for how many rounds
_MAINS: Final = (terms.MAIN1, terms.MAIN2)
_HALF_PROVED: Final = 2.0  # taken off the distance of a line that has beaten another reply
_DEAD_END: Final = 2.0  # added to the distance of where a line fails
_LEAST_TO_MEND: Final = 60  # walks, beyond as many as the proof has taken so far
_MOST_TO_MEND: Final = 2000


class _Repair:
    """A search of only what can follow a reply that has held, until so many walks are made."""

    def __init__(self, held: Node, goal: Goal, until: int) -> None:
        self.held = held
        self.frontier = Frontier(goal.patience, goal.shares)
        self.until = until


class Search:
    """From a position in which someone has priority. It is left as it is.

    Call `step` until it says to stop, or for as long as there is time; or call `run`.
    """

    def __init__(self, g: State, goal: Goal) -> None:
        self.start = g.fork()
        self.start.hands_on = 0
        self.goal = goal
        self.root = Node(None, [], [])
        self.frontier = Frontier(goal.patience, goal.shares)
        self.experience = Experience()
        self.replies = Replies()
        self.seen: dict[int, Node] = {}  # by the hash of a position's key
        self.kept: dict[Node, State] = {}
        self.unmet: list[tuple[Node, list[Answer]]] = []  # replies to try next, each with a hint
        self.repairs: list[_Repair] = []  # each within the one before
        self.proof_began = 0  # after how many walks
        self.repetitions: dict[str, int] = {}
        self.walks = 0
        self.replies_met = 0
        self.is_exhausted = False
        self.is_whole = True  # no choice has been left out, and no bound reached
        self.nearest: Node = self.root  # the position at rest that seems nearest to the goal
        self.least_distance = float("inf")
        self._leave_for_later(self._walk(self.root, None, []))

    def is_won(self) -> bool:
        return self.root.is_won

    def is_proving(self) -> bool:
        """Whether a line has beaten one reply, and is being tried against others."""
        return len(self.unmet) > 0 or len(self.repairs) > 0

    def line(self) -> list[Answer]:
        """The line that wins; until there is one, the way to the most promising position."""
        return self.root.winning_line() if self.root.is_won else self.nearest.line_to()

    def run(self, has_time: Callable[[], bool]) -> None:
        while has_time() and self.step():
            pass

    def follow(self, line: list[Answer]) -> None:
        """Try a line of the player's that was found in some other way."""
        self.proof_began = self.walks
        self._leave_for_later(self._walk(self.root, None, line))

    def reseeded(self, seed: int) -> State:
        """A copy of the start, in which shuffles will come out otherwise."""
        g = self.start.fork()
        g.rng = seeded(seed, 3)
        return g

    def pause(self) -> None:
        """Free the positions that are kept only to save playing to them again."""
        self.kept = {}

    def step(self) -> bool:
        """Look at one node, and say whether there is more to do."""
        if self.root.is_won or self.walks >= MAX_WALKS:
            return False
        if self.unmet:
            self._meet_next_reply(*self.unmet.pop())
        elif self.repairs:
            repair = self.repairs[-1]
            is_over = self.walks >= repair.until or repair.held.is_settled()
            if is_over or not self._expand_next(repair.frontier):
                self.repairs.remove(repair)
        else:
            self.proof_began = self.walks
            self.is_exhausted = not self._expand_next(self.frontier)
        return not self.is_exhausted and not self.root.is_won

    def _expand_next(self, frontier: Frontier) -> bool:
        """Say whether there was a node to take."""
        chosen = frontier.take()
        if chosen is not None and not chosen.is_settled():
            walks = self.walks
            self._expand(chosen)
            frontier.charge(self.walks - walks)
        return chosen is not None

    def _add(self, node: Node, rank: float) -> None:
        self.frontier.add(node, rank)
        if self.repairs:
            self.repairs[-1].frontier.add(node, rank)

    def _expand(self, node: Node) -> None:
        if node.untried is None:
            g = self._position(node)
            if not node.is_keyed and self._is_twin(node, g):
                node.untried = []
                return
            actions = walking.actions(g, self.goal)[::-1]
            node.untried = [Choice(action) for action in actions if action != node.first_action]
            self._try_repeating(node)
        while node.untried and not node.is_won:
            choice = node.untried.pop()
            self._try(node, choice)
            if choice.name and node.untried:
                self._leave_for_later([node])
                return

    def _try(self, node: Node, choice: Choice) -> None:
        """Make a choice, with each answer to its questions that seems as good as the first."""
        waiting = self._walk(node, choice, [])
        tries = 0
        while waiting:
            question = waiting.pop(0)
            while tries < _MOST_AT_ONCE and self._is_worth_trying(question):
                assert question.untried
                tries += 1
                waiting += self._walk(question, question.untried.pop(), [])
            self._leave_for_later([question])

    def _rank(self, question: Node) -> float:
        """The distance that its next answer is expected to lead to."""
        assert question.untried
        expected = self.experience.expected(question.untried[-1])
        return question.last_priority().distance + expected

    def _is_worth_trying(self, question: Node) -> bool:
        if not question.untried or question.is_won:
            return False
        return self._rank(question) <= question.distance + _MARGIN

    def _try_repeating(self, node: Node) -> None:
        """What has been done twice running may be worth doing for as long as it can be."""
        repeated = node.repeated_line()
        name = " ".join([answer.options[0].label() for answer in repeated if answer.is_action()])
        if name and self.repetitions.get(name, 0) < _MOST_REPETITIONS:
            self.repetitions[name] = self.repetitions.get(name, 0) + 1
            self._leave_for_later(self._walk(node, None, repeated * _ROUNDS))

    def _meet_next_reply(self, node: Node, hint: list[Answer]) -> None:
        assert node.untried
        before = node.last_priority()
        g = self._position(before)
        if before is not node or node.is_keyed or not self._is_twin(node, g):
            self._leave_for_later(self._walk(node, node.untried.pop(), hint))

    def _leave_for_later(self, questions: list[Node]) -> None:
        for question in [question for question in questions if question.untried]:
            self._add(question, max(question.distance, self._rank(question)) + question.effort)

    def _is_twin(self, node: Node, g: State) -> bool:
        """Whether a position has been reached before. If so, its node wins when that one does."""
        node.is_keyed = True
        first = self.seen.setdefault(hash(position_key.key_of(g) + self.goal.progress(g)), node)
        if first is node:
            return False
        if first.is_won or self._is_stalling(node, first):
            node.best = node.best or first
            self._prove(node)
        else:
            first.twins.append(node)
        return True

    def _is_stalling(self, node: Node, first: Node) -> bool:
        """Whether opponents have come back to a position by themselves, and so gained nothing."""
        if node.is_own or not node.descends_from(first):
            return False
        actors = [answer.seat for answer in node.line_to(first) if answer.is_action()]
        return self.goal.seat not in actors

    def _position(self, node: Node) -> State:
        """At a node where someone has priority. Do not change it."""
        if node not in self.kept:
            start, known = self._way_to(node)
            g = start.fork()
            Walk(g, self.goal, self.experience, self.replies, node, known, []).replay()
            g.director = None
            if len(self.kept) >= _MOST_KEPT:
                self.pause()
            self.kept[node] = g
        return self.kept[node]

    def _way_to(self, node: Node) -> tuple[State, list[Choice]]:
        edges: list[list[Choice]] = []
        while node.parent is not None and node not in self.kept:
            edges.append(node.edge)
            node = node.parent
        known = [choice for edge in edges[::-1] for choice in edge]
        return self.kept.get(node, self.start), known

    def _walk(self, node: Node, choice: Choice | None, hint: list[Answer]) -> list[Node]:
        """Give back the questions on the way that are worth answering otherwise at once."""
        self.walks += 1
        start, known = self._way_to(node) if choice else (self._position(node), [])
        g, goal = start.fork(), self.goal
        walk = Walk(
            g, goal, self.experience, self.replies, node, [*known, choice] if choice else [], hint
        )
        try:
            ending = walk.go_on() if walk.replay() else "reversed"
        except IllegalAction:
            ending = "stopped"
        except BoundError:
            ending, self.is_whole = "stopped", False
        g.director = None
        if len(g.battlefield) > len(self.start.battlefield) + MAX_GROWTH:
            ending, self.is_whole = "stopped", False
        if ending == "reversed" and g.priority != goal.seat:
            self._prove(walk.new_node("", True))  # that reply can't be made
        elif goal.is_met(g):
            end = walk.new_node("", True)
            if self._needs_no_luck(end) and goal.accepts(end):
                self._prove(end)
        elif ending != "at rest":
            walk.new_node("", True)  # for what is learned of the last choice
        is_open = ending == "at rest" and not self._is_twin(walk.node, g)
        if not node.is_own and not walk.node.is_won:
            self._expect(walk.made[0], walk.combat)
            allowed = min(_LEAST_TO_MEND + self.walks - self.proof_began, _MOST_TO_MEND)
            self.repairs.append(_Repair(walk.made[0], goal, self.walks + allowed))
        return self._queue(walk, node.last_priority().distance, is_open)

    def _expect(self, after: Node, combat: Combat | None) -> None:
        """The reply that leads to a node has held, so from now on it is the first to be tried."""
        assert after.parent is not None
        before = after.parent.last_priority()
        reply = after.answers[:1] if before is after.parent else after.line_to(before)
        if before is not after.parent:
            reply = [answer for answer in reply if answer.kind != PRIORITY or answer.is_action()]
        self.replies.learn([answer for answer in reply if answer.seat != self.goal.seat], combat)

    def _queue(self, walk: Walk, before: float, is_open: bool) -> list[Node]:
        """The choices on a walk are as promising as where it led."""
        distance, niche = self.goal.distance(walk.g), self.goal.niche(walk.g)
        if is_open and distance + walk.node.effort < self.least_distance:
            self.nearest, self.least_distance = walk.node, distance + walk.node.effort
        if walk.node.is_proving:
            distance, niche = distance - _HALF_PROVED, f"proving {niche}"
        questions: list[Node] = []
        for node in walk.made:
            self.is_whole &= node.is_whole
            node.distance, node.niche = distance, niche
            if node.edge and node.edge[0].name:
                self.experience.learn(node.edge[0], distance - before)
            if not node.is_own or not node.kind or node.is_won or (node.is_keyed and not is_open):
                continue
            if node.kind == PRIORITY or node.delay:
                rank = distance + node.effort + node.delay + (0.0 if is_open else _DEAD_END)
                self._add(node, rank)
            else:
                questions.append(node)
        return questions

    def _needs_no_luck(self, end: Node) -> bool:
        """A line in which something is shuffled must work with some other shuffles too."""
        for seed in range(OTHER_SHUFFLES if end.is_lucky else 0):
            g = self.reseeded(seed)
            try:
                Follower(g, end.line_to()).play(self.goal.seat)
            except BoundError:
                return False
            if not self.goal.is_met(g):
                return False
        return True

    def _prove(self, first: Node) -> None:
        proved = [first]
        while proved:
            node = proved.pop()
            if node.is_won:
                continue
            node.is_won = True
            for twin in node.twins:
                twin.best = twin.best or node
                proved.append(twin)
            parent = node.parent
            if parent is None or parent.is_won:
                continue
            if parent.best is None or (not parent.is_own and node.edge[0].action is PASS):
                parent.best = node
            if parent.is_own or (not parent.untried and parent.is_whole):
                proved.append(parent)
            elif parent.untried:
                self.replies_met += 1
                self.unmet.append((parent, self._hint(node)))

    def _hint(self, won: Node) -> list[Answer]:
        """How the last reply was beaten, without the passes that may now come at other times."""
        return [
            answer
            for answer in won.answers + won.winning_line()
            if answer.seat == self.goal.seat
            and (answer.kind != PRIORITY or answer.is_action() or answer.prompt.endswith(_MAINS))
        ]
