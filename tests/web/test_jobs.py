"""Jobs, apart from a server."""

import time

from manypaths.web import lab_jobs, limits
from manypaths.web.decklists import builtin_decks
from manypaths.web.jobs import Job


class Stuck:
    """It never finishes a game after the first."""

    def __init__(self, seed):
        self.is_stuck = seed % 2**24 > 0

    def choose(self, view, decision):
        time.sleep(600 * self.is_stuck)
        return decision.options[0]


def test_cancelling_keeps_the_finished_games_however_long_the_current_one_takes():
    decks = [{"text": "20 Mountain"}] * 2
    wanted = lab_jobs.Sim(decks=decks, games=5, max_turns=1).model_copy(update={"bot": Stuck})
    job = Job("sim", lab_jobs.sim, (wanted,))
    while job.status == "running" and not (job.progress and job.progress["done"]):
        time.sleep(0.05)
    job.cancel()
    assert (job.status, job.result["games"], job.result["interrupted"]) == ("cancelled", 1, True)


def test_a_job_that_reaches_the_time_limit_keeps_its_finished_games(monkeypatch):
    timers = []
    monkeypatch.setattr("threading.Timer.start", lambda timer: timers.append(timer))
    decks = [{"text": deck["text"]} for deck in builtin_decks()[:2]]
    job = Job(
        "sim", lab_jobs.sim, (lab_jobs.Sim(decks=decks, games=limits.JOB_GAMES, bot="random"),)
    )
    while job.status == "running" and not (job.progress and job.progress["done"]):
        time.sleep(0.05)
    (timer,) = timers
    assert timer.interval == limits.JOB_SECONDS
    timer.function(*timer.args)
    while job.status == "running":
        time.sleep(0.05)
    assert (job.status, job.timed_out, job.result["interrupted"]) == ("done", True, True)
    assert 0 < job.result["games"] < limits.JOB_GAMES
