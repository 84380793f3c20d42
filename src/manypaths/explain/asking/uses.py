"""The ways in which one card does its job, each as a sketch that is built from its abilities."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from manypaths.engine.state.objects import Obj
from manypaths.explain.asking import provocations, watched_events
from manypaths.explain.asking.sketches import Move, Piece, Preference, Sketch, mana_for, player
from manypaths.explain.asking.stand_ins import USUAL_SUBTYPE, Part, Scene, StandIns
from manypaths.explain.staging.furnishing import Furnisher
from manypaths.explain.staging.goals import Goal, goals_of, is_about_itself, origin_of
from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import mana, terms, tree, types
from manypaths.model import selectors as s
from manypaths.model.base import Node
from manypaths.model.card import Card
from manypaths.model.restrictions import Forbid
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
_FACE_DOWN = mana.parse_cost("{3}")  # 702.37a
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
        scene = self._scene(face, terms.BATTLEFIELD)
        for static in traits.abilities.statics:
            scene.meet(static.condition)
            if isinstance(static.affects, s.All) and terms.STACK not in static.affects.zones:
                scene.supply(static.affects)
                if tree.contains(static.changes, c.Retype) and static.affects.filter == _PERMANENT:
                    scene.one(s.OfType(types.LAND), terms.BATTLEFIELD, 0)
        return self._use(scene, Sketch())

    def actions(self) -> list[Use]:
        """Each way of playing it, activating it, or setting it off; the plainest first."""
        goals = goals_of(self.card)
        uses = [self.performed(goal) for goal in goals if is_own_move(self.card, goal)]
        found = [use for use in (*uses[:2], *self._reactions(), *uses[2:]) if use is not None]
        return found + self._fights()

    # Its own moves

    def performed(self, goal: Goal, furnished: bool = True, x: int | None = None) -> Use:
        """Casting, playing or activating it. Unless `furnished`, it gets only targets and costs."""
        ability, face = goal.ability, self.card.faces[goal.face]
        scene = self._scene(goal.face, getattr(ability, "zone", None) or terms.HAND, furnished)
        scene.ctx.x = self.x if x is None else x
        modes = _chosen_modes(self.card, goal)
        does: tuple[Node, ...] = tuple(mode.effect for mode in modes.values())
        wanted = [target for mode in modes.values() for target in mode.targets if not target.needs]
        costs: tuple[Node | None, ...] = (getattr(ability, "cost", None),)
        if isinstance(ability, a.Activated):
            move = self._activation(scene.lead, ability)
        else:
            move = self._casting(scene.lead, ability)
            costs += tuple(extra for extra in face.abilities.additional if extra.times == "once")
            if face.types & types.PERMANENT:
                does = tuple(own for own in face.abilities.every if not isinstance(own, a.Enchant))
                wanted = [] if face.abilities.enchant is None else [face.abilities.enchant]
        seat = int(_is_harmful(does))
        aimed = [obj for target in wanted for obj in self._targets(scene, target, seat)]
        furnisher = Furnisher(scene, ability, face.cost)
        furnisher.furnish(costs)
        if furnished:
            scene.meet(getattr(ability, "only_if", None) or getattr(ability, "condition", None))
            _furnish(furnisher, does)
        move = replace(
            self._announced(move, goal, modes, scene.ctx.x),
            targets=tuple(map(scene.piece_of, aimed)),
            responds=any(obj.zone == terms.STACK for obj in aimed),
        )
        use = self._use(scene, Sketch(moves=(move,)))
        if not furnished:
            return use
        linked = [own for own in face.abilities.numbered if tree.contains(own, s.Exiled)]
        if linked and move.verb == "cast" and not face.types & types.CREATURE:
            follows = replace(
                self._activation(scene.lead, linked[0]), cost=mana_for(linked[0].cost.mana)
            )
            return replace(use, sequel=Sketch(moves=(follows,)))
        return replace(use, sequel=self._sequel(scene, does))

    def _announced(self, move: Move, goal: Goal, modes: dict[int, a.Mode], x: int) -> Move:
        """With its modes and X, and the lands that it takes."""
        cost = getattr(goal.ability, "cost", None)
        paid = self.card.faces[goal.face].cost if cost is None or cost.printed else cost.mana
        paid = _FACE_DOWN if isinstance(goal.ability, a.Morph) else paid
        if (paid is not None and paid.x) or (cost is not None and cost.variable):
            move = replace(move, modifiers=move.modifiers | {"x": x})
        if goal.mode is not None:
            how = " and ".join(f"“{mode.text.strip('•+ .')}”" for mode in modes.values())
            modifiers = move.modifiers | {"modes": list(modes)}
            move = replace(move, modifiers=modifiers, how=f"choosing {how}")
        lands = mana_for(paid, x) if move.verb == "cast" or paid is not None else ()
        for mode in modes.values():
            lands += () if mode.cost is None else mana_for(mode.cost.mana)
        return replace(move, cost=lands)

    def _activation(self, lead: Piece, ability: a.Activated) -> Move:
        numbered = self.card.faces[lead.face].abilities.numbered
        text = ability.text.partition("\n")[0]
        which = {"ability": text or numbered.index(ability) + 1}
        is_quick = not (ability.sorcery_speed or ability.loyalty)
        how = f"(“{text}”)" if text and len(numbered) > 1 else ""
        return Move(self.side, "activate", (lead,), modifiers=which, is_quick=is_quick, how=how)

    def _casting(self, lead: Piece, way: Node | None) -> Move:
        move = provocations.plain_play(lead)
        if not isinstance(way, (a.AlternativeCost, a.Morph)) or not way.keyword:
            return move
        return replace(move, modifiers={"with": way.keyword.split(", ")})

    def _targets(self, scene: Scene, target: s.Target, seat: int) -> list[Obj]:
        zone = min(target.zones, key=lambda zone: zone == terms.PLAYERS)
        count = max(1, target.low.value) if isinstance(target.low, s.Const) else 1
        count = scene.ctx.x if target.low == s.X() else count
        seat = seat if zone != terms.GRAVEYARD else 0
        found = [scene.one(target.filter, zone, seat) for _ in range(min(count, _MOST_TARGETS))]
        scene.targeted += found
        if target.name:
            scene.ctx.bind(target.name, [obj.id for obj in found])
        return found

    def _sequel(self, scene: Scene, does: tuple[Node, ...]) -> Sketch:
        """What tries the first lasting effect that has an event to wait for."""
        made, patterns = len(scene.props), watched_events.of_lasting_effects(does)
        if tree.contains(does, e.Spending):
            patterns = [s.Pattern(terms.CAST, _CREATURE)]
        for pattern in [pattern for pattern in patterns if not tree.contains(pattern, s.Var)]:
            if moves := provocations.provoked(scene, pattern):
                props = scene.props_made()[made:]
                return Sketch(tuple(map(scene.piece_of, props)), _opening(scene, props)) + moves
        return Sketch()

    # What sets it off

    def _reactions(self) -> Iterator[Use | None]:
        for place, face in enumerate(self.card.faces):
            if place and self.card.layout not in _LAYOUTS_WITH_BACKS:
                continue
            for ability in face.abilities.every:
                for pattern in watched_events.of_ability(ability):
                    is_arrival = pattern.kind & (terms.ENTER | terms.CAST)
                    if not (is_arrival and is_about_itself(pattern)):
                        yield self._reaction(place, ability, pattern)

    def _reaction(self, face: int, ability: Node, pattern: s.Pattern) -> Use | None:
        zone: terms.Zone = getattr(ability, "zone", terms.BATTLEFIELD)
        zone = origin_of(pattern) if is_about_itself(pattern) else zone
        zone = terms.BATTLEFIELD if zone == terms.NOWHERE else zone
        if zone == terms.BATTLEFIELD and not self.card.faces[face].types & types.PERMANENT:
            return None
        if zone == terms.STACK:
            return self._on_the_stack(face, pattern)
        scene = self._scene(face, zone)
        moves = provocations.provoked(scene, pattern)
        if moves is None:
            return None
        scene.meet(getattr(ability, "condition", None))
        if isinstance(ability, a.Triggered):
            _furnish(Furnisher(scene, None, None), (ability.script,))
        return self._use(scene, moves)

    def _on_the_stack(self, face: int, pattern: s.Pattern) -> Use | None:
        """Something is done to it while it is a spell."""
        goals = [goal for goal in goals_of(self.card) if goal.face == face]
        own = [goal for goal in goals if is_own_move(self.card, goal)]
        moves = provocations.provoked(self._scene(face, terms.STACK), pattern)
        if moves is None or not own:
            return None
        use = self.performed(own[0])
        return replace(use, sketch=use.sketch + moves)

    def _fights(self) -> list[Use]:
        """It attacks, or what it is attached to does: blocked, and then not."""
        uses = []
        for is_blocked in (True, False) if self.card.faces[0].types & types.PERMANENT else ():
            scene = self._scene(0, terms.BATTLEFIELD)
            attacker = scene.g.objects[max(scene.holder.attached_to, 0) or scene.holder.id]
            if attacker.is_type(types.CREATURE):
                foes = [scene.one(_CREATURE, terms.BATTLEFIELD, 1)] if is_blocked else []
                fighters = map(scene.piece_of, [attacker, *foes])
                uses.append(self._use(scene, provocations.combat(*fighters)))
        return uses

    # The position

    def _scene(self, face: int, zone: terms.Zone, furnished: bool = True) -> Scene:
        traits, details = self.card.faces[face], Data()
        for node in tree.walk(tuple(traits.abilities.replacements)):
            if isinstance(node, e.EnterWith) and node.amount == s.X() and zone == terms.BATTLEFIELD:
                details["counters"] = {node.kind: self.x}
        scene = Scene(Piece(self.card, self.side, zone, details, face=face), self.stand_ins)
        for size in tree.walk(tuple(traits.abilities.statics)) if furnished else ():
            if isinstance(size, c.SetPT) and size.defining:
                scene.set_amount(size.power or size.toughness or s.ZERO, _USUAL_SIZE)
        enchant = traits.abilities.enchant
        if zone == terms.BATTLEFIELD and enchant is not None:
            seat = int(_is_harmful(traits.abilities.every))
            scene.holder.attached_to = self._targets(scene, enchant, seat)[0].id
        elif zone == terms.BATTLEFIELD and "Equipment" in traits.subtypes:
            wearer = s.both(_CREATURE, s.ControlledBy(s.YOU))
            scene.holder.attached_to = scene.one(wearer, zone, 0).id
        return scene

    def _use(self, scene: Scene, moves: Sketch) -> Use:
        g, holder, lead = scene.g, scene.holder, scene.lead
        details = lead.details | ({"tapped": True} if holder.tapped else {})
        details |= {"counters": holder.counters} if holder.counters else {}
        host = None if holder.attached_to < 0 else scene.piece_of(g.objects[holder.attached_to])
        lead = replace(lead, details=details if lead.zone == terms.BATTLEFIELD else {}, host=host)
        props = scene.props_made()
        opening = _opening(scene, props)
        if scene.attackers:
            fighters = [*scene.attackers[:1], *scene.blockers[:1]]
            opening = provocations.combat(*map(scene.piece_of, fighters)).moves + opening
        life = g.players[0].life
        sketch = Sketch(
            (lead, *map(scene.piece_of, props)),
            opening,
            tuple(self._preferences(lead)),
            {} if life == 20 else {self.side: {"life": life}},
        )
        played = [piece for move in moves.moves if move.verb != "attack" for piece in move.pieces]
        played = [piece for piece in played if piece.zone == terms.HAND]
        parts = [part for part in scene.parts_for() if not any(map(part.stand_in.is_same, played))]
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
    """Answers for when a card chooses a player, and the first few times its triggers target one."""
    assert piece.card is not None
    nodes = tree.walk(tuple(piece.card.faces[piece.face].abilities.triggered))
    is_aimed = any(isinstance(node, s.Target) and terms.PLAYERS in node.zones for node in nodes)
    is_chosen = tree.contains(piece.card.faces[piece.face].abilities.every, e.ChoosePlayer)
    return [Preference(piece.side, player(1 - piece.side))] * (_TIMES_AIMED * is_aimed + is_chosen)


def is_own_move(card: Card, goal: Goal) -> bool:
    """Whether a goal is a way to play or activate the card, with any mode chosen."""
    if isinstance(goal.ability, (a.Triggered, a.Replacement, a.SetAside)) or goal.given:
        return False
    return goal.mode is not None or len(_modes(card, goal)) < 2


def _modes(card: Card, goal: Goal) -> tuple[a.Mode, ...]:
    script = getattr(goal.ability, "script", None) or card.faces[goal.face].abilities.script
    return () if script is None or isinstance(goal.ability, a.Morph) else script.modes


def _chosen_modes(card: Card, goal: Goal) -> dict[int, a.Mode]:
    """By their numbers: the goal's mode, and the first others if more must be chosen."""
    script = getattr(goal.ability, "script", None)
    needed = script.low.value if script is not None and isinstance(script.low, s.Const) else 1
    numbered = sorted(enumerate(_modes(card, goal), 1), key=lambda pair: pair[1] is not goal.mode)
    return dict(sorted(numbered[: max(1, needed)], key=lambda pair: pair[0]))


