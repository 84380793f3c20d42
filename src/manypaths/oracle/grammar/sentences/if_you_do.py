"""What depends on the sentence before: "If you do, ...", "If you can't", "Otherwise" (118.12)."""

from dataclasses import replace
from functools import partial
from typing import TypeGuard

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Condition, Effect
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.sentences.amending import FollowUp, with_fields
from manypaths.oracle.parsing.phrases import Phrase

follow_up = Phrase("if-you-do-follow-up")
_ATTEMPTS = (
    e.MoveCounter,
    e.Sacrifice,
    e.Discard,
    e.Move,
    e.Tap,
    e.RemoveCounters,
    e.Mill,
    e.PutCounters,
    e.Create,
    e.ExchangeControl,
    e.Attach,
    e.Transform,
    e.TurnFaceUp,
    e.Show,
)


def _is_attempt_by_another(action: Effect) -> bool:
    takes_control = isinstance(action, e.Apply) and isinstance(action.changes[0], c.GiveControl)
    return takes_control or isinstance(action, _ATTEMPTS)


def _is_amassing(effect: Effect) -> bool:
    """That is done even if no Army comes of it (701.47b)."""
    return isinstance(effect, e.Seq) and getattr(effect.steps[-1], "makes", "") == "army"


def _with_its_result(option: e.May, result: Effect) -> Effect:
    """After "pay life equal to its power", "that many" is the number that it was then."""
    parts = option.action.cost.actions if isinstance(option.action, e.Pay) else ()
    life = parts[0].amount if len(parts) == 1 and isinstance(parts[0], e.PayLife) else None
    if not isinstance(life, s.Stat) or d.Tallied() not in tree.walk(result):
        return replace(option, then=result)
    paid = s.Result("life paid")
    payment, sequel = (
        tree.substitute(option, life, paid),
        tree.substitute(result, d.Tallied(), paid),
    )
    return e.then(e.Note(paid.name, life), replace(payment, then=sequel))


def _if_not_moved(usual: e.If | d.Provided, option: e.May, result: Effect) -> Effect | None:
    """A card is left where it is if its mover declines, or if it fails the test."""
    measured = [node.of for node in tree.walk(usual.condition) if isinstance(node, s.Stat)]
    is_answered = (usual.otherwise, option.then, option.otherwise) != (e.NOTHING,) * 3
    if (
        is_answered
        or tree.contains(result, s.Target)
        or not {d.IT, d.Pronoun("its")} & {getattr(usual.condition, "ref", None), *measured}
    ):
        return None
    return e.If(usual.condition, replace(option, otherwise=result), result)


def _with_a_further_penalty(threat: d.OrElse, result: Effect) -> Effect | None:
    """After "unless that player pays", what else they do if they don't."""
    if not isinstance(result, e.Do) or result.players != d.THAT_PLAYER:
        return None
    action = tree.substitute(result.action, d.THAT_PLAYER, s.ACTOR)
    if tree.contains((action, threat.player), s.Target) or tree.contains(action, d.Draft):
        return None
    return replace(threat, effect=e.then(threat.effect, e.Do(threat.player, d.Ready(action))))


def _is_asked_of_each(effect: Effect) -> TypeGuard[d.Each]:
    """ "For each attacking creature, its controller may pay {1}"."""
    offer = effect.effect if isinstance(effect, d.Each) else None
    return isinstance(offer, e.May) and isinstance(offer.action, e.Pay)


def _if_it_arrived(action: Effect, result: Effect) -> Effect:
    """A card that was to return, and didn't, is no creature to discard by the size of."""
    if not isinstance(action, e.Move) or action.zone != terms.BATTLEFIELD:
        return result
    if not isinstance(result, e.Discard) or not tree.contains(result, s.Stat):
        return result
    return e.If(s.Matches(action.what, s.InZone(terms.BATTLEFIELD)), result)


