"""Sentences with "instead", which change an earlier instruction (614.15).

Most change one part of it: how many cards, or where they go. One that takes the place of the whole
is an `Instead`.
"""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Amount, Condition, Effect, Filter
from manypaths.oracle import drafts as d
from manypaths.oracle.filters import conjuncts, implied_types
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.sentences.amending import FollowUp, anywhere, is_choice_of
from manypaths.oracle.parsing.phrases import Phrase

Bounds = tuple[Amount, Amount]

_THAT_CARD = d.Pronoun("that", zone="card")

follow_up = Phrase("instead-follow-up")


def _the_choice(effect: Effect, cards: d.Noun, number: Amount) -> s.Choice | None:
    """The one choice of so many such cards."""
    choices = [
        node
        for node in tree.walk(effect, Ability)
        if isinstance(node, s.Choice) and node.high == number and is_choice_of(node, cards.filter)
    ]
    return choices[0] if len(choices) == 1 else None


@follow_up.rule(
    "if <condition> , search your library for <how-many> <noun> instead of <number>",
    "if you control a Wall, search your library for two land cards instead of one",
)
def _more_sought(condition: Condition, bounds: Bounds, cards: d.Noun, usual: Amount) -> FollowUp:
    """What was said of "it" holds for them all."""

    def amend(effect: Effect) -> Effect | None:
        choice = _the_choice(effect, cards, usual)
        if choice is None or not tree.contains(effect, e.Search):
            return None
        low = choice.low if choice.low == bounds[0] else s.Depending(condition, bounds[0], usual)
        more = replace(choice, low=low, high=s.Depending(condition, bounds[1], usual))
        widened: Effect = tree.substitute(tree.substitute(effect, d.IT, d.THEM), choice, more)
        return widened

    return FollowUp(amend, far=True)


@follow_up.rule(
    "if <condition> , ( you may put / put up to ) <number> <noun> <destination> instead of one",
    "if you control a Wall, you may put two land cards into your hand instead of one",
)
def _more_taken(condition: Condition, most: Amount, cards: d.Noun, to: e.Move) -> FollowUp:
    """It was an option to take one, so fewer may still be taken."""

    def amend(effect: Effect) -> Effect | None:
        choice = _the_choice(effect, cards, s.ONE)
        options = [node.action for node in tree.walk(effect) if isinstance(node, e.May)]
        if choice is None or replace(to, what=choice) not in options:
            return None
        more = replace(choice, high=s.Depending(condition, most, s.ONE))
        widened: Effect = tree.substitute(effect, choice, more)
        return widened

    return FollowUp(amend, far=True)


@follow_up.rule(
    "if <condition> , you may cast up to <number> <basic-noun> from among the revealed cards"
    " instead of one",
    "if you control a Wall, you may cast up to two spells from among the revealed cards instead of"
    " one",
)
def _more_cast(condition: Condition, most: Amount, spells: d.Noun) -> FollowUp:
    def amend(effect: Effect) -> Effect | None:
        casts = [node for node in tree.walk(effect, Ability) if isinstance(node, e.Cast)]
        choice = casts[0].what if len(casts) == 1 else None
        if not isinstance(choice, s.Choice) or choice.high != s.ONE:
            return None
        more = replace(choice, high=s.Depending(condition, most, s.ONE))
        widened: Effect = tree.substitute(effect, choice, more)
        is_alike = set(conjuncts(spells.filter)) - {s.Is("spell")} <= set(tree.walk(casts[0]))
        return widened if is_alike else None

    return FollowUp(amend, far=True)


@follow_up.rule("if <condition> , exile the top <quantity> cards instead")
def _more_exiled(condition: Condition, number: Amount) -> FollowUp:
    def amend(usual: Effect) -> Effect | None:
        is_exiling = isinstance(usual, e.Move) and usual.zone == terms.EXILE
        if not is_exiling or not isinstance(usual, e.Move) or not isinstance(usual.what, s.Top):
            return None
        count = s.Depending(condition, number, usual.what.count)
        return replace(usual, what=replace(usual.what, count=count))

    return FollowUp(amend)


def _found_put_elsewhere(condition: Condition, to: e.Move, optional: bool = False) -> FollowUp:
    """The cards that were found go there, and not into a hand."""

    def amend(effect: Effect) -> Effect | None:
        moves = [node for node in tree.walk(effect, Ability) if isinstance(node, e.Move)]
        if [move.zone for move in moves] != [terms.HAND] or not tree.contains(effect, e.Search):
            return None
        cards = _THAT_CARD if moves[0].what == d.IT else moves[0].what  # "it" may become the spell
        usual = replace(moves[0], what=cards)
        new: Effect = replace(to, what=cards)
        if optional:
            new = e.May(s.YOU, new, otherwise=usual, text="put it onto the battlefield")
        either: Effect = tree.substitute(effect, moves[0], e.If(condition, new, usual))
        return either

    return FollowUp(amend, far=True)


_PUT = "put ( that card / those cards ) onto <battlefield> instead"
_NOT_IN_HAND = "of putting it|them into your hand"
follow_up.add(f"if <condition> , {_PUT} {_NOT_IN_HAND}", _found_put_elsewhere)
follow_up.add(
    f"you may {_PUT} {_NOT_IN_HAND} if <condition>",
    lambda to, condition: _found_put_elsewhere(condition, to, optional=True),
)


