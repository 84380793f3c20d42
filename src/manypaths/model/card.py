"""Cards: the facts as printed, and the characteristics compiled from them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Final, Literal

from manypaths.model import terms, tree
from manypaths.model.abilities import (
    Activated,
    AdditionalCost,
    AlternativeCost,
    Companion,
    Discardable,
    Enchant,
    FullText,
    KeepsCounters,
    Keyword,
    Morph,
    Replacement,
    Script,
    SetAside,
    SpellAbility,
    Splice,
    Static,
    Triggered,
)
from manypaths.model.base import Ability, Change
from manypaths.model.changes import (
    NEXT_SPELL,
    Borrow,
    Grant,
    Remove,
    Retype,
    Rule,
    RuleChange,
    layer_of,
)
from manypaths.model.effects import Apply, Cost, ExchangeText
from manypaths.model.mana import ALL_TYPES, ManaCost
from manypaths.model.restrictions import EventRule, Forbid, Permit, counted
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import (
    Across,
    All,
    Count,
    EventTotal,
    Involved,
    Is,
    ManaSpent,
    Not,
    Occurrences,
    Pattern,
    Related,
    Span,
    Stat,
    Target,
    ThisAbility,
    both,
)
from manypaths.model.types import (
    BASIC_LAND_TYPES,
    CREATURE,
    INSTANT,
    KINDRED,
    is_creature_type,
    type_words,
)

WordSort = Literal[
    "creature", "artifact", "enchantment", "land", "planeswalker", "instant", "battle",
    "ability word", "keyword",
]  # fmt: skip


@dataclass(frozen=True)
class FaceFacts:
    """One face as printed. `colors` are letters; None means those of the cost."""

    name: str
    type_line: str
    cost: str = ""
    text: str = ""
    power: str = ""
    toughness: str = ""
    loyalty: str = ""
    colors: str | None = None
    defense: str = ""


@dataclass(frozen=True)
class CardFacts:
    """A card as printed. `identity` is its color identity; None means work it out.

    `words` are the subtypes and the like that it uses, and that only the user's data knows.
    """

    name: str
    faces: tuple[FaceFacts, ...]
    layout: str = "normal"
    identity: str | None = None
    words: tuple[tuple[str, WordSort], ...] = ()


class Abilities:
    """An object's abilities, sorted by when the engine looks for them."""

    def __init__(self, every: tuple[Ability, ...]) -> None:
        self.every = every
        self.keywords = 0
        self.watches = 0
        self.watchful = False
        self.mana: list[Activated] = []
        self.activated: list[Activated] = []
        self.triggered: list[Triggered] = []
        self.statics: list[Static] = []
        self.replacements: list[Replacement] = []
        self.additional: list[AdditionalCost] = []
        self.alternatives: list[AlternativeCost] = []
        self.morph: Morph | None = None
        self.set_aside: SetAside | None = None
        self.discardable = False
        self.script: Script | None = None
        self.enchant: Target | None = None
        self.final_chapter = 0
        self.numbered: list[Activated] = []  # of both kinds, as options count them
        self.on_stack: list[RuleKind] = []  # the kinds of rule that it changes as a spell
        self.ruled_on_stack = 0  # the kinds of event that it forbids or permits as a spell
        self.has_own_timing = False  # it may be cast as though it had flash
        self.aims = False  # one of those rules looks at its targets
        self.rules: list[Static] = []  # those that change any rule from the battlefield
        self.rules_elsewhere = False  # a static ability of it works outside the battlefield
        self.volatile = self.restless = False  # as for any of its static abilities
        for ability in every:
            self._file(ability)
        self.single = _single(self.mana)
        self.is_quick = terms.FLASH & self.keywords != 0 or self.has_own_timing
        self.ways: list[Ability | None] = [None, *self.alternatives]  # of casting; None is as usual
        self._add_ways()

    def _add_ways(self) -> None:
        if self.morph is not None:
            self.ways.append(self.morph)
        if self.set_aside is not None and self.set_aside.later is not None:
            self.ways.append(self.set_aside)

    def _file(self, ability: Ability) -> None:
        if isinstance(ability, Keyword):
            self.keywords |= ability.bit
        elif isinstance(ability, Activated):
            (self.mana if ability.is_mana else self.activated).append(ability)
            self.numbered.append(ability)
            self.watchful |= ability.watchful
        elif isinstance(ability, Triggered):
            self.triggered.append(ability)
            self.watchful |= ability.watchful
            self.final_chapter = max(self.final_chapter, ability.chapter)
            for pattern in ability.events:
                self.watches |= pattern.kind
        elif isinstance(ability, Static):
            self._file_static(ability)
        elif isinstance(ability, Replacement):
            self.replacements.append(ability)
            self.rules_elsewhere |= ability.zone != terms.BATTLEFIELD
        elif isinstance(ability, FullText):
            self.volatile = True
        elif isinstance(ability, SpellAbility):
            self.script = ability.script
        elif isinstance(ability, Enchant):
            self.enchant = _within(self.enchant, ability.target)
        elif isinstance(ability, AdditionalCost):
            self.additional.append(ability)
        elif isinstance(ability, AlternativeCost):
            self.alternatives.append(ability)
        elif isinstance(ability, Morph):
            self.morph = ability
        elif isinstance(ability, SetAside):
            self.set_aside = ability
        elif isinstance(ability, Discardable):
            self.discardable = True

    def _file_static(self, static: Static) -> None:
        self.statics.append(static)
        self.rules_elsewhere |= static.zone != terms.BATTLEFIELD
        self.volatile |= static.volatile
        self.restless |= static.restless
        kinds = [part.kind for part in static.changes if isinstance(part, Rule)]
        if static.zone == terms.STACK:
            self.on_stack.extend(kinds)
            self.aims |= any(isinstance(part, Rule) and part.by_targets for part in static.changes)
            for change in static.changes:
                self.ruled_on_stack |= change.event.kind if isinstance(change, EventRule) else 0
                self.has_own_timing |= isinstance(change, Permit)
        elif static.zone == terms.BATTLEFIELD:
            if any(isinstance(change, RuleChange) for change in static.changes):
                self.rules.append(static)

    def has(self, keyword: str) -> bool:
        return any(ability.keyword == keyword for ability in self.every)


