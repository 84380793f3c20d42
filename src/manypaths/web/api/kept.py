"""What is kept in the data folder. It is listed only to a browser on this machine."""

from fastapi import APIRouter, Depends, Response

from manypaths.web import games
from manypaths.web.api.common import Served, reply
from manypaths.web.decklists import DeckText
from manypaths.web.request_guard import require_this_machine

router = APIRouter(prefix="/kept", tags=["kept"], dependencies=[Depends(require_this_machine)])


@router.get("/games")
def list_games(services: Served) -> Response:
    """The saved `games`, latest first, each with its `id`, `title`, `status` and `when`."""
    return reply({"games": games.listed(services.game_store.paths())})


@router.get("/decks")
def list_kept_decks(services: Served) -> Response:
    """The kept `decks`, by name."""
    return reply({"decks": [deck.model_dump() for deck in services.kept_decks.all()]})


@router.put("/decks")
def keep_deck(body: DeckText, services: Served) -> Response:
    """Keep a deck, in place of any of the same name."""
    services.kept_decks.keep(body)
    return list_kept_decks(services)


@router.delete("/decks")
def forget_deck(name: str, services: Served) -> Response:
    """Delete a kept deck."""
    services.kept_decks.forget(name)
    return list_kept_decks(services)
