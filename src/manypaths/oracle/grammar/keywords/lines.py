"""A line of keywords, and the abilities that can be granted."""

from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.abilities import Triggered
from manypaths.oracle import reading
from manypaths.oracle.grammar.keywords.defining import Abilities
from manypaths.oracle.grammar.statics.enchanting import is_enchant
from manypaths.oracle.parsing.phrases import Phrase, listing
from manypaths.oracle.parsing.tokens import QUOTE, Token

granted = Phrase("granted", "flying")

# Keywords that work on the battlefield, and so can be granted; and those that can't be.
FAMILIES = (
    "activated", "additional-costs", "alternative-costs", "casting", "characteristics", "combat",
    "entering", "evasion", "hand-and-graveyard", "triggered",
)  # fmt: skip

keyword = Phrase("keyword", "flying")
keyword.include(*(f"{family}-keyword" for family in FAMILIES))

card_keyword = Phrase("card-keyword", "kicker {2}")
card_keyword.include(*(f"{family}-card-keyword" for family in FAMILIES))


def is_for_cards(token: Token) -> bool:
    is_for_playing = token.raw.startswith(
        ("You may cast this card", "You may play this card", "Escape—")
    )
    return token.word == QUOTE and (is_for_playing or ", if this permanent is exiled," in token.raw)


def is_for_spells(token: Token) -> bool:
    return token.word == QUOTE and token.raw.startswith("Cascade")


Phrase(
    "quotation",
    '"{T}: Add {C}" ',
    lambda token: (
        reading.read_quoted(token.raw)
        if token.word == QUOTE
        and not (is_enchant(token) or is_for_spells(token) or is_for_cards(token))
        else None
    ),
)
Phrase(
    "emblem-text",
    '"You have hexproof" ',
    lambda token: reading.read_quoted(token.raw, True) if token.word == QUOTE else None,
)
listing("emblem-texts", "emblem-text", "and")
granted.add(
    "<keyword@>",
    lambda said: None if tree.contains(said[0], (s.ChosenColor, s.X)) else reading.finish(*said),
)


@granted.rule("<keyword@> , where x is its power", "mobilize X, where X is its power")
def _by_its_power(said: tuple[Abilities, str]) -> Abilities | None:
    """It is worked out as the keyword's ability resolves."""
    (ability, *others), text = said
    if others or not isinstance(ability, Triggered) or not tree.contains(ability, s.X):
        return None
    power = s.AtLeastZero(s.Stat("power", s.THIS))
    return reading.finish(
        (tree.substitute(ability, s.X(), power),), f"{text}, where X is its power"
    )


granted.add("<quotation>", lambda abilities: abilities)

any_keyword = Phrase("any-keyword", "flying")
any_keyword.add("<keyword@>", lambda said: said)
any_keyword.add("<card-keyword@>", lambda said: said)

keywords = Phrase("keywords", "flying")
keywords.add("<any-keyword>", lambda said: (said,))
keywords.add("<keywords> ,|; <any-keyword>", lambda earlier, said: (*earlier, said))