def _furnish(furnisher: Furnisher, abilities: tuple[Node, ...]) -> None:
    """Also what the opponent is made to choose among, and a card to find in the library."""
    scene, nodes = furnisher.stage, tree.walk(abilities)
    furnisher.furnish(abilities)
    scene.ctx.actor = 1
    furnisher.furnish(tuple(node for node in nodes if isinstance(node, e.Do)))
    scene.ctx.actor = 0
    tests = [node.until for node in nodes if isinstance(node, e.Dig)]
    if tree.contains(abilities, s.Top) and tree.contains(abilities, (s.Stat, s.Matches, s.Only)):
        tests.append(s.ANYTHING)
    for test in tests[:1]:
        scene.one(test, terms.LIBRARY, 0)


def _opening(scene: Scene, props: list[Obj]) -> tuple[Move, ...]:
    """The move that puts the first of those that belong there on the stack."""
    return tuple(_onto_the_stack(scene, obj) for obj in props if obj.zone == terms.STACK)[:1]


def _onto_the_stack(scene: Scene, obj: Obj) -> Move:
    piece = scene.piece_of(obj)
    if obj.is_ability():
        return Move(piece.side, "activate", (piece,), is_quick=True)
    return provocations.plain_play(piece)


def _is_harmful(nodes: tuple[Node, ...]) -> bool:
    return any(
        isinstance(node, _HARMFUL) or (isinstance(node, s.Const) and node.value < 0)
        for node in tree.walk(nodes, (c.Grant, a.Triggered))
    )
