"""What things are worth, in points: a card in hand is about 3, and a 2/2 creature about 4."""

from __future__ import annotations

import math
from typing import Final

from manypaths.bots.table import Table
from manypaths.engine.state.objects import NOBODY, Obj
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import (
    Activated,
    AlternativeCost,
    Replacement,
    Script,
    Static,
    Triggered,
)
from manypaths.model.base import Ability, Node
from manypaths.model.card import Abilities, Traits
from manypaths.model.mana import ALL_COLORS, ALL_TYPES
from manypaths.model.restrictions import Forbid, Require, is_outright
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import BASIC_LAND_TYPES, CREATURE, LAND, PLANESWALKER

CARD: Final = 3.0
DEATH: Final = 100.0
POWER: Final = 0.95
TOUGHNESS: Final = 0.55
LOYALTY: Final = 0.8
_MAX_REMEMBERED: Final = 5_000
_LIFE: Final[list[float]] = [6.0 * math.log(max(1, it)) + 0.1 * it for it in range(200)]
# Each keyword's worth: a flat part, and a part for each point of power.
_KEYWORDS: Final[list[tuple[int, float, float]]] = [
    (terms.FLYING, 0.3, 0.5), (terms.REACH, 0.3, 0.0), (terms.FIRST_STRIKE, 0.2, 0.25),
    (terms.DOUBLE_STRIKE, 0.2, 0.9), (terms.DEATHTOUCH, 1.5, 0.0), (terms.DEFENDER, -0.3, -0.6),
    (terms.HEXPROOF | terms.SHROUD, 0.3, 0.15), (terms.INDESTRUCTIBLE, 1.5, 0.4),
    (terms.LIFELINK, 0.1, 0.35), (terms.MENACE, 0.1, 0.15), (terms.TRAMPLE, 0.0, 0.12),
    (terms.VIGILANCE, 0.2, 0.12), (terms.INFECT | terms.WITHER, 0.2, 0.3), (terms.HASTE, 0.1, 0.0),
]  # fmt: skip


def life_worth(life: int) -> float:
    """Each point matters more than the one above it. It keeps falling past death, so that part of
    a way out of lethal damage counts for something."""
    if life <= 0:
        return -DEATH + 4.0 * life
    return _LIFE[life] if life < 200 else _LIFE[199] + 0.1 * (life - 199)


def keyword_worth(keywords: int, power: int) -> float:
    total = 0.0
    if keywords:
        for bit, flat, scaled in _KEYWORDS:
            if keywords & bit:
                total += flat + scaled * max(0, power)
    return total


class Reading:
    """What a set of abilities comes to, whatever the position."""

    def __init__(self, abilities: Abilities) -> None:
        self.worth = 0.0  # of those that go on working
        self.colors = 0  # the types of mana that they make or fetch
        self.most_mana = 0  # from one activation
        self.enters_tapped = False
        self.takes_back = False  # as it enters, something goes back to its owner's hand
        self.copies = False  # it enters as a copy
        self.outlives_discard = False  # it can be cast as it is discarded
        self.from_graveyard = False  # it is of use there
        self.on_entering: list[Triggered] = []
        self.on_host: list[Static] = []
        self.counters = False  # it counters a spell
        self.burn = 0  # the damage that it can aim at a player
        for ability in abilities.every:
            self._read(ability)
        script = abilities.script
        if script is not None:
            self.counters = counters(script)
            self.burn = max([_burn(mode.effect, mode.targets) for mode in script.modes])

    def _read(self, ability: Ability) -> None:
        if isinstance(ability, (Activated, Triggered, Replacement, AlternativeCost)):
            self.from_graveyard |= ability.zone == terms.GRAVEYARD
        if isinstance(ability, Triggered):
            if any([_is_arrival(it) for it in ability.events]):
                self.on_entering.append(ability)
                moves = [it for it in tree.walk(ability.script) if isinstance(it, e.Move)]
                self.takes_back |= any([isinstance(it.what, s.Choice) for it in moves])
            elif ability.zone == terms.BATTLEFIELD:
                self.worth += 1.2
        elif isinstance(ability, Activated):
            if ability.zone == terms.BATTLEFIELD:
                self.worth += 0.9 if not ability.is_mana or not self.colors else 0.0
                self.colors |= _colors_from(ability)
                self.most_mana = max([self.most_mana] + [len(it) for it in ability.plain])
        elif isinstance(ability, Static):
            self._read_static(ability)
        elif isinstance(ability, Replacement):
            self.outlives_discard |= ability.event.detail == "discard"
            self.copies |= ability.copies
            self.enters_tapped |= isinstance(ability.effect, e.EnterTapped)
            if ability.event.kind != terms.ENTER and ability.zone == terms.BATTLEFIELD:
                self.worth += 0.8

    def _read_static(self, static: Static) -> None:
        if isinstance(static.affects, s.Host):
            self.on_host.append(static)
        elif not isinstance(static.affects, s.This):
            self.worth += 2.0
        elif static.zone == terms.BATTLEFIELD:
            for change in static.changes:
                if isinstance(change, c.RuleChange):
                    self.worth += 0.3 * rule_worth(change)


