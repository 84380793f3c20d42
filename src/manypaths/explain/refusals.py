"""Why something can't be done with an object now, by the checks that list what can."""

from dataclasses import dataclass

from manypaths.engine.choices.decisions import Decision, Option
from manypaths.engine.combat import attack, block
from manypaths.engine.mana.manual_payment import SourceQuestion
from manypaths.engine.queries import combatants
from manypaths.engine.stack import activating, casting
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.engine.turn import legal_actions, priority, special_actions
from manypaths.engine.verdict import Verdict
from manypaths.game.table.options import label
from manypaths.model import terms
from manypaths.model.types import CREATURE, LAND


@dataclass(frozen=True)
class Refusal:
    action: str
    reasons: list[str]
    rules: list[str]


def why_not(g: State, decision: Decision, seat: int, obj: Obj) -> list[Refusal]:
    """Each thing that a player might mean by picking an object, and that is not allowed."""
    if decision.kind == "priority":
        tried = _with_priority(g, seat, obj)
    elif decision.kind == "attack":
        tried = _attacking(g, obj)
    elif decision.kind == "block":
        tried = _blocking(g, seat, obj)
    else:
        tried = _choosing(decision, obj)
    return [
        Refusal(said, verdict.reasons, verdict.rules)
        for said, verdict in tried
        if not verdict.clear()
    ]


def _actions(g: State, obj: Obj) -> list[Option]:
    """What the player with priority might try with an object."""
    found: list[Option] = []
    if obj.card is not None and obj.zone not in (terms.BATTLEFIELD, terms.STACK):
        for place in legal_actions.faces_of(obj):
            face = obj.card.faces[place]
            if face.types & LAND:
                found.append(Option("play", obj.id, place, "", face.name))
            else:
                ways = casting.all_methods(g, g.priority, obj, place)
                found += [legal_actions.cast_option(obj, place, ways, how) for how in ways]
    for place, ability in enumerate(activating.abilities_of(obj)):
        if ability.zone == obj.zone:
            found.append(Option("activate", obj.id, place, "", "", ability.text))
    offers = enumerate(special_actions.offers(g, obj))
    return found + [
        Option("special", obj.id, place, offer.keyword, obj.name()) for place, offer in offers
    ]


def _with_priority(g: State, seat: int, obj: Obj) -> list[tuple[str, Verdict]]:
    if obj.face_up_base is not None and obj.controller != seat:
        return []  # what it could do would tell what it is
    fork = g.fork()
    fork.priority = seat
    tried = []
    for option in _actions(fork, obj):
        verdict = Verdict()
        priority.check(fork, option, verdict)
        tried.append((label(option), verdict))
    if terms.ATTACKERS in g.upcoming and obj.controller == seat == g.active:
        tried += _attacking(g, obj)
    return tried


def _is_creature(obj: Obj) -> bool:
    return obj.zone == terms.BATTLEFIELD and obj.is_type(CREATURE)


def _attacking(g: State, obj: Obj) -> list[tuple[str, Verdict]]:
    if not _is_creature(obj) or obj.controller != g.active:
        return []
    verdict = Verdict()
    for defender in combatants.defenders(g):
        own = Verdict()
        if attack.can_attack(g, obj, defender, own):
            return []
        verdict.merge(own)
    return [("attack", verdict)]


def _blocking(g: State, seat: int, obj: Obj) -> list[tuple[str, Verdict]]:
    tried = {}
    for attacker in g.battlefield if _is_creature(obj) and obj.controller == seat else []:
        if attacker.attacking >= 0:
            verdict = Verdict()
            if not block.can_block(g, seat, obj, attacker, verdict):
                tried[f"block {attacker.name()}"] = verdict
    return list(tried.items())


def _choosing(decision: Decision, obj: Obj) -> list[tuple[str, Verdict]]:
    question, verdict = decision.question, Verdict()
    if question is None or any(option.subject == obj.id for option in decision.options):
        return []
    if isinstance(question, SourceQuestion):
        for ability in obj.now.abilities.mana:
            activating.is_usable(question.supply.g, decision.player, obj, ability, verdict)
        return [("pay with it", verdict)]
    if any(item.subject == obj.id for item in question.items):
        verdict.stop(question.rule, "{0} can't be chosen again, or along with the others", obj)
    elif any(item.subject >= 0 for item in question.items):
        question.explain(obj, verdict)
    return [(f"choose {obj.name()}", verdict)]
