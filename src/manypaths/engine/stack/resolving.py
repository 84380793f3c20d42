"""Resolving the top of the stack (608), countering (701.6) and copying (707.10)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.continuous import layers
from manypaths.engine.effects import running, tokens
from manypaths.engine.events import merging, replacement, triggers, zones
from manypaths.engine.events.zones import Trip
from manypaths.engine.mana import production
from manypaths.engine.queries import amounts, conditions, filters, references, restrictions
from manypaths.engine.reasons import instructions, mismatch, triggering
from manypaths.engine.stack import permission, retargeting, targets
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, NO_NUMBERS, NOBODY, Ctx, Event, Obj, Stacked
from manypaths.engine.state.position import CEASED
from manypaths.engine.verdict import Verdict
from manypaths.model import terms, tree
from manypaths.model.abilities import Activated, Mode, Triggered
from manypaths.model.effects import CopySpell, Together
from manypaths.model.intrinsic import REBOUND
from manypaths.model.selectors import AttackedBy, Choice, Target, Var
from manypaths.model.types import INSTANT, PERMANENT, SORCERY

# 702.174c, 702.189b; 702.122e, 702.134c
_DEEDS_OF_PLAYERS: Final[dict[str, terms.Deed]] = {
    "gift": "gives a gift",
    "firebending": "firebends",
}
_DEEDS_OF_SOURCES: Final[dict[str, terms.Deed]] = {"crew": "becomes crewed", "mentor": "mentors"}


async def resolve_top(g: State) -> None:
    obj = g.stack[-1]
    g.resolving = obj.id
    await _resolve(g, obj)
    if g.pending:
        await production.resolve_triggered(g)
    g.resolving = NOBODY


async def _resolve(g: State, obj: Obj) -> None:
    stacked = retargeting.for_its_controller(obj)
    assert stacked is not None
    ability, script = stacked.ability, stacked.script
    if isinstance(ability, Triggered) and not conditions.holds(g, ability.condition, stacked.ctx):
        why = mismatch.of_condition(g, ability.condition, stacked.ctx) if g.tracing else ""
        said = "The ability of {who} does nothing: its condition fails{detail}"
        g.note("no effect", "603.4 608.2a", said, obj, detail=why and f", since {why}")
        await _remove(g, obj)
        return
    contexts = [] if script is None else _check_targets(g, obj, stacked)
    if contexts is None and obj.marks.get("bestowed"):
        g.note(
            "no effect", "702.103e", "{who} has no legal target, and resolves as a creature", obj
        )
        obj.mark("bestowed", 0)
        layers.refresh(g)
        await _enter(g, obj, stacked, NOBODY)
    elif ability is None and "mutate" in stacked.paid:
        await _mutate(g, obj, stacked, contexts is not None)
    elif contexts is None:
        g.note("no effect", "608.2b", "{who} doesn't resolve: all its targets are illegal", obj)
        await _remove(g, obj)
    elif ability is None and obj.is_type(PERMANENT) and not obj.is_type(INSTANT | SORCERY):
        g.note("resolve", "608.3", "{what} resolves", what=obj)
        await _enter(g, obj, stacked, NOBODY if script is None else filters.targets_of(obj)[0])
    else:
        g.note(
            "resolve",
            "608.2",
            "{what} resolves" if ability is None else "The ability of {what} resolves",
            what=obj,
        )
        if g.tracing and ability is not None:
            instructions.source_has_left(g, obj, stacked.ctx)
        if isinstance(ability, (Activated, Triggered)) and ability.counted:
            g.add_count(amounts.use_of("resolved", stacked.ctx), True)
        modes = stacked.chosen_modes()
        if stacked.script is not None and stacked.script.at_once:
            await _follow_at_once(g, modes, contexts)
        else:
            for place in range(len(contexts)):
                await running.run(g, modes[place].effect, contexts[place])
        if g.wants(terms.DEED):
            _tell_of_keyword(g, obj, stacked)
        await _finish(g, obj, stacked)


async def _mutate(g: State, spell: Obj, stacked: Stacked, has_target: bool) -> None:
    if has_target:
        g.note("resolve", "608.3b", "{what} resolves", what=spell)
        await merging.mutate(g, spell, g.objects[filters.targets_of(spell)[0]])
    else:
        g.note(
            "no effect", "702.140b", "{who} has no legal target, and resolves as a creature", spell
        )
        await _enter(g, spell, stacked, NOBODY)


def _tell_of_keyword(g: State, obj: Obj, stacked: Stacked) -> None:
    """Some things happen whenever a keyword's ability resolves, whatever that does."""
    ability = stacked.ability
    keyword = "" if ability is None else ability.keyword
    if ability is None and "gift" in stacked.paid:
        keyword = "gift"
    if triggers.is_final_chapter(ability, g.objects[stacked.ctx.source]):
        triggers.deed(g, "has its final chapter resolve", g.objects[stacked.ctx.source])
    if keyword in _DEEDS_OF_PLAYERS:
        triggers.deed(g, _DEEDS_OF_PLAYERS[keyword], g.players[obj.controller])
    elif keyword in _DEEDS_OF_SOURCES:
        aimed_at = [g.objects[number] for number in filters.targets_of(obj)]
        source = g.objects[stacked.ctx.source]
        other = aimed_at[0] if aimed_at else None
        triggers.deed(g, _DEEDS_OF_SOURCES[keyword], source, _paid_with(stacked), other)


