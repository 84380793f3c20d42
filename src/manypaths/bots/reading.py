"""What kind of card some abilities make, whatever the position.

This only sorts cards, so that one that is not being played can be given a worth. What a play does
is found by making it.
"""

from __future__ import annotations

from typing import Final

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import (
    Activated,
    AlternativeCost,
    Mode,
    Replacement,
    Script,
    Static,
    Triggered,
)
from manypaths.model.base import Ability, Condition, Node
from manypaths.model.card import Abilities
from manypaths.model.mana import ALL_COLORS, ALL_TYPES
from manypaths.model.restrictions import Forbid
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import BASIC_LAND_TYPES, LAND

NEVER: Final = 99  # as a price in mana
_MOST_REMEMBERED: Final = 5_000
_UNBLOCKED: Final = s.Is("unblocked")
_TAKES_AWAY: Final = (e.Destroy, e.Counter, e.Sacrifice, e.Discard, e.Tap, e.Fight, c.GiveControl)
_RETURNS: Final = (e.Discard, e.Move, e.Sacrifice, e.LoseLife)
_GIVES_A_CARD: Final = (e.Draw, e.Create, e.Dig, e.Search, e.Cast, e.Destroy, e.CopySpell)
_GIVES_SOMETHING: Final = (e.Damage, e.LoseLife, e.PutCounters, e.Move, e.Discard, e.AddMana)


