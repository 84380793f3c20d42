"""Replacement and prevention effects, and the order in which they apply (614-616)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.continuous import index, layers
from manypaths.engine.effects import running
from manypaths.engine.errors import BoundError
from manypaths.engine.events import damage, entering
from manypaths.engine.queries import conditions, patterns, references, restrictions, rules
from manypaths.engine.reasons import moving, replacing
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import Lasting, Replacer
from manypaths.engine.state.objects import Ctx, Event, Obj
from manypaths.model import terms, tree
from manypaths.model.abilities import Replacement
from manypaths.model.base import Filter
from manypaths.model.effects import (
    Afterwards,
    AsWell,
    Deflect,
    EnterUnder,
    Establish,
    Prevent,
    Redirect,
    SetAmount,
)
from manypaths.model.selectors import ITSELF, And, Pattern, ThatMuch

MAX_NESTING: Final = 40
SHIELDED: Final = "shielded"  # in a context: how much damage its shield has just prevented
_PROTECTION: Final = Replacement(
    Pattern(terms.DAMAGE), Prevent(), prevents=True, rule=replacing.PROTECTION,
    text="Its protection prevents the damage.",
)  # fmt: skip
_EXILED_AS_CAST: Final = Replacement(
    Pattern(terms.MOVE), Redirect(terms.EXILE), text="It is exiled because of how it was cast."
)
_NO_EVENTS: Final[list[Event]] = []
_NO_ABILITIES: Final[list[Replacement]] = []
_PLACE_OF_PROTECTION: Final = 4095  # after any of an object's own replacement effects
_PLACE_OF_EXILING: Final = 4094


async def replace(g: State, event: Event, later: list[Event] = _NO_EVENTS) -> bool:
    """Let every effect that applies modify an event. Say whether it still happens.

    `later` is the simultaneous damage that effects have yet to be applied to.
    """
    applied = g.applying + event.applied if event.applied else g.applying
    copied_by = _NO_ABILITIES
    while True:
        if event.kind == terms.ENTER and event.subject is not None:
            entering.foresee(g, event.subject, event.counters)
        candidates = _candidates(g, event, applied)
        if not candidates:
            if g.explaining:
                replacing.missed(g, event, applied)
            return True
        replacer = await _choose(g, event, candidates, len(applied) > len(g.applying))
        applied = [*applied, replacer.key]
        if replacer.ability.copies:
            if copied_by.count(replacer.ability) > 1:
                continue  # copying has brought it back twice, and it offers nothing new (732.3)
            copied_by = [*copied_by, replacer.ability]
        if replacer.ability.optional and not await _is_wanted(g, event, replacer):
            continue
        if event.kind == terms.CREATE:
            await _apply_to_tokens(g, event, replacer, applied)
            continue
        await _apply(g, event, replacer, applied, later)
        if event.kind == terms.ENTER and event.destination != terms.BATTLEFIELD:
            return True
        if replacer.ability.instead or (event.kind == terms.DAMAGE and event.amount <= 0):
            return False


async def replace_deed(g: State, deed: terms.Deed, doer: Obj, amount: int = 1) -> int:
    """Propose a keyword action, or the like. Say how much of it is still to be done, if any."""
    event = Event(terms.DEED, doer, doer.controller, amount)
    event.detail = deed
    return event.amount if amount and await replace(g, event) else 0


def could_replace(g: State, event: Event) -> bool:
    return len(_candidates(g, event, g.applying)) > 0


async def _is_wanted(g: State, event: Event, replacer: Replacer) -> bool:
    ability, source = replacer.ability, g.objects[replacer.ctx.source]
    question = asking.yes_no(replacer.ctx.controller, "may", f"{ability.text}?", source, True)
    question.rule = f"{'614.12a' if event.kind == terms.ENTER else '614.1'} {ability.rule}"
    return await asking.confirm(g, question.concerning(ability, replacer.ctx))


def _candidates(g: State, event: Event, applied: list[int]) -> list[Replacer]:
    found = [replacer for replacer in g.index.replacers if _applies(g, event, replacer, applied)]
    subject = event.subject
    if event.kind == terms.ENTER and subject is not None:
        own = [
            replacer
            for replacer in _own_replacers(subject)
            if _applies(g, event, replacer, applied)
        ]
        found = own + found
        copying = [replacer for replacer in found if replacer.ability.copies]
        taking = [replacer for replacer in found if isinstance(replacer.ability.effect, EnterUnder)]
        return taking or copying or found  # 616.1b, 616.1c
    if event.kind == terms.CREATE:
        giving = [replacer for replacer in found if isinstance(replacer.ability.effect, EnterUnder)]
        return giving or found  # 616.1b
    if event.kind == terms.DAMAGE:
        found = _protection(g, event, applied) + found
    elif event.kind == terms.MOVE:
        found = _exiling(event, applied) + found
    elif event.kind == terms.COUNTERS and subject is not None:
        own = _as_it_enters(g, subject)
        found = [replacer for replacer in own if _applies(g, event, replacer, applied)] + found
    if g.needs.replaces_elsewhere & event.kind and subject is not None:
        found.extend(
            [replacer for replacer in _anywhere(subject) if _applies(g, event, replacer, applied)]
        )
    return found


def _protection(g: State, hit: Event, applied: list[int]) -> list[Replacer]:
    source, recipient = hit.subject, hit.other
    if source is None or recipient is None or not rules.is_protected(g, recipient, source):
        return []
    key = layers.key_of(recipient, _PLACE_OF_PROTECTION)
    ctx = Ctx(recipient.id, recipient.controller)
    return [] if key in applied else [Replacer(_PROTECTION, ctx, key, None)]


def is_bound_for_exile(obj: Obj, destination: terms.ZoneIfAny) -> bool:
    """Whether the way that a spell was cast exiles it in place of some zone change (702.34a)."""
    stacked = obj.stacked
    if stacked is None or obj.zone != terms.STACK:
        return False
    if destination == terms.GRAVEYARD:
        return stacked.exile_after or stacked.exile_instead
    return stacked.exile_after and destination not in (terms.EXILE, terms.BATTLEFIELD)


def _exiling(move: Event, applied: list[int]) -> list[Replacer]:
    spell = move.subject
    if spell is None or not is_bound_for_exile(spell, move.destination):
        return []
    key, ctx = layers.key_of(spell, _PLACE_OF_EXILING), Ctx(spell.id, spell.controller)
    return [] if key in applied else [Replacer(_EXILED_AS_CAST, ctx, key, None)]


def _anywhere(obj: Obj) -> list[Replacer]:
    """The effects that an object has about itself, wherever it is."""
    return [
        Replacer(ability, Ctx(obj.id, obj.controller), layers.key_of(obj, place), None)
        for place, ability in enumerate(obj.now.abilities.replacements)
        if ability.zone == terms.NOWHERE
    ]


def _as_it_enters(g: State, obj: Obj) -> list[Replacer]:
    """The effects that a permanent which has not yet arrived has about itself alone (614.12)."""
    abilities = obj.now.abilities.replacements
    if not abilities or obj.zone != terms.BATTLEFIELD or obj in g.battlefield:
        return []
    return [
        Replacer(ability, Ctx(obj.id, obj.controller), layers.key_of(obj, place), None)
        for place, ability in enumerate(abilities)
        if ability.event.subject is not None and _is_itself(ability.event.subject)
    ]


def _is_itself(test: Filter) -> bool:
    return test == ITSELF or (isinstance(test, And) and ITSELF in test.parts)


def _own_replacers(newcomer: Obj) -> list[Replacer]:
    found: list[Replacer] = []
    for place, ability in enumerate(newcomer.now.abilities.replacements):
        if index.is_about_own_entry(ability):
            ctx = Ctx(newcomer.id, newcomer.controller)
            ctx.x = 0 if newcomer.stacked is None else newcomer.stacked.ctx.x  # 107.3m
            copies = newcomer.marks.get("copies", 0)  # each copy brings abilities of its own
            found.append(Replacer(ability, ctx, layers.key_of(newcomer, place + 64 * copies), None))
    return found


def _applies(g: State, event: Event, replacer: Replacer, applied: list[int]) -> bool:
    ability = replacer.ability
    if ability.event.kind != event.kind or replacer.key in applied:
        return False
    if event.kind == terms.CREATE:
        event = _tokens_concerned(g, event, replacer)
        if not event.amount:
            return False
    elif not patterns.fits(g, event, ability.event, replacer.ctx):
        return False
    if event.kind == terms.DESTROY and ability.regenerates() and event.subject is not None:
        forbidden = restrictions.forbids(g, terms.DEED, event.subject, terms.REGENERATES)
        return not (forbidden or event.no_regeneration)  # 701.19c
    if ability.condition is None:
        return True
    return conditions.holds(g, ability.condition, patterns.describe_event(g, event, replacer.ctx))


def _tokens_concerned(g: State, creation: Event, replacer: Replacer) -> Event:
    """The creation of just those kinds of token that an effect describes."""
    pattern = replacer.ability.event
    kinds = [kind for kind in creation.parts or [] if patterns.fits(g, kind, pattern, replacer.ctx)]
    concerned = Event(terms.CREATE, None, creation.player, sum([kind.amount for kind in kinds]))
    concerned.parts = kinds
    return concerned


async def _apply_to_tokens(
    g: State, creation: Event, replacer: Replacer, applied: list[int]
) -> None:
    concerned = _tokens_concerned(g, creation, replacer)
    others = [kind for kind in creation.parts or [] if kind not in (concerned.parts or [])]
    await _apply(g, concerned, replacer, applied, _NO_EVENTS)
    creation.player = concerned.player
    effect = replacer.ability.effect
    if isinstance(effect, AsWell) and not tree.contains(effect, ThatMuch):
        creation.applied = [*creation.applied, replacer.key]  # it adds once, however many there are
    creation.parts = others if replacer.ability.instead else others + (concerned.parts or [])


async def _choose(g: State, event: Event, candidates: list[Replacer], again: bool) -> Replacer:
    """The affected player, or the affected object's controller, picks the next (616.1)."""
    distinct: list[Replacer] = []
    for replacer in candidates:
        if not any(_alike(g, replacer, other) for other in distinct):
            distinct.append(replacer)
    items: list[Option] = []
    for replacer in distinct:
        source = g.objects[replacer.ctx.source]
        items.append(
            Option("choose", source.id, replacer.key, "", source.name(), replacer.ability.text)
        )
    question = Question(event.player, "replacement", "which effect applies next?", items)
    question.rule = "616.1"
    question.follow_up = again
    chosen = distinct[await asking.ask_one(g, question)]
    if len(distinct) > 1:
        source = g.objects[chosen.ctx.source]
        g.note(
            "order",
            "616.1",
            "{who} applies the effect of {cause} first",
            g.players[event.player],
            cause=source,
        )
    return chosen


