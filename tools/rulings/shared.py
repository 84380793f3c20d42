"""The official rulings that many cards share, each known by a digest of its text."""

from base64 import b32encode
from collections import defaultdict
from hashlib import sha256
from typing import NamedTuple

from checking import supported_cards

LEAST = 10  # cards, supported or not


class SharedRuling(NamedTuple):
    text: str
    sharers: int
    supported: list[str]


def digest(text):
    return b32encode(sha256(text.encode()).digest())[:6].decode().lower()


def shared_rulings(store):
    """By digest, the most shared first."""
    supported, sharers = set(supported_cards.names()), defaultdict(set)
    for text, name in store.rows(
        "SELECT ruling_texts.text, name FROM cards JOIN rulings USING (owner)"
        " JOIN ruling_texts ON ruling_texts.id = rulings.text"
    ):
        sharers[text].add(name)
    return {
        digest(text): SharedRuling(text, len(names), sorted(names & supported))
        for text, names in sorted(sharers.items(), key=lambda pair: (-len(pair[1]), pair[0]))
        if len(names) >= LEAST
    }
