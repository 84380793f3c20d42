"""The cards of tests/fixtures/trees.tsv, or the part of them that a command line asks for."""

from hashlib import sha256

import trees

from manypaths.catalog.store import Store


def names():
    return list(trees.pinned())


def facts_of(wanted):
    store = Store()
    return (store.find(name) for name in wanted)


def sample(count, seed=0):
    """It is drawn by each name's hash, so that it changes little when the list does."""
    return sorted(
        sorted(names(), key=lambda name: sha256(f"{seed} {name}".encode()).digest())[:count]
    )


def add_arguments(parser):
    parser.add_argument("names", nargs="*", help="cards; with none, the whole list")
    parser.add_argument("--range", default=":", help="FIRST:END of the list, the end left out")
    parser.add_argument("--sample", type=int, help="so many cards, drawn by the seed")
    parser.add_argument("--seed", type=int, default=0)


def chosen(args):
    if args.names or args.sample:
        return args.names or sample(args.sample, args.seed)
    return names()[slice(*(int(bound) if bound else None for bound in args.range.split(":")))]
