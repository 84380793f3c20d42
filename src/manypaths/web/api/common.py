"""What the routes have in common."""

import json
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from manypaths.web.game_store import GameStore
from manypaths.web.jobs import Jobs
from manypaths.web.kept_decks import KeptDecks
from manypaths.web.workers import Workers


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class ErrorBody(BaseModel):
    error: str = Field(description="The cause.")
    rules: list[str] = Field([], description="The rules that forbid a move.")
    nearest: list[str] = Field([], description="The names closest to an unknown one.")
    unsupported: str | None = Field(None, description="The card that can't be played.")
    deck: int | None = Field(None, description="The place of the deck that is at fault.")


class Services:
    def __init__(self, pictures: str, ray: str | None) -> None:
        self.pictures = pictures  # the origin of a server with Scryfall's API
        self.ray = ray  # the cluster on which the lab plays; a request can't name one
        self.workers = Workers()
        self.searchers = Workers()  # apart, so that a search never waits for a game
        self.jobs = Jobs()
        self.game_store = GameStore()
        self.kept_decks = KeptDecks()

    def run(self, function: Callable[..., Any], *arguments: Any) -> Response:
        """Answer with what a worker makes of it."""
        return Response(self.workers.call(function, *arguments), media_type="application/json")


def reply(data: Any, status: int = 200) -> Response:
    return Response(json.dumps(data), status, media_type="application/json")


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


Served = Annotated[Services, Depends(_services)]
