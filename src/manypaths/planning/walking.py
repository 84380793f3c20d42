"""One walk through the game: to a node, through one of its choices, and on by the usual ones."""

from __future__ import annotations

from typing import Final, Literal

from manypaths.engine.choices import answers
from manypaths.engine.choices.answers import PRIORITY, Answer
from manypaths.engine.choices.decisions import ONLY_PASS, PASS, Option, Question
from manypaths.engine.errors import IllegalAction
from manypaths.engine.mana.manual_payment import SourceQuestion
from manypaths.engine.state.game_state import State
from manypaths.engine.turn.following import Follower
from manypaths.engine.verdict import Verdict
from manypaths.model import terms
from manypaths.planning import alternatives, replies
from manypaths.planning.experience import Experience
from manypaths.planning.goals import Goal, has_options
from manypaths.planning.replies import Combat, Replies
from manypaths.planning.routine import Routine
from manypaths.planning.tree import Choice, Node

Ending = Literal["at rest", "stopped", "reversed"]
PASSING: Final = Choice(PASS)
_MOST_OWN: Final = 48  # answers to one question
_MOST_ORDERS: Final = 6
_MOST_OF_OTHERS: Final = 720
_MOST_PRIORITIES: Final = 40  # in one walk, beyond those of its hint

# How much less promising it is to respond, or to do without the usual answer, than to go on.
_DELAYS: Final = {
    terms.BLOCKERS: 0.5, terms.FIRST_STRIKE_STEP: 0.5, terms.ATTACKERS: 1.5, terms.END_STEP: 2.0,
    terms.CLEANUP: 6.0, "stack": 1.5, "attack": 1.0, "payment": 1.0,
}  # fmt: skip
_USUAL_DELAY: Final = 3.0


def actions(g: State, goal: Goal) -> list[Option]:
    """What the player with priority might do."""
    if g.priority == goal.seat:
        return [option for option in alternatives.actions(g) if goal.considers(g, option)]
    return replies.possible(g)


def _payments(g: State, question: SourceQuestion, every: list[list[int]]) -> list[Choice]:
    """The one that spares the most types of mana is first. One that spares no other is fussy."""
    spared = [alternatives.mana_spared(g, question, picks) for picks in every]
    order = sorted([(-types.bit_count(), place) for place, types in enumerate(spared)])
    choices: list[Choice] = []
    first_spares = 0
    for _, place in order:
        choice = Choice(None, every[place])
        choice.is_fussy = len(choices) > 0 and spared[place] & ~first_spares == 0
        if choice.is_fussy or question.plan_for(choice.picks) is not None:
            first_spares = first_spares if choices else spared[place]
            choices.append(choice)
    return choices


