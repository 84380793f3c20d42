"""Targets (115): which are legal, and choosing them (601.2c, 601.2d)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Division
from manypaths.engine.choices.questions import SetQuestion
from manypaths.engine.events import triggers
from manypaths.engine.queries import (
    amounts,
    filters,
    groups,
    references,
    restrictions,
    rules,
)
from manypaths.engine.reasons import defenses, targeting
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import (
    NO_IDS,
    NO_NAMES,
    Bindings,
    Ctx,
    Event,
    Obj,
    Stacked,
    ids_of,
)
from manypaths.engine.verdict import QUICK, Verdict
from manypaths.model import captions, terms, tree
from manypaths.model.abilities import Mode, Triggered
from manypaths.model.base import Ref
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import EACH, OPPONENTS, Among, Not, Target, Var

if TYPE_CHECKING:
    from manypaths.engine.stack.proposal import Proposal

SHARES: Final = "shares"  # among a mode's numbers: how much of a divided amount each target gets


def is_legal(g: State, obj: Obj, spec: Target, ctx: Ctx, source: Obj, v: Verdict) -> bool:
    """Whether an object is a legal target. `source` is the spell, or the ability's source."""
    if (
        obj.zone not in spec.zones
        or not g.exists(obj)
        or not filters.matches(g, obj, spec.filter, ctx)
    ):
        if not v.quick:
            targeting.object_to(g, obj, spec, ctx, source, v)
        return False
    if spec.of_chooser and obj.controller not in ctx.numbers.get(spec.name, [obj.controller]):
        v.stop("601.2c 608.2b", "the chosen opponent doesn't control {0}", obj)
        return False
    if obj.id == ctx.holder and v.stop("115.5 601.2c", "{0} can't target itself", obj):
        return False
    if g.index.forbidden & terms.TARGET:
        if not restrictions.allows(g, _targeting(g, obj, ctx), v) and v.quick:
            return False
    if obj.zone != terms.BATTLEFIELD and obj.zone != terms.PLAYERS:
        return v.clear()
    if obj.has(terms.SHROUD) and v.stop("702.18a 601.2c", "{0} has shroud", obj):
        return False
    if not g.index.rules and not obj.has(terms.HEXPROOF):
        return v.clear()
    if obj.controller != ctx.controller:
        guarded = rules.between(g, RuleKind.HEXPROOF_FROM, obj, source) is not None
        if g.index.rules and rules.applies(g, RuleKind.HEXPROOF_FROM_ABILITIES, obj):
            guarded |= restrictions.acting(g, ctx).is_ability()
        if (guarded or obj.has(terms.HEXPROOF)) and not _ignores_hexproof(g, obj, ctx):
            rule = "702.11c 601.2c" if obj.zone == terms.PLAYERS else "702.11b 601.2c"
            if not obj.has(terms.HEXPROOF):
                if v.stop(f"702.11d {rule}", "{0} has hexproof from {1}", obj, source):
                    return False
            elif v.stop(rule, "{0} has hexproof", obj):
                return False
    if rules.is_protected(g, obj, source):
        v.stop("702.16b 601.2c", "{0} has protection from {1}", obj, source)
        return False
    return v.clear()


def _ignores_hexproof(g: State, obj: Obj, ctx: Ctx) -> bool:
    """702.11e."""
    if not g.index.permitted & terms.TARGET:
        return False
    return restrictions.permits(g, _targeting(g, obj, ctx), "hexproof")


def _targeting(g: State, obj: Obj, ctx: Ctx) -> Event:
    event = Event(terms.TARGET, obj, ctx.controller)
    event.other = restrictions.acting(g, ctx)
    return event


def candidates(g: State, spec: Target, ctx: Ctx, source: Obj) -> list[Obj]:
    found: list[Obj] = []
    for zone in spec.zones:
        for obj in references.in_zone(g, zone):
            if is_legal(g, obj, spec, ctx, source, QUICK):
                found.append(obj)
    return found


def add_obstacles(g: State, specs: list[Target], ctx: Ctx, source: Obj, v: Verdict) -> None:
    """Say what rules out the objects that fit the description of some targets."""
    for spec in [] if v.quick else specs:
        for zone in spec.zones:
            for obj in references.in_zone(g, zone):
                if obj.id != ctx.holder and filters.matches(g, obj, spec.filter, ctx):
                    is_legal(g, obj, spec, ctx, source, v)


def _has_candidate(g: State, spec: Target, ctx: Ctx, source: Obj) -> bool:
    for zone in spec.zones:
        for obj in references.in_zone(g, zone):
            if is_legal(g, obj, spec, ctx, source, QUICK):
                return True
    return False


