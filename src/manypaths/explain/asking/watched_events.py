"""The events that an ability watches, replaces or has a rule about, which a move could try."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Node
from manypaths.model.restrictions import EventRule
from manypaths.model.rule_kinds import RuleKind

_COSTS = (RuleKind.COST, RuleKind.COLORED_COST, RuleKind.MIN_COST, RuleKind.SURCHARGE)


def of_ability(ability: Ability) -> list[s.Pattern]:
    """Its own, and those of what it gives to others."""
    given = [granted for node in tree.walk(ability) for granted in _granted(node, ability)]
    return list(dict.fromkeys(_watched((ability, *_rules_of(ability), *given))))


def of_lasting_effects(instructions: tuple[Node, ...]) -> list[s.Pattern]:
    lasting = [node for node in tree.walk(instructions) if isinstance(node, (e.Establish, e.Apply))]
    return list(_watched(tuple(tree.walk(tuple(lasting)))))


def _granted(node: Node, ability: Node) -> list[Node]:
    """What a static ability gives, as it would be said of what has it."""
    if not (isinstance(node, c.Grant) and isinstance(ability, a.Static)):
        return []
    return [tree.substitute(given, s.THIS, ability.affects) for given in node.abilities]


def _rules_of(ability: Node) -> list[Node]:
    """The events that a static ability has something to say about."""
    if not isinstance(ability, a.Static):
        return []
    found: list[Node] = []
    affects = ability.affects
    affected = affects.filter if isinstance(affects, s.All) else s.Among(affects)
    for change in ability.changes:
        if isinstance(change, EventRule):
            parties: dict[str, Any] = {
                change.role: s.both(affected, getattr(change.event, change.role) or s.ANYTHING)
            }
            found.append(replace(change.event, **parties))
        elif isinstance(change, c.TriggerRule):
            found += change.causes
        elif isinstance(change, c.Rule) and change.kind == RuleKind.UNTAPS_WITH_OTHERS:
            found.append(s.Pattern(terms.UNTAP, affected, cause="untap step"))
        elif isinstance(change, c.Rule) and change.kind in _COSTS and affects != s.THIS:
            found.append(s.Pattern(terms.CAST, affected))
    return found


def _watched(nodes: tuple[Node, ...]) -> Iterator[s.Pattern]:
    for node in nodes:
        if isinstance(node, a.Triggered):
            yield from node.events
        elif isinstance(node, (a.Replacement, EventRule)):
            yield node.event
        elif isinstance(node, s.Pattern):
            yield node
