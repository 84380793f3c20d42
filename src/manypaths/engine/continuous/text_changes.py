"""Layer 3: what an object's text says once a word of it, or all of it, is replaced (612).

The changed text is read afresh, as a card of its own, so only words that are printed change, and
not what a keyword stands for. Each part of the old card has a counterpart in the new one.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Final, TypeVar

from manypaths.engine.continuous import copiable_values
from manypaths.engine.errors import BoundError
from manypaths.engine.queries import references
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Lasting
from manypaths.engine.state.keys import ChoiceKey, Use
from manypaths.engine.state.objects import Ctx, Obj
from manypaths.errors import UnsupportedCard
from manypaths.model import terms, tree
from manypaths.model.abilities import Defining, FullText, Mode, Script
from manypaths.model.base import Ability, Node
from manypaths.model.card import Abilities, Card, Traits
from manypaths.model.changes import Grant
from manypaths.model.effects import ChangeText, ExchangeText
from manypaths.model.intrinsic import LAND_TYPE_RULE, define, land_abilities
from manypaths.model.mana import COLOR_WORDS
from manypaths.model.selectors import Fixed

OLD_WORD: Final = ChoiceKey("old word")
NEW_WORD: Final = ChoiceKey("new word")

Part = TypeVar("Part", bound=Node)


def applied(g: State, obj: Obj, values: Traits) -> Traits:
    """An object's copiable values, after the effects that change its text."""
    return _changed_by(g, obj, values, g.lasting)


def _changed_by(g: State, obj: Obj, values: Traits, effects: list[Lasting]) -> Traits:
    values = _with_full_text(g, obj, values)
    for lasting in effects:
        if obj.id not in (lasting.objects or []):
            continue
        if isinstance(lasting.effect, ChangeText):
            words = lasting.ctx.chosen
            values = reworded(g, values, words[OLD_WORD], words[NEW_WORD])
        elif isinstance(lasting.effect, ExchangeText) and lasting.values is not None:
            values = _with_full_text(g, obj, _with_text_box(values, lasting.values))
    return values


def before_ending(g: State, kept: list[Lasting]) -> None:
    """Abilities that are about to get their old words back keep the uses that they have had."""
    ended = [
        change
        for change in g.lasting
        if isinstance(change.effect, ChangeText) and change not in kept
    ]
    others = [lasting for lasting in g.lasting if lasting not in ended]
    for lasting in ended:
        for number in lasting.objects or []:
            obj = g.objects[number]
            values = copiable_values.shown(obj)
            carry_uses(g, applied(g, obj, values), _changed_by(g, obj, values, others))


def carry_uses(g: State, before: Traits, after: Traits) -> None:
    """An ability's uses are filed under its text, and still count once a word of that changes."""
    new_texts = _ability_texts(after)
    for place, old in enumerate(_ability_texts(before)):
        if old != new_texts[place]:
            g.turn_counts = _refiled(g.turn_counts, old, new_texts[place])
            g.counts = _refiled(g.counts, old, new_texts[place])


def _ability_texts(values: Traits) -> list[str]:
    """With those of the abilities that it grants."""
    nodes = tree.walk(tuple(_rules_text(values)))
    return [node.text for node in nodes if isinstance(node, Ability)]


def _refiled(counts: dict[Use, int], old: str, new: str) -> dict[Use, int]:
    refiled = dict(counts)
    for use, number in counts.items():
        if use.name == old:
            renamed = use._replace(name=new)
            refiled[renamed] = max(number, counts.get(renamed, 0))
    return refiled


def _with_full_text(g: State, obj: Obj, values: Traits) -> Traits:
    """612.6. The ability itself stays, so that the index goes on watching for it."""
    for ability in values.abilities.every if obj.zone == terms.BATTLEFIELD else ():
        if isinstance(ability, FullText) and isinstance(ability.gains, Grant):
            for card in references.find(g, ability.of, Ctx(obj.id, obj.controller)):
                taken = card.base.copy()
                every = (*taken.abilities.every, *ability.gains.abilities, ability)
                taken.abilities, taken.card = Abilities(every), values.card
                return taken
    return values


def _with_text_box(values: Traits, other: Traits) -> Traits:
    """What the old text defined goes with it (604.3)."""
    result, text = values.copy(), tuple(_rules_text(other))
    defined = Traits()
    define(defined, values.abilities.every)
    result.every_creature_type = False
    result.subtypes = tuple([word for word in values.subtypes if word not in defined.subtypes])
    if defined.colors or values.abilities.has("devoid"):
        result.colors = values.given_colors | (0 if values.cost is None else values.cost.colors())
    result.abilities = Abilities(land_abilities(result.subtypes) + text)
    define(result, text)
    return result


def _rules_text(values: Traits) -> list[Ability]:
    return [ability for ability in values.abilities.every if ability.rule != LAND_TYPE_RULE]


def reworded(g: State, values: Traits, old: str, new: str) -> Traits:
    result = values.copy()
    subtypes = [new if subtype == old else subtype for subtype in values.subtypes]
    result.subtypes = tuple(dict.fromkeys(subtypes))
    written = _rules_text(values)
    changed = [counterpart(g, ability, old, new) for ability in written]
    result.abilities = Abilities(land_abilities(result.subtypes) + tuple(changed))
    if old in COLOR_WORDS and _defined_colors(written) != _defined_colors(changed):  # 604.3a
        result.colors = values.colors & ~_defined_colors(written) | _defined_colors(changed)
    return result


def _defined_colors(abilities: list[Ability]) -> int:
    colors = 0
    defining = [ability for ability in abilities if isinstance(ability, Defining)]
    for node in tree.walk(tuple(defining)):
        colors |= node.types if isinstance(node, Fixed) else 0
    return colors


def counterpart(g: State, part: Part, old: str, new: str) -> Part:
    """An ability, a script or a mode, as it reads with one word in place of another."""
    for card in [*g.reworded, *g.every_card()]:
        for place, own in enumerate(_parts(card)):
            if own is part:
                found = _parts(_reread(g, card, old, new))[place]
                assert isinstance(found, type(part))
                return part if found == part else found
    return part


@lru_cache(maxsize=1024)
def _parts(card: Card) -> list[Node]:
    printed = tuple([ability for face in card.faces for ability in face.abilities.every])
    return [node for node in tree.walk(printed) if isinstance(node, (Ability, Script, Mode))]


def _reread(g: State, original: Card, old: str, new: str) -> Card:
    reread = g.needs.reread
    assert reread is not None
    failure = f"{original.name} can't be read with {new} in place of {old}"
    try:
        card = reread(original.facts, old, new)
    except UnsupportedCard:
        raise BoundError(failure) from None
    if len(_parts(card)) != len(_parts(original)):
        raise BoundError(failure)
    for known in g.reworded:
        if known.facts == card.facts:
            return known
    g.reworded = [*g.reworded, card]
    g.admit(card)
    return card
