"""A scenario as plain data, for programs that build or edit one, and as text again."""

import json
import re
from typing import Any

import yaml

from manypaths.catalog.pool import Pool, custom_card
from manypaths.errors import BadInput
from manypaths.scenarios.schema import ZONES, Scenario, checked
from manypaths.scenarios.yaml_file import Document, read_documents

Data = dict[str, Any]
_BLOCKS = ("cards", "players", "script")
_PLAIN = re.compile(r"[A-Za-z0-9][A-Za-z0-9 ,'’./+()-]*")
_NOT_TEXT = re.compile(r"[0-9.]+|yes|no|true|false|null|on|off", re.I)
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


class _Unwritten(Document):
    """It has no lines, so a place in it is told by its path."""

    def where(self, *path: object) -> str:
        if path[:1] == ("script",) and len(path) > 1 and isinstance(path[1], int):
            return f"step {path[1] + 1}: "
        words = [part for part in path if isinstance(part, str) and part != "players"]
        return f"{', '.join(words)}: " if words else ""


def document_of(data: Data) -> Document:
    return _Unwritten("scenario", data, yaml.ScalarNode("", ""))


def pool_for(scenario: Scenario) -> Pool:
    return Pool(custom=tuple(custom_card(**card.model_dump()) for card in scenario.cards))


def read(text: str, source: str = "scenario") -> list[Data]:
    """Each scenario of a file, with every zone a list of maps that have their `count` apart."""
    documents = read_documents(text, source)
    if not documents:
        raise BadInput(f"{source}: the file holds no scenario")
    return [spelled_out(document) for document in documents]


def only_one(text: str, source: str) -> Document:
    documents = read_documents(text, source)
    if len(documents) != 1:
        raise BadInput(f"{source}: the file must hold one scenario, not {len(documents)}")
    return documents[0]


def spelled_out(document: Document) -> Data:
    scenario: Scenario = checked(Scenario, document.data, document)
    pool = pool_for(scenario)
    players = {}
    for name, setup in scenario.players.items():
        players[name] = setup.model_dump(by_alias=True, exclude_unset=True)
        for entry in [card for zone in ZONES for card in players[name].get(zone, [])]:
            key = "card" if entry.get("card") else "token"
            found = re.fullmatch(r"([0-9]{1,4})x? +(.+)", entry[key])
            if found and "count" not in entry and not pool.lookup(entry[key]):
                entry[key], entry["count"] = found[2], int(found[1])
    data: Data = document.data | {"players": players}
    for key in data.keys() & {"script", "cards"}:
        data[key] = data[key] if isinstance(data[key], list) else [data[key]] * bool(data[key])
    return data


def write(data: Data) -> str:
    """YAML as a person would write it. The data must be as `read` gives it."""
    lines = [
        f"{key}: {_flow(content, False)}" for key, content in data.items() if key not in _BLOCKS
    ]
    if data.get("cards"):
        lines += ["cards:", *[f"  - {_flow(card)}" for card in data["cards"]]]
    lines.append("players:")
    for name, setup in data["players"].items():
        given = {key: content for key, content in setup.items() if content != []}
        lines.append(f"  {_flow(name)}:" + ("" if given else " {}"))
        for key, value in given.items():
            shown = [_short(entry) for entry in value] if key in ZONES else value
            if key in ZONES and len(_flow(shown)) > 80:
                lines += [f"    {key}:", *[f"      - {_flow(entry, False)}" for entry in shown]]
            else:
                lines.append(f"    {key}: {_flow(shown)}")
    if data.get("script"):
        lines.append("script:")
    return "\n".join(lines + _steps(data.get("script", []), "  ")) + "\n"


def _steps(script: list[Data], margin: str) -> list[str]:
    lines: list[str] = []
    for step in script:
        for place, (key, value) in enumerate(step.items()):
            head = f"{margin}{' ' if place else '-'} {key}:"
            if key == "do":
                lines += [head, *_steps(value, f"{margin}    ")]
            else:
                lines.append(f"{head} {_flow(value, False)}")
    return lines


def _short(entry: Data) -> Data | str:
    if entry.keys() - {"card", "count"}:
        return entry
    count = entry.get("count", 1)
    return f"{count} {entry['card']}" if count != 1 else str(entry["card"])


def _flow(value: Any, nested: bool = True) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if isinstance(value, str) and _PLAIN.fullmatch(value) and not _NOT_TEXT.fullmatch(value):
        if value == value.strip() and not (nested and "," in value):
            return value
    quoted = json.dumps(value, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", quoted)
