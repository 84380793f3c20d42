"""The numbers that a person's rulebook gives to the rules that manypaths cites.

The code, scenario files and JSON number the rules as one edition does. Others have rules added,
moved and reworded, so each is found by its fingerprint, or else by its place among those that are.
"""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import cached_property
from string import ascii_lowercase

from manypaths.catalog import rulebook
from manypaths.catalog.records import RuleRecord
from manypaths.catalog.store import Store

OWN_EDITION = "August 2026"
LATER_EDITION = "November 2026"
# Numbers in parentheses, as a message cites them: "(117.1a, 302.1)".
_CITATION = re.compile(r"(?<=\()\d{3}\.\d+[a-z]?(?:, \d{3}\.\d+[a-z]?)*(?=\))")

Fingerprints = dict[str, str]  # by number, in the rulebook's order


class Numbering:
    """With no rulebook installed, every number stays as it is."""

    def __init__(self, store: Store | None = None) -> None:
        self.store = store or Store()

    @cached_property
    def _installed(self) -> Fingerprints:
        return dict(self.store.rows("SELECT number, fingerprint FROM rules ORDER BY rowid"))

    @cached_property
    def _moved(self) -> dict[str, str]:
        """By manypaths' number, that of each rule which the rulebook has."""
        own = rulebook.cited_fingerprints() | rulebook.later_fingerprints()
        own = {number: own[number] for number in sorted(own, key=rulebook.sort_key)}
        if self._installed == rulebook.cited_fingerprints():
            return {number: number for number in self._installed}
        return match_editions(own, self._installed)

    def yours(self, number: str) -> str | None:
        """For a subrule that can't be found, that of its rule; None if the rulebook lacks both."""
        if not self._installed:
            return number
        return self._moved.get(number) or self._moved.get(number.rstrip(ascii_lowercase))

    def ours(self, yours: str) -> str | None:
        """The other way: manypaths' number for a rule of the installed rulebook."""
        if not self._installed:
            return yours
        return next((number for number, moved in self._moved.items() if moved == yours), None)

    def rule(self, number: str) -> RuleRecord | None:
        """The rule that manypaths means by a number, as the installed rulebook has it."""
        yours = self.yours(number)
        return next(iter(self.store.rule(yours)), None) if yours else None

    def shown(self, number: str) -> str:
        """A rule that the rulebook lacks is marked with the edition that has it."""
        edition = LATER_EDITION if number in rulebook.later_fingerprints() else OWN_EDITION
        return self.yours(number) or f"{number} of {edition}"

    def all_shown(self, numbers: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(map(self.shown, numbers)))

    def in_message(self, message: str) -> str:
        return _CITATION.sub(lambda cited: ", ".join(self.all_shown(cited[0].split(", "))), message)

    def differences(self) -> dict[str, str]:
        """What is shown for each number that isn't shown as it is."""
        every = [*rulebook.cited_fingerprints(), *rulebook.later_fingerprints()]
        return {number: self.shown(number) for number in every if self.shown(number) != number}


def match_editions(ours: Fingerprints, theirs: Fingerprints) -> dict[str, str]:
    """Sections are matched first, then the rules of each, then their subrules."""
    found: dict[str, str] = {}
    our_children, their_children = _children(ours), _children(theirs)
    pairs = [("", "")]
    while pairs:
        our_parent, their_parent = pairs.pop()
        mine, yours = our_children.get(our_parent, {}), their_children.get(their_parent, {})
        matched = _match_siblings(mine, yours)
        found |= matched
        pairs += matched.items()
    return found | _moved_far(ours, theirs, found)


def _children(rules: Fingerprints) -> dict[str, Fingerprints]:
    children: dict[str, Fingerprints] = {}
    for number, digest in rules.items():
        rule = number.rstrip(ascii_lowercase)
        parent = rule if rule != number else number.rpartition(".")[0]
        children.setdefault(parent, {})[number] = digest
    return children


def _match_siblings(ours: Fingerprints, theirs: Fingerprints) -> dict[str, str]:
    """Those worded alike; then those that stand in each other's places, and so were reworded."""
    found = _moved_far(ours, theirs, {})
    mine, yours = list(ours), list(theirs)
    matcher = SequenceMatcher(None, list(ours.values()), list(theirs.values()), autojunk=False)
    for _, our_start, our_end, their_start, their_end in matcher.get_opcodes():
        left = [number for number in mine[our_start:our_end] if number not in found]
        free = [number for number in yours[their_start:their_end] if number not in found.values()]
        if len(left) == len(free):
            found |= zip(left, free, strict=True)
    return found


def _moved_far(ours: Fingerprints, theirs: Fingerprints, found: dict[str, str]) -> dict[str, str]:
    """Of the rules not yet found, those whose wording only one rule has in each edition."""
    mine, yours = _by_wording(ours), _by_wording(theirs)
    return {
        numbers[0]: yours[digest][0]
        for digest, numbers in mine.items()
        if len(numbers) == len(yours.get(digest, [])) == 1 and numbers[0] not in found
    }


def _by_wording(rules: Fingerprints) -> dict[str, list[str]]:
    numbers: dict[str, list[str]] = {}
    for number, digest in rules.items():
        numbers.setdefault(digest, []).append(number)
    return numbers
