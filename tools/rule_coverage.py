"""List each section of the rulebook, and each keyword, with the evidence that it is played.

    python tools/rule_coverage.py [--totals] [SCENARIOS]

The cards and the rulebook must have been imported. docs/rulebook.md explains the columns.
"""

import argparse
import csv
import re
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

import manypaths as mp
from manypaths.catalog import rulebook
from manypaths.catalog.store import HOW_TO_IMPORT, Store

ROOT = Path(__file__).parent.parent
SCENARIOS = ROOT / "tests" / "scenarios"
EXAMPLES = SCENARIOS / "index.tsv"
# The packages that play the rules. The others cite rules that they only look up or show.
PLAYING = ("model", "engine", "oracle", "game", "decks")
NUMBER = re.compile(r"(?<![\w.])[1-9]\d\d\.[1-9]\d*[a-z]{0,2}\b")
_SECTION = re.compile(r'(?:"""|\()([1-9]\d\d)(?=\)|\."""|\. )')
STATUSES = ("tested", "implemented", "no evidence", "out of scope")
KINDS = {"": "sections", "701": "keyword actions", "702": "keyword abilities"}
_LEFT_OUT = {
    "ante": "407",
    "subgames": "729",
    "stickers": "123",
    "Attractions and Contraptions": "717 701.45 701.51 701.52 702.159",
    "other multiplayer options and variants": "801 803 804 805 807 808 809 810 811",
    "casual variants but Commander": (
        "211 212 311 312 313 314 315 701.31 701.32 701.33 702.106 901 902 904 905"
    ),
    "only about the printed card": "203 206 213 713",
}
OUT_OF_SCOPE = {number: why for why, numbers in _LEFT_OUT.items() for number in numbers.split()}


@dataclass(frozen=True)
class Row:
    """A section or a keyword: its rules, and those of them that the source and the traces cite."""

    number: str
    rules: set[str]
    in_source: set[str]
    in_traces: set[str]

    @property
    def status(self):
        if self.in_traces:
            return "tested"
        if self.number in OUT_OF_SCOPE:
            return "out of scope"
        return "implemented" if self.in_source else "no evidence"

    @property
    def kind(self):
        return KINDS[self.number[:3] if "." in self.number else ""]


def unit_of(number):
    """The section that a rule is in, or within 701 and 702, its keyword."""
    keyword = re.match(r"70[12]\.\d+", number)
    return keyword[0] if keyword else number[:3]


def cited_in_source(package):
    """Rules, and whole sections where a docstring or a comment gives one in the usual way."""
    files = [path for name in PLAYING for path in (package / name).rglob("*.py")]
    source = "\n".join(path.read_text("utf-8") for path in files)
    return {*NUMBER.findall(source), *_SECTION.findall(source)}


def cited_in_traces(results):
    passed = [result for result in results if result.status == "passed"]
    return {rule for result in passed for line in result.trace for rule in line.rules}


def rows(source, traces):
    units = defaultdict(set)
    for number in rulebook.cited_fingerprints():
        if unit_of(number) not in ("701", "702", "701.1", "702.1"):  # these define no keyword
            units[unit_of(number)].add(number)
    return [Row(unit, rules, rules & source, rules & traces) for unit, rules in units.items()]


def examples():
    with EXAMPLES.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def listing(found, store):
    played = Counter(
        unit_of(example["rule"]) for example in examples() if example["status"] == "scenario"
    )
    yield f"{'rule':8}{'':44}{'status':14}rules  source  traces  examples"
    for row in found:
        record = store.cited(row.number)
        title = "" if record is None else record.text[:42]
        yield (
            f"{row.number:8}{title:44}{row.status:14}{len(row.rules):5}{len(row.in_source):8}"
            f"{len(row.in_traces):8}{played[row.number]:10}  {OUT_OF_SCOPE.get(row.number, '')}"
        ).rstrip()
    yield ""


def totals(found):
    yield f"{'':18}" + "".join(f"{status:>14}" for status in (*STATUSES, "all"))
    for kind in KINDS.values():
        counts = Counter(row.status for row in found if row.kind == kind)
        numbers = [*(counts[status] for status in STATUSES), counts.total()]
        yield f"{kind:18}" + "".join(f"{number:14}" for number in numbers)
    inside = [row for row in found if row.number not in OUT_OF_SCOPE]
    yield (
        f"Of {sum(len(row.rules) for row in inside):,} numbered rules in scope, the source cites"
        f" {sum(len(row.in_source) for row in inside):,} and the traces"
        f" {sum(len(row.in_traces) for row in inside):,}."
    )
    counts = Counter(example["status"] for example in examples())
    yield "Examples: " + ", ".join(f"{n} {status}" for status, n in counts.most_common()) + "."


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("scenarios", nargs="?", type=Path, default=SCENARIOS)
    parser.add_argument("--totals", action="store_true", help="print only the totals")
    options = parser.parse_args(arguments)
    store = Store()
    if not store.has_cards() or store.cited("100") is None:
        sys.exit(f"The cards and the rulebook are needed. {HOW_TO_IMPORT}")
    try:
        results = mp.judge(options.scenarios)
    except mp.BadInput as error:
        sys.exit(str(error))
    found = rows(cited_in_source(Path(mp.__file__).parent), cited_in_traces(results))
    print(*([] if options.totals else listing(found, store)), *totals(found), sep="\n")
    failed = [judged for judged in results if judged.status != "passed"]
    print(f"{len(results) - len(failed):,} of {len(results):,} scenarios pass.")
    for result in failed:
        print(f"Not counted: {result.title}: {result.message}", file=sys.stderr)
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
