"""What doing one thing to one object or player is worth to a seat."""

from __future__ import annotations

from typing import Final

from manypaths.bots import tactics, worth
from manypaths.bots.fights import Tweak
from manypaths.bots.table import UNKNOWN, Table
from manypaths.engine.state.objects import NOBODY, Ctx, Obj
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Keyword, Permission, Triggered
from manypaths.model.base import Ability, Amount, Change, Condition, Effect
from manypaths.model.restrictions import Forbid
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import BATTLE, CREATURE, LAND, PLANESWALKER

_GUESS: Final = 2  # for a number that can't be known yet
_ATTACK: Final = 0.45  # for each point of power that gets to attack
_HUGE: Final = 10_000
_BEFORE_BLOCKS: Final = terms.FLYING | terms.MENACE | terms.HASTE | terms.REACH
_COUNTERS: Final = {
    "+1/+1": worth.POWER + worth.TOUGHNESS, "loyalty": worth.LOYALTY, "stun": -1.5, "poison": -1.5,
    "shield": 1.5, "finality": -0.3, "time": -0.3, "age": -0.3, "energy": 0.5,
}  # fmt: skip
_DESIGNATIONS: Final = {"level": 3.0, "suspected": 0.0, "prepared": 2.5, "saddled": 1.6}


class Impact:
    """It remembers what earlier instructions did, so that nothing is killed twice."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.seat = table.seat
        self.moved: dict[int, str] = {}
        self.hurt: dict[int, int] = {}
        self.tweaks: dict[int, Tweak] = {}
        self.is_brief = False  # some of it matters only to this turn's combat or stack
        self.can_wait = False  # it could be done after blocks, so boosts count for nothing yet
        self.mana = 0
        self.spare = 0  # the mana left once it is paid for
        self.divided = 0  # the amount that it divides among its targets
        self.spent = NOBODY  # the card that is being cast
        self.paid: list[str] | None = None  # its optional and alternative costs, by keyword

    def reset(self) -> None:
        self.moved, self.hurt, self.tweaks = {}, {}, {}
        self.is_brief = False

    def side(self, seat: int) -> float:
        """How much a player's good counts for this seat."""
        return 1.0 if seat == self.seat else -1.0 if self.table.seats == 2 else -0.8

    def number(self, amount: Amount, ctx: Ctx) -> int:
        return max(0, self.signed(amount, ctx))

    def signed(self, amount: Amount, ctx: Ctx) -> int:
        if isinstance(amount, s.Depending) and self.paid:
            holds = self.odds(amount.condition, ctx) > 0.5
            return self.signed(amount.then if holds else amount.otherwise, ctx)
        found = self.table.amount(amount, ctx)
        return _GUESS if found == UNKNOWN else max(-_HUGE, min(_HUGE, found))

    def odds(self, condition: Condition | None, ctx: Ctx) -> float:
        """A spell that is only imagined has had the costs in `paid` paid."""
        paid = self.paid
        if paid is not None and ctx.source == self.spent:
            if isinstance(condition, s.Unless):
                return 1.0 - self.odds(condition.condition, ctx)
            if isinstance(condition, s.Compare) and isinstance(condition.left, s.TimesPaid):
                if condition.op == ">=" and condition.left.of is None:
                    return float(condition.left.keyword in paid)
        return self.table.odds(condition, ctx)

    def tweak(self, obj: Obj) -> Tweak:
        found = self.tweaks.get(obj.id)
        if found is None:
            found = self.tweaks[obj.id] = Tweak()
        return found

    def power(self, obj: Obj) -> int:
        tweak = self.tweaks.get(obj.id)
        return obj.now.power + (0 if tweak is None else tweak.power)

    def _toughness(self, obj: Obj) -> int:
        tweak = self.tweaks.get(obj.id)
        return obj.now.toughness - obj.damage + (0 if tweak is None else tweak.toughness)

    def _has(self, obj: Obj, keywords: int) -> bool:
        tweak = self.tweaks.get(obj.id)
        return obj.has(keywords) or (tweak is not None and tweak.keywords & keywords != 0)

    def _has_dodged(self, obj: Obj, foe: int) -> bool:
        """Whether what is being weighed has put this seat's permanent out of a player's reach."""
        if foe == self.seat or obj.controller != self.seat:
            return False
        tweak = self.tweaks.get(obj.id)
        return tweak is not None and tweak.keywords & (terms.HEXPROOF | terms.SHROUD) != 0

    def lose_life(self, seat: int, amount: int) -> float:
        before = self.table.life(seat) - self.hurt.get(seat, 0)
        self.hurt[seat] = self.hurt.get(seat, 0) + amount
        if before <= 0:
            return 0.0
        after = max(0, before - amount)
        loss = worth.life_worth(before) - worth.life_worth(after)
        if seat != self.seat and 0 < after <= 12 and amount > 0:
            if worth.burn_in_hand(self.table, self.spare, self.spent) >= after:
                loss += 0.5 * worth.DEATH
        return -self.side(seat) * loss * (1.5 if seat == self.seat and not after else 1.0)

    def draw(self, seat: int, count: int) -> float:
        left = self.table.library_size(seat) - count
        if left < 0:
            return -self.side(seat) * worth.DEATH
        room = max(1, 9 - self.table.hand_size(seat))
        value = worth.CARD * (min(count, room) + 0.2 * max(0, count - room))
        return self.side(seat) * (value if left > 4 else -0.5 * count)

    def damage(self, obj: Obj, amount: int, source: Obj) -> float:
        if amount <= 0 or self.table.is_protected(obj, source):
            return 0.0
        if self._has_dodged(obj, source.controller):
            return 0.0
        if obj.zone == terms.PLAYERS:
            return self.lose_life(obj.id, amount)
        if obj.is_type(PLANESWALKER):
            if amount >= obj.count("loyalty"):
                return self.move(obj, terms.GRAVEYARD, "", NOBODY)
            return -self.side(obj.controller) * worth.LOYALTY * amount
        if obj.is_type(BATTLE) and not obj.is_type(CREATURE):  # its controller wants it beaten
            return self.side(obj.controller) * (5.0 if amount >= obj.count("defense") else 0.5)
        if not self._has(obj, terms.INDESTRUCTIBLE):
            if amount >= self._toughness(obj) or source.has(terms.DEATHTOUCH):
                return self.move(obj, terms.GRAVEYARD, "", NOBODY)
            self.tweak(obj).toughness -= amount
        return -self.side(obj.controller) * 0.02 * amount

    def _worth_in(self, obj: Obj, zone: str, place: str) -> float:
        """Of an object where it is, or where it would be, to whoever has it there."""
        if zone == terms.BATTLEFIELD:
            if obj.zone == terms.BATTLEFIELD and obj.id not in self.moved:
                is_spare = bool(obj.now.abilities.mana) and worth.is_spare(self.table, obj)
                return worth.permanent_worth(self.table, obj) * (0.35 if is_spare else 1.0)
            entering = 1.5 * len(worth.reading(obj.base.abilities).on_entering)
            return 0.0 if obj.token else worth.traits_worth(obj.base) + entering
        if obj.token:
            return 0.0
        if zone == terms.HAND or (zone == terms.LIBRARY and place == "top"):
            if obj.zone == terms.BATTLEFIELD:
                held = 0.55 * worth.traits_worth(obj.base)
            else:
                held = worth.card_worth(self.table, obj)
            return held if zone == terms.HAND else held - 0.9 * worth.CARD
        if zone != terms.GRAVEYARD:
            return 0.0
        return 1.6 if worth.reading(obj.base.abilities).from_graveyard else 0.2

    def move(self, obj: Obj, zone: str, place: str, controller: int) -> float:
        origin = self.moved.get(obj.id, obj.zone)
        if obj.zone == terms.PLAYERS or (origin == zone and zone != terms.LIBRARY):
            return 0.0
        before = self.side(obj.controller) * self._worth_in(obj, origin, "")
        self.moved[obj.id] = zone
        if obj.zone == terms.BATTLEFIELD and obj.is_type(CREATURE):
            self.tweak(obj).gone = True
            if zone == terms.BATTLEFIELD:  # it is back, out of reach of what was aimed at it
                self.is_brief = True
                self.tweaks[obj.id] = back = Tweak()
                back.keywords, back.cant_attack, back.harmless = terms.HEXPROOF, True, True
        keeper = controller if zone == terms.BATTLEFIELD and controller != NOBODY else obj.owner
        return self.side(keeper) * self._worth_in(obj, zone, place) - before

    def verb(self, effect: Effect, obj: Obj, ctx: Ctx) -> float:
        """An instruction, as far as it concerns one of its objects."""
        side = self.side(obj.controller)
        if self._has_dodged(obj, ctx.controller):
            return 0.0
        if isinstance(effect, e.Apply):
            brief = effect.duration.kind in (c.END_OF_TURN, c.END_OF_COMBAT)
            if brief and obj.zone == terms.BATTLEFIELD:
                return sum([self._change_briefly(it, obj, ctx) for it in effect.changes], 0.0)
            lasting = effect.duration.kind in (c.FOREVER, c.WHILE)
            return (1.0 if lasting else 0.35) * self.change(effect.changes, obj, ctx)
        if isinstance(effect, e.Move):
            keepers = None if effect.controller is None else self.table.find(effect.controller, ctx)
            value = self.move(obj, effect.zone, effect.place, keepers[0].id if keepers else NOBODY)
            return value + (self.side(obj.owner) * 5.0 if effect.transformed else 0.0)
        if isinstance(effect, e.Destroy) and self._has(obj, terms.INDESTRUCTIBLE):
            return 0.0
        if isinstance(effect, e.Discard) and obj.owner == self.seat and self.spare > 0:
            if worth.reading(obj.now.abilities).outlives_discard:
                return 0.5
        if isinstance(effect, (e.Destroy, e.Sacrifice, e.Discard)):
            return self.move(obj, terms.GRAVEYARD, "", NOBODY)
        if isinstance(effect, e.PutCounters):
            count = 1 if effect.amount is None else self.number(effect.amount, ctx)
            return self._counters(obj, effect.kind, count)
        if isinstance(effect, e.RemoveCounters):
            return -side * self._removed(effect, obj, ctx)
        if isinstance(effect, e.DoubleCounters):
            return side * sum([counter_worth(kind) * n for kind, n in obj.counters.items()], 0.0)
        if isinstance(effect, e.Attach):
            return self._attach(effect, obj, ctx)
        if isinstance(effect, e.PhaseOut):
            self.is_brief = True
            self.tweak(obj).keywords |= terms.HEXPROOF | terms.INDESTRUCTIBLE
            self.tweak(obj).harmless = self.tweak(obj).tapped = True
            return 0.0
        if isinstance(effect, (e.Tap, e.Untap)):
            return side * self._turned(obj, isinstance(effect, e.Tap), ctx)
        return side * self._altered(effect, obj, ctx)

    def _turned(self, obj: Obj, tapping: bool, ctx: Ctx) -> float:
        if obj.tapped == tapping:
            return 0.0
        value = (-0.02 if tapping else 0.02) * worth.traits_worth(obj.now)
        if obj.is_type(CREATURE):
            self.is_brief = True
            tweak = self.tweak(obj)
            tweak.tapped, tweak.untapped = tapping, not tapping
            if tapping and ctx.actor == obj.controller and self._could_attack(obj):
                value -= _ATTACK * obj.now.power
        return value

    def _could_attack(self, obj: Obj) -> bool:
        table = self.table
        in_time = table.active == obj.controller and table.step == terms.MAIN1
        return in_time and tactics.can_attack(table, obj, None)

    def _altered(self, effect: Effect, obj: Obj, ctx: Ctx) -> float:
        """The rarer verbs, to the object's controller."""
        if isinstance(effect, e.Designate):
            value = self.number(effect.value, ctx)
            if self.table.designation(obj.id, effect.name) == value:
                return 0.0
            if effect.for_this_turn and not self._could_attack(obj):
                return 0.0
            return _DESIGNATIONS.get(effect.name, 1.5) * (1.0 if value else -1.0)
        if isinstance(effect, e.BecomeCopy):
            originals = self.table.find(effect.original, ctx)
            if not originals:
                return 0.0
            gain = worth.traits_worth(originals[0].base) - worth.traits_worth(obj.base)
            return gain * (1.0 if effect.duration.kind == c.FOREVER else 0.2)
        if isinstance(effect, e.RemoveFromCombat):
            self.is_brief = True
            self.tweak(obj).harmless = True
            self.tweak(obj).keywords |= terms.INDESTRUCTIBLE
            return 0.0
        other = self.table.face(obj, 0 if isinstance(effect, e.TurnFaceUp) else 1 - obj.face)
        gain = worth.traits_worth(other) - worth.traits_worth(obj.base)
        return gain if isinstance(effect, e.TurnFaceUp) else -1.0 if obj.face else max(2.0, gain)

    def _removed(self, effect: e.RemoveCounters, obj: Obj, ctx: Ctx) -> float:
        left = 1000 if effect.amount is None else self.number(effect.amount, ctx)
        total = 0.0
        for kind, count in obj.counters.items():
            if kind == effect.kind or not effect.kind:
                total += min(left, count) * counter_worth(kind)
                left -= min(left, count)
        return total

    def _counters(self, obj: Obj, kind: str, count: int) -> float:
        if kind == "-1/-1" and obj.is_type(CREATURE) and count >= self._toughness(obj):
            return self.move(obj, terms.GRAVEYARD, "", NOBODY)
        value = count * counter_worth(kind)
        if kind not in _COUNTERS and obj.count(kind) > 12:  # more would be for nothing
            return 0.0
        if kind == "+1/+1" and obj.zone == terms.BATTLEFIELD:
            self.tweak(obj).power += count
            self.tweak(obj).toughness += count
            value *= self._fitness(obj)
        return self.side(obj.controller) * value

    def _fitness(self, obj: Obj) -> float:
        """How much good more power does a creature."""
        if obj.has(terms.DEFENDER) or self.table.cannot(terms.ATTACK, obj):
            return 0.4
        keywords = obj.now.abilities.keywords
        return 1.0 + 0.5 * (worth.keyword_worth(keywords, 1) - worth.keyword_worth(keywords, 0))

    def _attach(self, effect: e.Attach, host: Obj, ctx: Ctx) -> float:
        total = 0.0
        for obj in self.table.find(effect.what, ctx) or []:
            gain = self.on_host(obj, host, ctx)
            if obj.attached_to == NOBODY:
                total += gain
            elif obj.attached_to != host.id:  # only ever to a better host, so never back again
                old = self.table.seen(obj.attached_to)
                better = worth.permanent_worth(self.table, host)
                total += 0.6 if better > worth.permanent_worth(self.table, old) else 0.0
        return total

    def on_host(self, attachment: Obj, host: Obj, ctx: Ctx) -> float:
        """Of an Aura's or an Equipment's being attached."""
        statics = worth.reading(attachment.now.abilities).on_host
        size = self.side(host.controller) * 0.02 * worth.traits_worth(host.now)
        if not statics:
            mine = host.zone != terms.PLAYERS or not attachment.now.has_subtype("Curse")
            return (1.0 if mine else -1.0) * (self.side(host.controller) * 1.5 + size)
        total = 0.0
        for static in statics:
            share = 1.0 if static.condition is None else 0.6
            total += share * self.change(static.changes, host, ctx)
        return total + (size if total * size > 0.0 else 0.0)

    def change(self, changes: tuple[Change, ...], obj: Obj, ctx: Ctx) -> float:
        """Of some changes that last."""
        side = self.side(obj.controller)
        whole = worth.permanent_worth(self.table, obj) if obj.zone == terms.BATTLEFIELD else 4.0
        now = obj.now
        total = 0.0
        for change in changes:
            if isinstance(change, c.ModifyPT):
                power, toughness = (
                    self.signed(change.power, ctx),
                    self.signed(change.toughness, ctx),
                )
                if toughness < 0 and -toughness >= self._toughness(obj):
                    return self.move(obj, terms.GRAVEYARD, "", NOBODY)
                power = max(power, -max(0, now.power))
                total += worth.POWER * power * self._fitness(obj) + worth.TOUGHNESS * toughness
            elif isinstance(change, c.Grant):
                for ability in change.abilities:
                    if isinstance(ability, Keyword) and ability.bit:
                        fresh = ability.bit & ~now.abilities.keywords
                        total += worth.keyword_worth(fresh, now.power)
                    else:
                        total += 1.0
            elif isinstance(change, c.GiveControl):
                return (self.side(ctx.controller) - side) * whole
            elif isinstance(change, c.RuleChange):
                value = worth.rule_worth(change)
                if isinstance(change, Permission) and change.for_owner:
                    return self.side(obj.owner) * (0.0 if obj.token else 0.45 * whole)
                if isinstance(change, c.Rule) and change.kind in (
                    RuleKind.MAY_PLAY,
                    RuleKind.MAY_CAST,
                    RuleKind.MAY_PLAY_LAND,
                ):
                    return self.side(ctx.controller) * 2.0 * worth.CARD
                total += value * whole / 5.0 if value < 0.0 else value
            elif isinstance(change, c.SetPT) and change.power and change.toughness:
                power, toughness = (
                    self.number(change.power, ctx),
                    self.number(change.toughness, ctx),
                )
                total += worth.body_worth(power, toughness, 0)
                total -= (
                    worth.body_worth(now.power, now.toughness, 0) if now.types & CREATURE else 0
                )
            elif isinstance(change, c.Remove):
                total -= worth.reading(now.abilities).worth
                total -= worth.keyword_worth(now.abilities.keywords, now.power)
        return side * max(total, -whole)

    def _change_briefly(self, change: Change, obj: Obj, ctx: Ctx) -> float:
        """It counts through the fights that it changes; what is returned only breaks ties."""
        tweak = self.tweak(obj)
        hint = (
            0.01 * self.change((change,), obj, ctx) if not isinstance(change, c.ModifyPT) else 0.0
        )
        if isinstance(change, c.ModifyPT):
            power, toughness = self.signed(change.power, ctx), self.signed(change.toughness, ctx)
            if toughness < 0 and -toughness >= self._toughness(obj):
                return self.move(obj, terms.GRAVEYARD, "", NOBODY)
            hint = 0.01 * self.side(obj.controller) * (power + toughness)
            if not self.can_wait:
                tweak.power += power
                tweak.toughness += toughness
        elif isinstance(change, c.Grant):
            for ability in change.abilities:
                if isinstance(ability, Keyword):
                    tweak.keywords |= ability.bit & _BEFORE_BLOCKS if self.can_wait else ability.bit
                elif not self.can_wait and _brings_back(ability):
                    tweak.keywords |= terms.INDESTRUCTIBLE
        elif isinstance(change, c.GiveControl):
            tweak.controller = ctx.controller if ctx.controller != obj.controller else NOBODY
        elif isinstance(change, Forbid) and change.limit is None and change.toll is None:
            kind, is_subject = change.event.kind, change.role == "subject"
            tweak.cant_block |= kind == terms.BLOCK and is_subject
            tweak.cant_attack |= kind == terms.ATTACK and is_subject
            tweak.unblockable |= kind == terms.BLOCK and change.role == "other"
        elif isinstance(change, c.Rule):
            if change.kind == RuleKind.PROTECTION and not self.can_wait:
                tweak.keywords |= terms.HEXPROOF | terms.INDESTRUCTIBLE
        elif isinstance(change, c.SetPT) and change.power and change.toughness:
            if not obj.is_type(CREATURE):
                return self._animate(obj, self.number(change.power, ctx))
            if not self.can_wait:
                tweak.power += self.number(change.power, ctx) - obj.base.power
                tweak.toughness += self.number(change.toughness, ctx) - obj.base.toughness
        elif isinstance(change, c.Retype) and change.types & CREATURE and not obj.is_type(LAND):
            if not obj.is_type(CREATURE):
                return self._animate(obj, obj.base.power)
        self.is_brief = True
        return hint

    def _animate(self, obj: Obj, power: int) -> float:
        """Of a permanent's becoming a creature in time to attack."""
        table = self.table
        if table.active != obj.controller or table.step != terms.MAIN1 or obj.tapped or obj.sick:
            return 0.0
        for seat in table.opponents():
            if any([not it.tapped and it.now.power >= power for it in table.creatures(seat)]):
                return 0.0
        self.is_brief = True
        return self.side(obj.controller) * (_ATTACK * power + 0.3)


def _brings_back(ability: Ability) -> bool:
    if not isinstance(ability, Triggered) or not ability.events:
        return False
    moves = [it.zone for it in tree.walk(ability.script) if isinstance(it, e.Move)]
    return ability.events[0].kind == terms.LEAVE and terms.BATTLEFIELD in moves


def counter_worth(kind: str) -> float:
    return _COUNTERS.get(kind, -1.5 if kind.startswith("-") else 0.6)
