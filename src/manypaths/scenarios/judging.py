"""Judging scenario files, and trying every path through them."""

import json
import os
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from manypaths import text
from manypaths.catalog.pool import Pool, custom_card
from manypaths.engine.choices.enumeration import Odometer
from manypaths.engine.errors import EngineError
from manypaths.engine.state.game_state import State
from manypaths.engine.views import look
from manypaths.errors import BadInput, ManypathsError, UnsupportedCard
from manypaths.scenarios import story
from manypaths.scenarios.director import ScriptFailure
from manypaths.scenarios.run import Run
from manypaths.scenarios.schema import Scenario, checked
from manypaths.scenarios.summary import summarise
from manypaths.scenarios.yaml_file import Document, read_documents
from manypaths.text import fold

MAX_PATHS = 500
MAX_BYTES = 5_000_000
_SUFFIXES = (".yaml", ".yml", ".json")


@dataclass
class Outcome:
    """One final position, with each list of choices that leads to it."""

    position: dict[str, Any]
    status: str
    message: str
    paths: list[list[str]] = field(default_factory=list)


@dataclass
class Result:
    """How a scenario went when every open choice took its default.

    `status` is "passed", "failed", "unsupported" or "error". `outcomes` and `complete` are None
    unless every path was asked for.
    """

    file: str
    title: str
    status: str = "passed"
    message: str = ""
    exit_status: int = 0
    answer: str = ""
    deciding_rules: list[str] = field(default_factory=list)
    trace: list[story.Line] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)
    position: dict[str, Any] | None = None
    cards: list[str] = field(default_factory=list)
    outcomes: list[Outcome] | None = None
    complete: bool | None = None
    _state: State | None = field(default=None, repr=False, compare=False)  # if the script ended

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_state": None}

    def to_json(self) -> dict[str, Any]:
        data = asdict(replace(self, _state=None))
        data["trace"] = [{"text": line.text, "rules": line.rules} for line in self.trace]
        data["reasons"] = [asdict(line) for line in story.reasons(self.trace)]
        return {key: value for key, value in data.items() if value is not None or key == "position"}

    def __getitem__(self, key: str) -> Any:
        return self.to_json()[key]


def scenario_files(paths: list[Path]) -> list[Path]:
    """The files named, and those in the folders named."""
    found: list[Path] = []
    for path in paths:
        if not path.is_dir():
            found.append(path)
            continue
        inside = sorted(
            file for file in path.rglob("*") if file.suffix.lower() in _SUFFIXES and file.is_file()
        )
        if not inside:
            raise BadInput(f"{path}: the folder has no scenario files (.yaml, .yml or .json)")
        found += inside
    return found


def judge(
    path: str | os.PathLike[str], paths: bool = False, max_paths: int = MAX_PATHS
) -> list[Result]:
    """Play each scenario of a file or folder. A bad one is a result with its message, too."""
    results: list[Result] = []
    for file in scenario_files([Path(path)]):
        try:
            content = text.read_text(file, MAX_BYTES)
        except BadInput as error:
            results.append(_stopped(Result(str(file), file.name), error))
            continue
        results += judge_text(content, str(file), paths, max_paths)
    return results


def judge_text(
    content: str,
    source: str = "scenario",
    paths: bool = False,
    max_paths: int = MAX_PATHS,
    builtin_only: bool = False,
) -> list[Result]:
    try:
        documents = read_documents(content, source)
        if not documents:
            raise BadInput(f"{source}: the file holds no scenario")
    except BadInput as error:
        return [_stopped(Result(source, Path(source).name), error)]
    return [
        judge_document(document, max_paths if paths else 0, builtin_only) for document in documents
    ]


def played(document: Document, pool: Pool | None = None) -> Run:
    """A scenario at the end of its script, to go on from. Any failure in it is bad input."""
    scenario: Scenario = checked(Scenario, document.data, document)
    run = Run(scenario, document, pool or _pool(scenario, document, False), None)
    try:
        run.play()
    except ScriptFailure as failure:
        run.problems.append(str(failure))
    if run.problems:
        raise BadInput("\n".join(run.problems))
    return run


def _stopped(result: Result, error: Exception) -> Result:
    result.message = str(error)
    if isinstance(error, ManypathsError):
        result.status = "unsupported" if isinstance(error, UnsupportedCard) else "error"
        result.exit_status = error.exit_status
    elif isinstance(error, ScriptFailure):
        result.status, result.exit_status = "failed", 1
    else:
        cause = error if isinstance(error, EngineError) else repr(error)
        result.status, result.exit_status = "error", 1
        result.message = f"{result.file}: engine error: {cause}"
    return result


def judge_document(document: Document, max_paths: int, builtin_only: bool = False) -> Result:
    title = document.data.get("title") if isinstance(document.data, dict) else None
    blank = Result(document.source, str(title or Path(document.source).name))
    try:
        scenario: Scenario = checked(Scenario, document.data, document)
        pool = _pool(scenario, document, builtin_only)
    except ManypathsError as error:
        return _stopped(blank, error)
    result = _play(Run(scenario, document, pool, None), blank)
    if max_paths and result.status in ("passed", "failed"):
        _try_every_path(scenario, document, pool, result, max_paths)
    return result


def _pool(scenario: Scenario, document: Document, builtin_only: bool) -> Pool:
    custom = tuple(custom_card(**card.model_dump()) for card in scenario.cards)
    pool = Pool(custom=custom, builtin_only=builtin_only)
    last_named = {fold(card.name): number for number, card in enumerate(custom)}
    for number, card in enumerate(custom):
        if last_named[fold(card.name)] != number:
            raise BadInput(f"{document.where('cards', number)}two cards are named {card.name!r}")
        pool.card(card.name, document.where("cards", number))
    return pool


def _play(run: Run, result: Result) -> Result:
    try:
        run.play()
        result._state = run.g
        if run.problems:
            raise ScriptFailure("\n".join(run.problems))
    except ScriptFailure as failure:
        _stopped(result, failure)
        result.message = "\n".join(dict.fromkeys([*run.problems, *str(failure).split("\n")]))
    except Exception as error:  # a bug in one scenario must not lose the others' results
        _stopped(result, error)
    g = run.g
    result.trace = story.lines_of(g.trace)
    result.assumed = run.director.assumed
    if g.turn:
        result.answer = story.short_answer(result.trace)
        result.deciding_rules = story.chief_rules(result.trace)
        result.position = summarise(look(g, None))
        result.cards = list(
            dict.fromkeys(obj.card.name for obj in g.objects if obj.card is not None)
        )
    return result


def _try_every_path(
    scenario: Scenario, document: Document, pool: Pool, result: Result, max_paths: int
) -> None:
    odometer = Odometer()
    outcomes: dict[str, Outcome] = {}
    whole = True
    more = True
    for _ in range(max_paths):
        run = Run(scenario, document, pool, odometer)
        path = _play(run, Result(result.file, result.title))
        key = json.dumps([path.position, path.status], sort_keys=True)
        outcome = outcomes.setdefault(key, Outcome(path.position or {}, path.status, path.message))
        outcome.paths.append(path.assumed)
        whole &= not run.director.truncated
        if not (more := odometer.advance()):
            break
    result.outcomes, result.complete = list(outcomes.values()), whole and not more
