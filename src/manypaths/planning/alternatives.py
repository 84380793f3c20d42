"""The things that a player could do, leaving out those that differ only in which twin is meant."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import answers
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.mana.manual_payment import SourceQuestion
from manypaths.engine.queries import likeness
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY
from manypaths.engine.turn import following
from manypaths.model.types import CREATURE

NUMBER_KINDS: Final = ("x", "number", "divide")
_FEW_NUMBERS: Final = 5  # at each end of a long range


def kinds_of(g: State, options: list[Option], apart: list[int]) -> list[str]:
    """Options that come to the same have the same kind. The objects in `apart` have no twins."""
    names = [f"{option.verb}{option.number}{option.detail}{option.name}" for option in options]
    if len(set(names)) == len(names):
        return names
    singled_out = likeness.singled_out(g)
    for place, option in enumerate(options):
        is_single = option.subject in singled_out or option.subject in apart
        if option.subject != NOBODY:
            names[place] += str(option.subject) if is_single else answers.look(g, option)
    return names


def actions(g: State) -> list[Option]:
    """For the player with priority. Passing is first."""
    options = following.every_action(g)
    first: dict[str, Option] = {}
    for place, kind in enumerate(kinds_of(g, options, [])):
        first.setdefault(kind, options[place])
    return list(first.values())


def floats_mana(g: State, action: Option) -> bool:
    """Whether it only makes mana that automatic payment would make when the time came."""
    if action.verb != "make mana":
        return False
    source = g.objects[action.subject]
    cost = source.now.abilities.numbered[action.number].cost
    return not source.is_type(CREATURE) and (cost.tap or source.token)


def picks(g: State, question: Question, apart: list[int], limit: int) -> list[list[int]]:
    """The answers to a question, the usual one first. There are more only if `limit` are given."""
    usual = question.default()
    if isinstance(question, SourceQuestion):
        near, helped = payments_near(g, question, usual), with_most_help(g, question)
        return [usual, *near, helped] if helped and helped not in near else [usual, *near]
    if len(question.items) == 1 and question.low == 1:
        return [usual]
    kinds = kinds_of(g, question.items, apart)
    if question.ordered and len(set(kinds)) == 1 and question.low == question.high:
        return [usual]
    if question.ordered or question.repeat:
        every = question.answers(limit)
    else:
        every = [usual, *_subsets(question, kinds, limit)]
    distinct: dict[str, list[int]] = {}
    for answer in every:
        said = [kinds[place] for place in answer]
        distinct.setdefault("|".join(said if question.ordered else sorted(said)), answer)
    return list(distinct.values())


def _subsets(question: Question, kinds: list[str], limit: int) -> list[list[int]]:
    """Of twins, the first are taken."""
    groups: dict[str, list[int]] = {}
    for place, kind in enumerate(kinds):
        groups.setdefault(kind, []).append(place)
    twins, left = list(groups.values()), len(kinds)
    begun: list[list[int]] = [[]]
    for group in twins:
        left -= len(group)
        longer: list[list[int]] = []
        for picked in begun:
            longer.append(picked)
            for place in group:
                if not question.can_add(picked, place):
                    break
                picked = [*picked, place]
                longer.append(picked)
        begun = [picked for picked in longer if len(picked) + left >= question.low][: 4 * limit]
    return [sorted(picked) for picked in begun if question.is_complete(picked)][:limit]


def _automatic_payment(question: SourceQuestion) -> list[int]:
    """The places of its sources; none if it can't be said by them."""
    subjects = [option.subject for option in question.items]
    used = [way.source.id for way in question.plan.ways]
    if not all(number in subjects for number in used):
        return []
    return [subjects.index(number) for number in dict.fromkeys(used)]


def with_most_help(g: State, question: SourceQuestion) -> list[int]:
    """Convoke, delve and the like in the place of mana sources; no picks if none can be."""
    objects = [g.objects[option.subject] for option in question.items]
    helpers = [
        (not obj.sick, obj.now.power, place)
        for place, obj in enumerate(objects)
        if obj.id not in g.index.sources
    ]
    automatic = paid = _automatic_payment(question) if helpers else []
    for _, _, helper in sorted(helpers):
        for old in [] if helper in paid else paid:
            if objects[old].id in g.index.sources:
                swapped = sorted([helper, *[place for place in paid if place != old]])
                if question.plan_for(swapped) is not None:
                    paid = swapped
                    break
    return [] if paid is automatic else paid


def payments_near(g: State, question: SourceQuestion, picked: list[int]) -> list[list[int]]:
    """A payment with one source put in the place of another. With no picks, the automatic one."""
    planned = picked or _automatic_payment(question)
    kinds = kinds_of(g, question.items, [])
    leaving = {kinds[place]: place for place in planned}
    joining = {kinds[at]: at for at in range(len(kinds) - 1, -1, -1) if at not in planned}
    return [
        sorted([*[place for place in planned if place != old], new])
        for old_kind, old in leaving.items()
        for new_kind, new in joining.items()
        if new_kind != old_kind
    ]


def at_the_ends(numbers: list[list[int]]) -> list[list[int]]:
    """Of a long range of numbers, the least and the greatest few."""
    if len(numbers) <= 3 * _FEW_NUMBERS:
        return numbers
    return numbers[:_FEW_NUMBERS] + numbers[: -_FEW_NUMBERS - 1 : -1]


def mana_spared(g: State, question: SourceQuestion, picked: list[int]) -> int:
    """The types of mana that could still be had from plain sources, after a payment."""
    used = [question.items[place].subject for place in picked]
    used = used or [way.source.id for way in question.plan.ways]
    spared = 0
    for option in question.items:
        if option.subject not in used:
            spared |= g.objects[option.subject].now.abilities.single
    return spared
