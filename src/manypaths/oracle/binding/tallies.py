"""What "that many", "that much" and "this way" refer to: an earlier instruction, or the event."""

from dataclasses import replace
from functools import reduce

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Ability, Amount, Effect, Filter, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.dispatch import bind, bind_parts, instruction
from manypaths.oracle.binding.mentions import EITHER, Clause, Mention, innermost
from manypaths.oracle.binding.names import by_name
from manypaths.oracle.binding.participles import (
    TO_GRAVEYARD,
    destination_of,
    participle,
    side_effect,
)
from manypaths.oracle.binding.scope import Scope, Tallying
from manypaths.oracle.filters import conjuncts, implied_types
from manypaths.oracle.parsing.parser import UnreadableError

_IN_DOUBT = '"that much" or "this way" could refer to more than one thing'
_MEASURED = (e.Hit, e.GainLife, e.LoseLife, e.Draw)
_DONE_IN_EVENTS = {
    ("dealt", terms.DAMAGE): Mention(s.OTHER, EITHER, plural=True),
    ("discarded", terms.DISCARD): Mention(s.SUBJECT, terms.GRAVEYARD, plural=True),
}


@bind.register
def _tallied_instruction(draft: Effect, scope: Scope) -> Effect:
    """Bind an instruction, and tally it if later text comes back to it."""
    with scope.mentions.within(draft):
        effect = instruction(draft, scope)
    if isinstance(draft, (e.Create, e.PutCounters, e.Apply, e.AddMana)):
        scope.has_untallied |= tree.contains(draft, (s.X, s.Count, s.Stat), Ability)
    if verb := side_effect(draft):
        name, clauses = scope.names.extra(verb), scope.mentions.clauses
        tallying = Tallying(name, (verb,), effect, clauses, "", terms.BATTLEFIELD, varies=False)
    elif participle(draft):
        tallying = _tallying(draft, effect, scope)
    else:
        return effect
    scope.tallies = [*scope.tallies, tallying]
    is_wanted = scope.names.is_wanted(tallying.name) and not isinstance(draft, e.RollDie)
    return e.Tally(effect, tallying.name) if is_wanted else effect


def _tallying(draft: Effect, effect: Effect, scope: Scope) -> Tallying:
    name, verbs = scope.names.new("tally"), [participle(draft)]
    if isinstance(draft, (e.Move, *TO_GRAVEYARD)):
        verbs.append("put")
    if isinstance(draft, (e.Sacrifice, e.Discard)) and isinstance(draft.what, s.Choice):
        verbs.append("given up")
    what = by_name(getattr(effect, "what", d.ELIDED))
    objects = [mention for mention in scope.mentions.seen if mention.ref == what]
    return Tallying(
        name,
        tuple(verbs),
        effect,
        scope.mentions.clauses,
        origin=objects[0].was_in if objects else "",
        zone=destination_of(draft),
        varies=all(mention.plural for mention in objects),
    )


def this_way(ref: d.ThisWay, scope: Scope, test: Filter = s.ANYTHING) -> Mention:
    """`test` may say which move is meant: "put into your hand this way"."""
    if ref.verb == d.ALL_CHOSEN.verb:
        return _all_chosen(scope)
    paid = scope.setting.paid
    done = [tally for tally in scope.tallies if ref.verb in tally.verbs]
    if paid is not None and paid.verb == ref.verb and not done:
        return paid
    if ref.verb == scope.event_verb and not done:
        return Mention(s.SUBJECT, terms.GRAVEYARD, plural=True)
    surveils = [surveil for tally in scope.tallies if (surveil := _surveil_of(tally))]
    if ref.verb == "put" and not done and len(surveils) == 1:
        cards = Mention(s.SURVEILLED, terms.GRAVEYARD, plural=surveils[0].amount != s.ONE)
        return scope.mentions.add(replace(cards, by_noun_only=True))
    if not done and (ref.verb, scope.event_kind) not in _DONE_IN_EVENTS:
        done = [tally for tally in scope.outer_tallies if ref.verb in tally.verbs]
    is_one_cost = len(done) > 1 and not any(tally.clauses for tally in done)
    if (ref.every or is_one_cost) and done:
        scope.names.used += [tally.name for tally in done]
        variables: list[Ref] = [s.Var(tally.name, pooled=True) for tally in done]
        return Mention(reduce(s.Both, variables), done[0].zone, plural=True)
    if not done and (ref.verb, scope.event_kind) in _DONE_IN_EVENTS:
        return _DONE_IN_EVENTS[ref.verb, scope.event_kind]
    done = [tally for tally in done if _is_of_kind(tally, ref.counter)]
    tallying = _the_one([tally for tally in done if _goes_as_said(tally, test)] or done, scope)
    affected: Ref = s.Var(tallying.name, pooled=not ref.own)
    if ref.as_cards and _moves_permanents(tallying):
        affected = s.Related("cards of", affected)
    return Mention(affected, tallying.zone or EITHER, plural=True)


