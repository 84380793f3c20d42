"""The lab's work. These functions run in a worker."""

from collections.abc import Callable
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from manypaths.catalog import printed
from manypaths.decks import legality
from manypaths.decks.deck import Deck
from manypaths.errors import ManypathsError
from manypaths.lab.goldfish import goldfish as play_unopposed
from manypaths.lab.idle_opponents import MAX_TURNS
from manypaths.lab.mana import analyse_mana
from manypaths.lab.simulation import study
from manypaths.process_pool import is_cancelled, report
from manypaths.web import limits
from manypaths.web.decklists import BotName, DeckText, read_deck, read_playable
from manypaths.web.errors import as_problem
from manypaths.workers import cores

_CURVE_TOP = 7


class Run(BaseModel):
    model_config = ConfigDict(extra="forbid")

    games: int = Field(1000, ge=1, le=limits.JOB_GAMES)
    seed: int = Field(0, ge=0, lt=2**30)
    allow_unsupported: bool = False


class Sim(Run):
    decks: list[DeckText] = Field(min_length=2, max_length=limits.PLAYERS)
    bot: BotName = "planner"
    max_turns: int | None = Field(None, ge=1, le=500, description="By default, 30 a seat.")
    brawl: bool = False


class Goldfish(Run):
    deck: DeckText
    games: int = Field(500, ge=1, le=limits.JOB_GAMES)
    turns: int = Field(10, ge=1, le=MAX_TURNS)
    goal: list[str] = Field([], max_length=20, description="Cards to get out, in place of winning.")
    on_draw: bool = False
    brawl: bool = False


class Mana(Run):
    deck: DeckText
    turns: int = Field(8, ge=1, le=MAX_TURNS)
    on_draw: bool = False
    mulligans: bool = True
    sweep: bool | list[int] = Field(False, description="Numbers of lands; true for those nearby.")
    compare: DeckText | None = None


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


def _counter(total: int) -> Callable[[int], None]:
    done = 0

    def count(more: int) -> None:
        nonlocal done
        done += more
        report({"done": done, "total": total})

    count(0)
    return count


def _running(wanted: Run, ray: str | None, trial: bool) -> dict[str, Any]:
    """A `trial` plays no game, and only refuses what a real run would.

    Even on one core the games are played in other processes, so that this one can hand in those
    that have finished at any moment, however long the current one takes.
    """
    common = wanted.model_dump(include=set(Run.model_fields))
    if trial:
        return common | {"cancel": lambda: True}
    watching = {"progress": _counter(wanted.games), "cancel": is_cancelled}
    return common | watching | {"jobs": max(2, cores()), "ray": ray}


def sim(wanted: Sim, ray: str | None = None, trial: bool = False) -> dict[str, Any]:
    return study(
        read_playable(wanted.decks, wanted.allow_unsupported),
        bots=wanted.bot,
        max_turns=wanted.max_turns,
        brawl=wanted.brawl,
        **_running(wanted, ray, trial),
    ).to_json()


def goldfish(wanted: Goldfish, ray: str | None = None, trial: bool = False) -> dict[str, Any]:
    return play_unopposed(
        read_playable([wanted.deck], wanted.allow_unsupported)[0],
        turns=wanted.turns,
        goal=wanted.goal,
        on_draw=wanted.on_draw,
        brawl=wanted.brawl,
        **_running(wanted, ray, trial),
    ).to_json()


def mana(wanted: Mana, ray: str | None = None, trial: bool = False) -> dict[str, Any]:
    try:
        other = None if wanted.compare is None else read_deck(wanted.compare)
    except ManypathsError as error:
        raise as_problem(error, deck=1) from None
    return analyse_mana(
        read_deck(wanted.deck),
        turns=wanted.turns,
        on_draw=wanted.on_draw,
        mulligans=wanted.mulligans,
        sweep=wanted.sweep,
        compare=other,
        **_running(wanted, ray, trial),
    ).to_json()