def _alike(g: State, one: Replacer, other: Replacer) -> bool:
    """Whether two effects would do the very same, so that their order is no choice."""
    if one.ability.text != other.ability.text or one.ctx.controller != other.ctx.controller:
        return False
    first, second = g.objects[one.ctx.source], g.objects[other.ctx.source]
    floating = one.lasting is not None or other.lasting is not None
    same = one.ability == other.ability and first.chosen == second.chosen
    is_its_own = one.ability.instead or isinstance(one.ability.effect, Deflect)
    return same and not floating and not is_its_own


async def _apply(
    g: State, event: Event, replacer: Replacer, applied: list[int], later: list[Event]
) -> None:
    if len(applied) > MAX_NESTING and g.applying:
        raise BoundError(f"more than {MAX_NESTING} replacement effects are nested")
    ability = replacer.ability
    ctx = patterns.describe_event(g, event, replacer.ctx)
    ctx.event = event
    amount = replacing.amount_of(event) if g.tracing else 0
    is_further = len(applied) > len(g.applying) + 1
    is_sum = isinstance(ability.effect, SetAmount)  # it is told with its result
    if g.tracing and ability is _EXILED_AS_CAST:
        moving.exiled_instead(g, g.objects[ctx.source])
    elif g.tracing and not is_sum:
        replacing.applies(g, event, ability, ctx, amount, is_further)
    lasting = replacer.lasting
    if lasting is not None and isinstance(lasting.effect, Establish):
        if lasting.effect.shield is not None:
            share = await _share_of_shield(g, event, replacer, applied, later)
            ctx.note(SHIELDED, _use_shield(g, event, lasting, share, ability, applied, ctx))
            if isinstance(ability.effect, (Prevent, Deflect)):
                return  # it has no additional effect (615.5)
        elif event.kind != terms.DAMAGE:
            _use_up(g, event, replacer)
    outer, before = g.applying, (event.amount, event.other)
    g.applying = applied  # 614.5
    await running.run(g, ability.effect, ctx)
    g.applying = outer
    if g.tracing and is_sum:
        replacing.applies(g, event, ability, ctx, amount, is_further)
    is_whole = ability.instead or isinstance(ability.effect, Afterwards)
    if event.kind == terms.DAMAGE and (is_whole or before != (event.amount, event.other)):
        _use_up(g, event, replacer)  # 609.7b


