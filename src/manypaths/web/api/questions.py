"""Questions, combos and puzzles."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field

from manypaths.catalog.search import MAX_QUERY
from manypaths.planning.combos.finding import MAX_CARDS
from manypaths.planning.puzzles.solving import MAX_TURNS
from manypaths.web import limits, questions
from manypaths.web.api.common import Body, Served, reply
from manypaths.web.decklists import DeckText

router = APIRouter(tags=["questions"])
Question = Annotated[str, Query(min_length=1, max_length=MAX_QUERY)]
Name = Annotated[str, Field(min_length=1, max_length=300)]
Seconds = Annotated[int, Field(ge=1, le=limits.SEARCH_SECONDS)]


class Combo(Body):
    cards: list[Name] = Field([], max_length=MAX_CARDS)
    deck: DeckText | None = Field(None, description="In place of `cards`.")
    seconds: Seconds = 20


class Puzzle(Body):
    text: str = Field(description="A scenario, or a Forge puzzle.")
    name: str = Field("puzzle", max_length=255, description="What messages call it.")
    player: Name | None = Field(None, description="Who is to win, if not the active player.")
    turns: int | None = Field(None, ge=1, le=MAX_TURNS)
    seconds: Seconds = 60


@router.get("/ask")
def ask(q: Question, services: Served) -> Response:
    """As `ask --json`."""
    return services.run(questions.ask, q)


@router.get("/ask/cards")
def cards_in_query(q: Question, services: Served) -> Response:
    """The `cards` that a query names, and whether it `is_question`. Nothing is played."""
    return Response(services.searchers.call(questions.cards_in, q), media_type="application/json")


@router.post("/combo", status_code=202)
def start_combo(body: Combo, services: Served) -> Response:
    """Start a job whose result is as `combo --json`."""
    arguments = body.cards, body.deck, body.seconds
    return reply(services.jobs.start("combo", questions.combo, *arguments).to_json(), 202)


@router.post("/solve", status_code=202)
def start_solve(body: Puzzle, services: Served) -> Response:
    """Start a job whose result is as `solve --json`."""
    arguments = body.text, body.name, body.seconds, body.player, body.turns
    return reply(services.jobs.start("solve", questions.solve, *arguments).to_json(), 202)
