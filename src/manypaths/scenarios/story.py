"""A trace as a person reads it: the short answer, the deciding rules, and routine lines folded."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from manypaths.engine.state.trace import HEADINGS, REASONS, Kind, Note

_MOST_REASONS = 3  # in a short answer
_MOST_RULES = 5  # that are given with it
_MOST_OUTCOMES = 6
# Rules that are cited beside a narrower one, or on nearly every line of a kind.
_GENERAL = (
    "101.2", "118.3", "120.3", "400.7", "601.2", "601.2c", "601.2h", "602.2", "603.2", "603.3",
    "608.2", "608.2d", "608.3", "611.2",
)  # fmt: skip
# The events whose rules say most, where there is no reason to give.
_WEIGHTY = ("lose", "characteristics", "counter", "trigger", "destroy", "assign")


@dataclass(frozen=True)
class Line:
    """A note, as a result's `trace` has it."""

    text: str
    rules: list[str]
    kind: Kind = "event"
    who: str = ""
    what: str = ""
    amount: int = 0
    detail: str = ""
    cause: str = ""
    is_routine: bool = False
    is_deciding: bool = False


def lines_of(notes: Sequence[Note]) -> list[Line]:
    return [
        Line(
            note.text, note.rules, note.kind, note.who, note.what, note.amount, note.detail,
            note.cause, note.is_routine, note.is_deciding,
        )
        for note in notes
    ]  # fmt: skip


def reasons(lines: Sequence[Line]) -> list[Line]:
    """The deciding lines, the likeliest to be the answer first.

    Left out are repeats, all but the last account of what a permanent is, and the near misses of
    an ability that did trigger.
    """
    triggered = {line.who for line in lines if line.kind == "trigger"}
    distinct = {
        line.what if line.kind == "layers" and line.what and line.cause else line.text: line
        for line in lines
        if line.is_deciding
        and not (line.kind == "near miss" and not line.cause and line.who in triggered)
    }
    return sorted(distinct.values(), key=lambda line: REASONS.index(line.kind))


def deciding_rules(lines: Sequence[Line]) -> list[str]:
    """The rules of the reasons, best first, or if there are none, of the events."""
    events = [
        line for line in lines if not (line.is_deciding or line.is_routine or line.kind in HEADINGS)
    ]
    cited = dict.fromkeys(rule for line in reasons(lines) or events for rule in line.rules)
    return sorted(cited, key=lambda rule: rule in _GENERAL)


def chief_rules(lines: Sequence[Line]) -> list[str]:
    """The few rules that are given with the short answer."""
    weighty = [line for kind in _WEIGHTY for line in lines if line.kind == kind]
    rules = deciding_rules([*weighty, *lines])
    narrow = [rule for rule in rules if rule not in _GENERAL]
    return (rules if reasons(lines) else narrow or rules)[:_MOST_RULES]


def short_answer(lines: Sequence[Line]) -> str:
    """The chief reasons in the order they came, and then what it all came to."""
    sizes = {line.what: line for line in lines if line.kind == "characteristics"}
    chief = [line.text for line in (reasons(lines) or list(sizes.values()))[:_MOST_REASONS]]
    chief += [line.text for line in lines if line.kind in ("lose", "game over")]
    said = list(dict.fromkeys(line.text for line in lines if line.text in chief))
    if results := outcomes(lines):
        said.append(f"{'In the end, ' * bool(said)}{listed(results)}")
    events = [line.text for line in lines if not line.is_routine and line.kind not in HEADINGS]
    return " ".join(map(_sentence, said or events[-1:] or ["Nothing happens"]))


def outcomes(lines: Sequence[Line]) -> list[str]:
    """What has come of it all, the weightiest first."""
    found: list[str] = []
    # Damage is an outcome only for what it has left as it was.
    changed = {line.what or line.who for line in lines if line.kind in _RESULTS_OF_DAMAGE}
    lines = [line for line in lines if line.kind != "damage" or line.what not in changed]
    for kind, template in _OUTCOMES.items():
        totals: Counter[str] = Counter()
        for line in lines:
            if line.kind == kind:
                totals[template.format(**vars(line))] += line.amount or 1
        found += [_counted(said, total) for said, total in totals.items()]
    return list(dict.fromkeys(found))[:_MOST_OUTCOMES]


# What is said of each kind of line; # stands for the total.
_OUTCOMES = {
    "win": "{who} wins",
    "counter": "{text}",
    "die": "{what} dies",
    "leave": "{text}",
    "lose life": "{who} loses # life",
    "gain life": "{who} gains # life",
    "create": "{who} creates # {what}",
    "put counters": "{what} gets # {detail} counter",
    "damage": "{what} is dealt # damage",
    "draw": "{who} draws # card",
}
_RESULTS_OF_DAMAGE = ("die", "leave", "lose life", "put counters")


def _counted(said: str, total: int) -> str:
    if " # " not in said:
        return said if total == 1 or said.endswith(" wins") else f"{said} (×{total})"
    is_plural = total > 1 and said.endswith(("Token", "counter", "card"))
    return said.replace(" # ", f" {total} ") + "s" * is_plural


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
