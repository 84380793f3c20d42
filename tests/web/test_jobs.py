"""Jobs, apart from a server."""

import time

from manypaths.web import lab_jobs, limits
from manypaths.web.decklists import builtin_decks
from manypaths.web.jobs import Job


def test_a_job_that_reaches_the_time_limit_keeps_its_finished_games(monkeypatch):
    timers = []
    monkeypatch.setattr("threading.Timer.start", lambda timer: timers.append(timer))
    decks = [{"text": deck["text"]} for deck in builtin_decks()[:2]]
    job = Job("sim", lab_jobs.sim, (lab_jobs.Sim(decks=decks, games=limits.JOB_GAMES),))
    while job.status == "running" and not (job.progress and job.progress["done"]):
        time.sleep(0.05)
    (timer,) = timers
    assert timer.interval == limits.JOB_SECONDS
    timer.function(*timer.args)
    while job.status == "running":
        time.sleep(0.05)
    assert (job.status, job.timed_out, job.result["interrupted"]) == ("done", True, True)
    assert 0 < job.result["games"] < limits.JOB_GAMES
