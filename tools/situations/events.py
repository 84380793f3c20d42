"""Arranging for an event to happen in play: by an attack, a spell, or a made-up ability."""

from dataclasses import replace

from manypaths.engine.state.objects import Ctx
from manypaths.explain.staging.goals import one_zone, origin_of
from manypaths.explain.staging.stage import HARMLESS, IDLE, REACH, give
from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import mana, terms, tree, types
from manypaths.model import selectors as s
from manypaths.model.intrinsic import FREELY, land_abilities

IT, THAT = s.Var("it"), s.Var("that")
THREE = s.Const(3)
_INSTRUCTIONS = {
    terms.DRAW: e.Draw(THREE),
    terms.GAIN_LIFE: e.GainLife(THREE),
    terms.LOSE_LIFE: e.LoseLife(THREE),
    terms.TAP: e.Tap(IT),
    terms.UNTAP: e.then(e.Tap(IT), e.Untap(IT)),
    terms.DESTROY: e.Destroy(IT),
    terms.SACRIFICE: e.Sacrifice(IT),
    terms.DISCARD: e.Discard(IT),
    terms.CREATE: e.Create(s.ONE, original=IT),
    terms.SCRY: e.Scry(s.ONE),
    terms.SURVEIL: e.Scry(s.ONE, surveil=True),
    terms.COUNTERED: e.Counter(IT),
    terms.COPY: e.CopySpell(IT),
}

# Responses that pull the ground from under what is on the stack.
_WAITING = s.All(s.Not(s.HasKeyword("upset")), (terms.STACK,))
_SOURCES = s.Only(s.Related("source of", _WAITING), s.InZone(terms.BATTLEFIELD))
_TARGETS = s.Only(s.TargetsOf(_WAITING), s.Not(s.Is("player")))
_PERMANENTS = s.All(s.ANYTHING)
UPSETS = (
    e.Move(_SOURCES, terms.HAND),
    e.Move(s.Both(_SOURCES, s.Choice(_TARGETS)), terms.EXILE),
    e.Move(s.Choice(_TARGETS), terms.EXILE),
    e.Move(_PERMANENTS, terms.GRAVEYARD),
    e.Move(s.All(s.ANYTHING, (terms.LIBRARY, terms.HAND, terms.GRAVEYARD)), terms.EXILE),
    e.PhaseOut(_PERMANENTS),
    e.Apply(_PERMANENTS, (c.GiveControl(s.Opponents()),)),
    e.CopySpell(_WAITING, new_targets=True),
    e.Do(
        s.Only(s.OPPONENTS, s.Among(s.ControllerOf(s.Both(_TARGETS, _WAITING)))), e.EndGame(False)
    ),
)


def provoke(stage, pattern, *conditions):
    """Set the event up, with some conditions met. Give the objects that are to be used for it."""
    kind, seat = pattern.kind, stage.seat_for(pattern.player, stage.rng.randrange(2))
    if kind == terms.STEP:
        step = pattern.detail if pattern.detail in terms.STEPS else terms.UPKEEP  # or a whole turn
        stage.active, stage.step = seat, step
    subject = other = stage.g.players[seat]
    if kind not in (terms.STEP, terms.STATE, terms.DRAW):
        subject = stage.one(pattern.subject, origin_of(pattern), seat)
    if pattern.other is not None or kind == terms.BLOCK:
        zone = terms.STACK if kind == terms.COUNTERED else terms.BATTLEFIELD
        zone = terms.HAND if kind == terms.TARGET else zone
        foe = seat if kind == terms.TARGET else int(subject.controller == 0)
        other = stage.one(pattern.other, zone, foe)
    elif kind == terms.DAMAGE:
        other = stage.g.players[subject.controller == 0]
    for name, party in (("subject", subject), ("other", other), ("player", stage.g.players[seat])):
        stage.ctx.bind(name, [party.id])
    for condition in conditions:
        if not kind & (terms.ATTACK | terms.CAST) or stage.rng.randrange(2):  # it may be enough
            stage.meet(condition)
    alike = [event for event in stage.g.history if event.kind == kind]
    if alike and stage.rng.randrange(4):  # "your second spell" counts the one that is to come
        stage.g.history.remove(alike[0])
    if kind & (terms.ATTACK | terms.BLOCK | terms.UNBLOCKED) or pattern.detail == "combat":
        _fight(stage, pattern, subject, other)
    elif kind & (terms.CAST | terms.PLAY_LAND | terms.CYCLE | terms.ACTIVATE | terms.TAP_FOR_MANA):
        return _used(stage, pattern, subject)
    elif kind == terms.TARGET:
        spell = other if other.id in stage.props else stage.prop(terms.HAND, seat, types.INSTANT)
        stage.aim(spell, subject)
        return _used(stage, s.Pattern(terms.CAST), spell)
    elif kind not in (terms.STEP, terms.STATE):
        owns = kind & (terms.SACRIFICE | terms.DISCARD)
        ctx = Ctx(seat, subject.controller if owns else seat)
        ctx.names = {"it": [subject.id], "that": [other.id]}
        effect = _instruction(stage, pattern, subject)
        if owns and pattern.other is not None:  # an opponent's ability makes them do it
            ctx.source = ctx.controller = ctx.actor = other.controller
            effect = e.Do(s.OwnerOf(IT), effect)
        if stage.attackers:
            later = s.Pattern(terms.STEP, detail=terms.BLOCKERS)
            effect = e.Establish(a.Triggered((later,), a.script_of(effect)), once=True)
        stage.instruct(effect, ctx)
    return []


