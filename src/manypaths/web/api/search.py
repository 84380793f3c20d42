"""Search, cards and rules."""

import json
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from manypaths import __version__
from manypaths.catalog.numbering import Numbering
from manypaths.catalog.search import MAX_QUERY
from manypaths.catalog.store import Store
from manypaths.decks import legality
from manypaths.web import limits, lookups
from manypaths.web.api.common import Served, reply
from manypaths.workers import is_compiled

router = APIRouter(tags=["search"])
Scope = Literal["all", "rules", "rulings", "cards"]


@router.get("/status")
def status(services: Served) -> Response:
    """The version, how much data is installed, the formats, the limits, and `pictures`."""
    data = {key: value for key, value in Store().status().items() if key != "path"}
    about = {"version": __version__, "compiled": is_compiled(), "formats": legality.formats()}
    return reply(about | {"data": data, "limits": limits.as_json(), "pictures": services.pictures})


@router.get("/search")
def search(
    services: Served,
    q: Annotated[str, Query(min_length=1, max_length=MAX_QUERY)],
    scope: Annotated[Scope, Query(alias="in")] = "all",
    limit: Annotated[int, Query(ge=1, le=500)] = 20,
) -> Response:
    """As `search --json`. If an index must be built first, a 202 with that `job` instead."""
    found = json.loads(services.searchers.call(lookups.find, q, scope, limit))
    if found is not None:
        return reply(found)
    job = services.jobs.start("index", lookups.build_index, shared=True)
    return reply({"job": job.to_json()}, 202)


@router.get("/names")
def complete_name(
    q: Annotated[str, Query(max_length=300)], limit: Annotated[int, Query(ge=1, le=30)] = 8
) -> Response:
    """Card `names` for what has been typed, each with whether it is `supported`."""
    return reply(lookups.names(q, limit))


@router.get("/card")
def show_card(name: Annotated[str, Query(min_length=1, max_length=300)]) -> Response:
    """As `card --json`."""
    return reply(lookups.card(name))


@router.get("/numbering")
def numbering() -> Response:
    """What is `shown` for each cited number that the installed rulebook has otherwise."""
    return reply({"shown": Numbering().differences()})


@router.get("/rules/{number}")
def show_rule(number: str, cited: bool = False) -> Response:
    """A rule with its `subrules` and `parents`. With `cited`, the number is as traces give it."""
    return reply(lookups.rule(number, cited))
