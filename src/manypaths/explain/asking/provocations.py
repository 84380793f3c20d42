"""Moves that make an event happen: by an attack, by going to a step, or by a made-up spell."""

from manypaths.engine.state.objects import Obj
from manypaths.explain.asking.sketches import Move, Piece, Preference, Sketch, mana_for, player
from manypaths.explain.asking.stand_ins import Scene, StandIns
from manypaths.explain.staging.goals import one_zone, origin_of
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Filter

_COMBAT = terms.ATTACK | terms.BLOCK | terms.UNBLOCKED
_MANA = terms.TAP_FOR_MANA | terms.ADD_MANA
# Made-up spells, each with what it is called. These are aimed at the event's player,
_AT_PLAYER = {
    terms.DRAW: ("Study", "Target player draws two cards."),
    terms.GAIN_LIFE: ("Healing", "Target player gains 3 life."),
    terms.LOSE_LIFE: ("Drain", "Target player loses 3 life."),
}
_DEEDS = {
    terms.LOSES: ("Ruin", "Target player loses 20 life."),
    "would lose": ("Ruin", "Target player loses 20 life."),
    "draws cards": _AT_PLAYER[terms.DRAW],
    "mills": ("Mill", "Target player mills three cards."),
    "mill": ("Mill", "Target player mills three cards."),
}
# these are cast by that player,
_BY_PLAYER = {
    terms.CREATE: ("Muster", "Create a 1/1 white Soldier creature token."),
    terms.SCRY: ("Scrying", "Scry 1."),
    terms.SURVEIL: ("Surveillance", "Surveil 1."),
    terms.DISCARD: ("Discard", "Discard a card."),
    terms.SACRIFICE: ("Sacrifice", "Sacrifice a permanent."),
}
_OWN_DEEDS = {
    terms.SEARCHES: (
        "Tutor",
        "Search your library for a card, put it into your hand, then shuffle.",
    ),
    terms.WINS: ("Triumph", "You win the game."),
    "proliferates": ("Spread", "Proliferate."),
}
# and these are aimed at its subject.
_AT_SUBJECT = {
    terms.DESTROY: ("Removal", "Destroy target permanent."),
    terms.TAP: ("Tap", "Tap target permanent."),
    terms.UNTAP: ("Twiddle", "Tap target permanent, then untap it."),
    terms.TARGET: ("Tap", "Tap target permanent."),
    terms.COUNTERS: ("Growth", "Put a {} counter on target permanent."),
    terms.COUNTERED: ("Denial", "Counter target spell."),
    terms.COPY: ("Echo", "Copy target spell."),
}
_MOVING = {
    (terms.BATTLEFIELD, terms.GRAVEYARD): _AT_SUBJECT[terms.DESTROY],
    (terms.BATTLEFIELD, terms.EXILE): ("Banishment", "Exile target permanent."),
    (terms.BATTLEFIELD, terms.HAND): ("Bounce", "Return target permanent to its owner's hand."),
    (terms.GRAVEYARD, terms.EXILE): ("Purge", "Exile target card from a graveyard."),
    (terms.GRAVEYARD, terms.BATTLEFIELD): (
        "Revival",
        "Return target permanent card from your graveyard to the battlefield.",
    ),
}
_MANY_TAPPED = 3
_BURN = ("Burn", "This spell deals 2 damage to any target.")


def provoked(scene: Scene, pattern: s.Pattern) -> Sketch | None:
    """None if there is no way to bring such an event about."""
    kind = pattern.kind
    seat = scene.seat_for(pattern.player, 0)
    side = scene.side_of(seat)
    if kind == terms.STEP:
        steps = [step for step in terms.STEPS[1:-1] if step == pattern.detail]
        return Sketch(moves=(Move(side, "go_to", step=steps[0]),)) if steps else None
    if spell := _DEEDS.get(pattern.detail) or _AT_PLAYER.get(kind):
        return _cast(scene.stand_ins, spell, side, player(side))
    if spell := _OWN_DEEDS.get(pattern.detail):
        return _cast(scene.stand_ins, spell, side)
    if kind in (terms.CREATE, terms.SCRY, terms.SURVEIL) or _is_of_tokens(pattern):
        return _cast(scene.stand_ins, _BY_PLAYER.get(kind, _BY_PLAYER[terms.CREATE]), side)
    if kind & (terms.DAMAGE | terms.PREVENT):
        return _damage(scene, pattern, seat)
    if kind in (terms.DEED, terms.STATE):
        return None
    if kind == terms.UNTAP and pattern.cause == "untap step":
        return _untap_step(scene, pattern, seat)
    test = s.both(pattern.subject or s.ANYTHING, *[s.OfType(types.LAND)] * _is_of_lands(pattern))
    obj = scene.one(test, origin_of(pattern), seat)
    scene.ctx.bind("subject", [obj.id])
    return _combat(scene, pattern, obj) if kind & _COMBAT else _done_to(scene, pattern, obj)


def _untap_step(scene: Scene, pattern: s.Pattern, seat: int) -> Sketch:
    """Several tapped permanents come to their controller's untap step."""
    tapped = [scene.one(pattern.subject, terms.BATTLEFIELD, seat) for _ in range(_MANY_TAPPED)]
    for permanent in tapped:
        permanent.tapped = True
    side = scene.side_of(tapped[0].controller)
    return Sketch(moves=(Move(side, "go_to", step=terms.UPKEEP, in_a_later_turn=True),))


def _is_of_tokens(pattern: s.Pattern) -> bool:
    is_token = s.Is("token") in tree.walk(pattern, s.Not)
    return pattern.kind == terms.ENTER and (is_token or pattern.origin == terms.NOWHERE)


