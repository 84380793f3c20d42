"""Whether a card may be cast or played at all: from where, how and when (601.3, 305)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.continuous import copiable_values
from manypaths.engine.events import card_faces, zones
from manypaths.engine.queries import amounts, rules
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import InForce
from manypaths.engine.state.objects import NO_OBJECTS, Ctx, Obj
from manypaths.engine.verdict import Verdict
from manypaths.model import changes, terms, types
from manypaths.model.abilities import AlternativeCost, Morph, Permit, SetAside
from manypaths.model.base import Ability
from manypaths.model.card import Card
from manypaths.model.selectors import Const

_TIMING_RULES: Final = {
    types.ARTIFACT: "301.1",
    types.CREATURE: "302.1",
    types.ENCHANTMENT: "303.1",
    types.PLANESWALKER: "306.1",
    types.SORCERY: "307.1",
    types.BATTLE: "310.1",
}
ON_ADVENTURE: Final = "on an adventure"
SET_ASIDE: Final = "set aside"


def as_spell(card: Obj, seat: int, face: int, how: Ability | None) -> Obj:
    """A card as it would be on the stack (601.3e). It has the card's id until it is cast."""
    spell = zones.successor_of(card, terms.STACK)
    spell.id, spell.is_copy = card.id, card.is_copy
    spell.controller = spell.default_controller = seat
    zones.turn_to_face(spell, face)
    if isinstance(how, Morph):
        zones.turn_face_down(spell, card_faces.face_down_traits(how.face_down_abilities))
    elif isinstance(how, AlternativeCost) and how.becomes and card.card is not None:
        _reshape(spell, card.card, how)
    return spell


def _reshape(spell: Obj, card: Card, how: AlternativeCost) -> None:
    if how.becomes == "transformed":
        zones.turn_to_face(spell, len(card.faces) - 1)
    elif how.becomes == "fused":
        spell.base = spell.now = card.whole  # 702.102b
    elif how.becomes == "bestowed":
        spell.mark("bestowed", 1)
        spell.now = copiable_values.shown(spell)
    elif how.becomes == "prototyped":  # 718.3b
        size, cost = how.changes[0], how.cost.mana
        assert isinstance(size, changes.SetPT)
        assert isinstance(size.power, Const)
        assert isinstance(size.toughness, Const)
        assert cost is not None
        small = spell.base = spell.now = spell.base.copy()
        small.cost, small.mana_value, small.colors = cost, cost.value(), cost.colors()
        small.power, small.toughness = size.power.value, size.toughness.value


def permit_of(entry: InForce) -> Permit:
    permit = entry.rule
    assert isinstance(permit, Permit)
    return permit


def permits(g: State, seat: int, card: Obj, kind: str) -> list[InForce]:
    """A player's permissions for a card that are not used up; the least costly to use first."""
    entries = rules.about(g, kind, card)
    if kind != changes.OTHER_COST:
        entries = entries + rules.about(g, changes.MAY_PLAY, card)
    return sorted([it for it in entries if _is_open(g, seat, card, it)], key=_cost_of_using)


def _is_open(g: State, seat: int, card: Obj, entry: InForce) -> bool:
    permit = permit_of(entry)
    if seat != (card.owner if permit.for_owner else entry.ctx.controller):
        return False
    return not permit.uses or g.count(_key(entry), permit.each_turn) < permit.uses


def _key(entry: InForce) -> str:
    lasting = entry.lasting
    return (
        f"permit {entry.ctx.source} {0 if lasting is None else lasting.timestamp} {entry.rule.kind}"
    )


def _cost_of_using(entry: InForce) -> int:
    permit = permit_of(entry)
    if permit.extra is not None and permit.extra.generic is not None:  # only ever a discount
        return -1
    dearer = int(permit.extra is not None or permit.noted != "")
    return (
        8 * dearer
        + 4 * int(permit.uses > 0)
        + 2 * int(permit.exile_after)
        + int(not permit.any_mana)
    )


