"""Which cards bear on a deck's mana, and stand-ins for the others that can't be played."""

import re
from dataclasses import replace
from functools import lru_cache

from manypaths.bots.reading import land_colors
from manypaths.catalog.pool import compiled, why_unsupported
from manypaths.errors import UnsupportedCard
from manypaths.model import changes, terms, tree
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model.abilities import Static
from manypaths.model.card import Card, CardFacts, Traits
from manypaths.model.mana import parse_cost
from manypaths.model.restrictions import Permit
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import LAND, SORCERY

_LAND = r"(land|plains|island|swamp|mountain|forest|gate)"
_MAKES_MANA = re.compile(
    r"\badds? (\{|[^.]*\bmana\b)|\bfor mana\b|additional lands?\b"
    rf"|search your library for [^.]*\b{_LAND}\b",
    re.IGNORECASE,
)
_ASIDES = re.compile(
    r"\([^)]*\)|^[•+] .*|^When(ever)? [^,]*\b(dies|attacks|deals)\b.*", re.MULTILINE
)


def seems_to_make_mana(facts: CardFacts) -> bool:
    """By its words, for a card that could not be read. A mode, or mana that takes a fight, does
    not make it a mana card."""
    played = facts.faces[:1] if facts.layout in ("transform", "meld", "flip") else facts.faces
    return any(
        re.search(r"\bLand\b", face.type_line) or _MAKES_MANA.search(_ASIDES.sub("", face.text))
        for face in played
    )


def helps_mana(part: object) -> bool:
    """Whether some abilities make mana, find or play lands, or make other spells cheaper."""
    for node in tree.walk(part):
        if isinstance(node, e.AddMana) or (isinstance(node, e.Search) and land_colors(node)):
            return True
        if isinstance(node, s.Pattern) and node.kind & (terms.TAP_FOR_MANA | terms.ADD_MANA):
            return True
        if isinstance(node, Permit) and node.event.kind == terms.PLAY_LAND:
            return True
        if isinstance(node, e.Move) and node.zone == terms.BATTLEFIELD and land_colors(node.what):
            return True
        if isinstance(node, Static) and node.zone == terms.BATTLEFIELD:
            if any(_is_discount(change) for change in node.changes):
                return True
    return False


def _is_discount(change: object) -> bool:
    if not isinstance(change, changes.Rule) or change.kind != RuleKind.COST:
        return False
    return any(isinstance(node, s.Const) and node.value < 0 for node in tree.walk(change.amount))


def is_ritual(face: Traits) -> bool:
    script = face.abilities.script
    return script is not None and tree.contains(script, e.AddMana, stop=e.Token)


@lru_cache(maxsize=4096)
def playable(facts: CardFacts) -> Card:
    """The card, with what can't be read left off; or if that is everything, just its cost."""
    try:
        return compiled(facts, why_unsupported(facts) is not None)
    except UnsupportedCard:
        front = facts.faces[0]
    traits = Traits()
    traits.name = front.name
    traits.types = LAND if re.search(r"\bLand\b", front.type_line) else SORCERY
    try:
        cost = traits.cost = parse_cost(front.cost)
        traits.mana_value, traits.colors = cost.value(), cost.colors()
    except ValueError:
        pass
    plain = replace(facts, faces=(front,), layout="normal")
    return Card(plain, (traits,), traits, traits.colors, (front.text,))
