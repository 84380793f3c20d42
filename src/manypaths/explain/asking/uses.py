"""The ways in which one card does its job, each as a sketch that is built from its abilities."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from manypaths.engine.state.objects import Obj
from manypaths.explain.asking import provocations
from manypaths.explain.asking.sketches import Move, Piece, Preference, Sketch, mana_for, player
from manypaths.explain.asking.stand_ins import USUAL_SUBTYPE, Casting, Part, StandIns
from manypaths.explain.staging.furnishing import Furnisher
from manypaths.explain.staging.goals import Goal, goals_of, is_about_itself, origin_of
from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import mana, terms, tree, types
from manypaths.model import selectors as s
from manypaths.model.base import Node
from manypaths.model.card import Card
from manypaths.model.restrictions import EventRule, Forbid
from manypaths.model.rule_kinds import RuleKind
from manypaths.scenarios.documents import Data

USUAL_X = 2
_USUAL_SIZE = 2  # of a creature whose power is a count of something
_MOST_TARGETS = 8
_TIMES_AIMED = 6
_HARMFUL = (
    e.Damage, e.Destroy, e.Move, e.Counter, e.Tap, e.Fight, e.Sacrifice, e.Discard, e.LoseLife,
    e.Mill, c.GiveControl, c.Remove, c.SetPT, Forbid,
)  # fmt: skip
_CREATURE = s.OfType(types.CREATURE)
_PERMANENT = s.OfType(types.PERMANENT)
_COSTS = (RuleKind.COST, RuleKind.COLORED_COST, RuleKind.MIN_COST, RuleKind.SURCHARGE)
_LAYOUTS_WITH_BACKS = ("transform", "modal_dfc", "flip")


@dataclass(frozen=True)
class Use:
    """`parts` are those of its stand-ins, and `sequel` tries out what it leaves behind.

    With no moves, the card just is where its abilities work.
    """

    lead: Piece
    sketch: Sketch
    parts: tuple[Part, ...] = ()
    sequel: Sketch = Sketch()  # noqa: RUF009

    @property
    def own_move(self) -> Move | None:
        """The move in which the card itself is played or activated."""
        own = (move for move in self.sketch.moves if any(map(self.lead.is_same, move.pieces)))
        return next((move for move in own if move.verb not in ("attack", "block")), None)

    @property
    def focus(self) -> Piece | None:
        """The object that it is aimed at, or attached to."""
        aimed = [target for move in self.sketch.moves for target in move.targets if target.card]
        return next(iter(aimed), self.sketch.pieces[0].host)

    def filled(self, part: Part, piece: Piece, is_understudied: bool = True) -> "Use":
        """With another piece in a stand-in's part. On the stack, it gets there by its own move."""
        sketch, old = self.sketch, part.stand_in
        if part.zone == terms.STACK:
            kept = [move for move in sketch.moves if not any(map(old.is_same, move.pieces))]
            sketch = replace(sketch, moves=tuple(kept))
        elif is_understudied and piece.made_up is None and piece.card is not self.lead.card:
            piece = replace(piece, details=old.details | piece.details, understudy=old)
        sketch = sketch.recast(old, piece)
        preferred = (Preference(self.lead.side, piece), *sketch.preferences)
        parts = tuple(other for other in self.parts if not other.stand_in.is_same(old))
        sequel = self.sequel.recast(old, piece)
        return Use(self.lead, replace(sketch, preferences=preferred), parts, sequel)


