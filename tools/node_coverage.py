"""No node is ignored: the engine reads all that the grammar makes, in some scenario that passes.

    python tools/node_coverage.py

A feature is a type of node, a field with other than its default value, or one of the words in a
field of `KINDS`. Those that the supported cards have are compared with those that the engine reads
while the scenarios run. It writes tests/fixtures/nodes.tsv, with a scenario for each feature, and
reports the gaps. It needs pure Python and imported cards. The exit status is 1 if there are gaps.
"""

import dataclasses
import runpy
import sys
from collections import defaultdict
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unittest import mock

import manypaths as mp
from manypaths import engine
from manypaths.engine.queries import amounts, restrictions
from manypaths.engine.state.game_state import State
from manypaths.engine.state.in_force import InForce
from manypaths.errors import UnsupportedCard
from manypaths.model import terms, tree
from manypaths.model.base import Node
from manypaths.model.changes import Rule
from manypaths.model.restrictions import EventRule, forbiddable
from manypaths.model.selectors import CostIs
from manypaths.oracle.compiler import compile_card

from checking import supported_cards

TESTS = Path(__file__).parent.parent / "tests"
INDEX = TESTS / "fixtures" / "nodes.tsv"
ENGINE = str(Path(engine.__file__).parent)
KINDS = set(
    """Rule.kind Duration.kind Is.status Related.relation Stat.stat Quota.stat Variety.quality
    Shares.quality Across.how TimesUsed.what Chose.what Compare.op Recalled.name Daytime.which
    Pattern.kind Script.fresh AdditionalCost.times AlternativeCost.becomes AlternativeCost.timing
    AlternativeCost.zone Activated.zone Triggered.zone Static.zone Replacement.zone Move.zone
    Move.place Move.face_down Counter.zone Counter.place Redirect.zone Redirect.place Skip.what
    ChooseType.kind SetDaytime.which Spending.purpose Spending.lasts Pay.purpose
    Pattern.cause Limit.per ActionRule.action""".split()  # noqa: SIM905
)
LABELS = ("text", "rule", "labels", "titles")  # only shown
# These are read once, as a card is made, so they count when such a card is in the game.
FILED = {
    "Enchant", "Enchant.target", "SpellAbility.script", "Keyword.bit", "Activated.watchful",
    "Triggered.watchful", "Apply.on_cards_in", "Static.restless", "Discardable",
    "KeepsCounters",
}  # fmt: skip


@cache
def _fields(kind):
    """For each field, its default and its name with the class that declares it."""
    found = {}
    for field in dataclasses.fields(kind):
        owner = next(
            c for c in kind.__mro__[::-1] if field.name in vars(c).get("__annotations__", ())
        )
        if field.name not in LABELS or kind is CostIs:
            found[field.name] = field.default, f"{owner.__name__}.{field.name}"
    return found


def _of_field(node, name, value):
    default, feature = _fields(type(node))[name]
    if value is default or (not isinstance(value, Node) and value == default):
        return []
    if feature == "Pattern.kind":
        value = terms.EVENT_NAMES[value.bit_length() - 1]
    return [feature, f"{feature}={value}"] if feature in KINDS else [feature]


def _of_event_rule(rule):
    """Each kind of event is checked in a place of its own, and for each of its parties."""
    verb = forbiddable(rule.event.kind, rule.event.detail).verbs[rule.role]
    return f"{type(rule).__name__} {rule.role}: {verb} {getattr(rule, 'despite', '')}".rstrip()


def features_of(card):
    found = set()
    abilities = tuple(ability for face in card.faces for ability in face.abilities.every)
    for node in tree.walk(abilities):
        found.add(type(node).__name__)
        if isinstance(node, EventRule):
            found.add(_of_event_rule(node))
        for name, (default, _) in _fields(type(node)).items():
            value = getattr(node, name)
            if value is not default and value != default:
                found.update(_of_field(node, name, value))
    return found


