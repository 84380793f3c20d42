"""Every path through a scenario, as a tree of choices whose leaves say what changed."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from manypaths.engine.choices.decisions import Question
from manypaths.engine.choices.enumeration import Odometer
from manypaths.engine.state.game_state import State
from manypaths.game.table.differences import differences
from manypaths.game.table.options import in_words
from manypaths.model import terms
from manypaths.scenarios.director import ScriptDirector, ScriptFailure
from manypaths.scenarios.documents import Data, document_of, pool_for
from manypaths.scenarios.judging import MAX_PATHS
from manypaths.scenarios.run import Run
from manypaths.scenarios.schema import Scenario, checked
from manypaths.scenarios.snapshots import WatchedRun

_CHOICES = ("modes", "targets", "x")
_TRIALS = ("expect", "refused", "dry_run")


@dataclass(frozen=True)
class _Choice:
    """`place` is that of the answer, among those to its question."""

    player: str
    question: str
    answer: str
    place: int


@dataclass(frozen=True)
class _Path:
    choices: list[_Choice]
    end: State
    problem: str


def every_path(
    data: Data, vary: bool | None = None, max_paths: int = MAX_PATHS, combat_turn: int = 0
) -> dict[str, Any]:
    """Play the script and let the stack resolve, or play out the combat of `combat_turn`.

    With `vary`, the script's own choices are open too; with None, they are if nothing else is.
    """
    paths, complete = _explore(_opened(data, bool(vary), combat_turn), max_paths, combat_turn)
    if vary is None and len(paths) == 1:
        return every_path(data, True, max_paths, combat_turn)
    start = WatchedRun(data | {"script": []}).g
    common, changes = differences(start, [path.end for path in paths])
    outcomes: list[Data] = []
    root: Data = {"children": {}}
    for path, own in zip(paths, changes, strict=True):
        outcome = {"changes": own, "problem": path.problem}
        if outcome not in outcomes:
            outcomes.append(outcome)
        _grow(root, path.choices)["outcome"] = outcomes.index(outcome)
    tree = _pruned(root)
    return {
        "varied": bool(vary),
        "through_combat": combat_turn > 0,
        "complete": complete,
        "paths": _leaves(tree),
        "common": common,
        "tree": tree,
        "outcomes": outcomes,
    }


def _opened(data: Data, vary: bool, combat_turn: int) -> Data:
    script = [step for step in data.get("script", []) if not any(map(step.get, _TRIALS))]
    if vary:
        script = [step for step in script if "choose" not in step]
        script = [
            {key: value for key, value in step.items() if key not in _CHOICES} for step in script
        ]
    if combat_turn:
        script.append({"go_to": {"turn": combat_turn, "step": terms.MAIN2}})
    return data | {"strict": False, "script": [*script, {"resolve": "all"}]}


def _explore(data: Data, most: int, combat_turn: int) -> tuple[list[_Path], bool]:
    """The paths, and whether those are all."""
    document = document_of(data)
    scenario: Scenario = checked(Scenario, data, document)
    pool, trail = pool_for(scenario), _Trail(combat_turn)
    paths, is_whole = list[_Path](), True
    for _ in range(most):
        run, problem = Run(scenario, document, pool, trail, _Explorer), ""
        trail.choices = []
        try:
            run.play()
        except ScriptFailure as failure:
            problem = str(failure)
        paths.append(_Path(trail.choices, run.g, problem))
        is_whole &= not run.director.truncated
        if not trail.advance():
            return paths, is_whole
    return paths, False


class _Trail(Odometer):
    def __init__(self, combat_turn: int) -> None:
        super().__init__()
        self.combat_turn = combat_turn
        self.choices: list[_Choice] = []  # on the path that is being taken


class _Explorer(ScriptDirector):
    """Tries attacks and blocks too, and leaves words for each of its choices on the trail."""

    def select(self, question: Question) -> list[int]:
        trail = self.paths
        if not isinstance(trail, _Trail):
            return super().select(question)
        is_declaring = question.kind in ("attack", "block") and self.g.turn == trail.combat_turn
        depth = trail.depth
        picks = self._assume(question) if is_declaring else super().select(question)
        if trail.depth > depth:
            answer = in_words(self.g, question, picks)
            self._record(trail, question.player, question.describe(), answer)
        return picks

    def chance(self, seat: int, kind: str, sides: int) -> int:
        trail = self.paths
        if not isinstance(trail, _Trail):
            return super().chance(seat, kind, sides)
        depth, result = trail.depth, super().chance(seat, kind, sides)
        if trail.depth > depth and kind == "roll":
            self._record(trail, seat, f"roll a d{sides}", str(result))
        elif trail.depth > depth:
            self._record(trail, seat, "flip a coin", ("win", "lose")[result - 1])
        return result

    def _record(self, trail: _Trail, seat: int, question: str, answer: str) -> None:
        place = trail.taken[trail.depth - 1]
        trail.choices.append(_Choice(self.names.players[seat], question, answer, place))


def _grow(node: Data, choices: list[_Choice]) -> Data:
    for choice in choices:
        node |= {"player": choice.player, "question": choice.question}
        node = node["children"].setdefault(choice.place, {"answer": choice.answer, "children": {}})
    return node


def _pruned(node: Data) -> Data:
    """Branches that are alike in every way become one; those alike in name only are numbered."""
    children: list[Data] = []
    for child in map(_pruned, node["children"].values()):
        if child not in children:
            children.append(child)
    totals, seen = Counter(child["answer"] for child in children), Counter[str]()
    for child in children:
        answer = child["answer"]
        seen[answer] += 1
        if totals[answer] > 1:
            child["answer"] = f"{answer} ({seen[answer]} of {totals[answer]})"
    return node | {"children": children}


def _leaves(node: Data) -> int:
    return sum(map(_leaves, node["children"])) or 1
