"""What one seat can see of a position, read straight from the engine.

This is the only way in which the built-in bots reach a game's state. It hands out public zones, the
seat's own hand and the objects that a decision offers. The engine works out a phrase for a bot only
if every node of it is known to read nothing hidden.
"""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices.decisions import Option
from manypaths.engine.mana.payment import Supply
from manypaths.engine.queries import (
    amounts,
    conditions,
    references,
    relations,
    restrictions,
    rules,
    visibility,
)
from manypaths.engine.stack import casting, targets
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import BLANK, NOBODY, Bindings, Ctx, Obj
from manypaths.engine.turn import special_actions
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Amount, Condition, Filter, Node, Ref
from manypaths.model.card import Traits
from manypaths.model.qualities import Designation
from manypaths.model.restrictions import Forbid, is_outright
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import CREATURE

UNKNOWN: Final = -1_000_000
_MAX_REMEMBERED: Final = 50_000
_PUBLIC: Final = frozenset(
    """
    Const X ThatMuch Count Stat CountersOn Variety Devotion ManaSymbols ColorCount
    TimesPaid Sum Product AtLeastZero Half Quotient Difference MostAlike
    This You Actor Candidate Opponents Everyone ActivePlayer DefendingPlayer Var Bind All Only Host
    ControllerOf OwnerOf AttackedBy TargetsOf Both Fixed Blend ColorsOf ChosenColor
    CommanderIdentity And Or Not OfType OfSubtype OfChosenType OfColor Is InZone HasKeyword Named
    SharesName Among ControlledBy OwnedBy AttachedTo Satisfies Pattern Compare Matches
    During AllOf AnyOf Unless Result Marked TimesUsed Across Depending Raised Exiled
    Recalled ChosenPlayer Related Shares Chose CostIs CastFrom MovedTo Chosen ChosenNumber Daytime
    ChosenPermanent Common Neighbor
    UnspentMana HeldAsCast InAddedCombat Span Occurrences EventTotal Involved Rolled StoredAlike
    """.split()  # noqa: SIM905
)
_HIDING: Final = (terms.HAND, terms.LIBRARY, terms.OUTSIDE)
_verdicts: Final[dict[int, tuple[Node, bool]]] = {}


def is_public(node: Node) -> bool:
    """Whether working a phrase out reads only what every player knows."""
    known = _verdicts.get(id(node))
    if known is None:
        if len(_verdicts) > _MAX_REMEMBERED:
            _verdicts.clear()
        parts = tree.walk(node)
        sizes = [id(it.of) for it in parts if isinstance(it, s.Count) and _is_whole_zone(it.of)]
        known = (node, all([id(it) in sizes or _reads_nothing_hidden(it) for it in parts]))
        _verdicts[id(node)] = known
    return known[1]


def _is_whole_zone(ref: Ref) -> bool:
    return isinstance(ref, s.All) and isinstance(ref.filter, s.OwnedBy)


def _reads_nothing_hidden(node: Node) -> bool:
    if isinstance(node, s.All):
        return not any([zone in _HIDING for zone in node.zones])
    if isinstance(node, s.Is):
        return node.status != "double-faced"  # it would tell of a face-down card
    if isinstance(node, s.Pattern) and node.subject is not None:
        if node.kind == terms.DRAW or node.kind == terms.MOVE:
            return node.destination == terms.GRAVEYARD
    return type(node).__name__ in _PUBLIC


def _named(ref: s.Var, ctx: Ctx) -> list[int] | None:
    return (ctx.pooled.names if ref.pooled else ctx.names).get(ref.name)


def _awaits_a_name(ref: Ref, ctx: Ctx) -> bool:
    """Whether it is about objects that an instruction has yet to find."""
    if isinstance(ref, s.Only):
        return _awaits_a_name(ref.among, ctx)
    if isinstance(ref, s.Related):
        return _awaits_a_name(ref.to, ctx)
    return isinstance(ref, s.Var) and _named(ref, ctx) is None


