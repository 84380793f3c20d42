"""Following an instruction (608.2c), and the choices of objects that go with it (608.2d)."""

from __future__ import annotations

from collections.abc import Callable, Coroutine
from typing import Any, Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.questions import SetQuestion
from manypaths.engine.continuous import durations
from manypaths.engine.events import triggers
from manypaths.engine.queries import amounts, groups, references, visibility
from manypaths.engine.reasons import defenses, instructions
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, Bindings, Ctx, Obj, ids_of
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.base import Effect, Ref
from manypaths.model.selectors import SUBJECT, All, Bind, Both, Choice, Sources, Top
from manypaths.model.types import CREATURE

Verb = Callable[[State, Any, Ctx], Coroutine[Any, Any, None]]

DAMAGING: Final = "deal damage to"
# Each module of verbs adds its own. There is no default: an unknown instruction is an error.
VERBS: Final[dict[type[Effect], Verb]] = {}

_VERBS_SAID: Final[dict[type[Effect], str]] = {
    e.Show: "reveal", e.Select: "", e.PutCounters: "put counters on", e.PayLife: "pay life",
    e.RemoveCounters: "remove counters from", e.EnterAsCopy: "copy",
}  # fmt: skip
_MOVES_SAID: Final = {
    terms.EXILE: "exile", terms.BATTLEFIELD: "put onto the battlefield",
    terms.HAND: "put into its owner's hand", terms.COMMAND: "put into the command zone",
}  # fmt: skip
_NOUNS: Final = {terms.BATTLEFIELD: "permanent", terms.PLAYERS: "player", terms.STACK: "spell"}


async def run(g: State, effect: Effect, ctx: Ctx) -> None:
    ctx.result = 0
    ctx.affected = NO_IDS
    if isinstance(effect, e.Seq):
        for step in effect.steps:
            await run(g, step, ctx)
    elif not g.over:
        await VERBS[type(effect)](g, effect, ctx)
        if g.handovers:
            triggers.tell_of_handovers(g)
        if g.index.watched & terms.STATE:
            triggers.check_states(g)
        if g.needs.awaits_durations:
            durations.watch_stack(g)


def in_turn_order(g: State, players: Ref, ctx: Ctx) -> list[int]:
    """The seats of some players, from the active player on (101.4)."""
    seats = references.seats(g, players, ctx)
    return seats if len(seats) < 2 else [player.id for player in g.apnap() if player.id in seats]


def verb_of(effect: Effect) -> str:
    """What is done with the objects that are chosen for an instruction: "choose what to ..."."""
    if not isinstance(effect, e.Move):
        return _VERBS_SAID.get(type(effect), type(effect).__name__.lower())
    if effect.zone == terms.LIBRARY and effect.place in ("top", "bottom"):
        return f"put on the {effect.place} of the library"
    return _MOVES_SAID.get(effect.zone, f"put into the {effect.zone}")


def _prompt(verb: str, among: list[Obj]) -> str:
    """With no verb, the choice is all that the instruction has the player do."""
    if verb:
        return f"choose what to {verb}"
    zone = among[0].zone
    if zone == terms.BATTLEFIELD and all(obj.is_type(CREATURE) for obj in among):
        return "choose a creature"
    return f"choose a {_NOUNS.get(zone, 'card')}"


def least(g: State, ref: Ref, ctx: Ctx) -> int:
    """How many objects there must be for an instruction about them to be followed in full."""
    if isinstance(ref, Bind):
        return least(g, ref.ref, ctx)
    if isinstance(ref, Choice):
        return amounts.natural(g, ref.low, ctx)
    if isinstance(ref, Top):
        return amounts.natural(g, ref.count, ctx)
    return 0 if isinstance(ref, All) else 1


