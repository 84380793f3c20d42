"""Print a seeded draw of supported cards, each with its text, its rulings and its compiled tree.

    python tools/audit.py SEED [--count 300] [--no-rulings]
    python tools/audit.py --card NAME [--card NAME ...]

It needs imported cards. docs/audit.md says how a draw is checked.
"""

import argparse
import random
from dataclasses import MISSING, fields

from manypaths.catalog.pool import Pool
from manypaths.catalog.store import Store
from manypaths.errors import ManypathsError
from manypaths.model import abilities as a
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Ability, Node
from manypaths.model.mana import ManaCost, letters
from manypaths.model.types import type_words
from manypaths.oracle.compiler import compile_card

from checking import supported_cards

# Fields that are worked out from the rest of the tree, for the engine's speed, or only label it.
DERIVED = {
    "text", "rule", "bit", "plain", "situational", "volatile", "reads", "refers_to_event", "harm",
    "adds_mana", "watchful", "variable", "labels", "restless", "direct", "mirrors", "picky",
}  # fmt: skip


def draw(seed, count):
    return random.Random(seed).sample(supported_cards.names(), count)


def brief(value):
    """A tree on one line, without the fields that have their defaults."""
    match value:
        case tuple():
            return brief(value[0]) if len(value) == 1 else f"[{', '.join(map(brief, value))}]"
        case a.Keyword():
            return value.keyword
        case ManaCost():
            return value.text
        case s.Const():
            return "any" if value == s.ANY_NUMBER else str(value.value)
        case s.Var():
            return f"${value.name}"
        case s.And():
            return "&".join(map(brief, value.parts)) or "anything"
        case s.Not():
            return f"!{brief(value.part)}" + "(all of it)" * isinstance(value.part, s.And)
        case s.OfType():
            return "|".join(type_words(value.types))
        case s.OfSubtype():
            return value.subtype
        case s.Fixed():
            return letters(value.types) or "colorless"
        case s.Compare():
            return f"{brief(value.left)} {value.op} {brief(value.right)}"
        case e.Seq():
            return f"{{{'; '.join(map(brief, value.steps))}}}"
        case a.Script() if value == a.Script(value.modes[:1], adds_mana=value.adds_mana):
            return brief(value.modes)
        case a.Mode() if value.cost is None and value.worth == 1:
            return (
                "".join(f"{brief(target)} " for target in value.targets)
                + f"=> {brief(value.effect)}"
            )
        case Node():
            inner = ", ".join(_fields(value))
            return type(value).__name__ + (f"({inner})" if inner else "")
    return str(value)


def _fields(node):
    for field in fields(node):
        name, value = field.name, getattr(node, field.name)
        if name in DERIVED or value == field.default:
            continue
        if isinstance(node, s.Pattern) and name == "kind":
            yield terms.EVENT_NAMES[value.bit_length() - 1]
        elif isinstance(node, (e.Token, Ability)) and name == "types":
            yield " ".join(type_words(value))
        elif name == "colors" and isinstance(value, int):
            yield letters(value)
        elif value is True:
            yield name
        else:
            yield brief(value) if field.default is MISSING else f"{name}={brief(value)}"


def describe(facts, rulings):
    yield f"## {facts.name}"
    for printed, face in zip(facts.faces, compile_card(facts).faces, strict=True):
        size = f"{printed.power}/{printed.toughness}" if printed.power else printed.loyalty
        yield " ".join(filter(None, (printed.cost, printed.type_line, size)))
        yield from printed.text.splitlines()
        yield from (f"  > {brief(ability)}" for ability in face.abilities.every)
    yield from (f"  ruling: {ruling}" for ruling in rulings)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    which = parser.add_mutually_exclusive_group(required=True)
    which.add_argument("seed", type=int, nargs="?")
    which.add_argument("--card", action="append", help="this card, in place of a draw")
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--no-rulings", action="store_true")
    options = parser.parse_args()
    try:
        pool, store = Pool(), Store()
        for name in options.card or draw(options.seed, options.count):
            facts = pool.facts(name)
            rulings = (
                [] if options.no_rulings else [ruling.text for ruling in store.rulings(facts.name)]
            )
            print(*describe(facts, rulings), sep="\n")
    except (ManypathsError, ValueError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
