"""Decks, and the jobs that study them."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Response
from pydantic import Field

from manypaths.lab import caveats, figures, findings
from manypaths.web import lab_jobs
from manypaths.web.api.common import Body, Served, Services, reply
from manypaths.web.decklists import DeckText, builtin_decks
from manypaths.web.jobs import LAB_KINDS, Job

router = APIRouter(tags=["lab"])


class DeckCheck(Body):
    deck: DeckText
    format: str | None = Field(None, max_length=50, description="One of the status's `formats`.")


@router.get("/decks")
def list_decks() -> Response:
    """The built-in `decks`."""
    return reply({"decks": builtin_decks()})


@router.post("/decks/check")
def check_deck(body: DeckCheck, services: Served) -> Response:
    """As `deck --json`, with its `colors`, its number of `lands` and its `curve` from 0 to 7."""
    return services.run(lab_jobs.check_deck, body.deck, body.format)


@router.post("/sim", status_code=202)
def start_sim(body: lab_jobs.Sim, services: Served) -> Response:
    """Start a job whose result is as `sim --json`."""
    return _start(services, "sim", lab_jobs.sim, body)


@router.post("/goldfish", status_code=202)
def start_goldfish(body: lab_jobs.Goldfish, services: Served) -> Response:
    """Start a job whose result is as `goldfish --json`."""
    return _start(services, "goldfish", lab_jobs.goldfish, body)


@router.post("/mana", status_code=202)
def start_mana(body: lab_jobs.Mana, services: Served) -> Response:
    """Start a job whose result is as `mana --json`."""
    return _start(services, "mana", lab_jobs.mana, body)


def _start(services: Services, kind: str, work: Callable[..., Any], body: lab_jobs.Run) -> Response:
    services.workers.call(work, body, None, True)
    return reply(services.jobs.start(kind, work, body, services.ray).to_json(), 202)


@router.get("/jobs/{job_id}")
def show_job(job_id: str, services: Served) -> Response:
    """Its `status` (running, done, failed or cancelled), `progress`, and `result` or `error`."""
    return _with_figures(services.jobs.get(job_id))


@router.delete("/jobs/{job_id}")
def cancel_job(job_id: str, services: Served) -> Response:
    """Stop a job. One of the lab keeps the games that were finished as its result."""
    job = services.jobs.get(job_id)
    job.cancel()
    return _with_figures(job)


def _with_figures(job: Job) -> Response:
    shown = job.to_json()
    kind, result = job.kind, shown["result"]
    if kind not in LAB_KINDS or not result:
        return reply(shown | {"figures": []})
    words = {
        "title": findings.title(kind, result),
        "caveats": caveats.of(result),
        "accuracy": caveats.accuracy(result),
        "findings": findings.of(kind, result),
    }
    return reply(shown | words | {"figures": figures.figures(kind, result)})