def if_done(branch: str, result: Effect) -> FollowUp:
    """ "If you do" and "if you don't" (118.12)."""

    def amend(effect: Effect) -> Effect | None:
        if isinstance(effect, d.OrElse) and branch == "then" and effect.then == e.NOTHING:
            has_two_options = isinstance(effect.effect, e.May)
            return None if has_two_options else replace(effect, then=result)
        if isinstance(effect, d.OrElse) and branch == "otherwise":
            return _with_a_further_penalty(effect, result)
        is_earthbending = e.Announce("earthbends") in tree.walk(effect, Ability)
        if isinstance(effect, d.About) and is_earthbending and isinstance(result, e.Reflex):
            return replace(effect, body=e.then(effect.body, e.If(s.some(s.Count(d.SAME)), result)))
        if isinstance(effect, (d.Provided, e.If)) and isinstance(effect.otherwise, e.May):
            inner = amend(effect.otherwise)
            return None if inner is None else replace(effect, otherwise=inner)
        if branch == "otherwise" and isinstance(effect, (e.If, d.Provided)):
            option = effect.then if isinstance(effect, e.If) else effect.effect
            if isinstance(option, e.May) and isinstance(option.action, (e.Move, e.Cast)):
                return _if_not_moved(effect, option, result)
        if isinstance(effect, d.Provided) and isinstance(effect.effect, e.Sacrifice):
            is_plain = branch == "then" and effect.otherwise == e.NOTHING
            inner = amend(effect.effect) if is_plain else None
            return None if inner is None else replace(effect, effect=inner)
        if isinstance(effect, d.Provided) and isinstance(effect.effect, e.May):
            is_plain = effect.otherwise == e.NOTHING and isinstance(
                effect.effect.action, (e.Pay, e.Show)
            )
            return amend(e.If(effect.condition, effect.effect)) if is_plain else None
        if isinstance(effect, d.Where) or _is_asked_of_each(effect):
            inner = amend(effect.effect)
            return None if inner is None else replace(effect, effect=inner)
        if isinstance(effect, (e.AddMana, e.RollDie, e.Scry, e.ChoosePlayer)) and isinstance(
            result, e.Reflex
        ):
            return e.then(effect, result)
        if isinstance(effect, e.Draw) and isinstance(result, e.Reflex):
            return e.then(effect, e.If(s.Compare(d.Tallied("drawn"), ">=", effect.amount), result))
        if _is_amassing(effect) and isinstance(result, e.Reflex):
            return e.then(effect, result)
        ends_attached = isinstance(effect, e.Seq) and isinstance(effect.steps[-1], e.Attach)
        if isinstance(effect, _ATTEMPTS) or ends_attached:
            effect = e.May(s.YOU, effect, optional=False)
        if isinstance(effect, e.Do) and _is_attempt_by_another(effect.action):
            effect = e.May(effect.players, effect.action, optional=False)
        if isinstance(effect, e.May) and branch == "then" and effect.then == e.NOTHING:
            return _with_its_result(effect, _if_it_arrived(effect.action, result))
        if isinstance(effect, e.May) and getattr(effect, branch) == e.NOTHING:
            return with_fields(effect, **{branch: result})
        if isinstance(effect, (e.FlipCoin, e.May)) and branch == "then":  # it is nested in the last
            side = "then" if isinstance(effect, e.May) else "win"
            inner = (
                amend(getattr(effect, side)) if isinstance(getattr(effect, side), e.May) else None
            )
            return None if inner is None else with_fields(effect, **{side: inner})
        if (
            isinstance(effect, e.Seq)
            and effect.steps
            and isinstance(effect.steps[-1], (e.May, e.Move, d.OrElse))
        ):
            last = amend(effect.steps[-1])
            return None if last is None else e.Seq((*effect.steps[:-1], last))
        if isinstance(effect, e.If) and effect.otherwise == e.NOTHING and branch == "then":
            inner = amend(effect.then)
            return None if inner is None else replace(effect, then=inner)
        return None

    return FollowUp(amend, True)


follow_up.add(
    "if ( you do|pay / they do / that player does / the player does ) , <statement>",
    lambda effect: if_done("then", effect),
)
follow_up.add(
    "if ( you don't [cast ( it / that card ) [this way]] / they don't"
    " / that player doesn't / the player doesn't ) , <statement>",
    lambda effect: if_done("otherwise", effect),
)
follow_up.add(
    "if ( you / they / that player / the player ) can't , <statement>",
    lambda effect: if_done("otherwise", effect),
)


follow_up.add(
    "if the first player does , that player <deeds>",
    lambda action: if_done("then", e.Do(s.PLAYER, action)),
)


@follow_up.rule("if a player does , <statement>")
def _for_each_taker(result: Effect) -> FollowUp:
    """After "each player may ..."."""
    outcome = if_done("then", result)
    return FollowUp(
        lambda offer: (
            outcome.amend(offer)
            if isinstance(offer, e.May) and offer.player == s.EVERYONE
            else None
        ),
        True,
    )


follow_up.add(
    "if those permanents are exchanged this way , destroy all <head> attached to them",
    lambda kind: if_done("then", e.Destroy(s.All(s.both(kind.filter, s.AttachedTo(d.THEM))))),
)
follow_up.add("if you don't or can't make an exchange , <statement>", partial(if_done, "otherwise"))


