"""Whether a card may be cast or played at all: from where, how and when (601.3, 305)."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.continuous import copiable_values
from manypaths.engine.events import card_copies, face_down, zones
from manypaths.engine.queries import (
    conditions,
    filters,
    references,
    restrictions,
    rules,
    visibility,
)
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import InForce
from manypaths.engine.state.keys import Use
from manypaths.engine.state.objects import NO_OBJECTS, Ctx, Event, Obj, names_of
from manypaths.engine.verdict import Verdict
from manypaths.model import changes, terms, types
from manypaths.model.abilities import AlternativeCost, Morph, Permission, SetAside
from manypaths.model.base import Ability
from manypaths.model.card import Card, Traits
from manypaths.model.restrictions import Permit
from manypaths.model.rule_kinds import PERMITTING, RuleKind
from manypaths.model.selectors import ANYTHING, Const

_TIMING_RULES: Final = {
    types.ARTIFACT: "301.1",
    types.CREATURE: "302.1",
    types.ENCHANTMENT: "303.1",
    types.PLANESWALKER: "306.1",
    types.SORCERY: "307.1",
    types.BATTLE: "310.1",
}
_SHAPES: Final = ("prototyped", "fused")
BY_DISCARDING: Final = ("retrace", "jump-start")
ON_ADVENTURE: Final = "on an adventure"
SET_ASIDE: Final = "set aside"

# The permissions that one play uses together: for the card's zone, for another cost, or both.
Grounds = list[InForce]
BY_THE_RULES: Final[Grounds] = []
_NEEDS_NONE: Final[list[Grounds]] = [BY_THE_RULES]


def as_spell(card: Obj, seat: int, face: int, how: Ability | None) -> Obj:
    """A card as it would be on the stack (601.3e). It has the card's id until it is cast."""
    spell = zones.successor_of(card, terms.STACK)
    spell.id, spell.is_copy = card.id, card.is_copy
    spell.controller = spell.default_controller = seat
    zones.turn_to_face(spell, face)
    if card.counters:
        spell.counters = dict(zones.kept_counters(card, terms.STACK))
    if isinstance(how, Morph):
        zones.turn_face_down(spell, face_down.face_down_traits(how.face_down_abilities))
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
        prototype = prototype_of(card.faces[0])
        assert prototype is not None
        size, cost = prototype.changes[0], prototype.cost.mana
        assert isinstance(size, changes.SetPT)
        assert isinstance(size.power, Const)
        assert isinstance(size.toughness, Const)
        assert cost is not None
        small = spell.base = spell.now = spell.base.copy()
        small.cost, small.mana_value, small.colors = cost, cost.value(), cost.colors()
        small.power, small.toughness = size.power.value, size.toughness.value


def prototype_of(face: Traits) -> AlternativeCost | None:
    for way in face.abilities.alternatives:
        if way.becomes == "prototyped":
            return way
    return None


def shapes_of(card: Obj, face: Traits) -> list[AlternativeCost]:
    """Prototype and fuse are no alternative costs, so they go with any (718.3, 702.102a)."""
    return [
        way
        for way in face.abilities.alternatives
        if way.becomes in _SHAPES and way.zone in ("", card.zone)
    ]


def shaped(way: AlternativeCost, shape: AlternativeCost) -> AlternativeCost:
    keyword = f"{way.keyword}, {shape.keyword}"
    return replace(
        way, becomes=shape.becomes, script=shape.script, added=shape.added, keyword=keyword
    )


def by_means_of(means: AlternativeCost, way: AlternativeCost) -> AlternativeCost:
    """Retrace and jump-start add a cost, so they go with an alternative one (702.81a, 702.133a)."""
    return replace(
        way,
        cost=replace(way.cost, actions=means.cost.actions + way.cost.actions),
        zone=means.zone,
        exile_after=means.exile_after,
        keyword=f"{way.keyword}, {means.keyword}",
    )