def _paid_with(stacked: Stacked) -> int:
    """How many objects were chosen to pay for an ability, such as a crew (702.122e)."""
    ability = stacked.ability
    parts = tree.walk(ability.cost) if isinstance(ability, Activated) else []
    chosen = [
        stacked.ctx.names.get(part.name, NO_IDS) for part in parts if isinstance(part, Choice)
    ]
    return sum([len(objects) for objects in chosen])


async def _enter(g: State, spell: Obj, stacked: Stacked, host: int) -> None:
    trip = Trip(spell, terms.BATTLEFIELD)
    trip.controller, trip.attached_to = spell.controller, host  # 608.3c
    if "sneak" in stacked.paid:  # 702.190b
        trip.tapped, trip.attacks = True, (AttackedBy(Var("paid")), stacked.ctx)
    arrived = await zones.travel(g, [trip])
    for permanent in arrived:
        if permanent.default_controller == spell.controller:
            permanent.default_controller = spell.default_controller  # 110.2b
    for ability in spell.now.abilities.alternatives if arrived else []:
        if ability.sequel is not None and ability.keyword in stacked.paid:
            if g.is_permanent(arrived[0]):
                await running.run(g, ability.sequel, Ctx(arrived[0].id, spell.controller))


def _check_targets(g: State, obj: Obj, stacked: Stacked) -> list[Ctx] | None:
    """A context for each mode, without its illegal targets; None if no target is left."""
    contexts: list[Ctx] = []
    source = targets.source_of(g, obj, stacked)
    chosen = remaining = 0
    for instance, mode in enumerate(stacked.chosen_modes()):
        before = targets.context_for(stacked, instance)
        ctx = before.copy()
        for spec in targets.wanted(mode, stacked):
            ids = before.names[spec.name]
            legal = targets.still_legal(g, spec, before, source)
            chosen += len(ids)
            remaining += len(legal)
            if len(legal) < len(ids):
                if g.tracing:
                    _tell_of_illegal(g, spec, before, source, legal)
                ctx.bind(spec.name, [ids[place] for place in legal])
                if spec.divides is not None:
                    shares = [before.numbers[targets.SHARES][place] for place in legal]
                    ctx.numbers = {**ctx.numbers, targets.SHARES: shares}
        contexts.append(ctx)
    if 0 < remaining < chosen:
        g.note("no effect", "608.2b", "{who} won't affect its illegal targets", obj)
    resolves_anyway = stacked.script is not None and stacked.script.resolves_anyway
    return None if chosen and not remaining and not resolves_anyway else contexts


