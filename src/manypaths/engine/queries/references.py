"""Which objects or players a phrase refers to."""

from __future__ import annotations

from typing import Final

from manypaths.engine.errors import EngineError
from manypaths.engine.queries import (
    amounts,
    choices_made,
    combatants,
    filters,
    history,
    relations,
    sources,
)
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, NO_OBJECTS, NOBODY, Ctx, Obj, ids_of
from manypaths.engine.state.position import PRESENT
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ref
from manypaths.model.types import ENCHANTMENT

ATTACKER_OF_EVENT: Final = "attacker of the event"  # among a context's names
BESTOWED: Final = 2  # as a "had attached" mark: it was an Aura then, whatever it is now


def in_zone(g: State, zone: terms.Zone) -> list[Obj]:
    """Everything in a zone, whoever's it is; libraries from the top. Do not change the list."""
    if zone == terms.BATTLEFIELD:
        return g.battlefield
    if zone == terms.STACK:
        return g.stack
    if zone == terms.EXILE and g.copies:
        return [card for card in g.exile if not card.is_copy]  # those are no cards (108.2)
    if zone == terms.EXILE or zone == terms.COMMAND:
        return g.zone(zone, 0)
    found: list[Obj] = []
    if zone == terms.OUTSIDE and g.commander_game:
        return found  # 903.11
    for player in g.apnap():
        if zone == terms.PLAYERS:
            found.append(player)
        elif zone == terms.LIBRARY:
            found.extend(player.library[::-1])
        else:
            found.extend(g.zone(zone, player.id))
    return found


def follow(g: State, object_id: int, ctx: Ctx) -> Obj:
    """The object, after the zone changes that this ability is able to track (400.7)."""
    while g.successor[object_id] > 0 and (
        object_id in ctx.follows or "traceable" in g.objects[object_id].marks
    ):
        object_id = g.successor[object_id]
    return g.objects[object_id]


def successors(g: State, obj: Obj) -> list[Obj]:
    """What an object became as it left its zone: several, if it was melded or merged (730.3c)."""
    later = [g.successor[number] for number in [obj.id, *obj.parts]]
    return [g.objects[number] for number in later if number > 0]


def _follow_all(g: State, obj: Obj, ctx: Ctx) -> list[Obj]:
    newest = follow(g, obj.id, ctx)
    if not obj.parts or newest.id == obj.id:
        return [newest]
    return [follow(g, card.id, ctx) for card in successors(g, obj)]


def _all_known_as(g: State, numbers: list[int], ctx: Ctx) -> list[Obj]:
    found: list[Obj] = []
    for number in numbers:
        if g.objects[number].parts:
            newest = _follow_all(g, g.objects[number], ctx)
            found += [obj for obj in newest if obj.zone == terms.BATTLEFIELD] or [g.objects[number]]
        else:
            found.append(_known_as(g, number, ctx))
    return found


def _known_as(g: State, object_id: int, ctx: Ctx) -> Obj:
    """The permanent that an object has become, or else the object as it last was (608.2h)."""
    newest = follow(g, object_id, ctx)
    return newest if newest.zone == terms.BATTLEFIELD else g.objects[object_id]


def find(g: State, ref: Ref, ctx: Ctx) -> list[Obj]:
    """The objects referred to. Any that are gone come with their last known information."""
    if isinstance(ref, s.This):
        if g.objects[ctx.source].parts:
            return _all_known_as(g, [ctx.source], ctx)
        return [ctx.itself or _known_as(g, ctx.source, ctx)]
    if isinstance(ref, s.Var):
        names = ctx.pooled.names if ref.pooled else ctx.names
        return _all_known_as(g, names.get(ref.name, NO_IDS), ctx)
    if isinstance(ref, s.All):
        found: list[Obj] = []
        screen = filters.Screen(ref.filter, ctx)
        for zone in ref.zones:
            screen.select(g, in_zone(g, zone), ctx, found)
        if (ctx.holder != NOBODY or ctx.names) and isinstance(ref.filter, s.And):
            for obj in _last_attached(g, ref.filter, ctx):
                found += [] if obj in found else [obj]
        return found
    if isinstance(ref, s.Host):
        host = g.objects[ctx.source].attached_to
        return [] if host == NOBODY else _all_known_as(g, [host], ctx)
    if isinstance(ref, s.Candidate):
        return [] if ctx.candidate is None else [ctx.candidate]
    if isinstance(ref, s.Bind):
        found = find(g, ref.ref, ctx)
        ctx.bind(ref.name, ids_of(found))
        return found
    if isinstance(ref, s.Only):
        return [obj for obj in find(g, ref.among, ctx) if filters.matches(g, obj, ref.filter, ctx)]
    if isinstance(ref, s.Both):
        found = find(g, ref.first, ctx)
        return found + [obj for obj in find(g, ref.second, ctx) if obj not in found]
    if isinstance(ref, s.Rest):
        return _rest(g, ref, ctx)
    if isinstance(ref, s.Exiled):
        source = g.objects[ctx.source]
        cards, link = [g.objects[number] for number in source.exiled], link_of(source, ref.link)
        return [card for card in cards if g.exists(card) and _is_linked(card, link)]
    if isinstance(ref, s.Top):
        count = max(0, amounts.amount(g, ref.count, ctx))
        found = []
        for seat in seats(g, ref.player, ctx):
            library = g.players[seat].library
            if g.moving:  # 614.13c
                library = [card for card in library if card.id not in g.moving]
            found.extend(library[:count] if ref.from_bottom else library[::-1][:count])
        return found
    if isinstance(ref, s.TargetsOf):
        return [
            g.objects[target]
            for spell in find(g, ref.spell, ctx)
            for target in filters.targets_of(spell)
        ]
    if isinstance(ref, s.AttackedBy):
        attackers = find(g, ref.attacker, ctx)
        attacked = [g.objects[obj.attacking] for obj in attackers if obj.attacking != NOBODY]
        return [obj for obj in attacked if _is_still_attacked(g, obj)]
    if isinstance(ref, s.Related):
        found = []
        for obj in find(g, ref.to, ctx):
            found.extend(
                [
                    related
                    for related in relations.related(g, ref.relation, obj)
                    if related not in found
                ]
            )
        return found
    if isinstance(ref, s.Sources):
        return [obj for obj in sources.choosable(g) if filters.matches(g, obj, ref.filter, ctx)]
    if isinstance(ref, s.Involved):
        return history.involved(g, ref, ctx)
    if isinstance(ref, s.ChosenPermanent):
        number = choices_made.chosen(g, "permanent", ctx)
        return [g.objects[int(number)]] if number else []
    if isinstance(ref, s.ThisAbility):
        return [] if ctx.holder == NOBODY else [g.objects[ctx.holder]]
    if isinstance(ref, s.Recalled):
        stacked = g.objects[ctx.source].stacked
        numbers = NO_IDS if stacked is None else stacked.ctx.names.get(ref.name, NO_IDS)
        return [g.objects[number] for number in numbers]
    return _find_players(g, ref, ctx)


