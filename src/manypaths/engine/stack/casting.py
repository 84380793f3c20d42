"""Casting a spell (601.2)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.continuous import layers
from manypaths.engine.effects import running
from manypaths.engine.events import card_copies, triggers, zones
from manypaths.engine.mana import payment
from manypaths.engine.queries import amounts, conditions, references, restrictions, rules
from manypaths.engine.reasons import rule_changes
from manypaths.engine.stack import cost_payment, costs, permission, proposal, targets
from manypaths.engine.stack.permission import BY_THE_RULES, Grounds
from manypaths.engine.stack.proposal import Proposal
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import InForce
from manypaths.engine.state.objects import NO_IDS, NOBODY, Ctx, Event, Obj, Stacked
from manypaths.engine.state.position import CEASED, PRESENT
from manypaths.engine.verdict import QUICK, Verdict
from manypaths.model import changes, terms
from manypaths.model.abilities import AlternativeCost, Morph, Noted, NotedAmount, SetAside
from manypaths.model.base import Ability
from manypaths.model.card import Traits
from manypaths.model.effects import Apply, Cost, PayLife
from manypaths.model.mana import ManaCost
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import AS_CAST, SUBJECT, Const
from manypaths.model.types import INSTANT

_FACE_DOWN_COST: Final = Cost(ManaCost("{3}", 3))
_TAX_IN_LIFE: Final = Cost(actions=(PayLife(Const(2)),))


def methods(face: Traits) -> list[Ability | None]:
    """The ways of casting a face: None for its mana cost, then the abilities that offer others."""
    return face.abilities.ways


def all_methods(g: State, seat: int, card: Obj, face: int) -> list[Ability | None]:
    """A face's own ways of being cast, and those that effects add."""
    assert card.card is not None
    printed = card.card.faces[face]
    own = methods(printed)
    is_altered = card.now is not card.base or (printed is not card.base and card.zone in g.altered)
    if not is_altered and not permission.given_to(g, seat):
        return own
    offered = _granted_ways(g, card, printed)
    entries = permission.permits(g, seat, card, RuleKind.MAY_CAST)
    ways = own.copy()
    for way in offered + offered_ways(g, seat, card, face, entries, True):
        if way not in ways[len(own) :]:
            ways.append(way)
    for means in printed.abilities.alternatives + offered if card.zone == terms.GRAVEYARD else []:
        if means.keyword in permission.BY_DISCARDING:
            costs = printed.abilities.alternatives + offered_ways(g, seat, card, face, [], True)
            ways.extend([permission.by_means_of(means, way) for way in costs if not way.zone])
    return ways


def _granted_ways(g: State, card: Obj, face: Traits) -> list[AlternativeCost]:
    """Only the face that would be cast is looked at (601.3e, 709.3a, 715.3a)."""
    granted = [
        way
        for way in layers.as_face(g, card, face).abilities.alternatives
        if not any(way is printed for printed in face.abilities.alternatives)
    ]
    shapes = permission.shapes_of(card, face)
    return granted + [permission.shaped(way, shape) for way in granted for shape in shapes]


def offered_ways(
    g: State, seat: int, card: Obj, face: int, entries: list[InForce], any_cost: bool
) -> list[AlternativeCost]:
    """The costs that some permissions name; with `any_cost`, also those on offer to the spell."""
    assert card.card is not None
    found: list[AlternativeCost] = []
    for shape in [None, *permission.shapes_of(card, card.card.faces[face])]:
        spell = permission.as_spell(card, seat, face, shape)
        others = permission.permits(g, seat, spell, RuleKind.OTHER_COST) if any_cost else []
        for entry in entries + others:
            way = permission.permit_of(entry).way
            if way is not None and rules.concerns(g, entry, spell):
                found.append(way if shape is None else permission.shaped(way, shape))
    return found


def label(ways: list[Ability | None], how: Ability | None) -> str:
    """What tells one of a face's ways of being cast from the others."""
    if how is None:
        return ""
    earlier = 0
    for way in ways:
        if way is how:
            break
        earlier += int(way is not None and way.keyword == how.keyword)
    if earlier > 1:
        return f"{how.keyword} (granted, {earlier})"
    return f"{how.keyword} (granted)" if earlier else how.keyword


def method_called(g: State, seat: int, card: Obj, face: int, called: str) -> Ability | None:
    """The way of casting that has a label; None is for the mana cost."""
    if called:
        ways = all_methods(g, seat, card, face)
        for how in ways:
            if label(ways, how) == called:
                return how
    return None


