"""One-of-a-kind ways in which permanents change hands."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import script_of
from manypaths.model.base import Effect, Filter, Ref
from manypaths.model.qualities import Quantity
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.kinds import CREATURE, IS_PLAYER, is_extreme, measured, narrowed
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.statics.characteristics import rule
from manypaths.oracle.grammar.values.standings import LIFE
from manypaths.oracle.parsing.phrases import Phrase

statement = Phrase("control-statement")

_ANY_PLAYER = s.Target(IS_PLAYER, (terms.PLAYERS,))


def _of(player: Ref, kind: Filter) -> Ref:
    return s.All(s.both(kind, s.ControlledBy(player)))


@statement.rule(
    "choose any number of <head> target player controls . choose the same number of <head> another"
    " target player controls . those players exchange control of those <head>"
)
def _as_many_for_as_many(noun: d.Noun, *again: d.Noun) -> Effect | None:
    """No more can be chosen than the second player has (608.2d)."""
    one, other, given, taken = map(s.Var, ("one player", "other player", "given", "taken"))
    most, number = s.Count(_of(other, noun.filter)), s.Count(given)
    exchange = e.then(
        e.Select(s.Bind(other.name, d.SAME)),
        e.Select(s.Choice(_of(one, noun.filter), s.ZERO, most, name=given.name)),
        e.Select(s.Choice(_of(other, noun.filter), number, number, name=taken.name)),
        e.Together(
            (e.Apply(given, (c.GiveControl(other),)), e.Apply(taken, (c.GiveControl(one),)))
        ),
    )
    first = d.About(_ANY_PLAYER, d.Ready(e.Select(s.Bind(one.name, d.SAME))))
    another = replace(_ANY_PLAYER, filter=s.both(IS_PLAYER, d.ANOTHER))
    return e.then(first, d.About(another, d.Ready(exchange))) if again == (noun, noun) else None


@statement.rule(
    "you and target player exchange control of the <head> you each control with the greatest"
    " <stat> . then exchange control of <head> the same way . if two or more permanents a player"
    " controls are tied for greatest , their controller chooses one of them"
)
def _best_for_best(first: d.Noun, stat: Quantity, second: d.Noun) -> Effect:
    both, steps = s.Only(s.EVERYONE, s.Among(s.Both(s.YOU, d.SAME))), list[Effect]()
    for noun, pair in ((first, s.Var("first pair")), (second, s.Var("second pair"))):
        own = narrowed(noun, s.ControlledBy(s.ACTOR))
        best = s.All(s.both(own.filter, is_extreme(own, "greatest", stat)))
        steps += [e.Do(both, e.Select(s.Choice(best, name=pair.name))), e.ExchangeControl(pair)]
    return d.About(_ANY_PLAYER, d.Ready(e.then(*steps)))


@statement.rule(
    "the player with the lowest life total gains control of <this> . if two or more players are"
    " tied for lowest life total , you choose one of them , and that player gains control of <this>"
)
def _to_the_weakest(permanent: Ref, _: Ref) -> Effect:
    is_lowest = s.Satisfies(s.Compare(LIFE, "=", s.Across("least", s.EVERYONE, LIFE)))
    return e.then(
        e.ChoosePlayer(s.Choice(s.Only(s.EVERYONE, is_lowest))),
        e.Apply(permanent, (c.GiveControl(s.ChosenPlayer()),)),
    )


@statement.rule(
    "for each opponent , tap up to one untapped creature you control . when you do , gain control"
    " of target creature that player controls with power less than or equal to the tapped creature"
    " 's power <duration>",
    prefer=SET_PHRASE,
)
def _one_tapped_for_each(lasts: c.Duration) -> Effect:
    """They are tapped all at once, and each has a reflexive trigger of its own."""
    one, every = s.Var("tapped one"), s.Var("tapped ones")
    untapped = _of(s.YOU, s.both(CREATURE, s.Not(s.Is("tapped")), s.Not(s.Among(every))))
    is_weaker = measured(s.Stat("power", s.CANDIDATE), ("<=", s.Stat("power", one)))
    prey = s.Target(s.both(CREATURE, s.ControlledBy(d.THAT_PLAYER), is_weaker))
    taking = script_of(e.Apply(prey, (c.GiveControl(s.YOU),), lasts))
    choosing = e.then(
        e.Select(s.Choice(untapped, s.ZERO, name=one.name)),
        e.Select(s.Bind(every.name, s.Both(every, one))),
    )
    reflex = e.If(s.some(s.Count(one)), e.Reflex(d.Whenever(d.Watch(()), None, taking)))
    return e.then(d.Each(s.OPPONENTS, e.then(d.Ready(choosing), reflex)), d.Ready(e.Tap(every)))


statement.add(
    "it's goaded for as long as they control it",
    d.About(
        d.IT,
        e.Apply(
            d.SAME,
            rule(RuleKind.GOADED),
            c.Duration(c.WHILE, s.Matches(d.SAME, s.ControlledBy(d.THAT_PLAYER))),
        ),
    ),
    prefer=SET_PHRASE,
)
