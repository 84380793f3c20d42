"""The decks that a player has named and kept, in one file of the data folder."""

import os
import threading

from pydantic import BaseModel, ValidationError

from manypaths.catalog.store import home
from manypaths.errors import BadInput
from manypaths.web import limits
from manypaths.web.decklists import DeckText
from manypaths.web.errors import Problem


class _File(BaseModel):
    version: int = 1
    decks: list[DeckText] = []


class KeptDecks:
    def __init__(self) -> None:
        self.path = home() / "decks.json"
        self._changing = threading.Lock()

    def all(self) -> list[DeckText]:
        try:
            return _File.model_validate_json(self.path.read_bytes()).decks
        except FileNotFoundError:
            return []
        except ValidationError:
            raise BadInput("decks.json in the data folder is damaged; mend or move it") from None

    def keep(self, deck: DeckText) -> None:
        """It replaces any deck of the same name."""
        with self._changing:
            others = self._other_than(deck.name)
            if len(others) >= limits.KEPT_DECKS:
                raise Problem(429, f"{limits.KEPT_DECKS} decks are kept, which is the limit")
            self._write([*others, deck])

    def forget(self, name: str) -> None:
        with self._changing:
            self._write(self._other_than(name))

    def _other_than(self, name: str) -> list[DeckText]:
        return [deck for deck in self.all() if deck.name != name]

    def _write(self, decks: list[DeckText]) -> None:
        draft = self.path.with_suffix(".part")
        stored = _File(decks=sorted(decks, key=lambda deck: deck.name.casefold()))
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_text(stored.model_dump_json(indent=1), "utf-8")
            os.replace(draft, self.path)
        except OSError as error:
            raise Problem(507, f"the decks can't be saved: {error.strerror}") from None
