"""Dealing damage (120), and fighting."""

from dataclasses import replace
from functools import partial

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Amount, Filter, Ref
from manypaths.oracle.drafts import DIVIDED, ELIDED, SAME, THEM, Tallied, ThisWay, reordered
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.triggers.parties import Party, damage_pattern
from manypaths.oracle.grammar.values.comparisons import Test
from manypaths.oracle.grammar.verbs.lexicon import Event, Verbs, deed
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase, listing

verbs = Verbs("damage")


# Verbs of objects, which stand in as `SAME`.
hit = Phrase("hit", "2 damage to any target")
hit.add("( <quantity> [additional] / an additional <quantity> ) damage to <recipient>", e.Hit)
hit.add("that amount of damage to <recipient>", partial(e.Hit, Tallied("event damage")))
hit.add(
    "half x damage <rounding> , to <recipient>",
    lambda way, to: e.Hit(s.Half(s.X(), way == "up"), to),
)
hit.add(
    "<quantity> damage to <recipient> for each <countable>",
    lambda n, to, each: e.Hit(times(n, each), to),
)
hit.add(
    "<quantity> damage to <recipient> <for-every>",
    lambda number, to, each: e.Hit(times(number, each), to),
)
hit.add("damage equal to <amount> to <recipient>", e.Hit)


@hit.rule("damage to <recipient> equal to <amount>")
def _equal_to(recipient: Ref, amount: Amount) -> e.Hit:
    """ "The difference" may be the one by which each recipient is described."""
    test = recipient.filter if isinstance(recipient, s.Only) else None
    lead = test.condition if isinstance(test, s.Satisfies) else None
    if amount == Tallied("difference") and isinstance(lead, s.Compare) and lead.op == ">":
        return e.Hit(s.Difference(lead.left, lead.right), recipient)
    return e.Hit(reordered(amount), recipient)


hit.add(
    "( <quantity> damage / damage equal to <amount> ) divided as you choose among <target>",
    lambda number, among: e.Hit(None, replace(among, divides=number)),
)
hit.add(  # as it resolves, since nobody chooses how
    "<quantity> damage divided evenly <rounding> , among <objects>",
    lambda number, way, among: e.Hit(
        reordered(s.Quotient(number, s.Count(THEM), way == "up")), among
    ),
    "X damage divided evenly, rounded down, among all creatures",
)
hit.add(  # among those that were tapped to deal it damage
    "damage equal to <amount> divided as its controller chooses among any number of those <head>",
    lambda n, noun: e.Hit(n, s.Only(ThisWay("tapped"), noun.filter), s.ControllerOf(SAME)),
)
hit.add("double that damage", lambda: e.Hit(s.Product(s.Const(2), Tallied("event damage")), ELIDED))
hit.add(
    "<quantity> damage divided as you choose among ( them / those permanents and/or players )",
    lambda n: e.Hit(n, DIVIDED),
)
hit.add(
    "<quantity> damage to <group> if <condition>",
    lambda n, to, test: (
        e.Hit(s.Depending(test, n, s.ZERO), to) if tree.contains(test, s.ManaSpent) else None
    ),
    "2 damage to each creature if {R} was spent to cast it",
)
hit.add(
    "damage to <target> equal to the damage already dealt to it this turn",
    lambda to: e.Hit(s.EventTotal(s.Pattern(terms.DAMAGE, other=s.Among(s.CANDIDATE))), to),
    prefer=SET_PHRASE,
)
listing("hits", "hit", "and")


def _deal(hits: tuple[e.Hit, ...]) -> e.Damage:
    """After "damage equal to ...", "that much damage" is the same amount."""
    first = hits[0].amount
    if isinstance(first, s.CountersOn):
        hits = tree.substitute(e.Damage(SAME, hits), Tallied(), first).hits
    return e.Damage(SAME, hits)


verbs.add_for_object("deal <hits>", _deal)
verbs.add_for_object(
    "deal <quantity> damage", lambda number: e.Damage(SAME, (e.Hit(number, ELIDED),))
)
verbs.add_for_object(
    "deal an amount of damage of your choice to <recipient>",
    lambda to: e.then(e.ChooseNumber(), e.Damage(SAME, (e.Hit(s.ChosenNumber(), to),))),
)
verbs.add_for_object("fight <object>", lambda other: e.Fight(SAME, other))
verbs.add_for_object("fight each other", e.Fight(SAME))


# As events
def _dealing(amount: Test | None, kind: str, victim: Filter | None) -> Event:
    pattern = damage_pattern(kind, other=victim, merge_others=victim is None)
    return Event((pattern,), amount=amount)


def _dealt(amount: Test | None, kind: str, source: Party | None) -> Event:
    is_summed = source is None or source.merged
    pattern = damage_pattern(
        kind, subject=source and source.in_its_zone(), merge_subjects=is_summed
    )
    return Event((pattern,), "other", it=s.OTHER, amount=amount)


verbs.event_of_object("deal [<comparison>] <damage> [to <victim>]", _dealing)
victims = Phrase("victims", "one or more players")
victims.add("( [one or more of] your opponents / one or more opponents )", s.Among(s.OPPONENTS))
victims.add("one or more players", s.Is("player"))
victims.add(
    "<permanent>", lambda party: party.filter if party.merged else None, "one or more lands"
)
verbs.event_of_object(
    "deal <damage> to <victims>",
    lambda kind, to: Event((damage_pattern(kind, other=to, merge_others=True),)),
)
verbs.event_of_object(
    "deal <damage> to its owner",
    lambda kind: Event(
        (damage_pattern(kind),), only_while=s.Matches(s.OTHER, s.Among(s.OwnerOf(s.SUBJECT)))
    ),
)
verbs.event(
    "be dealt <comparison> <damage> by a single source",
    lambda amount, kind: Event(
        (damage_pattern(kind),), "other", it=s.OTHER, only_while=s.Compare(s.ThatMuch(), *amount)
    ),
)
verbs.event_of_object("be dealt [<comparison>] <damage> [by <permanent>]", _dealt)
verbs.event("be dealt [<comparison>] <damage> [by <permanent>]", _dealt)
verbs.event_of_object("be dealt excess damage", deed("is dealt excess damage", "subject"))
verbs.event_of_object("fight", deed("fights", "subject"))
verbs.event_of_object(
    "be dealt excess noncombat damage", deed("is dealt excess noncombat damage", "subject")
)
verbs.add_for_object(
    "fight a different one of <group>", lambda others: e.Fight(SAME, others, in_pairs=True)
)
