"""How a template comes out on one card, with the variants that it is compared to."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from manypaths.catalog.store import Store
from manypaths.errors import ManypathsError, UnsupportedCard
from manypaths.scenarios.director import ScriptFailure

from checking import failures
from rulings.fitting import Misfit, fit_of
from rulings.observing import differences, position
from rulings.playing import Trial
from rulings.templates import VARIANTS

SECONDS = 5  # of CPU time for one card


class Outcome(NamedTuple):
    """`status` is "passed", "failed" or "not fitted"."""

    status: str
    message: str = ""
    trace: tuple = ()
    position: object = None


class RememberingStore(Store):
    def __init__(self):
        super().__init__()
        self.find = cache(super().find)


def _play(data, fit, store):
    trial = Trial(data, replace(fit, values=fit.values | fit.filled(data.get("let", {}))), store)
    try:
        with failures.cpu_limit(SECONDS):
            trial.play()
    except ScriptFailure as failure:
        trial.problems.append(str(failure))
    except (Misfit, UnsupportedCard):
        raise
    except Exception as error:
        trial.is_set_up = True
        trial.problems.append(failures.describe(error))
    status = "passed" if not trial.problems else "failed" if trial.is_set_up else "not fitted"
    message = "; ".join(dict.fromkeys(trial.problems))
    return Outcome(status, message, tuple(trial.g.trace), position(trial.g, fit.card))


def _variant(key, data, fit, store):
    """The template with some keys changed, which has to pass for the card to fit."""
    changes = data[key]
    values = data.get("let", {}) | changes.get("let", {})
    outcome = _play(data | changes | {"let": values}, fit, store)
    if outcome.status != "passed":
        raise Misfit(f"{key}: {outcome.message}")
    return outcome


def _compared(data, fit, store):
    variants = {key: _variant(key, data, fit, store) for key in VARIANTS if key in data}
    if "unlike" in data and variants["unlike"].position == variants["same_as"].position:
        raise Misfit("the difference would not show")
    outcome = _play(data, fit, store)
    if outcome.status == "passed" and "same_as" in data:
        if found := differences(outcome.position, variants["same_as"].position):
            return outcome._replace(status="failed", message="; ".join(found))
    return outcome


def outcome_of(template, card, store):
    try:
        return _compared(template.data, fit_of(template, card), store)
    except Misfit as misfit:
        return Outcome("not fitted", str(misfit))
    except ManypathsError as error:
        return Outcome("failed", f"the template is faulty: {error}")