def wanted(mode: Mode, stacked: Stacked) -> list[Target]:
    return [spec for spec in mode.targets if not spec.needs or _is_called_for(spec, stacked)]


def _is_called_for(spec: Target, stacked: Stacked) -> bool:
    return (spec.needs in stacked.paid) != spec.needs_unpaid


def trial(aim: list[int]) -> Bindings:
    """Some objects as if they were a mode's targets, to see what that would change."""
    return Bindings({"aim": aim}, NO_NAMES)


def are_available(g: State, specs: list[Target], ctx: Ctx, source: Obj) -> bool:
    """Whether there is a legal choice of all of some targets; later ones may depend on earlier."""
    if not specs:
        return True
    spec = specs[0]
    low = amounts.natural(g, spec.low, ctx)
    if spec.for_each is not None:
        is_met = not low or _has_one_for_each(g, spec, spec.for_each, ctx, source)
        return is_met and are_available(g, specs[1:], ctx, source)
    if low == 1 and len(specs) == 1:
        return _has_candidate(g, spec, ctx, source)
    rest = specs[1:]
    legal = ids_of(candidates(g, spec, ctx, source)) if low else NO_IDS
    if spec.limit is not None and not groups.can_fill(g, spec.limit, ctx, NO_IDS, legal, low):
        return False
    if len(legal) < low or not rest:
        return len(legal) >= low
    starts = range(len(legal) - low + 1) if low else range(1)
    return any(_leaves_room(g, spec, legal[at : at + low], rest, ctx, source) for at in starts)


def _has_one_for_each(g: State, spec: Target, players: Ref, ctx: Ctx, source: Obj) -> bool:
    scope = ctx.copy()
    for seat in references.seats(g, players, ctx):
        scope.bind(EACH.name, [seat])
        if not _has_candidate(g, spec, scope, source):
            return False
    return True


def _leaves_room(
    g: State, spec: Target, chosen: list[int], rest: list[Target], ctx: Ctx, source: Obj
) -> bool:
    trial = ctx.copy()
    trial.bind(spec.name, chosen)
    return are_available(g, rest, trial, source)


def can_differ(p: Proposal, specs: list[Target], used: list[int]) -> bool:
    """Whether some targets can all be different, from each other and from those `used`."""
    if not specs:
        return True
    free = [obj.id for obj in candidates(p.g, specs[0], p.ctx, p.source) if obj.id not in used]
    return any(can_differ(p, specs[1:], [*used, target]) for target in free)


class TargetQuestion(SetQuestion):
    """The targets for one instance of the word "target"."""

    def __init__(self, g: State, spec: Target, ctx: Ctx, source: Obj, legal: list[Obj]) -> None:
        super().__init__(g, ctx, "choose a target", source, legal)
        self.player, self.kind, self.rule = ctx.controller, "targets", "601.2c 115.3"
        self.spec = spec
        self.limit = spec.limit
        self.announcing = False  # they are chosen as a spell is cast or an ability activated
        self.later: list[Target] = []  # the targets of its mode that are still to be chosen
        self.rest: list[Target] = []  # those of them that each pick must be checked against

    def describes_another(self) -> bool:
        """Whether a later target must be related to this one, beyond differing from it."""
        this, described = Var(self.spec.name), tree.walk(tuple(self.later))
        return this in described and Not(Among(this)) not in described

    def can_add(self, picks: list[int], item: int) -> bool:
        if not super().can_add(picks, item):
            return False
        if not self.rest or self.source is None or len(picks) + 1 < self.low:
            return True
        chosen = [self.items[place].subject for place in [*picks, item]]
        return _leaves_room(self.g, self.spec, chosen, self.rest, self.ctx, self.source)

    def explain(self, obj: Obj, verdict: Verdict) -> None:
        own = Verdict()
        if self.source is not None and is_legal(self.g, obj, self.spec, self.ctx, self.source, own):
            own.stop("601.2c", "targeting {0} leaves no legal choice for another target", obj)
        verdict.merge(own)