def use(g: State, entry: InForce | None) -> None:
    if entry is not None and permit_of(entry).uses:
        g.add_count(_key(entry), permit_of(entry).each_turn)


def needs_no_permit(g: State, seat: int, card: Obj, face: int, casting: bool) -> bool:
    """Whether the rules themselves let a player play a card from where it is."""
    if card.marks and card_faces.PREPARED_BY in card.marks:  # 722.3c
        return face == 1 and g.objects[card.marks[card_faces.PREPARED_BY]].controller == seat
    if card.owner == seat:
        if card.zone == terms.HAND or (card.zone == terms.COMMAND and card.commander and casting):
            return True
    return len(card.marks) > 0 and card.marks.get(ON_ADVENTURE) == seat and face == 0  # 715.3d


def may_play_from(g: State, seat: int, card: Obj, face: int, casting: bool) -> bool:
    """Whether a card is somewhere that this player may play it from, for its usual costs."""
    if needs_no_permit(g, seat, card, face, casting):
        return True
    if casting:
        return permit_for(g, seat, card, as_spell(card, seat, face, None), None) is not None
    return len(permits(g, seat, card, changes.MAY_PLAY_LAND)) > 0


def permit_for(g: State, seat: int, card: Obj, spell: Obj, how: Ability | None) -> InForce | None:
    """The permission under which a card would be cast this way, if it needs one and has one."""
    if not g.index.permitting:
        return None
    entries = [
        it for it in permits(g, seat, card, changes.MAY_CAST) if rules.concerns(g, it, spell)
    ]
    for entry in entries:
        if how is not None and permit_of(entry).way is how:
            return entry
    if needs_no_permit(g, seat, card, spell.face, True) or _zone_of(how):
        return None
    for entry in entries:
        if permit_of(entry).way is None:
            return entry
    return None


def _zone_of(how: Ability | None) -> str:
    """The zone that a way of casting is for, if it is its own permission."""
    if isinstance(how, AlternativeCost):
        return how.zone
    return terms.EXILE if isinstance(how, SetAside) else ""


def may_cast(
    g: State, card: Obj, spell: Obj, how: Ability | None, v: Verdict, by_effect: bool = False
) -> bool:
    """Every check on casting but those of modes, targets and paying."""
    seat = spell.controller
    if spell.is_type(types.LAND):
        v.stop("305.9", "{0} is a land, which is played and never cast", spell)
        return False
    if not _is_permitted(g, card, spell, how, by_effect):
        reason = "nothing lets {1} cast {0} that way from where it is"
        if v.stop("601.3", reason, spell, g.players[seat]):
            return False
    if how is None and spell.now.cost is None:
        if v.stop("118.6", "{0} has no mana cost, so it can't be paid", spell):
            return False
    if not by_effect and not is_timely(g, spell, how):
        if not rules.looks_at_targets(g, changes.AS_IF_FLASH, spell):
            if v.quick:
                return False
            cited = [rule for kind, rule in _TIMING_RULES.items() if spell.is_type(kind)]
            reason = "{0} can be cast only in its caster's main phase, with the stack empty"
            if v.stop(" ".join(["117.1a", *cited]), reason, spell):
                return False
    if spell.is_type(types.LEGENDARY) and spell.is_type(types.INSTANT | types.SORCERY):
        if not any(_is_legend_of(obj, seat) for obj in g.battlefield):
            if v.stop("205.4e", "{0} needs a legendary creature or planeswalker", spell):
                return False
    return is_unprohibited(g, spell, v) and split_second_allows(g, v)


def _is_legend_of(obj: Obj, seat: int) -> bool:
    is_legend = obj.is_type(types.LEGENDARY) and obj.is_type(types.CREATURE | types.PLANESWALKER)
    return is_legend and obj.controller == seat


