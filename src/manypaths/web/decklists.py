"""Decks as requests give them."""

from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from manypaths.catalog.pool import builtin_file
from manypaths.decks.deck import Deck
from manypaths.errors import ManypathsError
from manypaths.game.game import sideboard_of
from manypaths.web.errors import as_problem

_POD_DECK = Path(__file__).parent / "static" / "decks" / "ilka.txt"
# Any other name would be code to import.
BotName = Literal["planner", "heuristic", "search", "random"]


class DeckText(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = Field("deck", min_length=1, max_length=80)
    text: str = Field(description="A decklist, in any form that the commands read.")
    commanders: list[str] = Field([], max_length=2, description="If the list does not say.")


def builtin_decks() -> list[dict[str, Any]]:
    decks = [
        ("Grove", "Green and blue: mana creatures, X spells and modes", builtin_file("grove.txt")),
        ("Forge", "Red: attackers and burn", builtin_file("forge.txt")),
        ("Ilka", "For Commander: 60 cards, led by Ilka of the Forking Road", _POD_DECK),
    ]
    return [
        {"name": name, "about": about, "text": file.read_text("utf-8"), "commander": name == "Ilka"}
        for name, about, file in decks
    ]


def read_deck(given: DeckText) -> Deck:
    deck = Deck.parse(given.text, given.name)
    if given.commanders:
        deck.set_commanders(given.commanders)
    return deck


def read_playable(lists: list[DeckText], allow_unsupported: bool) -> list[Deck]:
    """A problem says, in `deck`, which of them is at fault."""
    decks = []
    for place, given in enumerate(lists):
        try:
            deck = read_deck(given)
            sideboard_of(deck, allow_unsupported)  # which compiles the rest first
        except ManypathsError as error:
            raise as_problem(error, deck=place) from None
        decks.append(deck)
    return decks
