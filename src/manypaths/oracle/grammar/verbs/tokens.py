"""Creating tokens (701.7)."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.copies import THIS_ABILITY
from manypaths.oracle.grammar.nouns.tokens import predefined
from manypaths.oracle.grammar.statics.characteristics import Changes
from manypaths.oracle.grammar.verbs.lexicon import Verbs, deed
from manypaths.oracle.grammar.words import subtype_spelled
from manypaths.oracle.parsing import parser
from manypaths.oracle.parsing.phrases import Phrase, listing
from manypaths.oracle.parsing.tokens import Token

verbs = Verbs("token")


created = Phrase("created", "a 1/1 red Goblin creature token")
created.add(
    "<quantity> ?tapped <token>",
    lambda number, tapped, token: e.Create(number, token, tapped=tapped),
)
created.add(
    "a number of ?tapped <token> equal to <amount>",
    lambda tapped, token, n: e.Create(n, token, tapped=tapped),
)
created.add(
    "<name> , a|an <token>",
    lambda name, token: e.Create(s.ONE, replace(token, name=name)),
    "create |>Wren, a legendary 3/3 green Dog creature token",
)


def _card_name(token: Token) -> str | None:
    """111.11. It is no subtype, and no word that the grammar has a use for."""
    is_proper = token.raw.istitle() and token.raw.isalpha() and token.word == token.raw.lower()
    is_known = subtype_spelled(token.raw) is not None or token.word in parser.known_words()
    return token.raw if is_proper and not is_known else None


Phrase("card-name", "Wren", _card_name)
created.add(
    "<quantity> ?tapped <card-name> token(s)",
    lambda number, tapped, name: e.Create(number, tapped=tapped, card=name),
)


def _copies(
    number: Amount, tapped: bool, original: Ref, changes: Changes | None
) -> e.Create | None:
    if THIS_ABILITY in (changes or ()):
        return None
    return e.Create(number, original=original, exceptions=changes or (), tapped=tapped)


created.add(
    "<quantity> ?tapped ( token that's a copy / tokens that are copies )"
    " of <objects> [<exceptions>]",
    _copies,
)
created.add(
    "a tapped and attacking <token>",
    lambda token: e.Create(s.ONE, token, tapped=True, attacking=True),
)
created.add(
    "a tapped and attacking token that's a copy of <objects> [<exceptions>]",
    lambda *said: (
        replace(create, attacking=True) if (create := _copies(s.ONE, True, *said)) else None
    ),
)
created.add(
    "( a tapped token that's a copy of <object> / a token that's a copy of <object> tapped and )"
    " attacking <player> [<exceptions>]",
    lambda original, whom, changes: (
        (copy := _copies(s.ONE, True, original, changes))
        and replace(copy, attacking=True, against=whom)
    ),
)
created.add(
    "half x <token> <rounding>", lambda token, way: e.Create(s.Half(s.X(), way == "up"), token)
)
created.add(
    "<created> [and] ( that's / that are ) tapped and attacking <attacked>",
    lambda create, who: replace(create, tapped=True, attacking=True, against=who),
)
created.add(
    "<created> ( that's / that are ) attacking [<attacked>]",
    lambda creation, who: replace(creation, attacking=True, against=who),
)
created.add(
    "<created> [and] that's blocking <object>", lambda create, of: replace(create, blocking=of)
)
created.add(
    "<created> attached to <objects>", lambda create, host: replace(create, attached_to=host)
)
created.add(
    "<created> [and] ( that's / that are ) tapped and attacking",
    lambda create: replace(create, tapped=True, attacking=True),
)
created.add(  # 707.9e
    "<created> , except it enters with an additional <counter> on it",
    lambda copy, kind: replace(copy, counters=((kind, s.ONE),)) if copy.original else None,
    "a token that's a copy of it, except it enters with an additional +1/+1 counter on it",
)
listing("created-list", "created", "and")


def together(parts: tuple[e.Create, ...]) -> e.Create | None:
    """Tokens of several kinds that are created at once."""
    first = parts[0]
    if any(part.token is None or replace(part, token=first.token) != first for part in parts[1:]):
        return None
    return replace(first, others=tuple(part.token for part in parts[1:] if part.token))


verbs.add("create <created-list>", together)
verbs.add(
    "create <created> that <duty> <duration> if able",
    lambda creation, changes, lasts: e.then(
        creation, e.Apply(d.Pronoun("those", s.Is("token"), terms.BATTLEFIELD), changes, lasts)
    ),
    "create two 1/1 red Goblin creature tokens that attack this turn if able",
)
verbs.add(  # 701.16a
    "investigate [an additional time]",
    lambda: e.Create(s.ONE, predefined("Clue"), deed="investigates"),
)
verbs.event("investigate", deed("investigates"))

# Tokens
verbs.add("create <quantity> of those tokens", d.MoreTokens)
verbs.add(
    "create <quantity> of those tokens that are tapped and attacking",
    lambda number: d.MoreTokens(number, attacking=True),
)
Phrase("created-option", "a Food token").add("<created@>", lambda said: said)
listing("created-options", "created-option", "or")
verbs.add(
    "create [your choice of] <created-options>",
    lambda options: (
        e.Either(tuple(text for _, text in options), tuple(create for create, _ in options))
        if len(options) > 1
        else None
    ),
    "create a Food token or a Clue token",
)

verbs.transitive("create", "permanent", s.Pattern(terms.ENTER, origin=terms.NOWHERE))