def _propose(
    g: State, card: Obj, spell: Obj, how: Ability | None, supply: payment.Supply, grounds: Grounds
) -> Proposal:
    ctx = Ctx(spell.id, spell.controller)
    ctx.holder = spell.id
    ctx.reserved, ctx.announcing = [card.id], True
    if spell.id == card.id:
        ctx.itself = spell
    stacked = spell.stacked = Stacked(spell.now.abilities.script, ctx)
    stacked.cast_from = card.zone
    if terms.STACK in g.altered or (g.needs.statics_elsewhere and _alters_itself(spell)):
        if spell.id == card.id:
            layers.preview(g, spell)
        else:
            layers.refresh(g)
    p = Proposal(g, spell, stacked, supply)
    p.how = how
    if how is None:
        p.mana = spell.now.cost
    else:
        _use_alternative(p, how)
    if card.face_up_base is not None and permission.SET_ASIDE in card.marks:
        stacked.paid = {**stacked.paid, "foretell": 1}  # whatever cost is paid (702.143c)
    for entry in grounds:
        permit = permission.permit_of(entry)
        p.any_mana |= permit.any_mana
        p.wild_mana |= permit.wild_mana
        stacked.exile_instead |= permit.exile_after
        p.costs.extend([] if permit.extra is None else [permit.extra])
        stacked.enters_tapped |= permit.enters_tapped
        stacked.add_entering_counters(permit.enters_with, 1)
    p.extras = spell.now.abilities.additional
    for extra in p.extras:
        if extra.times == "once" and extra.instead is None:
            p.costs.append(extra.cost)
    if g.index.rules and RuleKind.SURCHARGE in g.index.rules:
        p.extras = p.extras + p.surcharges("optional")
    if card.zone == terms.COMMAND and card.commander:  # 903.8
        casts = g.players[card.owner].commander_casts.get(card.origin, 0)
        if casts and rules.applies(g, RuleKind.TAX_IN_LIFE, spell):
            p.costs.extend([_TAX_IN_LIFE] * casts)
        else:
            p.tax = 2 * casts
    elif card.zone == terms.GRAVEYARD and card.card is not None and card.card.layout == "aftermath":
        stacked.exile_after |= spell.face == 1  # 702.127a
    return p


def _alters_itself(spell: Obj) -> bool:
    """113.6e."""
    statics = spell.now.abilities.statics
    return any(static.zone == terms.STACK and static.reaches for static in statics)


def _use_alternative(p: Proposal, how: Ability) -> None:
    stacked = p.stacked
    if ", " in how.keyword:
        stacked.paid = dict.fromkeys(how.keyword.split(", "), 1)
    elif how.keyword:
        stacked.paid = {how.keyword: 1}
    if isinstance(how, AlternativeCost):
        p.costs.append(how.cost)
        stacked.exile_after = how.exile_after
        if how.script is not None:
            stacked.script = how.script
        if how.added is not None:
            stacked.added = (how.added,)
    elif isinstance(how, Morph):
        p.costs.append(_FACE_DOWN_COST)
    elif isinstance(how, SetAside) and how.later is not None:
        p.costs.append(how.later)


def can_cast(
    g: State,
    seat: int,
    card: Obj,
    face: int,
    how: Ability | None,
    supply: payment.Supply,
    v: Verdict,
    leave: InForce | None = None,
) -> bool:
    """`leave` is that of an effect that is resolving, which waives the zone and the timing."""
    spell = permission.as_spell(card, seat, face, how)
    if leave is None and not permission.given_to(g, seat):
        return _can_cast_on(g, card, spell, how, supply, v, BY_THE_RULES, None)
    every = permission.grounds_for(g, card, spell, how, leave)
    if any(_can_cast_on(g, card, spell, how, supply, QUICK, method, leave) for method in every[1:]):
        return v.clear()
    return _can_cast_on(g, card, spell, how, supply, v, every[0] if every else BY_THE_RULES, leave)


def _can_cast_on(
    g: State,
    card: Obj,
    spell: Obj,
    how: Ability | None,
    supply: payment.Supply,
    v: Verdict,
    grounds: Grounds,
    leave: InForce | None,
) -> bool:
    possible = _is_possible(_propose(g, card, spell, how, supply, grounds), card, v, grounds, leave)
    spell.stacked = None  # the two refer to each other, and nothing collects such cycles
    return possible


async def _choose_grounds(
    g: State, card: Obj, spell: Obj, how: Ability | None, leave: InForce | None
) -> Grounds:
    every = permission.grounds_for(g, card, spell, how, leave)
    if len(every) < 2:
        return every[0] if every else BY_THE_RULES
    supply = payment.Supply(g, spell.controller)
    usable = [
        method
        for method in every
        if _can_cast_on(g, card, spell, how, supply, QUICK, method, leave)
    ]
    return await permission.choose_grounds(g, spell.controller, card, usable or every[:1])


