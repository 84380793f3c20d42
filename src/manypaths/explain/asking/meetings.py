"""Putting two cards' uses together, in the ways in which they could meet."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, product, zip_longest

from manypaths.explain.asking.sketches import Piece, Sketch
from manypaths.explain.asking.stand_ins import StandIns
from manypaths.explain.asking.uses import Repertoire, Use
from manypaths.model import terms, tree, types
from manypaths.model.abilities import AlternativeCost, Permission
from manypaths.model.card import Card
from manypaths.model.changes import Retype, SetPT

Sides = tuple[int, int]
ANY_SIDES: tuple[Sides, ...] = ((0, 0), (0, 1))


class _Role:
    """A card on one side: being there, and each thing that it can do."""

    def __init__(self, card: Card, side: int, other: Card, stand_ins: StandIns) -> None:
        repertoire = Repertoire(card, side, other, stand_ins)
        self.card, self.side = card, side
        self.presence, self.actions = repertoire.presence(), repertoire.actions()


def meetings(
    one: Card, other: Card, stand_ins: StandIns, sides: tuple[Sides, ...] = ANY_SIDES
) -> Iterator[Sketch]:
    """The likeliest to matter come first, since not all may be played."""
    roles = {
        (card, side): _Role(card, side, foil, stand_ins)
        for place, (card, foil) in enumerate(((one, other), (other, one)))
        for side in sorted({pair[place] for pair in sides})
    }
    casts = [(roles[one, first], roles[other, second]) for first, second in sides]
    casts += [(second, first) for first, second in casts]
    ways = (
        _side_by_side,
        _in_a_part,
        _beside,
        _in_response,
        _afterwards,
        _on_arrival,
        _elsewhere,
        _at_the_sequel,
    )
    return _by_turns([way(first, second) for way in ways for first, second in casts])


def _by_turns(sources: list[Iterator[Sketch]]) -> Iterator[Sketch]:
    return (sketch for sketch in chain.from_iterable(zip_longest(*sources)) if sketch)


def _side_by_side(first: _Role, second: _Role) -> Iterator[Sketch]:
    """Both are on the battlefield, the first the older."""
    if first.presence is not None and second.presence is not None:
        yield _joined(*_attached(first.presence, second.presence))


def _in_a_part(actor: _Role, other: _Role) -> Iterator[Sketch]:
    """The other card is what the first aims at, blocks, finds or watches."""
    for use in actor.actions:
        zones: set[terms.Zone] = set()
        for part in use.parts:
            is_open = part.zone not in (*zones, terms.STACK) and not part.is_ability
            if is_open and part.stand_in.side == other.side and part.suits(other.card, other.side):
                zones.add(part.zone)
                if part.zone == terms.BATTLEFIELD and other.presence is not None:
                    yield _joined(use.filled(part, other.presence.lead), _bare(other.presence))
                else:
                    yield _joined(use.filled(part, Piece(other.card, other.side, part.zone)))


def _beside(actor: _Role, other: _Role) -> Iterator[Sketch]:
    """The other card is on the battlefield while the first does something."""
    for use in actor.actions if other.presence is not None else ():
        assert other.presence is not None
        presence, use = _attached(other.presence, use)
        if presence.focus is not None and presence.focus.made_up:
            use = _aimed(use, presence.focus, terms.BATTLEFIELD) or use
        yield _joined(presence, use)
        yield from _on_what_it_changes(use, presence)


def _on_what_it_changes(use: Use, presence: Use) -> Iterator[Sketch]:
    """What the other card gives new types to may now suit a part that it would not have."""
    assert presence.lead.card is not None
    if tree.contains(tuple(presence.lead.card.whole.abilities.statics), Retype):
        changed = [part.stand_in for part in presence.parts if part.zone == terms.BATTLEFIELD]
        for move in use.sketch.moves[:1]:
            for old, new in product((*move.targets, *move.pieces), changed):
                if old.made_up and old.zone == terms.BATTLEFIELD and old.side == new.side:
                    yield _joined(presence, replace(use, sketch=use.sketch.recast(old, new)))


def _in_response(first: _Role, second: _Role) -> Iterator[Sketch]:
    for opening, reply in product(first.actions, second.actions):
        move = reply.own_move
        if move is None or not move.is_quick or opening.sketch.moves[-1].verb == "play":
            continue
        if aimed := _at_the_stack(opening, reply):
            yield _joined(opening, _responding(aimed, any(part.is_ability for part in reply.parts)))
        elif first.side != second.side and opening.own_move is not None:
            if not any(part.zone == terms.STACK for part in reply.parts):
                opening = _aimed(opening, reply.lead, reply.lead.zone) or opening
                yield _joined(opening, _responding(_following(opening, reply)))


def _at_the_sequel(first: _Role, second: _Role) -> Iterator[Sketch]:
    """The first card does something for a later spell, at which the second is aimed."""
    for opening, reply in product(
        first.actions, second.actions if first.side != second.side else ()
    ):
        for move in opening.sequel.moves[-1:]:
            if move.verb == "cast" and (aimed := _aimed(reply, move.pieces[0], terms.STACK)):
                yield _joined(opening) + _joined(_responding(aimed))


def _responding(use: Use, waits: bool = False) -> Use:
    """One that `waits` is made as soon as it can be, while the stack resolves."""
    more = {"wait": True} if waits else {}
    moves = [
        replace(move, responds=True, modifiers=move.modifiers | more) for move in use.sketch.moves
    ]
    return replace(use, sketch=replace(use.sketch, moves=tuple(moves)))


def _on_arrival(first: _Role, second: _Role) -> Iterator[Sketch]:
    """A permanent that triggers as it enters is aimed at: before that resolves, and after."""
    triggers = first.card.faces[0].abilities.triggered
    if not any(event.kind == terms.ENTER for ability in triggers for event in ability.events):
        return
    for opening, later in product(first.actions, second.actions):
        move, reply = opening.own_move, later.own_move
        if move is not None and move.verb == "cast" and reply is not None and reply.targets:
            if aimed := _aimed(later, opening.lead, terms.BATTLEFIELD, False):
                yield _joined(opening, aimed)
                yield from [_joined(opening, _responding(aimed, True))] * reply.is_quick


def _elsewhere(first: _Role, second: _Role) -> Iterator[Sketch]:
    """The first card lets the second be played from where it lies."""
    if not tree.contains(first.card.whole.abilities.every, (Permission, AlternativeCost)):
        return
    plays = [use for use in second.actions[:1] if use.lead.zone == terms.HAND]
    for use, later in product([*filter(None, [first.presence]), *first.actions], plays):
        for zone in (terms.GRAVEYARD, terms.LIBRARY):
            piece = replace(later.lead, zone=zone)
            if opening := _aimed(use, piece, zone, False):
                yield _joined(opening, later)


def _afterwards(first: _Role, second: _Role) -> Iterator[Sketch]:
    """A spell or an ability has resolved. A permanent's own arrival is no part of this."""
    for opening, later in product(first.actions, second.actions):
        move = opening.own_move
        is_permanent = first.card.faces[opening.lead.face].types & types.PERMANENT
        if move is not None and (move.verb == "activate" or not is_permanent):
            opening = _aimed(opening, later.lead, later.lead.zone) or opening
            yield _joined(opening, _following(opening, later))


