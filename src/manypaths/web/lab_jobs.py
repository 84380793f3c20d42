"""The lab's work. These functions run in a worker."""

from collections.abc import Callable
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from manypaths.catalog import printed
from manypaths.decks import legality
from manypaths.decks.deck import Deck
from manypaths.lab.mana import MAX_TURNS, analyse_mana
from manypaths.lab.simulation import study
from manypaths.process_pool import is_cancelled, report
from manypaths.web import limits
from manypaths.web.decklists import BotName, DeckText, read_deck, read_playable

_CURVE_TOP = 7


class Run(BaseModel):
    model_config = ConfigDict(extra="forbid")

    games: int = Field(1000, ge=1, le=limits.JOB_GAMES)
    seed: int = Field(0, ge=0, lt=2**30)
    allow_unsupported: bool = False


class Sim(Run):
    decks: list[DeckText] = Field(min_length=2, max_length=limits.PLAYERS)
    bot: BotName = "planner"
    max_turns: int = Field(60, ge=1, le=500)


class Mana(Run):
    deck: DeckText
    turns: int = Field(8, ge=1, le=MAX_TURNS)
    on_draw: bool = False
    mulligans: bool = True


def check_deck(given: DeckText, format_name: str | None) -> dict[str, Any]:
    deck = read_deck(given)
    return {
        "main": deck.main,
        "sideboard": deck.sideboard,
        "commander": deck.commander,
        "notes": deck.notes,
        "problems": legality.problems(deck, format_name) if format_name else [],
        "unsupported": deck.unsupported(),
        **_shape(deck),
    }


def _shape(deck: Deck) -> dict[str, Any]:
    curve, lands = [0] * (_CURVE_TOP + 1), 0
    for name, count in deck.main.items():
        if "Land" in deck.facts[name].faces[0].type_line:
            lands += count
        else:
            curve[min(_CURVE_TOP, printed.mana_value(deck.facts[name]))] += count
    colors = "".join(printed.identity(deck.facts[name]) for name in deck.main | deck.commander)
    return {"curve": curve, "lands": lands, "colors": "".join(c for c in "WUBRG" if c in colors)}


def check_sim(wanted: Sim) -> None:
    read_playable(wanted.decks, wanted.allow_unsupported)


def _counter(total: int) -> Callable[[int], None]:
    done = 0

    def count(more: int) -> None:
        nonlocal done
        done += more
        report({"done": done, "total": total})

    count(0)
    return count


def sim(wanted: Sim) -> dict[str, Any]:
    return study(
        read_playable(wanted.decks, wanted.allow_unsupported),
        wanted.games,
        wanted.seed,
        bots=wanted.bot,
        max_turns=wanted.max_turns,
        allow_unsupported=wanted.allow_unsupported,
        progress=_counter(wanted.games),
        cancel=is_cancelled,
    ).to_json()


def mana(wanted: Mana, trial: bool = False) -> dict[str, Any]:
    """A `trial` plays no game, and only refuses what a real run would."""
    return analyse_mana(
        read_deck(wanted.deck),
        wanted.games,
        wanted.seed,
        turns=wanted.turns,
        on_draw=wanted.on_draw,
        mulligans=wanted.mulligans,
        allow_unsupported=wanted.allow_unsupported,
        progress=None if trial else _counter(wanted.games),
        cancel=(lambda: True) if trial else is_cancelled,
    ).to_json()