async def _follow_at_once(g: State, modes: list[Mode], contexts: list[Ctx]) -> None:
    for place, mode in enumerate(modes):
        for spec in mode.targets:
            contexts[0].bind(spec.name, contexts[place].names[spec.name])
    if modes:
        await running.run(g, Together(tuple([mode.effect for mode in modes])), contexts[0])


def _tell_of_illegal(g: State, spec: Target, ctx: Ctx, source: Obj, legal: list[int]) -> None:
    for place, number in enumerate(ctx.names[spec.name]):
        obj, verdict = g.objects[number], Verdict()
        if place not in legal:
            targets.is_legal(g, obj, spec, targets.scope_of(ctx, spec, place), source, verdict)
        if not verdict.clear():
            narrow = [rule for rule in verdict.rules if rule not in ("115.1", "601.2c")]
            cited = " ".join(["608.2b", *narrow])
            said, why = "A target of {who} is now illegal, since {detail}", verdict.reasons[0]
            g.note("no effect", cited, said, source, obj, detail=why)


async def _finish(g: State, obj: Obj, stacked: Stacked) -> None:
    """608.2n."""
    if not g.exists(obj):
        return
    is_inset = obj.face == 1 and obj.card is not None and obj.card.layout == "adventure"
    if obj.has(terms.REBOUND) and stacked.cast_from == terms.HAND and obj.owner == obj.controller:
        if await _comes_first(g, obj, "use rebound?", is_inset or stacked.return_to_hand):
            g.note("replace", "702.88a", "{what} has rebound, so it is exiled instead", what=obj)
            exiled = await zones.move_all(g, [obj], terms.EXILE)
            if g.exists(exiled[0]):
                await running.run(g, REBOUND, Ctx(exiled[0].id, obj.controller))
            return
    if is_inset and (not obj.is_copy or obj.now.has_subtype("Omen")):
        if await _comes_first(g, obj, "put it where its own rule says?", False):
            await _end_adventure(g, obj)
            return
    returns = stacked.return_to_hand and await _comes_first(g, obj, "use buyback?", False)
    if returns:
        g.note("replace", "702.27a", "The buyback cost of {what} was paid", what=obj)
    await _remove(g, obj, terms.HAND if returns else terms.GRAVEYARD, has_resolved=True)
    if g.needs.watches_elsewhere & terms.DEED and stacked.ability is None:
        triggers.deed(g, "has resolved", g.latest(obj.id))


async def _comes_first(g: State, spell: Obj, prompt: str, has_rival: bool) -> bool:
    """Whether a spell's own way of avoiding the graveyard is applied before any other (616.1)."""
    if not has_rival:
        burial = zones.zone_event(terms.MOVE, spell, terms.STACK, terms.GRAVEYARD)
        burial.detail = "resolved"
        if spell.is_copy or not replacement.could_replace(g, burial):
            return True
    question = asking.yes_no(spell.controller, "may", prompt, spell, True)
    question.rule = "616.1"
    return await asking.confirm(g, question)


async def _end_adventure(g: State, obj: Obj) -> None:
    if obj.now.has_subtype("Omen"):
        g.note("move", "720.3d", "{what} is shuffled into its owner's library", what=obj)
        await zones.move_all(g, [obj], terms.LIBRARY)
        zones.shuffle(g, obj.owner)
        return
    g.note("move", "715.3d", "{what} goes on an adventure", what=obj)
    exiled = await zones.move_all(g, [obj], terms.EXILE)
    for card in exiled:
        if card.zone == terms.EXILE:
            card.mark(permission.ON_ADVENTURE, obj.controller)