async def choose(p: Proposal, specs: list[Target], later: list[Target], picky: bool) -> Bindings:
    """Choose the targets of one mode, which are known to be available.

    `later` are those of the modes after it. If it is `picky`, the cost depends on the target.
    """
    g, source, ctx = p.g, p.source, p.ctx.copy()
    chosen: dict[str, list[int]] = {}
    numbers: dict[str, list[int]] = {}
    for place in range(len(specs)):
        spec, rest = specs[place], specs[place + 1 :]
        if spec.for_each is not None:
            chosen[spec.name], numbers[spec.name] = await _choose_for_each(p, spec, ctx)
            continue
        low, high = amounts.natural(g, spec.low, ctx), amounts.natural(g, spec.high, ctx)
        legal = candidates(g, spec, ctx, source)
        if rest and high == 1:
            legal = [
                candidate
                for candidate in legal
                if _leaves_room(g, spec, [candidate.id], rest, ctx, source)
            ]
        if p.stacked.script is not None and p.stacked.script.distinct_targets:
            used = filters.targets_of_choices(p.stacked.targets)
            legal = [obj for obj in legal if obj.id not in used]
            legal = [obj for obj in legal if can_differ(p, later, [*used, obj.id])]
        if picky and high == 1:
            legal = [candidate for candidate in legal if p.allows([candidate.id])]
        total = 0 if spec.divides is None else amounts.natural(g, spec.divides, ctx)
        if spec.divides is not None:
            high = min(high, total)
        if spec.of_chooser and legal:
            numbers[spec.name] = [await _choose_controller(g, ctx, source, legal)]
            ctx.note(spec.name, numbers[spec.name][0])
            legal = [obj for obj in legal if obj.controller in numbers[spec.name]]
        question = TargetQuestion(g, spec, ctx, source, legal)
        question.between(min(low, high), high)
        question.later = rest
        if high > 1 and not p.hopeless:
            question.rest = rest
        if len(specs) > 1:
            question.prompt = f"choose target {place + 1} of {len(specs)}"
        question.announcing = not isinstance(p.stacked.ability, Triggered)
        if spec.of_chooser and legal:
            question.player, question.announcing = legal[0].controller, False
        elif spec.by_opponent or spec.chooser is not None:
            question.player = await _chooser_of(g, spec, ctx, source)
            question.announcing = False
        elif g.index.required & terms.TARGET and question.announcing:
            taken = filters.targets_of_choices([*p.stacked.targets, Bindings(chosen, numbers)])
            question.required = _required(g, ctx, source, legal, taken, rest + later)
        if spec.at_random and legal:
            picked = [legal[asking.chance(g, ctx.controller, "roll", len(legal)) - 1]]
        else:
            picked = await asking.ask_objects(g, question)
        chosen[spec.name] = ids_of(picked)
        ctx.bind(spec.name, chosen[spec.name])
        if spec.divides_up_to and picked:
            totals = list(range(total, len(picked) - 1, -1))
            how_many = asking.numbers(ctx.controller, "number", "divide how many?", source, totals)
            total = await asking.ask_number(g, how_many)
        if spec.divides is not None and picked:
            division = Division(ctx.controller, source, total, picked, "601.2d")
            division.least = 1
            numbers[SHARES] = await asking.divide(g, division)
    return Bindings(chosen, numbers)


async def _chooser_of(g: State, spec: Target, ctx: Ctx, source: Obj) -> int:
    """Another opponent stands in for one who has left the game (800.4g)."""
    seats = NO_IDS if spec.chooser is None else references.seats(g, spec.chooser, ctx)
    return seats[0] if seats else await choose_opponent(g, ctx, source, "target", "601.7a 602.3a")


async def _choose_controller(g: State, ctx: Ctx, source: Obj, legal: list[Obj]) -> int:
    """The one who is to choose a target among their own must have one to choose."""
    seats = {obj.controller for obj in legal}
    able: list[Obj] = [player for player in g.apnap() if player.id in seats]
    question = asking.objects(ctx.controller, "who chooses the target?", source, able)
    question.rule = "601.7a 602.3a"
    chosen = await asking.ask_objects(g, question)
    return chosen[0].id


async def choose_opponent(g: State, ctx: Ctx, source: Obj, what: str, rule: str) -> int:
    """The one who is to make a choice."""
    opponents = references.find(g, OPPONENTS, ctx)
    question = asking.objects(ctx.controller, f"who chooses the {what}?", source, opponents)
    question.rule = rule
    chosen = await asking.ask_objects(g, question)
    return chosen[0].id


def _required(
    g: State, ctx: Ctx, source: Obj, legal: list[Obj], taken: list[int], later: list[Target]
) -> list[int]:
    """The places of the targets of which one must be chosen now, if any (601.2c)."""
    for entry in restrictions.requirements(g, terms.TARGET, "player", g.players[ctx.controller]):
        others = [g.objects[number] for number in taken]
        others += [obj for spec in later for obj in candidates(g, spec, ctx, source)]
        if not any(restrictions.is_about(g, entry, _targeting(g, obj, ctx)) for obj in others):
            return [
                place
                for place, obj in enumerate(legal)
                if restrictions.is_about(g, entry, _targeting(g, obj, ctx))
            ]
    return NO_IDS