def _use_up(g: State, event: Event, replacer: Replacer) -> None:
    """End an effect that is only for the next time."""
    lasting = replacer.lasting
    if lasting is None or not isinstance(lasting.effect, Establish) or not lasting.effect.once:
        return
    pattern = replacer.ability.event
    if pattern.merge_others or (pattern.merge_subjects and event.kind == terms.ENTER):  # 615.8
        event.spent = [*event.spent, lasting.timestamp]
    elif lasting in g.lasting:
        g.lasting.remove(lasting)
        layers.refresh(g)


def prevent(g: State, event: Event, most: int, applied: list[int]) -> int:
    """Prevent some of the damage in an event, unless that can't be done (615.12)."""
    source = event.subject
    if event.unpreventable:
        g.note("forbid", "615.12", "The damage from {who} can't be prevented", source or "")
        return 0
    if source is not None and restrictions.may_be_forbidden(g, terms.PREVENT, source):
        prevention = restrictions.event_of(terms.PREVENT, source, event.other, event.detail)
        prevention.player = event.player
        if restrictions.stops(g, prevention):
            return 0
    prevented = min(most, event.amount)
    event.amount -= prevented
    if prevented and g.wants(terms.PREVENT):
        told = Event(terms.PREVENT, source, event.player, prevented)
        told.other, told.detail, told.applied = event.other, event.detail, applied[-1:]
        event.preventions = [*(event.preventions or []), told]
    said = "{amount} damage to {what} is prevented"
    g.note("prevent", "615.1 615.6", said, source or "", event.other, amount=prevented)
    return prevented