def _is_still_attacked(g: State, obj: Obj) -> bool:
    """506.4c."""
    return obj.zone == terms.PLAYERS or (g.exists(obj) and "left combat" not in obj.marks)


def _last_attached(g: State, description: s.And, ctx: Ctx) -> list[Obj]:
    """What is "attached to" a permanent that has left is what was as it left (608.2h)."""
    for part in description.parts:
        if isinstance(part, s.AttachedTo) and not isinstance(part.host, s.All):
            others = s.And(tuple([other for other in description.parts if other is not part]))
            return [
                g.objects[int(mark[1])]
                for host in find(g, part.host, ctx)
                for mark, how in host.marks.items()
                if not isinstance(mark, str) and mark[0] == "had attached"
                if filters.matches(g, _as_attached(g.objects[int(mark[1])], how), others, ctx)
            ]
    return NO_OBJECTS


def _as_attached(attachment: Obj, how: int) -> Obj:
    if how != BESTOWED:
        return attachment
    aura = attachment.copy()
    aura.now = attachment.now.copy()
    aura.now.types, aura.now.subtypes = ENCHANTMENT, ("Aura",)
    return aura


def _rest(g: State, ref: s.Rest, ctx: Ctx) -> list[Obj]:
    """A milled or discarded card is found in any public zone it went to (400.7j, 701.17c)."""
    pile = find(g, ref.of, ctx)
    if not ref.zone:
        unmoved = [card for card in pile if g.exists(card) and card.id not in ctx.follows]
        return [card for card in unmoved if card.zone != terms.BATTLEFIELD]
    buried = NO_IDS
    if ref.zone == terms.GRAVEYARD:
        hidden = [card for card in pile if card.zone in (terms.LIBRARY, terms.HAND)]
        buried = [g.successor[card.id] for card in hidden]
    return [
        card
        for card in present(g, pile, ctx)
        if card.zone == ref.zone or (card.zone == terms.EXILE and card.id in buried)
        if card.id not in ctx.follows
    ]


def last_held(g: State, ref: Ref, ctx: Ctx) -> list[Obj]:
    """Of the cards of one particular player, those that left the game with them (800.4i)."""
    if not isinstance(ref, s.All) or not any(player.lost for player in g.players):
        return []
    owners = [
        part.player
        for part in tree.walk(ref.filter)
        if isinstance(part, s.OwnedBy)
        if isinstance(part.player, (s.Var, s.ChosenPlayer, s.Host, s.Candidate))
    ]
    meant = [player.id for owner in owners for player in find(g, owner, ctx)]
    if not meant:
        return []
    held = [card for card in g.objects if card.marks.get("left with", NOBODY) in meant]
    return [
        card
        for card in held
        if card.zone in ref.zones and filters.matches(g, card, ref.filter, ctx)
    ]


def link_of(source: Obj, link: str) -> str:
    """What tells the cards that a gained or copied ability exiles from the others (607.5)."""
    first = [component for component in source.components if component.id == source.id]
    card = first[0].card if first else source.card
    return "" if card is not None and any(face.name == link for face in card.faces) else link


def _is_linked(card: Obj, link: str) -> bool:
    return ("linked to", link) in card.marks if link else "linked" not in card.marks


