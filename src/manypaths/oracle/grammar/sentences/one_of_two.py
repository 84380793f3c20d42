"""A player chooses one of two cards, and each card has a fate of its own."""

from dataclasses import replace
from functools import partial

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Effect, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.targets import OPPONENT, PLAYERS
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.parsing.phrases import Phrase

_CHOSEN, _OTHER, _CARDS = s.Var("chosen card"), s.Var("other card"), s.Var("both cards")


def _parting(cards: Ref, chooser: Ref, first: e.Move, second: e.Move) -> Effect:
    """What follows may go on about the other."""
    steps = e.then(
        e.Do(chooser, e.Select(s.Choice(_CARDS, name=_CHOSEN.name))),
        e.Select(s.Bind(_OTHER.name, s.Only(_CARDS, s.Not(s.Among(_CHOSEN))))),
        replace(first, what=_CHOSEN),
        replace(second, what=_OTHER),
    )
    enters = second.zone == terms.BATTLEFIELD
    return e.then(d.naming(_CARDS, cards), d.Ready(steps, _OTHER.name if enters else ""))


def _by_an_opponent(cards: Ref, first: e.Move, second: e.Move) -> Effect:
    picking = d.Ready(e.ChoosePlayer(s.Choice(s.OPPONENTS)))
    return e.then(picking, _parting(cards, s.ChosenPlayer(), first, second))


statement = Phrase("one-of-two-statement")
statement.add(
    "an opponent chooses one of the exiled cards . you put that card <destination> and return the"
    " other <destination>",
    partial(_by_an_opponent, s.Rest(d.Pronoun("exiled", plural=True))),
)
Phrase("one-of-two-paragraph").add(
    "choose <target> . an opponent chooses one of them . return that card <destination> . return"
    " the other <destination> . <sentences>",
    lambda targets, first, second, rest: e.then(
        _by_an_opponent(targets, first, second), rest.effect()
    ),
    prefer=SET_PHRASE,
)


@statement.rule(
    "target opponent chooses one of the top two cards of your graveyard . exile that card and put"
    " the other one <destination>"
)
def _of_the_top_two(to: e.Move) -> Effect:
    is_near_the_top = s.Satisfies(
        s.Compare(s.Count(s.Related("above", s.CANDIDATE)), "<", s.Const(2))
    )
    cards = s.All(s.both(s.OwnedBy(s.YOU), is_near_the_top), (terms.GRAVEYARD,))
    chooser = s.Var("chooser")
    aiming = d.naming(chooser, s.Target(OPPONENT, PLAYERS))
    return e.then(aiming, _parting(cards, chooser, e.Move(cards, terms.EXILE), to))


@statement.rule(
    "target opponent may choose one of the exiled cards and put it onto the battlefield under"
    " their control . put the rest onto <battlefield>"
)
def _first_pick(to: e.Move) -> Effect:
    cards = s.Related("exiled as", d.ThisWay("exiled"))
    taking = e.Move(
        s.Choice(_CARDS, s.ZERO, name=_CHOSEN.name), terms.BATTLEFIELD, controller=s.ACTOR
    )
    rest = replace(to, what=s.Only(_CARDS, s.Not(s.Among(_CHOSEN))))
    return e.then(
        d.naming(_CARDS, cards), e.Do(s.Target(OPPONENT, PLAYERS), d.Ready(taking)), d.Ready(rest)
    )
