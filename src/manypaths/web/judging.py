"""The judge's work. These functions run in a worker; a request holds all that they need."""

import json
from itertools import takewhile
from pathlib import Path
from typing import Any

from manypaths.catalog.pool import Pool, why_unsupported
from manypaths.explain.asking.answers import ask
from manypaths.game.table import branching
from manypaths.game.table.entry_choices import entry_choices
from manypaths.game.table.moves import Move
from manypaths.game.table.sandbox import Sandbox
from manypaths.game.table.scenario_export import export
from manypaths.scenarios import documents
from manypaths.scenarios.documents import Data
from manypaths.scenarios.schema import ZONES
from manypaths.scenarios.snapshots import WatchedRun
from manypaths.web.object_details import examine

GALLERY = Path(__file__).parent / "static" / "gallery"
_USES = ("play", "cast", "activate", "special")
_CACHED = 4
_cache: dict[str, Sandbox] = {}


def _sandbox(scenario: Data, moves: list[Move]) -> Sandbox:
    """Most requests go on from the one before. One that fails leaves nothing in the cache."""
    key = json.dumps(scenario)
    box = _cache.pop(key, None)
    if box is None or box.moves != moves[: len(box.moves)]:
        box = Sandbox(scenario)
    for move in moves[len(box.moves) :]:
        box.move(move)
    _cache[key] = box
    for old in list(_cache)[:-_CACHED]:
        del _cache[old]
    return box


def show(scenario: Data, moves: list[Move], at: int | None) -> dict[str, Any]:
    return _sandbox(scenario, moves).to_json(at)


def look_at(scenario: Data, moves: list[Move], at: int | None, number: int) -> dict[str, Any]:
    box = _sandbox(scenario, moves)
    return examine(box.position(at), box.running.decision if at is None else None, None, number)


def read(text: str, source: str) -> dict[str, Any]:
    return {"scenarios": documents.read(text, source)}


def write(scenario: Data, moves: list[Move]) -> dict[str, Any]:
    """A position that has no moves is written even if it can't be played yet."""
    if not moves:
        data, exact = documents.spelled_out(documents.document_of(scenario)), True
    else:
        made = _sandbox(scenario, moves).at_rest
        data, exact = export(_sandbox(scenario, moves[:made]))
    return {"scenario": data, "text": documents.write(data), "exact": exact}


def every_path(scenario: Data, moves: list[Move], vary: bool | None, most: int) -> dict[str, Any]:
    box = _sandbox(scenario, moves)
    data, exact = export(box)
    faithful = exact or box.at_rest < len(moves)
    return branching.every_path(data, vary, most, box.g.turn * box.is_fighting) | {
        "exact": faithful
    }


def choices(scenario: Data) -> dict[str, Any]:
    return {"entries": entry_choices(scenario)}


def trial(name: str) -> dict[str, Any]:
    """A situation in which a card does its job, stopped before the card is first used."""
    pool = Pool()
    facts = pool.facts(name)
    has_cards = pool.store is not None and pool.store.has_cards()
    situations = ask(f"[[{facts.name}]]").situations if has_cards else []
    if not situations:
        return {"scenario": None}
    data = documents.read(situations[0].scenario)[0]
    if "Land" in facts.faces[0].type_line:  # which often looks at other lands
        first = next(iter(data["players"].values()))
        first["battlefield"] = [*first.get("battlefield", []), {"card": "Forest"}]
    own = {facts.name, *(face.name for face in facts.faces)}

    def is_unused(script: list[Data]) -> bool:
        return not any(step.get(verb) in own for step in script for verb in _USES)

    scripts = [snapshot.script for snapshot in WatchedRun(data).snapshots]
    before = list(takewhile(is_unused, scripts))
    return {"scenario": data | {"script": before[-1 if len(before) < len(scripts) else 0]}}


def gallery() -> dict[str, Any]:
    """Each file has two lines of comment, and its example on real cards and on built-in ones."""
    pool, examples = Pool(), []
    for file in sorted(GALLERY.glob("*.yaml")):
        text = file.read_text("utf-8")
        topic, rules = (line.removeprefix("# ") for line in text.split("\n")[:2])
        real, builtin = documents.read(text, file.name)
        scenario = real if all(_is_playable(pool, name) for name in _names(real)) else builtin
        facts = {"topic": topic, "rules": rules.split(), "builtin": scenario is builtin}
        examples.append({"id": file.stem, **facts, "cards": _names(scenario), "scenario": scenario})
    return {"examples": examples}


def _names(scenario: Data) -> list[str]:
    zones = [setup.get(zone, []) for setup in scenario["players"].values() for zone in ZONES]
    return list(dict.fromkeys(entry["card"] for zone in zones for entry in zone if "card" in entry))


def _is_playable(pool: Pool, name: str) -> bool:
    facts = pool.lookup(name)
    return facts is not None and why_unsupported(facts) is None
