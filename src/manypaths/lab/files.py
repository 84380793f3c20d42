"""The files that a study reads and writes: a gauntlet's folder, reports and saved games."""

import os
import re
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from manypaths.decks.deck import Deck
from manypaths.errors import BadInput, ManypathsError, MissingData, UnsupportedCard
from manypaths.game.game import sideboard_of
from manypaths.lab.simulation import Study

MAX_SAVED = 10_000


def load_gauntlet(folder: Path, allow_unsupported: bool) -> tuple[list[Deck], dict[str, str]]:
    """The decks in a folder that can be played, and why each other file can't."""
    try:
        files = (path for path in folder.iterdir() if path.is_file() and path.name[0] != ".")
        paths = sorted(files, key=str)  # Windows would ignore case, and so give other seeds
    except OSError as error:
        raise BadInput(f"{folder}: {error.strerror or error}") from None
    decks: list[Deck] = []
    skipped: dict[str, ManypathsError] = {}
    for path in paths:
        try:
            deck = Deck.load(path)
            sideboard_of(deck, allow_unsupported)  # it refuses a deck that can't be played
            decks.append(deck)
        except (BadInput, MissingData, UnsupportedCard) as error:
            skipped[path.name] = error
    if not decks:
        raise next(iter(skipped.values()), BadInput(f"{folder}: there is no decklist in it"))
    return decks, {name: str(error) for name, error in skipped.items()}


def game_numbers(wanted: Iterable[str], games: int) -> set[int]:
    """Each of `wanted` is "all", or numbers and ranges such as "0-9,15"."""
    numbers: set[int] = set()
    for part in (piece.strip() for text in wanted for piece in text.split(",")):
        found = re.fullmatch(r"([0-9]{1,10})(?:-([0-9]{1,10}))?", part)
        if found is None and part != "all":
            raise BadInput(f"--save-game takes a number, a range such as 0-9, or all; not {part!r}")
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, games - 1)
        if not first <= last < games:
            raise BadInput(f"--save-game {part}: the games are numbered from 0 to {games - 1}")
        if len(numbers) + last - first >= MAX_SAVED:
            raise BadInput(f"--save-game: at most {MAX_SAVED:,} games can be saved in one run")
        numbers.update(range(first, last + 1))
    return numbers


def check_writable(path: Path, inputs: Iterable[str | Path] = (), is_folder: bool = False) -> None:
    """Before the games are played, so that they are not played for nothing."""
    try:
        if any(
            path.exists() and os.path.exists(source) and path.samefile(source) for source in inputs
        ):
            raise BadInput(f"{path}: this is one of the decks, and would be overwritten")
        if is_folder:
            path.mkdir(parents=True, exist_ok=True)
        elif path.is_dir():
            raise BadInput(f"{path}: this is a folder; give a file's name")
        if is_folder or not path.exists():
            tempfile.TemporaryFile(dir=path if is_folder else path.parent).close()
        elif not os.access(path, os.W_OK):
            raise BadInput(f"{path}: it can't be written")
    except OSError as error:
        raise BadInput(f"{path}: it can't be written ({error.strerror or error})") from None


def write(path: Path, text: str, encoding: str = "utf-8") -> None:
    try:
        path.write_text(text, encoding, errors="replace", newline="")
    except OSError as error:
        raise BadInput(f"{path}: it can't be written ({error.strerror or error})") from None


def save_games(found: Study, folder: Path) -> list[dict[str, Any]]:
    """Write the recorded games, overwriting nothing. Each has a `file`, or a `problem`."""
    saved: list[dict[str, Any]] = []
    for match, record in found.recorded():
        decks = [deck.name for deck in match.decks]
        entry: dict[str, Any] = {
            "game": record.number,
            "decks": decks,
            "error": record.error or None,
        }
        stem = "-vs-".join(
            re.sub(r"[^\w-]+", "_", name, flags=re.A)[:32].strip("-") for name in decks[:4]
        )
        try:
            folder.mkdir(parents=True, exist_ok=True)
            text = match.saved(record)
            path = _unused(folder, f"{stem}-seed-{str(match.seed)[:20]}-game-{record.number}", text)
            write(path, text)
            entry["file"] = str(path)
        except Exception as error:  # a game that broke the engine may break it again
            entry |= {"file": None, "problem": f"{type(error).__name__}: {error}"}
        saved.append(entry)
    return saved


def _unused(folder: Path, stem: str, text: str) -> Path:
    path, copy = folder / f"{stem}.json", 1
    while path.exists() and path.read_bytes() != text.encode():
        copy += 1
        path = folder / f"{stem}-{copy}.json"
    return path
