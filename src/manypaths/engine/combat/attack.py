"""Declaring attackers (508)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.combat import banding
from manypaths.engine.continuous import layers
from manypaths.engine.errors import EngineError, IllegalAction
from manypaths.engine.events import actions, replacement, triggers
from manypaths.engine.mana import payment
from manypaths.engine.mana.bill import Bill
from manypaths.engine.queries import filters, relations, rules
from manypaths.engine.stack import activating
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Ctx, Event, Obj
from manypaths.engine.verdict import QUICK, Verdict
from manypaths.model import changes, terms
from manypaths.model.base import Ref
from manypaths.model.types import (
    BATTLE,
    CREATURE,
    PLANESWALKER,
)

STAY_HOME: Final = Option("don't attack")
_ILLEGAL: Final = 1 << 20
_DECLARATION_RULES: Final = (
    changes.MUST_ATTACK, changes.GOADED, changes.ATTACKS_WITH_ANY, changes.ATTACK_TOLL,
    changes.CANT_ATTACK_ALONE, changes.ATTACKS_ONLY_ALONE, changes.MAX_ATTACKERS,
)  # fmt: skip


def defenders(g: State) -> list[Obj]:
    """Every opponent, their planeswalkers and the battles they protect (506.3, 802.2)."""
    found: list[Obj] = [player for player in g.apnap() if player.id != g.active]
    for obj in g.battlefield:
        if obj.is_type(PLANESWALKER | BATTLE) and relations.defender_of(obj) != g.active:
            found.append(obj)
    return found


def can_attack(g: State, obj: Obj, defender: Obj, v: Verdict) -> bool:
    if not g.is_permanent(obj) or not obj.is_type(CREATURE) or obj.controller != g.active:
        v.stop("508.1a 506.3", "{0} is not a creature that the active player controls", obj)
        return False
    if obj.tapped and v.stop("508.1a", "{0} is tapped", obj):
        return False
    if activating.is_summoning_sick(obj):
        reason = "{0} has not been under its controller's control since their turn began"
        if v.stop("302.6 508.1a", reason, obj):
            return False
    if obj.has(terms.DEFENDER) and not rules.applies(g, changes.IGNORES_DEFENDER, obj):
        if v.stop("702.3b 508.1c", "{0} has defender", obj):
            return False
    entry = rules.between(g, changes.CANT_ATTACK, obj, defender)
    if entry is not None:
        v.stop("508.1c", "{1} keeps {0} from attacking", obj, g.objects[entry.ctx.source])
        return False
    return v.clear()


def _broken(g: State, obj: Obj, defender: Obj | None, anyone_attacks: bool) -> int:
    """How many requirements a creature breaks by attacking something, or nothing (508.1d)."""
    if not g.index.rules:
        return 0
    entries = rules.about(g, changes.MUST_ATTACK, obj)
    count = len([it for it in entries if defender is None or not rules.concerns(g, it, defender)])
    for seat in {entry.ctx.controller for entry in rules.about(g, changes.GOADED, obj)}:  # 701.15b
        count += (
            2 if defender is None else int(defender.zone != terms.PLAYERS or defender.id == seat)
        )
    if defender is None and anyone_attacks:
        count += len(rules.about(g, changes.ATTACKS_WITH_ANY, obj))
    return count


def _toll(g: State, obj: Obj, defender: Obj) -> int:
    return rules.total_for(g, changes.ATTACK_TOLL, obj, defender) if g.index.rules else 0


class _Attacks:
    """The possible declarations. One is a list with, for each creature, what it attacks or None."""

    def __init__(self, g: State) -> None:
        self.g = g
        self.possible = defenders(g)
        self.creatures = [
            it for it in g.battlefield if it.controller == g.active and it.is_type(CREATURE)
        ]
        self.legal = [
            [it for it in self.possible if can_attack(g, obj, it, QUICK)] for obj in self.creatures
        ]
        self.ruled = len(g.index.rules) > 0 and any(
            kind in g.index.rules for kind in _DECLARATION_RULES
        )
        self.most = len(self.creatures)
        for entry in rules.about(g, changes.MAX_ATTACKERS, g.players[g.active]):
            self.most = min(self.most, rules.amount_of(g, entry, g.players[g.active]))

    def _may_be_one_of(self, obj: Obj, count: int) -> bool:
        kind = changes.CANT_ATTACK_ALONE if count == 1 else changes.ATTACKS_ONLY_ALONE
        return count <= self.most and not rules.applies(self.g, kind, obj)

    def fewest_broken(self, made: list[Obj | None]) -> int:
        """The best that can be done from here on, at no more cost; `_ILLEGAL` if nothing."""
        g = self.g
        going = [self.creatures[at] for at, it in enumerate(made) if it is not None]
        rest = range(len(made), len(self.creatures))
        so_far = sum([_broken(g, self.creatures[at], it, True) for at, it in enumerate(made)])
        staying = so_far + sum([_broken(g, self.creatures[at], None, True) for at in rest])
        best = _ILLEGAL if going else sum([_broken(g, it, None, False) for it in self.creatures])
        for count in (1, 2):
            if all(self._may_be_one_of(obj, max(count, len(going))) for obj in going):
                gains = sorted([self._gain(at, count) for at in rest])
                fewest, room = (
                    max(0, count - len(going)),
                    (1 if count == 1 else self.most) - len(going),
                )
                taken = [it for at, it in enumerate(gains[: max(0, room)]) if at < fewest or it < 0]
                if room >= 0 and len(taken) >= fewest:
                    best = min(best, staying + sum(taken))
        return best

    def _gain(self, place: int, count: int) -> int:
        """How the number broken changes if a creature attacks, as one of so many."""
        g, obj = self.g, self.creatures[place]
        free = [_broken(g, obj, it, True) for it in self.legal[place] if not _toll(g, obj, it)]
        if not free or not self._may_be_one_of(obj, count):
            return 2 * _ILLEGAL
        return min(free) - _broken(g, obj, None, True)

    def choices(self, made: list[Obj | None]) -> list[Obj | None]:
        choices: list[Obj | None] = [None, *self.legal[len(made)]]
        if not self.ruled or len(choices) == 1:
            return choices
        allowed = self.fewest_broken([])
        return [it for it in choices if self._can_go_on([*made, it], allowed)]

    def _can_go_on(self, made: list[Obj | None], allowed: int) -> bool:
        """A creature that is still to be declared can't both pay for these and have to attack."""
        if self.fewest_broken(made) > allowed or not self.can_pay(made, QUICK):
            return False
        g, bill, rest = self.g, self.bill(made), self.creatures[len(made) :]
        bill.untappable = bill.untappable + [it.id for it in rest]
        if not rest or payment.can_pay(payment.Supply(g, g.active), bill):
            return True
        home: list[Obj | None] = [None] * len(rest)
        if self.fewest_broken(made + home) <= allowed or self._can_go_on([*made, None], allowed):
            return True
        obj = rest[0]
        free = [it for it in self.legal[len(made)] if not _toll(g, obj, it)]
        broken = [_broken(g, obj, it, True) for it in free]
        return len(free) > 0 and self._can_go_on([*made, free[broken.index(min(broken))]], allowed)

    def bill(self, made: list[Obj | None]) -> Bill:
        bill = Bill(self.g.active)
        for place, defender in enumerate(made):
            if defender is not None:
                obj = self.creatures[place]
                bill.generic += _toll(self.g, obj, defender)
                if not obj.has(terms.VIGILANCE):
                    bill.untappable = [*bill.untappable, obj.id]
        return bill

    def can_pay(self, made: list[Obj | None], v: Verdict) -> bool:
        g = self.g
        if payment.can_pay(payment.Supply(g, g.active), self.bill(made)):
            return True
        v.stop("508.1h 508.1j", "{0} can't pay for those attacks", g.players[g.active])
        return False

    def checked(self, declared: list[tuple[int, int]]) -> list[Obj | None]:
        g, verdict, chosen = self.g, Verdict(), dict(declared)
        for attacker, defender in declared:
            can_attack(g, g.objects[attacker], g.objects[defender], verdict)
            if g.objects[defender] not in self.possible:
                verdict.stop("508.1b 506.3", "{0} can't be attacked", g.objects[defender])
            if not self._may_be_one_of(g.objects[attacker], len(declared)):
                verdict.stop(
                    "508.1c", "{0} can't attack in a group of that size", g.objects[attacker]
                )
        if len(chosen) < len(declared):
            verdict.add("508.1b", "a creature attacks only one player or planeswalker")
        made = [g.objects[chosen[it.id]] if it.id in chosen else None for it in self.creatures]
        if verdict.clear() and self.fewest_broken(made) > self.fewest_broken([]):
            verdict.add("508.1d", "the attacks must obey as many requirements as possible")
        if not verdict.clear() or not self.can_pay(made, verdict):
            raise IllegalAction(verdict)
        return made


