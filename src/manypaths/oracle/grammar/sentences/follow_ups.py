"""Sentences that complete the one before them: "Destroy the rest", "It can't be regenerated"."""

from dataclasses import replace
from functools import partial
from typing import Any

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Amount, Condition, Effect
from manypaths.model.mana import ManaCost
from manypaths.model.qualities import Quantity
from manypaths.oracle import drafts as d
from manypaths.oracle.filters import conjuncts
from manypaths.oracle.grammar.nouns.kinds import YOURS
from manypaths.oracle.grammar.sentences.amending import (
    FollowUp,
    amend_last,
    in_each_option,
    is_choice_of,
    on_last,
    with_fields,
    without_regeneration,
)
from manypaths.oracle.grammar.sentences.reflexive import reflexive
from manypaths.oracle.grammar.statics.characteristics import keeping_types
from manypaths.oracle.grammar.verbs.text_changing import barring
from manypaths.oracle.parsing.phrases import Phrase

follow_up = Phrase("follow-up", "if you do, draw a card")
follow_up.include(
    "aura-follow-up",
    "control-follow-up",
    "clash-follow-up",
    "coin-follow-up",
    "copying-follow-up",
    "countering-follow-up",
    "dice-follow-up",
    "entering-follow-up",
    "permission-follow-up",
    "prevention-follow-up",
    "instead-follow-up",
    "granting-follow-up",
    "if-you-do-follow-up",
    "reflexive-follow-up",
    "repeating-follow-up",
)


@follow_up.rule("x can't be greater than <amount>")
def _capped(most: Amount) -> FollowUp:
    """After "you may pay {X}" (107.3f)."""

    def amend(offer: Effect) -> Effect | None:
        if (
            isinstance(offer, e.May)
            and isinstance(offer.action, e.Pay)
            and offer.action.cost.variable
        ):
            return replace(offer, action=e.Vary(offer.action, most=most))
        return None

    return FollowUp(amend)


@follow_up.rule("if <condition> , you may search your library for an additional <noun>")
def _one_more(condition: Condition, card: d.Noun) -> FollowUp:
    """It is all one search (701.23h)."""

    def amend(search: Effect) -> Effect | None:
        if not isinstance(search, e.Search) or len(search.wanted) > 1:
            return None
        (choice,) = search.wanted
        if not isinstance(choice, s.Choice) or not is_choice_of(choice, card.filter):
            return None
        most = s.Depending(condition, s.Sum(choice.high, s.ONE), choice.high)
        return replace(search, wanted=(replace(choice, high=most),))

    return FollowUp(amend)


@follow_up.rule("if one or more <counter> are moved this way , <statement>")
def _if_any_moved(kind: str, effect: Effect) -> FollowUp:
    moved = s.Result("moved")
    sequel = e.If(s.some(moved), tree.substitute(effect, d.Tallied(), moved))
    return FollowUp(
        lambda usual: (
            e.then(e.Tally(usual, moved.name), sequel)
            if isinstance(usual, e.MoveCounter) and usual.kind == kind
            else None
        ),
        True,
    )


@follow_up.rule("then for each <countable> , you create another one of those tokens")
def _more_of_those(number: Amount) -> FollowUp:
    def amend(creation: Effect) -> Effect | None:
        if isinstance(creation, d.Where):
            both = amend(creation.effect)
            return both and replace(creation, effect=both)
        is_described = isinstance(creation, e.Create) and creation.token is not None
        return e.then(creation, with_fields(creation, amount=number)) if is_described else None

    return FollowUp(amend)


def _token_has(abilities: tuple[Ability, ...]) -> FollowUp:
    def amend(last: Effect) -> Effect | None:
        if not isinstance(last, e.Create) or last.token is None or last.others:
            return None
        return replace(last, token=replace(last.token, abilities=last.token.abilities + abilities))

    return FollowUp(lambda earlier: amend_last(earlier, amend))


follow_up.add("those creatures have <quotation> [.]", _token_has)


follow_up.add("( it has / they [each] have / the|those tokens have ) <grants>", _token_has)


@follow_up.rule("if you lost life this way , draw that many cards")
def _draw_for_life_lost() -> FollowUp:
    """What an exchange of life totals costs is what has been lost since just before it."""
    lost, before = s.EventTotal(s.Pattern(terms.LOSE_LIFE, player=s.Among(s.YOU))), s.Result("lost")

    def amend(usual: Effect) -> Effect | None:
        draw = e.Draw(s.Difference(lost, before))
        exchanges = tree.contains(usual, e.ExchangeLife)
        return e.then(e.Note(before.name, lost), usual, draw) if exchanges else None

    return FollowUp(amend)


