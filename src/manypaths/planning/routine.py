"""Playing on as is usual, which is what a search does wherever it has no other idea."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import PASS, Director, Option, Question
from manypaths.engine.queries import rules
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY
from manypaths.engine.turn import priority
from manypaths.engine.verdict import QUICK
from manypaths.planning.goals import Goal
from manypaths.planning.replies import Blocks, Replies

_MOST_REPLIES: Final = 12  # that are made unasked, since one may be free to make for ever


class Routine(Director):
    """Everything attacks the first defender, and the opponents make the expected replies."""

    def __init__(self, g: State, goal: Goal, replies: Replies) -> None:
        self.g = g
        self.goal = goal
        self.replies = replies
        self.replies_left = _MOST_REPLIES
        self.action = PASS  # the one under way
        self.blocks: Blocks | None = None  # the plan for the declaration under way

    def counts_rounds(self) -> bool:
        return True

    def chooses_payment(self) -> bool:
        """A script can say what pays for an action, but not for what is cast during another."""
        return self.action is not PASS and self.g.priority == self.goal.seat

    def decides_for(self, seat: int) -> bool:
        return rules.decider(self.g, seat) == self.goal.seat

    def is_going_on(self) -> bool:
        g = self.g
        return not g.over and not self.goal.is_met(g) and not self.goal.is_too_late(g)

    def act(self, action: Option) -> bool:
        """Say whether it could be completed."""
        self.action, self.blocks = action, None
        return asking.finish(priority.act(self.g, action, QUICK))

    def expected_reply(self) -> Option:
        reply = self.replies.action(self.g) if self.replies_left else PASS
        self.replies_left -= int(reply is not PASS)
        return reply

    def usual_picks(self, question: Question) -> list[int]:
        g, source = self.g, question.source
        learned = None if self.decides_for(question.player) else self.replies.picks(g, question)
        if learned is not None:
            return learned
        if source is not None and question.kind == "attack":
            if question.items[0].subject == NOBODY and source.now.power > 0:
                return [1]
        elif source is not None and question.kind == "block":
            if self.blocks is None:
                self.blocks = self.replies.blocks_in(g)
            for place, option in enumerate(question.items):
                if (source.id, option.subject) in self.blocks:
                    return [place]
        return question.default()
