"""What one instruction is worth, if it has none within it and is not done object by object."""

from __future__ import annotations

from typing import Final

from manypaths.bots import worth
from manypaths.bots.impact import Impact
from manypaths.bots.table import Table
from manypaths.engine.state.objects import Ctx, Obj
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import Permission
from manypaths.model.base import Effect, Ref
from manypaths.model.types import CREATURE, LAND, PERMANENT

NO_RULE: Final = -1e9
_MOST_DEALERS: Final = 12
# Instructions that are worth about the same whenever they are followed, by their nodes' names.
_FLAT: Final = {
    "ChoosePermanent": 0.0, "Separate": 0.0, "ShufflePile": 0.0, "Bid": 0.0,
    "Shuffle": 0.0, "ChooseColor": 0.0, "ChooseType": 0.0, "ChooseName": 0.0, "ChoosePlayer": 0.0,
    "Show": 0.0, "Select": 0.0, "SelectEach": 0.0, "Announce": 0.0, "Again": 0.0, "CopyCard": 0.0,
    "Unattach": -0.6, "Heal": 0.0, "EndTurn": 0.0, "SetDaytime": 0.0, "MoveCounter": 0.0,
    "Proliferate": 1.0, "ExtraTurn": 9.0, "ExtraCombat": 3.0, "ExtraSteps": 1.5, "Meld": 20.0,
    "BecomeMonarch": 5.0, "TakeInitiative": 7.0, "Venture": 2.7,
    "DrawGame": 0.0, "ChooseNumber": 0.0, "ChooseInSecret": 0.0, "LoseMana": 0.0,
    "ActivateForMana": 0.0, "TurnFaceDown": 0.0, "EndCombat": 0.0, "UnlockDoor": 2.0,
    "EnterWith": 1.5, "ChangeTarget": 1.0, "ChangeText": 0.0, "CopyCounters": 1.0,
    "Reroll": 0.0, "CopyNamed": 2.0, "CopyOntoHost": 0.0, "ExchangeText": 0.0,
}  # fmt: skip


