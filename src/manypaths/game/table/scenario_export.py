"""Turning a sandbox back into a scenario, and checking that it plays out the same."""

from manypaths.engine.queries.position_key import key_of
from manypaths.errors import ManypathsError
from manypaths.game.table.sandbox import Sandbox
from manypaths.game.table.transcript import transcribe
from manypaths.scenarios.documents import Data, document_of, spelled_out
from manypaths.scenarios.snapshots import WatchedRun


def export(box: Sandbox) -> tuple[Data, bool]:
    """The scenario with the moves added to its script, and whether it ends in the same position.

    An action that is still under way leaves its other choices open, and so is never the same.
    """
    data = spelled_out(document_of(box.scenario))
    if not box.moves:
        return data, True
    data |= {"script": [*box.script, *transcribe(box.running, box.names)]}
    return data, box.at_rest == len(box.moves) and _agrees(data, box)


def _agrees(data: Data, box: Sandbox) -> bool:
    try:
        run = WatchedRun(data)
    except ManypathsError:
        return False
    return key_of(run.g) == key_of(box.g) and len(run.problems) <= len(box.problems)
