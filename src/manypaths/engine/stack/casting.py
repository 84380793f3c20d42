"""Casting a spell (601.2)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.continuous import layers
from manypaths.engine.events import card_faces, triggers, zones
from manypaths.engine.mana import payment
from manypaths.engine.queries import amounts, filters, rules
from manypaths.engine.stack import costs, permission, proposal, targets
from manypaths.engine.stack.proposal import Proposal
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import InForce
from manypaths.engine.state.objects import NO_IDS, NOBODY, Ctx, Event, Obj, Stacked
from manypaths.engine.state.position import CEASED, PRESENT
from manypaths.engine.verdict import QUICK, Verdict
from manypaths.model import changes, terms
from manypaths.model.abilities import AlternativeCost, Morph, Noted, Permit, SetAside
from manypaths.model.base import Ability
from manypaths.model.card import Traits
from manypaths.model.effects import Apply, Cost
from manypaths.model.mana import ManaCost

_FACE_DOWN_COST: Final = Cost(ManaCost("{3}", 3))


def methods(face: Traits) -> list[Ability | None]:
    """The ways of casting a face: None for its mana cost, then the abilities that offer others."""
    return face.abilities.ways


def all_methods(g: State, seat: int, card: Obj, face: int) -> list[Ability | None]:
    """A face's own ways of being cast, and those that effects add."""
    assert card.card is not None
    own = methods(card.card.faces[face])
    if card.now is card.base and not g.index.permitting:
        return own
    offered = [
        it for it in card.now.abilities.alternatives
        if not any(it is printed for printed in card.base.abilities.alternatives)
    ]  # fmt: skip
    spell = permission.as_spell(card, seat, face, None)
    entries = permission.permits(g, seat, card, changes.MAY_CAST)
    for entry in entries + permission.permits(g, seat, spell, changes.OTHER_COST):
        way = permission.permit_of(entry).way
        if way is not None and rules.concerns(g, entry, spell):
            offered.append(way)
    distinct = {way.keyword: way for way in offered[::-1]}
    return [*own, *distinct.values()]


def label(card: Obj, face: int, how: Ability | None) -> str:
    """What tells a way of casting from the card's others."""
    if how is None:
        return ""
    own = [] if card.card is None else methods(card.card.faces[face])
    clashes = any(it is not None and it is not how and it.keyword == how.keyword for it in own)
    return f"{how.keyword} (granted)" if clashes else how.keyword


def _propose(
    g: State,
    card: Obj,
    spell: Obj,
    how: Ability | None,
    supply: payment.Supply,
    permit: Permit | None,
) -> Proposal:
    ctx = Ctx(spell.id, spell.controller)
    ctx.holder = spell.id
    ctx.reserved, ctx.announcing = [card.id], True
    if spell.id == card.id:
        ctx.itself = spell
    stacked = spell.stacked = Stacked(spell.now.abilities.script, ctx)
    stacked.cast_from = card.zone
    if terms.STACK in g.altered:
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
    if permit is not None:
        p.any_mana, stacked.exile_instead = permit.any_mana, permit.exile_after
        p.costs.extend([] if permit.extra is None else [permit.extra])
        stacked.paid = {**stacked.paid, permit.noted: 1} if permit.noted else stacked.paid
    p.extras = spell.now.abilities.additional
    for extra in p.extras:
        if extra.times == "once" and extra.instead is None:
            p.costs.append(extra.cost)
    if card.zone == terms.COMMAND and card.commander:  # 903.8
        p.tax = 2 * g.players[card.owner].commander_casts.get(str(card.origin), 0)
    elif card.zone == terms.GRAVEYARD and card.card is not None and card.card.layout == "aftermath":
        stacked.exile_after |= spell.face == 1  # 702.127a
    return p


def _use_alternative(p: Proposal, how: Ability) -> None:
    stacked = p.stacked
    stacked.paid = {how.keyword: 1} if how.keyword else stacked.paid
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
    entry = leave or permission.permit_for(g, seat, card, spell, how)
    permit = None if entry is None else permission.permit_of(entry)
    p = _propose(g, card, spell, how, supply, permit)
    possible = _is_possible(p, card, v, leave)
    spell.stacked = None  # the two refer to each other, and nothing collects such cycles
    return possible


def _is_possible(p: Proposal, card: Obj, v: Verdict, leave: InForce | None) -> bool:
    g, spell, how = p.g, p.source, p.how
    if g.index.rules and changes.CANT_BE_CAST in g.index.rules and p.has_x():
        p.ctx.x = [*p.unprohibited(p.affordable_xs()), 0][0]  # 601.3a
    if not permission.may_cast(g, card, spell, how, v, leave is not None) and v.quick:
        return False
    if leave is not None and not rules.concerns(g, leave, spell):
        return False
    p.rushed = leave is None and not permission.is_timely(g, spell, how)
    return p.is_feasible(v)