async def _as_told(g: State, attacks: _Attacks) -> list[Obj | None]:
    """Another player says which creatures attack; what they attack is settled afterwards."""
    seat = g.index.rules[changes.ATTACKS_AS_TOLD][-1].ctx.controller
    made: list[Obj | None] = []
    for obj in attacks.creatures if not g.players[seat].lost else []:
        choices = attacks.choices(made)
        goes = choices[0] is not None
        if not goes and len(choices) > 1:
            goes = await asking.confirm(g, asking.yes_no(seat, "may", "have it attack?", obj, True))
        made.append(choices[-1] if goes else None)
    return made


def _obeying(g: State, obj: Obj, choices: list[Obj | None], goes: bool) -> list[Obj | None]:
    """Nobody can be made to pay for an attack."""
    is_free = any(it is not None and not _toll(g, obj, it) for it in choices)
    kept = [it for it in choices if (not (goes and is_free) if it is None else goes)]
    return kept or choices


async def _ask(g: State, attacks: _Attacks) -> list[Obj | None]:
    made: list[Obj | None] = []
    told = (
        await _as_told(g, attacks)
        if g.index.rules and changes.ATTACKS_AS_TOLD in g.index.rules
        else []
    )
    for obj in attacks.creatures:
        choices = attacks.choices(made)
        if told:
            choices = _obeying(g, obj, choices, told[len(made)] is not None)
        place = 0
        if len(choices) > 1:
            items = [
                STAY_HOME if it is None else Option("attack", it.id, name=it.name())
                for it in choices
            ]
            place = await asking.ask_one(g, Question(g.active, "attack", "attack?", items, obj))
        made.append(choices[place])
    return made


