"""Effects that change what an Aura can enchant (702.5)."""

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model.abilities import Enchant
from manypaths.model.base import Effect, Ref
from manypaths.oracle import reading
from manypaths.oracle.drafts import SAME, About
from manypaths.oracle.parsing.phrases import Phrase
from manypaths.oracle.parsing.tokens import QUOTE, Token

_AS_AURA = c.Retype(subtypes=("Aura",), replace_subtypes=True)


def is_enchant(token: Token) -> bool:
    return token.word == QUOTE and token.raw.startswith("enchant ")


def _quoted_enchant(token: Token) -> Enchant | None:
    if not is_enchant(token):
        return None
    ability, *others = reading.read_quoted(token.raw, True)
    return ability if isinstance(ability, Enchant) and not others else None


Phrase("quoted-enchant", '"enchant creature" ', _quoted_enchant)


def _enchants(aura: Ref, first: c.Remove | c.Retype, enchant: Enchant) -> Effect:
    return About(aura, e.Apply(SAME, (first, c.Grant((enchant,)))))


simple_clause = Phrase("enchanting-simple-clause")
simple_clause.add(
    "<object> loses <quoted-enchant> and gains <quoted-enchant>",
    lambda aura, _, enchant: _enchants(aura, c.Remove(("enchant",)), enchant),  # it has just one
)
simple_clause.add(
    "<object> becomes an aura with <quoted-enchant>",
    lambda aura, enchant: _enchants(aura, _AS_AURA, enchant),
)
