"""The order in which the parts of a cost are paid (601.2h).

The player is asked only if two orders, tried on copies of the game, come out differently.
"""

from __future__ import annotations

from itertools import permutations
from typing import Final

from mypy_extensions import mypyc_attr

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Director, Option, Question
from manypaths.engine.effects import running
from manypaths.engine.events import tapping, triggers
from manypaths.engine.queries import likeness, references
from manypaths.engine.stack import costs
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, Ctx, Obj, ids_of
from manypaths.engine.verdict import Verdict
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.base import Effect
from manypaths.model.selectors import THIS, Among, Choice, Pattern, This, Top

RULE: Final = "601.2h"
_MOST_PERMUTED: Final = 5  # with more parts, each is tried only as the first and as the last
_RIDES: Final[dict[str, terms.Deed]] = {"crewing power": "crews", "saddling power": "saddles"}
_NEVER_IN_PAYING: Final = terms.STEP | terms.ATTACK | terms.BLOCK | terms.CAST
_IN_PLAY: Final[tuple[terms.Zone, ...]] = (terms.BATTLEFIELD, terms.STACK)
TAP_SYMBOL: Final = e.Tap(THIS)
UNTAP_SYMBOL: Final = e.Untap(THIS)


@mypyc_attr(acyclic=True)
class Part:
    """One action of a cost, with the objects that have been chosen for it."""

    def __init__(self, action: Effect, chosen: list[int]) -> None:
        self.action = action
        self.chosen = chosen
        self.fellows: list[Part] = []  # the actions that are one event with it

    def own_objects(self, ctx: Ctx) -> list[int]:
        return [ctx.source] if isinstance(costs.object_of(self.action), This) else self.chosen

    def objects(self, ctx: Ctx) -> list[int]:
        found = self.own_objects(ctx)
        for fellow in self.fellows:
            found = found + fellow.own_objects(ctx)
        return found

    def is_done_to_source(self) -> bool:
        if any(fellow.is_done_to_source() for fellow in self.fellows):
            return True
        is_symbol = self.action is TAP_SYMBOL or self.action is UNTAP_SYMBOL
        return not is_symbol and isinstance(costs.object_of(self.action), This)

    def comes_last(self) -> bool:
        """Whether it involves chance, or takes cards from a library."""
        ref = costs.object_of(self.action)
        return isinstance(ref, Top) or (isinstance(ref, Choice) and ref.at_random)

    async def pay(self, g: State, ctx: Ctx) -> None:
        source = g.objects[ctx.source]
        if self.action is TAP_SYMBOL:
            tapping.tap(g, [source], "107.5")
            return
        if self.action is UNTAP_SYMBOL:
            await tapping.untap(g, [source], "107.6")
            return
        self._name_chosen(g, source, ctx)
        action = self.action
        if self.fellows:
            action = e.Together((action, *[fellow.action for fellow in self.fellows]))
        for fellow in self.fellows:
            fellow._name_chosen(g, source, ctx)
        ctx.paying = True
        await running.run(g, action, ctx)
        ctx.paying = False

    def _name_chosen(self, g: State, source: Obj, ctx: Ctx) -> None:
        ref = costs.object_of(self.action)
        if isinstance(ref, Choice):
            ctx.bind(ref.name, self.chosen)
            if ref.quota is not None and ref.quota.stat in _RIDES:
                for number in self.chosen:  # 702.122b, 702.171c
                    triggers.deed(g, _RIDES[ref.quota.stat], g.objects[number], 0, source)


async def arranged(g: State, parts: list[Part], ctx: Ctx, may_ask: bool) -> list[Part]:
    free = [part for part in parts if not part.comes_last()]
    last = [part for part in parts if part.comes_last()]
    if may_ask and any(_could_matter(g, part, free, ctx) for part in free):
        question = _PartOrder(g, free, ctx)
        if len(question.orders) > 1:
            picks = await asking.ask(g, question)
            free = [free[place] for place in picks]
    return free + last


def _could_matter(g: State, part: Part, parts: list[Part], ctx: Ctx) -> bool:
    """Whether a part changes something whose abilities might notice or affect another part."""
    own = part.objects(ctx)
    if not any(other.objects(ctx) != own for other in parts):
        return False
    if costs.removes_object(part.action) and g.needs.orders_graveyards:
        return True
    if not costs.removes_object(part.action) and not g.index.volatile:
        return False
    shared = [number for other in parts if other is not part for number in other.objects(ctx)]
    is_plain = not g.index.replaced and all(_is_plain(g, other, ctx) for other in parts)
    return any(_has_influence(g.objects[number], number in shared, is_plain) for number in own)


def _is_plain(g: State, part: Part, ctx: Ctx) -> bool:
    """Whether a part only taps, sacrifices or discards, with nothing to replace that."""
    if part.fellows or not isinstance(costs.core_of(part.action), (e.Tap, e.Sacrifice, e.Discard)):
        return False
    return not any(g.objects[number].now.abilities.replacements for number in part.objects(ctx))