def _without_means(how: AlternativeCost) -> AlternativeCost | None:
    """The way that `by_means_of` was given, if that is what made this one."""
    keyword, _, means = how.keyword.rpartition(", ")
    if not keyword or means not in BY_DISCARDING:
        return None
    cost = replace(how.cost, actions=how.cost.actions[1:])
    return replace(how, cost=cost, zone="", exile_after=False, keyword=keyword)


def permit_of(entry: InForce) -> Permission:
    permit = entry.rule
    assert isinstance(permit, Permission)
    return permit


def permits(g: State, seat: int, card: Obj, kind: RuleKind) -> list[InForce]:
    """A player's permissions for a card that are not used up; the least costly to use first."""
    if card.zone == terms.OUTSIDE and g.commander_game:
        return []  # 903.11
    entries = rules.about(g, kind, card)
    if kind != RuleKind.OTHER_COST:
        entries = entries + rules.about(g, RuleKind.MAY_PLAY, card)
    usable = [entry for entry in entries if _is_open(g, seat, card, entry)]
    return usable if len(usable) < 2 else sorted(usable, key=_cost_of_using)


def given_to(g: State, seat: int) -> list[InForce]:
    """Every permission that a player might use for some card. Do not change the list."""
    if not g.index.permitting:
        return BY_THE_RULES
    return [
        entry
        for kind in PERMITTING
        for entry in g.index.rules.get(kind, BY_THE_RULES)
        if permit_of(entry).for_owner or may_be_for(g, seat, entry)
    ]


def may_be_for(g: State, seat: int, entry: InForce) -> bool:
    """Whether a permission is given to a player, at least for the cards that they own."""
    permit = permit_of(entry)
    if permit.players is not None:
        return seat in references.seats(g, permit.players, entry.ctx)
    return permit.for_owner or seat == entry.ctx.controller


def _is_open(g: State, seat: int, card: Obj, entry: InForce) -> bool:
    permit = permit_of(entry)
    if not (seat == card.owner if permit.for_owner else may_be_for(g, seat, entry)):
        return False
    return not permit.uses or g.count(_key(entry), permit.each_turn) < permit.uses


def _key(entry: InForce) -> Use:
    """What the game counts the uses of a permission under."""
    permit, timestamp = permit_of(entry), 0 if entry.lasting is None else entry.lasting.timestamp
    return Use("permission", entry.ctx.source, f"{permit.kind} {permit.label}".rstrip(), timestamp)


def _cost_of_using(entry: InForce) -> int:
    permit = permit_of(entry)
    change = None if permit.extra is None else permit.extra.generic
    if isinstance(change, Const) and change.value < 0:
        return -1
    dearer = int(permit.extra is not None or permit.enters_with != "" or permit.enters_tapped)
    return (
        8 * dearer
        + 4 * int(permit.uses > 0)
        + 2 * int(permit.exile_after)
        + int(not permit.any_mana)
    )


def use(g: State, grounds: Grounds) -> None:
    for entry in grounds:
        if permit_of(entry).uses:
            g.add_count(_key(entry), permit_of(entry).each_turn)


async def choose_grounds(g: State, seat: int, card: Obj, among: list[Grounds]) -> Grounds:
    """A player says which permissions they use, if that could make any difference."""
    distinct: list[Grounds] = []
    for grounds in among:
        if not any(_is_as_good(other, grounds) for other in distinct):
            distinct.append(grounds)
    if len(distinct) == 1:
        return distinct[0]
    items = [_option(g, place, grounds) for place, grounds in enumerate(distinct)]
    question = Question(seat, "option", "under which permission?", items, card)
    question.rule = "601.3 601.2b"
    return distinct[await asking.ask_one(g, question)]


def _is_as_good(one: Grounds, other: Grounds) -> bool:
    """Whether some permissions have the same terms as others, and use up nothing more."""
    return len(one) == len(other) and all(
        one[place] is other[place] or _is_free_as(permit_of(one[place]), permit_of(other[place]))
        for place in range(len(one))
    )


