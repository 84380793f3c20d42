"""Piles (700.3): making them, choosing one, and what becomes of each."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import Permission
from manypaths.model.base import Amount, Effect, Ref
from manypaths.model.intrinsic import FREE
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import CHOSEN_PILE, OTHER_PILE, ChoosePile, Noun
from manypaths.oracle.grammar.nouns.kinds import CREATURE
from manypaths.oracle.grammar.nouns.objects import last_of
from manypaths.oracle.grammar.preferences import FALLBACK, SET_PHRASE
from manypaths.oracle.grammar.statics.modals import cant
from manypaths.oracle.grammar.verbs.lexicon import Verbs
from manypaths.oracle.parsing.phrases import Phrase

verbs = Verbs("pile")

# Making piles

layout = Phrase("pile-layout", "two piles")  # (how many there are, and how many are face down)
layout.add("two piles", (2, 0))
layout.add("three piles", (3, 0))
layout.add("a face-down pile and a face-up pile", (2, 1))
layout.add("two face-down piles", (2, 2))
verbs.add("separate <objects> into <pile-layout>", lambda what, piles: e.Separate(what, *piles))
verbs.add(
    "separate the creatures they control into <pile-layout>",
    lambda piles: e.Separate(s.All(s.both(CREATURE, s.ControlledBy(s.ACTOR))), *piles),
)
verbs.add(
    "exile <objects> in a|another face-down pile",
    lambda what: d.AsPile(e.Move(what, terms.EXILE, face_down="exile")),
)
verbs.add(
    "exile <objects> in a|another face-up pile", lambda what: d.AsPile(e.Move(what, terms.EXILE))
)
verbs.add(
    "exile <object> and the top ( card / <number> cards ) of your library in a face-down pile",
    lambda first, count=s.ONE: d.AsPile(
        e.Move(s.Both(first, s.Top(count, s.YOU)), terms.EXILE, face_down="exile")
    ),
    prefer=FALLBACK,
)
verbs.add("shuffle that pile", e.ShufflePile(s.PILES[0]))
verbs.add("look at the cards in each pile", d.Ready(e.Show(s.Both(*s.PILES[:2]), False)))
verbs.add(
    "turn a pile of your choice face up",
    d.Ready(
        e.Either(
            tuple(pile.name for pile in s.PILES[:2]),
            tuple(e.TurnFaceUp(pile) for pile in s.PILES[:2]),
            free=True,
        )
    ),
)

# Speaking of them

a_pile = Phrase("a-pile", "that pile")
a_pile.add("( that pile / the|their chosen pile )", CHOSEN_PILE)
a_pile.add("the other pile", OTHER_PILE)

objects = Phrase("pile-objects")
objects.add("[the cards in] <a-pile>", lambda pile: pile)
objects.add("a card from <a-pile>", s.Choice)
objects.add("the top card of the ( exiled pile / pile you exiled )", last_of(s.Exiled()))

# Choosing one

verbs.add("choose one of those|the piles", ChoosePile())

# A pile that is chosen as it is spoken of, as the instruction to choose it.
one_pile = Phrase("one-pile", "one pile")
one_pile.add("( one pile / one of those piles / the pile of your choice )", ChoosePile())
one_pile.add("the pile of ( their / that player 's ) choice", ChoosePile(d.THAT_PLAYER))
one_pile.add(
    "the pile of an opponent 's choice",
    e.then(d.Ready(e.ChoosePlayer(s.Choice(s.OPPONENTS))), ChoosePile(s.ChosenPlayer())),
)


def _both_moved(taken: e.Move, left: e.Move) -> Effect:
    return e.then(replace(taken, what=CHOSEN_PILE), replace(left, what=OTHER_PILE))


verbs.add("put that pile <destination> and the other <destination>", _both_moved, prefer=SET_PHRASE)
verbs.add(
    "put [all cards from] <one-pile> <destination> and the other|rest <destination>",
    lambda choice, *moves: e.then(choice, _both_moved(*moves)),
)
_EXILING = e.Move(CHOSEN_PILE, terms.EXILE)
verbs.add(
    "exile <one-pile> [and return the other <destination>]",
    lambda choice, left: e.then(choice, _both_moved(_EXILING, left) if left else _EXILING),
)


def _in_chosen_pile(noun: Noun) -> Ref:
    return s.Only(CHOSEN_PILE, noun.filter)


verbs.add(
    "destroy all <basic-noun> in <one-pile>",
    lambda noun, choice: e.then(choice, e.Destroy(_in_chosen_pile(noun))),
    "destroy all creatures in the pile of their choice",
)
verbs.add(
    "sacrifice all <basic-noun> in the pile of their choice",
    lambda noun: e.then(ChoosePile(), e.Sacrifice(_in_chosen_pile(noun))),
    "sacrifice all permanents in the pile of their choice",
)

statement = Phrase("pile-statement")


@statement.rule(
    "only <basic-noun> in <one-pile> can <fighting> this turn",
    "only creatures in the pile of their choice can attack this turn",
)
def _only_those(noun: Noun, choice: Effect, kinds: tuple[int, ...]) -> Effect:
    """Nor can one that arrives later, since it is in neither pile."""
    others = s.All(s.both(noun.filter, s.Not(s.Among(CHOSEN_PILE))))
    bans = tuple(ban for kind in kinds for ban in cant(kind))
    return e.then(choice, e.Apply(others, bans, c.THIS_TURN))


def _each_loses_a_pile(players: Ref, choice: ChoosePile) -> Effect:
    return e.Do(players, e.then(choice, e.Sacrifice(CHOSEN_PILE)))


statement.add(
    "for each opponent , you choose one of their piles . each opponent sacrifices the creatures in"
    " their chosen pile",
    _each_loses_a_pile(s.OPPONENTS, ChoosePile(s.YOU)),
)
statement.add(
    "each player chooses one of their piles at random and sacrifices those permanents",
    _each_loses_a_pile(s.EVERYONE, ChoosePile(at_random=True)),
)
statement.add(
    "you may play lands and cast spells from one of those piles . if you cast a spell this way ,"
    " you cast it without paying its mana cost",
    e.then(
        ChoosePile(),
        e.May(
            s.YOU,
            e.Cast(CHOSEN_PILE, Permission(RuleKind.MAY_PLAY, s.Is("spell"), way=FREE)),
            text="play the cards of that pile",
        ),
    ),
)


def _adding(piles: s.Var) -> Effect:
    return e.Select(s.Bind(piles.name, s.Both(piles, CHOSEN_PILE)))


_CHOSEN_PILES = s.Var("chosen piles")


@statement.rule(
    "for each defending player , separate all creatures that player controls into two piles and"
    " that player chooses one . only creatures in the chosen piles can block this turn"
)
def _each_defends_with_a_pile() -> Effect:
    theirs = s.All(s.both(CREATURE, s.ControlledBy(d.THAT_PLAYER)))
    choosing = e.then(e.Separate(theirs), ChoosePile(d.THAT_PLAYER), _adding(_CHOSEN_PILES))
    others = s.All(s.both(CREATURE, s.Not(s.Among(_CHOSEN_PILES))))
    return e.then(d.Each(s.OPPONENTS, choosing), e.Apply(others, cant(terms.BLOCK), c.THIS_TURN))


@statement.rule(
    "for each player , one of their piles is chosen by one of their opponents of their choice ."
    " destroy all <head> in the chosen piles . tap all <head> in the other piles"
)
def _judged_by_opponents(doomed: Noun, spared: Noun) -> Effect:
    judge, piles = s.Var("judge"), s.PILES[:2]
    verdicts = tuple(e.Select(s.Bind(_CHOSEN_PILES.name, pile)) for pile in piles)
    judging = e.then(
        e.Select(s.Choice(s.Only(s.EVERYONE, s.Not(s.Among(s.ACTOR))), name=judge.name)),
        e.Either(tuple(pile.name for pile in piles), verdicts, judge, free=True),
    )
    others = s.Only(s.Both(*piles), s.both(spared.filter, s.Not(s.Among(_CHOSEN_PILES))))
    destroy = e.Destroy(s.Only(_CHOSEN_PILES, doomed.filter))
    return d.Ready(e.then(e.Do(s.EVERYONE, judging), destroy, e.Tap(others)))


@statement.rule(
    "exile it and the top <number> cards of your library in a face-down pile . if you do ,"
    " shuffle that pile and put it back on top of your library"
)
def _lost_among_the_top(number: Amount) -> Effect:
    """Unless all can be exiled, none is (118.12)."""
    pile, top = s.Var("pile"), s.Top(number, s.YOU)
    is_buried = s.Matches(s.Related("cards of", d.SAME), s.InZone(terms.GRAVEYARD))
    mixing = e.then(
        e.Move(s.Bind(pile.name, s.Both(d.SAME, top)), terms.EXILE, face_down="exile"),
        e.ShufflePile(pile),
        e.Move(pile, terms.LIBRARY, "top", random_order=True),
    )
    is_possible = s.AllOf((is_buried, s.Compare(s.Count(top), "=", number)))
    return d.About(d.IT, d.Ready(e.If(is_possible, mixing)))
