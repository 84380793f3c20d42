"""Count the grammar's rules, and the supported cards that each one serves.

    python tools/grammar_rules.py [--each] [--match REGEX]

It needs imported cards and the pure Python build. A rule serves a card if it is part of the reading
of one of the card's abilities, quotations and keywords' definitions included.
"""

import argparse
import re
from collections import defaultdict
from unittest import mock

from manypaths.catalog.store import Store
from manypaths.errors import UnsupportedCard
from manypaths.oracle import reading
from manypaths.oracle.compiler import compile_card
from manypaths.oracle.parsing.parser import Parse
from manypaths.oracle.parsing.phrases import PHRASES

BANDS = (("no card", 0), ("1 to 3 cards", 3), ("4 to 30 cards", 30), ("more cards", float("inf")))


def rules_of(facts):
    """The rules that read a card; none, if it is refused."""
    used, read = set(), Parse.reading

    def recording(parse, name):
        found = read(parse, name)
        used.update(found.rules() if found else ())
        return found

    reading.forget()
    with mock.patch.object(Parse, "reading", recording):
        try:
            compile_card(facts)
        except UnsupportedCard:
            return set()
    return used


def served(cards):
    """The names of the cards that each rule serves."""
    names = defaultdict(list)
    for facts in cards:
        for rule in rules_of(facts):
            names[rule].append(facts.name)
    return names


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--each", action="store_true", help="list every rule, the least used first")
    parser.add_argument("--match", help="list the rules whose phrase or pattern has this")
    options = parser.parse_args()
    names = served(Store().cards())
    rules = [(phrase.name, rule) for phrase in PHRASES.values() for rule in phrase.rules]
    rules.sort(key=lambda entry: (len(names[entry[1]]), entry[0], entry[1].pattern))
    for phrase, rule in rules if options.each or options.match else ():
        if re.search(options.match or "", f"{phrase} {rule.pattern}"):
            print(len(names[rule]), phrase, rule.pattern, "; ".join(names[rule][:3]), sep="\t")
    supported = {name for used in names.values() for name in used}
    print(f"{len(rules):,} rules read {len(supported):,} cards that have text")
    least = 0
    for label, most in BANDS:
        band = [rule for _, rule in rules if least <= len(names[rule]) <= most]
        carried = {name for rule in band for name in names[rule]}
        print(f"{len(band):6,} serve {label} each, and {len(carried):,} in all")
        least = most + 1


if __name__ == "__main__":
    main()
