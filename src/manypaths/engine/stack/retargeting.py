"""Changing the targets of a spell or ability that is on the stack (115.7)."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.queries import conditions, relations
from manypaths.engine.stack import targets
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Bindings, Ctx, Obj, Stacked, ids_of
from manypaths.engine.verdict import QUICK
from manypaths.model.selectors import PICKED, Target

# Where one target is kept: which of the chosen modes, which instance of the word, which place.
Slot = tuple[int, str, int]


class _NewTargets:
    """The ways to fill a spell's slots anew, in order. Only the final set is judged (115.7e).

    `picks` are the targets for the first few slots.
    """

    def __init__(
        self, g: State, obj: Obj, old: Stacked, must_change: bool, only: list[int] | None
    ) -> None:
        self.g = g
        self.old = old
        self.source = targets.source_of(g, obj, old)
        self.slots = _slots(old)
        self.were_legal = _legal_slots(g, obj, old)
        self.must_change = must_change
        self.only = only

    def spec(self, slot: Slot) -> Target:
        wanted = targets.wanted(self.old.chosen_modes()[slot[0]], self.old)
        return next(target for target in wanted if target.name == slot[1])

    def context(self, picks: list[int]) -> Ctx:
        """That of the next slot."""
        slot = self.slots[len(picks)]
        so_far = _with_targets(self.old, self.slots, picks)
        return targets.scope_of(targets.context_for(so_far, slot[0]), self.spec(slot), slot[2])

    def _offered(self, slots: list[Slot], ctx: Ctx) -> list[int]:
        """For slots of one word "target": the targets that may stay, and then the new ones."""
        legal = ids_of(targets.candidates(self.g, self.spec(slots[0]), ctx, self.source))
        new = [target for target in legal if self.only is None or target in self.only]
        if self.must_change:
            return [target for target in new if target != _target_in(self.old, slots[0])]
        staying = [
            _target_in(self.old, slot)
            for slot in slots
            if _target_in(self.old, slot) in legal or slot not in self.were_legal  # 115.7d
        ]
        return list(dict.fromkeys(staying + new))

    def open_to(self, picks: list[int]) -> list[int]:
        """What the next slot may hold, going by the earlier ones."""
        slot, ctx = self.slots[len(picks)], self.context(picks)
        found = self._offered([slot], ctx)
        taken = picks[len(picks) - slot[2] :]  # 115.3
        if self.old.script is not None and self.old.script.distinct_targets:
            found = [candidate for candidate in found if candidate not in picks]
        return [
            candidate
            for candidate in found
            if candidate not in taken and self._fits_limit(slot, [*taken, candidate], ctx)
        ]

    def _fits_limit(self, slot: Slot, chosen: list[int], ctx: Ctx) -> bool:
        limit = self.spec(slot).limit
        if limit is None or chosen == self.old.targets[slot[0]].names[slot[1]][: len(chosen)]:
            return True
        scope = ctx.copy()
        scope.bind(PICKED.name, chosen)
        return conditions.holds(self.g, limit, scope)

    def can_finish(self, picks: list[int]) -> bool:
        if len(picks) == len(self.slots):
            return True
        slot, rest = self.slots[len(picks)], self.slots[len(picks) :]
        spec = self.spec(slot)
        if spec.for_each is None and not self.must_change:
            fellows = [other for other in rest if other[:2] == slot[:2]]
            offered = set(self._offered(fellows, self.context(picks)))
            if len(offered - set(picks[len(picks) - slot[2] :])) < len(fellows):
                return False
            if spec.limit is None and fellows == rest:
                return True  # any that are left will do
        return any(self.can_finish([*picks, target]) for target in self.open_to(picks))


def for_its_controller(obj: Obj) -> Stacked | None:
    """A spell's "you" and "opponent" go by whoever controls it now (109.5)."""
    stacked = obj.stacked
    if stacked is not None and stacked.ctx.controller != obj.controller:
        stacked = obj.stacked = stacked.copy()
        stacked.ctx.bind(relations.FIRST_CONTROLLER, [obj.default_controller])
        stacked.ctx.controller = stacked.ctx.actor = obj.controller
    return stacked


async def choose_anew(
    g: State, obj: Obj, seat: int, must_change: bool, only: list[int] | None = None
) -> None:
    """Change any of a spell's or ability's targets (115.7d), or else all or none (115.7a)."""
    old = for_its_controller(obj)
    if old is None or old.script is None:
        return
    ways = _NewTargets(g, obj, old, must_change, only)
    if must_change and not ways.can_finish([]):
        ways = _NewTargets(g, obj, old, False, [])
    picks: list[int] = []
    for slot in ways.slots:
        among = [
            g.objects[candidate]
            for candidate in ways.open_to(picks)
            if ways.can_finish([*picks, candidate])
        ]
        spec, ctx = ways.spec(slot), ways.context(picks)
        question = targets.TargetQuestion(g, spec, ctx, ways.source, among)
        question.player, question.kind, question.rule = seat, "retarget", "115.7"
        question.prompt, question.limit = "choose a new target", None
        picked = await asking.ask_objects(g, question)
        picks.append(picked[0].id)
    obj.stacked = _with_targets(old, ways.slots, picks)


