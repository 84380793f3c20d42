"""A game about to begin, in which one of a card's goals could be reached."""

import random

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Director
from manypaths.engine.continuous import copiable_values, layers
from manypaths.engine.events import zones
from manypaths.engine.turn import pregame, steps
from manypaths.explain.staging.furnishing import Furnisher
from manypaths.explain.staging.goals import WAYS, is_about_itself, origin_of
from manypaths.explain.staging.stage import FREE, Stage, give
from manypaths.model import abilities as a
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.intrinsic import FREELY

from situations.events import UPSETS, provoke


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
        furnish = Furnisher(stage, ability, self.face.cost, self.number).furnish
        pattern = None
        if isinstance(ability, (a.Triggered, a.Replacement)):
            events = ability.events if isinstance(ability, a.Triggered) else [ability.event]
            pattern = self.rng.choice(events or [s.Pattern(terms.DRAW, player=s.Among(s.YOU))])
        zone = self._zone(pattern)
        self._place(zone)
        self.acts = pattern is None or (zone == terms.HAND and self._is_cast_for(pattern))
        is_cast = self.acts and not isinstance(ability, a.Activated)
        furnish(self.face.abilities.every if is_cast else (ability,))
        if is_cast and self.goal.given:
            furnish((ability,))
        if is_cast and self.face.cost is not None:
            furnish(self.face.cost)
        conditions = [
            getattr(ability, field, None) for field in ("condition", "only_while", "only_if")
        ]
        if pattern is not None and not self.acts:
            stage.shows_back = self.goal.face > 0 and self.card.layout == "transform"
            self.to_use = provoke(stage, pattern, *conditions)
            self.acts = stage.holder in self.to_use
            if self.acts or zone == terms.LIBRARY:
                furnish(self.face.abilities.every)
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
        self._spare_props_rereading()
        self._begin()

    def _spare_props_rereading(self):
        """A made-up card has no text, so it is the same card once a word has been changed."""
        g, reread = self.stage.g, self.stage.g.needs.reread
        if reread is not None:
            props = {obj.card.facts: obj.card for obj in g.objects if obj.id in self.stage.props}
            g.needs.reread = lambda facts, old, new: props.get(facts) or reread(facts, old, new)

    def _crowd(self):
        """More for each player, in case the card needs what its abilities don't mention."""
        for seat in range(2):
            self.stage.prop(terms.BATTLEFIELD, seat, types.CREATURE | types.LEGENDARY)
            land = self.stage.prop(terms.BATTLEFIELD, seat, types.LAND)
            land.base.subtypes = types.BASIC_LAND_TYPES * (self.number % 2)

    def _is_cast_for(self, pattern):
        is_castable = self.goal.face < self.card.playable_faces or self.goal.given
        is_arrival = pattern.kind & (terms.ENTER | terms.CAST) and is_about_itself(pattern)
        return is_castable and is_arrival

    def _zone(self, pattern):
        goal = self.goal
        zone = getattr(goal.ability, "zone", "") or terms.HAND
        if pattern is not None and is_about_itself(pattern):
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
        for obj in [arrival for arrival in arrived if arrival.zone == terms.BATTLEFIELD]:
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

    def _begin(self):
        stage, g = self.stage, self.stage.g
        step = stage.step
        if stage.attackers:
            g.active = stage.attackers[0].controller
            step = step if step in terms.STEPS[:4] else terms.MAIN1
        else:
            g.active = stage.active
        turns = [contestant.turns for contestant in g.players]
        steps.start_at(g, terms.UPKEEP if step == terms.DRAW_STEP else step)
        g.turn = g.turn_limit = 3
        for player, begun in zip(g.players, turns, strict=True):
            player.turns = begun or 2
        is_long = self.upset or isinstance(self.goal.ability, a.SetAside)
        g.turn_limit += len(g.players) if is_long else self.number % 2
        layers.refresh(g)
