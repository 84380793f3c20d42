"""A person's game against bots. These functions run in a worker, and keep the game in a file."""

import json
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from manypaths.engine.choices.decisions import Decision, Option
from manypaths.errors import BadInput
from manypaths.game import saving
from manypaths.game.game import Game
from manypaths.game.table.moves import Move
from manypaths.game.table.seat import Seat
from manypaths.game.table.stops import Habits, Stops
from manypaths.game.view import View
from manypaths.lab.bot_loading import Bot, make_bot
from manypaths.web import limits
from manypaths.web.decklists import BotName, DeckText, read_playable
from manypaths.web.errors import Problem
from manypaths.web.game_store import finished_mark
from manypaths.web.object_details import examine

FORMAT_VERSION = 1
_SLICE_SECONDS = 1.5  # of play by the bots in one request
_CACHED = 8
_cache: dict[Path, tuple[str, "Match"]] = {}


class NewGame(BaseModel):
    model_config = ConfigDict(extra="forbid")

    decks: list[DeckText] = Field(
        min_length=2, max_length=limits.PLAYERS, description="The player's deck, then the bots'."
    )
    name: str = Field("Player", min_length=1, max_length=40)
    bot: BotName = "planner"
    first_player: int | None = Field(None, description="A seat; by default, chosen at random.")
    seed: int | None = Field(None, ge=0, lt=2**62, description="By default, a secret one.")
    allow_unsupported: bool = False
    brawl: bool = False
    stops: Stops = Stops()


class Record(BaseModel):
    """A game's file has this as its first line, and the saved game as its second."""

    version: int = FORMAT_VERSION
    revision: int = 0
    bot: BotName
    seed: int
    habits: Habits
    unread: list[str] = []
    title: str = "A game"
    status: str = ""


class Match:
    def __init__(self, path: Path, record: Record, seat: Seat, notice: str | None = None) -> None:
        self.path = path
        self.record = record
        self.seat = seat
        self.notice = notice
        self.bots: dict[int, Bot] = {}

    def _bot_choice(self, view: View, decision: Decision) -> Option:
        if view.seat not in self.bots:
            seed = self.record.seed + 7919 * len(self.seat.running.log) + view.seat
            self.bots[view.seat] = make_bot(self.record.bot, seed % 2**62)
        return self.bots[view.seat].choose(view, decision)

    def advance(self, paced: bool) -> None:
        deadline = time.monotonic() + _SLICE_SECONDS
        self.seat.advance(self._bot_choice, lambda: time.monotonic() < deadline, paced)

    def status(self) -> str:
        g, seat = self.seat.running.state, self.record.habits.seat
        if g.over and g.winner < 0:
            return "A draw"
        if g.over or g.players[seat].lost:
            return "You won" if g.winner == seat else "You lost"
        return f"Turn {g.turn}" if g.turn else "Opening hands"

    def save(self) -> None:
        self.record.revision += 1
        self.record.status = self.status()
        head = json.dumps(self.record.model_dump())
        draft = self.path.with_suffix(".part")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            draft.write_text(f"{head}\n{saving.dumps(self.seat.running)}\n", "utf-8")
            os.replace(draft, self.path)
            if self.seat.running.decision is None:
                finished_mark(self.path).touch()
            else:
                finished_mark(self.path).unlink(missing_ok=True)
        except OSError as error:
            raise Problem(507, f"the game can't be saved: {error.strerror}") from None
        self.keep(head)

    def keep(self, head: str) -> None:
        _cache[self.path] = head, self
        for old in list(_cache)[:-_CACHED]:
            del _cache[old]

    def to_json(self, since: int = 0) -> dict[str, Any]:
        record = self.record
        own = {"id": self.path.stem, "revision": record.revision, "notice": self.notice}
        about = {"title": record.title, "status": self.status(), "unread": record.unread}
        return own | about | self.seat.to_json(since)


