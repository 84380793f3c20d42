"""Binding "if", "otherwise" and "unless", and settling how far a condition reaches."""

from dataclasses import replace
from typing import Any

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.abilities import Permission
from manypaths.model.base import Ability, Amount, Condition, Effect, Node, Ref
from manypaths.model.candidates import with_candidate
from manypaths.oracle import drafts as d
from manypaths.oracle.binding import targets
from manypaths.oracle.binding.dispatch import bind, instruction
from manypaths.oracle.binding.mentions import Mention
from manypaths.oracle.binding.names import names_made_by
from manypaths.oracle.binding.pronouns import is_that
from manypaths.oracle.binding.references import refer
from manypaths.oracle.binding.scope import Scope
from manypaths.oracle.parsing.parser import UnreadableError

THE_DIFFERENCE = d.Tallied("difference")


@instruction.register
def _if(effect: e.If, scope: Scope) -> Effect:
    condition: Condition = bind(effect.condition, scope)
    if THE_DIFFERENCE in tree.walk(effect.then):
        noted = e.Note("difference", difference(condition))
        then = tree.substitute(effect.then, THE_DIFFERENCE, s.Result("difference"))
        return e.If(condition, e.then(noted, bind(then, scope)))
    outer = scope.needs
    if scope.setting.is_spell():
        scope.needs = cost_asked_about(condition) or outer  # 601.2c
    earlier = scope.mentions.seen.copy()
    then = _about_those_found(bind(effect.then, scope), condition, scope)
    scope.needs = outer
    otherwise = _with_those_tokens(effect.otherwise, effect.then)
    return e.If(condition, then, bind_otherwise(otherwise, earlier, scope))


def _about_those_found(then: Effect, condition: Condition, scope: Scope) -> Effect:
    """In "if a Dragon is dealt damage this way, destroy it", it is that Dragon.

    Replacement effects may have dealt the damage to something else, or surveilled more cards.
    """
    for found in tree.walk(condition):
        if isinstance(found, s.Only) and (expected := _expected_among(found.among, scope)):
            then = tree.substitute(then, expected, tree.substitute(found, s.CANDIDATE, s.YOU))
    return then


def _expected_among(affected: Ref, scope: Scope) -> Ref | None:
    """The one object that an instruction would affect, but for replacement effects."""
    for tally in scope.tallies:
        match tally.instruction:
            case e.Damage(hits=(e.Hit(to=s.Var() as victim),)) if (
                isinstance(affected, s.Var) and affected.name == tally.name
            ):
                return victim
    return affected if affected == s.SURVEILLED else None


def _with_those_tokens(otherwise: Effect, then: Effect) -> Effect:
    """ "Otherwise, create one of those tokens"."""
    if isinstance(otherwise, d.MoreTokens) and isinstance(then, e.Create):
        return otherwise if otherwise.attacking else replace(then, amount=otherwise.amount)
    return otherwise


def bind_otherwise(effect: Effect, earlier: list[Mention], scope: Scope) -> Effect:
    """It is bound as things stood before the instruction that it stands in for."""
    if effect == e.NOTHING:
        return effect
    known = [mention.ref for mention in earlier]
    aimed = [target for target in targets.named(scope.targets) if target not in known]
    scope.mentions.take_back(earlier, aimed)
    bound: Effect = bind(effect, scope)
    return bound


def is_next_case(bound: e.If, draft: e.If) -> bool:
    """ "If it's a creature, ... If it's a land, ...": the same thing is tested again."""
    tests = [test for test in (bound.condition, draft.condition) if isinstance(test, s.Matches)]
    of_types = [test for test in tests if tree.contains(test.filter, s.OfType)]
    return len(of_types) == 2 and of_types[1].ref == d.IT


def next_case(earlier: e.If, case: e.If, scope: Scope) -> Effect:
    assert isinstance(earlier.condition, s.Matches)
    with scope.mentions.within(case):
        scope.mentions.repeat(earlier.condition.ref)
        bound = _if(case, scope)
    if isinstance(bound, e.If) and bound.otherwise != e.NOTHING:  # it is for neither case
        return replace(bound, otherwise=e.If(s.Unless(earlier.condition), bound.otherwise))
    return bound


