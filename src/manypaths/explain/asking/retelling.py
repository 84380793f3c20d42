"""Making a sketch of just what a question has told."""

from dataclasses import replace

from manypaths.explain.asking import provocations
from manypaths.explain.asking.narrative import FACE_DOWN, FOR_MANA, Deed, Narrative, Thing
from manypaths.explain.asking.sketches import (
    SPARE_LANDS,
    Move,
    Piece,
    Preference,
    Sketch,
    mana_for,
    player,
)
from manypaths.explain.asking.stand_ins import StandIns
from manypaths.explain.asking.uses import Repertoire, Use, at_the_opponent, is_own_move
from manypaths.explain.staging.goals import Goal, goals_of
from manypaths.model import abilities as a
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.card import Card
from manypaths.text import fold


class Untellable(Exception):  # noqa: N818
    """What was told can't be set up. The message says why."""


class Retelling:
    """`cards` are the compiled ones, by name. `assumed` has what the question left open."""

    def __init__(self, story: Narrative, cards: dict[str, Card], stand_ins: StandIns) -> None:
        self.story, self.cards, self.stand_ins = story, cards, stand_ins
        self.pieces: dict[Thing, Piece] = {}
        self.assumed = list(story.assumed)
        self.unresolved: Piece | None = None  # the latest spell, or source of an ability

    def sketch(self) -> Sketch:
        story = self.story
        for deed in list(story.deeds):
            for target in deed.targets if deed.doing in ("play", "activate") else ():
                if isinstance(target, Thing):
                    self._locate(target, deed)
        pieces = tuple(map(self._piece, story.things))
        preferences = [
            Preference(side, self._piece(choice) if isinstance(choice, Thing) else choice)
            for side, choice in story.choices
        ]
        sketch = Sketch(pieces, (), tuple(preferences), story.facts, self._reserves(pieces))
        for piece in pieces:
            if piece.zone == terms.BATTLEFIELD and piece.host is None:
                sketch = self._with_host(sketch, piece)
        for deed in story.deeds:
            sketch += self._done(deed, sketch)
        for piece in pieces:
            if piece.zone == terms.BATTLEFIELD and piece.card is not None:
                sketch += Sketch(preferences=tuple(at_the_opponent(piece)))
        return replace(sketch, moves=tuple(_with_own_lands(move, pieces) for move in sketch.moves))

    def _locate(self, target: Thing, deed: Deed) -> None:
        """A card that is only aimed at is where it could be: on the stack, or in a graveyard."""
        deeds, user = self.story.deeds, deed.things[0].mention
        if target.mention is None or user is None or target.zone is not None:
            return
        if any(target in other.things for other in deeds[: deeds.index(deed)]):
            return
        card = self.cards[target.mention.card]
        nodes = tree.walk(
            tuple(
                ability for face in self.cards[user.card].faces for ability in face.abilities.every
            )
        )
        aims = [node for node in nodes if isinstance(node, s.Target)]
        zones = {zone for aim in aims for zone in aim.zones}
        if terms.BATTLEFIELD in zones and card.whole.types & types.PERMANENT:
            return
        if terms.STACK in zones:
            deeds.insert(deeds.index(deed), Deed("play", target.side, [target]))
        elif terms.GRAVEYARD in zones:
            is_own = not target.is_owned and s.OwnedBy(s.YOU) in tree.walk(tuple(aims))
            target.zone, target.side = terms.GRAVEYARD, deed.side if is_own else target.side

    def _reserves(self, pieces: tuple[Piece, ...]) -> tuple[tuple[int, int], ...]:
        """For what a player is said to pay, and for a card that casts itself from a hand."""
        payers = {side for side, choice in self.story.choices if choice is True}
        lands = [(side, kind) for side in sorted(payers) for kind in mana_for(None) * 2]
        for piece in pieces:
            own = () if piece.card is None else piece.card.whole.abilities.every
            if piece.card and any(ability.keyword in ("madness", "miracle") for ability in own):
                lands += [(piece.side, kind) for kind in mana_for(piece.card.whole.cost)]
        return tuple(lands)

    def _piece(self, thing: Thing) -> Piece:
        if thing not in self.pieces:
            piece = self._unplaced(thing)
            host = None if thing.host in (None, thing) else thing.host
            self.pieces[thing] = piece = replace(piece, number=len(self.pieces) + 1)
            self.pieces[thing] = replace(piece, host=None if host is None else self._piece(host))
        return self.pieces[thing]

    def _unplaced(self, thing: Thing) -> Piece:
        if thing.token is not None:
            token = self.stand_ins.token(thing.side, thing.size or "1/1", thing.token)
            self.assumed += [f"{token.name} is 1/1"] * (not thing.size and "1/1" in token.token)
            return replace(token, details=thing.details)
        if thing.mention is None:
            creature = self.stand_ins.creature(thing.side, thing.size or "2/2", len(self.pieces))
            zone = thing.zone or self._usual_zone(thing)
            return replace(creature, zone=zone, details=thing.details)
        card = self.cards[thing.mention.card]
        faces = [fold(face.name) for face in card.faces]
        face = faces.index(name) if (name := fold(thing.mention.face)) in faces else 0
        is_permanent = card.faces[face].types & types.PERMANENT
        keywords = [
            word for deed in self.story.deeds if thing in deed.things for word in deed.keywords
        ]
        used = [
            ability for ability in card.faces[face].abilities.every if ability.keyword in keywords
        ]
        zones = [
            ability.zone
            for ability in used
            if isinstance(ability, (a.Activated, a.AlternativeCost))
        ]
        zone = thing.zone or next((zone for zone in zones if zone), self._usual_zone(thing))
        is_used = any(
            thing in deed.things and deed.doing == "activate" for deed in self.story.deeds
        )
        can_be_activated = is_permanent and card.faces[face].abilities.numbered
        if is_used and thing.zone is None and zone == terms.BATTLEFIELD and not can_be_activated:
            zone = terms.HAND  # "counters it with Remand"
        if zone == terms.BATTLEFIELD and not is_permanent:
            if thing.zone is None:
                raise Untellable(f"it doesn't say who casts {card.name}, or where it is")
            zone = terms.HAND  # "I have Fog"
        return Piece(card, thing.side, zone, thing.details, face=face)

    def _usual_zone(self, thing: Thing) -> terms.Zone:
        first = next((deed for deed in self.story.deeds if thing in deed.things), None)
        return terms.HAND if first is not None and first.doing == "play" else terms.BATTLEFIELD

    def _with_host(self, sketch: Sketch, piece: Piece) -> Sketch:
        """An Aura must be on something."""
        assert piece.card is not None
        if piece.card.faces[piece.face].abilities.enchant is None:
            return sketch
        presence = Repertoire(piece.card, piece.side, None, self.stand_ins).presence(piece.face)
        assert presence is not None
        host = self._aimed(presence, [], sketch).sketch.pieces[0].host
        return sketch.recast(piece, replace(piece, host=host)) + Sketch((host,) if host else ())

    def _done(self, deed: Deed, so_far: Sketch) -> Sketch:
        pieces = tuple(map(self._piece, deed.things))
        targets = [
            player(aim) if isinstance(aim, int) else self._piece(aim) for aim in deed.targets
        ]
        if deed.doing == "go to":
            move = Move(deed.side, "go_to", step=deed.step, in_a_later_turn=deed.in_a_later_turn)
            return Sketch(moves=(move,))
        if deed.doing in ("draw", "gain life"):
            cards = "a card" if deed.x == 1 else f"{deed.x} cards"
            text = f"Draw {cards}." if deed.doing == "draw" else f"You gain {deed.x} life."
            return provocations.for_a_player(self.stand_ins, deed.side, text)
        if deed.doing == "turn face up":
            return self._turned_face_up(deed, pieces[0])
        if deed.doing == "attack":
            return Sketch(moves=(Move(pieces[0].side, "attack", pieces),))
        if deed.doing == "block":
            attackers = [
                piece for move in so_far.moves if move.verb == "attack" for piece in move.pieces
            ]
            blocked = targets or attackers
            if len(blocked) != 1:
                raise Untellable(f"it doesn't say which attacker {pieces[0].name} blocks")
            attack = Sketch() if attackers else provocations.combat(blocked[0])
            return attack + Sketch(moves=(Move(pieces[0].side, "block", pieces, (blocked[0],)),))
        if deed.doing == "destroy":
            return _timed(provocations.removal(self.stand_ins, pieces[0], False), deed)
        if deed.doing in ("sacrifice", "discard"):
            return self._given_up(deed, pieces[0], targets, so_far)
        return self._used(deed, pieces[0], targets, so_far)

    def _turned_face_up(self, deed: Deed, piece: Piece) -> Sketch:
        assert piece.card is not None
        morphs = [way for way in piece.card.whole.abilities.every if isinstance(way, a.Morph)]
        cost = mana_for(morphs[0].cost.mana if morphs else piece.card.whole.cost)
        return _special(deed, piece, cost, "turns {} face up")

    def _given_up(self, deed: Deed, piece: Piece, targets: list[Piece], so_far: Sketch) -> Sketch:
        """It goes as the latest play demands, for its own ability, or else to a made-up spell."""
        assert piece.card is not None
        kind = e.Sacrifice if deed.doing == "sacrifice" else e.Discard
        latest = self.unresolved and self.unresolved.card
        if latest and not deed.responds and tree.contains(latest.whole.abilities.every, kind):
            if latest is not piece.card:
                return Sketch(preferences=(Preference(piece.side, piece),))
        for ability in piece.card.faces[piece.face].abilities.numbered:
            if kind(s.THIS) in ability.cost.actions and kind is e.Sacrifice:
                self.assumed.append(f"{piece.name} is sacrificed for its own ability")
                return self._used(
                    replace(deed, doing="activate", ability=ability.text), piece, targets, so_far
                )
        if kind is e.Discard:
            return _timed(provocations.discard(self.stand_ins, piece), deed)
        return _timed(provocations.removal(self.stand_ins, piece, True), deed)

    def _resolving_first(self, deed: Deed, so_far: Sketch) -> int:
        """How many objects resolve before the trigger that is responded to is on the stack."""
        if not deed.to_a_trigger or not so_far.moves or so_far.moves[-1].verb != "cast":
            return 0
        watched = [
            event.kind
            for card in self.cards.values()
            for ability in card.whole.abilities.triggered
            for event in ability.events
        ]
        return int(not any(kind & (terms.CAST | terms.TARGET) for kind in watched))

    def _used(self, deed: Deed, piece: Piece, targets: list[Piece], so_far: Sketch) -> Sketch:
        assert piece.card is not None
        aside = piece.card.faces[piece.face].abilities.set_aside
        if aside is not None and aside.keyword in deed.keywords:
            aimed = Sketch(preferences=(Preference(deed.side, player(1 - deed.side)),))
            return aimed + _special(
                deed, piece, mana_for(aside.cost.mana), f"{aside.keyword}s {{}}"
            )
        repertoire = Repertoire(piece.card, deed.side, None, self.stand_ins)
        goals = _goals(deed, piece)
        uses = [repertoire.performed(goal, False, deed.x) for goal in goals]
        suited = [use for use in uses if all(_suits(use, target) for target in targets)]
        use = (suited or uses)[0]
        if not targets and _may_hit_a_player(goals[uses.index(use)], piece):
            targets = [player(1 - deed.side)]
        is_waiting = any(part.is_ability for part in use.parts)
        use = self._aimed(use, targets, so_far)
        move = use.own_move
        assert move is not None
        if len(suited or uses) > 1:
            self.assumed.append(f"{piece.name} is used in the first way that fits")
        if deed.x is None and "x" in move.modifiers:
            self.assumed.append(f"X is {move.modifiers['x']}")
        modifiers, cost = dict(move.modifiers), move.cost
        for extra in piece.card.faces[piece.face].abilities.additional:
            if extra.keyword in deed.keywords:
                modifiers["with"] = [*modifiers.get("with", []), extra.keyword]
                cost += mana_for(extra.cost.mana)
        after = self._resolving_first(deed, so_far)
        is_waiting |= deed.responds and not after and self._is_yet_to_enter(targets, use, so_far)
        modifiers |= {"wait": True} if is_waiting else {}
        later: list[Preference] = []
        face = piece.card.faces[piece.face]
        aims_later = face.types & types.PERMANENT or tree.contains(face.abilities.every, s.Target)
        if aims_later and not move.targets:
            later, targets = [Preference(deed.side, aim) for aim in targets], []  # for its trigger
        told = replace(
            move,
            targets=tuple(targets) or move.targets,
            modifiers=modifiers,
            cost=cost,
            responds=deed.responds or move.responds,
            after=after,
        )
        moves = tuple(told if step is move else step for step in use.sketch.moves)
        if so_far.moves and any(step.verb == "attack" for step in so_far.moves):
            moves = tuple(step for step in moves if step.verb not in ("attack", "block"))
        self.unresolved = piece
        preferences = (*later, *use.sketch.preferences)
        return replace(use.sketch, moves=moves, preferences=preferences).recast(use.lead, piece)

    def _is_yet_to_enter(self, targets: list[Piece], use: Use, so_far: Sketch) -> bool:
        """Whether a permanent is aimed at that is still a spell, so that its trigger is meant."""
        cast = [piece for move in so_far.moves[-1:] if move.verb == "cast" for piece in move.pieces]
        is_at_a_spell = use.own_move is not None and use.own_move.responds
        return not is_at_a_spell and any(aim.is_same(piece) for aim in targets for piece in cast)

    def _aimed(self, use: Use, named: list[Piece], so_far: Sketch) -> Use:
        """Its parts go to the targets that were named, or else to what is there, if any suits."""
        named = list(named)
        for part in use.parts:
            is_aimed = any(
                part.stand_in.is_same(aim) for move in use.sketch.moves for aim in move.targets
            )
            there = [piece for piece in so_far.pieces if piece.card]
            there = [piece for piece in there if self._zone_now(piece, so_far) == part.zone]
            if part.zone == terms.STACK:
                there = [] if self.unresolved is None else [self.unresolved]
            there = [
                piece
                for piece in there
                if piece.card and (part.is_ability or part.suits(piece.card, piece.side))
            ]
            aimed_at = [target for move in so_far.moves[-1:] for target in move.targets]
            there.sort(key=lambda piece: (piece.side != part.stand_in.side, _is_basic(piece)))
            there.sort(key=lambda piece: not any(map(piece.is_same, aimed_at)))
            chosen = [
                choice.answer for choice in so_far.preferences if choice.side == use.lead.side
            ]
            there = [piece for piece in there if piece in chosen][:1] or there
            if is_aimed and named:
                use = use.filled(part, named.pop(0), False)
            elif there:
                use = use.filled(part, there[0], False)
                self.assumed += [f"{use.lead.name} is used on {there[0].name}"] * (len(there) > 1)
        return use

    def _zone_now(self, piece: Piece, so_far: Sketch) -> terms.Zone:
        assert piece.card is not None
        played = [
            other for move in so_far.moves if move.verb in ("cast", "play") for other in move.pieces
        ]
        if not any(map(piece.is_same, played)):
            return piece.zone
        is_permanent = piece.card.faces[piece.face].types & types.PERMANENT
        return terms.BATTLEFIELD if is_permanent else terms.GRAVEYARD