def _only_once(effect: Effect) -> Effect | None:
    if isinstance(effect, d.Where):
        inner = _only_once(effect.effect)
        return None if inner is None else replace(effect, effect=inner)
    return replace(effect, action=e.Once(effect.action)) if isinstance(effect, e.May) else None


follow_up.add(
    "do this only once each turn",
    FollowUp(_only_once),
)


follow_up.add(
    "the new creature type can't be <subtype>", lambda word: FollowUp(partial(barring, word[0]))
)


def _tapped_on_return(effect: Effect) -> Effect | None:
    held = [node for node in tree.walk(effect) if isinstance(node, e.PhaseOut) and node.until]
    return tree.substitute(effect, held[0], replace(held[0], tapped=True)) if held else None


follow_up.add("tap that creature as it phases in this way", FollowUp(_tapped_on_return))


def _tie_broken(how: s.Aggregate, stat: Quantity) -> FollowUp:
    """The choice is the controller's anyway (608.2d), if that is the superlative that was used."""

    def amend(effect: Effect) -> Effect | None:
        extremes = [
            (node.how, node.amount) for node in tree.walk(effect) if isinstance(node, s.Across)
        ]
        return effect if extremes == [(how, s.Stat(stat, s.CANDIDATE))] else None

    return FollowUp(amend)


follow_up.add(
    "if two or more creatures|cards are tied for <extreme> <stat> , you choose one of them",
    _tie_broken,
)


@follow_up.rule("put <some-counters> on each <type-word> that became a creature this way")
def _on_those_animated(counters: tuple[str, Amount], _: d.Noun) -> FollowUp:
    def amend(last: Effect) -> Effect | None:
        if not isinstance(last, d.About) or not tree.contains(last.body, c.Retype):
            return None
        return replace(last, body=e.then(last.body, e.PutCounters(*counters, d.SAME)))

    return FollowUp(amend)


follow_up.add(
    "( it / they / that|the creature / those creatures ) can't be regenerated",
    FollowUp(lambda effect: amend_last(effect, without_regeneration)),
)


def _no_regeneration_for(noun: d.Noun) -> FollowUp:
    def amend(last: Effect) -> Effect | None:
        if isinstance(last, e.Either):
            return in_each_option(last, amend)
        if isinstance(last, e.Seq) and [type(step) for step in last.steps] == [e.Destroy, e.Create]:
            first = amend(last.steps[0])
            return first and e.then(first, last.steps[1])
        what = last.what if isinstance(last, e.Destroy) else None
        if isinstance(what, (s.Target, s.All)) and noun.filter in conjuncts(what.filter):
            return without_regeneration(last)
        if isinstance(what, s.All):
            return with_fields(last, no_regeneration_for=noun.filter)
        is_called_so = isinstance(what, d.Pronoun) and what.noun == noun.filter
        return without_regeneration(last) if is_called_so else None

    return FollowUp(lambda effect: amend_last(effect, amend))


follow_up.add("[a|an] <head> destroyed this way can't be regenerated", _no_regeneration_for)


def _excess_to_controller(keyword: str | None) -> FollowUp:
    """120.4a. The creature that may need a keyword is the one that deals the damage."""
    fields = {
        "excess_to": s.ControllerOf(s.CANDIDATE),
        "excess_if": None if keyword is None else s.Matches(d.SAME, s.HasKeyword(keyword)),
    }

    def amend(last: Effect) -> Effect | None:
        if not isinstance(last, d.About) or not isinstance(last.body, e.Damage):
            return None
        if keyword is not None and YOURS not in conjuncts(getattr(last.subject, "filter", None)):
            return None
        if len(last.body.hits) > 1:
            return None
        return replace(last, body=with_fields(last.body, **fields))

    return FollowUp(lambda effect: amend_last(effect, amend))


follow_up.add(
    "[if the creature you control has <keyword-name> ,]"
    " excess damage is dealt to that creature 's controller instead",
    _excess_to_controller,
)
follow_up.add("the new target must be a player", on_last(e.ChangeTarget, to=s.EVERYONE))
follow_up.add(
    "the new target must be a|an <head>", lambda noun: on_last(e.ChangeTarget, to=noun.ref())
)
follow_up.add("the copy targets <object>", lambda ref: on_last(e.CopySpell, onto=ref))


