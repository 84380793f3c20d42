"""What following an instruction would be worth to one seat, read from the ability tree."""

from __future__ import annotations

from typing import Final

from manypaths.bots import tactics, worth
from manypaths.bots.table import Table
from manypaths.bots.trees import object_of
from manypaths.bots.verbs import NO_RULE, Verbs
from manypaths.engine.state.objects import NOBODY, Ctx, Obj
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Replacement, Triggered
from manypaths.model.base import Effect, Node, Ref
from manypaths.model.types import PERMANENT

_MAX_DEPTH: Final = 24
_MOST_ROUNDS: Final = 6  # of an instruction that is repeated
MANA: Final = 0.3  # the price of one mana that could have gone on something else
_UNKNOWN: Final = 2.0  # cards are printed to help whoever plays them


class Forecast(Verbs):
    """Walks instructions, and leaves what each comes to by itself to `Verbs` and `Impact`."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.depth = 0
        self.baseline = 0.0
        self.has_baseline = False

    def outcome(self, steps: list[tuple[Effect, Ctx]]) -> float:
        """Some instructions in a row, with what they change about the stack and this combat."""
        self.reset()
        self.sought, self.lands_sought = 1, False
        total = 0.0
        for effect, ctx in steps:
            total += self.effect(effect, ctx)
        if self.tweaks or self.hurt:
            total += self._aftermath()
        return total

    def _aftermath(self) -> float:
        table = self.table
        threat = self._threat()
        if threat is not None and self.is_brief:
            tweaks, hurt = self.tweaks, self.hurt
            self.tweaks = {number: it for number, it in tweaks.items() if not it.gone}
            after = self.resolution(threat)
            self.tweaks, self.hurt, self.moved = {}, {}, {}
            saved = after - self.resolution(threat)
            self.tweaks, self.hurt, self.is_brief = tweaks, hurt, True
            if saved > 0.0:
                return saved
        if table.step != terms.BLOCKERS and table.step != terms.ATTACKERS:
            if table.step != terms.MAIN1 and table.step != terms.BEGIN_COMBAT:
                return 0.0
            if not self.is_brief and not self._is_near_lethal():
                return 0.0
        if not self.has_baseline:
            self.baseline = tactics.prospects(table, tactics.NO_TWEAKS, {})
            self.has_baseline = True
        for seat, lost in self.hurt.items():
            if lost >= table.life(seat):
                return 0.0
        change = tactics.prospects(table, self.tweaks, self.hurt) - self.baseline
        return change if table.step == terms.BLOCKERS or self.is_brief else max(0.0, change)

    def _threat(self) -> Obj | None:
        """The topmost thing on the stack that is an opponent's."""
        for place in range(len(self.table.stack) - 1, -1, -1):
            if self.table.stack[place].controller != self.table.seat:
                return self.table.stack[place]
        return None

    def _is_near_lethal(self) -> bool:
        table = self.table
        if table.active != table.seat:
            return False
        power = sum([it.now.power for it in table.creatures(table.seat) if not it.tapped])
        return power > 0 and any(
            [table.life(it) - self.hurt.get(it, 0) <= power for it in table.opponents()]
        )

    def resolution(self, obj: Obj) -> float:
        """Of something on the stack, with the choices that were made for it."""
        stacked = obj.stacked
        total = 0.0
        if stacked is None:
            return total
        if obj.is_type(PERMANENT):
            entering = 1.5 * len(worth.reading(obj.now.abilities).on_entering)
            size = max(worth.traits_worth(obj.now) + entering, 1.2 * obj.now.mana_value)
            return self.side(obj.controller) * size
        modes = stacked.chosen_modes()
        for place in range(min(len(modes), len(stacked.targets))):
            ctx = stacked.ctx.copy()
            ctx.include(stacked.targets[place])
            total += self.effect(modes[place].effect, self.table.scope(ctx))
        return total

    def cost(self, cost: e.Cost, ctx: Ctx) -> float:
        """Of the parts of a cost that are neither mana nor tapping."""
        total = 0.0
        for action in cost.actions:
            total += self.effect(action, ctx)
        return total

    def price(self, cost: e.Cost, ctx: Ctx) -> float:
        """Of a cost that might be added to another, with its mana."""
        mana = 0 if cost.mana is None else cost.mana.value()
        if mana > self.spare:
            return -worth.DEATH
        return self.aside(e.Seq(cost.actions), ctx) - MANA * mana

    def effect(self, effect: Effect, ctx: Ctx) -> float:
        if self.depth > _MAX_DEPTH:
            return 0.0
        self.depth += 1
        total = 0.0
        if isinstance(effect, e.Seq):
            for step in effect.steps:
                total += self.effect(step, ctx)
        else:
            ref = object_of(effect)
            total = self.simple(effect, ctx) if ref is None else self._on(effect, ref, ctx)
            if total == NO_RULE:
                total = self._flow(effect, ctx)
        self.depth -= 1
        return total

    def _flow(self, effect: Effect, ctx: Ctx) -> float:
        if isinstance(effect, e.Do):
            return self._do(effect, ctx)
        if isinstance(effect, e.May):
            return self._may(effect, ctx)
        if isinstance(effect, e.Offer):
            return self._offer(effect, ctx)
        if isinstance(effect, e.Together):
            return self.effect(e.Seq(effect.parts), ctx)
        if isinstance(effect, e.If):
            odds = self.odds(effect.condition, ctx)
            then = odds * self.effect(effect.then, ctx) if odds > 0.0 else 0.0
            return then + ((1.0 - odds) * self.effect(effect.otherwise, ctx) if odds < 1.0 else 0.0)
        if isinstance(effect, e.Either):
            values = [self.aside(it, ctx) for it in effect.options]
            return max(values) if self._seat(effect.chooser, ctx) == self.seat else min(values)
        if isinstance(effect, e.Let):
            inner = ctx.copy()
            inner.x = self.number(effect.x, ctx)
            return self.effect(effect.effect, inner)
        if isinstance(effect, e.Tally):
            ctx.result = 2
            value = self.effect(effect.effect, ctx)
            ctx.amount = ctx.result
            ctx.note_tally(effect.name, ctx.result)
            return value
        if isinstance(effect, e.Establish):
            return self._establish(effect, ctx)
        if isinstance(effect, e.Pay):
            mana = 0 if effect.cost.mana is None else effect.cost.mana.value()
            each = self.cost(effect.cost, ctx) - self.side(ctx.actor) * MANA * mana
            return each * self.number(effect.times, ctx)
        if isinstance(effect, e.Reflex):
            return self._later(effect.ability, ctx)
        if isinstance(effect, e.ForEach):
            return self._for_each(effect, ctx)
        if isinstance(effect, e.Repeat):
            times = 1 if effect.times is None else self.number(effect.times, ctx)
            return sum(
                [self.effect(effect.effect, ctx) for _ in range(min(times, _MOST_ROUNDS))], 0.0
            )
        if isinstance(effect, e.Vary):
            return self.varied(effect, 3, ctx)
        if isinstance(effect, (e.Once, e.Afterwards, e.Replaceable)):
            return self.effect(effect.effect, ctx)
        if isinstance(effect, e.RollDie):
            rolls = [effect.sides // 2] * min(self.number(effect.dice, ctx), _MOST_ROUNDS)
            ctx.numbers = {**ctx.numbers, s.ROLLS.name: rolls, s.OTHER_ROLL.name: rolls[:1]}
            ctx.note(s.DIE_RESULT.name, sum(rolls[:1] if effect.picks else rolls))
            return self._unknown(effect, ctx) if effect.rows else 0.0
        return self._unknown(effect, ctx)

    def varied(self, effect: e.Vary, number: int, ctx: Ctx) -> float:
        if effect.name:
            ctx.note(effect.name, number)
        else:
            ctx.x = number
        value = self.effect(effect.effect, ctx)
        ctx.result = number
        return value

    def _for_each(self, effect: e.ForEach, ctx: Ctx) -> float:
        found = self.table.find(effect.of, ctx)
        if found is None:
            return self.effect(effect.effect, ctx)
        total = 0.0
        gathered: list[int] = []
        body = effect.effect
        for obj in found[:_MOST_ROUNDS]:
            ctx.bind(effect.name, [obj.id])
            total += self.effect(body, ctx)
            if isinstance(body, e.Select) and isinstance(body.what, s.Choice):
                gathered += self._biggest(body.what, ctx)
        if isinstance(body, e.Select) and effect.gathers:
            ctx.bind(effect.gathers[0], gathered)
        return total

    def _biggest(self, choice: s.Choice, ctx: Ctx) -> list[int]:
        """A guess at what is chosen for a later instruction."""
        among = self.table.find(choice.among, ctx) or []
        sizes = [worth.traits_worth(obj.now) for obj in among]
        return [among[sizes.index(max(sizes))].id] if among else []

    def aside(self, effect: Effect, ctx: Ctx) -> float:
        """Of an instruction that may not be followed after all."""
        moved, hurt, tweaks, brief = self.moved, self.hurt, self.tweaks, self.is_brief
        self.moved, self.hurt, self.tweaks = dict(moved), dict(hurt), {}
        value = self.effect(effect, ctx)
        self.moved, self.hurt, self.tweaks, self.is_brief = moved, hurt, tweaks, brief
        return value

    def _seat(self, ref: Ref, ctx: Ctx) -> int:
        found = self.table.find(ref, ctx)
        return found[0].controller if found else ctx.actor

    def _do(self, effect: e.Do, ctx: Ctx) -> float:
        outer = ctx.actor
        total = 0.0
        for player in self.table.find(effect.players, ctx) or []:
            ctx.actor = player.controller
            total += self.effect(effect.action, ctx)
        ctx.actor = outer
        return total

    def _offer(self, effect: e.Offer, ctx: Ctx) -> float:
        """Each player is taken to accept what is good for them in itself."""
        outer = ctx.actor
        total = 0.0
        takers: list[int] = []
        for player in self.table.find(effect.players, ctx) or []:
            ctx.actor = player.id
            if self.side(player.id) * self.aside(effect.action, ctx) > 0.0:
                total += self.effect(effect.action, ctx)
                takers.append(player.id)
        ctx.actor = outer
        ctx.bind(s.TAKERS.name, takers)
        return total

    def _may(self, effect: e.May, ctx: Ctx) -> float:
        seat, action = self._seat(effect.player, ctx), effect.action
        if isinstance(action, e.Pay) and action.cost.mana is not None:
            if action.cost.mana.value() + action.cost.mana.x * ctx.x > self._mana_of(seat):
                return self.effect(effect.otherwise, ctx)
        if effect.optional and not _chooses_a_number(action):  # which could be 0
            moved, hurt, tweaks, brief = self.moved, self.hurt, self.tweaks, self.is_brief
            self.moved, self.hurt, self.tweaks = dict(moved), dict(hurt), {}
            taken = self.accepted(effect, seat, ctx.copy())
            self.moved, self.hurt, self.tweaks, self.is_brief = moved, hurt, tweaks, brief
            if (taken >= self.aside(effect.otherwise, ctx)) != (seat == self.seat):
                return self.effect(effect.otherwise, ctx)
        return self.accepted(effect, seat, ctx)

    def accepted(self, effect: e.May, seat: int, ctx: Ctx) -> float:
        outer, ctx.actor = ctx.actor, seat
        value = self.effect(effect.action, ctx)
        ctx.actor = outer
        return value + self.effect(effect.then, ctx)

    def _mana_of(self, seat: int) -> int:
        if seat == self.seat:
            return self.spare
        untapped = [it for it in self.table.battlefield if not it.tapped and it.now.abilities.mana]
        return len([it for it in untapped if it.controller == seat])

    def _unknown(self, effect: Effect, ctx: Ctx) -> float:
        """The mean of the instructions within it, if there are any. Otherwise it is taken to be
        good for its controller, and the better the more that its targets are worth."""
        inner = [it for it in tree.walk(effect, Effect)[1:] if isinstance(it, Effect)]
        if inner:
            return sum([self.aside(it, ctx) for it in inner], 0.0) / len(inner)
        value = _UNKNOWN
        for node in tree.walk(effect):
            for obj in (self.table.find(node, ctx) or []) if isinstance(node, s.Var) else []:
                size = worth.traits_worth(obj.now)
                value += size * (0.1 if obj.controller == ctx.controller else 0.2)
        return self.side(ctx.controller) * value

    def _later(self, ability: Node, ctx: Ctx) -> float:
        if not isinstance(ability, Triggered):
            return self.side(ctx.controller) * _UNKNOWN
        mode = ability.script.modes[0]
        if mode.targets:
            return self.side(ctx.controller) * worth.CARD
        return 0.9 * self.aside(mode.effect, ctx)

    def _establish(self, effect: e.Establish, ctx: Ctx) -> float:
        ability = effect.ability
        if not isinstance(ability, Replacement):
            lasts = effect.duration.kind == c.FOREVER and not effect.once
            return self.side(ctx.controller) * 9.0 if lasts else self._later(ability, ctx)
        if not ability.prevents and not isinstance(ability.effect, e.Regenerated):
            return 0.0
        if effect.shield is None and self.table.is_established(effect, ctx.source):
            return 0.0
        self.is_brief = True
        if self.can_wait:
            return 0.0
        event = ability.event
        test = event.other if event.other is not None else event.subject
        ref = effect.for_each if effect.for_each is not None else _among(test)
        shielded = None if ref is None else self.table.find(ref, ctx)
        if shielded is None or (event.other is None and ability.prevents):
            for obj in self.table.battlefield if shielded is None else shielded:
                if obj.attacking != NOBODY or obj.blocking:
                    self.tweak(obj).harmless = True
            return 0.0
        for obj in shielded:
            if effect.shield is None:
                self.tweak(obj).keywords |= terms.INDESTRUCTIBLE
            else:
                self.tweak(obj).toughness += self.number(effect.shield, ctx)
        return 0.01 * sum([self.side(it.controller) for it in shielded], 0.0)

    def _on(self, effect: Effect, ref: Ref, ctx: Ctx) -> float:
        """An instruction about some objects."""
        if isinstance(ref, s.Choice):
            return self._choice(effect, ref, ctx)
        found = self.table.find(ref, ctx)
        if found is None:
            return self.unseen(effect, ref, ctx)
        ctx.result = len(found)
        total = 0.0
        for obj in found:
            total += self.act(effect, obj, ctx)
        return total

    def act(self, effect: Effect, obj: Obj, ctx: Ctx) -> float:
        if isinstance(effect, e.Counter) or (
            isinstance(effect, e.Move) and obj in self.table.stack
        ):
            if self.table.cannot(terms.COUNTERED, obj) or self.depth > 4:
                return 0.0
            moved, hurt, tweaks = dict(self.moved), dict(self.hurt), self.tweaks
            self.tweaks = {}
            value = self.resolution(obj)
            self.moved, self.hurt, self.tweaks, self.is_brief = moved, hurt, tweaks, False
            return -value - self.side(obj.controller) * (0.0 if obj.is_ability() else 0.8)
        return self.verb(effect, obj, ctx)

    def _choice(self, effect: Effect, choice: s.Choice, ctx: Ctx) -> float:
        among = self.table.find(choice.among, ctx)
        if among is None:
            return self.unseen(effect, choice, ctx)
        if isinstance(effect, e.Tap):
            among = [it for it in among if not it.tapped]
        sign = 1.0 if ctx.actor == self.seat else -1.0
        ranked = sorted(
            [(-sign * self.trial(effect, obj, ctx), at) for at, obj in enumerate(among[:30])]
        )
        low, high = self.number(choice.low, ctx), self.number(choice.high, ctx)
        total = 0.0
        chosen: list[int] = []
        quota = choice.quota
        short = 0 if quota is None else self.number(quota.amount, ctx)
        for loss, place in ranked[:high]:
            obj = among[place]
            if len(chosen) < low or loss < 0.0 or short > 0:
                total += self.act(effect, obj, ctx)
                chosen.append(obj.id)
                if quota is not None:
                    short -= obj.now.mana_value if quota.stat == "mana value" else obj.now.power
        ctx.result = len(chosen)
        if choice.name:
            ctx.bind(choice.name, chosen)
        return total

    def trial(self, effect: Effect, obj: Obj, ctx: Ctx) -> float:
        """Of doing something to one object, which is then forgotten."""
        moved, tweaks, brief = self.moved, self.tweaks, self.is_brief
        self.moved, self.tweaks = dict(moved), {}
        value = self.act(effect, obj, ctx)
        self.moved, self.tweaks, self.is_brief = moved, tweaks, brief
        return value


def _chooses_a_number(action: Effect) -> bool:
    return isinstance(action.effect if isinstance(action, e.Tally) else action, e.Vary)


def _among(test: Node | None) -> Ref | None:
    return test.ref if isinstance(test, s.Among) else None
