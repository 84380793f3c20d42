"""Decks, and the jobs that study them."""

from fastapi import APIRouter, Response
from pydantic import Field

from manypaths.web import lab_figures, lab_jobs
from manypaths.web.api.common import Body, Served, reply
from manypaths.web.decklists import DeckText, builtin_decks
from manypaths.web.jobs import Job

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
    services.workers.call(lab_jobs.check_sim, body)
    return reply(services.jobs.start("sim", lab_jobs.sim, body).to_json(), 202)


@router.post("/mana", status_code=202)
def start_mana(body: lab_jobs.Mana, services: Served) -> Response:
    """Start a job whose result is as `mana --json`."""
    services.workers.call(lab_jobs.mana, body, True)
    return reply(services.jobs.start("mana", lab_jobs.mana, body).to_json(), 202)


@router.get("/jobs/{job_id}")
def show_job(job_id: str, services: Served) -> Response:
    """Its `status` (running, done, failed or cancelled), `progress`, and `result` or `error`."""
    return _with_figures(services.jobs.get(job_id))


@router.delete("/jobs/{job_id}")
def cancel_job(job_id: str, services: Served) -> Response:
    """Stop a job. That of `sim` or `mana` keeps the games that were finished as its result."""
    job = services.jobs.get(job_id)
    job.cancel()
    return _with_figures(job)


def _with_figures(job: Job) -> Response:
    shown = job.to_json()
    return reply(shown | {"figures": lab_figures.figures(job.kind, shown["result"])})
