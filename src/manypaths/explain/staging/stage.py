"""Positions made to order: made-up objects that pass a filter, and facts that meet a condition.

It only tries. The engine decides what the position allows, and an unknown node is left unmet.
"""

from functools import cache
from random import Random

from manypaths.catalog.pool import face_of_any_card
from manypaths.engine.continuous import layers
from manypaths.engine.events import face_down, zones
from manypaths.engine.queries import amounts, choices_made, conditions, filters, references
from manypaths.engine.stack.targets import trial
from manypaths.engine.state.in_force import Trigger
from manypaths.engine.state.keys import ChoiceKey
from manypaths.engine.state.objects import UNBOUND, Ctx, Event, Mana, Obj, Player, Stacked
from manypaths.engine.turn import pregame
from manypaths.explain.staging.goals import one_zone
from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import mana, terms, types
from manypaths.model import selectors as s
from manypaths.model.base import Ability, Amount, Condition, Effect, Filter, Ref
from manypaths.model.card import Abilities, Card, CardFacts, FaceFacts, Traits
from manypaths.model.intrinsic import land_abilities
from manypaths.model.qualities import Quality, Status
from manypaths.model.rule_kinds import RuleKind

MOST = 30  # objects made for one count
FREE = mana.parse_cost("{0}")
HARMLESS = a.script_of(e.GainLife(s.ONE))
IDLE = a.Activated(e.Cost(), HARMLESS, text="Idle")
REACH = a.Keyword(terms.REACH, keyword="reach", text="Reach")
SPELLS = types.INSTANT | types.SORCERY
IN_COMBAT = ("attacking", "blocking", "blocked", "unblocked")
KINDS = (types.CREATURE, types.ARTIFACT, types.ENCHANTMENT, types.LAND, types.PLANESWALKER)
_OPPOSITES = {"<": ">=", "<=": ">", "=": ">", ">=": "<", ">": "<="}
Demands = list[tuple[Filter, bool]]


def made_up(name: str, kinds: int, abilities: tuple[Ability, ...] = ()) -> Card:
    face = Traits()
    face.name, face.types, face.abilities = name, kinds, Abilities(abilities)
    face.power, face.toughness, face.mana_value = 2, 3, 2
    return Card(CardFacts(name, (FaceFacts(name, face.type_line()),)), (face,), face, 0)


@cache
def _filler() -> list[Card]:
    return [
        made_up(f"Filler {place}", kinds)
        for place, kinds in enumerate((types.LAND | types.BASIC, types.INSTANT, *KINDS[:2]))
    ]


@cache
def _keeper() -> Card:
    """It keeps mana in the pools, and by its ability makes a decision of each priority."""
    keeps = c.Rule(RuleKind.KEEPS_MANA, amount=s.Const(mana.ALL_TYPES))
    abilities = (
        a.Static(s.EVERYONE, (keeps,), zone=terms.COMMAND),
        a.Activated(e.Cost(), HARMLESS, zone=terms.COMMAND),
    )
    card = made_up("Keeper", types.INSTANT, abilities)
    card.acts_from_hand = True
    return card


def bits(mask: int) -> list[int]:
    return [1 << place for place in range(mask.bit_length()) if mask >> place & 1]


def give(obj: Obj, *abilities: Ability) -> None:
    obj.base.abilities = Abilities(obj.base.abilities.every + abilities)


