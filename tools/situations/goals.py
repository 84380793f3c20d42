"""What a card can do, as goals, and a position in which each could be done."""

import random
from dataclasses import dataclass

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Director
from manypaths.engine.continuous import copiable_values, layers
from manypaths.engine.events import zones
from manypaths.engine.stack import casting
from manypaths.engine.turn import pregame, steps
from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import mana, terms, tree, types
from manypaths.model import selectors as s
from manypaths.model.intrinsic import FREELY
from manypaths.model.restrictions import Forbid

from situations.events import UPSETS, origin_of, provoke
from situations.positions import FREE, Stage, bits, give

WAYS = (a.AlternativeCost, a.Morph, a.SetAside)  # of casting


@dataclass(eq=False)
class Goal:
    """With no ability, casting the face for its cost. A replacement effect is only provoked."""

    face: int
    ability: object = None
    mode: object = None
    given: bool = False  # the card gives the ability to something else

    def key(self):
        return id(self.mode or self.ability) if self.mode or self.ability else self.face

    def describe(self, card):
        said = self.mode or self.ability
        text = "cast or play" if said is None else said.text.split("\n")[0] or "its ability"
        return f"{text} [{card.faces[self.face].name}]" if self.face else text


def goals_of(card):
    found = []
    for place, face in enumerate(card.faces):
        if place < card.playable_faces or card.layout == "prepare":
            ways = dict.fromkeys([*casting.methods(face), face.abilities.set_aside])
            found += [Goal(place, how) for how in ways]
        own = face.abilities.every
        givers = [it for it in tree.walk(own) if isinstance(it, (c.Grant, e.Token))]
        for ability in dict.fromkeys([*own, *(it for giver in givers for it in giver.abilities)]):
            given = ability not in own
            if isinstance(ability, (a.Activated, a.Triggered, a.Replacement)):
                found.append(Goal(place, ability, None, given))
            script = getattr(ability, "script", None)
            if script is not None and len(script.modes) > 1:
                found += [Goal(place, ability, mode, given) for mode in script.modes]
    return found


def _is_about_itself(pattern):
    return s.ITSELF in tree.walk(s.And((pattern.subject,)), (s.Not, s.Satisfies))