def is_shielded(g: State, event: Event) -> bool:
    """Whether an effect that prevents only so much damage applies to an event."""
    return any(_size(replacer) for replacer in _candidates(g, event, g.applying))


def _deflect(g: State, event: Event, most: int, to: list[Obj], applied: list[int]) -> int:
    """614.9."""
    if not to or event.subject is None or not damage.can_be_damaged(g, to[0]):
        return 0
    if not damage.can_be_redirected(g, event):
        return 0
    part = damage.hit(event.subject, to[0], min(most, event.amount), event.detail == "combat")
    part.applied, part.unpreventable = applied, event.unpreventable
    event.amount -= part.amount
    deflected = part.amount
    event.parts = damage.joined([part, *(event.parts or [])])
    return deflected


async def _share_of_shield(
    g: State, event: Event, shield: Replacer, applied: list[int], later: list[Event]
) -> int:
    """How much of it is for one event. The rest must be of use against the later ones (615.7)."""
    size = _size(shield)
    most = min(size, event.amount)
    rivals = [hit for hit in later if _applies(g, hit, shield, hit.applied)]
    kept_for_them = sum([_size(other) for other in g.index.replacers if other.key in applied[:-1]])
    room = max(0, sum([hit.amount for hit in rivals]) - kept_for_them)
    is_put_first = len(applied) == 1 and all(hit.other is event.other for hit in rivals)
    least = max(size - room, int(is_put_first))
    if least >= most:
        return most
    assert event.subject is not None
    prompt = f"use it on how much of the damage from {event.subject.name()}?"
    among = list(range(most, least - 1, -1))
    question = asking.numbers(event.player, "number", prompt, g.objects[shield.ctx.source], among)
    question.rule = "615.7"
    return await asking.ask_number(g, question)


def _size(replacer: Replacer) -> int:
    """How much damage a shield has left to stop; 0 for any other effect."""
    return 0 if replacer.lasting is None else sum(replacer.lasting.numbers)


def _use_shield(
    g: State,
    event: Event,
    shield: Lasting,
    share: int,
    ability: Replacement,
    applied: list[int],
    ctx: Ctx,
) -> int:
    """How much it stops (615.7). Copies of the game share the record, so the rest is a new one."""
    left, effect = shield.numbers[0], ability.effect
    if isinstance(effect, Deflect):
        left -= _deflect(g, event, share, references.find(g, effect.to, ctx), applied)
    else:
        left -= prevent(g, event, share, applied)
    g.lasting.remove(shield)
    if left:
        rest = shield.copy()
        rest.numbers = [left]
        g.lasting.append(rest)
    layers.refresh(g)
    return shield.numbers[0] - left