class Reading:
    def __init__(self, abilities: Abilities) -> None:
        self.worth = 0.0  # of those that go on working on the battlefield
        self.arrival = 0.0  # of those that trigger as it is cast or enters
        self.colors = 0  # the types of mana that they make or fetch
        self.makes_mana = False  # turn after turn
        self.has_open_colors = False  # which types it makes is settled on the battlefield
        self.is_spent_for_mana = False
        self.works_in_a_set = False  # it makes more mana beside certain others
        self.fetches = False  # it is sacrificed for a land, for no mana
        self.land_price = NEVER  # of an ability that finds a land from the hand
        self.finds_land = False  # as a spell, or as it enters
        self.found_colors = 0  # of the lands that it finds in any of those ways
        self.enters_tapped = False
        self.takes_back = False  # as it enters, something goes back to its owner's hand
        self.copies = False  # it enters as a copy
        self.outlives_discard = False  # it can be cast as it is discarded
        self.from_graveyard = 0.0  # the share of its worth that it keeps there
        # It counts or uses other cards in its owner's graveyard, or puts one of them onto the
        # battlefield.
        self.scavenges = abilities.keywords & terms.DELVE != 0
        self.reanimates = False
        self.ambush_price = NEVER  # of putting it in the place of an unblocked attacker
        self.rewards_a_hit = False  # it triggers on dealing combat damage
        self.changes_host = False
        self.weakens_host = False
        self.counters = False  # it is aimed at a spell or ability
        self.counters_anything = False  # whatever the spell is, and whatever its caster pays
        self.removes = False  # as a spell, it harms permanents
        self.sweeps = False  # it harms them with no target, as a spell or by an ability
        self.has_sudden_use = False  # by an ability, it sweeps, or draws cards for no mana
        self.draws = False
        self.digs = False  # it draws, or gets at the top of a library
        self.cards_gained = 0  # that it draws, if it asks for nothing in return
        self.is_mild = False  # what it removes comes back
        self.is_ritual = False  # it is a spell that adds mana
        self.cheapens = False  # other spells,
        self.cheapens_if: Condition | None = None  # or else while this holds
        self.reuses_spells = False  # it lets them be cast from the graveyard
        self.acts_before_combat = False
        self.ultimate = 0  # the loyalty that its dearest ability takes
        self.pumps = False  # at instant speed, until the end of the turn
        self.disrupts = False  # as a spell, it makes a target player discard
        self.prevents = False  # as a spell, all of some damage
        self.burn = 0  # the damage that it can aim at a player
        self.hurts_players = False  # by any of its abilities
        self.counts_spells = False  # it grows with the spells cast this turn
        self.is_discounted = RuleKind.COST in abilities.on_stack or (
            abilities.keywords & (terms.DELVE | terms.CONVOKE | terms.IMPROVISE) != 0
        )
        self.pitches = 0  # cards of its color, exiled from the hand in place of its cost
        self.other_price = NEVER  # the least mana that it can be cast for in another way
        for ability in abilities.every:
            self._read(ability)
        if abilities.script is not None:
            self._read_spell(abilities.script, len(abilities.additional) > 0)

    def _read(self, ability: Ability) -> None:
        if isinstance(ability, (Activated, Replacement, AlternativeCost)):
            if ability.zone == terms.GRAVEYARD:
                self.from_graveyard = max(self.from_graveyard, 0.55)
        if isinstance(ability, (Activated, AlternativeCost)):
            self._read_price(ability)
        nodes = tree.walk(ability)
        for node in nodes:
            self.found_colors |= land_colors(node) if isinstance(node, e.Search) else 0
        self.scavenges |= any([_is_own_graveyard(node) for node in nodes])
        self.reanimates |= any([_reanimates(node) for node in nodes])
        if isinstance(ability, Triggered):
            self._read_trigger(ability)
        elif isinstance(ability, Activated):
            self._read_activated(ability)
        elif isinstance(ability, Static):
            self._read_static(ability)
        elif isinstance(ability, Replacement):
            self.outlives_discard |= ability.event.detail == "discard"
            self.copies |= ability.copies
            self.enters_tapped |= isinstance(ability.effect, e.EnterTapped)
            if ability.event.kind != terms.ENTER and ability.zone == terms.BATTLEFIELD:
                self.worth += 0.8

    def _read_price(self, ability: Activated | AlternativeCost) -> None:
        cost = ability.cost
        price = 0 if cost.mana is None else cost.mana.value()
        if _UNBLOCKED in tree.walk(cost):
            self.ambush_price = min(self.ambush_price, price)
        if isinstance(ability, AlternativeCost) and ability.zone != terms.GRAVEYARD:
            self.other_price = min(self.other_price, price)
            self.pitches = max(self.pitches, sum([_pitched(action) for action in cost.actions]))

    def _read_spell(self, script: Script, has_more_costs: bool) -> None:
        self.counters |= _is_aimed_at_stack(script)
        self.counters_anything = any([_counters_anything(mode) for mode in script.modes])
        self.finds_land |= _finds_land(script)
        self.draws = tree.contains(script, e.Draw)
        self.digs |= self.draws or tree.contains(script, s.Top)
        drawn = [node.amount for node in tree.walk(script, e.May) if isinstance(node, e.Draw)]
        if drawn and isinstance(drawn[0], s.Const) and not tree.contains(script, _RETURNS):
            self.cards_gained = 0 if has_more_costs else drawn[0].value
        zones = [node.zone for node in tree.walk(script) if isinstance(node, e.Move)]
        self.is_mild = terms.HAND in zones or terms.BATTLEFIELD in zones
        self.is_ritual = script.adds_mana
        self.prevents = e.Prevent(None) in tree.walk(script)
        self.reuses_spells = any([_reuses_spells(node) for node in tree.walk(script)])
        self.pumps |= _pumps(script)
        self.burn = max([_burn(mode) for mode in script.modes])
        self.hurts_players |= self.burn > 0
        for mode in script.modes:
            aimed = [spec for spec in mode.targets if terms.BATTLEFIELD in spec.zones]
            self.removes |= any([is_hostile(mode, spec) for spec in aimed])
            self.sweeps |= _sweeps(mode)
            if any([terms.PLAYERS in spec.zones for spec in mode.targets]) and not self.draws:
                self.disrupts |= tree.contains(mode.effect, e.Discard)

    def _read_trigger(self, trigger: Triggered) -> None:
        script, size = trigger.script, _size_of(trigger.script)
        self.hurts_players |= _burn(script.modes[0]) > 0
        if trigger.zone == terms.GRAVEYARD:
            self.from_graveyard = 1.0
        elif any([_is_arrival(event) for event in trigger.events]):
            self.arrival += 2.0 * size
            self.digs |= tree.contains(script, (e.Draw, s.Top))
            self.counters |= _is_aimed_at_stack(script)
            self.finds_land |= _finds_land(script)
            for node in tree.walk(script):
                self.takes_back |= isinstance(node, e.Move) and isinstance(node.what, s.Choice)
                self.counts_spells |= isinstance(node, s.Occurrences) and (
                    node.event.kind == terms.CAST and tree.contains(script, e.CopySpell)
                )
        elif trigger.zone == terms.BATTLEFIELD:
            steps = [event.detail for event in trigger.events if event.kind == terms.STEP]
            self.acts_before_combat |= terms.BEGIN_COMBAT in steps
            self.rewards_a_hit |= any([_is_hit(event) for event in trigger.events])
            is_once = all([_is_departure(event) for event in trigger.events])
            is_frequent = any([event.kind == terms.CAST for event in trigger.events])
            self.worth += (0.6 if is_once else 3.2 if is_frequent else 2.2) * size

    def _read_activated(self, ability: Activated) -> None:
        cost, script = ability.cost, ability.script
        price = 0 if cost.mana is None else cost.mana.value()
        if ability.zone == terms.HAND and _finds_land(script):
            self.land_price = min(self.land_price, price)
        self.pumps |= _pumps(script) and not ability.sorcery_speed and not ability.loyalty
        if ability.zone != terms.BATTLEFIELD:
            return
        self.sweeps |= _sweeps(script.modes[0])
        is_free = not price and not cost.tap
        self.has_sudden_use |= self.sweeps or (is_free and tree.contains(script, e.Draw))
        for action in cost.actions if ability.loyalty else ():
            if isinstance(action, e.RemoveCounters) and isinstance(action.amount, s.Const):
                self.ultimate = max(self.ultimate, action.amount.value)
        is_spent = any([_gives_itself_up(action) for action in cost.actions])
        if ability.is_mana:
            self.colors |= _colors_added(script)
            self.has_open_colors |= tree.contains(script, (s.ChosenColor, s.CouldProduce))
            self.makes_mana |= not is_spent and price == 0
            self.is_spent_for_mana |= is_spent
            self.works_in_a_set |= isinstance(script.modes[0].effect, e.If) and tree.contains(
                script, s.OfSubtype
            )
            self.worth += 0.3 if price else 0.0
        elif is_spent and not price and land_colors(script) and tree.contains(script, e.Search):
            self.fetches = True
            self.colors |= 0 if self.makes_mana else land_colors(script)
        else:
            self.worth += _size_of(script) * (0.5 if is_spent else 2.0 / (1.0 + 0.25 * price))

    def _read_static(self, static: Static) -> None:
        if isinstance(static.affects, s.Host):
            self.changes_host = True
            self.weakens_host |= any([_weakens(change) for change in static.changes])
        elif static.zone != terms.BATTLEFIELD:
            return
        elif not isinstance(static.affects, s.This):
            self.worth += 2.0
            rules = [change.kind for change in static.changes if isinstance(change, c.Rule)]
            if RuleKind.COST in rules:
                self.cheapens, self.cheapens_if = static.condition is None, static.condition
        else:
            for change in static.changes:
                if isinstance(change, Forbid):  # to be blocked, or else to do something
                    self.worth += 0.8 if change.role == "other" else -0.6