def _is_free_as(permit: Permission, other: Permission) -> bool:
    if permit.uses or other.any_mana & ~permit.any_mana or other.wild_mana & ~permit.wild_mana:
        return False
    if permit.enters_with != other.enters_with or permit.enters_tapped != other.enters_tapped:
        return False
    is_alike = (permit.extra, permit.gives, permit.lands_tapped) == (
        other.extra,
        other.gives,
        other.lands_tapped,
    )
    return is_alike and permit.exile_after == other.exile_after


def _option(g: State, place: int, grounds: Grounds) -> Option:
    sources = [g.objects[entry.ctx.source] for entry in grounds]
    label = " ".join([permit_of(entry).label for entry in grounds]).strip()
    return Option("choose", sources[-1].id, place, "", names_of(sources), label)


def needs_no_permit(g: State, seat: int, card: Obj, face: int, casting: bool) -> bool:
    """Whether the rules themselves let a player play a card from where it is."""
    if card.marks and card_copies.PREPARED_BY in card.marks:  # 722.3c
        return face == 1 and g.objects[card.marks[card_copies.PREPARED_BY]].controller == seat
    if card.owner == seat:
        if card.zone == terms.HAND or (card.zone == terms.COMMAND and card.commander and casting):
            return True
    return len(card.marks) > 0 and card.marks.get(ON_ADVENTURE) == seat and face == 0  # 715.3d


def may_play_from(g: State, seat: int, card: Obj, face: int, casting: bool) -> bool:
    """Whether a card is somewhere that this player may play it from, for its usual costs."""
    if needs_no_permit(g, seat, card, face, casting):
        return True
    if casting:
        return len(_for_zone(g, card, as_spell(card, seat, face, None))) > 0
    return len(_for_land(g, seat, card, face)) > 0


def _for_land(g: State, seat: int, card: Obj, face: int) -> list[InForce]:
    entries = permits(g, seat, card, RuleKind.MAY_PLAY_LAND)
    return [entry for entry in entries if admits_land(g, entry, card, face)]


def admits_land(g: State, entry: InForce, card: Obj, face: int) -> bool:
    """Only the face that would be played is looked at (712.12)."""
    test = permit_of(entry).lands
    return test is None or filters.matches(
        g, as_spell(card, entry.ctx.controller, face, None), test, entry.ctx
    )


def grounds_for(
    g: State, card: Obj, spell: Obj, how: Ability | None, leave: InForce | None
) -> list[Grounds]:
    """Each set of permissions that lets a card be cast this way; the least costly to use first.

    `leave` is that of an effect that is resolving.
    """
    if leave is not None and (how is None or _offers(leave, how) or _is_own(card, spell, how)):
        return [[leave]]
    if leave is None and _is_its_own_permission(card, spell, how):
        way = _without_means(how) if isinstance(how, AlternativeCost) else None
        if way is None:
            return _NEEDS_NONE
        entries = permits(g, spell.controller, spell, RuleKind.OTHER_COST)
        return [[entry] for entry in entries if _offers(entry, way)] or _NEEDS_NONE
    for_zone = _for_zone(g, card, spell) if leave is None else [[leave]]
    keywords = ("", "" if how is None else how.keyword)
    for_zone = [
        grounds
        for grounds in for_zone
        if all(permit_of(entry).using in keywords for entry in grounds)
    ]
    if how is None or _is_own(card, spell, how):
        return for_zone
    seat = spell.controller
    found = [
        [entry]
        for entry in (permits(g, seat, card, RuleKind.MAY_CAST) if leave is None else [])
        if _offers(entry, how) and rules.concerns(g, entry, spell)
    ]
    for entry in permits(g, seat, spell, RuleKind.OTHER_COST):
        if _offers(entry, how):
            found.extend([[*grounds, entry] for grounds in for_zone])
    return found if len(found) < 2 else sorted(found, key=_cost_of_all)


def _cost_of_all(grounds: Grounds) -> int:
    return sum([_cost_of_using(entry) for entry in grounds])