def _special(deed: Deed, piece: Piece, cost: tuple[int, ...], how: str) -> Sketch:
    is_quick = piece.zone == terms.BATTLEFIELD
    move = Move(deed.side, "special", (piece,), cost=cost, is_quick=is_quick, how=how)
    return _timed(Sketch(moves=(move,)), deed)


def _timed(sketch: Sketch, deed: Deed) -> Sketch:
    moves = tuple(replace(move, responds=deed.responds) for move in sketch.moves)
    return replace(sketch, moves=moves)


def _goals(deed: Deed, piece: Piece) -> list[Goal]:
    """The ways of using a card that fit what was said."""
    assert piece.card is not None
    face = piece.card.faces[piece.face]
    goals = [goal for goal in goals_of(piece.card) if goal.face == piece.face]
    goals = [goal for goal in goals if is_own_move(piece.card, goal)]
    named = [
        goal for goal in goals if goal.ability is not None and goal.ability.keyword in deed.keywords
    ]
    named += [goal for goal in goals if isinstance(goal.ability, a.Morph)] * (
        FACE_DOWN in deed.keywords
    )
    if deed.mode:
        modal = [goal for goal in goals if goal.mode is not None]
        goals = modal[-1:] if deed.mode < 0 else modal[deed.mode - 1 : deed.mode]
    extras = [extra.keyword for extra in face.abilities.additional]
    for keyword in [] if named else set(deed.keywords).difference(extras):
        raise Untellable(f"{piece.name} has no {keyword} of its own")
    activated = [goal for goal in goals if isinstance(goal.ability, a.Activated)]
    is_a_spell = piece.zone == terms.HAND and not face.types & types.PERMANENT
    if (
        deed.doing == "activate"
        and not is_a_spell
        and (activated or piece.zone == terms.BATTLEFIELD)
    ):
        goals = [goal for goal in activated if _is_called(goal, deed.ability, piece.card)]
    else:
        elsewhere = [goal for goal in goals if getattr(goal.ability, "zone", "") == piece.zone]
        goals = [
            goal
            for goal in goals
            if goal.ability is None or isinstance(goal.ability, a.SpellAbility)
        ]
        goals = [
            goal for goal in elsewhere if goal not in activated and piece.zone != terms.HAND
        ] or goals
    if not (named or goals):
        raise Untellable(f"{piece.name} can't be {'played' if deed.doing == 'play' else 'used'} so")
    return named or goals


