"""Turning a sandbox back into a scenario, and checking that it plays out the same."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from manypaths.engine.views import look
from manypaths.errors import ManypathsError
from manypaths.game.table.sandbox import Sandbox
from manypaths.game.table.transcript import Mention
from manypaths.scenarios.documents import Data, document_of, spelled_out
from manypaths.scenarios.schema import ZONES
from manypaths.scenarios.snapshots import WatchedRun
from manypaths.scenarios.summary import summarise
from manypaths.text import fold


def export(box: Sandbox) -> tuple[Data, bool]:
    """The scenario with the moves added to its script, and whether it ends in the same position.

    An action that is still under way leaves its other choices open, and so is never the same.
    """
    data = spelled_out(document_of(box.scenario))
    steps = box.transcript.steps
    plain = _with_script(data, steps, {})
    if not steps or _agrees(plain, box):
        return plain, True
    labelled = _with_labels(data, steps)
    return (labelled, True) if _agrees(labelled, box) else (plain, False)


def _agrees(data: Data, box: Sandbox) -> bool:
    try:
        run = WatchedRun(data)
    except ManypathsError:
        return False
    same = summarise(look(run.g, None)) == summarise(look(box.g, None))
    return same and len(run.problems) == len(box.problems)


def _with_script(data: Data, steps: list[Data], labels: dict[int, str]) -> Data:
    def named(value: Any) -> Any:
        if isinstance(value, Mention):
            return labels.get(value.origin, value.name)
        if isinstance(value, dict):
            return {named(key): named(it) for key, it in value.items()}
        return [named(it) for it in value] if isinstance(value, list) else value

    script = [*data.get("script", []), *named(steps)]
    return data | {"script": script} if script else data


def _mentions(value: Any) -> Iterator[Mention]:
    if isinstance(value, Mention):
        yield value
    elif isinstance(value, (dict, list)):
        for part in [*value, *(value.values() if isinstance(value, dict) else ())]:
            yield from _mentions(part)


def _with_labels(data: Data, steps: list[Data]) -> Data:
    """A name means the oldest that fits, so label the namesakes that the steps mention."""
    totals = Counter[str]()
    for entry in [it for setup in data["players"].values() for it in _entries(setup)]:
        totals[_name(entry)] += entry.get("count", 1)
    every, labels = _labelled(data, totals, None)
    known = WatchedRun(every | {"script": []}).names.labels
    mentioned = {it.origin for it in _mentions(steps)}
    used = {known[fold(it)][0]: it for it in labels if known[fold(it)][0] in mentioned}
    return _with_script(_labelled(data, totals, set(used.values()))[0], steps, used)


def _entries(setup: Data) -> list[Data]:
    return [entry for zone in ZONES for entry in setup.get(zone, [])]


def _name(entry: Data) -> str:
    return str(entry.get("card") or entry["token"])


def _labelled(data: Data, totals: Counter[str], only: set[str] | None) -> tuple[Data, list[str]]:
    """Give each of several namesakes an entry and a label of its own, or `only` some of them."""
    seen, labels = Counter[str](), list[str]()

    def split(entry: Data) -> list[Data]:
        name, parts = _name(entry), list[Data]()
        if "as" in entry or totals[name] < 2:
            return [entry]
        single = {key: it for key, it in entry.items() if key != "count"}
        for _ in range(entry.get("count", 1)):
            seen[name] += 1
            label = f"{name} ({seen[name]})"
            if only is None or label in only:
                labels.append(label)
                parts.append(single | {"as": label})
            elif parts and "as" not in parts[-1]:
                parts[-1]["count"] = parts[-1].get("count", 1) + 1
            else:
                parts.append(dict(single))
        return parts

    players = {
        name: {
            key: [part for entry in value for part in split(entry)] if key in ZONES else value
            for key, value in setup.items()
        }
        for name, setup in data["players"].items()
    }
    return data | {"players": players}, labels
