"""Made-up objects for a card's own targets and costs, and a director that spends them first."""

import random
import re

from manypaths.engine.continuous import layers
from manypaths.engine.queries import patterns
from manypaths.engine.stack.targets import TargetQuestion
from manypaths.engine.state.in_force import Trigger
from manypaths.engine.state.objects import Event
from manypaths.explain.staging.stage import Stage
from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.scenarios.director import ScriptDirector

AIM = "Aim"  # the label of what is to be a target
_GIVEN_AWAY = (c.Grant, e.Token)


class PropsFirst(ScriptDirector):
    """What the template leaves open falls on props and on Bob, and so spares what it names."""

    def _prepared(self, question):
        """A step gives its own targets, so those that it leaves open take no answer."""
        is_announced = isinstance(question, TargetQuestion) and question.announcing
        return None if is_announced else super()._prepared(question)

    def _assume(self, question):
        if question.kind in ("targets", "objects"):
            offered = [self.g.objects[item.subject] for item in question.items]
            ranks = [self._rank(obj, question.kind == "targets") for obj in offered]
            picks = []
            while more := question.next_picks(picks):
                best = min(more, key=ranks.__getitem__)
                if ranks[best] > 1 and question.is_complete(picks):
                    break
                picks.append(best)
            if question.is_complete(picks):
                question.usual = picks
        return super()._assume(question)

    def _rank(self, obj, is_for_target):
        if is_for_target and self.names.fits(self.g, obj, AIM):
            return -1
        if is_prop(obj):
            return 0
        if obj.zone in (terms.LIBRARY, terms.PLAYERS):
            return 1 + (obj.id == 0)
        return 3


def is_prop(obj):
    return obj.zone != terms.PLAYERS and re.fullmatch(r"Prop \d+", obj.base.name) is not None


class Props(Stage):
    """For a scenario's game as it stands."""

    def __init__(self, g, holder):
        super().__init__(random.Random(0), 2)
        self.g = g
        self.hold(holder)
        self.ctx.controller = holder.controller

    def furnish(self, abilities, on_stack=False):
        """What some abilities target or are paid with: either on the stack, or else elsewhere."""
        nodes = tree.walk(abilities, _GIVEN_AWAY)
        costs = tuple(node for node in nodes if isinstance(node, e.Cost))
        wanted = [node for node in nodes if isinstance(node, s.Target)]
        wanted += [node for node in tree.walk(costs) if isinstance(node, s.Choice)]
        for node in dict.fromkeys(wanted):
            zones = getattr(node.among if isinstance(node, s.Choice) else node, "zones", ())
            if (zones == (terms.STACK,)) == on_stack:
                self._supply_enough(node, [zone for zone in zones if zone != terms.STACK] or zones)
        layers.refresh(self.g)

    def _supply_enough(self, node, zones):
        count = max(1, node.low.value) if isinstance(node.low, s.Const) else 2
        if isinstance(node, s.Choice):
            found = self.supply(node, count)
            if node.quota is not None and isinstance(node.quota.amount, s.Const):
                for obj in filter(is_prop, found):
                    obj.base.power = obj.base.mana_value = node.quota.amount.value
        elif terms.PLAYERS not in zones:
            for _ in range(count):
                self.one(node.filter, zones[0], 1)

    def give_host(self, aura):
        enchant = aura.now.abilities.enchant
        aura.attached_to = self.one(enchant.filter, enchant.zones[0], aura.controller).id

    def trigger(self, ability):
        """Have an ability of the holder's trigger, with no event but with the parties to one."""
        holder, pattern = self.holder, ability.events[0]
        event = Event(pattern.kind, holder, holder.controller, 1)
        event.other = self.g.players[1]
        if pattern.subject is not None and s.ITSELF not in tree.walk(pattern.subject, s.Not):
            event.subject = self.one(pattern.subject, terms.BATTLEFIELD, holder.controller)
        self.ctx = patterns.describe_event(self.g, event, self.ctx)
        self.meet(ability.condition)
        layers.refresh(self.g)
        self.g.pending.append(Trigger(ability, self.ctx))


def casting_abilities(face):
    kinds = (a.SpellAbility, a.AdditionalCost, a.AlternativeCost, a.Enchant)
    return tuple(ability for ability in face.abilities.every if isinstance(ability, kinds))
