"""Binding piles (700.3): the making of them, the choice of one, and what is said of each."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Effect, Node
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.dispatch import bind, instruction
from manypaths.oracle.binding.mentions import Mention
from manypaths.oracle.binding.references import refer
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.parsing.parser import UnreadableError


@instruction.register
def _separate(effect: e.Separate, scope: Scope) -> Effect:
    whole = refer(effect.what, scope)
    scope.piles = tuple(
        Mention(pile, whole.zone, whole.types, True, called=whole.called)
        for pile in s.PILES[: effect.piles]
    )
    return replace(effect, what=whole.ref)


@instruction.register
def _exile_as_pile(effect: d.AsPile, scope: Scope) -> Effect:
    if len(scope.piles) == len(s.PILES):
        raise UnreadableError("there are too many piles")
    pile, count = s.PILES[len(scope.piles)], len(scope.mentions.seen)
    exiling = bind(effect.exiling, scope)
    assert isinstance(exiling, e.Move)
    what = exiling.what
    named = replace(what, name=pile.name) if isinstance(what, s.Choice) else s.Bind(pile.name, what)
    earlier = [mention for mention in scope.mentions.seen[:count] if mention.ref != what]
    scope.mentions.seen = earlier
    made = scope.mentions.add(Mention(pile, terms.EXILE, plural=True, verb="exiled"))
    scope.piles = (*scope.piles, made)
    return replace(exiling, what=named)


@instruction.register
def _shuffle_pile(effect: e.ShufflePile, scope: Scope) -> Effect:
    if [(pile.ref, pile.zone) for pile in scope.piles] != [(effect.pile, terms.EXILE)]:
        raise UnreadableError("which pile is shuffled is in doubt")
    return effect


@instruction.register
def _choose_pile(choice: d.ChoosePile, scope: Scope) -> Effect:
    """It stands until `settled` has what follows it."""
    if len(scope.piles) < 2:
        raise UnreadableError("there are no piles to choose between")
    if choice.chooser is not None:
        choice = replace(choice, chooser=refer(choice.chooser, scope).ref)
    return choice


def settled(steps: list[Effect], scope: Scope) -> list[Effect]:
    """A choice of a pile is one between ways to follow the instructions about the piles."""
    choices = [place for place, step in enumerate(steps) if _choice_in(step)]
    uses = [place for place, step in enumerate(steps) if _speaks_of_a_pile(step)]
    if len(choices) != 1 or not uses or uses[0] < choices[0]:
        return steps
    first, last = choices[0], uses[-1]
    choice, body = _choice_in(steps[first]), e.then(*steps[first + 1 : last + 1])
    assert choice is not None
    piles = [pile.ref for pile in scope.piles]
    if len(piles) > 2 and d.OTHER_PILE in tree.walk(body):
        raise UnreadableError('which pile is "the other" is in doubt')
    options = tuple(
        tree.substitute(tree.substitute(body, d.CHOSEN_PILE, pile), d.OTHER_PILE, piles[place - 1])
        for place, pile in enumerate(piles)
    )
    labels = tuple(pile.name for pile in s.PILES[: len(piles)])
    either = e.Either(labels, options, choice.chooser or s.ACTOR, True, choice.at_random)
    return [*steps[:first], either, *steps[last + 1 :]]


def _choice_in(step: Effect) -> d.ChoosePile | None:
    if isinstance(step, e.Do) and isinstance(step.action, d.ChoosePile):
        return replace(step.action, chooser=step.players)
    return step if isinstance(step, d.ChoosePile) else None


def _speaks_of_a_pile(step: Node) -> bool:
    return tree.contains(step, d.Pile)
