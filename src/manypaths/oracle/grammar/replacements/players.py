"""What a player does instead of drawing, paying life or losing."""

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Replacement
from manypaths.oracle.grammar.nouns.kinds import ME
from manypaths.oracle.grammar.nouns.targets import OPPONENT
from manypaths.oracle.grammar.replacements.amounts import GAIN, scale
from manypaths.oracle.parsing.phrases import Phrase

replacement = Phrase("player-replacement")
replacement.add(
    "if <anyone> would draw a card , ( you / that player ) ( <orders> / <deeds> ) instead .",
    lambda who, effect: Replacement(
        s.Pattern(terms.DRAW, player=who), e.Do(s.PLAYER, effect), instead=True
    ),
)
replacement.add(
    "if you would draw one or more cards , you draw that many cards plus <number> instead .",
    lambda n: scale(s.Pattern(terms.DEED, player=ME, detail="draws cards"), s.Sum(s.ThatMuch(), n)),
)
_DRAW = s.Pattern(terms.DRAW, player=ME)
replacement.add(
    "if you would draw a card while <fact> , <statement> instead .",
    lambda test, it: Replacement(_DRAW, it, test, instead=True),
)
replacement.add(
    "if you would draw a card , instead <paragraph>",
    lambda it: Replacement(_DRAW, it, instead=True),
)
replacement.add(
    "if you would draw a card , <order> instead .", lambda it: Replacement(_DRAW, it, instead=True)
)
replacement.add(
    "if you would draw a card , you may instead <paragraph>",
    lambda it: Replacement(_DRAW, it, instead=True, optional=True),
)
replacement.add(
    "if you would draw a card , you may skip that draw instead .",
    Replacement(_DRAW, e.NOTHING, instead=True, optional=True),
)
replacement.add(
    "if you would gain life , <order> instead .", lambda it: Replacement(GAIN, it, instead=True)
)
_LIBRARY_SIZE = s.Count(s.All(s.OwnedBy(s.YOU), (terms.LIBRARY,)))
for _words, _test in (
    ("", None),
    (
        "while your library has at least that many cards in it",
        s.Compare(_LIBRARY_SIZE, ">=", s.ThatMuch()),
    ),
):
    replacement.add(
        f"if you would pay life {_words} , <order> instead .",
        lambda it, test=_test: Replacement(
            s.Pattern(terms.DEED, player=ME, detail="pays life"), it, test, instead=True
        ),
    )
replacement.add(
    "if you would lose the game , instead <paragraph>",
    lambda it: Replacement(s.Pattern(terms.DEED, player=ME, detail="would lose"), it, instead=True),
)

# Draws and tokens
_LATER_DRAW = "except the first one you|they draw in each of your|their draw steps"
for _words, _detail in (("", ""), (_LATER_DRAW, "other")):
    replacement.add(
        f"if <anyone> would draw a card {_words} [while <fact>] ,"
        " ( <clauses> instead / instead [that player skips that draw and] <clauses> ) .",
        lambda who, test, it, detail=_detail: a.Replacement(
            s.Pattern(terms.DRAW, player=who, detail=detail), it, test, instead=True
        ),
    )
replacement.add(
    "if you would draw a card [while <fact>] , skip that draw instead .",
    lambda test: a.Replacement(s.Pattern(terms.DRAW, player=ME), e.NOTHING, test, instead=True),
)

statement = Phrase("player-statement")
statement.add(
    "the next time you would draw a card this turn , <clauses> instead",
    lambda it: (
        None
        if tree.contains(it, s.Target)
        else e.Establish(
            a.Replacement(s.Pattern(terms.DRAW, player=ME), it, instead=True), c.THIS_TURN, True
        )
    ),
)
replacement.add(
    "if an opponent would draw two or more cards , instead <clauses> .",
    lambda it: a.Replacement(
        s.Pattern(terms.DEED, player=OPPONENT, detail="draws cards", at_least=2), it, instead=True
    ),
)
