"""The judge. The server keeps nothing: a request has the scenario and every move made since."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import Field

from manypaths.game.table.moves import Move
from manypaths.scenarios.judging import MAX_PATHS
from manypaths.web import judging, limits
from manypaths.web.api.common import Body, Served, reply

router = APIRouter(prefix="/judge", tags=["judge"])


class Position(Body):
    scenario: dict[str, Any] = Field(description="A scenario, as in a file. Its script is played.")


class Played(Position):
    moves: list[Move] = Field([], max_length=limits.MOVES, description="The moves after that.")


class Shown(Played):
    at: int | None = Field(None, description="An earlier moment to show, from 0.")


class Clicked(Shown):
    id: int = Field(description="An object on the board.")


class File(Body):
    text: str
    name: str = Field("scenario", max_length=255, description="What messages call it.")


class Paths(Played):
    vary: bool | None = Field(
        None, description="Whether choices already made are open too; by default, if no other is."
    )
    max_paths: int = Field(MAX_PATHS, ge=1, le=5000)


@router.get("/gallery")
def gallery(services: Served) -> Response:
    """The founding examples: on real cards where those are imported, or else on built-in ones."""
    return services.run(judging.gallery)


@router.get("/trial")
def trial(name: Annotated[str, Query(min_length=1, max_length=300)], services: Served) -> Response:
    """A `scenario` in which a card is about to do its job; null if none can be made."""
    return services.run(judging.trial, name)


@router.post("/choices")
def entry_choices(body: Position, services: Served) -> Response:
    """The `entries` of permanents that make choices as they enter, with their `questions`."""
    return services.run(judging.choices, body.scenario)


@router.post("/play")
def play_scenario(body: Shown, services: Served) -> Response:
    """The board, the decision and the trace. An illegal move is a 422 with its `rules`."""
    return services.run(judging.show, body.scenario, body.moves, body.at)


@router.post("/object")
def examine_object(body: Clicked, services: Served) -> Response:
    """Why an object can't be used now; for a permanent, its layers and what it could produce."""
    return services.run(judging.look_at, body.scenario, body.moves, body.at, body.id)


@router.post("/read")
def read_file(body: File, services: Served) -> Response:
    """The `scenarios` in a file's text."""
    return services.run(judging.read, body.text, body.name)


@router.post("/write")
def write_file(body: Played, services: Served) -> Response:
    """A scenario with the moves as its script, and whether it replays to the `exact` position."""
    return services.run(judging.write, body.scenario, body.moves)


@router.post("/paths", status_code=202)
def every_path(body: Paths, services: Served) -> Response:
    """Start a job that tries every choice, and gives the outcomes as a tree."""
    services.workers.call(judging.show, body.scenario, body.moves, None)  # refuses bad input
    arguments = body.scenario, body.moves, body.vary, body.max_paths
    return reply(services.jobs.start("paths", judging.every_path, *arguments).to_json(), 202)
