"""Errors, as the API reports them."""

import logging
from typing import Any

from manypaths.engine.errors import EngineError, IllegalAction
from manypaths.errors import ManypathsError, UnknownCard, UnsupportedCard


class Problem(Exception):  # noqa: N818
    """A status, and a body whose `error` names the cause."""

    def __init__(self, status: int, error: str, more: dict[str, Any] | None = None) -> None:
        super().__init__(status, error, more)
        self.status = status
        self.body = {"error": error, **(more or {})}


def as_problem(error: Exception, **more: Any) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, IllegalAction):
        return Problem(422, "; ".join(error.verdict.reasons), {"rules": error.rules, **more})
    if isinstance(error, UnknownCard):
        return Problem(422, str(error), {"nearest": list(error.nearest), **more})
    if isinstance(error, UnsupportedCard):
        return Problem(422, str(error), {"unsupported": error.name, **more})
    if isinstance(error, ManypathsError):
        return Problem(422, str(error), more)
    if isinstance(error, EngineError):
        return Problem(422, f"the game went past one of the engine's bounds: {error}", more)
    logging.getLogger("manypaths").error("a request failed", exc_info=error)
    return Problem(500, f"manypaths met a fault of its own ({error!r}); nothing was changed")