@cache
def _filed(card):
    return features_of(card) & FILED


@contextmanager
def recording():
    """Gather the features that the engine reads.

    A node with no fields counts when it is fetched. A kind of rule counts when it is consulted or
    measured, since the engine files every rule by its kind whether or not anything asks for it.
    A rule about events counts when it is found to be about one.
    """
    found, seen, plain = set(), {}, object.__getattribute__

    def read_node(node, name):
        value = plain(node, name)
        if name == "amount" and isinstance(node, Rule):
            if sys._getframe(1).f_code.co_filename == amounts.__file__:  # it has no entry
                found.update(_of_field(node, "kind", plain(node, "kind")))
        if (id(node), name) not in seen and name in _fields(type(node)):
            if sys._getframe(1).f_code.co_filename.startswith(ENGINE):
                seen[id(node), name] = node
                found.add(type(node).__name__)
                if name != "kind" or not isinstance(node, Rule):
                    found.update(_of_field(node, name, value))
                for part in value if isinstance(value, tuple) else (value,):
                    if isinstance(part, Node) and not _fields(type(part)):
                        found.add(type(part).__name__)
        return value

    def read_entry(entry, name):
        if not sys._getframe(1).f_code.co_filename.endswith("index.py"):
            rule = plain(entry, "rule")
            found.update(_of_field(rule, "kind", rule.kind))
        return plain(entry, name)

    def is_about(g, entry, event, original=restrictions.is_about):
        applies = original(g, entry, event)
        found.update([_of_event_rule(entry.rule)] if applies else [])
        return applies

    def admit(g, card, original=State.admit):
        found.update(_filed(card))
        original(g, card)

    Node.__getattribute__, InForce.__getattribute__ = read_node, read_entry
    try:
        with (
            mock.patch.object(State, "admit", admit),
            mock.patch.object(restrictions, "is_about", is_about),
        ):
            yield found
    finally:
        del Node.__getattribute__, InForce.__getattribute__


@cache
def _tests():
    found = runpy.run_path(str(TESTS / "engine" / "test_nodes.py"))
    return {name: test for name, test in found.items() if name.startswith("test_")}


def witnesses():
    """The scenario files, the smallest first, and then the tests for what they can't show."""
    paths = sorted(TESTS.glob("scenarios/**/*.yaml"), key=lambda path: (path.stat().st_size, path))
    return [path.relative_to(TESTS).as_posix() for path in paths] + list(_tests())


def exercised_by(witness):
    """The features that a test exercises, or a file's scenarios if they all pass."""
    with recording() as found:
        if witness in _tests():
            _tests()[witness]()
        elif any(result.status != "passed" for result in mp.judge(TESTS / witness)):
            return set()
    return found


def produced():
    """Each feature of the supported cards, with those that have it, the shortest text first."""
    found = defaultdict(list)
    cards = supported_cards.facts_of(supported_cards.names())
    for facts in sorted(cards, key=lambda card: sum(len(face.text) for face in card.faces)):
        try:
            for feature in features_of(compile_card(facts)):
                found[feature].append(facts.name)
        except UnsupportedCard:
            print("unsupported:", facts.name)
    return found


def main():
    if not engine.__file__.endswith(".py"):
        sys.exit("this needs pure Python")
    wanted, where = produced(), {}
    for witness in witnesses():
        for feature in exercised_by(witness):
            where.setdefault(feature, witness)
    INDEX.write_text(
        "".join(f"{name}\t{where[name]}\n" for name in sorted(wanted) if name in where), "utf-8"
    )
    gaps = sorted(set(wanted) - set(where))
    for feature in gaps:
        print(feature, len(wanted[feature]), "; ".join(wanted[feature][:3]), sep="\t")
    print(f"{len(wanted)} features, {len(gaps)} that no scenario exercises")
    return 1 if gaps else 0


if __name__ == "__main__":
    sys.exit(main())