async def _choose_for_each(p: Proposal, spec: Target, ctx: Ctx) -> tuple[list[int], list[int]]:
    """The targets, and the seat for which each was chosen."""
    assert spec.for_each is not None
    picked: list[int] = []
    whose: list[int] = []
    for seat in references.seats(p.g, spec.for_each, ctx):
        ctx.bind(EACH.name, [seat])
        legal = candidates(p.g, spec, ctx, p.source)
        question = TargetQuestion(p.g, spec, ctx, p.source, legal)
        question.between(min(amounts.natural(p.g, spec.low, ctx), len(legal)), 1)
        question.announcing = not isinstance(p.stacked.ability, Triggered)
        found = await asking.ask_objects(p.g, question)
        picked.extend(ids_of(found))
        whose.extend([seat] * len(found))
    return picked, whose


def scope_of(ctx: Ctx, spec: Target, place: int) -> Ctx:
    """The context in which one of the targets was chosen."""
    if spec.for_each is None:
        return ctx
    scope = ctx.copy()
    scope.bind(EACH.name, [ctx.numbers[spec.name][place]])
    return scope


def context_for(stacked: Stacked, instance: int) -> Ctx:
    ctx = stacked.ctx.copy()
    ctx.include(stacked.targets[instance])
    return ctx


def source_of(g: State, obj: Obj, stacked: Stacked) -> Obj:
    return obj if stacked.ability is None else g.objects[stacked.ctx.source]


def still_legal(g: State, spec: Target, ctx: Ctx, source: Obj) -> list[int]:
    """The places, among the targets chosen for one instance of the word, of the legal ones."""
    chosen = ctx.names[spec.name]
    legal = [
        place
        for place in range(len(chosen))
        if is_legal(g, g.objects[chosen[place]], spec, scope_of(ctx, spec, place), source, QUICK)
    ]
    if spec.limit is None or groups.is_within(g, spec.limit, ctx, chosen):  # illegal ones count too
        return legal
    return []


def _is_opposing(target: Obj, seat: int) -> bool:
    """700.13."""
    zones = (terms.PLAYERS, terms.BATTLEFIELD, terms.STACK, terms.GRAVEYARD)
    return target.zone in zones and target.controller != seat


def tell_of_choices(g: State, obj: Obj) -> None:
    """What a player has done by casting a spell, or putting an ability on the stack (700.13)."""
    if g.wants(terms.DEED):
        aimed_at = [g.objects[target] for target in filters.targets_of(obj)]
        if any(_is_opposing(target, obj.controller) for target in aimed_at):
            triggers.deed(g, "commits a crime", g.players[obj.controller])
        if _has_chosen_modes(obj):  # 700.17
            triggers.deed(g, "faces a dilemma", g.players[obj.controller])
        triggers.deed(g, "is put onto the stack", obj)


def announce(g: State, obj: Obj, already: list[int]) -> None:
    """Tell of the objects that have just become targets, before any cost is paid (601.2c)."""
    if g.tracing and obj.stacked is not None:
        defenses.targeted(g, obj, source_of(g, obj, obj.stacked))
    if not g.wants(terms.TARGET):
        return
    events: list[Event] = []
    seen = already.copy()
    for number in filters.targets_of(obj):
        if number not in seen:
            seen.append(number)
            events.append(Event(terms.TARGET, g.objects[number], obj.controller))
            events[-1].other = obj
    triggers.emit(g, events)


def _has_chosen_modes(obj: Obj) -> bool:
    stacked = obj.stacked
    script = None if stacked is None else stacked.script
    return (
        stacked is not None and script is not None and len(script.modes) > 1 and bool(stacked.modes)
    )


def name_modes(modes: tuple[Mode, ...], chosen: list[int]) -> str:
    if not chosen:
        return "no mode"
    numbers = ", ".join([str(place + 1) for place in chosen])
    texts = "; ".join([f"“{modes[place].text}”" for place in dict.fromkeys(chosen)])
    return f"mode{'s' if len(chosen) > 1 else ''} {numbers} ({texts})"


def describe(g: State, obj: Obj) -> str:
    """The choices made for something on the stack, for the trace."""
    stacked = obj.stacked
    said: list[str] = []
    if stacked is not None:
        if stacked.script is not None and len(stacked.script.modes) > 1:
            said.append(f"choosing {name_modes(stacked.script.modes, stacked.modes)}")
        said.extend([captions.of_cost(cost) for cost in stacked.paid if cost != "phyrexian"])
        if stacked.ctx.x:
            said.append(f"with X = {stacked.ctx.x}")
    names = [g.objects[number].name() for number in filters.targets_of(obj)]
    if names:
        said.append("targeting " + " and ".join(names))
    return "".join([", " + part for part in said])