class Verbs(Impact):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.lands_sought = False
        self.sought = 1  # how many cards the last search or look was for

    def simple(self, effect: Effect, ctx: Ctx) -> float:
        """`NO_RULE` for any other instruction."""
        actor = ctx.actor
        if isinstance(effect, e.Damage):
            return self._damage(effect, ctx)
        if isinstance(effect, e.Draw):
            ctx.result = self.number(effect.amount, ctx)
            return self.draw(actor, ctx.result)
        if isinstance(effect, e.GainLife):
            return self.lose_life(actor, -self.number(effect.amount, ctx))
        if isinstance(effect, (e.LoseLife, e.PayLife)):
            ctx.result = self.number(effect.amount, ctx)
            return self.lose_life(actor, ctx.result)
        if isinstance(effect, e.Create):
            each = self._token(effect, ctx) + 2.0 * len(effect.others)
            each += 1.2 * sum([self.number(count, ctx) for _, count in effect.counters])
            return self.side(actor) * self.number(effect.amount, ctx) * each
        if isinstance(effect, e.Fight):
            ones = self.table.find(effect.first, ctx) or []
            others = ones[1:] if effect.second is None else self.table.find(effect.second, ctx)
            if not ones or not others:
                return 0.0
            pairs = min(len(ones), len(others)) if effect.in_pairs else 1
            return sum([self._fight(ones[place], others[place]) for place in range(pairs)], 0.0)
        if isinstance(effect, e.Scry):
            return self.side(actor) * 0.4 * min(3, self.number(effect.amount, ctx))
        if isinstance(effect, e.Search):
            self.lands_sought = worth.land_colors(effect) != 0
            highs = [self.number(it.high, ctx) for it in effect.wanted if isinstance(it, s.Choice)]
            self.sought = min(3, sum(highs))
            return self.side(actor) * 0.4
        if isinstance(effect, e.AddMana):
            return self.side(actor) * self._added(effect, ctx)
        return self._rare(effect, ctx)

    def _fight(self, one: Obj, other: Obj) -> float:
        blow, answer = self.power(one), self.power(other)
        return self.damage(other, blow, one) + self.damage(one, answer, other)

    def _rare(self, effect: Effect, ctx: Ctx) -> float:
        side = self.side(ctx.actor)
        if isinstance(effect, e.Note):
            ctx.note(effect.name, self.signed(effect.amount, ctx))
            return 0.0
        if isinstance(effect, e.Mill):
            return self._mill(effect, ctx)
        if isinstance(effect, e.Dig):
            self.lands_sought = worth.land_colors(effect.until) != 0
            self.sought = min(3, self.number(effect.count, ctx))
            return 0.0
        if isinstance(effect, e.CopySpell):
            return side * 2.5 * self.number(effect.times, ctx)
        if isinstance(effect, e.EnterAsCopy):
            ref = effect.original
            found = self.table.find(ref.among if isinstance(ref, s.Choice) else ref, ctx)
            return side * max([-1.0] + [worth.copy_worth(it) for it in found or []])
        if isinstance(effect, e.Cast):
            return side * self._cast(effect.what, ctx)
        if isinstance(effect, e.SetLife):
            return self.lose_life(
                ctx.actor, self.table.life(ctx.actor) - self.number(effect.amount, ctx)
            )
        if isinstance(effect, e.ExchangeControl):
            pair = self.table.find(effect.pair, ctx) or []
            gap = self.side(pair[0].controller) - self.side(pair[-1].controller) if pair else 0.0
            sizes = [worth.permanent_worth(self.table, it) for it in pair]
            return gap * (sizes[-1] - sizes[0]) if pair else 0.0
        if isinstance(effect, e.Skip):
            return -side * self.number(effect.times, ctx) * (9.0 if effect.what == "turn" else 2.5)
        if isinstance(effect, e.EnterTapped):
            return side * (-0.8 if effect.tapped else 0.8)
        if isinstance(effect, e.EndGame):
            return side * (worth.DEATH if effect.win else -worth.DEATH)
        flat = _FLAT.get(type(effect).__name__)
        return NO_RULE if flat is None else side * flat

    def _mill(self, effect: e.Mill, ctx: Ctx) -> float:
        """It matters only as a library runs out."""
        top = effect.what.ref if isinstance(effect.what, s.Bind) else effect.what
        count = self.number(top.count, ctx) if isinstance(top, s.Top) else 1
        left = self.table.library_size(ctx.actor)
        self.sought, ctx.result = 1, count
        if count >= left > 0:
            return -self.side(ctx.actor) * 0.3 * worth.DEATH
        return 0.03 * count if left - count > 12 else -self.side(ctx.actor) * 0.4 * count

    def _cast(self, what: Ref, ctx: Ctx) -> float:
        cards = self.table.find(what.among if isinstance(what, s.Choice) else what, ctx)
        if cards is None:
            return 4.5
        return max([0.0] + [self.as_spell(it) for it in cards])

    def as_spell(self, card: Obj) -> float:
        """Roughly, of getting to cast a card."""
        now = card.now
        if now.types & PERMANENT and not now.types & LAND:
            return max(worth.traits_worth(now), 1.0 + now.mana_value)
        if worth.reading(now.abilities).counters:
            return 0.0
        return worth.CARD + 0.7 * now.mana_value

    def _damage(self, effect: e.Damage, ctx: Ctx) -> float:
        sources = self.table.find(effect.source, ctx)
        total = 0.0
        for source in (sources or [self.table.seen(ctx.source)])[:_MOST_DEALERS]:
            if effect.by_each:
                ctx.bind(s.DEALER.name, [source.id])
            total += self._hits(effect, source, ctx)
        return total

    def _hits(self, effect: e.Damage, source: Obj, ctx: Ctx) -> float:
        total = 0.0
        for hit in effect.hits:
            struck = self.table.find(hit.to, ctx) or []
            if hit.amount is None:
                left = max(self.divided, len(struck))
                for place, obj in enumerate(struck):
                    share = left - (len(struck) - place - 1)
                    if obj.is_type(CREATURE) and place < len(struck) - 1:
                        share = min(share, max(1, obj.now.toughness - obj.damage))
                    left -= share
                    total += self.damage(obj, share, source)
                continue
            amount = self.number(hit.amount, ctx)
            if isinstance(hit.amount, s.Stat) and hit.amount.stat == "power":
                amount += self.power(source) - source.now.power
            for obj in struck:
                total += self.damage(obj, amount, source)
        return total

    def _token(self, effect: e.Create, ctx: Ctx) -> float:
        token = effect.token
        if token is None:
            found = None if effect.original is None else self.table.find(effect.original, ctx)
            return worth.traits_worth(found[0].base) if found else 4.0
        if not token.types & CREATURE or token.power is None or token.toughness is None:
            return 1.5
        size = worth.body_worth(self.number(token.power, ctx), self.number(token.toughness, ctx), 0)
        return size + 0.6 * len(token.abilities)

    def _added(self, effect: e.AddMana, ctx: Ctx) -> float:
        """Mana is worth something if it brings a card within reach."""
        count = self.number(effect.amount, ctx) * (len(effect.bundles[0]) if effect.bundles else 1)
        if self.table.active == self.seat:
            for card in worth.wanted_cards(self.table):
                if self.mana < card.now.mana_value <= self.spare + count:
                    return 4.0
        return 0.1 * count

    def unseen(self, effect: Effect, ref: Ref, ctx: Ctx) -> float:
        """An instruction about cards that can't be seen, or have yet to be chosen."""
        side = self.side(ctx.actor)
        count = self.sought if isinstance(ref, s.Var) else 1
        if isinstance(ref, s.Choice):
            count = min(4, self.number(ref.high, ctx))
        top = ref.ref if isinstance(ref, s.Bind) else ref
        if isinstance(top, s.Rest):
            return 0.0
        if isinstance(top, s.Top):
            count = self.sought = min(4, self.number(top.count, ctx))
        if isinstance(effect, e.Discard):
            held = self.table.hand_size(ctx.actor)
            each = 1.5 if isinstance(ref, s.Var) and ctx.actor != ctx.controller else 0.85
            return (
                -side * each * worth.CARD * (held if isinstance(ref, s.All) else min(count, held))
            )
        if isinstance(effect, e.Move):
            if effect.zone == terms.BATTLEFIELD:
                few = worth.lands_of(self.table, ctx.actor) < 6
                return side * count * ((3.4 if few else 2.6) if self.lands_sought else 4.5)
            if effect.zone == terms.HAND:
                return side * count * (worth.CARD + 0.5)  # it is picked from several
            if effect.place == "top" and isinstance(ref, s.Var):
                return 2.8 * side  # the next draw is the card that was wanted
            if effect.zone == terms.GRAVEYARD and isinstance(ref, s.Var):
                return 0.5 * side
            is_held = isinstance(top, s.Choice) and isinstance(top.among, s.All)
            return -side * count * (0.8 * worth.CARD if is_held else 0.0)
        if isinstance(effect, e.Apply) and any(
            [isinstance(it, Permission) for it in effect.changes]
        ):
            return self.side(ctx.controller) * 2.6 * count
        return 0.0 if isinstance(effect, e.Sacrifice) else self.side(ctx.controller) * 1.0
