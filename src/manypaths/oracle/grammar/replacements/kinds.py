"""The kinds of replacement effect that a static ability can make."""

from manypaths.oracle.parsing.phrases import Phrase

replacement = Phrase("replacement", "this land enters tapped .")
replacement.include(
    "amount-replacement",
    "combat-replacement",
    "damage-replacement",
    "entering-replacement",
    "idiomatic-replacement",
    "event-replacement",
    "mana-replacement",
    "object-replacement",
    "permanent-replacement",
    "player-replacement",
    "prevention-replacement",
    "zone-replacement",
)
