"""Drafts to finished abilities: scopes, pronouns, targets and linked abilities.

An ability is walked in the order of its text, with a `Scope` that holds what has been said so far.
Each module below registers, with `dispatch`, the functions that bind its kinds of node.
"""

from manypaths.oracle.binding import (
    actors,
    another,
    choices,
    conditionals,
    counters,
    delayed,
    instead,
    references,
    repetition,
    sentences,
    tallies,
    values,
    verbs,
)

__all__ = [
    "actors",
    "another",
    "choices",
    "conditionals",
    "counters",
    "delayed",
    "instead",
    "references",
    "repetition",
    "sentences",
    "tallies",
    "values",
    "verbs",
]
