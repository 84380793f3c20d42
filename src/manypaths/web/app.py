"""The FastAPI application."""

import json
import mimetypes
import threading
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from manypaths import __version__
from manypaths.errors import ManypathsError
from manypaths.web import judging, lookups
from manypaths.web.api import judge, kept, lab, play, questions, search
from manypaths.web.api.common import ErrorBody, Services
from manypaths.web.errors import Problem, as_problem
from manypaths.web.request_guard import Guard

STATIC = Path(__file__).parent / "static"
SCRYFALL = "https://api.scryfall.com"


def create_app(
    hosts: Iterable[str] = (),
    any_address: bool = False,
    pictures: str = SCRYFALL,
    ray: str | None = None,
) -> FastAPI:
    """`hosts` are names that it answers to besides loopback's; see `Guard`."""
    services = Services(pictures, ray)

    def warm_up() -> None:
        with suppress(Problem):
            services.searchers.call(lookups.find, "mana", "all", 1)
            services.workers.call(judging.gallery)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        threading.Thread(target=warm_up, daemon=True).start()
        yield
        services.jobs.stop()
        services.workers.stop()
        services.searchers.stop()

    app = FastAPI(
        title="manypaths",
        version=__version__,
        summary="Search, the judge, games against the bots, and the lab.",
        openapi_url="/api/openapi.json",
        docs_url=None,  # those pages load their scripts from the network
        redoc_url=None,
        lifespan=lifespan,
        responses={"4XX": {"model": ErrorBody, "description": "The request is refused."}},
    )
    app.state.services = services
    for routes in (search, questions, judge, play, kept, lab):
        app.include_router(routes.router, prefix="/api")
    for kind in (Problem, ManypathsError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _report)
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say otherwise
    app.mount("/", StaticFiles(directory=STATIC, html=True))
    app.add_middleware(Guard, hosts=list(hosts), any_address=any_address, pictures=pictures)
    return app


def _report(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        place = ".".join(str(part) for part in first["loc"][1:]) or "the request's JSON"
        problem = Problem(422, f"{place}: {first['msg'][:1].lower()}{first['msg'][1:]}")
    elif isinstance(error, HTTPException):
        problem = Problem(error.status_code, f"{request.url.path}: {error.detail.lower()}")
    else:
        problem = as_problem(error)
    return Response(json.dumps(problem.body), problem.status, media_type="application/json")