def _for_zone(g: State, card: Obj, spell: Obj) -> list[Grounds]:
    """What lets a card be cast from where it is, for whatever cost its caster likes."""
    if needs_no_permit(g, spell.controller, card, spell.face, True):
        return _NEEDS_NONE
    if _is_aftermath(card, spell) and card.zone == terms.GRAVEYARD:
        return _NEEDS_NONE
    return [
        [entry]
        for entry in permits(g, spell.controller, card, RuleKind.MAY_CAST)
        if permit_of(entry).way is None and rules.concerns(g, entry, spell)
        if not _is_blind(g, entry, card, spell.controller)
    ]


def _is_blind(g: State, entry: InForce, card: Obj, seat: int) -> bool:
    """A permission for some spells needs a look at a face-down card in exile (601.3f)."""
    is_hidden = card.zone == terms.EXILE and card.face_up_base is not None
    is_for_some = entry.rule.filter not in (None, ANYTHING)
    return is_hidden and is_for_some and not visibility.knows(g, seat, card)


def _offers(entry: InForce, how: Ability) -> bool:
    way = permit_of(entry).way
    if way is None or not isinstance(how, AlternativeCost):
        return False
    if how.becomes in _SHAPES:
        how = replace(how, becomes="", script=None, added=None, keyword=how.keyword.split(", ")[0])
    return way == how


def _is_own(card: Obj, spell: Obj, how: Ability) -> bool:
    """Whether a way of casting is an ability that the card has, not one that an effect offers."""
    printed = () if card.card is None else card.card.faces[0].abilities.every
    return any(
        ability is how for ability in printed + spell.now.abilities.every + card.now.abilities.every
    )


def _is_its_own_permission(card: Obj, spell: Obj, how: Ability | None) -> bool:
    if isinstance(how, AlternativeCost) and how.also_from == card.zone:
        return card.owner == spell.controller
    return _zone_of(how) != "" or (how is None and _is_aftermath(card, spell))


def _is_aftermath(card: Obj, spell: Obj) -> bool:
    return spell.face == 1 and card.card is not None and card.card.layout == "aftermath"


def _zone_of(how: Ability | None) -> str:
    """The zone that a way of casting is for, if it is its own permission."""
    if isinstance(how, AlternativeCost):
        return how.zone
    return terms.EXILE if isinstance(how, SetAside) else ""


def may_cast(
    g: State,
    card: Obj,
    spell: Obj,
    how: Ability | None,
    v: Verdict,
    by_effect: bool = False,
    any_time: bool = False,
) -> bool:
    """Every check on casting but those of modes, targets and paying."""
    seat = spell.controller
    if spell.is_type(types.LAND):
        v.stop("305.1 305.9", "{0} is a land, which is played and never cast", spell)
        return False
    if not _is_permitted(g, card, spell, how, by_effect):
        reason = "nothing lets {1} cast {0} that way from where it is"
        if v.stop("601.3", reason, spell, g.players[seat]):
            return False
    if how is None and spell.now.cost is None:
        if v.stop("118.6", "{0} has no mana cost, so it can't be paid", spell):
            return False
    if not (by_effect or any_time) and not is_timely(g, spell, how):
        if not restrictions.may_permit_by_targets(g, terms.CAST, spell):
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
    return is_unprohibited(g, spell, card.zone, v) and split_second_allows(g, v)


def _is_legend_of(obj: Obj, seat: int) -> bool:
    is_legend = obj.is_type(types.LEGENDARY) and obj.is_type(types.CREATURE | types.PLANESWALKER)
    return is_legend and obj.controller == seat


def is_unprohibited(g: State, spell: Obj, origin: terms.ZoneIfAny, v: Verdict) -> bool:
    if not restrictions.may_be_forbidden(g, terms.CAST, spell):
        return True
    event = restrictions.event_of(terms.CAST, spell)
    event.origin = origin
    return restrictions.allows(g, event, v) or not v.quick