def _is_arrival(event: s.Pattern) -> bool:
    if event.kind == terms.DEED:
        return event.subject == s.ITSELF and event.detail in terms.UNLOCKS
    return event.subject == s.ITSELF and (event.kind == terms.ENTER or event.kind == terms.CAST)


def counters(script: Script) -> bool:
    """Whether it is aimed at a spell or ability."""
    return any([terms.STACK in it.zones for mode in script.modes for it in mode.targets])


def _burn(effect: Node, specs: tuple[s.Target, ...]) -> int:
    players = [s.Var(it.name) for it in specs if terms.PLAYERS in it.zones]
    total = 0
    for node in tree.walk(effect, (e.If, e.May, Ability)):
        if isinstance(node, e.Hit) and (node.to in players or node.to == s.OPPONENTS):
            total += node.amount.value if isinstance(node.amount, s.Const) else 0
    return total


def _colors_from(ability: Activated) -> int:
    colors = 0
    for node in tree.walk(ability.script):
        if isinstance(node, e.AddMana):
            for bundle in node.bundles:
                for kind in bundle:
                    colors |= kind
            if node.palette is not None:
                colors |= node.palette.types if isinstance(node.palette, s.Fixed) else ALL_COLORS
        elif isinstance(node, e.Search) and ability.cost.mana is None:
            colors |= land_colors(node)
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
        if len(_readings) > _MAX_REMEMBERED:
            _readings.clear()
        found = _readings[abilities] = Reading(abilities)
    return found


_BAD_RULES: Final = {
    RuleKind.GOADED: -1.5,
    RuleKind.SHOWS_HAND: -0.3,
    RuleKind.SKIPS: -3.0,
    RuleKind.CONTROLLED: -20.0,
    RuleKind.NO_TRIGGER: -0.5,
    RuleKind.ASSIGNS_NONE: -2.5,
}
_IF_FORBIDDEN: Final = {
    terms.ATTACK: -3.0, terms.BLOCK: -2.0, terms.UNTAP: -4.0, terms.ACTIVATE: -0.6,
    terms.GAIN_LIFE: -0.5, terms.CAST: -1.0, terms.PREVENT: -0.1, terms.PLAY_LAND: -1.5,
    terms.TURN_FACE_UP: -0.5, terms.DRAW: -3.0, terms.LOSE_LIFE: 0.8, terms.TARGET: 0.8,
    terms.COUNTERED: 0.8, terms.COPY: 0.8, terms.SACRIFICE: 0.8, terms.DISCARD: 0.8,
}  # fmt: skip
_IF_DEED_FORBIDDEN: Final = {terms.REGENERATES: -0.1, terms.WINS: -1.0, terms.LOSES: 0.8}


def rule_worth(rule: c.RuleChange) -> float:
    """To a middling creature, or a player, that it affects."""
    if isinstance(rule, Forbid):
        return _prohibition_worth(rule) * (1.0 if is_outright(rule) else 0.4)
    if isinstance(rule, Require) and rule.role != "other":
        return -0.6 if rule.event.kind == terms.ATTACK else -0.3
    return _BAD_RULES.get(rule.kind, 0.8) if isinstance(rule, c.Rule) else 0.8


def _prohibition_worth(rule: Forbid) -> float:
    event = rule.event
    if rule.role == "other":
        return 2.5  # it can't be blocked, or attacked
    if event.kind == terms.DEED:
        return _IF_DEED_FORBIDDEN.get(event.detail, -0.5)
    return _IF_FORBIDDEN.get(event.kind, -0.8)


def body_worth(power: int, toughness: int, keywords: int) -> float:
    size = POWER * max(0, power) + TOUGHNESS * max(0, toughness)
    return 1.0 + size + keyword_worth(keywords, power)


def traits_worth(traits: Traits) -> float:
    """Of a permanent with these characteristics."""
    read = reading(traits.abilities)
    if traits.types & CREATURE:
        return body_worth(traits.power, traits.toughness, traits.abilities.keywords) + read.worth
    if traits.types & LAND:
        return 2.0 * max(1, read.most_mana) + read.worth if traits.abilities.mana else 1.0
    if traits.types & PLANESWALKER:
        return 4.0 + LOYALTY * traits.loyalty
    return 0.5 + 0.7 * traits.mana_value + read.worth


