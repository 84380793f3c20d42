"""What one seat can see of a position, read straight from the engine.

It hands out public zones, the seat's own hand and the objects that a decision offers. A bot reads
the real game only through this; all else that it looks at has been dealt afresh.
"""

from __future__ import annotations

from typing import Final

from manypaths.engine.choices.decisions import Decision, Option
from manypaths.engine.effects import dungeons
from manypaths.engine.mana.payment import Supply
from manypaths.engine.mana.prediction import could_produce
from manypaths.engine.queries import amounts, conditions, relations, restrictions, rules, visibility
from manypaths.engine.stack import permission
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import BLANK, NO_IDS, NO_OBJECTS, NOBODY, Ctx, Obj
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.abilities import Permission
from manypaths.model.base import Condition, Effect
from manypaths.model.card import Traits
from manypaths.model.qualities import Designation
from manypaths.model.restrictions import Forbid, is_outright
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import CREATURE, LAND

_HIDING: Final = (terms.HAND, terms.LIBRARY, terms.OUTSIDE)
_TO_PLAY: Final = (RuleKind.MAY_PLAY, RuleKind.MAY_CAST)
_MOST_OUTPUT: Final = 50


class Table:
    """Of an object that it hands out, bots read only `now` and `base`, which say nothing of what
    a face-down card is."""

    def __init__(self, g: State, seat: int) -> None:
        self._g = g
        self.seat = seat
        self.turn = g.turn
        self.step = g.step
        self.active = g.active
        self.battlefield = g.battlefield
        self.stack = g.stack
        self.held = g.players[seat].hand
        self.seats = len(g.players)
        self.object_count = len(g.objects)

    def shows_same_moment(self, other: Table) -> bool:
        same = self._g is other._g and self.seat == other.seat and self.turn == other.turn
        return same and self.step == other.step and self.object_count == other.object_count

    def has_priority(self) -> bool:
        """It doesn't when it decides for a player whom it controls (723.5)."""
        return self._g.priority == self.seat

    def has_the_say(self, decision: Decision) -> bool:
        """Whether a question is its own, and not that of a player whom it controls."""
        return decision.question is not None and decision.question.player == self.seat

    def is_own_main_phase(self) -> bool:
        return self._g.sorcery_timing(self.seat)

    def is_next_to_play(self) -> bool:
        return self._g.next_seat(self.active) == self.seat

    def is_attacked(self) -> bool:
        attacked = [obj.attacking for obj in self.battlefield if obj.attacking != NOBODY]
        return any([self.defender(number) == self.seat for number in attacked])

    def opponents(self) -> list[int]:
        return [
            player.id for player in self._g.players if player.id != self.seat and not player.lost
        ]

    def has_lost(self, seat: int) -> bool:
        return self._g.players[seat].lost

    def life(self, seat: int) -> int:
        return self._g.players[seat].life

    def life_left(self, seat: int) -> int:
        """Or less, if they are nearer to losing by poison or to a commander. It is at least 1."""
        player = self._g.players[seat]
        life = player.life
        if player.counters and player.count("poison"):
            life = min(life, 3 * (10 - player.count("poison")))
        if player.commander_damage and not self._g.brawl:
            life = min(life, 2 * (21 - max(player.commander_damage.values())))
        return max(1, life)

    def poison(self, seat: int) -> int:
        return self._g.players[seat].count("poison")

    def counters(self, seat: int, kind: str) -> int:
        return self._g.players[seat].count(kind)

    def designation(self, number: int, name: Designation) -> int:
        return amounts.designation(self._g, self._g.objects[number], name)

    def has_initiative(self, seat: int) -> bool:
        g = self._g
        return len(g.lasting) > 0 and relations.has_status(g, g.players[seat], "initiative")

    def daytime(self) -> str:
        return self._g.daytime

    def defender(self, attacked: int) -> int:
        """The player who defends a player, a planeswalker or a battle."""
        return relations.defender_of(self._g.objects[attacked])

    def is_brawl(self) -> bool:
        return self._g.brawl

    def commander_damage(self, seat: int, commander: Obj) -> int:
        return self._g.players[seat].commander_damage.get(commander.origin, 0)

    def hand_size(self, seat: int) -> int:
        return len(self._g.players[seat].hand)

    def library_size(self, seat: int) -> int:
        return len(self._g.players[seat].library)

    def library_lands(self) -> int:
        """How many lands its own library holds, which it can tell from its list."""
        return len([card for card in self._g.players[self.seat].library if card.now.types & LAND])

    def known_top(self) -> list[Obj]:
        """The few cards that it is to draw next, as far as it has seen them."""
        found: list[Obj] = []
        for card in self._g.players[self.seat].library[:-4:-1]:
            if self._is_hidden(card):
                break
            found.append(card)
        return found

    def lands_played(self, seat: int) -> int:
        return self._g.players[seat].lands_played

    def floating(self, seat: int) -> int:
        return len(self._g.players[seat].pool)

    def graveyard(self, seat: int) -> list[Obj]:
        return self._g.players[seat].graveyard

    def exile(self) -> list[Obj]:
        return self._g.exile

    def glimpsed(self) -> list[Obj]:
        """The cards that this seat has been shown, in libraries, sideboards and others' hands."""
        g = self._g
        found: list[Obj] = []
        for number, seats in g.known.items():
            obj = g.objects[number]
            if seats & (1 << self.seat) and g.exists(obj):
                if obj.zone in _HIDING and (obj.zone != terms.HAND or obj.owner != self.seat):
                    found.append(obj)
        return found

    def command_zone(self) -> list[Obj]:
        return self._g.command

    def commanders(self) -> list[Obj]:
        """Its own, in the command zone."""
        command = self._g.command
        return [card for card in command if card.owner == self.seat] if command else NO_OBJECTS

    def at_hand(self) -> list[Obj]:
        return self.held + self.commanders()

    def set_aside(self, seat: int) -> list[Obj]:
        """A player's cards in exile that wait to be cast."""
        return [
            card
            for card in self._g.exile
            if card.owner == seat and (permission.SET_ASIDE in card.marks or card.count("time"))
        ]

    def permitted(self, seat: int) -> list[Obj]:
        """The cards in exile that effects let a player play."""
        g = self._g
        found: list[Obj] = []
        for lasting in g.lasting:
            effect = lasting.effect
            change = effect.changes[0] if isinstance(effect, e.Apply) and effect.changes else None
            if isinstance(change, Permission) and change.kind in _TO_PLAY:
                for number in lasting.objects or NO_IDS:
                    card = g.objects[number]
                    player = card.owner if change.for_owner else lasting.ctx.controller
                    if player == seat and card.zone == terms.EXILE and g.exists(card):
                        found.append(card)
        return found

    def emblems(self, seat: int) -> int:
        """Those that cards define. The Ring is worth far less than one of them."""
        own = [lasting.effect for lasting in self._g.lasting if lasting.ctx.controller == seat]
        set_up = [effect for effect in own if isinstance(effect, e.Establish)]
        return len([effect for effect in set_up if effect.emblem and not effect.emblem_name])

    def ventures(self, seat: int) -> int:
        """About how far a player has got through dungeons, in rooms."""
        here = dungeons.place_of(self._g, seat) if self._g.lasting else None
        rooms = 0 if here is None else 1 + here.numbers[0] // 2
        return rooms + 5 * self._g.players[seat].marks.get("dungeons completed", 0)

    def extra_turns(self, seat: int) -> int:
        return self._g.extra_turns.count(seat)

    def monarch(self) -> int:
        return self._g.monarch

    def creatures(self, seat: int) -> list[Obj]:
        return [obj for obj in self.battlefield if obj.controller == seat and obj.is_type(CREATURE)]

    def seen(self, number: int) -> Obj:
        """An object, or a blank in its place if it is a card that this seat can't see."""
        obj = self._g.objects[number]
        if obj.zone != terms.BATTLEFIELD and self._is_hidden(obj):
            blank = Obj(BLANK, obj.owner, obj.zone)
            blank.id = number
            return blank
        return obj

    def _is_hidden(self, obj: Obj) -> bool:
        return obj.zone in _HIDING and not visibility.knows(self._g, self.seat, obj)

    def offered(self, option: Option) -> Obj | None:
        """The object of an option in this seat's own decision, which shows it to them."""
        return None if option.subject == NOBODY else self._g.objects[option.subject]

    def faces(self, obj: Obj) -> tuple[Traits, ...]:
        """The faces that a card can be played as."""
        card = obj.card
        if card is None or not visibility.knows(self._g, self.seat, obj):
            return (obj.now,)
        return card.faces if len(card.faces) == 1 else card.faces[: card.playable_faces]

    def face(self, obj: Obj, place: int) -> Traits:
        """Any face of a card that this seat knows, even a face-down one; -1 is the last."""
        card = obj.card
        if (
            card is None
            or place >= len(card.faces)
            or not visibility.knows(self._g, self.seat, obj)
        ):
            return obj.now
        return card.faces[place]

    def mana(self) -> int:
        """About how much mana this seat could make now."""
        survey = Supply(self._g, self.seat).survey()
        if survey.plain:
            return len(survey.units) + self.floating(self.seat)
        total = self.floating(self.seat)
        for obj in self.battlefield:
            if obj.controller == self.seat and not obj.tapped and obj.now.abilities.mana:
                if not (obj.sick and obj.is_type(CREATURE)):
                    sizes = [len(bundle) for way in obj.now.abilities.mana for bundle in way.plain]
                    total += max(sizes) if sizes else 1
        return total

    def could_produce(self, source: Obj) -> int:
        return could_produce(self._g, source)

    def output(self, source: Obj) -> int:
        """The most mana that one use of a permanent adds, beyond what that costs."""
        abilities = source.now.abilities
        if abilities.single:
            return 1
        most, ctx = 0, Ctx(source.id, source.controller)
        for ability in abilities.mana:
            price = 0 if ability.cost.mana is None else ability.cost.mana.value()
            most = max(most, self._added(ability.script.modes[0].effect, ctx) - price)
        return min(most, _MOST_OUTPUT)

    def _added(self, effect: Effect, ctx: Ctx) -> int:
        if isinstance(effect, e.If):
            holds = conditions.holds(self._g, effect.condition, ctx)
            return self._added(effect.then if holds else effect.otherwise, ctx)
        if isinstance(effect, e.AddMana):
            size = len(effect.bundles[0]) if effect.bundles else 1
            return size * max(
                0 if effect.bundles else 1, amounts.natural(self._g, effect.amount, ctx)
            )
        return 1

    def holds(self, condition: Condition, source: Obj) -> bool:
        """The condition of a permanent's static ability."""
        return conditions.holds(self._g, condition, Ctx(source.id, source.controller))

    def has_rules(self) -> bool:
        return len(self._g.index.rules) > 0 or len(self._g.index.event_rules) > 0

    def is_under(self, rule: RuleKind, obj: Obj) -> bool:
        """Whether a change to the rules affects a permanent, whoever the other party is."""
        if rule not in self._g.index.rules:
            return False
        return any([entry.rule.filter is None for entry in rules.about(self._g, rule, obj)])

    def cannot(self, kind: int, obj: Obj) -> bool:
        """Whether an object can't be the subject of a kind of event, whoever else takes part."""
        if not restrictions.may_be_forbidden(self._g, kind, obj):
            return False
        entries = restrictions.affecting(self._g, kind, "subject", obj)
        return any(
            [isinstance(entry.rule, Forbid) and is_outright(entry.rule) for entry in entries]
        )

    def ignores_defender(self, obj: Obj) -> bool:
        return restrictions.permits_to(self._g, terms.ATTACK, obj, "defender")

    def blocker_bounds(self, attacker: Obj) -> tuple[int, int]:
        """The fewest and the most creatures that effects let block an attacker."""
        g, fewest, most = self._g, 0, restrictions.UNLIMITED
        event = restrictions.event_of(terms.BLOCK, attacker, attacker)
        for entry in restrictions.affecting(g, terms.BLOCK, "other", attacker):
            if isinstance(entry.rule, Forbid):
                low, high = restrictions.bounds(g, entry, event)
                fewest, most = max(fewest, low), min(most, high)
        return fewest, most

    def forbids_block(self, blocker: Obj, attacker: Obj) -> bool:
        g, event = self._g, restrictions.event_of(terms.BLOCK, blocker, attacker)
        return restrictions.prohibition(g, event) is not None or self.is_protected(
            attacker, blocker
        )

    def is_protected(self, obj: Obj, source: Obj) -> bool:
        return RuleKind.PROTECTION in self._g.index.rules and rules.is_protected(
            self._g, obj, source
        )
