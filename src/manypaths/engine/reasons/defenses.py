"""Why hexproof, shroud, ward, protection, indestructible or regeneration did or didn't help."""

from __future__ import annotations

from manypaths.engine.queries import filters, patterns, restrictions, rules
from manypaths.engine.reasons import mismatch
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Ctx, Event, Obj
from manypaths.engine.state.wording import ZONE_NAMES
from manypaths.model import terms
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import CREATURE


def _has_hexproof(g: State, obj: Obj, source: Obj) -> bool:
    return (
        obj.has(terms.HEXPROOF) or rules.between(g, RuleKind.HEXPROOF_FROM, obj, source) is not None
    )


def _against_targeting(g: State, obj: Obj, source: Obj, seat: int) -> dict[str, str]:
    """What would count if that player targeted an object: each keyword, with its rule."""
    found = {"shroud": "702.18a"} if obj.has(terms.SHROUD) else {}
    if obj.controller != seat and _has_hexproof(g, obj, source):
        found["hexproof"] = "702.11c" if obj.zone == terms.PLAYERS else "702.11b"
    if obj.controller != seat and obj.now.abilities.has("ward"):
        found["ward"] = "702.21a"
    return found


def untargeted(g: State, objects: list[Obj], ctx: Ctx, is_damage: bool = False) -> None:
    """What is resolving affects some objects or players, whether or not it targets them."""
    if g.resolving == NOBODY or ctx.paying or ctx.event is not None:
        return
    source, targets = g.objects[ctx.source], filters.targets_of(g.objects[g.resolving])
    for obj in objects:
        is_in_play = obj.zone == terms.BATTLEFIELD or obj.zone == terms.PLAYERS
        if not is_in_play or obj.id in targets or obj.id in (source.id, ctx.controller):
            continue
        defenses = _against_targeting(g, obj, source, ctx.controller)
        why = "which doesn't target it"
        if not is_damage and rules.is_protected(g, obj, source):
            defenses["protection"], why = "702.16b", "which doesn't target or damage it"
        for keyword, rule in defenses.items():
            said = "The " + keyword + " of {what} doesn't stop {cause}, {detail}"
            why = why.replace(" it", " them") if obj.zone == terms.PLAYERS else why
            g.note(
                "defense", f"{rule} 115.10a", said, what=obj, detail=why, cause=source, once=True
            )


def enchanted_untargeted(g: State, aura: Obj, host: Obj) -> None:
    for keyword, rule in _against_targeting(g, host, aura, aura.controller).items():
        said = "The " + keyword + " of {what} doesn't stop {cause}: only an Aura spell targets"
        g.note("defense", f"303.4f {rule}", said, what=host, cause=aura)


def targeted(g: State, holder: Obj, source: Obj) -> None:
    """Why the targets of a spell or ability are legal, for all their defenses."""
    for obj in [g.objects[number] for number in filters.targets_of(holder)]:
        if obj.zone != terms.BATTLEFIELD and obj.zone != terms.PLAYERS:
            continue
        if obj.controller == holder.controller and _has_hexproof(g, obj, source):
            said = "The hexproof of {what} doesn't stop {cause}: it stops only opponents"
            g.note("defense", "702.11b", said, what=obj, cause=source, once=True)
        elif _has_hexproof(g, obj, source):
            event = Event(terms.TARGET, obj, holder.controller)
            event.other = holder
            for entry in restrictions.permitting(g, event, "hexproof"):
                said = "{cause} lets {what} be targeted as though it didn't have hexproof"
                g.note("defense", "609.4", said, what=obj, cause=g.objects[entry.ctx.source])
        unprotected(g, obj, source)


def unprotected(g: State, obj: Obj, source: Obj) -> None:
    """Something with protection is targeted or damaged by a source that lacks the quality."""
    if not g.explaining or rules.is_protected(g, obj, source):
        return
    for entry in rules.about(g, RuleKind.PROTECTION, obj):
        quality = entry.rule.filter
        scope = rules.context_for(entry, obj)
        for words in [] if quality is None else mismatch.of_object(g, source, quality, scope)[:1]:
            said = "The protection of {what} doesn't stop {cause}, which {detail}"
            detail = words or "lacks that quality"
            g.note("near miss", "702.16a", said, what=obj, detail=detail, cause=source, once=True)


def damaged(g: State, creature: Obj) -> None:
    is_lethal = creature.damage >= rules.lethal_damage(g, creature) > 0 or creature.deathtouched
    if is_lethal and creature.is_type(CREATURE) and creature.has(terms.INDESTRUCTIBLE):
        what = "deathtouch" if creature.deathtouched else "lethal damage"
        said = "{what} is indestructible, so {detail} doesn't destroy it"
        g.note("defense", "702.12b", said, what=creature, detail=what, once=True)


def leaving(g: State, obj: Obj, destination: terms.Zone, cause: int) -> None:
    """A permanent leaves the battlefield, although something keeps it from being destroyed."""
    rule, why = _manner_of_leaving(obj, destination, cause)
    if obj.has(terms.INDESTRUCTIBLE):
        said = "Being indestructible doesn't save {what}: {detail}"
        g.note("defense", f"702.12b {rule}", said, what=obj, detail=why)
    event = Event(terms.DESTROY, obj, obj.controller)
    event.detail = "effect"
    for replacer in g.index.replacers if g.index.replaced & terms.DESTROY else []:
        is_shield = replacer.ability.regenerates()
        if cause == terms.DESTROY and not is_shield:
            continue
        if patterns.fits(g, event, replacer.ability.event, replacer.ctx):
            source = g.objects[replacer.ctx.source]
            saver = "Regeneration" if is_shield else "The effect of {cause}"
            said = saver + " doesn't save {what}: {detail}"
            g.note("defense", rule, said, what=obj, detail=why, cause=source, once=True)


def _manner_of_leaving(obj: Obj, destination: terms.Zone, cause: int) -> tuple[str, str]:
    if cause == terms.DESTROY:
        return "701.19c", "it can't be regenerated"
    if cause == terms.SACRIFICE:
        return "701.21a", "it is sacrificed, not destroyed"
    if obj.is_type(CREATURE) and obj.now.toughness <= 0:
        return "704.5f", "with no toughness it dies, and isn't destroyed"
    return "701.8b", f"it is put into {ZONE_NAMES[destination]}, not destroyed"