class Repertoire:
    """The uses of a card by one side. What it chooses is chosen with an eye to the `other` card."""

    def __init__(self, card: Card, side: int, other: Card | None, stand_ins: StandIns) -> None:
        self.card, self.side, self.other, self.stand_ins = card, side, other, stand_ins
        self.x = (0 if other is None else other.whole.mana_value) or USUAL_X

    def presence(self, face: int = 0) -> Use | None:
        """The card as a permanent, with something for each of its static abilities to affect."""
        traits = self.card.faces[face]
        if not traits.types & types.PERMANENT:
            return None
        casting = self._casting(face, terms.BATTLEFIELD)
        for static in traits.abilities.statics:
            casting.meet(static.condition)
            if isinstance(static.affects, s.All) and terms.STACK not in static.affects.zones:
                casting.supply(static.affects)
                if tree.contains(static.changes, c.Retype) and static.affects.filter == _PERMANENT:
                    casting.one(s.OfType(types.LAND), terms.BATTLEFIELD, 0)
        return self._use(casting, Sketch())

    def actions(self) -> list[Use]:
        """Each way of playing it, activating it, or setting it off; the plainest first."""
        goals = goals_of(self.card)
        uses = [self.performed(goal) for goal in goals if is_own_move(self.card, goal)]
        found = [use for use in (*uses[:2], *self._reactions(), *uses[2:]) if use is not None]
        return found + self._fights()

    # Its own moves

    def performed(self, goal: Goal, furnished: bool = True, x: int | None = None) -> Use:
        """Casting, playing or activating it. Unless `furnished`, it gets only what it must have."""
        ability, face = goal.ability, self.card.faces[goal.face]
        x = self.x if x is None else x
        casting = self._casting(goal.face, getattr(ability, "zone", "") or terms.HAND)
        casting.ctx.x = x
        modes = _modes(self.card, goal)
        mode = goal.mode or next(iter(modes), None)
        cost = getattr(ability, "cost", None)
        if isinstance(ability, a.Activated):
            move = self._activation(casting.lead, ability)
            does: tuple[Node, ...] = () if mode is None else (mode.effect,)
        else:
            move = self._casting_move(casting.lead, ability)
            is_permanent = face.types & types.PERMANENT
            does = face.abilities.every if mode is None or is_permanent else (mode.effect,)
        paid = face.cost if cost is None or cost.printed else cost.mana
        paid = mana.parse_cost("{3}") if isinstance(ability, a.Morph) else paid
        modifiers = dict(move.modifiers)
        if (paid is not None and paid.x) or (cost is not None and cost.variable):
            modifiers["x"] = x
        extra = [] if mode is None or mode.cost is None else [mode.cost]
        if goal.mode is not None:
            modifiers["modes"] = _with_enough_modes(modes, goal)
            texts = [f"“{modes[number - 1].text.strip('•+ .')}”" for number in modifiers["modes"]]
            move = replace(move, how=f"choosing {' and '.join(texts)}")
        chosen = [modes[number - 1] for number in modifiers.get("modes", [1] * len(modes[:1]))]
        wanted = [target for each in chosen for target in each.targets if not target.needs]
        if face.abilities.enchant is not None and move.verb == "cast":
            wanted = [face.abilities.enchant]
        seat = int(_is_harmful((*does, *chosen)))
        aimed = [obj for target in wanted for obj in self._targets(casting, target, seat)]
        furnisher = Furnisher(casting, ability, face.cost)
        required = [it for it in face.abilities.additional if it.times == "once"]
        furnisher.furnish((cost, *required * (move.verb == "cast")))
        casting.meet(getattr(ability, "only_if", None) or getattr(ability, "condition", None))
        if furnished:
            _furnish(furnisher, tuple(node for node in does if not isinstance(node, a.Enchant)))
        is_free = move.verb == "play" or (move.verb == "activate" and paid is None)
        kinds = () if is_free else mana_for(paid, x)
        kinds += tuple(kind for it in extra for kind in mana_for(it.mana))
        is_response = any(obj.zone == terms.STACK for obj in aimed)
        targets = tuple(map(casting.piece_of, aimed))
        move = replace(move, targets=targets, modifiers=modifiers, cost=kinds, responds=is_response)
        use = self._use(casting, Sketch(moves=(move,)))
        return replace(use, sequel=self._sequel(casting, does)) if furnished else use

    def _activation(self, lead: Piece, ability: a.Activated) -> Move:
        numbered = self.card.faces[lead.face].abilities.numbered
        text = ability.text.partition("\n")[0]
        which = {"ability": text or numbered.index(ability) + 1}
        is_quick = not (ability.sorcery_speed or ability.loyalty)
        how = f"(“{text}”)" if text and len(numbered) > 1 else ""
        return Move(self.side, "activate", (lead,), modifiers=which, is_quick=is_quick, how=how)

    def _casting_move(self, lead: Piece, way: Node | None) -> Move:
        move = provocations.plain_play(lead)
        if not isinstance(way, (a.AlternativeCost, a.Morph)) or not way.keyword:
            return move
        return replace(move, modifiers={"with": way.keyword.split(", ")})

    def _targets(self, casting: Casting, target: s.Target, seat: int) -> list[Obj]:
        zone = next((zone for zone in target.zones if zone != terms.PLAYERS), terms.PLAYERS)
        count = max(1, target.low.value) if isinstance(target.low, s.Const) else 1
        count = casting.ctx.x if target.low == s.X() else count
        seat = seat if zone != terms.GRAVEYARD else 0
        found = [casting.one(target.filter, zone, seat) for _ in range(min(count, _MOST_TARGETS))]
        casting.targeted += found
        if target.name:
            casting.ctx.bind(target.name, [obj.id for obj in found])
        return found

    def _sequel(self, casting: Casting, does: tuple[Node, ...]) -> Sketch:
        """What tries the first lasting effect that has an event to wait for."""
        lasting = [node for node in tree.walk(does) if isinstance(node, (e.Establish, e.Apply))]
        made = len(casting.props)
        patterns = list(_watched(tuple(tree.walk(tuple(lasting)))))
        if tree.contains(does, e.Spending):
            patterns = [s.Pattern(terms.CAST, _CREATURE)]
        for pattern in patterns:
            if not tree.contains(pattern, s.Var) and (
                moves := provocations.provoked(casting, pattern)
            ):
                props = casting.props_made()[made:]
                return Sketch(tuple(map(casting.piece_of, props)), _opening(casting, props)) + moves
        return Sketch()

    # What sets it off

    def _reactions(self) -> Iterator[Use | None]:
        for place, face in enumerate(self.card.faces):
            if place and self.card.layout not in _LAYOUTS_WITH_BACKS:
                continue
            for ability in face.abilities.every:
                given = [it for node in tree.walk(ability) for it in _granted(node, ability)]
                for pattern in dict.fromkeys(_watched((ability, *_rules_of(ability), *given))):
                    is_arrival = pattern.kind & (terms.ENTER | terms.CAST)
                    if not (is_arrival and is_about_itself(pattern)):
                        yield self._reaction(place, ability, pattern)

    def _reaction(self, face: int, ability: Node, pattern: s.Pattern) -> Use | None:
        zone = getattr(ability, "zone", terms.BATTLEFIELD)
        zone = origin_of(pattern) if is_about_itself(pattern) else zone
        zone = terms.BATTLEFIELD if zone == terms.NOWHERE else zone
        if zone == terms.BATTLEFIELD and not self.card.faces[face].types & types.PERMANENT:
            return None
        if zone == terms.STACK:
            return self._on_the_stack(face, pattern)
        casting = self._casting(face, zone)
        moves = provocations.provoked(casting, pattern)
        if moves is None:
            return None
        casting.meet(getattr(ability, "condition", None))
        if isinstance(ability, a.Triggered):
            _furnish(Furnisher(casting, None, None), (ability.script,))
        return self._use(casting, moves)

    def _on_the_stack(self, face: int, pattern: s.Pattern) -> Use | None:
        """Something is done to it while it is a spell."""
        goals = [goal for goal in goals_of(self.card) if goal.face == face]
        own = [goal for goal in goals if is_own_move(self.card, goal)]
        moves = provocations.provoked(self._casting(face, terms.STACK), pattern)
        if moves is None or not own:
            return None
        use = self.performed(own[0])
        return replace(use, sketch=use.sketch + moves)

    def _fights(self) -> list[Use]:
        """It attacks, or what it is attached to does: blocked, and then not."""
        uses = []
        for is_blocked in (True, False) if self.card.faces[0].types & types.PERMANENT else ():
            casting = self._casting(0, terms.BATTLEFIELD)
            attacker = casting.g.objects[max(casting.holder.attached_to, 0) or casting.holder.id]
            if attacker.is_type(types.CREATURE):
                foes = [casting.one(_CREATURE, terms.BATTLEFIELD, 1)] if is_blocked else []
                fighters = map(casting.piece_of, [attacker, *foes])
                uses.append(self._use(casting, provocations.combat(*fighters)))
        return uses

    # The position

    def _casting(self, face: int, zone: terms.Zone) -> Casting:
        traits, details = self.card.faces[face], Data()
        for node in tree.walk(tuple(traits.abilities.replacements)):
            if isinstance(node, e.EnterWith) and node.amount == s.X() and zone == terms.BATTLEFIELD:
                details["counters"] = {node.kind: self.x}
        casting = Casting(Piece(self.card, self.side, zone, details, face=face), self.stand_ins)
        for size in tree.walk(tuple(traits.abilities.statics)) if zone != terms.STACK else ():
            if isinstance(size, c.SetPT) and size.defining:
                casting.set_amount(size.power or size.toughness or s.ZERO, _USUAL_SIZE)
        enchant = traits.abilities.enchant
        if zone == terms.BATTLEFIELD and enchant is not None:
            seat = int(_is_harmful(traits.abilities.every))
            casting.holder.attached_to = self._targets(casting, enchant, seat)[0].id
        elif zone == terms.BATTLEFIELD and "Equipment" in traits.subtypes:
            wearer = s.both(_CREATURE, s.ControlledBy(s.YOU))
            casting.holder.attached_to = casting.one(wearer, zone, 0).id
        return casting

    def _use(self, casting: Casting, moves: Sketch) -> Use:
        g, holder, lead = casting.g, casting.holder, casting.lead
        details = lead.details | ({"tapped": True} if holder.tapped else {})
        details |= {"counters": holder.counters} if holder.counters else {}
        host = None if holder.attached_to < 0 else casting.piece_of(g.objects[holder.attached_to])
        lead = replace(lead, details=details if lead.zone == terms.BATTLEFIELD else {}, host=host)
        props = casting.props_made()
        opening = _opening(casting, props)
        if casting.attackers:
            fighters = [*casting.attackers[:1], *casting.blockers[:1]]
            opening = provocations.combat(*map(casting.piece_of, fighters)).moves + opening
        life = g.players[0].life
        sketch = Sketch(
            (lead, *map(casting.piece_of, props)),
            opening,
            tuple(self._preferences(lead)),
            {} if life == 20 else {self.side: {"life": life}},
        )
        played = [piece for move in moves.moves if move.verb != "attack" for piece in move.pieces]
        played = [piece for piece in played if piece.zone == terms.HAND]
        parts = [
            part for part in casting.parts_for() if not any(map(part.stand_in.is_same, played))
        ]
        return Use(lead, Sketch() + sketch + moves, tuple(parts))

    def _preferences(self, lead: Piece) -> Iterator[Preference]:
        """It names the other card, or its type or color, and aims what is left at the opponent."""
        nodes = tree.walk(self.card.faces[lead.face].abilities.every)
        kinds, other = set(map(type, nodes)), self.other
        if e.ChooseName in kinds and other is not None:
            yield Preference(self.side, other.faces[0].name)
        if e.ChooseType in kinds:
            subtypes = () if other is None else other.whole.subtypes
            yield Preference(
                self.side, next(filter(types.is_creature_type, subtypes), USUAL_SUBTYPE)
            )
        if e.ChooseColor in kinds and other is not None and other.whole.colors:
            yield Preference(self.side, mana.color_words(mana.each_type(other.whole.colors)[0]))
        yield from at_the_opponent(lead)


