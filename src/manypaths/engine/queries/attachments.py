"""What an Aura, Equipment or Fortification may be attached to (301.5, 301.6, 303.4)."""

from __future__ import annotations

from manypaths.engine.queries import filters, restrictions, rules
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Obj
from manypaths.engine.verdict import QUICK
from manypaths.model import terms
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.terms import LENIENT_PROTECTION
from manypaths.model.types import BATTLE, CREATURE, ENCHANTMENT, LAND


def is_aura(obj: Obj) -> bool:
    return obj.is_type(ENCHANTMENT) and "Aura" in obj.now.subtypes


def can_attach(g: State, obj: Obj, host: Obj, as_creature: bool = False) -> bool:
    return g.exists(host) and would_fit(g, obj, host, as_creature)


def would_fit(g: State, obj: Obj, host: Obj, as_creature: bool = False) -> bool:
    """The host may be as it last was (608.2h)."""
    if host.id == obj.id or obj.is_type(BATTLE):
        return False
    if obj.is_type(CREATURE) and not obj.now.abilities.has("reconfigure"):  # 301.5c
        return False
    if rules.is_protected(g, host, obj) and not _is_kept(g, obj, host):  # 702.16c, 702.16d
        return False
    if g.index.forbidden & terms.DEED:
        attaching = restrictions.event_of(terms.DEED, obj, host, terms.ATTACHES)
        if not restrictions.allows(g, attaching, QUICK):
            return False
    if is_aura(obj):
        enchant = obj.now.abilities.enchant
        if enchant is None or host.zone not in enchant.zones:
            return False
        return filters.matches(g, host, enchant.filter, Ctx(obj.id, obj.controller))
    if "Equipment" in obj.now.subtypes:
        return g.is_permanent(host) and (as_creature or host.is_type(CREATURE))
    return "Fortification" in obj.now.subtypes and g.is_permanent(host) and host.is_type(LAND)


def _is_kept(g: State, attachment: Obj, host: Obj) -> bool:
    """Whether each instance of protection from it leaves it where it is (702.16n, 702.16p)."""
    if attachment.attached_to != host.id:
        return False
    lenient = [
        ability for ability in host.now.abilities.every if ability.rule == LENIENT_PROTECTION
    ]
    exceptions: int = rules.total_for(g, RuleKind.KEEPS_ATTACHED, host, attachment)
    instances: int = rules.total_for(g, RuleKind.PROTECTION, host, attachment)
    return instances <= min(len(lenient), exceptions)
