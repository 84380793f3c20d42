"""Whether an object or a player fits a description."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from manypaths.engine.errors import EngineError
from manypaths.engine.queries import (
    amounts,
    attachments,
    choices_made,
    conditions,
    names,
    references,
    relations,
)
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, NOBODY, Bindings, Ctx, Obj
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import Activated, Triggered
from manypaths.model.base import Filter, Ref
from manypaths.model.qualities import Quality
from manypaths.model.types import PERMANENT, TYPE_WORDS

ANYONE: Final = -2


@mypyc_attr(acyclic=True)
class Screen:
    """A description, with its usual parts as plain numbers, for testing many objects against it."""

    def __init__(self, test: Filter, ctx: Ctx) -> None:
        self.types = 0
        self.controller = ANYONE
        self.owner = ANYONE
        self.others: list[Filter] = []
        self._add(test, ctx)

    def _add(self, test: Filter, ctx: Ctx) -> None:
        if isinstance(test, s.And):
            for part in test.parts:
                self._add(part, ctx)
        elif isinstance(test, s.OfType) and not self.types and test.types not in (0, PERMANENT):
            self.types = test.types
        elif isinstance(test, s.ControlledBy) and self.controller == ANYONE:
            self.controller = self._seat(test, test.player, ctx)
        elif isinstance(test, s.OwnedBy) and self.owner == ANYONE:
            self.owner = self._seat(test, test.player, ctx)
        else:
            self.others.append(test)

    def _seat(self, test: Filter, player: Ref, ctx: Ctx) -> int:
        if isinstance(player, s.You):
            return ctx.controller
        if isinstance(player, s.Actor):
            return ctx.actor
        self.others.append(test)
        return ANYONE

    def select(self, g: State, objects: list[Obj], ctx: Ctx, found: list[Obj]) -> None:
        """Add to `found` those that fit."""
        types, controller, owner = self.types, self.controller, self.owner
        for obj in objects:
            if types and not obj.now.types & types:
                continue
            if controller in (ANYONE, obj.controller) and owner in (ANYONE, obj.owner):
                if all(matches(g, obj, test, ctx) for test in self.others):
                    found.append(obj)


def _asks_for_permanent(test: s.OfType, obj: Obj) -> bool:
    """What is on the battlefield is a permanent, even with no type left (110.4c)."""
    return test.types == PERMANENT and obj.zone == terms.BATTLEFIELD


def _is_undefined(obj: Obj, test: Filter) -> bool:
    """A card that was discarded unseen is no more a nonland card than it is a land (701.9c)."""
    if obj.now.types or (obj.zone != terms.HAND and obj.zone != terms.LIBRARY):
        return False
    return isinstance(test, (s.OfType, s.OfSubtype, s.OfColor))


def matches(g: State, obj: Obj, test: Filter, ctx: Ctx) -> bool:
    if isinstance(test, s.And):
        for part in test.parts:
            if isinstance(part, s.OfType):
                if not obj.now.types & part.types and not _asks_for_permanent(part, obj):
                    return False
            elif not matches(g, obj, part, ctx):
                return False
        return True
    if isinstance(test, s.OfType):
        return obj.is_type(test.types) or _asks_for_permanent(test, obj)
    if isinstance(test, s.ControlledBy):
        if isinstance(test.player, s.You):
            return obj.controller == ctx.controller
        if isinstance(test.player, s.Actor):
            return obj.controller == ctx.actor
        return references.includes(g, test.player, ctx, g.objects[obj.controller])
    if isinstance(test, s.Among):
        return references.includes(g, test.ref, ctx, obj)
    if isinstance(test, s.Not):
        return not matches(g, obj, test.part, ctx) and not _is_undefined(obj, test.part)
    if isinstance(test, s.Or):
        return any(matches(g, obj, part, ctx) for part in test.parts)
    if isinstance(test, s.Is):
        return relations.has_status(g, obj, test.status)
    if isinstance(test, s.OfSubtype):
        return obj.now.has_subtype(test.subtype)
    if isinstance(test, s.OwnedBy):
        if isinstance(test.player, s.Actor):
            return obj.owner == ctx.actor
        return references.includes(g, test.player, ctx, g.objects[obj.owner])
    if isinstance(test, s.OfColor):
        return obj.now.colors & amounts.palette(g, test.colors, ctx) != 0
    if isinstance(test, s.HasKeyword):
        stacked = obj.stacked
        if stacked is not None and stacked.ability is not None:
            return stacked.ability.keyword == test.keyword
        return obj.now.abilities.has(test.keyword)
    if isinstance(test, s.Satisfies):
        inner = ctx.copy()
        inner.candidate = obj
        return conditions.holds(g, test.condition, inner)
    if isinstance(test, s.AbleToEnter):
        return _could_enter(g, obj, ctx.actor)
    if isinstance(test, s.Named):
        return names.has(g, obj, test.name) or names.is_counted_as(g, obj, test.name, ctx.source)
    if isinstance(test, s.SharesName):
        return any(names.are_shared(g, obj, other) for other in references.find(g, test.other, ctx))
    if isinstance(test, s.InZone):
        return obj.zone == test.zone and (test.formerly or g.exists(obj))
    if isinstance(test, s.AttachedTo):
        return obj.attached_to != NOBODY and references.includes(
            g, test.host, ctx, g.objects[obj.attached_to]
        )
    if isinstance(test, s.OfChosenType):
        if test.own:
            return _is_of(obj, choices_made.chosen(g, "type", ctx, ctx.actor))
        if len(ctx.chosen) < 2 and len(g.objects[ctx.source].chosen) < 2:
            return _is_of(obj, choices_made.chosen(g, "type", ctx))
        return any(_is_of(obj, word) for word in choices_made.chosen_by_any(g, "type", ctx))
    if isinstance(test, s.CanProduce):
        return g.could_produce(g, obj) & amounts.palette(g, test.types, ctx) != 0
    if isinstance(test, s.Shares):
        return _shares(obj, test.quality, references.find(g, test.other, ctx))
    if isinstance(test, s.CastFrom):
        if obj.stacked is None:  # a spell that is only imagined has its card's id
            return obj.zone == terms.STACK and g.objects[obj.id].zone == test.zone
        return obj.stacked.cast_from == test.zone
    if isinstance(test, s.MovedTo):
        return g.successor[obj.id] > 0 and g.objects[g.successor[obj.id]].zone == test.zone
    if isinstance(test, s.AsPrinted):
        card = obj.copy()
        card.now = obj.own_base or obj.face_up_base or obj.base
        return matches(g, card, test.part, ctx)
    if isinstance(test, s.TargetsOnly):
        return _targets_only(obj, s.OfSubtype(test.subtype))
    if isinstance(test, s.CostIs):
        return obj.now.cost is not None and obj.now.cost.text == test.text
    if isinstance(test, s.Chose):
        if test.what == "name":
            chosen = choices_made.chosen(g, "name", ctx).splitlines()
            return any(names.has(g, obj, name) for name in chosen if name)
        parity = ("even", "odd")[amounts.stat(g, obj, "mana value") % 2]
        return choices_made.chosen(g, "word", ctx) == parity
    raise EngineError(f"{test} can't be tested")


def _targets_only(obj: Obj, kind: Filter) -> bool:
    ability = None if obj.stacked is None else obj.stacked.ability
    script = (
        ability.script if isinstance(ability, (Activated, Triggered)) else obj.now.abilities.script
    )
    tests = [] if script is None else [aim.filter for mode in script.modes for aim in mode.targets]
    return len(tests) > 0 and all(
        test == kind or (isinstance(test, s.And) and kind in test.parts) for test in tests
    )


def _is_of(obj: Obj, word: str) -> bool:
    if word.startswith("non"):
        return not _is_of(obj, word[3:])
    return obj.is_type(TYPE_WORDS.get(word, 0)) or obj.now.has_subtype(word)


def _shares(obj: Obj, quality: Quality, others: list[Obj]) -> bool:
    own = relations.qualities(obj, quality)
    return any(word in own for other in others for word in relations.qualities(other, quality))


def targets_of(obj: Obj) -> list[int]:
    """The targets of a spell or ability, each as often as it was chosen."""
    return NO_IDS if obj.stacked is None else targets_of_choices(obj.stacked.targets)


def targets_of_choices(choices: list[Bindings]) -> list[int]:
    found: list[int] = []
    for chosen in choices:
        for ids in chosen.names.values():
            found.extend(ids)
    return found


def _could_enter(g: State, card: Obj, seat: int) -> bool:
    if not attachments.is_aura(card):
        return card.is_type(PERMANENT)
    aura = card.copy()
    aura.controller = seat
    zones: list[terms.Zone] = [terms.BATTLEFIELD, terms.PLAYERS, terms.GRAVEYARD]
    hosts = [host for zone in zones for host in references.in_zone(g, zone)]
    return any(attachments.can_attach(g, aura, host) for host in hosts)