def at_the_opponent(piece: Piece) -> list[Preference]:
    """Answers for the first few times that a card's triggered abilities target a player."""
    assert piece.card is not None
    nodes = tree.walk(tuple(piece.card.faces[piece.face].abilities.triggered))
    is_aimed = any(isinstance(node, s.Target) and terms.PLAYERS in node.zones for node in nodes)
    return [Preference(piece.side, player(1 - piece.side))] * (_TIMES_AIMED * is_aimed)


def is_own_move(card: Card, goal: Goal) -> bool:
    """Whether a goal is a way to play or activate the card, with any mode chosen."""
    if isinstance(goal.ability, (a.Triggered, a.Replacement, a.SetAside)) or goal.given:
        return False
    return goal.mode is not None or len(_modes(card, goal)) < 2


def _modes(card: Card, goal: Goal) -> tuple[a.Mode, ...]:
    script = getattr(goal.ability, "script", None) or card.faces[goal.face].abilities.script
    return () if script is None or isinstance(goal.ability, a.Morph) else script.modes


def _with_enough_modes(modes: tuple[a.Mode, ...], goal: Goal) -> list[int]:
    """The goal's mode, and the first others if more must be chosen."""
    script = getattr(goal.ability, "script", None)
    needed = script.low.value if script is not None and isinstance(script.low, s.Const) else 1
    places = sorted(range(len(modes)), key=lambda place: modes[place] is not goal.mode)
    return sorted(place + 1 for place in places[: max(1, needed)])