class Situation:
    """One position for one goal. Later ones, by `number`, have more in them.

    With `upset`, a response will take away the source, the targets or the like.
    """

    def __init__(self, card, goal, seed, number, upset=False):
        self.card, self.goal, self.number, self.upset = card, goal, number, upset
        self.upsetter = None
        self.rng = random.Random(f"{card.name} {seed} {number}")
        self.stage = Stage(self.rng, 3 if self.rng.randrange(5) == 0 else 2)
        self.face = card.faces[goal.face]
        self.to_use = []  # made-up objects to cast, play or activate
        self.acts = True  # the holder has yet to be cast, played or activated

    def set_up(self):
        stage, ability = self.stage, self.goal.ability
        pattern = None
        if isinstance(ability, (a.Triggered, a.Replacement)):
            events = ability.events if isinstance(ability, a.Triggered) else [ability.event]
            pattern = self.rng.choice(events or [s.Pattern(terms.DRAW, player=s.Among(s.YOU))])
        zone = self._zone(pattern)
        self._place(zone)
        self.acts = pattern is None or (zone == terms.HAND and self._is_cast_for(pattern))
        is_cast = self.acts and not isinstance(ability, a.Activated)
        self._furnish(self.face.abilities.every if is_cast else (ability,))
        if is_cast and self.goal.given:
            self._furnish((ability,))
        if is_cast and self.face.cost is not None:
            self._furnish(self.face.cost)
        conditions = [getattr(ability, it, None) for it in ("condition", "only_while", "only_if")]
        if pattern is not None and not self.acts:
            stage.shows_back = self.goal.face > 0 and self.card.layout == "transform"
            self.to_use = provoke(stage, pattern, *conditions)
            self.acts = stage.holder in self.to_use
            if self.acts or zone == terms.LIBRARY:
                self._furnish(self.face.abilities.every)
            if getattr(ability, "chapter", 0):
                stage.holder.set_counters("lore", ability.chapter - 1)
        else:
            stage.ctx.bind("subject", [stage.holder.id])
            for condition in conditions:
                stage.meet(condition)
        if self.number:
            self._crowd()
        if self.upset:
            self.upsetter = stage.prop(terms.COMMAND, 0, types.INSTANT)
            self.upsetter.card.acts_from_hand = True
            script = a.script_of(self.rng.choice(UPSETS))
            give(self.upsetter, a.Activated(e.Cost(), script, terms.COMMAND, keyword="upset"))
        if is_cast and self.face.cost is None and not self.face.types & types.LAND:
            if not isinstance(ability, WAYS) and zone == terms.HAND:
                stage.instruct(e.Cast(s.THIS, FREELY), stage.ctx.copy())
        stage.g.manual_mana |= getattr(ability, "is_mana", False)
        self._begin()

    def _crowd(self):
        """More for each player, in case the card needs what its abilities don't mention."""
        for seat in range(2):
            self.stage.prop(terms.BATTLEFIELD, seat, types.CREATURE | types.LEGENDARY)
            land = self.stage.prop(terms.BATTLEFIELD, seat, types.LAND)
            land.base.subtypes = types.BASIC_LAND_TYPES * (self.number % 2)

    def _is_cast_for(self, pattern):
        is_castable = self.goal.face < self.card.playable_faces or self.goal.given
        is_arrival = pattern.kind & (terms.ENTER | terms.CAST) and _is_about_itself(pattern)
        return is_castable and is_arrival

    def _zone(self, pattern):
        goal = self.goal
        zone = getattr(goal.ability, "zone", "") or terms.HAND
        if pattern is not None and _is_about_itself(pattern):
            zone = origin_of(pattern) if zone != terms.EXILE else zone
        if getattr(goal.ability, "events", None) == ():  # it triggers as it is drawn
            return terms.LIBRARY
        if self.card.layout == "aftermath" and goal.face and not goal.given:
            return terms.GRAVEYARD
        if isinstance(goal.ability, a.SetAside):
            return terms.HAND
        is_prepared = self.card.layout == "prepare" and goal.face
        return terms.BATTLEFIELD if is_prepared or zone == terms.NOWHERE else zone

    def _place(self, zone):
        stage, g, goal = self.stage, self.stage.g, self.goal
        if goal.given:
            kinds = types.CREATURE | types.PLANESWALKER * getattr(goal.ability, "loyalty", False)
            stage.hold(stage.prop(zone, 0, kinds))
            give(stage.holder, goal.ability)
            stage.holder.base.cost = FREE
            if s.Host() in tree.walk(goal.ability) and zone == terms.BATTLEFIELD:
                stage.holder.base.types, stage.holder.base.subtypes = types.ARTIFACT, ("Equipment",)
                stage.holder.attached_to = stage.prop(zone, 0).id
            made = stage.holder.card
            made.acts_from_hand = made.acts_from_graveyard = made.needs.graveyard_actions = True
            g.admit(self.card)
            stage.holder.set_counters("loyalty", 20)
            return
        start = terms.HAND if zone in (terms.BATTLEFIELD, terms.STACK) else zone
        stage.hold(pregame.add_card(g, self.card, 0, start))
        if zone == terms.BATTLEFIELD and self.card.whole.types & types.PERMANENT | goal.face:
            self._enter()

    def _enter(self):
        """The card is a permanent that has been there for a while."""
        stage, g, layout = self.stage, self.stage.g, self.card.layout
        trip = zones.Trip(stage.holder, terms.BATTLEFIELD)
        trip.face = self.goal.face * (layout in ("transform", "modal_dfc"))
        if self.face.abilities.enchant is not None:
            trip.attached_to = stage.supply(self.face.abilities.enchant)[0].id
        elif s.Host() in tree.walk(self.goal.ability):
            trip.attached_to = stage.prop(terms.BATTLEFIELD, 0, types.CREATURE | types.LAND).id
        g.daytime = "night" * bool(self.face.abilities.keywords & terms.NIGHTBOUND)
        g.director = Director()
        layers.refresh(g)
        arrived = asking.finish(zones.travel(g, [trip]))
        g.director, g.pending, g.history = None, [], []
        for obj in [it for it in arrived if it.zone == terms.BATTLEFIELD]:
            stage.hold(obj)
            obj.sick = obj.tapped = False
            if copiable_values.is_room(obj.base):
                obj.mark(copiable_values.UNLOCKED, 3)
            elif self.goal.face and layout == "meld":
                zones.turn_to_face(obj, 1)
            elif self.goal.face and layout == "flip":
                obj.mark("flipped", 1)
            elif self.goal.face and layout == "prepare":
                stage.instruct(e.Designate(s.THIS, "prepared"), stage.ctx.copy())
            if obj.is_type(types.CREATURE) and obj.now.toughness < 1:
                obj.set_counters("+1/+1", 3)
            if obj.is_type(types.PLANESWALKER):
                obj.set_counters("loyalty", 20)

    def _furnish(self, nodes):
        """What some abilities could target, choose, count or pay with."""
        stage, inside = self.stage, set()
        for node in tree.walk(nodes, (c.Grant, e.Token)):
            if id(node) in inside:
                continue
            if isinstance(node, (s.Target, s.Choice)):
                inside.update(map(id, tree.walk(node)))
                low = node.low.value if isinstance(node.low, s.Const) else 2
                quota = getattr(node, "quota", None)
                found = stage.supply(node, 2 * low if low > 1 else 2 + (self.number > 2))
                for obj in found if node.limit is not None else ():
                    if obj.id in stage.props:
                        obj.base.subtypes += ("Elf",)  # something to share
                if quota is not None and isinstance(quota.amount, s.Const):
                    for face in [it.base for it in found if it.id in stage.props]:
                        face.power = face.mana_value = quota.amount.value
            elif isinstance(node, (s.All, s.Exiled)):
                if terms.STACK not in getattr(node, "zones", ()) and self.number % 2 == 0:
                    stage.supply(node)
            elif isinstance(node, (a.Triggered, a.Replacement, a.Activated)):
                for name in ("events", "condition", "only_while", "only_if"):
                    inside.update(map(id, tree.walk(getattr(node, name, None))))
                if isinstance(node, a.Replacement) and self.number % 2:
                    stage.meet(node.condition, False)
                if isinstance(node, a.Activated) and node is not self.goal.ability:
                    inside.update(map(id, tree.walk(node) * (node.zone == terms.BATTLEFIELD)))
            elif isinstance(node, mana.ManaCost):
                symbols = [bits(it & mana.ALL_TYPES or 1)[0] for it in node.colored()]
                generic = node.generic + (2 + self.number) * node.x + self.number
                stage.add_mana(symbols + [1 << self.rng.randrange(6) for _ in range(generic)])
            elif isinstance(node, e.Cost):
                self._afford(node)
            elif isinstance(node, e.If) and self.rng.randrange(2) and self.number < 2:
                stage.meet(node.condition)
            elif isinstance(node, a.Static) and node.condition is not None and self.number != 3:
                stage.meet(
                    node.condition,
                    any(not _forbids_casting(it) for it in node.changes),
                )

    def _afford(self, cost):
        stage = self.stage
        stage.holder.tapped |= cost.untap and stage.holder.zone == terms.BATTLEFIELD
        if cost.printed:
            self._furnish(self.face.cost)
        stage.add_mana([mana.COLORLESS] * 4 * (cost.generic is not None))
        for action in tree.walk(cost.actions):
            if isinstance(action, e.RemoveCounters):
                count = action.amount.value if isinstance(action.amount, s.Const) else 2
                count = min(count, 3) if action.up_to else count
                for obj in stage.supply(action.on):
                    kind = action.kind or "charge"
                    obj.set_counters(kind, max(obj.count(kind), count))
            elif isinstance(action, s.Top) and isinstance(action.count, s.Const):
                stage.supply(action, action.count.value)
            elif isinstance(action, e.PayLife) and isinstance(action.amount, s.Const):
                stage.g.players[0].life += action.amount.value

    def _begin(self):
        stage, g = self.stage, self.stage.g
        step = stage.step
        if stage.attackers:
            g.active = stage.attackers[0].controller
            step = step if step in terms.STEPS[:4] else terms.MAIN1
        else:
            g.active = stage.active
        turns = [it.turns for it in g.players]
        steps.start_at(g, terms.UPKEEP if step == terms.DRAW_STEP else step)
        g.turn = g.turn_limit = 3
        for player, begun in zip(g.players, turns, strict=True):
            player.turns = begun or 2
        is_long = self.upset or isinstance(self.goal.ability, a.SetAside)
        g.turn_limit += len(g.players) if is_long else self.number % 2
        layers.refresh(g)


def _forbids_casting(change):
    return isinstance(change, Forbid) and change.event.kind == terms.CAST