class Stage:
    """A game being set up around one card, the `holder`, which is the first player's."""

    def __init__(self, rng: Random, seats: int) -> None:
        self.rng = rng
        self.g = g = pregame.empty_game(list("ABC"[:seats]), rng.randrange(1 << 30), False)
        g.lookup = face_of_any_card
        self.holder: Obj = g.players[0]
        self.ctx = Ctx(0, 0)
        self.props: set[int] = set()  # made-up objects, which may be given any characteristics
        self.attackers: list[Obj] = []
        self.blockers: list[Obj] = []
        self.aims: dict[int, int] = {}  # whom an object is to target or attack
        self.shows_back = False  # the holder is to enter transformed
        self.active = 0
        self.step: terms.Step = terms.MAIN1
        for seat in range(seats):
            for card in _filler() * 2:
                pregame.add_card(g, card, seat, terms.LIBRARY)
            pregame.add_card(g, _filler()[3], seat, terms.HAND)
        pregame.add_card(g, _keeper(), 0, terms.COMMAND)

    def hold(self, obj: Obj) -> None:
        self.holder, self.ctx = obj, Ctx(obj.id, 0)
        self.ctx.x = 1

    def add_mana(self, kinds: list[int], seat: int = 0) -> None:
        self.g.players[seat].pool += [Mana(kind | mana.SNOW_MANA) for kind in kinds]

    def instruct(self, effect: Effect, ctx: Ctx) -> None:
        """Have a made-up ability go on the stack as play begins."""
        ability = a.Triggered((s.Pattern(terms.STATE),), a.script_of(effect), text="Provocation")
        self.g.pending.append(Trigger(ability, ctx))

    def prop(self, zone: terms.Zone, seat: int, kinds: int = types.CREATURE) -> Obj:
        card = made_up(f"Prop {len(self.g.objects)}", kinds)
        obj = pregame.add_card(self.g, card, seat, zone)
        self.props.add(obj.id)
        obj.sick = False
        if zone == terms.STACK:
            obj.stacked = Stacked(None, Ctx(obj.id, seat))
            obj.stacked.cast_from = terms.HAND
        return obj

    # Filters

    def demands(self, test: Filter | None, want: bool = True) -> Demands:
        """One way of passing a filter, or failing it: simple filters, each to pass or to fail."""
        if isinstance(test, s.Not):
            return self.demands(test.part, not want)
        if not isinstance(test, (s.And, s.Or)):
            return [] if test is None else [(test, want)]
        every = isinstance(test, s.And) == want or not test.parts
        parts = test.parts if every else [self.rng.choice(test.parts)]
        return [demand for part in parts for demand in self.demands(part, want)]

    def seat_for(self, test: Filter | None, usual: int) -> int:
        players = self.g.players[usual:] + self.g.players[:usual]
        fits = (
            player.id
            for player in players
            if test is None or filters.matches(self.g, player, test, self.ctx)
        )
        return next(fits, usual)

    def one(self, test: Filter | None, zone: terms.Zone, seat: int) -> Obj:
        """An object or a player for a filter: the one that it names, or else a new one."""
        wanted = self.demands(test)
        named = [part.ref for part, want in wanted if want and isinstance(part, s.Among)]
        found = self.supply(named[0]) if named else []
        if found:
            obj = self.rng.choice(found)
        elif zone == terms.PLAYERS or (s.Is("player"), True) in wanted:
            obj = self.g.players[self.seat_for(test, seat)]
        else:
            for part, want in wanted:
                zone = part.zone if want and isinstance(part, s.InZone) else zone
                if isinstance(part, (s.ControlledBy, s.OwnedBy)):
                    players = references.seats(self.g, part.player, self.ctx)
                    seats = [at for at in range(len(self.g.players)) if (at in players) == want]
                    seat = seat if seat in seats or not seats else seats[0]
            obj = self.prop(zone, seat, self._types(wanted, zone))
        for part, want in wanted:
            self.fit(obj, part, want)
        if obj.id in self.props:
            self._finish(obj)
        return obj

    def _types(self, wanted: Demands, zone: terms.Zone) -> int:
        banned = sum(
            {b for part, want in wanted if not want for b in bits(getattr(part, "types", 0))}
        )
        banned |= SPELLS * (zone == terms.BATTLEFIELD) | types.LAND * (zone == terms.STACK)
        kinds = 0
        for part, want in wanted:
            mask = part.types if isinstance(part, s.OfType) else 0
            mask = types.owning_types(part.subtype) if isinstance(part, s.OfSubtype) else mask
            mask &= ~banned & ~(types.KINDRED | types.BATTLE) or ~banned
            if want and mask and not mask & kinds:
                kinds |= types.CREATURE & mask or self.rng.choice(bits(mask))
        if not kinds & types.CARD_TYPES:
            usual = (types.INSTANT, *KINDS) if zone == terms.STACK else (*KINDS, types.INSTANT)
            kinds |= next((kind for kind in usual if not kind & banned), types.CREATURE)
        return kinds

    def _finish(self, obj: Obj) -> None:
        """Let it survive state-based actions, and resolve."""
        face = obj.base
        if obj.zone == terms.BATTLEFIELD and face.types & (types.PLANESWALKER | types.BATTLE):
            obj.set_counters("loyalty" if face.types & types.PLANESWALKER else "defense", 9)
        face.loyalty = 9
        if "Aura" in face.subtypes and face.abilities.enchant is None:
            give(obj, a.Enchant(s.Target(s.ANYTHING, name="host")))
            if obj.zone == terms.BATTLEFIELD and obj.attached_to < 0:
                obj.attached_to = self.prop(terms.BATTLEFIELD, obj.owner).id
        if face.types & SPELLS and face.abilities.script is None:
            give(obj, a.SpellAbility(HARMLESS))
        if obj.zone == terms.STACK and face.types & SPELLS and self.as_cast(obj).script is None:
            stacked = self.as_cast(obj)
            stacked.script, stacked.modes, stacked.targets = HARMLESS, [0], [UNBOUND]

    def fit(self, obj: Obj, test: Filter, want: bool) -> None:
        if isinstance(test, s.Satisfies):
            outer, self.ctx = self.ctx, self.ctx.copy()
            self.ctx.candidate = obj
            self.meet(test.condition, want)
            self.ctx = outer
        elif isinstance(test, s.Is):
            self._set_status(obj, test.status, want)
        elif isinstance(test, s.ControlledBy) and want and obj.zone == terms.BATTLEFIELD:
            seats = references.seats(self.g, test.player, self.ctx)
            if obj.id in self.props and seats and obj.controller not in seats:  # but not owned
                obj.controller = obj.default_controller = seats[0]
        elif isinstance(test, s.Among) and self.g.players[0] is obj:
            self.active = int(not want) if test.ref == s.ActivePlayer() else self.active
        elif not want:
            return
        elif isinstance(test, s.AttachedTo) and obj.zone == terms.BATTLEFIELD:
            obj.attached_to = next((host.id for host in self.supply(test.host)), obj.attached_to)
        elif isinstance(test, s.CastFrom) and obj.zone in (terms.STACK, terms.BATTLEFIELD):
            self.as_cast(obj).cast_from = test.zone
        elif obj.id in self.props:
            self._characterize(obj, obj.base, test)
        elif test == s.OfType(types.CREATURE):
            self.animate(obj)

    def animate(self, obj: Obj) -> None:
        if obj.zone == terms.BATTLEFIELD and not obj.is_type(types.CREATURE):
            ctx, size = Ctx(0, 0), s.Const(3)
            ctx.bind("it", [obj.id])
            changes = (c.Retype(types.CREATURE), c.SetPT(size, size))
            self.instruct(e.Apply(s.Var("it"), changes), ctx)

    def _characterize(self, obj: Obj, face: Traits, test: Filter) -> None:
        if isinstance(test, s.OfSubtype) and test.subtype not in face.subtypes:
            face.subtypes += (test.subtype,)
            give(obj, *land_abilities((test.subtype,)))
        elif isinstance(test, s.OfType) and not face.types & (test.types | SPELLS):
            face.types |= bits(test.types)[0] & ~SPELLS
        elif isinstance(test, s.OfColor):
            colors = amounts.palette(self.g, test.colors, self.ctx) & mana.ALL_COLORS
            face.colors |= 0 if face.colors & colors else self.rng.choice(bits(colors) or [0])
        elif isinstance(test, s.OfChosenType):
            face.subtypes += (choices_made.chosen(self.g, "type", self.ctx) or "Elf",)
        elif isinstance(test, s.HasKeyword):
            bit = terms.KEYWORDS.get(test.keyword, (0,))[0]
            give(obj, a.Keyword(bit, keyword=test.keyword, text=test.keyword))
        elif isinstance(test, s.Chose) and test.what == "name":
            face.name = choices_made.chosen(self.g, "name", self.ctx)
        elif isinstance(test, s.Named):
            face.name = test.name
        elif isinstance(test, (s.Shares, s.SharesName)):
            for other in self.supply(test.other)[:1]:
                face.colors, face.subtypes = other.now.colors, other.now.subtypes
                face.name = other.now.name if isinstance(test, s.SharesName) else face.name

    def _set_status(self, obj: Obj, status: Status, want: bool) -> None:
        is_permanent = obj.zone == terms.BATTLEFIELD
        if (status == "spell" and not want) or (status.endswith(" ability") and want):
            if obj.zone == terms.STACK and obj.id in self.props:
                self._make_ability(obj, status)
        elif status == "tapped" and is_permanent:
            obj.tapped = want
        elif not want:
            return
        elif status in IN_COMBAT:
            self.fight(obj, status)
        elif status == "token" and is_permanent and obj.id in self.props:
            obj.token, obj.card = True, None
        elif status == "modified" and is_permanent:
            obj.set_counters("+1/+1", 1)
        elif status in ("enchanted", "equipped") and is_permanent:
            subtype = s.OfSubtype("Aura" if status == "enchanted" else "Equipment")
            self.one(subtype, terms.BATTLEFIELD, obj.controller).attached_to = obj.id
        elif status == "commander" and not obj.commander:
            pregame.make_commander(self.g, obj)
        elif status == "face down":
            self.turn_face_down(obj)
        elif status == "monarch":
            self.g.monarch = obj.id
        elif status == "cast" and is_permanent:
            self.as_cast(obj)
        elif status == "single target" and obj.zone == terms.STACK:
            self.aim(obj, self.prop(terms.BATTLEFIELD, 0))
        elif status == "modal" and obj.id in self.props:
            obj.base.types = types.INSTANT
            give(obj, a.SpellAbility(a.Script(HARMLESS.modes * 2)))
        elif status == "multicolored" and obj.id in self.props:
            obj.base.colors |= mana.RED | mana.GREEN
        elif status == "variable" and obj.id in self.props:
            obj.base.cost = mana.parse_cost("{X}")

    def _make_ability(self, obj: Obj, status: Status) -> None:
        source = self.prop(terms.BATTLEFIELD, obj.controller, types.ARTIFACT)
        triggered = a.Triggered((s.Pattern(terms.STATE),), HARMLESS)
        obj.card, obj.stacked = None, Stacked(HARMLESS, Ctx(source.id, obj.controller))
        obj.stacked.ability = triggered if status == "triggered ability" else IDLE
        obj.stacked.modes, obj.stacked.targets = [0], [UNBOUND]

    def aim(self, spell: Obj, target: Obj) -> None:
        """Make a made-up spell one that targets an object, or that can when it is cast."""
        script = a.Script((a.Mode(e.NOTHING, (s.Target(s.ANYTHING, (target.zone,), name="aim"),)),))
        spell.base.types = spell.base.types & SPELLS or types.INSTANT
        spell.base.abilities = Abilities((a.SpellAbility(script),))
        self.aims[spell.id] = target.id
        if spell.zone == terms.STACK:
            stacked = self.as_cast(spell)
            stacked.script, stacked.modes, stacked.targets = script, [0], [trial([target.id])]

    def turn_face_down(self, obj: Obj) -> None:
        if obj.zone == terms.BATTLEFIELD:
            zones.turn_face_down(obj, face_down.face_down_traits(()))

    def as_cast(self, obj: Obj) -> Stacked:
        if obj.stacked is None:
            obj.stacked = Stacked(None, Ctx(obj.id, obj.controller))
            obj.stacked.cast_from = terms.HAND
        return obj.stacked

    def fight(self, obj: Obj, status: Status) -> Obj | None:
        """Plan a combat in which a creature has some part, and give its foe, if any."""
        if obj.zone != terms.BATTLEFIELD:
            return None
        self.animate(obj)
        blocks = status == "blocking"
        (self.blockers if blocks else self.attackers).append(obj)
        if status in ("blocking", "blocked"):
            foe = self.prop(terms.BATTLEFIELD, int(obj.controller == 0))
            foe.base.power = 1
            give(foe, REACH)
            (self.attackers if blocks else self.blockers).append(foe)
            return foe
        return None

    # References, amounts and conditions

    def supply(self, ref: Ref, count: int = 1) -> list[Obj]:
        """Make so many objects for a reference, if it can have new ones; and give them all."""
        if isinstance(ref, (s.All, s.Target)):
            first = self.rng.randrange(2)
            return [
                self.one(
                    ref.filter, self.rng.choice(ref.zones), first if count > 2 else (first + at) % 2
                )
                for at in range(min(count, MOST))
            ]
        if isinstance(ref, s.Choice):
            return self.supply(ref.among, count)
        if isinstance(ref, s.Only):
            found = self.supply(ref.among, count)
            for obj in found:
                for part, want in self.demands(ref.filter):
                    self.fit(obj, part, want)
            return found
        if isinstance(ref, s.Bind):
            return self.supply(ref.ref, count)
        if isinstance(ref, s.Both):
            return self.supply(ref.first, count) + self.supply(ref.second, count)
        if isinstance(ref, s.Top):
            return [self.prop(terms.LIBRARY, 0) for _ in range(count)]
        if isinstance(ref, s.Exiled) and self.holder.zone == terms.BATTLEFIELD:
            found = [self.prop(terms.EXILE, 0) for _ in range(min(count, MOST))]
            self.holder.exiled = self.holder.exiled + [card.id for card in found]
            return found
        if isinstance(ref, s.Related) and ref.relation.startswith("block"):
            status: Status = "blocking" if ref.relation == "blocked by" else "blocked"
            foes = [self.fight(obj, status) for obj in self.supply(ref.to)]
            return [foe for foe in foes if foe is not None]
        if isinstance(ref, s.Related) and ref.relation == "haunted by":
            prey = self.prop(terms.BATTLEFIELD, 1)
            self.holder.mark("haunts", prey.id)
        if isinstance(ref, s.AttackedBy):
            for obj in [obj for obj in self.supply(ref.attacker) if obj.controller != 0]:
                self.fight(obj, "attacking")
                self.aims[obj.id] = 0
        if isinstance(ref, s.TargetsOf):
            target = self.holder if self.holder.zone == terms.BATTLEFIELD else self.g.players[0]
            return [target]
        return references.find(self.g, ref, self.ctx)

    def meet(self, condition: Condition | None, want: bool = True) -> None:
        if isinstance(condition, s.Unless):
            self.meet(condition.condition, not want)
        elif isinstance(condition, (s.AllOf, s.AnyOf)):
            every = isinstance(condition, s.AllOf) == want
            parts = condition.parts
            for part in parts if every or not parts else [self.rng.choice(parts)]:
                self.meet(part, want)
        elif isinstance(condition, s.Matches):
            self._match(condition, want)
        elif isinstance(condition, s.Compare):
            self._compare(condition, want)
        elif isinstance(condition, s.During) and want:
            self.step = self.rng.choice(condition.steps)
            if self.step in terms.COMBAT_STEPS[1:]:
                self.fight(self.prop(terms.BATTLEFIELD, self.active), "blocked")
        elif isinstance(condition, s.Daytime) and want:
            self.g.daytime = condition.which
        elif isinstance(condition, s.Chosen) and want and self.holder.zone == terms.BATTLEFIELD:
            self.holder.chosen = {**self.holder.chosen, ChoiceKey("word"): condition.word}

    def _match(self, condition: s.Matches, want: bool) -> None:
        if isinstance(condition.ref, s.ActivePlayer):
            self.active = self.seat_for(condition.filter if want else s.Not(condition.filter), 0)
        elif isinstance(condition.ref, s.TargetsOf) and want:
            for spell in references.find(self.g, condition.ref.spell, self.ctx):
                if spell.id in self.props:
                    self.aim(spell, self.one(condition.filter, terms.BATTLEFIELD, 0))
        elif want or not isinstance(condition.ref, s.All):
            for obj in self.supply(condition.ref)[:1]:
                for part, wanted in self.demands(condition.filter, want):
                    self.fit(obj, part, wanted)

    def _compare(self, condition: s.Compare, want: bool) -> None:
        layers.refresh(self.g)
        if conditions.holds(self.g, condition, self.ctx) == want:
            return
        left, right = condition.left, condition.right
        op = condition.op if want else _OPPOSITES[condition.op]
        step = {"<": -1, ">": 1}.get(op, 0)
        if isinstance(left, s.Const) or (op[0] == "<" and not isinstance(right, s.Const)):
            left, right, step = right, left, -step
        self.set_amount(left, amounts.amount(self.g, right, self.ctx) + step)

    def set_amount(self, amount: Amount, value: int) -> None:
        more = value - amounts.amount(self.g, amount, self.ctx)
        if isinstance(amount, s.Sum):
            self.set_amount(amount.left, amounts.amount(self.g, amount.left, self.ctx) + more)
        elif isinstance(amount, s.Count) and isinstance(amount.of, s.Involved):
            self.set_amount(s.Occurrences(amount.of.event, amount.of.span), value)
        elif isinstance(amount, s.Count) and more < 0:
            for obj in references.find(self.g, amount.of, self.ctx)[more:]:
                if obj.zone in (terms.HAND, terms.LIBRARY) and obj is not self.holder:
                    self.g.zone(obj.zone, obj.owner).remove(obj)
        elif isinstance(amount, s.Count):
            self.supply(amount.of, more)
        elif isinstance(amount, (s.Occurrences, s.EventTotal)):
            for _ in range(1 if isinstance(amount, s.EventTotal) else min(more, MOST)):
                self._recall(amount.event, max(more, 1))
        elif isinstance(amount, s.Variety):
            self._vary(self.supply(amount.of, value), amount.quality)
        elif isinstance(amount, s.Devotion):
            colors = amount.colors.types if isinstance(amount.colors, s.Fixed) else mana.ALL_COLORS
            pips = (colors,) * more
            self.prop(terms.BATTLEFIELD, 0).base.cost = mana.ManaCost("{0}", pips=pips)
        elif isinstance(amount, s.TimesPaid):
            for obj in self.supply(amount.of or s.THIS):
                if obj.zone == terms.BATTLEFIELD:
                    self.as_cast(obj).paid = {amount.keyword: value}
                elif obj.id in self.props:
                    give(obj, a.AdditionalCost(e.Cost(FREE), "optional", keyword=amount.keyword))
        elif isinstance(amount, s.ManaSpent):
            self.add_mana(bits(amount.types)[:1] * more)
            for obj in self.supply(amount.on):
                if obj.zone in (terms.BATTLEFIELD, terms.STACK):
                    self.as_cast(obj).spent = (bits(amount.types) * value)[:value]
                elif obj.id in self.props:
                    obj.base.cost = mana.parse_cost(f"{{{value}}}")
        elif isinstance(amount, (s.Stat, s.CountersOn, s.Marked, s.Across)):
            for obj in self.supply(amount.of)[:1]:
                self._set_on(obj, amount, value)

    def _set_on(
        self, obj: Obj, amount: s.Stat | s.CountersOn | s.Marked | s.Across, value: int
    ) -> None:
        if isinstance(amount, s.Across):
            self.fit(obj, s.Satisfies(s.Compare(amount.amount, "=", s.Const(value))), True)
        elif isinstance(amount, s.CountersOn):
            obj.set_counters(amount.kind or "+1/+1", value)
        elif isinstance(amount, s.Marked):
            obj.mark(amount.name, value)
        elif amount.stat == "life" and isinstance(obj, Player):
            obj.life = value
        elif amount.stat == "turns begun" and isinstance(obj, Player):
            obj.turns = value
        elif amount.stat in ("power", "toughness", "mana value") and obj.id in self.props:
            setattr(obj.base, amount.stat.replace(" ", "_"), value)
        elif amount.stat in ("power", "toughness") and obj.zone == terms.BATTLEFIELD:
            obj.set_counters("+1/+1", value)

    def _vary(self, objects: list[Obj], quality: Quality) -> None:
        for place, obj in enumerate(obj for obj in objects if obj.id in self.props):
            face = obj.base
            face.power, face.mana_value, face.colors = place, place, 1 << place % 5
            if quality in ("card types", "permanent types") and obj.zone != terms.BATTLEFIELD:
                face.types = (*KINDS, types.INSTANT, types.SORCERY, types.BATTLE)[place % 8]
            elif quality == "party":
                face.subtypes = (("Cleric", "Rogue", "Warrior", "Wizard")[place % 4],)
            elif quality == "basic land types":
                face.subtypes = (types.BASIC_LAND_TYPES[place % 5],)

    def _recall(self, pattern: s.Pattern, amount: int) -> None:
        """Put an event into this turn's history."""
        event = Event(pattern.kind, None, self.seat_for(pattern.player, 0), amount)
        if pattern.subject is not None:
            zone: terms.Zone = terms.STACK if pattern.kind == terms.CAST else terms.BATTLEFIELD
            obj = event.subject = self.one(pattern.subject, zone, event.player)
            if obj.id in self.props and obj in self.g.stack:
                self.g.stack.remove(obj)
        if pattern.other is not None:
            event.other = self.one(pattern.other, terms.BATTLEFIELD, 1)
        event.origin, event.destination = one_zone(pattern.origin), one_zone(pattern.destination)
        event.detail = pattern.detail
        self.g.history.append(event)