class Walk(Routine):
    """Makes the `known` choices, which lead through `node`, and then leaves a node at each choice.

    From there on it does as `hint` says, where that fits, and otherwise what is usual.
    """

    def __init__(
        self,
        g: State,
        goal: Goal,
        experience: Experience,
        expected: Replies,
        node: Node,
        known: list[Choice],
        hint: list[Answer],
    ) -> None:
        super().__init__(g, goal, expected)
        self.experience = experience
        self.node = node  # the last that was passed
        self.known = known[::-1]
        self.hint = Follower(g, hint)
        self.priorities_left = _MOST_PRIORITIES + len(hint)
        self.edge: list[Choice] = []  # since that node
        self.answers: list[Answer] = []
        self.made: list[Node] = []
        self.combat: Combat | None = None  # kept while a win is being proved
        self.is_proving = not node.is_own
        self.is_fussy = known[-1].is_fussy if known else False  # as for a node
        self.blocked: list[int] = []
        self.is_replaying = len(known) > 0  # the choice at `node` has not been made yet
        g.director = self

    def new_node(self, kind: str, is_own: bool) -> Node:
        node = Node(self.node, self.edge, self.answers)
        node.kind, node.is_own = kind, is_own
        node.is_proving |= self.is_proving
        node.is_fussy |= self.is_fussy
        node.lane = self.goal.lane(self.g, node.is_fussy)
        if self.node.is_own and not self.made:
            node.effort += self.goal.effort * (1 + self.node.delay)
        self.node, self.edge, self.answers = node, [], []
        self.made.append(node)
        return node

    def replay(self) -> bool:
        """Take the known actions, and say whether they could all be completed."""
        while self.known:
            action = self._next_known().action
            assert action is not None
            if not self.is_replaying:
                self._record(Choice(action), answers.with_priority(self.g, action))
                self.is_fussy = alternatives.floats_mana(self.g, action)
            if not self._act(action):
                return False
        return True

    def _next_known(self) -> Choice:
        choice = self.known.pop()
        self.is_replaying = len(self.known) > 0
        return choice

    def _record(self, choice: Choice, answer: Answer) -> None:
        self.edge.append(choice)
        self.answers.append(answer)

    def _act(self, action: Option) -> bool:
        g = self.g
        self.blocked, luck = [], g.rng.a
        is_done = self.act(action)
        if self.is_proving and self.combat is None and g.step == terms.BLOCKERS:
            self.combat = Combat(g) if g.active == self.goal.seat else None
        if g.rng.a != luck and not self.is_replaying:
            self.new_node("", True).is_lucky = True
        return is_done

    def go_on(self) -> Ending:
        """Play on until the player could cast a sorcery, or there is no more to be done."""
        g, goal = self.g, self.goal
        while self.is_going_on():
            if goal.has_not_begun(g):
                action = PASS
            elif not self.decides_for(g.priority):
                action = self._reply()
            elif not self.hint.left and goal.lets_pass(g):
                action = PASS
            else:
                node = self.new_node(PRIORITY, True)
                goal.visit(g, node)
                hinted = self.hint.next_action() if self.hint.left else None
                self.priorities_left -= 1
                is_at_rest = g.sorcery_timing(goal.seat)
                if (is_at_rest and hinted is None) or not self.priorities_left:
                    return "at rest"
                if not is_at_rest:
                    node.delay = _DELAYS.get("stack" if g.stack else g.step, _USUAL_DELAY)
                action = node.first_action = hinted or PASS
            self._record(
                PASSING if action is PASS else Choice(action), answers.with_priority(g, action)
            )
            if not self._act(action):
                return "reversed"
        return "stopped"

    def _reply(self) -> Option:
        """Another player does as expected, and the node that is left has what else they could."""
        may_reply = self.goal.is_opposed and has_options(self.g)
        every = actions(self.g, self.goal) if may_reply else ONLY_PASS
        if len(every) == 1:
            return PASS
        reply = self.expected_reply()
        others = [Choice(option) for option in every[::-1] if option != reply]
        self.new_node(PRIORITY, False).untried = others
        return reply

    def select(self, question: Question) -> list[int]:
        if self.known:
            choice = self._next_known()
            if isinstance(question, SourceQuestion) and question.plan_for(choice.picks) is None:
                raise IllegalAction(Verdict().add("601.2h", "those sources can't pay"))
        else:
            choice = self._choose(question)
        picks = choice.picks
        if question.kind == "block":
            self.blocked += [question.items[place].subject for place in picks]
        if not self.is_replaying:
            self._record(choice, answers.to_question(self.g, question, picks))
        return picks

    def _choose(self, question: Question) -> Choice:
        g = self.g
        is_own = self.decides_for(question.player)
        if g.over or not (is_own or self.goal.is_opposed):
            return Choice(None, question.default())
        limit = _MOST_ORDERS if question.ordered else _MOST_OWN
        limit = limit if is_own else _MOST_OF_OTHERS
        every = alternatives.picks(g, question, self.blocked, limit)
        is_whole = len(every) < limit
        if is_own and question.kind in alternatives.NUMBER_KINDS:
            count, every = len(every), alternatives.at_the_ends(every)
            is_whole &= len(every) == count
        hinted = self.hint.picks_for(question) if is_own and self.hint.left else None
        delay = _DELAYS.get(terms.CLEANUP if g.step == terms.CLEANUP else question.kind, 0.0)
        if is_own and len(every) > 1 and not delay:
            choices = self.experience.ranked(g, question, every)
            first = choices[0]
        elif isinstance(question, SourceQuestion):
            choices = _payments(g, question, every)
            first = choices[0]
        else:
            choices = [Choice(None, picks) for picks in every]
            first = Choice(None, self.usual_picks(question))
        first = first if hinted is None else Choice(None, hinted)
        if len(every) > 1:
            node = self.new_node(question.kind, is_own)
            node.untried = [choice for choice in choices[::-1] if choice.picks != first.picks]
            if g.step == terms.CLEANUP or all(choice.is_fussy for choice in node.untried):
                node.lane = self.goal.lane(g, True)
            node.is_whole, node.delay = is_whole, delay
        return first

    def chance(self, seat: int, kind: Literal["flip", "roll"], sides: int) -> int:
        """A line has to work whatever the result."""
        picks = self._next_known().picks if self.known else self._first_result(sides)
        if not self.is_replaying:
            result = Option("number", number=picks[0])
            self._record(Choice(None, picks), Answer(seat, kind, "", [result], [""]))
        return picks[0]

    def _first_result(self, sides: int) -> list[int]:
        node = self.new_node("chance", False)
        node.untried = [Choice(None, [result]) for result in range(sides, 1, -1)]
        return [1]
