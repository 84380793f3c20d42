"""Declaring attackers (508)."""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.combat import banding, tolls
from manypaths.engine.combat.attack_options import ILLEGAL, Attack, Options
from manypaths.engine.continuous import layers
from manypaths.engine.errors import IllegalAction
from manypaths.engine.events import replacement, tapping, triggers
from manypaths.engine.queries import combatants, restrictions
from manypaths.engine.reasons import rule_changes
from manypaths.engine.stack import activating
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Event, Obj
from manypaths.engine.verdict import QUICK, Verdict
from manypaths.model import terms
from manypaths.model.effects import Cost
from manypaths.model.restrictions import Obstacle
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import (
    BATTLE,
    CREATURE,
)

STAY_HOME: Final = Option("don't attack")


def can_attack(g: State, obj: Obj, defender: Obj, v: Verdict) -> bool:
    if not g.is_permanent(obj) or not obj.is_type(CREATURE) or obj.controller != g.active:
        v.stop("508.1a 506.3", "{0} is not a creature that the active player controls", obj)
        return False
    if obj.is_type(BATTLE) and v.stop("508.1a", "{0} is a battle", obj):
        return False
    if obj.tapped and v.stop("508.1a", "{0} is tapped", obj):
        return False
    if activating.is_summoning_sick(obj) and not _may(g, obj, defender, "summoning sickness"):
        reason = "{0} has not been under its controller's control since their turn began"
        if v.stop("302.6 508.1a", reason, obj):
            return False
    if obj.has(terms.DEFENDER) and not _may(g, obj, defender, "defender"):
        if v.stop("702.3b 508.1c", "{0} has defender", obj):
            return False
    if g.index.forbidden & terms.ATTACK:
        if not restrictions.allows(g, restrictions.event_of(terms.ATTACK, obj, defender), v):
            return False
    return v.clear()


def _may(g: State, obj: Obj, defender: Obj, despite: Obstacle) -> bool:
    if not g.index.permitted & terms.ATTACK:
        return False
    return restrictions.permits(g, restrictions.event_of(terms.ATTACK, obj, defender), despite)


class _Attacks:
    """The possible declarations. One is a list with, for each creature, one of its options."""

    def __init__(self, g: State) -> None:
        self.g = g
        self.possible = combatants.defenders(g)
        self.creatures = [
            permanent
            for permanent in g.battlefield
            if permanent.controller == g.active and permanent.is_type(CREATURE)
        ]
        legal = [
            [defender for defender in self.possible if can_attack(g, obj, defender, QUICK)]
            for obj in self.creatures
        ]
        self.options = Options(g, self.creatures, legal)

    def choices(self, made: list[Attack]) -> list[Attack]:
        choices = self.options.of[len(made)]
        if not self.options.ruled or len(choices) == 1:
            return choices
        allowed = self.options.fewest_broken([])
        return [choice for choice in choices if self._can_go_on([*made, choice], allowed)]

    def _can_go_on(self, made: list[Attack], allowed: int) -> bool:
        """A creature that is still to be declared can't both pay for these and have to attack."""
        g, options = self.g, self.options
        if options.fewest_broken(made, True) > allowed or not self.can_pay(made, QUICK):
            return False
        home = [rest[0] for rest in options.of[len(made) :]]
        if options.fewest_broken(made + home) <= allowed:
            return True
        tapped = _tapped(made) + [attack.creature.id for attack in home]
        if options.fewest_broken(made) <= allowed and tolls.can_pay(
            g, g.active, _tolls(made), tapped
        ):
            return True
        return any(self._can_go_on([*made, attack], allowed) for attack in options.of[len(made)])

    def can_pay(self, made: list[Attack], v: Verdict) -> bool:
        g = self.g
        if tolls.can_pay(g, g.active, _tolls(made), _tapped(made)):
            return True
        v.stop("508.1h 508.1j", "{0} can't pay for those attacks", g.players[g.active])
        if not v.quick:
            going = [attack for attack in made if attack.defender is not None]
            events = [
                restrictions.event_of(terms.ATTACK, attack.creature, attack.defender)
                for attack in going
            ]
            rule_changes.add_tolls(g, events, v)
        return False

    def checked(self, declared: list[tuple[int, int]]) -> list[Attack]:
        g, verdict, chosen = self.g, Verdict(), dict(declared)
        for attacker, defender in declared:
            can_attack(g, g.objects[attacker], g.objects[defender], verdict)
            if g.objects[defender] not in self.possible:
                verdict.stop("508.1b 506.3", "{0} can't be attacked", g.objects[defender])
        if len(chosen) < len(declared):
            verdict.add("508.1b", "a creature attacks only one player or planeswalker")
        if not verdict.clear():
            raise IllegalAction(verdict)
        made = [_as_declared(options, chosen) for options in self.options.of]
        broken = self.options.fewest_broken(made)
        if broken == ILLEGAL:
            self.options.object_to(made, verdict)
        elif broken > self.options.fewest_broken([]):
            verdict.add("508.1d", "the attacks must obey as many requirements as possible")
            disobeying = [attack.creature for attack in made if attack.broken or attack.broken_if]
            rule_changes.add_requirements(g, terms.ATTACK, disobeying, verdict)
        if not verdict.clear() or not self.can_pay(made, verdict):
            raise IllegalAction(verdict)
        return made


def _tolls(made: list[Attack]) -> list[Cost]:
    return [toll for attack in made for toll in attack.tolls]