def _is_of_lands(pattern: s.Pattern) -> bool:
    is_open = not tree.contains(pattern, (s.OfType, s.OfSubtype, s.Among))
    return bool(pattern.kind & (_MANA | terms.PLAY_LAND)) and is_open


def _done_to(scene: Scene, pattern: s.Pattern, obj: Obj) -> Sketch | None:
    kind, subject = pattern.kind, scene.piece_of(obj)
    if subject.card is None:
        return None
    destination = one_zone(pattern.destination)
    is_arrival = kind == terms.ENTER or destination == terms.BATTLEFIELD
    if kind in (terms.CAST, terms.PLAY_LAND) or (is_arrival and obj.zone == terms.HAND):
        return Sketch(moves=(plain_play(subject),))
    if kind & (_MANA | terms.ACTIVATE):
        if subject.made_up and not subject.card.whole.abilities.numbered:
            subject = scene.stand_ins.device(subject.side)
        return Sketch((subject,), (Move(subject.side, "activate", (subject,), is_quick=True),))
    if kind in _BY_PLAYER:
        return _given_up(scene.stand_ins, subject, kind)
    if is_arrival or kind & (terms.MOVE | terms.LEAVE):
        usual = terms.EXILE if obj.zone == terms.GRAVEYARD else terms.GRAVEYARD
        spell = _MOVING.get((obj.zone, terms.BATTLEFIELD if is_arrival else destination or usual))
    else:
        spell = _AT_SUBJECT.get(kind)
    if spell is None:
        return None
    is_friendly = is_arrival or kind in (terms.COUNTERS, terms.COPY)
    side = subject.side if is_friendly else 1 - subject.side
    if kind == terms.TARGET and pattern.other is not None:
        side = scene.side_of(scene.seat_for(pattern.player, _caster(scene, pattern.other)))
    spell = spell[0], spell[1].format(pattern.detail or "+1/+1")
    return _cast(scene.stand_ins, spell, side, subject, responds=obj.zone == terms.STACK)


def _caster(scene: Scene, test: Filter) -> int:
    """The seat whose spell a filter speaks of; with none, the opponent's."""
    return int(s.ControlledBy(s.YOU) not in tree.walk((test,)))


def _damage(scene: Scene, pattern: s.Pattern, seat: int) -> Sketch | None:
    is_of_permanent = tree.contains(pattern.subject, (s.Among, s.OfType, s.OfSubtype))
    is_of_permanent &= s.Is("spell") not in tree.walk(pattern.subject)
    if pattern.detail == "combat" or is_of_permanent:
        source = scene.one(pattern.subject, terms.BATTLEFIELD, seat if pattern.subject else 1)
        return _combat(scene, pattern, source)
    victim = scene.one(pattern.other or s.Is("player"), terms.BATTLEFIELD, 1)
    side = scene.side_of(0 if pattern.subject is None else _caster(scene, pattern.subject))
    is_own = victim.controller == 0 or victim.id == 0
    return _cast(
        scene.stand_ins, _BURN, scene.side_of(1) if is_own else side, scene.piece_of(victim)
    )


def _combat(scene: Scene, pattern: s.Pattern, subject: Obj) -> Sketch | None:
    foe_seat, foe = 1 - subject.controller, None
    if pattern.kind == terms.BLOCK or (pattern.other is not None and pattern.kind != terms.ATTACK):
        foe = scene.one(pattern.other, terms.BATTLEFIELD, foe_seat)
    if foe is None or not foe.is_type(types.CREATURE):
        return combat(scene.piece_of(subject))
    return combat(scene.piece_of(foe), scene.piece_of(subject))


def removal(stand_ins: StandIns, permanent: Piece, is_sacrificed: bool) -> Sketch:
    if is_sacrificed:
        return _given_up(stand_ins, permanent, terms.SACRIFICE)
    return _cast(stand_ins, _AT_SUBJECT[terms.DESTROY], 1 - permanent.side, permanent)


def discard(stand_ins: StandIns, card: Piece) -> Sketch:
    return _given_up(stand_ins, card, terms.DISCARD)


def for_a_player(stand_ins: StandIns, side: int, text: str) -> Sketch:
    """A player does what a spell of theirs says."""
    return _cast(stand_ins, ("Spell", text), side)


def _given_up(stand_ins: StandIns, piece: Piece, kind: int) -> Sketch:
    chosen = Sketch(preferences=(Preference(piece.side, piece),))
    return _cast(stand_ins, _BY_PLAYER[kind], piece.side) + chosen


def combat(attacker: Piece, blocker: Piece | None = None) -> Sketch:
    moves = [Move(attacker.side, "attack", (attacker,))]
    if blocker is not None:
        moves.append(Move(blocker.side, "block", (blocker,), (attacker,)))
    return Sketch(moves=tuple(moves))


def plain_play(piece: Piece) -> Move:
    """Casting or playing a card, with nothing chosen."""
    assert piece.card is not None
    face = piece.card.faces[piece.face]
    if face.types & types.LAND:
        return Move(piece.side, "play", (piece,))
    is_quick = bool(face.types & types.INSTANT) or face.abilities.is_quick
    return Move(piece.side, "cast", (piece,), cost=mana_for(face.cost), is_quick=is_quick)


def _cast(
    stand_ins: StandIns, spell: tuple[str, str], side: int, *targets: Piece, responds: bool = False
) -> Sketch:
    piece = stand_ins.spell(*spell, side)
    move = Move(side, "cast", (piece,), targets, is_quick=True, responds=responds)
    return Sketch((piece,), (move,))
