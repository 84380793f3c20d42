"""Choices made during a resolution: votes, villainous choices, secrets, and what is left over."""

from dataclasses import replace
from typing import Any

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Amount, Effect, Ref
from manypaths.model.mana import parse_cost
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar import costs
from manypaths.oracle.grammar.actions import verb
from manypaths.oracle.grammar.amounts import countable
from manypaths.oracle.grammar.conditions import fact
from manypaths.oracle.grammar.follow_ups import FollowUp, follow_up
from manypaths.oracle.grammar.keyword_actions import OWN, N, with_n
from manypaths.oracle.grammar.kinds import IS_PLAYER
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.sentences import simple, statement
from manypaths.oracle.parsing.phrases import PHRASES, Phrase
from manypaths.oracle.parsing.tokens import Token

Said = tuple[Effect, str]


def _is_option(token: Token) -> str | None:
    """A word that is voted for means nothing else (701.38b)."""
    return (
        token.word if token.raw.isalpha() and token.word not in ("a", "an", "the", "each") else None
    )


def _votes(word: str) -> s.Result:
    return s.Result(f"votes for {word}")


def _vote(one: str, other: str) -> Effect:
    """701.38a. Each word's count is also kept less that of the other, as its lead."""
    counts = tuple(e.Note(_votes(it).name, s.Sum(_votes(it), s.ONE)) for it in (one, other))
    ballot = e.Do(s.EACH, e.Either((one, other), counts, free=True))
    leads = [
        e.Note(f"lead of {it}", s.Sum(_votes(it), s.Product(s.Const(-1), _votes(rival))))
        for it, rival in ((one, other), (other, one))
    ]
    return d.Ready(e.then(e.ForEach(s.Related("in turn from", s.YOU), ballot, s.EACH.name), *leads))


Phrase("vote-word", "grace", _is_option)
simple.add("starting with you , each player votes for <vote-word> or <vote-word>", _vote)
fact.add("<vote-word> gets more votes", lambda it: s.some(s.Result(f"lead of {it}")))
fact.add(
    "<vote-word> gets more votes or the vote is tied",
    lambda it: s.Compare(s.Result(f"lead of {it}"), ">=", s.ZERO),
)
countable.add("<vote-word> vote(s)", _votes)


def _villainy(players: Ref, one: Said, other: Said) -> Effect:
    """701.55."""
    return d.Each(players, e.Either((one[1], other[1]), (one[0], other[0]), d.THAT_PLAYER, True))


statement.add("<player> faces a villainous choice — <clauses@> , or <clauses@>", _villainy)

verb("choose war or peace", e.ChooseType("word", ("war", "peace")))
verb("secretly choose an opponent", e.ChoosePlayer(s.Choice(s.OPPONENTS), secret=True))
verb("reveal the player you chose", e.Disclose())
verb("exchange life totals with <player>", lambda it: e.ExchangeLife(s.Both(s.ACTOR, it)))
simple.add(
    "two target players exchange life totals",
    e.ExchangeLife(s.Target(IS_PLAYER, (terms.PLAYERS,), s.Const(2), s.Const(2))),
)

# How much
_NUMBER = s.Result("number")
verb("draw up to <number> cards", lambda n: e.Vary(e.Draw(_NUMBER), _NUMBER.name, n))
PHRASES["payment"].add(
    "pay {x} , where x is less than or equal to <amount>",
    lambda n: e.Vary(e.Pay(costs.of_mana(parse_cost("{X}"))), most=n),
)
verb(
    "distribute <quantity> <counter> among [<object> and] any number of <noun>",
    lambda n, kind, first, it: _spread(n, kind, first, it.ref()),
    "distribute two +1/+1 counters among any number of creatures",
)


def _spread(number: Amount, kind: str, first: Ref | None, among: Ref | None) -> Effect | None:
    if among is None or isinstance(first, s.Target):
        return None
    others = s.Choice(among, s.ZERO, s.ANY_NUMBER)
    return e.PutCounters(kind, number, others if first is None else s.Both(first, others), True)