def _fight(stage, pattern, subject, other):
    stage.animate(subject)
    if pattern.kind == terms.BLOCK:
        stage.animate(other)
    if pattern.kind == terms.BLOCK or (other.is_type(types.CREATURE) and pattern.detail):
        stage.attackers.insert(0, other)
        stage.blockers.append(subject)
        for obj in [fighter for fighter in (subject, other) if fighter.id in stage.props]:
            give(obj, REACH)
        if stage.rng.randrange(2):
            stage.blockers += [stage.prop(terms.BATTLEFIELD, subject.controller)]
    else:
        stage.attackers.insert(0, subject)
        stage.aims[subject.id] = other.id
        for _ in range(stage.rng.choice((0, 0, 0, 1, 2))):
            stage.attackers.append(
                stage.one(pattern.subject, terms.BATTLEFIELD, subject.controller)
            )
            stage.attackers.append(stage.prop(terms.BATTLEFIELD, subject.controller))


def _used(stage, pattern, obj):
    """A made-up object gets what it takes to be cast, played or activated."""
    if pattern.kind != terms.CAST or stage.rng.randrange(2):  # or it is cast with flash
        stage.active = stage.active or obj.controller
    if obj.id not in stage.props:
        return [obj]
    if pattern.kind == terms.CAST and obj.zone != terms.HAND:
        ctx = Ctx(obj.id, obj.controller)
        stage.instruct(e.Cast(s.THIS, FREELY), ctx)
    elif pattern.kind == terms.CAST:
        give(obj, a.Keyword(terms.FLASH, keyword="flash", text="Flash"))
        obj.card.acts_from_hand = obj.card.is_quick = True
        obj.base.cost = obj.base.cost or mana.parse_cost(stage.rng.choice(("{0}", "{8}")))
        stage.add_mana([mana.RED] * (obj.base.cost.generic + 1), obj.controller)
    elif pattern.kind == terms.PLAY_LAND:
        obj.base.types = obj.base.types & ~types.CARD_TYPES | types.LAND
    elif pattern.kind == terms.CYCLE:
        cost = e.Cost(actions=(e.Discard(s.THIS),))
        give(obj, a.Activated(cost, HARMLESS, terms.HAND, keyword="cycling", text="Cycling"))
        obj.card.acts_from_hand = obj.card.is_quick = True
    elif pattern.kind == terms.ACTIVATE:
        keywords = [node.keyword for node in tree.walk(pattern) if isinstance(node, s.HasKeyword)]
        give(obj, replace(IDLE, keyword="".join(keywords[:1])))
    elif pattern.mana == s.Fixed(mana.COLORLESS):
        adds = a.script_of(e.AddMana(((mana.COLORLESS,),)))
        give(obj, a.Activated(e.Cost(tap=True), adds, is_mana=True))
    else:
        give(obj, *land_abilities((stage.rng.choice(types.BASIC_LAND_TYPES),)))
    stage.g.manual_mana |= pattern.kind == terms.TAP_FOR_MANA
    return [obj]


def _instruction(stage, pattern, subject):
    kind, amount = pattern.kind, s.Const(max(1, pattern.at_least))
    counter = pattern.detail or "+1/+1"
    if kind == terms.ENTER:
        if s.Is("token") in tree.walk(pattern.subject, s.Not) or pattern.origin == terms.NOWHERE:
            return e.Do(s.OwnerOf(IT), e.Create(s.ONE, original=IT))
        tapped = s.Is("tapped") in tree.walk(pattern, s.Not)
        transformed = stage.shows_back and subject is stage.holder
        return e.Move(IT, terms.BATTLEFIELD, tapped=tapped, transformed=transformed)
    if pattern.detail == "mill":
        return e.Do(s.OwnerOf(IT), e.Mill(IT))
    if kind & (terms.MOVE | terms.LEAVE):
        usual = terms.EXILE if subject.zone == terms.GRAVEYARD else terms.GRAVEYARD
        return e.Move(IT, one_zone(pattern.destination) or usual, "top")
    if kind == terms.DAMAGE:
        return e.Damage(IT, (e.Hit(s.Sum(amount, s.Const(stage.rng.choice((0, 9)))), THAT),))
    if kind == terms.COUNTERS:
        return e.PutCounters(counter, amount, IT)
    if kind == terms.UNCOUNT:
        subject.set_counters(counter, 1)
        return e.RemoveCounters(counter, s.ONE, IT)
    if kind == terms.TURN_FACE_UP:
        stage.turn_face_down(subject)
        return e.TurnFaceUp(IT)
    if kind == terms.DEED:
        return e.Announce(pattern.detail, IT, other=THAT)
    return _INSTRUCTIONS.get(kind, e.NOTHING)