def _find_players(g: State, ref: Ref, ctx: Ctx) -> list[Obj]:
    if isinstance(ref, s.You):
        return [g.objects[ctx.controller]]
    if isinstance(ref, s.Actor):
        return [g.objects[ctx.actor]]
    if isinstance(ref, s.ActivePlayer):
        return [g.objects[g.active]]
    if isinstance(ref, s.Opponents):
        return [player for player in g.apnap() if player.id != ctx.controller]
    if isinstance(ref, s.Everyone):
        return in_zone(g, terms.PLAYERS)
    if isinstance(ref, s.ChosenPlayer):
        return [g.objects[int(seat)] for seat in choices_made.chosen(g, "player", ctx).split()]
    if isinstance(ref, s.Neighbor):
        side = choices_made.chosen(g, "word", ctx) if ref.side == "chosen" else ref.side
        seated = find(g, ref.of, ctx) if side in ("left", "right") else NO_OBJECTS
        return [_neighbor(g, player, side) for player in seated]
    if isinstance(ref, s.ControllerOf):
        wanted = [obj.controller for obj in find(g, ref.of, ctx)]
    elif isinstance(ref, s.OwnerOf):
        wanted = [obj.owner for obj in find(g, ref.of, ctx)]
    elif isinstance(ref, s.DefendingPlayer):
        wanted = _defending(g, ref, ctx)
    else:
        raise EngineError(f"{ref} can't be looked up")
    return [player for player in g.apnap() if player.id in wanted]


def _neighbor(g: State, player: Obj, side: str) -> Obj:
    seated = relations.related(g, "in turn from", player)
    others = [other for other in seated if other.id != player.id] or [player]
    return others[0] if side == "left" else others[-1]


def _defending(g: State, ref: s.DefendingPlayer, ctx: Ctx) -> list[int]:
    if len(g.players) == 2:
        return [1 - g.active]  # 506.2
    defenders = [combatants.defending_player(g, obj) for obj in find(g, ref.against, ctx)]
    attacked = [defender for defender in defenders if defender != NOBODY]
    of_event = _defending_in_event(g, ctx)
    is_meant = len(of_event) > 0 and (isinstance(ref.against, s.This) or not attacked)
    return [
        relations.defender_of(g.objects[number]) for number in (of_event if is_meant else attacked)
    ]


def _defending_in_event(g: State, ctx: Ctx) -> list[int]:
    """Whom its attacker attacks by now (508.5, 508.7); after combat, whom it attacked then."""
    attackers = [g.objects[number] for number in ctx.names.get(ATTACKER_OF_EVENT, NO_IDS)]
    defenders = [combatants.defending_player(g, attacker) for attacker in attackers]
    return [seat for seat in defenders if seat != NOBODY] or ctx.names.get("defender", NO_IDS)


def present(g: State, objects: list[Obj], ctx: Ctx) -> list[Obj]:
    """Those of some objects that can still be acted on, wherever they are now."""
    found: list[Obj] = []
    for obj in objects:
        if obj.parts:
            found.extend([card for card in _follow_all(g, obj, ctx) if g.exists(card)])
        elif g.exists(newest := follow(g, obj.id, ctx)):
            found.append(newest)
    return found


def not_yet_left(g: State, ref: Ref, ctx: Ctx) -> list[Obj]:
    """Those referred to that are still in their zone, as one that has phased out is (702.26d)."""
    newest = [follow(g, obj.id, ctx) for obj in find(g, ref, ctx)]
    return [obj for obj in newest if g.successor[obj.id] == PRESENT]


def seats(g: State, ref: Ref, ctx: Ctx) -> list[int]:
    """The players referred to who are still in the game."""
    return [obj.id for obj in find(g, ref, ctx) if obj.zone == terms.PLAYERS and g.exists(obj)]


def includes(g: State, ref: Ref, ctx: Ctx, obj: Obj) -> bool:
    """Whether an object is among those referred to, without listing them if that can be helped."""
    if isinstance(ref, s.This):
        if obj.zone == terms.STACK and obj.id != ctx.source:
            stacked = g.objects[ctx.source].stacked  # a permanent knows the spell it was (400.7d)
            return stacked is not None and stacked.ctx.source == obj.id
        if obj.zone == terms.GRAVEYARD and follow(g, ctx.source, ctx) is obj:
            return True  # "when this dies, return another target card" (400.7e)
        return obj.id == ctx.source or obj.id == _known_as(g, ctx.source, ctx).id
    if isinstance(ref, s.You):
        return obj.id == ctx.controller
    if isinstance(ref, s.Actor):
        return obj.id == ctx.actor
    if isinstance(ref, s.Opponents):
        return obj.zone == terms.PLAYERS and obj.id != ctx.controller
    if isinstance(ref, s.All):
        return obj.zone in ref.zones and filters.matches(g, obj, ref.filter, ctx)
    meant = find(g, ref, ctx)
    if obj.zone == terms.GRAVEYARD and any(obj in _follow_all(g, found, ctx) for found in meant):
        return True  # "sacrifice a creature, and return another card" (400.7e, 400.7j)
    return any(found.id == obj.id for found in meant)
