"""What can be asked of one object or player. `engine.queries` gives each word its meaning."""

from typing import Literal

Status = Literal[
    # Of players.
    "player", "monarch", "initiative", "at leisure", "searching", "able to gain life",
    "able to lose life", "attacked", "defending", "on an extra turn", "after an extra turn",
    # Of permanents.
    "tapped", "attacking", "blocking", "blocked", "unblocked", "enchanted", "equipped", "modified",
    "new", "new this round", "settled",
    "goaded", "able to beam up", "not yet gone", "transformed", "embalmed",
    # Of spells and abilities.
    "spell", "copy", "cast", "being cast", "modal", "single target", "one target",
    "activated ability", "triggered ability", "loyalty ability", "mana ability", "tap ability",
    "resolving", "being activated", "variable ability",
    # Of any object.
    "token", "commander", "face down", "multicolored", "adventurer", "double-faced", "arriving",
    "mana source", "foretold", "without abilities", "repeats a symbol", "omen card",
    "with a Phyrexian symbol", "variable", "noted in a draft",
    "innately a creature", "able to be sacrificed", "with a nonmana ability",
    "with an activated ability", "with a tap ability",
]  # fmt: skip

Relation = Literal[
    "blocking", "blocked by", "blocking or blocked by", "defender of", "in turn from",
    "paired with", "haunted by", "host of", "able to enchant", "source of", "caster of",
    "maker of", "created by", "brought by", "become of", "exiled as", "cards of", "enchantable by",
    "above", "directly above", "cast as", "buried as", "cards released", "assimilated by",
    "banded with",
]  # fmt: skip

Quantity = Literal[
    "power", "toughness", "mana value", "printed mana value", "timestamp", "x", "modes chosen",
    "crewing power", "stationing power", "commander casts",
    "base power", "base toughness", "copiable power", "copiable toughness",
    "loyalty", "mutations",
    "life", "starting life", "turns begun", "commanders", "all commander casts",
    "villainous repeats", "defense", "generic mana", "unlocked doors", "cards exiled",
    "toxic value", "noted types",
]  # fmt: skip

# What objects can share, or differ in.
Quality = Literal[
    "names", "mana costs", "mana value", "colors", "card types", "permanent types",
    "creature types", "land types", "basic land types", "party", "power", "toughness", "owners",
    "controllers", "counters", "planeswalker types", "activated abilities", "color pairs",
    "supertypes", "subtypes", "card-type combinations", "objects", "door names",
]  # fmt: skip

Designation = Literal[
    "flipped", "level", "solved", "prepared", "renowned", "monstrous", "harnessed", "saddled",
    "suspected", "Ring-bearer", "tribute", "paired", "bestowed", "warped",
    "alpha sector", "beta sector", "gamma sector",
    "speed", "city's blessing", "enduring story", "temptations", "dungeons completed",
]  # fmt: skip