@follow_up.rule(
    "if <condition> , you may put one of those cards with <possession> onto <battlefield> instead"
    f" {_NOT_IN_HAND}"
)
def _one_elsewhere(condition: Condition, test: Filter, to: e.Move) -> FollowUp:
    def amend(usual: Effect) -> Effect | None:
        if not isinstance(usual, e.Move) or usual.zone != terms.HAND:
            return None
        one = replace(to, what=s.Choice(s.Only(d.SAME, test), s.ZERO))
        rest = replace(usual, what=d.SAME)
        return d.About(usual.what, e.If(condition, e.Together((one, rest)), rest))

    return FollowUp(amend)


def _found_not_left_on_top(condition: Condition, to: e.Move, usual: Effect) -> Effect | None:
    """The card that was found goes there before the shuffle, and not on top after it."""
    search = usual.action if isinstance(usual, e.May) else usual
    if not isinstance(search, e.Seq) or search.steps[-2:-1] != (e.Shuffle(),):
        return None
    if getattr(search.steps[-1], "place", "") != "top":
        return None
    either = e.If(condition, e.then(to, e.Shuffle()), e.Seq(search.steps[-2:]))
    changed: Effect = tree.substitute(usual, search, e.then(*search.steps[:-2], either))
    return changed


def _lone_choice(effect: Effect, kind: d.Noun) -> s.Choice | None:
    """The only choice there is, if it is of one such object."""
    choices = [node for node in tree.walk(effect, Ability) if isinstance(node, s.Choice)]
    if len(choices) != 1 or choices[0].high != s.ONE:
        return None
    test = getattr(choices[0].among, "filter", s.ANYTHING)
    return choices[0] if implied_types(test) == implied_types(kind.filter) != 0 else None


@follow_up.rule(
    "if <condition> , you may instead reveal <number> <basic-noun> from among them and put them"
    " into your hand",
    "if you control a Wall, you may instead reveal two land cards from among them and put them"
    " into your hand",
)
def _more_revealed(condition: Condition, most: Amount, cards: d.Noun) -> FollowUp:
    def amend(usual: Effect) -> Effect | None:
        choice = _the_choice(usual, cards, s.ONE)
        if choice is None or not isinstance(usual, e.May) or not tree.contains(usual, e.Show):
            return None
        more = replace(choice, high=s.Depending(condition, most, s.ONE))
        widened: Effect = tree.substitute(tree.substitute(usual, d.IT, d.THEM), choice, more)
        return widened

    return FollowUp(amend)


@follow_up.rule(
    "if <condition> , that player sacrifices <number> of those <basic-noun> of their choice"
    " instead",
    "if you control a Wall, that player sacrifices two of those creatures of their choice instead",
    SET_PHRASE,
)
def _more_sacrificed(condition: Condition, number: Amount, kind: d.Noun) -> FollowUp:
    def amend(usual: Effect) -> Effect | None:
        choice = _lone_choice(usual, kind)
        if choice is None or not isinstance(usual, e.Do) or usual.action != e.Sacrifice(choice):
            return None
        either = s.Depending(condition, number, s.ONE)
        return replace(usual, action=e.Sacrifice(replace(choice, low=either, high=either)))

    return FollowUp(amend)


@follow_up.rule("if <condition> , instead create that token and a|an <token>")
def _one_more_token(condition: Condition, other: e.Token) -> FollowUp:
    def amend(usual: Effect) -> Effect | None:
        if not isinstance(usual, e.Create) or usual != e.Create(s.ONE, usual.token):
            return None
        return e.If(condition, replace(usual, others=(other,)), usual)

    return FollowUp(amend)


@follow_up.rule("if <condition> , you choose the permanents for each player instead")
def _chosen_by_you(condition: Condition) -> FollowUp:
    def amend(usual: Effect) -> Effect | None:
        yours = anywhere(e.SelectEach, chooser=s.YOU).amend(usual)
        return yours and e.If(condition, yours, usual)

    return FollowUp(amend)


def _instead(condition: Condition, replacement: Effect) -> FollowUp:
    def amend(usual: Effect) -> Effect:
        """What was done "this way" as an option changes only what follows from taking it."""
        if (
            isinstance(usual, e.May)
            and usual.then != e.NOTHING
            and tree.contains(condition, d.ThisWay)
        ):
            return replace(usual, then=d.Instead(usual.then, condition, replacement))
        if isinstance(replacement, e.Move) and getattr(replacement.what, "zone", "") == "card":
            if (rerouted := _found_put_elsewhere(condition, replacement).amend(usual)) is not None:
                return rerouted
            if (rerouted := _found_not_left_on_top(condition, replacement, usual)) is not None:
                return rerouted
        return d.Instead(usual, condition, replacement)

    return FollowUp(amend)


follow_up.add("if <condition> , ( <statement> instead / instead [only] <statement> )", _instead)
follow_up.add(
    "if <condition> , <this> deals damage equal to <amount> instead",
    lambda test, this, amount: _instead(
        test, d.About(this, e.Damage(d.SAME, (e.Hit(amount, d.ELIDED),)))
    ),
)
follow_up.add("<statement> instead if <condition>", lambda effect, test: _instead(test, effect))


@follow_up.rule("if <condition> , copy that spell twice instead", prefer=SET_PHRASE)
def _copied_twice(condition: Condition) -> FollowUp:
    """The spell may be one that a delayed ability is still waiting for."""
    twice = e.CopySpell(d.Pronoun("that", s.Is("spell"), terms.STACK), s.Const(2))
    later = anywhere(e.CopySpell, times=s.Depending(condition, twice.times, s.ONE))

    def amend(usual: Effect) -> Effect | None:
        is_waiting = isinstance(usual, e.Establish) and tree.contains(condition, s.TimesPaid)
        return (later if is_waiting else _instead(condition, twice)).amend(usual)

    return FollowUp(amend)