def _within(earlier: Target | None, target: Target) -> Target:
    """Every instance of enchant applies (702.5c)."""
    if earlier is None:
        return target
    zones = tuple([zone for zone in earlier.zones if zone in target.zones])
    return replace(earlier, filter=both(earlier.filter, target.filter), zones=zones)


def _single(abilities: list[Activated]) -> int:
    """The kinds of mana on offer, if each ability just taps for one at any time; otherwise 0."""
    kinds = 0
    for ability in abilities:
        if not ability.plain or ability.only_if is not None or ability.sorcery_speed:
            return 0
        for bundle in ability.plain:
            if len(bundle) > 1 or ability.zone != terms.BATTLEFIELD:
                return 0
            kinds |= bundle[0]
    return kinds


NO_ABILITIES: Final = Abilities(())


class Traits:
    """An object's characteristics (109.3). Change only a copy that you have just made."""

    def __init__(self) -> None:
        self.name = ""
        self.cost: ManaCost | None = None
        self.mana_value = 0
        self.colors = 0
        self.types = 0
        self.subtypes: tuple[str, ...] = ()
        self.every_creature_type = False
        self.every_name = False  # it has those of all nonlegendary creature cards too (612.7)
        self.abilities = NO_ABILITIES
        self.stripped = False  # an effect has removed all its abilities
        self.barred: tuple[str, ...] = ()  # the keywords that it can't have (113.11)
        self.gained: tuple[tuple[Ability, int], ...] = ()  # with the timestamp of each one's origin
        self.power = 0
        self.toughness = 0
        self.added_power = 0  # over its base power (208.4b)
        self.added_toughness = 0
        self.loyalty = 0  # or a battle's defense
        self.card: Card | None = None  # whose other faces are among its copiable values
        self.other: Traits | None = None  # a token's other face
        self.flipped: Traits | None = None  # its other half, if copying has changed that
        self.given_colors = 0  # by an exception to copying, and so not by its cost
        self.maker = -1  # the source of the effect that defined a token
        self.derived: Derived | None = None  # a cache

    def copy(self) -> Traits:
        new = Traits()
        new.name = self.name
        new.cost = self.cost
        new.mana_value = self.mana_value
        new.colors = self.colors
        new.types = self.types
        new.subtypes = self.subtypes
        new.every_creature_type = self.every_creature_type
        new.every_name = self.every_name
        new.abilities = self.abilities
        new.stripped = self.stripped
        new.barred = self.barred
        new.gained = self.gained
        new.power = self.power
        new.toughness = self.toughness
        new.added_power = self.added_power
        new.added_toughness = self.added_toughness
        new.loyalty = self.loyalty
        new.card = self.card
        new.other = self.other
        new.flipped = self.flipped
        new.given_colors = self.given_colors
        new.maker = self.maker
        return new

    def has_subtype(self, subtype: str) -> bool:
        if any(own == subtype for own in self.subtypes):  # compiled, `in` is slower
            return True
        if self.every_creature_type and self.types & (CREATURE | KINDRED):
            return is_creature_type(subtype)
        return False

    def type_line(self) -> str:
        line = " ".join(type_words(self.types)).title()
        return f"{line} — {' '.join(self.subtypes)}" if self.subtypes else line