def _is_possible(
    p: Proposal, card: Obj, v: Verdict, grounds: Grounds, leave: InForce | None
) -> bool:
    g, spell, how = p.g, p.source, p.how
    if g.index.forbidden & terms.CAST and p.has_x():
        p.ctx.x = [*p.unprohibited(p.affordable_xs()), 0][0]  # 601.3a
    any_time = _settle_timing(p, grounds, leave)
    if not permission.may_cast(g, card, spell, how, v, leave is not None, any_time) and v.quick:
        return False
    if leave is not None and not rules.concerns(g, leave, spell):
        return False
    if would_be_missed(g, card):
        p = _once_it_has_left(p, card, grounds)
        _settle_timing(p, grounds, leave)
    p.rushed = not any_time and not permission.is_timely(g, spell, how)
    return p.is_feasible(v)


def _settle_timing(p: Proposal, grounds: Grounds, leave: InForce | None) -> bool:
    """Say whether it may be cast at any time. If not, its timing may limit its choices."""
    if leave is not None:
        return True
    for entry in grounds:
        if permission.permit_of(entry).as_flash:
            return True
    if p.source.now.abilities.has_own_timing:
        p.is_timed = permission.is_timely(p.g, p.source, p.how)
        if not p.is_timed:
            p.pay_for_timing()
    return False


def _once_it_has_left(p: Proposal, card: Obj, grounds: Grounds) -> Proposal:
    """The same proposal, on a copy of the game where the card is no longer in its zone."""
    g = p.g.fork()
    g.zone(card.zone, card.owner).remove(g.objects[card.id])
    layers.refresh(g)
    moved = _propose(g, card, p.source, p.how, payment.Supply(g, p.ctx.controller), grounds)
    moved.ctx.x = p.ctx.x
    return moved


def would_be_missed(g: State, card: Obj) -> bool:
    """Whether a card's leaving its zone could change its own costs or targets (601.2a)."""
    if card.zone == terms.GRAVEYARD:
        return RuleKind.COST in card.now.abilities.on_stack
    if card.zone != terms.HAND or not g.needs.counts_hands:
        return False
    printed = [obj.base.card or obj.card for obj in [card, *g.battlefield]]
    return any(original is not None and original.needs.counts_hands for original in printed)


async def rehearse(g: State, seat: int, card: Obj, face: int, how: Ability | None) -> None:
    """Go through the choices for an illegal spell, so that a director can object to them too."""
    p = _propose(
        g,
        card,
        permission.as_spell(card, seat, face, how),
        how,
        payment.Supply(g, seat),
        BY_THE_RULES,
    )
    p.hopeless = True
    try:
        await proposal.announce(p, QUICK)
    finally:
        p.source.stacked = None


async def cast(
    g: State,
    seat: int,
    card: Obj,
    face: int,
    how: Ability | None,
    v: Verdict,
    leave: InForce | None = None,
) -> bool:
    """Cast a spell that may be cast. If that can't be completed, it is all reversed (733)."""
    spell = permission.as_spell(card, seat, face, how)
    grounds = BY_THE_RULES
    if leave is not None or g.index.permitting:
        grounds = await _choose_grounds(g, card, spell, how, leave)
    place = zones.depart(g, card, g.register(spell).id)  # 601.2a
    g.stack.append(spell)
    g.proposing = spell.id
    _moved(g, card, spell)
    p = _propose(g, card, spell, how, payment.Supply(g, seat), grounds)
    any_time = _settle_timing(p, grounds, leave)
    p.rushed = not any_time and not permission.is_timely(g, spell, how)
    ready: cost_payment.Payment | None = None
    if await proposal.announce(p, v) and _is_still_legal(g, p, grounds, v):
        if not any_time and spell.now.abilities.has_own_timing:
            noted = await permission.timing_to_note(g, spell, how)
            p.stacked.paid = {**p.stacked.paid, noted: 1} if noted else p.stacked.paid
        ready = await cost_payment.prepare(g, p.costs_due(), p.bill(), p.ctx, v)
    if ready is None:
        zones.depart(g, spell, CEASED)
        spell.stacked = None  # it is not to be counted among the spells that were cast
        g.successor[card.id], g.proposing = PRESENT, NOBODY
        g.zone(card.zone, card.owner).insert(place, card)
        _moved(g, card, spell)
        return False
    if g.tracing:
        _note(g, p, how)
        costs.tell_of_price(g, spell, ready.bill, p.ctx)
        for entry in grounds if leave is None else []:
            g.note(
                "permit",
                "601.3",
                "{cause} lets it be cast that way",
                cause=g.objects[entry.ctx.source],
            )
    targets.announce(g, spell, [])
    await cost_payment.pay(g, ready, p.ctx)
    p.ctx.reserved = NO_IDS
    permission.use(g, grounds)
    for entry in grounds:
        await _give(g, entry, spell)
    _note_conditions(g, p)
    _become_cast(g, card, spell)
    return True


