"""Each turn in a few sentences."""

from collections import Counter
from itertools import pairwise
from typing import Any

from manypaths.engine.state.trace import Note

_MOST_NAMED = 6
_DEEDS = {"play": "played", "cast": "cast", "activate": "used", "create": "created"}
_SAID_IN_FULL = ("win", "lose", "game over")


def recaps(trace: list[Note], seat: int, since: int) -> list[dict[str, Any]]:
    """For each turn that has lines from `since` on, its first `line` and its `sentences`."""
    firsts = [0, *(at for at, note in enumerate(trace) if at and note.kind == "turn"), len(trace)]
    return [
        {"line": first, "sentences": recap([note.seen_by(seat) for note in trace[first:end]])}
        for first, end in pairwise(firsts)
        if end > since
    ]


def recap(turn: list[Note]) -> list[str]:
    """What each player did, what was lost, and how the life totals moved."""
    countered = [note.what for note in turn if note.kind == "counter"]
    gone = [note.what for note in turn if note.kind in ("die", "leave")]
    sentences = [
        *_deeds(turn),
        *_attacks(turn),
        _headed("Countered", countered),
        _headed("Left the battlefield", gone),
        _life(turn),
        *(note.text for note in turn if note.kind in _SAID_IN_FULL),
    ]
    return [sentence for sentence in sentences if sentence]


def _names(names: Counter[str]) -> str:
    """A name may have a comma in it, so they are set apart by dots."""
    said = [
        (name or "something face down") + (f" ×{times}" if times > 1 else "")
        for name, times in names.items()
    ]
    more = len(said) - _MOST_NAMED
    return " · ".join(said[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


def _headed(heading: str, names: list[str]) -> str:
    return f"{heading}: {_names(Counter(names))}" if names else ""


def _deeds(turn: list[Note]) -> list[str]:
    players: dict[str, dict[str, Counter[str]]] = {}
    for note in turn:
        if note.kind in _DEEDS:
            deeds = players.setdefault(note.who, {kind: Counter() for kind in _DEEDS})
            deeds[note.kind][note.what] += note.amount or 1
    sentences = []
    for who, deeds in players.items():
        said = [f"{_DEEDS[kind]} {_names(names)}" for kind, names in deeds.items() if names]
        sentences.append(f"{who} {'; '.join(said)}")
    return sentences


def _attacks(turn: list[Note]) -> list[str]:
    attackers: dict[str, Counter[str]] = {}
    for note in turn:
        if note.kind == "attack":
            attackers.setdefault(note.what, Counter())[note.who] += 1
    return [f"{_names(names)} attacked {defender}" for defender, names in attackers.items()]


def _life(turn: list[Note]) -> str:
    changes: Counter[str] = Counter()
    for note in turn:
        if note.kind in ("gain life", "lose life"):
            changes[note.who] += note.amount if note.kind == "gain life" else -note.amount
    said = [f"{change:+} for {who}" for who, change in changes.items() if change]
    return f"Life: {', '.join(said)}" if said else ""
