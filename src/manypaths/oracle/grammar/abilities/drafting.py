"""Abilities that work during a draft. Decks here are not drafted, so none has been used."""

from manypaths.model import abilities as a
from manypaths.model import selectors as s
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.parsing.phrases import Phrase

_OF_A_DRAFT = a.Keyword(rule="100.2b")

step = Phrase("draft-step", "note its name")
for _words in (
    "reveal it",
    "note its ( name / creature types )",
    "turn this card face down",
    "remove it from the draft face up|down",
    "draft an additional card from that booster pack",
    "draft each card in that booster pack , one at a time",
    "put this card into that booster pack",
    "pass the next booster pack without drafting a card from it",
    "you can't draft cards for the rest of this draft round",
    "look at any unopened booster pack in the draft or any booster pack not being looked at by"
    " another player",
):
    step.add(_words, True)

steps = Phrase("draft-steps", "note its name")
steps.add("<draft-step>", lambda _: True)
steps.add("<draft-steps> ( , [then] / and ) <draft-step>", lambda *_: True)

occasion = Phrase("draft-occasion", "as you draft a card")
occasion.add("as you draft a [creature] card", True)
occasion.add("instead of drafting a card from a booster pack", True)
occasion.add("during the draft", True)

ability = Phrase("drafting-ability")
ability.add("draft this card face up .", _OF_A_DRAFT)
ability.add(
    "<draft-occasion> , you may <draft-steps> . [if you do , <draft-steps> .]",
    lambda *_: _OF_A_DRAFT,
)
ability.add(
    "immediately after the draft , you may reveal a card in your card pool . each other player may"
    " offer you one card in their card pool in exchange . you may accept any one offer .",
    _OF_A_DRAFT,
)

# What was noted or removed, which is nothing

Phrase("drafting-qualifier").add(
    "( with a name / of a type ) you noted for cards named <name>",
    lambda _: s.Is("noted in a draft"),
    "with a name you noted for cards named Wren",
)
Phrase("drafting-countable").add(
    "cards you removed from the draft with cards named <name>",
    lambda _: s.ZERO,
    "cards you removed from the draft with cards named Wren",
)
ability.add(
    "if you removed a creature card with flying from the draft with cards named <name> , <this>"
    " has flying . the same is true for <keyword-names> .",
    lambda *_: _OF_A_DRAFT,
    "If you removed a creature card with flying from the draft with cards named Wren, this"
    " creature has flying. The same is true for haste.",
)

ability.add(
    "as long as you control one or more creatures with a name you noted for cards named <name> ,"
    " <this> and those creatures <predicates> .",
    lambda *_: _OF_A_DRAFT,
    "As long as you control one or more creatures with a name you noted for cards named Wren, this"
    " creature and those creatures get +1/+1.",
    SET_PHRASE,
)