def is_unprohibited(g: State, spell: Obj, v: Verdict) -> bool:
    for entry in rules.about(g, changes.CANT_BE_CAST, spell):
        if v.stop("601.3 101.2", "{1} forbids casting {0} now", spell, g.objects[entry.ctx.source]):
            return False
    return True


def _is_permitted(g: State, card: Obj, spell: Obj, how: Ability | None, by_effect: bool) -> bool:
    seat, printed = spell.controller, card.card
    if isinstance(how, AlternativeCost):
        if not amounts.holds(g, how.condition, Ctx(card.id, seat)):
            return False
    if card.now.stripped and card.zone == terms.GRAVEYARD and not by_effect:
        own = (
            [] if printed is None else [it for face in printed.faces for it in face.abilities.every]
        )
        if any(it is how for it in own if _zone_of(it)) or spell.now.abilities.has("aftermath"):
            return False
    if printed is not None and printed.layout == "aftermath" and spell.face == 1:  # 702.127a
        return card.zone == terms.GRAVEYARD and (by_effect or card.owner == seat)
    if isinstance(how, SetAside):
        return card.owner == seat and card.marks.get(SET_ASIDE, g.turn) < g.turn
    if isinstance(how, AlternativeCost) and how.also_from == card.zone and card.owner == seat:
        return not card.now.stripped or by_effect
    if _zone_of(how):
        return card.zone == _zone_of(how) and card.owner == seat
    if by_effect:
        return True
    entry = permit_for(g, seat, card, spell, how)
    if entry is not None and how is not None and permit_of(entry).way is how:
        return True
    if entry is None and not needs_no_permit(g, seat, card, spell.face, True):
        return False
    if how is None or printed is None or any(it is how for it in printed.faces[0].abilities.every):
        return True
    if any(it is how for it in spell.now.abilities.every + card.now.abilities.every):
        return True
    return any(permit_of(it).way is how for it in permits(g, seat, spell, changes.OTHER_COST))


def is_timely(g: State, spell: Obj, how: Ability | None) -> bool:
    timing = how.timing if isinstance(how, AlternativeCost) else ""
    if timing == "instant" or g.sorcery_timing(spell.controller):
        return True
    if timing == "sorcery" or (isinstance(how, SetAside) and how.sorcery_speed):  # 702.170d
        return False
    if spell.is_type(types.INSTANT) or spell.has(terms.FLASH):
        return True
    return rules.applies(g, changes.AS_IF_FLASH, spell)


def split_second_allows(g: State, v: Verdict) -> bool:
    for obj in g.stack if g.needs.split_second else NO_OBJECTS:
        if obj.has(terms.SPLIT_SECOND) and v.stop("702.61a", "{0} has split second", obj):
            return False
    return v.clear()


def may_play_land(
    g: State, seat: int, card: Obj, face: int, v: Verdict, by_effect: bool = False
) -> bool:
    player = g.players[seat]
    if card.card is None or not card.card.faces[face].types & types.LAND:
        v.stop("305.1", "{0} is not a land", card)
        return False
    if seat != g.active and v.stop("305.3 305.1 116.2a", "it is not {0}'s turn", player):
        return False
    if not by_effect and (g.stack or (g.step != terms.MAIN1 and g.step != terms.MAIN2)):
        if v.stop("305.1 116.2a", "a land is played in a main phase, with the stack empty"):
            return False
    if player.lands_played >= 1 + rules.total(g, changes.EXTRA_LANDS, player):
        if v.stop("305.2 305.2b 116.2a", "{0} has no land play left this turn", player):
            return False
    for entry in rules.about(g, changes.CANT_PLAY_LANDS, player):
        if v.stop("101.2", "{1} keeps {0} from playing lands", player, g.objects[entry.ctx.source]):
            return False
    if not by_effect and not may_play_from(g, seat, card, face, False):
        v.stop("305.1", "nothing lets {1} play {0} from where it is", card, player)
        return False
    return v.clear()
