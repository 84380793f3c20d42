"""The best modes and targets for a spell or ability, and what it is then worth."""

from __future__ import annotations

from typing import Final

from manypaths.bots import worth
from manypaths.bots.forecast import Forecast
from manypaths.engine.state.objects import Ctx, Obj
from manypaths.model import terms
from manypaths.model.abilities import Mode, Script
from manypaths.model.base import Effect
from manypaths.model.selectors import EACH, Target

HOPELESS: Final = -1000.0
_MOST_TARGETS: Final = 16  # different ones tried for one instance of the word
_NOTHING_BEFORE: Final[list[tuple[Effect, Ctx]]] = []


def distinct(objects: list[Obj]) -> list[Obj]:
    """One of each kind of object, and of very many, the players and the most valuable."""
    if len(objects) < 6:
        return objects
    kinds: dict[str, Obj] = {}
    for obj in objects:
        now = obj.now
        busy = f"{obj.attacking} {obj.blocked} {obj.blocking} {obj.tapped} {obj.sick} {obj.damage}"
        kinds.setdefault(f"{now.name} {obj.controller} {now.power} {now.toughness} {busy}", obj)
    return sorted(kinds.values(), key=_importance)[:_MOST_TARGETS]


def _importance(obj: Obj) -> float:
    return -100.0 if obj.zone == terms.PLAYERS else -worth.traits_worth(obj.now)


class Aim:
    """Weighs one spell or ability. `source` is the spell, or the ability's source."""

    def __init__(self, forecast: Forecast, source: Obj) -> None:
        self.forecast = forecast
        self.table = forecast.table
        self.source = source
        self.before = _NOTHING_BEFORE  # its modes whose targets have been chosen

    def script(self, script: Script, ctx: Ctx) -> float:
        if len(script.modes) == 1:
            return self.mode(script.modes[0], ctx, 0)
        values = sorted([self._priced(mode, ctx) for mode in script.modes], reverse=True)
        low, high = self.forecast.number(script.low, ctx), self.forecast.number(script.high, ctx)
        total = 0.0
        for place, value in enumerate(values[:high]):
            if value > 0.0 or place < max(1, low):
                total += max(value, 0.5 * values[0]) if script.repeat else value
        return total

    def _priced(self, mode: Mode, ctx: Ctx) -> float:
        mana = None if mode.cost is None else mode.cost.mana
        if mana is not None and mana.value() > self.forecast.spare:
            return HOPELESS
        return self.mode(mode, ctx, 0)

    def mode(self, mode: Mode, ctx: Ctx, place: int) -> float:
        """With the best choices for its targets from one of them on."""
        while place < len(mode.targets) and self._is_unpaid(mode.targets[place]):
            place += 1
        if place == len(mode.targets):
            return self._settled(mode, ctx)
        spec = mode.targets[place]
        forecast = self.forecast
        low, high = forecast.number(spec.low, ctx), forecast.number(spec.high, ctx)
        if spec.for_each is not None:  # as if it were for one opponent
            low, ctx = 0, ctx.copy()
            ctx.bind(EACH.name, self.table.opponents()[:1])
        legal = self.table.targets(spec, ctx, self.source)
        if len(legal) < low:
            return HOPELESS
        tried = legal[:_MOST_TARGETS] if high > 1 else distinct(legal)
        if place > 1 or (place and len(mode.targets) > 2):  # bound the combinations
            tried = tried[-2:]
        ranked = sorted([(-self.given(mode, ctx, place, [it.id]), it.id) for it in tried])
        chosen: list[int] = []
        best = self.given(mode, ctx, place, chosen) if low == 0 else HOPELESS
        for loss, number in ranked[: min(high, 4)]:
            value = self.given(mode, ctx, place, [*chosen, number]) if chosen else -loss
            if value > best or len(chosen) < low:
                best, chosen = value, [*chosen, number]
        return best

    def _is_unpaid(self, spec: Target) -> bool:
        if not spec.needs:
            return False
        return (spec.needs in (self.forecast.paid or [])) == spec.needs_unpaid

    def given(self, mode: Mode, ctx: Ctx, place: int, chosen: list[int]) -> float:
        """With some objects for one of its targets, and the best choices for the later ones."""
        spec = mode.targets[place]
        inner = ctx.copy()
        inner.bind(spec.name, chosen)
        if spec.divides is not None:
            self.forecast.divided = self.forecast.number(spec.divides, ctx)
        return self.mode(mode, inner, place + 1)

    def _settled(self, mode: Mode, ctx: Ctx) -> float:
        forecast = self.forecast
        enchant = self.source.now.abilities.enchant
        if enchant is not None and ctx.names.get(enchant.name) and self._is_own_spell(mode):
            forecast.reset()
            host = self.table.seen(ctx.names[enchant.name][0])
            return forecast.on_host(self.source, host, ctx)
        return forecast.outcome([*self.before, (mode.effect, ctx.copy())])

    def _is_own_spell(self, mode: Mode) -> bool:
        script = self.source.now.abilities.script
        return script is not None and script.modes[0] is mode