def _size_of(script: Script) -> float:
    """About how much of a card each use of an ability is worth."""
    if tree.contains(script, _GIVES_A_CARD):
        return 1.0
    if tree.contains(script, _GIVES_SOMETHING):
        return 0.8
    return 0.25 if tree.contains(script, (e.GainLife, e.Scry)) else 0.6


def _is_arrival(event: s.Pattern) -> bool:
    if event.kind == terms.DEED:
        return event.subject == s.ITSELF and event.detail in terms.UNLOCKS
    return event.subject == s.ITSELF and (event.kind == terms.ENTER or event.kind == terms.CAST)


def _is_departure(event: s.Pattern) -> bool:
    return event.subject == s.ITSELF and event.kind & (terms.LEAVE | terms.MOVE) != 0


def _is_hit(event: s.Pattern) -> bool:
    return event.subject == s.ITSELF and event.kind == terms.DAMAGE and event.detail == "combat"


def _is_own_graveyard(node: Node) -> bool:
    if not isinstance(node, (s.All, s.Target)) or node.zones != (terms.GRAVEYARD,):
        return False
    return s.OwnedBy(s.YOU) in tree.walk(node.filter)


def _reanimates(node: Node) -> bool:
    """Whether it is a mode that targets a card there which is no land, and brings it back."""
    if not isinstance(node, Mode) or not any([_is_own_graveyard(spec) for spec in node.targets]):
        return False
    zones = [part.zone for part in tree.walk(node.effect, Ability) if isinstance(part, e.Move)]
    return terms.BATTLEFIELD in zones and not land_colors(node)


def _counters_anything(mode: Mode) -> bool:
    is_open = any([spec.filter == s.Is("spell") for spec in mode.targets])
    return is_open and not tree.contains(mode.effect, e.Pay)


def _pitched(action: Node) -> int:
    cards = action.what if isinstance(action, e.Move) and action.zone == terms.EXILE else None
    if isinstance(cards, s.Choice) and isinstance(cards.low, s.Const):
        if isinstance(cards.among, s.All) and cards.among.zones == (terms.HAND,):
            return cards.low.value
    return 0


def _gives_itself_up(action: Node) -> bool:
    return isinstance(action, (e.Sacrifice, e.Move)) and isinstance(action.what, s.This)