class Derived:
    """What a change, with two amounts, last made of some traits."""

    def __init__(self, change: Change, a: int, b: int, result: Traits) -> None:
        self.change = change
        self.a = a
        self.b = b
        self.result = result


_ANY_ABILITY: Final = (None, Not(Is("tap ability")))


class Needs:
    """What a game must keep track of once some abilities may turn up in it."""

    def __init__(self, abilities: tuple[Ability, ...]) -> None:
        self.remembers = 0  # the kinds of event that are looked back on,
        self.remembers_longer = 0  # and those of them that are after their turn has ended
        self.watches_elsewhere = 0  # those that trigger abilities outside the battlefield
        self.replaces_elsewhere = 0  # those that an object replaces for itself, wherever it is
        self.grants_replacing = 0  # those that an ability which is granted replaces
        self.statics_elsewhere = False
        self.alters: list[terms.Zone] = []  # the other zones where characteristics may change
        self.awaits_durations = False  # some script `has_duration`
        self.counts_hands = False  # a static ability looks at how many cards are in one
        self.removes_abilities = False  # some effect does, if only by setting a type (305.7)
        self.splices = False
        self.split_second = False
        self.sculpts = False  # creatures may be given sectors
        self.rewrites = False  # an object may have the text of another
        self.mana_elsewhere = False  # a mana ability works outside the battlefield
        self.gives_mana_abilities = False  # which ones depends on the state of the game
        self.wishes = False  # it looks outside the game
        self.weighs = 0  # the types of mana that matter when they are spent
        self.weighs_on_x = 0  # and the one that matters when it is spent on this card's X
        self.counts_activations = False  # of any ability, and so of mana abilities too
        self.shares_mana = False  # any player may activate some mana ability
        self.keeps_counters = False  # a card may have them in any public zone
        self.traces_mana = False  # it matters what produced them
        self.spends_tapped = False  # some cost speaks of tapped permanents
        self.graveyard_actions = False  # some card in a graveyard may be cast or activated
        self.orders_graveyards = False  # it looks at the order of the cards in one
        # Where text can change: what reads a card with one word in place of another (612).
        self.reread: Callable[[CardFacts, str, str], Card] | None = None
        self.compile_card: Callable[[CardFacts], Card] | None = None  # where one is made by name
        for node in tree.walk(abilities) if abilities else ():
            self._add(node)

    def joined(self, other: Needs) -> Needs:
        """What a game needs that has both in it."""
        both = Needs(())
        both.remembers = self.remembers | other.remembers
        both.remembers_longer = self.remembers_longer | other.remembers_longer
        both.watches_elsewhere = self.watches_elsewhere | other.watches_elsewhere
        both.replaces_elsewhere = self.replaces_elsewhere | other.replaces_elsewhere
        both.grants_replacing = self.grants_replacing | other.grants_replacing
        both.statics_elsewhere = self.statics_elsewhere or other.statics_elsewhere
        both.alters = sorted({*self.alters, *other.alters}) if other.alters else self.alters
        both.awaits_durations = self.awaits_durations or other.awaits_durations
        both.counts_hands = self.counts_hands or other.counts_hands
        both.removes_abilities = self.removes_abilities or other.removes_abilities
        both.splices = self.splices or other.splices
        both.split_second = self.split_second or other.split_second
        both.mana_elsewhere = self.mana_elsewhere or other.mana_elsewhere
        both.gives_mana_abilities = self.gives_mana_abilities or other.gives_mana_abilities
        both.wishes = self.wishes or other.wishes
        both.weighs = self.weighs | other.weighs
        both.weighs_on_x = self.weighs_on_x | other.weighs_on_x
        both.counts_activations = self.counts_activations or other.counts_activations
        both.shares_mana = self.shares_mana or other.shares_mana
        both.keeps_counters = self.keeps_counters or other.keeps_counters
        both.traces_mana = self.traces_mana or other.traces_mana
        both.spends_tapped = self.spends_tapped or other.spends_tapped
        both.graveyard_actions = self.graveyard_actions or other.graveyard_actions
        both.orders_graveyards = self.orders_graveyards or other.orders_graveyards
        both.sculpts = self.sculpts or other.sculpts
        both.rewrites = self.rewrites or other.rewrites
        both.compile_card = self.compile_card or other.compile_card
        both.reread = self.reread or other.reread
        return both

    def _remember(self, pattern: Pattern, span: Span) -> None:
        kinds = pattern.kind
        if span.before is not None:
            kinds |= terms.CAST
        if span.period in ("this combat", "last combat", "since last upkeep"):
            kinds |= terms.STEP  # those events are where such a span begins and ends
        self.remembers |= kinds
        if span.period not in ("this turn", "this combat"):
            self.remembers_longer |= kinds

    def _add(self, node: object) -> None:
        if isinstance(node, (Occurrences, EventTotal, Involved)):
            self._remember(node.event, node.span)
            self.counts_activations |= _takes_in_mana_abilities(node.event)
        elif isinstance(node, Triggered) and node.zone != terms.BATTLEFIELD:
            for pattern in node.events:
                self.watches_elsewhere |= pattern.kind
        elif isinstance(node, Triggered):
            self.counts_activations |= any(_takes_in_mana_abilities(event) for event in node.events)
        elif isinstance(node, Replacement) and node.zone == terms.NOWHERE:
            self.replaces_elsewhere |= node.event.kind
        elif isinstance(node, Replacement):
            self.statics_elsewhere |= node.zone != terms.BATTLEFIELD
        elif isinstance(node, Static):
            self.statics_elsewhere |= node.zone not in (terms.BATTLEFIELD, terms.STACK)
            self.statics_elsewhere |= node.zone == terms.STACK and isinstance(node.affects, All)
            self.statics_elsewhere |= node.zone == terms.STACK and bool(node.reaches)
            self.alters.extend(node.reaches)
            self.gives_mana_abilities |= _may_come_to_give_mana(node)
            self.counts_hands |= any(_counts_a_hand(part) for part in tree.walk(node))
        elif isinstance(node, Apply) and node.on_cards_in:
            self.alters.append(node.on_cards_in)
        elif isinstance(node, Apply) and node.duration.kind == NEXT_SPELL:
            self.alters.extend([terms.STACK for change in node.changes if layer_of(change)])
        elif isinstance(node, Grant):
            for ability in node.abilities:
                if isinstance(ability, Replacement):
                    self.grants_replacing |= ability.event.kind
        elif isinstance(node, Across) and isinstance(node.of, All):
            by_age = isinstance(node.amount, Stat) and node.amount.stat == "timestamp"
            self.orders_graveyards |= by_age and terms.GRAVEYARD in node.of.zones
        elif isinstance(node, All):
            self.wishes |= terms.OUTSIDE in node.zones
        elif isinstance(node, Related):
            self.orders_graveyards |= node.relation in ("above", "directly above")
        elif isinstance(node, ManaSpent):
            is_weighed = node.types != ALL_TYPES and not isinstance(node.on, ThisAbility)
            self.weighs |= node.types if is_weighed else 0
            self.weighs_on_x |= node.types if node.on_x else 0
            self.traces_mana |= node.source is not None
        elif isinstance(node, Cost):
            self.traces_mana |= node.spend_from is not None
            self.spends_tapped |= speaks_of_tapped(node.actions)
        elif isinstance(node, Companion):
            self.wishes = True
        elif isinstance(node, Activated):
            self.shares_mana |= node.is_mana and node.anyone
            self.mana_elsewhere |= node.is_mana and node.zone != terms.BATTLEFIELD
        elif isinstance(node, Forbid) and node.limit is not None and node.limit.per == "turn":
            self._add(counted(node))
        elif isinstance(node, Script):
            self.awaits_durations |= node.has_duration
        elif isinstance(node, Remove):
            self.removes_abilities = True
        elif isinstance(node, Retype) and node.replace_subtypes:
            is_basic = any(subtype in BASIC_LAND_TYPES for subtype in node.subtypes)
            self.removes_abilities |= is_basic or node.chosen_subtype
        elif isinstance(node, KeepsCounters):
            self.keeps_counters = self.statics_elsewhere = True
        elif isinstance(node, Splice):
            self.splices = True
        elif isinstance(node, Keyword):
            self.split_second |= node.bit == terms.SPLIT_SECOND
            self.sculpts |= node.bit == terms.SCULPTOR
        elif isinstance(node, (ExchangeText, FullText)):
            self.rewrites = True


