"""Abilities that matter in building a deck, or before the first turn (103)."""

from typing import Any

from manypaths.model import abilities as a
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Ability, Condition, Effect, Filter
from manypaths.model.changes import Recolor
from manypaths.oracle.drafts import Noun, Tallied
from manypaths.oracle.grammar.verbs.choosing import EACH_CARD_TYPE
from manypaths.oracle.parsing.phrases import Phrase

deck_rule = Phrase("deck-rule", "each creature card in your starting deck is a Cat card")


def _each_card(noun: Noun, test: Filter) -> Condition:
    deck = s.All(s.both(noun.filter, s.OwnedBy(s.YOU), s.Not(test)), (terms.LIBRARY, terms.COMMAND))
    return s.Compare(s.Count(deck), "=", s.ZERO)


deck_rule.add("each <basic-noun> in your starting deck is <being>", _each_card)
deck_rule.add("each <basic-noun> in your starting deck has <possession>", _each_card)
deck_rule.add(
    "no <basic-noun> in your starting deck has <possession>",
    lambda noun, test: _each_card(noun, s.Not(test)),
)
_DECK = s.All(s.OwnedBy(s.YOU), (terms.LIBRARY, terms.COMMAND))
_MINIMUM = s.Depending(s.Matches(_DECK, s.Is("commander")), s.Const(100), s.Const(60))
deck_rule.add(
    "your starting deck contains at least <number> cards more than the minimum deck size",
    lambda more: s.Compare(s.Count(_DECK), ">=", s.Sum(_MINIMUM, more)),
)
deck_rule.add(
    "your starting deck contains only cards with <possession> [and <basic-noun>]",
    lambda test, others: _each_card(Noun(s.Not(others.filter) if others else s.ANYTHING, ()), test),
)
deck_rule.add(
    "each <basic-noun> in your starting deck shares a card type",
    lambda noun: s.AnyOf(tuple(_each_card(noun, test) for _, test in EACH_CARD_TYPE)),
)


@deck_rule.rule("each <basic-noun> in your starting deck has a different name")
def _no_namesakes(noun: Noun) -> Condition:
    namesakes = s.Count(s.Only(_DECK, s.SharesName(s.CANDIDATE)))
    return _each_card(noun, s.Satisfies(s.Compare(namesakes, "=", s.ONE)))


ability = Phrase("pregame-ability")
ability.add(
    "companion — <deck-rule> .", lambda test: a.Companion(test, keyword="companion", rule="702.139")
)
_OF_CHOSEN_COLOR = a.Static(
    s.THIS, (Recolor(s.ChosenBeforehand()),), zone=terms.NOWHERE, defines=True, rule="903.4b"
)
ability.add(
    "if <this> is your commander , choose a color before the game begins . <this> is the chosen"
    " color .",
    lambda *_: _OF_CHOSEN_COLOR,
)
ability.add("<this> can be your commander .", lambda _: a.Keyword(rule="903.3a"))
ability.add("spell commander", a.Keyword(rule="903.3a"))
ability.add(
    "a deck can have <how-many> cards named <name> .",
    lambda *_: a.Keyword(rule="113.6n"),
    "A deck can have any number of cards named Wren.",
)


_HAND = s.All(s.OwnedBy(s.YOU), (terms.HAND,))
_NEW_HAND = e.then(e.Move(_HAND, terms.EXILE), e.Draw(Tallied()))


def _leyline(condition: Condition | None, stocked: Any, then: Effect | None) -> Ability:
    enter = e.Move(s.THIS, terms.BATTLEFIELD, counters=() if stocked is None else (stocked,))
    return a.Leyline(e.then(enter, then or e.NOTHING), condition, rule="103.6a")


ability.add(
    "if ( this card / ~ ) is in your opening hand [and <fact>] , you may begin the game with"
    " it|him|her|~ on the battlefield [with <some-counters> on it] . [if you do , <statement> .]",
    _leyline,
)
ability.add(
    "any time you could mulligan and this card is in your hand , you may exile all the cards from"
    " your hand , then draw that many cards .",
    a.Leyline(_NEW_HAND, at_mulligan=True, rule="103.5b"),
)
ability.add(
    "you may reveal this card from your opening hand . if you do , <paragraph>",
    lambda effect: a.Leyline(e.then(e.Show(s.THIS, True), effect), rule="103.6b"),
)

ability.add(  # there are none outside a Planechase game, which is not played
    "if you would roll one or more planar dice , instead roll that many planar dice plus one and"
    " ignore one .",
    a.Keyword(rule="706.7"),
)
