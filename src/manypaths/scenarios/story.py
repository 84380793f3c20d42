"""A trace as a person reads it: the short answer, the deciding rules, and routine lines folded."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from manypaths.engine.state.trace import HEADINGS, REASONS, Kind, Note

MOST_REASONS = 3  # in a short answer
_MOST_OUTCOMES = 6
# Rules that are cited beside a narrower one, or on nearly every line of a kind.
_GENERAL = (
    "101.2", "118.3", "120.3", "400.7", "601.2", "601.2c", "601.2h", "602.2", "603.2", "603.3",
    "608.2", "608.2d", "608.3", "611.2",
)  # fmt: skip


@dataclass(frozen=True)
class Line:
    """A note, as a result's `trace` has it."""

    text: str
    rules: list[str]
    kind: Kind = "event"
    who: str = ""
    what: str = ""
    amount: int = 0
    cause: str = ""
    is_routine: bool = False
    is_deciding: bool = False


def lines_of(notes: Sequence[Note]) -> list[Line]:
    return [
        Line(
            note.text, note.rules, note.kind, note.who, note.what, note.amount, note.cause,
            note.is_routine, note.is_deciding,
        )
        for note in notes
    ]  # fmt: skip


def reasons(lines: Sequence[Line]) -> list[Line]:
    """The deciding lines, each once, the likeliest to be the answer first."""
    distinct = {line.text: line for line in lines if line.is_deciding}
    return sorted(distinct.values(), key=lambda line: REASONS.index(line.kind))


def deciding_rules(lines: Sequence[Line]) -> list[str]:
    """The rules of the reasons, best first, then those of the events; general ones come last."""
    events = [
        line for line in lines if not (line.is_deciding or line.is_routine or line.kind in HEADINGS)
    ]
    cited = dict.fromkeys(rule for line in reasons(lines) + events for rule in line.rules)
    return sorted(cited, key=lambda rule: rule in _GENERAL)


def short_answer(lines: Sequence[Line]) -> str:
    """The chief reasons in the order they came, and then what it all came to."""
    chief = [line.text for line in reasons(lines)[:MOST_REASONS]]
    said = list(dict.fromkeys(line.text for line in lines if line.text in chief))
    if results := outcomes(lines):
        said.append(f"{'In the end, ' * bool(said)}{listed(results)}")
    events = [line.text for line in lines if not line.is_routine and line.kind not in HEADINGS]
    return " ".join(map(_sentence, said or events[-1:] or ["Nothing happens"]))


def outcomes(lines: Sequence[Line]) -> list[str]:
    """What has come of it all, the weightiest first."""
    totals: dict[str, Counter[tuple[str, str]]] = {}
    for line in lines:
        totals.setdefault(line.kind, Counter())[line.who, line.what] += line.amount or 1
    found = [line.text for line in lines if line.kind == "game over"]
    for kind, (once, often) in _OUTCOMES.items():
        found += [
            (once if total == 1 else often).format(who=who, what=what, total=total)
            for (who, what), total in totals.get(kind, Counter()).items()
        ]
    return list(dict.fromkeys(found))[:_MOST_OUTCOMES]


# What is said of a kind of line that comes to 1 in all, and to more.
_OUTCOMES = {
    "win": ("{who} wins", "{who} wins"),
    "lose": ("{who} loses", "{who} loses"),
    "counter": ("{what} is countered", "{what} is countered {total} times"),
    "die": ("{what} dies", "{what} dies (×{total})"),
    "lose life": ("{who} loses 1 life", "{who} loses {total} life"),
    "gain life": ("{who} gains 1 life", "{who} gains {total} life"),
    "create": ("{who} creates 1 {what}", "{who} creates {total} {what}"),
}


def folded(lines: Sequence[Line]) -> list[list[Line]]:
    """The lines in groups: a run of routine ones, or one line with its repeats.

    A step in which nothing happened is left out.
    """
    following = [line.kind for line in lines[1:]] + ["event"]
    kept = [
        line
        for line, after in zip(lines, following, strict=False)
        if line.kind != "step" or after not in HEADINGS
    ]
    runs = groupby(kept, key=lambda line: line.is_routine or line.text)
    return [list(run) for _, run in runs]


def listed(parts: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def _sentence(text: str) -> str:
    text = text.replace("\n", " ")
    return text[0].upper() + text[1:] + ("" if text.rstrip('"”').endswith(".") else ".")