# One from each, and the rest
_KINDS = {word: bit for word, bit in types.TYPE_WORDS.items() if bit & types.PERMANENT}
_BURIED = s.All(s.OwnedBy(s.YOU), (terms.GRAVEYARD,))
simple.add(
    "for each permanent type , return up to one card of that type from your graveyard"
    " <destination>",
    lambda to: e.then(
        e.SelectEach(_BURIED, tuple(_KINDS), tuple(map(s.OfType, _KINDS.values())), True),
        replace(to, what=d.THEM),
    ),
)
PHRASES["each-of"].add("card", d.THEM)
statement.add(
    "for any number of opponents , <statement>",
    lambda it: (
        d.Each(s.OPPONENTS, tree.rewrite(it, _optional_target))
        if tree.contains(it, s.Target)
        else None
    ),
    "for any number of opponents, destroy target land that player controls",
)


def _optional_target(node: Any) -> Any:
    return replace(node, low=s.ZERO) if isinstance(node, s.Target) else node


def _destroy_the_rest(effect: Effect) -> Effect | None:
    """Of all that the choices were made among, whoever made them."""
    choosing = effect.action if isinstance(effect, e.Do) else effect
    what = choosing.what if isinstance(choosing, e.Select) else None
    if not isinstance(what, s.Choice) or not isinstance(what.among, s.All):
        return None
    kind = what.among.filter
    if isinstance(effect, e.Do):
        kind = tree.substitute(kind, s.ControlledBy(d.THAT_PLAYER), s.ControlledBy(effect.players))
    named = tree.substitute(effect, what, replace(what, name="spared"))
    return e.then(named, e.Destroy(s.All(s.both(kind, s.Not(s.Among(s.Var("spared")))))))


follow_up.add("destroy the rest", FollowUp(_destroy_the_rest))


def _in_return(first: Ref, second: Ref) -> Effect | None:
    """With nothing of any opponent's to choose, an opponent is chosen."""
    if s.OwnedBy(s.OPPONENTS) not in tree.walk(first) or tree.contains((first, second), d.Draft):
        return None
    assert isinstance(first, s.Choice)
    assert isinstance(second, s.Choice)
    mine, theirs, foe = s.Var("mine"), s.Var("theirs"), s.Var("foe")
    name_foe = e.If(
        s.some(s.Count(mine)),
        e.Select(s.Bind(foe.name, s.OwnerOf(mine))),
        e.Select(s.Choice(s.OPPONENTS, name=foe.name)),
    )
    answer = e.Do(foe, e.Select(replace(second, name=theirs.name)))
    both = e.then(e.Select(replace(first, name=mine.name)), name_foe, answer)
    return e.then(d.Ready(both), e.Select(s.Both(mine, theirs)))


statement.add(
    "choose <choice> , then that player chooses <choice>",
    _in_return,
    "choose a card in an opponent's graveyard, then that player chooses a card in your graveyard",
    prefer=SET_PHRASE,
)

# Keyword actions
_SEEN = s.Var("seen")
verb(
    "fateseal <number>",  # 701.29a
    lambda n: with_n(
        n,
        e.Select(s.Choice(s.OPPONENTS, name="foe")),
        e.Show(s.Bind(_SEEN.name, s.Top(N, s.Var("foe"))), False),
        e.Move(s.Choice(_SEEN, s.ZERO, s.ANY_NUMBER), terms.LIBRARY, "bottom"),
        e.Move(s.Rest(_SEEN, terms.LIBRARY), terms.LIBRARY, "top"),
    ),
)
_TIMED = s.Satisfies(s.some(s.CountersOn("time", s.CANDIDATE)))
_TRAVELERS = s.Both(
    s.All(s.both(s.ControlledBy(s.ACTOR), _TIMED)),
    s.All(s.both(OWN, s.HasKeyword("suspend"), _TIMED), (terms.EXILE,)),
)
_SHIFT = e.Either(
    ("put a time counter on it", "remove a time counter"),
    (e.PutCounters("time", s.ONE, s.EACH), e.RemoveCounters("time", s.ONE, s.EACH)),
)
verb(  # 701.56a
    "time travel",
    d.Ready(e.ForEach(s.Choice(_TRAVELERS, s.ZERO, s.ANY_NUMBER), _SHIFT, s.EACH.name)),
)
