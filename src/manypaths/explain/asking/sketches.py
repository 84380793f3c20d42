"""A situation before it is played: where the cards are, and what each player does."""

from collections import Counter
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Literal

from manypaths.model import mana, terms, types
from manypaths.model.card import Card
from manypaths.scenarios.documents import Data

Verb = Literal["cast", "play", "activate", "attack", "block", "special", "go_to"]
SPARE_LANDS = 3  # for whatever makes a play cost more
_BASIC_LANDS = dict(zip(mana.each_type(mana.ALL_COLORS), types.BASIC_LAND_TYPES, strict=True))
_COLORLESS_LAND = {"name": "Test Waste", "type": "Basic Snow Land", "text": "{T}: Add {C}."}


@dataclass(frozen=True, eq=False)
class Piece:
    """A card in a position, or with none, a player. `details` are those of a scenario's entry.

    A stand-in is `made_up`, as a scenario's custom card. A real card that has taken a stand-in's
    place has it as its `understudy`, for the play without it. A `token` is as a scenario words it.
    """

    card: Card | None
    side: int
    zone: terms.Zone = terms.BATTLEFIELD
    details: Data = field(default_factory=dict)
    host: "Piece | None" = None
    made_up: Data | None = None
    understudy: "Piece | None" = None
    token: str = ""
    face: int = 0
    number: int = 0  # tells it from other copies of the card on its side

    @property
    def name(self) -> str:
        if self.card is None:
            return ""
        is_whole = self.card.layout == "split" and self.zone == terms.LIBRARY
        return self.card.name if is_whole else self.card.faces[self.face].name

    def is_same(self, other: "Piece") -> bool:
        return (self.card, self.side, self.number) == (other.card, other.side, other.number)


def player(side: int) -> Piece:
    return Piece(None, side, terms.PLAYERS)


@dataclass(frozen=True)
class Move:
    """One step of a script. Unless it `responds`, the stack resolves first.

    `pieces` make it, and `targets` are aimed at or blocked. `cost` has the type of each mana.
    `how` says in words which ability or modes it is, or with {} for the card, which special action.
    """

    side: int
    verb: Verb
    pieces: tuple[Piece, ...] = ()
    targets: tuple[Piece, ...] = ()
    modifiers: Data = field(default_factory=dict)
    cost: tuple[int, ...] = ()
    is_quick: bool = False
    responds: bool = False
    after: int = 0  # how many objects resolve first, though it responds
    step: terms.Step = terms.MAIN1  # to go to,
    in_a_later_turn: bool = False  # even if it is still to come in this one
    how: str = ""


@dataclass(frozen=True)
class Preference:
    """How a player answers, if they come to be asked."""

    side: int
    answer: Piece | str | bool | Data


