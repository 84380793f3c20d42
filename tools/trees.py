"""Show which cards' trees differ from those pinned in tests/fixtures/trees.tsv, and how.

    python tools/trees.py [CARD ...] [--match REGEX] [--against COMMIT] [--accept]

It needs imported cards. Cards that changed in the same way are shown together, beside the tree that
the code of an earlier commit gives them. Read each change, and then pin it with --accept.
"""

import argparse
import difflib
import hashlib
import io
import json
import os
import re
import subprocess
import sys
import tarfile
import tempfile
from collections import defaultdict
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from pathlib import Path

from manypaths.catalog.store import Store
from manypaths.errors import UnsupportedCard
from manypaths.model.mana import ManaCost
from manypaths.oracle.compiler import compile_card
from manypaths.workers import map_in_order

ROOT = Path(__file__).parent.parent
PINS = ROOT / "tests" / "fixtures" / "trees.tsv"
FACE = ("name", "mana_value", "colors", "types", "subtypes", "power", "toughness", "loyalty")


def lines_of(value, label="", indent=""):
    """A tree, a node to a line. Defaults are left out, so that a new field changes no digest."""
    if isinstance(value, tuple):
        return [line for item in value for line in lines_of(item, label, indent)]
    if not is_branch(value):
        return [f"{indent}{label}{leaf(value)}"]
    given = [
        (field.name, getattr(value, field.name))
        for field in fields(value)
        if field.default is MISSING or getattr(value, field.name) != field.default
    ]
    leaves = [f"{name}={leaf(part)}" for name, part in given if not is_branch(part)]
    lines = [" ".join([f"{indent}{label}{type(value).__name__}", *leaves])]
    for name, child in given:
        if is_branch(child):
            lines += lines_of(child, f"{name}: ", indent + "  ")
    return lines


def is_branch(value):
    if isinstance(value, tuple):
        return any(map(is_branch, value))
    return is_dataclass(value) and not isinstance(value, ManaCost)


def leaf(value):
    if isinstance(value, ManaCost):
        return value.text
    return repr(value.value if isinstance(value, Enum) else value)


def tree_of(facts):
    """The lines of a card's tree; for a card that is refused, the reason."""
    try:
        card = compile_card(facts)
    except UnsupportedCard as error:
        return error.reason
    lines = []
    for face in card.faces:
        lines.append(" ".join(f"{name}={getattr(face, name)!r}" for name in FACE))
        lines += lines_of(face.abilities.every)
    return lines


def digest(tree):
    if isinstance(tree, str):
        return None
    return hashlib.sha256("\n".join(tree).encode()).hexdigest()[:10]


def pinned():
    """The digest of each supported card, by name."""
    return dict(line.split("\t") for line in PINS.read_text("utf-8").splitlines())


def trees_by_name(cards):
    return {facts.name: tree_of(facts) for facts in cards}


def trees_of(cards, jobs):
    batches = [cards[at : at + 250] for at in range(0, len(cards), 250)]
    found = map_in_order(trees_by_name, batches, jobs)
    return {name: tree for trees in found for name, tree in trees.items()}


def trees_at(commit, names, jobs):
    """Some cards' trees as the code of a commit reads them."""
    archive = subprocess.run(
        ["git", "archive", commit, "src"], cwd=ROOT, capture_output=True, check=True
    )
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        earlier = subprocess.run(
            [sys.executable, __file__, "--dump", "--jobs", str(jobs)],
            input=json.dumps(names),
            env=os.environ | {"PYTHONPATH": str(Path(folder, "src"))},
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        )
    return json.loads(earlier.stdout)


def difference(old, new, context):
    return list(difflib.unified_diff(old, new, lineterm="", n=context))[2:]


def kind_of(old, new):
    """What a change comes to, without the card's own words and numbers."""
    lines = (line for line in difference(old, new, 0) if not line.startswith("@@"))
    plain = (re.sub(r"""text=('.*'|".*")|(?<=^[+-]) +|\d+""", "", line) for line in lines)
    return frozenset(plain)


def report(names, before, after, pins, most):
    kinds = defaultdict(list)
    for name in names:
        old, new = before[name], after[name]
        if digest(old) != pins.get(name):
            print(f"not pinned as that commit reads it: {name}")
        if isinstance(new, str):
            print(f"lost: {name}: {new}")
        elif isinstance(old, str):
            print(f"new: {name}")
        elif old != new:
            kinds[kind_of(old, new)].append(name)
    for group in sorted(kinds.values(), key=len, reverse=True):
        more = f", and {len(group) - most} more" if len(group) > most else ""
        print(f"\nchanged: {'; '.join(group[:most])}{more}")
        print("\n".join(difference(before[group[0]], after[group[0]], 2)))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="CARD", help="only these cards")
    parser.add_argument("--match", help="only cards whose text has this regular expression")
    parser.add_argument("--against", default="HEAD", help="the commit that gives the old trees")
    parser.add_argument("--most", type=int, default=8, help="how many cards to name for a change")
    parser.add_argument("--show", action="store_true", help="print the trees themselves")
    parser.add_argument("--accept", action="store_true", help="pin the trees as they are now")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--dump", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    wanted = set(json.load(sys.stdin) if options.dump else options.names)
    cards = [
        facts
        for facts in Store().cards()
        if not wanted or wanted & {facts.name, facts.faces[0].name}
        if any(re.search(options.match or "", face.text, re.I) for face in facts.faces)
    ]
    after = trees_of(cards, options.jobs)
    if options.dump:
        return print(json.dumps(after))
    if options.show:
        for name, tree in after.items():
            print(f"{name}: {tree}" if isinstance(tree, str) else "\n".join(tree), end="\n\n")
        return None
    pins = pinned()
    changed = [name for name, tree in after.items() if digest(tree) != pins.get(name)]
    if options.accept:
        pins |= {name: digest(after[name]) for name in changed}
        PINS.write_text(
            "".join(f"{card}\t{pins[card]}\n" for card in sorted(pins) if pins[card]), "utf-8"
        )
    elif changed:
        report(changed, trees_at(options.against, changed, options.jobs), after, pins, options.most)
    supported = sum(not isinstance(reading, str) for reading in after.values())
    print(f"\n{supported} of {len(cards)} cards are supported; {len(changed)} differ from the pins")
    return int(bool(changed) and not options.accept)


if __name__ == "__main__":
    sys.exit(main())