def _surveil_of(tally: Tallying) -> e.Scry | None:
    verb = tally.instruction
    return verb if isinstance(verb, e.Scry) and verb.surveil else None


def _all_chosen(scope: Scope) -> Mention:
    """The objects of every instruction to choose some."""
    chosen = {
        mention.ref: mention
        for mention in scope.mentions.seen
        if mention.clauses and isinstance(mention.clauses[-1].draft, (e.Select, e.SelectEach))
        if not mention.by_noun_only and not mention.is_player() and mention.pronoun is None
    }
    if not chosen:
        raise UnreadableError('"chosen" has nothing to refer to')
    doings = [
        clause for mention in chosen.values() for clause in mention.clauses if _is_for_each(clause)
    ]
    if any(
        _is_for_each(clause) and doings and clause not in doings
        for clause in scope.mentions.clauses
    ):
        raise UnreadableError("whose choices are meant is in doubt")
    zones = {mention.zone for mention in chosen.values()}
    zone = zones.pop() if len(zones) == 1 else "several"
    return Mention(reduce(s.Both, chosen), zone, plural=True, chosen=True)


def _is_for_each(clause: Clause) -> bool:
    return isinstance(clause.draft, e.Do) and clause.draft.players in (s.EVERYONE, s.OPPONENTS)


def _moves_permanents(tally: Tallying) -> bool:
    what = getattr(tally.instruction, "what", None)
    groups = [node for node in tree.walk(what, Filter) if isinstance(node, s.All)]
    origins = [tally.origin, *(zone for group in groups for zone in group.zones)]
    return bool(tally.zone) and terms.BATTLEFIELD in origins


def _goes_as_said(tally: Tallying, test: Filter) -> bool:
    origins = [
        part.zone for part in conjuncts(test) if isinstance(part, s.InZone) and part.formerly
    ]
    is_from_there = bool(origins) and tally.origin in (*origins, "several")
    destinations = [part.zone for part in conjuncts(test) if isinstance(part, s.MovedTo)]
    return is_from_there or tally.zone in destinations


@bind.register
def _tallied(amount: d.Tallied, scope: Scope) -> Amount:
    if not amount.verb:
        return _that_much(scope)
    if amount.verb == "excess" or (amount.verb == "event excess" and not scope.event_amount):
        return _excess(amount.filter, scope)
    if amount.verb.startswith("event "):
        if scope.event_amount != amount.verb.removeprefix("event "):
            raise UnreadableError("an amount has nothing to refer to")
        if scope.event_amount == "damage" and any(map(_varies, scope.tallies)):
            raise UnreadableError(_IN_DOUBT)
        return s.ThatMuch()
    done = [tally for tally in scope.tallies if amount.verb in tally.verbs]
    if amount.verb == "rolled" and not done and scope.event_amount == "roll":
        return s.ThatMuch()
    tallying = _the_one([tally for tally in done if _is_of_kind(tally, amount.counter)], scope)
    if isinstance(tallying.instruction, e.RollDie):
        return s.DIE_RESULT
    if scope.in_target and getattr(tallying.instruction, "amount", None) == s.X():
        return s.X()  # it has been announced, and the cost is yet to be paid
    groups = [node for node in tree.walk(tallying.instruction) if isinstance(node, s.All)]
    said = {s.OfType(types.PERMANENT), *(conjuncts(groups[0].filter) if groups else ())}
    if set(conjuncts(amount.filter)) <= said:
        return s.Result(tallying.name, pooled=True)
    if amount.verb == "given counters":
        raise UnreadableError("counters are counted on only some of those that were given them")
    return s.Count(s.Only(s.Var(tallying.name, pooled=True), bind(amount.filter, scope)))


def _is_of_kind(tally: Tallying, counter: str) -> bool:
    nodes = tree.walk(tally.instruction)
    kinds = [node.kind for node in nodes if isinstance(node, (e.RemoveCounters, e.PutCounters))]
    return not counter or kinds == [counter]


def _excess(victims: Filter, scope: Scope) -> Amount:
    """120.4a. The engine keeps the excess of the damage that was last dealt."""
    dealings = [tally for tally in scope.tallies if isinstance(tally.instruction, e.Damage)]
    if len(dealings) != 1:
        raise UnreadableError('which damage "excess damage" is part of is in doubt')
    hits = [node.to for node in tree.walk(dealings[0].instruction) if isinstance(node, e.Hit)]
    struck = [mention for mention in scope.mentions.seen if mention.role == "victim"]
    if victims == s.ANYTHING or {mention.types for mention in struck} == {implied_types(victims)}:
        return s.Result("excess")
    if len(hits) != 1 or not struck or struck[-1].plural:
        raise UnreadableError("excess damage is asked of only some of those that were dealt it")
    return s.Depending(s.Matches(scope.use(struck[-1].ref), victims), s.Result("excess"), s.ZERO)


