"""Solving a scenario or a Forge puzzle: a win that holds whatever the opponents do."""

import os
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from manypaths import text
from manypaths.engine.errors import EngineError
from manypaths.errors import BadInput
from manypaths.planning import revising
from manypaths.planning.deadline import Deadline
from manypaths.planning.lethal import Lethal
from manypaths.planning.puzzles import forge
from manypaths.planning.search import Search
from manypaths.scenarios import documents
from manypaths.scenarios.documents import Data
from manypaths.scenarios.judging import MAX_BYTES, judge_text, played
from manypaths.scenarios.run import Run
from manypaths.scenarios.scribe import Scribe, spell
from manypaths.scenarios.yaml_file import Document

MAX_TURNS = 10


@dataclass(frozen=True)
class Solution:
    """`scenario` is the position with the winning line, against one of the `replies` it beats.

    `complete` is false if the search ran out of time, or had to leave choices out, without a win.
    """

    solved: bool
    complete: bool
    scenario: str | None
    player: str
    replies: int

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def __getitem__(self, key: str) -> Any:
        return self.to_json()[key]


def solve(
    path: str | os.PathLike[str],
    seconds: float = 60,
    *,
    player: str | None = None,
    turns: int | None = None,
    clock: Callable[[], float] | None = None,
) -> Solution:
    """Look for a win in a scenario file, from the end of its script, or in a Forge `.pzl` file.

    It is for `player` (the one whose turn it is, or a puzzle's human), within so many `turns`,
    counting this one and the opponents' (1, or a puzzle's own number).
    """
    content = text.read_text(Path(path), MAX_BYTES)
    return solve_text(content, os.fspath(path), seconds, player=player, turns=turns, clock=clock)


def solve_text(
    content: str,
    source: str = "scenario",
    seconds: float = 60,
    *,
    player: str | None = None,
    turns: int | None = None,
    clock: Callable[[], float] | None = None,
) -> Solution:
    """As `solve`, for a file's text. `source` is what messages call it."""
    deadline = Deadline(seconds, clock)
    document: Document
    if source.lower().endswith(".pzl") or forge.is_puzzle(content):
        puzzle = forge.read(content, source)
        document, player, turns = puzzle, player or forge.HUMAN, turns or puzzle.turns
    else:
        document = documents.only_one(content, source)
    if turns is not None and not 1 <= turns <= MAX_TURNS:
        raise BadInput(f"{source}: the turns must be from 1 to {MAX_TURNS}, not {turns}")
    run = played(document)
    seat = run.g.active if player is None else run.names.seat(player, f"{source}: ")
    goal = Lethal(seat, run.g.turn + (turns or 1) - 1)
    if isinstance(document, forge.Puzzle) and document.awaits_blocks and not run.g.stack:
        goal.begin_with_blocks(run.g)
    search = Search(run.g, goal)
    revising.find_win(search, deadline.is_ahead)
    name = run.names.players[seat]
    if not search.is_won():
        return Solution(False, search.is_exhausted and search.is_whole, None, name, 0)
    scenario = _written(documents.spelled_out(document), run, search)
    return Solution(True, True, scenario, name, search.replies_met + 1)


def _written(data: Data, run: Run, search: Search) -> str:
    seat = search.goal.seat
    scribe = Scribe(search.start.fork(), run.names, search.line())
    scribe.play(seat)
    claim = {"expect": {"winner": run.names.players[seat]}}
    script = [*data.get("script", []), *spell(scribe.take_steps()), claim]
    scenario = documents.write(data | {"script": script})
    result = judge_text(scenario)[0]
    if result.status != "passed":
        raise EngineError(f"a win was found, but its script fails: {result.message}\n{scenario}")
    return scenario
