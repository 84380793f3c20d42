"""Keywords that say what a card is, what it enchants or which decks it can lead."""

from manypaths.model import abilities as a
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Ability
from manypaths.oracle.drafts import Noun
from manypaths.oracle.grammar.keywords.defining import define, family

keyword, card_keyword = family("characteristics")


# Keywords that the compiler applies to the card itself, or that matter only in building a deck.
define(card_keyword, "changeling", "702.73", a.Keyword)
define(card_keyword, "devoid", "702.114", a.Keyword)
define(card_keyword, "partner", "702.124", a.Keyword)


def _enchant(noun: Noun) -> Ability | None:
    if noun.zones not in ((terms.BATTLEFIELD,), (terms.PLAYERS,), (terms.GRAVEYARD,)) or noun.among:
        return None
    return a.Enchant(s.Target(noun.filter, noun.zones, name="host"))


define(card_keyword, "enchant <noun>", "702.5", _enchant)
define(card_keyword, "enchant <player-noun>", "702.5", _enchant)

# For building a deck
for _words in ("friends forever", "choose a background", "doctor 's companion"):
    define(card_keyword, _words, "702.124", a.Keyword, _words.replace(" 's", "'s"))
define(card_keyword, "partner — <title>", "702.124", lambda _: a.Keyword(), "partner")
for _words in ("friends forever", "character select", "father & son"):
    define(card_keyword, f"partner — {_words}", "702.124", a.Keyword, "partner")