def _that_much(scope: Scope) -> Amount:
    """An amount that only playing shows is meant before one that the card prints."""
    varying = [tally for tally in scope.tallies if _varies(tally)]
    asked = _just_asked(varying, scope)
    if asked is not None:
        return asked
    if scope.has_untallied and not varying:
        raise UnreadableError(_IN_DOUBT)
    if scope.event_amount and not varying:
        if any(_prints_an_amount(tally.instruction) for tally in scope.tallies):
            raise UnreadableError(_IN_DOUBT)
        return s.Count(s.SUBJECT) if scope.event_amount == "objects" else s.ThatMuch()
    if scope.event_amount not in ("", "objects"):
        if (cards := _cards_in_exchange(varying, scope)) is None:
            raise UnreadableError(_IN_DOUBT)
        return cards
    candidates = [tally for tally in varying or scope.tallies if tally.varies]
    tallying = _the_one(_cards_for_cards(candidates, scope), scope)
    is_roll = isinstance(tallying.instruction, e.RollDie)
    return s.DIE_RESULT if is_roll else s.Result(tallying.name)


def _cards_in_exchange(varying: list[Tallying], scope: Scope) -> Amount | None:
    """ "Discard your hand, then draw that many cards" is not about the event's amount.

    Nor is "draw cards equal to [a number of its parties]. If you do, discard that many".
    """
    if len(varying) != 1 or not scope.mentions.clauses:
        return None
    first, second = varying[0].instruction, scope.mentions.clauses[-1].draft
    if isinstance(first, e.Discard) and isinstance(second, (e.Draw, e.AddMana)):
        return s.Result(_the_one(varying, scope).name)
    is_looting = isinstance(first, e.Draw) and isinstance(second, e.Discard)
    return getattr(first, "amount", None) if is_looting and s.OTHER in tree.walk(first) else None


def _just_asked(varying: list[Tallying], scope: Scope) -> Amount | None:
    """The amount in the condition that "that much" is under, if nothing since has another."""
    for clause in reversed(scope.mentions.clauses):
        if any(clause in tally.clauses for tally in varying):
            return None
        is_conditional = isinstance(clause.draft, (e.If, d.Provided, d.Whenever))
        nodes = tree.walk(getattr(clause.draft, "condition", None) if is_conditional else None)
        asked = [node.left for node in nodes if isinstance(node, s.Compare)]
        results = [amount for amount in asked if isinstance(amount, d.Tallied)]
        if len(results) == 1:
            return _tallied(results[0], scope) if results[0].verb else None
        if len(asked) == 1 and isinstance(asked[0], s.ManaSpent) and not varying:
            return bind_parts(asked[0], scope)
        is_intervening = isinstance(clause.draft, d.Whenever) and not scope.tallies
        if is_intervening and len(asked) == 1 and isinstance(asked[0], (s.Count, s.Occurrences)):
            if not scope.event_amount:  # "if you control five or more Deserts, ... that many"
                return bind_parts(asked[0], scope)
        comes_first = not isinstance(clause.draft, d.Provided)
        if comes_first and not all(
            isinstance(amount, (s.TimesPaid, s.TimesUsed)) for amount in asked
        ):
            raise UnreadableError(_IN_DOUBT)
    return None


def _cards_for_cards(candidates: list[Tallying], scope: Scope) -> list[Tallying]:
    """ "That many cards" are as many as some other cards, not as some damage or life."""
    verbs = [clause.draft for clause in scope.mentions.clauses[-1:]]
    moves_cards = any(isinstance(verb, Effect) and destination_of(verb) for verb in verbs)
    return [tally for tally in candidates if moves_cards and tally.zone] or candidates


def _the_one(candidates: list[Tallying], scope: Scope) -> Tallying:
    """As for a pronoun, those in the innermost clause hide the rest."""
    if not candidates:
        raise UnreadableError("an amount has nothing to refer to")
    meant, *rivals = innermost(candidates, scope.mentions.clauses)
    if rivals:
        raise UnreadableError(_IN_DOUBT)
    scope.names.used.append(meant.name)
    return meant


def _varies(tally: Tallying) -> bool:
    return not side_effect(tally.instruction) and not _is_fixed_or_echo(tally.instruction)


def _prints_an_amount(effect: Effect) -> bool:
    """Such as "2 damage" or "three cards". "A card" is no amount."""
    measured = [node for node in tree.walk(effect) if isinstance(node, _MEASURED)]
    return any(isinstance(node.amount, s.Const) and node != e.Draw(s.ONE) for node in measured)


def _is_fixed_or_echo(effect: Effect) -> bool:
    """Whether an instruction's own amount is a plain number, or itself just "that much"."""
    effect = tree.substitute(effect, s.Count(s.SUBJECT), s.ThatMuch())
    choices = [node for node in tree.walk(effect) if isinstance(node, s.Choice)]
    if any(choice.low != choice.high for choice in choices):
        return False
    if isinstance(effect, e.RemoveCounters) and (effect.up_to or not effect.amount):
        return False
    varying = (e.Vary, e.ChooseNumber, e.Dig, s.Count, s.Stat, s.X, s.Product, s.Sum, s.CountersOn)
    if choices:
        return not tree.contains(effect, varying, s.Choice)
    return not tree.contains(effect, (*varying, s.All, s.Exiled))
