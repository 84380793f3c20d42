"""Replaying the answers of a game that was saved in format 1.

That release chose some orders for the player, which are now decisions. It also asked for the order
of identical triggers, and whether to do what can't be done (608.2d), which no longer are. It
offered no emblem's ability, and most of its emblems took no id, so later objects had lower ones.
"""

from manypaths.engine.choices.decisions import Decision, Option
from manypaths.engine.choices.ordering import Ordering
from manypaths.engine.driver import Driver
from manypaths.engine.effects.lasting import is_emblem_and_source
from manypaths.engine.errors import IllegalAction
from manypaths.engine.stack import activating
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import ids_of
from manypaths.engine.verdict import Verdict
from manypaths.model.effects import Establish

_NEWLY_ASKED = [
    ("order", "613.7m"),
    ("order", "404.3"),
    ("order", "601.2h"),
    ("objects", "608.2f"),
    ("number", "615.7"),
    ("spend", "106.6 601.2h"),
]


def replay(running: Driver, entries: list[Option]) -> None:
    doubtful = False  # the last entry was taken as a target, and may have been a trigger's source
    told = len(running.state.trace)  # before the last answer
    for stored in entries:
        _pass_over_emblems(running)
        entry = _renumbered(running.state, stored)
        _keep_old_orders(running, entry)
        decision = running.decision
        if entry.verb in ("yes", "no") and _was_not_asked(running, told):
            continue
        told = len(running.state.trace)
        if decision is None or entry.verb != "choose":
            running.replay([entry])
            doubtful = False
        elif (answer := _among(decision, entry)) is not None:
            doubtful = decision.kind == "targets" and _is_on_the_stack(running, entry)
            running.choose(answer)
        elif doubtful:
            raise IllegalAction(Verdict().add("603.3b", "an answer may belong to another question"))
    _pass_over_emblems(running)
    _keep_old_orders(running, None)


def _pass_over_emblems(running: Driver) -> None:
    """That release passed for a player who could do nothing but activate an emblem's ability."""
    while (decision := running.decision) and decision.kind == "priority":
        emblems = ids_of(activating.emblems(running.state))
        passing, *actions = decision.options
        had_choice = any(action.subject not in emblems for action in actions)
        if had_choice or not actions or running.state.is_hands_on(decision.player):
            return
        running.choose(passing)


def _renumbered(g: State, entry: Option) -> Option:
    """Only an emblem that speaks of itself had an id."""
    new_ids = [
        lasting.ctx.source
        for lasting in g.lasting
        if isinstance(lasting.effect, Establish) and is_emblem_and_source(lasting.effect)
        if "this emblem" not in lasting.effect.ability.text.lower()
    ]
    subject = entry.subject
    for taken in sorted(new_ids):
        subject += subject >= taken
    return Option(entry.verb, subject, entry.number, entry.detail)


def _was_not_asked(running: Driver, told: int) -> bool:
    """Whether play has gone on to a priority, past something optional that could not be done."""
    decision = running.decision
    is_past = decision is not None and decision.kind == "priority"
    return is_past and any("608.2d" in note.rules for note in running.state.trace[told:])


def _keep_old_orders(running: Driver, entry: Option | None) -> None:
    """Give the first option, as that release did, wherever it would not have asked."""
    while (decision := running.decision) and (question := decision.question):
        is_new = (decision.kind, question.rule) in _NEWLY_ASKED
        is_passed_over = decision.kind == "order" and entry not in [*question.items, None]
        if not is_new and not is_passed_over:
            return
        running.answer(0)


def _among(decision: Decision, entry: Option) -> Option | None:
    """The option that an entry stands for: itself, or a trigger that is identical."""
    question = decision.question
    if isinstance(question, Ordering) and entry in question.items:
        wanted = question.identities[question.items.index(entry)]
        places = [question.items.index(option) for option in decision.options]
        twins = [question.items[at] for at in places if question.identities[at] == wanted]
        return twins[0] if twins else None
    return entry if entry in decision.options else None


def _is_on_the_stack(running: Driver, entry: Option) -> bool:
    stack = running.state.stack
    return any(obj.stacked and obj.stacked.ctx.source == entry.subject for obj in stack)