def _is_called(goal: Goal, called: int | str, card: Card) -> bool:
    """People count a card's abilities by its lines of text."""
    assert goal.ability is not None
    if called == FOR_MANA:
        return isinstance(goal.ability, a.Activated) and goal.ability.is_mana
    if isinstance(called, str):
        text = goal.ability.text
        return text == called or text.replace("−", "-").lstrip("[").startswith(called)
    texts = list(
        dict.fromkeys(
            ability.text for ability in card.faces[goal.face].abilities.every if ability.text
        )
    )
    return not called or goal.ability.text in (
        texts[-1:] if called < 0 else texts[called - 1 : called]
    )


def _may_hit_a_player(goal: Goal, piece: Piece) -> bool:
    assert piece.card is not None
    script = getattr(goal.ability, "script", None) or piece.card.faces[piece.face].abilities.script
    targets = () if script is None else (goal.mode or script.modes[0]).targets
    return len(targets) == 1 and {terms.PLAYERS, terms.BATTLEFIELD} <= set(targets[0].zones)


def _suits(use: Use, target: Piece) -> bool:
    move = use.own_move
    if move is None or not move.targets or target.card is None:
        return move is not None and bool(move.targets)
    return any(part.suits(target.card, target.side) for part in use.parts)


def _is_basic(piece: Piece) -> bool:
    return piece.card is not None and bool(piece.card.whole.types & types.BASIC)


def _with_own_lands(move: Move, pieces: tuple[Piece, ...]) -> Move:
    """A player who was said to have basic lands enough gets no more."""
    lands = [
        piece for piece in pieces if piece.side == move.side and piece.zone == terms.BATTLEFIELD
    ]
    count = sum(piece.details.get("count", 1) for piece in lands if _is_basic(piece))
    return replace(move, cost=()) if count and count >= len(move.cost) - SPARE_LANDS else move
