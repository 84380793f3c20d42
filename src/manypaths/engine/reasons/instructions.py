"""Why an instruction did nothing, or did less than a player might expect (608, 609.3)."""

from __future__ import annotations

from manypaths.engine.queries import attachments, prohibited, references, rules
from manypaths.engine.reasons import mismatch, targeting
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Ctx, Obj
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Condition, Effect, Ref
from manypaths.model.types import CREATURE


def out_of_reach(g: State, ref: Ref, ctx: Ctx) -> None:
    """Of the objects that an instruction names and can't act on."""
    if g.resolving == NOBODY:
        return
    if isinstance(ref, s.All):
        for obj in [obj for obj in g.phased_out if references.includes(g, ref, ctx, obj)]:
            said = "{cause} doesn't affect {what}, which is phased out"
            g.note("no effect", "702.26b", said, what=obj, cause=g.objects[ctx.source], once=True)
    if not isinstance(ref, (s.This, s.Var, s.Host)):
        return
    for obj in references.find(g, ref, ctx):
        if mismatch.is_hidden(obj) or references.present(g, [obj], ctx):
            continue
        gone = targeting.absence(g, obj)
        if obj.token and obj.zone == terms.BATTLEFIELD and not obj.phased_out:
            gone = mismatch.Shortfall("is a token that has left the battlefield", "111.8")
        said = "Nothing more is done to {what}, which {detail}"
        source = g.objects[ctx.source]
        g.note("no effect", gone.rules, said, what=obj, detail=gone.words, cause=source, once=True)


def barred_choices(g: State, effect: Effect, choice: s.Choice, ctx: Ctx) -> None:
    """Of the permanents that a player would choose from, did an effect not forbid it."""
    for obj in references.find(g, choice.among, ctx.copy()):
        if obj.zone == terms.BATTLEFIELD:
            prohibited.is_stopped(g, effect, obj, ctx)


def nothing_to_choose(g: State, choice: s.Choice, verb: str, ctx: Ctx) -> None:
    among = choice.among
    is_public = isinstance(among, s.All) and not {terms.HAND, terms.LIBRARY} & set(among.zones)
    if is_public and g.resolving != NOBODY:
        said, source = "{who} has nothing to {detail} for {cause}", g.objects[ctx.source]
        g.note(
            "no effect", "609.3", said, g.players[ctx.actor], detail=verb or "choose", cause=source
        )


def condition_fails(g: State, condition: Condition, ctx: Ctx) -> None:
    why = mismatch.of_condition(g, condition, ctx)
    if why and g.resolving != NOBODY and ctx.event is None:
        said = "A condition of {cause} isn't met: {detail}"
        g.note("near miss", "608.2c", said, detail=why, cause=g.objects[ctx.source], once=True)


def source_has_left(g: State, holder: Obj, ctx: Ctx) -> None:
    """Of an ability whose source has left the battlefield, or the stack, in response."""
    source, later = g.objects[ctx.source], g.successor[ctx.source]
    if (
        source.zone in (terms.BATTLEFIELD, terms.STACK)
        and later > 0
        and source.id not in ctx.follows
    ):
        if g.objects[later].timestamp > holder.timestamp:
            said = "{what} has left, but its ability resolves all the same"
            g.note("rule", "113.7a 608.2h", said, what=source)


def copying(g: State, original: Obj) -> None:
    if original.zone == terms.BATTLEFIELD and (original.counters or _is_altered(original)):
        said = "A copy of {what} has none of its counters, nor what other effects have made of it"
        g.note("rule", "707.2", said, what=original, once=True)


def _is_altered(obj: Obj) -> bool:
    now, base = obj.now, obj.base
    is_resized = (now.power, now.toughness) != (base.power, base.toughness)
    return is_resized or now.types != base.types or now.abilities.every != base.abilities.every


def why_unattachable(g: State, obj: Obj, host: Obj) -> mismatch.Shortfall:
    """What keeps an Aura or an Equipment off something, as a clause."""
    if not g.exists(host):
        return mismatch.Shortfall(f"{host.name()} {targeting.absence(g, host).words}")
    if rules.is_protected(g, host, obj):
        rule = "702.16c" if attachments.is_aura(obj) else "702.16d"
        return mismatch.Shortfall(f"{host.name()} has protection from it", rule)
    if obj.is_type(CREATURE):
        rule = "303.4d" if attachments.is_aura(obj) else "301.5c"
        return mismatch.Shortfall("it is a creature", rule)
    enchant = obj.now.abilities.enchant
    test = s.OfType(CREATURE) if enchant is None else enchant.filter
    if attachments.is_aura(obj) or "Equipment" in obj.now.subtypes:
        for words in mismatch.of_object(g, host, test, Ctx(obj.id, obj.controller)):
            if words:
                return mismatch.Shortfall(f"{host.name()} {words}")
    return mismatch.Shortfall(f"it can't be on {host.name()}")