def _is_permitted(g: State, card: Obj, spell: Obj, how: Ability | None, by_effect: bool) -> bool:
    seat, printed = spell.controller, card.card
    if isinstance(how, AlternativeCost):
        if not conditions.holds(g, how.condition, Ctx(card.id, seat)):
            return False
    if card.now.stripped and card.zone == terms.GRAVEYARD and not by_effect:
        own = (
            []
            if printed is None
            else [ability for face in printed.faces for ability in face.abilities.every]
        )
        if any(ability is how for ability in own if _zone_of(ability)) or spell.now.abilities.has(
            "aftermath"
        ):
            return False
    if _is_aftermath(card, spell):  # 702.127a
        return card.zone == terms.GRAVEYARD and (by_effect or card.owner == seat)
    if isinstance(how, SetAside):
        return card.owner == seat and card.marks.get(SET_ASIDE, g.turn) < g.turn
    if isinstance(how, AlternativeCost) and how.also_from == card.zone and card.owner == seat:
        return not card.now.stripped or by_effect
    if _zone_of(how):
        return card.zone == _zone_of(how) and card.owner == seat
    return by_effect or len(grounds_for(g, card, spell, how, None)) > 0


def is_timely(g: State, spell: Obj, how: Ability | None) -> bool:
    timing = how.timing if isinstance(how, AlternativeCost) else ""
    if timing == "instant" or g.sorcery_timing(spell.controller):
        return True
    if timing == "sorcery" or (isinstance(how, SetAside) and how.sorcery_speed):  # 702.170d
        return False
    if spell.is_type(types.INSTANT) or spell.has(terms.FLASH):
        return True
    return restrictions.permits_to(g, terms.CAST, spell, "timing")


async def timing_to_note(g: State, spell: Obj, how: Ability | None) -> str:
    """What the effect that lets a spell be cast at this time has noted for it, if anything."""
    needs_none = isinstance(how, AlternativeCost) and how.timing == "instant"
    needs_none = needs_none or spell.is_type(types.INSTANT) or spell.has(terms.FLASH)
    if needs_none or g.sorcery_timing(spell.controller):
        return ""
    entries = restrictions.permitting(g, restrictions.event_of(terms.CAST, spell), "timing")
    sources = {
        entry.rule.noted: entry.ctx.source for entry in entries if isinstance(entry.rule, Permit)
    }
    notes = sorted(sources)
    if len(notes) < 2:
        return notes[0] if notes else ""
    items = [Option("choose", detail=g.objects[sources[note]].name()) for note in notes]
    question = Question(spell.controller, "option", "what lets it be cast now?", items, spell)
    question.rule = "601.3"
    place = await asking.ask_one(g, question)
    return notes[place]


def split_second_allows(g: State, v: Verdict) -> bool:
    for obj in g.stack if g.needs.split_second else NO_OBJECTS:
        if obj.has(terms.SPLIT_SECOND) and v.stop("702.61a", "{0} has split second", obj):
            return False
    return v.clear()


async def use_for_land(g: State, seat: int, card: Obj, face: int) -> Grounds:
    if needs_no_permit(g, seat, card, face, False):
        return BY_THE_RULES
    among = [[entry] for entry in _for_land(g, seat, card, face)]
    grounds = await choose_grounds(g, seat, card, among)
    use(g, grounds)
    return grounds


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
    if player.lands_played >= restrictions.allowance_of(g, terms.PLAY_LAND, player):
        if v.stop("305.2 305.2b 116.2a", "{0} has no land play left this turn", player):
            return False
    if g.index.forbidden & terms.PLAY_LAND:
        event = Event(terms.PLAY_LAND, as_spell(card, seat, face, None), seat)
        event.origin = card.zone
        if not restrictions.allows(g, event, v) and v.quick:
            return False
    if not by_effect and not may_play_from(g, seat, card, face, False):
        v.stop("305.1", "nothing lets {1} play {0} from where it is", card, player)
        return False
    return v.clear()
