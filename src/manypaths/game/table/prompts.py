"""A decision as JSON, with all that a person needs to answer it by clicking."""

from typing import Any

from manypaths.engine.choices.decisions import DONE, Decision, Option, Question
from manypaths.engine.choices.questions import MAX_NUMBER, NumberQuestion
from manypaths.engine.combat import attack, block
from manypaths.engine.mana.bill import Bill
from manypaths.engine.mana.manual_payment import SourceQuestion
from manypaths.engine.queries import combatants, restrictions, visibility
from manypaths.engine.stack.proposal import ModeQuestion
from manypaths.engine.state.game_state import State
from manypaths.engine.turn import legal_actions, priority
from manypaths.engine.verdict import QUICK
from manypaths.game.table.board import printed
from manypaths.game.table.moves import actor, is_declaration
from manypaths.game.table.options import captioned, mana_of, to_json
from manypaths.model import captions, terms
from manypaths.model.abilities import AdditionalCost, SpellAbility
from manypaths.model.mana import letters

MAX_PREVIEWS = 30  # options of one decision whose payment is worked out ahead
_MAX_CLOSED = 12
_MAX_IN_VIEW = 20
_ANY_CHOICE = "608.2d"  # the rule of a question that names none, in an effect or not
_PAID_FOR = ("cast", "activate", "special")


def describe(g: State, decision: Decision, every_seat: bool = False) -> dict[str, Any]:
    """With `every_seat`, a priority decision also has what the others could do, given priority."""
    acting = actor(g, decision)
    offers = [(acting, option) for option in decision.options]
    if every_seat and decision.kind == "priority":
        seats = [player.id for player in g.apnap() if player.id != acting]
        offers = offers[1:] + [
            (at, option) for at in seats for option in legal_actions.list_options(g, at)[1:]
        ]
    options = [to_json(g, seat, captioned(decision.question, option)) for seat, option in offers]
    if decision.kind == "priority":
        paid = [place for place, (_, option) in enumerate(offers) if option.verb in _PAID_FOR]
        for place in paid[:MAX_PREVIEWS]:
            options[place]["pays_with"] = preview_payment(g, *offers[place])
    data: dict[str, Any] = {
        "player": decision.player,
        "kind": decision.kind,
        "prompt": decision.prompt.replace(".?", "?"),
        "source": decision.source if decision.source >= 0 else None,
        "options": options,
    }
    question = decision.question
    if is_declaration(decision):
        pairs = data["declaration"] = _pairs(g, decision)
        blockers = [g.objects[own] for own, _ in pairs if decision.kind == "block"]
        data["extra_blocks"] = {
            blocker.id: restrictions.allowance_of(g, terms.BLOCK, blocker) - 1
            for blocker in blockers
        }
    elif isinstance(question, SourceQuestion):
        data["payment"] = {"cost": _cost(question.bill), "plan": planned(question)}
    elif question is not None:
        data |= _progress(question, decision)
        data["in_view"] = _in_view(g, decision)
        data["text"] = _text_behind(g, question)
    if isinstance(question, NumberQuestion):
        data["most"] = MAX_NUMBER  # the options are only suggestions
    return data


def _in_view(g: State, decision: Decision) -> list[dict[str, Any]]:
    """The cards that an instruction has had its player look at, where no board shows them."""
    scope = None if decision.question is None else decision.question.scope
    named = (
        [] if scope is None else [object_id for ids in scope.names.values() for object_id in ids]
    )
    cards = [g.objects[object_id] for object_id in dict.fromkeys(named)]
    return [
        printed(obj.card)[0]
        for obj in cards
        if obj.card is not None and g.exists(obj) and visibility.knows(g, decision.player, obj)
        if obj.zone in (terms.LIBRARY, terms.EXILE)
        or (obj.zone == terms.HAND and obj.owner != decision.player)
    ][:_MAX_IN_VIEW]