def reselect_at_random(g: State, obj: Obj, seat: int, only: list[int] | None) -> None:
    """A target for which none of `only` would be legal stays as it is."""
    old = obj.stacked
    if old is None or old.script is None:
        return
    ways = _NewTargets(g, obj, old, False, only)
    picks: list[int] = []
    for _ in ways.slots:
        possible = [target for target in ways.open_to(picks) if ways.can_finish([*picks, target])]
        among = [target for target in possible if only is None or target in only] or possible
        picks.append(among[asking.chance(g, seat, "roll", len(among)) - 1])
    obj.stacked = _with_targets(old, ways.slots, picks)


def fit_for_every_target(g: State, obj: Obj, among: list[Obj]) -> list[Obj]:
    """The objects that are legal for each of a spell's or ability's instances of "target"."""
    stacked = obj.stacked
    assert stacked is not None
    source = targets.source_of(g, obj, stacked)
    for instance, mode in enumerate(stacked.chosen_modes()):
        ctx = targets.context_for(stacked, instance)
        for spec in [target for target in targets.wanted(mode, stacked) if ctx.names[target.name]]:
            among = [
                candidate
                for candidate in among
                if targets.is_legal(g, candidate, spec, ctx, source, QUICK)
            ]
    return among


async def aim_at(g: State, copy: Obj, among: list[Obj]) -> bool:
    """Make one of some objects every target of a copy, if it is legal for each (707.10e)."""
    stacked, among = copy.stacked, fit_for_every_target(g, copy, among)
    assert stacked is not None
    if not among:
        return False
    question = asking.objects(copy.controller, "choose what the copy targets", copy, among)
    question.rule = "707.10e"
    chosen = await asking.ask_objects(g, question)
    stacked.targets = [
        Bindings({name: [chosen[0].id] * len(ids) for name, ids in old.names.items()}, old.numbers)
        for old in stacked.targets
    ]
    return True


async def change_one(g: State, obj: Obj, seat: int, new: Obj) -> None:
    """Change to `new` one target, of those for which that leaves none illegal (115.7b, 115.7e)."""
    old = for_its_controller(obj)
    if old is None or old.script is None:
        return
    legal = _legal_slots(g, obj, old)
    slots: list[Slot] = []
    for slot in _slots(old):
        if new.id not in old.targets[slot[0]].names[slot[1]]:  # 115.3
            afterwards = _legal_slots(g, obj, _with_targets(old, [slot], [new.id]))
            if slot in afterwards and all(kept in afterwards for kept in legal):
                slots.append(slot)
    if slots:
        chosen = await _choose_slot(g, obj, old, seat, slots)
        obj.stacked = _with_targets(old, [chosen], [new.id])


def _slots(stacked: Stacked) -> list[Slot]:
    return [
        (instance, spec.name, place)
        for instance, mode in enumerate(stacked.chosen_modes())
        for spec in targets.wanted(mode, stacked)
        for place in range(len(stacked.targets[instance].names[spec.name]))
    ]


def _legal_slots(g: State, obj: Obj, stacked: Stacked) -> list[Slot]:
    source = targets.source_of(g, obj, stacked)
    return [
        (instance, spec.name, place)
        for instance, mode in enumerate(stacked.chosen_modes())
        for spec in targets.wanted(mode, stacked)
        for place in targets.still_legal(g, spec, targets.context_for(stacked, instance), source)
    ]


def _target_in(stacked: Stacked, slot: Slot) -> int:
    instance, name, place = slot
    return stacked.targets[instance].names[name][place]


def _with_targets(stacked: Stacked, slots: list[Slot], picks: list[int]) -> Stacked:
    changed = stacked.copy()
    for (instance, name, place), target in zip(slots, picks, strict=False):
        before = changed.targets[instance]
        chosen = before.names[name].copy()
        chosen[place] = target
        changed.targets[instance] = Bindings({**before.names, name: chosen}, before.numbers)
    return changed


async def _choose_slot(g: State, obj: Obj, stacked: Stacked, seat: int, slots: list[Slot]) -> Slot:
    """By what is targeted there; and if that is a target more than once, by which time."""
    aimed_at = list(dict.fromkeys([_target_in(stacked, slot) for slot in slots]))
    if len(aimed_at) > 1:
        among = [g.objects[number] for number in aimed_at]
        question = asking.objects(seat, "choose the target to change", obj, among)
        question.rule = "115.7b"
        spared = await asking.ask_objects(g, question)
        slots = [slot for slot in slots if _target_in(stacked, slot) == spared[0].id]
    if len(slots) == 1:
        return slots[0]
    items = [Option("choose", detail=f"target {_slots(stacked).index(slot) + 1}") for slot in slots]
    place = await asking.ask_one(g, Question(seat, "option", "change which one?", items, obj))
    return slots[place]