def _takes_in_mana_abilities(event: Pattern) -> bool:
    """Whether it is a player's activating of an ability that may be a plain mana ability."""
    is_activation = event.kind == terms.ACTIVATE and event.player is not None
    return is_activation and event.other in _ANY_ABILITY


def _may_come_to_give_mana(static: Static) -> bool:
    """Whether it borrows activated abilities, or grants a mana ability on some condition."""
    if any(isinstance(change, Borrow) and not change.rule for change in static.changes):
        return True
    grants = [change for change in static.changes if isinstance(change, Grant)]
    return static.condition is not None and any(
        isinstance(ability, Activated) and ability.is_mana
        for grant in grants
        for ability in grant.abilities
    )


def speaks_of_tapped(part: object) -> bool:
    return any(isinstance(node, Is) and node.status == "tapped" for node in tree.walk(part))


def _counts_a_hand(node: object) -> bool:
    return isinstance(node, Count) and isinstance(node.of, All) and terms.HAND in node.of.zones


NO_NEEDS: Final = Needs(())
_EITHER_FACE: Final = ("split", "aftermath", "adventure", "modal_dfc")


class Card:
    """A compiled card. `whole` is what it is outside the stack and the battlefield.

    `unread` holds the lines left off a card that was compiled leniently.
    """

    def __init__(
        self,
        facts: CardFacts,
        faces: tuple[Traits, ...],
        whole: Traits,
        identity: int,
        unread: tuple[str, ...] = (),
    ) -> None:
        self.facts = facts
        self.name = facts.name
        self.layout = facts.layout
        self.faces = faces
        self.whole = whole
        self.identity = identity
        self.unread = unread
        self.playable_faces = len(faces) if self.layout in _EITHER_FACE else 1
        self.needs = Needs(
            tuple([face_ability for face in faces for face_ability in face.abilities.every])
        )
        self.acts_from_graveyard = False
        self.acts_from_exile = False
        self.acts_from_command = False
        self.acts_from_hand = whole.abilities.set_aside is not None or whole.abilities.discardable
        self.is_quick = False  # from a hand, it may offer something outside a main phase
        for face in (*faces, whole):
            face.card = self
            self.is_quick |= face.types & INSTANT != 0 or face.abilities.is_quick
            for ability in face.abilities.every:
                if isinstance(ability, Activated):
                    self.acts_from_graveyard |= ability.zone == terms.GRAVEYARD
                    self.acts_from_hand |= ability.zone == terms.HAND
                    self.acts_from_exile |= ability.zone == terms.EXILE
                    self.acts_from_command |= ability.zone == terms.COMMAND
                elif isinstance(ability, AlternativeCost):
                    self.acts_from_graveyard |= terms.GRAVEYARD in (ability.zone, ability.also_from)
                    self.is_quick |= ability.timing == "instant"
        self.acts_from_graveyard |= self.layout == "aftermath"
        self.is_quick |= self.acts_from_hand
        is_altered_there = terms.GRAVEYARD in self.needs.alters
        self.needs.graveyard_actions = self.acts_from_graveyard or is_altered_there

    def __repr__(self) -> str:
        return f"<Card {self.name}>"
