"""Effects that make Auras, or change what they can enchant (702.5)."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import terms, types
from manypaths.model.abilities import Enchant
from manypaths.model.base import Ability, Effect, Ref
from manypaths.oracle import reading
from manypaths.oracle.drafts import SAME, About
from manypaths.oracle.grammar.keywords.defining import Abilities
from manypaths.oracle.grammar.sentences.amending import FollowUp, amend_last, with_fields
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


def _enchants(aura: Ref, first: c.Remove | c.Retype, enchant: Ability) -> Effect:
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


@simple_clause.rule(
    "<object> becomes an aura with <card-keyword@>", "it becomes an Aura with enchant creature"
)
def _becomes_an_aura(aura: Ref, said: tuple[Abilities, str]) -> Effect | None:
    is_enchant = isinstance(said[0][0], Enchant)
    return _enchants(aura, _AS_AURA, reading.finish(*said, True)[0]) if is_enchant else None


aura_abilities = Phrase("aura-abilities", "enchant creature and flying")


@aura_abilities.rule("<card-keyword@> and <grants>", aura_abilities.sample)
def _enchant_and(said: tuple[Abilities, str], others: Abilities) -> Abilities | None:
    return reading.finish(*said, True) + others if isinstance(said[0][0], Enchant) else None


follow_up = Phrase("aura-follow-up")


@follow_up.rule("( it has / the|that token has / those tokens have ) <aura-abilities>")
def _token_enchants(abilities: Abilities) -> FollowUp:
    def amend(last: Effect) -> Effect | None:
        if not isinstance(last, e.Create) or last.token is None or last.token.abilities:
            return None
        return replace(last, token=replace(last.token, abilities=abilities))

    return FollowUp(lambda effect: amend_last(effect, amend))


def _entering(**fields: object) -> FollowUp:
    def amend(last: Effect) -> Effect | None:
        enters = isinstance(last, e.Move) and last.zone == terms.BATTLEFIELD
        return with_fields(last, **fields) if enters else None

    return FollowUp(lambda effect: amend_last(effect, amend))


_ONLY_AN_AURA = replace(_AS_AURA, types=types.ENCHANTMENT, replace_types=True)
follow_up.add(
    "it's an aura enchantment with <aura-abilities>",
    lambda abilities: _entering(changes=(_ONLY_AN_AURA, c.Grant(abilities))),
)
follow_up.add(
    "it's an aura enchantment with <aura-abilities> [,] and it loses all other abilities",
    lambda abilities: _entering(changes=(_ONLY_AN_AURA, c.Remove(), c.Grant(abilities))),
)


@follow_up.rule("~ loses all other abilities", "Example loses all other abilities")
def _loses_the_rest() -> FollowUp:
    def amend(last: Effect) -> Effect | None:
        if not isinstance(last, e.Move) or last.changes[:1] != (_ONLY_AN_AURA,):
            return None
        return replace(last, changes=(c.Remove(), *last.changes))

    return FollowUp(lambda effect: amend_last(effect, amend))


follow_up.add(
    "only <noun> can be enchanted this way",
    lambda hosts: hosts.ref() and _entering(attached_to=hosts.ref()),
    "only creatures can be enchanted this way",
)
