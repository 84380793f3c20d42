"""Who has blocked whom: "that blocked or was blocked by a Zombie this turn"."""

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Filter
from manypaths.oracle.drafts import IT
from manypaths.oracle.parsing.phrases import Phrase

Blocks = tuple[s.Pattern, ...]  # in which the `Candidate` has a part

_EACH = s.Among(s.CANDIDATE)

foe = Phrase("foe", "a Zombie")
foe.add("a|an <noun>", lambda noun: noun.filter)
foe.add("<object>", s.Among)


def _blocked(attacker: Filter | None) -> Blocks:
    return (s.Pattern(terms.BLOCK, _EACH, attacker),)


def _was_blocked(blocker: Filter | None) -> Blocks:
    return (s.Pattern(terms.BLOCK, blocker, _EACH),)


def _was_blocked_by(blocker: Filter | None) -> Blocks:
    """One that entered blocking never "blocked", but an attacker was blocked by it (509.3d)."""
    return (s.Pattern(terms.BLOCK, blocker, _EACH, by_entering=blocker is not None),)


blocks = Phrase("past-blocks", "was blocked")
blocks.add("blocked <object>", lambda attacker: _blocked(s.Among(attacker)))
blocks.add("( was|were / has|have been ) blocked [by <foe>]", _was_blocked_by)
blocks.add(
    "( blocked or was|were / has|have blocked or been ) blocked [by <foe>]",
    lambda other: _blocked(other) + _was_blocked_by(other),
)


def _took_part(events: Blocks, span: s.Span) -> Filter:
    return s.Satisfies(s.AnyOf(tuple(s.some(s.Occurrences(event, span)) for event in events)))


qualifier = Phrase("block-qualifier")
qualifier.add("that <past-blocks> <span>", _took_part)
qualifier.add(
    "[that] <object> blocked <span>",
    lambda blocker, span: (
        _took_part(_was_blocked(s.Among(blocker)), span) if blocker in (IT, s.THIS) else None
    ),
)

fact = Phrase("block-fact")
fact.add(
    "<object> <past-blocks> <span>",
    lambda creature, events, span: s.Matches(creature, _took_part(events, span)),
)