def _load(path: Path) -> tuple[str, Match]:
    """It is out of the cache until it is saved, so a request that fails leaves no trace."""
    cached = _cache.pop(path, None)
    with path.open(encoding="utf-8", errors="replace") as file:
        head = file.readline().rstrip("\n")
        if cached is not None and cached[0] == head:
            return cached
        saved = file.read()
    try:
        record = Record.model_validate(json.loads(head))
    except (ValidationError, ValueError):
        raise BadInput("the game's file is damaged") from None
    if record.version > FORMAT_VERSION:
        raise BadInput("the game is from a newer manypaths; upgrade")
    game = Game.from_json(saved)
    return head, Match(path, record, Seat.resume(game, record.habits), game.notice)


@contextmanager
def _reading(path: Path) -> Iterator[Match]:
    head, match = _load(path)
    match.keep(head)
    yield match


@contextmanager
def _changing(path: Path, revision: int | None) -> Iterator[Match]:
    head, match = _load(path)
    if revision is not None and revision != match.record.revision:
        match.keep(head)
        raise Problem(409, "the game has gone on since you last saw it")
    yield match
    match.notice = None
    match.save()


def create(path: Path, wanted: NewGame) -> dict[str, Any]:
    decks = read_playable(wanted.decks, wanted.allow_unsupported)
    seed = secrets.randbits(62) if wanted.seed is None else wanted.seed
    others = ["Bot"] if len(decks) == 2 else [f"Bot {seat}" for seat in range(1, len(decks))]
    game = Game(
        decks,
        seed,
        first_player=seed % len(decks) if wanted.first_player is None else wanted.first_player,
        names=[wanted.name, *others],
        allow_unsupported=wanted.allow_unsupported,
        brawl=wanted.brawl,
    )
    habits = Habits(stops=wanted.stops)
    own, *opposing = (deck.name for deck in wanted.decks)
    title = f"{own} against {', '.join(opposing)}"
    record = Record(bot=wanted.bot, seed=seed, habits=habits, title=title)
    record.unread = sorted(decks[0].unsupported(with_sideboard=False))
    match = Match(path, record, Seat.join(game, record.habits))
    match.advance(paced=False)
    match.save()
    return match.to_json()


def listed(paths: list[Path]) -> list[dict[str, Any]]:
    """Only the first line of each is read. A damaged game is listed too, so it can be deleted."""
    found = []
    for path in paths:
        with suppress(FileNotFoundError), path.open("rb") as file:
            try:
                about = Record.model_validate_json(file.readline()).model_dump()
            except ValidationError:
                about = {"title": "A game", "status": "Can't be read"}
            when = round(path.stat().st_mtime * 1000)
            found.append(
                {"id": path.stem, "title": about["title"], "status": about["status"], "when": when}
            )
    return sorted(found, key=lambda game: -game["when"])


def show(path: Path) -> dict[str, Any]:
    with _reading(path) as match:
        return match.to_json()


def play(
    path: Path, revision: int | None, move: Move | None, paced: bool, since: int
) -> dict[str, Any]:
    with _changing(path, revision) as match:
        if move is not None:
            match.seat.move(move)
        match.advance(paced)
    return match.to_json(since)


def undo(path: Path, revision: int | None, whole_action: bool) -> dict[str, Any]:
    with _changing(path, revision) as match:
        match.seat.undo(whole_action)
        match.bots.clear()
    return match.to_json()


def concede(path: Path) -> dict[str, Any]:
    with _changing(path, None) as match:
        match.seat.concede()
        match.advance(paced=True)
    return match.to_json()


def set_stops(path: Path, stops: Stops) -> dict[str, Any]:
    with _changing(path, None) as match:
        match.record.habits.stops = stops
    return match.to_json()


def look_at(path: Path, number: int) -> dict[str, Any]:
    with _reading(path) as match:
        seat = match.seat
        g, decision = seat.running.state, seat.running.decision if seat.is_asked else None
        return examine(g, decision, seat.habits.seat, number)
