"""What one player may know of a game (400.2)."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import asdict
from functools import cached_property
from typing import TYPE_CHECKING, Any

from manypaths.engine.choices.decisions import Decision
from manypaths.engine.driver import Driver
from manypaths.engine.state.trace import Note
from manypaths.engine.views import ObjectView, PlayerView, PositionView, look
from manypaths.errors import BadInput
from manypaths.game import printing

if TYPE_CHECKING:
    from manypaths.game.game import Game


class View:
    """One seat's knowledge at one decision. Its parts are worked out when first asked for."""

    def __init__(self, running: Driver, seat: int, as_game: Callable[[Driver], Game]) -> None:
        self.seat = seat
        self._running = running
        self._answered = len(running.log)
        self._as_game = as_game

    def _then(self) -> Driver:
        if len(self._running.log) != self._answered:
            self._running = self._running.rebuilt(self._answered)
        return self._running

    def _game_at(self, decision: Decision) -> Driver:
        """For the built-in bots, which read it only through `bots.table`; no part of the API."""
        running = self._then()
        asked = running.decision
        if asked is None or asked.player != self.seat or asked.options != decision.options:
            raise BadInput(f"this is not a decision of seat {self.seat} at the moment of its view")
        return running

    @cached_property
    def _position(self) -> PositionView:
        return look(self._then().state, self.seat)

    @property
    def turn(self) -> int:
        return self._position.turn

    @property
    def step(self) -> str:
        return self._position.step

    @property
    def active(self) -> int:
        return self._position.active

    @property
    def daytime(self) -> str | None:
        return self._position.daytime

    @property
    def over(self) -> bool:
        return self._position.over

    @property
    def winner(self) -> int | None:
        return self._position.winner

    @property
    def players(self) -> list[PlayerView]:
        return self._position.players

    @property
    def stack(self) -> list[ObjectView]:
        """Top first."""
        return self._position.stack

    @property
    def zones(self) -> dict[str, list[ObjectView]]:
        """The objects in each zone that this seat can see, all players' together."""
        names = ("battlefield", "hand", "graveyard", "exile", "command", "library", "sideboard")
        found = {
            name: [obj for player in self.players for obj in getattr(player, name)]
            for name in names
        }
        return found | {"stack": self.stack}

    @cached_property
    def trace(self) -> list[Note]:
        return [note.seen_by(self.seat) for note in self._then().state.trace]

    def key(self) -> Hashable:
        """Equal for positions that this seat can't tell apart, however they were reached."""
        return self.seat, self._then().key(self.seat)

    def redeal(self, seed: int = 0) -> Game:
        """A game that looks just like this view, with the hidden cards dealt afresh."""
        twin = self._then().copy()
        twin.redeal(self.seat, seed)
        return self._as_game(twin)

    def to_json(self) -> dict[str, Any]:
        trace = [{"text": note.text, "rules": note.rules} for note in self.trace]
        return {"seat": self.seat, **asdict(self._position), "trace": trace}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.to_json() == other.to_json()

    def __deepcopy__(self, memo: object) -> View:
        return View(self._then(), self.seat, self._as_game)

    def __reduce__(self) -> tuple[object, tuple[Game, int]]:
        """Its whole game goes with it, as `redeal` needs."""
        game = self._as_game(self._then())
        return type(game).view, (game, self.seat)

    def __str__(self) -> str:
        return printing.as_text(self._position)

    def _repr_html_(self) -> str:
        return printing.as_html(self._position)

    def __repr__(self) -> str:
        return f"<View of seat {self.seat}: {self._position}>"