@instruction.register
def _provided(effect: d.Provided, scope: Scope) -> Effect:
    mentions = scope.mentions
    earlier, count, earlier_tallies = mentions.seen.copy(), len(scope.targets), scope.tallies
    then = bind(effect.effect, scope)
    if isinstance(then, e.Apply) and isinstance(then.changes[0], Permission):
        raise UnreadableError("a permission depends on how things will stand later")
    afterwards, later_tallies, scope.tallies = mentions.seen, scope.tallies, earlier_tallies
    aimed = targets.named(scope.targets[count:])
    aimed += [old for old in targets.named(scope.targets[:count]) if old in _acted_on(then)]
    mentions.take_back(earlier, [*aimed, s.Host()])
    if isinstance(effect.effect, e.Counter) and is_that(effect.effect.what):
        refer(effect.effect.what, scope)  # "counter that spell if it ..."
    if isinstance(effect.effect, e.PutCounters) and is_that(effect.effect.on):
        refer(effect.effect.on, scope)
    if s.THIS in tree.walk(then) and not mentions.seen:
        mentions.add(scope.this())
    condition = bind_before(effect.condition, then, scope)
    returned = isinstance(then, e.Move) and then.what == s.SUBJECT
    says_card = any(is_that(ref) and ref.zone == "card" for ref in _acted_on(effect.effect))
    if returned and isinstance(condition, s.Matches) and condition.ref == s.SUBJECT and says_card:
        if "if it's" not in scope.text:
            raise UnreadableError("whether a card is judged as it is or as it was is in doubt")
        condition = replace(condition, ref=s.Related("cards of", s.SUBJECT))
    otherwise = bind(effect.otherwise, scope)
    mentions.seen, scope.tallies = afterwards, later_tallies
    return e.If(condition, then, otherwise)


def _acted_on(effect: Effect) -> list[Any]:
    return [getattr(node, "what", None) for node in tree.walk(effect, Ability)]


def bind_before(node: Node, later_effect: Effect, scope: Scope) -> Any:
    """Bind what the text puts after an instruction but the engine needs before it."""
    start = len(scope.names.used)
    bound = bind(node, scope)
    if names_made_by(later_effect) & set(scope.names.used[start:]):
        raise UnreadableError("a condition depends on the instruction that it governs")
    return bound


@instruction.register
def _unless(effect: d.OrElse, scope: Scope) -> Effect:
    """The payment comes first, so it can't speak of a token that the instruction would make."""
    mentions, count = scope.mentions, len(scope.mentions.seen)
    otherwise = bind(effect.effect, scope)
    made = [mention for mention in mentions.seen[count:] if mention.is_new and not mention.pronoun]
    mentions.seen = [mention for mention in mentions.seen if mention not in made]
    offer = e.May(effect.player, effect.payment, text=effect.text)
    may: e.May = bind_before(offer, otherwise, scope)
    mentions.seen += made
    return _for_each_token(replace(may, then=bind(effect.then, scope), otherwise=otherwise), scope)


def _for_each_token(offer: e.May, scope: Scope) -> Effect:
    """A replacement effect may have made several of "that token", each with a price of its own."""
    match offer.otherwise:
        case e.Sacrifice(s.Var(name) as tokens) if name.startswith("created"):
            if tokens in tree.walk(offer.action):
                unpaid = scope.names.extra("unpaid")
                for_one = tree.substitute(offer, tokens, s.EACH)
                for_one = replace(for_one, otherwise=e.Select(s.Bind(unpaid, s.EACH)))
                offers = e.ForEach(tokens, for_one, s.EACH.name, gathers=(unpaid,))
                return e.then(offers, tree.substitute(offer.otherwise, tokens, s.Var(unpaid)))
    return offer


@instruction.register
def _trailing(effect: d.Trailing, scope: Scope) -> Effect:
    count = len(scope.targets)
    conditional = bind(effect.conditional, scope)
    start, aimed = len(scope.names.used), {target.name for target in scope.targets[count:]}
    after = bind(effect.after, scope)
    *before, last = conditional.steps if isinstance(conditional, e.Seq) else (conditional,)
    if isinstance(last, (e.If, e.May)):
        if last.otherwise == e.NOTHING and not isinstance(last.then, e.Reflex):
            keeps_tapped = isinstance(last.then, e.Tap) and c.Duration(c.NEXT_UNTAP) in tree.walk(
                after
            )
            is_of_targets = isinstance(last, e.If) or isinstance(last.action, e.Pay) or keeps_tapped
            made = names_made_by(last.then) | (aimed if is_of_targets else set())
            follows_on = _is_about_what_entered(last.then, after) or _brings_back(last, after)
            follows_on |= isinstance(last.then, e.ChooseColor) and s.ChosenColor() in tree.walk(
                after
            )
            if isinstance(last, e.May) and getattr(last.action, "exactly", False):
                made |= names_made_by(last.action)
            if made & set(scope.names.used[start:]) or follows_on:
                return e.then(*before, replace(last, then=e.then(last.then, after)))
        elif last.then == e.NOTHING and names_made_by(last.otherwise) & set(
            scope.names.used[start:]
        ):
            return e.then(*before, replace(last, otherwise=e.then(last.otherwise, after)))
        elif _is_about_what_entered(last.otherwise, after):
            if not _is_about_what_entered(last.then, after):
                return e.then(*before, replace(last, otherwise=e.then(last.otherwise, after)))
        only_tidies = _only_shuffles(after, last) or tree.contains(after, s.Rest)
        only_tidies |= _gets_rid_of_a_token(after) or _is_an_aside(last)
        only_tidies |= tree.contains(last, e.BecomeCopy) and _may_put_on_the_bottom(after)
        only_tidies |= _goes_on_about_the_card(last, after)
        only_tidies |= scope.setting.is_spell() and after == e.Move(s.THIS, terms.EXILE)
        only_tidies |= len(scope.targets) > count == 0 and _is_a_bonus_card(last)
        if only_tidies or isinstance(after, e.Fight):  # what a condition adds comes before a fight
            return e.then(conditional, after)
    if isinstance(last, e.FlipCoin) and isinstance(last.lose, e.ChoosePlayer):
        if s.ChosenPlayer() in tree.walk(after):
            return e.then(*before, replace(last, lose=e.then(last.lose, after)))
    if scope.names.first_walk is None:
        scope.names.is_in_doubt = True
        return e.then(conditional, after)
    raise UnreadableError("the reach of a condition is in doubt")


