"""Account for every rule: what would fail if the engine broke it, or why nothing can.

    python tools/rule_table.py [--missing] [PREFIX ...]

The table is tests/scenarios/rules.tsv, and docs/rulebook.md explains it. This prints its totals and
its faults, and with --missing, the rules in scope that have no row.
"""

import argparse
import re
import sys
from collections import Counter
from functools import cache
from typing import NamedTuple

import yaml
from rule_coverage import OUT_OF_SCOPE, ROOT, SCENARIOS, unit_of

from manypaths.catalog import rulebook

TABLE = SCENARIOS / "rules.tsv"
HELD = ("scenario", "test")
KINDS = (*HELD, "definition", "pointer", "table manners", "out of scope", "not played")


class Row(NamedTuple):
    """`evidence` is "FILE: how the title begins", "FILE::function", or else a reason."""

    rule: str
    kind: str
    evidence: str


def rows():
    return [Row(*line.split("\t")) for line in TABLE.read_text("utf-8").splitlines()]


def in_scope():
    """The numbered rules, but for the headings of sections and of keywords."""
    return [
        number
        for number in rulebook.cited_fingerprints()
        if number[:3] not in OUT_OF_SCOPE and unit_of(number) not in OUT_OF_SCOPE
        if number != unit_of(number) or number in ("701.1", "702.1")
    ]


@cache
def _scenarios(name):
    paths = list(SCENARIOS.glob(f"*/{name}"))
    documents = yaml.load_all(paths[0].read_text("utf-8"), yaml.CBaseLoader) if paths else ()
    return [document for document in documents if document]


def _checks_something(scenario):
    return any({"expect", "refused", "dry_run"} & set(step) for step in scenario.get("script", ()))


def fault_of(row):
    if row.kind not in KINDS or not row.evidence:
        return f"it needs evidence, and one of these kinds: {', '.join(KINDS)}"
    if row.kind == "test":
        name, _, function = row.evidence.partition("::")
        source = (ROOT / name).read_text("utf-8") if (ROOT / name).is_file() else ""
        return None if re.search(rf"^def {re.escape(function)}\(", source, re.M) else "no such test"
    if row.kind == "scenario":
        name, _, title = row.evidence.partition(": ")
        found = [
            scenario
            for scenario in _scenarios(name)
            if title and scenario.get("title", "").startswith(title)
        ]
        if len(found) != 1:
            return f"{len(found)} scenarios fit"
        return None if _checks_something(found[0]) else "the scenario checks nothing"
    return None


def faults(table):
    known, counts = set(in_scope()), Counter(row.rule for row in table)
    found = [f"{row.rule}: {fault}" for row in table if (fault := fault_of(row))]
    found += [f"{rule}: it has {count} rows" for rule, count in counts.items() if count > 1]
    return found + [f"{rule}: it is no rule in scope" for rule in counts if rule not in known]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("prefixes", nargs="*", metavar="PREFIX", help="only rules that begin so")
    parser.add_argument("--missing", action="store_true", help="list the rules with no row")
    options = parser.parse_args()
    prefixes = tuple(options.prefixes or [""])
    table = [row for row in rows() if row.rule.startswith(prefixes)]
    done = {row.rule for row in table}
    missing = [rule for rule in in_scope() if rule.startswith(prefixes) and rule not in done]
    found = faults(table)
    print(*found, *(missing if options.missing else ()), sep="\n")
    counts = Counter(row.kind for row in table)
    print(", ".join(f"{counts[kind]} {kind}" for kind in KINDS), f"and {len(missing)} with no row")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
