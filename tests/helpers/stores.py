"""Small stores made from the pool."""

from manypaths.catalog.records import CardRecord
from manypaths.catalog.sources.card_file import CardFile
from manypaths.catalog.store import merging


def copy_cards(source, target, names):
    file = CardFile(date="2026-01-01")
    for facts in map(source.find, names):
        file.add(
            CardRecord(facts, "", source.legalities(facts.name), set(source.printings(facts.name)))
        )
    merging.merge(target, [("few", file)])