def _may_be_ready(g: State, obj: Obj) -> bool:
    if obj.controller != g.active or obj.tapped or not obj.is_type(CREATURE):
        return False
    return not activating.is_summoning_sick(obj)


async def declare(g: State) -> None:
    director = g.director
    declared = None if director is None else director.attackers()
    if declared is None and not any(_may_be_ready(g, obj) for obj in g.battlefield):
        return
    attacks = _Attacks(g)
    made = await _ask(g, attacks) if declared is None else attacks.checked(declared)
    events: list[Event] = []
    tapping: list[Obj] = []
    for place, defender in enumerate(made):
        if defender is not None:
            obj = attacks.creatures[place]
            obj.attacking = defender.id
            if g.needs.recalls_attacks:
                recall_attack(g, obj)
            vigilant = obj.has(terms.VIGILANCE)
            g.note("508.1 702.20b" if vigilant else "508.1", "{0} attacks {1}", obj, defender)
            if not vigilant:
                tapping.append(obj)  # 508.1f
            events.append(Event(terms.ATTACK, obj, g.active))
            events[-1].other = defender
    if not events:
        return
    g.attacked = True
    may_band = g.index.keywords & terms.BANDING != 0
    if may_band or g.index.replaced & terms.ATTACK:
        layers.touch(g)  # players are about to look
    if may_band:
        await banding.declare(g)
    actions.tap(g, tapping)
    for event in events if g.index.replaced & terms.ATTACK else []:
        await replacement.replace(g, event)  # 508.1g
    if attacks.ruled:
        await _pay(g, attacks.bill(made))
    triggers.emit(g, events)
    layers.touch(g)


async def _pay(g: State, bill: Bill) -> None:
    if bill.generic > 0:
        plan = payment.make_plan(payment.Supply(g, bill.seat), bill, 0, None)
        if plan is None:
            raise EngineError("the cost of attacking could not be paid")
        g.note("508.1j", "The attacks cost {0}", bill.generic)
        await payment.pay(g, bill, plan)


async def enter_attacking(
    g: State, arrived: list[Obj], against: Ref | None, ctx: Ctx, chooser: int = NOBODY
) -> None:
    """508.4; or with a `chooser`, 508.7."""
    among = defenders(g)
    if against is not None:
        among = [it for it in filters.find(g, against, ctx) if it in among]
    if g.step not in terms.COMBAT_STEPS or not among:
        return
    seat, rule = (g.active, "508.4") if chooser == NOBODY else (chooser, "508.7")
    for obj in arrived:
        if g.is_permanent(obj) and obj.is_type(CREATURE) and obj.controller == g.active:
            question = asking.objects(seat, "choose what it attacks", obj, among)
            chosen = await asking.ask_objects(g, question)
            obj.attacking = chosen[0].id
            g.attacked = True
            g.note(rule, "{0} is attacking {1}", obj, chosen[0])
    layers.touch(g)


def recall_attack(g: State, attacker: Obj) -> None:
    player = g.players[g.active]
    player.mark(f"attacked {attacker.attacking} in turn {player.turns}", 1)
    for obj in (attacker, player):
        obj.mark(f"attacked {attacker.attacking} in combat {player.marks.get('combats', 0)}", 1)