async def _give(g: State, entry: InForce, spell: Obj) -> None:
    """What a permission gives a spell outlasts the permission, and the spell (400.7b, 611.3d)."""
    gives = permission.permit_of(entry).gives
    if gives is not None:
        ctx = entry.ctx.copy()
        ctx.bind(SUBJECT.name, [spell.id])
        await running.run(g, gives, ctx)


def _moved(g: State, card: Obj, spell: Obj) -> None:
    if zones.reshapes(g, card, spell):
        layers.refresh(g)
    else:
        layers.touch(g)


def _is_still_legal(g: State, p: Proposal, grounds: Grounds, v: Verdict) -> bool:
    """601.2e: the choices made may have changed what the spell is."""
    spell = p.source
    if p.rushed and not permission.is_timely(g, spell, p.how):
        v.stop("117.1a 601.2e", "{0} can't be cast now with those targets", spell)
        return False
    if p.ctx.x and not all(rules.concerns(g, entry, spell) for entry in grounds):
        v.stop("601.2e 601.3", "nothing lets {0} be cast with that X", spell)
        return False
    return not p.has_x() or (
        permission.is_unprohibited(g, spell, p.stacked.cast_from, v) and v.clear()
    )


def _note_conditions(g: State, p: Proposal) -> None:
    """What held "as you cast this spell" is judged once its costs are paid (601.2i)."""
    for ability in p.source.now.abilities.every:
        if isinstance(ability, Noted) and conditions.holds(g, ability.condition, p.ctx):
            p.stacked.held_as_cast = True
        elif isinstance(ability, NotedAmount):
            p.stacked.ctx.note(AS_CAST.name, amounts.amount(g, ability.amount, p.ctx))


def _become_cast(g: State, card: Obj, spell: Obj) -> None:
    """601.2i."""
    player = g.players[spell.controller]
    g.casts += int(player.id == g.active)
    if card.zone == terms.COMMAND and card.commander:
        casts = player.commander_casts = dict(player.commander_casts)
        casts[card.origin] = casts.get(card.origin, 0) + 1
    if card.marks and card_copies.PREPARED_BY in card.marks:
        g.amend(g.objects[card.marks[card_copies.PREPARED_BY]]).mark("prepared", 0)
    for place, lasting in enumerate(g.lasting):
        effect = lasting.effect
        if lasting.objects is None and isinstance(effect, Apply):
            if effect.duration.kind == changes.NEXT_SPELL:
                if references.includes(g, effect.to, lasting.ctx, spell):
                    g.lasting[place] = lasting.copy()
                    g.lasting[place].objects = [spell.id]
                    layers.refresh(g)
    g.proposing = NOBODY
    if g.wants(terms.MOVE) and not card.is_copy:
        zones.tell_of_move(g, card, spell)
    if g.wants(terms.CAST):
        spent = 0 if spell.stacked is None else len(spell.stacked.spent)
        event = Event(terms.CAST, spell, player.id, spent)
        event.origin = card.zone
        triggers.emit(g, [event])
        layers.touch(g)
    targets.tell_of_choices(g, spell)


def _note(g: State, p: Proposal, how: Ability | None) -> None:
    spell, script = p.source, p.stacked.script
    cited = ["601.2", "" if how is None else how.rule]
    if script is not None and len(script.modes) > 1:
        cited.append("700.2a")
        cited.append("700.2d" if len(set(p.stacked.modes)) < len(p.stacked.modes) else "")
        cited.append("700.2h" if script.modes[0].cost is not None else "")
        cited.append("700.2i" if any(mode.worth > 1 for mode in script.modes) else "")
        cited.extend([extra.rule for extra in p.extras if extra.times == "per extra mode"])
    cited.extend([extra.rule for extra in p.extras if extra.keyword in p.stacked.paid])
    cited.append("107.3a" if p.has_x() else "")
    g.note(
        "cast",
        " ".join(cited),
        "{who} casts {what}{detail}",
        g.players[spell.controller],
        spell,
        detail=targets.describe(g, spell),
    )
    if not g.sorcery_timing(spell.controller):
        _tell_of_timing(g, spell)


def _tell_of_timing(g: State, spell: Obj) -> None:
    if not spell.is_type(INSTANT) and not spell.has(terms.FLASH):
        rule_changes.permitted(
            g, restrictions.event_of(terms.CAST, spell), "timing", "117.1a 609.4"
        )