async def _remove(
    g: State,
    obj: Obj,
    zone: terms.Zone = terms.GRAVEYARD,
    place: str = "",
    counters: dict[str, int] = NO_NUMBERS,
    has_resolved: bool = False,
) -> None:
    if obj.is_ability():
        zones.depart(g, obj, CEASED)
    else:
        trip = Trip(obj, zone)
        trip.bottom, trip.counters = place == "bottom", counters
        if has_resolved:
            trip.fate = "resolved"
        elif zone == terms.BATTLEFIELD:  # for the player who has countered it
            trip.fate, trip.controller = "countered", g.objects[g.resolving].controller
        await zones.travel(g, [trip])


async def counter(
    g: State, obj: Obj, zone: terms.Zone, place: str, counters: dict[str, int]
) -> bool:
    event = Event(terms.COUNTERED, obj, obj.controller)
    event.other = None if g.resolving == NOBODY else g.objects[g.resolving]
    if restrictions.stops(g, event):
        return False
    event = Event(terms.COUNTERED, obj, obj.controller)
    event.other = None if g.resolving == NOBODY else g.objects[g.resolving]
    if g.index.replaced & terms.COUNTERED and not await replacement.replace(g, event):
        return False
    g.note(
        "counter",
        "701.6a",
        "The ability of {what} is countered" if obj.is_ability() else "{what} is countered",
        what=obj,
    )
    await _remove(g, obj, zone, place, counters)
    triggers.emit(g, [event])
    return True


async def copy(g: State, original: Obj, effect: CopySpell, ctx: Ctx) -> None:
    """A copy keeps the modes, targets, X and costs paid, and is not cast (707.10, 700.2g)."""
    old, seat = original.stacked, ctx.actor
    assert old is not None
    if restrictions.stops_any(g, terms.COPY, original):
        return
    if isinstance(old.ability, Activated) and old.ability.uncopiable:
        g.note("forbid", "707.10 101.2", "The ability of {what} can't be copied", what=original)
        return
    twin = Obj(tokens.copied_whole(g, original, effect.exceptions, ctx), seat, terms.STACK)
    twin.marks, twin.face_up_base = original.marks, original.face_up_base
    twin.card, twin.face, twin.is_copy = original.card, original.face, True
    stacked = twin.stacked = old.copy()
    g.register(twin)
    stacked.forget_casting()
    stacked.forget_text_changes()
    stacked.ctx.controller = stacked.ctx.actor = seat
    stacked.ctx.holder = twin.id
    if stacked.ability is None:
        stacked.ctx.source = twin.id
    if effect.onto is not None and not await retargeting.aim_at(
        g, twin, references.find(g, effect.onto, ctx)
    ):
        g.successor[twin.id] = CEASED
        return
    g.stack.append(twin)
    if effect.name:
        ctx.bind(effect.name, [*ctx.names.get(effect.name, NO_IDS), twin.id])
    if twin.marks or g.altered or g.needs.statics_elsewhere:
        layers.refresh(g)
    if effect.new_targets and (filters.targets_of(twin) or g.director is not None):
        question = asking.yes_no(seat, "may", "choose new targets?", twin, True)
        question.rule = "707.10c"
        if await asking.confirm(g, question):
            await retargeting.choose_anew(g, twin, seat, False)
    if g.tracing:
        cited = "707.10 700.2g" if old.script and len(old.script.modes) > 1 else "707.10"
        g.note(
            "copy",
            cited,
            "{who} copies {what}{detail}",
            g.players[seat],
            twin,
            detail=targets.describe(g, twin),
        )
    if stacked.ability is None:
        if g.tracing:
            casting = restrictions.event_of(terms.CAST, twin)
            triggering.not_such_an_event(g, casting, "707.10", "a copy of a spell isn't cast")
        triggers.announce(g, terms.COPY, twin, seat)
    targets.announce(g, twin, [])
    triggers.deed(g, "is put onto the stack", twin)