class Table:
    """Of an object that it hands out, bots read only `now` and `base`, which say nothing of what
    a face-down card is."""

    def __init__(self, g: State, seat: int) -> None:
        self._g = g
        self.seat = seat
        self.turn = g.turn
        self.step = g.step
        self.active = g.active
        self.battlefield = g.battlefield
        self.stack = g.stack
        self.held = g.players[seat].hand
        self.resolutions = g.resolutions
        self.seats = len(g.players)
        self.object_count = len(g.objects)

    def shows_same_moment(self, other: Table) -> bool:
        same = self._g is other._g and self.seat == other.seat and self.turn == other.turn
        return same and self.step == other.step and self.object_count == other.object_count

    def has_priority(self) -> bool:
        """It doesn't when it decides for a player whom it controls (723.5)."""
        return self._g.priority == self.seat

    def opponents(self) -> list[int]:
        return [it.id for it in self._g.players if it.id != self.seat and not it.lost]

    def has_lost(self, seat: int) -> bool:
        return self._g.players[seat].lost

    def life(self, seat: int) -> int:
        return self._g.players[seat].life

    def poison(self, seat: int) -> int:
        return self._g.players[seat].count("poison")

    def counters(self, seat: int, kind: str) -> int:
        return self._g.players[seat].count(kind)

    def designation(self, number: int, name: Designation) -> int:
        return amounts.designation(self._g, self._g.objects[number], name)

    def has_initiative(self, seat: int) -> bool:
        g = self._g
        return len(g.lasting) > 0 and relations.has_status(g, g.players[seat], "initiative")

    def daytime(self) -> str:
        return self._g.daytime

    def defender(self, attacked: int) -> int:
        """The player who defends a player, a planeswalker or a battle."""
        return relations.defender_of(self._g.objects[attacked])

    def is_brawl(self) -> bool:
        return self._g.brawl

    def commander_damage(self, seat: int, commander: Obj) -> int:
        return self._g.players[seat].commander_damage.get(commander.origin, 0)

    def hand_size(self, seat: int) -> int:
        return len(self._g.players[seat].hand)

    def library_size(self, seat: int) -> int:
        return len(self._g.players[seat].library)

    def lands_played(self, seat: int) -> int:
        return self._g.players[seat].lands_played

    def floating(self, seat: int) -> int:
        return len(self._g.players[seat].pool)

    def graveyard(self, seat: int) -> list[Obj]:
        return self._g.players[seat].graveyard

    def exile(self) -> list[Obj]:
        return self._g.exile

    def glimpsed(self) -> list[Obj]:
        """The cards that this seat has been shown, in libraries, sideboards and others' hands."""
        g = self._g
        found: list[Obj] = []
        for number, seats in g.known.items():
            obj = g.objects[number]
            if seats & (1 << self.seat) and g.exists(obj):
                if obj.zone in _HIDING and (obj.zone != terms.HAND or obj.owner != self.seat):
                    found.append(obj)
        return found

    def command_zone(self) -> list[Obj]:
        return self._g.command

    def monarch(self) -> int:
        return self._g.monarch

    def creatures(self, seat: int) -> list[Obj]:
        return [it for it in self.battlefield if it.controller == seat and it.is_type(CREATURE)]

    def seen(self, number: int) -> Obj:
        """An object, or a blank in its place if it is a card that this seat can't see."""
        obj = self._g.objects[number]
        if obj.zone != terms.BATTLEFIELD and self._is_hidden(obj):
            blank = Obj(BLANK, obj.owner, obj.zone)
            blank.id = number
            return blank
        return obj

    def _is_hidden(self, obj: Obj) -> bool:
        return obj.zone in _HIDING and not visibility.knows(self._g, self.seat, obj)

    def offered(self, option: Option) -> Obj | None:
        """The object of an option in this seat's own decision, which shows it to them."""
        return None if option.subject == NOBODY else self._g.objects[option.subject]

    def faces(self, obj: Obj) -> tuple[Traits, ...]:
        """The faces that a card can be played as."""
        card = obj.card
        if card is None or not visibility.knows(self._g, self.seat, obj):
            return (obj.now,)
        return card.faces if len(card.faces) == 1 else card.faces[: card.playable_faces]

    def face(self, obj: Obj, place: int) -> Traits:
        """Any face of a card that this seat knows, even a face-down one; -1 is the last."""
        card = obj.card
        if (
            card is None
            or place >= len(card.faces)
            or not visibility.knows(self._g, self.seat, obj)
        ):
            return obj.now
        return card.faces[place]

    def method(self, card: Obj, option: Option) -> Ability | None:
        """The ability by which an option casts a card, if not for its mana cost."""
        return casting.method_called(self._g, self.seat, card, option.number, option.detail)

    def offer(self, obj: Obj, option: Option) -> special_actions.Offer:
        """The special action that an option takes."""
        return special_actions.offers(self._g, obj)[option.number]

    def mana(self) -> int:
        """About how much mana this seat could make now."""
        survey = Supply(self._g, self.seat).survey()
        if survey.plain:
            return len(survey.units) + self.floating(self.seat)
        total = self.floating(self.seat)
        for obj in self.battlefield:
            if obj.controller == self.seat and not obj.tapped and obj.now.abilities.mana:
                if not (obj.sick and obj.is_type(CREATURE)):
                    sizes = [len(it) for way in obj.now.abilities.mana for it in way.plain]
                    total += max(sizes) if sizes else 1
        return total

    def is_established(self, effect: Node, source: int) -> bool:
        """Whether an instruction of some object's has set something up that is still there."""
        return any([it.effect is effect and it.ctx.source == source for it in self._g.lasting])

    def has_rules(self) -> bool:
        return len(self._g.index.rules) > 0 or len(self._g.index.event_rules) > 0

    def is_under(self, rule: RuleKind, obj: Obj) -> bool:
        """Whether a change to the rules affects a permanent, whoever the other party is."""
        if rule not in self._g.index.rules:
            return False
        return any([it.rule.filter is None for it in rules.about(self._g, rule, obj)])

    def cannot(self, kind: int, obj: Obj) -> bool:
        """Whether an object can't be the subject of a kind of event, whoever else takes part."""
        if not restrictions.may_be_forbidden(self._g, kind, obj):
            return False
        entries = restrictions.affecting(self._g, kind, "subject", obj)
        return any([isinstance(it.rule, Forbid) and is_outright(it.rule) for it in entries])

    def ignores_defender(self, obj: Obj) -> bool:
        return restrictions.permits_to(self._g, terms.ATTACK, obj, "defender")

    def blocker_bounds(self, attacker: Obj) -> tuple[int, int]:
        """The fewest and the most creatures that effects let block an attacker."""
        g, fewest, most = self._g, 0, restrictions.UNLIMITED
        event = restrictions.event_of(terms.BLOCK, attacker, attacker)
        for entry in restrictions.affecting(g, terms.BLOCK, "other", attacker):
            if isinstance(entry.rule, Forbid):
                low, high = restrictions.bounds(g, entry, event)
                fewest, most = max(fewest, low), min(most, high)
        return fewest, most

    def forbids_block(self, blocker: Obj, attacker: Obj) -> bool:
        g, event = self._g, restrictions.event_of(terms.BLOCK, blocker, attacker)
        return restrictions.prohibition(g, event) is not None or self.is_protected(
            attacker, blocker
        )

    def is_protected(self, obj: Obj, source: Obj) -> bool:
        return RuleKind.PROTECTION in self._g.index.rules and rules.is_protected(
            self._g, obj, source
        )

    def scope(self, ctx: Ctx) -> Ctx:
        """A copy of a context, without the cards that this seat can't see."""
        new = ctx.copy()
        new.names = self._without_hidden(ctx.names)
        if ctx.pooled.names:
            new.pooled = Bindings(self._without_hidden(ctx.pooled.names), ctx.pooled.numbers)
        return new

    def _without_hidden(self, names: dict[str, list[int]]) -> dict[str, list[int]]:
        for name, ids in names.items():
            known = [number for number in ids if not self._is_hidden(self._g.objects[number])]
            if len(known) < len(ids):
                names = {**names, name: known}
        return names

    def targets(self, spec: s.Target, ctx: Ctx, source: Obj) -> list[Obj]:
        """The targets that this seat would be offered."""
        found = targets.candidates(self._g, spec, ctx, source)
        return [it for it in found if not self._is_hidden(it)]

    def find(self, ref: Ref, ctx: Ctx) -> list[Obj] | None:
        """The objects referred to; None if this seat can't tell."""
        if isinstance(ref, s.Var):
            numbers = _named(ref, ctx)
            return None if numbers is None else [self.seen(it) for it in numbers]
        if _awaits_a_name(ref, ctx):
            return None
        if is_public(ref):
            return [self.seen(it.id) for it in references.find(self._g, ref, ctx)]
        if isinstance(ref, s.All) and terms.LIBRARY not in ref.zones and is_public(ref.filter):
            if self._is_only_own(ref.filter, ctx):
                return [it for it in references.find(self._g, ref, ctx) if it.id != ctx.source]
        return None

    def _is_only_own(self, test: Filter, ctx: Ctx) -> bool:
        """Whether a filter lets through no card in a hand or sideboard but this seat's."""
        if isinstance(test, s.And):
            return any([self._is_only_own(it, ctx) for it in test.parts])
        if isinstance(test, (s.OwnedBy, s.ControlledBy)):
            return references.seats(self._g, test.player, ctx) == [self.seat]
        return False

    def amount(self, node: Amount, ctx: Ctx) -> int:
        """`UNKNOWN` if this seat can't tell."""
        if isinstance(node, s.Const):
            return node.value
        return amounts.amount(self._g, node, ctx) if is_public(node) else UNKNOWN

    def odds(self, condition: Condition | None, ctx: Ctx) -> float:
        """1 or 0 for a condition that this seat can check, and a half for any other."""
        if condition is None:
            return 1.0
        if not is_public(condition):
            return 0.5
        return 1.0 if conditions.holds(self._g, condition, ctx) else 0.0
