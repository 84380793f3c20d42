"""Picking cards, permanents, names and types, by what is then done with them."""

from __future__ import annotations

from typing import Final

from manypaths.bots import trees, worth
from manypaths.bots.forecast import Forecast
from manypaths.bots.impact import counter_worth
from manypaths.bots.table import Table
from manypaths.bots.trees import Place
from manypaths.engine.choices.decisions import Decision, Question
from manypaths.engine.state.objects import NOBODY, Ctx, Obj
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Node
from manypaths.model.types import CREATURE, LAND

_AVERAGE_DRAW: Final = 2.6
_MOST_WEIGHED: Final = 24  # options for which the instructions that follow are worked out


def place_of(table: Table, node: Node, scope: Ctx) -> Place:
    holder = scope.source if scope.holder == NOBODY else scope.holder
    stacked = table.seen(holder).stacked
    script = None if stacked is None else stacked.script
    ability = None if stacked is None else stacked.ability
    return trees.place_of(node, (script, ability, table.seen(scope.source).now.abilities.every))


def objects(table: Table, decision: Decision, question: Question) -> list[float]:
    about, scope = question.about, question.scope
    place = Place(None, []) if about is None or scope is None else place_of(table, about, scope)
    picked = [table.offered(question.items[it]) for it in decision.picks]
    forecast = Forecast(table)
    forecast.mana = forecast.spare = table.mana()
    scores: list[float] = []
    for option in decision.options:
        obj = table.offered(option)
        if obj is None:
            scores.append(0.0)
            continue
        score: float | None = None
        if isinstance(about, e.Search):
            score = max(0.01, _found(table, obj, place))
        elif isinstance(about, e.Cast):
            score = forecast.as_spell(obj) + 0.001
        elif isinstance(about, s.Choice) and scope is not None:
            score = _chosen(forecast, obj, about, place, table.scope(scope), len(scores))
        if score is None:
            score = _guess(table, decision, obj)
        if obj.is_type(LAND) and obj.zone != terms.BATTLEFIELD and score > 0.01:
            alike = len([it for it in picked if it and it.now.name == obj.now.name])
            score = max(0.01, score - 0.8 * alike)
        scores.append(score)
    return scores


def _chosen(
    forecast: Forecast, obj: Obj, choice: s.Choice, place: Place, ctx: Ctx, number: int
) -> float | None:
    """By the instruction that it is chosen for, and those that go on to use it."""
    user = place.user
    if user is None:
        return None
    value = 0.001
    is_direct = trees.object_of(user) is choice
    if is_direct:
        value += forecast.trial(user, obj, ctx)
    elif isinstance(user, (e.EnterAsCopy, e.Create)):
        return worth.copy_worth(obj)
    if choice.name and place.after and number < _MOST_WEIGHED:
        after = e.Seq(tuple(place.after))
        if s.Var(choice.name) in tree.walk(after):
            forecast.reset()
            ctx.bind(choice.name, [])
            without = forecast.aside(after, ctx.copy())
            ctx.bind(choice.name, [obj.id])
            change = forecast.aside(after, ctx) - without
            if change or is_direct:
                return value + change
    if is_direct and choice.high != choice.low and choice.quota is None and place.after:
        if tree.contains(tuple(place.after), s.Result):  # "that many" follows
            return value + 0.9 * worth.CARD
    return value if is_direct else None


def _found(table: Table, card: Obj, place: Place) -> float:
    """A card that is searched for, by where it will go."""
    moves = [it for it in tree.walk(tuple(place.after)) if isinstance(it, e.Move)]
    zone = moves[0].zone if moves else terms.HAND
    read = worth.reading(card.now.abilities)
    if card.owner != table.seat or card.is_type(LAND):
        waits = zone == terms.BATTLEFIELD and read.enters_tapped and table.active == table.seat
        return worth.card_worth(table, card) + 0.05 * read.worth - (0.3 if waits else 0.0)
    if zone == terms.BATTLEFIELD:
        return worth.traits_worth(card.now) + 1.5 * len(read.on_entering)
    if zone == terms.GRAVEYARD:
        return 4.0 * read.from_graveyard + card.is_type(CREATURE) * worth.traits_worth(card.now)
    held = len([it for it in table.held if it.now.name == card.now.name])
    return worth.card_worth(table, card) - 0.5 * held


def _guess(table: Table, decision: Decision, obj: Obj) -> float:
    """With no instruction to go by: give up the least, and take the most."""
    words = decision.prompt.rpartition(": ")[2]
    if "proliferate" in words:
        gain = sum([counter_worth(kind) for kind in obj.counters], 0.0)
        return gain if obj.controller == table.seat else -gain
    if obj.zone == terms.PLAYERS:
        return -1.0 if obj.id == table.seat else 1.0 / max(1, table.life(obj.id))
    on_battlefield = obj.zone == terms.BATTLEFIELD
    value = worth.permanent_worth(table, obj) if on_battlefield else worth.card_worth(table, obj)
    if ("graveyard" in words or "discard" in words) and not on_battlefield:
        value -= 1.4 * worth.reading(obj.now.abilities).from_graveyard
    if decision.kind == "scry":
        return _AVERAGE_DRAW - value
    loses = decision.kind == "bottom" or any(
        [it in words for it in ("discard", "sacrifice", "exile", "graveyard", "bottom", " tap")]
    )
    return -value if loses and obj.controller == table.seat else value


def names(table: Table, decision: Decision) -> list[float]:
    """Naming a card mostly hinders it: so, what an opponent has been seen to have."""
    seen = table.battlefield + table.glimpsed()
    for seat in table.opponents():
        seen = seen + table.graveyard(seat)
    weights: dict[str, float] = {}
    for obj in seen:
        now = obj.now
        weight = 3.0 * len(now.abilities.activated) + 2.0 * (obj.zone == terms.HAND)
        weight += 0.0 if now.types & LAND else 0.5
        weight *= -2.0 if obj.controller == table.seat else 1.0
        weights[now.name] = weights.get(now.name, 0.0) + weight
    return [weights.get(it.detail, 0.0) if it.detail else 0.1 for it in decision.options]


def types(table: Table, decision: Decision) -> list[float]:
    """The subtype that the most of its own cards have."""
    counts: dict[str, float] = {}
    for obj in table.battlefield + worth.wanted_cards(table):
        if obj.controller == table.seat and not obj.now.types & LAND:
            for subtype in obj.now.subtypes:
                counts[subtype] = counts.get(subtype, 0.0) + 1.0
    return [counts.get(it.detail, 0.0) for it in decision.options]
