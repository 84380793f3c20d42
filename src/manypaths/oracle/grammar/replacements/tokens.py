"""More tokens than would be created, or other ones (701.7b)."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Replacement
from manypaths.model.base import Condition, Effect, Filter
from manypaths.oracle.drafts import Noun, Tallied
from manypaths.oracle.filters import conjuncts
from manypaths.oracle.grammar.nouns.kinds import ME
from manypaths.oracle.grammar.nouns.tokens import PREDEFINED, predefined
from manypaths.oracle.grammar.replacements.amounts import halved, scale
from manypaths.oracle.parsing.phrases import Phrase

_TOKEN = s.Is("token")


def _creation(noun: Noun, player: Filter | None) -> s.Pattern | None:
    if _TOKEN not in conjuncts(noun.filter):
        return None
    qualities = [part for part in conjuncts(noun.filter) if part != _TOKEN]
    return s.Pattern(terms.CREATE, s.both(*qualities) if qualities else None, player=player)


Phrase("under-your-control", "under your control").add("under your control", ME)

would_create = Phrase("would-create", "you would create one or more tokens")
would_create.add(
    "<anyone> would create one or more <noun>",
    lambda player, noun: _creation(noun, player),
    would_create.sample,
)
would_create.add(
    "( an effect would create one or more <noun> / one or more <noun> would be created )"
    " [<under-your-control>]",
    _creation,
    "one or more tokens would be created",
)


def _kinds_only(creation: e.Create) -> e.Create | None:
    """How the tokens enter is for the effect that is being replaced to say."""
    plain = e.Create(creation.amount, creation.token, creation.original, creation.exceptions)
    if creation != plain:
        return None
    as_many: e.Create = tree.substitute(creation, Tallied(), s.ThatMuch(), e.Token)
    return as_many


Phrase("other-tokens", "a Food token").add("<created>", _kinds_only)

changed_creation = Phrase("changed-creation", "twice that many of those tokens")
changed_creation.add("<more> of those tokens", e.SetAmount)
changed_creation.add("those tokens plus <other-tokens>", e.AsWell)
changed_creation.add(
    "those tokens plus an additional <token>", lambda token: e.AsWell(e.Create(s.ONE, token))
)
changed_creation.add("<other-tokens>", e.Substitute)


def _one_kind_or_other(*options: tuple[e.Create, str]) -> Effect:
    labels = tuple(text for _, text in options)
    return e.Either(labels, tuple(e.Substitute(creation) for creation, _ in options))


changed_creation.add("<other-tokens@> or <other-tokens@>", _one_kind_or_other)

changed = Phrase("changed-tokens")
changed.add(
    "if <would-create> , ( <changed-creation> are created / it creates <changed-creation> )"
    " instead",
    Replacement,
)
changed.add(
    "if <would-create> , [you] ?may instead create <changed-creation>",
    lambda event, may, effect: (
        Replacement(event, effect, optional=may) if event.player == ME else None
    ),
)
changed.add(
    "if <would-create> , they create half that many of each of those kinds of tokens instead"
    " <rounding>",
    lambda event, rounding: scale(event, halved(rounding)),
)


_CREATED = s.Occurrences(s.Pattern(terms.ENTER, origin=terms.NOWHERE, player=ME))


@changed.rule(
    "the first time you would create one or more tokens <each-turn> , you may instead"
    " [choose <choice> and] create <other-tokens>"
)
def _first_creation(when: Condition, choice: s.Choice | None, creation: e.Create) -> Replacement:
    tests = [when, s.Compare(_CREATED, "=", s.ZERO)]
    effect: Effect = e.Substitute(creation)
    if choice is not None:
        tests.append(s.some(s.Count(choice.among)))
        effect = e.then(e.Select(choice), effect)
    event = s.Pattern(terms.CREATE, player=ME)
    return Replacement(event, effect, s.AllOf(tuple(tests)), optional=True)


def _for_each(noun: Noun, creation: e.Create) -> Replacement | None:
    """What is said of "a token" holds for each of several."""
    event = _creation(noun, ME)
    if event is None or creation.amount != s.ONE:
        return None
    return Replacement(event, e.Substitute(replace(creation, amount=s.ThatMuch())))


changed.add(
    "if you would create a|an <noun> , create <other-tokens> instead",
    _for_each,
    "if you would create a Clue token, create a Food token instead",
)


def _one_of_each(noun: Noun) -> Replacement | None:
    subtypes = [node.subtype for node in tree.walk(noun.filter) if isinstance(node, s.OfSubtype)]
    if len(subtypes) < 2 or not set(subtypes) <= set(PREDEFINED):
        return None
    first, *others = map(predefined, subtypes)
    return _for_each(noun, e.Create(s.ONE, first, others=tuple(others)))


changed.add(
    "if you would create a|an <noun> , instead create one of each",
    _one_of_each,
    "if you would create a Clue or Food token, instead create one of each",
)


statement = Phrase("token-statement")
statement.add(
    "each token that would be created under an opponent 's control <duration> is created under"
    " your control instead",
    lambda lasts: e.Establish(
        Replacement(s.Pattern(terms.CREATE, player=s.Among(s.OPPONENTS)), e.EnterUnder(s.YOU)),
        lasts,
    ),
)