def _has_influence(obj: Obj, is_in_another_part: bool, is_plain: bool) -> bool:
    """In a cost that `is_plain`, no card is drawn, and none comes to be a permanent or a spell."""
    never = _NEVER_IN_PAYING | (terms.DRAW if is_plain else 0)
    idle = _IN_PLAY if is_plain and obj.zone == terms.HAND else ()
    abilities = obj.now.abilities
    triggered = [ability for ability in abilities.triggered if ability.zone not in idle]
    watched = [ability.event for ability in abilities.replacements]
    watched += [pattern for ability in triggered for pattern in ability.events]
    looks_around = is_in_another_part or any(
        [ability.condition or ability.only_while for ability in triggered]
        + [ability.condition for ability in abilities.replacements]
    )
    return any(static.zone not in idle for static in abilities.statics) or any(
        pattern.kind & ~never and (looks_around or not _is_about_itself(pattern))
        for pattern in watched
    )


def _is_about_itself(pattern: Pattern) -> bool:
    return isinstance(pattern.subject, Among) and isinstance(pattern.subject.ref, This)


class _PartOrder(Question):
    """`orders` has one order for each outcome. A whole answer may be any that can be paid."""

    def __init__(self, g: State, parts: list[Part], ctx: Ctx) -> None:
        items = [_option(g, part, place, ctx) for place, part in enumerate(parts)]
        prompt = "which part of the cost is paid next?"
        super().__init__(ctx.actor, "order", prompt, items, g.objects[ctx.source])
        self.between(len(parts), len(parts))
        self.ordered, self.rule = True, RULE
        self.g, self.parts, self.ctx = g, parts, ctx
        outcomes: dict[str, list[int]] = {}
        for order in _orders_of(len(parts)):
            outcomes.setdefault(self._outcome(order), order)
        self.orders = [order for outcome, order in outcomes.items() if outcome]

    def next_picks(self, picks: list[int]) -> list[int]:
        rests = [order[len(picks) :] for order in self.orders if order[: len(picks)] == picks]
        return sorted({rest[0] for rest in rests if rest})

    def objections(self, picks: list[int]) -> Verdict:
        verdict = super().objections(picks)
        if verdict.clear() and not self._outcome(picks):
            verdict.add(RULE, "the cost can't be paid in that order")
        return verdict

    def _outcome(self, order: list[int]) -> str:
        """What paying in some order comes to; empty if a part could not be paid in its turn."""
        g, ctx = self.g.fork(), self.ctx.copy()
        g.director, known = Director(), len(g.objects)
        for part in [self.parts[place] for place in order]:
            if not all(_can_be_paid(g, fellow, ctx) for fellow in [part, *part.fellows]):
                return ""
            asking.finish(part.pay(g, ctx))
        given_up = [g.objects[number] for part in self.parts for number in part.objects(ctx)]
        objects = g.battlefield + g.exile + given_up
        for player in g.players:
            arrived = [card for card in player.hand + player.graveyard if card.id >= known]
            objects += [player, *arrived]
        states = sorted([f"{obj.origin} {likeness.state_of(g, obj)}" for obj in objects])
        waiting = sorted([f"{trigger.ability.text} {trigger.ctx.amount}" for trigger in g.pending])
        piles = [[card.name() for card in player.graveyard] for player in g.players]
        left = [(player.life, ids_of(player.hand + player.graveyard)) for player in g.players]
        stayed = [(life, [card for card in cards if card < known]) for life, cards in left]
        return f"{states} {waiting} {stayed} {piles if g.needs.orders_graveyards else ''}"


def _orders_of(count: int) -> list[list[int]]:
    usual = list(range(count))
    if count <= _MOST_PERMUTED:
        return [list(order) for order in permutations(usual)]
    others = [usual[:place] + usual[place + 1 :] for place in usual]
    return [[at, *others[at]] for at in usual] + [[*others[at], at] for at in usual]


def _can_be_paid(g: State, part: Part, ctx: Ctx) -> bool:
    ref = costs.object_of(part.action)
    if ref is None:
        return costs.is_possible(g, part.action, ctx)
    wanted = part.own_objects(ctx)
    present = references.present(g, [g.objects[number] for number in wanted], ctx)
    eligible = ids_of(costs.eligible(g, part.action, ref, ctx)) if wanted else NO_IDS
    is_in_place = isinstance(ref, Choice) or all(obj.id in wanted for obj in present)
    return is_in_place and len([obj for obj in present if obj.id in eligible]) >= len(wanted)


def _option(g: State, part: Part, place: int, ctx: Ctx) -> Option:
    """A part is known by its first object, or with none, by the player."""
    subject = g.objects[[*part.objects(ctx), ctx.actor][0]]
    action = costs.core_of(part.action)
    return Option("choose", subject.id, place, "", subject.name(), running.verb_of(action))
