"""An option as a person is shown it: in their words, and with its price."""

from collections import Counter
from typing import Any

from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.stack import casting
from manypaths.engine.state.game_state import State
from manypaths.engine.turn import special_actions
from manypaths.game.table.board import printed
from manypaths.game.table.stops import is_a_play
from manypaths.model import captions, terms
from manypaths.model.abilities import AlternativeCost, Morph, SetAside
from manypaths.model.effects import Cost

_TURNING_UP = ("morph", "megamorph", "disguise", "manifest")
_FACE_DOWN_PRICE = "{3}"  # 702.37c


def label(option: Option) -> str:
    """An option as a player would say it."""
    name, way = option.name, option.detail
    if option.verb == "special" and way in ("end", "ignore", "repeat"):
        return f"{way} the effect of {name}"
    if option.verb == "special" and way == "companion":
        return f"put {name} into your hand, as your companion"
    if option.verb == "special" and (way in _TURNING_UP or not name) and " " not in way:
        return f"turn it face up ({way})"
    if option.verb == "special":
        return way if " " in way else f"{way} {name}"
    if option.verb == "cast" and way:
        return f"cast {name} {'face down, ' * (way in _TURNING_UP)}{captions.of_cost(way)}"
    if option.verb == "make mana":
        return f"{name}: {option.text}"
    said = option.label()
    return said.removeprefix("pay: ") if option.verb == "pay" else said


def captioned(question: Question | None, option: Option) -> Option:
    if question is None or question.captions is None or option not in question.items:
        return option
    return Option(*option.key(), option.name, question.captions[question.items.index(option)])


def in_words(g: State, question: Question, picks: list[int]) -> str:
    """A whole answer, for a person who has no board to look at."""
    labels = [_label(g, question, question.items[place]) for place in picks]
    if question.kind == "order":
        return ", then ".join(labels)
    counted = [f"{n} × {label}" if n > 1 else label for label, n in Counter(labels).items()]
    return " · ".join(counted) or "none"


def _label(g: State, question: Question, item: Option) -> str:
    said = captioned(question, item)
    if question.kind == "modes":
        return said.text or said.label()
    obj = g.objects[item.subject] if item.verb == "choose" and item.subject >= 0 else None
    if obj is None or obj.zone != terms.BATTLEFIELD or said.text:
        return said.label()
    return f"{g.players[obj.controller].name()}'s {said.label()}"


def mana_of(cost: Cost | None) -> str:
    return "" if cost is None or cost.mana is None else cost.mana.text


def to_json(g: State, seat: int, option: Option) -> dict[str, Any]:
    data: dict[str, Any] = {
        "key": option.key(),
        "seat": seat,
        "verb": option.verb,
        "subject": option.subject if option.subject >= 0 else None,
        "label": label(option),
        "name": option.name,
        "text": option.text,
        "detail": option.detail,
    }
    if not 0 <= option.subject < len(g.objects):
        return data
    obj = g.objects[option.subject]
    if option.verb == "make mana":
        data["is_routine"] = not is_a_play(g, option)
    elif option.verb == "cast":
        data["price"] = _price_of_casting(g, seat, option)
    elif option.verb == "special":
        data["price"] = mana_of(special_actions.offers(g, obj)[option.number].cost)
    is_hidden = obj.zone in (terms.LIBRARY, terms.HAND, terms.OUTSIDE)
    if is_hidden and obj.card and option.name == obj.name():
        data["faces"] = printed(obj.card)  # the option names it, so the player is looking at it
    return data


def _price_of_casting(g: State, seat: int, option: Option) -> str:
    """Before anything raises or lowers it. One that is more than mana is in the card's words."""
    obj = g.objects[option.subject]
    way = casting.method_called(g, seat, obj, option.number, option.detail)
    if isinstance(way, Morph):
        return _FACE_DOWN_PRICE
    if isinstance(way, SetAside):
        return mana_of(way.later)
    if isinstance(way, AlternativeCost) and way.cost.actions:
        return way.text
    if isinstance(way, AlternativeCost) and not way.cost.printed:
        return mana_of(way.cost)
    own = "" if obj.card is None else obj.card.facts.faces[option.number].cost
    return own + (mana_of(way.cost) if isinstance(way, AlternativeCost) else "")
