"""Replaying the answers of a game that was saved in format 1.

That release chose some orders for the player, which are now decisions. It also asked for the order
of identical triggers, which no longer is one.
"""

from manypaths.engine.choices.decisions import Decision, Option
from manypaths.engine.choices.ordering import Ordering
from manypaths.engine.driver import Driver
from manypaths.engine.errors import IllegalAction
from manypaths.engine.verdict import Verdict

_NEWLY_ASKED = ("613.7m", "404.3", "601.2h", "608.2f", "732.2b")


def replay(running: Driver, entries: list[Option]) -> None:
    doubtful = False  # the last entry was taken as a target, and may have been a trigger's source
    for entry in entries:
        _keep_old_orders(running, entry)
        decision = running.decision
        if decision is None or entry.verb != "choose":
            running.replay([entry])
            doubtful = False
        elif (answer := _among(decision, entry)) is not None:
            doubtful = decision.kind == "targets" and _is_on_the_stack(running, entry)
            running.choose(answer)
        elif doubtful:
            raise IllegalAction(Verdict().add("603.3b", "an answer may belong to another question"))


def finish(running: Driver) -> None:
    """Go on to where the last answer led then."""
    _keep_old_orders(running, None)


def _keep_old_orders(running: Driver, entry: Option | None) -> None:
    while (decision := running.decision) and decision.question:
        if decision.question.rule not in _NEWLY_ASKED or decision.kind == "pay":
            return
        if decision.kind not in ("order", "objects", "may"):
            return
        running.answer(0)


def _among(decision: Decision, entry: Option) -> Option | None:
    """The option that an entry stands for: itself, or a trigger that is identical."""
    question = decision.question
    if isinstance(question, Ordering) and entry in question.items:
        wanted = question.identities[question.items.index(entry)]
        places = [question.items.index(option) for option in decision.options]
        return next((question.items[at] for at in places if question.identities[at] == wanted), None)
    return entry if entry in decision.options else None


def _is_on_the_stack(running: Driver, entry: Option) -> bool:
    return any(obj.stacked and obj.stacked.ctx.source == entry.subject for obj in running.state.stack)
