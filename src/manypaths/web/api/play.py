"""Games against bots. A game's id is all that it takes to play it."""

from fastapi import APIRouter, Response
from pydantic import Field

from manypaths.game.table.moves import Move
from manypaths.game.table.stops import Stops
from manypaths.web import games
from manypaths.web.api.common import Body, Served, reply

router = APIRouter(prefix="/games", tags=["play"])


class Change(Body):
    revision: int | None = Field(None, description="The one last seen; any other is a 409.")


class Turn(Change):
    move: Move | None = Field(None, description="Leave it out while the game is `waiting`.")
    paced: bool = Field(False, description="Return as soon as there is something new to see.")
    since: int = Field(0, ge=0, description="How many lines of the trace to leave out.")


class Undo(Change):
    whole_action: bool = Field(False, description="Go back to when the player had priority.")


@router.post("", status_code=201)
def start_game(body: games.NewGame, services: Served) -> Response:
    """Start a game, with the player in seat 0. A deck with a commander makes it Commander."""
    with services.game_store.new() as path:
        response = services.run(games.create, path, body)
    response.status_code = 201
    return response


@router.get("/{game_id}")
def show_game(game_id: str, services: Served) -> Response:
    """All that the player may know."""
    with services.game_store.open(game_id) as path:
        return services.run(games.show, path)


@router.post("/{game_id}/moves")
def make_move(game_id: str, body: Turn, services: Served) -> Response:
    """Answer the decision, and let the bots play. An illegal move is a 422 with its `rules`."""
    with services.game_store.open(game_id) as path:
        return services.run(games.play, path, body.revision, body.move, body.paced, body.since)


@router.post("/{game_id}/undo")
def undo_move(game_id: str, body: Undo, services: Served) -> Response:
    """Go back to when the player was last asked."""
    with services.game_store.open(game_id) as path:
        return services.run(games.undo, path, body.revision, body.whole_action)


@router.post("/{game_id}/concede")
def concede_game(game_id: str, services: Served) -> Response:
    """Lose the game, whoever is being asked. It is kept, and undo takes the concession back."""
    with services.game_store.open(game_id) as path:
        return services.run(games.concede, path)


@router.put("/{game_id}/stops")
def set_stops(game_id: str, body: Stops, services: Served) -> Response:
    """Say when the player is to be asked."""
    with services.game_store.open(game_id) as path:
        return services.run(games.set_stops, path, body)


@router.get("/{game_id}/objects/{object_id}")
def examine_in_game(game_id: str, object_id: int, services: Served) -> Response:
    """As the judge's `object`, for an object that the player can see."""
    with services.game_store.open(game_id) as path:
        return services.run(games.look_at, path, object_id)


@router.delete("/{game_id}")
def delete_game(game_id: str, services: Served) -> Response:
    """Delete a game for good."""
    with services.game_store.open(game_id) as path:
        services.game_store.remove(path)
    return reply({"deleted": game_id})