def _restrict(spending: e.Spending) -> FollowUp:
    def amend(effect: Effect) -> Effect | None:
        earlier = [node for node in tree.walk(effect, Ability) if isinstance(node, e.Spending)]
        if earlier and not spending.lasts:
            return None
        both = replace(earlier[0], lasts=spending.lasts) if earlier else spending
        changed: Effect = tree.rewrite(
            effect,
            lambda node: replace(node, spending=both) if isinstance(node, e.AddMana) else node,
        )
        return None if changed is effect else changed

    return FollowUp(amend)


@follow_up.rule("this cost is reduced by <mana-cost> for each <countable>")
def _reduced(less: ManaCost, number: Amount) -> FollowUp:
    def amend(effect: Effect) -> Effect | None:
        if not isinstance(effect, d.OrElse) or not isinstance(effect.payment, e.Pay):
            return None
        cost = replace(effect.payment.cost, generic=s.Product(s.Const(-less.generic), number))
        return replace(effect, payment=e.Pay(cost)) if less.generic == less.value() else None

    return FollowUp(amend)


follow_up.add("<spending>", _restrict)


def _still(effect: Effect) -> Effect | None:
    changed: Effect = tree.rewrite(effect, keeping_types, Ability)
    return None if changed is effect else changed


follow_up.add(
    "( it's still a|an [cave] land|enchantment|artifact / they're still lands"
    " / he|she 's still a planeswalker )",
    FollowUp(_still),
)


@follow_up.rule("its power is equal to <amount> and its toughness is equal to <amount>")
def _token_size(power: Amount, toughness: Amount) -> FollowUp:
    def amend(last: Effect) -> Effect | None:
        if not isinstance(last, e.Create) or last.token is None or last.token.power is not None:
            return None
        return replace(last, token=replace(last.token, power=power, toughness=toughness))

    return FollowUp(lambda effect: amend_last(effect, amend))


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


def _round_each_time(way: str) -> FollowUp:
    """107.1a."""

    def rounded(node: Any) -> Any:
        return node.rounded(way) if isinstance(node, d.Unrounded) else node

    return FollowUp(
        lambda effect: tree.rewrite(effect, rounded) if tree.contains(effect, d.Unrounded) else None
    )


follow_up.add("round up each time", _round_each_time("up"))
follow_up.add("round down each time", _round_each_time("down"))


def _then_an_extra_turn(effect: Effect) -> Effect | None:
    if c.Duration(c.NEXT_TURN, player=d.THAT_PLAYER) not in tree.walk(effect, Ability):
        return None
    return e.then(effect, e.Do(d.THAT_PLAYER, e.ExtraTurn(after_next=True)))


follow_up.add("after that turn , that player takes an extra turn", FollowUp(_then_an_extra_turn))


@follow_up.rule("the creature you control <timed> before it fights if <condition>")
def _before_the_fight(timed: tuple[Any, c.Duration], condition: Condition) -> FollowUp:
    def amend(usual: Effect) -> Effect | None:
        if not isinstance(usual, d.About) or not isinstance(usual.body, e.Fight):
            return None
        boost = e.If(condition, e.Apply(d.SAME, *timed))
        is_yours = YOURS in tree.walk(usual.subject)
        return replace(usual, body=e.then(boost, usual.body)) if is_yours else None

    return FollowUp(amend)


def _on_excess_in_fight(effect: Effect) -> FollowUp:
    """The engine keeps the excess that the second of two fighters is dealt."""
    excess = s.Result("excess")
    sequel = e.If(s.some(excess), tree.substitute(effect, d.Tallied(), excess))

    def amend(usual: Effect) -> Effect | None:
        rivals = [node.second for node in tree.walk(usual) if isinstance(node, e.Fight)]
        is_theirs = len(rivals) == 1 and s.ControlledBy(s.OPPONENTS) in tree.walk(rivals[0])
        return e.then(usual, sequel) if is_theirs else None

    return FollowUp(amend)


follow_up.add(
    "if the creature the opponent controls is dealt excess damage this way , <statement>",
    _on_excess_in_fight,
)
follow_up.add(
    "when excess damage is dealt to the creature an opponent controls this way , <statement>",
    lambda effect: _on_excess_in_fight(reflexive(None, effect)),
)