async def choose(
    g: State,
    choice: Choice,
    among: list[Obj],
    ctx: Ctx,
    verb: str,
    fewest: int = 0,
    is_cost: bool = False,
) -> list[Obj]:
    """The actor chooses, or chance does, as many as can be had (609.3)."""
    high = min(amounts.natural(g, choice.high, ctx), len(among))
    low = min(amounts.natural(g, choice.low, ctx), high)
    if choice.at_random:
        shuffled = among.copy()
        g.rng.shuffle(shuffled)
        return shuffled[:high]
    if not among:
        if g.tracing and amounts.natural(g, choice.low, ctx):
            instructions.nothing_to_choose(g, choice, verb, ctx)
        return []
    limit = choice.limit
    while limit is not None and not groups.can_fill(g, limit, ctx, NO_IDS, ids_of(among), low):
        low -= 1
    question = SetQuestion(g, ctx, _prompt(verb, among), g.objects[ctx.source], among)
    question.between(max(low, fewest), high).concerning(choice, ctx)
    question.limit = choice.limit
    if choice.quota is not None:
        question.set_quota(choice.quota, among)
    elif is_cost and not question.low:
        question.usual, question.keyword = [], "optional cost"
    chosen = _from_piles(g, ctx.actor, await asking.ask_objects(g, question), among)
    if g.tracing and not is_cost:
        defenses.untargeted(g, chosen, ctx, verb == DAMAGING)
    return chosen


def _from_piles(g: State, seat: int, chosen: list[Obj], among: list[Obj]) -> list[Obj]:
    """Of unseen cards in exile a player chooses the pile, and chance the card (406.4)."""
    picked: list[Obj] = []
    for card in chosen:
        if "pile" in card.marks and not visibility.knows(g, seat, card):
            pile = [other for other in among if other.marks.get("pile") == card.marks["pile"]]
            left = [
                other
                for other in pile
                if other not in picked and not visibility.knows(g, seat, other)
            ]
            picked.append(left[g.rng.below(len(left))])
        else:
            picked.append(card)
    return picked


async def pick(g: State, ref: Ref, ctx: Ctx, verb: str = "") -> list[Obj]:
    """The objects that an instruction acts on: those that still exist, chosen if need be."""
    if isinstance(ref, Bind) and isinstance(ref.ref, Both):
        found = await pick(g, ref.ref, ctx, verb)
        ctx.bind(ref.name, ids_of(found))
        return found
    if isinstance(ref, Both):
        found = await pick(g, ref.first, ctx, verb)
        more = await pick(g, ref.second, ctx, verb)
        return found + [obj for obj in more if obj not in found]
    if not isinstance(ref, Choice):
        found = references.present(g, references.find(g, ref, ctx), ctx)
        if g.tracing:
            instructions.out_of_reach(g, ref, ctx)
            defenses.untargeted(g, found, ctx, verb == DAMAGING)
        return found
    if ctx.paying:
        return references.present(
            g, [g.objects[number] for number in ctx.names.get(ref.name, NO_IDS)], ctx
        )
    among = references.find(g, ref.among, ctx)
    if isinstance(ref.among, Sources):
        chosen = await choose(g, ref, among, ctx, "treat as the source")
    else:
        chosen = await choose(g, ref, references.present(g, among, ctx), ctx, verb)
    if ref.name:
        ctx.bind(ref.name, ids_of(chosen))
    return chosen


async def recall(g: State, ref: Ref, ctx: Ctx, verb: str = "") -> list[Obj]:
    """The objects that an instruction only reads, with last known information if they are gone."""
    if isinstance(ref, Choice) and ref.among == SUBJECT:
        return await choose(g, ref, references.find(g, SUBJECT, ctx), ctx, verb)
    if isinstance(ref, Choice):
        return await pick(g, ref, ctx, verb)
    return references.find(g, ref, ctx)


async def pick_permanents(g: State, ref: Ref, ctx: Ctx, verb: str) -> list[Obj]:
    found = await pick(g, ref, ctx, verb)
    return [obj for obj in found if obj.zone == terms.BATTLEFIELD]


def track(ctx: Ctx, moved: list[Obj]) -> None:
    """The rest of the ability can find what it has moved (400.7j)."""
    ctx.follows = ctx.follows + ids_of(moved)


def report(ctx: Ctx, affected: list[Obj]) -> None:
    ctx.result, ctx.affected = len(affected), ids_of(affected)


def name_outcome(ctx: Ctx, name: str) -> None:
    """Give a tally's name to what the last instruction affected, and to what it came to."""
    ctx.bind(name, ctx.affected)
    ctx.pooled = Bindings({**ctx.pooled.names, name: ctx.affected}, ctx.pooled.numbers)
    ctx.note_tally(name, ctx.result)