def _text_behind(g: State, question: Question) -> str:
    """The words of the spell or ability that asks; of a modal one, those of the modes concerned."""
    stacked = g.stack[-1].stacked if g.stack else None
    if stacked is None or question.source is None or stacked.ctx.source != question.source.id:
        return "" if question.scope is None else question.scope.ability
    if stacked.script is not None and len(stacked.script.modes) > 1:
        is_aiming = question.kind == "targets"  # which is done mode by mode
        chosen = stacked.modes[len(stacked.targets) :][:1] if is_aiming else stacked.modes
        return " ".join(stacked.script.modes[place].text for place in dict.fromkeys(chosen))
    if stacked.ability is not None:
        return captions.of_ability(stacked.ability)
    abilities = question.source.now.abilities.every
    return " ".join(ability.text for ability in abilities if isinstance(ability, SpellAbility))


def planned(question: SourceQuestion) -> list[int]:
    return list(dict.fromkeys(way.source.id for way in question.plan.ways))


def preview_payment(g: State, seat: int, option: Option) -> list[int]:
    """The sources that automatic payment would use for an action, with its cheapest choices."""
    fork = g.fork()
    fork.priority, fork.hands_on = seat, fork.all_seats()
    acting = priority.act(fork, option, QUICK)
    try:
        decision: Decision = acting.send(None)
        while not isinstance(decision.question, SourceQuestion):
            options = decision.options
            decision = acting.send(options.index(DONE) if DONE in options else 0)
    except StopIteration:
        return []
    acting.close()
    return planned(decision.question)


def _cost(bill: Bill) -> str:
    symbols = ["/".join(letters(pip)) or "S" for pip in bill.pips]
    symbols += [f"2/{letters(pip)}" for pip in bill.twobrid]
    symbols += [f"{'/'.join(letters(pip))}/P" for pip in bill.phyrexian]
    generic = [str(bill.generic)] if bill.generic > 0 else []
    return "".join(f"{{{symbol}}}" for symbol in generic + symbols)


def _pairs(g: State, decision: Decision) -> list[tuple[int, int]]:
    """Each attack or block that is allowed, taken by itself."""
    seat = actor(g, decision)
    own = [obj for obj in g.battlefield if obj.controller == seat]
    if decision.kind == "attack":
        others = combatants.defenders(g)
        return [(a.id, b.id) for a in own for b in others if attack.can_attack(g, a, b, QUICK)]
    others = [obj for obj in g.battlefield if obj.attacking >= 0]
    return [(a.id, b.id) for a in own for b in others if block.can_block(g, seat, a, b, QUICK)]


def _progress(question: Question, decision: Decision) -> dict[str, Any]:
    """What has been picked so far, and of a short list of modes, why the rest can't be."""
    picks = decision.picks
    open_places = question.next_picks(picks)
    closed = []
    if question.kind == "modes" and open_places and len(question.items) <= _MAX_CLOSED:
        unfinished = question.objections([*picks, open_places[0]]).reasons
        for place, item in enumerate(question.items):
            if place not in open_places:
                verdict = question.objections([*picks, place])
                reasons = [reason for reason in verdict.reasons if reason not in unfinished]
                why = {"reasons": reasons, "rules": verdict.rules}
                said = captioned(question, item)
                closed.append({"key": item.key(), "label": said.label(), "text": said.text} | why)
    items = [captioned(question, question.items[place]) for place in picks]
    division, usual = question.division, question.usual
    cited = question.rule if division is None else division.cited()
    return {
        "rules": [] if cited == _ANY_CHOICE else cited.split(),
        "usual": question.items[usual[0]].key() if usual else None,
        "total": None if division is None else division.total,
        "lethal": None if division is None else division.lethal[question.share],
        "price": mana_of(question.about.cost) if isinstance(question.about, AdditionalCost) else "",
        "in_pawprints": isinstance(question, ModeQuestion) and question.has_pawprints,
        "low": question.low,
        "high": question.high,
        "picked": [{"key": item.key(), "label": item.label()} for item in items],
        "closed": closed,
    }
