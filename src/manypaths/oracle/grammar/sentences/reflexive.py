"""Reflexive triggered abilities: "When you do, ...", "When it connives this way" (603.12)."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.abilities import script_of
from manypaths.model.base import Amount, Condition, Effect, Filter, Node, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.sentences.amending import FollowUp, with_fields
from manypaths.oracle.grammar.sentences.clauses import ANY
from manypaths.oracle.grammar.sentences.if_you_do import if_done
from manypaths.oracle.parsing.phrases import Phrase

follow_up = Phrase("reflexive-follow-up")


def reflexive(condition: Condition | None, effect: Effect, cause: Node | None = None) -> e.Reflex:
    """`cause` is what it asks to have happened, which may be that some permanents have entered."""
    return e.Reflex(d.Whenever(d.Watch(()), condition, script_of(effect)), _entrants_in(cause))


def _entrants_in(cause: Node | None) -> Ref | None:
    for affected in tree.find(cause, s.Only):
        if isinstance(affected.among, d.ThisWay) and affected.among.verb == "entered":
            entrants: Ref = tree.substitute(affected, s.CANDIDATE, s.YOU, s.Satisfies)
            return entrants
    return None


@follow_up.rule("when you <done-this-way> , <statement>")
def _when_done(did: Condition, effect: Effect) -> FollowUp:
    """ "That many" is as many as it was done to."""
    if isinstance(did, s.Compare):
        effect = tree.substitute(effect, d.Tallied(), tree.substitute(did.left, s.CANDIDATE, s.YOU))
    reflex = e.If(s.Matches(s.YOU, s.Satisfies(did)), reflexive(None, effect, did))
    return FollowUp(lambda usual: e.then(usual, reflex))


@follow_up.rule("whenever you <done-this-way> , <statement>")
def _whenever_done(did: Condition, effect: Effect) -> FollowUp:
    """After "draw a card", it starts another ability that watches what is drawn."""
    when: FollowUp = _when_done(did, effect)
    return replace(
        when, amend=lambda earlier: None if isinstance(earlier, e.Draw) else when.amend(earlier)
    )


_ENTRANT = s.Var("entrant")


def _for_each_affected(noun: d.Noun, done: tuple[Ref, Filter], effect: Effect) -> FollowUp:
    """It triggers once for each such object (603.12a)."""
    count = s.Count(s.Only(done[0], s.both(noun.filter, done[1])))
    reflex = reflexive(None, effect, count)
    each: Effect = e.Repeat(count, reflex)
    if reflex.entrants is not None:
        each = e.ForEach(reflex.entrants, replace(reflex, entrants=_ENTRANT), _ENTRANT.name)
    return FollowUp(lambda usual: e.then(usual, each))


follow_up.add("when a|an <noun> is <this-way> , <statement>", _for_each_affected)


@follow_up.rule("when one or more <noun> are <this-way> , <statement>")
def _if_any_affected(noun: d.Noun, done: tuple[Ref, Filter], effect: Effect) -> FollowUp:
    """It triggers just once, and "that many" is how many they are."""
    count, noted = s.Count(s.Only(done[0], s.both(noun.filter, done[1]))), s.Result("affected")
    reflex = reflexive(None, tree.substitute(effect, d.Tallied(), noted), count)
    return FollowUp(
        lambda usual: e.then(usual, e.Note(noted.name, count), e.If(s.some(noted), reflex))
    )


@follow_up.rule("when that permanent enters , <statement>")
def _when_it_enters(effect: Effect) -> FollowUp:
    has_entered = s.some(s.Count(s.Only(d.ThisWay("entered"), s.ANYTHING)))
    reflex = e.If(has_entered, reflexive(None, effect, has_entered))
    return FollowUp(lambda usual: e.then(usual, reflex) if isinstance(usual, e.Move) else None)


follow_up.add(  # it does so even if it has left (701.50b)
    "when it connives this way , <statement>",
    lambda effect: FollowUp(lambda usual: e.then(usual, reflexive(None, effect))),
)


@follow_up.rule("when its power becomes <number> this way , <statement>")
def _on_reaching(power: Amount, effect: Effect) -> FollowUp:
    now, before = s.Stat("power", s.THIS), s.Result("power")
    reached = s.AllOf((s.Compare(now, "=", power), s.Unless(s.Compare(before, "=", power))))
    sequel = e.If(reached, reflexive(None, effect))
    return FollowUp(
        lambda usual: (
            e.then(e.Note(before.name, now), usual, sequel)
            if isinstance(usual, d.About) and usual.subject == s.THIS
            else None
        )
    )


follow_up.add(
    "when it deals excess damage this way , <statement>",
    lambda effect: FollowUp(
        lambda usual: e.then(usual, e.If(s.some(d.Tallied("excess")), reflexive(None, effect)))
    ),
)


def _reflex(condition: Condition | None, effect: Effect) -> FollowUp:
    return if_done("then", reflexive(condition, effect))


@follow_up.rule("when you pay this cost one or more times , <statement>")
def _when_paid(effect: Effect) -> FollowUp:
    """It triggers just once (603.12a), and "that many" is how many times."""
    reflex = reflexive(None, tree.substitute(effect, d.Tallied(), ANY))

    def amend(offer: Effect) -> Effect | None:
        is_repeatable = isinstance(offer, e.May) and getattr(offer.action, "name", "") == ANY.name
        return with_fields(offer, then=e.If(s.some(ANY), reflex)) if is_repeatable else None

    return FollowUp(amend, True)


follow_up.add("when you|they do , [if <condition> ,] <statement>", _reflex)


@follow_up.rule(
    "when one or more equipment become attached to that creature this way , <statement>"
)
def _when_attached(effect: Effect) -> FollowUp:
    reflex = _reflex(None, effect)
    return replace(
        reflex, amend=lambda usual: reflex.amend(usual) if isinstance(usual, e.Attach) else None
    )


@follow_up.rule("when you search your library this way , <statement>")
def _when_searched(effect: Effect) -> FollowUp:
    reflex = e.If(s.some(s.Count(s.SEARCHED)), reflexive(None, effect))
    return FollowUp(lambda usual: e.then(usual, reflex) if tree.contains(usual, e.Search) else None)