def _is_aimed_at_stack(script: Script) -> bool:
    return any([terms.STACK in spec.zones for mode in script.modes for spec in mode.targets])


def _finds_land(script: Script) -> bool:
    return any([land_colors(node) != 0 for node in tree.walk(script) if isinstance(node, e.Search)])


def _reuses_spells(node: Node) -> bool:
    return isinstance(node, AlternativeCost) and node.zone == terms.GRAVEYARD


def _pumps(script: Script) -> bool:
    """Whether it begins by making creatures bigger for the turn."""
    effect = script.modes[0].effect
    effect = effect.effect if isinstance(effect, e.Let) else effect
    first = effect.steps[0] if isinstance(effect, e.Seq) and effect.steps else effect
    if len(script.modes) > 1 or not isinstance(first, e.Apply) or first.duration != c.THIS_TURN:
        return False
    return all(
        [isinstance(change, c.ModifyPT) and not _weakens(change) for change in first.changes]
    )


def _burn(mode: Mode) -> int:
    players = [s.Var(spec.name) for spec in mode.targets if terms.PLAYERS in spec.zones]
    total = 0
    for node in tree.walk(mode.effect, (e.May, Ability)):
        if isinstance(node, e.Hit) and (node.to in players or node.to == s.OPPONENTS):
            total = max(total, node.amount.value if isinstance(node.amount, s.Const) else 0)
        elif isinstance(node, e.Do) and (node.players in players or node.players == s.OPPONENTS):
            loss = node.action
            if isinstance(loss, e.LoseLife) and isinstance(loss.amount, s.Const):
                total = max(total, loss.amount.value)
    return total


def _sweeps(mode: Mode) -> bool:
    for node in tree.walk(mode.effect, Ability):
        struck = node.to if isinstance(node, e.Hit) else None
        if isinstance(node.what if isinstance(node, e.Destroy) else struck, s.All):
            return True
    return False


def is_hostile(mode: Mode, spec: s.Target) -> bool:
    """Whether a target seems to be harmed. It only says which targets to try first."""
    target = s.Var(spec.name)
    for node in tree.walk(mode.effect, Ability):
        if isinstance(node, e.Hit):
            if node.to == target:
                return True
        elif isinstance(node, e.Do):
            if node.players == target and not tree.contains(node.action, (e.Draw, e.GainLife)):
                return True
        elif isinstance(node, (e.Apply, e.PutCounters, e.Move, *_TAKES_AWAY)):
            if target in tree.walk(node) and _harms(node, spec):
                return True
    return False


def _harms(node: Node, spec: s.Target) -> bool:
    if isinstance(node, e.Move):
        is_recovery = node.zone == terms.HAND or node.zone == terms.BATTLEFIELD
        return terms.GRAVEYARD not in spec.zones or not is_recovery
    if isinstance(node, e.PutCounters):
        return node.kind.startswith("-") or node.kind == "stun"
    if isinstance(node, e.Apply):
        return any([_weakens(change) for change in node.changes])
    return True


def _weakens(change: Node) -> bool:
    if isinstance(change, c.ModifyPT):
        numbers = [part.value for part in tree.walk(change) if isinstance(part, s.Const)]
        return min([0, *numbers]) < 0
    if isinstance(change, Forbid):
        return change.role == "subject"
    return isinstance(change, (c.GiveControl, c.Remove))


def _colors_added(script: Script) -> int:
    colors = 0
    for node in tree.walk(script):
        if isinstance(node, e.AddMana):
            for bundle in node.bundles:
                for kind in bundle:
                    colors |= kind
            if node.palette is not None:
                colors |= node.palette.types if isinstance(node.palette, s.Fixed) else ALL_COLORS
    return colors & ALL_TYPES


def land_colors(search: Node) -> int:
    """The colors of the lands that a search could find; 0 if it is not for lands."""
    colors = 0
    any_land = False
    for node in tree.walk(search, s.Not):
        if isinstance(node, s.OfSubtype) and node.subtype in BASIC_LAND_TYPES:
            colors |= 1 << BASIC_LAND_TYPES.index(node.subtype)
        any_land |= isinstance(node, s.OfType) and node.types == LAND
    return colors or (ALL_COLORS if any_land else 0)


_readings: Final[dict[Abilities, Reading]] = {}


def reading(abilities: Abilities) -> Reading:
    found = _readings.get(abilities)
    if found is None:
        if len(_readings) > _MOST_REMEMBERED:
            _readings.clear()
        found = _readings[abilities] = Reading(abilities)
    return found