def _tapped(made: list[Attack]) -> list[int]:
    going = [attack.creature for attack in made if attack.defender is not None]
    return [creature.id for creature in going if not creature.has(terms.VIGILANCE)]


def _as_declared(options: list[Attack], chosen: dict[int, int]) -> Attack:
    for attack in options:
        if attack.defender is not None and chosen.get(attack.creature.id) == attack.defender.id:
            return attack
    return options[0]


async def _as_told(g: State, attacks: _Attacks) -> list[Attack]:
    """Another player says which creatures attack; what they attack is settled afterwards."""
    seat = g.index.rules[RuleKind.ATTACKS_AS_TOLD][-1].ctx.controller
    made: list[Attack] = []
    for obj in attacks.creatures if not g.players[seat].lost else []:
        choices = attacks.choices(made)
        goes = choices[0].defender is not None
        if not goes and len(choices) > 1:
            goes = await asking.confirm(g, asking.yes_no(seat, "may", "have it attack?", obj, True))
        made.append(choices[-1] if goes else choices[0])
    return made


def _obeying(choices: list[Attack], goes: bool) -> list[Attack]:
    """Nobody can be made to pay for an attack."""
    is_free = any(choice.defender is not None and not choice.tolls for choice in choices)
    kept = [
        choice
        for choice in choices
        if (not (goes and is_free) if choice.defender is None else goes)
    ]
    return kept or choices


def _option(attack: Attack) -> Option:
    defender = attack.defender
    return STAY_HOME if defender is None else Option("attack", defender.id, name=defender.name())


async def _ask(g: State, attacks: _Attacks) -> list[Attack]:
    made: list[Attack] = []
    told = (
        await _as_told(g, attacks)
        if g.index.rules and RuleKind.ATTACKS_AS_TOLD in g.index.rules
        else []
    )
    for obj in attacks.creatures:
        choices = attacks.choices(made)
        if told:
            choices = _obeying(choices, told[len(made)].defender is not None)
        place = 0
        if len(choices) > 1:
            items = [_option(attack) for attack in choices]
            place = await asking.ask_one(g, Question(g.active, "attack", "attack?", items, obj))
        made.append(choices[place])
    return made


def _may_be_ready(g: State, obj: Obj) -> bool:
    if obj.controller != g.active or obj.tapped or not obj.is_type(CREATURE):
        return False
    return not activating.is_summoning_sick(obj) or g.index.permitted & terms.ATTACK != 0


def _tell_of_permissions(g: State, obj: Obj, defender: Obj) -> None:
    event = restrictions.event_of(terms.ATTACK, obj, defender)
    if activating.is_summoning_sick(obj):
        rule_changes.permitted(g, event, "summoning sickness", "302.6 609.4")
    elif obj.sick:
        g.note("permit", "702.10b 302.6", "{what} has haste, so it can attack at once", what=obj)
    if obj.has(terms.DEFENDER):
        rule_changes.permitted(g, event, "defender", "702.3b 609.4")
    for source, price in rule_changes.tolls_of(g, event):
        said = "{cause} makes the attack of {what} cost {detail}"
        g.note("cost", "508.1h", said, what=obj, detail=price, cause=source)


def _tell_of_requirements(g: State, options: Options, made: list[Attack]) -> None:
    """Which creatures "had to attack" (506.6)."""
    going = [attack.creature for attack in made if attack.defender is not None]
    for at_home in [attacks[0] for attacks in options.of]:
        leaders = [leader for place in at_home.broken_if for leader in options.leaders[place]]
        if at_home.broken or any(leader in going for leader in leaders):
            triggers.deed(g, "has to attack", at_home.creature)


async def declare(g: State) -> None:
    director = g.director
    declared = None if director is None else director.attackers()
    if declared is None and not any(_may_be_ready(g, obj) for obj in g.battlefield):
        return
    attacks = _Attacks(g)
    made = await _ask(g, attacks) if declared is None else attacks.checked(declared)
    if attacks.options.ruled and g.wants(terms.DEED):
        _tell_of_requirements(g, attacks.options, made)
    events: list[Event] = []
    to_tap: list[Obj] = []
    for attack in made:
        obj, defender = attack.creature, attack.defender
        if defender is not None:
            obj.attacking = defender.id
            vigilant = obj.has(terms.VIGILANCE)
            g.note(
                "attack",
                "508.1 702.20b" if vigilant else "508.1",
                "{who} attacks {what}",
                obj,
                defender,
            )
            if g.tracing:
                _tell_of_permissions(g, obj, defender)
            if not vigilant:
                to_tap.append(obj)  # 508.1f
            events.append(Event(terms.ATTACK, obj, g.active))
            events[-1].other = defender
    if not events:
        return
    g.attacked = True
    may_band = banding.is_in_play(g)
    if may_band or g.index.replaced & terms.ATTACK:
        layers.touch(g)  # players are about to look
    if may_band:
        await banding.declare(g)
    tapping.tap(g, to_tap, to_attack=True)
    for event in events if g.index.replaced & terms.ATTACK else []:
        await replacement.replace(g, event)  # 508.1g
    if attacks.options.ruled:
        await tolls.pay(g, g.active, _tolls(made), "508.1j")
        still_attacking = combatants.attackers(g)  # 508.1k
        events = [attack for attack in events if attack.subject in still_attacking]
    layers.touch(g)  # what attacking creatures have, they have before abilities trigger (508.1m)
    triggers.emit(g, events)
    if events and g.wants(terms.DEED):
        power = sum([attacker.now.power for attacker in combatants.attackers(g)])
        triggers.deed(g, "declares attackers", g.players[g.active], power)
