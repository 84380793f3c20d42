"""Effects and abilities that are in force, or waiting. Copies of a game share these."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from manypaths.engine.state.objects import NO_IDS, NOBODY, Ctx
from manypaths.model.abilities import Replacement, Static, Triggered
from manypaths.model.base import Condition, Node, Ref
from manypaths.model.card import Traits
from manypaths.model.changes import ALWAYS, Duration, Rule
from manypaths.model.effects import (
    Apply,
    BecomeCopy,
    ChangeText,
    EnterAsCopy,
    Establish,
    ExchangeText,
)
from manypaths.model.restrictions import EventRule, Forbid


@mypyc_attr(acyclic=True)
class Lasting:
    """What a resolved instruction left behind: an `Apply`, an `Establish`, or the like."""

    def __init__(self, effect: Node, ctx: Ctx) -> None:
        self.effect = effect
        self.ctx = ctx
        self.timestamp = 0
        self.turn = 0
        self.objects: list[int] | None = None  # None if they are not locked in (611.2c)
        self.numbers = NO_IDS  # two for each change, fixed on resolution (611.2d); or a shield
        self.player = NOBODY  # whose step ends it
        self.extra_turn = NOBODY  # the place in `extra_turns` of the turn that it waits for
        self.values: Traits | None = None  # for a copy effect
        self.withheld: tuple[str, ...] = ()  # keywords that its objects could not gain (113.11)

    def copy(self) -> Lasting:
        new = Lasting(self.effect, self.ctx)
        new.timestamp, new.turn, new.player = self.timestamp, self.turn, self.player
        new.objects, new.numbers, new.values = self.objects, self.numbers, self.values
        new.extra_turn, new.withheld = self.extra_turn, self.withheld
        return new

    def duration(self) -> Duration:
        effect = self.effect
        if isinstance(effect, Apply):
            return effect.duration
        if isinstance(effect, (BecomeCopy, ChangeText, ExchangeText)):
            return effect.duration
        if isinstance(effect, EnterAsCopy):
            return effect.duration
        return effect.duration if isinstance(effect, Establish) else ALWAYS


@mypyc_attr(acyclic=True)
class Scope:
    """What a change to the rules affects, and on what terms."""

    def __init__(self, ctx: Ctx, affects: Ref) -> None:
        self.ctx = ctx
        self.affects = affects
        self.cite = ""
        self.keyword = ""
        self.objects: list[int] | None = None
        self.condition: Condition | None = None
        self.lasting: Lasting | None = None

    def take_terms(self, origin: Static | Lasting) -> None:
        if isinstance(origin, Static):
            self.cite, self.keyword, self.condition = origin.rule, origin.keyword, origin.condition
        else:
            self.objects, self.lasting = origin.objects, origin


@mypyc_attr(acyclic=True)
class InForce(Scope):
    def __init__(self, rule: Rule, ctx: Ctx, affects: Ref) -> None:
        super().__init__(ctx, affects)
        self.rule = rule


@mypyc_attr(acyclic=True)
class EventRuleInForce(Scope):
    def __init__(self, rule: EventRule, ctx: Ctx, affects: Ref) -> None:
        super().__init__(ctx, affects)
        self.rule = rule
        self.kind = rule.event.kind

    def forbid(self) -> Forbid:
        rule = self.rule
        assert isinstance(rule, Forbid)
        return rule


@mypyc_attr(acyclic=True)
class Replacer:
    """A replacement or prevention effect. `key` tells it from every other (614.5)."""

    def __init__(self, ability: Replacement, ctx: Ctx, key: int, lasting: Lasting | None) -> None:
        self.ability = ability
        self.ctx = ctx
        self.key = key
        self.lasting = lasting


@mypyc_attr(acyclic=True)
class Trigger:
    """A triggered ability with its context: on the watch, or waiting for the stack."""

    def __init__(self, ability: Triggered, ctx: Ctx, lasting: Lasting | None = None) -> None:
        self.ability = ability
        self.ctx = ctx
        self.lasting = lasting
        self.times = 1
        self.cause = 0  # the kind of event
        self.doublers = NO_IDS  # the sources that make it trigger an additional time (603.2d)
