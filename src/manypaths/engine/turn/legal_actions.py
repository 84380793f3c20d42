"""What a player can do with priority.

What is plainly out of reach is sifted out first. That is a shortcut only: `priority.check` has
none, and the soak holds the two to each other.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from manypaths.engine.choices.decisions import ONLY_PASS, PASS, Option
from manypaths.engine.events import card_copies
from manypaths.engine.mana import ways
from manypaths.engine.mana.bill import HELPED
from manypaths.engine.mana.payment import Supply
from manypaths.engine.queries import references
from manypaths.engine.queries.filters import ANYONE, Screen
from manypaths.engine.stack import activating, casting, permission
from manypaths.engine.state.caches import Menu
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Obj
from manypaths.engine.turn import special_actions
from manypaths.engine.verdict import QUICK
from manypaths.model import terms
from manypaths.model.abilities import Activated, AlternativeCost, SetAside
from manypaths.model.base import Ability
from manypaths.model.card import Abilities, Traits
from manypaths.model.effects import Cost
from manypaths.model.mana import ManaCost
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import All
from manypaths.model.types import INSTANT, LAND

_PERMISSIONS: Final = [RuleKind.MAY_PLAY, RuleKind.MAY_CAST, RuleKind.MAY_PLAY_LAND]
_FACES: Final[list[list[int]]] = [[], [0], [0, 1]]
_AIDED: Final = HELPED | terms.ASSIST


def list_options(g: State, seat: int) -> list[Option]:
    """Passing is first. Do not change the list."""
    if g.reversed or g.players[seat].pool:
        return _Listing(g, seat).make()
    place = 2 * seat + int(g.sorcery_timing(seat))
    while len(g.menus) <= place:
        g.menus.append(Menu())
    size = len(g.objects) + len(g.history) - g.steps_kept + (len(g.stack) << 24)
    menu = g.menus[place]
    if menu.version != g.version or menu.size != size:
        g.saw_step = g.index.mana_is_watched
        menu.options = _Listing(g, seat).make()
        menu.version, menu.size = -1 if g.saw_step else g.version, size
    return menu.options


@mypyc_attr(acyclic=True)
class _Listing(Supply):
    """The options found so far, with the mana that they could be paid with."""

    def __init__(self, g: State, seat: int) -> None:
        super().__init__(g, seat)
        self.options = ONLY_PASS
        self.at_leisure = g.sorcery_timing(seat)
        self.may_activate_slowly = self.at_leisure or g.index.permitted & terms.ACTIVATE != 0
        self.by_hand = g.manual_mana or g.is_hands_on(seat)
        self.is_altered = len(g.altered) > 0 and (
            terms.HAND in g.altered or terms.STACK in g.altered
        )
        may_flash = g.index.permitted & terms.CAST != 0
        self.only_quick = not (self.at_leisure or self.is_altered or may_flash)
        permissions = permission.given_to(g, seat)
        self.has_permissions = len(permissions) > 0
        self.is_hurried = any(permission.permit_of(entry).as_flash for entry in permissions)

    def add(self, option: Option) -> None:
        if self.g.reversed and option in self.g.reversed:
            return
        if self.options is ONLY_PASS:
            self.options = [PASS]
        self.options.append(option)

    def make(self) -> list[Option]:
        g, player = self.g, self.g.players[self.seat]
        for card in player.hand:
            if self.may_be_timely(card):
                self.add_card(card)
        self.add_elsewhere()
        if g.index.rules and RuleKind.MAY_PLOT in g.index.rules and player.library:
            self.add_special_actions(player.library[-1])
        for card in player.sideboard:
            self.add_special_actions(card)
        for number in [obj.id for obj in g.battlefield] if self.by_hand else g.index.activators:
            obj = g.objects[number]
            if obj.controller == self.seat or activating.is_shared(g, obj):
                self.add_abilities(obj)
        if g.index.rules and RuleKind.SPECIAL_ACTION in g.index.rules:
            for obj in special_actions.sources_of_offers(g):
                self.add_special_actions(obj)
        return self.options

    def may_be_timely(self, card: Obj) -> bool:
        if not self.only_quick or self.has_permissions or card.now is not card.base:
            return True
        printed = card.card
        return printed is not None and (printed.is_quick or printed.acts_from_command)

    def add_elsewhere(self) -> None:
        g = self.g
        for card in g.command:
            if card.owner == self.seat and self.may_be_timely(card):
                self.add_card(card)
        if g.lasting:
            for emblem in activating.emblems(g):
                self.add_abilities(emblem)
        for card in g.exile:
            if _acts_from_exile(card):
                self.add_card(card)
        if g.needs.graveyard_actions:
            for card in g.players[self.seat].graveyard:
                if _acts_from_graveyard(g, card):
                    self.add_card(card)
        if self.has_permissions:
            for card in self.permitted():
                self.add_card(card)

    def permitted(self) -> list[Obj]:
        """The other cards that some permission takes in."""
        g = self.g
        cards: list[Obj] = []
        for kind in _PERMISSIONS:
            for entry in g.index.rules.get(kind, []):
                if not permission.may_be_for(g, self.seat, entry):
                    continue
                locked = entry.objects
                found = (
                    references.find(g, entry.affects, entry.ctx)
                    if locked is None
                    else [g.objects[door] for door in locked]
                )
                cards += [
                    option
                    for option in found
                    if not self.is_seen_to(option) and option not in cards
                ]
        return cards

    def is_seen_to(self, card: Obj) -> bool:
        g, zone = self.g, card.zone
        if zone == terms.GRAVEYARD and card.owner == self.seat and g.needs.graveyard_actions:
            return _acts_from_graveyard(g, card) or not g.exists(card)
        if zone == terms.HAND or zone == terms.COMMAND:
            return card.owner == self.seat or not g.exists(card)
        is_marked = zone == terms.EXILE and _acts_from_exile(card)
        return is_marked or not g.exists(card)

    def add_card(self, card: Obj) -> None:
        g, printed = self.g, card.card
        if printed is None:
            return
        for place in faces_of(card):
            face = printed.faces[place]
            if face.types & LAND:
                if self.at_leisure and permission.may_play_land(g, self.seat, card, place, QUICK):
                    self.add(Option("play", card.id, place, "", face.name))
                if face.abilities.morph is None:  # 702.37c
                    continue
            methods = casting.all_methods(g, self.seat, card, place)
            for how in methods:
                if not self.is_out_of_reach(card, face, how):
                    if casting.can_cast(g, self.seat, card, place, how, self, QUICK):
                        self.add(cast_option(card, place, methods, how))
        acts = printed.acts_from_hand or printed.acts_from_graveyard or printed.acts_from_command
        if acts or printed.acts_from_exile or card.now is not card.base:
            self.add_abilities(card)

    def is_out_of_reach(self, card: Obj, face: Traits, how: Ability | None) -> bool:
        if self.is_altered or (self.g.needs.counts_hands and casting.would_be_missed(self.g, card)):
            return False
        is_slow = self.only_quick and not face.types & INSTANT and not face.abilities.is_quick
        is_slow = is_slow and (card.zone == terms.HAND or not self.is_hurried)
        if how is None:
            is_buried = card.zone == terms.GRAVEYARD and not self.has_permissions
            if is_slow or (is_buried and card.card is not None and card.card.layout != "aftermath"):
                return True
            cost = face.cost
            is_free = card.zone != terms.HAND and self.has_permissions
            return cost is not None and not is_free and self.is_too_dear(face, cost)
        if isinstance(how, SetAside):
            is_ready = len(card.marks) > 0 and permission.SET_ASIDE in card.marks
            return not is_ready or (how.sorcery_speed and not self.at_leisure)
        if not isinstance(how, AlternativeCost) or how.becomes:
            return False
        if how.zone and how.zone != card.zone and how.also_from != card.zone:
            return True
        if is_slow and how.timing != "instant":
            return True
        mana = how.cost.mana
        if mana is None or not _is_fixed(how.cost) or self.has_permissions:
            return False
        return self.is_too_dear(face, mana)

    def is_too_dear(self, face: Traits, cost: ManaCost) -> bool:
        g, abilities = self.g, face.abilities
        if abilities.keywords & _AIDED:
            return False
        if (abilities.additional or abilities.on_stack) and not _is_priced_simply(abilities):
            return False
        if g.index.recoloring or not self.is_short_of(cost, cost.generic):
            return False
        is_reduced = len(abilities.on_stack) > 0 or (g.index.repricing and self.may_pay_less())
        return not is_reduced or self.is_short_of(cost, 0)

    def may_pay_less(self) -> bool:
        """Whether an effect on the cost of spells may be about one of this player's."""
        for entry in self.g.index.rules.get(RuleKind.COST, []):
            spells = entry.affects
            if entry.objects is not None or not isinstance(spells, All):
                return True
            if Screen(spells.filter, entry.ctx).controller in (ANYONE, self.seat):
                return True
        return False

    def add_abilities(self, obj: Obj) -> None:
        for place, ability in enumerate(obj.now.abilities.numbered):
            if ability.is_mana and not (ability.unplanned or self.by_hand):
                continue
            if not self.is_plainly_barred(obj, ability):
                if activating.can_activate(self.g, self.seat, obj, ability, self, QUICK):
                    verb = "make mana" if ability.is_mana else "activate"
                    self.add(Option(verb, obj.id, place, "", obj.name(), ability.text))
        aside = obj.now.abilities.set_aside
        may_set_aside = aside is not None and (self.at_leisure or not aside.sorcery_speed)
        if (
            obj.face_up_base is not None
            or obj.marks
            or may_set_aside
            or obj.now.abilities.discardable
        ):
            self.add_special_actions(obj)

    def is_plainly_barred(self, obj: Obj, ability: Activated) -> bool:
        g, cost = self.g, ability.cost
        is_slow = ability.sorcery_speed or ability.loyalty
        if (cost.tap and obj.tapped) or (is_slow and not self.may_activate_slowly):
            return True
        if obj.zone != ability.zone:
            return True
        mana = cost.mana
        if mana is None or not _is_fixed(cost):
            return False
        if g.index.repricing and (
            ways.are_repriced(g) or RuleKind.SPENDS_AS_ANY_COLOR in g.index.rules
        ):
            return False
        if g.index.repricing and RuleKind.OTHER_ACTIVATION_COST in g.index.rules:
            return False
        return self.is_short_of(mana, mana.generic)

    def add_special_actions(self, obj: Obj) -> None:
        for place, offer in enumerate(special_actions.offers(self.g, obj)):
            if special_actions.can_take(self.g, self.seat, obj, place, self, QUICK):
                option = Option("special", obj.id, place, offer.keyword, obj.name())
                if option not in self.options:
                    self.add(option)