def _aimed(use: Use, piece: Piece, zone: terms.Zone, is_understudied: bool = True) -> Use | None:
    """With a piece in the first part that it suits, of those in a zone."""
    for part in use.parts if piece.card is not None and zone != terms.HAND else ():
        assert piece.card is not None
        if part.zone == zone and not part.is_ability and part.suits(piece.card, piece.side):
            return use.filled(part, piece, is_understudied)
    return None


def _following(opening: Use, later: Use) -> Use:
    """The later use, aimed at what the first was."""
    focus = opening.focus
    return (None if focus is None else _aimed(later, focus, focus.zone)) or later


def _at_the_stack(opening: Use, reply: Use) -> Use | None:
    """The reply, aimed at the first card's spell, or at its ability once that is on the stack."""
    move = opening.own_move
    if move is not None and move.verb == "cast":
        if aimed := _aimed(reply, opening.lead, terms.STACK):
            return aimed
    return next((reply.filled(part, opening.lead) for part in reply.parts if part.is_ability), None)


def _attached(one: Use, other: Use) -> tuple[Use, Use]:
    """An Aura or Equipment is put on the other card, if it can go there."""

    def on(use: Use, host: Piece) -> Use:
        worn = [
            part for part in use.parts if use.lead.host and part.stand_in.is_same(use.lead.host)
        ]
        return _aimed(replace(use, parts=tuple(worn)), host, host.zone) or use

    return on(one, other.lead), on(other, one.lead)


def _bare(presence: Use) -> Use:
    """Without the stand-ins that are there only to be affected."""
    assert presence.lead.card is not None
    statics = tuple(presence.lead.card.whole.abilities.statics)
    if any(isinstance(node, SetPT) and node.defining for node in tree.walk(statics)):
        return presence  # they are what its size counts
    needed = [presence.lead, *filter(None, [presence.lead.host])]
    return replace(presence, sketch=replace(presence.sketch, pieces=tuple(needed)))


def _joined(*uses: Use) -> Sketch:
    return sum([*(use.sketch for use in uses), *(use.sequel for use in uses)], Sketch())