def copy_worth(original: Obj) -> float:
    """Copying something that would only copy again could go on for ever."""
    read = reading(original.base.abilities)
    return -1.0 if read.copies else traits_worth(original.base) + 1.5 * len(read.on_entering)


def permanent_worth(table: Table, obj: Obj) -> float:
    now = obj.now
    if now.types & PLANESWALKER:
        return 4.0 + LOYALTY * obj.count("loyalty")
    worth = traits_worth(now)
    if now.types & CREATURE:
        if table.has_rules():
            if table.cannot(terms.ATTACK, obj):
                worth *= 0.2 if table.cannot(terms.BLOCK, obj) else 0.6
            elif obj.tapped and table.cannot(terms.UNTAP, obj):
                worth *= 0.5
    elif obj.attached_to != NOBODY or obj.exiled:
        worth += 1.5
    return worth


def lands_of(table: Table, seat: int) -> int:
    return len([it for it in table.battlefield if it.controller == seat and it.now.types & LAND])


def sources(objects: list[Obj], seat: int) -> list[int]:
    """The types that each of a player's sources of mana among some objects can make."""
    found: list[int] = []
    for obj in objects:
        if obj.controller == seat and (obj.now.types & LAND or obj.zone == terms.BATTLEFIELD):
            colors = reading(obj.now.abilities).colors
            if colors:
                found.append(colors)
    return found


def is_spare(table: Table, source: Obj) -> bool:
    """Whether this seat has mana enough without a land or a rock of its own."""
    if source.controller != table.seat or source.now.types & (CREATURE | PLANESWALKER):
        return False
    most = max([6] + [it.now.mana_value for it in wanted_cards(table)])
    return len(sources(table.battlefield, table.seat)) > most


def pips_missing(traits: Traits, have: list[int]) -> int:
    """About how many of a cost's colored symbols some sources leave unpaid."""
    cost = traits.cost
    if cost is None:
        return 0
    missing = 0
    last = 0
    left = 0
    for pip in cost.pips:
        if pip != last:
            last, left = pip, len([it for it in have if it & pip])
        left -= 1
        missing += int(left < 0)
    return missing


def colors_gain(wanted: list[Obj], have: list[int], colors: int) -> float:
    """How much one more source of some colors helps to cast some cards, the next few most."""
    gain = 0.0
    more = [*have, colors]
    for card in wanted:
        missing = pips_missing(card.now, have)
        if missing:
            left = pips_missing(card.now, more)
            soon = card.now.mana_value <= len(more)
            gain += (missing - left) * (1.0 if soon and not left else 0.4)
    fresh = colors & ALL_COLORS
    rare = 0.0
    for place in range(5):
        if fresh & (1 << place):
            rare += 0.1 / (1 + len([it for it in have if it & (1 << place)]))
    return gain + rare


def wanted_cards(table: Table) -> list[Obj]:
    command = table.command_zone()
    return table.held + [it for it in command if it.owner == table.seat] if command else table.held


def card_worth(table: Table, card: Obj) -> float:
    """Of having a card in hand, for its owner. Only its own seat knows what else is there."""
    now = card.now
    if card.owner != table.seat:
        if now.types & LAND:
            return 3.0 if lands_of(table, card.owner) < 3 else 1.0
        return CARD + 0.25 * min(now.mana_value, 5)
    others = [it for it in table.held if it.id != card.id]
    have = sources(table.battlefield + others, table.seat)
    if now.types & LAND:
        count = len(have)
        need = 6.0 if count < 3 else 4.0 if count == 3 else 2.9 if count == 4 else 8.0 / count - 0.3
        gain = colors_gain(wanted_cards(table), have, reading(now.abilities).colors)
        return need + min(2.0, gain)
    far = max(0, now.mana_value - len(have) - 1)
    return max(1.0, CARD + 0.25 * min(now.mana_value, 5) - 0.7 * (far + pips_missing(now, have)))


def burn_in_hand(table: Table, mana: int, without: int) -> int:
    """How much damage the hand, less one card, could aim at a player for so much mana."""
    total = 0
    for card in table.held:
        if card.id != without and card.now.abilities.script is not None:
            burn = reading(card.now.abilities).burn
            if burn and card.now.mana_value <= mana:
                if not pips_missing(card.now, sources(table.battlefield, table.seat)):
                    total += burn
                    mana -= card.now.mana_value
    return total
