"""Declaring blockers (509)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.combat import joining, tolls
from manypaths.engine.combat.block_options import NO_ATTACKER, Options
from manypaths.engine.continuous import layers
from manypaths.engine.errors import IllegalAction
from manypaths.engine.events import triggers
from manypaths.engine.queries import combatants, restrictions, rules
from manypaths.engine.reasons import rule_changes
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Event, Obj
from manypaths.engine.verdict import QUICK, Verdict
from manypaths.model import terms
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import BATTLE, CREATURE

NO_BLOCK: Final = Option("don't block")


def can_block(g: State, seat: int, blocker: Obj, attacker: Obj, v: Verdict) -> bool:
    """The checks on one pair of creatures."""
    if not g.is_permanent(blocker) or not blocker.is_type(CREATURE) or blocker.controller != seat:
        v.stop("509.1a 506.3", "{0} is not a creature that the defending player controls", blocker)
        return False
    if not joining.is_attacking(g, attacker, seat):
        v.stop("509.1a", "{0} is not attacking {1}", attacker, g.players[seat])
        return False
    if blocker.is_type(BATTLE) and v.stop("509.1a", "{0} is a battle", blocker):
        return False
    if blocker.tapped and not restrictions.permits_to(g, terms.BLOCK, blocker, "being tapped"):
        if v.stop("509.1a", "{0} is tapped", blocker):
            return False
    if attacker.has(terms.FLYING) and not blocker.has(terms.FLYING | terms.REACH):
        if v.stop(
            "702.9b 509.1b", "{1} flies, and {0} has neither flying nor reach", blocker, attacker
        ):
            return False
    if g.index.rules and rules.is_protected(g, attacker, blocker):
        if v.stop("702.16f 509.1b", "{0} has protection from {1}", attacker, blocker):
            return False
    if g.index.forbidden & terms.BLOCK:
        if not restrictions.allows(g, _blocking(blocker, attacker), v):
            return False
    return v.clear()


def _blocking(blocker: Obj, attacker: Obj) -> Event:
    return restrictions.event_of(terms.BLOCK, blocker, attacker)


def options_of(g: State, seat: int) -> Options:
    attackers = [obj for obj in g.battlefield if joining.is_attacking(g, obj, seat)]
    slots: list[Obj] = []
    reaches: list[list[int]] = []
    for obj in g.battlefield:
        if obj.controller == seat and obj.is_type(CREATURE):
            reach = [
                place
                for place, attacker in enumerate(attackers)
                if can_block(g, seat, obj, attacker, QUICK)
            ]
            for _ in range(min(len(reach), restrictions.allowance_of(g, terms.BLOCK, obj))):
                slots.append(obj)
                reaches.append(reach)
    return Options(g, seat, attackers, slots, reaches)


def check(options: Options, declared: list[tuple[int, int]]) -> None:
    """Raise `IllegalAction` unless a whole declaration is legal."""
    g, verdict = options.g, Verdict()
    for blocker, attacker in declared:
        can_block(g, options.seat, g.objects[blocker], g.objects[attacker], verdict)
    for place, obj in enumerate(options.attackers):
        count = len([pair for pair in declared if pair[1] == obj.id])
        if count > options.most[place]:
            verdict.stop("509.1b", "{0} can't be blocked by so many creatures", obj)
        elif 0 < count < options.least[place]:
            rule = "702.111b 509.1b" if obj.has(terms.MENACE) else "509.1b"
            reason = "{0} can't be blocked by so few creatures"
            verdict.stop(rule, reason + (", having menace" if obj.has(terms.MENACE) else ""), obj)
    if verdict.clear():
        _check_slots(options, declared, verdict)
    if not verdict.clear():
        raise IllegalAction(verdict)


def _check_slots(options: Options, declared: list[tuple[int, int]], verdict: Verdict) -> None:
    g, left, made = options.g, list(dict.fromkeys(declared)), options.start()
    for blocker in options.slots:
        own = [pair for pair in left if pair[0] == blocker.id]
        place = NO_ATTACKER
        if own:
            left.remove(own[0])
            place = options.attackers.index(g.objects[own[0][1]])
        made = options.then(made, place)
    if left:
        verdict.stop("509.1a", "{0} can't block so many creatures", g.objects[left[0][0]])
    elif made.blockers < made.fewest:
        verdict.add("509.1b", "those creatures can't block without others")
    elif made.blockers > made.most:
        verdict.add("509.1b", "so many creatures can't block")
    elif not options.can_pay(made):
        verdict.stop("509.1d 509.1f", "{0} can't pay for those blocks", g.players[options.seat])
        blocks = [_blocking(g.objects[pair[0]], g.objects[pair[1]]) for pair in declared]
        rule_changes.add_tolls(g, blocks, verdict)
    elif made.obeyed < options.needed:
        verdict.add("509.1c", "the blocks must obey as many requirements as possible")
        creatures = list(dict.fromkeys(options.slots + options.attackers))
        rule_changes.add_requirements(g, terms.BLOCK, creatures, verdict)


async def _ask(g: State, seat: int, options: Options) -> list[tuple[int, int]]:
    made = options.start()
    declared: list[tuple[int, int]] = []
    for blocker in options.slots:
        choices = options.choices(made)
        place = 0
        rulers = [
            entry.ctx.controller for entry in rules.about(g, RuleKind.BLOCKS_AS_TOLD, blocker)
        ]
        if len(choices) > 1 and rulers and not g.players[rulers[-1]].lost:
            among = [options.attackers[choice] for choice in choices if choice != NO_ATTACKER]
            question = asking.objects(rulers[-1], "choose what it blocks", blocker, among)
            question.rule = "509.1a"
            picks = await asking.ask(g, question.between(int(NO_ATTACKER not in choices), 1))
            place = picks[0] + int(NO_ATTACKER in choices) if picks else 0
        elif len(choices) > 1:
            items = [
                NO_BLOCK if choice == NO_ATTACKER else _option(options.attackers[choice])
                for choice in choices
            ]
            place = await asking.ask_one(g, Question(seat, "block", "block?", items, blocker))
        made = options.then(made, choices[place])
        if choices[place] != NO_ATTACKER:
            declared.append((blocker.id, options.attackers[choices[place]].id))
    return declared


def _option(attacker: Obj) -> Option:
    return Option("block", attacker.id, name=attacker.name())


async def declare(g: State) -> None:
    events: list[Event] = []
    for player in g.apnap():
        if player.id == g.active:
            continue
        options = options_of(g, player.id)
        director = g.director
        declared = None if director is None else director.blockers(player.id)
        if declared is None:
            declared = await _ask(g, player.id, options)
        else:
            check(options, declared)
        if options.tolls:
            await tolls.pay(g, player.id, options.owed(declared), "509.1f")
        for blocker, attacker in declared:
            creature = g.objects[blocker]
            if g.exists(creature) and creature.controller == player.id:  # 509.1g
                events.extend(joining.block_band(g, creature, g.objects[attacker]))
    layers.touch(g)
    triggers.emit(g, events)
    if g.wants(terms.UNBLOCKED):
        unblocked = [obj for obj in combatants.attackers(g) if not obj.blocked]
        triggers.emit(g, [_unblocked(g, attacker) for attacker in unblocked])


def _unblocked(g: State, attacker: Obj) -> Event:
    return restrictions.event_of(terms.UNBLOCKED, attacker, g.objects[attacker.attacking])