def _is_fixed(cost: Cost) -> bool:
    """Whether nothing in a cost can lessen the mana that is to be paid."""
    if cost.bent or cost.convoked or cost.saves or cost.by_targets is not None:
        return False
    return cost.generic is None and cost.discount is None and cost.rebated is None


def _is_priced_simply(abilities: Abilities) -> bool:
    """Whether a spell's own abilities can lessen no more than its generic mana."""
    return all(kind == RuleKind.COST for kind in abilities.on_stack) and all(
        _is_fixed(cost.cost) and (cost.instead is None or _is_fixed(cost.instead))
        for cost in abilities.additional
    )


def _acts_from_exile(card: Obj) -> bool:
    return bool(card.marks or card.counters) or (
        card.card is not None and card.card.acts_from_exile
    )


def _acts_from_graveyard(g: State, card: Obj) -> bool:
    printed = card.card
    if card.now is not card.base or printed is None:
        return printed is not None
    return printed.acts_from_graveyard or (printed.playable_faces > 1 and card.zone in g.altered)


def faces_of(card: Obj) -> list[int]:
    """The faces that could be played."""
    if card.marks and card_copies.PREPARED_BY in card.marks:
        return _FACES[2][1:]
    return _FACES[0 if card.card is None else card.card.playable_faces]


def cast_option(card: Obj, face: int, methods: list[Ability | None], how: Ability | None) -> Option:
    name = card.name() if card.card is None else card.card.faces[face].name
    return Option("cast", card.id, face, casting.label(methods, how), name)
