"""Binding choices of numbers, choices made in secret, votes, and what later text says of them."""

from dataclasses import replace
from typing import Any

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.base import Amount, Condition, Effect
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.dispatch import bind, bind_parts, instruction
from manypaths.oracle.binding.references import refer
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.parsing.parser import UnreadableError


@instruction.register
def _choose_number(effect: e.ChooseNumber, scope: Scope) -> Effect:
    scope.number = s.ChosenNumber()
    return bind_parts(effect, scope)


@instruction.register
def _note(effect: e.Note, scope: Scope) -> Effect:
    if effect.name == "number":  # "count the number of ..."
        scope.number = s.Result(effect.name)
    return bind_parts(effect, scope)


@instruction.register
def _choose_in_secret(effect: e.ChooseInSecret, scope: Scope) -> Effect:
    if isinstance(effect.choice, (e.Select, e.Seq)):
        return _select_in_secret(effect, scope)
    choice = bind_parts(effect.choice, scope)
    if isinstance(choice, e.ChooseType):
        choice = replace(choice, joins=True)
    scope.names.used.append(s.CHOOSERS.name)
    return e.ChooseInSecret(refer(effect.players, scope).ref, choice)


def _select_in_secret(effect: e.ChooseInSecret, scope: Scope) -> Effect:
    """ "They" are whoever is choosing, and "that player" is the one who has been named."""
    players = refer(effect.players, scope, passing=True).ref
    choice = bind(tree.rewrite(effect.choice, _they_as_chooser), scope)
    scope.mentions.seen = [
        replace(mention, plural=True) if mention.chosen and not mention.is_player() else mention
        for mention in scope.mentions.seen
    ]
    return e.ChooseInSecret(players, choice)


def _they_as_chooser(node: Any) -> Any:
    is_they = isinstance(node, d.Pronoun) and node.word == "player" and not node.title
    return s.ACTOR if is_they else node


@bind.register
def _extreme_number(number: d.ExtremeNumber, scope: Scope) -> Amount:
    if s.CHOOSERS.name not in scope.names.used:
        raise UnreadableError("no numbers have been chosen in secret")
    scope.number = s.Across(number.how, s.CHOOSERS, s.ChosenNumber(s.CANDIDATE))
    return scope.number


@bind.register
def _that_number(number: d.ThatNumber, scope: Scope) -> Amount:
    if scope.number is None:
        raise UnreadableError('"that number" has nothing to refer to')
    return scope.number


@instruction.register
def _vote(effect: e.Vote, scope: Scope) -> Effect:
    scope.vote = bind_parts(effect, scope)
    return scope.vote


@bind.register
def _other_votes(votes: d.OtherVotes, scope: Scope) -> Amount:
    words = () if scope.vote is None else scope.vote.words
    if votes.word not in words or len(words) != 2:
        raise UnreadableError(f'nobody can have voted for "{votes.word}"')
    return s.Count(s.voters_for(words[1 - words.index(votes.word)]))


@instruction.register
def _guess(guess: d.Guess, scope: Scope) -> Effect:
    """Of a card that isn't there, neither guess is right."""
    so: Condition = bind(guess.condition, scope)
    not_so = s.Matches(so.ref, s.Not(so.filter)) if isinstance(so, s.Matches) else s.Unless(so)
    return e.Either(
        (f"guess that it is so: {guess.text}", "guess that it is not"),
        tuple(
            e.Note(s.RIGHT_GUESSES.name, s.Depending(condition, s.ONE, s.ZERO))
            for condition in (so, not_so)
        ),
    )


@instruction.register
def _bid(effect: e.Bid, scope: Scope) -> Effect:
    return replace(effect, bidders=refer(effect.bidders, scope).ref)
