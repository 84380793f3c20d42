"""The folder in which open games are kept, a file each."""

import re
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from manypaths.catalog.store import home
from manypaths.web import limits
from manypaths.web.errors import Problem

_STRIPES = 64


def finished_mark(path: Path) -> Path:
    """This file is there while the game is over."""
    return path.with_suffix(".over")


class GameStore:
    def __init__(self) -> None:
        self.folder = home() / "games"
        self._adding = threading.Lock()
        self._locks = [threading.Lock() for _ in range(_STRIPES)]

    def paths(self) -> list[Path]:
        return list(self.folder.glob("*.json"))

    @contextmanager
    def new(self) -> Iterator[Path]:
        """Where to write a new game. Once it is written, an old one may go to make room."""
        with self._adding:
            games = sorted(self.paths(), key=lambda path: path.stat().st_mtime)
            idle = time.time() - limits.IDLE_DAYS * 86400
            spare = [path for path in games if finished_mark(path).exists()]
            spare += [path for path in games if path.stat().st_mtime < idle]
            full = len(games) >= limits.OPEN_GAMES
            if full and not spare:
                cause = f"{limits.OPEN_GAMES} games are open, which is the limit"
                raise Problem(429, f"{cause}; finish or delete one (they are in the data folder)")
            yield self.folder / f"{secrets.token_hex(16)}.json"
            if full:
                self.remove(spare[0])

    @contextmanager
    def open(self, game_id: str) -> Iterator[Path]:
        """A game's file, for one request at a time."""
        if not re.fullmatch("[0-9a-f]{32}", game_id):
            raise Problem(404, "there is no such game")
        lock = self._locks[int(game_id, 16) % _STRIPES]
        if not lock.acquire(timeout=5):
            raise Problem(429, "the game is busy with another request; try again in a moment")
        try:
            path = self.folder / f"{game_id}.json"
            if not path.exists():
                raise Problem(404, "there is no such game")
            yield path
        finally:
            lock.release()

    def remove(self, path: Path) -> None:
        path.unlink(missing_ok=True)
        finished_mark(path).unlink(missing_ok=True)