def _furnish(furnisher: Furnisher, abilities: tuple[Node, ...]) -> None:
    """Also what the opponent is made to choose among, and a card to find in the library."""
    casting, nodes = furnisher.stage, tree.walk(abilities)
    furnisher.furnish(abilities)
    casting.ctx.actor = 1
    furnisher.furnish(tuple(node for node in nodes if isinstance(node, e.Do)))
    casting.ctx.actor = 0
    tests = [node.until for node in nodes if isinstance(node, e.Dig)]
    if tree.contains(abilities, s.Top) and tree.contains(abilities, (s.Stat, s.Matches, s.Only)):
        tests.append(s.ANYTHING)
    for test in tests[:1]:
        casting.one(test, terms.LIBRARY, 0)


def _opening(casting: Casting, props: list[Obj]) -> tuple[Move, ...]:
    """The move that puts the first of those that belong there on the stack."""
    return tuple(_onto_the_stack(casting, obj) for obj in props if obj.zone == terms.STACK)[:1]


def _onto_the_stack(casting: Casting, obj: Obj) -> Move:
    piece = casting.piece_of(obj)
    if obj.is_ability():
        return Move(piece.side, "activate", (piece,), is_quick=True)
    return provocations.plain_play(piece)


def _is_harmful(nodes: tuple[Node, ...]) -> bool:
    return any(
        isinstance(node, _HARMFUL) or (isinstance(node, s.Const) and node.value < 0)
        for node in tree.walk(nodes, (c.Grant, a.Triggered))
    )


