"""Votes (701.38) and villainous choices (701.55)."""

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model.base import Effect, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.sentences.clauses import Said
from manypaths.oracle.parsing.phrases import Phrase
from manypaths.oracle.parsing.tokens import Token


def _is_option(token: Token) -> str | None:
    """A word that is voted for means nothing else (701.38b)."""
    return (
        token.word if token.raw.isalpha() and token.word not in ("a", "an", "the", "each") else None
    )


Phrase("vote-word", "grace", _is_option)


def votes(word: str) -> s.Result:
    return s.Result(f"votes for {word}")


def _vote(one: str, other: str) -> Effect:
    """701.38a. Each word's count is also kept less that of the other, as its lead."""
    counts = tuple(e.Note(votes(it).name, s.Sum(votes(it), s.ONE)) for it in (one, other))
    ballot = e.Do(s.EACH, e.Either((one, other), counts, free=True))
    leads = [
        e.Note(f"lead of {it}", s.Sum(votes(it), s.Product(s.Const(-1), votes(rival))))
        for it, rival in ((one, other), (other, one))
    ]
    return d.Ready(e.then(e.ForEach(s.Related("in turn from", s.YOU), ballot, s.EACH.name), *leads))


simple_clause = Phrase("vote-simple-clause")
simple_clause.add("starting with you , each player votes for <vote-word> or <vote-word>", _vote)

fact = Phrase("vote-fact")
fact.add("<vote-word> gets more votes", lambda it: s.some(s.Result(f"lead of {it}")))
fact.add(
    "<vote-word> gets more votes or the vote is tied",
    lambda it: s.Compare(s.Result(f"lead of {it}"), ">=", s.ZERO),
)


def _villainy(players: Ref, one: Said, other: Said) -> Effect:
    """701.55."""
    return d.Each(players, e.Either((one[1], other[1]), (one[0], other[0]), d.THAT_PLAYER, True))


statement = Phrase("vote-statement")
statement.add("<player> faces a villainous choice — <clauses@> , or <clauses@>", _villainy)
