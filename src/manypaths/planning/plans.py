"""A line of play, in a form that still makes sense when a part of it is changed."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import answers
from manypaths.engine.choices.answers import Answer
from manypaths.engine.choices.decisions import Option
from manypaths.engine.queries import combatants
from manypaths.engine.state.game_state import State
from manypaths.engine.turn import following, legal_actions
from manypaths.engine.turn.following import NOTHING_IS_NEW
from manypaths.model import terms
from manypaths.planning import alternatives, blocking

_STEP_PLACES: Final[dict[str, int]] = {step: place for place, step in enumerate(terms.STEPS)}


def time_of(g: State) -> int:
    return g.turn * len(terms.STEPS) + _STEP_PLACES[g.step]


class Play:
    """An action, with when it was taken."""

    def __init__(self, g: State, answer: Answer) -> None:
        self.answer = answer
        self.label = answer.options[0].label()
        self.floats_mana = alternatives.floats_mana(g, answer.options[0])
        self.time = time_of(g)
        self.depth = len(g.stack)
        is_on_own = self.depth > 0 and g.stack[-1].name() == answer.options[0].name
        self.manner = f"{g.turn} {g.step == terms.MAIN1} {is_on_own}"  # when it was, roughly

    def fits_stack(self, g: State) -> bool:
        """A response waits for what it responded to, or else for the stack to empty."""
        if not g.stack:
            return True
        return len(g.stack) <= self.depth and self.answer.prompt == answers.stage(g)

    def option_in(self, g: State) -> Option | None:
        makes_mana = self.answer.options[0].verb == "make mana"
        offered = (
            following.every_action(g) if makes_mana else legal_actions.list_options(g, g.priority)
        )
        places = self.answer.among(g, offered, NOTHING_IS_NEW)
        return None if places is None else offered[places[0]]


class Plan:
    """Answers are kept apart from the plays, so that those can be moved.

    A question's name says in which turn it is asked, what it asks, and for which time.
    """

    def __init__(self, plays: list[Play], picks: dict[str, Answer]) -> None:
        self.plays = plays
        self.picks = picks
        self.guessed: list[str] = []  # questions that have lately been answered at random


class Attack:
    """How things stood before blockers were declared. There may be no attackers."""

    def __init__(self, g: State) -> None:
        defence = blocking.against_attack(g, g.next_seat(g.active))
        attackers = [obj for obj in combatants.attackers(g) if obj.id in defence.blockers_for]
        able = len(defence.choices) if attackers else len(defence.blockers)
        self.blockers = (len(defence.blockers) + able) / 2  # one that can block none counts half
        self.threat = defence.threat
        self.features = [f"{len(attackers)} attack {able}"]
        for obj in attackers:
            self.features.append(
                f"{obj.name()} {obj.now.power} {obj.now.abilities.keywords}"
                f" {defence.blockers_for[obj.id]}"
            )
