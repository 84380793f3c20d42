"""Auras, Equipment and Fortifications (301.5, 301.6, 303.4, 701.3)."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.continuous import layers
from manypaths.engine.queries import filters, rules
from manypaths.engine.state.objects import NOBODY, Ctx, Obj
from manypaths.engine.state.position import State
from manypaths.model.types import BATTLE, CREATURE, ENCHANTMENT, LAND


def is_aura(obj: Obj) -> bool:
    return obj.is_type(ENCHANTMENT) and "Aura" in obj.now.subtypes


def can_attach(g: State, obj: Obj, host: Obj) -> bool:
    if host.id == obj.id or not g.exists(host) or obj.is_type(BATTLE):
        return False
    if obj.is_type(CREATURE) and not obj.now.abilities.has("reconfigure"):  # 301.5c
        return False
    if rules.is_protected(g, host, obj):  # 702.16c, 702.16d
        return False
    if is_aura(obj):
        enchant = obj.now.abilities.enchant
        if enchant is None or host.zone not in enchant.zones:
            return False
        return filters.matches(g, host, enchant.filter, Ctx(obj.id, obj.controller))
    if "Equipment" in obj.now.subtypes:
        return g.is_permanent(host) and host.is_type(CREATURE)
    return "Fortification" in obj.now.subtypes and g.is_permanent(host) and host.is_type(LAND)


def attach(g: State, obj: Obj, host: Obj) -> None:
    if obj.attached_to != host.id and can_attach(g, obj, host):  # 701.3b
        obj.attached_to = host.id
        obj.timestamp = g.tick()  # 613.7e
        g.note("701.3a", "{0} becomes attached to {1}", obj, host)
        layers.refresh(g)


async def attach_on_entry(g: State, new: Obj, wanted: int) -> bool:
    """Settle what a permanent enters attached to. An Aura with nothing to enchant can't enter."""
    if wanted != NOBODY:
        if can_attach(g, new, g.objects[wanted]):
            new.attached_to = wanted
        return new.attached_to != NOBODY or not is_aura(new)  # 303.4i
    enchant = new.now.abilities.enchant
    if enchant is None or not is_aura(new):
        return True
    hosts: list[Obj] = []
    for zone in enchant.zones:
        hosts.extend([host for host in filters.in_zone(g, zone) if can_attach(g, new, host)])
    if not hosts:
        return False
    question = asking.objects(new.controller, "choose what it enchants", new, hosts)
    question.rule = "303.4f"
    chosen = await asking.ask_objects(g, question)
    new.attached_to = chosen[0].id
    return True