@dataclass(frozen=True)
class Sketch:
    """`facts` are about the players, by side: the keys of a scenario's set-up.

    `reserves` are lands for what is paid other than by a move, each as a side and a type of mana.
    """

    pieces: tuple[Piece, ...] = ()
    moves: tuple[Move, ...] = ()
    preferences: tuple[Preference, ...] = ()
    facts: dict[int, Data] = field(default_factory=dict)
    reserves: tuple[tuple[int, int], ...] = ()

    def __add__(self, other: "Sketch") -> "Sketch":
        return Sketch(
            _distinct(self.pieces + other.pieces),
            self.moves + other.moves,
            self.preferences + other.preferences,
            other.facts | self.facts,
            self.reserves + other.reserves,
        )

    def recast(self, old: Piece, new: Piece | None) -> "Sketch":
        """With another piece in one's place; or with none, and without the moves that need it."""

        def swapped(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
            chosen = (new if piece.is_same(old) else rehosted(piece) for piece in pieces)
            return tuple(piece for piece in chosen if piece is not None)

        def rehosted(piece: Piece) -> Piece:
            is_hosted = piece.host is not None and piece.host.is_same(old)
            return replace(piece, host=new) if is_hosted else piece

        moves = [
            replace(move, pieces=swapped(move.pieces), targets=swapped(move.targets))
            for move in self.moves
            if (swapped(move.pieces) or not move.pieces)
            and len(swapped(move.targets)) == len(move.targets)
        ]
        preferences = [
            replace(preference, answer=answer)
            for preference in self.preferences
            for answer in (
                swapped([preference.answer])
                if isinstance(preference.answer, Piece)
                else [preference.answer]
            )
        ]
        pieces = _distinct(swapped(self.pieces))
        return replace(self, pieces=pieces, moves=tuple(moves), preferences=tuple(preferences))

    def without(self, card: Card) -> "Sketch":
        sketch = self
        for piece in self.pieces:
            if piece.card is card:
                sketch = sketch.recast(piece, piece.understudy)
        return sketch

    def first_player(self) -> int:
        """The side whose turn it is to begin with."""
        for place, move in enumerate(self.moves):
            early = terms.UPKEEP if place else terms.DRAW_STEP  # the first turn has no draw step
            is_of_the_next_turn = move.verb == "go_to" and move.step == early
            if move.in_a_later_turn and place > 0:
                return self.moves[0].side
            if not move.is_quick:
                return 1 - move.side if move.verb == "block" or is_of_the_next_turn else move.side
        return 0


def _distinct(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    kept: list[Piece] = []
    for piece in pieces:
        if piece.card is not None and not any(map(piece.is_same, kept)):
            kept.append(piece)
    return tuple(kept)


class Writer:
    """Makes a sketch a scenario. `moves` has each move by its step's place in the script."""

    def __init__(self, sketch: Sketch, players: tuple[str, str], first: int) -> None:
        self.sketch, self.players = sketch, players
        self.sides = (first, 1 - first)
        self.turn = 1
        self.step: terms.Step = terms.MAIN1
        self.script: list[Data] = []
        self.moves: dict[int, Move] = {}

    def scenario(self) -> Data:
        sketch, data = self.sketch, Data()
        moves = list(sketch.moves)
        if moves and moves[0].verb == "go_to" and moves[0].step == terms.UPKEEP:
            if moves[0].side == self.sides[0] and not moves[0].in_a_later_turn:
                data["start"] = self.step = moves.pop(0).step
        for preference in sketch.preferences:
            answer = preference.answer
            said = self.name(answer) if isinstance(answer, Piece) else answer
            self.script.append({"choose": said} | self._by(preference.side))
        for move in moves:
            self._add(move)
        self.script.append({"resolve": "all"})
        if self.step in (terms.ATTACKERS, terms.BLOCKERS):
            self.script += [{"go_to": terms.END_COMBAT}, {"resolve": "all"}]
        setups = {self.players[side]: self._setup(side) for side in self.sides}
        cards = {piece.name: piece.made_up for piece in sketch.pieces if piece.made_up}
        if any(_COLORLESS_LAND["name"] in self._lands(side) for side in self.sides):
            cards[_COLORLESS_LAND["name"]] = _COLORLESS_LAND
        return data | {"cards": list(cards.values()), "players": setups, "script": self.script}

    def name(self, piece: Piece) -> str:
        if piece.card is None:
            return self.players[piece.side]
        is_shared = (
            len({other.side for other in self.sketch.pieces if other.card is piece.card}) > 1
        )
        return f"{self.players[piece.side]}'s {piece.name}" if is_shared else piece.name

    def spare_lands(self) -> set[str]:
        """The names of those that are no part of the sketch."""
        return {*self._lands(0), *self._lands(1)} - {piece.name for piece in self.sketch.pieces}

    def _by(self, side: int) -> Data:
        return {} if side == self.sides[0] else {"by": self.players[side]}

    def _setup(self, side: int) -> Data:
        setup = deepcopy(self.sketch.facts.get(side, {}))
        for piece in self.sketch.pieces:
            if piece.side == side:
                entry: Data = {"token": piece.token} if piece.token else {"card": piece.name}
                entry |= piece.details
                entry |= {} if piece.host is None else {"attached_to": self.name(piece.host)}
                setup.setdefault(piece.zone, []).append(entry)
        for name, count in self._lands(side).items():
            setup.setdefault(terms.BATTLEFIELD, []).append({"card": name, "count": count})
        return setup

    def _lands(self, side: int) -> Counter[str]:
        kinds = [kind for move in self.sketch.moves if move.side == side for kind in move.cost]
        kinds += [kind for whose, kind in self.sketch.reserves if whose == side]
        return Counter(_BASIC_LANDS.get(kind, _COLORLESS_LAND["name"]) for kind in kinds)

    def _add(self, move: Move) -> None:
        if move.verb == "block" and self.script and "block" in self.script[-1]:
            self.script[-1]["block"] |= self._step(move)["block"]  # one declaration
            return
        if not move.responds:
            self.script.append({"resolve": "all"})
        elif move.after:
            self.script.append({"resolve": move.after})
        if move.verb == "go_to":
            self._go_to(move.side, move.step, move.in_a_later_turn)
            self.script.pop()  # the step's triggers may be responded to
            return
        if move.verb == "attack" and not self._is_now(move.side, terms.BEGIN_COMBAT):
            self._go_to(move.side, terms.MAIN1)
        elif move.verb not in ("attack", "block") and not (move.is_quick or move.responds):
            if self.step != terms.MAIN1 or not self._is_now(move.side, terms.MAIN1):
                is_late = self.step in terms.COMBAT_STEPS and self._is_now(move.side, terms.MAIN2)
                self._go_to(move.side, terms.MAIN2 if is_late else terms.MAIN1)
        self.moves[len(self.script)] = move
        self.script.append(self._step(move))

    def _step(self, move: Move) -> Data:
        names, targets = [list(map(self.name, part)) for part in (move.pieces, move.targets)]
        if move.verb == "attack":
            self.step = terms.ATTACKERS
            counts = [piece.details.get("count", 1) for piece in move.pieces]
            return {
                "attack": [name for name, n in zip(names, counts, strict=True) for _ in range(n)]
            }
        if move.verb == "block":
            self.step = terms.BLOCKERS
            return {"block": dict.fromkeys(names, targets[0])}
        aimed = {"targets": targets} if targets else {}
        return {move.verb: names[0]} | self._by(move.side) | move.modifiers | aimed

    def _is_now(self, side: int, step: terms.Step) -> bool:
        """Whether it is that side's turn, and the step has not gone by."""
        is_theirs = self.sides[(self.turn - 1) % 2] == side
        return is_theirs and terms.STEPS.index(self.step) <= terms.STEPS.index(step)

    def _go_to(self, side: int, step: terms.Step, in_a_later_turn: bool = False) -> None:
        is_skipped = in_a_later_turn or (self.turn == 1 and step == terms.DRAW_STEP)
        while is_skipped or not self._is_now(side, step):
            self.turn, self.step, is_skipped = self.turn + 1, terms.UNTAP_STEP, False
        self.step = step
        self.script += [{"go_to": {"turn": self.turn, "step": step}}, {"resolve": "all"}]


def mana_for(cost: mana.ManaCost | None, x: int = 0) -> tuple[int, ...]:
    """The types of the lands that would pay a cost, with some to spare."""
    cost = cost or mana.ManaCost()
    symbols = [(mana.each_type(symbol) or [mana.COLORLESS])[0] for symbol in cost.colored()]
    usual = next((kind for kind in symbols if kind in _BASIC_LANDS), mana.WHITE)
    return (*symbols, *[usual] * (cost.generic + cost.x * x + SPARE_LANDS))