async def rehearse(g: State, seat: int, card: Obj, face: int, how: Ability | None) -> None:
    """Go through the choices for an illegal spell, so that a director can object to them too."""
    p = _propose(
        g, card, permission.as_spell(card, seat, face, how), how, payment.Supply(g, seat), None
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
    entry = leave or permission.permit_for(g, seat, card, spell, how)
    place = zones.depart(g, card, g.register(spell).id)  # 601.2a
    g.stack.append(spell)
    g.proposing = spell.id
    _moved(g)
    permit = None if entry is None else permission.permit_of(entry)
    p = _propose(g, card, spell, how, payment.Supply(g, seat), permit)
    p.rushed = leave is None and not permission.is_timely(g, spell, how)
    ready: costs.Payment | None = None
    if await proposal.announce(p, v) and _is_still_legal(g, p, entry, v):
        _note_conditions(g, p)
        ready = await costs.prepare(g, p.costs, p.bill(), p.ctx, v)
    if ready is None:
        zones.depart(g, spell, CEASED)
        g.successor[card.id], g.proposing = PRESENT, NOBODY
        g.zone(card.zone, card.owner).insert(place, card)
        _moved(g)
        return False
    if g.tracing:
        _note(g, p, how)
    await costs.pay(g, ready, p.ctx)
    p.ctx.reserved = NO_IDS
    permission.use(g, entry)
    _become_cast(g, card, spell)
    return True


def _moved(g: State) -> None:
    if g.needs.statics_elsewhere:
        layers.refresh(g)
    else:
        layers.touch(g)


def _is_still_legal(g: State, p: Proposal, entry: InForce | None, v: Verdict) -> bool:
    """601.2e: the choices made may have changed what the spell is."""
    spell = p.source
    if p.rushed and not permission.is_timely(g, spell, p.how):
        v.stop("117.1a 601.2e", "{0} can't be cast now with those targets", spell)
        return False
    if p.ctx.x and entry is not None and not rules.concerns(g, entry, spell):
        v.stop("601.2e 601.3", "nothing lets {0} be cast with that X", spell)
        return False
    return not p.has_x() or (permission.is_unprohibited(g, spell, v) and v.clear())


def _note_conditions(g: State, p: Proposal) -> None:
    for ability in p.source.now.abilities.every:
        if isinstance(ability, Noted) and amounts.holds(g, ability.condition, p.ctx):
            p.stacked.paid = {**p.stacked.paid, ability.keyword: 1}


def _become_cast(g: State, card: Obj, spell: Obj) -> None:
    """601.2i."""
    player = g.players[spell.controller]
    g.casts += int(player.id == g.active)
    if card.zone == terms.COMMAND and card.commander:
        casts = player.commander_casts = dict(player.commander_casts)
        casts[str(card.origin)] = casts.get(str(card.origin), 0) + 1
    if card.marks and card_faces.PREPARED_BY in card.marks:
        g.amend(g.objects[card.marks[card_faces.PREPARED_BY]]).mark("prepared", 0)
    for place, lasting in enumerate(g.lasting):
        effect = lasting.effect
        if lasting.objects is None and isinstance(effect, Apply):
            if effect.duration.kind == changes.NEXT_SPELL:
                if filters.includes(g, effect.to, lasting.ctx, spell):
                    g.lasting[place] = lasting.copy()
                    g.lasting[place].objects = [spell.id]
                    layers.refresh(g)
    g.proposing = NOBODY
    if g.wants(terms.MOVE) and not card.is_copy:
        triggers.emit(g, [zones.zone_event(terms.MOVE, spell, card.zone, terms.STACK)])
    if g.wants(terms.CAST):
        spent = 0 if spell.stacked is None else len(spell.stacked.spent)
        event = Event(terms.CAST, spell, player.id, spent)
        event.origin = card.zone
        triggers.emit(g, [event])
        layers.touch(g)
    targets.announce(g, spell, [])


def _note(g: State, p: Proposal, how: Ability | None) -> None:
    spell, script = p.source, p.stacked.script
    cited = ["601.2", "" if how is None else how.rule]
    if script is not None and len(script.modes) > 1:
        cited.append("700.2a")
        cited.append("700.2d" if len(set(p.stacked.modes)) < len(p.stacked.modes) else "")
        cited.append("700.2h" if script.modes[0].cost is not None else "")
        cited.append("700.2i" if any(mode.worth > 1 for mode in script.modes) else "")
        cited.extend([it.rule for it in p.extras if it.times == "per extra mode"])
    cited.extend([extra.rule for extra in p.extras if extra.keyword in p.stacked.paid])
    cited.append("107.3a" if p.has_x() else "")
    g.note(
        " ".join(cited),
        "{0} casts {1}{2}",
        g.players[spell.controller],
        spell,
        targets.describe(g, spell),
    )
    if p.tax:
        g.note("903.8", "{0} costs {1} more, for its earlier casts", spell, p.tax)
    for entry in rules.about(g, changes.COST, spell):
        change = rules.amount_of(g, entry, spell)
        if change:
            said = "{0} makes it cost {1} " + ("more" if change > 0 else "less")
            g.note("601.2f", said, g.objects[entry.ctx.source], abs(change))