def _granted(node: Node, ability: Node) -> list[Node]:
    """What a static ability gives, as it would be said of what has it."""
    if not (isinstance(node, c.Grant) and isinstance(ability, a.Static)):
        return []
    return [tree.substitute(given, s.THIS, ability.affects) for given in node.abilities]


def _rules_of(ability: Node) -> list[Node]:
    """The events that a static ability has something to say about."""
    if not isinstance(ability, a.Static):
        return []
    found: list[Node] = []
    affects = ability.affects
    affected = affects.filter if isinstance(affects, s.All) else s.Among(affects)
    for change in ability.changes:
        if isinstance(change, EventRule):
            parties: dict[str, Any] = {
                change.role: s.both(affected, getattr(change.event, change.role) or s.ANYTHING)
            }
            found.append(replace(change.event, **parties))
        elif isinstance(change, c.TriggerRule):
            found += change.causes
        elif isinstance(change, c.Rule) and change.kind in _COSTS and affects != s.THIS:
            found.append(s.Pattern(terms.CAST, affected))
    return found


def _watched(nodes: tuple[Node, ...]) -> Iterator[s.Pattern]:
    for node in nodes:
        if isinstance(node, a.Triggered):
            yield from node.events
        elif isinstance(node, (a.Replacement, EventRule)):
            yield node.event
        elif isinstance(node, s.Pattern):
            yield node
