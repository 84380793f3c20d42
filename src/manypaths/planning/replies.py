"""What the opponents are expected to do: whatever last stopped a line that had seemed to win."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import answers
from manypaths.engine.choices.answers import PRIORITY, Answer
from manypaths.engine.choices.decisions import PASS, Option, Question
from manypaths.engine.queries import combatants
from manypaths.engine.state.game_state import State
from manypaths.engine.turn import following
from manypaths.engine.turn.following import NOTHING_IS_NEW, Follower
from manypaths.model.types import CREATURE
from manypaths.planning import alternatives, blocking

Blocks = list[tuple[int, int]]  # the ids of each blocker and of what it blocks
_MOST_AT_A_STAGE: Final = 3


def possible(g: State) -> list[Option]:
    """What an opponent with priority might do. Passing is first.

    They take no action again while it is on top of the stack, or there would be no end to it.
    Their mana is paid automatically, so they activate a mana ability only for its cost.
    """
    return [option for option in alternatives.actions(g) if _is_worth_meeting(g, option)]


def _is_worth_meeting(g: State, reply: Option) -> bool:
    if reply.verb == "make mana":
        return len(g.objects[reply.subject].now.abilities.numbered[reply.number].cost.actions) > 0
    top = g.stack[-1].stacked if g.stack else None
    return top is None or top.ctx.source != reply.subject or top.ctx.ability != reply.text


class Combat:
    """Who attacks, who is there to block, and the blocks that have been made."""

    def __init__(self, g: State) -> None:
        ids = [obj.id for obj in combatants.attackers(g)]
        self.blocks: Blocks = []
        for obj in g.battlefield:
            if obj.controller != g.active and obj.is_type(CREATURE) and not obj.tapped:
                ids.append(obj.id)
                self.blocks += [(obj.id, attacker) for attacker in obj.blocking]
        self.sides = str(ids)


class Replies:
    """Until one is learned, opponents pass, give default answers and block as seems best."""

    def __init__(self) -> None:
        self.actions: dict[str, list[Answer]] = {}  # by stage, the latest first
        self.answers: dict[str, Answer] = {}  # by prompt
        self.blocks: dict[str, Blocks] = {}  # by the sides of a combat

    def learn(self, reply: list[Answer], combat: Combat | None) -> None:
        """A reply is an action or a pass, with the answers to the questions that followed."""
        for answer in reply:
            if answer.is_action():
                earlier = self.actions.get(answer.prompt, [])
                self.actions[answer.prompt] = [answer, *earlier][:_MOST_AT_A_STAGE]
            elif answer.kind == PRIORITY:
                self.actions.pop(answer.prompt, None)
            elif answer.kind != "block":
                self.answers[answer.prompt] = answer
        if combat is not None:
            self.blocks[combat.sides] = combat.blocks

    def action(self, g: State) -> Option:
        """For an opponent who has priority."""
        known = self.actions.get(answers.stage(g)) if self.actions else None
        if known:
            offered = [
                option for option in following.every_action(g) if _is_worth_meeting(g, option)
            ]
            for answer in known:
                places = answer.among(g, offered, NOTHING_IS_NEW)
                if places is not None:
                    return offered[places[0]]
        return PASS

    def picks(self, g: State, question: Question) -> list[int] | None:
        answer = self.answers.get(question.describe()) if self.answers else None
        return None if answer is None else Follower(g, [answer]).picks_for(question)

    def blocks_in(self, g: State) -> Blocks:
        """Of all who are being attacked."""
        known = self.blocks.get(Combat(g).sides) if self.blocks else None
        if known is not None:
            return known
        guesses = [blocking.against_attack(g, player.id) for player in g.apnap()[1:]]
        return [pair for guess in guesses for pair in guess.blocks.items()]