def _is_a_bonus_card(conditional: e.If | e.May) -> bool:
    """ "If this spell was kicked, draw a card" may come before what the spell is for."""
    is_paid_for = isinstance(conditional, e.If) and cost_asked_about(conditional.condition) != ""
    return is_paid_for and isinstance(conditional.then, e.Draw)


def _is_an_aside(conditional: e.If | e.May) -> bool:
    """ "If it's a creature, it can't block" asks only so that this can be said of any target."""
    if not isinstance(conditional, e.If) or not isinstance(conditional.then, e.Apply):
        return False
    return conditional.condition == s.Matches(conditional.then.to, s.OfType(types.CREATURE))


def _goes_on_about_the_card(conditional: e.If | e.May, after: Effect) -> bool:
    """A card's kind decides what happens to a permanent, and then the text disposes of the card."""
    test = conditional.condition if isinstance(conditional, e.If) else None
    if not isinstance(test, s.Matches) or test.ref in tree.walk(conditional.then):
        return False
    is_on_a_permanent = isinstance(conditional.then, (e.Apply, e.RemoveFromCombat))
    if isinstance(after, e.Apply):
        return is_on_a_permanent and after.to == test.ref and tree.contains(after, Permission)
    return is_on_a_permanent and after == e.Move(test.ref, terms.LIBRARY, "bottom")


def _brings_back(conditional: e.If | e.May, after: Effect) -> bool:
    """A card is to return later only if the option of exiling it was taken."""
    exile = conditional.action if isinstance(conditional, e.May) else None
    if not isinstance(exile, e.Move) or exile.zone != terms.EXILE:
        return False
    return isinstance(after, e.Establish) and exile.what in _acted_on_later(after)


def _acted_on_later(delayed: e.Establish) -> list[Any]:
    return [node.what for node in tree.walk(delayed) if isinstance(node, e.Move)]


def _may_put_on_the_bottom(effect: Effect) -> bool:
    """A card that has only been copied is still on top, whatever the condition came to."""
    return isinstance(effect, e.May) and getattr(effect.action, "place", "") == "bottom"


def _gets_rid_of_a_token(effect: Effect) -> bool:
    """ "Sacrifice it at the beginning of the next end step" goes with the creating of it."""
    gone = [node.what for node in tree.walk(effect) if isinstance(node, e.Sacrifice)]
    is_token = len(gone) == 1 and isinstance(gone[0], s.Var) and gone[0].name.startswith("created")
    return isinstance(effect, e.Establish) and is_token


def _is_about_what_entered(entering: Effect, after: Effect) -> bool:
    """ "That creature gains haste" is said of a card only if it has become a permanent."""
    moves = [node for node in tree.walk(entering, Ability) if isinstance(node, e.Move)]
    entered = [move.what for move in moves if move.zone == terms.BATTLEFIELD]
    said_of = [getattr(node, "to", getattr(node, "what", None)) for node in tree.walk(after)]
    return not isinstance(after, e.Move) and any(card in entered for card in said_of)


def _only_shuffles(effect: Effect, conditional: Effect) -> bool:
    """Another player's shuffle may belong to a search that is made only under the condition."""
    if isinstance(effect, e.If) and s.SEARCHED in tree.walk(effect.condition):
        return isinstance(effect.then, e.Shuffle)
    if isinstance(effect, e.Do) and not tree.contains(conditional, e.Search):
        return isinstance(effect.action, e.Shuffle)
    return isinstance(effect, e.Shuffle)


def difference(condition: Condition) -> Amount:
    """Between the two sides of a comparison."""
    if isinstance(condition, s.Matches) and isinstance(condition.filter, s.Satisfies):
        condition = with_candidate(condition.filter.condition, condition.ref)
    if not isinstance(condition, s.Compare) or condition.op not in "<>":
        raise UnreadableError('"the difference" has nothing to refer to')
    sides = (condition.left, condition.right)
    more, less = sides if condition.op == ">" else sides[::-1]
    return s.Sum(more, s.Product(s.Const(-1), less))


def cost_asked_about(condition: Condition) -> str:
    """The keyword of the spell's own optional cost, if all that is asked is that it was paid."""
    nodes = tree.walk(condition)
    paid = [node for node in nodes if isinstance(node, s.TimesPaid) and node.of is None]
    simple = isinstance(condition, (s.Matches, s.Compare)) and len(paid) == 1
    return paid[0].keyword if simple and not tree.contains(condition, (s.Not, s.Unless)) else ""
