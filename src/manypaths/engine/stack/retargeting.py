"""Changing the targets of a spell or ability that is on the stack (115.7)."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.stack import targets
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Bindings, Obj, Stacked
from manypaths.engine.verdict import QUICK

# Where one target is kept: which of the chosen modes, which instance of the word, which place.
Slot = tuple[int, str, int]


async def choose_anew(
    g: State, obj: Obj, seat: int, must_change: bool, only: list[int] | None = None
) -> None:
    """Change a spell's or ability's targets one by one; any may stay as it is (115.7)."""
    old = obj.stacked
    if old is None or old.script is None:
        return
    new = old.copy()
    source = targets.source_of(g, obj, old)
    modes = old.chosen_modes()
    for instance in range(len(modes)):
        chosen = dict(old.targets[instance].names)
        new.targets[instance] = Bindings(chosen, old.targets[instance].numbers)
        for spec in targets.wanted(modes[instance], old):
            current = chosen[spec.name] = chosen[spec.name].copy()
            for place in range(len(current)):
                ctx = targets.scope_of(targets.context_for(new, instance), spec, place)
                others = [
                    candidate
                    for candidate in targets.candidates(g, spec, ctx, source)
                    if candidate.id not in current
                ]
                others = [other for other in others if only is None or other.id in only]
                same = [] if must_change and others else [g.objects[current[place]]]
                question = targets.TargetQuestion(g, spec, ctx, source, same + others)
                question.player, question.kind, question.rule = seat, "retarget", "115.7"
                question.prompt, question.limit = "choose a new target", None
                picked = await asking.ask_objects(g, question)
                current[place] = picked[0].id
    obj.stacked = new


async def aim_at(g: State, copy: Obj, among: list[Obj]) -> bool:
    """Make one of some objects every target of a copy, if it is legal for each (707.10e)."""
    stacked = copy.stacked
    assert stacked is not None
    source = targets.source_of(g, copy, stacked)
    for instance, mode in enumerate(stacked.chosen_modes()):
        ctx = targets.context_for(stacked, instance)
        for spec in [target for target in targets.wanted(mode, stacked) if ctx.names[target.name]]:
            among = [obj for obj in among if targets.is_legal(g, obj, spec, ctx, source, QUICK)]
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
    old = obj.stacked
    if old is None or old.script is None:
        return
    legal = _legal_slots(g, obj, old)
    slots: list[Slot] = []
    for slot in _slots(old):
        if new.id not in old.targets[slot[0]].names[slot[1]]:  # 115.3
            afterwards = _legal_slots(g, obj, _with_target(old, slot, new))
            if slot in afterwards and all(kept in afterwards for kept in legal):
                slots.append(slot)
    if slots:
        chosen = await _choose_slot(g, obj, old, seat, slots)
        obj.stacked = _with_target(old, chosen, new)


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


def _with_target(stacked: Stacked, slot: Slot, target: Obj) -> Stacked:
    instance, name, place = slot
    before = stacked.targets[instance]
    chosen = before.names[name].copy()
    chosen[place] = target.id
    changed = stacked.copy()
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
