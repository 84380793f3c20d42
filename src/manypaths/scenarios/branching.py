"""Every path through a scenario, as a tree of choices whose leaves say what changed."""

import re
from collections import Counter
from typing import Any

from manypaths.engine.state.game_state import State
from manypaths.engine.views import look
from manypaths.errors import BadInput
from manypaths.model import tree
from manypaths.model.abilities import Script
from manypaths.scenarios import documents
from manypaths.scenarios.documents import Data
from manypaths.scenarios.judging import MAX_PATHS, Result, judge_text
from manypaths.scenarios.snapshots import WatchedRun
from manypaths.scenarios.summary import summarise

_CHOICES = ("modes", "targets", "x")
_TRIALS = ("expect", "refused", "dry_run")
_ANSWER = re.compile(r"(.+?) answers (.+?) \((.+)\)", re.S)


def every_path(data: Data, vary: bool | None = None, max_paths: int = MAX_PATHS) -> dict[str, Any]:
    """Play the script and let the stack resolve. With `vary`, the script's own choices are open
    too; with None, they are if nothing else is."""
    result = _judge(data, bool(vary), max_paths)
    outcomes = result.outcomes or []
    count = sum(len(outcome.paths) for outcome in outcomes)
    if vary is None and count == 1:
        return every_path(data, True, max_paths)
    g = WatchedRun(data | {"script": []}).g
    start, modes = summarise(look(g, None)), _modes(g)
    changes = [_changes(start, outcome.position) for outcome in outcomes]
    common = [fact for fact in changes[0] if all(fact in other for other in changes)]
    root: dict[str, Any] = {"children": []}
    for number, outcome in enumerate(outcomes):
        for path in outcome.paths:
            _grow(root, path, modes)["outcome"] = number
    return {
        "varied": bool(vary),
        "complete": result.complete,
        "paths": count,
        "common": common,
        "tree": root,
        "outcomes": [
            {
                "changes": [fact for fact in own if fact not in common],
                "paths": len(outcome.paths),
                "problem": re.sub(r"^scenario:\d+: ", "", outcome.message),
            }
            for outcome, own in zip(outcomes, changes, strict=True)
        ],
    }


def _judge(data: Data, vary: bool, max_paths: int) -> Result:
    script = [step for step in data.get("script", []) if not any(map(step.get, _TRIALS))]
    if vary:
        script = [step for step in script if "choose" not in step]
        script = [{key: it for key, it in step.items() if key not in _CHOICES} for step in script]
    text = documents.write(data | {"strict": False, "script": [*script, {"resolve": "all"}]})
    result = judge_text(text, paths=True, max_paths=max_paths)[0]
    if not result.outcomes:
        raise BadInput(result.message)
    return result


def _modes(g: State) -> dict[str, list[str]]:
    """The texts of the modes of each face that has one modal ability."""
    found = {}
    for face in {face for obj in g.objects if obj.card is not None for face in obj.card.faces}:
        scripts = [it for it in tree.walk(face.abilities.every) if isinstance(it, Script)]
        modal = [script for script in scripts if len(script.modes) > 1]
        if len(modal) == 1:
            found[f"{face.name}: choose a mode"] = [mode.text for mode in modal[0].modes]
    return found


def _grow(node: Data, path: list[str], modes: dict[str, list[str]]) -> Data:
    for said in path:
        found = _ANSWER.fullmatch(said)
        player, answer, question = found.groups() if found else ("", said, "")
        node |= {"player": player, "question": question, "modes": modes.get(question, [])}
        if not any(child["answer"] == answer for child in node["children"]):
            node["children"].append({"answer": answer, "children": []})
        node = next(child for child in node["children"] if child["answer"] == answer)
    return node


def _changes(before: Data, after: Data) -> list[str]:
    found = []
    if after.get("winner"):
        found.append("A draw" if after["winner"] == "draw" else f"{after['winner']} wins")
    for name, now in after.get("players", {}).items():
        then = before["players"][name]
        for key, value in now.items():
            if value == then.get(key) or key in ("library", "library_top"):
                continue
            if isinstance(value, dict):
                found += [f"{name}'s {key}: {it}" for it in _tally(then.get(key, {}), value)]
            elif isinstance(value, bool):
                found.append(f"{name}: {'' if value else 'no longer '}{key}")
            else:
                found.append(f"{name}'s {key}: {value if value != '' else 'none'}")
    return found


def _tally(before: dict[str, int], after: dict[str, int]) -> list[str]:
    """Something that has only changed, like a creature that has grown, is said once."""
    came, went = Counter(after) - Counter(before), Counter(before) - Counter(after)
    said = []
    for thing, count in came.items():
        olds = [it for it in went if went[it] > 0 and it.split(" (")[0] == thing.split(" (")[0]]
        for old in olds[:1]:
            went[old] -= count
        said.append(f"{'' if olds else '+ '}{f'{count} ' * (count > 1)}{thing}")
    return said + [f"− {f'{n} ' * (n > 1)}{it.split(' (')[0]}" for it, n in went.items() if n > 0]