@follow_up.rule("if you don't reveal it , <statement>")
def _if_not_revealed(result: Effect) -> FollowUp:
    """That is so if it may not be revealed, too."""

    def amend(usual: Effect) -> Effect | None:
        if not isinstance(usual, e.If) or not isinstance(usual.then, e.May):
            return None
        is_open = (usual.otherwise, usual.then.otherwise) == (e.NOTHING, e.NOTHING)
        if (
            not is_open
            or not isinstance(usual.then.action, e.Show)
            or tree.contains(result, s.Target)
        ):
            return None
        return e.If(usual.condition, replace(usual.then, otherwise=result), result)

    return FollowUp(amend, True)


follow_up.add(
    "if you do and <fact> , <statement>", lambda test, effect: if_done("then", e.If(test, effect))
)


@follow_up.rule("if you do or if <fact> , <statement>")
def _done_or(condition: Condition, result: Effect) -> FollowUp:
    def amend(option: Effect) -> Effect | None:
        if not isinstance(option, e.May) or (option.then, option.otherwise) != (e.NOTHING,) * 2:
            return None
        either = replace(option, then=result, otherwise=e.If(condition, result))
        return None if tree.contains(result, s.Target) else either

    return FollowUp(amend, True)


def _as_much(result: Effect, other: Effect) -> Effect:
    """ "Otherwise, you lose that much life": as much as the instruction not followed says."""
    if isinstance(other, (e.GainLife, e.LoseLife)):
        result = tree.substitute(result, d.Tallied(), other.amount)
    return result


def _are_both_searches(*options: Effect) -> bool:
    """Whoever declines one search is not offered the other."""
    return all(isinstance(option, e.May) and tree.contains(option, e.Search) for option in options)


def _is_put_or_cast(first: Effect, second: Effect) -> bool:
    """Whoever declines to put a card onto the battlefield doesn't get to cast it."""
    actions = [option.action for option in (first, second) if isinstance(option, e.May)]
    return [type(action) for action in actions] == [e.Move, e.Cast]


def _is_cast_if_fit(option: Effect) -> bool:
    """ "You may cast it if ...": a card that is not cast, for either reason, is "otherwise"."""
    cast = option.action if isinstance(option, e.May) else None
    return isinstance(cast, e.Cast) and tree.contains(cast.terms, s.Compare)


def _otherwise(result: Effect) -> FollowUp:
    def amend(effect: Effect) -> Effect | None:
        if _is_cast_if_fit(effect) and isinstance(result, e.Move):
            return if_done("otherwise", result).amend(effect)
        if isinstance(effect, (e.If, e.May)) and effect.otherwise == e.NOTHING != effect.then:
            if _are_both_searches(effect.then, result):
                return replace(effect, otherwise=result)
            if _is_put_or_cast(effect.then, result):
                return replace(effect, otherwise=result)
            if isinstance(effect.then, e.May):  # a card not put where it may be is "otherwise" too
                moves = isinstance(effect.then.action, e.Move) and isinstance(
                    result.action if isinstance(result, e.May) else result, e.Move
                )
                if not moves or effect.then.then != e.NOTHING:
                    return None
                effect = replace(effect, then=replace(effect.then, otherwise=result))
            return replace(effect, otherwise=_as_much(result, effect.then))
        if isinstance(effect, e.FlipCoin) and effect.lose == e.NOTHING != effect.win:
            return replace(effect, lose=result)
        if isinstance(effect, d.Provided):
            both = amend(e.If(effect.condition, effect.effect))
            if isinstance(both, e.If):
                return d.Provided(both.then, effect.condition, both.otherwise)
        return None

    return FollowUp(amend, True)


follow_up.add("otherwise , <statement>", _otherwise)


@follow_up.rule("if that cost wasn't paid , <statement>")
def _unpaid(result: Effect) -> FollowUp:
    def amend(effect: Effect) -> Effect | None:
        is_of_a_cost = isinstance(effect, e.If) and isinstance(effect.condition, d.PaidInstead)
        return _otherwise(result).amend(effect) if is_of_a_cost else None

    return FollowUp(amend, True)


@follow_up.rule("if it doesn't , <statement>")
def _if_it_does_not(result: Effect) -> FollowUp:
    """After "... if it has a counter on it"."""
    otherwise = _otherwise(result)
    return FollowUp(
        lambda earlier: (
            otherwise.amend(earlier)
            if isinstance(earlier, (d.Provided, e.If)) and isinstance(earlier.condition, s.Matches)
            else None
        ),
        True,
    )


@follow_up.rule(
    "if ( they / that player ) don't|didn't put ( it / the|that card ) <destination> , <statement>"
)
def _if_not_put(to: e.Move, result: Effect) -> FollowUp:
    def amend(offer: Effect) -> Effect | None:
        is_that_move = isinstance(offer, e.May) and offer.action == replace(to, what=d.IT)
        return if_done("otherwise", result).amend(offer) if is_that_move else None

    return FollowUp(amend, True)
